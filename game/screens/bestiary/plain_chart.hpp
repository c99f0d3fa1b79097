#pragma once

#include <optional>
#include <string>
#include <vector>

#include <fsm/layout.hpp>

#include "game/sim/monsters/species.hpp"
#include "game/view/picture/hud/widgets.hpp"

namespace screens {

/// A kind's chart as a player reads it: in plain words, with each attack as one box, and without the states
/// and rows that only end it. States go by their numbers in the kind's own chart.
class PlainChart {
public:
    /// What to pick out.
    struct Lights {
        bool is_known = false;  ///< Otherwise the boxes are dark, and have no words.
        fsm::Set found;         ///< The moves that the player has cut.
        fsm::Set lost;          ///< Those that the monster on show has lost.
        int current = fsm::none;
        std::optional<fsm::Transition> last_step;
        int ticks_since_step = 0;
    };

    /// In the largest letters that fit the area. The kind and the art must outlive it.
    PlainChart(const sim::Species& kind, const view::Widgets& widgets, gfx::Rect area);

    /// Only a chart of very many states does not. That one shows the part round `look_at`.
    [[nodiscard]] bool fits() const;
    void look_at(int state);

    [[nodiscard]] gfx::Rect box_of(int state) const { return pixels_of(box_for(state)); }

    void draw(gfx::Image& canvas, const Lights& lights) const;

private:
    void arrange(const gfx::Font& font, int cell);
    /// That of the attack, for a part of one. `fsm::none` for a state that is left out.
    [[nodiscard]] int box_for(int state) const;
    [[nodiscard]] gfx::Point pixel_of(fsm::layout::Point point) const;
    [[nodiscard]] gfx::Rect pixels_of(int box) const;
    [[nodiscard]] gfx::Point size() const;
    [[nodiscard]] const fsm::layout::Arrow* arrow_of(const fsm::Transition& step) const;
    void draw_arrow(gfx::Image& canvas, const fsm::layout::Arrow& arrow, gfx::Color color) const;
    void draw_group(gfx::Image& canvas, int box, const Lights& lights) const;
    void draw_state(gfx::Image& canvas, int box, const Lights& lights) const;

    const sim::Species& kind_;
    gfx::LayoutLog& layout_log_;
    gfx::Rect area_;
    std::vector<int> states_;  ///< By box.
    std::vector<std::string> labels_;
    const gfx::Font* font_ = nullptr;
    int cell_ = 0;  ///< In pixels.
    std::optional<fsm::Layout> layout_;
    gfx::Point corner_{};
};

}  // namespace screens

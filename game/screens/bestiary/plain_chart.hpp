#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/sim/monsters/species.hpp"
#include "game/view/picture/hud/chart_painter.hpp"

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

    /// A chart that does not fit shows only the part round the state given to `look_at`.
    [[nodiscard]] bool fits() const;
    void look_at(int state);

    [[nodiscard]] gfx::Rect box_of(int state) const { return layout_->bounds_of(box_for(state), corner_); }

    void draw(gfx::Image& canvas, const Lights& lights) const;

private:
    void arrange(const gfx::Font& font, int cell);
    /// That of the attack, for a part of one. `fsm::none` for a state that is left out.
    [[nodiscard]] int box_for(int state) const;
    [[nodiscard]] const fsm::layout::Arrow* arrow_of(const fsm::Transition& step) const;
    void draw_group(gfx::Image& canvas, int box, const Lights& lights) const;
    void draw_state(gfx::Image& canvas, int box, const Lights& lights) const;

    const sim::Species& kind_;
    gfx::LayoutLog& layout_log_;
    gfx::Rect area_;
    std::vector<int> states_;  ///< By box.
    std::vector<std::string> labels_;
    const gfx::Font* font_ = nullptr;
    std::optional<view::ChartLayout> layout_;
    gfx::Point corner_{};
};

}  // namespace screens

#pragma once

#include <optional>
#include <vector>

#include "game/sim/world/tuning.hpp"
#include "game/view/picture/charts/arrangement.hpp"
#include "game/view/picture/charts/kind_chart.hpp"

namespace screens {

/// A kind's chart in the bestiary. A large one is shown a part at a time. States go by their numbers in the
/// kind's own chart.
class ChartPage {
public:
    /// What to pick out.
    struct Lights {
        bool is_known = false;  ///< Otherwise the badges are empty, and there are no words.
        fsm::Set found;         ///< The moves that the player has cut.
        int chosen = fsm::none;
        const sim::Monster* monster = nullptr;  ///< The one on show.
        std::optional<fsm::Transition> last_step;
        int ticks_since_step = 0;
    };

    /// A large chart leaves this much at the top of the area, for a way to choose among its parts.
    static constexpr int strip_height = 25;

    /// The kind, the tuning and the art must outlive it.
    ChartPage(const sim::Species& kind, const sim::Tuning& tuning, const view::Widgets& widgets,
              gfx::Rect area);

    /// Turns to the part round that state.
    void look_at(const view::Widgets& widgets, int state);
    [[nodiscard]] bool shows(int state) const;
    [[nodiscard]] bool is_whole() const { return is_whole_; }
    /// Whether the part on show has a clear place for everything.
    [[nodiscard]] bool fits() const { return part().plan.is_clear; }

    /// The state must be on show.
    [[nodiscard]] gfx::Rect badge_of(int state) const {
        return part().plan.badge(part().states.count_below(state));
    }
    /// The row by which it mostly comes to that state, if there is one.
    [[nodiscard]] std::optional<int> row_into(int state) const;

    void draw(const view::Widgets& widgets, const Lights& lights) const;

private:
    struct Part {
        fsm::Set states;
        std::vector<view::charts::KindChart::Link> links;
        view::charts::Chart chart;
        view::charts::Arrangement plan;
    };

    [[nodiscard]] const Part& part() const { return parts_.at(part_); }
    /// Gives its place among the parts.
    std::size_t arrange(const view::Widgets& widgets, fsm::Set states);
    [[nodiscard]] bool is_drawn(int row, const Lights& lights) const;

    const sim::Species& kind_;
    const sim::Tuning& tuning_;
    view::charts::KindChart chart_;
    gfx::Rect area_;
    bool is_whole_ = false;
    std::vector<Part> parts_;  ///< Kept, since arranging one takes a search.
    std::size_t part_ = 0;
};

}  // namespace screens

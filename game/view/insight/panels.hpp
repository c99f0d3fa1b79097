#pragma once

#include <map>
#include <optional>

#include "game/view/insight/diagram.hpp"
#include "game/view/insight/history.hpp"
#include "game/view/insight/look.hpp"

namespace view::insight {

/// All that Insight says about one actor: its machines, what they did last, and what they could do next.
class Panels {
public:
    static constexpr gfx::Point diagram_room{252, 184};
    static constexpr gfx::Point companion_room{156, 52};

    /// With `pointer` on a state of the diagram, the rows listed are that state's. On a row or the companion,
    /// it opens a box over the room.
    void draw(const Widgets& widgets, const sim::Roster& roster, const sim::Actor& actor,
              const History& history, std::optional<gfx::Point> pointer);

    /// Diagrams are kept, so call this when the font has changed.
    void forget() { diagrams_.clear(); }

private:
    void draw_chart(const Widgets& widgets, const sim::Actor& actor, const Holdings& holdings,
                    std::optional<gfx::Point> pointer);
    void draw_companion(const Widgets& widgets, const fsm::View& machine, gfx::Rect area);

    /// Centred in the area or, if it is larger, scrolled to the current state.
    void draw_diagram(const Widgets& widgets, const Diagram& diagram, gfx::Rect area,
                      const fsm::View& machine, std::span<const Highlight> highlights,
                      const Holdings& holdings);

    sim::Roster roster_;  ///< Keeps alive the charts that the diagrams are of.
    std::map<const fsm::Listing*, Diagram> diagrams_;
    gfx::Image scratch_;
};

}  // namespace view::insight

#include "game/view/insight/holdings.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "game/sim/monsters/boss.hpp"
#include "game/sim/monsters/cuts.hpp"
#include "game/view/insight/layout.hpp"
#include "game/view/insight/look.hpp"
#include "game/view/picture/charts/kind_chart.hpp"
#include "game/view/picture/charts/painter.hpp"

namespace view::insight {

Holdings::Holdings(const sim::Actor& actor) {
    const auto* monster = dynamic_cast<const sim::Monster*>(&actor);
    if (monster == nullptr) return;
    for (const int state : monster->species.moves) {
        const sim::HeldMove held = sim::held_in(*monster, state);
        const BadgeRing ring = charts::ring_of(*monster, state);
        if (ring != BadgeRing::threat || held.move != sim::Move{&monster->species, state})
            states.push_back({state, held.move, ring, sim::ticks_to_regrow(*monster, state)});
    }
    for (const sim::PhasePlan::Answer& answer : monster->species.phases.answers) {
        if (!sim::has_row(*monster, answer.row)) undrawn_rows.push_back(answer.row);
    }
}

void draw_holdings(const Widgets& widgets, const fsm::Listing& chart, const Holdings& holdings) {
    constexpr int height = badge_radius(BadgeSize::small) * 2 + 2;
    for (int bottom = layout::narrow_view.bottom() - 2; const Holding& holding : holdings.states) {
        if (bottom < height * 2) break;
        const content::Catalogue& catalogue = widgets.catalogue;
        std::string how = catalogue.text(holding.ring == BadgeRing::given ? "insight.holds.given"
                                                                          : "insight.holds.swapped");
        if (holding.ring == BadgeRing::lost)
            how = catalogue.text("insight.holds.lost", {{"ticks", holding.ticks_lost}});
        const std::string what = fmt::format("{}: {}", chart.state(holding.state).name, holding.move.name());
        const int width = std::min(widgets.font.width(what) + widgets.font.width(how) + height + 16,
                                   layout::narrow_view.width - 4);
        const gfx::Rect plate{2, bottom - height, width, height};
        charts::paint_plate(widgets.canvas, plate, {.inside = look::ground, .edge = look::edge});
        draw_badge(widgets, holding.move, plate.corner() + height / 2, {holding.ring, BadgeSize::small});
        look::Pen{widgets,
                  {plate.x + height + 3, plate.y + (height - widgets.font.line_height()) / 2,
                   width - height - 5, height}}
            .write(what)
            .write(how, charts::color_of(holding.ring));
        bottom -= height + 1;
    }
}

}  // namespace view::insight

#include "game/view/picture/hud/whereabouts.hpp"

#include <algorithm>
#include <string>

#include "game/sim/dungeon/horde.hpp"
#include "game/view/picture/canvas.hpp"
#include "game/view/picture/hud/wording.hpp"

namespace view {
namespace {

constexpr int route_spacing = 9;

std::string_view mark_of(sim::Stage stage) {
    switch (stage.kind) {
        case sim::Stage::Kind::guardian:
        case sim::Stage::Kind::boss: return "map_boss";
        case sim::Stage::Kind::battle_or_shrine: return "map_shrine";
        default: return "map_room";
    }
}

void draw_route(const Widgets& widgets, const sim::World& world, gfx::Point first) {
    const std::vector<sim::Stage> layout = sim::run_layout(world.rules(), world.tuning().dungeon);
    const int last = static_cast<int>(layout.size()) - 1;
    const int here = sim::depth_of(world.start(), world.rules(), world.tuning().dungeon);
    gfx::fill(widgets.canvas, {first.x, first.y, route_spacing * last, 1}, {colors::dim});
    gfx::fill(widgets.canvas, {first.x, first.y, route_spacing * here, 1}, {colors::gold});
    for (int room = 0; room <= last; ++room) {
        if (room != here)
            widgets.icon(room < here ? "map_done" : mark_of(layout[room]),
                         first + gfx::Point{room * route_spacing, 0});
    }
    widgets.icon("map_here", first + gfx::Point{here * route_spacing, 0});
}

int round_ticks_left(const sim::World& world) {
    const sim::Encounter& encounter = world.encounter();
    const int whole = world.tuning().dungeon.horde.round_ticks;
    if (encounter.is_in(sim::EncounterState::swarming)) return std::max(0, whole - encounter.state().ticks);
    return encounter.is_in(sim::EncounterState::countdown) ? whole : 0;
}

std::string whereabouts_text(const Widgets& widgets, const sim::World& world) {
    const content::Catalogue& catalogue = widgets.art.catalogue;
    if (world.start().mode == sim::Mode::survival) {
        return catalogue.text("hud.horde_round",
                              {{"round", sim::round_of(world.start())},
                               {"kills", world.tally().kills},
                               {"time", clock_time(round_ticks_left(world) + sim::ticks_per_second - 1)}});
    }
    if (world.is_horde())
        return catalogue.text("hud.horde",
                              {{"kills", world.tally().kills}, {"time", clock_time(world.now())}});

    const sim::Encounter& encounter = world.encounter();
    std::string room = fitted(widgets.font, catalogue.name("room", world.plan().title), canvas_width * 3 / 8);
    if (!encounter.is_in(sim::EncounterState::fighting) || encounter.last_wave <= encounter.first_wave)
        return room;
    // An ambush may have no wave 1, and the player should not be told that he missed one.
    const int skipped = encounter.first_wave - 1;
    return catalogue.text(room.empty() ? "hud.wave" : "hud.room_and_wave",
                          {{"room", room},
                           {"wave", std::max(1, encounter.wave - skipped)},
                           {"waves", encounter.last_wave - skipped}});
}

}  // namespace

void draw_whereabouts(const Widgets& widgets, const SeeThrough& see_through, const sim::World& world,
                      gfx::Point top_right) {
    const std::string words = whereabouts_text(widgets, world);
    if (words.empty()) return;
    const bool in_run = world.start().mode == sim::Mode::dungeon;
    const int route_width =
        in_run ? (sim::rooms_in_run(world.rules(), world.tuning().dungeon) - 1) * route_spacing : 0;
    const int width = std::max(widgets.font.width(words), route_width + 6) + 14;
    const gfx::Rect plate{top_right.x - width, top_right.y, width,
                          widgets.font.line_height() + (in_run ? 20 : 7)};
    see_through.draw(plate, [&] {
        widgets.panel("plate", plate);
        widgets.text(words, {plate.x + width / 2, plate.y + 4});
        if (in_run) draw_route(widgets, world, {plate.x + (width - route_width) / 2, plate.bottom() - 9});
    });
}

void draw_countdown(const Widgets& widgets, const sim::World& world) {
    constexpr int last_seconds = 3;
    const sim::Encounter& encounter = world.encounter();
    const bool is_before = encounter.is_in(sim::EncounterState::countdown);
    const int left = is_before ? world.tuning().dungeon.horde.countdown_ticks - encounter.state().ticks
                               : round_ticks_left(world);
    if (left <= 0 || (!is_before && left > last_seconds * sim::ticks_per_second)) return;

    if (is_before)
        widgets.banner(widgets.art.catalogue.text("hud.round", {{"round", sim::round_of(world.start())}}), 50,
                       255);
    // Each number lands bright, and fades before the next.
    const int fresh = (left - 1) % sim::ticks_per_second;
    widgets.heading(std::to_string((left - 1) / sim::ticks_per_second + 1),
                    {canvas_width / 2, is_before ? 84 : 24}, fresh > 54 ? colors::white : colors::gold, 2,
                    std::min(255, 40 + fresh * 8));
}

}  // namespace view

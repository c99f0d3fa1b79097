#include "game/view/picture/hud/mode_hud.hpp"

#include <algorithm>

#include <glm/common.hpp>

#include "game/sim/dungeon/horde.hpp"
#include "game/view/picture/canvas.hpp"
#include "game/view/picture/hud/wording.hpp"

namespace view {
namespace {

constexpr int route_spacing = 9;

std::string_view mark_of(sim::RunStep step) {
    switch (step.kind) {
        case sim::RunStep::Kind::guardian:
        case sim::RunStep::Kind::boss: return "map_boss";
        case sim::RunStep::Kind::battle_or_shrine: return "map_shrine";
        default: return "map_room";
    }
}

void draw_route(const Widgets& widgets, const sim::World& world, gfx::Point first) {
    const std::vector<sim::RunStep> layout = sim::run_layout(world.rules(), world.tuning().dungeon);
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

std::string round_status(const Widgets& widgets, const sim::World& world) {
    const std::string time = clock_time(round_ticks_left(world) + sim::ticks_per_second - 1);
    return widgets.catalogue.text(
        "hud.horde_round",
        {{"round", sim::round_of(world.start())}, {"kills", world.tally().kills}, {"time", time}});
}

std::string horde_status(const Widgets& widgets, const sim::World& world) {
    return widgets.catalogue.text("hud.horde",
                                  {{"kills", world.tally().kills}, {"time", clock_time(world.now())}});
}

std::string room_status(const Widgets& widgets, const sim::World& world) {
    const sim::Encounter& encounter = world.encounter();
    std::string room =
        fitted(widgets.font, widgets.catalogue.name("room", world.plan().title), canvas_width * 3 / 8);
    if (!encounter.is_in(sim::EncounterState::fighting) || encounter.last_wave <= encounter.first_wave)
        return room;
    // An ambush may have no wave 1. The player still sees its waves counted from 1.
    const int skipped = encounter.first_wave - 1;
    return widgets.catalogue.text(room.empty() ? "hud.wave" : "hud.room_and_wave",
                                  {{"room", room},
                                   {"wave", std::max(1, encounter.wave - skipped)},
                                   {"waves", encounter.last_wave - skipped}});
}

/// Points from the screen's edge at each enemy and each open door that is off screen.
void draw_bearings(const Widgets& widgets, const Frame& frame, const sim::World& world, int bottom) {
    const bool doors_open = world.encounter().is_in(sim::EncounterState::open);
    for (const sim::Actor* actor : world.actors()) {
        const bool is_enemy = actor->side == sim::Side::enemy && actor->alive();
        const gfx::Point feet = frame.feet(*actor) - gfx::Point{0, 12};
        if (Frame::shows(feet, 10) || !(is_enemy || (doors_open && actor->kind() == "door"))) continue;
        const gfx::Point place = glm::clamp(feet, gfx::Point{8}, gfx::Point{canvas_width, bottom} - 9);
        const Pixels way = glm::normalize(Pixels{feet - place});
        const gfx::Color color = is_enemy ? colors::danger : colors::gold;
        for (const bool outline : {true, false}) {
            for (const float side : {-4.0F, 4.0F}) {
                gfx::line(widgets.canvas, place + snapped(way * 3.0F),
                          place + snapped(sim::sideways(way) * side - way * 2.0F),
                          {outline ? colors::ink : color}, outline ? 4 : 2);
            }
        }
    }
}

/// Before a round, and in its last seconds.
void draw_countdown(const Widgets& widgets, const Frame& /*frame*/, const sim::World& world, int /*bottom*/) {
    constexpr int last_seconds = 3;
    const sim::Encounter& encounter = world.encounter();
    const bool is_before = encounter.is_in(sim::EncounterState::countdown);
    const int left = is_before ? world.tuning().dungeon.horde.countdown_ticks - encounter.state().ticks
                               : round_ticks_left(world);
    if (left <= 0 || (!is_before && left > last_seconds * sim::ticks_per_second)) return;

    if (is_before)
        widgets.banner(widgets.catalogue.text("hud.round", {{"round", sim::round_of(world.start())}}), 50,
                       255);
    // Each number starts bright, and fades before the next.
    const int fresh = (left - 1) % sim::ticks_per_second;
    widgets.heading(std::to_string((left - 1) / sim::ticks_per_second + 1),
                    {canvas_width / 2, is_before ? 84 : 24}, fresh > 54 ? colors::white : colors::gold, 2,
                    std::min(255, 40 + fresh * 8));
}

}  // namespace

ModeHud hud_of(const sim::World& world) {
    switch (world.start().mode) {
        case sim::Mode::horde: return {horde_status, draw_countdown, "hud.round_won"};
        case sim::Mode::survival: return {round_status, draw_countdown, "hud.round_won"};
        case sim::Mode::dungeon:
            return {.status = room_status,
                    .draw_guides = draw_bearings,
                    .announces_room = true,
                    .tells_of_floors = true};
        default: return {.status = room_status, .draw_guides = draw_bearings, .announces_room = true};
    }
}

void draw_status(const Widgets& widgets, const SeeThrough& see_through, const sim::World& world,
                 gfx::Point top_right) {
    const std::string words = hud_of(world).status(widgets, world);
    if (words.empty()) return;
    const bool has_route = hud_of(world).tells_of_floors;
    const int route_width =
        has_route ? (sim::rooms_in_run(world.rules(), world.tuning().dungeon) - 1) * route_spacing : 0;
    const int width = std::max(widgets.font.width(words), route_width + 6) + 14;
    const gfx::Rect plate{top_right.x - width, top_right.y, width,
                          widgets.font.line_height() + (has_route ? 20 : 7)};
    see_through.draw(plate, [&] {
        widgets.panel("plate", plate);
        widgets.text(words, {plate.x + width / 2, plate.y + 4});
        if (has_route) draw_route(widgets, world, {plate.x + (width - route_width) / 2, plate.bottom() - 9});
    });
}

}  // namespace view

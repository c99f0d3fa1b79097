#include <fmt/format.h>

#include "game/content/room_warnings.hpp"
#include "game/sim/dungeon/stalemate.hpp"

namespace content {

void warn_of_missing_ways(const RoomFile& room, const sim::Tuning& tuning, formats::Reporter reporter) {
    const sim::RoomPlan& plan = room.plan;
    const sim::Terrain terrain{plan};
    const physics::Circle hero{plan.hero, tuning.hero.radius};

    for (std::size_t number = 0; number < plan.spawns.size(); ++number) {
        const sim::Spawn& spawn = plan.spawns[number];
        if (spawn.placement.side != sim::Side::enemy || tuning.monsters.roster().find(spawn.kind) == nullptr)
            continue;
        if (tuning.monsters.roster().find(spawn.kind)->is_fixture()) {
            reporter.warn(
                {room.map.file, room.spawn_lines.at(number),
                 fmt::format(
                     "{} is a fixture: give this object the class fixture, or the room takes it for an enemy",
                     spawn.kind)});
            continue;
        }
        const sim::MonsterTuning& kind = tuning.monsters.of(spawn.kind);
        const sim::Vec place = spawn.placement.position;
        if (sim::can_walk_up_to(terrain, hero, place, hero.radius + tuning.hero.reach + kind.radius) ||
            (kind.flies && terrain.ways(true).waypoint(place, plan.hero, kind.radius)))
            continue;
        reporter.warn(
            {room.map.file, room.spawn_lines.at(number),
             fmt::format(
                 "the hero cannot walk to this {}. If it holds up the fight, the game moves it to him",
                 spawn.kind)});
    }

    auto line = room.door_lines.begin();
    for (const sim::FixturePlan& door : plan.fixtures) {
        if (door.kind != sim::FixtureKind::door) continue;
        // A door may lie in a wall, so he need not see it.
        if (!sim::can_walk_up_to(terrain, hero, door.position, tuning.dungeon.door.reach,
                                 sim::Sight::needless))
            reporter.warn({room.map.file, *line, "the hero cannot walk to this door"});
        ++line;
    }
}

}  // namespace content

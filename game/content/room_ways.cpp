#include <map>
#include <set>

#include <fmt/format.h>

#include "engine/formats/words.hpp"
#include "game/content/room_warnings.hpp"
#include "game/sim/dungeon/stalemate.hpp"

namespace content {
namespace {

void warn_of_misplacement(const RoomFile& room, std::size_t spawn, const sim::Species& kind,
                          formats::Reporter reporter) {
    const auto warn = [&](const std::string& cause) {
        reporter.warn({room.map.file, room.spawn_lines.at(spawn), cause});
    };
    if (kind.is_fixture() != (room.plan.spawns[spawn].placement.side == sim::Side::neutral))
        warn(fmt::format("give this {} the class {}", kind.name, kind.is_fixture() ? "fixture" : "spawn"));
    for (const std::string& mark : kind.marks) {
        if (room.plan.find_mark(mark) == nullptr)
            warn(fmt::format("this {} aims at @{}, and the map has no mark of that name", kind.name, mark));
    }
}

/// Of each sender whose listeners are all in other groups. It looks up what `sim::groups_meet` would say,
/// since asking that of every pair would be slow in a large map.
void warn_of_parted_groups(const RoomFile& room, const sim::Roster& roster, formats::Reporter reporter) {
    std::map<std::string_view, std::set<std::string_view>> groups_that_hear;
    for (const sim::Spawn& spawn : room.plan.spawns) {
        const sim::Species* kind = roster.find(spawn.kind);
        if (kind == nullptr) continue;
        for (const std::string& signal : kind->hears) groups_that_hear[signal].insert(spawn.origin.group);
    }
    for (std::size_t number = 0; number < room.plan.spawns.size(); ++number) {
        const sim::Spawn& spawn = room.plan.spawns[number];
        const sim::Species* kind = roster.find(spawn.kind);
        const std::string& group = spawn.origin.group;
        if (kind == nullptr || group.empty()) continue;
        for (const std::string& signal : kind->sends) {
            const auto groups = groups_that_hear.find(signal);
            if (groups == groups_that_hear.end() || groups->second.contains("") ||
                groups->second.contains(group))
                continue;
            reporter.warn(
                {room.map.file, room.spawn_lines.at(number),
                 fmt::format(
                     "this {} sends {} in the group {}, and all who listen for it are in other groups",
                     spawn.kind, signal, formats::in_quotes(group))});
        }
    }
}

}  // namespace

void warn_of_missing_ways(const RoomFile& room, const sim::Tuning& tuning, formats::Reporter reporter) {
    warn_of_parted_groups(room, tuning.monsters.roster(), reporter);
    const sim::RoomPlan& plan = room.plan;
    const sim::Terrain terrain{plan};
    const physics::Circle hero{plan.hero, tuning.hero.radius};

    for (std::size_t number = 0; number < plan.spawns.size(); ++number) {
        const sim::Spawn& spawn = plan.spawns[number];
        const sim::Species* species = tuning.monsters.roster().find(spawn.kind);
        if (species == nullptr) continue;
        warn_of_misplacement(room, number, *species, reporter);
        if (spawn.placement.side != sim::Side::enemy || species->is_fixture()) continue;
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

#include "game/content/room_pens.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace content {
namespace {

bool overlap(physics::Box one, physics::Box other) {
    return one.low.x <= other.high.x && other.low.x <= one.high.x && one.low.y <= other.high.y &&
           other.low.y <= one.high.y;
}

std::string fault_of(const sim::Pen& pen, const sim::RoomPlan& plan) {
    for (const sim::Pen* earlier = plan.pens.data(); earlier != &pen; ++earlier) {
        if (earlier->number == pen.number) return fmt::format("another pen has the number {}", pen.number);
        if (overlap(earlier->bounds, pen.bounds)) return "this pen touches another";
    }
    if (&pen == plan.pens.data() && pen.idea != sim::Idea::cut)
        return "the first pen must teach cut, since the others use the attack that is cut there";

    const auto is_member = [&](const sim::Spawn& spawn) { return pen.holds(spawn); };
    const auto fights = [&](const sim::Spawn& spawn) { return pen.holds(spawn) && !spawn.looks_on; };
    if (std::ranges::none_of(plan.spawns, is_member)) return "this pen has no enemy spawn in it";
    if (pen.idea != sim::Idea::echo && std::ranges::count_if(plan.spawns, fights) != 1)
        return "this pen needs exactly one enemy that fights; set looks_on for the others";
    return {};
}

}  // namespace

void check_pens(const RoomFile& room, const formats::Reporter& reporter) {
    const sim::RoomPlan& plan = room.plan;
    for (std::size_t number = 0; number < plan.pens.size(); ++number) {
        if (const std::string fault = fault_of(plan.pens[number], plan); !fault.empty())
            reporter.fault({room.map.file, room.pen_lines.at(number), fault});
    }
    for (std::size_t number = 0; number < plan.spawns.size() && !plan.pens.empty(); ++number) {
        if (plan.spawns[number].wave > 1)
            reporter.fault(
                {room.map.file, room.spawn_lines.at(number), "a room with pens has no later waves"});
    }
}

void group_fixtures_by_pen(sim::RoomPlan& plan) {
    for (sim::Pen& pen : plan.pens) pen.group = fmt::format("pen {}", pen.number);
    for (sim::Spawn& spawn : plan.spawns) {
        const sim::Pen* pen = plan.pen_at(spawn.placement.position);
        if (pen != nullptr && spawn.placement.side == sim::Side::neutral && spawn.origin.group.empty())
            spawn.origin.group = pen->group;
    }
}

}  // namespace content

#include "game/sim/scene/fall.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>

namespace sim {
namespace {

bool is_open_deep(const FloorPlan& plan, Vec place) {
    return plan.is_flooded(place) && !plan.is_solid(place);
}

/// 0 if the body does not fit there. Otherwise 1, and 1 more for each side on which it is well clear of the
/// bank.
int room_to_sink(const FloorPlan& plan, Vec place, float radius) {
    const auto open_sides = [&](float aside, float north, float south) {
        const std::array<Vec, 4> sides{{{-aside, 0}, {aside, 0}, {0, -north}, {0, south}}};
        return static_cast<int>(
            std::ranges::count_if(sides, [&](Vec side) { return is_open_deep(plan, place + side); }));
    };
    const float tight = radius * 0.75F;
    if (!is_open_deep(plan, place) || open_sides(tight, tight, tight) < 4) return 0;
    // The north bank shows its wall, and so needs more room than the others.
    return 1 + open_sides(radius + 0.6F, radius + 0.8F, 0.75F);
}

/// The nearest of the roomiest places, on rays that turn by these angles from the direction.
std::optional<Fall> roomiest_fall(const FloorPlan& plan, physics::Circle body, Vec direction,
                                  std::initializer_list<float> turns) {
    constexpr float stride = 0.2F;
    const int strides = static_cast<int>((body.radius * 2 + 1.4F) / stride);
    std::optional<Fall> best;
    int most_room = 0;
    for (const float degrees : turns) {
        const Vec way = rotated(direction, degrees);
        for (int taken = 0; taken <= strides; ++taken) {
            const Vec place = body.centre + way * (stride * static_cast<float>(taken));
            if (plan.is_solid(place)) break;
            const int room = room_to_sink(plan, place, body.radius);
            if (room <= most_room) continue;
            most_room = room;
            best = Fall{plan.deep_at(place), body.centre, place};
        }
    }
    return best;
}

}  // namespace

Vec Fall::place() const {
    return from + (to - from) * (static_cast<float>(std::min(ticks, flight_ticks)) / flight_ticks);
}

std::optional<Fall> fall_ahead(const FloorPlan& plan, physics::Circle body, Vec direction) {
    return roomiest_fall(plan, body, direction, {0, -25, 25, -50, 50});
}

std::optional<Fall> fall_below(const FloorPlan& plan, physics::Circle body) {
    if (!plan.is_flooded(body.centre)) return std::nullopt;
    return roomiest_fall(plan, body, {0, 1}, {0, 90, -90, 180, 45, -45, 135, -135})
        .value_or(Fall{plan.deep_at(body.centre), body.centre, body.centre});
}

}  // namespace sim

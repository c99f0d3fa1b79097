#pragma once

#include <cstdint>
#include <optional>

#include "game/headless/bot/hands.hpp"
#include "game/headless/bot/sight.hpp"

namespace headless::bot {

/// All that one decision is made from.
struct Situation {
    const Sight& sight;
    int age;  ///< Of the sight, in ticks.

    /// Only for what follows from the bot's own keys: where he is, his swing, and whether he can dash.
    const sim::Hero& hero;
    const sim::Terrain& terrain;
    /// Only for what anyone in the room knows: its plan, its rules, and what the cards' prompt says.
    const sim::World& world;

    /// Which way to walk to get there. None if no way leads there.
    [[nodiscard]] std::optional<sim::Direction> way_to(Vec goal) const {
        const auto waypoint = terrain.ways(false).waypoint(hero.position, goal, hero.radius);
        if (!waypoint) return std::nullopt;
        return input::nearest_direction(*waypoint - hero.position);
    }

    /// The same, or straight at it: he may be in a nook too tight for the pathfinder.
    [[nodiscard]] sim::Direction head_for(Vec goal) const {
        return way_to(goal).value_or(input::nearest_direction(goal - hero.position));
    }

    /// Ticks until he is free to walk.
    [[nodiscard]] int busy_ticks() const {
        return std::max(0, hero.pose.length - hero.pose.elapsed - 1) + hero.hit_stop_left();
    }
};

/// What to do with no enemy on the screen: find one, or take a card, a drink and a door. `whim` settles the
/// free choices, so keep it the same throughout a room.
[[nodiscard]] Intent run_errands(const Situation& now, std::uint64_t whim);

/// Walks at the nearest enemy on the screen, and swings when it is in reach. There must be one.
[[nodiscard]] Intent go_for_nearest(const Situation& now);

/// The same, with the Lance for those further off.
[[nodiscard]] Intent fight_with_lance(const Situation& now);

/// Whether the nearest enemy is in sight, and that near.
[[nodiscard]] bool has_foe_within(const Situation& now, float gap);
[[nodiscard]] Intent throw_at_nearest(const Situation& now);
/// The wanted intent if it looks safe, or else the safe one that is most like it.
[[nodiscard]] Intent made_safe(const Situation& now, const Intent& wanted, const Hands& hands, int tick);

}  // namespace headless::bot

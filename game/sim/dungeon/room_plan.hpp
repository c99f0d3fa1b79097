#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "game/sim/monsters/monsters.hpp"
#include "game/sim/scene/floor_plan.hpp"

namespace sim {

/// What a room is for in a run. One with no role is never drawn into one.
enum class RoomRole : std::uint8_t {
    none,
    teaching,
    fight,
    ambush,
    archers,
    traps,
    siege,
    shrine,
    boss,
    guardian
};

[[nodiscard]] constexpr bool is_battle(RoomRole role) {
    return role >= RoomRole::fight && role <= RoomRole::siege;
}

enum class FixtureKind : std::uint8_t { door, pot, crate, spikes, shrine, vent, glass };

[[nodiscard]] constexpr bool serves_a_boss(FixtureKind kind) {
    return kind == FixtureKind::vent || kind == FixtureKind::glass;
}

/// When a vent or a glass attacks for the room's boss.
struct Beat {
    int boss_phase = 1;   ///< It sleeps until then.
    int period = 0;       ///< In ticks.
    int delay = 0;        ///< Before the first beat.
    bool stoked = false;  ///< It keeps its beat only while the boss stokes the room. The others rest then.

    void hash_into(Hasher& hasher) const { hasher.add(boss_phase, period, delay, stoked); }
};

struct FixturePlan {
    FixtureKind kind{};
    Vec position{};
    int phase = 0;  ///< Of spikes: how many ticks into their cycle they start.
    Vec size{};     ///< Of a vent.
    Beat beat;

    void hash_into(Hasher& hasher) const { hasher.add(kind, position, phase, size, beat); }
};

/// What a pen teaches.
enum class Idea : std::uint8_t { cut, echo, trade };

/// A part of a room with one idea. Its enemies come when the hero walks in. Once he has passed, its
/// fixtures hear the signal `open`.
struct Pen {
    int number = 1;
    Idea idea{};
    physics::Box bounds;
    std::string group;  ///< Of its fixtures.

    [[nodiscard]] bool holds(const Spawn& spawn) const {
        return spawn.placement.side == Side::enemy && bounds.contains(spawn.placement.position);
    }
    void hash_into(Hasher& hasher) const { hasher.add(idea, bounds.low, bounds.high); }
};

/// A room before play begins. It comes from a map or from code.
struct RoomPlan : FloorPlan {
    std::string id;  ///< The path of its map; empty if code made it.
    std::string title;
    int floor = 1;
    RoomRole role = RoomRole::none;
    bool may_mirror = false;   ///< A run may flip it left to right.
    bool is_mirrored = false;  ///< It is the mirror image of its map.
    std::vector<Spawn> spawns;
    std::vector<FixturePlan> fixtures;
    std::vector<Pen> pens;  ///< By number.

    /// Null if that place is in none.
    [[nodiscard]] const Pen* pen_at(Vec place) const;

    void hash_into(Hasher& hasher) const {
        hasher.add(floor, role, may_mirror, walls, shores, lava, pits, pillars, marks, hero, spawns, fixtures,
                   pens);
    }
};

/// Whether it is a battle whose map lists no enemies.
[[nodiscard]] bool draws_its_waves(const RoomPlan& plan);

/// An empty square with the hero at its centre, which is 0 0.
[[nodiscard]] RoomPlan square_room(float side);

/// The room flipped left to right, within the same bounds.
[[nodiscard]] RoomPlan mirrored(RoomPlan plan);

}  // namespace sim

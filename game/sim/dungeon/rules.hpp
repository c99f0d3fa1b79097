#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "game/sim/dungeon/room_plan.hpp"
#include "game/sim/dungeon/wave_table.hpp"
#include "game/sim/monsters/roster.hpp"

namespace sim {

struct Floor {
    std::string music;
    int doors = 1;         ///< How they look.
    std::string guardian;  ///< The id of the room that ends it, if one does.
};

/// What the content files come to.
struct Rules {
    /// Of the rules that are written in C++. Raise it in a release in which the same keys can play
    /// differently.
    static constexpr int revision = 2;

    Roster roster;
    Numbers numbers;  ///< One for every key, within its range.
    std::vector<RoomPlan> rooms;
    std::vector<Floor> floors;
    WaveTable waves;

    [[nodiscard]] int floor_count() const { return static_cast<int>(floors.size()); }
    /// The last, for a room that names a deeper one.
    [[nodiscard]] const Floor& floor_of(const RoomPlan& room) const {
        return floors.at(std::min(room.floor, floor_count()) - 1);
    }

    /// Null if there is no such room.
    [[nodiscard]] const RoomPlan* find_room(std::string_view id) const;

    /// Differs when the revision, a number, a monster's chart, a mix, a floor's guardian or a room does.
    [[nodiscard]] std::uint64_t fingerprint() const;
};

}  // namespace sim

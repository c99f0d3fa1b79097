#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/content/monsters/kind_reader.hpp"
#include "game/content/workshop/kind.hpp"
#include "game/sim/dungeon/room_plan.hpp"

namespace content::workshop {

inline constexpr int most_kinds = 8;
inline constexpr int most_placed = 40;
inline constexpr int most_corners = 24;

/// A map without its pieces.
struct Ground {
    std::string xml;
    sim::RoomPlan plan;  ///< Its id is the map that it was read from, which must still be there to be shown.
};

/// A monster or a fixture in the room. assets/rooms/README.md has its properties.
struct Piece {
    std::string kind;
    sim::Vec at{};
    sim::Direction facing = sim::Direction::s;
    sim::Side side = sim::Side::enemy;  ///< Neutral for a fixture.
    std::string name;
    std::string group;
    std::string path;
    std::string starts_in;
    int wounds_percent = 0;
    int health = 0;
    int wave = 1;
    bool looks_on = false;

    friend bool operator==(const Piece&, const Piece&) = default;
};

/// All that a player has made in the Workshop: some kinds, and where they stand. It is a plain value, so an
/// edit is undone by going back to a copy.
struct Design {
    std::string name;            ///< Of its map and its puzzle.
    std::vector<Kind> kinds;     ///< At least one.
    std::optional<Keys> puzzle;  ///< The keys at the top of its puzzle file, if it is a puzzle.
    std::shared_ptr<const Ground> ground;
    sim::Vec hero{};
    std::vector<Piece> pieces;
    std::vector<sim::Mark> marks;
    std::vector<sim::Vec> blocks;

    [[nodiscard]] monsters::Setting setting() const {
        return puzzle ? monsters::Setting::puzzle : monsters::Setting::workshop;
    }
    /// Null if it is not one of its own.
    [[nodiscard]] const Kind* find_kind(std::string_view kind) const;
    /// The first of that kind. Null if there is none.
    [[nodiscard]] const Piece* find_piece(std::string_view kind) const;
    /// With all that is placed in it.
    [[nodiscard]] sim::RoomPlan plan() const;

    friend bool operator==(const Design& one, const Design& other);
};

}  // namespace content::workshop

#pragma once

#include <optional>
#include <string>

#include "game/content/assets.hpp"
#include "game/content/workshop/design.hpp"

// The edits that reach beyond one chart.

namespace content::workshop {

/// What all puzzles share.
struct PuzzleStock {
    /// Throws `formats::InputError`.
    explicit PuzzleStock(const Assets& assets);

    /// With the keys of its ready-made action under its own.
    [[nodiscard]] State whole(State state) const;
    /// The same for each state of an actor. A monster stays as it is.
    [[nodiscard]] Kind whole(Kind kind) const;

    Keys usual;
    std::vector<State> actions;
    Words pieces;
};

[[nodiscard]] sim::Vec tile_of(sim::Vec place);
/// Whether it is open floor with no block on it.
[[nodiscard]] bool is_floor(const Design& design, sim::Vec place);
/// Whether nobody stands in that tile either.
[[nodiscard]] bool is_vacant(const Design& design, sim::Vec place);
/// The middle of the nearest vacant tile. None if the room is full.
[[nodiscard]] std::optional<sim::Vec> vacant_tile_near(const Design& design, sim::Vec place);

[[nodiscard]] bool is_free_for_a_kind(const Design& design, const std::string& name);
/// The name must be free. The design takes it too, if it had the old one.
void rename_kind(Design& design, const std::string& old, const std::string& name);
/// Its name gets a number if it is taken. Gives that name.
std::string add_kind(Design& design, Kind kind);
/// With its pieces. It must not be the only one.
void remove_kind(Design& design, const std::string& name);
/// A weaker copy that spawns nothing, for one that splits.
[[nodiscard]] Kind smaller_copy_of(Kind kind);

/// In the nearest vacant tile, facing the hero. Nothing happens if the room is full.
void place(Design& design, const std::string& kind, sim::Vec near, bool is_a_fixture);
/// The place among the marks of the path that this piece patrols. None if there is no path.
[[nodiscard]] std::optional<int> path_of(const Design& design, const Piece& piece);
/// Gives the first piece of that kind a path to patrol, unless it has one.
void lay_path_for(Design& design, const std::string& kind);

void make_a_puzzle(Design& design);
void make_a_fight(Design& design, const PuzzleStock& stock);

/// Call after every edit. It removes what the edit has left with no use.
void tidy(Design& design);

}  // namespace content::workshop

#pragma once

#include "game/sim/basics/geometry.hpp"

// A kind with `grid_ticks` is like a piece on a board. On each beat it tries its rows, and then steps one
// tile or none. So what it does follows from its chart, and never from a near miss.
namespace sim::files {

class FileMonster;

/// The middle of the tile that the place is in.
[[nodiscard]] Vec tile_at(Vec place);

/// The place as that monster knows it: on the grid, only by its tile.
[[nodiscard]] Vec spot(const FileMonster& monster, Vec place);
[[nodiscard]] float distance_between(const FileMonster& monster, Vec place);

/// The nearest of the four ways. Of two that are as near, the one to the left or the right.
[[nodiscard]] Vec along_an_axis(Vec direction);

/// Whether a wall, a shore or a body is just before it. On the grid, whether one is in the next tile.
[[nodiscard]] bool is_blocked(const FileMonster& monster, Vec direction);

/// The first step of a straight way to that tile: along the longer side, or else the shorter one.
[[nodiscard]] Vec step_toward(const FileMonster& monster, Vec place);

/// It faces that way, and takes the next tile for its own if that is free.
void begin_step(FileMonster& monster, Vec direction);

/// Sets its velocity so that it is in the middle of its tile at the next beat.
void walk_to_its_tile(FileMonster& monster);

}  // namespace sim::files

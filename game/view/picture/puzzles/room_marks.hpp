#pragma once

#include "game/content/puzzles/puzzle.hpp"
#include "game/sim/world/world.hpp"
#include "game/view/picture/canvas.hpp"
#include "game/view/picture/hud/widgets.hpp"
#include "game/view/picture/puzzles/future.hpp"

// What is drawn in a puzzle's room besides the room.
namespace view::puzzles {

/// The colour that ties the actors of that chart to it.
[[nodiscard]] gfx::Color color_of_chart(int chart);

void draw_path(const Frame& frame, const sim::Mark& mark, gfx::Ink ink, int width);

/// The map's paths, the wires between fixtures that hear each other, and a ring round each who has a chart.
void draw_puzzle_floor(const Frame& frame, const content::puzzles::Puzzle& puzzle, const sim::World& world,
                       int ticks);

/// Of what is still to come after the frame's tick: trails and blows, for the floor.
void draw_trails(const Frame& frame, const content::puzzles::Puzzle& puzzle, const Future& future, int ticks);

/// The health of those who can take several blows, and at the start the name of each kind that has no chart.
void draw_tags(const Widgets& widgets, const Frame& frame, const content::puzzles::Puzzle& puzzle,
               const sim::World& world);

/// And for over the room: faint figures, and a badge where each new action begins, and who is hit.
void draw_faint_figures(const Widgets& widgets, const Frame& frame, const Future& future);

}  // namespace view::puzzles

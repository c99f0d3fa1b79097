#pragma once

#include "engine/formats/tiled_map.hpp"
#include "game/sim/room_plan.hpp"

namespace content {

/// Gives the plan its bounds, and the walls and shores that the classes of the map's tiles make.
void trace_tiles(const formats::TiledMap& map, sim::RoomPlan& plan);

/// The outline of a rectangle, ellipse or polygon, in metres, with no two corners in one place.
[[nodiscard]] physics::Outline outline_of(const formats::MapObject& object, glm::dvec2 layer_offset);

/// How far round it is, with its corners pulled into the box.
[[nodiscard]] float length_within(const physics::Outline& outline, physics::Box box);

[[nodiscard]] bool crosses_itself(const physics::Outline& outline);

/// Makes it run clockwise, whichever way it was drawn. False if it has no area.
[[nodiscard]] bool turn_solid_side_in(physics::Outline& outline);

}  // namespace content

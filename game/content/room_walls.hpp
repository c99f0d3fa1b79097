#pragma once

#include <optional>

#include "engine/formats/tiled_map.hpp"
#include "game/sim/room_plan.hpp"

namespace content {

/// Gives the plan its bounds, and the walls and shores that the classes of the map's tiles make.
void trace_tiles(const formats::TiledMap& map, sim::RoomPlan& plan);

/// The outline of a rectangle, ellipse or polygon, in metres. None if it has no area.
[[nodiscard]] std::optional<physics::Outline> outline_of(const formats::MapObject& object,
                                                         glm::dvec2 layer_offset);

}  // namespace content

#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/formats/tiled_map.hpp"
#include "game/sim/dungeon/room_plan.hpp"

namespace content {

/// What a tile's class makes of its whole cell.
enum class Ground : std::uint8_t { floor, wall, water, lava, pit, bridge };

[[nodiscard]] constexpr bool is_deep(Ground ground) {
    return ground >= Ground::water && ground <= Ground::pit;
}

[[nodiscard]] Ground ground_of(std::string_view class_name);

/// In metres. Throws `formats::InputError` if the map is too large for a room.
[[nodiscard]] physics::Box room_bounds(const formats::TiledMap& map);

/// Gives a plan that has its bounds the walls and shores that the classes of the map's tiles make. The cells
/// that `filled` marks, row by row, are walls too.
void trace_tiles(const formats::TiledMap& map, const std::vector<bool>& filled, sim::RoomPlan& plan);

/// Adds a solid, or the shore of something deep.
void add_outline(sim::FloorPlan& plan, physics::Outline outline, Ground ground);

/// Where a tile object's picture lies before its rotation, in pixels from the object's position.
[[nodiscard]] formats::TileBox picture_box(const formats::TiledMap& map, const formats::MapObject& object);

/// Turns a place that is measured from the object's position, and gives it in the map's pixels.
[[nodiscard]] glm::vec2 place_on_map(const formats::MapObject& object, glm::dvec2 layer_offset,
                                     glm::dvec2 local);

/// The corners of a rectangle, ellipse, capsule or polygon, in pixels.
[[nodiscard]] std::vector<glm::vec2> corners_of(const formats::MapObject& object, glm::dvec2 layer_offset);

/// The same corners in metres, with no two in one place.
[[nodiscard]] physics::Outline outline_through(const std::vector<glm::vec2>& pixels);

inline constexpr std::size_t max_polygon_corners = 1'000;

/// How far round it is, with its corners pulled into the box.
[[nodiscard]] float length_within(const physics::Outline& outline, physics::Box box);

[[nodiscard]] bool crosses_itself(const physics::Outline& outline);

/// Makes it run clockwise, whichever way it was drawn. False if it has no area.
[[nodiscard]] bool turn_solid_side_in(physics::Outline& outline);

}  // namespace content

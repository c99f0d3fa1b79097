#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "engine/formats/tiled_map.hpp"
#include "game/content/assets.hpp"
#include "game/sim/dungeon/room_plan.hpp"

namespace content {

inline constexpr float pixels_per_metre = 32;

// What a map holds that only the picture needs. Places are in pixels.

struct Lamp {
    glm::vec2 at{};
    formats::Rgba color;
    float radius = 0;
    float strength = 1;
    float flicker = 0;
};

struct Prop {
    formats::Gid tile;
    glm::vec2 top_left{};  ///< Before its rotation.
    glm::vec2 size{};
    glm::vec2 feet{};
    float solid_radius = 0;
    float rotation = 0;  ///< Degrees clockwise about its centre.
    formats::Rgba tint;  ///< Its alpha is the opacity.
    formats::BlendMode blend_mode = formats::BlendMode::normal;
    std::size_t layer = 0;  ///< Its place among the map's.
};

enum class Lesson : std::uint8_t { move, combo, dash, lance };

struct Hint {
    glm::vec2 at{};
    Lesson lesson{};
};

struct Dressing {
    formats::Rgba ambient;
    std::vector<Lamp> lamps;
    std::vector<Prop> props;
    std::vector<Hint> hints;
    std::vector<sim::Vec> blocks;  ///< The middles of their tiles, in metres. They are the last of the walls.
};

struct RoomFile {
    formats::TiledMap map;
    sim::RoomPlan plan;  ///< Without its id.
    Dressing dressing;
    std::vector<int> spawn_lines;  ///< In the map, for each of the plan's.
    std::vector<int> door_lines;
    std::vector<int> pen_lines;
};

/// Reads a map as a room. The assets give the defaults of its properties, and any file that it names and
/// lacks. Throws `formats::InputError`.
[[nodiscard]] RoomFile read_room(const std::filesystem::path& file, const Assets& assets,
                                 formats::Reporter reporter = {}, formats::TilesetCache* tilesets = nullptr);

/// The same with only those kinds.
[[nodiscard]] RoomFile read_room_with(std::vector<std::string> kinds, const std::filesystem::path& file,
                                      const Assets& assets, formats::Reporter reporter = {},
                                      formats::TilesetCache* tilesets = nullptr);

/// The same for a map that is only to be looked at. It needs no place for the hero, and any kind will do.
[[nodiscard]] RoomFile read_backdrop(const std::filesystem::path& file, const Assets& assets,
                                     formats::Reporter reporter = {});

/// A block is a tile of wall that the game draws itself.
[[nodiscard]] physics::Outline outline_of_block(sim::Vec tile);

/// What is wrong with a name for an actor, if anything.
[[nodiscard]] std::optional<std::string> name_fault(std::string_view name);

}  // namespace content

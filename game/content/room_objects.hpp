#pragma once

#include "game/content/properties.hpp"
#include "game/content/room_file.hpp"
#include "game/content/room_walls.hpp"

// Where a map's object lies, and the objects that take up no floor. Each throws `formats::InputError`.

namespace content {

/// An object, with what it has from its layer.
struct Placed {
    const formats::MapObject& object;
    const formats::Layer& layer;
    formats::TileBox box;  ///< Of its picture or shape, from its position, before its rotation.
    glm::vec2 feet{};

    [[nodiscard]] bool is_tile() const { return object.shape == formats::Shape::tile; }
    [[nodiscard]] bool is_shown() const { return object.visible && layer.visible; }
    [[nodiscard]] sim::Vec at() const { return feet / pixels_per_metre; }
    [[nodiscard]] glm::vec2 top_left() const { return object.position + box.corner + layer.offset; }

    /// A place in the box, from its top left, as the rotation leaves it.
    [[nodiscard]] glm::vec2 turned(glm::vec2 place) const {
        return place_on_map(object, layer.offset, box.corner + glm::dvec2{place});
    }
};

/// A tile stands on the middle of its lower edge; any other shape marks its centre.
[[nodiscard]] Placed place_object(const formats::TiledMap& map, const formats::Layer& layer,
                                  const formats::MapObject& object, PropertyReader& properties);

void add_mark(RoomFile& room, const Placed& placed, const formats::Reporter& reporter);
void add_pen(RoomFile& room, const Placed& placed, PropertyReader& properties);
void add_picture(RoomFile& room, const Placed& placed, float solid_radius);
/// It adds none if the object has no `light_radius`.
void add_lamp(RoomFile& room, const Placed& placed, PropertyReader& properties);

}  // namespace content

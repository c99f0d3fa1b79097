#include "game/content/room_warnings.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <glm/common.hpp>

#include "engine/formats/words.hpp"
#include "game/content/properties.hpp"
#include "game/content/room_walls.hpp"

namespace content {
namespace {

bool is_whole_tile(const formats::MapObject& shape, formats::TileRef tile) {
    return shape.shape == formats::Shape::rectangle && shape.position == glm::dvec2{} &&
           shape.size == glm::dvec2{tile.size()} && shape.rotation == 0;
}

/// Whether the layer has anything painted where the prop is.
bool covers(const formats::TiledMap& map, const formats::Layer& layer, const Prop& prop) {
    if (const auto* backdrop = std::get_if<formats::ImageLayer>(&layer.content))
        return backdrop->image.has_value();
    const auto* tiles = std::get_if<formats::TileLayer>(&layer.content);
    if (tiles == nullptr) return false;
    const glm::dvec2 centre = glm::dvec2{prop.top_left + prop.size / 2.0F} - layer.offset;
    const glm::ivec2 cell = glm::clamp(glm::floor(centre / glm::dvec2{map.tile_size}), -1e6, 1e6);
    return !tiles->at(cell.x, cell.y).empty();
}

class SettingsSurvey {
public:
    SettingsSurvey(const RoomFile& room, const formats::Reporter& reporter)
        : room_{room}, map_{room.map}, reporter_{reporter} {}

    void run() {
        if (plain_name(map_.class_name) != "room") of_class(map_.class_name, "a map", map_.file, 1);
        for (const formats::Tileset& tileset : map_.tilesets) {
            of_class(tileset.class_name, "a tileset", tileset.file, tileset.line);
            of_properties(tileset.properties, "a tileset", tileset.file, tileset.line);
        }
        for (std::size_t index = 0; index < map_.layers.size(); ++index) {
            of_layer(map_.layers[index]);
            of_order(index);
        }
    }

private:
    void warn(const formats::Layer& layer, std::string_view cause) const {
        reporter_.warn(
            {map_.file, layer.line, fmt::format("layer {} {}", formats::in_quotes(layer.name), cause)});
    }

    void of_class(std::string_view name, std::string_view owner, const std::filesystem::path& file,
                  int line) const {
        if (name.empty()) return;
        reporter_.warn(
            {file, line, fmt::format("the class {} has no effect on {}", formats::in_quotes(name), owner)});
    }

    void of_properties(const formats::Properties& properties, std::string_view owner,
                       const std::filesystem::path& file, int line) const {
        for (const auto& [name, value] : properties) {
            if (name != "stamp") reporter_.warn({file, line, unused_property(name, owner)});
        }
    }

    void of_layer(const formats::Layer& layer) {
        of_class(layer.class_name, "a layer", map_.file, layer.line);
        of_properties(layer.properties, "a layer", map_.file, layer.line);
        if (layer.parallax != glm::dvec2{1})
            warn(layer, "has a parallax factor, but every layer moves with the floor");

        const auto* tiles = std::get_if<formats::TileLayer>(&layer.content);
        if (tiles == nullptr) return;
        std::set<std::uint32_t> numbers;
        for (const formats::Gid gid : tiles->cells) numbers.insert(gid.number());
        bool has_class = false;
        for (const std::uint32_t number : numbers) {
            const formats::TileRef tile = map_.find_tile({number});
            if (tile.details == nullptr) continue;
            has_class = has_class || ground_of(tile.details->class_name) != Ground::floor;
            if (seen_tiles_.insert(number).second) of_tile(tile);
        }
        if (has_class && glm::mod(layer.offset, glm::dvec2{map_.tile_size}) != glm::dvec2{})
            warn(layer, "is offset by part of a tile, but its walls, water and bridges keep to whole cells");
    }

    void of_tile(formats::TileRef tile) const {
        const formats::Tile& details = *tile.details;
        const std::filesystem::path& file = tile.tileset->file;
        of_properties(details.properties, "a tile in a tile layer", file, details.line);
        const Ground ground = ground_of(details.class_name);
        if (ground == Ground::floor && !details.class_name.empty()) {
            reporter_.warn({file, details.line,
                            fmt::format("the class {} has no effect on a tile in a tile layer; it can be "
                                        "wall, water, lava, pit, bridge",
                                        formats::in_quotes(details.class_name))});
        }
        const auto is_whole = [&](const formats::MapObject& shape) { return is_whole_tile(shape, tile); };
        if ((ground == Ground::wall || is_deep(ground)) && !std::ranges::all_of(details.shapes, is_whole)) {
            reporter_.warn(
                {file, details.line,
                 fmt::format("this tile's collision shapes have no effect: its class {} takes the whole cell",
                             formats::in_quotes(details.class_name))});
        }
    }

    void of_order(std::size_t index) const {
        const formats::Layer& layer = map_.layers[index];
        const std::vector<Prop>& props = room_.dressing.props;
        const auto is_hidden_by_it = [&](const Prop& prop) {
            return prop.layer < index && covers(map_, layer, prop);
        };
        if (layer.visible && std::ranges::any_of(props, is_hidden_by_it))
            warn(layer, "lies over props, but the game draws every tile and image layer under them");

        const auto* objects = std::get_if<formats::ObjectLayer>(&layer.content);
        if (objects != nullptr && objects->manual_order && std::ranges::count(props, index, &Prop::layer) > 1)
            warn(layer, "has a manual drawing order, but the game sorts props by their feet");
    }

    const RoomFile& room_;
    const formats::TiledMap& map_;
    const formats::Reporter& reporter_;
    std::set<std::uint32_t> seen_tiles_;
};

}  // namespace

void warn_of_unused_settings(const RoomFile& room, const formats::Reporter& reporter) {
    if (reporter.collects()) SettingsSurvey{room, reporter}.run();
}

void warn_of_unused_looks(const formats::TiledMap& map, const formats::Layer& layer,
                          const formats::MapObject& object, std::string_view kind,
                          const formats::Reporter& reporter) {
    const auto warn = [&](std::string_view cause) {
        reporter.warn({map.file, object.line, fmt::format("this {} {}", kind, cause)});
    };
    if (!object.visible || !layer.visible) warn("is hidden in Tiled, but still counts");
    if (object.rotation != 0)
        warn(kind == "spawn" ? "does not turn with its rotation; set facing"
                             : "does not turn with its rotation");
    if (object.shape == formats::Shape::text) warn("is a text object, but its text is not drawn");
    if (!object.points.empty()) warn("stands at its first point; the others have no effect");
    if (object.shape != formats::Shape::tile) return;

    const formats::TileRef tile = map.find_tile(object.gid);
    if (tile.details != nullptr && !tile.details->shapes.empty())
        warn("does not use its tile's collision shapes");
    const bool is_restyled = object.size != glm::dvec2{tile.size()} ||
                             object.gid.bits != object.gid.number() || object.opacity * layer.opacity != 1 ||
                             layer.tint != formats::Rgba{} || layer.blend_mode != formats::BlendMode::normal;
    if (kind == "light" || kind == "hint") {
        warn("does not show its tile; only a prop or a wall does");
    } else if (is_restyled) {
        warn("is drawn from the game's own sheet, so its size, flips, tint and opacity have no effect");
    }
}

}  // namespace content

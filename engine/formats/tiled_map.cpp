#include "engine/formats/tiled_map.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/formats/tiled/cells.hpp"
#include "engine/formats/tiled/objects.hpp"
#include "engine/formats/tiled/tileset.hpp"

namespace formats {
namespace {

constexpr int largest_gid = Gid{~0U}.number();

Rgba multiplied(Rgba first, Rgba second) {
    const auto channel = [](int one, int other) {
        return static_cast<std::uint8_t>((one * other + 127) / 255);
    };
    return {channel(first.r, second.r), channel(first.g, second.g), channel(first.b, second.b),
            channel(first.a, second.a)};
}

/// One past the highest gid of a tileset.
std::uint32_t end_gid(const Tileset& tileset) {
    const int listed = tileset.tiles.empty() ? 0 : tileset.tiles.rbegin()->first + 1;
    return tileset.first_gid + std::max({tileset.tile_count, listed, 1});
}

glm::ivec2 natural_size(TileRef tile) {
    if (tile.tileset->image) return tile.tileset->tile_size;
    const Area area = tile.details->area;
    return area.empty() ? tile.details->image->stated_size : glm::ivec2{area.width, area.height};
}

class MapReader {
public:
    TiledMap read(const std::filesystem::path& file) {
        const Node root = reading_.open(file, "map");
        if (!root.find("orientation")) root.fail("this is not a Tiled map: it states no orientation");
        if (const Node& orientation = root["orientation"]; orientation.text() != "orthogonal") {
            orientation.fail(fmt::format("the map's orientation is {}; only orthogonal maps can be used",
                                         excerpt(orientation.text())));
        }
        map_.file = file;
        map_.class_name = root.text_or("class");
        map_.properties = tiled::read_properties(root);
        map_.background = tiled::read_color(root, "backgroundcolor");
        map_.tile_size = {root["tilewidth"].integer(1, limits::grid_side),
                          root["tileheight"].integer(1, limits::grid_side)};
        if (const Node* order = root.find("renderorder")) {
            map_.render_order =
                static_cast<RenderOrder>(order->choice({"right-down", "right-up", "left-down", "left-up"}));
        }
        map_.infinite = root.flag_or("infinite", false);
        if (!map_.infinite) {
            map_.area = {0, 0, root["width"].integer(1, limits::map_side),
                         root["height"].integer(1, limits::map_side)};
        }

        for (const Node& tileset : root.list("tilesets")) add_tileset(tileset);
        add_layers(root, Layer{});
        map_.sources = reading_.sources();
        return std::move(map_);
    }

private:
    void add_tileset(const Node& node) {
        const Node* source = node.find("source");
        Tileset tileset = source ? tiled::read_external_tileset(source->existing_path("tileset"), reading_)
                                 : tiled::read_embedded_tileset(node, reading_);
        tileset.first_gid = node["firstgid"].integer(1, largest_gid - limits::tile_id - 1);
        const auto place =
            std::ranges::lower_bound(map_.tilesets, tileset.first_gid, {}, &Tileset::first_gid);
        if (place != map_.tilesets.end() && place->first_gid == tileset.first_gid) {
            node.fail(fmt::format("two tilesets begin at gid {}", tileset.first_gid));
        }
        own_gids_end_ = std::max(own_gids_end_, end_gid(tileset));
        map_.tilesets.insert(place, std::move(tileset));
    }

    /// `group` carries what the enclosing groups hand down.
    void add_layers(const Node& parent, const Layer& group) {
        enum class Type { tiles, image, objects, folder };
        for (const Node& node : parent.list("layers")) {
            reading_.layers.spend(1, node);
            Layer layer = read_layer_settings(node, group);
            switch (
                static_cast<Type>(node["type"].choice({"tilelayer", "imagelayer", "objectgroup", "group"}))) {
                case Type::tiles: layer.content = read_tiles(node); break;
                case Type::objects: layer.content = read_objects(node); break;
                case Type::image:
                    layer.content = ImageLayer{reading_.image_of(node), node.flag_or("repeatx", false),
                                               node.flag_or("repeaty", false)};
                    break;
                case Type::folder: add_layers(node, layer); continue;
            }
            map_.layers.push_back(std::move(layer));
        }
    }

    Layer read_layer_settings(const Node& node, const Layer& group) {
        const Node* opacity = node.find("opacity");
        Layer layer{
            .name = node.text_or("name"),
            .class_name = node.text_or("class"),
            .properties = tiled::read_properties(node),
            .visible = node.flag_or("visible", true) && group.visible,
            .opacity = group.opacity * (opacity ? opacity->real(0, 1) : 1),
            .offset = group.offset + glm::dvec2{node.real_or("offsetx", 0), node.real_or("offsety", 0)},
            .tint = multiplied(group.tint, tiled::read_color(node, "tintcolor").value_or(Rgba{})),
            .line = node.line};
        tiled::inherit(layer.properties, group.properties, reading_, node);
        return layer;
    }

    /// A stray gid must not land by chance in a tileset that was added for a template.
    [[nodiscard]] bool is_own_tile(Gid gid) const {
        return gid.number() < own_gids_end_ && map_.find_tile(gid).tileset;
    }

    TileLayer read_tiles(const Node& node) {
        TileLayer layer = tiled::read_tile_layer(node, map_.infinite, reading_);
        for (int index = 0; index < std::ssize(layer.cells); ++index) {
            const Gid gid = layer.cells[index];
            if (gid.empty() || is_own_tile(gid)) continue;
            node.fail(fmt::format("layer {} has gid {} at {},{}, but no tileset has that tile",
                                  excerpt(node.text_or("name")), gid.number(),
                                  layer.area.x + index % layer.area.width,
                                  layer.area.y + index / layer.area.width));
        }
        if (map_.infinite) map_.area = tiled::widened(map_.area, layer.area, node);
        return layer;
    }

    ObjectLayer read_objects(const Node& layer) {
        ObjectLayer read;
        for (const Node& node : layer.list("objects")) {
            MapObject& object = read.objects.emplace_back(tiled::read_object(node, reading_));
            if (object.gid.empty()) continue;
            if (!node.find("gid")) {
                object.gid = adopt_tile(*tiled::find_template(node, reading_), node);
            } else if (!is_own_tile(object.gid)) {
                node.fail(fmt::format("object {} has gid {}, but no tileset has that tile", object.id,
                                      object.gid.number()));
            }
            inherit_from_tile(object, node);
        }
        return read;
    }

    /// Renumbers a template's tile for this map, which need not list the template's tileset.
    Gid adopt_tile(const tiled::ObjectTemplate& base, const Node& node) {
        auto tileset = std::ranges::find(map_.tilesets, base.tileset, &Tileset::file);
        if (tileset == map_.tilesets.end()) {
            Tileset added = tiled::read_external_tileset(base.tileset, reading_);
            added.first_gid =
                std::max(own_gids_end_, map_.tilesets.empty() ? 1 : end_gid(map_.tilesets.back()));
            if (end_gid(added) > largest_gid) node.fail("no gids are left for this template's tileset");
            tileset = map_.tilesets.insert(tileset, std::move(added));
        }
        const Gid stated = base.object.gid;
        const Gid gid = stated.with_number(stated.number() - base.first_gid + tileset->first_gid);
        if (stated.number() < base.first_gid || map_.find_tile(gid).tileset != &*tileset) {
            node.fail(fmt::format("the template {} has gid {}, but its tileset has no such tile",
                                  excerpt(node["template"].text()), stated.number()));
        }
        return gid;
    }

    void inherit_from_tile(MapObject& object, const Node& node) {
        const TileRef tile = map_.find_tile(object.gid);
        object.alignment = tile.tileset->object_alignment;
        if (object.size.x == 0) object.size.x = natural_size(tile).x;
        if (object.size.y == 0) object.size.y = natural_size(tile).y;
        if (!tile.details) return;
        if (object.class_name.empty()) {
            reading_.bytes.spend(tile.details->class_name.size(), node);
            object.class_name = tile.details->class_name;
        }
        tiled::inherit(object.properties, tile.details->properties, reading_, node);
    }

    tiled::Reading reading_;
    TiledMap map_;
    std::uint32_t own_gids_end_ = 1;
};

}  // namespace

bool Tileset::has_tile(int id) const {
    if (image) return id >= 0 && id < tile_count;
    const auto found = tiles.find(id);
    return found != tiles.end() && found->second.image;
}

Gid TileLayer::at(int x, int y) const {
    if (x < area.x || y < area.y || x >= area.x + area.width || y >= area.y + area.height) return {};
    return cells[(y - area.y) * area.width + x - area.x];
}

TileRef TiledMap::find_tile(Gid gid) const {
    const auto after = std::ranges::upper_bound(tilesets, gid.number(), {}, &Tileset::first_gid);
    if (after == tilesets.begin()) return {};
    const Tileset& tileset = *std::prev(after);
    const auto id = static_cast<int>(gid.number() - tileset.first_gid);
    if (!tileset.has_tile(id)) return {};
    const auto details = tileset.tiles.find(id);
    return {&tileset, id, details == tileset.tiles.end() ? nullptr : &details->second};
}

TiledMap read_tiled_map(const std::filesystem::path& file) { return MapReader{}.read(file); }

Tileset read_tileset(const std::filesystem::path& file) {
    tiled::Reading reading;
    return tiled::read_external_tileset(file, reading);
}

}  // namespace formats

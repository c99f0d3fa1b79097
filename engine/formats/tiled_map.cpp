#include "engine/formats/tiled_map.hpp"

#include <algorithm>
#include <set>
#include <unordered_set>
#include <utility>

#include <fmt/format.h>

#include "engine/formats/text_file.hpp"
#include "engine/formats/tiled/reading.hpp"
#include "engine/formats/tileset_cache.hpp"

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

BlendMode read_blend_mode(const Node& layer) {
    return layer.enumerator<BlendMode>(
        "mode", {"normal", "add", "multiply", "screen", "overlay", "darken", "lighten", "color-dodge",
                 "color-burn", "hard-light", "soft-light", "difference", "exclusion"});
}

glm::dvec2 read_layer_offset(const Node& layer) {
    // Early versions placed an image layer by x and y, and Tiled still reads that.
    const bool by_place =
        layer.text_or("type") == "imagelayer" && !layer.find("offsetx") && !layer.find("offsety");
    return {layer.real_or(by_place ? "x" : "offsetx", 0), layer.real_or(by_place ? "y" : "offsety", 0)};
}

class MapReader {
public:
    MapReader(const ReadOptions& options, TilesetCache* cache) : reading_{options}, cache_{cache} {}

    TiledMap read(const std::filesystem::path& file) {
        const Node root = reading_.open(file, "map");
        if (!root.find("orientation")) root.fail("this is not a Tiled map: it states no orientation");
        if (const Node& orientation = root["orientation"]; orientation.text() != "orthogonal") {
            orientation.fail(fmt::format("the map's orientation is {}; only orthogonal maps can be used",
                                         excerpt(orientation.text())));
        }
        reading_.warn_of_unknown_members(
            root,
            "type version tiledversion class orientation renderorder compressionlevel width height tilewidth "
            "tileheight hexsidelength staggeraxis staggerindex skewx skewy parallaxoriginx parallaxoriginy "
            "backgroundcolor nextlayerid nextobjectid infinite properties editorsettings tilesets layers");
        map_.file = file;
        map_.class_name = root.text_or("class");
        map_.properties = tiled::read_properties(root, reading_.reporter);
        attempt([&] { map_.background = tiled::read_color(root, "backgroundcolor"); });
        map_.tile_size = {root["tilewidth"].integer(1, limits::grid_side),
                          root["tileheight"].integer(1, limits::grid_side)};
        map_.render_order =
            root.enumerator<RenderOrder>("renderorder", {"right-down", "right-up", "left-down", "left-up"});
        map_.infinite = root.flag_or("infinite", false);
        if (!map_.infinite) {
            map_.area = {0, 0, root["width"].integer(1, limits::map_side),
                         root["height"].integer(1, limits::map_side)};
        }

        for (const Node& tileset : root.list("tilesets")) attempt([&] { add_tileset(tileset); });
        add_layers(root, Layer{});
        for (const ImageSource* image : map_.shown_images()) reading_.need(image->file);
        reading_.warn_of_missing_files();
        map_.sources = reading_.sources();
        return std::move(map_);
    }

private:
    bool attempt(const auto& step) const { return reading_.reporter.attempt(step); }

    Tileset read_tileset_file(const std::filesystem::path& file) {
        return cache_ != nullptr ? cache_->read(file, reading_)
                                 : tiled::read_external_tileset(file, reading_);
    }

    /// A missing or broken tileset is kept with no tiles, so that its gids are not reported as unknown.
    Tileset read_listed_tileset(const Node& node) {
        const Node* source = node.find("source");
        Tileset tileset{.file = source ? reading_.find_file(*source, "tileset") : map_.file};
        const bool is_read = !reading_.is_missing(tileset.file) && attempt([&] {
            tileset = source ? read_tileset_file(tileset.file) : tiled::read_embedded_tileset(node, reading_);
        });
        if (!is_read) {
            reading_.tilesets.spend(1, node);
            unread_tilesets_.insert(node["firstgid"].integer(1, largest_gid));
        }
        return tileset;
    }

    void add_tileset(const Node& node) {
        Tileset tileset = read_listed_tileset(node);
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
        for (const Node& node : parent.list("layers")) {
            reading_.layers.spend(1, node);
            attempt([&] { add_layer(node, group); });
        }
    }

    void add_layer(const Node& node, const Layer& group) {
        enum class Type { tiles, image, objects, folder };
        const auto type =
            static_cast<Type>(node["type"].choice({"tilelayer", "imagelayer", "objectgroup", "group"}));
        Layer layer = group;
        attempt([&] { layer = read_layer_settings(node, group); });
        switch (type) {
            case Type::tiles: layer.content = read_tiles(node); break;
            case Type::objects: layer.content = read_objects(node); break;
            case Type::image: layer.content = read_image(node); break;
            case Type::folder:
                if (layer.blend_mode != BlendMode::normal)
                    reading_.reporter.warn(
                        node.error("a group's blend mode has no effect; set it on each layer"));
                return add_layers(node, layer);
        }
        map_.layers.push_back(std::move(layer));
    }

    Layer read_layer_settings(const Node& node, const Layer& group) {
        reading_.warn_of_unknown_members(
            node,
            "id name class type x y width height opacity visible locked tintcolor offsetx offsety parallaxx "
            "parallaxy mode properties data encoding compression chunks startx starty color draworder "
            "objects layers image imagewidth imageheight transparentcolor repeatx repeaty");
        const Node* opacity = node.find("opacity");
        Layer layer{.name = node.text_or("name"),
                    .class_name = node.text_or("class", group.class_name),
                    .properties = tiled::read_properties(node, reading_.reporter),
                    .visible = node.flag_or("visible", true) && group.visible,
                    .opacity = group.opacity * (opacity ? opacity->real(0, 1) : 1),
                    .offset = group.offset + read_layer_offset(node),
                    .parallax = group.parallax *
                                glm::dvec2{node.real_or("parallaxx", 1), node.real_or("parallaxy", 1)},
                    .tint = multiplied(group.tint, tiled::read_color(node, "tintcolor").value_or(Rgba{})),
                    .blend_mode = read_blend_mode(node),
                    .line = node.line};
        reading_.bytes.spend(layer.class_name.size(), node);
        tiled::inherit(layer.properties, group.properties, reading_, node);
        return layer;
    }

    ImageLayer read_image(const Node& node) {
        return {reading_.image_of(node), node.flag_or("repeatx", false), node.flag_or("repeaty", false)};
    }

    /// False for a tileset that was added only for a template, where a wrong gid could land by chance.
    [[nodiscard]] bool is_own_tile(Gid gid) const {
        return gid.number() < own_gids_end_ && map_.find_tile(gid).tileset;
    }

    /// `user` says who has the gid. If its tileset could not be read, that is the fault.
    void report_unknown_tile(Gid gid, const Node& node, std::string_view user) {
        const auto after = std::ranges::upper_bound(map_.tilesets, gid.number(), {}, &Tileset::first_gid);
        if (after != map_.tilesets.begin() && unread_tilesets_.contains(std::prev(after)->first_gid))
            return reading_.need(std::prev(after)->file);
        reading_.reporter.fault(node.error(fmt::format("{}, but no tileset has that tile", user)));
    }

    TileLayer read_tiles(const Node& node) {
        TileLayer layer = tiled::read_tile_layer(node, map_.infinite, reading_);
        std::unordered_set<std::uint32_t> reported;
        for (int index = 0; index < std::ssize(layer.cells); ++index) {
            Gid& gid = layer.cells[index];
            if (gid.empty() || is_own_tile(gid)) continue;
            if (reported.insert(gid.number()).second) {
                report_unknown_tile(gid, node,
                                    fmt::format("layer {} has gid {} at {},{}", excerpt(node.text_or("name")),
                                                gid.number(), layer.area.x + index % layer.area.width,
                                                layer.area.y + index / layer.area.width));
            }
            gid = {};
        }
        if (map_.infinite) map_.area = tiled::widened(map_.area, layer.area, node);
        return layer;
    }

    ObjectLayer read_objects(const Node& layer) {
        ObjectLayer read{.manual_order = layer.text_or("draworder") == "index"};
        for (const Node& node : layer.list("objects")) {
            std::optional<MapObject> object;
            attempt([&] { object = read_object(node); });
            if (object) read.objects.push_back(std::move(*object));
            map_.lacks_objects |= !object;
        }
        return read;
    }

    std::optional<MapObject> read_object(const Node& node) {
        MapObject object = tiled::read_object(node, reading_);
        if (object.gid.empty()) return object;
        if (!node.find("gid")) {
            object.gid = adopt_tile(*tiled::find_template(node, reading_), node);
        } else if (!is_own_tile(object.gid)) {
            report_unknown_tile(object.gid, node,
                                fmt::format("object {} has gid {}", object.id, object.gid.number()));
            return std::nullopt;
        }
        inherit_from_tile(object, node);
        return object;
    }

    /// Renumbers a template's tile for this map, which need not list the template's tileset.
    Gid adopt_tile(const tiled::ObjectTemplate& base, const Node& node) {
        auto tileset = std::ranges::find(map_.tilesets, base.tileset, &Tileset::file);
        if (tileset == map_.tilesets.end()) {
            Tileset added = read_tileset_file(base.tileset);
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
        if (object.size.x == 0) object.size.x = tile.size().x;
        if (object.size.y == 0) object.size.y = tile.size().y;
        if (!tile.details) return;
        if (object.class_name.empty()) {
            reading_.bytes.spend(tile.details->class_name.size(), node);
            object.class_name = tile.details->class_name;
        }
        tiled::inherit(object.properties, tile.details->properties, reading_, node);
    }

    tiled::Reading reading_;
    TilesetCache* cache_;  ///< May be null.
    TiledMap map_;
    std::uint32_t own_gids_end_ = 1;
    std::set<std::uint32_t> unread_tilesets_;  ///< By first gid.
};

}  // namespace

bool Tileset::has_tile(int id) const {
    if (image) return id >= 0 && id < tile_count;
    const auto found = tiles.find(id);
    return found != tiles.end() && found->second.image;
}

TileBox Tileset::fit(Gid flips, glm::dvec2 natural, glm::dvec2 box) const {
    if (natural.x == 0 || natural.y == 0) return {glm::dvec2{offset} - glm::dvec2{0, box.y}, box};
    glm::dvec2 scale = box / natural;
    glm::dvec2 size = box;
    if (keeps_aspect) {
        scale = glm::dvec2{std::min(scale.x, scale.y)};
        size = natural * scale;
    }
    if (flips.swaps_axes()) {
        std::swap(box.x, box.y);
        std::swap(size.x, size.y);
    }
    return {glm::dvec2{0, -box.y} + (box - size) / 2.0 + glm::dvec2{offset} * scale, size};
}

glm::ivec2 TileRef::size() const {
    if (tileset->image) return tileset->tile_size;
    return details->area.empty() ? details->image->size : details->area.size();
}

Gid TileLayer::at(int x, int y) const {
    return area.contains({x, y}) ? cells[(y - area.y) * area.width + x - area.x] : Gid{};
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

std::set<std::uint32_t> TiledMap::shown_tiles() const {
    std::unordered_set<std::uint32_t> numbers;
    for (const Layer& layer : layers) {
        if (!layer.visible) continue;
        if (const auto* tiles = std::get_if<TileLayer>(&layer.content)) {
            for (const Gid gid : tiles->cells) {
                if (!gid.empty()) numbers.insert(gid.number());
            }
        } else if (const auto* objects = std::get_if<ObjectLayer>(&layer.content)) {
            for (const MapObject& object : objects->objects) {
                if (object.visible && !object.gid.empty()) numbers.insert(object.gid.number());
            }
        }
    }
    return {numbers.begin(), numbers.end()};
}

std::vector<const ImageSource*> TiledMap::shown_images() const {
    std::vector<const ImageSource*> images;
    for (const std::uint32_t number : shown_tiles()) {
        const TileRef tile = find_tile({number});
        images.push_back(&tile.tileset->image_of(tile.id));
        if (!tile.details || tile.tileset->image) continue;
        for (const TileFrame frame : tile.details->animation)
            images.push_back(&tile.tileset->image_of(frame.tile));
    }
    for (const Layer& layer : layers) {
        const auto* backdrop = std::get_if<ImageLayer>(&layer.content);
        if (backdrop && backdrop->image && layer.visible) images.push_back(&*backdrop->image);
    }
    return images;
}

TiledMap read_tiled_map(const std::filesystem::path& file, const ReadOptions& options, TilesetCache* cache) {
    return MapReader{options, cache}.read(file);
}

Tileset read_tileset(const std::filesystem::path& file, const ReadOptions& options) {
    tiled::Reading reading{options};
    Tileset tileset = tiled::read_external_tileset(file, reading);
    if (tileset.image) reading.need(tileset.image->file);
    reading.warn_of_missing_files();
    return tileset;
}

ClassDefaults read_tiled_project(const std::filesystem::path& file) {
    const Node root = parse_json(read_file(file), file);
    ClassDefaults classes;
    for (const Node& type : root.list("propertyTypes")) {
        if (type.text_or("type") == "class")
            classes[type["name"].text()] = tiled::read_properties(type, {}, "members");
    }
    return classes;
}

}  // namespace formats

#include <limits>
#include <utility>

#include "engine/formats/tiled/reading.hpp"

namespace formats::tiled {
namespace {

/// Leaves the template's shape alone unless the object states one.
void read_shape(const Node& node, MapObject& object) {
    if (const Node* gid = node.find("gid")) {
        const auto bits = parse_number<std::uint32_t>(gid->text());
        if (!bits) gid->fail(excerpt(gid->text()) + " is not a tile's number");
        object.gid = {*bits};
    }
    for (const auto& [key, shape] : {std::pair{"polygon", Shape::polygon}, {"polyline", Shape::polyline}}) {
        if (!node.find(key)) continue;
        object.shape = shape;
        object.points.clear();
        for (const Node& point : node.list(key)) {
            object.points.emplace_back(point.real_or("x", 0), point.real_or("y", 0));
        }
    }
    if (const Node* text = node.find("text")) {
        object.shape = Shape::text;
        object.text = text->text_or("text");
    }
    if (node.flag_or("ellipse", false)) object.shape = Shape::ellipse;
    if (node.flag_or("capsule", false)) object.shape = Shape::capsule;
    if (node.flag_or("point", false)) object.shape = Shape::point;
    if (!object.gid.empty()) object.shape = Shape::tile;
    if (object.gid.empty() && object.shape == Shape::tile) object.shape = Shape::rectangle;
}

}  // namespace

const ObjectTemplate* find_template(const Node& object, Reading& reading) {
    const Node* source = object.find("template");
    if (!source) return nullptr;
    if (const auto known = reading.templates.find(source->path()); known != reading.templates.end()) {
        return &known->second;
    }

    const std::filesystem::path file = reading.require_file(*source, "template");
    const Node root = reading.open(file, "template");
    if (const Node* nested = root["object"].find("template")) {
        nested->fail("a template cannot include itself or another template");
    }
    ObjectTemplate made{.object = read_object(root["object"], reading)};
    if (!made.object.gid.empty()) {
        made.tileset = reading.require_file(root["tileset"]["source"], "tileset");
        made.first_gid = root["tileset"].integer_or("firstgid", 1, 1, std::numeric_limits<int>::max());
    }
    return &reading.templates.emplace(source->path(), std::move(made)).first->second;
}

MapObject read_object(const Node& node, Reading& reading) {
    reading.objects.spend(1, node);
    reading.warn_of_unknown_members(
        node,
        "id name type class x y width height rotation opacity gid visible template "
        "properties ellipse capsule point polygon polyline text");
    MapObject object;
    if (const ObjectTemplate* base = find_template(node, reading)) {
        object = base->object;
        reading.bytes.spend(object.name.size() + object.class_name.size() + object.text.size() +
                                object.points.size() * sizeof(glm::dvec2),
                            node);
    }
    const Properties inherited = std::exchange(object.properties, read_properties(node, reading.reporter));
    inherit(object.properties, inherited, reading, node);

    object.id = node.integer_or("id", 0, 0, std::numeric_limits<int>::max());
    object.line = node.line;
    if (std::string name = node.text_or("name"); !name.empty()) object.name = std::move(name);
    if (std::string name = read_class(node); !name.empty()) object.class_name = std::move(name);
    object.position = {node.real_or("x", 0), node.real_or("y", 0)};
    object.size = {node.real_or("width", object.size.x), node.real_or("height", object.size.y)};
    object.rotation = node.real_or("rotation", object.rotation);
    object.visible = node.flag_or("visible", object.visible);
    if (const Node* opacity = node.find("opacity")) object.opacity = opacity->real(0, 1);
    read_shape(node, object);
    return object;
}

}  // namespace formats::tiled

#include <algorithm>
#include <array>
#include <iterator>
#include <sstream>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "engine/formats/input_error.hpp"
#include "engine/formats/limits.hpp"
#include "engine/formats/tiled/reading.hpp"
#include "engine/formats/utf8.hpp"

namespace formats::tiled {
namespace {

/// Elements that repeat in XML, and the list that JSON gathers them in.
struct Gathering {
    std::string_view parent;
    std::string_view element;
    std::string_view list;
};

constexpr std::array gatherings{
    Gathering{"map", "tileset", "tilesets"},    Gathering{"map", "layer", "layers"},
    Gathering{"map", "imagelayer", "layers"},   Gathering{"map", "objectgroup", "layers"},
    Gathering{"map", "group", "layers"},        Gathering{"group", "layer", "layers"},
    Gathering{"group", "imagelayer", "layers"}, Gathering{"group", "objectgroup", "layers"},
    Gathering{"group", "group", "layers"},      Gathering{"objectgroup", "object", "objects"},
    Gathering{"tileset", "tile", "tiles"},      Gathering{"property", "item", "items"},
    Gathering{"item", "item", "items"},
};

class TmxTranslator {
public:
    TmxTranslator(std::string_view text, const std::filesystem::path& file) : file_{file}, lines_{text} {}

    Node translate_root(pugi::xml_node root) {
        Node node = translate(root, 1);
        add_text(node, "type", root.name());
        return node;
    }

private:
    Node make(Node::Kind kind, std::string_view name, int line) {
        if (++count_ > limits::values) {
            throw InputError{file_, line, fmt::format("more than the limit of {} values", limits::values)};
        }
        return {.kind = kind, .line = line, .file = &file_, .name = std::string{name}};
    }

    void add_text(Node& parent, std::string_view name, std::string_view text, int line = 0) {
        parent.children.emplace_back(make(Node::Kind::text, name, line ? line : parent.line)).scalar = text;
    }

    void add_attributes(Node& node, pugi::xml_node element) {
        const auto count = std::distance(element.attributes_begin(), element.attributes_end());
        node.children.reserve(node.children.size() + static_cast<std::size_t>(count));
        for (const pugi::xml_attribute attribute : element.attributes()) {
            add_text(node, attribute.name(), attribute.value());
        }
    }

    int line_of(pugi::xml_node element) { return lines_.line_at(element.offset_debug()); }

    Node translate(pugi::xml_node element, std::size_t depth) {
        Node node = make(Node::Kind::record, element.name(), line_of(element));
        if (depth > limits::nesting) node.fail(fmt::format("nested past the limit of {}", limits::nesting));
        add_attributes(node, element);

        std::vector<Node> lists;
        for (const pugi::xml_node child : element.children()) {
            if (child.type() != pugi::node_element) continue;
            const auto gathering = std::ranges::find_if(gatherings, [&](const Gathering& candidate) {
                return candidate.parent == element.name() && candidate.element == child.name();
            });
            if (gathering == gatherings.end()) {
                add_member(node, child, depth + 1);
            } else {
                gather(lists, gathering->list, translate(child, depth + 1));
            }
        }
        std::ranges::move(lists, std::back_inserter(node.children));

        // A text of several lines stands between the tags, not in an attribute.
        if (node.name == "text") add_text(node, "text", element.text().get());
        if ((node.name == "property" || node.name == "item") && !node.find("value"))
            add_text(node, "value", element.text().get());
        return node;
    }

    void gather(std::vector<Node>& lists, std::string_view name, Node item) {
        if (name == "layers") add_text(item, "type", item.name == "layer" ? "tilelayer" : item.name);
        auto list = std::ranges::find(lists, name, &Node::name);
        if (list == lists.end()) list = lists.insert(list, make(Node::Kind::list, name, item.line));
        list->children.push_back(std::move(item));
    }

    void add_member(Node& parent, pugi::xml_node element, std::size_t depth) {
        const std::string_view name = element.name();
        if (name == "data") {
            add_data(parent, element);
        } else if (name == "image") {
            add_image(parent, element);
        } else if (name == "ellipse" || name == "capsule" || name == "point") {
            add_text(parent, name, "true");
        } else if (name == "polygon" || name == "polyline") {
            parent.children.push_back(translate_points(element));
        } else {
            Node& member = parent.children.emplace_back(translate(element, depth));
            if (name == "properties" || name == "animation") member.kind = Node::Kind::list;
        }
    }

    void add_image(Node& parent, pugi::xml_node image) {
        const int line = line_of(image);
        if (image.child("data")) {
            throw InputError{file_, line,
                             "this image is stored inside the file; save it as a file of its own"};
        }
        for (const auto& [from, to] :
             {std::pair{"source", "image"}, std::pair{"trans", "transparentcolor"},
              std::pair{"width", "imagewidth"}, std::pair{"height", "imageheight"}}) {
            if (const auto attribute = image.attribute(from)) add_text(parent, to, attribute.value(), line);
        }
    }

    Node translate_points(pugi::xml_node element) {
        Node points = make(Node::Kind::list, element.name(), line_of(element));
        std::istringstream pairs{element.attribute("points").value()};
        for (std::string pair; pairs >> pair;) {
            const std::size_t comma = pair.find(',');
            if (comma == std::string::npos) points.fail(excerpt(pair) + " is not a point such as 3,4");
            Node& point = points.children.emplace_back(make(Node::Kind::record, "point", points.line));
            add_text(point, "x", pair.substr(0, comma));
            add_text(point, "y", pair.substr(comma + 1));
        }
        return points;
    }

    void add_data(Node& layer, pugi::xml_node data) {
        add_attributes(layer, data);
        if (!data.child("chunk")) return add_cells(layer, data);

        Node chunks = make(Node::Kind::list, "chunks", line_of(data));
        for (const pugi::xml_node element : data.children("chunk")) {
            Node& chunk = chunks.children.emplace_back(make(Node::Kind::record, "chunk", line_of(element)));
            add_attributes(chunk, element);
            add_cells(chunk, element);
        }
        layer.children.push_back(std::move(chunks));
    }

    /// The oldest encoding, an element for each cell, becomes CSV.
    void add_cells(Node& parent, pugi::xml_node holder) {
        std::string cells = holder.text().get();
        for (const pugi::xml_node tile : holder.children("tile")) {
            cells.append(tile.attribute("gid").as_string("0")).push_back(',');
        }
        add_text(parent, "data", cells, line_of(holder));
    }

    const std::filesystem::path& file_;
    LineFinder lines_;
    std::size_t count_ = 0;
};

}  // namespace

Node parse_tmx(std::string_view text, const std::filesystem::path& file) {
    // The library builds its whole tree before we see any of it, so judge the size first.
    const auto is_markup = [](char letter) { return letter == '<' || letter == '"' || letter == '\''; };
    if (static_cast<std::size_t>(std::ranges::count_if(text, is_markup)) > 3 * limits::values) {
        throw InputError{file, fmt::format("more than the limit of {} values", limits::values)};
    }

    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_buffer(text.data(), text.size());
    if (result.encoding == pugi::encoding_utf8) require_utf8(text, file);  // pugixml takes any bytes.
    if (!result) {
        throw InputError{file, LineFinder{text}.line_at(result.offset),
                         fmt::format("this is not valid XML: {}", result.description())};
    }
    return TmxTranslator{text, file}.translate_root(document.document_element());
}

}  // namespace formats::tiled

#include "engine/formats/tiled/reading.hpp"

#include <limits>

#include <fmt/core.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/text_file.hpp"
#include "engine/formats/tiled/tmx.hpp"

namespace formats::tiled {
namespace {

constexpr int largest_int = std::numeric_limits<int>::max();
constexpr double largest_real = std::numeric_limits<double>::max();

std::string member_name(const std::string& prefix, const std::string& name, const Node& where) {
    if (prefix.size() + name.size() > limits::property_name) {
        where.fail(fmt::format("a property's name is longer than the limit of {}", limits::property_name));
    }
    return prefix + name;
}

/// JSON does not state the types of a class's members, so each is what its value looks like.
void add_untyped_members(Properties& properties, const std::string& prefix, const Node& record) {
    for (const Node& member : record.children) {
        const std::string name = member_name(prefix, member.name, member);
        if (member.kind == Node::Kind::record) {
            add_untyped_members(properties, name + ".", member);
        } else if (member.kind == Node::Kind::boolean) {
            properties[name] = member.flag();
        } else if (member.kind != Node::Kind::number) {
            properties[name] = member.text();
        } else if (const auto whole = parse_number<int>(member.scalar)) {
            properties[name] = *whole;
        } else {
            properties[name] = member.real(-largest_real, largest_real);
        }
    }
}

void add_properties(Properties& properties, const std::string& prefix, const Node& owner) {
    enum class Type { string, integer, real, boolean, color, file, object, members };
    for (const Node& property : owner.list("properties")) {
        const std::string name = member_name(prefix, property["name"].text(), property);
        const Node* stated = property.find("type");
        const auto type = static_cast<Type>(
            stated ? stated->choice({"string", "int", "float", "bool", "color", "file", "object", "class"})
                   : 0);
        const Node& value = property["value"];
        switch (type) {
            case Type::string: properties[name] = value.text(); break;
            case Type::integer: properties[name] = value.integer(-largest_int - 1, largest_int); break;
            case Type::real: properties[name] = value.real(-largest_real, largest_real); break;
            case Type::boolean: properties[name] = value.flag(); break;
            case Type::object: properties[name] = ObjectId{value.integer(0, largest_int)}; break;
            case Type::file:
                properties[name] = value.text().empty() ? std::filesystem::path{} : value.path();
                break;
            case Type::color:
                if (!value.text().empty()) properties[name] = read_color(value);
                break;
            case Type::members:
                add_properties(properties, name + ".", property);
                add_untyped_members(properties, name + ".", value);
                break;
        }
    }
}

}  // namespace

void Budget::spend(std::size_t amount, const Node& where) {
    spent_ += amount;
    if (spent_ > limit_) where.fail(fmt::format("the map has more than the limit of {} {}", limit_, unit_));
}

Node Reading::open(const std::filesystem::path& file, std::string_view type) {
    const std::filesystem::path& kept = *files_.insert(file).first;
    const std::string text = read_file(file);
    bytes.spend(text.size(), Node{.file = &kept});

    // Names say little (.xml, .json, .tmj), so the first character decides.
    const std::string_view content = trimmed(text);
    if (content.empty()) throw InputError{file, "the file is empty"};
    if (content.front() != '<' && content.front() != '{') {
        throw InputError{file,
                         fmt::format("this is not a Tiled {}: it is neither XML nor JSON in UTF-8", type)};
    }
    Node root = content.front() == '<' ? parse_tmx(text, kept) : parse_json(text, kept);
    if (const std::string found = root.text_or("type", type); found != type) {
        root.fail(fmt::format("a Tiled {} is needed here, but this file holds a {}", type, excerpt(found)));
    }
    return root;
}

std::optional<ImageSource> Reading::image_of(const Node& owner) {
    if (owner.text_or("image").empty()) return std::nullopt;
    return ImageSource{.file = *files_.insert(owner["image"].existing_path("image")).first,
                       .color_key = read_color(owner, "transparentcolor"),
                       .stated_size = {owner.integer_or("imagewidth", 0, 0, limits::image_side),
                                       owner.integer_or("imageheight", 0, 0, limits::image_side)}};
}

Rgba read_color(const Node& node) {
    std::string_view digits = trimmed(node.text());
    if (digits.starts_with('#')) digits.remove_prefix(1);
    const auto bits = parse_number<std::uint32_t>(digits, 16);
    if (!bits || (digits.size() != 6 && digits.size() != 8)) {
        node.fail(excerpt(node.text()) + " is not a colour such as #rrggbb or #aarrggbb");
    }
    const auto byte = [&](int index) { return static_cast<std::uint8_t>(*bits >> (8 * index)); };
    return {byte(2), byte(1), byte(0), digits.size() == 8 ? byte(3) : std::uint8_t{255}};
}

std::optional<Rgba> read_color(const Node& owner, std::string_view key) {
    if (owner.text_or(key).empty()) return std::nullopt;
    return read_color(owner[key]);
}

Properties read_properties(const Node& owner) {
    Properties properties;
    add_properties(properties, "", owner);
    return properties;
}

void inherit(Properties& own, const Properties& base, Reading& reading, const Node& where) {
    for (const auto& property : base) {
        const auto* text = std::get_if<std::string>(&property.second);
        const auto* file = std::get_if<std::filesystem::path>(&property.second);
        // A path also keeps each of its parts.
        const std::size_t held = (text ? text->size() : 0) + (file ? 32 * file->native().size() : 0);
        reading.bytes.spend(sizeof(property) + property.first.size() + held, where);
        own.insert(property);
    }
}

std::string read_class(const Node& owner) {
    std::string name = owner.text_or("class");
    return name.empty() ? owner.text_or("type") : name;
}

}  // namespace formats::tiled

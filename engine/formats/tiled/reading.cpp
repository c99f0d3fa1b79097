#include "engine/formats/tiled/reading.hpp"

#include <limits>
#include <utility>

#include <fmt/format.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/sealed_paths.hpp"
#include "engine/formats/temporary_folder.hpp"
#include "engine/formats/text_file.hpp"
#include "engine/formats/words.hpp"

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

void add_property(Properties& properties, const std::string& name, const Node& property);

void add_items(Properties& properties, const std::string& name, std::span<const Node> items) {
    for (std::size_t index = 0; index < items.size(); ++index)
        add_property(properties, member_name(name, fmt::format("[{}]", index), items[index]), items[index]);
}

/// JSON does not state the types of a class's members, so each is what its value looks like.
void add_untyped_members(Properties& properties, const std::string& prefix, const Node& record) {
    for (const Node& member : record.children) {
        const std::string name = member_name(prefix, member.name, member);
        if (member.kind == Node::Kind::record) {
            add_untyped_members(properties, name + ".", member);
        } else if (member.kind == Node::Kind::list) {
            add_items(properties, name, member.children);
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

void add_property(Properties& properties, const std::string& name, const Node& property) {
    enum class Type { string, integer, real, boolean, color, file, object, members, list };
    const auto type = property.enumerator<Type>(
        "type", {"string", "int", "float", "bool", "color", "file", "object", "class", "list"});
    const Node& given = property["value"];
    // A single value is copied, so that a message about it can give the property's name.
    const Node named{given.kind, given.line, given.file, name, given.scalar};
    const Node& value = given.children.empty() ? named : given;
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
            for (const Node& member : property.list("properties"))
                add_property(properties, member_name(name + ".", member["name"].text(), member), member);
            add_untyped_members(properties, name + ".", value);
            break;
        case Type::list:
            add_items(properties, name,
                      value.kind == Node::Kind::list ? std::span{value.children} : property.list("items"));
            break;
    }
}

InputError missing_file_error(const Node& name, std::string_view role, const std::filesystem::path& file) {
    if (may_name(*name.file, name.written_path())) {
        return name.error(fmt::format("the {} \"{}\" is missing: there is no file {}", role, name.text(),
                                      shown_name(file)));
    }
    return {*name.file, name.line,
            fmt::format("the {} \"{}\" is outside the mod: put a copy inside it", role, name.text()),
            Trouble::outside};
}

}  // namespace

void Budget::spend(std::size_t amount, const Node& where) {
    spent_ += amount;
    if (spent_ <= limit_) return;
    throw LimitError{*where.file, where.line,
                     fmt::format("the map has more than the limit of {} {}", limit_, unit_)};
}

void Reading::include(const Reading& other, const Node& where) {
    for (Budget Reading::*budget : {&Reading::tilesets, &Reading::objects, &Reading::bytes})
        (this->*budget).spend((other.*budget).spent(), where);
    files_.insert(other.files_.begin(), other.files_.end());
    missing_.insert(other.missing_.begin(), other.missing_.end());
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

std::filesystem::path Reading::find_file(const Node& name, std::string_view role) {
    std::filesystem::path file = locate_(name.path());
    if (std::error_code error; !is_regular_file(file, error))
        missing_.emplace(file, Missing{missing_file_error(name, role, file)});
    return file;
}

std::filesystem::path Reading::require_file(const Node& name, std::string_view role) {
    std::filesystem::path file = find_file(name, role);
    if (!is_missing(file)) return file;
    Missing& missing = missing_.at(file);
    missing.needed = true;
    throw InputError{missing.error};
}

void Reading::need(const std::filesystem::path& file) {
    const auto found = missing_.find(file);
    if (found != missing_.end() && !std::exchange(found->second.needed, true))
        reporter.fault(found->second.error);
}

void Reading::warn_of_missing_files() const {
    for (const auto& [file, missing] : missing_) {
        if (!missing.needed) reporter.warn(missing.error);
    }
}

std::optional<ImageSource> Reading::image_of(const Node& owner) {
    if (owner.text_or("image").empty()) return std::nullopt;
    const std::filesystem::path& file = *files_.insert(find_file(owner["image"], "image")).first;
    return ImageSource{.file = file,
                       .color_key = read_color(owner, "transparentcolor"),
                       .size = {owner.integer_or("imagewidth", 0, 0, limits::image_side),
                                owner.integer_or("imageheight", 0, 0, limits::image_side)},
                       .missing = is_missing(file)};
}

void Reading::warn_of_unknown_members(const Node& record, std::string_view known) const {
    if (!reporter.collects()) return;
    const std::string spaced = fmt::format(" {} ", known);
    for (const Node& member : record.children) {
        if (spaced.find(fmt::format(" {} ", member.name)) != std::string::npos) continue;
        reporter.warn(member.error(
            fmt::format("{} has no effect: Tiled 1.12 has no such thing here", in_quotes(member.name))));
    }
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

Properties read_properties(const Node& owner, const Reporter& reporter, std::string_view list) {
    Properties properties;
    for (const Node& property : owner.list(list)) {
        reporter.attempt(
            [&] { add_property(properties, member_name("", property["name"].text(), property), property); });
    }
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

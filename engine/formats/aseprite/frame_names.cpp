#include <algorithm>
#include <functional>

#include "engine/formats/aseprite/reading.hpp"
#include "engine/formats/limits.hpp"

namespace formats::aseprite {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

/// The longest first, so that "arm" is not found in "armour".
std::vector<std::string> layer_names(const Node& meta) {
    std::vector<std::string> names;
    for (const Node& layer : meta.list("layers")) {
        std::string name = layer.text_or("name");
        if (name.find_first_not_of(decimal_digits) != std::string::npos && names.size() < limits::layers)
            names.push_back(std::move(name));
    }
    std::ranges::stable_sort(names, std::greater{}, &std::string::size);
    return names;
}

/// Cuts the layer's name out of `text`.
std::string take_layer(std::string& text, const std::vector<std::string>& layers, bool is_default_form) {
    const auto take = [&](const std::string& part) {
        const std::size_t at = text.rfind(part);
        if (at != std::string::npos) text.erase(at, part.size());
        return at != std::string::npos;
    };
    for (const std::string& layer : layers) {
        if (take(" (" + layer + ")")) return layer;
    }
    const std::size_t open = text.rfind(" (");
    if (const std::size_t close = text.find(')', open); close != std::string::npos) {
        std::string layer = text.substr(open + 2, close - open - 2);
        text.erase(open, close + 1 - open);
        return layer;
    }
    if (is_default_form) return {};
    const auto found = std::ranges::find_if(layers, take);
    return found == layers.end() ? "" : *found;
}

FrameName parse_frame_name(std::string text, const std::vector<std::string>& layers) {
    // A sprite that was never saved has a dot and nothing after it.
    FrameName name{.has_extension =
                       text.ends_with(".ase") || text.ends_with(".aseprite") || text.ends_with('.')};
    const bool is_tagged_picture =
        text.find(" #") != std::string::npos && (text.ends_with(".png") || text.ends_with(".gif"));
    if (name.has_extension || is_tagged_picture) text.erase(text.rfind('.'));
    name.layer = take_layer(text, layers, name.has_extension);

    // A sprite of one frame has no number, and its title or tag may end in a digit.
    const std::size_t digits = text.find_last_not_of(decimal_digits) + 1;
    if (!name.has_extension || (digits > 0 && text[digits - 1] == ' ')) {
        name.number = parse_number<int>(std::string_view{text}.substr(digits));
        text.erase(digits);
    }
    if (const std::size_t mark = text.rfind(" #"); mark != std::string::npos) {
        name.tag = trimmed(std::string_view{text}.substr(mark + 2));
        text.erase(mark);
    }
    name.title = trimmed(text);
    return name;
}

}  // namespace

std::vector<FrameName> read_frame_names(const Node& frames, const Node& meta) {
    constexpr std::size_t longest = 300;
    const std::vector<std::string> layers = layer_names(meta);
    std::vector<FrameName> names;
    for (const Node& frame : frames.children) {
        const std::string text = frames.kind == Node::Kind::record ? frame.name : frame.text_or("filename");
        names.push_back(text.size() > longest ? FrameName{} : parse_frame_name(text, layers));
    }
    return names;
}

}  // namespace formats::aseprite

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>
#include <glm/common.hpp>

#include "engine/formats/aseprite/reading.hpp"
#include "engine/formats/limits.hpp"

namespace formats::aseprite {
namespace {

/// Other tools use brackets too, but their tags count through the whole sheet, and Aseprite's through one
/// layer.
bool is_split_by_layer(const std::vector<FrameName>& names, int tagged) {
    std::map<std::string_view, int> frames_of_layer;
    int most = 0;
    for (const FrameName& name : names) {
        if (name.layer.empty()) return false;
        most = std::max({most, ++frames_of_layer[name.layer], std::min(name.number.value_or(0), tagged) + 1});
    }
    return frames_of_layer.size() > 1 && tagged <= most;
}

/// For each frame of the sprite, in order, the sheet's frames that are its layers, from the bottom up.
std::map<std::pair<int, int>, std::vector<int>> stacks_of(const std::vector<FrameName>& names) {
    std::map<std::pair<std::string_view, std::string_view>, int> sequences;  // By title and tag.
    std::map<std::pair<int, std::string_view>, int> unnumbered;              // By sequence and layer.
    std::map<std::pair<int, int>, std::vector<int>> stacks;                  // By sequence and number.
    for (int index = 0; index < std::ssize(names); ++index) {
        const FrameName& name = names[index];
        const int sequence =
            sequences.try_emplace({name.title, name.tag}, static_cast<int>(sequences.size())).first->second;
        stacks[{sequence, name.number ? *name.number : unnumbered[{sequence, name.layer}]++}].push_back(
            index);
    }
    return stacks;
}

/// The frame that holds all of them, with its area at 0 0.
SheetFrame frame_around(const std::vector<int>& stack, const std::vector<SheetFrame>& parts) {
    SheetFrame whole = parts[stack.front()];
    glm::ivec2 end = whole.offset;
    for (const int index : stack) {
        const SheetFrame& part = parts[index];
        whole.offset = glm::min(whole.offset, part.offset);
        end = glm::max(end, part.offset + part.area.size());
    }
    whole.area = {0, 0, end.x - whole.offset.x, end.y - whole.offset.y};
    return whole;
}

void refuse_blend_modes(const Node& meta, const Reporter& reporter) {
    for (const Node& layer : meta.list("layers")) {
        if (layer.text_or("blendMode", "normal") == "normal") continue;
        reporter.fault(layer.error(fmt::format(
            "the layer {} has a blend mode, which is lost when layers are split; export without Split Layers",
            excerpt(layer.text_or("name")))));
    }
}

}  // namespace

void merge_split_layers(SpriteSheet& sheet, std::vector<FrameName>& names, int tagged, const Node& meta,
                        const Reporter& reporter) {
    if (!is_split_by_layer(names, tagged)) return;
    refuse_blend_modes(meta, reporter);

    std::vector<SheetFrame> frames;
    std::vector<FrameName> frame_names;
    glm::ivec2 corner{};  // Of the next frame. They are laid out in rows.
    std::size_t drawn_pixels = 0;
    for (const auto& [place, stack] : stacks_of(names)) {
        SheetFrame& whole = frames.emplace_back(frame_around(stack, sheet.frames));
        frame_names.push_back(names[stack.front()]);
        if (corner.x + whole.area.width > sheet.image_size.x) corner = {0, sheet.merged_size.y};
        whole.area.x = corner.x;
        whole.area.y = corner.y;
        for (const int index : stack) {
            const SheetFrame& part = sheet.frames[index];
            sheet.cels.push_back({part.area, corner + part.offset - whole.offset});
            drawn_pixels += static_cast<std::size_t>(part.area.width) * part.area.height;
        }
        corner.x += whole.area.width;
        sheet.merged_size = glm::max(sheet.merged_size, corner + glm::ivec2{0, whole.area.height});
        if (std::max(drawn_pixels, static_cast<std::size_t>(sheet.merged_size.x) * sheet.merged_size.y) >
                limits::image_pixels ||
            sheet.merged_size.y > limits::pixels)
            meta.fail("the layers are too large to merge; export without Split Layers");
    }
    sheet.frames = std::move(frames);
    names = std::move(frame_names);
}

}  // namespace formats::aseprite

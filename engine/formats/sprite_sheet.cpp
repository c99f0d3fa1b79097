#include "engine/formats/sprite_sheet.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/core.h>

#include "engine/formats/limits.hpp"
#include "engine/formats/node.hpp"
#include "engine/formats/text_file.hpp"

namespace formats {
namespace {

constexpr int sheet_side = limits::image_side;

glm::ivec2 sheet_point(const Node& node) {
    return {node["x"].integer(-sheet_side, sheet_side), node["y"].integer(-sheet_side, sheet_side)};
}

glm::ivec2 sheet_size(const Node& node) {
    return {node["w"].integer(0, sheet_side), node["h"].integer(0, sheet_side)};
}

SheetFrame read_sheet_frame(const Node& node, glm::ivec2 image_size) {
    if (node.flag_or("rotated", false)) node.fail("this frame is rotated; pack the sheet without rotation");

    glm::ivec2 corner = sheet_point(node["frame"]);
    glm::ivec2 size = sheet_size(node["frame"]);
    if (corner.x < 0 || corner.y < 0 || corner.x + size.x > image_size.x ||
        corner.y + size.y > image_size.y) {
        node.fail(fmt::format("this frame, {}x{} at {},{}, lies outside the sheet's size of {}x{}", size.x,
                              size.y, corner.x, corner.y, image_size.x, image_size.y));
    }

    SheetFrame frame;
    if (const Node* kept = node.find("spriteSourceSize")) {
        frame.offset = sheet_point(*kept);
        // Aseprite's "inner padding" counts towards the frame, but not towards what trimming kept.
        const glm::ivec2 padding = (size - sheet_size(*kept)) / 2;
        if (padding.x > 0 && padding.x == padding.y) {
            corner += padding;
            size -= 2 * padding;
        }
    }
    const Node* untrimmed = node.find("sourceSize");
    frame.area = {corner.x, corner.y, size.x, size.y};
    frame.size = untrimmed ? sheet_size(*untrimmed) : size;
    frame.pivot = {frame.size.x / 2, frame.size.y};
    frame.milliseconds = node.integer_or("duration", 100, 1, limits::frame_milliseconds);
    return frame;
}

std::vector<int> read_tag_cycle(const Node& tag, int frame_count) {
    const int from = tag["from"].integer(0, limits::sheet_frames);
    const int to = tag["to"].integer(0, limits::sheet_frames);
    if (from > to || to >= frame_count) {
        tag.fail(fmt::format("the tag {} runs from frame {} to {}, but the sheet has frames 0 to {}",
                             excerpt(tag["name"].text()), from, to, frame_count - 1));
    }

    enum class Direction { forward, reverse, pingpong, pingpong_reverse };
    const Node* stated = tag.find("direction");
    const auto direction = static_cast<Direction>(
        stated ? stated->choice({"forward", "reverse", "pingpong", "pingpong_reverse"}) : 0);

    std::vector<int> cycle(to - from + 1);
    std::iota(cycle.begin(), cycle.end(), from);
    if (direction == Direction::reverse || direction == Direction::pingpong_reverse) {
        std::ranges::reverse(cycle);
    }
    if (direction == Direction::pingpong || direction == Direction::pingpong_reverse) {
        // The way back leaves out both ends, or they would show twice in a row.
        for (int step = to - from - 1; step > 0; --step) cycle.push_back(cycle[step]);
    }
    return cycle;
}

void read_tags(const Node& meta, SpriteSheet& sheet) {
    std::size_t total = 0;
    for (const Node& tag : meta.list("frameTags")) {
        const std::string& name = tag["name"].text();
        const auto [entry, is_new] =
            sheet.tags.emplace(name, read_tag_cycle(tag, static_cast<int>(sheet.frames.size())));
        if (!is_new) tag.fail(fmt::format("two tags are named {}", excerpt(name)));
        total += entry->second.size();
        if (total > limits::tagged_frames) {
            tag.fail(fmt::format("the tags hold more than the limit of {} frames", limits::tagged_frames));
        }
    }
}

/// The slice named "feet", or else the first that has a pivot.
const Node* find_pivot_slice(const Node& meta) {
    const auto is_feet = [](const Node& slice) {
        const auto same_letter = [](unsigned char given, char lower) { return std::tolower(given) == lower; };
        return std::ranges::equal(slice.text_or("name"), std::string_view{"feet"}, same_letter);
    };
    const auto has_pivot = [](const Node& slice) {
        return std::ranges::any_of(slice.list("keys"), [](const Node& key) { return key.find("pivot"); });
    };
    const auto slices = meta.list("slices");
    auto found = std::ranges::find_if(slices, is_feet);
    if (found == slices.end()) found = std::ranges::find_if(slices, has_pivot);
    return found == slices.end() ? nullptr : &*found;
}

/// A key holds until the next one. The first also serves the frames before it.
void read_pivots(const Node& slice, std::vector<SheetFrame>& frames) {
    std::map<int, glm::ivec2> pivots;
    for (const Node& key : slice.list("keys")) {
        const glm::ivec2 size = sheet_size(key["bounds"]);
        const Node* pivot = key.find("pivot");
        pivots[key["frame"].integer(0, limits::sheet_frames)] =
            sheet_point(key["bounds"]) + (pivot ? sheet_point(*pivot) : glm::ivec2{size.x / 2, size.y});
    }
    if (pivots.empty()) return;

    glm::ivec2 current = pivots.begin()->second;
    for (int index = 0; index < std::ssize(frames); ++index) {
        if (const auto key = pivots.find(index); key != pivots.end()) current = key->second;
        frames[index].pivot = current;
    }
}

}  // namespace

SpriteSheet read_sprite_sheet(const std::filesystem::path& file) {
    const Node root = parse_json(read_file(file), file);
    if (!root.find("frames") || !root.find("meta")) {
        root.fail(R"(this is not a sheet from Aseprite: it needs "frames" and "meta")");
    }
    const Node& meta = root["meta"];
    const Node& frames = root["frames"];
    if (frames.children.empty()) frames.fail("the sheet has no frames");
    if (frames.children.size() > limits::sheet_frames) {
        frames.fail(fmt::format("more than the limit of {} frames", limits::sheet_frames));
    }

    SpriteSheet sheet{.image = meta["image"].existing_path("image"), .image_size = sheet_size(meta["size"])};
    for (const Node& frame : frames.children)
        sheet.frames.push_back(read_sheet_frame(frame, sheet.image_size));
    read_tags(meta, sheet);
    if (const Node* slice = find_pivot_slice(meta)) read_pivots(*slice, sheet.frames);
    return sheet;
}

}  // namespace formats

#include "engine/formats/sprite_sheet.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/format.h>

#include "engine/formats/aseprite/reading.hpp"
#include "engine/formats/limits.hpp"
#include "engine/formats/node.hpp"
#include "engine/formats/temporary_folder.hpp"
#include "engine/formats/text_file.hpp"
#include "engine/formats/words.hpp"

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

/// The file of that name in the folder, in any case of letters if there is none in this one. Empty if none.
std::filesystem::path file_in(const std::filesystem::path& folder, const std::filesystem::path& name) {
    std::error_code error;
    if (is_regular_file(folder / name, error)) return folder / name;
    std::filesystem::path found;
    for (std::filesystem::directory_iterator entry{folder.empty() ? "." : folder, error}, end;
         !error && entry != end; entry.increment(error)) {
        const std::filesystem::path other = entry->path().filename();
        if (lower_case(other.string()) == lower_case(name.string())) found = std::max(found, folder / other);
    }
    return is_regular_file(found, error) ? found : std::filesystem::path{};
}

/// The image that `meta.image` names, where it says or else beside the JSON. Empty if there is none.
std::filesystem::path named_image(const Node& meta) {
    const std::string written = meta.text_or("image");
    if (written.empty()) return {};
    const std::filesystem::path named = meta["image"].path();
    std::filesystem::path beside = file_in(meta.file->parent_path(), named.filename());
    // A whole path tells where the sheet was first exported, and a copy may have been edited since.
    if (written.starts_with('/') && !beside.empty()) return beside;
    std::error_code error;
    return is_regular_file(named, error) ? named : beside;
}

/// People move, copy and rename both files, and `meta.image` goes on naming the old place.
void find_image(SpriteSheet& sheet, const Node& meta, const ReadOptions& options) {
    const std::filesystem::path& file = *meta.file;
    const std::filesystem::path twin_name = file.filename().replace_extension(".png");
    const std::filesystem::path twin = file_in(file.parent_path(), twin_name);
    const std::filesystem::path named = named_image(meta);
    sheet.image = named.empty() ? twin : named;

    std::error_code error;
    if (!named.empty() && !twin.empty() && !equivalent(named, twin, error)) {
        const std::filesystem::path owner = std::filesystem::path{named}.replace_extension(".json");
        if (exists(owner, error) && !equivalent(owner, file, error)) {
            sheet.image = twin;  // The two files are copies of another sheet's.
        } else {
            options.reporter.warn(meta["image"].error(fmt::format(
                "{} is not used, because the sheet names {}", twin.filename().string(), shown_name(named))));
        }
    }
    if (!sheet.image.empty()) return;

    sheet.borrows_image = true;
    const std::string written = meta.text_or("image", twin_name.string());
    const std::filesystem::path folder = file.parent_path();
    const std::filesystem::path wanted = meta.find("image") ? meta["image"].path() : folder / twin_name;
    for (const std::filesystem::path& place :
         {folder / lower_case(wanted.filename().string()), wanted, folder / twin_name}) {
        sheet.image = options.locate(place);
        if (is_regular_file(sheet.image, error)) return;
    }
    (meta.find("image") ? meta["image"] : meta)
        .fail(fmt::format("the image {} is missing: put it beside this file, as {}", excerpt(written),
                          twin_name.string()));
}

/// The slice named "feet", or else the first that has a pivot.
const Node* find_pivot_slice(const Node& meta) {
    const auto is_feet = [](const Node& slice) {
        return lower_case(trimmed(slice.text_or("name"))) == "feet";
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
void read_pivots(const Node& slice, std::vector<SheetFrame>& frames, const std::vector<int>& sprite_frames) {
    std::map<int, glm::ivec2> pivots;
    for (const Node& key : slice.list("keys")) {
        const glm::ivec2 size = sheet_size(key["bounds"]);
        const glm::ivec2 corner = sheet_point(key["bounds"]);
        // This is how Aseprite hides a slice from a frame on. The feet stay where they were.
        if (size == glm::ivec2{} && corner == glm::ivec2{}) continue;
        const Node* pivot = key.find("pivot");
        pivots[key["frame"].integer(0, limits::sheet_frames)] =
            corner + (pivot ? sheet_point(*pivot) : glm::ivec2{size.x / 2, size.y});
    }
    if (pivots.empty()) return;

    for (std::size_t index = 0; index < frames.size(); ++index) {
        const auto after = pivots.upper_bound(sprite_frames[index]);
        frames[index].pivot = (after == pivots.begin() ? after : std::prev(after))->second;
    }
}

}  // namespace

SpriteSheet read_sprite_sheet(const std::filesystem::path& file, const ReadOptions& options) {
    Node root = parse_json(read_file(file), file);
    if (!root.find("frames") || !root.find("meta")) {
        root.fail(R"(this is not a sheet from Aseprite: it needs "frames" and "meta")");
    }
    const Node& meta = root["meta"];
    Node& frames = *std::ranges::find(root.children, "frames", &Node::name);
    if (frames.children.empty()) frames.fail("the sheet has no frames");
    if (frames.children.size() > limits::sheet_frames) {
        frames.fail(fmt::format("more than the limit of {} frames", limits::sheet_frames));
    }

    const Reporter& reporter = options.reporter;
    reporter.attempt([&] { aseprite::restore_frame_order(frames, meta); });
    SpriteSheet sheet{.image_size = sheet_size(meta["size"])};
    if (!reporter.attempt([&] { find_image(sheet, meta, options); })) sheet.image.clear();
    for (const Node& node : frames.children) {
        SheetFrame& frame = sheet.frames.emplace_back();
        reporter.attempt([&] { frame = read_sheet_frame(node, sheet.image_size); });
    }
    std::vector<aseprite::FrameName> names = aseprite::read_frame_names(frames, meta);
    aseprite::merge_split_layers(sheet, names, aseprite::tagged_frame_count(meta), meta, reporter);
    const std::vector<int> sprite_frames = aseprite::read_tags(sheet, names, meta, reporter);
    if (const Node* slice = find_pivot_slice(meta)) read_pivots(*slice, sheet.frames, sprite_frames);
    return sheet;
}

}  // namespace formats

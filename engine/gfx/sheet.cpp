#include "engine/gfx/sheet.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <glm/common.hpp>

#include "engine/formats/input_error.hpp"
#include "engine/gfx/blend.hpp"

namespace gfx {
namespace {

struct Strip {
    int from;
    int to;
    int length;
};

/// Visits the strips along one axis of a panel: an edge, the middle as often as it fits, and the other edge.
void for_each_strip(int source_length, int length, auto visit) {
    const int edge = std::min(source_length / 3, length / 2);
    const int middle = std::max(1, source_length - 2 * edge);
    visit(Strip{0, 0, edge});
    for (int to = edge; to < length - edge; to += middle)
        visit(Strip{edge, to, std::min(middle, length - edge - to)});
    visit(Strip{source_length - edge, length - edge, edge});
}

Image merge_cels(const Image& image, const formats::SpriteSheet& layout) {
    Image merged{layout.merged_size.x, layout.merged_size.y};
    for (const formats::SheetCel& cel : layout.cels) {
        for (int y = 0; y < cel.area.height; ++y) {
            for (int x = 0; x < cel.area.width; ++x) {
                Color& under = merged.at(cel.to.x + x, cel.to.y + y);
                const Color over = image.at(cel.area.x + x, cel.area.y + y);
                under = over.a >= glowing_alpha ? over : composite(under, over, formats::BlendMode::normal);
            }
        }
    }
    return merged;
}

/// The first pixel of a resized image that comes from that pixel or a later one. So no frame gets a pixel of
/// its neighbour.
Point pixel_at_scale(Point point, int percent) {
    return Point{glm::ceil(glm::dvec2{point} * (percent / 100.0) - 1e-6)};
}

Image resized(const Image& image, int percent) {
    const Point size = pixel_at_scale(image.size(), percent);
    Image result{size.x, size.y};
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) result.at(x, y) = image.at(x * 100 / percent, y * 100 / percent);
    }
    return result;
}

}  // namespace

Sheet::Sheet(const std::filesystem::path& file, ImageLoader load, const formats::ReadOptions& options,
             int scale_percent)
    : file_{file},
      layout_{formats::read_sprite_sheet(file, options)},
      load_{std::move(load)},
      scale_percent_{scale_percent} {
    for (formats::SheetFrame& frame : layout_.frames) {
        const Point corner = pixel_at_scale({frame.area.x, frame.area.y}, scale_percent);
        const Point size = pixel_at_scale({frame.area.x + frame.area.width, frame.area.y + frame.area.height},
                                          scale_percent) -
                           corner;
        frame.area = {corner.x, corner.y, size.x, size.y};
        for (Point* point : {&frame.offset, &frame.size, &frame.pivot})
            *point = pixel_at_scale(*point, scale_percent);
    }
}

Clip Sheet::clip(std::string_view tag) const {
    const auto found = layout_.tags.find(tag);
    if (found == layout_.tags.end()) require(std::vector{std::string{tag}});
    return found->second;
}

void Sheet::require(std::span<const std::string> tags) const {
    std::vector<std::string_view> lacking;
    for (const std::string& tag : tags) {
        if (layout_.tags.contains(tag)) continue;
        if (layout_.tags.empty()) {
            throw formats::InputError{
                file_, fmt::format("the sheet has no tag named {}, nor any other; export with Tags "
                                   "ticked under JSON Data, or with --list-tags",
                                   tag)};
        }
        if (std::ranges::count(lacking, tag) == 0) lacking.emplace_back(tag);
    }
    if (!lacking.empty())
        throw formats::InputError{file_,
                                  fmt::format("the sheet has no tag named {}", fmt::join(lacking, ", "))};
}

int Sheet::looped_frame(Clip clip, int milliseconds) const {
    return frame_at(clip, milliseconds % length(clip));
}

int Sheet::stretched_frame(Clip clip, float progress) const {
    return frame_at(clip, static_cast<int>(std::min(progress, 1.0F) * static_cast<float>(length(clip))));
}

Rect Sheet::extent(int frame) const {
    const formats::SheetFrame& info = layout_.frames[frame];
    return {info.offset.x - info.pivot.x, info.offset.y - info.pivot.y, info.area.width, info.area.height};
}

void Sheet::draw(Image& canvas, int frame, Point pivot, BlitStyle style) const {
    blit(canvas, image(), layout_.frames[frame].area, pivot + extent(frame).corner() * style.scale, style);
}

void Sheet::remember_shape(const Image& canvas, int frame, Point pivot, Silhouette& silhouette) const {
    silhouette.remember(canvas, image(), layout_.frames[frame].area, pivot + extent(frame).corner());
}

void Sheet::draw_panel(Image& canvas, int frame, Rect rect, BlitStyle style) const {
    const Rect area = layout_.frames[frame].area;
    if (area.empty() || rect.empty()) return;
    for_each_strip(area.height, rect.height, [&](Strip row) {
        for_each_strip(area.width, rect.width, [&](Strip column) {
            blit(canvas, image(), {area.x + column.from, area.y + row.from, column.length, row.length},
                 {rect.x + column.to, rect.y + row.to}, style);
        });
    });
}

const Image& Sheet::image() const {
    if (image_) return *image_;
    Image loaded = load_(layout_.image);
    const Point size = loaded.size();
    if (layout_.borrows_image && size != layout_.image_size) {
        throw formats::InputError{file_,
                                  fmt::format("the sheet's image is missing: put it beside this file, as {}",
                                              layout_.image.filename().string())};
    }
    if (size.x < layout_.image_size.x || size.y < layout_.image_size.y) {
        throw formats::InputError{
            file_,
            fmt::format("the sheet says that its image is {} x {}, but {} is {} x {}", layout_.image_size.x,
                        layout_.image_size.y, layout_.image.filename().string(), size.x, size.y)};
    }
    if (!layout_.cels.empty()) loaded = merge_cels(loaded, layout_);
    return image_.emplace(scale_percent_ == 100 ? std::move(loaded) : resized(loaded, scale_percent_));
}

int Sheet::length(Clip clip) const {
    std::int64_t total = 0;
    for (const int frame : clip) total += layout_.frames[frame].milliseconds;
    return static_cast<int>(std::clamp<std::int64_t>(total, 1, 1'000'000'000));
}

int Sheet::frame_at(Clip clip, int milliseconds) const {
    for (const int frame : clip) {
        milliseconds -= layout_.frames[frame].milliseconds;
        if (milliseconds < 0) return frame;
    }
    return clip.back();
}

}  // namespace gfx

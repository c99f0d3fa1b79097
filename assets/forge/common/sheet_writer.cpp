#include "assets/forge/common/sheet_writer.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <numeric>
#include <stdexcept>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <glm/common.hpp>

#include "engine/platform/png.hpp"

namespace forge {
namespace {

/// The rectangle round everything visible; one pixel if nothing is.
gfx::Rect visible_bounds(const gfx::Image& image) {
    gfx::Point low{image.width(), image.height()};
    gfx::Point high{0, 0};
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (image.at(x, y).a == 0) continue;
            low = glm::min(low, {x, y});
            high = glm::max(high, {x + 1, y + 1});
        }
    }
    return high.x == 0 ? gfx::Rect{0, 0, 1, 1} : gfx::Rect{low.x, low.y, high.x - low.x, high.y - low.y};
}

/// Copies the visible pixels of `source`, with its top left corner at `corner` of `target`.
void copy_visible(const gfx::Image& source, gfx::Image& target, gfx::Point corner) {
    for (int y = 0; y < source.height(); ++y) {
        for (int x = 0; x < source.width(); ++x) {
            if (source.at(x, y).a != 0) target.at(corner.x + x, corner.y + y) = source.at(x, y);
        }
    }
}

struct PackedAtlas {
    gfx::Image image;
    std::vector<gfx::Point> corners;
};

struct ShelfPlan {
    gfx::Point size{1, 0};
    std::vector<gfx::Point> corners;
};

/// Puts each image, taken in `tallest_first` order, on the first shelf that has room for it.
ShelfPlan plan_shelves(const std::vector<gfx::Image>& images, const std::vector<std::size_t>& tallest_first,
                       int width) {
    ShelfPlan plan{.corners = std::vector<gfx::Point>(images.size())};
    std::vector<gfx::Point> shelf_ends;
    for (const std::size_t i : tallest_first) {
        auto end = std::ranges::find_if(shelf_ends,
                                        [&](gfx::Point at) { return at.x + images[i].width() <= width; });
        if (end == shelf_ends.end()) {
            end = shelf_ends.emplace(end, 0, plan.size.y);
            plan.size.y += images[i].height();
        }
        plan.corners[i] = *end;
        end->x += images[i].width();
        plan.size.x = std::max(plan.size.x, end->x);
    }
    return plan;
}

/// Tries atlases from tall to square, and keeps the smallest.
PackedAtlas pack_on_shelves(const std::vector<gfx::Image>& images) {
    int area = 0;
    for (const gfx::Image& image : images) area += image.width() * image.height();
    std::vector<std::size_t> order(images.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{}, [&](std::size_t i) { return images[i].height(); });

    std::vector<ShelfPlan> plans;
    for (int percent = 50; percent <= 110; ++percent) {
        plans.push_back(plan_shelves(images, order, static_cast<int>(std::sqrt(area) * percent / 100)));
    }
    const ShelfPlan best =
        std::ranges::min(plans, {}, [](const ShelfPlan& plan) { return plan.size.x * plan.size.y; });
    gfx::Image atlas(best.size.x, std::max(best.size.y, 1));
    for (const std::size_t i : order) copy_visible(images[i], atlas, best.corners[i]);
    return {std::move(atlas), best.corners};
}

std::string rect_json(gfx::Point corner, int width, int height) {
    return fmt::format(R"({{"x":{},"y":{},"w":{},"h":{}}})", corner.x, corner.y, width, height);
}

}  // namespace

void SheetWriter::begin_clip(std::string name) {
    const int next = static_cast<int>(cels_.size());
    tags_.push_back({std::move(name), next, next - 1});
}

void SheetWriter::add_frame(const Picture& picture, int milliseconds) {
    const gfx::Rect visible = visible_bounds(picture.image);
    gfx::Image trimmed(visible.width, visible.height);
    copy_visible(picture.image, trimmed, {-visible.x, -visible.y});

    const auto index = static_cast<std::size_t>(std::ranges::find(images_, trimmed) - images_.begin());
    if (index == images_.size()) images_.push_back(std::move(trimmed));
    cels_.push_back({index, gfx::Point{visible.x, visible.y} - picture.pivot, milliseconds});
    if (!tags_.empty()) ++tags_.back().to;
}

void SheetWriter::alias(std::string name, std::string_view clip) {
    const auto original = std::ranges::find(tags_, clip, &Tag::name);
    if (original == tags_.end()) throw std::invalid_argument(fmt::format("there is no clip '{}'", clip));
    aliases_.push_back({std::move(name), original->from, original->to});
}

gfx::Rect SheetWriter::canvas() const {
    gfx::Point low{0, 0};
    gfx::Point high{1, 1};
    for (const Cel& cel : cels_) {
        const gfx::Image& image = images_[cel.image];
        low = glm::min(low, cel.corner);
        high = glm::max(high, cel.corner + gfx::Point{image.width(), image.height()});
    }
    return {low.x, low.y, high.x - low.x, high.y - low.y};
}

void SheetWriter::save(const std::filesystem::path& stem) const {
    const PackedAtlas atlas = pack_on_shelves(images_);
    const gfx::Rect source = canvas();
    const gfx::Point pivot{-source.x, -source.y};
    const std::string name = stem.filename().string();

    std::vector<std::string> frames;
    frames.reserve(cels_.size());
    for (const Cel& cel : cels_) {
        const gfx::Image& image = images_[cel.image];
        frames.push_back(
            fmt::format(R"({{"filename":"{}","frame":{},"rotated":false,"trimmed":true,)"
                        R"("spriteSourceSize":{},"sourceSize":{{"w":{},"h":{}}},"duration":{}}})",
                        frames.size(), rect_json(atlas.corners[cel.image], image.width(), image.height()),
                        rect_json(cel.corner + pivot, image.width(), image.height()), source.width,
                        source.height, cel.milliseconds));
    }
    std::vector<std::string> tags;
    for (const auto* list : {&tags_, &aliases_}) {
        for (const Tag& tag : *list) {
            tags.push_back(fmt::format(R"({{"name":"{}","from":{},"to":{},"direction":"forward"}})", tag.name,
                                       tag.from, tag.to));
        }
    }

    std::filesystem::create_directories(stem.parent_path());
    platform::save_png(atlas.image, stem.parent_path() / (name + ".png"));
    std::ofstream json(stem.parent_path() / (name + ".json"));
    json << fmt::format(R"({{"frames":[
{}
],"meta":{{"app":"Tellblade forge","image":"{}.png","format":"RGBA8888","size":{{"w":{},"h":{}}},"scale":"1",
"frameTags":[
{}
],"slices":[{{"name":"feet","keys":[{{"frame":0,"bounds":{},"pivot":{{"x":{},"y":{}}}}}]}}]}}}}
)",
                        fmt::join(frames, ",\n"), name, atlas.image.width(), atlas.image.height(),
                        fmt::join(tags, ",\n"), rect_json({0, 0}, source.width, source.height), pivot.x,
                        pivot.y);
    if (!json.flush()) throw std::runtime_error(fmt::format("{}.json: cannot be written", stem.string()));
}

}  // namespace forge

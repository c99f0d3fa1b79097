#include "engine/gfx/tile_painter.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <tuple>

#include <fmt/format.h>
#include <glm/common.hpp>

#include "engine/formats/input_error.hpp"
#include "engine/formats/limits.hpp"
#include "engine/formats/temporary_folder.hpp"
#include "engine/gfx/blend.hpp"
#include "engine/gfx/wide_loops.hpp"

namespace gfx {
namespace {

/// What `LayerInk` does for a plain layer, with no branch. Pixels of `solid_alpha` or more replace what is
/// under them. False, with nothing done, if a translucent pixel would fall on one that is not opaque.
GFX_WIDE_LOOPS bool lay_plain_row(std::span<Color> row, const Color* __restrict from,
                                  std::uint32_t solid_alpha) {
    Color* __restrict to = row.data();
    std::uint32_t unsuited = 0;
    for (std::size_t x = 0; x < row.size(); ++x) {
        const std::uint32_t alpha = load_word(from + x) >> 24;
        unsuited |= (alpha < solid_alpha ? alpha : 0) & (load_word(to + x) >> 24 == 255 ? 0 : ~0U);
    }
    if (unsuited != 0) return false;

    for (std::size_t x = 0; x < row.size(); ++x) {
        const std::uint32_t over = load_word(from + x);
        const std::uint32_t under = load_word(to + x);
        const std::uint32_t alpha = over >> 24;
        // Two channels at a time, each divided by 255 and rounded.
        const auto mixed = [&](int shift) {
            constexpr std::uint32_t lanes = 0xff00ff;
            const std::uint32_t sum =
                (under >> shift & lanes) * (255 - alpha) + (over >> shift & lanes) * alpha + 0x800080;
            return ((sum + (sum >> 8 & lanes)) >> 8 & lanes) << shift;
        };
        const std::uint32_t blended = ((mixed(0) | mixed(8)) & 0xffffffU) | (under & 0xff000000U);
        store_word(to + x, alpha >= solid_alpha ? over : blended);
    }
    return true;
}

/// How one layer's pixels go onto the picture.
class LayerInk {
public:
    LayerInk(const formats::Layer& layer, Blending blending)
        : tint_{layer.tint},
          mode_{layer.blend_mode},
          opacity_{static_cast<int>(std::lround(layer.opacity * layer.tint.a))},
          tinted_{layer.tint != formats::Rgba{}},
          glows_{blending == Blending::glow} {}

    void apply(Color& under, Color over) const {
        const int alpha = opacity_ == 255 ? over.a : scaled(over.a, opacity_);
        if (alpha == 0) return;
        if (tinted_) over = tinted(over, tint_);
        if (mode_ != formats::BlendMode::normal) {
            const bool glowed =
                under.a == glowing_alpha || (alpha == glowing_alpha && over.a == glowing_alpha);
            under = composite(under, with_alpha(over, alpha), mode_);
            if (glows_ && under.a >= glowing_alpha) under.a = glowed ? glowing_alpha : 255;
            return;
        }
        if (alpha == 255 || (glows_ && alpha == glowing_alpha && over.a == glowing_alpha)) {
            under = over;
            return;
        }
        const int over_weight = alpha * 255;
        const int under_weight = under.a * (255 - alpha);
        const int weight = over_weight + under_weight;
        const auto channel = [&](int below, int above) {
            return static_cast<std::uint8_t>((below * under_weight + above * over_weight + weight / 2) /
                                             weight);
        };
        under = {channel(under.b, over.b), channel(under.g, over.g), channel(under.r, over.r),
                 static_cast<std::uint8_t>((weight + 127) / 255)};
        if (glows_ && under.a == glowing_alpha) under.a = 255;
    }

    void apply_row(std::span<Color> row, const Color* over) const {
        const bool is_plain = opacity_ == 255 && !tinted_ && mode_ == formats::BlendMode::normal;
        if (is_plain && lay_plain_row(row, over, glows_ ? glowing_alpha : 255)) return;
        for (Color& under : row) apply(under, *over++);
    }

private:
    formats::Rgba tint_;
    formats::BlendMode mode_;
    int opacity_;
    bool tinted_;
    bool glows_;
};

/// Lays `source` on `target`, flipped and scaled to fit.
void transfer_tile(Image& picture, Rect target, const Image& image, Rect source, formats::Gid flips,
                   const LayerInk& ink) {
    const Point turned = flips.swaps_axes() ? Point{source.height, source.width} : source.size();
    const auto sample = [](int step, int steps, int length, bool flipped) {
        if (flipped) step = steps - 1 - step;
        return steps == length ? step : (2 * step + 1) * length / (2 * steps);
    };
    const Rect shown = overlap(target, picture.bounds());
    for (int y = shown.y; y < shown.bottom(); ++y) {
        const int v = sample(y - target.y, target.height, turned.y, flips.flips_y());
        if (!flips.swaps_axes() && !flips.flips_x() && target.width == source.width && !shown.empty()) {
            // Nearly every tile is like this, and running water repaints its tiles all the time.
            const Color* from = &image.at(source.x + shown.x - target.x, source.y + v);
            ink.apply_row({&picture.at(shown.x, y), static_cast<std::size_t>(shown.width)}, from);
            continue;
        }
        for (int x = shown.x; x < shown.right(); ++x) {
            const int u = sample(x - target.x, target.width, turned.x, flips.flips_x());
            ink.apply(picture.at(x, y), flips.swaps_axes() ? image.at(source.x + v, source.y + u)
                                                           : image.at(source.x + u, source.y + v));
        }
    }
}

int floor_modulo(std::int64_t value, int period) {
    return static_cast<int>((value % period + period) % period);
}

void paint_image_layer(Image& picture, const Image& image, Point corner, const formats::ImageLayer& layer,
                       const LayerInk& ink) {
    if (image.bounds().empty()) return;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const Point from{layer.repeats_x ? floor_modulo(x - corner.x, image.width()) : x - corner.x,
                             layer.repeats_y ? floor_modulo(y - corner.y, image.height()) : y - corner.y};
            if (image.bounds().contains(from)) ink.apply(picture.at(x, y), image.at(from.x, from.y));
        }
    }
}

Point whole_offset(const formats::Layer& layer) { return glm::floor(layer.offset + 0.5); }

bool is_chosen(const formats::Layer& layer, const LayerFilter& filter) {
    return layer.visible && (!filter || filter(layer));
}

std::pair<std::filesystem::path, std::uint32_t> image_key(const formats::ImageSource& source) {
    return {source.file, source.color_key ? std::bit_cast<std::uint32_t>(*source.color_key) : 0};
}

/// As in Tiled, a frame of no duration ends the animation and stays.
const auto& frame_at(const auto& frames, std::int64_t time) {
    int cycle = 0;
    bool loops = true;
    for (const auto& frame : frames) {
        cycle += frame.milliseconds;
        loops = loops && frame.milliseconds > 0;
    }
    if (loops) time = floor_modulo(time, cycle);
    auto frame = frames.begin();
    for (; frame->milliseconds > 0 && time >= frame->milliseconds; ++frame) time -= frame->milliseconds;
    return *frame;
}

}  // namespace

const Image& picture_at(std::span<const TilePicture> frames, std::int64_t milliseconds) {
    return frame_at(frames, milliseconds).image;
}

TilePainter::TilePainter(formats::TiledMap map, const ImageLoader& load, Blending blending)
    : map_{std::move(map)}, blending_{blending}, reach_{0, 0, map_.tile_size.x, map_.tile_size.y} {
    load_images(load);
    survey_tiles();
}

void TilePainter::load_images(const ImageLoader& load) {
    std::size_t pixels = 0;
    for (const formats::ImageSource* source : map_.shown_images()) {
        std::shared_ptr<const Image>& kept = images_[image_key(*source)];
        if (kept) continue;
        // The reader has reported a missing one, and checking goes on without it.
        Image image = source->missing ? Image{1, 1} : load(source->file);
        pixels += image.pixels().size();
        if (pixels > formats::limits::map_image_pixels) {
            throw formats::InputError{map_.file, fmt::format("the map's images pass the limit of {} pixels",
                                                             formats::limits::map_image_pixels)};
        }
        if (const auto key = source->color_key) {
            std::ranges::replace(image.pixels(), Color{key->b, key->g, key->r, 255}, Color{});
        }
        kept = std::make_shared<const Image>(std::move(image));
    }
    for (const std::uint32_t number : map_.shown_tiles()) std::ignore = frames_of({number});
}

/// Finds every fault now, so that painting in the middle of a game cannot meet one.
void TilePainter::survey_tiles() {
    std::unordered_map<std::uint32_t, std::size_t> cells_covered;  // By `Gid::bits`.
    const auto survey = [&](formats::Gid gid) {
        const auto [entry, is_new] = cells_covered.try_emplace(gid.bits);
        if (!is_new) return entry->second;
        for (const Cutting& frame : layer_tiles_[gid.number()] = frames_of(gid)) {
            const Rect box = place(gid, frame.area);
            const Point cells = (box.size() + map_.tile_size - 1) / map_.tile_size;
            entry->second = std::max<std::size_t>(entry->second, cells.x * cells.y);
            reach_ = reach_.joined(box);
        }
        return entry->second;
    };

    std::size_t covered = 0;
    for (const formats::Layer& layer : map_.layers) {
        const auto* tiles = std::get_if<formats::TileLayer>(&layer.content);
        if (!tiles || !layer.visible) continue;
        for (const formats::Gid gid : tiles->cells) covered += gid.empty() ? 0 : survey(gid);
        if (covered > formats::limits::covered_cells) {
            throw formats::InputError{
                map_.file, layer.line,
                fmt::format("the map's tiles together cover more than the limit of {} cells",
                            formats::limits::covered_cells)};
        }
    }
}

const Image& TilePainter::image_of(const formats::ImageSource& source) const {
    return *images_.at(image_key(source));
}

TilePainter::Cutting TilePainter::cut(const formats::Tileset& tileset, formats::TileFrame frame) const {
    const auto [id, milliseconds] = frame;
    const formats::ImageSource& source = tileset.image_of(id);
    const Image& image = image_of(source);
    Rect area = image.bounds();
    if (source.missing) return {&image, area, milliseconds};
    if (tileset.image) {
        // Like Tiled, trust the image as it is today over the number of columns in the file.
        const Point step = tileset.tile_size + tileset.spacing;
        const Point grid = (image.size() - tileset.margin + tileset.spacing) / step;
        area = grid.x > 0 && id / grid.x < grid.y
                   ? Rect{tileset.margin + id % grid.x * step.x, tileset.margin + id / grid.x * step.y,
                          tileset.tile_size.x, tileset.tile_size.y}
                   : Rect{};
    } else if (const Rect part = tileset.tiles.at(id).area; !part.empty()) {
        area = part;
    }
    if (area.empty() || overlap(area, image.bounds()) != area) {
        throw formats::InputError{
            tileset.file, tileset.line,
            fmt::format("tile {} lies outside {}, which is only {}x{}", id, formats::shown_name(source.file),
                        image.width(), image.height())};
    }
    return {&image, area, milliseconds};
}

std::vector<TilePainter::Cutting> TilePainter::frames_of(formats::Gid gid) const {
    const formats::TileRef tile = map_.find_tile(gid);
    if (!tile.tileset) return {};
    if (!tile.details || tile.details->animation.empty()) return {cut(*tile.tileset, {tile.id, 0})};
    std::vector<Cutting> frames;
    frames.reserve(tile.details->animation.size());
    for (const formats::TileFrame frame : tile.details->animation)
        frames.push_back(cut(*tile.tileset, frame));
    return frames;
}

Rect TilePainter::place(formats::Gid gid, Rect source) const {
    const formats::Tileset& tileset = *map_.find_tile(gid).tileset;
    const glm::dvec2 natural{source.size()};
    const formats::TileBox box =
        tileset.fit(gid, natural, tileset.fills_grid ? glm::dvec2{map_.tile_size} : natural);
    const Point start = glm::floor(box.corner + glm::dvec2{0, map_.tile_size.y} + 0.5);
    const Point extent = glm::floor(box.size + 0.5);
    return {start.x, start.y, extent.x, extent.y};
}

void TilePainter::visit_cells(const formats::Layer& layer, Rect area, const auto& visit) const {
    const auto* tiles = std::get_if<formats::TileLayer>(&layer.content);
    if (!tiles) return;
    const Point offset = whole_offset(layer);
    const Rect local = area.shifted(-offset);
    const glm::dvec2 cell_size{map_.tile_size};
    const Point first =
        glm::floor(glm::dvec2{local.x - reach_.right(), local.y - reach_.bottom()} / cell_size);
    const Point end = glm::ceil(glm::dvec2{local.right() - reach_.x, local.bottom() - reach_.y} / cell_size);
    const Rect cells = overlap({first.x, first.y, end.x - first.x, end.y - first.y}, tiles->area);

    using enum formats::RenderOrder;
    const bool leftward = map_.render_order == left_down || map_.render_order == left_up;
    const bool upward = map_.render_order == right_up || map_.render_order == left_up;
    for (int row = 0; row < cells.height; ++row) {
        for (int column = 0; column < cells.width; ++column) {
            const Point cell{leftward ? cells.right() - 1 - column : cells.x + column,
                             upward ? cells.bottom() - 1 - row : cells.y + row};
            const formats::Gid gid = tiles->at(cell.x, cell.y);
            if (!gid.empty()) visit(gid, cell * map_.tile_size + offset);
        }
    }
}

Rect TilePainter::bounds() const {
    const Point tile = map_.tile_size;
    const Rect cells = map_.area.empty() ? Rect{0, 0, 1, 1} : map_.area;
    const Rect grid{cells.x * tile.x, cells.y * tile.y, cells.width * tile.x, cells.height * tile.y};
    Rect all = grid;
    for (const formats::Layer& layer : map_.layers) {
        all = all.joined(grid.shifted(glm::floor(layer.offset)));
        all = all.joined(grid.shifted(glm::ceil(layer.offset)));
    }
    return all;
}

Image TilePainter::paint(Rect area, std::int64_t milliseconds, const LayerFilter& filter) const {
    if (area.empty()) return {};
    if (static_cast<std::size_t>(area.width) * area.height > formats::limits::picture_pixels) {
        throw formats::InputError{map_.file,
                                  fmt::format("a picture of {}x{} passes the limit of {} pixels", area.width,
                                              area.height, formats::limits::picture_pixels)};
    }

    Image picture{area.width, area.height};
    for (const formats::Layer& layer : map_.layers) {
        if (!is_chosen(layer, filter)) continue;
        const LayerInk ink{layer, blending_};
        if (const auto* backdrop = std::get_if<formats::ImageLayer>(&layer.content);
            backdrop && backdrop->image) {
            paint_image_layer(picture, image_of(*backdrop->image), whole_offset(layer) - area.corner(),
                              *backdrop, ink);
        }
        visit_cells(layer, area, [&](formats::Gid gid, Point corner) {
            const Cutting frame = frame_at(layer_tiles_.at(gid.number()), milliseconds);
            transfer_tile(picture, place(gid, frame.area).shifted(corner - area.corner()), *frame.image,
                          frame.area, gid, ink);
        });
    }
    return picture;
}

bool TilePainter::is_animated(Rect area, const LayerFilter& filter) const {
    bool animated = false;
    for (const formats::Layer& layer : map_.layers) {
        if (!is_chosen(layer, filter)) continue;
        visit_cells(layer, area, [&](formats::Gid gid, Point corner) {
            const std::vector<Cutting>& frames = layer_tiles_.at(gid.number());
            const auto shows = [&](const Cutting& frame) {
                return !overlap(place(gid, frame.area).shifted(corner), area).empty();
            };
            animated = animated || (frames.size() > 1 && std::ranges::any_of(frames, shows));
        });
    }
    return animated;
}

int TilePainter::animation_step() const {
    int step = 0;
    for (const auto& [number, frames] : layer_tiles_) {
        for (const Cutting& frame : frames) step = std::gcd(step, frame.milliseconds);
    }
    return step;
}

std::vector<TilePicture> TilePainter::tile_frames(formats::Gid gid) const {
    std::vector<TilePicture> pictures;
    const LayerInk plain{formats::Layer{}, Blending::tiled};
    for (const auto& [image, area, milliseconds] : frames_of(gid)) {
        Image tile = gid.swaps_axes() ? Image{area.height, area.width} : Image{area.width, area.height};
        transfer_tile(tile, tile.bounds(), *image, area, gid, plain);
        pictures.push_back({std::move(tile), milliseconds});
    }
    return pictures;
}

}  // namespace gfx

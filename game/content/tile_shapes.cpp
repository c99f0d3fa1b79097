#include "game/content/tile_shapes.hpp"

#include <algorithm>
#include <span>
#include <tuple>
#include <utility>

#include <fmt/format.h>
#include <glm/common.hpp>

#include "engine/formats/limits.hpp"
#include "engine/formats/words.hpp"
#include "game/content/room_file.hpp"
#include "game/content/room_walls.hpp"

namespace content {
namespace {

constexpr std::size_t max_laid_corners = 5'000'000;

physics::Box box_round(const std::vector<glm::vec2>& corners) {
    physics::Box box{corners.front(), corners.front()};
    for (const glm::vec2 corner : corners) box = {glm::min(box.low, corner), glm::max(box.high, corner)};
    return box;
}

/// Whether these are the corners of an upright rectangle.
bool is_upright_box(const std::vector<glm::vec2>& corners) {
    const auto shares = [&](int axis, int first, int second) {
        return corners[first][axis] == corners[second][axis];
    };
    const auto begins_along = [&](int axis) {
        return shares(axis, 0, 1) && shares(1 - axis, 1, 2) && shares(axis, 2, 3) && shares(1 - axis, 3, 0);
    };
    return corners.size() == 4 && (begins_along(0) || begins_along(1));
}

/// Why a shape cannot be solid, if it cannot.
std::string_view shape_flaw(const formats::MapObject& shape) {
    using enum formats::Shape;
    if (shape.shape == point || shape.shape == polyline || shape.shape == text) return "has no area";
    if (shape.points.size() > max_polygon_corners) return "has more than 1000 corners";
    physics::Outline outline = outline_through(corners_of(shape, {}));
    if (crosses_itself(outline)) return "crosses itself";
    return turn_solid_side_in(outline) ? "" : "has no area";
}

struct LaidBox {
    physics::Box box;
    Ground ground = Ground::wall;
    int line = 1;
};

/// Joins the boxes that meet along an axis and are alike across it.
std::vector<LaidBox> joined_along(int axis, std::vector<LaidBox> boxes) {
    const auto lane = [axis](const LaidBox& laid) {
        return std::tuple{laid.ground, laid.box.low[1 - axis], laid.box.high[1 - axis]};
    };
    std::ranges::stable_sort(boxes, {}, [&](const LaidBox& laid) {
        return std::pair{lane(laid), laid.box.low[axis]};
    });
    std::vector<LaidBox> joined;
    for (const LaidBox& next : boxes) {
        if (joined.empty() || lane(joined.back()) != lane(next) ||
            joined.back().box.high[axis] < next.box.low[axis]) {
            joined.push_back(next);
        } else {
            joined.back().box.high = glm::max(joined.back().box.high, next.box.high);
        }
    }
    return joined;
}

}  // namespace

TileShapes::TileShapes(const formats::TiledMap& map, formats::Reporter reporter)
    : map_{map}, reporter_{reporter}, filled_(static_cast<std::size_t>(map.area.width) * map.area.height) {
    for (const formats::Layer& layer : map.layers) {
        // Hidden layers count: people often keep their collision in one.
        if (const auto* tiles = std::get_if<formats::TileLayer>(&layer.content)) add_layer(layer, *tiles);
    }
}

void TileShapes::add_layer(const formats::Layer& layer, const formats::TileLayer& tiles) {
    const glm::dvec2 cell_size{map_.tile_size};
    for (int index = 0; index < std::ssize(tiles.cells); ++index) {
        const formats::Gid gid = tiles.cells[index];
        const formats::TileRef tile = map_.find_tile(gid);
        if (tile.details == nullptr || tile.details->shapes.empty()) continue;
        const Ground ground = ground_of(tile.details->class_name);
        if (ground == Ground::wall || is_deep(ground)) continue;  // The class decides.

        const glm::ivec2 cell{tiles.area.x + index % tiles.area.width,
                              tiles.area.y + index / tiles.area.width};
        const glm::dvec2 bottom_left = glm::dvec2{cell.x, cell.y + 1} * cell_size + layer.offset;
        const glm::dvec2 natural{tile.size()};
        lay(
            gid, tile.tileset->fit(gid, natural, tile.tileset->fills_grid ? cell_size : natural),
            [&](glm::dvec2 place) { return bottom_left + place; }, layer.line);
    }
}

void TileShapes::add_object(const formats::MapObject& object, glm::dvec2 layer_offset) {
    if (map_.find_tile(object.gid).details == nullptr) return;
    lay(
        object.gid, picture_box(map_, object),
        [&](glm::dvec2 place) { return glm::dvec2{place_on_map(object, layer_offset, place)}; }, object.line);
}

const std::vector<TileShapes::Shape>& TileShapes::shapes_of(formats::TileRef tile) {
    const auto [entry, is_new] = shapes_.try_emplace(tile.details);
    if (!is_new) return entry->second;
    for (const formats::MapObject& shape : tile.details->shapes) {
        const auto warn = [&](std::string_view cause) {
            reporter_.warn({tile.tileset->file, shape.line, cause});
        };
        const std::string_view flaw =
            tile.size().x == 0 || tile.size().y == 0 ? "is on an image of unknown size" : shape_flaw(shape);
        if (!flaw.empty()) {
            warn(fmt::format("a collision shape of tile {} {}, so it stops nothing", tile.id, flaw));
            continue;
        }
        const Ground ground = ground_of(shape.class_name);
        if (!shape.class_name.empty() && ground != Ground::wall && !is_deep(ground)) {
            warn(fmt::format(
                "a collision shape of class {} is a wall; only water, lava and pit make it anything else",
                formats::in_quotes(shape.class_name)));
        }
        entry->second.push_back({corners_of(shape, {}), is_deep(ground) ? ground : Ground::wall});
    }
    return entry->second;
}

void TileShapes::lay(formats::Gid gid, formats::TileBox box,
                     const std::function<glm::dvec2(glm::dvec2)>& to_map, int line) {
    const formats::TileRef tile = map_.find_tile(gid);
    for (const Shape& shape : shapes_of(tile)) {
        corners_ += shape.corners.size();
        if (corners_ > max_laid_corners) {
            throw formats::LimitError{
                map_.file, line,
                fmt::format("the tiles' collision shapes have more than {} corners", max_laid_corners)};
        }
        std::vector<glm::vec2> corners;
        for (const glm::dvec2 corner : shape.corners) {
            glm::dvec2 share = corner / glm::dvec2{tile.size()};
            if (gid.swaps_axes()) std::swap(share.x, share.y);
            if (gid.flips_x()) share.x = 1 - share.x;
            if (gid.flips_y()) share.y = 1 - share.y;
            // Rounding lets the sides of neighbouring shapes meet exactly.
            constexpr double steps_in_pixel = 64;
            const glm::dvec2 place =
                glm::round(to_map(box.corner + share * box.size) * steps_in_pixel) / steps_in_pixel;
            corners.emplace_back(glm::clamp(place, -formats::limits::pixels, formats::limits::pixels));
        }

        const physics::Box extent = box_round(corners);
        const glm::vec2 cell_size{map_.tile_size};
        const auto cell = cell_at(extent.centre());
        if (cell && shape.ground == Ground::wall && is_upright_box(corners) && extent.size() == cell_size &&
            glm::mod(extent.low, cell_size) == glm::vec2{}) {
            filled_[*cell] = true;
        } else if (physics::Outline outline = outline_through(corners); turn_solid_side_in(outline)) {
            solids_.push_back({std::move(outline), shape.ground, line});
        }
    }
}

std::optional<std::size_t> TileShapes::cell_at(glm::vec2 pixel) const {
    const glm::vec2 cell =
        glm::floor(pixel / glm::vec2{map_.tile_size}) - glm::vec2{map_.area.x, map_.area.y};
    const glm::vec2 size{map_.area.width, map_.area.height};
    if (cell.x < 0 || cell.y < 0 || cell.x >= size.x || cell.y >= size.y) return std::nullopt;
    return static_cast<std::size_t>(cell.y * size.x + cell.x);
}

void TileShapes::open_round(std::vector<Occupant> occupants) {
    const auto warn = [&](const Occupant& occupant) {
        reporter_.warn({map_.file, occupant.line,
                        "this stands in a tile's collision shape, so that shape is left open"});
    };
    for (const Occupant& occupant : occupants) {
        const auto cell = cell_at(occupant.at * pixels_per_metre);
        if (!cell || !filled_[*cell]) continue;
        filled_[*cell] = false;
        warn(occupant);
    }

    const auto x_of = [](const Occupant& occupant) { return occupant.at.x; };
    std::ranges::stable_sort(occupants, {}, x_of);
    std::erase_if(solids_, [&](const Solid& solid) {
        const physics::Box box = box_round(solid.outline);
        const std::span near{std::ranges::lower_bound(occupants, box.low.x, {}, x_of),
                             std::ranges::upper_bound(occupants, box.high.x, {}, x_of)};
        const auto inside = std::ranges::find_if(near, [&](const Occupant& occupant) {
            return box.contains(occupant.at) && physics::winding_number({&solid.outline, 1}, occupant.at) > 0;
        });
        if (inside != near.end()) warn(*inside);
        return inside != near.end();
    });
}

std::vector<TileShapes::Solid> TileShapes::take_solids() {
    std::vector<Solid> solids;
    std::vector<LaidBox> boxes;
    for (Solid& solid : std::exchange(solids_, {})) {
        if (is_upright_box(solid.outline)) {
            boxes.push_back({box_round(solid.outline), solid.ground, solid.line});
        } else {
            solids.push_back(std::move(solid));
        }
    }
    for (const LaidBox& laid : joined_along(1, joined_along(0, std::move(boxes))))
        solids.push_back({physics::solid_box(laid.box), laid.ground, laid.line});
    return solids;
}

}  // namespace content

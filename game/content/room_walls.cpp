#include "game/content/room_walls.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include <glm/common.hpp>

#include "engine/formats/input_error.hpp"
#include "game/content/properties.hpp"
#include "game/content/room_file.hpp"

namespace content {
namespace {

/// Box2D aborts on two corners in one place, which a slip of the mouse makes easily.
constexpr float least_side = 0.02F;

/// Twice the area of the triangle; negative if it runs anticlockwise.
float turn_of(sim::Vec first, sim::Vec second, sim::Vec third) {
    return glm::dot(sim::sideways(second - first), third - first);
}

/// Hidden layers count: people often keep their collision in one.
std::vector<Ground> survey(const formats::TiledMap& map) {
    const formats::Area area = map.area;
    std::vector<Ground> cells(static_cast<std::size_t>(area.width) * area.height);
    std::map<std::uint32_t, Ground> by_tile;
    for (const formats::Layer& layer : map.layers) {
        const auto* tiles = std::get_if<formats::TileLayer>(&layer.content);
        if (tiles == nullptr) continue;
        const glm::ivec2 shift{glm::round(layer.offset / glm::dvec2{map.tile_size})};
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const int row = static_cast<int>(index) / area.width;
            const formats::Gid gid =
                tiles->at(area.x + static_cast<int>(index) % area.width - shift.x, area.y + row - shift.y);
            if (gid.empty() || cells[index] == Ground::wall) continue;
            const auto [known, fresh] = by_tile.try_emplace(gid.number());
            if (const formats::Tile* tile = fresh ? map.find_tile(gid).details : nullptr)
                known->second = ground_of(tile->class_name);
            if (known->second != Ground::floor) cells[index] = known->second;
        }
    }
    return cells;
}

/// From the object's position, before its rotation.
std::vector<glm::dvec2> local_corners(const formats::MapObject& object) {
    if (object.shape == formats::Shape::polygon) return object.points;
    const glm::dvec2 low = -object.alignment * object.size;
    if (object.shape != formats::Shape::ellipse && object.shape != formats::Shape::capsule) {
        return {low, low + glm::dvec2{object.size.x, 0}, low + object.size,
                low + glm::dvec2{0, object.size.y}};
    }
    constexpr int sides = 16;
    const auto spoke = [](int side) {
        return glm::dvec2{sim::rotated({1, 0}, 360.0F * static_cast<float>(side) / sides)};
    };
    std::vector<glm::dvec2> corners;
    if (object.shape == formats::Shape::ellipse) {
        for (int side = 0; side < sides; ++side)
            corners.push_back(low + (spoke(side) + 1.0) * object.size / 2.0);
        return corners;
    }
    // A capsule is a box whose corners are rounded as far as its shorter side allows.
    const double radius = std::min(object.size.x, object.size.y) / 2;
    int first_side = 0;
    for (const glm::dvec2 corner : {glm::dvec2{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}) {
        const glm::dvec2 hub = low + object.size / 2.0 + corner * (object.size / 2.0 - radius);
        for (int side = 0; side <= sides / 4; ++side)
            corners.push_back(hub + spoke(first_side + side) * radius);
        first_side += sides / 4;
    }
    return corners;
}

}  // namespace

Ground ground_of(std::string_view class_name) {
    const std::string name = plain_name(class_name);
    if (name == "wall") return Ground::wall;
    if (name == "bridge") return Ground::bridge;
    if (name == "water") return Ground::water;
    if (name == "lava") return Ground::lava;
    return name == "pit" ? Ground::pit : Ground::floor;
}

physics::Box room_bounds(const formats::TiledMap& map) {
    const glm::vec2 cell = glm::vec2{map.tile_size} / pixels_per_metre;
    const glm::vec2 low = glm::vec2{map.area.x, map.area.y} * cell;
    const physics::Box bounds{low, low + glm::vec2{map.area.width, map.area.height} * cell};
    // Further out, a float can no longer tell a small wall's corners apart.
    constexpr float furthest = 2048;
    const glm::vec2 extent = glm::max(glm::abs(bounds.low), glm::abs(bounds.high));
    if (std::max(extent.x, extent.y) > furthest ||
        std::max(bounds.size().x, bounds.size().y) > furthest / 2) {
        throw formats::InputError{map.file,
                                  "a room may be at most 32,768 pixels a side, within 65,536 of the origin"};
    }
    return bounds;
}

void trace_tiles(const formats::TiledMap& map, const std::vector<bool>& filled, sim::RoomPlan& plan) {
    const glm::ivec2 size{map.area.width, map.area.height};
    const glm::vec2 cell = glm::vec2{map.tile_size} / pixels_per_metre;
    std::vector<Ground> cells = survey(map);
    for (std::size_t index = 0; index < cells.size(); ++index) {
        if (filled[index]) cells[index] = Ground::wall;
    }
    const auto trace = [&](const auto& is_wanted, bool beyond_the_edge) {
        std::vector<physics::Outline> outlines = physics::trace_outlines(size, [&](glm::ivec2 at) {
            const bool inside = at.x >= 0 && at.y >= 0 && at.x < size.x && at.y < size.y;
            return inside ? is_wanted(cells[static_cast<std::size_t>(at.y) * size.x + at.x])
                          : beyond_the_edge;
        });
        for (physics::Outline& outline : outlines) {
            for (glm::vec2& corner : outline) corner = plan.bounds.low + corner * cell;
        }
        return outlines;
    };
    const auto only = [](Ground wanted) { return [wanted](Ground ground) { return ground == wanted; }; };
    plan.walls = trace(only(Ground::wall), true);
    plan.shores = trace(is_deep, false);
    if (std::ranges::count(cells, Ground::lava) > 0) plan.lava = trace(only(Ground::lava), false);
    if (std::ranges::count(cells, Ground::pit) > 0) plan.pits = trace(only(Ground::pit), false);
}

void add_outline(sim::FloorPlan& plan, physics::Outline outline, Ground ground) {
    if (ground == Ground::lava) plan.lava.push_back(outline);
    if (ground == Ground::pit) plan.pits.push_back(outline);
    (is_deep(ground) ? plan.shores : plan.walls).push_back(std::move(outline));
}

formats::TileBox picture_box(const formats::TiledMap& map, const formats::MapObject& object) {
    const formats::TileRef tile = map.find_tile(object.gid);
    formats::TileBox box = tile.tileset->fit(object.gid, tile.size(), object.size);
    box.corner += (glm::dvec2{0, 1} - object.alignment) * object.size;
    return box;
}

glm::vec2 place_on_map(const formats::MapObject& object, glm::dvec2 layer_offset, glm::dvec2 local) {
    const auto degrees = static_cast<float>(std::fmod(object.rotation, 360.0));
    return sim::rotated(local, degrees) + sim::Vec{object.position + layer_offset};
}

std::vector<glm::vec2> corners_of(const formats::MapObject& object, glm::dvec2 layer_offset) {
    std::vector<glm::vec2> corners;
    for (const glm::dvec2 corner : local_corners(object))
        corners.push_back(place_on_map(object, layer_offset, corner));
    return corners;
}

physics::Outline outline_through(const std::vector<glm::vec2>& pixels) {
    physics::Outline outline;
    for (const glm::vec2 corner : pixels) {
        const sim::Vec point = corner / pixels_per_metre;
        if (outline.empty() || glm::distance(point, outline.back()) >= least_side) outline.push_back(point);
    }
    while (outline.size() > 1 && glm::distance(outline.front(), outline.back()) < least_side)
        outline.pop_back();
    return outline;
}

float length_within(const physics::Outline& outline, physics::Box box) {
    const auto corner = [&](std::size_t index) {
        return glm::clamp(outline[index % outline.size()], box.low, box.high);
    };
    float length = 0;
    for (std::size_t side = 0; side < outline.size(); ++side)
        length += glm::distance(corner(side), corner(side + 1));
    return length;
}

bool crosses_itself(const physics::Outline& outline) {
    const auto straddles = [&](std::size_t side, std::size_t other) {
        const auto corner = [&](std::size_t index) { return outline[index % outline.size()]; };
        return turn_of(corner(other), corner(other + 1), corner(side)) *
                   turn_of(corner(other), corner(other + 1), corner(side + 1)) <
               -least_side * least_side * least_side;
    };
    for (std::size_t side = 2; side < outline.size(); ++side) {
        for (std::size_t other = 0; other + 1 < side; ++other) {
            if (straddles(side, other) && straddles(other, side)) return true;
        }
    }
    return false;
}

bool turn_solid_side_in(physics::Outline& outline) {
    float twice_area = 0;
    for (std::size_t corner = 2; corner < outline.size(); ++corner)
        twice_area += turn_of(outline[0], outline[corner - 1], outline[corner]);
    if (twice_area < 0) std::ranges::reverse(outline);
    return std::abs(twice_area) >= least_side * least_side;
}

}  // namespace content

#include "game/content/room_walls.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <glm/common.hpp>

#include "engine/formats/input_error.hpp"
#include "engine/formats/node.hpp"
#include "engine/formats/words.hpp"
#include "game/content/room_file.hpp"

namespace content {
namespace {

/// Box2D aborts on two corners in one place, which a slip of the mouse makes easily.
constexpr float least_side = 0.02F;

/// Twice the area of the triangle; negative if it runs anticlockwise.
float turn_of(sim::Vec first, sim::Vec second, sim::Vec third) {
    return glm::dot(sim::sideways(second - first), third - first);
}

enum class Ground : std::uint8_t { floor, wall, flooded, bridge };

Ground ground_of(const formats::TiledMap& map, formats::Gid gid) {
    const formats::Tile* tile = map.find_tile(gid).details;
    const std::string name = tile != nullptr ? formats::lower_case(formats::trimmed(tile->class_name)) : "";
    if (name == "wall") return Ground::wall;
    if (name == "bridge") return Ground::bridge;
    return name == "water" || name == "pit" ? Ground::flooded : Ground::floor;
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
            if (fresh) known->second = ground_of(map, gid);
            if (known->second != Ground::floor) cells[index] = known->second;
        }
    }
    return cells;
}

std::vector<glm::dvec2> corners_of(const formats::MapObject& object) {
    if (object.shape == formats::Shape::polygon) return object.points;
    const glm::dvec2 low = -object.alignment * object.size;
    if (object.shape != formats::Shape::ellipse) {
        return {low, low + glm::dvec2{object.size.x, 0}, low + object.size,
                low + glm::dvec2{0, object.size.y}};
    }
    constexpr int sides = 16;
    std::vector<glm::dvec2> corners;
    for (int side = 0; side < sides; ++side) {
        const glm::dvec2 spoke{sim::rotated({1, 0}, 360.0F * static_cast<float>(side) / sides)};
        corners.push_back(low + (spoke + 1.0) * object.size / 2.0);
    }
    return corners;
}

}  // namespace

void trace_tiles(const formats::TiledMap& map, sim::RoomPlan& plan) {
    const glm::ivec2 size{map.area.width, map.area.height};
    const glm::vec2 cell = glm::vec2{map.tile_size} / pixels_per_metre;
    plan.bounds.low = glm::vec2{map.area.x, map.area.y} * cell;
    plan.bounds.high = plan.bounds.low + glm::vec2{size} * cell;
    // Further out, a float can no longer tell a small wall's corners apart.
    constexpr float furthest = 2048;
    const glm::vec2 extent = glm::max(glm::abs(plan.bounds.low), glm::abs(plan.bounds.high));
    if (std::max(extent.x, extent.y) > furthest ||
        std::max(plan.bounds.size().x, plan.bounds.size().y) > furthest / 2) {
        throw formats::InputError{map.file,
                                  "a room may be at most 32,768 pixels a side, within 65,536 of the origin"};
    }

    const std::vector<Ground> cells = survey(map);
    const auto trace = [&](Ground wanted, bool beyond_the_edge) {
        std::vector<physics::Outline> outlines = physics::trace_outlines(size, [&](glm::ivec2 at) {
            const bool inside = at.x >= 0 && at.y >= 0 && at.x < size.x && at.y < size.y;
            return inside ? cells[static_cast<std::size_t>(at.y) * size.x + at.x] == wanted : beyond_the_edge;
        });
        for (physics::Outline& outline : outlines) {
            for (glm::vec2& corner : outline) corner = plan.bounds.low + corner * cell;
        }
        return outlines;
    };
    plan.walls = trace(Ground::wall, true);
    plan.shores = trace(Ground::flooded, false);
}

physics::Outline outline_of(const formats::MapObject& object, glm::dvec2 layer_offset) {
    physics::Outline outline;
    const auto degrees = static_cast<float>(std::fmod(object.rotation, 360.0));
    for (const glm::dvec2 corner : corners_of(object)) {
        const sim::Vec point =
            (sim::rotated(corner, degrees) + sim::Vec{object.position + layer_offset}) / pixels_per_metre;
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

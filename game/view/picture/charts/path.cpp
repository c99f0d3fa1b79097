#include "game/view/picture/charts/path.hpp"

#include <algorithm>
#include <limits>

#include <glm/geometric.hpp>

namespace view::charts {
namespace {

/// Adds all but its first point.
void add_bow(Path& path, Pixels pull, Pixels to, int pieces) {
    const Pixels from = path.back();
    for (int piece = 1; piece <= pieces; ++piece) {
        const float share = share_of(piece, pieces);
        path.push_back(glm::mix(glm::mix(from, pull, share), glm::mix(pull, to, share), share));
    }
}

Pixels pull_of(Pixels from, Pixels to, float bend) {
    return (from + to) / 2.0F + sim::sideways(sim::unit_or(to - from, {1, 0})) * (2 * bend);
}

/// Its sign tells on which side of the line the point lies.
float side_of(Pixels from, Pixels to, Pixels point) {
    return glm::dot(sim::sideways(to - from), point - from);
}

}  // namespace

Path curve(Pixels from, Pixels to, float bend, int pieces) {
    Path path{from};
    add_bow(path, pull_of(from, to, bend), to, pieces);
    return path;
}

Path curve_between(Pixels from, Pixels to, float radius, float bend, int pieces) {
    const Pixels pull = pull_of(from, to, bend);
    Path path{from + sim::unit_or(pull - from, {1, 0}) * radius};
    add_bow(path, pull, to + sim::unit_or(pull - to, {-1, 0}) * radius, pieces);
    return path;
}

Path loop_on(Pixels centre, float radius, Pixels way, int pieces) {
    constexpr float reach = 20;
    const Pixels tip = centre + way * (radius + reach);
    const Pixels aside = sim::sideways(way) * reach * 0.9F;
    Path path{centre + sim::rotated(way, -22) * radius};
    add_bow(path, tip - aside, tip, pieces / 2);
    add_bow(path, tip + aside, centre + sim::rotated(way, 22) * radius, pieces / 2);
    return path;
}

Path with_round_corners(const Path& path, float radius) {
    Path round{path.front()};
    for (std::size_t corner = 1; corner + 1 < path.size(); ++corner) {
        const auto toward = [&](Pixels other) {
            const Pixels gap = other - path[corner];
            return path[corner] + sim::unit_or(gap, {}) * std::min(radius, glm::length(gap) / 2);
        };
        round.push_back(toward(path[corner - 1]));
        add_bow(round, path[corner], toward(path[corner + 1]), 3);
    }
    round.push_back(path.back());
    return round;
}

Path first_part_of(const Path& path, float share) {
    float left = 0;
    for (std::size_t end = 1; end < path.size(); ++end)
        left += glm::distance(path[end - 1], path[end]) * share;
    Path part{path.front()};
    for (std::size_t end = 1; end < path.size(); ++end) {
        const float length = glm::distance(path[end - 1], path[end]);
        if (left < length) {
            part.push_back(
                glm::mix(path[end - 1], path[end], std::max(left, 0.0F) / std::max(length, 0.01F)));
            break;
        }
        part.push_back(path[end]);
        left -= length;
    }
    return part;
}

Pixels point_on(const Path& path, float share) { return first_part_of(path, share).back(); }

gfx::Point history_mark_of(const Path& path) {
    return snapped(path.back() + sim::unit_or(path.back() - path[path.size() - 2], {}) * 7.0F);
}

gfx::Point knob_of(const Path& path) {
    constexpr float behind_the_head = 11;
    float length = 0;
    for (std::size_t end = 1; end < path.size(); ++end) length += glm::distance(path[end - 1], path[end]);
    return snapped(point_on(path, std::max(0.3F, 1 - behind_the_head / std::max(1.0F, length))));
}

float distance_to(std::span<const Pixels> path, Pixels point) {
    float least = std::numeric_limits<float>::max();
    for (std::size_t end = 1; end < path.size(); ++end) {
        const Pixels run = path[end] - path[end - 1];
        const Pixels gap = point - path[end - 1];
        const Pixels off =
            gap - run * std::clamp(glm::dot(gap, run) / std::max(glm::dot(run, run), 0.01F), 0.0F, 1.0F);
        least = std::min(least, glm::dot(off, off));
    }
    return std::sqrt(least);
}

bool cross(std::span<const Pixels> one, std::span<const Pixels> other) {
    for (std::size_t its = 1; its < one.size(); ++its) {
        for (std::size_t others = 1; others < other.size(); ++others) {
            const auto parts = [](Pixels from, Pixels to, Pixels first, Pixels second) {
                return (side_of(from, to, first) < 0) != (side_of(from, to, second) < 0);
            };
            if (parts(one[its - 1], one[its], other[others - 1], other[others]) &&
                parts(other[others - 1], other[others], one[its - 1], one[its]))
                return true;
        }
    }
    return false;
}

bool passes_through(std::span<const Pixels> path, gfx::Rect rect) {
    if (rect.empty()) return false;
    const Pixels half = Pixels{rect.size()} / 2.0F;
    const Pixels middle = Pixels{rect.corner()} + half;
    for (std::size_t end = 1; end < path.size(); ++end) {
        const Pixels reach = glm::abs(path[end] - path[end - 1]) / 2.0F;
        const Pixels gap = glm::abs((path[end] + path[end - 1]) / 2.0F - middle);
        if (gap.x > half.x + reach.x || gap.y > half.y + reach.y) continue;
        if (std::abs(side_of(path[end - 1], path[end], middle)) <= 2 * (half.x * reach.y + half.y * reach.x))
            return true;
    }
    return false;
}

gfx::Rect bounds_of(std::span<const Pixels> path) {
    Pixels low = path.front();
    Pixels high = low;
    for (const Pixels point : path) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    const gfx::Point corner = snapped(low);
    const gfx::Point size = snapped(high) - corner + 1;
    return {corner.x, corner.y, size.x, size.y};
}

}  // namespace view::charts

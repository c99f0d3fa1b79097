#pragma once

#include <span>
#include <vector>

#include "game/view/picture/canvas.hpp"

namespace view::charts {

/// A line through two or more points.
using Path = std::vector<Pixels>;

/// Its middle lies `bend` to the right of the straight way, as one who follows it sees that.
[[nodiscard]] Path curve(Pixels from, Pixels to, float bend, int pieces = 20);

/// The same from the rim of one round thing to that of another, given their centres.
[[nodiscard]] Path curve_between(Pixels from, Pixels to, float radius, float bend, int pieces = 20);

/// From the rim of a round thing, out that way and back.
[[nodiscard]] Path loop_on(Pixels centre, float radius, Pixels way, int pieces = 20);

/// With each corner made into a turn of at most that radius.
[[nodiscard]] Path with_round_corners(const Path& path, float radius);

/// At that share of its length.
[[nodiscard]] Pixels point_on(const Path& path, float share);
[[nodiscard]] Path first_part_of(const Path& path, float share);
/// Where an arrow can be taken hold of.
[[nodiscard]] gfx::Point knob_of(const Path& path);
/// Where an arrow to a history has its H.
[[nodiscard]] gfx::Point history_mark_of(const Path& path);

[[nodiscard]] float distance_to(std::span<const Pixels> path, Pixels point);
[[nodiscard]] bool cross(std::span<const Pixels> one, std::span<const Pixels> other);
[[nodiscard]] bool passes_through(std::span<const Pixels> path, gfx::Rect rect);
[[nodiscard]] gfx::Rect bounds_of(std::span<const Pixels> path);

[[nodiscard]] inline bool meet(gfx::Rect one, gfx::Rect other) { return !gfx::overlap(one, other).empty(); }
[[nodiscard]] inline gfx::Point middle_of(gfx::Rect rect) { return rect.corner() + rect.size() / 2; }
[[nodiscard]] inline gfx::Rect rect_round(gfx::Point middle, gfx::Point size) {
    return {middle.x - size.x / 2, middle.y - size.y / 2, size.x, size.y};
}

}  // namespace view::charts

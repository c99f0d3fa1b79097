#pragma once

#include <algorithm>
#include <cmath>

#include <glm/vec3.hpp>

#include "engine/gfx/draw.hpp"
#include "game/content/room_file.hpp"
#include "game/sim/basics/random.hpp"
#include "game/sim/scene/actor.hpp"

namespace view {

inline constexpr int canvas_width = 640;
inline constexpr int canvas_height = 360;

using content::pixels_per_metre;

/// A place or a length in the room's pixels, which need not be whole.
using Pixels = glm::vec2;

[[nodiscard]] inline gfx::Point snapped(Pixels place) {
    return {static_cast<int>(std::floor(place.x + 0.5F)), static_cast<int>(std::floor(place.y + 0.5F))};
}

[[nodiscard]] constexpr int milliseconds_of(int ticks) {
    return static_cast<int>(ticks * 1000LL / sim::ticks_per_second % 1'000'000'000);
}

[[nodiscard]] constexpr float share_of(auto part, auto whole) {
    return static_cast<float>(part) / static_cast<float>(whole);
}

/// From 0 to 1, as `time` goes from `start` to `end`.
[[nodiscard]] constexpr float progress_of(float time, float start, float end) {
    return std::clamp((time - start) / (end - start), 0.0F, 1.0F);
}

/// Random numbers that are always the same for one place, so that what is drawn there keeps its shape.
[[nodiscard]] inline sim::Random layout_at(sim::Vec place) {
    return sim::Random{static_cast<std::uint64_t>(std::abs(place.x * 999 + place.y * 77))};
}

inline gfx::Ink glow(gfx::Color color, int opacity = 255) { return {color, opacity, gfx::Finish::glowing}; }
inline gfx::Ink unlit(gfx::Color color, int opacity = 255) { return {color, opacity, gfx::Finish::unlit}; }
inline glm::vec3 light_of(const auto& color) { return glm::vec3{color.r, color.g, color.b} / 255.0F; }

/// Under the actors, or over them.
enum class Depth : std::uint8_t { floor, air };

/// The canvas as a window on the room, at one instant.
struct Frame {
    gfx::Image& canvas;
    gfx::Point corner;  ///< The room's pixel at the top left.
    float blend;        ///< From 0, the tick before, to 1, the tick that has just run.
    int now;            ///< The room's clock.

    [[nodiscard]] gfx::Point at_pixels(Pixels place) const { return snapped(place) - corner; }
    [[nodiscard]] gfx::Point at(sim::Vec metres) const { return at_pixels(metres * pixels_per_metre); }
    [[nodiscard]] gfx::Point between(sim::Vec before, sim::Vec after) const {
        return at(before + (after - before) * blend);
    }
    [[nodiscard]] gfx::Point feet(const sim::Actor& actor) const {
        return between(actor.last_position, actor.position);
    }

    void line(Pixels from, Pixels to, gfx::Ink ink, int width = 1) const {
        gfx::line(canvas, at_pixels(from), at_pixels(to), ink, width);
    }

    [[nodiscard]] static bool shows(gfx::Point point, int margin) {
        return gfx::Rect{-margin, -margin, canvas_width + margin * 2, canvas_height + margin * 2}.contains(
            point);
    }
};

}  // namespace view

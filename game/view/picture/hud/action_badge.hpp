#pragma once

#include <cstdint>
#include <string>

#include "game/sim/monsters/move.hpp"
#include "game/view/picture/hud/widgets.hpp"

// The round picture of an action, wherever one is shown: in a chart, over a head, or in the HUD.

namespace view {

/// Whose the action is. Each ring has a shape of its own as well as a colour.
enum class BadgeRing : std::uint8_t {
    plain,   ///< Thin, and of steel.
    threat,  ///< Red, with teeth.
    heros,   ///< Gold and thick, with four points.
    given,   ///< Mint green, and double.
    lost,    ///< Broken, round a faded picture.
};

enum class BadgeSize : std::uint8_t { full, small };

struct BadgeStyle {
    BadgeRing ring = BadgeRing::plain;
    BadgeSize size = BadgeSize::full;
    int opacity = 255;
};

/// No part of a badge is farther than this from its centre, across or down.
[[nodiscard]] constexpr int badge_radius(BadgeSize size) { return size == BadgeSize::full ? 17 : 11; }

[[nodiscard]] constexpr gfx::Rect badge_bounds(gfx::Point centre, BadgeSize size) {
    const int radius = badge_radius(size);
    return {centre.x - radius, centre.y - radius, radius * 2, radius * 2};
}

/// The clip of the sheet `actions` that shows what a kind does in that state: `KIND/STATE` if there is one,
/// or for a fixture or in a puzzle `any/STATE`, and otherwise that of the state's verb.
[[nodiscard]] std::string action_clip(const Art& art, const sim::Species& species, int state);

/// With no picture in it.
void draw_empty_badge(const Widgets& widgets, gfx::Point centre, BadgeStyle style = {});

/// With that clip of the sheet `actions` in it, unless the name is empty.
void draw_badge_of_clip(const Widgets& widgets, std::string_view clip, gfx::Point centre,
                        BadgeStyle style = {});

/// Of the action that a kind has in that state, be it an attack or not. The room's light leaves it alone.
void draw_badge(const Widgets& widgets, const sim::Species& species, int state, gfx::Point centre,
                BadgeStyle style = {});

inline void draw_badge(const Widgets& widgets, sim::Move move, gfx::Point centre, BadgeStyle style = {}) {
    draw_badge(widgets, *move.species, move.state, centre, style);
}

}  // namespace view

#pragma once

#include <string_view>

#include "game/view/picture/charts/arrangement.hpp"

// The painter of every chart in the game.

namespace view::charts {

/// The arrangement must be of a chart with the same states and arrows.
void paint(const Widgets& widgets, const Chart& chart, const Arrangement& plan, int opacity = 255);

// Its parts, for whoever moves one or places them by other means.

/// That of a ring, for a name or a line that belongs with it.
[[nodiscard]] gfx::Color color_of(BadgeRing ring);

void paint_state(const Widgets& widgets, const State& state, Arrangement::StatePlace place,
                 const gfx::Font& font, BadgeSize size, int opacity = 255);

/// The clip `sign/NAME` of the sheet of actions, such as a lock.
void paint_sign(const Widgets& widgets, std::string_view name, gfx::Point centre,
                BadgeSize size = BadgeSize::full);

/// The mark of a mistake.
void paint_warning(gfx::Image& canvas, gfx::Point centre);

struct Stroke {
    enum class Weight : std::uint8_t {
        hair,    ///< One pixel wide, for a plain ground.
        thread,  ///< The same with an outline.
        brush,   ///< It swells toward its end.
    };

    gfx::Color color;
    Weight weight = Weight::brush;
    bool has_head = true;
    bool is_dashed = false;
    int opacity = 255;
};

void paint_stroke(gfx::Image& canvas, const Path& path, Stroke stroke);
void paint_spark(gfx::Image& canvas, Pixels at, gfx::Color color, int opacity = 255);

/// A colour's alpha is its opacity.
struct PlateStyle {
    gfx::Color inside = gfx::rgb(0x1c1a38);
    gfx::Color edge = colors::steel[2];
    gfx::Color words = colors::text;
    bool is_dashed = false;
    int opacity = 255;
};

/// With round corners, for a state that holds others, or has no room for a picture.
void paint_plate(gfx::Image& canvas, gfx::Rect rect, PlateStyle style);
/// One that fits its name. Gives where it lies.
gfx::Rect paint_name_plate(const Widgets& widgets, std::string_view name, gfx::Point centre,
                           PlateStyle style = {});

/// A blot of ink with a soft edge, so that a chart can be read over a room. It spreads `blot_margin` further.
void paint_blot(gfx::Image& canvas, gfx::Rect rect, int opacity);
inline constexpr int blot_margin = 8;

}  // namespace view::charts

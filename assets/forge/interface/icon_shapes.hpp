#pragma once

#include <initializer_list>
#include <utility>

#include "assets/forge/common/sheet_writer.hpp"
#include "assets/forge/interface/easel.hpp"

// What several icons are made of.

namespace forge {

// Icons are 24 pixels square, and leave the outermost pixel for the outline.
inline constexpr int icon_side = 24;
inline constexpr Spot icon_centre{12, 12};

/// Drops a ramp's darkest tone, for things that shine.
[[nodiscard]] constexpr Ramp brightened(const Ramp& ramp) {
    return {ramp[0], ramp[2], ramp[3], ramp[4], palette::white};
}

[[nodiscard]] Figure sparkle(Spot centre, double radius, double waist = 1);
[[nodiscard]] Figure heart();
[[nodiscard]] Figure droplet(Spot centre, double radius);
[[nodiscard]] Figure cross(Spot centre, double reach, double half_width);

/// A sweep that bulges to the right, in the sword smear's bands.
void paint_sweep(Easel& easel, const Figure& outer, const Figure& bite, Spot band);

/// Paints and outlines each, as a clip of that name.
void add_icon_set(SheetWriter& sheet, std::initializer_list<std::pair<const char*, void (*)(Easel&)>> icons);

/// One for each enchantment.
void add_card_icons(SheetWriter& sheet);

}  // namespace forge

#pragma once

#include "assets/forge/cast/rig/body.hpp"

// Things that several puppets wear or carry.
namespace forge {

inline constexpr Ramp hot_metal = shades(0x6a1428, 0xd8302c, 0xff6a30, 0xffb85c, 0xfff0c8);

/// A weapon's metal, which glows red-hot just before a monster's blow.
[[nodiscard]] Material heated(const Material& metal, float heat);

struct Cape {
    Ramp ramp;
    Vec collar;  ///< Its right corner, in the chest's place.
    float length;
    float flare;   ///< How much wider each side is at the hem.
    float tatter;  ///< How deep the hem's notches are, as a share of the length.
    int folds = 6;
    float hang = 14;  ///< Its angle from upright, at rest.
    float wrap = 0;   ///< How far forwards its edges come by the hem, seen from the front.
    /// Picks the cloth at a point of the outside, from -1 to 1 across and 0 to 1 down. Plain if empty.
    std::function<const Ramp&(float across, float down)> pattern;
};

/// Hangs a grid of cloth from the shoulders, lifted by the pose's wind and rippled by its wave.
void add_cape(Model& model, const Body& body, const Cape& cape);

/// A two-edged blade along z from `start` to `tip`, with its lit half lighter.
void add_blade(Model& model, const Place& hilt, float start, float tip, float half_width,
               const Material& metal);

/// A chain of tapering limbs through points of a place: horns, plumes, bows.
void add_curve(Model& model, const Place& place, const std::vector<Vec>& points, float first_radius,
               float last_radius, const Paint& paint);

/// The same place with left and right swapped, if `side` is -1.
[[nodiscard]] Place sided(const Place& place, float side);

}  // namespace forge

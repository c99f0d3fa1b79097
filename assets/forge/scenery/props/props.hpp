#pragma once

#include "assets/forge/puppet/model.hpp"
#include "assets/forge/scenery/props/prop_set.hpp"
#include "assets/forge/scenery/theme.hpp"

namespace scenery {

using forge::Material;
using forge::Model;
using forge::Place;
using forge::Vec;

inline constexpr Material iron = forge::shiny(forge::palette::iron);
inline constexpr Material brass =
    forge::shiny(forge::shades(0x35201f, 0x70462a, 0xa87436, 0xd8a850, 0xf8e09c));
inline constexpr Material timber = forge::matte(forge::palette::wood);
inline constexpr Material coals = forge::glowing(forge::palette::fire).flat(1);
inline constexpr Material hollow = forge::matte(forge::palette::dark);

/// Every burning or waving prop loops in this many frames.
inline constexpr int loop_frames = 6;

[[nodiscard]] constexpr Lamp firelight(int radius, int height, float strength = 1.55F) {
    return {0xff8019, strength, radius, 0.5F, height};
}
[[nodiscard]] constexpr Lamp spirit_light(int radius, int height) {
    return {0x18b0ff, 0.85F, radius, 0.25F, height};
}

/// A flame with sparks above it, whose pivot is at its root. `size` is its half width and its height.
[[nodiscard]] Clip flame(const Tones& tones, glm::vec2 size);
/// The offset on screen of a point `height` units above a puppet's feet.
[[nodiscard]] Point raised(float height);

/// Torches, braziers and candles.
void add_fires(PropSet& props, const Theme& theme);
/// Pillars, posts and statues.
void add_stonework(PropSet& props, const Theme& theme);
/// Door arches, the great gate and banners.
void add_portals(PropSet& props, const Theme& theme);
/// Barrels, rocks, crystals and other things that lie about on both floors.
void add_clutter(PropSet& props, const Theme& theme);
/// Tombs, graves, plants, ripples and moonlight.
void add_crypt_furniture(PropSet& props);
/// The smithy and the throne.
void add_vault_furniture(PropSet& props);

/// The foundry's lamps and engines.
void add_machines(PropSet& props);

/// The leaf of a door, shut and sealed; `time` goes from 0 to 1 round its loop.
[[nodiscard]] Picture locked_door(const Theme& theme, float time);
/// `progress` goes from 0 to 1.
[[nodiscard]] Picture opening_door(const Theme& theme, float progress);
[[nodiscard]] Picture open_door(const Theme& theme, float time);

/// A plate with five holes, whose spikes stand `height` pixels out of them and `sway` to the right. `armed`
/// lights the holes red.
[[nodiscard]] Picture spikes(int height, bool armed, int sway = 0);

/// Stand-ins for the fixtures, to place them with in Tiled.
void add_fixture_previews(PropSet& props, const Theme& theme);
/// The sheet from which the game draws doors, pots, crates, spikes and the shrine.
[[nodiscard]] forge::SheetWriter fixtures();

}  // namespace scenery

#pragma once

#include <array>

#include "engine/gfx/color.hpp"

namespace view::colors {

inline constexpr gfx::Color ink = gfx::rgb(0x0d0918);
inline constexpr gfx::Color shadow = gfx::rgb(0x0c0a26);
inline constexpr gfx::Color white = gfx::rgb(0xffffff);
inline constexpr gfx::Color text = gfx::rgb(0xf2e8cb);
inline constexpr gfx::Color muted = gfx::rgb(0x96a3bc);
inline constexpr gfx::Color dim = gfx::rgb(0x454f78);
inline constexpr gfx::Color gold = gfx::rgb(0xffd153);
inline constexpr gfx::Color danger = gfx::rgb(0xff5a46);
inline constexpr gfx::Color cyan = gfx::rgb(0x3fc0f5);
inline constexpr gfx::Color green = gfx::rgb(0x8be65c);

/// From the brightest to the darkest, the order in which a spark cools.
using Ramp = std::array<gfx::Color, 4>;

constexpr Ramp ramp(std::uint32_t first, std::uint32_t second, std::uint32_t third, std::uint32_t last) {
    return {gfx::rgb(first), gfx::rgb(second), gfx::rgb(third), gfx::rgb(last)};
}

inline constexpr Ramp fire = ramp(0xfffbe0, 0xffe066, 0xff9a2e, 0xe0452a);
inline constexpr Ramp ember = ramp(0xfff0e8, 0xffc8a8, 0xff7440, 0xd0302c);  ///< Fire with no gold in it.
inline constexpr Ramp arcane = ramp(0xffffff, 0xb0f6ff, 0x3fc0f5, 0x2a62d0);
inline constexpr Ramp steel = ramp(0xffffff, 0xbacbe0, 0x7b8cb0, 0x454f78);
inline constexpr Ramp blood = ramp(0xffa070, 0xff6450, 0xd62f45, 0x8f1a3c);
inline constexpr Ramp violet = ramp(0xf5dcff, 0xd6a0f5, 0x9a5fd0, 0x663aa0);
inline constexpr Ramp life = ramp(0xeaffbf, 0x8be65c, 0x35b552, 0x177553);
inline constexpr Ramp ghost = ramp(0xf0fff4, 0xa0ffd0, 0x3fe0a0, 0x1a9080);
inline constexpr Ramp golden = ramp(0xffffff, 0xfff0b0, 0xffd153, 0xc98f2e);
inline constexpr Ramp water = ramp(0xf0fffc, 0xa8f0e8, 0x48c4bc, 0x156470);
inline constexpr Ramp dust = ramp(0xc2ccd8, 0xa8b2c8, 0x96a3bc, 0x7886a0);
inline constexpr Ramp sand = ramp(0xf0e2bc, 0xcdb68a, 0x8f7660, 0x5a4448);
inline constexpr Ramp clay = ramp(0xdba462, 0xb5743f, 0x84492f, 0x542c33);

}  // namespace view::colors

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/gfx/color.hpp"

namespace forge {

/// The places in a ramp, darkest first.
namespace tone {
inline constexpr int line = 0;
inline constexpr int shadow = 1;
inline constexpr int base = 2;
inline constexpr int light = 3;
inline constexpr int glint = 4;
}  // namespace tone

/// The shades of one hue, darkest first. Shadows lean violet and lights lean warm.
template <std::size_t Size>
using Shades = std::array<gfx::Color, Size>;

/// Five shades, indexed by `tone`.
using Ramp = Shades<5>;

template <typename... Hex>
[[nodiscard]] constexpr Shades<sizeof...(Hex)> shades(Hex... hex) {
    return {gfx::rgb(static_cast<std::uint32_t>(hex))...};
}

namespace palette {

inline constexpr gfx::Color ink = gfx::rgb(0x0d0918);
inline constexpr gfx::Color white = gfx::rgb(0xffffff);

inline constexpr Ramp skin = shades(0x5a2a3c, 0xc9785f, 0xf2b088, 0xffd9b0, 0xfff0d8);
inline constexpr Ramp hair = shades(0x34305e, 0x8488bd, 0xc5cdea, 0xf1f4ff, 0xffffff);
inline constexpr Ramp cape = shades(0x3f0f2e, 0x8f1a3c, 0xd62f45, 0xff6450, 0xffa070);
inline constexpr Ramp tunic = shades(0x141a40, 0x22407e, 0x2f70b4, 0x4aa6dc, 0x9be0f5);
inline constexpr Ramp navy = shades(0x100e22, 0x211f3f, 0x35365e, 0x4e5482, 0x7480ab);
inline constexpr Ramp leather = shades(0x28142a, 0x542c33, 0x84492f, 0xb5743f, 0xdba462);
inline constexpr Ramp gold = shades(0x48231f, 0x9c5522, 0xdd962c, 0xffd153, 0xfff6b8);
inline constexpr Ramp steel = shades(0x1b1c38, 0x454f78, 0x7b8cb0, 0xbacbe0, 0xffffff);
inline constexpr Ramp iron = shades(0x0e0d1c, 0x24253d, 0x3e4361, 0x666f92, 0xa9b5d0);
inline constexpr Ramp blade = shades(0x1a3266, 0x3f93d6, 0x9be6fa, 0xe6ffff, 0xffffff);
inline constexpr Ramp bone = shades(0x38263c, 0x8a7478, 0xcbb99e, 0xf2e8cb, 0xfffdf0);
inline constexpr Ramp slime = shades(0x0d3338, 0x177553, 0x35b552, 0x8be65c, 0xeaffbf);
inline constexpr Ramp brute = shades(0x301230, 0x6e2a48, 0xad4a4e, 0xdc7a5c, 0xf7b07e);
inline constexpr Ramp violet = shades(0x1b0f35, 0x3d2266, 0x663aa0, 0x9a5fd0, 0xd6a0f5);
inline constexpr Ramp wing = shades(0x2a0f35, 0x5f1f5c, 0x9c3577, 0xd65c8e, 0xff9db0);
inline constexpr Ramp pillar = shades(0x1a1b33, 0x434a70, 0x6a759a, 0x96a3bc, 0xc2ccd8);
inline constexpr Ramp wood = shades(0x20121f, 0x472830, 0x6f4234, 0x99663f, 0xc4935a);
inline constexpr Ramp clay = shades(0x281828, 0x54363f, 0x835650, 0xab7f66, 0xd0ab84);
inline constexpr Ramp gem = shades(0x0f2c52, 0x16679e, 0x22b8d4, 0x7af5ee, 0xe8ffff);
inline constexpr Ramp fire = shades(0x7a1c2a, 0xe0452a, 0xff9a2e, 0xffe066, 0xfffbe0);
inline constexpr Ramp moss = shades(0x15303a, 0x214a48, 0x2f6650, 0x498558, 0x78ab62);
inline constexpr Ramp dark = shades(0x0d0918, 0x0d0918, 0x1a1026, 0x1a1026, 0x1a1026);

inline constexpr Shades<6> floor = shades(0x2f3550, 0x3c4460, 0x454f6b, 0x4f5a76, 0x5a6782, 0x6a7890);
inline constexpr Shades<6> wall = shades(0x23253f, 0x323654, 0x404666, 0x4f5778, 0x616c8b, 0x7886a0);
inline constexpr Shades<4> smear = shades(0x2a62d0, 0x3fc0f5, 0xb0f6ff, 0xffffff);

}  // namespace palette

}  // namespace forge

#pragma once

#include <string_view>

#include "assets/forge/scenery/canvas.hpp"

namespace scenery {

inline constexpr Tones moss_tones{forge::palette::moss};
inline constexpr Tones water_tones{0x0c2c40, 0x10485a, 0x156470, 0x1d8486, 0x38b4aa, 0x8ae6dc};
inline constexpr Tones lava_tones{0x2a0f1a, 0x481520, 0x7a1c24, 0xb42e20, 0xe0561e, 0xff9a2e, 0xffd860};
inline constexpr Tones ember_tones{0x3c2224, 0x62301f, 0x94461e, 0xcc7428};
inline constexpr Tones ash_tones{0x1a1a24, 0x25242e, 0x302d38, 0x443e48, 0x5c545c};
inline constexpr Tones brass_tones{0x35201f, 0x65402a, 0x946532, 0xc08f44, 0xe8c070};
inline constexpr Tones iron_tones{0x12111f, 0x262639, 0x3d4058, 0x5c6480, 0x8c98b0};
inline constexpr Tones steel_tones{0x161a28, 0x262e3e, 0x364054, 0x414c62, 0x4e5a72, 0x62728a, 0x8a9cb0};
inline constexpr Tones cold_tones{0x0e1c48, 0x14306c, 0x1c4890, 0x2c6cb8, 0x5ca8e8, 0xc0e8ff};
inline constexpr Tones bone_tones{0x241c30, 0x645a68, 0x948a88, 0xbab09e};
inline constexpr Tones plank_tones{0x261a28, 0x483238, 0x644642, 0x7c5a4a, 0x906c54, 0xac865e};
inline constexpr Tones fire_tones{forge::palette::fire};
inline constexpr Tones spirit_tones{0x1c3480, 0x2a62d0, 0x3fc0f5, 0xb0f6ff, 0xffffff};

/// What the two floors' shared shapes are made of.
struct Theme {
    std::string_view name;
    Tones floor;        ///< Eight tones; 0 is the joints and 3 to 5 the stones.
    Tones wall;         ///< Likewise.
    Tones cloth;        ///< Five tones, for carpets and banners.
    Tones magic;        ///< Five tones, for runes.
    forge::Ramp stone;  ///< For pillars and statues: lighter than the floor, so that they stand out.
    bool molten;        ///< Lava and brass, not water and moss.
};

inline constexpr Theme crypt{
    .name = "crypt",
    .floor{0x252a44, 0x2f3550, 0x3c4460, 0x454f6b, 0x4f5a76, 0x5a6782, 0x6a7890, 0x8492a4},
    .wall{0x14142a, 0x23253f, 0x323654, 0x404666, 0x4f5778, 0x616c8b, 0x7886a0, 0x98a6b8},
    .cloth{0x2a0c26, 0x4f1a38, 0x6e1f3e, 0x8c2844, 0xb03a4c},
    .magic = spirit_tones,
    .stone = forge::palette::pillar,
    .molten = false,
};

inline constexpr Theme vault{
    .name = "vault",
    .floor{0x161c26, 0x1e2832, 0x28363e, 0x304048, 0x384a50, 0x425658, 0x54686a, 0x728884},
    .wall{0x130f1a, 0x1f1926, 0x2b2431, 0x372e3c, 0x443947, 0x554753, 0x6c5b62, 0x8e7a78},
    .cloth{0x170f2a, 0x281c46, 0x37265c, 0x483274, 0x604490},
    .magic{0x38186c, 0x7434c8, 0xb068f8, 0xe4c0ff, 0xffffff},
    .stone = forge::shades(0x18111f, 0x483c4c, 0x706068, 0x9c8884, 0xc4b0a0),
    .molten = true,
};

}  // namespace scenery

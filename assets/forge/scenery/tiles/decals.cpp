#include <cmath>

#include "assets/forge/scenery/masonry.hpp"
#include "assets/forge/scenery/noise.hpp"
#include "assets/forge/scenery/tiles/tiles.hpp"

namespace scenery {

namespace {

/// A ragged patch that stays within its picture: positive inside, and greatest near the middle.
struct Blot {
    Point size;
    int seed = 0;
    float raggedness = 1;

    [[nodiscard]] float operator()(int x, int y) const {
        const float reach = std::hypot(2.0F * x / size.x - 1, 2.0F * y / size.y - 1);
        const float rough = 0.55F * Noise{{18, 12}, seed}(x, y) + 0.3F * Noise{{7, 5}, seed + 1}(x, y) +
                            0.15F * Noise{{3, 2}, seed + 2}(x, y);
        return std::min(0.45F - 0.72F * reach + 1.5F * raggedness * (rough - 0.5F), 1.5F * (0.95F - reach));
    }
};

Image moss(Point tiles, int seed) {
    const Blot blot{tiles * tile_size, seed};
    const Noise clumps{{4, 3}, seed + 5};
    Image image = picture(blot.size, [&](int x, int y) {
        if (blot(x, y) <= 0) {
            if (blot(x, y - 1) > 0) return shadow(0.4F);
            return blot(x, y) > -0.12F ? gfx::with_alpha(moss_tones[1], 90) : clear;
        }
        if (blot(x, y + 1) <= 0 || clumps(x, y) < 0.24F) return moss_tones[1];
        return moss_tones[blot(x, y - 1) <= 0 || (clumps(x, y) > 0.66F && clumps(x, y - 1) < 0.7F) ? 3 : 2];
    });
    Dice dice(seed);
    for (int tuft = 0; tuft < 4 * tiles.x * tiles.y; ++tuft) {
        const Point at{dice.roll(0, blot.size.x - 8), dice.roll(0, blot.size.y - 8)};
        if (blot(at.x + 3, at.y + 5) < 0) continue;
        if (tuft % 4 == 0) {
            stencil(image, at + 2, Tones{0x214a48, 0x9ab0d8, 0xe0d890}, {".1.", "121", ".1.", ".0."});
        } else {
            stencil(image, at, moss_tones,
                    {"..4....", "..3..4.", "4.3.3..", "3.3.3.4", ".33.33.", ".12121."});
        }
    }
    return image;
}

/// A drift of ash, rippled by the draught, with a few live embers.
Image ash(Point tiles, int seed) {
    const Blot blot{tiles * tile_size, seed, 0.7F};
    const Noise bend{{14, 9}, seed + 5};
    return picture(blot.size, [&](int x, int y) {
        const float depth = blot(x, y);
        if (depth < -0.14F) return clear;
        if (depth < 0) return gfx::with_alpha(ash_tones[1], depth > -0.06F || (x + y) % 2 == 0 ? 150 : 50);
        if (chance(x, y, seed) > 0.994F) return gfx::glowing(lava_tones[4]);
        if (blot(x, y + 1) < 0) return ash_tones[0];
        const int ripple = static_cast<int>(y + x / 4.0F + 9 * bend(x, y)) % 7;
        return ash_tones[depth < 0.07F || ripple == 1 ? 1 : 2 + (ripple == 0 && depth > 0.16F)];
    });
}

/// Standing water in the crypt; in the vault, a scorch with fire showing through its cracks.
Image seep(const Theme& theme, Point tiles, int seed) {
    const Blot blot{tiles * tile_size, seed, 0.5F};
    return picture(blot.size, [&](int x, int y) {
        const float depth = blot(x, y);
        if (theme.molten) {
            const Cell plate = Honeycomb{{8, 12}, {128, 128}, 1, seed}(x, y);
            if (depth > -0.1F && plate.border < 1.1F + 1.5F * depth) {
                return gfx::glowing(ember_tones[static_cast<int>(1.4F + 7 * depth)]);
            }
            return depth > 0 ? theme.floor[plate.border < 4 ? 0 : 2] : shadow(depth > -0.12F ? 0.25F : 0);
        }
        if (depth < 0) return blot(x, y - 1) >= 0 ? theme.floor[7] : shadow(depth > -0.1F ? 0.2F : 0);
        if (blot(x, y - 2) < 0) return gfx::with_alpha(water_tones[0], 200);
        return gfx::with_alpha(water_tones[Noise{{9, 1}, seed}(x, y) > 0.8F ? 4 : 2], 150);
    });
}

Image cracks(const Theme& theme, int seed) {
    Image image(2 * tile_size, 2 * tile_size);
    Dice dice(seed);
    for (int arm = 0; arm < 5; ++arm) {
        crack(image, {32, 32}, arm / 5.0F + dice.between(0, 0.12F), dice.roll(10, 28), theme.floor[0],
              theme.floor[6], seed * 9 + arm);
    }
    stencil(image, {28, 30}, theme.floor, {"..0000..", ".000100.", "00112110", "61222216", ".666166."});
    return image;
}

Image pebbles(const Theme& theme, int seed) {
    Image image(tile_size, tile_size);
    Dice dice(seed);
    for (int pebble = 0; pebble < 5; ++pebble) {
        const Point at{dice.roll(1, 23), dice.roll(1, 24)};
        if (pebble == 4)
            stencil(image, at, theme.wall, {".7776..", "776665.", "5666553", "4554433", ".33332."});
        else if (pebble % 2 == 0)
            stencil(image, at, theme.wall, {".76.", "6654", "4433"});
        else
            stencil(image, at, theme.wall, {"76", "43"});
    }
    return with_shadow(image, {1, 1}, 0.55F);
}

Image bones(int variant) {
    Image image(tile_size, tile_size);
    if (variant != 1) {
        stencil(
            image, {4 + variant * 7, 6}, bone_tones,
            {"..2332..", ".233322.", "23322221", "20022001", "20022001", ".220121.", "..2121..", "..1.1..."});
    }
    if (variant != 0) {
        stencil(image, {3, 16}, bone_tones,
                {"32........", "2222......", "1.1222...2", "....12223.", "..222.122.", "3221....1.",
                 "21........"});
    }
    stencil(image, {18, 19}, bone_tones,
            {"........32", "......2321", "....2221.1", "3.2221....", "2221......", ".21......."});
    return with_shadow(image, {1, 1}, 0.55F);
}

/// A slab set in the floor, framed and sunk a little, whose field is drawn by `field`.
Image slab(const Theme& theme, Point tiles, const Shader& field) {
    const Point size = tiles * tile_size;
    return picture(size, [&](int x, int y) {
        const int inset = std::min({x - 2, y - 4, size.x - 3 - x, size.y - 5 - y});
        if (inset < 0) return clear;
        if (inset == 0 || inset == 3) return theme.floor[inset == 0 ? 0 : 2];
        return inset < 3 ? theme.floor[y == 5 || x == 3 ? 7 : 6] : field(x, y);
    });
}

Image grate(const Theme& theme) {
    return slab(theme, {1, 1}, [&](int x, int y) {
        if (x % 4 < 2 || y == 15) return iron_tones[x % 4 == 0 ? 3 : 2];
        return darkness;
    });
}

/// A ledger stone with a sword cut into it.
Image ledger(const Theme& theme) {
    const auto cut = [](int x, int y) {
        const int across = std::abs(2 * x - 31) / 2;
        if (y >= 47) return y % 3 == 0 && y < 54 && across < 7 && chance(x / 2, y) > 0.3F;
        return y > 11 && (across < (y > 20 && y < 41 ? 2 : 1) || (y / 2 == 9 && across < 6)) && y < 44;
    };
    return slab(theme, {1, 2}, [&](int x, int y) {
        if (cut(x, y)) return theme.molten ? brass_tones[2] : theme.floor[1];
        return theme.floor[cut(x, y - 1) || cut(x - 1, y) ? 7 : 5 - (Noise{{7, 5}, 3}(x, y) < 0.3F)];
    });
}

/// A lily pad on water, or a rock standing in lava.
void float_disc(Image& image, const Theme& theme, glm::vec2 centre, int radius, float notch) {
    const int notch_depth = theme.molten ? 1 : 6;
    const auto inside = [&](int x, int y) {
        const Polar at = polar(x, y, centre, 0.62F);
        return at.radius < radius - (std::abs(at.turn - notch) < 0.06F ? notch_depth : 0);
    };
    const Tones tones =
        theme.molten ? Tones{0x1f1926, 0x443947, 0x6c5b62} : Tones{0x0c2c40, 0x498558, 0x78ab62};
    const int thickness = theme.molten ? 3 : 1;
    paint(image, [&](int x, int y) {
        if (inside(x, y)) return tones[inside(x, y - 1) ? 1 : 2];
        return inside(x, y - thickness) ? tones[0] : clear;
    });
}

Image flotsam(const Theme& theme, int seed) {
    Image image(tile_size, tile_size);
    Dice dice(seed);
    const Point small{dice.roll(8, 23), 7};
    const Point large{dice.roll(8, 23), 20};
    float_disc(image, theme, small, 4, dice.between(0.1F, 0.9F));
    float_disc(image, theme, large, 7, dice.between(0.1F, 0.9F));
    if (!theme.molten && seed % 2 == 0) {
        stencil(image, large - 3, Tones{0xa05890, 0xf0a8d0, 0xfff0f0}, {"..2..", "1.2.1", "11211", ".010."});
    }
    return image;
}

}  // namespace

void add_decals(TileSheet& sheet, const Theme& theme) {
    int seed = 0;
    for (const Point tiles :
         {Point{4, 3}, {4, 3}, {3, 2}, {3, 2}, {3, 2}, {2, 3}, {2, 3}, {2, 2}, {2, 2}, {2, 1}}) {
        seed += 10;
        sheet.stamp("drift", theme.molten ? ash(tiles, seed) : moss(tiles, seed));
    }
    for (const Point tiles : {Point{3, 2}, {3, 2}, {2, 2}, {2, 1}})
        sheet.stamp("seep", seep(theme, tiles, ++seed));
    for (int variant = 0; variant < 3; ++variant) {
        sheet.stamp("cracks", cracks(theme, variant + 1));
        sheet.stamp("pebbles", pebbles(theme, variant + 1));
        sheet.stamp("bones", bones(variant));
        sheet.stamp("flotsam", flotsam(theme, variant + 1));
    }
    sheet.stamp("grate", grate(theme));
    sheet.stamp("ledger", ledger(theme));
}

}  // namespace scenery

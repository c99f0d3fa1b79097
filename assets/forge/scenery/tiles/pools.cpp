#include <cmath>

#include "assets/forge/scenery/masonry.hpp"
#include "assets/forge/scenery/noise.hpp"
#include "assets/forge/scenery/tiles/tiles.hpp"

namespace scenery {

namespace {

constexpr Point liquid_size{4 * tile_size, 4 * tile_size};
constexpr int liquid_frames = 8;
constexpr int kerb_width = 6;

/// Dark water under a swaying net of light.
Image water(const Tones& tones, int frame) {
    const float time = static_cast<float>(frame) / liquid_frames;
    const Noise depth{{32, 16}, 21, liquid_size};
    const Noise sheen{{16, 8}, 22, liquid_size};
    return picture(liquid_size, [&](int x, int y) {
        const float swayed = x + 2 * wave(time + y / 16.0F);
        const Cell net = Honeycomb{{5, 10}, liquid_size, 0.9F, 4}(swayed, y + 1.2F * wave(time + x / 32.0F));
        const float light = sheen(x, y) + 0.14F * wave(time + 2 * depth(x, y));
        if (net.border < 1.5F && light > 0.84F) return gfx::glowing(tones[4]);
        if (net.border < 2.0F && light > 0.45F) return tones[light > 0.65F ? 4 : 3];
        const float shallows = depth(static_cast<int>(std::floor(swayed)), y) - net.border / 50;
        return tones[shallows > 0.25F ? 2 : 1];
    });
}

/// Plates of crust adrift on molten rock.
Image lava(int frame) {
    const float time = static_cast<float>(frame) / liquid_frames;
    const Noise heat{{32, 32}, 25, liquid_size};
    const Noise grain{{4, 2}, 26, liquid_size};
    return picture(liquid_size, [&](int x, int y) {
        const Cell plate = Honeycomb{{5, 8}, liquid_size, 1, 6}(x + 1.2F * wave(time + y / 64.0F), y);
        const float warmth = heat(x, y) + 0.1F * wave(time + 2 * heat(y, x));
        const float inland = plate.border + 2.2F * grain(x, y) - 8.5F * warmth * warmth;
        constexpr std::array shores{-5.4F, -2.6F, 0.0F, 2.2F, 4.8F, 10.0F};
        const auto cooled = std::ranges::count_if(shores, [&](float shore) { return inland > shore; });
        return gfx::glowing(lava_tones[6 - static_cast<int>(cooled)]);
    });
}

/// What shows far down a pit: mist in the crypt, veins of fire in the vault.
Image abyss(const Theme& theme) {
    const Noise drift{{32, 16}, 30, liquid_size};
    const Noise wisp{{8, 2}, 31, liquid_size};
    return picture(liquid_size, [&](int x, int y) {
        const float haze = drift(x, y) + 0.18F * wisp(x, y);
        const int band = std::max(0, static_cast<int>(haze * 5) - 1);
        if (!theme.molten) return gfx::mix(darkness, gfx::rgb(0x24386a), band * 34);
        const bool vein = Honeycomb{{8, 14}, liquid_size, 1, 2}(x, y).border < 1.2F && haze > 0.62F;
        return gfx::glowing(gfx::mix(darkness, lava_tones[vein ? 3 : 2], band * (vein ? 40 : 14)));
    });
}

/// How a hollow is walled below its kerb.
struct Lining {
    int height;
    /// Tints the wall `drop` pixels below the kerb.
    std::function<Color(Color stone, int drop)> wall;
    /// What lies on the liquid `gap` pixels from the foot of the wall or from a kerb.
    std::function<Color(int gap, bool under_wall, float noise)> shore;
};

Lining water_lining(const Tones& tones, Color stain) {
    return {10, [=](Color stone, int drop) { return drop > 7 ? gfx::mix(stone, stain, 150) : stone; },
            [=](int gap, bool under_wall, float noise) {
                if (gap == 0 && noise > 0.3F) return tones[noise > 0.7F ? 5 : 4];
                return gap < (under_wall ? 5 + 4 * noise : 3) ? shadow(0.35F) : clear;
            }};
}

Lining lava_lining() {
    return {9,
            [](Color stone, int drop) {
                return drop > 3 ? gfx::glowing(gfx::mix(stone, lava_tones[3], (drop - 3) * 26)) : stone;
            },
            [](int gap, bool under_wall, float noise) {
                if (gap > 3 * noise) return clear;
                return gfx::glowing(lava_tones[under_wall && gap == 0 ? 5 : 4 - (under_wall ? 0 : 1)]);
            }};
}

Lining pit_lining() {
    return {25,
            [](Color stone, int drop) {
                const int band = drop / 4;
                return gfx::with_alpha(gfx::mix(stone, darkness, band * 36),
                                       band < 5 ? 255 : 900 - band * 135);
            },
            [](int gap, bool under_wall, float) { return !under_wall && gap < 4 ? shadow(0.6F) : clear; }};
}

Color kerb_stone(const Theme& theme, Edge edge, int split, bool worn) {
    if (edge.depth == 0) return theme.wall[1];
    if (edge.along == split || edge.along == tile_size - 1) return theme.wall[3];
    if (edge.depth == kerb_width - 1) return theme.wall[7];
    return theme.wall[worn ? 5 : 6];
}

/// A kerb round a hollow, with the wall under its north side; the middle is left clear.
Image bank(const Theme& theme, const Lining& lining, Neighbours cell, int seed) {
    constexpr Point size{tile_size, tile_size};
    const auto kerb = [&](int x, int y) { return y >= 0 && cell.edge(x, y).depth < kerb_width; };
    const int split = 12 + static_cast<int>(chance(seed, 4) * 9);
    const Masonry bricks(size, courses(theme.molten ? Point{8, 32} : Point{16, 5}, tile_size, 6),
                         {3, 4, 1, seed});
    const Noise grain{{4, 4}, seed};
    return picture(size, [&](int x, int y) {
        const Edge edge = cell.edge(x, y);
        if (kerb(x, y)) return kerb_stone(theme, edge, split, grain(x, y) < 0.35F);
        int drop = 0;
        while (drop < tile_size && !kerb(x, y - drop - 1)) ++drop;
        if (drop < lining.height) return lining.wall(bricks.color(theme.wall, x, y, drop < 2 ? -2 : 0), drop);
        const int beside = edge.side == Side::north ? tile_size : edge.depth - kerb_width;
        if (beside == 0) return theme.wall[0];
        const int below = drop < tile_size ? drop - lining.height : tile_size;
        return lining.shore(std::min(below, beside - 1), below < beside, grain(x, y));
    });
}

/// One pixel of a bridge three tiles wide, `across` from its side: planks, or riveted plates.
Color deck(const Theme& theme, int across, int along) {
    const int inset = std::min(across, 3 * tile_size - 1 - across);
    const Tones& rail = theme.molten ? brass_tones : plank_tones;
    if (inset == 0) return rail[0];
    if (inset < 6) {
        if (along % 16 / 2 == 3 && inset / 2 == 1) return iron_tones[4 - along % 2];
        constexpr std::array section{0, 3, 4, 3, 2, 0};
        return rail[section.at(across < 6 ? inset : 5 - inset % 5) + (theme.molten ? -1 : 1) * (inset < 5)];
    }
    if (theme.molten) {
        if (along % 16 == 15 || (across + along / 16 * 16) % 32 == 15) return theme.wall[1];
        if (across % 8 == 3 && along % 16 == 3) return brass_tones[3];
        const bool scuffed = Noise{{8, 2}, 5, {tile_size, tile_size}}(across, along) < 0.3F;
        return theme.wall[6 + (along % 16 == 0) - scuffed - (inset == 6)];
    }
    const int plank = along / 8;
    if (along % 8 == 7) return plank_tones[0];
    if (inset == 9 && along % 8 == 3) return plank_tones[1];
    const bool grain = Noise{{16, 1}, 3, {tile_size, tile_size}}(across, along) < 0.3F;
    return plank_tones[3 + plank % 3 % 2 + (along % 8 == 0) - grain - (inset == 6)];
}

}  // namespace

void add_pools(TileSheet& sheet, const Theme& theme) {
    const Footing liquid = theme.molten ? Footing::lava : Footing::water;
    sheet.animated_stamp("liquid",
                         theme.molten ? animation(liquid_frames, lava)
                                      : animation(liquid_frames, std::bind_front(water, water_tones)),
                         2 * tile_beat_ms, liquid);
    sheet.terrain(
        "bank",
        std::bind_front(bank, theme, theme.molten ? lava_lining() : water_lining(water_tones, moss_tones[1])),
        liquid);
    sheet.stamp("abyss", abyss(theme), Footing::pit);
    sheet.terrain("pit edge", std::bind_front(bank, theme, pit_lining()), Footing::pit);
    sheet.stamp("bridge north", picture({3 * tile_size, tile_size}, std::bind_front(deck, theme)),
                Footing::bridge);
    sheet.stamp("bridge east",
                picture({tile_size, 3 * tile_size}, [&](int x, int y) { return deck(theme, y, x); }),
                Footing::bridge);
}

void add_cold_pool(TileSheet& sheet) {
    sheet.animated_stamp("cold water", animation(liquid_frames, std::bind_front(water, cold_tones)),
                         2 * tile_beat_ms, Footing::water);
    sheet.terrain("cold bank", std::bind_front(bank, vault, water_lining(cold_tones, cold_tones[1])),
                  Footing::water);
}

}  // namespace scenery

#include <cmath>

#include "assets/forge/scenery/arch.hpp"
#include "assets/forge/scenery/masonry.hpp"
#include "assets/forge/scenery/noise.hpp"
#include "assets/forge/scenery/props/props.hpp"

namespace scenery {

namespace {

constexpr Point leaf_size{40, 52};
constexpr Point gate_size{88, 104};

/// The opening that a leaf of this size fills, with the leaf's top left corner at `corner`.
Arch doorway(const Theme& theme, Point size, Point corner = {}) {
    return {corner + size.x / 2, size.x / 2, corner.y + size.y, theme.molten};
}

/// The tone of the seal at a pixel, or 0 for none. It is drawn in units of `scale` pixels.
int seal_tone(const Theme& theme, glm::vec2 offset, float scale, float time) {
    const auto [radius, turn] = polar(0, 0, -offset);
    const float across = std::abs(offset.x + 0.5F);
    const float down = offset.y + 0.5F;
    const float line = scale > 1 ? 1.1F : 0.7F;
    // A diamond in the crypt; in the vault, a hexagon.
    const float figure = theme.molten ? std::max(across, across * 0.5F + std::abs(down) * 0.866F)
                                      : across + std::abs(down) * 0.7F;
    if (figure < 2.4F * scale) return wave(time) > 0 ? 4 : 3;
    if (std::abs(figure - 6.5F * scale) < line) return 3;
    if (std::abs(radius - 12.5F * scale) < line) return wave(turn - time) > 0.6F ? 3 : 2;
    const bool mote = std::abs(radius - 16 * scale) < scale && zigzag(turn * 8 - time) > 0.8F;
    return mote || (across < 1 && radius > 12.5F * scale) ? 2 : 0;
}

/// Banded planks in the crypt; riveted plates in the vault.
Image door_leaf(const Theme& theme, Point size) {
    constexpr Tones oak{0x0b0d22, 0x18223e, 0x223256, 0x2e446c};
    const Arch arch = doorway(theme, size);
    return picture(size, [&](int x, int y) {
        if (!arch.contains(x, y)) return clear;
        const int across = std::abs(2 * x + 1 - size.x) / 2;
        const int band = (size.y - y + 22) % 32;
        if (across == 0 || arch.outside(x, y) > -1) return darkness;
        if (band < 4) {
            const Tones& metal = theme.molten ? brass_tones : iron_tones;
            return metal[across % 6 == 3 && band == 2 ? 4 : (band + 1) / 2];
        }
        if (theme.molten) return iron_tones[across % 10 == 0 ? 0 : 1 + (across % 10 == 1 || band == 30)];
        return oak[across % 6 == 0 ? 0 : 2 + (across % 6 == 1) - (Noise{{1, 9}, 2}(x, y) < 0.3F)];
    });
}

Image sealed_leaf(const Theme& theme, Point size, float time, int flare = 0) {
    Image image = door_leaf(theme, size);
    const float scale = static_cast<float>(size.x) / leaf_size.x;
    const glm::vec2 centre{size.x / 2, size.y * 7 / 13};
    paint(image, [&](int x, int y) {
        if (image.at(x, y).a == 0) return clear;
        const int tone = seal_tone(theme, glm::vec2{x, y} - centre, scale, time);
        if (tone > 0) return gfx::glowing(theme.magic[tone + flare]);
        const bool aura = polar(x, y, centre).radius < (17 + wave(time)) * scale;
        return aura ? gfx::glowing(gfx::mix(image.at(x, y), theme.magic[flare], 110)) : clear;
    });
    return image;
}

/// Steps that climb towards a warm light, with motes drifting up.
Image passage(const Theme& theme, float time) {
    constexpr Tones dawn{0x1c1428, 0x40283c, 0x7c4848, 0xc07c50, 0xf0bc70, 0xfff0c0};
    const Arch arch = doorway(theme, leaf_size);
    Image image = picture(leaf_size, [&](int x, int y) {
        if (!arch.contains(x, y)) return clear;
        constexpr int landing = 33;
        const int step_half_width = 8 + (y - landing) / 4 * 3;
        const float across = std::abs(x + 0.5F - arch.spring.x);
        if (y >= landing && across < step_half_width) {
            return gfx::glowing(dawn[4 - (y - landing) / 8 - ((y - landing) % 4 > 1 ? 1 : 0)]);
        }
        const float out = Arch{{20, 22}, 6, leaf_size.y, theme.molten}.outside(x, y) + 0.6F * wave(time);
        return gfx::glowing(dawn[y >= landing ? 2 - static_cast<int>(out / 6)
                                              : 4 - static_cast<int>(std::floor(out / 3.2F))]);
    });
    for (int mote = 0; mote < 5; ++mote) {
        const float age = std::fmod(time + chance(mote, 1), 1.0F);
        dab(image, 6 + mote * 7, 28 + 20 * chance(mote, 2) - 12 * age,
            gfx::glowing(dawn[age < 0.7F ? 5 : 3]));
    }
    return image;
}

Picture standing(const Image& image) { return {image, {image.width() / 2, image.height()}}; }

/// An arch with a jewelled keystone and steps, round a leaf of `size`. Its pivot is a pixel above the sill.
Picture portal(const Theme& theme, Point size, int thickness, int step_count) {
    constexpr int step_height = 8;
    const Point corner{thickness + 5 * step_count + 4, thickness + 6};
    const Arch arch = doorway(theme, size, corner);
    Image image(size.x + 2 * corner.x, arch.sill + step_count * step_height + 3);
    build_arch(image, theme, arch, thickness, [](int, int) { return darkness; });
    paint(image, [&](int x, int y) {
        const float across = std::abs(x + 0.5F - arch.spring.x);
        const float half_width = thickness * 0.8F - y * 0.18F;
        if (y < 2 || y > corner.y || across > half_width) return clear;
        const float jewel = across + std::abs(y - corner.y / 2 - 1) * 0.7F;
        if (jewel < thickness * 0.36F) return gfx::glowing(theme.magic[jewel < thickness * 0.2F ? 3 : 2]);
        return theme.wall[across > half_width - 1 || y == 2 || y == corner.y ? 0 : 6 + (y == 3)];
    });
    const Masonry slabs({image.width(), image.height()}, courses({24, step_height}, image.width(), 3),
                        {6, 6, 4, 2});
    for (int step = step_count - 1; step >= 0; --step) {
        const int half_width = size.x / 2 + thickness + 2 + 5 * step;
        const gfx::Rect tread{arch.spring.x - half_width, arch.sill + step * step_height, 2 * half_width,
                              step_height};
        fill(image, {tread.x + 1, tread.y, tread.width + 2, step_height + 2}, shadow(0.35F));
        paste(image,
              picture({tread.width, step_height},
                      [&](int x, int y) {
                          if (x == 0 || x == tread.width - 1 || y == step_height - 1) return theme.wall[1];
                          if (y == 4) return theme.molten ? brass_tones[3] : theme.wall[7];
                          return slabs.color(theme.wall, x, step * step_height + y, y > 4 ? -3 : -1);
                      }),
              {tread.x, tread.y});
    }
    return {image, {arch.spring.x, arch.sill - 1}};
}

/// A swallow-tailed banner that stirs in the draught, with a sword or a hammer on it.
Picture banner(const Theme& theme, int length, int frame) {
    Image cloth = picture({22, length}, [&](int x, int y) {
        const int across = std::abs(2 * x - 21) / 2;
        const int hem = length - 1 - (theme.molten ? across : 10 - across) * 7 / 10;
        const int inset = std::min(10 - across, hem - y);
        if (inset < 0) return clear;
        if (inset == 0) return theme.cloth[0];
        if (inset == 2 && y > 2) return brass_tones[3];
        const float fold = wave(x / 8.0F + 0.12F * wave(y / 30.0F - static_cast<float>(frame) / loop_frames));
        return theme.cloth[3 + (fold > 0.6F) - (fold < -0.4F) - (y < 3)];
    });
    const Point crest{6, length / 2 - 14};
    if (theme.molten) {
        stencil(cloth, crest, brass_tones,
                {"....43....", "44.4433.32", "4444333332", "4433223332", "4333333322", "32.3222.22",
                 "....42....", "....42....", "....42....", "....32....", "....42....", "....32....",
                 "....42....", "....42....", "...4332...", "....32...."});
    } else {
        stencil(cloth, crest, brass_tones,
                {"....43....", "...4332...", "....32....", "....32....", "4444333332", "3..4432..2",
                 "...4432...", "...4432...", "...4432...", "...4432...", "...4432...", "...4432...",
                 "...4432...", "...4432...", "....43....", "....42...."});
    }
    Image image = picture({34, length + 8}, [&](int x, int y) {
        const float loose = std::max(0.0F, 3.0F * y / length - 1.7F);
        const float sway = 1.3F * loose * wave(y / 60.0F - static_cast<float>(frame) / loop_frames);
        const Point from{x - 6 + static_cast<int>(std::lround(sway)), y - 3};
        return cloth.bounds().contains(from) ? cloth.at(from.x, from.y) : clear;
    });
    stencil(image, {2, 0}, brass_tones,
            {"43..........................43", "332333333333333333333333333232",
             "21.111111111111111111111111.21"});
    return {with_shadow(image, {2, 2}), {17, length + 16}};
}

}  // namespace

Picture locked_door(const Theme& theme, float time) { return standing(sealed_leaf(theme, leaf_size, time)); }

Picture open_door(const Theme& theme, float time) { return standing(passage(theme, time)); }

Picture opening_door(const Theme& theme, float progress) {
    // The seal flares first, and then the halves slide apart.
    constexpr float flare_ends = 0.25F;
    if (progress < flare_ends) return standing(sealed_leaf(theme, leaf_size, 0, progress > 0 ? 2 : 1));
    const Image leaf = door_leaf(theme, leaf_size);
    const int half = leaf_size.x / 2;
    const int gap = 1 + static_cast<int>(half * std::pow((progress - flare_ends) / (1 - flare_ends), 1.3F));
    Image image = passage(theme, 0);
    paint(image, [&](int x, int y) {
        const int from = x < half ? x + gap : x - gap;
        return leaf.at(x, y).a != 0 && (from < half) == (x < half) ? leaf.at(from, y) : clear;
    });
    return standing(image);
}

void add_portals(PropSet& props, const Theme& theme) {
    const Lamp seal_light = theme.molten ? Lamp{0x8050ff, 0.85F, 90, 0.25F, -8} : spirit_light(90, -8);
    props.add("arch", portal(theme, leaf_size, 10, 2), {.lamp = seal_light});
    const Clip seal = clip(loop_frames, [&](int frame) {
        return standing(sealed_leaf(theme, gate_size, static_cast<float>(frame) / loop_frames));
    });
    Lamp gate_light = seal_light;
    gate_light.radius = 190;
    props.add("great_gate", overlaid(portal(theme, gate_size, 16, 4), seal, {0, 1}),
              {.lamp = gate_light, .frame_ms = 160});
    props.add("banner", clip(loop_frames, std::bind_front(banner, theme, 42)), {.frame_ms = 190});
    props.add("long_banner", clip(loop_frames, std::bind_front(banner, theme, 92)), {.frame_ms = 190});
}

}  // namespace scenery

#include <cmath>

#include "assets/forge/scenery/arch.hpp"
#include "assets/forge/scenery/masonry.hpp"
#include "assets/forge/scenery/noise.hpp"
#include "assets/forge/scenery/tiles/tiles.hpp"

namespace scenery {

namespace {

constexpr int face_height = 2 * tile_size;
constexpr int feature_frames = 4;

/// A block that stands proud of the wall, lit from the upper left.
void moulding(Image& image, const Tones& tones, gfx::Rect area, int tone) {
    fill(image, {area.x + 2, area.y + 2, area.width + 2, area.height + 1}, shadow(0.35F));
    fill(image, {area.x - 1, area.y - 1, area.width + 2, area.height + 2}, tones[tone - 4]);
    fill(image, area, tones[tone - 1]);
    fill(image, {area.x, area.y, area.width - 2, area.height - 1}, tones[tone]);
    fill(image, {area.x, area.y, area.width - 1, 1}, tones[tone + 2]);
}

/// Its base stands on the floor, in the tile below the wall.
Image pilaster(const Theme& theme, int tiles_tall) {
    const int height = tiles_tall * tile_size;
    Image image(tile_size, height + tile_size);
    const Masonry shaft({tile_size, height}, [](int, int y) { return (y + 4) / 13; }, {5, 5, 2, 4});
    fill(image, {23, 0, 5, height}, shadow(0.4F));
    paste(image,
          picture({16, height},
                  [&](int x, int y) {
                      constexpr std::array flutes{-5, 1, 0, 0, -2, 1, 0, 0, 0, 0, -2, 1, 0, -1, -2, -5};
                      return shaft.color(theme.wall, x, y, flutes.at(x));
                  }),
          {8, 0});
    moulding(image, theme.wall, {6, 1, 20, 5}, 5);
    moulding(image, theme.molten ? brass_tones : theme.wall, {8, 8, 16, 2}, theme.molten ? 2 : 5);
    moulding(image, theme.molten ? brass_tones : theme.wall, {7, height - 14, 18, 3}, theme.molten ? 2 : 5);
    moulding(image, theme.wall, {5, height - 9, 22, 12}, 5);
    return image;
}

/// Bars with night behind them in the crypt, and a furnace behind them in the vault.
Image barred_window(const Theme& theme, int frame) {
    Image image(tile_size, face_height);
    build_arch(image, theme, {{16, 25}, 8, 43, theme.molten}, 4, [&](int x, int y) {
        if (x % 4 == 1 || y == 28 || y == 37) return iron_tones[theme.molten ? 0 : 3 - y / 36];
        if (!theme.molten) return gfx::glowing(gfx::mix(gfx::rgb(0x2c5890), darkness, (y - 14) / 5 * 42));
        const float lick = 4 * wave(x / 7.0F + static_cast<float>(frame) / feature_frames);
        return gfx::glowing(lava_tones[static_cast<int>((y - 13 + lick) / 5.5F)]);
    });
    moulding(image, theme.wall, {3, 43, 26, 3}, 5);
    return image;
}

/// Leaded glass with the moon behind it.
Image stained_glass(const Theme& theme) {
    constexpr Tones blues{0x1a2a62, 0x24489a, 0x2c78b4, 0x4cb4cc};
    constexpr Tones roses{0x4a2060, 0x84306c, 0xc89850};
    Image image(face_height, face_height);
    const Arch arch{{32, 25}, 15, 46};
    build_arch(image, theme, arch, 5, [&](int x, int y) {
        const auto [radius, turn] = polar(x, y, arch.spring);
        const float petal = 5 + 6 * std::sqrt(zigzag(turn * 8));
        if (arch.outside(x, y) > -1 || std::abs(radius - 12.5F) < 0.7F) return iron_tones[0];
        if (radius < 3) return gfx::glowing(roses[2]);
        if (radius < petal)
            return radius < 4 ? iron_tones[0] : gfx::glowing(blues[zigzag(turn * 8) > 0.5F ? 3 : 2]);
        if (radius < 12) return radius < petal + 1.3F ? iron_tones[0] : gfx::glowing(roses[1]);
        if ((x + y) % 6 == 0 || wrap(x - y, 6) == 3) return iron_tones[0];
        return gfx::glowing(blues[static_cast<int>(3 * chance((x + y) / 6, (x - y + 63) / 6))]);
    });
    moulding(image, theme.wall, {11, 46, 42, 3}, 5);
    return image;
}

/// Two shelves of skulls.
Image ossuary(const Theme& theme) {
    Image image(face_height, face_height);
    build_arch(image, theme, {{32, 32}, 18, 47}, 4, [&](int, int y) { return theme.wall[y > 24 ? 1 : 0]; });
    for (const Point at : {Point{21, 23}, {28, 22}, {36, 23}, {16, 39}, {24, 38}, {33, 39}, {41, 38}}) {
        stencil(image, at, bone_tones,
                {".23321.", "2333221", "2002001", "2002001", ".22021.", ".12221.", ".2.2.1."});
    }
    moulding(image, theme.wall, {14, 30, 36, 2}, 4);
    moulding(image, theme.wall, {9, 46, 46, 3}, 5);
    return image;
}

/// A brass wheel that turns by one tooth in a loop.
Image gear(const Theme& theme, int frame) {
    Image image = picture({face_height, face_height}, [&](int x, int y) {
        const auto [radius, turn] = polar(x, y, {32, 29});
        const float tooth = zigzag(turn * 10 - static_cast<float>(frame) / feature_frames);
        const float rim = tooth > 0.5F ? 19 : 15;
        const int light = wave(turn + 0.38F) > 0.2F ? 1 : 0;
        if (radius > rim + 1) return clear;
        if (radius > rim || std::abs(radius - 11.5F) < 0.6F) return brass_tones[0];
        if (radius > 11.5F) return brass_tones[2 + light];
        if (radius < 3) return gfx::glowing(fire_tones[radius < 2 ? 3 : 1]);
        if (radius < 6) return brass_tones[3 - light];
        return tooth > 0.5F ? brass_tones[1] : theme.wall[0];
    });
    return with_shadow(image, {2, 2});
}

Image pipes() {
    Image image(tile_size, face_height);
    for (const auto& [left, joint] : {std::pair{6, 18}, {18, 34}}) {
        paste(image,
              picture({7, face_height - 2},
                      [](int x, int) {
                          return brass_tones[std::array{0, 2, 3, 2, 1, 1, 0}.at(x)];
                      }),
              {left, 0});
        for (const int y : {joint, 56}) moulding(image, iron_tones, {left - 1, y, 9, 3}, 3);
    }
    return with_shadow(image, {2, 0});
}

Image ivy(int seed) {
    Image image(face_height, face_height);
    Dice dice(seed);
    for (int strand = 0; strand < 8; ++strand) {
        const int root = dice.roll(8, 52);
        const int length = dice.roll(14, 58) * (40 - std::abs(root - 30)) / 40;
        for (int y = length; y > -3; y -= 3) {
            const Point at{root + static_cast<int>(2 * wave(y / 17.0F + strand)) + y / 3 % 2 * 2, y};
            if (y > length - 7)
                stencil(image, at, moss_tones, {"32", "21"});
            else
                stencil(image, at, moss_tones, {dice.roll(0, 3) == 0 ? "443." : ".33.", "3221", ".21."});
        }
    }
    return with_shadow(image, {1, 1}, 0.6F);
}

Image chains(int seed) {
    Image image(face_height, face_height);
    Dice dice(seed);
    for (int x = dice.roll(4, 12); x < 56; x += dice.roll(11, 22)) {
        const int length = dice.roll(2, 6) * 7;
        for (int y = 0; y < length; y += 7) {
            stencil(image, {x, y}, iron_tones,
                    {".343.", "4.0.2", "3...2", "3.4.2", ".232.", "..3..", "..3.."});
        }
        stencil(image, {x, length}, iron_tones, {"..4..", "..3..", "..43.", "4..32", "3..32", ".332."});
    }
    return with_shadow(image, {1, 2}, 0.6F);
}

/// A carved face that pours into a pool in the tile below the wall.
Image spout(const Theme& theme, int frame) {
    constexpr int mouth = 31;
    constexpr int surface = face_height + 21;
    Image image(tile_size, 3 * tile_size);
    build_arch(image, theme, {{16, 23}, 10, face_height, theme.molten}, 4,
               [&](int, int) { return theme.wall[1]; });
    Image half(8, 20);
    stencil(half, {},
            theme.molten
                ? Tones{0x160f1a, 0x35201f, 0x65402a, 0x65402a, 0x946532, 0xc08f44, 0xc08f44, 0xe8c070}
                : theme.wall,
            {"7...6777", "67.67666", ".6666666", ".5776666", ".4007756", ".5400046", ".5654456", ".4666567",
             ".4565477", "..455433", "..457070", "..450000", "..450000", "...40000", "...45000"});
    paste(image, half, {8, 18});
    paste(image, mirrored(half), {16, 18});
    const Tones& liquid = theme.molten ? lava_tones : water_tones;
    paint(image, [&](int x, int y) {
        const float across = std::abs(x - 15.5F);
        const float foam = polar(x, y, {16, surface}, 0.45F).radius;
        const int phase = y - frame * 16 / feature_frames;
        const int half_width = 3 + (y - mouth) / 22;
        if (y >= mouth && y < surface && across < half_width) {
            const bool streak = Noise{{1, 8}, 3, {tile_size, 16}}(x, phase) > 0.55F;
            return gfx::glowing(liquid[(across > half_width - 1 ? 2 : 3) + streak + theme.molten]);
        }
        if (foam < 6 + 3 * chance(x / 2, y, frame))
            return gfx::glowing(liquid[4 + (foam < 6) + theme.molten]);
        return std::abs(foam - 9 - 1.6F * frame) < 0.7F ? gfx::glowing(liquid[4]) : clear;
    });
    return image;
}

/// A web for the top left corner of a face.
Image cobweb() {
    return picture({tile_size, tile_size}, [](int x, int y) {
        const auto [radius, turn] = polar(x, y, {0, 0});
        const float between_spokes = 1 - zigzag(turn * 16);
        const float sagged = radius * (1 + 0.14F * between_spokes);
        const bool thread = between_spokes * radius < 2.6F || std::fmod(sagged, 7.0F) < 1;
        return thread && sagged < 29 ? gfx::rgb(0xd0d8e8, 150 - 3 * static_cast<int>(radius)) : clear;
    });
}

/// A low barred tunnel.
Image culvert(const Theme& theme) {
    Image image(face_height, face_height);
    build_arch(image, theme, {{32, 40}, 17, face_height, theme.molten}, 6, [&](int x, int y) {
        if (x % 6 == 1 || y % 14 == 8) return iron_tones[y < 30 ? 2 : 3];
        if (x % 6 == 2 || y % 14 == 9) return iron_tones[1];
        return gfx::glowing(gfx::mix(darkness, theme.magic[0], std::max(0, y - 38) / 5 * 28));
    });
    return image;
}

/// A mouth full of fire, behind iron teeth.
Image furnace(int frame) {
    Image image(face_height, face_height);
    const Arch arch{{32, 34}, 19, 56, true};
    build_arch(image, vault, arch, 6, [&](int x, int y) {
        if (arch.outside(x, y) > -2) return brass_tones[y < 30 ? 3 : 2];
        const int tooth = std::abs(x % 8 - 4);
        if (y < 27 - tooth * 3 || y > 46 + tooth * 3) return iron_tones[x % 8 < 4 ? 1 : 0];
        const float time = static_cast<float>(frame) / feature_frames;
        const float lick = 4 * wave(x / 11.0F + time) + 3 * wave(x / 5.0F - time) - std::abs(x - 32) / 3.0F;
        return gfx::glowing(lava_tones[static_cast<int>((y - 13 + lick) / 5)]);
    });
    moulding(image, brass_tones, {8, 56, 48, 3}, 2);
    return image;
}

/// A round port in a riveted frame, with the spokes of a wheel across its glass.
Image cold_window() {
    const Image image = picture({face_height, face_height}, [](int x, int y) {
        const auto [radius, turn] = polar(x, y, {32, 30});
        const int light = wave(turn + 0.38F) > 0.2F ? 1 : 0;
        if (radius > 21) return clear;
        if (radius > 20 || std::abs(radius - 15.5F) < 0.6F) return brass_tones[0];
        if (radius > 16)
            return brass_tones[std::abs(radius - 18) < 0.9F && zigzag(turn * 12) > 0.78F ? 4 : 1 + light];
        if (radius < 3) return brass_tones[3];
        if (std::abs(radius - 9) < 0.6F || zigzag(turn * 8) * radius < 1.8F) return iron_tones[0];
        return gfx::glowing(cold_tones[(radius < 9 ? 3 : 2) + light]);
    });
    return with_shadow(image, {2, 2});
}

}  // namespace

void add_wall_features(TileSheet& sheet, const Theme& theme) {
    const auto moving = [&](auto draw) { return animation(feature_frames, std::bind_front(draw, theme)); };
    sheet.stamp("pilaster", pilaster(theme, 2));
    sheet.stamp("tall pilaster", pilaster(theme, 4));
    sheet.stamp("culvert", culvert(theme));
    sheet.animated_stamp("spout", moving(spout), (theme.molten ? 2 : 1) * tile_beat_ms);
    if (theme.molten) {
        sheet.animated_stamp("window", moving(barred_window), 2 * tile_beat_ms);
        sheet.animated_stamp("gear", moving(gear), 2 * tile_beat_ms);
        sheet.stamp("pipes", pipes());
    } else {
        sheet.stamp("window", barred_window(theme, 0));
        sheet.stamp("stained glass", stained_glass(theme));
        sheet.stamp("ossuary", ossuary(theme));
    }
    for (int seed = 1; seed <= 3; ++seed) sheet.stamp("hangings", theme.molten ? chains(seed) : ivy(seed));
    sheet.stamp("cobweb", cobweb());
    sheet.stamp("cobweb", mirrored(cobweb()));
}

void add_foundry_walls(TileSheet& sheet) {
    sheet.animated_stamp("furnace", animation(feature_frames, furnace), 2 * tile_beat_ms);
    sheet.stamp("cold window", cold_window());
}

}  // namespace scenery

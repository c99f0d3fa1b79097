#include "assets/forge/scenery/masonry.hpp"
#include "assets/forge/scenery/noise.hpp"
#include "assets/forge/scenery/tiles/tiles.hpp"

namespace scenery {

namespace {

constexpr int face_period = 8 * tile_size;
constexpr int plinth_height = 12;

/// One pixel of the band under the capstones: stone dentils in the crypt, a brass key pattern in the vault.
Color frieze(const Theme& theme, int x, int y) {
    if (!theme.molten) {
        if (y < 3) return theme.wall[y == 0 ? 1 : 4];
        if (y < 7 && x % 8 < 5) return theme.wall[x % 8 == 0 ? 5 : 4 - y / 6];
        return y < 8 ? theme.wall[1] : shadow(0.3F);
    }
    constexpr std::array<std::string_view, 10> key{"00000000", "22222222", "00000000", "33333030",
                                                   "20002020", "20222020", "20200020", "20222220",
                                                   "00000000", "11111111"};
    return brass_tones[key[y][x % 8] - '0'];
}

Image wall_face(const Theme& theme, int tiles_tall) {
    const Point size{face_period, tiles_tall * tile_size};
    const Point brick = theme.molten ? Point{36, 13} : Point{20, 8};
    const Masonry bricks(size, courses(brick, size.x, 1), {.seed = 7});
    const Masonry plinth({size.x, 2 * plinth_height}, courses({32, plinth_height}, size.x, 2), {4, 5, 1, 8});
    const Noise stain{{4, 32}, 5, size};
    Image image = picture(size, [&](int x, int y) {
        const int height = size.y - y;
        if (height == 1) return theme.wall[0];
        if (height <= plinth_height) {
            const Color stone = plinth.color(theme.wall, x, plinth_height - height, height > 10 ? -2 : 0);
            const bool mossy = !theme.molten && height < 14 * stain(x, y) - 5;
            return mossy ? moss_tones[1 + (chance(x, y) > 0.6F)] : dimmed(stone, height < 5 ? 0.18F : 0);
        }
        constexpr std::array ledge{5, 7, 6, 1};
        if (height <= plinth_height + 4) return theme.wall[ledge.at(height - plinth_height - 1)];
        const bool streaked = y < 90 * stain(x, 0) - 35;
        return dimmed(bricks.color(theme.wall, x, y + (theme.molten ? 3 : 0)), streaked ? 0.16F : 0);
    });
    Dice dice(3);
    for (int seed = 0; seed < 7 * (tiles_tall - 1); ++seed) {
        crack(image, {dice.roll(10, size.x - 10), dice.roll(12, size.y - 32)}, 0.5F, 14, theme.wall[1],
              theme.wall[5], seed);
    }
    if (tiles_tall > 1) paste(image, picture({size.x, 10}, std::bind_front(frieze, theme)));
    fill(image, {0, 0, size.x, 3}, shadow(0.35F));
    return image;
}

/// Corner stones, laid over the left end of a face that stands forward.
Image quoins(const Theme& theme, int tiles_tall) {
    const int height = tiles_tall * tile_size;
    return picture({tile_size, height}, [&](int x, int y) {
        const int course = (height - 1 - y) / 8;
        const int length = course % 2 == 0 ? 14 : 9;
        if (x > length) return x == length + 1 ? shadow(0.3F) : clear;
        if (x == 0 || y == height - 1) return theme.wall[0];
        if (x == length || y % 8 == 7) return theme.wall[1];
        const int tone = x == 1 || y % 8 == 0 ? 6 : 5 - (Noise{{4, 3}, 6}(x, y) < 0.3F);
        return dimmed(theme.wall[tone], y < 3 ? 0.35F : 0);
    });
}

Color capstone(const Theme& theme, const Masonry& caps, Edge edge, int x, int y) {
    // A sliver of each side wall's face shows, and the front of the capstones above a north wall.
    const int lip = edge.side == Side::north ? 1 : 4;
    if (edge.depth == 0) return theme.wall[0];
    if (edge.depth < lip) {
        if (!edge.upright()) return theme.wall[caps.joint(x, y - lip) ? 1 : 4];
        return theme.wall[(edge.side == Side::west ? 3 : 2) - (y % 8 == 7 ? 1 : 0)];
    }
    if (edge.depth == lip) return theme.wall[caps.joint(x, y) ? 4 : 7];
    if (theme.molten && edge.depth / 2 == 5) {
        const bool rivet = edge.along % 16 / 2 == 3;
        return brass_tones[(rivet ? 4 : 3) - edge.depth % 2];
    }
    return caps.color(theme.wall, x, y);
}

/// Pale capstones, with rough rock behind them that fades into the dark.
Image wall_top(const Theme& theme, Neighbours cell, int seed) {
    constexpr Point size{tile_size, tile_size};
    constexpr int cap_depth = 15;

    const int split = 12 + static_cast<int>(chance(seed) * 9);
    const auto bond = [&](int x, int y) {
        const Edge edge = cell.edge(x, y);
        return edge.depth > cap_depth ? 0 : 1 + (edge.along > split ? 1 : 0) + (edge.upright() ? 2 : 0);
    };
    const Masonry caps(size, bond, {.darkest = 5, .lightest = 6, .joint = 2, .seed = seed});
    const Masonry rock(size,
                       [&](int x, int y) {
                           return Honeycomb{{3, 4}, size, 0.7F, 1}(x, y).id;
                       },
                       {2, 3, 0, 1});
    return picture(size, [&](int x, int y) {
        const Edge edge = cell.edge(x, y);
        if (edge.depth > cap_depth) {
            if (edge.depth == cap_depth + 1) return theme.wall[0];
            const int band = (edge.depth - cap_depth) / 4;
            return gfx::mix(theme.wall[rock.tone(x, y)], darkness, std::min(255, 50 + 52 * band));
        }
        return capstone(theme, caps, edge, x, y);
    });
}

/// Painted over the whole floor, it darkens wherever the floor meets a wall.
Image floor_shade(Neighbours cell, int /*seed*/) {
    return picture({tile_size, tile_size}, [&](int x, int y) {
        constexpr std::array reach{16, 7, 4, 13};
        const Edge edge = cell.edge(x, y);
        const int bands = 3 - 3 * edge.depth / reach.at(static_cast<int>(edge.side));
        return shadow(0.15F * bands);
    });
}

}  // namespace

void add_walls(TileSheet& sheet, const Theme& theme) {
    for (const int tall : {2, 1}) {
        const std::string name = tall == 2 ? "face" : "low face";
        sheet.stamp(name, wall_face(theme, tall), Footing::wall);
        sheet.stamp(name + " left end", quoins(theme, tall));
        sheet.stamp(name + " right end", mirrored(quoins(theme, tall)));
    }
    sheet.stamp("tall face", wall_face(theme, 4), Footing::wall);
    sheet.terrain("wall top", std::bind_front(wall_top, theme), Footing::wall);
    sheet.terrain("shade", floor_shade);
}

}  // namespace scenery

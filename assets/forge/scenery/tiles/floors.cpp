#include <cmath>

#include "assets/forge/scenery/masonry.hpp"
#include "assets/forge/scenery/noise.hpp"
#include "assets/forge/scenery/tiles/tiles.hpp"

namespace scenery {

namespace {

constexpr Point paving_size{16 * tile_size, 12 * tile_size};
/// Circles on the floor are drawn a little flat, to sit with the props.
constexpr float floor_squash = 0.82F;

/// Slabs of mixed sizes, packed on a grid that takes no notice of the tiles.
Bond flagstones() {
    constexpr Point unit{16, 12};
    constexpr Point grid{paving_size.x / unit.x, paving_size.y / unit.y};
    constexpr std::array<Point, 8> sizes{{{2, 2}, {2, 2}, {3, 2}, {2, 1}, {2, 2}, {1, 1}, {1, 2}, {2, 3}}};
    const auto index = [=](int x, int y) { return wrap(y, grid.y) * grid.x + wrap(x, grid.x); };
    std::vector<int> slabs(grid.x * grid.y, -1);
    const auto lay = [&](int id, Point size) {
        std::vector<int> covered(size.x * size.y);
        for (int part = 0; part < size.x * size.y; ++part) {
            covered[part] = index(id % grid.x + part % size.x, id / grid.x + part / size.x);
        }
        if (std::ranges::any_of(covered, [&](int cell) { return slabs[cell] >= 0; })) return;
        for (const int cell : covered) slabs[cell] = id;
    };
    Dice dice(5);
    // Scattering some first keeps the rest from falling into rows.
    for (int slab = 0; slab < 90; ++slab) lay(dice.roll(0, grid.x * grid.y - 1), {2 + slab % 2, 2});
    for (int id = 0; id < grid.x * grid.y; ++id) {
        for (const Point size : {sizes[dice.roll(0, sizes.size() - 1)], {2, 1}, {1, 2}, {1, 1}})
            lay(id, size);
    }
    return [=](int x, int y) { return slabs[index((x + 5) / unit.x, (y + 3) / unit.y)]; };
}

/// The sawn-off tops of basalt columns.
Bond basalt() {
    return [](int x, int y) { return Honeycomb{{17, 20}, paving_size, 0.3F, 3}(x, y).id; };
}

Image paving(const Theme& theme) {
    const Masonry stones(paving_size, theme.molten ? basalt() : flagstones(), {.joint = 1, .seed = 3});
    const Noise damp{{64, 48}, 9, paving_size};
    const Noise speckle{{4, 4}, 10, paving_size};
    Image image = picture(paving_size, [&](int x, int y) {
        if (!stones.joint(x, y)) return stones.color(theme.floor, x, y);
        const float seep = damp(x, y) + 0.25F * speckle(x, y);
        if (seep > 0.88F) {
            return theme.molten ? gfx::glowing(ember_tones[static_cast<int>((seep - 0.88F) * 11)])
                                : moss_tones[1];
        }
        return theme.floor[seep < 0.55F ? 0 : 1];
    });
    Dice dice(12);
    for (int seed = 0; seed < 260; ++seed) {
        const Point at{dice.roll(16, paving_size.x - 16), dice.roll(16, paving_size.y - 16)};
        if (seed % 5 == 0) {
            crack(image, at, dice.between(0, 1), dice.roll(7, 15), theme.floor[2], theme.floor[5], seed);
        } else if (!stones.joint(at.x, at.y)) {
            stencil(image, at, theme.floor, {seed % 2 == 0 ? "22" : "2", seed % 2 == 0 ? "55" : "5"});
        }
    }
    return image;
}

/// One pixel of a brass-studded plate; `worn` is 0, or -1 to darken it.
Color studded_plate(const Theme& theme, int x, int y, int worn) {
    const int across = std::abs(2 * x - 31);
    const int down = std::abs(2 * y - 31);
    if (across + down > 54) return brass_tones[y < 16 ? 1 : 2];
    if (x == 31 || y == 31 || across + down == 54) return theme.floor[0];
    if (x == 0 || y == 0) return theme.floor[5];
    return theme.floor[(std::max(across, down) == 19 ? 2 : 4) + worn];
}

/// One pixel of chequered diamonds.
Color chequer(const Theme& theme, int x, int y, int worn) {
    const int reach = std::abs(2 * x - 31) + std::abs(2 * y - 31);
    if (reach == 32) return theme.floor[1];
    if (reach < 32) return theme.floor[(reach == 30 && y < 16 ? 6 : 5) + worn];
    return theme.floor[reach > 56 ? 5 : 3 + worn];
}

/// Finer paving inside a border.
Image inlay(const Theme& theme, Neighbours cell, int seed) {
    constexpr int border = 7;
    const Noise wear{{8, 4}, seed};
    const auto field = theme.molten ? studded_plate : chequer;
    return picture({tile_size, tile_size}, [&](int x, int y) {
        const Edge edge = cell.edge(x, y);
        const int worn = wear(x, y) < 0.2F ? -1 : 0;
        if (edge.depth > border) return field(theme, x, y, worn);
        if (edge.depth == 0 || edge.depth == border) return theme.floor[0];
        if (theme.molten && edge.depth > border - 3) return brass_tones[border - edge.depth + worn];
        if (edge.along % 16 == 15) return theme.floor[2];
        return theme.floor[(cell.edge(x, y - 1).depth % border == 0 ? 7 : 6) + worn];
    });
}

Image carpet(const Theme& theme, Neighbours cell, int seed) {
    const Noise wear{{8, 4}, seed + 40};
    return picture({tile_size, tile_size}, [&](int x, int y) {
        const Edge edge = cell.edge(x, y);
        const bool worn = wear(x, y) < 0.2F;
        const int depth = edge.depth - 4;
        if (depth < -1) return !edge.upright() && depth > -4 && x % 2 == 0 ? brass_tones[2] : clear;
        if (depth == -1) return shadow(0.5F);
        if (depth == 1 || depth == 7) return brass_tones[worn ? 1 : 2];
        if (depth < 7) {
            const bool stitch = std::abs(edge.along % 8 - 4) + std::abs(depth - 4) < 2;
            return stitch ? brass_tones[2] : theme.cloth[1];
        }
        const int diamond = (std::abs(2 * x - 31) + std::abs(2 * y - 31)) / 2;
        if (diamond == 16 || diamond < 3 || diamond == 6) return theme.cloth[worn ? 2 : 3];
        return theme.cloth[diamond > 28 || (worn && (x + y) % 2 == 0) ? 1 : 2];
    });
}

/// The middle of a mosaic, where `reach` goes from 0 to 1: a compass rose, or a cogwheel.
Color emblem(const Theme& theme, float reach, float turn, int ground) {
    if (theme.molten) {
        const Color metal = gfx::mix(brass_tones[2], theme.floor[5], 110);
        const float rim = zigzag(turn * 10) > 0.5F ? 0.78F : 0.62F;
        if (reach > rim) return theme.floor[reach < rim + 0.04F ? 0 : ground - 1];
        if (reach > rim - 0.05F || std::abs(reach - 0.42F) < 0.025F || reach < 0.12F) return metal;
        return theme.floor[reach > 0.42F || reach < 0.2F ? ground + 1 : 1];
    }
    const float length = std::lround(turn * 8) % 2 == 0 ? 0.72F : 0.42F;
    const float point = 0.26F + length * std::pow(zigzag(turn * 8), 1.7F);
    if (reach < 0.1F) return brass_tones[reach < 0.06F ? 2 : 1];
    if (reach < point) return theme.floor[static_cast<int>(turn * 16) % 2 == 0 ? 6 : 4];
    return theme.floor[reach < point + 0.05F ? 1 : std::min(ground, 4) - 1];
}

/// Rings of wedge stones round an emblem, with a worn line of brass.
Image mosaic(const Theme& theme, Point tiles) {
    const Point size = tiles * tile_size;
    const glm::vec2 centre = glm::vec2(size) / 2.0F;
    const float outer = centre.x - 3;
    const float rim = outer - 7 - outer / 13;
    const float heart = tiles.x > 4 ? outer * 0.56F : rim - 5;
    const int wedges = tiles.x * 4;
    const auto bond = [&](int x, int y) {
        const auto [radius, turn] = polar(x, y, centre, floor_squash);
        if (radius > outer || radius < heart) return radius < heart ? 1 : 0;
        const int count = radius > rim ? wedges : wedges / 2;
        return 2 * count + static_cast<int>(std::lround(turn * count)) % count;
    };
    const Masonry stones(size, bond, {.darkest = 3, .lightest = 4, .joint = 0, .seed = tiles.x});
    const Noise tarnish{{8, 8}, 2};
    return picture(size, [&](int x, int y) {
        const auto [radius, turn] = polar(x, y, centre, floor_squash);
        if (stones.joint(x, y)) return theme.floor[0];
        if (radius > outer) return clear;
        if (radius > rim) return stones.color(theme.floor, x, y, 2);
        if (radius < heart) return emblem(theme, radius / heart, turn, stones.tone(x, y));
        const bool tooth =
            theme.molten && radius > rim - 8 && radius < rim - 3 && zigzag(turn * wedges * 2) > 0.55F;
        if (tooth || std::abs(radius - rim + 3) < 0.9F) return brass_tones[tarnish(x, y) > 0.3F ? 2 : 1];
        // A diamond is cut into the middle of each wedge.
        const float off_middle = (1 - zigzag(turn * wedges / 2)) * radius * 6.28F / wedges;
        const float diamond = off_middle + std::abs(radius - (rim + heart) / 2 + 2);
        return stones.color(theme.floor, x, y, diamond < 2 || std::abs(diamond - 6) < 0.8F ? 2 : 0);
    });
}

/// Steps that lead down and out through a gap in the south wall.
Image stairs(const Theme& theme) {
    constexpr Point size{2 * tile_size, tile_size};
    const Masonry steps(size, courses({26, 8}, size.x, 4), {.darkest = 5, .lightest = 6, .joint = 2});
    return picture(size, [&](int x, int y) {
        const Color stone = y % 8 == 0 ? theme.wall[1] : steps.color(theme.wall, x, y, y % 8 == 1 ? -2 : 0);
        const int step = y / 8;
        return dimmed(stone, step * 0.24F + (x < 3 + step || x >= size.x - 2 - step ? 0.3F : 0));
    });
}

}  // namespace

void add_floors(TileSheet& sheet, const Theme& theme) {
    sheet.stamp("paving", paving(theme));
    sheet.terrain("inlay", std::bind_front(inlay, theme));
    sheet.terrain("carpet", std::bind_front(carpet, theme));
    sheet.stamp("great mosaic", mosaic(theme, {8, 7}));
    sheet.stamp("mosaic", mosaic(theme, {6, 5}));
    sheet.stamp("small mosaic", mosaic(theme, {4, 4}));
    sheet.stamp("medallion", mosaic(theme, {2, 2}));
    sheet.stamp("stairs", stairs(theme));
}

}  // namespace scenery

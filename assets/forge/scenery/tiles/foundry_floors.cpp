#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "assets/forge/scenery/noise.hpp"
#include "assets/forge/scenery/tiles/tiles.hpp"

namespace scenery {

namespace {

constexpr Point one_tile{tile_size, tile_size};
constexpr int frame_width = 6;

/// The riveted strip round a metal floor.
Color metal_frame(Edge edge) {
    if (edge.depth == 0 || edge.depth == frame_width - 1) return steel_tones[0];
    if (edge.along % 8 == 3 && edge.depth == 2) return brass_tones[4];
    if (edge.along % 8 == 3 && edge.depth == 3) return brass_tones[0];
    return brass_tones[edge.depth == 1 ? 2 : 1];
}

/// Blued steel plates with a raised tread.
Image plating(Neighbours cell, int seed) {
    const Noise wear{{10, 5}, seed + 70};
    return picture(one_tile, [&](int x, int y) {
        const Edge edge = cell.edge(x, y);
        if (edge.depth < frame_width) return metal_frame(edge);
        const int across = (x + y / 16 * 16) % tile_size;
        const int down = y % 16;
        if (across == 31 || down == 15) return steel_tones[0];
        if (across == 0 || down == 0) return steel_tones[4];
        if ((across == 3 || across == 27) && down % 9 == 3) return steel_tones[6];
        if ((across == 3 || across == 27) && down % 9 == 4) return steel_tones[1];
        const bool tread = across > 5 && across < 25 && down % 4 == 3 && (across + down / 4 * 3) % 6 < 3;
        const Color steel = steel_tones[(wear(x, y) < 0.3F ? 2 : 3) + (tread ? 1 : 0)];
        return dimmed(steel, y < 16 ? 0.3F * chance(seed, 1) : 0.16F);
    });
}

/// Bars over a cold glow.
Image grating(Neighbours cell, int /*seed*/) {
    return picture(one_tile, [&](int x, int y) {
        const Edge edge = cell.edge(x, y);
        if (edge.depth < frame_width) return metal_frame(edge);
        if (x % 32 < 2 || y % 32 < 2) return steel_tones[x % 32 == 0 || y % 32 == 0 ? 4 : 3];
        if (x % 4 < 2 || y % 8 < 2) return steel_tones[y % 8 == 0 ? 3 : 2];
        if (y % 8 < 4 || edge.depth < frame_width + 2) return steel_tones[0];
        return gfx::glowing(cold_tones[y % 8 < 6 ? 0 : 1]);
    });
}

/// Polished diamonds of two dark stones, with brass between them.
Image marble(Neighbours cell, int seed) {
    constexpr Tones night{0x201c34, 0x342e4c, 0x3e3858, 0x4a4466, 0x585276, 0x6c6690};
    const Noise cloud{{12, 6}, seed + 90};
    return picture(one_tile, [&](int x, int y) {
        const Edge edge = cell.edge(x, y);
        if (edge.depth == 0 || edge.depth == 8) return night[0];
        if (edge.depth == 1 || edge.depth == 7) return brass_tones[2];
        if (edge.depth < 7)
            return std::abs(edge.along % 8 - 4) + std::abs(edge.depth - 4) < 2 ? brass_tones[3] : night[1];
        const int reach = std::abs(2 * x - 31) + std::abs(2 * y - 31);
        if (reach == 32) return gfx::mix(night[1], brass_tones[2], 110);
        const bool streak = std::abs(cloud(x + y, y) - 0.5F) < 0.04F;
        return night[(reach < 32 ? 3 : 1) + (streak || (reach == 30 && y < 16) ? 1 : 0)];
    });
}

/// Gives a pixel of a track, from how far it is beside the middle line and how far along a tile.
using TrackPainter = Color (*)(float aside, float along);

/// A loop of three tiles by three, whose sides and corners can be laid as any track.
Image track_loop(TrackPainter painter) {
    return with_shadow(picture(one_tile * 3,
                               [&](int x, int y) {
                                   const glm::vec2 place{x + 0.5F, y + 0.5F};
                                   const glm::vec2 hub =
                                       glm::clamp(place, glm::vec2{tile_size}, glm::vec2{2 * tile_size});
                                   const glm::vec2 out = place - hub;
                                   const bool turns = out.x != 0 && out.y != 0;
                                   const float straight = out.x == 0 ? place.x : place.y;
                                   return painter(glm::length(out) - tile_size / 2.0F,
                                                  turns ? polar(x, y, hub).turn * 3 * tile_size : straight);
                               }),
                       {0, 1});
}

Color rails(float aside, float along) {
    const float off = std::abs(aside);
    if (std::abs(off - 7) < 1) return steel_tones[off < 7 ? 6 : 5];
    if (std::abs(off - 7) < 2) return steel_tones[0];
    const int plank = (static_cast<int>(along) + 6) % 8;
    return off < 13 && plank < 4 ? plank_tones[plank == 0 ? 3 : 2 - plank / 3] : clear;
}

/// A glass pipe let into the floor, which feeds the lamps.
Color conduit(float aside, float along) {
    const float off = std::abs(aside);
    const int clamp = std::abs(static_cast<int>(along) % tile_size - 12);
    if (clamp < 2 && off < 5) return brass_tones[clamp == 0 ? 3 : 2];
    if (off < 2) return gfx::glowing(cold_tones[off < 1 ? 3 : 2]);
    return off < 4 ? steel_tones[off < 3 ? 0 : 4] : clear;
}

/// Amethyst that has grown up through the floor.
Image vein(Point tiles, int seed) {
    constexpr Tones gem{0x1c1434, 0x30205a, 0x462c7c, 0x6440a4, 0x9468d8, 0xdcc0ff};
    const Point size = tiles * tile_size;
    const auto depth = [&](int x, int y) {
        const float reach = std::hypot(2.0F * x / size.x - 1, 2.0F * y / size.y - 1);
        return std::min(0.62F * Noise{{13, 9}, seed}(x, y) + 0.2F - 0.8F * reach, 1.2F * (0.8F - reach));
    };
    Image image = picture(size, [&](int x, int y) {
        const Cell facet = Honeycomb{{16, 24}, {128, 128}, 1, seed}(x, y);
        const float inside = depth(x, y) + 0.16F * chance(facet.id, seed) - 0.08F;
        if (inside < -0.2F) return clear;
        if (inside < 0)
            return facet.border < 1.2F ? gfx::with_alpha(gem[inside > -0.1F ? 3 : 2], 200) : clear;
        if (facet.border < 1.1F) return gem[0];
        const bool lit = Honeycomb{{16, 24}, {128, 128}, 1, seed}(x - 1, y - 2).id != facet.id;
        return gem[1 + (chance(facet.id, 3) + inside > 0.6F ? 1 : 0) + (lit ? 1 : 0)];
    });
    Dice dice(seed);
    for (int shard = 0; shard < 7 * tiles.x * tiles.y; ++shard) {
        const Point at{dice.roll(0, size.x - 8), dice.roll(0, size.y - 10)};
        if (depth(at.x + 2, at.y + 6) < 0) continue;
        if (shard % 2 == 0) {
            stencil(image, at, gem, {"..5...", ".543..", ".432..", ".432.4", "443243", "332232", "000000"});
        } else {
            stencil(image, at + 2, gem, {".4.", "432", "432", "000"});
        }
        dab(image, at.x + 2, at.y + 2, gfx::glowing(gem[4]));
    }
    return image;
}

/// Seventy-two marks round the rim, of which every sixth is longer.
bool is_on_a_dial_mark(float radius, float turn) {
    return zigzag(turn * 72) < 0.2F && (radius > 117 || zigzag(turn * 12) < 0.05F);
}

/// The night sky in lapis, with brass orbits and planets.
Image star_chart() {
    constexpr Tones lapis{0x10142c, 0x182450, 0x1e2e60, 0x263a70};
    constexpr Point size{8 * tile_size, 7 * tile_size};
    constexpr float squash = 0.82F;
    constexpr std::array orbits{38.0F, 62.0F, 88.0F};
    const glm::vec2 centre = glm::vec2{size} / 2.0F;
    Image image = picture(size, [&](int x, int y) {
        const auto [radius, turn] = polar(x, y, centre, squash);
        if (radius > 125) return clear;
        if (radius > 124 || std::abs(radius - 109) < 0.7F) return lapis[0];
        if (radius > 121 || std::abs(radius - 111) < 1.3F) return brass_tones[2];
        if (radius > 112) return is_on_a_dial_mark(radius, turn) ? brass_tones[3] : lapis[0];
        if (std::ranges::any_of(orbits,
                                [radius = radius](float orbit) { return std::abs(radius - orbit) < 0.6F; }))
            return gfx::mix(lapis[2], brass_tones[3], 130);
        if (radius < 20 + 12 * std::pow(zigzag(turn * 16), 2.0F)) return brass_tones[radius > 20 ? 2 : 1];
        if (chance(x, y, 8) > 0.995F) return gfx::glowing(cold_tones[chance(x, y) > 0.7F ? 4 : 3]);
        if (zigzag(turn * 12) * radius < 2) return lapis[0];
        return lapis[1 + static_cast<int>(2.2F * Noise{{26, 14}, 4}(x, y) + 0.4F * chance(x / 2, y / 2))];
    });
    for (int planet = 0; planet < 7; ++planet) {
        const float turn = planet * 0.41F + 0.1F;
        const glm::vec2 at =
            centre + glm::vec2{wave(turn), wave(turn + 0.25F) * squash} * orbits.at(planet % 3);
        stencil(image, Point{at} - 3, planet % 2 == 0 ? brass_tones : steel_tones,
                {".00000.", "0344320", "0443320", "0333210", "0222110", ".00000."});
    }
    return image;
}

}  // namespace

void add_foundry_floors(TileSheet& sheet) {
    sheet.terrain("plating", plating);
    sheet.terrain("grating", grating);
    sheet.terrain("marble", marble);
    sheet.stamp("star chart", star_chart());
    sheet.stamp("rails", track_loop(rails));
    sheet.stamp("conduit", track_loop(conduit));
    int seed = 0;
    for (const Point tiles : {Point{4, 3}, {3, 2}, {3, 2}, {2, 3}, {2, 2}, {3, 3}})
        sheet.stamp("vein", vein(tiles, ++seed));
}

}  // namespace scenery

#include "assets/forge/scenery/noise.hpp"

#include <algorithm>
#include <cmath>

namespace scenery {

float chance(int first, int second, int third) {
    std::uint32_t bits = 0x51ed270bU;
    for (const int part : {first, second, third}) {
        bits = (bits ^ static_cast<std::uint32_t>(part)) * 0x9e3779b1U;
        bits = (bits ^ (bits >> 15)) * 0x85ebca6bU;
        bits ^= bits >> 13;
    }
    return static_cast<float>(bits >> 8) / (1 << 24);
}

float Noise::operator()(int x, int y) const {
    const gfx::Point place{wrap(x, period.x), wrap(y, period.y)};
    const gfx::Point lattice = place / cell;
    const gfx::Point count = (period + cell - 1) / cell;
    const auto corner = [&](int right, int down) {
        return chance((lattice.x + right) % count.x, (lattice.y + down) % count.y, seed);
    };
    const auto ease = [](int offset, int size) {
        const float part = (offset % size + 0.5F) / size;
        return part * part * (3 - 2 * part);
    };
    const float across = ease(place.x, cell.x);
    return std::lerp(std::lerp(corner(0, 0), corner(1, 0), across),
                     std::lerp(corner(0, 1), corner(1, 1), across), ease(place.y, cell.y));
}

Cell Honeycomb::operator()(float x, float y) const {
    // A regular honeycomb's rows are this much closer than its columns.
    constexpr float row_pitch = 0.866F;
    const float across = x * count.x / period.x;
    const float down = y * count.y / period.y;
    const gfx::Point home{std::floor(across), std::floor(down)};
    float nearest = 9;
    float second = 9;
    int id = 0;
    for (int row = home.y - 1; row <= home.y + 1; ++row) {
        for (int column = home.x - 2; column <= home.x + 1; ++column) {
            const int site = wrap(row, count.y) * count.x + wrap(column, count.x);
            const float site_x =
                column + 0.5F * wrap(row, 2) + 0.5F + jitter * (chance(site, seed, 1) - 0.5F);
            const float site_y = row + 0.5F + jitter * (chance(site, seed, 2) - 0.5F);
            const float distance = std::hypot(across - site_x, (down - site_y) * row_pitch);
            second = std::min(second, std::max(nearest, distance));
            if (distance < nearest) {
                nearest = distance;
                id = site;
            }
        }
    }
    return {id, (second - nearest) * period.x / count.x};
}

}  // namespace scenery

#include "assets/forge/scenery/masonry.hpp"

#include "assets/forge/scenery/noise.hpp"

namespace scenery {

Masonry::Masonry(Point size, const Bond& bond, Dressing dressing) : size_(size), dressing_(dressing) {
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) stones_.push_back(bond(x, y));
    }
}

int Masonry::stone(int x, int y) const { return stones_[wrap(y, size_.y) * size_.x + wrap(x, size_.x)]; }

bool Masonry::seam(int x, int y) const {
    return stone(x, y) != stone(x + 1, y) || stone(x, y) != stone(x, y + 1);
}

bool Masonry::joint(int x, int y) const {
    if (seam(x, y)) return true;
    const bool beside = seam(x - 1, y) || seam(x + 1, y);
    const bool above_or_below = seam(x, y - 1) || seam(x, y + 1);
    if (beside && above_or_below) return chance(stone(x, y), dressing_.seed, 7) < 0.8F;
    return (beside || above_or_below) && Noise{{4, 4}, dressing_.seed + 1, size_}(x, y) > 0.84F;
}

int Masonry::tone(int x, int y) const {
    if (joint(x, y)) return dressing_.joint;
    const int id = stone(x, y);
    const int seed = dressing_.seed;
    // Two dice favour the middle tone.
    const float pick = (chance(id, seed, 1) + chance(id, seed, 2)) / 2;
    const int base =
        dressing_.darkest + static_cast<int>(pick * (dressing_.lightest - dressing_.darkest + 1));
    if (joint(x, y + 1)) return base - 1;
    if (joint(x, y - 1) && Noise{{8, 4}, seed + 2, size_}(x, y) > 0.25F) return base + 1;
    if (joint(x - 1, y) && Noise{{4, 8}, seed + 3, size_}(x, y) > 0.55F) return base + 1;
    const float blotch =
        0.7F * Noise{{16, 8}, seed + id, size_}(x, y) + 0.3F * Noise{{4, 2}, seed, size_}(x, y);
    if (blotch < 0.29F) return base - 1;
    return blotch > 0.76F ? base + 1 : base;
}

Color Masonry::color(const Tones& tones, int x, int y, int lift) const {
    const Color plain = tones[tone(x, y) + lift];
    if (joint(x, y)) return plain;
    const float cast = chance(stone(x, y), dressing_.seed, 3);
    if (cast < 0.2F) return gfx::mix(plain, gfx::rgb(0x8a6a60), 20);
    return cast > 0.85F ? gfx::mix(plain, gfx::rgb(0x306878), 20) : plain;
}

Bond courses(Point stone, int period, int seed) {
    return [=](int x, int y) {
        const int count = std::max(1, period / stone.x);
        const int row = y / stone.y;
        const int along = wrap(x + (row % 2) * stone.x / 2, period);
        int column = 0;
        while (column < count && along >= (column + 0.45F * chance(row, column, seed)) * period / count) {
            ++column;
        }
        return row * count + column % count;
    };
}

void crack(Image& image, glm::vec2 start, float turn, int length, Color dark, Color lip, int seed) {
    Dice dice(seed);
    std::vector<Point> path;
    float heading = turn;
    for (int step = 0; step < length; ++step) {
        if (step % 4 == 0) heading = turn + dice.between(-0.16F, 0.16F);
        start += glm::vec2{wave(heading), -0.8F * wave(heading + 0.25F)};
        if (path.empty() || path.back() != Point(start)) path.emplace_back(start);
    }
    for (const Point point : path) dab(image, point.x, point.y + 1, lip);
    for (const Point point : path) dab(image, point.x, point.y, dark);
}

}  // namespace scenery

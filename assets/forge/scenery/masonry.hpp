#pragma once

#include <functional>
#include <vector>

#include "assets/forge/scenery/canvas.hpp"

namespace scenery {

/// Names the stone that covers a pixel.
using Bond = std::function<int(int x, int y)>;

/// How stones are finished.
struct Dressing {
    int darkest = 3;  ///< Each stone takes one tone from this to `lightest`.
    int lightest = 5;
    int joint = 1;
    int seed = 0;
};

/// Turns a bond into worn stones, each with a lit top edge, a dark bottom edge, blotches and chipped
/// corners. The work repeats beyond its size, without a seam.
class Masonry {
public:
    Masonry(Point size, const Bond& bond, Dressing dressing);

    [[nodiscard]] int stone(int x, int y) const;
    [[nodiscard]] bool joint(int x, int y) const;
    [[nodiscard]] int tone(int x, int y) const;
    /// The pixel's colour, with some stones a little warmer or cooler than the rest.
    [[nodiscard]] Color color(const Tones& tones, int x, int y, int lift = 0) const;

private:
    [[nodiscard]] bool seam(int x, int y) const;

    Point size_;
    Dressing dressing_;
    std::vector<int> stones_;
};

/// Courses of stones about `stone` in size, in a running bond that repeats every `period` pixels.
[[nodiscard]] Bond courses(Point stone, int period, int seed);

/// Draws a wandering crack, with light on its lower lip.
void crack(Image& image, glm::vec2 start, float turn, int length, Color dark, Color lip, int seed);

}  // namespace scenery

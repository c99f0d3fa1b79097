#pragma once

#include <cstdint>

#include "engine/gfx/image.hpp"

namespace scenery {

/// The remainder that is never negative.
[[nodiscard]] constexpr int wrap(int value, int period) { return (value % period + period) % period; }

/// A number in [0, 1) that depends on its arguments alone, so every bake gives the same pixels.
[[nodiscard]] float chance(int first, int second = 0, int third = 0);

/// Smooth blotches with values in [0, 1). They repeat every `period` pixels if `cell` divides it.
struct Noise {
    gfx::Point cell;
    int seed = 0;
    gfx::Point period{1 << 16, 1 << 16};

    [[nodiscard]] float operator()(int x, int y) const;
};

/// A repeatable stream of random numbers.
class Dice {
public:
    explicit Dice(int seed) : seed_(seed) {}

    [[nodiscard]] float between(float low, float high) {
        return low + (high - low) * chance(seed_, ++rolls_);
    }
    /// Both ends are included.
    [[nodiscard]] int roll(int low, int high) { return low + static_cast<int>(between(0, high - low + 1)); }

private:
    int seed_;
    int rolls_ = 0;
};

/// Where a point lies among the cells round a set of sites.
struct Cell {
    int id = 0;
    float border = 0;  ///< About twice the distance to the nearest other cell.
};

/// A honeycomb of `count` cells that repeats every `period` pixels; `jitter` from 0 to 1 disorders it.
struct Honeycomb {
    gfx::Point count;
    gfx::Point period;
    float jitter = 0;
    int seed = 0;

    [[nodiscard]] Cell operator()(float x, float y) const;
};

}  // namespace scenery

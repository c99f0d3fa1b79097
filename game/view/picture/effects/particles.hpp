#pragma once

#include <cstdint>
#include <vector>

#include "game/sim/basics/random.hpp"
#include "game/view/picture/canvas.hpp"
#include "game/view/picture/colors.hpp"

namespace view {

enum class Speck : std::uint8_t {
    spark,  ///< A glowing streak that slows and cools.
    mote,   ///< A glowing dot that drifts up.
    chunk,  ///< A solid bit that falls, bounces and lies a moment.
    puff,   ///< Dust that swells and thins.
};

/// A handful of particles thrown from one place.
struct Burst {
    Speck speck = Speck::spark;
    Pixels at{};
    float height = 0;
    int count = 1;
    colors::Ramp ramp = colors::fire;
    float speed = 2;  ///< The most, in pixels a tick.
    int ticks = 14;   ///< The longest life.
    Pixels direction{0, 1};
    float spread_degrees = 360;
    float scatter = 0;  ///< How far from `at` they may start.
};

class Particles {
public:
    Particles() { particles_.reserve(capacity); }

    /// Past the capacity, the rest are dropped.
    void add(const Burst& burst);
    void update();
    void clear() { particles_.clear(); }

    /// Dust is on the floor, and the rest is in the air.
    void draw(const Frame& frame, Depth depth) const;

private:
    static constexpr std::size_t capacity = 2048;

    struct Particle {
        Speck speck;
        colors::Ramp ramp;
        Pixels place;
        Pixels velocity;
        float height;
        float rise;
        float size;
        int age;
        int life;
    };

    std::vector<Particle> particles_;
    sim::Random random_{1};  ///< Its own stream, so that the picture never disturbs the rules.
};

}  // namespace view

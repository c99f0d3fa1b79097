#pragma once

#include <variant>
#include <vector>

#include "engine/gfx/lighting.hpp"
#include "game/sim/basics/area.hpp"
#include "game/view/picture/art.hpp"
#include "game/view/picture/canvas.hpp"
#include "game/view/picture/colors.hpp"

// Shapes that show for a moment and are gone. Places are in the room's pixels.

namespace view {

/// The star where a blow lands.
struct Star {
    Pixels at;
    float size;
    float degrees;
    colors::Ramp ramp;
};

struct Shockwave {
    Pixels at;
    Pixels radii;
    colors::Ramp ramp;
};

struct Beam {
    Pixels from;
    Pixels to;
    colors::Ramp ramp;
};

struct Lightning {
    Pixels from;
    Pixels to;
};

/// The Lance's scar, lying along the surface that it met.
struct Scar {
    Pixels at;
    Pixels normal;
};

struct AfterImage {
    Pixels feet;
    int frame;
};

struct BlowOnFloor {
    sim::Area area;
    colors::Ramp ramp;
};

struct StoneTeeth {
    sim::Area area;
    colors::Ramp ramp;
};

/// A needle that has flown down a lane, and is hauled back on its thread.
struct ThrownNeedle {
    Pixels from;
    Pixels to;
    colors::Ramp ramp;
};

struct Flash {
    Pixels at;
    float radius;
    glm::vec3 color;
};

class Flourishes {
public:
    using Shape = std::variant<Star, Shockwave, Beam, Lightning, Scar, AfterImage, BlowOnFloor, StoneTeeth,
                               ThrownNeedle, Flash>;

    Flourishes() { showing_.reserve(capacity); }

    /// Past the capacity, it is dropped.
    void add(const Shape& shape, int ticks);
    void update();
    void clear() { showing_.clear(); }

    void draw(const Frame& frame, const Art& art, Depth depth) const;
    void add_lights(const Frame& frame, float strength, std::vector<gfx::Light>& lights) const;

private:
    static constexpr std::size_t capacity = 192;

    struct Showing {
        Shape shape;
        int ticks;
        int age = 0;
    };

    std::vector<Showing> showing_;
};

}  // namespace view

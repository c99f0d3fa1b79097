#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <glm/vec3.hpp>

#include "engine/gfx/bloom.hpp"
#include "engine/gfx/image.hpp"

namespace gfx {

struct Light {
    Point at{};
    float radius = 0;
    glm::vec3 color{};  ///< At its centre. 1 1 1 shows a surface in its own colours.
};

/// Lights a canvas by the finish of each pixel, and blooms what glows.
///
/// Light falls off in bands, as a pixel artist would draw it. That also makes it cheap: along a row a light
/// changes only at its bands' edges, so each row is a few steps and one running sum, whatever the lights'
/// size.
class Lighting {
public:
    void apply(Image& canvas, glm::vec3 ambient, std::span<const Light> lights);

private:
    static constexpr int band_count = 10;

    /// Blue, green and red in 16 bits each, so that one addition adds all three.
    using Level = std::uint64_t;

    struct Bands {
        Point at;
        std::array<float, band_count> radii_squared;
        Level step;  ///< What each band adds.
    };

    void sum_row(int y, Level ambient);
    void light_row(std::span<Color> row, std::span<const Color> glow) const;

    Bloom bloom_;
    std::vector<Bands> bands_;
    std::vector<Level> steps_;  ///< How the light changes at each pixel of the row.
    std::vector<Level> levels_;
};

}  // namespace gfx

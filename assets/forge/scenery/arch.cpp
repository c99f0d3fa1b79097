#include "assets/forge/scenery/arch.hpp"

#include <cmath>

#include "assets/forge/scenery/masonry.hpp"

namespace scenery {

float Arch::outside(int x, int y) const {
    const float across = std::abs(x + 0.5F - spring.x);
    const float up = std::max(0.0F, spring.y - y - 0.5F);
    return (angular ? std::max({across, up, (across + up) * 0.72F}) : std::hypot(across, up)) - radius;
}

void build_arch(Image& image, const Theme& theme, const Arch& arch, int thickness, const Shader& within) {
    const int wedges = 2 * (arch.radius / 7) + 3;
    const auto bond = [&](int x, int y) {
        if (y >= arch.spring.y) return 100 + (y - arch.spring.y) / (thickness + 3) * 2 + (x > arch.spring.x);
        return static_cast<int>(std::fmod(polar(x, y, arch.spring).turn + 0.25F, 1.0F) * 2 * wedges);
    };
    const Masonry stones({image.width(), image.height()}, bond, {5, 6, 2, arch.radius});
    paint(image, [&](int x, int y) {
        const float out = arch.outside(x, y);
        if (y >= arch.sill || out > thickness + 3) return clear;
        if (out < 0) return within(x, y);
        if (out > thickness + 1) return shadow(x > arch.spring.x ? 0.4F : 0.2F);
        if (out > thickness) return theme.wall[0];
        if (out < 1) return theme.wall[2];
        if (theme.molten && out < 3 && thickness > 4) return brass_tones[out < 2 ? 2 : 3];
        return stones.color(theme.wall, x, y, out > thickness - 1 && y < arch.spring.y ? 1 : 0);
    });
}

}  // namespace scenery

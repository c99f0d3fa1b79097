#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <utility>

#include "assets/forge/common/palette.hpp"
#include "assets/forge/puppet/space.hpp"

namespace forge {

enum class Finish : std::uint8_t {
    matte,
    shiny,    ///< Catches the glint tone: metal, slime, gems.
    glowing,  ///< Gives its own light, and takes no shadows or lines from nearer parts.
};

/// What a pixel is made of. The light picks a tone of the ramp, and `shift` moves it.
struct Material {
    Ramp ramp{};
    Finish finish = Finish::matte;
    std::int8_t shift = 0;
    bool lit = true;  ///< If not, the tone is `shift` itself.

    [[nodiscard]] constexpr Material lighter(int tones = 1) const {
        return {ramp, finish, static_cast<std::int8_t>(shift + tones), lit};
    }
    [[nodiscard]] constexpr Material darker(int tones = 1) const { return lighter(-tones); }

    /// One tone whatever the light: `flat(tone::line)` draws seams and cracks.
    [[nodiscard]] constexpr Material flat(int fixed_tone) const {
        return {ramp, finish, static_cast<std::int8_t>(fixed_tone), false};
    }
};

[[nodiscard]] constexpr Material matte(const Ramp& ramp) { return {ramp, Finish::matte}; }
[[nodiscard]] constexpr Material shiny(const Ramp& ramp) { return {ramp, Finish::shiny}; }
[[nodiscard]] constexpr Material glowing(const Ramp& ramp) { return {ramp, Finish::glowing}; }

/// Covers a shape with one material, or with a function from a point in the shape's own place to a material:
/// `[](Vec p) { return p.z > 4 ? gold : wood; }`.
class Paint {
public:
    Paint(const Material& material) : pick_([material](Vec) { return material; }) {}

    template <std::invocable<Vec> Pick>
    Paint(Pick pick) : pick_(std::move(pick)) {}

    [[nodiscard]] Material at(Vec local) const { return pick_(local); }

private:
    std::function<Material(Vec)> pick_;
};

}  // namespace forge

#include <algorithm>
#include <array>
#include <vector>

#include <glm/common.hpp>

#include "assets/forge/puppet/fragment.hpp"

namespace forge {
namespace {

constexpr gfx::Point pixel_above{0, -1};
constexpr gfx::Point pixel_below{0, 1};
constexpr gfx::Point pixel_left{-1, 0};
constexpr gfx::Point pixel_right{1, 0};
constexpr std::array four_sides{pixel_above, pixel_below, pixel_left, pixel_right};

/// The light is fixed on screen, so that all eight facings of a puppet are lit alike.
int lit_tone(const Fragment& fragment) {
    constexpr Vec to_light{-0.495F, 0.713F, 0.495F};
    const float light = glm::dot(fragment.normal, to_light);
    if (light > 0.955F && fragment.material.finish != Finish::matte) return tone::glint;
    if (light > 0.72F) return tone::light;
    return light > 0.2F ? tone::base : tone::shadow;
}

/// The nearest fragment at each pixel of a rectangle.
class NearestFragments {
public:
    NearestFragments(gfx::Rect area, std::span<const Fragment> fragments)
        : area_(area), nearest_(static_cast<std::size_t>(area.width * area.height)) {
        for (const Fragment& fragment : fragments) {
            const Fragment*& best = nearest_[index(fragment.pixel)];
            if (best == nullptr || fragment.depth > best->depth) best = &fragment;
        }
    }

    [[nodiscard]] const Fragment* at(gfx::Point pixel) const {
        return area_.contains(pixel) ? nearest_[index(pixel)] : nullptr;
    }

    [[nodiscard]] gfx::Color color_of(const Fragment& fragment) const {
        const Material& material = fragment.material;
        const int own =
            material.lit ? std::max(settled_tone(fragment) + material.shift, tone::shadow) : material.shift;
        int shown = std::clamp(own, tone::line, tone::glint);
        if (material.finish == Finish::glowing) return gfx::glowing(material.ramp[shown]);

        if (overhung(fragment, pixel_above, 0.3F) || overhung(fragment, pixel_left, 1.2F)) {
            shown = std::max(shown - 1, std::min(shown, tone::shadow));
        }
        if (std::ranges::any_of(four_sides,
                                [&](gfx::Point side) { return overhung(fragment, side, 3.2F); })) {
            // A dark line across a face would read as a scar.
            shown = material.ramp == palette::skin ? tone::shadow : tone::line;
        }
        return material.ramp[shown];
    }

    /// The colour of an empty pixel: an outline if it touches the figure, darkest underneath.
    [[nodiscard]] gfx::Color outline_at(gfx::Point pixel) const {
        constexpr std::array ink_by_side{166, 38, 153, 64};
        for (std::size_t side = 0; side < four_sides.size(); ++side) {
            if (const Fragment* figure = at(pixel + four_sides[side])) {
                return gfx::mix(figure->material.ramp[tone::line], palette::ink, ink_by_side[side]);
            }
        }
        return {};
    }

    /// Whether a nearer shape covers a dot, or needs that pixel for its outline.
    [[nodiscard]] bool hides(const Dot& dot) const {
        if (const Fragment* under = at(dot.pixel)) return under->depth >= dot.depth;
        return std::ranges::any_of(four_sides, [&](gfx::Point side) {
            constexpr float well_in_front = 10;
            const Fragment* beside = at(dot.pixel + side);
            return beside != nullptr && beside->material.finish != Finish::glowing &&
                   beside->depth > dot.depth + well_in_front;
        });
    }

private:
    [[nodiscard]] std::size_t index(gfx::Point pixel) const {
        return static_cast<std::size_t>((pixel.y - area_.y) * area_.width + pixel.x - area_.x);
    }

    [[nodiscard]] bool overhung(const Fragment& fragment, gfx::Point side, float gap) const {
        const Fragment* other = at(fragment.pixel + side);
        return other != nullptr && other->part != fragment.part && other->depth > fragment.depth + gap;
    }

    /// The lit tone, except that a pixel unlike all its neighbours takes the tone of one of them.
    [[nodiscard]] int settled_tone(const Fragment& fragment) const {
        const int own = lit_tone(fragment);
        int borrowed = own;
        int kin = 0;
        for (const gfx::Point side : four_sides) {
            const Fragment* other = at(fragment.pixel + side);
            if (other == nullptr || other->material.ramp != fragment.material.ramp) continue;
            if (lit_tone(*other) == own) return own;
            if (kin++ == 0) borrowed = lit_tone(*other);
        }
        return kin >= 3 && own != tone::glint ? borrowed : own;
    }

    gfx::Rect area_;
    std::vector<const Fragment*> nearest_;
};

/// Room for everything, and for its outline.
gfx::Rect area_around(std::span<const Fragment> fragments, std::span<const Dot> dots) {
    gfx::Point low{0, 0};
    gfx::Point high{0, 0};
    const auto include = [&](gfx::Point pixel) {
        low = glm::min(low, pixel);
        high = glm::max(high, pixel);
    };
    for (const Fragment& fragment : fragments) include(fragment.pixel);
    for (const Dot& dot : dots) include(dot.pixel);
    return {low.x - 1, low.y - 1, high.x - low.x + 3, high.y - low.y + 3};
}

}  // namespace

Picture shade(std::span<const Fragment> fragments, std::span<const Dot> dots) {
    const gfx::Rect area = area_around(fragments, dots);
    const NearestFragments nearest(area, fragments);
    Picture picture{gfx::Image(area.width, area.height), {-area.x, -area.y}};

    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            const gfx::Point pixel = gfx::Point{x, y} - picture.pivot;
            const Fragment* fragment = nearest.at(pixel);
            picture.image.at(x, y) =
                fragment != nullptr ? nearest.color_of(*fragment) : nearest.outline_at(pixel);
        }
    }
    for (const Dot& dot : dots) {
        const Fragment* under = nearest.at(dot.pixel);
        const bool on_its_part = dot.part == any_part || (under != nullptr && under->part == dot.part);
        if (on_its_part && !nearest.hides(dot)) {
            picture.image.at(dot.pixel.x - area.x, dot.pixel.y - area.y) = dot.color;
        }
    }
    return picture;
}

}  // namespace forge

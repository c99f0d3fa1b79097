#pragma once

#include <array>
#include <cmath>
#include <string_view>

#include "assets/forge/puppet/space.hpp"

namespace forge {

/// One of the eight ways a sprite can look.
struct Facing {
    std::string_view name;
    float heading;  ///< On screen, anticlockwise from east.
    float
        yaw;  ///< In the world. The camera flattens diagonals, so these are a little steeper than they look.

    /// The creature's own place: x to its right, y ahead, z up.
    [[nodiscard]] Place place() const { return Place{}.yawed(yaw - 90); }

    /// Whether the viewer sees its back.
    [[nodiscard]] bool away() const { return heading > 0 && heading < 180; }

    /// The creature's own direction that is `outwards` across the screen, on the side where its weapon shows,
    /// and `up`.
    [[nodiscard]] Vec weapon_side(float outwards, float up) const {
        return Vec{away() ? outwards : -outwards, 0, up} * place().axes;
    }

    /// The same, on the side that a weapon is drawn back to: it differs to the west, where the weapon is
    /// carried in front.
    [[nodiscard]] Vec drawn_back(float outwards, float up) const {
        return Vec{heading > 0 && heading < 270 ? outwards : -outwards, 0, up} * place().axes;
    }

    /// The yaw, keeping only `share` of its turn from straight towards or away from the viewer. It suits
    /// creatures that are nothing in profile.
    [[nodiscard]] float yaw_flattened(float share) const {
        const float straight = away() ? 90.0F : 270.0F;
        return straight + std::remainder(yaw - straight, 360.0F) * share;
    }

    /// The game draws its floor flat, while the camera foreshortens. This is the point that is drawn `radius`
    /// pixels from the feet, `angle` to the left of the heading, and then `height` pixels up the screen.
    [[nodiscard]] Vec on_floor(float angle, float radius, float height = 0) const {
        return {radius * cosine(heading + angle), radius * sine(heading + angle) / screen_up.y,
                height / screen_up.z};
    }
};

inline constexpr std::array<Facing, 8> facings{{{"s", 270, 270},
                                                {"se", 315, 312},
                                                {"e", 0, 0},
                                                {"ne", 45, 48},
                                                {"n", 90, 90},
                                                {"nw", 135, 132},
                                                {"w", 180, 180},
                                                {"sw", 225, 228}}};

}  // namespace forge

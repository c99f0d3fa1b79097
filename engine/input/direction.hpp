#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <numbers>

#include <glm/vec2.hpp>

namespace input {

/// North is up the screen, where y falls.
enum class Direction : std::uint8_t { n, ne, e, se, s, sw, w, nw };
inline constexpr std::size_t direction_count = 8;

[[nodiscard]] constexpr bool is_diagonal(Direction direction) { return static_cast<int>(direction) % 2 == 1; }

[[nodiscard]] inline glm::vec2 unit_vector(Direction direction) {
    constexpr float diagonal = std::numbers::sqrt2_v<float> / 2;
    constexpr std::array sines{0.0F, diagonal, 1.0F, diagonal, 0.0F, -diagonal, -1.0F, -diagonal};
    const auto index = static_cast<std::size_t>(direction);
    return {sines[index], sines[(index + 6) % direction_count]};
}

/// The direction closest to a vector that is not zero.
[[nodiscard]] inline Direction nearest_direction(glm::vec2 vector) {
    constexpr float tan_half_sector = std::numbers::sqrt2_v<float> - 1;
    const glm::vec2 size{vector.x < 0 ? -vector.x : vector.x, vector.y < 0 ? -vector.y : vector.y};
    if (size.y < size.x * tan_half_sector) return vector.x > 0 ? Direction::e : Direction::w;
    if (size.x < size.y * tan_half_sector) return vector.y > 0 ? Direction::s : Direction::n;
    if (vector.y > 0) return vector.x > 0 ? Direction::se : Direction::sw;
    return vector.x > 0 ? Direction::ne : Direction::nw;
}

}  // namespace input

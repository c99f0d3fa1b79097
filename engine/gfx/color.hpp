#pragma once

#include <cstdint>

namespace gfx {

/// Straight (not premultiplied) alpha. The byte order is the one that desktops present without conversion.
struct Color {
    std::uint8_t b = 0;
    std::uint8_t g = 0;
    std::uint8_t r = 0;
    std::uint8_t a = 0;

    friend constexpr bool operator==(Color, Color) = default;
};

/// A pixel with exactly this alpha gives its own light: darkness leaves it alone, and it blooms.
inline constexpr std::uint8_t glowing_alpha = 254;

[[nodiscard]] constexpr Color rgb(std::uint32_t hex, std::uint8_t alpha = 255) {
    return {static_cast<std::uint8_t>(hex), static_cast<std::uint8_t>(hex >> 8),
            static_cast<std::uint8_t>(hex >> 16), alpha};
}

[[nodiscard]] constexpr Color with_alpha(Color color, int alpha) {
    return {color.b, color.g, color.r, static_cast<std::uint8_t>(alpha)};
}

[[nodiscard]] constexpr Color glowing(Color color) { return with_alpha(color, glowing_alpha); }

/// Goes from `from` to `to` as `amount` goes from 0 to 255, and keeps the alpha of `from`.
[[nodiscard]] constexpr Color mix(Color from, Color to, int amount) {
    const auto channel = [amount](int start, int end) {
        return static_cast<std::uint8_t>((start * (255 - amount) + end * amount + 127) / 255);
    };
    return {channel(from.b, to.b), channel(from.g, to.g), channel(from.r, to.r), from.a};
}

}  // namespace gfx

#pragma once

namespace formats {

/// A rectangle of pixels or tiles as a file states it, from its top left.
struct Area {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }

    friend constexpr bool operator==(Area, Area) = default;
};

}  // namespace formats

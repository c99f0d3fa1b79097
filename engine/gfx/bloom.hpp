#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/gfx/image.hpp"

namespace gfx {

/// The halo around a canvas's glowing pixels, worked out at a quarter of its size.
class Bloom {
public:
    void gather(const Image& canvas);

    /// What to add to a row of the canvas. It is valid until the next call.
    [[nodiscard]] std::span<const Color> row(int y);

private:
    static constexpr int cell = 4;
    static constexpr int margin = 4;  ///< Dark cells on each side, so that no loop has to test for an edge.

    /// Sums the glowing pixels in the row of cells that begins at that row of the canvas.
    void sum_cells(const Image& canvas, int top);
    void blur(std::size_t stride);
    void widen_row(int cell_row, std::vector<std::uint32_t>& wide);

    int columns_ = 0;
    std::vector<std::uint16_t> cells_;  ///< Four channels each.
    std::vector<std::uint16_t> scratch_;
    std::vector<std::uint32_t> blues_and_reds_;  ///< Sums down each column of pixels, 16 bits each.
    std::vector<std::uint32_t> greens_;
    /// For each channel of a row of cells, what one step across a cell adds. So no sum of four carries.
    std::vector<std::uint8_t> quarters_;
    int upper_row_ = 0;  ///< The row of cells that `upper_` was made from.
    std::vector<std::uint32_t> upper_;
    std::vector<std::uint32_t> lower_;
    std::vector<Color> row_;
};

}  // namespace gfx

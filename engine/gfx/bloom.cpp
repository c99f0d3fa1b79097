#include "engine/gfx/bloom.hpp"

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <utility>

#include "engine/gfx/wide_loops.hpp"

namespace gfx {
namespace {

constexpr std::size_t channels = 4;

/// Of each of the four bytes, rounded down. None may pass 127.
constexpr std::uint32_t mean_of_bytes(std::uint32_t first, std::uint32_t second) {
    return (first + second) >> 1 & 0x7f7f7f7fU;
}

}  // namespace

// Each loop is over plain words, with no branch, so that the compiler turns it into vector instructions.
GFX_WIDE_LOOPS void Bloom::sum_cells(const Image& canvas, int top) {
    const auto width = static_cast<std::size_t>(canvas.width());
    const std::size_t count = (width + cell - 1) / cell;
    blues_and_reds_.assign(count * cell, 0);
    greens_.assign(count * cell, 0);
    std::uint32_t* __restrict blues_and_reds = blues_and_reds_.data();
    std::uint32_t* __restrict greens = greens_.data();
    for (int y = top; y < std::min(top + cell, canvas.height()); ++y) {
        const Color* __restrict pixels = &canvas.at(0, y);
        for (std::size_t x = 0; x < width; ++x) {
            const std::uint32_t pixel = load_word(pixels + x);
            const std::uint32_t glow = pixel >> 24 == glowing_alpha ? pixel : 0;
            blues_and_reds[x] += glow & 0xff00ffU;
            greens[x] += glow >> 8 & 0xffU;
        }
    }
    std::uint16_t* __restrict sums =
        &cells_[(static_cast<std::size_t>(top / cell + margin) * columns_ + margin) * channels];
    for (std::size_t column = 0; column < count; ++column) {
        const auto across = [column](const std::uint32_t* words) {
            return words[column * cell] + words[column * cell + 1] + words[column * cell + 2] +
                   words[column * cell + 3];
        };
        const std::uint32_t blue_and_red = across(blues_and_reds);
        store_word(sums + column * channels, (blue_and_red & 0xffffU) | across(greens) << 16);
        store_word(sums + column * channels + 2, blue_and_red >> 16);
    }
}

/// Weights of 1 2 3 4 3 2 1, along whichever axis the stride steps through.
GFX_WIDE_LOOPS void Bloom::blur(std::size_t stride) {
    const std::uint16_t* __restrict from = cells_.data();
    std::uint16_t* __restrict to = scratch_.data();
    for (std::size_t at = stride * 3, end = cells_.size() - stride * 3; at < end; ++at) {
        const auto pair = [&](std::size_t apart) {
            return from[at - apart * stride] + from[at + apart * stride];
        };
        to[at] = static_cast<std::uint16_t>(
            static_cast<std::uint16_t>(from[at] * 4 + pair(1) * 3 + pair(2) * 2 + pair(3)) / 16);
    }
    std::swap(cells_, scratch_);
}

GFX_WIDE_LOOPS void Bloom::widen_row(int cell_row, std::vector<std::uint32_t>& wide) {
    // A large glowing area would add half its own colour. The limit keeps the pattern of lava visible.
    constexpr std::uint16_t divisor = cell * cell * 2;
    constexpr std::uint16_t brightest = 72;
    const std::uint16_t* __restrict sums = &cells_[static_cast<std::size_t>(cell_row) * columns_ * channels];
    std::uint8_t* __restrict quarters = quarters_.data();
    for (std::size_t byte = 0, count = quarters_.size(); byte < count; ++byte)
        quarters[byte] =
            static_cast<std::uint8_t>(std::min<std::uint16_t>(sums[byte] / divisor, brightest) / cell);

    std::uint32_t* __restrict pixels = wide.data();
    for (std::size_t column = 0, count = wide.size() / cell; column < count; ++column) {
        const std::uint32_t left = load_word(quarters + (column + margin - 1) * channels);
        const std::uint32_t right = load_word(quarters + (column + margin) * channels);
        pixels[column * cell] = left * 4;
        pixels[column * cell + 1] = left * 3 + right;
        pixels[column * cell + 2] = (left + right) * 2;
        pixels[column * cell + 3] = left + right * 3;
    }
}

void Bloom::gather(const Image& canvas) {
    columns_ = canvas.width() / cell + 1 + margin * 2;
    const int rows = canvas.height() / cell + 1 + margin * 2;
    cells_.assign(static_cast<std::size_t>(columns_) * rows * channels, 0);
    scratch_.resize(cells_.size());

    for (int top = 0; top < canvas.height(); top += cell) sum_cells(canvas, top);
    blur(channels);
    blur(columns_ * channels);

    row_.resize(canvas.width());
    quarters_.resize(columns_ * channels);
    upper_.resize(static_cast<std::size_t>(canvas.width() / cell + 2) * cell);
    lower_.resize(upper_.size());
    upper_row_ = -2;
}

GFX_WIDE_LOOPS std::span<const Color> Bloom::row(int y) {
    // A cell's value belongs at its centre, half a cell in.
    const int place = y + margin * cell - cell / 2;
    if (place / cell == upper_row_ + 1) {
        std::swap(upper_, lower_);
        widen_row(++upper_row_ + 1, lower_);
    } else if (place / cell != upper_row_) {
        upper_row_ = place / cell;
        widen_row(upper_row_, upper_);
        widen_row(upper_row_ + 1, lower_);
    }
    const int steps_down = place % cell;
    const std::uint32_t* __restrict upper = upper_.data() + cell / 2;
    const std::uint32_t* __restrict lower = lower_.data() + cell / 2;
    const std::uint32_t* __restrict nearer = steps_down < 2 ? upper : lower;
    Color* __restrict mixed = row_.data();
    const std::size_t width = row_.size();
    const auto mix_by = [&](auto word_for) {
        for (std::size_t x = 0; x < width; ++x) store_word(mixed + x, word_for(x));
    };
    if (steps_down == 0) {
        std::memcpy(static_cast<void*>(mixed), upper, width * sizeof(Color));
    } else if (steps_down == 2) {
        mix_by([&](std::size_t x) { return mean_of_bytes(upper[x], lower[x]); });
    } else {
        mix_by([&](std::size_t x) { return mean_of_bytes(nearer[x], mean_of_bytes(upper[x], lower[x])); });
    }
    return row_;
}

}  // namespace gfx

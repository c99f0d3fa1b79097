#include "engine/gfx/bloom.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "engine/gfx/wide_loops.hpp"

namespace gfx {
namespace {

constexpr std::size_t channels = 4;

constexpr int stretch = 16;

bool any_glows(const Color* pixels) {
    std::uint32_t found = 0;
    for (int x = 0; x < stretch; ++x) {
        std::uint32_t bits = 0;
        std::memcpy(&bits, pixels + x, sizeof bits);
        found |= static_cast<std::uint32_t>(bits >> 24 == glowing_alpha);
    }
    return found != 0;
}

}  // namespace

GFX_WIDE_LOOPS void Bloom::gather(const Image& canvas) {
    columns_ = canvas.width() / cell + 1 + margin * 2;
    const int rows = canvas.height() / cell + 1 + margin * 2;
    cells_.assign(static_cast<std::size_t>(columns_) * rows * channels, 0);
    scratch_.resize(cells_.size());

    for (int y = 0; y < canvas.height(); ++y) {
        std::uint16_t* sums =
            &cells_[(static_cast<std::size_t>(y / cell + margin) * columns_ + margin) * channels];
        for (int first = 0; first < canvas.width(); first += stretch) {
            const int end = std::min(first + stretch, canvas.width());
            // Few pixels glow, so most stretches are passed over in a few instructions.
            if (end - first == stretch && !any_glows(&canvas.at(first, y))) continue;
            for (int x = first; x < end; ++x) {
                const Color pixel = canvas.at(x, y);
                if (pixel.a != glowing_alpha) continue;
                sums[x / cell * channels] += pixel.b;
                sums[x / cell * channels + 1] += pixel.g;
                sums[x / cell * channels + 2] += pixel.r;
            }
        }
    }
    blur(channels);
    blur(columns_ * channels);

    row_.resize(canvas.width());
    upper_.resize((canvas.width() + cell * 2) * channels);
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
    const auto weight = static_cast<std::uint16_t>(place % cell);
    const std::uint8_t* __restrict upper = upper_.data() + cell / 2 * channels;
    const std::uint8_t* __restrict lower = lower_.data() + cell / 2 * channels;
    auto* __restrict mixed = reinterpret_cast<std::uint8_t*>(row_.data());
    for (std::size_t byte = 0, count = row_.size() * channels; byte < count; ++byte) {
        mixed[byte] = static_cast<std::uint8_t>(
            static_cast<std::uint16_t>(upper[byte] * (cell - weight) + lower[byte] * weight) / cell);
    }
    return row_;
}

/// Weights of 1 2 3 4 3 2 1, along whichever axis the stride steps through.
void Bloom::blur(std::size_t stride) {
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

void Bloom::widen_row(int cell_row, std::vector<std::uint8_t>& wide) const {
    // A field of glowing pixels would add half its own colour. Held to less, lava keeps its pattern.
    constexpr unsigned divisor = cell * cell * 2;
    constexpr unsigned brightest = 72;
    const std::uint16_t* sums =
        &cells_[(static_cast<std::size_t>(cell_row) * columns_ + margin - 1) * channels];
    // A byte for each channel of the part of a cell that one step across it adds, so no sum carries.
    const auto quarter_of_next = [&] {
        std::uint32_t bytes = 0;
        for (std::size_t channel = 0; channel < 3; ++channel)
            bytes |= std::min(sums[channel] / divisor, brightest) / cell << channel * 8;
        sums += channels;
        return bytes;
    };
    std::uint32_t right = quarter_of_next();
    for (std::size_t byte = 0; byte < wide.size(); byte += cell * channels) {
        const std::uint32_t left = std::exchange(right, quarter_of_next());
        const std::array pixels{left * 4, left * 3 + right, (left + right) * 2, left + right * 3};
        std::memcpy(&wide[byte], pixels.data(), sizeof pixels);
    }
}

}  // namespace gfx

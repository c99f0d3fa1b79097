#include "engine/gfx/lighting.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

#include "engine/gfx/draw.hpp"
#include "engine/gfx/wide_loops.hpp"

namespace gfx {
namespace {

constexpr int unit_light = 128;
constexpr int overhang = 3;       // Room either side of a row for the edges that fall beyond it.
constexpr int fraction_bits = 3;  // Levels are summed more finely than they are applied.

std::uint64_t pack_level(glm::vec3 color) {
    const auto lane = [](float value) {
        return static_cast<std::uint64_t>(std::clamp(value, 0.0F, 4.0F) * (unit_light << fraction_bits));
    };
    return lane(color.b) | lane(color.g) << 16 | lane(color.r) << 32;
}

std::uint32_t bits_of(Color color) { return std::bit_cast<std::uint32_t>(color); }

}  // namespace

void Lighting::apply(Image& canvas, glm::vec3 ambient, std::span<const Light> lights) {
    bands_.clear();
    for (const Light& light : lights) {
        const auto reach = static_cast<int>(light.radius);
        if (overlap({light.at.x - reach, light.at.y - reach, reach * 2, reach * 2}, canvas.bounds()).empty())
            continue;
        Bands& bands = bands_.emplace_back(
            Bands{light.at, {}, pack_level(light.color / static_cast<float>(band_count))});
        for (int band = 0; band < band_count; ++band) {
            // Brightness goes as (1 - distance) to the power 1.5; this is where it passes each step.
            const float radius =
                light.radius * (1 - std::pow((static_cast<float>(band) + 0.5F) / band_count, 1 / 1.5F));
            bands.radii_squared.at(band) = radius * radius;
        }
    }
    const auto width = static_cast<std::size_t>(canvas.width());
    steps_.resize(overhang + width + overhang);
    levels_.resize(width);
    for (std::vector<Color>* row : {&full_, &tint_, &added_}) row->resize(width);

    bloom_.gather(canvas);
    for (int y = 0; y < canvas.height(); ++y) {
        sum_row(y, pack_level(ambient));
        light_row({&canvas.at(0, y), width}, bloom_.row(y));
    }
}

void Lighting::sum_row(int y, Level ambient) {
    const int width = static_cast<int>(full_.size());
    Level* __restrict steps = steps_.data() + overhang;
    // Each edge goes on, off and on again over three pixels, in step with a checkerboard.
    const auto dithered_step = [=](int x, Level step) {
        Level* edge = steps + std::clamp(x, 1 - overhang, width + 1);
        edge[-1] += step;
        edge[0] -= step;
        edge[1] += step;
    };
    for (const Bands& light : bands_) {
        const auto height = static_cast<float>(y - light.at.y);
        for (const float radius_squared : light.radii_squared) {
            if (radius_squared - height * height < 4) break;
            const auto half = static_cast<int>(std::sqrt(radius_squared - height * height));
            // The board is counted from the light, so that it keeps still as the camera moves.
            const int parity = (half + y - light.at.y) & 1;
            dithered_step(light.at.x - half - parity, light.step);
            dithered_step(light.at.x + half + parity + 1, -light.step);
        }
    }
    Level* __restrict levels = levels_.data();
    Level sum = ambient + steps[-3] + steps[-2] + steps[-1];
#pragma GCC unroll 8
    for (int x = 0; x < width; ++x) levels[x] = sum += steps[x];
    std::ranges::fill(steps_, 0);
}

// Plain loops over bytes, which the compiler turns into vector instructions.
GFX_WIDE_LOOPS void Lighting::light_row(std::span<Color> row, std::span<const Color> glow) {
    const std::size_t byte_count = row.size_bytes();
    auto* __restrict full = reinterpret_cast<std::uint8_t*>(full_.data());
    auto* __restrict tint = reinterpret_cast<std::uint8_t*>(tint_.data());
    const auto* __restrict levels = reinterpret_cast<const std::uint8_t*>(levels_.data());
    for (std::size_t byte = 0; byte < byte_count; ++byte) {
        std::uint16_t level = 0;
        std::memcpy(&level, levels + byte * 2, sizeof level);
        const auto light = static_cast<std::int16_t>(level >> fraction_bits);
        full[byte] = static_cast<std::uint8_t>(std::min<std::int16_t>(light, 255));
        tint[byte] = static_cast<std::uint8_t>(
            std::min<std::int16_t>(static_cast<std::int16_t>(light / 4 + 98), unit_light + 6));
    }

    auto* __restrict pixels = reinterpret_cast<std::uint8_t*>(row.data());
    auto* __restrict added = reinterpret_cast<std::uint8_t*>(added_.data());
    const auto* __restrict bloom = reinterpret_cast<const std::uint8_t*>(glow.data());
    const std::uint32_t unchanged = bits_of({unit_light, unit_light, unit_light, 0});
    for (std::size_t byte = 0; byte < byte_count; byte += sizeof(Color)) {
        const auto load = [byte](const std::uint8_t* bytes) {
            std::uint32_t word = 0;
            std::memcpy(&word, bytes + byte, sizeof word);
            return word;
        };
        const auto finish = load(pixels) >> 24;
        const std::uint32_t on_scenery = load(full);
        const std::uint32_t on_figure = load(tint);
        const std::uint32_t whole_glow = load(bloom);
        const bool is_figure = finish == static_cast<std::uint32_t>(Finish::figure);
        const std::uint32_t light = finish == static_cast<std::uint32_t>(Finish::scenery) ? on_scenery
                                    : is_figure                                           ? on_figure
                                                                                          : unchanged;
        // A figure takes an eighth of the bloom, or a spark would wash out the fighters beside it.
        const std::uint32_t taken_glow = is_figure ? (whole_glow >> 3 & 0x1f1f1f1fU) : whole_glow;
        std::memcpy(full + byte, &light, sizeof light);
        std::memcpy(added + byte, &taken_glow, sizeof taken_glow);
    }

    for (std::size_t byte = 0; byte < byte_count; ++byte) {
        const auto lit =
            static_cast<std::uint16_t>(static_cast<std::uint16_t>(pixels[byte] * full[byte]) / unit_light);
        pixels[byte] = static_cast<std::uint8_t>(
            std::min<std::int16_t>(static_cast<std::int16_t>(lit + added[byte]), 255));
    }
}

}  // namespace gfx

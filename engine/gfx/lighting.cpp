#include "engine/gfx/lighting.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "engine/gfx/draw.hpp"
#include "engine/gfx/wide_loops.hpp"

namespace gfx {
namespace {

constexpr int unit_light = 128;
constexpr int fraction_bits = 3;  // Levels are summed more finely than they are applied.

std::uint64_t pack_level(glm::vec3 color) {
    const auto lane = [](float value) {
        return static_cast<std::uint64_t>(std::clamp(value, 0.0F, 4.0F) * (unit_light << fraction_bits));
    };
    return lane(color.b) | lane(color.g) << 16 | lane(color.r) << 32;
}

/// Part of a row, as bytes. The loops over it are plain, so that the compiler turns them into vector
/// instructions.
struct Stretch {
    static constexpr std::size_t longest = 32;  ///< In pixels.
    using Bytes = std::array<std::uint8_t, longest * sizeof(Color)>;

    std::uint8_t* __restrict pixels;
    const std::uint8_t* __restrict levels;  ///< Two bytes for each of those.
    const std::uint8_t* __restrict bloom;
    std::size_t bytes;
};

[[gnu::always_inline]] inline std::int16_t light_at(Stretch part, std::size_t byte) {
    return static_cast<std::int16_t>(load_word<std::uint16_t>(part.levels + byte * 2) >> fraction_bits);
}

/// Each of the three is at most 255.
[[gnu::always_inline]] inline std::uint16_t lit(std::uint16_t channel, std::uint16_t light,
                                                std::uint16_t bloom) {
    const auto shown = static_cast<std::uint16_t>(static_cast<std::uint16_t>(channel * light) / unit_light);
    return static_cast<std::uint16_t>(std::min<std::int16_t>(static_cast<std::int16_t>(shown + bloom), 255));
}

[[gnu::always_inline]] inline bool is_all_scenery(Stretch part) {
    static_assert(static_cast<int>(Finish::scenery) == 255);
    std::uint32_t common = ~0U;
    for (std::size_t byte = 0; byte < part.bytes; byte += sizeof(Color))
        common &= load_word(part.pixels + byte);
    return common >> 24 == 255;
}

/// Two bytes at a time, which saves widening them.
[[gnu::always_inline]] inline void shine_on(Stretch part, const std::uint8_t* __restrict lights,
                                            const std::uint8_t* __restrict blooms) {
    for (std::size_t byte = 0; byte < part.bytes; byte += 2) {
        const auto pair = load_word<std::uint16_t>(part.pixels + byte);
        const auto light = load_word<std::uint16_t>(lights + byte);
        const auto bloom = load_word<std::uint16_t>(blooms + byte);
        const auto both = static_cast<std::uint16_t>(lit(pair & 255, light & 255, bloom & 255) |
                                                     lit(pair >> 8, light >> 8, bloom >> 8) << 8);
        store_word(part.pixels + byte, both);
    }
}

/// Most of a frame takes this short way.
[[gnu::always_inline]] inline void light_scenery(Stretch part) {
    Stretch::Bytes full;
    for (std::size_t byte = 0; byte < part.bytes; ++byte)
        full[byte] = static_cast<std::uint8_t>(std::min<std::int16_t>(light_at(part, byte), 255));
    shine_on(part, full.data(), part.bloom);
}

[[gnu::always_inline]] inline void light_by_finish(Stretch part) {
    Stretch::Bytes full;  // The light as it falls on scenery, and then on each pixel.
    Stretch::Bytes tint;  // As it falls on figures.
    Stretch::Bytes added;
    for (std::size_t byte = 0; byte < part.bytes; ++byte) {
        const std::int16_t light = light_at(part, byte);
        full[byte] = static_cast<std::uint8_t>(std::min<std::int16_t>(light, 255));
        tint[byte] = static_cast<std::uint8_t>(
            std::min<std::int16_t>(static_cast<std::int16_t>(light / 4 + 98), unit_light + 6));
    }

    const auto unchanged = std::bit_cast<std::uint32_t>(Color{unit_light, unit_light, unit_light, 0});
    for (std::size_t byte = 0; byte < part.bytes; byte += sizeof(Color)) {
        const auto finish = load_word(part.pixels + byte) >> 24;
        const auto on_scenery = load_word(&full[byte]);
        const auto on_figure = load_word(&tint[byte]);
        const auto whole_glow = load_word(part.bloom + byte);
        const bool is_figure = finish == static_cast<std::uint32_t>(Finish::figure);
        const std::uint32_t light = finish == static_cast<std::uint32_t>(Finish::scenery) ? on_scenery
                                    : is_figure                                           ? on_figure
                                                                                          : unchanged;
        // A figure takes an eighth of the bloom, or a spark would wash out the fighters beside it.
        store_word(&added[byte], is_figure ? (whole_glow >> 3 & 0x1f1f1f1fU) : whole_glow);
        store_word(&full[byte], light);
    }

    shine_on(part, full.data(), added.data());
}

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
    steps_.resize(width + 1);
    levels_.resize(width);

    bloom_.gather(canvas);
    for (int y = 0; y < canvas.height(); ++y) {
        sum_row(y, pack_level(ambient));
        light_row({&canvas.at(0, y), width}, bloom_.row(y));
    }
}

void Lighting::sum_row(int y, Level ambient) {
    const int width = static_cast<int>(levels_.size());
    Level* __restrict steps = steps_.data();
    Level sum = ambient;
    const auto add_edge = [&](int x, Level step) {
        if (x < 0) {
            sum += step;
        } else if (x <= width) {
            steps[x] += step;
        }
    };
    for (const Bands& light : bands_) {
        const auto height = static_cast<float>(y - light.at.y);
        const Point at = light.at;
        const Level step = light.step;
        for (const float radius_squared : light.radii_squared) {
            if (radius_squared - height * height < 4) break;
            const auto half = static_cast<int>(std::sqrt(radius_squared - height * height));
            // The checkerboard is counted from the light, so that it keeps still as the camera moves.
            const int reach = half + ((half + y - at.y) & 1);
            add_edge(at.x - reach, step);
            add_edge(at.x + reach + 1, -step);
        }
    }
    // Each edge goes on, off and on again over three pixels: it shows one pixel early, and then one late.
    Level* __restrict levels = levels_.data();
#pragma GCC unroll 8
    for (int x = 0; x < width; ++x) {
        levels[x] = sum + steps[x + 1];
        sum += steps[x];
    }
    std::ranges::fill(steps_, 0);
}

GFX_WIDE_LOOPS void Lighting::light_row(std::span<Color> row, std::span<const Color> glow) const {
    const auto stretch_from = [&](std::size_t first, std::size_t count) {
        return Stretch{reinterpret_cast<std::uint8_t*>(&row[first]),
                       reinterpret_cast<const std::uint8_t*>(&levels_[first]),
                       reinterpret_cast<const std::uint8_t*>(&glow[first]), count * sizeof(Color)};
    };
    std::size_t first = 0;
    for (; first + Stretch::longest <= row.size(); first += Stretch::longest) {
        const Stretch part = stretch_from(first, Stretch::longest);
        is_all_scenery(part) ? light_scenery(part) : light_by_finish(part);
    }
    if (first < row.size()) light_by_finish(stretch_from(first, row.size() - first));
}

}  // namespace gfx

#include "game/view/picture/room/floor_marks.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <numbers>
#include <span>

#include <glm/common.hpp>

#include "engine/gfx/wide_loops.hpp"
#include "game/sim/basics/random.hpp"

namespace view {
namespace {

/// Where a pixel lies in an area.
struct Spot {
    gfx::Point place;  ///< From the area's origin.
    float depth;       ///< How far inside the edge; below zero outside it.
    float distance;    ///< How far along the reach.
};

/// An area on the canvas. Everything is in pixels.
class Footprint {
public:
    Footprint(const Frame& frame, const sim::Area& area)
        : shape_{area.shape},
          origin_{frame.at(area.origin)},
          aim_{area.aim},
          cone_edge_{sim::rotated({1, 0}, area.spread / 2)},
          reach_{area.reach * pixels_per_metre},
          half_width_{area.spread * pixels_per_metre / 2} {
        const Pixels low = is_lane() ? glm::min(aim_ * reach_, 0.0F) - half_width_ : Pixels{-reach_};
        const Pixels high = is_lane() ? glm::max(aim_ * reach_, 0.0F) + half_width_ : Pixels{reach_};
        const gfx::Point first = origin_ + snapped(low) - 1;
        const gfx::Point size = snapped(high - low) + 3;
        seen_ = gfx::overlap({first.x, first.y, size.x, size.y}, frame.canvas.bounds());
    }

    [[nodiscard]] bool is_lane() const { return shape_ == sim::Area::Shape::lane; }

    [[nodiscard]] Spot at(int x, int y) const {
        const auto right = static_cast<float>(x);
        const auto down = static_cast<float>(y);
        const float along = right * aim_.x + down * aim_.y;
        const float across = std::abs(right * aim_.y - down * aim_.x);
        const float in_lane = std::min(half_width_ - across, along);
        const float in_cone = along * cone_edge_.y - across * cone_edge_.x;
        const float from_origin = std::sqrt(along * along + across * across);
        const float side_depth = is_lane() ? in_lane : shape_ == sim::Area::Shape::cone ? in_cone : reach_;
        const float distance = is_lane() ? along : from_origin;
        return {{x, y}, std::min(reach_ - distance, side_depth), distance};
    }

    /// For a pattern that repeats along the rim about every `period` pixels: how far through it the nearest
    /// part of the rim is, from 0 to 1. It is slow, so ask only near the rim.
    [[nodiscard]] float phase_on_rim(Spot spot, float period) const {
        const float along = glm::dot(Pixels{spot.place}, aim_);
        const float across = glm::dot(Pixels{spot.place}, sim::sideways(aim_));
        const bool is_at_far_end = spot.depth >= reach_ - spot.distance - 0.01F;
        float repeats = spot.distance / period;
        if (is_lane() && (is_at_far_end || spot.depth >= along - 0.01F)) {
            repeats = across / period;
        } else if (is_at_far_end) {
            constexpr float turn = 2 * std::numbers::pi_v<float>;
            repeats = std::atan2(across, along) / turn * std::round(turn * reach_ / period);
        }
        return repeats - std::floor(repeats);
    }

    /// Calls `visit(pixels, place of the first)` with each row, from its first pixel in the area to its last.
    void for_each_row(gfx::Image& canvas, const auto& visit) const {
        for (int y = seen_.y - origin_.y; y < seen_.bottom() - origin_.y; ++y) {
            const int right = seen_.right() - origin_.x;
            const int first = first_inside(seen_.x - origin_.x, right, 1, y);
            if (first == right) continue;
            const int count = first_inside(right - 1, first, -1, y) + 1 - first;
            visit(std::span{&canvas.at(origin_.x + first, origin_.y + y), static_cast<std::size_t>(count)},
                  gfx::Point{first, y});
        }
    }

private:
    /// `end` if there is none before it. Depth changes by at most 1 a pixel, so it can stride while far
    /// outside.
    [[nodiscard]] int first_inside(int x, int end, int direction, int y) const {
        while ((end - x) * direction > 0) {
            const float depth = at(x, y).depth;
            if (depth >= 0) return x;
            x += std::max(1, static_cast<int>(-depth)) * direction;
        }
        return end;
    }

    sim::Area::Shape shape_;
    gfx::Point origin_;
    sim::Vec aim_;
    sim::Vec cone_edge_;
    float reach_;
    float half_width_;
    gfx::Rect seen_;
};

/// Calls `paint(pixel, spot)` for each pixel in the area.
template <class Paint>
void for_each_pixel(const Frame& frame, const sim::Area& area, Paint paint) {
    const Footprint footprint{frame, area};
    footprint.for_each_row(frame.canvas, [&](std::span<gfx::Color> row, gfx::Point place) {
        for (gfx::Color& pixel : row) {
            if (const Spot spot = footprint.at(place.x, place.y); spot.depth >= 0) paint(pixel, spot);
            ++place.x;
        }
    });
}

/// The same for only those within `width` of the rim. It strides over the middle.
void for_each_rim_pixel(const Frame& frame, const Footprint& footprint, float width, const auto& paint) {
    footprint.for_each_row(frame.canvas, [&](std::span<gfx::Color> row, gfx::Point start) {
        for (int index = 0; index < std::ssize(row);) {
            const Spot spot = footprint.at(start.x + index, start.y);
            if (spot.depth >= 0 && spot.depth < width) paint(row[index], spot);
            index += std::max(1, static_cast<int>(spot.depth - width));
        }
    });
}

/// A choice with no branch.
constexpr std::uint32_t either(bool holds, std::uint32_t if_so, std::uint32_t if_not) {
    const std::uint32_t mask = 0U - static_cast<std::uint32_t>(holds);
    return (if_so & mask) | (if_not & ~mask);
}

/// Tells can cover half the screen. So each pixel is painted in every way and one is then chosen, which lets
/// the compiler use vector instructions.
GFX_WIDE_LOOPS void draw_tell_row(std::span<gfx::Color> row, gfx::Point start, const Footprint footprint,
                                  float filled, gfx::Color rim) {
    using enum gfx::Finish;
    gfx::Color* const pixels = row.data();
    const int count = static_cast<int>(row.size());
    const int y = start.y;
    for (int index = 0; index < count; ++index) {
        const int x = start.x + index;
        const auto [place, depth, distance] = footprint.at(x, y);
        std::uint32_t under = 0;
        std::memcpy(&under, pixels + index, sizeof under);
        const bool is_filled = distance < filled;

        // Darkened first, so that it reads on the warm floors too.
        const std::uint32_t dark = gfx::stained(under, {colors::ink, depth < 2.5F ? 150 : 60});
        const std::uint32_t red = either(is_filled, gfx::stained(dark, {gfx::rgb(0xf8483c), 110, figure}),
                                         gfx::stained(dark, {gfx::rgb(0xe0283c), 30, figure}));
        // Red alone is nearly black to some eyes, so the marks are pale and the filled part has a mesh.
        const std::uint32_t pale = gfx::stained(red, {gfx::rgb(0xffb49c), is_filled ? 170 : 110, unlit});
        const std::uint32_t meshed =
            either(((y & 1) | ((x + y) & 3)) == 0, either(is_filled, pale, red), red);
        // A lane has chevrons that point down it, and any other shape a hatched border.
        const std::uint32_t chevrons =
            either(static_cast<int>(distance - depth + 240) % 18 < 3, pale, meshed);
        const std::uint32_t hatched = either(depth < 6, either(((x + y) & 7) < 3, pale, meshed), meshed);
        std::uint32_t result = either(footprint.is_lane(), chevrons, hatched);

        const std::uint32_t front = gfx::stained(under, {rim, 200, unlit});
        result = either(is_filled, either(distance > filled - 1.5F, front, result), result);
        result = either(depth < 1.9F, gfx::stained(under, {rim, 255, unlit}), result);
        result = either(depth < 0, under, result);
        std::memcpy(static_cast<void*>(pixels + index), &result, sizeof result);
    }
}

/// An ally's tell is only a dotted outline, since it is nothing to avoid.
void draw_harmless_tell(const Frame& frame, const sim::Area& area, float filled) {
    for_each_pixel(frame, area, [&](gfx::Color& pixel, Spot spot) {
        const bool dot = spot.depth < 1 && ((spot.place.x + spot.place.y) & 2) == 0;
        gfx::stain(pixel, dot ? gfx::Ink{colors::arcane[1], 150}
                              : gfx::Ink{colors::arcane[3], spot.distance < filled ? 50 : 20});
    });
}

void draw_echo_mark(const Frame& frame, const sim::Area& area) {
    for_each_rim_pixel(frame, {frame, area}, 1, [&](gfx::Color& pixel, Spot spot) {
        if (((spot.place.x + spot.place.y) & 2) == 0) gfx::stain(pixel, unlit(colors::gold, 220));
    });
}

/// A jaw: its teeth point inward from a solid rim, and stand out from a black band.
void draw_given_tell(const Frame& frame, const sim::Area& area, float filled, bool imminent) {
    const Footprint footprint{frame, area};
    const float narrowest = (footprint.is_lane() ? area.spread / 2 : area.reach) * pixels_per_metre;
    const float band = std::min(11.0F, narrowest * 0.65F);
    const gfx::Color rim = colors::ghost.at(imminent ? 0 : 1);
    for_each_pixel(frame, area, [&](gfx::Color& pixel, Spot spot) {
        const bool is_filled = spot.distance < filled;
        if (spot.depth < band) {
            const float tooth = std::abs(footprint.phase_on_rim(spot, 11) * 2 - 1) * band;
            if (spot.depth < 1.4F) return gfx::stain(pixel, unlit(rim));
            if (spot.depth < tooth) return gfx::stain(pixel, unlit(colors::ghost.at(is_filled ? 1 : 2)));
        }
        if (is_filled && spot.distance > filled - 1.5F) return gfx::stain(pixel, unlit(rim, 220));
        gfx::stain(pixel, unlit(colors::ink, spot.depth < band ? 190 : 110));
        if (!is_filled) return;
        const bool is_stripe = (spot.place.y & 1) == 0 && spot.depth >= band;
        gfx::stain(pixel, unlit(colors::ghost[2], is_stripe ? 150 : 60));
    });
}

}  // namespace

void draw_tell(const Frame& frame, const sim::Area& area, float progress, Whose whose) {
    const float filled = area.reach * pixels_per_metre * progress;
    const bool imminent = progress > 0.8F;
    switch (whose) {
        case Whose::given: return draw_given_tell(frame, area, filled, imminent);
        case Whose::heros: return draw_echo_mark(frame, area);
        case Whose::allys: return draw_harmless_tell(frame, area, filled);
        case Whose::threat: break;
    }
    const gfx::Color rim = gfx::rgb(imminent ? 0xffe8cc : 0xff9c84);
    const Footprint footprint{frame, area};
    footprint.for_each_row(frame.canvas, [&](std::span<gfx::Color> row, gfx::Point start) {
        draw_tell_row(row, start, footprint, filled, rim);
    });
}

void draw_preview_stripes(const Frame& frame, const sim::Area& area) {
    for_each_pixel(frame, area, [&](gfx::Color& pixel, Spot spot) {
        // Red and green together would be brown, so a real tell gets no veil between the stripes.
        const bool is_bare = pixel.a == static_cast<std::uint8_t>(gfx::Finish::scenery);
        if (((spot.place.x - spot.place.y) & 7) == 0) {
            gfx::stain(pixel, unlit(colors::ghost[2], is_bare ? 130 : 230));
        } else if (is_bare) {
            gfx::stain(pixel, {colors::ghost[2], 54});
        }
    });
}

void draw_preview_rim(const Frame& frame, const sim::Area& area, gfx::Rect spared, gfx::Color color) {
    constexpr float period = 13;
    const Footprint footprint{frame, area};
    const gfx::Point origin = frame.at(area.origin);
    const float marched = share_of(frame.now % 40, 40);
    for_each_rim_pixel(frame, footprint, 3.9F, [&](gfx::Color& pixel, Spot spot) {
        if (spared.contains(origin + spot.place)) return;
        const float phase = footprint.phase_on_rim(spot, period) + marched;
        const float along = (phase - std::floor(phase)) * period;
        // Each dash has a black edge, so that it reads over the white rim of an opening.
        const bool is_dash = along > 1 && along < 8 && spot.depth > 0.9F && spot.depth < 3;
        if (along < 9) gfx::stain(pixel, is_dash ? unlit(color) : unlit(colors::ink, 210));
    });
}

void draw_opening(const Frame& frame, const sim::Area& area, float progress) {
    const float inner_rim = 4 + 7 * (1 - progress);
    for_each_pixel(frame, area, [&](gfx::Color& pixel, Spot spot) {
        if (spot.depth < 2.2F) {
            gfx::stain(pixel, glow(colors::white));
        } else if (spot.depth < 3.4F) {
            gfx::stain(pixel, unlit(colors::ink, 200));
        } else if (std::abs(spot.depth - inner_rim) < 0.7F) {
            gfx::stain(pixel, unlit(colors::white, 230));
        }
    });
}

void draw_cut_tell(const Frame& frame, const sim::Area& area, float progress) {
    for_each_pixel(frame, area, [&](gfx::Color& pixel, Spot spot) {
        // It breaks in patches, each at a time of its own.
        const std::uint64_t patch = sim::scramble(
            static_cast<std::uint64_t>((spot.place.x + 999) / 5 * 1000 + (spot.place.y + 999) / 5));
        if (static_cast<float>(patch % 100) < progress * 100) return;
        gfx::stain(pixel, spot.depth < 1.6F ? gfx::Ink{colors::golden[1], 220} : gfx::Ink{colors::gold, 26});
    });
}

void draw_blow(const Frame& frame, const sim::Area& area, float progress, const colors::Ramp& ramp) {
    const float front = area.reach * pixels_per_metre * (0.55F + 0.45F * std::sqrt(progress));
    const float thickness = 1 + 6 * (1 - progress);
    const gfx::Color color = ramp.at(std::min<std::size_t>(3, 1 + static_cast<std::size_t>(progress * 3)));
    const int haze = static_cast<int>(64 * (1 - progress) * (1 - progress));
    for_each_pixel(frame, area, [&](gfx::Color& pixel, Spot spot) {
        const bool is_front = spot.distance <= front && spot.distance > front - thickness;
        gfx::stain(pixel, is_front ? glow(color, 220) : gfx::Ink{color, haze});
    });
}

void draw_omen(const Frame& frame, sim::Vec at, float radius, float progress, bool is_enemy) {
    const colors::Ramp& ramp = is_enemy ? colors::violet : colors::arcane;
    const gfx::Point centre = frame.at(at);
    const Pixels radii =
        Pixels{1, 0.62F} * (radius * pixels_per_metre + 8) * std::min(1.0F, 0.4F + progress * 3);
    gfx::fill_ellipse(frame.canvas, centre, radii, {colors::ink, static_cast<int>(60 + 150 * progress)});
    gfx::ring(frame.canvas, centre, radii, 1.5F, glow(ramp[2]));
    gfx::ring(frame.canvas, centre, radii * progress, 1, glow(ramp[1]));
    constexpr int runes = 6;
    for (int rune = 0; rune < runes; ++rune) {
        const float angle =
            (static_cast<float>(rune) / runes + progress * progress / 2) * 2 * std::numbers::pi_v<float>;
        const gfx::Point place = centre + snapped(radii * Pixels{std::cos(angle), std::sin(angle)});
        gfx::line(frame.canvas, place, place - gfx::Point{0, static_cast<int>(2 + 12 * progress)},
                  glow(ramp[1], 200));
    }
}

}  // namespace view

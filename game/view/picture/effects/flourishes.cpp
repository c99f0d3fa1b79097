#include "game/view/picture/effects/flourishes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "game/sim/basics/random.hpp"
#include "game/view/picture/room/floor_marks.hpp"
#include "game/view/picture/room/shapes.hpp"

namespace view {
namespace {

gfx::Color cooled(const colors::Ramp& ramp, float spent) {
    return ramp.at(static_cast<std::size_t>(spent * 4));
}

Depth depth_of(const Flourishes::Shape& shape) {
    const bool is_flat =
        std::holds_alternative<Shockwave>(shape) || std::holds_alternative<AfterImage>(shape) ||
        std::holds_alternative<BlowOnFloor>(shape) || std::holds_alternative<StoneTeeth>(shape);
    return is_flat ? Depth::floor : Depth::air;
}

/// Draws one shape. `spent` runs from 0 up to, but not to, 1.
struct Painter {
    const Frame& frame;
    const Art& art;
    float spent;

    void operator()(const Star& star) const {
        constexpr int rays = 8;
        // The darkest colour goes down first and widest, as a rim that keeps it readable on a white smear.
        for (const int tone : {3, 1, 0}) {
            for (int ray = 0; ray < rays; ++ray) {
                const Pixels way =
                    sim::rotated({1, 0}, star.degrees + 360.0F * static_cast<float>(ray) / rays);
                constexpr std::array ray_lengths{1.0F, 0.45F, 0.75F, 0.45F};
                const float length = star.size * ray_lengths.at(ray % 4) * (0.85F + spent * 0.4F) *
                                     (0.7F + 0.1F * static_cast<float>(tone));
                const Pixels root = star.at + way * length * spent * 0.9F;
                const Pixels tip = star.at + way * length;
                const gfx::Ink ink = glow(star.ramp.at(tone));
                frame.line(root, tip, ink);
                if (spent < 0.5F) frame.line(root, (root + tip) / 2.0F, ink, tone == 3 ? 4 : tone + 1);
            }
        }
        if (spent < 0.3F)
            gfx::fill_ellipse(frame.canvas, frame.at_pixels(star.at), Pixels{star.size * 0.17F},
                              glow(star.ramp[0]));
    }

    void operator()(const Shockwave& wave) const {
        const float grown = 1 - (1 - spent) * (1 - spent) * 0.75F;
        gfx::ring(frame.canvas, frame.at_pixels(wave.at), wave.radii * grown, 1 + 2.5F * (1 - spent),
                  glow(cooled(wave.ramp, spent), 230 - static_cast<int>(spent * 120)));
    }

    void operator()(const Beam& beam) const {
        for (const int tone : {3, 2, 1, 0}) {
            const int width = static_cast<int>((1 - spent) * (1 - spent) * 9 + 1) - (3 - tone) * 2;
            if (width > 0) frame.line(beam.from, beam.to, glow(beam.ramp.at(tone)), width);
        }
    }

    void operator()(const Lightning& bolt) const {
        sim::Random jitter{static_cast<std::uint64_t>(frame.now / 2) +
                           static_cast<std::uint64_t>(std::abs(bolt.to.x))};
        const Pixels across = sim::sideways(sim::unit_or(bolt.to - bolt.from, {1, 0}));
        constexpr int joints = 7;
        gfx::Point last = frame.at_pixels(bolt.from);
        for (int joint = 1; joint <= joints; ++joint) {
            const Pixels stray = across * (joint < joints ? jitter.between(-7, 7) : 0);
            const gfx::Point next = frame.at_pixels(
                bolt.from + (bolt.to - bolt.from) * (static_cast<float>(joint) / joints) + stray);
            if (spent < 0.6F) gfx::line(frame.canvas, last, next, glow(colors::golden[2]), 3);
            gfx::line(frame.canvas, std::exchange(last, next), next, glow(colors::golden[0]));
        }
    }

    void operator()(const Scar& scar) const {
        const Pixels along = sim::sideways(scar.normal);
        const int opacity = static_cast<int>(255 * std::min(1.0F, (1 - spent) * 4));
        const auto stroke = [&](Pixels from, Pixels to, gfx::Ink ink, int width) {
            frame.line(scar.at + from, scar.at + to, ink, width);
        };
        stroke(along * -8.0F, along * 8.0F, {colors::ink, opacity * 2 / 3}, 3);
        stroke(along * -5.0F, along * 5.0F, {colors::ink, opacity * 2 / 3}, 5);
        const gfx::Ink ember = glow(cooled(colors::arcane, std::min(0.99F, spent * 3)), opacity);
        stroke(along * -6.0F, along * 6.0F, ember, 1);
        stroke({}, scar.normal * 3.0F, ember, 1);
    }

    void operator()(const AfterImage& image) const {
        const gfx::BlitStyle style{
            gfx::Finish::unlit, static_cast<int>(200 * (1 - spent)),
            gfx::with_alpha(spent < 0.3F ? colors::arcane[2] : colors::arcane[3], 150)};
        art.hero_costume().sheet().draw(frame.canvas, image.frame, frame.at_pixels(image.feet), style);
    }

    void operator()(const BlowOnFloor& blow) const { draw_blow(frame, blow.area, spent, blow.ramp); }

    void operator()(const StoneTeeth& teeth) const { draw_stone_teeth(frame, teeth.area, spent, teeth.ramp); }

    void operator()(const ThrownNeedle& needle) const {
        const float out = std::min(1.0F, (1 - spent) * (1 - spent) * 1.5F);
        draw_thread(frame, needle.from, needle.from + (needle.to - needle.from) * out, spent * 9,
                    needle.ramp);
    }

    void operator()(const Flash& /*flash*/) const {}
};

}  // namespace

void Flourishes::add(const Shape& shape, int ticks) {
    if (showing_.size() < capacity) showing_.push_back({shape, ticks});
}

void Flourishes::update() {
    for (Showing& showing : showing_) ++showing.age;
    std::erase_if(showing_, [](const Showing& showing) { return showing.age >= showing.ticks; });
}

void Flourishes::draw(const Frame& frame, const Art& art, Depth depth) const {
    for (const auto& [shape, ticks, age] : showing_) {
        if (depth_of(shape) == depth) std::visit(Painter{frame, art, share_of(age, ticks)}, shape);
    }
}

void Flourishes::add_lights(const Frame& frame, float strength, std::vector<gfx::Light>& lights) const {
    for (const auto& [shape, ticks, age] : showing_) {
        if (const auto* flash = std::get_if<Flash>(&shape)) {
            const float left = 1 - share_of(age, ticks);
            lights.push_back({frame.at_pixels(flash->at), flash->radius, flash->color * strength * left});
        }
    }
}

}  // namespace view

#include <cmath>
#include <limits>
#include <numbers>

#include "engine/gfx/blend.hpp"
#include "game/view/picture/actors/actor_painter.hpp"
#include "game/view/picture/colors.hpp"

namespace view {
namespace {

/// How a body is shown at one instant.
struct Tumble {
    Pixels centre{};  ///< On the canvas.
    float degrees = 0;
    float scale = 1;
    gfx::Color wash{};  ///< Mixed in by as much as its alpha.
    int opacity = 255;
    int surface = std::numeric_limits<int>::max();  ///< The row of the canvas below which it is hidden.
    gfx::Color wet{};                               ///< What the surface makes of the rows just above it.
    gfx::Finish wet_finish = gfx::Finish::figure;
};

/// Rises from 0 to 1 and comes down again, as `progress` goes from 0 to 1.
float arch_of(float progress) { return std::sin(progress * std::numbers::pi_v<float>); }

int share_of_255(float share) { return static_cast<int>(255 * share); }

class FallPainter {
public:
    FallPainter(const Frame& frame, const sim::Actor& actor, const gfx::Sheet& sheet, int picture)
        : canvas_{frame.canvas},
          image_{sheet.image()},
          area_{sheet.layout().frames[picture].area},
          feet_{frame.feet(actor)},
          half_width_{actor.radius * pixels_per_metre + 3},
          height_{static_cast<float>(area_.height)},
          middle_{static_cast<float>(sheet.extent(picture).y) + height_ / 2},
          lean_{actor.fall->to.x < actor.fall->from.x ? -1.0F : 1.0F},
          time_{static_cast<float>(actor.fall->ticks - sim::Fall::flight_ticks - 1) + frame.blend} {}

    void draw(sim::Deep into) const {
        constexpr float over = 80;
        if (time_ > over) return;
        if (time_ < 0) return draw_body(in_the_air());
        switch (into) {
            case sim::Deep::water: return sink();
            case sim::Deep::lava: return burn();
            case sim::Deep::pit: return drop_away();
        }
    }

private:
    static constexpr float landing_degrees = 24;

    /// As it meets the surface, and then so many pixels lower.
    [[nodiscard]] Tumble lowered(float depth) const {
        return {Pixels{feet_} + Pixels{0, 3 - height_ / 2 + depth}, lean_ * landing_degrees};
    }

    [[nodiscard]] Tumble in_the_air() const {
        const float flown = progress_of(time_, -sim::Fall::flight_ticks, 0);
        const float standing = middle_ + height_ / 2 - 3;
        Tumble body = lowered(standing * (1 - flown) - 11 * arch_of(flown));
        body.degrees *= flown;
        return body;
    }

    /// It goes in deep, bobs up once, and slides under.
    void sink() const {
        const float under = progress_of(time_, 20, 50);
        const float ducked = 0.35F * progress_of(time_, 0, 5) + 0.3F * arch_of(progress_of(time_, 0, 20));
        Tumble body = lowered(height_ * (ducked + 0.75F * under * under));
        body.degrees += lean_ * 30 * under + 7 * std::sin(time_ / 3);
        body.wash = gfx::with_alpha(colors::water[3], share_of_255(0.15F + 0.5F * under));
        body.surface = feet_.y;
        body.wet = gfx::with_alpha(colors::water[1], 170);
        for (const float start : {0.0F, 9.0F, 22.0F, 44.0F})
            draw_ripple(start, colors::water, gfx::Finish::figure);
        draw_body(body);
        draw_crown(colors::water, gfx::Finish::unlit, 22, half_width_ + 16);
    }

    /// It glows, chars and settles slowly, in flames.
    void burn() const {
        const float under = progress_of(time_, 0, 52);
        Tumble body = lowered(height_ * (0.18F * progress_of(time_, 0, 4) + 0.9F * under * under));
        body.degrees += lean_ * 14 * under;
        const int charred = share_of_255(progress_of(time_, 3, 16));
        body.wash =
            gfx::with_alpha(gfx::mix(colors::ember[1], gfx::rgb(0x1c0c14), charred), 150 + charred / 4);
        body.surface = feet_.y;
        body.wet = colors::ember[2];
        body.wet_finish = gfx::Finish::glowing;

        const float heat = std::sqrt(progress_of(time_, 0, 4)) * (1 - progress_of(time_, 40, 78));
        for (const int tone : {3, 2, 1}) {
            gfx::fill_ellipse(canvas_, feet_,
                              Pixels{1, 0.45F} * heat * (half_width_ + static_cast<float>(tone * 3 - 4)),
                              glow(colors::ember.at(tone)));
        }
        draw_ripple(0, colors::ember, gfx::Finish::glowing);
        const float blaze = progress_of(time_, 0, 5) * (1 - progress_of(time_, 14, 66));
        draw_flames(blaze * (height_ * 0.7F + 22), -1);
        draw_body(body);
        draw_flames(blaze * 11, 2);
        draw_crown(colors::ember, gfx::Finish::glowing, 16, half_width_ + 4);
    }

    /// It hangs for a moment, and then spins away into the dark.
    void drop_away() const {
        constexpr float lost = 42;
        const float fallen = progress_of(time_, 0, lost);
        Tumble body = lowered(height_ / 2 * std::sqrt(fallen));
        body.degrees += lean_ * 420 * fallen * fallen + lean_ * 90 * fallen;
        body.scale = 1 / (1 + 0.6F * fallen + 6 * fallen * fallen);
        body.wash = gfx::with_alpha(colors::ink, share_of_255(0.75F * fallen));
        body.opacity = share_of_255(1 - progress_of(time_, lost - 8, lost));
        draw_body(body);

        const int glint = static_cast<int>(4.9F * arch_of(progress_of(time_, lost - 3, lost + 11)));
        if (glint <= 0) return;
        const gfx::Point place = snapped(body.centre);
        for (const gfx::Point arm : {gfx::Point{glint, 0}, gfx::Point{0, glint}})
            gfx::line(canvas_, place - arm, place + arm, glow(colors::steel[1], 220));
    }

    void draw_body(const Tumble& body) const {
        const Pixels half = Pixels{area_.width, area_.height} / 2.0F;
        const int reach = static_cast<int>(glm::length(half) * body.scale) + 1;
        const Pixels across = sim::rotated({1 / body.scale, 0}, -body.degrees);
        const Pixels down = sim::rotated({0, 1 / body.scale}, -body.degrees);
        const gfx::Point centre = snapped(body.centre);
        for (int y = -reach; y <= reach && centre.y + y <= body.surface; ++y) {
            constexpr int wet_rows = 5;
            const int wetness =
                centre.y + y > body.surface - wet_rows ? wet_rows - (body.surface - centre.y - y) : 0;
            for (int x = -reach; x <= reach; ++x) {
                const gfx::Point source =
                    snapped(half - 0.5F + across * static_cast<float>(x) + down * static_cast<float>(y));
                if (!gfx::Rect{0, 0, area_.width, area_.height}.contains(source)) continue;
                const gfx::Color pixel = image_.at(area_.x + source.x, area_.y + source.y);
                const gfx::Color color = gfx::mix(gfx::mix(pixel, body.wash, body.wash.a), body.wet,
                                                  body.wet.a * wetness / wet_rows);
                if (pixel.a == 0) continue;
                gfx::plot(canvas_, centre + gfx::Point{x, y},
                          {color, gfx::scaled(body.opacity, pixel.a),
                           wetness > 1 ? body.wet_finish : gfx::Finish::figure});
            }
        }
    }

    void draw_ripple(float start, const colors::Ramp& ramp, gfx::Finish finish) const {
        const float spread = progress_of(time_, start, start + 34);
        if (spread <= 0 || spread >= 1) return;
        gfx::ring(canvas_, feet_, Pixels{1, 0.45F} * (half_width_ * 0.7F + 15 * std::sqrt(spread)),
                  2 - spread,
                  {ramp.at(static_cast<std::size_t>(spread * 3)), share_of_255(1 - spread * spread), finish});
    }

    /// The ring of jets that it throws up. Each leaves the surface, and ends as a drop.
    void draw_crown(const colors::Ramp& ramp, gfx::Finish finish, float ticks, float height) const {
        const float spent = progress_of(time_, 0, ticks);
        if (spent >= 1) return;
        constexpr int jets = 13;
        for (int jet = 0; jet < jets; ++jet) {
            const Pixels spoke =
                sim::rotated({1, 0}, 360.0F * static_cast<float>(jet) / jets) * Pixels{1, 0.45F};
            const float tall = height * (0.55F + 0.15F * static_cast<float>(jet * 7 % 4));
            const auto along_path = [&](float flown) {
                return feet_ +
                       snapped(spoke * (half_width_ * 0.7F + 13 * flown) - Pixels{0, tall * arch_of(flown)});
            };
            const gfx::Point tip = along_path(std::sqrt(spent) * 0.55F + spent * spent * 0.45F);
            const gfx::Point root = along_path(spent * spent);
            const int width = spent < 0.45F ? 3 : 2;
            gfx::line(canvas_, root, tip, {ramp[2], 230, finish}, width);
            gfx::line(canvas_, root, tip, {ramp[1], 255, finish}, width - 1);
            gfx::fill(canvas_, {tip.x - 1, tip.y - 1, 2, 2}, {ramp[0], 255, finish});
        }
    }

    /// A row of tongues across it, with their roots so many pixels below its feet.
    void draw_flames(float height, int below) const {
        const int half = static_cast<int>(half_width_);
        for (int x = -half; x <= half; ++x) {
            const auto place = static_cast<float>(x + below * 5);
            const float lick = 0.62F + 0.24F * std::sin(place * 0.75F + time_ * 0.5F) +
                               0.14F * std::sin(place * 0.31F - time_ * 0.8F);
            const float tall =
                height * lick * arch_of(progress_of(static_cast<float>(x), -half_width_, half_width_));
            for (const int tone : {3, 2, 1, 0}) {
                const int rows = static_cast<int>(tall * (0.16F + 0.28F * static_cast<float>(tone)));
                gfx::fill(canvas_, {feet_.x + x, feet_.y + below - rows, 1, rows},
                          glow(colors::ember.at(tone)));
            }
        }
    }

    gfx::Image& canvas_;
    const gfx::Image& image_;
    formats::Area area_;  ///< Of its picture in the image.
    gfx::Point feet_;
    float half_width_;
    float height_;
    float middle_;  ///< How far below its feet the middle of its picture is, while it stands.
    float lean_;    ///< 1 if it tips to the right, and -1 if to the left.
    float time_;    ///< In ticks since it reached the surface.
};

}  // namespace

void draw_falling(const Frame& frame, const sim::Actor& actor, const gfx::Sheet& sheet, int picture) {
    FallPainter{frame, actor, sheet, picture}.draw(actor.fall->into);
}

}  // namespace view

#include "assets/forge/cast/rig/effects.hpp"

#include <algorithm>
#include <cmath>

#include <glm/mat2x2.hpp>
#include <glm/matrix.hpp>

namespace forge {
namespace {

constexpr int unlit = -1;

/// Lights the pixels within `reach` of `centre` on the plane along `u` and `v`. `band_at` is given a pixel's
/// coordinates on the plane and picks a shade of the glow, or `unlit`.
template <typename BandAt>
void light_plane(Model& model, Vec centre, Vec u, Vec v, float reach, const Glow& glow, BandAt band_at) {
    const glm::mat2 to_plane = glm::inverse(glm::mat2(glm::vec2(seen(u)), glm::vec2(seen(v))));
    const glm::vec2 middle(seen(centre));
    const gfx::Point first = glm::floor(middle - reach);
    const gfx::Point last = glm::ceil(middle + reach);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const glm::vec2 at = to_plane * (glm::vec2(x, y) + 0.5F - middle);
            const int band = band_at(Vec{at, 0});
            if (band != unlit) model.dot(centre + u * at.x + v * at.y, gfx::glowing(glow[std::min(band, 3)]));
        }
    }
}

/// How many of the three thresholds a brightness passes.
int band_of(float brightness, float low, float middle, float high) {
    return static_cast<int>(brightness > low) + static_cast<int>(brightness > middle) +
           static_cast<int>(brightness > high);
}

int crescent_band(const Crescent& crescent, Vec at) {
    constexpr float widest_at = 0.8F;
    const float span = crescent.to - crescent.from;
    const float past_middle = std::remainder(bearing(at) - (crescent.from + crescent.to) / 2, 360.0F);
    const float along = past_middle / span + 0.5F;
    const float inside = crescent.radius - from_axis(at);
    if (along < 0 || along > 1 || inside < 0) return unlit;

    const float swell = along < widest_at ? std::pow(along / widest_at, 1.15F)
                                          : 1 - std::pow((along - widest_at) / (1 - widest_at), 2.4F);
    const float tongues = crescent.flaming ? 0.72F + 0.4F * (1 - glm::fract(along * 8)) : 1;
    const float across = inside / (1.2F + crescent.width * swell * tongues);
    if (across > 1) return unlit;
    // Two slits comb the tail into streaks.
    if (across > 0.42F && across < 0.55F && along > 0.12F && along < 0.52F) return unlit;
    if (across > 0.74F && across < 0.86F && along < 0.7F) return unlit;
    if (across >= 0.86F && along < 0.36F) return unlit;
    const float brightness =
        along * 0.95F - across * 0.72F - (crescent.fading ? 0.33F : 0) - (crescent.flaming ? 0.08F : 0);
    return band_of(brightness, -0.02F, 0.18F, 0.38F);
}

void add_crescent(Model& model, Vec centre, Vec u, Vec v, const Crescent& crescent) {
    light_plane(model, centre, u, v, crescent.radius * 1.5F, crescent.glow,
                [&](Vec at) { return crescent_band(crescent, at); });
}

/// A fixed, uneven number from 0 to 1 for each index.
float scatter(int index) { return std::fmod(static_cast<float>(index) * 0.618F + 0.3F, 1.0F); }

int ray_band(Vec at, float inner, float outer, int count) {
    const float turn = (bearing(at) + 190) / 360 * static_cast<float>(count);
    const int index = static_cast<int>(turn) % count;
    const float off_centre = std::abs(turn - std::floor(turn) - 0.5F) * 2;
    const float out = (from_axis(at) - inner) / ((outer - inner) * (0.6F + 0.4F * scatter(index)));
    const float fullness = std::min(out * 3.5F, 1 - out) * 1.05F - off_centre;
    return fullness < 0 ? unlit : band_of(fullness, 0.08F, 0.28F, 0.5F);
}

}  // namespace

Effect sweep(const Crescent& crescent) {
    return [=](Model& model, const Body& body) {
        const Facing& facing = body.facing;
        add_crescent(model, facing.on_floor(0, 0, 8), facing.on_floor(0, 1), facing.on_floor(90, 1),
                     crescent);
    };
}

Effect chop(float height, float width, const Glow& glow) {
    return [=](Model& model, const Body& body) {
        // A true overhead arc would be edge-on to the north and south. This one lies in the screen, and bows
        // out to one side of the chord from overhead to the tip.
        constexpr float half_arc = 62;
        const float heading = body.facing.heading;
        const float side = heading > 90 && heading <= 270 ? -1.0F : 1.0F;
        const Vec tip = seen(body.weapon_tip());
        const Vec chord = Vec{-side * 12, height, tip.z} - tip;
        const Vec bow = Vec{chord.y, -chord.x, 0} * side;
        const float radius = glm::length(chord) / 2 / sine(half_arc);
        const Vec centre = tip + chord / 2.0F - glm::normalize(bow) * radius * cosine(half_arc);
        add_crescent(
            model, screen_right * centre.x + screen_up * centre.y + to_viewer * (tip.z - 9), screen_right,
            screen_up,
            {bearing(bow) + side * half_arc, bearing(bow) - side * (half_arc + 8), radius + 8, width, glow});
    };
}

Effect rising_cut(glm::vec2 from, glm::vec2 bend, float faded, const Glow& glow) {
    return [=](Model& model, const Body& body) {
        constexpr int steps = 160;
        const glm::vec2 tip(seen(body.weapon_tip()));
        const Vec plane = to_viewer * (body.facing.away() ? -20.0F : 40.0F);
        light_plane(model, plane, screen_right, screen_up, 64, glow, [&](Vec at) {
            float depth = -1;
            for (int step = 0; step <= steps; ++step) {
                const float share = static_cast<float>(step) / steps;
                const float along = glm::mix(faded, 1.0F, share);
                const glm::vec2 point =
                    glm::mix(glm::mix(from, bend, along), glm::mix(bend, tip, along), along);
                const float half_width = 0.5F + 1.7F * (1 - faded) * sine(180 * share * std::sqrt(share));
                depth = std::max(depth, half_width - glm::distance(point, glm::vec2(at)));
            }
            return depth < 0 ? unlit : band_of(depth, -1, 0.45F, 0.85F);
        });
    };
}

Effect stab(float length, float width, const Glow& glow) {
    return [=](Model& model, const Body& body) {
        const Vec along = body.weapon.axes[2];
        const Vec centre = body.weapon_tip() + along * 3.0F - to_viewer * 3.0F;
        light_plane(model, centre, -along, body.weapon.axes[0], length, glow, [&](Vec at) {
            const float back = at.x / length;
            if (back < 0 || back > 1) return unlit;
            const float across = std::abs(at.y) / (width * std::pow(back, 0.6F) + 0.5F);
            // The barbs of an arrowhead, with a streak between them.
            const bool barb = across < 1 && across > back * 1.5F - 0.55F;
            if (!barb && std::abs(at.y) > 2.5F * (1 - back)) return unlit;
            return band_of(1.1F - back * 0.8F - across * 0.45F, 0.1F, 0.3F, 0.55F);
        });
    };
}

Effect glint(int size, const Glow& glow) {
    return [=](Model& model, const Body& body) {
        add_star(model, body.weapon(0, 0, body.weapon_length - 2), size, glow);
    };
}

Effect impact(Mark where, float size, const Glow& glow) {
    return [=](Model& model, const Body& body) {
        const Vec centre = body.facing.on_floor(where.angle, where.radius);
        light_plane(model, centre, {1, 0, 0}, {0, 1.35, 0}, size, glow,
                    [&](Vec at) { return ray_band(at, size * 0.25F, size, 11); });
    };
}

Effect dust(Mark where, float size) {
    return [=](Model& model, const Body& body) {
        const Vec centre = body.facing.on_floor(where.angle, where.radius, size);
        model.part();
        for (const Vec puff :
             {Vec{0, 0.3, 1}, Vec{-1.2, -0.2, 0.7}, Vec{1.2, -0.1, 0.75}, Vec{2.1, 1.3, 0.35}}) {
            model.ball(centre + Vec{puff.x, 0, puff.y} * size, puff.z * size,
                       matte(palette::pillar).lighter());
        }
    };
}

Effect speed_lines(float height, float length, const Glow& glow) {
    return [=](Model& model, const Body& body) {
        const int shift = static_cast<int>(body.pose.wave / 45);
        for (int i = 0; i < 5; ++i) {
            const float rank = static_cast<float>(i) - 2;
            const Vec start = body.facing.on_floor(90, rank * height * 0.15F, height * 0.42F) +
                              body.facing.on_floor(180, height * (0.3F - std::abs(rank) * 0.06F));
            const Vec trail = body.facing.on_floor(180, length * (0.4F + 0.6F * scatter(i + shift)));
            model.line(start, start + trail, gfx::glowing(glow[1]));
            model.line(start, start + trail * 0.5F, gfx::glowing(glow[2]));
        }
    };
}

Effect shove(float reach, float half_width, const Glow& glow) {
    return [=](Model& model, const Body& body) {
        const Facing& facing = body.facing;
        light_plane(model, facing.on_floor(0, 0, 8), facing.on_floor(0, 1), facing.on_floor(90, 1), reach + 4,
                    glow, [&](Vec at) {
                        for (const float size : {1.0F, 0.76F}) {
                            const float aside = at.y / (half_width * size);
                            const float behind = (reach - 10 * aside * aside) * size - at.x;
                            const float across = behind / (8 * size * size * (1 - aside * aside) + 1);
                            if (std::abs(aside) > 1 || across < 0 || across > 1) continue;
                            return band_of(size - across * 0.7F - std::abs(aside) * 0.4F, 0.15F, 0.4F, 0.68F);
                        }
                        return unlit;
                    });
    };
}

Effect dizzy(float above, float radius) {
    return [=](Model& model, const Body& body) {
        for (const float offset : {0.0F, 120.0F, 240.0F}) {
            const Place orbit = Place{body.head.origin}.yawed(offset + body.pose.wave / 3);
            add_star(model, orbit(radius, 0, above), 5, daze);
        }
    };
}

void add_star(Model& model, Vec centre, int size, const Glow& glow) {
    const Vec front = model.snapped({centre + to_viewer * 40.0F}).origin + (screen_right + screen_up) * 0.5F;
    const auto arm = static_cast<float>(size);
    light_plane(model, front, screen_right, screen_up, arm + 1, glow, [&](Vec at) {
        const float out = std::sqrt(std::abs(at.x) + 1e-3F) + std::sqrt(std::abs(at.y) + 1e-3F);
        const float brightness = 1 - out / std::sqrt(arm + 0.7F);
        return brightness < 0 ? unlit : band_of(brightness, -1, 0.1F, 0.25F);
    });
}

void add_rays(Model& model, Vec centre, float inner, float outer, int count, const Glow& glow) {
    light_plane(model, centre, screen_right, screen_up, outer, glow,
                [&](Vec at) { return ray_band(at, inner, outer, count); });
}

void add_flame(Model& model, Vec base, float width, float height, float phase, const Glow& glow) {
    light_plane(model, base, screen_right, screen_up, height + width, glow, [&](Vec at) {
        const float up = at.y / height;
        if (up < 0 || up > 1) return unlit;
        const float drift = sine(up * 330 - phase) * width * 0.38F * up;
        const float half = width * std::sqrt(std::min(up * 4, 1.0F)) * std::min(1.0F, (1 - up) * 1.45F);
        const float across = std::abs(at.x - drift) / (half + 0.2F);
        return across > 1 ? unlit : band_of(1.15F - across * 0.75F - up * 0.75F, 0.15F, 0.42F, 0.68F);
    });
}

}  // namespace forge

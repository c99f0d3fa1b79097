#include <algorithm>
#include <cmath>

#include "assets/forge/cast/puppets/puppets.hpp"
#include "assets/forge/cast/rig/effects.hpp"
#include "assets/forge/cast/rig/gear.hpp"

// A blue ooze of two lobes, each with a core for an eye, and the splitling, which is one such lobe.
namespace forge {
namespace {

struct OozePose {
    float stretch = 1;  ///< Taller and thinner above 1, flatter and wider below.
    float seesaw = 0;   ///< How much more one lobe is stretched, and the other less.
    float lift = 0;
    float lunge = 0;
    float lean = 0;   ///< How far ahead the top is, as a share of the height.
    float apart = 0;  ///< How far each lobe has pulled away.
    float size = 1;
    float splash = 0;  ///< How far the drops have flown, in pixels.
    Mood mood = Mood::calm;
    int anger = 0;  ///< 0 to 2: blue, with red-hot cores, red-hot all through.
    bool strikes = false;
};

struct Lobe {
    Vec centre;
    Vec radii;
    float side;  ///< Which way its brow slopes.
};

constexpr Ramp ooze_jelly = shades(0x121c50, 0x1c68b8, 0x28a8e0, 0x78e4f4, 0xf0ffff);
constexpr Ramp ooze_core = shades(0x1b0f45, 0x40309c, 0xa888f4, 0xece0ff, 0xffffff);

float melted(float first, float second, float melt) {
    const float blend = std::max(melt - std::abs(first - second), 0.0F) / melt;
    return std::min(first, second) - blend * blend * melt / 4;
}

/// The core, at a point `at` on screen from its middle, in its own radii.
Material core_material(glm::vec2 at, const Lobe& lobe, const OozePose& pose, const Facing& facing) {
    const Material core = glowing(pose.anger > 0 ? hot_metal : ooze_core);
    const glm::vec2 pupil = at - glm::vec2{0.36F * cosine(facing.heading), -0.08F};
    if (pose.mood == Mood::hurt) return core.flat(std::abs(at.y) < 0.2F ? tone::line : tone::base);
    if (glm::length(pupil / glm::vec2{0.3F, 0.6F}) < 1) return core.flat(tone::line);
    return core.flat(glm::length(at + glm::vec2{0.05F * lobe.side, -0.15F}) < 0.8F ? tone::light
                                                                                   : tone::base);
}

Material lobe_material(Vec point, const Lobe& lobe, const OozePose& pose, const Facing& facing) {
    const Material jelly = shiny(pose.anger == 2 ? hot_metal : ooze_jelly);
    const float core_radius = 1.2F + 0.3F * std::min(lobe.radii.x, lobe.radii.z * 1.2F);
    const Vec look = facing.place().direction({0, lobe.radii.x * 0.26F, lobe.radii.z * 0.24F});
    const glm::vec2 at = glm::vec2(seen(point - lobe.centre - look)) / core_radius;
    const float brow = (pose.mood == Mood::fierce ? 0.45F : 0.72F) + 0.42F * at.x * lobe.side;
    const float above_brow = at.y - brow;
    // From behind, the core is a cut crystal in the jelly.
    if (facing.away() && std::abs(at.x) + std::abs(at.y + 0.4F) < 1.1F) {
        const int facet = tone::base + (at.x < 0 ? 1 : 0) + (at.y > -0.4F || pose.anger == 2 ? 1 : 0);
        return glowing(pose.anger > 0 ? hot_metal : ooze_core).flat(facet);
    }
    if (!facing.away() && glm::length(at) < 1 + 1.1F / core_radius && above_brow < 1.1F / core_radius) {
        if (glm::length(at) < 1 && above_brow < 0) return core_material(at, lobe, pose, facing);
        return jelly.flat(tone::line);
    }
    // Light passes through jelly and pools along its lower right rim.
    const Vec normal = seen(glm::normalize((point - lobe.centre) / (lobe.radii * lobe.radii)));
    const float light = glm::dot(normal, {-0.5F, 0.68F, 0.53F});
    if (light < 0.1F && (normal.z < 0.3F || point.z < 2)) return jelly.flat(tone::base);
    if (light > 0.975F) return jelly.flat(tone::glint);
    if (light > 0.82F) return jelly.flat(tone::light);
    return jelly.flat(light > 0.22F ? tone::base : tone::shadow);
}

Lobe ooze_lobe(Vec foot, float radius, float side, float stretch, const OozePose& pose) {
    const float width = radius * pose.size / std::sqrt(stretch);
    const Vec radii{width, width * 0.9F, radius * 1.12F * pose.size * stretch};
    return {foot + Vec{0, 0, pose.lift + radii.z * 0.5F}, radii, side};
}

void add_ooze_puddle(Model& model, const Lobe& lobe) {
    const Material jelly = matte(ooze_jelly);
    const auto wet = [&](Vec p) { return jelly.flat(p.y < -3 ? tone::shadow : tone::base); };
    const Place middle{lobe.centre * Vec{1, 1, 0}};
    model.part();
    model.ellipsoid(middle, {lobe.radii.x, lobe.radii.y, 1.5}, wet);
    model.ellipsoid(middle.moved(lobe.side * lobe.radii.x * 0.8F, -4, 0), {4, 4, 1}, wet);
    model.stamp(middle(-2, 1, 1.5), {{".www", "w..."}, {{'w', jelly.ramp[tone::light]}}});
}

void add_ooze_body(Model& model, const std::vector<Lobe>& lobes, const OozePose& pose, const Facing& facing) {
    const Vec ahead = facing.place().direction({0, 1, 0});
    const auto upright = [&](Vec p) { return p - ahead * pose.lean * (p.z - pose.lift); };
    const auto jelly = [&](Vec point) {
        const Vec p = upright(point);
        float distance = 1e3F;
        for (const Lobe& lobe : lobes) {
            // A bud on each lobe, leaning outwards, makes two heads of them.
            const Vec bud = lobe.centre + lobe.radii * (Vec{0.42F * lobe.side, 0, 0.92F} - ahead * 0.2F);
            const float body = melted(ellipsoid_field(p - lobe.centre, lobe.radii),
                                      ellipsoid_field(p - bud, lobe.radii * 0.2F), 2.5F);
            const Vec foot{lobe.centre.x + lobe.side, lobe.centre.y, lobe.centre.z - lobe.radii.z * 0.45F};
            const float skirt = ellipsoid_field(p - foot, lobe.radii * Vec{1.14, 1.14, 0.22});
            distance = melted(distance, pose.lift > 0 ? body : melted(body, skirt, 2), 4);
        }
        if (lobes.size() > 1 && pose.apart > 0 && pose.apart < 8) {
            const Vec neck = (lobes[0].centre + lobes[1].centre) / 2.0F;
            distance = melted(distance, ellipsoid_field(p - neck, {12, 3, 2.5F}), 3);
        }
        return std::max(distance, std::max(pose.lift - 4, 0.0F) - p.z) * 0.8F;
    };
    model.part();
    model.solid({}, 56, jelly, [&](Vec point) {
        const Vec p = upright(point);
        const auto gap = [&](const Lobe& lobe) { return glm::distance(p, lobe.centre); };
        return lobe_material(p, std::ranges::min(lobes, {}, gap), pose, facing);
    });
}

void add_ooze(Model& model, const std::vector<Lobe>& lobes, const OozePose& pose, const Facing& facing) {
    if (pose.mood == Mood::out) {
        for (const Lobe& lobe : lobes) add_ooze_puddle(model, lobe);
    } else {
        add_ooze_body(model, lobes, pose, facing);
    }
    for (int drop = 0; drop < 7 && pose.splash > 0; ++drop) {
        const Vec spot = facing.on_floor(51.0F * drop, pose.splash * (drop % 2 == 0 ? 1 : 0.8F));
        const float height = pose.mood == Mood::out ? 0 : 8;
        model.part();
        model.ellipsoid({spot * Vec{1, 0.7, 1} + Vec{0, 0, height}}, {2, 2, height > 0 ? 2 : 1},
                        shiny(ooze_jelly).lighter());
    }
}

void build_splitter(Model& model, const OozePose& pose, const Facing& facing) {
    // It never turns fully sideways, where one lobe would hide the other.
    const Place across = Place{}.yawed(std::remainder(facing.yaw_flattened(0.3F) - 90, 180.0F));
    const auto lobe = [&](float side) {
        return ooze_lobe(across(side * (9.5F + pose.apart), 0, 0), 12.3F + side, side,
                         (pose.stretch + side * pose.seesaw) * (1.12F + side * 0.04F), pose);
    };
    add_ooze(model, {lobe(-1), lobe(1)}, pose, facing);
    if (pose.strikes) add_rays(model, -to_viewer * 30.0F, 24, 46, 14, menace);
}

void build_splitling(Model& model, const OozePose& pose, const Facing& facing) {
    const Vec foot = facing.on_floor(0, pose.lunge);
    add_ooze(model, {ooze_lobe(foot, 9, cosine(facing.heading) > 0.1F ? -1 : 1, pose.stretch, pose)}, pose,
             facing);
    if (pose.strikes) add_star(model, facing.on_floor(0, pose.lunge + 12, 7), 6, menace);
}

constexpr OozePose ooze_struck{.stretch = 1.2, .lean = -0.35, .mood = Mood::hurt};

void film_ooze_stagger(const Reel<OozePose>& reel) {
    reel.clip("staggered",
              {{ooze_struck, 5}, {{.stretch = 0.78, .lean = 0.2, .mood = Mood::hurt}, 6}, {{}, 4}});
}

}  // namespace

void film_splitter(const Stage& stage) {
    const Reel<OozePose> reel(stage, build_splitter);
    reel.clip("idle", {{{}, 11}, {{.seesaw = 0.09}, 13}, {{}, 11}, {{.seesaw = -0.09}, 13}});
    reel.cycle("move", 4, 8,
               [](float phase) {
                   return OozePose{.stretch = 0.96F + 0.1F * cosine(phase),
                                   .seesaw = 0.2F * sine(phase),
                                   .lean = 0.1F + 0.14F * cosine(phase)};
               },
               {"fleeing"});
    reel.clip("attack/1", {{{.stretch = 0.8, .mood = Mood::fierce}, 9},
                           {{.stretch = 0.64, .size = 1.05, .mood = Mood::fierce, .anger = 1}, 10},
                           {{.stretch = 1.3, .lift = 4, .mood = Mood::fierce, .anger = 2}, 6},
                           {{.lift = 18, .size = 1.1, .mood = Mood::fierce, .anger = 2}, 7}});
    reel.clip("attack/2",
              {{{.stretch = 0.48, .apart = 3, .mood = Mood::fierce, .anger = 2, .strikes = true}, 5},
               {{.stretch = 0.64, .splash = 36, .mood = Mood::fierce, .anger = 1}, 6},
               {{.stretch = 0.8, .mood = Mood::fierce}, 5},
               {{}, 5}});
    film_ooze_stagger(reel);
    reel.clip("dead",
              {{ooze_struck, 3},
               {{.stretch = 0.9, .apart = 6, .size = 0.88, .mood = Mood::hurt}, 6},
               {{.stretch = 1.1, .lift = 4, .apart = 10, .size = 0.72, .splash = 14, .mood = Mood::hurt}, 5},
               {{.apart = 7, .size = 0.7, .splash = 20, .mood = Mood::out}, 9}});
}

void film_splitling(const Stage& stage) {
    const Reel<OozePose> reel(stage, build_splitling);
    reel.clip("idle", {{{}, 9}, {{.stretch = 1.1}, 9}, {{}, 9}, {{.stretch = 0.9}, 9}});
    reel.clip("move",
              {{{.stretch = 0.74, .lean = -0.15}, 5},
               {{.stretch = 1.25, .lift = 2, .lean = 0.28}, 4},
               {{.lift = 8}, 5},
               {{.stretch = 1.1, .lift = 3, .lean = -0.12}, 4}},
              {"fleeing"});
    reel.clip("attack/1",
              {{{.stretch = 0.85, .lunge = -1, .lean = -0.2, .mood = Mood::fierce}, 8},
               {{.stretch = 0.72, .lunge = -2, .lean = -0.35, .mood = Mood::fierce, .anger = 1}, 8},
               {{.stretch = 0.62, .lunge = -3, .lean = -0.5, .mood = Mood::fierce, .anger = 2}, 8}});
    reel.clip("attack/2",
              {{{.lift = 6, .lunge = 6, .lean = 0.45, .mood = Mood::fierce, .anger = 2, .strikes = true}, 5},
               {{.stretch = 0.7, .lunge = 5, .lean = 0.2, .mood = Mood::fierce}, 6},
               {{}, 5}});
    film_ooze_stagger(reel);
    reel.clip("dead", {{ooze_struck, 4},
                       {{.stretch = 0.5, .size = 0.9, .splash = 17, .mood = Mood::hurt}, 6},
                       {{.size = 0.9, .splash = 19, .mood = Mood::out}, 12}});
}

}  // namespace forge

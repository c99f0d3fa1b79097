#include "assets/forge/cast/puppets/warden.hpp"

#include <algorithm>
#include <cmath>

#include "assets/forge/cast/rig/effects.hpp"
#include "assets/forge/cast/rig/gear.hpp"

namespace forge {
namespace {

constexpr Build warden_build{.leg = 34,
                             .ankle = 4.5,
                             .hips = 6,
                             .stance = 9,
                             .shoulder = {17, 0, 29},
                             .arm = 28,
                             .head = {0, 3, 44},
                             .weapon = 56};

constexpr Material warden_plate = shiny(shades(0x101626, 0x30465c, 0x5c8290, 0xa2c8c4, 0xf0fff4));
constexpr Material warden_mail = matte(palette::navy);
constexpr Material warden_gold = shiny(palette::gold);
constexpr Ramp warden_cloak = shades(0x1c0a2c, 0x40165a, 0x6c2482, 0x9c3ca4, 0xd070c8);
constexpr Material warden_soul = glowing(shades(0x300a30, 0x801460, 0xe0389c, 0xff9cd8, 0xfff0fa));

bool extinguished(const Pose& pose) { return pose.mood == Mood::out; }

/// Ghost-fire seen through bars: brightest where `rim`, from 0 at the middle to 1 at the edge, is least.
Material soul_light(const Pose& pose, float rim) {
    if (extinguished(pose)) return matte(palette::dark);
    const float pulse = 0.1F * sine(pose.wave) + pose.heat * 0.2F;
    if (rim < 0.25F + pulse) return warden_soul.flat(tone::glint);
    return warden_soul.flat(rim < 0.58F + pulse ? tone::light : tone::base);
}

/// The jailer's badge, a keyhole in a ring, in gold thread.
const Ramp& keyhole_on_cloak(float across, float down) {
    const glm::vec2 p{across * 21, (down - 0.36F) * 54};
    const bool ring = std::abs(glm::length(p) - 10.5F) < 1.1F;
    const bool bore = glm::distance(p, {0, -2.5}) < 3.6F;
    const bool slot = p.y > 0 && p.y < 6.5F && std::abs(p.x) < 1.2F + p.y * 0.3F;
    return ring || bore || slot ? palette::gold : warden_cloak;
}

void add_warden_crown(Model& model, const Place& head, const Pose& pose) {
    const Place crown = head.moved(0, 0, 6);
    model.part();
    model.solid(
        crown, 11,
        [](Vec p) { return std::max(std::abs(from_axis(p) - 8.8F) - 1, std::abs(p.z - 1) - 1.7F); },
        warden_gold.lighter());
    for (int point = 0; point < 8; ++point) {
        const Place spoke = crown.yawed(45.0F * point);
        const float height = point % 2 == 0 ? 10.5F : 7;
        model.limb(spoke(0, 8.6, 2.5), spoke(0, 8.6F + height * 0.25F, height), 1.6, 0.45, warden_gold);
    }
    model.ball(crown(0, 9.4, 1.4), 1.7, shiny(palette::cape).lighter());
    if (extinguished(pose)) return;
    const float blaze = pose.mood == Mood::fierce ? 1.3F : 1;
    add_flame(model, crown(0, 0, 4), 5.5F * blaze, 13 * blaze, pose.wave, ghost_fire);
}

void add_warden_legs(Model& model, const Body& body) {
    for (const Limb& leg : body.legs) {
        model.part();
        model.limb(leg.root, leg.middle, 5.4, 4.2, warden_mail.lighter());
        model.part();
        model.limb(leg.middle, leg.end, 5.2, 4,
                   [](Vec p) { return warden_plate.lighter(std::abs(p.x) < 2 ? 1 : 0); });
        model.ellipsoid(leg.foot.moved(0, 2.5, 2.6), {4.8, 7.5, 3.6}, warden_plate);
        model.limb(leg.foot(0, 6, 2), leg.foot(0, 12, 1.2), 2.6, 0.6, warden_gold);
        model.part();
        const Vec knee = leg.middle + body.ground.direction({0, 2.6, 0.5});
        model.ball(knee, 3.9, warden_gold);
    }
}

void add_warden_arms(Model& model, const Body& body) {
    for (const Limb& arm : body.arms) {
        model.part();
        model.limb(arm.root, arm.middle, 4.4, 3.6, warden_mail.lighter());
        model.part();
        model.limb(arm.middle, glm::mix(arm.middle, arm.end, 0.75F), 5, 3.6,
                   [](Vec p) { return p.z < 0.5F ? warden_gold : warden_plate; });
        model.part();
        model.box(aimed(arm.end, arm.end - arm.middle), {4, 3.8, 3.8}, 2.6, warden_plate);

        // Three plates overlap down each shoulder.
        const Place shoulder = sided({arm.root, body.chest.axes}, arm.side);
        for (const float tier : {2.0F, 1.0F, 0.0F}) {
            const Place plate = shoulder.moved(tier * 2.2F, 0, 2.5F - tier * 3.4F).rolled(16 + tier * 12);
            const Vec radii = Vec{10, 9.4, 7} * (1 - tier * 0.16F);
            model.part();
            model.solid(
                plate, 10.5, [radii](Vec p) { return std::max(ellipsoid_field(p, radii), -p.z - 0.8F); },
                [](Vec p) { return p.z < 1.1F ? warden_gold : warden_plate; });
        }
        model.part();
        add_curve(model, shoulder, {{3, 0, 8}, {6.5, 0, 12}, {7, 0, 18}}, 2.8, 0.5, matte(palette::bone));
    }
}

void add_warden_skirt(Model& model, const Body& body) {
    model.part();
    model.lathe(
        body.hips, {{-10, 14}, {1, 9.4}, {5, 9}},
        [](Vec p) {
            if (p.z > 0.8F) return matte(palette::leather).darker();
            if (p.z < -8.4F) return warden_gold;
            return stripe(p.z, 4.6, 1.2) ? warden_plate.flat(tone::line) : warden_plate;
        },
        0.8);

    // The tabard is pushed out by whichever knee is in front.
    const Vec ahead = body.hips.direction({0, 1, 0});
    float knee = 11;
    for (const Limb& leg : body.legs)
        knee = std::max(knee, glm::dot(leg.middle - body.hips.origin, ahead) + 2);
    const Material cloth = matte(warden_cloak);
    const float drop = std::min(25.0F, body.hips.origin.z);
    model.part();
    for (const float side : {-1.0F, 1.0F}) {
        const Place half = sided(body.hips, side);
        const Material fold = cloth.flat(side > 0 ? tone::light : tone::base);
        model.quad(half(0, 9.5, 1), half(4.6, 9, 1), half(5.2, knee + 1.5F, -10), half(0, knee + 2, -10),
                   fold);
        model.quad(half(0, knee + 2, -10), half(5.2, knee + 1.5F, -10), half(4.6, knee + 1, -drop),
                   half(0, knee + 1, 5 - drop), fold);
    }
    model.part();
    model.ellipsoid(body.hips.moved(0, 8, 2.6), {3.6, 2.2, 3.2}, warden_gold.lighter());

    // The jailer's key.
    const Place key = body.hips.moved(-9.5, 10, -1).pitched(20).rolled(8 + 8 * sine(body.pose.wave));
    const Material brass = warden_gold.flat(tone::light);
    model.part();
    model.ellipsoid(key, {3, 1.2, 3},
                    [&](Vec p) { return std::hypot(p.x, p.z) < 1.4F ? brass.flat(tone::line) : brass; });
    model.limb(key(0, 0, -3), key(0, 0, -11), 0.9, 0.9, brass);
    model.box(key.moved(-2, 0, -9.5), {1.6, 0.8, 1.6}, 0.2, brass);
}

void add_warden_chest(Model& model, const Body& body) {
    model.part();
    model.lathe(
        body.chest, {{5, 8.4}, {12, 10.5}, {21, 15}, {28, 15.5}, {33, 11}, {35, 7}},
        [&](Vec p) {
            // His heart burns behind a barred window in the breastplate.
            const float window = std::hypot(p.x / 7, (p.z - 22) / 7.6F);
            if (p.y > 0 && window < 1) {
                return stripe(p.x + 2.4F, 3.6, 1.2) ? matte(palette::iron).flat(tone::shadow)
                                                    : soul_light(body.pose, window);
            }
            if (p.y > 0 && window < 1.26F) return warden_gold.lighter();
            return p.z < 13 && stripe(p.z, 4, 1.2) ? warden_plate.flat(tone::line)
                                                   : warden_plate.lighter(p.z < 21 ? 1 : 0);
        },
        0.74);
    // A mantle of fur, heaped behind the neck.
    model.clump(body.chest(0, -3, 30));
    for (int tuft = -4; tuft <= 4; ++tuft) {
        const Place spoke = body.chest.moved(0, 0, 33).yawed(24.0F * tuft);
        model.limb(spoke(0, -8, 1), spoke(0, -15.5, tuft % 2 == 0 ? -4 : 2), 4.4, 1,
                   matte(palette::hair).darker(tuft % 2 == 0 ? 1 : 0));
    }
}

void add_warden_lantern(Model& model, const Body& body) {
    const Place cage = model.snapped({warden_lantern(body)});
    model.part();
    model.limb(body.left_hand(), cage.origin, 0.9, 0.9, shiny(palette::steel));
    model.lathe(cage, {{-7, 5.2}, {0, 7}, {7, 5.4}}, [&](Vec p) {
        if (stripe(bearing(p) + 6, 60, 12)) return matte(palette::iron).flat(tone::shadow);
        return soul_light(body.pose, glm::length(glm::vec2(seen(p)) + glm::vec2(0, 3)) / 8);
    });
    model.lathe(cage, {{6.5, 6}, {7.4, 6}, {12, 1}}, warden_gold);
    model.lathe(cage, {{-11, 1}, {-8, 5.4}, {-7, 5.8}}, warden_gold);
}

void add_greatsword(Model& model, const Body& body) {
    const Place& hilt = body.weapon;
    model.part();
    model.limb(hilt(0, 0, -9), hilt(0, 0, 5), 1.6, 1.6, matte(palette::leather));
    model.ball(hilt(0, 0, -9.5), 2.7, warden_gold);
    add_blade(model, hilt, 6, body.weapon_length, 5.2, heated(matte(palette::steel), body.pose.heat));
    const Material rune =
        body.pose.heat > 0.6F ? glowing(hot_metal).flat(tone::glint) : soul_light(body.pose, 0.9);
    const Material groove = heated(matte(palette::steel), body.pose.heat).flat(tone::shadow);
    const float end = body.weapon_length - 12;
    model.quad(hilt(-1.1, 0.2, 8), hilt(1.1, 0.2, 8), hilt(1.1, 0.2, end), hilt(-1.1, 0.2, end),
               [&](Vec p) { return stripe(glm::distance(p, hilt.origin), 13, 11) ? rune : groove; });
    for (const float side : {-1.0F, 1.0F}) {
        add_curve(model, sided(hilt, side), {{0, 1, 6}, {6, 1, 5.5}, {9.5, 1, 9}}, 2.4, 1, warden_gold);
    }
}

}  // namespace

Vec warden_lantern(const Body& body) {
    const float swing = sine(body.pose.wave) * 2 - body.pose.wind * 5;
    // Held aloft, it stands on his palm.
    const bool aloft = body.pose.left_hand.z > 0.6F;
    Vec centre = body.left_hand() + (aloft ? Vec{0, 0, 12} : body.ground.direction({0, swing, -16}));
    centre.z = std::max(centre.z, 8.0F);
    return centre;
}

void add_warden_head(Model& model, const Place& head, const Pose& pose) {
    model.part();
    model.lathe(head, {{-10.5, 4.4}, {-6, 7.8}, {0, 9.2}, {6, 8.8}, {9, 5}}, [&](Vec p) {
        // A skull of a visor: slanting sockets, and a grille for teeth.
        const float across = std::abs(p.x);
        const float socket = p.z + 1.1F - across * 0.3F;
        if (p.y > 2 && across > 0.9F && std::abs(socket) < 2) return matte(palette::dark);
        if (p.y > 2 && p.z < -4 && across < 4.6F && stripe(p.x + 0.55F, 2.4, 1.1)) {
            return pose.mood == Mood::fierce ? warden_soul.flat(tone::shadow) : matte(palette::dark);
        }
        return warden_plate.lighter(p.y > 2 ? 1 : 0);
    });
    if (!extinguished(pose)) {
        const Glow& glow = pose.heat > 0.3F ? menace : ghost_fire;
        const std::vector<std::pair<char, gfx::Color>> colors{{'a', gfx::glowing(glow[1])},
                                                              {'b', gfx::glowing(glow[3])}};
        stamp_eyes(model, head, {4, 8.2, 0}, {{"..aa", "abba", ".aa."}, colors},
                   {{".a", "bb", "a."}, colors});
    }
    add_warden_crown(model, head, pose);
}

void build_warden(Model& model, const Pose& pose, const Facing& facing) {
    const Body body = posed(warden_build, pose, facing);
    add_warden_legs(model, body);
    add_warden_skirt(model, body);
    add_warden_chest(model, body);
    add_warden_arms(model, body);
    add_warden_head(model, body.head.pitched(facing.away() ? 0.0F : 7.0F), pose);
    add_cape(model, body,
             {.ramp = warden_cloak,
              .collar = {15, -12.5, 31},
              .length = 60,
              .flare = 11,
              .tatter = 0.17,
              .folds = 12,
              .hang = 11,
              .wrap = 15,
              .pattern = keyhole_on_cloak});
    add_warden_lantern(model, body);
    add_greatsword(model, body);
    body.add_effects(model);
}

}  // namespace forge

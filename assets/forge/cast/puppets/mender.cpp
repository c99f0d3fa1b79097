#include <algorithm>
#include <cmath>

#include "assets/forge/cast/puppets/puppets.hpp"
#include "assets/forge/cast/rig/effects.hpp"
#include "assets/forge/cast/rig/gear.hpp"
#include "assets/forge/cast/rig/monster_clips.hpp"

// A tall sister in white, with a winged hat, a spool on her back and a needle as long as a sword.
namespace forge {
namespace {

constexpr Build mender_build{.leg = 18,
                             .ankle = 1.6,
                             .hips = 2.4,
                             .stance = 3,
                             .shoulder = {5.6, 0, 11},
                             .arm = 13,
                             .head = {0, 1, 18.5},
                             .weapon = 23};

constexpr Ramp linen = shades(0x2c2848, 0x8c8cb0, 0xd4d8e4, 0xf8f8f0, 0xffffff);
constexpr Ramp living_thread = shades(0x0d3338, 0x177553, 0x4cc850, 0xa4f060, 0xeaffbf);
constexpr Glow thread_light = shades(0x177553, 0x35b552, 0x8be65c, 0xeaffbf);

void add_mender_habit(Model& model, const Body& body) {
    const Material cloth = matte(linen);
    const float length = std::max(3.0F, body.hips.origin.z - 1.5F);
    const Place skirt = body.hips.pitched(-14 * body.pose.wind).rolled(3 * sine(body.pose.wave));
    const float flare = 9 + 4 * body.pose.crumble;
    model.part();
    model.lathe(
        skirt, {{-length, flare}, {-length * 0.55F, flare * 0.68F}, {2, 3.6}},
        [&](Vec p) {
            if (p.y > 0 && std::abs(p.x) < 2.3F) return matte(living_thread);
            if (p.z < 2.6F - length) return matte(living_thread).darker(stripe(bearing(p), 30, 12) ? 1 : 0);
            return cloth.darker(stripe(bearing(p) + 6 * sine(body.pose.wave), 45, 9) ? 1 : 0);
        },
        0.85);
    model.part();
    model.lathe(
        body.chest, {{0, 3.8}, {7, 4.6}, {8, 7}, {11.5, 6}, {14, 3}},
        [&](Vec p) {
            if (p.z < 2.5F) return matte(palette::navy);
            return p.y > 0 && std::abs(p.x) < 2 && p.z < 8 ? matte(living_thread) : cloth;
        },
        0.8);

    const Place spool = body.chest.moved(0, -8, 5).rolled(90);
    model.part();
    model.lathe(spool, {{-7, 5.8}, {-5.4, 5.8}, {-5.3, 4.2}, {5.3, 4.2}, {5.4, 5.8}, {7, 5.8}}, [&](Vec p) {
        if (std::abs(p.z) > 5.2F) return matte(palette::wood).lighter();
        const Material wound = body.pose.mood == Mood::out ? matte(living_thread) : glowing(living_thread);
        return wound.flat(stripe(p.z + 9, 2.4, 1.2) ? tone::light : tone::base);
    });
}

void add_mender_head(Model& model, const Body& body) {
    const Place& head = body.head;
    model.part();
    model.ellipsoid(head, {6.2, 6, 6.6}, [](Vec p) {
        const bool is_face = p.y > 1 && glm::length(glm::vec2{p.x, (p.z + 0.8F) * 1.05F}) < 4.7F;
        return is_face ? matte(palette::dark) : matte(linen);
    });
    if (body.pose.mood != Mood::out) {
        const bool fierce = body.pose.mood == Mood::fierce;
        const std::vector<std::pair<char, gfx::Color>> colors{
            {'e', gfx::glowing(living_thread[fierce ? tone::glint : tone::light])}};
        const Stamp eye = body.pose.mood == Mood::hurt ? Stamp{{"ee"}, colors} : Stamp{{".e", "ee"}, colors};
        stamp_eyes(model, head, {2.2, 5.6, -0.4}, eye, {{"e", "e"}, colors});
    }

    // Turned toward the viewer, since wings seen from the side are nothing.
    const Place hat = Place{head.origin}.yawed(body.facing.yaw_flattened(0.22) - 90).rolled(body.pose.tilt);
    const float beat = 1.3F * sine(body.pose.wave) - 7 * body.pose.crumble;
    for (const float side : {-1.0F, 1.0F}) {
        const Place wing = sided(hat, side);
        model.part();
        add_curve(model, wing,
                  {{0, 0, 6}, {5, 0, 5}, {10, -0.5, 6}, {14, -1, 9.5F + beat / 2}, {16, -1.5, 15 + beat}},
                  3.4, 0.6, matte(linen).lighter());
    }
}

void add_needle(Model& model, const Body& body) {
    const Place& grip = body.weapon;
    const Material steel = heated(shiny(palette::steel).lighter(), body.pose.heat);
    model.part();
    model.limb(grip(0, 0, -4), grip(0, 0, body.weapon_length), 1.35, 0.45, steel);
    for (const float side : {-1.0F, 1.0F})
        add_curve(model, sided(grip, side), {{0, 0, -4}, {2, 0, -6.5}, {2, 0, -8.5}, {0, 0, -11}}, 0.7, 0.7,
                  steel);
}

void build_mender(Model& model, const Pose& pose, const Facing& facing) {
    const Body body = posed(mender_build, pose, facing);
    add_mender_habit(model, body);
    for (const Limb& arm : body.arms) {
        model.part();
        model.limb(arm.root, arm.middle, 2, 2, matte(linen));
        model.limb(arm.middle, glm::mix(arm.middle, arm.end, 0.7F), 2, 3, matte(linen));
        model.part();
        model.ball(arm.end, 1.6, matte(palette::navy).lighter());
    }
    add_mender_head(model, body);
    if (pose.armed) add_needle(model, body);
    body.add_effects(model);
}

Effect light_in_hand(int size) {
    return [size](Model& model, const Body& body) {
        add_star(model, body.left_hand() + to_viewer * 6.0F, size, thread_light);
    };
}

/// She sews in the air, and then pulls the stitch tight with both arms.
void film_mender_mend(const Reel<Pose>& reel, const Facing& facing, const Pose& rest) {
    const auto sewing = [&](float phase, float heat) {
        return rest.body(0.05, 0.04F + 0.1F * heat, 4 - 12 * heat, 14 * sine(phase))
            .off_hand({0.1, 0.95, 0.15})
            .holding({0.65F + 0.25F * sine(phase), 0.3, 0.35F + 0.45F * cosine(phase)},
                     facing.weapon_side(0.6F + 0.5F * sine(phase), 1))
            .cloth(0.3, phase)
            .feeling(Mood::fierce, heat)
            .with(light_in_hand(4 + static_cast<int>(heat * 4)));
    };
    reel.clip("mend/1", {{sewing(180, 0), 7},
                         {sewing(300, 0), 6},
                         {sewing(60, 0), 6},
                         {sewing(180, 0.2), 6},
                         {sewing(300, 0.2), 6},
                         {sewing(60, 0.5), 7},
                         {sewing(0, 1).with(glint(7, menace)), 12}});
    const Pose pulling =
        rest.off_hand({0.9, 0, 0.55}).holding({0.9, 0, 0.55}, facing.weapon_side(0.8, 1)).head(-14);
    reel.clip(
        "mend/2",
        {{pulling.body(-0.1, 0.22, -14, 0).cloth(-0.4, 90).feeling(Mood::fierce).with(light_in_hand(10)), 7},
         {pulling.body(-0.1, 0.14, -8, 0).cloth(0, 200).with(light_in_hand(4)), 9},
         {rest.cloth(0, 300), 8}});
}

/// She throws the needle like a dart, and hauls on its thread. The game draws it meanwhile.
void film_mender_hook(const Reel<Pose>& reel, const Pose& rest) {
    const auto aiming = [&](float amount) {
        return rest.body(-0.22F * amount, -0.08F * amount, -14 * amount, -20 - 22 * amount)
            .off_hand({0.1, 0.95, 0.1})
            .pointing({0.75, -0.15F - 0.45F * amount, 0.6}, {0, 200, 26})
            .cloth(-0.3F * amount, 200 * amount)
            .feeling(Mood::fierce, amount);
    };
    reel.clip(
        "hook/1",
        {{aiming(0.1), 9}, {aiming(0.45), 10}, {aiming(0.8), 11}, {aiming(1).with(glint(7, menace)), 12}});
    const Pose empty = rest.disarmed().feeling(Mood::fierce);
    reel.clip("hook/2", {{empty.body(0.3, -0.16, 28, 36)
                              .holding({0, 1, 0}, {0, 1, 0})
                              .off_hand({0.6, -0.6, -0.2})
                              .cloth(1.2, 0),
                          5},
                         {empty.body(-0.25, -0.14, -22, -24)
                              .holding({0.4, -0.2, -0.1}, {0, 1, 0})
                              .off_hand({0, 0.8, 0})
                              .cloth(-0.8, 120),
                          7},
                         {empty.body(-0.15, -0.08, -12, 16)
                              .holding({0, 0.8, 0}, {0, 1, 0})
                              .off_hand({0.4, -0.2, -0.1})
                              .cloth(-0.3, 240),
                          6},
                         {rest, 8}});
}

}  // namespace

void film_mender(const Stage& stage) {
    const Reel<Pose> reel(stage, build_mender);
    Pose rest = at_arms(stage.facing, 0.55, 0.55).body(0, 0, 4, 0).off_hand({-0.1, 0.55, -0.45});
    rest.right_hand *= Vec{1.8, 1.5, 1};
    reel.cycle("idle", 4, 13, [&](float phase) { return rest.breathing(phase, 0.08); });
    reel.cycle(
        "move", 6, 6,
        [&](float phase) {
            return rest.body(0.05, 0.03F + 0.05F * sine(2 * phase), 12, 8 * cosine(phase)).cloth(0.8, phase);
        },
        {"fleeing"});
    film_mender_mend(reel, stage.facing, rest);
    film_mender_hook(reel, rest);
    reel.clip("staggered", staggering(rest));
    reel.clip("dead", falling_apart(rest));
}

}  // namespace forge

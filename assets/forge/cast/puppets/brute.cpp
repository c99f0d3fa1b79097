#include <algorithm>
#include <cmath>

#include "assets/forge/cast/puppets/puppets.hpp"
#include "assets/forge/cast/rig/effects.hpp"
#include "assets/forge/cast/rig/gear.hpp"
#include "assets/forge/cast/rig/monster_clips.hpp"

namespace forge {
namespace {

constexpr Build brute_build{.leg = 18,
                            .ankle = 4,
                            .hips = 7,
                            .stance = 10.5,
                            .shoulder = {17.5, -1, 27},
                            .arm = 25,
                            .head = {0, 8, 39},
                            .weapon = 27};

// Brighter than the palette's, to stand out on a red-brown floor.
constexpr Ramp brute_hide = shades(0x34102c, 0x862c48, 0xc8504a, 0xf08860, 0xffbc88);

void add_brute_face(Model& model, const Place& head, Mood mood) {
    const Material hide = matte(brute_hide);
    const bool fierce = mood == Mood::fierce;
    const std::vector<std::pair<char, gfx::Color>> colors{
        {'k', brute_hide[tone::line]},
        {'y', gfx::glowing(gfx::rgb(fierce ? 0xffffff : 0xffd153))},
        {'r', palette::cape[tone::shadow]},
        {'w', palette::bone[tone::light]}};
    model.part();
    model.ellipsoid(head, {8.6, 8, 8}, [&](Vec p) { return hide.lighter(p.y > 3 ? 1 : 0); });
    Stamp eye{{"..kkk", "kkyyk", "kyyk."}, colors};
    if (mood == Mood::hurt || mood == Mood::out) eye = {{"k.k", ".k.", "k.k"}, colors};
    stamp_eyes(model, head, {3.6, 7.4, -0.2}, eye, eye);

    const Place jaw = head.moved(0, 3.6, mood == Mood::calm ? -6.6F : -7.8F);
    model.part();
    model.box(jaw, {7.4, 5.4, 3.4}, 2.8, hide.lighter());
    if (frontality(head) > 0.2F) {
        model.stamp(jaw(0, 5.4, 1.6),
                    mood == Mood::calm ? Stamp{{".kwkwkwk.", "kkkkkkkkk"}, colors}
                                       : Stamp{{"kwkwkwkwk", "kkkkkkkkk", ".kkrrrkk.", "..kkkkk.."}, colors});
    }
    model.part();
    for (const float side : {-1.0F, 1.0F}) {
        model.limb(jaw(side * 5.4F, 4.6, 0.8), jaw(side * 7, 6, 5.6), 1.5, 0.5,
                   matte(palette::bone).lighter());
    }
}

void add_brute_helmet(Model& model, const Place& head, float heat) {
    const auto brow = [](Vec p) {
        return p.z - 1.2F - std::min(std::abs(p.x) * 0.35F - 1, 0.4F) - std::min(p.y, 0.0F) * 0.4F;
    };
    model.part();
    model.solid(
        head.moved(0, 0, 1.6), 10,
        [&](Vec p) {
            return std::max(ellipsoid_field(p, {9.4, 8.9, 7.6}), -brow(p) * 0.8F);
        },
        [&](Vec p) {
            return brow(p) < 1.8F || std::abs(p.x) < 1.2F ? shiny(palette::steel)
                                                          : shiny(palette::iron).lighter();
        });
    for (const float side : {-1.0F, 1.0F}) {
        model.part();
        add_curve(model, sided(head, side), {{8, 0, 4}, {13.5, 1.5, 5.5}, {16, 4, 10}, {13.5, 7, 16}}, 3.3,
                  0.6, heated(matte(palette::bone).lighter(), heat));
    }
}

void add_brute_trunk(Model& model, const Body& body) {
    const Material hide = matte(brute_hide);
    model.part();
    model.lathe(
        body.hips, {{-6, 14}, {3.5, 12.8}},
        [](Vec p) {
            if (p.z > -0.5F)
                return stripe(bearing(p), 30, 8) && std::abs(p.z - 1.5F) < 1 ? shiny(palette::steel).lighter()
                                                                             : matte(palette::iron);
            return matte(palette::leather).darker(stripe(bearing(p), 30, 7) ? 1 : 0);
        },
        0.85);
    model.part();
    model.box(body.hips.moved(0, 12, -5.5), {4.6, 1, 6.5}, 0.8, matte(palette::navy).lighter());
    model.part();
    model.ellipsoid(body.hips.moved(0, 12, 1), {4.2, 2.2, 3.6}, shiny(palette::gold).lighter());

    // A strap runs over the left shoulder, to hold its armour on.
    const auto strapped = [&](float height) {
        return [hide, height](Vec p) {
            if (std::abs(p.x + (p.z + height - 19) * 0.85F) < 2.4F) return matte(palette::leather).darker();
            return p.y < -4 && std::abs(p.x) < 0.8F ? hide.flat(tone::shadow) : hide;
        };
    };
    model.part();
    model.ellipsoid(body.chest.moved(0, 1.5, 11), {12.8, 11, 10.5}, strapped(11));
    model.part();
    model.ellipsoid(body.chest.moved(0, -2, 24), {17.5, 11.5, 11.5}, strapped(24));
    for (const float side : {-1.0F, 1.0F}) {
        model.part();
        model.ellipsoid(body.chest.moved(side * 7, 6, 21.5), {7.8, 5.6, 5.6}, hide);
    }
    model.part();
    for (const float z : {20.0F, 26.5F, 32.0F}) {
        const float y = -12.5F + std::max(0.0F, z - 26) * 0.6F;
        model.limb(body.chest(0, y, z), body.chest(0, y - 4.5F, z + 3), 2.1, 0.5, matte(palette::bone));
    }
}

void add_brute_limbs(Model& model, const Body& body) {
    const Material hide = matte(brute_hide);
    for (const Limb& leg : body.legs) {
        model.part();
        model.limb(leg.root, leg.middle, 6.2, 5.2, hide);
        model.limb(leg.middle, leg.end, 5, 4.4, matte(palette::leather));
        model.ellipsoid(leg.foot.moved(0, 2.5, 2.6), {5.4, 7.2, 3.4}, shiny(palette::iron).lighter());
    }
    for (const Limb& arm : body.arms) {
        model.part();
        model.ball(arm.root, 7.4, hide);
        model.limb(arm.root, arm.middle, 6.2, 4.9, hide);
        model.part();
        model.limb(arm.middle, arm.end, 4.9, 5.2,
                   [&](Vec p) { return p.z > 3 && p.z < 8.5F ? shiny(palette::iron).lighter() : hide; });
        model.part();
        model.box(aimed(arm.end, arm.end - arm.middle), {5.6, 5.2, 5}, 3.6,
                  [&](Vec p) { return hide.darker(p.z > 1 && stripe(p.x + 0.5F, 3, 1) ? 1 : 0); });
    }
    const Place pauldron = body.chest.moved(-18.5, -1, 30).rolled(-28);
    model.part();
    model.solid(
        pauldron, 10,
        [](Vec p) {
            return std::max(ellipsoid_field(p, {9.8, 9.4, 6.8}), -p.z - 1.5F);
        },
        [](Vec p) { return p.z < 1 ? shiny(palette::gold) : shiny(palette::iron).lighter(); });
    model.part();
    for (const Vec spike : {Vec{-4, 2, 5}, Vec{2, 3, 5}, Vec{0, -4, 5}}) {
        model.limb(pauldron(spike), pauldron(spike * Vec{1.5, 1.3, 2.3}), 2.1, 0.5, matte(palette::bone));
    }
}

void add_hammer(Model& model, const Body& body, float heat) {
    const Place head = body.weapon.moved(0, 0, body.weapon_length).yawed(20).pitched(-14);
    const Material metal = heated(matte(palette::steel), heat);
    model.part();
    model.limb(body.weapon(0, 0, -10), head.origin, 2, 2.2, matte(palette::wood).lighter());
    model.part();
    model.box(head, {13, 7, 7.8}, 1.8, [&](Vec p) {
        const float rune = std::abs(p.x) + std::abs(p.z);
        if (rune > 2 && rune < 4.4F)
            return glowing(palette::fire).flat(heat > 0.3F ? tone::glint : tone::shadow);
        if (std::abs(p.x) > 6.5F && std::abs(p.x) < 9) return shiny(palette::gold).lighter();
        return metal.lighter(std::abs(p.y) > 5.8F && std::abs(p.z) > 6.4F ? 1 : 0);
    });
}

void build_brute(Model& model, const Pose& pose, const Facing& facing) {
    const Body body = posed(brute_build, pose, facing);
    add_brute_limbs(model, body);
    add_brute_trunk(model, body);
    add_brute_face(model, body.head, pose.mood);
    // His horns glow for a charge, when his head is down, and the hammer for a slam.
    const bool charging = pose.nod > 10;
    add_brute_helmet(model, body.head, charging ? pose.heat : 0);
    add_hammer(model, body, charging ? 0 : pose.heat);
    body.add_effects(model);
}

void film_brute_slam(const Reel<Pose>& reel, const Facing& facing, const Pose& rest) {
    const Pose heaving = Pose{}.astride(0.3).feeling(Mood::fierce, 0.5);
    const Pose hoisting = heaving.body(0, -0.12, 2, -12)
                              .off_hand({0.5, 0.4, -0.4})
                              .holding(rest.right_hand + Vec{0.1, 0, 0.75}, rest.weapon);
    reel.clip("slam/1", {{hoisting, 11},
                         {heaving.body(-0.1, 0, -8, -10)
                              .holding({-0.2, 0.15, 0.9}, facing.drawn_back(0.25, 1))
                              .two_handed(-7),
                          13},
                         {heaving.body(-0.25, 0.04, -20, -6)
                              .feet({0, 0.5, 0.4}, {0, -0.2, 0})
                              .holding({-0.35, 0, 0.92}, facing.drawn_back(0.9, 0.8))
                              .two_handed(-7)
                              .feeling(Mood::fierce, 1)
                              .with(glint(9, menace)),
                          14}});
    // From behind he would hide the hammer, so he ducks aside.
    const float ducking = facing.name == "n" ? -30.0F : -22 * cosine(facing.heading);
    const Mark floor{0, 42, 6};
    const Pose down =
        heaving.astride(0.45).head(8, facing.away() ? ducking : 0.0F).swung(floor).reaching().two_handed(-5);
    reel.clip("slam/2", {{down.body(0.1, -0.36, 36, 10)
                              .feeling(Mood::fierce, 1)
                              .with(chop(84, 22, menace))
                              .with(impact(floor, 36, menace)),
                          6},
                         {down.body(0.1, -0.42, 40, 10).feeling(Mood::calm), 18},
                         {hoisting, 6},
                         {rest, 6}});
}

void film_brute_charge(const Reel<Pose>& reel, const Facing& facing) {
    Pose carrying = at_arms(facing, 0.6, 0.5);
    // Heading west, the hammer trails, to leave the horns clear.
    if (facing.name == "w") carrying = carrying.holding({0.3, -0.4, -0.6}, facing.drawn_back(0.6, 1));
    const Pose lowered = carrying.off_hand({0.45, -0.3, -0.7}).head(12).feeling(Mood::fierce, 0.5);
    const Pose pawing = lowered.body(-0.1, -0.16, 30, 0).feet({0, 0.2, 0}, {0, 0.45, 0.35});
    const Pose scraped = lowered.body(-0.2, -0.28, 42, 0).feet({0, 0.3, 0}, {0, -0.85, 0.15});
    const Effect flare = [](Model& model, const Body& body) {
        for (const float side : {-1.0F, 1.0F}) add_star(model, body.head(side * 13.5F, 7, 16), 7, menace);
    };
    reel.clip("charge/1", {{pawing, 9},
                           {scraped.with(dust({-125, 24}, 4)), 9},
                           {pawing.feeling(Mood::fierce, 1), 8},
                           {scraped.feeling(Mood::fierce, 1).with(dust({-125, 26}, 5.5)).with(flare), 14}});
    reel.cycle("charge/2", 4, 4, [&](float phase) {
        return lowered.body(0.1, -0.08, 42, 0)
            .stepping(phase, 0.62, 0.42)
            .feeling(Mood::fierce, 1)
            .with(speed_lines(60, 12, menace));
    });
}

}  // namespace

void film_brute(const Stage& stage) {
    const Reel<Pose> reel(stage, build_brute);
    const Pose rest = at_arms(stage.facing, 0.62, 0.25).body(0, -0.04, 9, 0).off_hand({0.3, 0.25, -0.82});
    const auto breath = [&](float phase) { return rest.breathing(phase, 0.11); };
    reel.clip("idle", {{breath(0), 20}, {breath(90), 10}, {breath(180), 20}, {breath(90), 10}});
    reel.cycle("move", 6, 8,
               [&](float phase) {
                   return rest.stepping(phase, 0.4, 0.3)
                       .head(0, 4 * sine(phase))
                       .off_hand({0.3, 0.15F - 0.35F * cosine(phase), -0.8});
               },
               {"fleeing"});
    film_brute_slam(reel, stage.facing, rest);
    film_brute_charge(reel, stage.facing);

    const Pose slumped = Pose{}
                             .body(0, -0.25, 18, 0)
                             .off_hand({0.15, 0.2, -0.95})
                             .holding({0.2, 0.2, -0.85}, stage.facing.weapon_side(0.8, -0.25))
                             .feeling(Mood::out);
    reel.cycle("stunned", 4, 9, [&](float phase) {
        return slumped.head(8 * cosine(phase), 8 * sine(phase)).cloth(0, phase).with(dizzy(19, 15));
    });
    reel.clip("staggered", {{rest.recoiling(0.7), 5}, {rest.recoiling(0.35), 6}, {rest, 4}});
    const Pose sprawled =
        Pose{}.off_hand({0.4, 0, -0.7}).holding({0.4, 0, -0.7}, {0.1, 0.2, 1}).feeling(Mood::out);
    reel.clip("dead", {{rest.recoiling(0.7), 6},
                       {rest.recoiling(0.7).fallen(0.4), 5},
                       {sprawled.feet({0, 0.5, 0.2}, {0, 0.3, 0.1}).fallen(0.9), 5},
                       {sprawled.fallen(1), 8}});
}

}  // namespace forge

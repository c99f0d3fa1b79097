#include <algorithm>
#include <cmath>

#include "assets/forge/cast/puppets/puppets.hpp"
#include "assets/forge/cast/rig/effects.hpp"
#include "assets/forge/cast/rig/gear.hpp"
#include "assets/forge/cast/rig/monster_clips.hpp"

// A walking stove of green copper, with a beaked mask and a chimney.
namespace forge {
namespace {

constexpr Build bomber_build{.leg = 8,
                             .ankle = 2,
                             .hips = 4.5,
                             .stance = 6,
                             .shoulder = {10.5, 0, 13.5},
                             .arm = 14,
                             .head = {0, 3.5, 23},
                             .weapon = 12};

constexpr Ramp enamel = shades(0x10203c, 0x1c5078, 0x3084a8, 0x70b8d0, 0xe0f4ff);

void add_bomber_boiler(Model& model, const Body& body) {
    const Material copper = shiny(enamel);
    model.part();
    model.ellipsoid(body.chest.moved(0, 0, 8), {12, 11, 11}, [&](Vec p) {
        const float from_grate = glm::length(glm::vec2{p.x, (p.z + 0.5F) * 1.15F});
        if (p.y > 0 && from_grate < 4.6F) {
            if (stripe(p.x + 0.6F, 3, 1.1F)) return matte(palette::iron).flat(tone::line);
            if (body.pose.mood == Mood::out) return matte(palette::iron).flat(tone::shadow);
            return glowing(palette::fire)
                .flat(body.pose.heat > 0.6F ? tone::glint
                      : p.z < 0             ? tone::light
                                            : tone::base);
        }
        if (p.y > 0 && from_grate < 6.2F) return shiny(palette::gold);
        if (std::abs(p.z + 0.5F) < 1.3F)
            return stripe(bearing(p), 30, 9) ? shiny(palette::gold).lighter() : copper.darker();
        return copper;
    });

    const Place chimney = body.chest.moved(-5.5, -8, 12).rolled(-10).pitched(8);
    model.part();
    model.lathe(chimney, {{0, 2.6}, {17, 2.4}, {18, 4.2}, {21, 4.4}}, [](Vec p) {
        return p.z > 17 || (p.z > 8 && p.z < 10) ? shiny(palette::gold) : shiny(palette::steel);
    });
    if (body.pose.mood != Mood::out)
        add_flame(model, chimney(0, 0, 21), 2.6F + body.pose.heat * 1.5F, 7 + body.pose.heat * 8,
                  body.pose.wave, hero_fire);
}

void add_bomber_mask(Model& model, const Body& body) {
    const Place& head = body.head;
    model.part();
    model.ellipsoid(head, {7.6, 7, 6.8}, [](Vec p) {
        return p.z > 3.2F || p.y < -1 ? shiny(enamel).lighter() : matte(palette::iron);
    });
    model.limb(head(0, 0, 6), head(0, 0, 8.5), 1.4, 1.4, shiny(palette::gold).lighter());
    const bool is_dark = body.pose.mood == Mood::hurt || body.pose.mood == Mood::out;
    const Material glass =
        is_dark ? matte(palette::navy).flat(tone::base)
                : glowing(palette::fire).flat(body.pose.mood == Mood::fierce ? tone::glint : tone::light);
    for (const float side : {-1.0F, 1.0F}) {
        model.part();
        model.ellipsoid(head.moved(side * 3.7F, 5.6, 1).yawed(-side * 20), {3.4, 2.4, 3.4}, [&](Vec p) {
            return p.y > 0 && glm::length(glm::vec2{p.x, p.z}) < 2.1F
                       ? glass
                       : matte(palette::leather).flat(tone::shadow);
        });
    }
    model.part();
    add_curve(model, head, {{0, 5.5, -2.4}, {0, 10, -3.2}, {0, 13.5, -5.5}}, 2.7, 0.6,
              matte(palette::bone).lighter());
}

void add_firepot(Model& model, const Body& body) {
    const Place pot{body.weapon.origin + Vec{0, -1, 4.5}};
    model.part();
    model.ellipsoid(pot, Vec{5.2}, [&](Vec p) {
        return std::abs(p.z - 0.6F) < 0.9F ? matte(palette::bone).lighter()
                                           : heated(shiny(enamel), body.pose.heat);
    });
    model.lathe(pot, {{4, 1.9}, {7, 2.6}}, shiny(palette::gold));
    if (body.pose.mood != Mood::out)
        add_flame(model, pot(0, 0, 7), 1.6, 4 + body.pose.heat * 5, body.pose.wave + 120, hero_fire);
}

void build_bomber(Model& model, const Pose& pose, const Facing& facing) {
    const Body body = posed(bomber_build, pose, facing);
    for (const Limb& leg : body.legs) {
        model.part();
        model.limb(leg.root, leg.end, 2.2, 1.8, matte(palette::steel));
        model.ellipsoid(leg.foot.moved(0, 1.8, 1.8), {3.4, 4.8, 2.3}, shiny(enamel));
    }
    add_bomber_boiler(model, body);
    for (const Limb& arm : body.arms) {
        model.part();
        model.ball(arm.root, 3.3, shiny(palette::gold));
        model.limb(arm.root, arm.middle, 1.8, 1.6, matte(palette::steel));
        model.limb(arm.middle, arm.end, 1.6, 2.2, matte(palette::steel));
        model.ball(arm.end, 3, matte(palette::bone));
    }
    add_bomber_mask(model, body);
    if (pose.armed) add_firepot(model, body);
    body.add_effects(model);
}

/// The pot leaves its hand 20 ticks into the tell, and the game draws it from there.
void film_bomber_lob(const Reel<Pose>& reel, const Pose& rest) {
    const Pose winding = rest.astride(0.4).off_hand({0.2, 0.9, 0.1}).feeling(Mood::fierce, 0.4);
    const Pose thrown = rest.astride(-0.5).off_hand({0.7, -0.5, -0.2}).disarmed().feeling(Mood::fierce);
    const auto watching = [&](float phase) {
        return thrown.body(0.2, -0.1, 2, 14).holding({0.4, 0.6, 0.65}, {0, 1, 1}).head(-16).cloth(0, phase);
    };
    reel.clip(
        "lob/1",
        {{winding.body(-0.1, -0.1, -4, -14).holding({0.7, -0.2, 0.35}, {0, 0, 1}), 7},
         {winding.body(-0.35, -0.25, -18, -34)
              .holding({0.6, -0.55, 0.6}, {0, 0, 1})
              .feeling(Mood::fierce, 1)
              .cloth(0, 120),
          9},
         {winding.body(0, 0.1, -6, -6).holding({0.3, 0, 1}, {0, 0, 1}).feeling(Mood::fierce, 1).cloth(0, 240),
          4},
         {thrown.body(0.6, 0.1, 22, 32).holding({0.1, 0.85, 0.6}, {0, 1, 1}).feeling(Mood::fierce, 1), 6},
         {thrown.body(0.6, -0.25, 28, 38).holding({0, 1, -0.1}, {0, 1, 0}).cloth(0, 120), 10},
         {watching(240), 10},
         {watching(0), 10}});
    const Pose cheering =
        rest.disarmed().off_hand({0.6, 0.1, 0.8}).holding({0.6, 0.1, 0.8}, {0, 0, 1}).head(-12);
    reel.clip(
        "lob/2",
        {{cheering.body(0, 0.35, -8, 0).feet({0.1, 0, 0.4}, {0.1, 0, 0.4}).feeling(Mood::fierce, 0.6), 7},
         {cheering.body(0, -0.25, 0, 0).cloth(0, 120), 6},
         {rest.disarmed().body(0, -0.2, 16, -20).holding({0.3, -0.7, -0.4}, {0, 0, 1}).cloth(0, 240), 7},
         {rest, 6}});
}

/// It holds a pot over its head, shakes, and smashes it at its own feet.
void film_bomber_ring(const Reel<Pose>& reel, const Pose& rest) {
    const auto hoisting = [&](float tilt, float heat) {
        return rest.feet({0.2, 0, 0}, {0.2, 0, 0})
            .body(0, 0.2F * heat - 0.1F, -10 * heat, 0)
            .holding({-0.55, 0.15, 0.75F + 0.55F * heat}, {0, 0, 1})
            .off_hand({-0.3, 0.15, 0.75F + 0.5F * heat})
            .head(-10, tilt)
            .cloth(0, tilt * 14 + heat * 200)
            .feeling(Mood::fierce, heat);
    };
    reel.clip("ring/1", {{rest.body(0, -0.35, 18, 0).feeling(Mood::fierce), 8},
                         {hoisting(0, 0.4), 8},
                         {hoisting(-8, 0.7), 6},
                         {hoisting(8, 0.7), 6},
                         {hoisting(-9, 1), 4},
                         {hoisting(9, 1), 4},
                         {hoisting(0, 1).with(glint(9, menace)), 12}});
    const Pose down = rest.disarmed().off_hand({-0.1, 0.8, -0.6}).holding({-0.1, 0.8, -0.6}, {0, 1, 0});
    const auto coughing = [&](float phase) {
        return rest.disarmed()
            .body(0, -0.4, 10, 0)
            .off_hand({0.4, 0.1, -0.9})
            .holding({0.4, 0.1, -0.9}, {0, 0, 1})
            .head(8 * cosine(phase), 7 * sine(phase))
            .cloth(0, phase)
            .feeling(Mood::hurt);
    };
    reel.clip("ring/2",
              {{down.body(0.2, -0.5, 34, 0).feeling(Mood::fierce, 1).with(impact({0, 12, 2}, 22, menace)), 6},
               {down.body(0.2, -0.55, 30, 0).cloth(0, 120), 8},
               {coughing(0), 9},
               {coughing(90), 9},
               {coughing(180), 9},
               {coughing(270), 9},
               {rest, 6}});
}

}  // namespace

void film_bomber(const Stage& stage) {
    const Reel<Pose> reel(stage, build_bomber);
    const Pose rest =
        Pose{}.body(0, -0.05, 4, 0).off_hand({0.45, 0.2, -0.7}).holding({0.55, 0.5, -0.35}, {0, 0, 1});
    reel.cycle("idle", 6, 7, [&](float phase) {
        Pose juggling = rest.breathing(phase, 0.2);
        juggling.right_hand.z += 0.12F * sine(phase);
        return juggling;
    });
    reel.cycle("move", 6, 5,
               [&](float phase) {
                   return rest.body(0, 0, 8, 0)
                       .stepping(phase, 0.55, 0.5)
                       .head(0, 8 * sine(phase))
                       .off_hand({0.5, -0.4F * cosine(phase), -0.6});
               },
               {"fleeing"});
    film_bomber_lob(reel, rest);
    film_bomber_ring(reel, rest);
    reel.clip("staggered", staggering(rest));
    reel.clip("dead", falling_apart(rest.disarmed()));
}

}  // namespace forge

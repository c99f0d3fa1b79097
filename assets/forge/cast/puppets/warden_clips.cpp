#include "assets/forge/cast/puppets/puppets.hpp"
#include "assets/forge/cast/puppets/warden.hpp"
#include "assets/forge/cast/rig/effects.hpp"
#include "assets/forge/cast/rig/monster_clips.hpp"

// His frames are large, so clips reuse each other's poses wherever they can: equal frames share their pixels.
namespace forge {
namespace {

constexpr float warden_reach = 96;

Pose warden_at_rest(const Facing& facing) {
    return at_arms(facing, 0.78, 0.2).body(0, -0.03, 4, 0).off_hand({0.35, 0.35, -0.62});
}

/// With the sword's point in the floor: ahead of him, or beside him where he would hide it.
Pose warden_planting(const Facing& facing) {
    const Pose kneeling = Pose{}.feet({0.05, 0.4, 0}, {0.02, -0.5, 0.08}).off_hand({0.3, 0.4, -0.55});
    if (facing.away()) return kneeling.pointing({0.45, 0.3, 0.1}, {-facing.heading + 8, 30, 0}).reaching();
    return kneeling.pointing({0.05, 0.75, 0.15}, {-32, 24, 0}).reaching();
}

Effect lantern_flare(float size) {
    return [size](Model& model, const Body& body) {
        add_rays(model, warden_lantern(body) + to_viewer * 8.0F, 7, size, 10, ghost_fire);
    };
}

Effect soul_burst(float size) {
    return [size](Model& model, const Body& body) {
        add_rays(model, body.chest(0, 0, 26) - to_viewer * 30.0F, size * 0.45F, size, 16, ghost_fire);
    };
}

/// The sword drawn back to his right if `side` is 1, or across to his left if it is -1.
Pose warden_coiled(float side, float amount) {
    return Pose{}
        .astride(0.3F * side)
        .body(-0.12F * amount, -0.08F - 0.1F * amount, 6 - 10 * amount, -side * (25 + 30 * amount))
        .off_hand({0.4, 0.3F * side, -0.6})
        .swung({-side * (80 + 42 * amount), 60, 30 + 34 * amount})
        .cloth(0.1, 120 * amount, -0.15F * side)
        .feeling(Mood::fierce, 0.5);
}

Pose about_to_strike(const Pose& pose) { return pose.feeling(Mood::fierce, 1).with(glint(11, menace)); }

void film_warden_sweep(const Reel<Pose>& reel, const std::string& name, float side, const Pose& rest) {
    reel.clip(name + "/1", {{warden_coiled(side, 0), 10},
                            {warden_coiled(side, 1), 12},
                            {about_to_strike(warden_coiled(side, 1)), 12}});
    const Pose strike = warden_coiled(side, 0)
                            .astride(-0.45F * side)
                            .body(0.25, -0.2, 20, 22 * side)
                            .swung({42 * side, warden_reach - 8})
                            .reaching()
                            .cloth(0.6, 0, 0.4F * side)
                            .feeling(Mood::fierce, 1)
                            .with(sweep({-68 * side, 68 * side, warden_reach, 34, menace}));
    reel.clip(name + "/2", {{strike, 6}, {warden_coiled(-side, 0), 16}, {rest, 6}});
}

void film_warden_thrusts(const Reel<Pose>& reel, const Pose& rest) {
    const Pose braced = rest.astride(0.35).off_hand({0.3, 0.6, -0.4}).feeling(Mood::fierce, 0.5);
    const Pose levelled = braced.body(0, -0.1, 2, -18).pointing({0.5, 0.1, -0.25}, {-10, 50, 56});
    const Pose drawn =
        braced.body(-0.2, -0.2, -8, -40).pointing({0.65, -0.1, 0.35}, {-12, 70, 34}).cloth(0.1, 120);
    reel.clip("thrust/1", {{levelled, 10}, {drawn, 12}, {about_to_strike(drawn), 12}});
    const Pose lunge = braced.astride(-0.55).off_hand({0.45, -0.4, -0.55}).body(0.4, -0.26, 26, 42);
    reel.clip("thrust/2", {{lunge.swung({0, warden_reach + 4, 12})
                                .reaching()
                                .cloth(0.7, 0)
                                .feeling(Mood::fierce, 1)
                                .with(stab(56, 19, menace)),
                            7},
                           {lunge.swung({-4, 84, 8}).reaching().cloth(0.25, 140), 14},
                           {levelled, 5},
                           {rest, 4}});

    const Pose crouched = braced.body(-0.1, -0.3, 32, -20)
                              .pointing({0.45, -0.2, -0.55}, {-14, 70, 22})
                              .off_hand({0.4, -0.3, -0.6});
    reel.clip("rush/1", {{levelled, 10}, {crouched, 12}, {about_to_strike(crouched), 14}});
    reel.cycle("rush/2", 4, 4, [&](float phase) {
        return crouched.body(0.1, -0.1, 32, 0)
            .cloth(0.6, 0)
            .stepping(phase, 0.55, 0.34)
            .feeling(Mood::fierce, 1);
    });
}

void film_warden_spells(const Reel<Pose>& reel, const Facing& facing, const Pose& rest) {
    const Pose lifting = rest.off_hand({0.5, 0.6, 0.25}).cloth(0.1, 60).feeling(Mood::fierce);
    const Pose aloft = lifting.body(0, 0, -6, -8).head(-10, 5).off_hand({0.55, 0.25, 0.95});
    const Pose kindled = aloft.cloth(0.2, 150).with(lantern_flare(17));
    const Pose blazing = aloft.cloth(0.3, 290).with(lantern_flare(28));
    reel.clip("summon", {{lifting, 10},
                         {kindled, 9},
                         {blazing, 7},
                         {kindled, 7},
                         {blazing, 7},
                         {kindled, 6},
                         {blazing, 8},
                         {lifting, 6}});
    reel.clip("volley/1", {{lifting, 10}, {kindled, 12}, {blazing, 12}});
    const Pose casting =
        lifting.astride(0.4).body(0.2, -0.14, 14, -30).off_hand({0.45, 0.9, 0.2}).cloth(0.45, 0);
    reel.clip("volley/2", {{casting.with(lantern_flare(30)), 8}, {lifting, 12}, {rest, 6}});

    const Pose high = lifting.body(0, 0.02, -8, 0)
                          .off_hand({0.5, 0.2, -0.4})
                          .feeling(Mood::fierce, 0.5)
                          .holding({0.35, 0.5, 0.85}, facing.weapon_side(0.12, -1));
    reel.clip("eruption/1", {{lifting, 10}, {high, 14}, {about_to_strike(high), 14}});
    const Pose driven = warden_planting(facing).body(0.05, -0.42, 20, 0).feeling(Mood::fierce, 1);
    reel.clip("eruption/2", {{driven.cloth(0.6, 0).with(impact(*driven.mark, 36, menace)), 8},
                             {driven.cloth(0.1, 140).feeling(Mood::fierce, 0.5), 20},
                             {rest, 6}});
}

}  // namespace

void film_warden(const Stage& stage) {
    const Reel<Pose> reel(stage, build_warden);
    const Pose rest = warden_at_rest(stage.facing);
    const Pose kneeling = warden_planting(stage.facing).body(0, -0.43, 10, 0).head(10);
    reel.cycle("idle", 3, 12, [&](float phase) { return kneeling.cloth(0, phase); });
    reel.cycle(
        "stalk", 6, 8,
        [&](float phase) { return rest.body(0, -0.03, 7, 0).cloth(0.12, 0).stepping(phase, 0.32, 0.18); },
        {"prowl", "hunt", "fleeing"});
    film_warden_sweep(reel, "cleave", 1, rest);
    film_warden_sweep(reel, "flurry", -1, rest);
    film_warden_thrusts(reel, rest);
    film_warden_spells(reel, stage.facing, rest);

    const Pose beaten =
        kneeling.body(0.05, -0.47, 30, 8).off_hand({0.3, 0.45, -0.8}).head(16, -8).feeling(Mood::hurt);
    const Pose gasping = beaten.body(0.05, -0.44, 25, 8).cloth(0, 180);
    reel.clip("reeling", {{beaten, 16}, {gasping, 16}});

    const Pose howl = rest.astride(0.15)
                          .body(0, -0.06, -16, 0)
                          .head(-18)
                          .off_hand({0.75, 0.1, 0.2})
                          .holding({0.7, 0.1, -0.3}, stage.facing.weapon_side(0.3, 1))
                          .feeling(Mood::fierce);
    const Pose roaring = howl.cloth(0.4, 0).with(soul_burst(46));
    const Pose roaring_on = howl.cloth(0.5, 180).with(soul_burst(56));
    reel.clip("roar", {{rest.recoiling(0.3), 10},
                       {roaring, 7},
                       {roaring_on, 7},
                       {roaring, 7},
                       {roaring_on, 7},
                       {roaring, 7},
                       {roaring_on, 8},
                       {rest, 7}});
    reel.clip("staggered", {{rest.recoiling(0.65), 5}, {rest.recoiling(0.3), 6}, {rest, 4}});

    const Pose empty = beaten.feeling(Mood::out);
    reel.clip("dead", {{rest.recoiling(0.65), 12},
                       {roaring, 7},
                       {roaring_on, 7},
                       {roaring, 7},
                       {roaring_on, 9},
                       {gasping, 14},
                       {beaten, 14},
                       {empty, 18},
                       {empty.crumbled(0.45), 7},
                       {empty.crumbled(1), 25}});
}

}  // namespace forge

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
    const Pose kneeling = Pose{}.feet({0.05, 0.4, 0}, {0.02, -0.4, 0.08}).off_hand({0.3, 0.4, -0.55});
    if (facing.away()) {
        const Vec aside = facing.weapon_side(1, 0);
        return kneeling.pointing({0.3F + 0.25F * aside.x, 0.6F * aside.y, 0.1}, {-facing.heading - 6, 33, 0})
            .reaching();
    }
    return kneeling.pointing({0.05, 0.75, 0.1}, {facing.name == "w" ? 0.0F : -30.0F, 27, 0}).reaching();
}

Effect lantern_flare(float size) {
    return [size](Model& model, const Body& body) {
        add_rays(model, warden_lantern(body) + to_viewer * 4.0F, 8, size, 10, ghost_fire);
    };
}

Effect soul_burst(float size) {
    return [size](Model& model, const Body& body) {
        add_rays(model, body.chest(0, 0, 26) - to_viewer * 30.0F, size * 0.45F, size, 16, ghost_fire);
    };
}

/// The sword held out to his right if `side` is 1, or across to his left if it is -1.
Pose warden_wide(float side) {
    return Pose{}
        .astride(0.3F * side)
        .body(0, -0.08, 6, -side * 25)
        .off_hand({0.4, 0.3F * side, -0.6})
        .swung({-side * 85, 60, 34})
        .cloth(0.1, 0, -0.15F * side)
        .feeling(Mood::fierce, 0.5);
}

/// From there, wound up as far as he can go: high over the right shoulder, or low past the left.
Pose warden_coiled(const Facing& facing, float side) {
    const Pose wound =
        warden_wide(side).body(-0.14, -0.18, side > 0 ? -8.0F : 14.0F, -side * 50).cloth(0.15, 120);
    if (side > 0) return wound.holding({0.5, 0.1, 0.75}, facing.drawn_back(1, 0.6));
    return wound.swung({125, 60, 46});
}

Pose about_to_strike(const Pose& pose) { return pose.feeling(Mood::fierce, 1).with(glint(11, menace)); }

void film_warden_sweep(const Reel<Pose>& reel, const Facing& facing, const std::string& name, float side) {
    const Pose coiled = warden_coiled(facing, side);
    reel.clip(name + "/1", {{warden_wide(side), 10}, {coiled, 12}, {about_to_strike(coiled), 12}});
    const Pose strike = warden_wide(side)
                            .astride(-0.45F * side)
                            .body(0.25, -0.2, 20, 22 * side)
                            .swung({42 * side, warden_reach - 8})
                            .reaching()
                            .cloth(0.6, 0, 0.4F * side)
                            .feeling(Mood::fierce, 1)
                            .with(sweep({-68 * side, 68 * side, warden_reach, 34, menace}));
    reel.clip(name + "/2", {{strike, 6}, {warden_wide(-side), 16}, {warden_at_rest(facing), 6}});
}

void film_warden_thrusts(const Reel<Pose>& reel, const Facing& facing, const Pose& rest) {
    const Pose braced = rest.astride(0.35).off_hand({0.3, 0.6, -0.4}).feeling(Mood::fierce, 0.5);
    const Pose levelled = braced.body(0, -0.1, 2, -18).pointing({0.6, 0.1, 0}, {-10, 50, 70});
    const Pose drawn = braced.body(-0.2, -0.2, -8, -40)
                           .pointing({0.6, 0, 0.7}, {-8, 80, facing.away() ? 52.0F : 36.0F})
                           .cloth(0.1, 120);
    reel.clip("thrust/1", {{levelled, 10}, {drawn, 12}, {about_to_strike(drawn), 12}});
    const Pose lunge = braced.astride(-0.55).off_hand({0.45, -0.4, -0.55}).body(0.25, -0.26, 20, 36);
    reel.clip("thrust/2", {{lunge.swung({0, warden_reach + 4, 12})
                                .reaching()
                                .cloth(0.7, 0)
                                .feeling(Mood::fierce, 1)
                                .with(stab(56, 19, menace)),
                            7},
                           {lunge.pointing({0.1, 0.45, -0.5}, {-4, 110, 0}).cloth(0.25, 140), 14},
                           {levelled, 5},
                           {rest, 4}});

    // Shoulder first, with the sword trailing, so that a rush is not taken for a thrust.
    const Pose crouched = braced.body(-0.1, -0.32, 34, -28)
                              .holding({0.4, -0.25, -0.6}, facing.weapon_side(0.65, 0.75))
                              .off_hand({0.2, 0.4, -0.5});
    reel.clip(
        "rush/1",
        {{rest, 6}, {crouched.body(0, -0.16, 20, -14), 8}, {crouched, 12}, {about_to_strike(crouched), 14}});
    reel.cycle("rush/2", 4, 4, [&](float phase) {
        return crouched.body(0.1, -0.1, 34, -20)
            .cloth(0.6, 0)
            .stepping(phase, 0.55, 0.34)
            .feeling(Mood::fierce, 1);
    });
}

void film_warden_spells(const Reel<Pose>& reel, const Facing& facing, const Pose& rest) {
    const Pose lifting = rest.off_hand({0.5, 0.6, 0.25}).cloth(0.1, 60).feeling(Mood::fierce);
    const Pose aloft = lifting.body(0, 0, -6, -8)
                           .head(-10, 5)
                           .off_hand(facing.name == "w" ? Vec{0.4, -0.45, 0.9} : Vec{0.6, 0.15, 0.75});
    const Pose kindled = aloft.cloth(0.2, 150).with(lantern_flare(20));
    const Pose blazing = aloft.cloth(0.3, 290).with(lantern_flare(31));
    reel.clip("summon",
              {{lifting, 10},
               {kindled, 9},
               {blazing, 7},
               {kindled, 7},
               {blazing, 7},
               {kindled, 6},
               {blazing, 8},
               {lifting, 6}},
              {"rally"});
    reel.clip("volley/1", {{lifting, 10}, {kindled, 12}, {blazing, 12}});
    std::vector<Key<Pose>> rewire{{lifting, 11}};
    for (int beat = 0; beat < 11; ++beat) rewire.push_back({beat % 2 == 0 ? kindled : blazing, 9});
    reel.clip("rewire", rewire);
    const Pose casting = lifting.astride(0.4)
                             .body(0.2, -0.14, 14, -30)
                             .off_hand(facing.away() ? Vec{0.75, 0.3, 0.7} : Vec{0.45, 0.9, 0.2})
                             .cloth(0.45, 0);
    reel.clip("volley/2", {{casting.with(lantern_flare(30)), 8}, {lifting, 12}, {rest, 6}});
    reel.clip("gaze/1", {{lifting, 12}, {casting, 30}, {casting.with(lantern_flare(30)), 14}});
    reel.clip("gaze/2", {{casting.with(lantern_flare(30)), 8}, {lifting, 12}, {rest, 6}});

    const Pose high =
        lifting.body(0, 0.02, -8, 0)
            .off_hand({0.5, 0.2, -0.4})
            .feeling(Mood::fierce, 0.5)
            .holding(rest.right_hand * Vec{1.2, 1.2, 0} + Vec{0, 0, 0.85}, facing.weapon_side(0.2, -1));
    reel.clip("eruption/1", {{warden_wide(1), 10}, {high, 14}, {about_to_strike(high), 14}});
    const Pose driven = warden_planting(facing).body(0.05, -0.42, 20, 0).feeling(Mood::fierce, 1);
    reel.clip("eruption/2", {{driven.cloth(0.6, 0).with(impact(*driven.mark, 36, menace)), 8},
                             {driven.cloth(0.1, 140).feeling(Mood::fierce, 0.5), 20},
                             {rest, 6}});
    reel.clip("stoke", {{driven.cloth(0.6, 0).with(impact(*driven.mark, 36, menace)), 7},
                        {driven.cloth(0.4, 180).with(impact(*driven.mark, 26, menace)), 7}});
}

void film_warden_leaps(const Reel<Pose>& reel, const Facing& facing, const Pose& rest) {
    const Pose crouched = warden_wide(1).body(-0.1, -0.38, 26, -20);
    const auto aloft = [&](float height) {
        return warden_coiled(facing, 1)
            .feet({0.1, 0.3, height + 0.3F}, {0.1, -0.25, height + 0.1F})
            .body(0, height, -10, -30)
            .cloth(0.5, 90)
            .feeling(Mood::fierce, 1);
    };
    reel.clip("leap/1", {{warden_wide(1), 10},
                         {crouched, 18},
                         {aloft(0.8), 4},
                         {aloft(1.5), 4},
                         {aloft(1.8), 7},
                         {aloft(1.5), 4},
                         {aloft(0.8), 3}});
    const Pose landed = warden_planting(facing).body(0.05, -0.42, 20, 0).feeling(Mood::fierce, 1);
    reel.clip("leap/2", {{landed.cloth(0.6, 0).with(impact(*landed.mark, 36, menace)), 8},
                         {landed.cloth(0.1, 140).feeling(Mood::fierce, 0.5), 28},
                         {rest, 8}});
    reel.clip("withdraw",
              {{rest.feet({0.1, 0.4, 0.45}, {0.1, -0.1, 0.3}).body(-0.1, 0.25, 18, 0).cloth(0, 90, 0.4), 11},
               {crouched, 5}});

    const Pose coiled = warden_coiled(facing, -1);
    reel.clip("whirl/1", {{warden_wide(-1), 10}, {coiled, 22}, {about_to_strike(coiled), 14}});
    const auto turning = [&](float tip) {
        return warden_wide(1)
            .body(0, -0.24, 10, tip / 3)
            .swung({tip, warden_reach - 6})
            .reaching()
            .cloth(0.8, 0, 0.5)
            .feeling(Mood::fierce, 1)
            .with(sweep({tip - 230, tip + 20, warden_reach + 8, 30, menace}));
    };
    reel.clip("whirl/2", {{turning(-70), 4}, {turning(110), 5}, {warden_wide(-1), 23}, {rest, 8}});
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
    film_warden_sweep(reel, stage.facing, "cleave", 1);
    film_warden_sweep(reel, stage.facing, "flurry", -1);
    film_warden_thrusts(reel, stage.facing, rest);
    film_warden_spells(reel, stage.facing, rest);
    film_warden_leaps(reel, stage.facing, rest);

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
    // Cold armour, until the ghost-fire catches.
    reel.clip("rise", {{kneeling.feeling(Mood::out), 44},
                       {kneeling.cloth(0, 0), 6},
                       {kneeling.feeling(Mood::out), 6},
                       {kneeling.cloth(0, 0), 16},
                       {kneeling.body(0, -0.28, 14, 0), 8},
                       {kneeling.body(0, -0.14, 8, 0).head(0), 8},
                       {rest, 8},
                       {roaring, 7},
                       {roaring_on, 7},
                       {roaring, 7},
                       {roaring_on, 7},
                       {roaring, 7},
                       {roaring_on, 7},
                       {rest, 32}});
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

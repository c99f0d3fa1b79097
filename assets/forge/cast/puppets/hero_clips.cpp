#include "assets/forge/cast/puppets/hero.hpp"
#include "assets/forge/cast/puppets/puppets.hpp"
#include "assets/forge/cast/rig/effects.hpp"
#include "assets/forge/cast/rig/gear.hpp"

namespace forge {
namespace {

// The sword's hit area, in pixels and degrees either side of the facing.
constexpr float hero_reach = 46;
constexpr float hero_half_arc = 85;

Effect hero_smear(float side, float width, const Glow& glow) {
    return sweep(
        {-side * hero_half_arc, side * hero_half_arc, hero_reach, width, glow, false, glow == hero_fire});
}

Effect hero_sliver(float side, float width, const Glow& glow) {
    return sweep({-side * 5, side * hero_half_arc, hero_reach, width, glow, true, glow == hero_fire});
}

/// The game stops on the first frame, so the cut is already whole there. It is posed across the screen, where
/// the head cannot hide the blade.
std::vector<Key<Pose>> hero_sever(const Facing& facing, const Pose& at_ease) {
    const float side = facing.heading > 90 && facing.heading <= 270 ? -1.0F : 1.0F;
    const bool end_on = facing.name == "n" || facing.name == "s";
    const float twist = end_on ? 0.0F : 55.0F;
    const float aside = end_on ? 27.0F : 33.0F;
    // Here the sword arm crosses the chest, and is held low to keep the hilt off the face.
    const bool crossed = facing.name == "e" || facing.name == "se";
    const glm::vec2 ahead{cosine(facing.heading), sine(facing.heading)};
    const glm::vec2 from{-side * 26, facing.away() ? 4.0F : -3 + 6 * ahead.y};
    const glm::vec2 bend{side * (30 + 14 * std::abs(ahead.x)), facing.away() ? 6.0F : -12 + 12 * ahead.y};

    // Whichever foot leads, the stance must spread across the screen.
    Pose stance = Pose{}.feet({0.25, -0.7, 0.1}, {0.25, 0.6, 0});
    if (crossed || facing.name == "nw") stance = stance.feet({0.25, 0.65, 0}, {0.2, -0.55, 0});
    if (end_on) stance = stance.feet({0.5, -0.2, 0}, {0.45, 0.25, 0});
    const Pose stretched = stance.off_hand({0.85, -0.55, -0.25}).head(-8).feeling(Mood::fierce);
    const auto raised = [&](const Pose& pose, float outwards, float up) {
        const Mark tip{-facing.heading, side * outwards, up};
        return crossed ? pose.pointing({0.45, 1.15, 0.2}, tip) : pose.swung(tip);
    };
    const Effect gilded = [](Model& model, const Body& body) {
        constexpr Ramp gleaming = shades(0x9c5522, 0xdd962c, 0xffd153, 0xfffbe0, 0xffffff);
        add_blade(model, body.weapon.moved(0, 0.2, 0), 3, body.weapon_length, 2.3, glowing(gleaming));
    };
    return {
        {raised(stretched.body(0.25, -0.1, crossed ? -6 : 4, twist), aside, 44)
             .reaching()
             .cloth(1.5, 40, end_on ? -0.9F : 0.0F)
             .with(gilded)
             .with(rising_cut(from, bend, 0, white_gold))
             .with(glint(8, white_gold)),
         4},
        {raised(stretched.body(0.25, -0.03, -8, twist), aside - 5, 46)
             .reaching()
             .cloth(1.1, 150, end_on ? -0.5F : 0.0F)
             .with(gilded)
             .with(rising_cut(from, bend, 0.6, white_gold))
             .with(glint(4, white_gold)),
         3},
        {stretched.feet(stance.left_foot * 0.7F, stance.right_foot * 0.7F)
             .body(0.18, -0.12, 4, twist * 0.7F)
             .off_hand({0.6, -0.3, -0.5})
             .swung({-facing.heading, side * aside, crossed ? 10.0F : 26.0F})
             .cloth(0.6, 250),
         4},
        {at_ease.astride(-0.25).body(0.08, -0.12, 5, 8).cloth(0.25, 330), 3},
    };
}

}  // namespace

Pose hero_at_ease(const Facing& facing) {
    Vec sword{0.75, 0.6, -0.25};
    if (facing.name == "nw") sword = {0.8, -0.6, -0.35};
    const bool profile = facing.name == "e" || facing.name == "w";
    if (profile) sword = {0, 1, -0.35};
    if (facing.name == "se") sword = {0.95, 0.1, -0.25};
    return Pose{}.holding(profile ? Vec{0, 0.7, -0.6} : Vec{0.35, 0.15, -0.7}, sword).cloth(0.1, 0);
}

Pose hero_running(const Facing& facing, float phase) {
    const float swing = cosine(phase);
    Vec sword{0.5, -0.85, 0.1F + 0.08F * swing};
    if (facing.name == "sw") sword = {0.9, 0.35, 0.15F + 0.08F * swing};
    if (facing.name == "w") sword = {0, 1, -0.1F + 0.08F * swing};
    const Vec hand = facing.name == "w" ? Vec{0.05, 0.6, -0.6} : Vec{0.45, -0.15, -0.55};
    if (facing.name == "ne") sword = {0.9, -0.2, 0.08F * swing};
    return Pose{}
        .body(0, 0, 16, 0)
        .stepping(phase, 0.6, 0.42)
        .off_hand({0.25, 0.15F - 0.55F * swing, -0.5F - 0.15F * swing})
        .holding(hand + Vec{0, 0.2F * swing, 0}, sword)
        .cloth(0.95, phase * 2, 0.15F * sine(phase));
}

std::vector<Key<Pose>> hero_swing(float side) {
    const Pose coiled = Pose{}.astride(0.35F * side).off_hand({0.1, 0.6, -0.3}).feeling(Mood::fierce);
    const Pose lunging = coiled.astride(-0.55F * side).off_hand({0.6, -0.5, -0.3});
    return {
        {coiled.body(-0.1, -0.14, -2, -50 * side).swung({-125 * side, 40, 20}).cloth(0.2, 0, -0.3F * side),
         3},
        {lunging.body(0.25, -0.2, 17, 22 * side)
             .swung({56 * side, hero_reach - 3})
             .reaching()
             .cloth(1, 0, 0.6F * side)
             .with(hero_smear(side, 20, palette::smear)),
         4},
        {lunging.body(0.33, -0.26, 19, 50 * side)
             .swung({112 * side, 44, 12})
             .cloth(0.85, 110, side)
             .with(hero_sliver(side, 6, palette::smear)),
         6},
        {lunging.body(0.16, -0.12, 9, 34 * side)
             .swung({118 * side, 40, 4})
             .cloth(0.3, 220, 0.4F * side)
             .feeling(Mood::calm),
         5},
    };
}

std::vector<Key<Pose>> hero_finisher(const Facing& facing) {
    const Pose fierce = Pose{}.feeling(Mood::fierce, 1);
    const Pose landed = fierce.astride(-0.65).off_hand({0.8, -0.5, 0});
    return {
        {fierce.astride(0.4).body(-0.15, -0.32, 14, -55).swung({-135, 40, 10}).cloth(0.2, 0, -0.4), 4},
        {fierce.feet({0, 0.35, 0.85}, {0, -0.3, 0.6})
             .body(0, 0.62, -14, -30)
             .off_hand({0.5, 0.6, 0.3})
             .holding({0.55, -0.1, 0.85}, facing.drawn_back(0.65, 1))
             .cloth(0.15, 90, -0.5)
             .with(glint(7, hero_fire)),
         4},
        {landed.body(0.33, -0.3, 26, 20)
             .swung({54, hero_reach - 3})
             .reaching()
             .cloth(1.5, 0, 0.5)
             .with(hero_smear(1, 30, hero_fire)),
         4},
        {landed.body(0.4, -0.4, 30, 48)
             .swung({110, 44, 4})
             .cloth(1.2, 110, 1)
             .with(hero_sliver(1, 10, hero_fire)),
         7},
        {landed.body(0.22, -0.2, 15, 30).swung({116, 40, 2}).cloth(0.35, 220, 0.4).feeling(Mood::calm), 7},
    };
}

std::vector<Key<Pose>> hero_lance(const Pose& at_ease) {
    const Pose thrust = Pose{}.astride(-0.55).off_hand({0.5, -0.6, -0.1}).feeling(Mood::fierce);
    return {
        {thrust.body(0.3, -0.2, 14, 55)
             .swung({0, 38, 11})
             .reaching()
             .cloth(1.2, 0)
             .with(stab(24, 8, palette::smear))
             .with(glint(9, palette::smear)),
         5},
        {thrust.body(-0.15, -0.12, -12, 40).swung({-6, 36, 24}).cloth(1, 120).with(glint(4, palette::smear)),
         5},
        {thrust.body(-0.08, -0.14, -3, 25).swung({-20, 36, 16}).cloth(0.5, 240), 5},
        {at_ease.astride(-0.25).body(0, -0.1, 3, 8).cloth(0.2, 330), 5},
    };
}

void film_hero(const Stage& stage) {
    const Reel<Pose> reel(stage, build_hero);
    const Pose at_ease = hero_at_ease(stage.facing);
    reel.cycle("idle", 6, 11, [&](float phase) { return at_ease.breathing(phase, 0.1); });
    reel.cycle("move", 8, 4, [&](float phase) { return hero_running(stage.facing, phase); });

    const Pose dashing = hero_running(stage.facing, 90)
                             .body(0.2, -0.25, 48, -10)
                             .feet({0, 0.3, 0.15}, {0, -0.85, 0.35})
                             .off_hand({0.4, -0.6, -0.6})
                             .feeling(Mood::fierce)
                             .with(speed_lines(34, 17, palette::smear));
    reel.clip("dash", {{dashing.cloth(1.25, 0), 3}, {dashing.cloth(1.25, 170), 3}});

    reel.clip("attack/1", hero_swing(1));
    reel.clip("attack/2", hero_swing(-1));
    reel.clip("attack/3", hero_finisher(stage.facing));
    reel.clip("skill", hero_lance(at_ease));
    reel.clip("sever", hero_sever(stage.facing, at_ease));
    reel.clip("hit", {{at_ease.recoiling(1), 5}, {at_ease.recoiling(0.65), 4}, {at_ease.recoiling(0.25), 3}});

    const Pose limp =
        Pose{}.off_hand({0.8, 0, 0.1}).holding({0.8, 0, -0.3}, {0.6, 0, -0.8}).feeling(Mood::out);
    reel.clip("dead", {{at_ease.recoiling(1), 8},
                       {at_ease.recoiling(1).fallen(0.3), 7},
                       {limp.feet({0, 0.4, 0.2}, {0, 0.2, 0.1}).feeling(Mood::hurt).fallen(0.7), 6},
                       {limp.feet({0, 0.5, 0.2}, {0, 0.35, 0.1}).fallen(1), 6},
                       {limp.feet({0, 0.2, 0.1}, {0, 0.1, 0}).fallen(0.92), 6},
                       {limp.fallen(1), 7}});
}

}  // namespace forge

// The Shade: the hero's own puppet and poses, in the colours of a shadow.
#include <cmath>
#include <string>

#include "assets/forge/cast/puppets/hero.hpp"
#include "assets/forge/cast/puppets/puppets.hpp"
#include "assets/forge/cast/rig/gear.hpp"
#include "assets/forge/cast/rig/monster_clips.hpp"

namespace forge {
namespace {

constexpr Glow shade_fire = shades(0x5a24b0, 0xa84cf0, 0xeaa8ff, 0xffffff);
constexpr float shade_reach = 62;  // Of a swing, in pixels.

Stamp shade_eye(Mood mood, bool narrow) {
    const std::vector<std::pair<char, gfx::Color>> colors{{'w', gfx::glowing(shade_fire[3])},
                                                          {'v', gfx::glowing(shade_fire[2])}};
    if (mood == Mood::out) return {{"."}, colors};
    if (mood == Mood::hurt) return {{".v", "w.", ".v"}, colors};
    if (narrow) return {{"v", "w", "w"}, colors};
    return {{"..v", "vww", "ww."}, colors};
}

constexpr Attire shade_attire{.skin = shades(0x0d0918, 0x150e28, 0x1e1438, 0x281a48, 0x342258),
                              .hair = shades(0x0d0918, 0x21143e, 0x3d2266, 0x7444b4, 0xb880f0),
                              .tunic = shades(0x0d0918, 0x1a1430, 0x2a2248, 0x443868, 0x6c5c98),
                              .hose = shades(0x0d0918, 0x120e22, 0x1c1832, 0x2c2648, 0x443868),
                              .leather = palette::iron,
                              .trim = palette::steel,
                              .cape = shades(0x2a1650, 0x7468a8, 0xb8b4e0, 0xe8e8ff, 0xffffff),
                              .blade = shades(0x2a0f55, 0x7a30d0, 0xc070ff, 0xf0c8ff, 0xffffff),
                              .hot_blade = hot_metal,
                              .cape_length = 20,
                              .cape_tatter = 0.42,
                              .eye = shade_eye};

/// A pose, and how much of it shows.
struct Apparition {
    Pose pose;
    float sunk = 0;       ///< Pixels of him that are under the floor.
    float pool = 0;       ///< The radius of the shadow that he stands in.
    float scattered = 0;  ///< From whole at 0 to gone at 1.
};

void build_shade(Model& model, const Pose& pose, const Facing& facing) {
    const Effect smoulder = [](Model& smoke, const Body& body) {
        if (body.pose.mood == Mood::out) return;
        for (const float side : {-1.0F, 1.0F}) {
            add_flame(smoke, body.chest(side * 6, 0, 7) - to_viewer * 16.0F, 4, 17,
                      body.pose.wave + side * 70, shades(0x2c1660, 0x4a2098, 0x7a30d0, 0xa84cf0));
        }
    };
    build_swordsman(model, pose.with(smoulder), facing, shade_attire);
}

/// A fixed, uneven number from 0 to 1 for each splinter of a picture.
float splinter_at(int x, int y) {
    const int cell = (x + y / 2) / 4 * 31 + (y - x / 3 + 64) / 4 * 57;
    return std::fmod(static_cast<float>(cell * cell % 997) * 0.618F, 1.0F);
}

void paint_pool(Picture& picture, float radius) {
    for (int y = 0; y < picture.image.height(); ++y) {
        for (int x = 0; x < picture.image.width(); ++x) {
            const glm::vec2 from_feet = glm::vec2{gfx::Point{x, y} - picture.pivot} + 0.5F;
            const float inside = radius - std::hypot(from_feet.x, from_feet.y * 2.2F);
            if (inside > 0) picture.image.at(x, y) = inside < 2 ? gfx::glowing(shade_fire[1]) : palette::ink;
        }
    }
}

/// His outline gives light, or he could not be seen on a dark floor.
Picture rimmed(const Picture& plain) {
    const gfx::Image& image = plain.image;
    const auto is_clear = [&](int x, int y) {
        return !image.bounds().contains({x, y}) || image.at(x, y).a == 0;
    };
    Picture picture = plain;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (image.at(x, y).a != 255) continue;
            if (is_clear(x, y - 1) || is_clear(x - 1, y)) {
                picture.image.at(x, y) = gfx::glowing(gfx::rgb(0xd890ff));
            } else if (is_clear(x + 1, y)) {
                picture.image.at(x, y) = gfx::glowing(shade_fire[1]);
            }
        }
    }
    return picture;
}

Picture picture_of(const Apparition& seen, const Facing& facing) {
    Model model;
    build_shade(model, seen.pose, facing);
    const Picture whole = rimmed(model.render());
    Picture shown{gfx::Image{200, 200}, {100, 110}};
    paint_pool(shown, seen.pool);
    for (int y = 0; y < whole.image.height(); ++y) {
        for (int x = 0; x < whole.image.width(); ++x) {
            const gfx::Color color = whole.image.at(x, y);
            const glm::vec2 from_feet{gfx::Point{x, y} - whole.pivot};
            // Each splinter breaks away at a time of its own, flies up and out, and burns away.
            const float flown = std::max(0.0F, seen.scattered * 1.7F - splinter_at(x, y));
            const glm::vec2 drift = glm::vec2{splinter_at(x + 400, y + 400) * 70 - 35, -46} * flown * flown;
            const gfx::Point at = shown.pivot + gfx::Point{from_feet + drift + glm::vec2{0, seen.sunk}};
            const bool is_under = seen.sunk > 0 && at.y > shown.pivot.y;
            if (color.a == 0 || flown > 0.7F || is_under || !shown.image.bounds().contains(at)) continue;
            shown.image.at(at.x, at.y) =
                flown > 0.15F ? gfx::glowing(shade_fire.at(static_cast<std::size_t>((0.7F - flown) * 7)))
                              : color;
        }
    }
    return shown;
}

void film_apparition(const Stage& stage, const std::string& name, const std::vector<Key<Apparition>>& keys) {
    stage.sheet.begin_clip(name + "/" + std::string{stage.facing.name});
    for (const auto& [seen, ticks] : keys) stage.sheet.add_frame(picture_of(seen, stage.facing), ticks * 17);
}

void film_poses(const Stage& stage, const std::string& name, const std::vector<Key<Pose>>& poses) {
    std::vector<Key<Apparition>> keys;
    keys.reserve(poses.size());
    for (const auto& [pose, ticks] : poses) keys.push_back({{pose}, ticks});
    film_apparition(stage, name, keys);
}

Pose without_effects(Pose pose) {
    pose.effects.clear();
    return pose;
}

Pose about_to_cut(const Pose& pose) {
    return without_effects(pose).feeling(Mood::fierce, 1).with(glint(8, menace));
}

Effect shade_burst(float size) {
    return [size](Model& model, const Body& body) {
        add_rays(model, body.chest(0, 0, 10) - to_viewer * 30.0F, size * 0.4F, size, 14, shade_fire);
    };
}

/// One of the hero's swings as two steps: a warning that he never gives, and the blow.
void film_shade_swing(const Stage& stage, int swing, std::vector<Key<Pose>> keys, float side) {
    const bool is_finisher = swing == 2;
    const Pose wound = without_effects(keys.at(is_finisher ? 1 : 0).pose);
    film_poses(
        stage, "combo/" + std::to_string(swing * 2 + 1),
        {{keys.front().pose.cloth(1.1, 90).feeling(Mood::fierce).with(speed_lines(34, 14, shade_fire)), 8},
         {wound.feeling(Mood::fierce), 8},
         {about_to_cut(wound), 12}});
    keys.erase(keys.begin(), keys.begin() + (is_finisher ? 2 : 1));
    keys[0].pose = without_effects(keys[0].pose)
                       .with(sweep({-side * 85, side * 85, shade_reach, is_finisher ? 34.0F : 24.0F,
                                    shade_fire, false, is_finisher}));
    keys[1].pose =
        without_effects(keys[1].pose).with(sweep({-side * 5, side * 85, shade_reach, 8, shade_fire, true}));
    if (is_finisher) keys.push_back({without_effects(keys[2].pose).cloth(0.1, 300), 26});
    if (!is_finisher) keys.pop_back();
    film_poses(stage, "combo/" + std::to_string(swing * 2 + 2), keys);
}

void film_shade_attacks(const Stage& stage, const Pose& rest) {
    const Facing& facing = stage.facing;
    film_shade_swing(stage, 0, hero_swing(1), 1);
    film_shade_swing(stage, 1, hero_swing(-1), -1);
    film_shade_swing(stage, 2, hero_finisher(facing), 1);

    const Pose crouched =
        hero_running(facing, 90).body(-0.1, -0.42, 38, -10).astride(0.6).feeling(Mood::fierce);
    const Pose darting = crouched.body(0.2, -0.25, 48, -10)
                             .feet({0, 0.3, 0.15}, {0, -0.85, 0.35})
                             .with(speed_lines(34, 30, shade_fire));
    film_poses(stage, "dash/1",
               {{crouched.body(0, -0.2, 18, -5).cloth(0.2, 0), 6},
                {crouched.cloth(0.3, 90), 12},
                {about_to_cut(crouched.cloth(0.4, 200)), 12}});
    const Pose skidding = without_effects(hero_swing(1)[2].pose);
    film_poses(stage, "dash/2",
               {{darting.cloth(1.25, 0), 3},
                {darting.cloth(1.25, 170), 3},
                {skidding, 8},
                {skidding.cloth(0.3, 220), 14},
                {rest, 6}});
    const Pose recoiling = rest.body(-0.2, -0.25, 24, 0).astride(0.5).feeling(Mood::fierce);
    film_poses(
        stage, "slip",
        {{recoiling.cloth(0.1, 0, 0.8).with(shade_burst(22)), 4}, {recoiling.cloth(0.1, 170, -0.6), 5}});

    std::vector<Key<Pose>> lance = hero_lance(rest);
    const Pose levelled = without_effects(lance[1].pose).swung({0, 30, 14}).cloth(0.3, 0);
    film_poses(stage, "lance/1",
               {{levelled, 10},
                {levelled.cloth(0.5, 120).with(glint(4, shade_fire)), 11},
                {levelled.cloth(0.7, 240).with(glint(7, shade_fire)), 11},
                {about_to_cut(levelled.cloth(0.9, 0)), 12}});
    lance[0].pose = without_effects(lance[0].pose).with(stab(24, 8, shade_fire)).with(glint(9, shade_fire));
    lance[1].pose = without_effects(lance[1].pose);
    film_poses(stage, "lance/2", lance);
}

/// A pane of light that stands between him and whoever he faces.
Effect shade_guard(float radius) {
    return [radius](Model& model, const Body& body) {
        sweep({-75, 75, radius, 5, shade_fire})(model, body);
        sweep({75, -75, radius, 5, shade_fire})(model, body);
    };
}

/// He stands tall behind an upright blade, and holds out an open hand. Then he snatches, and cuts back.
void film_shade_trade(const Stage& stage, const Pose& rest) {
    const Facing& facing = stage.facing;
    const Pose ready = rest.astride(0.45)
                           .body(-0.1, -0.14, -8, 0)
                           .holding({0.45, 0.45, 0.25}, facing.weapon_side(0.05, 1))
                           .feeling(Mood::fierce);
    const auto beckoning = [&](float reach, float phase) {
        return ready.off_hand({0.45, reach, 0.25}).cloth(0.5, phase).with(shade_guard(25 + sine(phase)));
    };
    std::vector<Key<Pose>> parry{{beckoning(0.5, 0).with(shade_burst(30)), 5}};
    for (int beat = 0; beat < 5; ++beat)
        parry.push_back({beat % 2 == 0 ? beckoning(0.9, 90).with(glint(8, shade_fire))
                                       : beckoning(0.6, 270).with(glint(5, shade_fire)),
                         9});
    film_poses(stage, "parry", parry);

    const Pose snatching = ready.astride(0.6).body(0.3, -0.22, 24, -30).off_hand({0.1, 1, 0.15}).cloth(1, 0);
    const Pose holding_it = ready.body(-0.1, 0, -14, 10).head(-14).off_hand({0.45, 0.1, 0.9}).cloth(0.7, 180);
    film_poses(stage, "trade", {{snatching.with(shade_burst(38)), 3}, {holding_it.with(shade_burst(26)), 3}});

    // Backhand and from low down, so that it is not taken for the first swing of his combo.
    const std::vector<Key<Pose>> swing = hero_swing(-1);
    const Pose coiled =
        without_effects(swing[0].pose).astride(0.6).body(-0.25, -0.38, 20, 55).feeling(Mood::fierce);
    film_poses(
        stage, "riposte/1",
        {{ready.cloth(0.8, 0), 6}, {coiled.cloth(0.4, 120), 12}, {about_to_cut(coiled.cloth(0.6, 240)), 12}});
    constexpr float reach = 75;
    film_poses(stage, "riposte/2",
               {{without_effects(swing[1].pose).with(sweep({75, -75, reach, 30, shade_fire})), 5},
                {without_effects(swing[2].pose).with(sweep({5, -75, reach, 8, shade_fire, true})), 6},
                {without_effects(swing[2].pose).cloth(0.2, 200), 13},
                {rest, 6}});
}

void film_shade_scenes(const Stage& stage, const Pose& rest) {
    const Pose bowed = rest.body(0, -0.1, 14, 0).head(24).feeling(Mood::out);
    const Pose saluting =
        rest.holding({0.55, 0.1, 0.6}, stage.facing.drawn_back(0.3, 1)).feeling(Mood::fierce);
    std::vector<Key<Apparition>> rise{{{bowed, 60, 5}, 8}, {{bowed, 60, 11}, 6}, {{bowed, 60, 17}, 6}};
    for (int sunk = 36; sunk >= 0; sunk -= 4) rise.push_back({{bowed, static_cast<float>(sunk), 21}, 5});
    rise.insert(rise.end(), {{{bowed, 0, 17}, 8},
                             {{bowed.feeling(Mood::calm).head(10), 0, 11}, 14},
                             {{saluting.cloth(1.2, 0).with(shade_burst(34)), 0, 5}, 6},
                             {{saluting.cloth(1, 120).with(shade_burst(44))}, 6},
                             {{saluting.cloth(0.8, 240).with(glint(9, shade_fire))}, 10},
                             {{saluting.cloth(0.5, 0)}, 22},
                             {{rest.cloth(0.3, 120)}, 24}});
    film_apparition(stage, "rise", rise);

    // Sunk to the eyes, he watches the glasses fight.
    std::vector<Key<Apparition>> fade;
    for (int frame = 0; frame < 4; ++frame) {
        const float phase = 90.0F * static_cast<float>(frame);
        fade.push_back(
            {{rest.holding({0.3, 0, -0.8}, {0, 0, -1}).cloth(0, phase), 17 + sine(phase), 19 + cosine(phase)},
             9});
    }
    film_apparition(stage, "fade", fade);

    const Pose arched = rest.recoiling(1);
    const Pose kneeling =
        rest.feet({0.05, 0.4, 0}, {0.02, -0.4, 0.08}).body(0, -0.45, 22, 0).head(18).feeling(Mood::hurt);
    std::vector<Key<Apparition>> dead{{{arched.with(shade_burst(40))}, 8},
                                      {{arched.with(shade_burst(28))}, 8},
                                      {{rest.recoiling(0.4)}, 8},
                                      {{kneeling}, 26}};
    for (int step = 1; step <= 12; ++step)
        dead.push_back({{kneeling, 0, 0, static_cast<float>(step) / 13}, 4});
    dead.push_back({{kneeling, 0, 2.5, 1}, 12});
    film_apparition(stage, "dead", dead);
}

}  // namespace

void film_shade(const Stage& stage) {
    const Pose rest = hero_at_ease(stage.facing);
    std::vector<Key<Pose>> idle;
    std::vector<Key<Pose>> running;
    for (int degrees = 0; degrees < 360; degrees += 45) {
        idle.push_back({rest.breathing(static_cast<float>(degrees), 0.1), 7});
        running.push_back({hero_running(stage.facing, static_cast<float>(degrees)), 4});
    }
    film_poses(stage, "idle", idle);
    film_poses(stage, "stalk", running);
    film_poses(stage, "fleeing", running);
    film_poses(stage, "staggered", staggering(rest));
    film_shade_attacks(stage, rest);
    film_shade_trade(stage, rest);
    film_shade_scenes(stage, rest);

    const Pose reaching_up =
        rest.body(0, 0.15, -12, 0).head(-20).off_hand({0.5, 0.2, 0.8}).feeling(Mood::fierce);
    std::vector<Key<Pose>> rewire;
    constexpr int beats = 12;
    rewire.reserve(beats);
    for (int beat = 0; beat < beats; ++beat)
        rewire.push_back({reaching_up.cloth(0.6, beat % 2 == 0 ? 0.0F : 180.0F)
                              .with(shade_burst(beat % 2 == 0 ? 24.0F : 30.0F)),
                          9});
    film_poses(stage, "rewire", rewire);
}

}  // namespace forge

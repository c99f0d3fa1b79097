#include <cmath>

#include "assets/forge/scenery/noise.hpp"
#include "assets/forge/scenery/props/props.hpp"

namespace scenery {

namespace {

constexpr Material limestone = forge::matte(crypt.stone);
constexpr Material foliage = forge::matte(forge::palette::moss);

/// A chest tomb about two tiles long, with a knight on its lid, or with the lid pushed askew.
Picture tomb(bool disturbed) {
    Model model;
    model.box({{0, 0, 2}}, {28, 16, 2}, 1, limestone);
    model.part();
    model.box({{0, 0, 10}}, {25, 13, 7}, 1, [](Vec p) {
        if (p.z > 6.5F && std::abs(p.x) < 22 && std::abs(p.y) < 10) return hollow;
        const float niche = std::hypot(std::fmod(p.x + 25, 10.0F) - 5, std::max(0.0F, p.z + 1));
        return limestone.flat(niche < 3.2F && p.z > -5 ? 1 : 2);
    });
    model.part();
    const Place lid = disturbed ? Place{{8, 5, 19}}.yawed(-17) : Place{{0, 0, 19}};
    model.box(lid, {27, 14.5F, 2}, 1, [&](Vec p) {
        const bool cross =
            (std::abs(p.y) < 1.8F && std::abs(p.x) < 18) || (std::abs(p.x + 9) < 1.3F && std::abs(p.y) < 8);
        const bool border = std::abs(std::max(std::abs(p.x) - 12.5F, std::abs(p.y)) - 11.5F) < 0.8F;
        if (p.z < 1.5F) return limestone;
        return limestone.flat(border || (cross && disturbed) ? 1 : 2);
    });
    if (disturbed) return model.render();
    const Material marble = limestone.lighter();
    model.part();
    model.ellipsoid(lid.moved(-6, 0, 3), {9, 8, 4.5F}, marble);
    for (const float y : {-4.0F, 4.0F}) {
        model.part();
        model.limb(lid(0, y, 3), lid(19, y, 3), 3.4F, 2.4F, marble);
        model.limb(lid(20, y, 3), lid(21, y, 8), 2, 1.6F, marble);
    }
    model.part();
    model.ball(lid(-18, 0, 5), 4.6F,
               [&](Vec p) { return std::abs(p.x) < 0.7F && p.z > 1 ? limestone.darker(2) : marble; });
    model.part();
    model.limb(lid(-10, 0, 8), lid(14, 0, 7), 1.2F, 0.9F, brass);
    model.limb(lid(-5, -5, 8), lid(-5, 5, 8), 1, 1, brass);
    return model.render();
}

Picture gravestone(bool cross) {
    const Place slab = Place{}.yawed(cross ? 18 : -16).rolled(cross ? -6 : 5);
    Model model;
    model.box(slab.moved(0, 0, 1), {9, 5, 2}, 1, limestone);
    model.part();
    if (cross) {
        model.box(slab.moved(0, 0, 15), {2.8F, 2.2F, 14}, 0.6F, limestone);
        model.box(slab.moved(0, 0, 21), {9, 2.2F, 2.8F}, 0.6F, limestone);
    } else {
        model.solid(
            slab.moved(0, 0, 15), 18,
            [](Vec p) {
                return std::max({std::hypot(p.x, std::max(0.0F, p.z)) - 8, std::abs(p.y) - 2.4F, -14 - p.z});
            },
            [](Vec p) {
                const bool script =
                    p.y < -2 && std::abs(p.x) < 4.5F && p.z < 3 && p.z > -8 && forge::stripe(p.z, 3.7F, 1.2F);
                return script ? limestone.darker(2) : limestone;
            });
    }
    for (const float x : {-7.0F, -3.0F, 6.0F}) {
        model.part();
        model.ellipsoid({{x, -5, 1}}, {3.2F, 2.4F, 2.4F}, foliage);
    }
    return model.render();
}

Picture mushrooms() {
    const Material cap = forge::glowing(forge::shades(0x221844, 0x40307c, 0x6450b8, 0x9484e4, 0xdcd8ff));
    Model model;
    for (const Vec top : {Vec{-2, 3, 13}, {7, 0, 8}, {-8, -3, 5}, {2, -6, 3}}) {
        const float radius = 2 + top.z * 0.33F;
        model.part();
        model.limb({top.x * 0.7F, top.y, 0}, top, 1.4F, 1, forge::matte(forge::palette::hair).darker());
        model.part();
        model.lathe({top}, {{0, radius}, {radius * 0.5F, radius * 0.75F}, {radius * 0.8F, 0.5F}}, [&](Vec p) {
            return chance(p.x / 1.5F + 9, p.y / 2 + 9, 4) > 0.86F ? cap.flat(4) : cap;
        });
    }
    return model.render();
}

Picture fern() {
    Model model;
    for (int frond = 0; frond < 7; ++frond) {
        const Place stem = Place{}.yawed(frond * 51 + 10);
        model.part();
        for (int leaf = 1; leaf < 7; ++leaf) {
            const float out = leaf * 2.3F;
            model.ellipsoid(stem.moved(out, 0, out * (2.1F - out * 0.115F)), {1.3F, 3.6F - leaf * 0.42F, 1},
                            foliage.lighter(leaf > 4));
        }
    }
    return model.render();
}

/// Rings that spread on water, to go under something that stands in it.
Picture ripples(int frame) {
    constexpr Point centre{30, 17};
    const Image image = picture(2 * centre, [&](int x, int y) {
        const auto [radius, turn] = polar(x, y, centre, 0.55F);
        const float age = static_cast<float>(frame) / loop_frames;
        if (std::abs(radius - 20) < 1) return water_tones[zigzag(turn * 7 + age) > 0.3F ? 5 : 4];
        if (radius < 20) return water_tones[0];
        return std::abs(radius - 22 - 7 * age) < 0.8F && zigzag(turn * 5) > age * 0.8F ? water_tones[4]
                                                                                       : clear;
    });
    return {image, centre};
}

/// Shafts of moonlight from a break in the roof, with dust in them.
Picture moonbeam() {
    constexpr Point foot{72, 168};
    constexpr float slant = 0.3F;
    Image image = picture({112, 188}, [&](int x, int y) {
        const float across = x - foot.x + slant * (foot.y - y);
        const float shaft = Noise{{6, 1}, 3}(static_cast<int>(std::floor(across)), 0);
        const float fade = std::min(
            {1.0F, y / 110.0F, (22 - std::abs(across)) / 6, (foot.y + 12 - y - across * across / 40) / 14});
        const int band = static_cast<int>(std::max(0.0F, fade) * (1.6F + 3 * shaft));
        return band > 0 ? gfx::rgb(0xc8e4ff, 17 * band) : clear;
    });
    Dice dice(6);
    for (int mote = 0; mote < 12; ++mote) {
        const int y = dice.roll(60, foot.y);
        dab(image, foot.x - slant * (foot.y - y) + dice.between(-18, 18), y,
            gfx::glowing(gfx::rgb(0x90b4e0)));
    }
    return {image, foot};
}

}  // namespace

void add_crypt_furniture(PropSet& props) {
    props.add("tomb", tomb(false));
    props.add("open_tomb", tomb(true));
    props.add("gravestone", gravestone(false), {.solid = 8});
    props.add("grave_cross", gravestone(true), {.solid = 8});
    props.add("mushrooms", mushrooms(), {.lamp = Lamp{0x8860ff, 0.75F, 58, 0.1F, 4}});
    props.add("fern", fern());
    props.add("ripples", clip(loop_frames, ripples), {.frame_ms = 200});
    props.add("moonbeam", moonbeam(), {.lamp = Lamp{0x90c0ff, 0.6F, 70, 0, 0}});
}

}  // namespace scenery

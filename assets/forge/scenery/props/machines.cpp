#include <cmath>

#include "assets/forge/scenery/noise.hpp"
#include "assets/forge/scenery/props/props.hpp"

namespace scenery {

namespace {

constexpr Material blued = forge::shiny(forge::shades(0x121828, 0x2a3a56, 0x425a7c, 0x6888a8, 0xb0d0e4));
constexpr Material cold_fire =
    forge::glowing(forge::shades(0x14306c, 0x2c6cc8, 0x5cb0f8, 0xb8e8ff, 0xffffff));
constexpr Material amethyst = forge::glowing(forge::shades(0x200f40, 0x442080, 0x7440b8, 0xac78e8, 0xf0dcff));
constexpr Material footing = forge::matte(vault.stone);

[[nodiscard]] constexpr Lamp cold_light(int radius, int height, float strength) {
    return {0x58a8ff, strength, radius, 0.2F, height};
}

float time_of(int frame) { return static_cast<float>(frame) / loop_frames; }

/// A cold spark that climbs a glass tube.
Picture arc_lamp(int frame) {
    Model model;
    model.lathe({}, {{0, 9}, {3, 9}, {5, 6}}, footing);
    model.part();
    model.lathe({}, {{5, 4.5F}, {8, 2.6F}, {23, 2.6F}, {26, 7}, {28, 7}},
                [](Vec p) { return p.z > 23 || forge::stripe(p.z, 5, 2) ? brass : blued; });
    model.part();
    model.lathe({}, {{28, 5}, {37, 6.2F}, {46, 5}}, [&](Vec p) {
        const float off_spark = std::abs(p.x - 2 * wave(p.z / 11 - time_of(frame)));
        return cold_fire.flat(off_spark < 1.1F ? 4 : 3.8F - off_spark * 0.45F);
    });
    model.part();
    for (const float x : {-7.0F, 7.0F}) model.limb({x, 0, 27}, {x, 0, 47}, 0.9F, 0.9F, brass);
    model.lathe({}, {{46, 7.5F}, {48, 7.5F}, {52, 2}, {58, 0.5F}}, brass);
    return model.render();
}

/// Puffs that swell as they rise, with their pivot at the vent.
Picture steam(int frame) {
    constexpr Point size{40, 60};
    constexpr int puffs = 7;
    const Image image = picture(size, [&](int x, int y) {
        float thickness = 0;
        for (int puff = 0; puff < puffs; ++puff) {
            const float age = (puff + time_of(frame)) / puffs;
            const glm::vec2 centre{size.x / 2.0F + 6 * age * wave(age * 1.4F), size.y - 3 - 46 * age};
            if (glm::distance(centre, glm::vec2{x, y}) < 2.5F + 8.5F * age) thickness += 1 - age;
        }
        return gfx::with_alpha(gfx::rgb(0xc8dcf0),
                               std::min(4, static_cast<int>(thickness * 3.2F + 0.7F)) * 30);
    });
    return {image, {size.x / 2, size.y}};
}

Clip boiler() {
    Model model;
    model.lathe({}, {{0, 17}, {5, 17}}, footing);
    model.part();
    model.lathe({}, {{5, 14}, {10, 15.5F}, {40, 15.5F}, {47, 11}, {50, 4}}, [](Vec p) {
        if (p.y < 0 && std::abs(p.x) < 7 && p.z > 12 && p.z < 21)
            return forge::stripe(p.x + 8.5F, 4, 1.2F) ? iron : coals.flat(p.z < 16 ? 3 : 2);
        if (std::abs(p.z - 8) < 1.5F || std::abs(p.z - 40) < 1.5F) return brass;
        return std::abs(p.z - 25) < 0.7F ? blued.darker() : blued;
    });
    model.part();
    model.lathe({}, {{49, 3.5F}, {60, 3.5F}, {62, 5}},
                [](Vec p) { return p.z > 61.5F && forge::from_axis(p) < 3.4F ? hollow : brass; });
    model.limb({14, -4, 34}, {20, -4, 31}, 2, 2, brass);
    model.limb({20, -4, 31}, {20, -4, 2}, 2, 2, brass);
    model.part();
    model.ellipsoid({{0, -15, 32}}, {5.5F, 2, 6}, [](Vec p) {
        if (std::hypot(p.x, p.z) > 4) return brass;
        return std::abs(p.x - p.z) < 0.8F && p.z > -1 ? hollow : cold_fire.flat(3);
    });
    return overlaid(model.render(), clip(loop_frames, steam), raised(62));
}

/// It rises slowly, and drops on a hot billet.
Picture steam_hammer(int frame) {
    constexpr std::array<float, loop_frames> lifts{0, 2, 7, 12, 16, 17};
    const float lift = lifts.at(frame);
    Model model;
    model.box({{0, 0, 3}}, {23, 10, 3}, 1, footing);
    model.part();
    model.box({{0, -2, 9}}, {9, 6, 4}, 1, iron.lighter());
    model.part();
    model.box({{0, -4, 14}}, {6, 3, 1.5F}, 0.5F, coals.flat(frame == 0 ? 4 : 2));
    for (const float x : {-17.0F, 17.0F}) {
        model.part();
        model.box({{x, 0, 30}}, {4, 5, 25}, 1,
                  [](Vec p) { return forge::stripe(p.z + 27, 16, 2.5F) ? brass : blued; });
    }
    model.part();
    model.limb({0, 0, 26 + lift}, {0, 0, 56}, 2.4F, 2.4F, iron.lighter(2));
    model.part();
    model.box({{0, -1, 23 + lift}}, {10, 6, 6}, 1,
              [](Vec p) { return std::abs(p.z) < 1.5F ? brass : iron.lighter(); });
    model.part();
    model.box({{0, 0, 56}}, {22, 6, 4}, 1, blued);
    model.part();
    model.lathe({}, {{58, 9}, {70, 9}, {73, 4}},
                [](Vec p) { return std::abs(p.z - 65) < 1.6F ? cold_fire.flat(2) : brass; });
    for (int spark = 0; spark < (frame < 2 ? 12 : 0); ++spark) {
        const float reach = (8 + 7 * chance(spark, 2)) * (1 + 0.5F * frame);
        model.dot({reach * forge::cosine(spark * 16), -12, 14 + reach * 0.6F * forge::sine(spark * 16)},
                  gfx::glowing(fire_tones[4 - frame]));
    }
    return model.render();
}

/// A wheel that stands half sunk in a pool or a pit, and turns by one tooth in a loop.
Picture great_gear(int frame) {
    constexpr int teeth = 12;
    const Place axle = Place{{0, 0, 9}}.pitched(90).yawed(360.0F / teeth * time_of(frame));
    const auto above_surface = [=](float field, Vec p) { return std::max(field, -axle(p).z); };
    Model model;
    model.solid(
        axle, 36,
        [=](Vec p) {
            const float radius = forge::from_axis(p);
            const float tooth =
                std::clamp(zigzag(forge::bearing(p) / 360 * teeth + teeth) * 4 - 1.5F, 0.0F, 1.0F);
            return above_surface(std::max({(radius - 26 - 6 * tooth) * 0.4F, 19 - radius, std::abs(p.z) - 4}),
                                 p);
        },
        brass);
    model.part();
    model.solid(
        axle, 24,
        [=](Vec p) { return above_surface(std::max(forge::from_axis(p) - 20, std::abs(p.z) - 2), p); },
        [](Vec p) {
            const bool is_slot =
                std::abs(forge::from_axis(p) - 13) < 4 && forge::stripe(forge::bearing(p) + 360, 30, 13);
            return is_slot ? hollow : blued;
        });
    model.part();
    model.ball({0, -4, 9}, 5, brass);
    return model.render();
}

Picture ore_cart() {
    Model model;
    for (const float x : {-9.0F, 9.0F}) {
        model.part();
        model.ellipsoid({{x, -9, 5}}, {5, 1.5F, 5},
                        [](Vec p) { return std::hypot(p.x, p.z) < 2 ? brass : iron.lighter(); });
    }
    model.part();
    model.box({{0, 0, 14}}, {15, 8, 8}, 1, [](Vec p) {
        if (p.z > 7.5F && std::abs(p.x) < 13 && std::abs(p.y) < 6) return hollow;
        return p.z > 5 || std::abs(std::abs(p.x) - 9) < 1 ? brass : blued;
    });
    Dice dice(3);
    for (int lump = 0; lump < 7; ++lump) {
        const Place place = Place{{lump * 3.2F - 10, dice.between(-3, 3), dice.between(22, 25)}}
                                .rolled(dice.between(-35, 35))
                                .yawed(45);
        model.part();
        model.box(place, {2.3F, 2.3F, 5}, 0.2F,
                  [](Vec p) { return amethyst.flat((p.x < p.y ? 2 : 1) + (p.z > 3.5F ? 1 : 0)); });
    }
    return model.render();
}

Picture chest() {
    const auto banded = [](Vec p) { return std::abs(std::abs(p.x) - 9) < 1.6F ? brass : timber; };
    Model model;
    model.box({{0, 0, 6}}, {14, 8, 6}, 1, banded);
    model.part();
    model.box(Place{{0, 9, 19}}.pitched(-15), {14, 2.5F, 8}, 2, banded);
    model.part();
    model.ellipsoid({{0, 0, 12}}, {12, 6.5F, 4},
                    [](Vec p) { return brass.lighter(chance(p.x / 2 + 20, p.y / 2 + 20) > 0.6F ? 2 : 1); });
    model.part();
    model.ball({0, -8, 8}, 2.4F, brass);
    model.ball({4, -2, 16}, 2.2F, amethyst.flat(3));
    return model.render();
}

/// Brass hoops round a cold sun, with beads that run along them.
Picture orrery(int frame) {
    Model model;
    model.lathe({}, {{0, 16}, {4, 16}, {6, 11}, {9, 11}}, footing);
    model.part();
    model.lathe({}, {{9, 7}, {13, 3}, {20, 4.5F}, {23, 2}, {36, 1.5F}}, brass);
    model.part();
    model.ball({0, 0, 44}, 7,
               [](Vec p) { return cold_fire.flat(4.6F - glm::length(glm::vec2{forge::seen(p)}) * 0.4F); });
    for (const float radius : {15.0F, 24.0F}) {
        const Place hoop = Place{{0, 0, 44}}.rolled(radius > 20 ? 20 : -40);
        model.part();
        model.solid(
            hoop, radius + 3, [=](Vec p) { return std::hypot(forge::from_axis(p) - radius, p.z) - 1.2F; },
            brass);
        for (int bead = 0; bead < 4; ++bead) {
            model.part();
            model.ball(hoop.yawed((bead + time_of(frame)) * 90)(radius, 0, 0), 2.8F,
                       radius > 20 ? blued.lighter() : amethyst.flat(3));
        }
    }
    return model.render();
}

}  // namespace

void add_machines(PropSet& props) {
    props.add("arc_lamp", clip(loop_frames, arc_lamp), {9, cold_light(128, 8, 1.15F)});
    props.add("steam", clip(loop_frames, steam), {.frame_ms = 110});
    props.add("boiler", boiler(), {17, firelight(64, 0, 0.7F), "prop", 110});
    props.add("steam_hammer", clip(loop_frames, steam_hammer), {18, firelight(64, 4, 0.8F), "prop", 170});
    props.add("great_gear", clip(loop_frames, great_gear), {.frame_ms = 140});
    props.add("ore_cart", ore_cart(), {14, Lamp{0x8058ff, 0.6F, 64, 0.1F, 4}});
    props.add("chest", chest(), {.solid = 13});
    props.add("orrery", clip(loop_frames, orrery), {16, cold_light(150, 10, 0.9F), "prop", 200});
}

}  // namespace scenery

#include <cmath>

#include "assets/forge/scenery/noise.hpp"
#include "assets/forge/scenery/props/props.hpp"

namespace scenery {

namespace {

void stand_barrel(Model& model, const Place& place) {
    model.part();
    model.lathe(place, {{0, 7.5F}, {6, 9.2F}, {11, 9.6F}, {16, 9.2F}, {22, 7.8F}}, [](Vec p) {
        if (forge::from_axis(p) < 6.2F) return timber.flat(forge::stripe(p.x, 4, 1) ? 0 : 1);
        if (std::abs(std::abs(p.z - 11) - 6) < 1.2F) return iron;
        return p.z < 21 && forge::stripe(forge::bearing(p), 28, 7) ? timber.darker() : timber;
    });
}

Picture barrels(bool several) {
    Model model;
    if (several) {
        stand_barrel(model, {{-9, 8, 0}});
        stand_barrel(model, {{10, 5, 0}});
        stand_barrel(model, Place{{-10, -14, 9}}.yawed(20).rolled(90));
    } else {
        stand_barrel(model, {});
    }
    return model.render();
}

Picture rubble(const Theme& theme, int count, float largest) {
    Model model;
    Dice dice(count);
    for (int rock = 0; rock < count; ++rock) {
        const float size = largest * std::pow(0.8F, rock);
        const Place place =
            Place{}.yawed(rock * 137).moved(rock == 0 ? 0 : largest + 2.0F * rock, 0, size / 2);
        model.part();
        model.box(place.yawed(dice.between(20, 70)).pitched(dice.between(-25, 25)), Vec{1, 0.8F, 0.7F} * size,
                  size * 0.2F, forge::matte(theme.stone));
    }
    return model.render();
}

/// A cluster of glowing prisms.
Picture crystals(const Theme& theme, float scale, int seed) {
    struct Prism {
        float x, y, height, lean;
    };
    constexpr std::array<Prism, 5> prisms{
        {{0, 2, 27, 4}, {-6, 0, 17, -28}, {6, 0, 20, 26}, {2, -6, 10, 14}, {-9, -5, 9, -50}}};
    const Material gem =
        forge::glowing(theme.molten ? forge::shades(0x200f40, 0x442080, 0x7440b8, 0xac78e8, 0xf0dcff)
                                    : forge::shades(0x0c2448, 0x124c84, 0x188cb4, 0x48d0d8, 0xd0ffff));
    Model model(scale);
    Dice dice(seed);
    for (const Prism& prism : prisms) {
        const float width = 1.8F + prism.height * 0.08F;
        const float half = prism.height * dice.between(0.44F, 0.56F);
        const Place place = Place{{prism.x, prism.y, 0}}.rolled(prism.lean + dice.between(-7, 7)).yawed(45);
        model.part();
        model.solid(
            place.moved(0, 0, half), half + 4,
            [=](Vec p) {
                const float across = std::max(std::abs(p.x), std::abs(p.y));
                return std::max({across - width, (across * 1.7F + p.z - half) / 2, -half - p.z});
            },
            [=](Vec p) {
                const bool tip = p.z > half - width * 1.7F;
                if (std::abs(p.x - p.y) < 0.9F && p.z > -half / 2) return gem.flat(tip ? 4 : 3);
                return gem.flat((p.x < p.y ? 2 : 1) + (tip ? 1 : 0));
            });
    }
    model.part();
    for (const Vec at : {Vec{-6, -6, 0}, {7, -5, 0}, {11, 0, 0}}) {
        model.box(Place{at}.yawed(at.x * 7), {3, 2.5F, 2.5F}, 0.8F, forge::matte(theme.stone).darker());
    }
    return model.render();
}

Picture skull_heap() {
    const Material old_bone = forge::matte(forge::shades(0x241c30, 0x5c5262, 0x8c8280, 0xb0a694, 0xd0c8b0));
    Model model;
    for (const Vec at : {Vec{-8, 2, 3}, {8, 2, 3}, {0, 3, 10}, {-4, -5, 3}, {5, -6, 3}}) {
        model.part();
        model.ball(at + Vec{0, 0, 1}, 4.4F, old_bone);
        model.ball(at + Vec{0, -3, -2}, 2.6F, old_bone);
        model.stamp(at + Vec{0, -4, 0.5F},
                    {{"kk.kk", "kk.kk", "..k..", ".....", ".k.k."}, {{'k', bone_tones[0]}}});
    }
    return model.render();
}

Picture weapon_rack(const Theme& theme) {
    const Material steel = forge::matte(forge::palette::steel);
    Model model;
    for (const float x : {-15.0F, 15.0F}) model.box({{x, 2, 13}}, {1.6F, 3, 13}, 0.5F, timber);
    for (const float z : {5.0F, 21.0F}) model.box({{0, 2, z}}, {15, 1.4F, 1.6F}, 0.5F, timber);
    for (const float x : {-9.0F, 0.0F, 9.0F}) {
        const Place shaft = Place{{x, -3, 0}}.pitched(-6).rolled(x / 3);
        model.part();
        model.limb(shaft(0, 0, 0), shaft(0, 0, 32), 1, 1, timber.lighter());
        model.lathe(shaft.moved(0, 0, 30), {{0, 1}, {3, 3}, {12, 0.3F}}, steel, 0.4F);
    }
    model.part();
    model.ellipsoid(Place{{7, -7, 8}}.pitched(-20), {7.5F, 1.6F, 8}, [&](Vec p) {
        const float radius = std::hypot(p.x, p.z);
        const Tones& dye = theme.cloth;
        return radius < 2.2F || radius > 6 ? brass : forge::matte({dye[0], dye[2], dye[3], dye[4], dye[4]});
    });
    return model.render();
}

}  // namespace

void add_clutter(PropSet& props, const Theme& theme) {
    const auto gleam = [&](int radius) {
        return Lamp{theme.molten ? 0x8058ffU : 0x10e0ffU, 0.75F, radius, 0.1F, 4};
    };
    props.add("barrel", barrels(false), {.solid = 9});
    props.add("barrels", barrels(true), {.solid = 17});
    props.add("rocks", rubble(theme, 3, 4));
    props.add("boulders", rubble(theme, 6, 9), {.solid = 12});
    props.add("small_crystals", crystals(theme, 0.7F, 1), {.lamp = gleam(60)});
    props.add("crystals", crystals(theme, 1.15F, 2), {11, gleam(92)});
    props.add("great_crystals", crystals(theme, 1.8F, 3), {17, gleam(130)});
    props.add("skulls", skull_heap());
    props.add("rack", weapon_rack(theme), {.solid = 12});
}

}  // namespace scenery

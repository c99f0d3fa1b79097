#include <cmath>

#include "assets/forge/scenery/noise.hpp"
#include "assets/forge/scenery/props/props.hpp"

namespace scenery {

namespace {

constexpr float pillar_height = 70;

void plinth(Model& model, const Theme& theme, float half_width, float height) {
    const Material stone = forge::matte(theme.stone);
    model.box({{0, 0, height / 2}}, {half_width, half_width - 1, height / 2}, 1.2F, [=](Vec p) {
        const bool panel = std::abs(p.x) < half_width - 4 && std::abs(p.z) < height / 2 - 2.5F;
        if (p.z > height / 2 - 1) return stone.flat(p.y < 3.5F - half_width ? 3 : 2);
        if (panel) return theme.molten ? brass.flat(1) : stone.flat(1);
        return stone.flat(height > 8 ? 2 : 1);
    });
    model.part();
}

/// The distance from a shaft's surface, leaving out its ends: round in the crypt, six-sided in the vault.
float shaft_field(const Theme& theme, Vec p) {
    if (!theme.molten) return forge::from_axis(p) - 10;
    return std::max(std::abs(p.y), std::abs(p.x) * 0.866F + std::abs(p.y) * 0.5F) - 9.6F;
}

Material shaft_paint(const Theme& theme, Vec p) {
    const Material stone = forge::matte(theme.stone);
    if (shaft_field(theme, p) < -1) return stone.flat(chance(p.x / 3 + 9, p.y / 3 + 9) > 0.3F ? 3 : 2);
    if (!theme.molten) {
        // The tones are set by hand, since the light alone would lose the flutes on the dark side.
        const bool groove = forge::stripe(p.x + 0.5F, 4, 1) || forge::stripe(p.z - 8, 17, 1.2F);
        return stone.flat(std::max(1, 1 + (p.x < 6) + (p.x < -2) - groove));
    }
    if (std::abs(std::abs(p.z - 37) - 19) < 2) return brass;
    const float rune = std::abs(p.x) + std::abs(p.z - 36) * 0.4F;
    if (p.y < 0 && rune < 3.6F) return rune < 2.2F ? coals.flat(rune < 1.1F ? 2 : 1) : hollow;
    const bool course = forge::stripe(p.z - 3, 22, 1.2F);
    return stone.flat(1 + (p.x < 5.4F) + (p.x < -5.4F) - course);
}

void climbing_ivy(Model& model, float height, int seed) {
    Dice dice(seed);
    for (int leaf = 0; leaf < static_cast<int>(height * 0.6F); ++leaf) {
        const float z = 7 + leaf / 0.6F;
        const Place side = Place{}.yawed(-165 + z * 2.4F + 24 * wave(z / 30) + dice.between(-12, 12));
        model.part();
        model.ellipsoid(side.moved(11, 0, z).pitched(dice.between(-50, 50)), {1.4F, 2.8F, 1.9F},
                        forge::matte(forge::palette::moss).lighter(leaf % 3 == 0));
    }
}

/// A base and a shaft, whose top slopes by `slope` and is jagged if it slopes at all.
Model column(const Theme& theme, float height, float slope) {
    Model model;
    plinth(model, theme, 15, 7);
    model.lathe({}, {{7, 12}, {9, 13.2F}, {11, 12.4F}, {12, 11}}, forge::matte(theme.stone));
    model.part();
    const float middle = height / 2 + 5;
    const auto field = [&](Vec p) {
        const float top =
            height + slope * (p.x + 4 * zigzag(p.x / 9 + p.y / 14)) + std::abs(slope) * p.y * 0.6F;
        return std::max({shaft_field(theme, p), 0.5F * (p.z + middle - top), 10 - p.z - middle});
    };
    model.solid({{0, 0, middle}}, middle + 10, field, [&](Vec p) {
        return shaft_paint(theme, p + Vec{0, 0, middle});
    });
    model.part();
    return model;
}

Picture broken_pillar(const Theme& theme, float height, float slope) {
    Model model = column(theme, height, slope);
    if (!theme.molten) climbing_ivy(model, height - 14, 2);
    return model.render();
}

Picture whole_pillar(const Theme& theme, bool with_bowl) {
    const Material stone = forge::matte(theme.stone);
    Model model = column(theme, pillar_height - 8, 0);
    model.lathe({{0, 0, pillar_height}}, {{-10, 10.6F}, {-8.5F, 12}, {-7, 10.8F}, {-3, 13.6F}, {0, 13.6F}},
                [&](Vec p) {
                    return p.z > -0.5F && std::abs(forge::from_axis(p) - 10) < 0.9F ? stone.darker() : stone;
                });
    model.part();
    if (with_bowl) {
        const Material fuel = theme.molten ? coals : forge::glowing(forge::palette::gem).flat(1);
        model.lathe({{0, 0, pillar_height}}, {{0, 4}, {2, 7.5F}, {5, 9}, {6, 9}}, [&](Vec p) {
            if (p.z > 5.5F && forge::from_axis(p) < 7) return fuel;
            return p.z > 4 ? brass : iron;
        });
    } else {
        model.lathe({{0, 0, pillar_height}}, {{0, 7}, {2, 4}, {5, 6}, {8, 5.5F}, {14, 0.5F}},
                    theme.molten ? brass : stone);
    }
    if (!theme.molten) climbing_ivy(model, with_bowl ? 46 : 30, 1);
    return model.render();
}

/// A short post, for the ends of stairs and bridges.
Picture newel(const Theme& theme) {
    const Material stone = forge::matte(theme.stone);
    Model model;
    plinth(model, theme, 7, 17);
    model.box({{0, 0, 18}}, {8.5F, 7.5F, 1.8F}, 0.8F, stone);
    model.part();
    model.ball({0, 0, 24}, 5, theme.molten ? brass : stone);
    return model.render();
}

void folded_wing(Model& model, const Place& back, float side, const Material& stone) {
    for (int feather = 2; feather >= 0; --feather) {
        const float out = (15 - 3 * feather) * side;
        model.part();
        model.limb(back(out, feather, 46 - 3 * feather), back(out + side, feather, 14 + 3 * feather), 3, 1,
                   stone);
    }
    model.limb(back(4 * side, 0, 33), back(14 * side, 0, 48), 2.5F, 2.5F, stone);
}

/// A winged knight who leans on his sword; in the vault, a horned smith on his hammer.
Picture guardian(const Theme& theme, float scale) {
    const Material stone = forge::matte(theme.stone);
    const Material trim = theme.molten ? brass : stone.lighter();
    Model model(scale);
    plinth(model, theme, 13, 11);
    const Place feet{{0, 2, 11}};
    model.lathe(
        feet, {{0, 10}, {18, 7}, {24, 8.5F}, {32, 9}, {35, 4}},
        [&](Vec p) {
            if (std::abs(p.z - 18) < 1.4F) return trim;
            return p.z < 17 && forge::stripe(forge::bearing(p), 36, 12) ? stone.darker() : stone;
        },
        0.75F);
    for (const float side : {-1.0F, 1.0F}) {
        model.part();
        model.limb(feet(10 * side, 0, 30), feet(10 * side, -4, 23), 3, 2.8F, stone);
        model.limb(feet(10 * side, -4, 23), feet(2 * side, -10, 25), 2.8F, 2.4F, stone);
        model.part();
        model.ellipsoid(feet.moved(10 * side, 0, 33).rolled(25 * side), {5.4F, 5, 3.6F}, trim);
        if (theme.molten) {
            model.limb(feet(5 * side, 0, 43), feet(9.5F * side, 0, 46), 2, 1.6F, trim);
            model.limb(feet(9.5F * side, 0, 46), feet(8 * side, 0, 53), 1.6F, 0.6F, trim);
        } else {
            folded_wing(model, feet.moved(0, 6, 0), side, stone);
        }
    }
    model.part();
    model.lathe(feet.moved(0, -1, 35).pitched(-12), {{0, 5}, {8, 5.6F}, {11, 4}, {13, 1}}, [&](Vec p) {
        const bool slit = p.y < 0 && std::abs(p.z - 6) < 1 && std::abs(p.x) < 4;
        if (slit && std::abs(p.x) > 1)
            return forge::glowing(theme.molten ? forge::palette::fire : forge::palette::gem).flat(2);
        return slit || (p.y < 0 && p.z < 6 && std::abs(p.x) < 1) ? hollow : stone;
    });
    model.part();
    model.limb(feet(0, -11, 4), feet(0, -11, 29), 1.3F, 1.3F, trim);
    if (theme.molten) {
        model.box(feet.moved(0, -10, 4.5F), {8, 3.5F, 4.5F}, 1,
                  [](Vec p) { return std::abs(p.x) > 5 ? brass : iron; });
    } else {
        model.lathe(feet.moved(0, -11, 0), {{0, 0.6F}, {4, 2.8F}, {19, 2.8F}}, trim, 0.4F);
        model.box(feet.moved(0, -11, 20), {6.5F, 1.2F, 1.2F}, 0.6F, trim);
    }
    return model.render();
}

/// A drum of a pillar, lying where it fell.
Picture fallen_drum(const Theme& theme) {
    Model model;
    model.solid(
        Place{{0, 0, 9}}.yawed(28).rolled(90), 20,
        [&](Vec p) { return std::max(shaft_field(theme, p), std::abs(p.z) - 13); },
        [&](Vec p) {
            return shaft_paint(theme, p + Vec{0, 0, 10});
        });
    return model.render();
}

}  // namespace

void add_stonework(PropSet& props, const Theme& theme) {
    props.add("pillar", whole_pillar(theme, false), {.solid = 14});
    props.add("lit_pillar",
              overlaid(whole_pillar(theme, true), flame(theme.molten ? fire_tones : spirit_tones, {6, 18}),
                       raised(pillar_height + 4)),
              {14, theme.molten ? firelight(110, 8, 0.9F) : spirit_light(95, 10)});
    props.add("broken_pillar", broken_pillar(theme, 36, 0.6F), {.solid = 14});
    props.add("stump", broken_pillar(theme, 24, -0.45F), {.solid = 14});
    props.add("drum", fallen_drum(theme), {.solid = 12});
    props.add("newel", newel(theme), {.solid = 7});
    props.add("statue", guardian(theme, 1.1F), {.solid = 14});
    props.add("colossus", guardian(theme, 2), {.solid = 26});
}

}  // namespace scenery

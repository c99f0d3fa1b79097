#include <cmath>

#include "assets/forge/scenery/noise.hpp"
#include "assets/forge/scenery/props/props.hpp"

namespace scenery {

namespace {

constexpr Material blackstone = forge::matte(vault.stone);

/// An anvil with a blade on it, still hot.
Picture anvil() {
    const Place place = Place{}.yawed(-14);
    const Material steel = iron.lighter();
    Model model;
    model.lathe({}, {{0, 12}, {7, 11}}, [](Vec p) { return std::abs(p.z - 3.5F) < 1 ? brass : blackstone; });
    model.part();
    model.lathe(place, {{7, 9}, {9, 8}, {12, 4}, {16, 6}}, steel, 0.7F);
    model.part();
    model.box(place.moved(2, 0, 19), {11, 5.5F, 3}, 0.8F, steel);
    model.limb(place(-8, 0, 19), place(-19, 0, 21), 3.2F, 0.8F, steel);
    model.part();
    model.limb(place(-3, -1, 23), place(12, 1, 23), 1.5F, 1.1F,
               [](Vec p) { return coals.flat(3 - p.z / 6); });
    return model.render();
}

/// A pot of molten metal, hung between two posts.
Picture crucible() {
    Model model;
    for (const float x : {-18.0F, 18.0F}) {
        model.box({{x, 0, 12}}, {3, 6, 12}, 1, blackstone);
        model.ball({x, 0, 25}, 3.4F, brass);
    }
    model.limb({-18, 0, 19}, {18, 0, 19}, 1.6F, 1.6F, brass);
    model.part();
    model.lathe({}, {{3, 6}, {8, 11.5F}, {16, 13}, {23, 12}, {26, 13.5F}}, [](Vec p) {
        const float radius = forge::from_axis(p);
        if (p.z > 25.5F && radius < 11)
            return coals.flat(3.8F - radius / 5 - chance(p.x / 3 + 9, p.y / 3 + 9) * 0.7F);
        if (p.y < 0 && std::abs(p.x - 3) < (p.z - 11) / 7) return coals.flat(p.z > 20 ? 2 : 1);
        return std::abs(p.z - 15) < 1.3F ? brass : iron;
    });
    return model.render();
}

/// Six-sided columns of rock, as the vault was found.
Picture outcrop(float scale) {
    Model model(scale);
    for (const Vec top : {Vec{0, 7, 34}, {-11, 2, 22}, {11, 3, 26}, {-2, -5, 14}, {9, -9, 7}, {-13, -9, 5}}) {
        model.part();
        model.solid(
            Place{{top.x, top.y, top.z / 2}}.yawed(12), top.z / 2 + 8,
            [=](Vec p) {
                const float side =
                    std::max(std::abs(p.y), std::abs(p.x) * 0.866F + std::abs(p.y) * 0.5F) - 5.8F;
                return std::max(side, std::abs(p.z) - top.z / 2);
            },
            [=](Vec p) {
                return forge::stripe(p.z + top.x, 13, 1.1F) && p.z < top.z / 2 - 2 ? blackstone.darker()
                                                                                   : blackstone;
            });
    }
    return model.render();
}

Picture ingots() {
    Model model;
    const Place pile = Place{}.yawed(24);
    for (int layer = 0; layer < 3; ++layer) {
        for (int bar = 0; bar < 3 - layer; ++bar) {
            model.part();
            model.box(pile.moved(bar * 7.4F + layer * 3.7F - 7.4F, 0, 2 + layer * 4.2F), {3, 8, 2}, 0.7F,
                      brass);
        }
    }
    return model.render();
}

/// A heap of coins with a sword and jewels in it.
Picture hoard() {
    Model model;
    const auto coins = [](Vec p) {
        const float glitter = chance(p.x / 3 + 20, p.y / 2 + 20, 6);
        return brass.lighter((glitter > 0.78F) - (glitter < 0.25F));
    };
    model.lathe({}, {{0, 21}, {4, 15}, {13, 5}, {15, 1}}, coins);
    model.lathe({{-15, -9, 0}}, {{0, 10}, {6, 2}}, coins);
    Dice dice(4);
    for (int coin = 0; coin < 9; ++coin) {
        model.part();
        model.lathe(Place{}.yawed(-coin * 22).moved(dice.between(22, 29), 0, 0),
                    {{0, 2}, {coin % 3 == 2 ? 5.0F : 1.0F, 2}}, brass);
    }
    for (const Vec at : {Vec{-5, -8, 9}, {9, -10, 6}}) {
        model.part();
        model.ball(at, 2.4F, forge::glowing(at.x < 0 ? forge::palette::gem : forge::palette::cape));
    }
    const Place sword = Place{{4, 0, 10}}.rolled(18);
    model.part();
    model.box(sword.moved(0, 0, 7), {2, 0.8F, 8}, 0.4F, forge::shiny(forge::palette::steel).lighter());
    model.limb(sword(-5, 0, 15), sword(5, 0, 15), 1.1F, 1.1F, brass);
    model.limb(sword(0, 0, 15), sword(0, 0, 22), 1.1F, 1.4F, brass);
    return model.render();
}

/// A gibbet cage, with its tenant.
Picture cage() {
    Model model;
    model.lathe({}, {{0, 12}, {3, 12}}, iron);
    model.part();
    model.ball({1, -1, 8}, 4.4F, forge::matte(forge::palette::bone).darker());
    model.stamp({1, -5, 8}, {{"kk.kk", "kk.kk", "..k.."}, {{'k', bone_tones[0]}}});
    model.part();
    for (int bar = 0; bar < 10; ++bar) {
        const Place side = Place{}.yawed(bar * 36);
        model.limb(side(11, 0, 2), side(11, 0, 28), 0.8F, 0.8F, iron.lighter());
    }
    model.part();
    model.lathe({}, {{28, 12}, {30, 12}, {35, 7}, {37, 2}, {41, 2}},
                [](Vec p) { return p.z < 30.5F || p.z > 37 ? brass : iron; });
    return model.render();
}

/// The Warden's seat, under a fan of brass blades.
Picture throne() {
    const Tones& dye = vault.cloth;
    const Material velvet = forge::matte({dye[0], dye[2], dye[3], dye[4], dye[4]});
    Model model;
    for (int blade = -4; blade <= 4; ++blade) {
        model.part();
        model.lathe(Place{{0, 16, 44}}.rolled(blade * 19),
                    {{0, 3}, {36, 5}, {blade % 2 == 0 ? 60.0F : 48.0F, 0.4F}},
                    blade % 2 == 0 ? brass : iron.lighter(), 0.35F);
    }
    for (const float step : {0.0F, 1.0F}) {
        model.part();
        model.box({{0, step * 4 - 4, 3 + step * 6}}, {42 - step * 8, 26 - step * 6, 3}, 1,
                  [](Vec p) { return std::abs(p.z - 1.6F) < 0.8F ? brass : blackstone; });
    }
    model.part();
    model.solid(
        {{0, 11, 48}}, 48,
        [](Vec p) {
            return std::max(
                {std::abs(p.x) - 19, std::abs(p.y) - 3, (std::abs(p.x) + p.z - 38) * 0.7F, -36 - p.z});
        },
        [&](Vec p) {
            const float jewel = std::abs(p.x) + std::abs(p.z - 21) * 0.7F;
            if (jewel < 5.5F) return jewel < 4 ? coals.flat(3.9F - jewel * 0.7F) : brass;
            const float inset = std::min(19 - std::abs(p.x), (38 - std::abs(p.x) - p.z) * 0.7F);
            if (inset < 5) return inset < 3.4F ? blackstone : brass;
            return forge::stripe(p.x + p.z, 9, 1.3F) || forge::stripe(p.x - p.z, 9, 1.3F) ? velvet.darker()
                                                                                          : velvet;
        });
    model.part();
    model.box({{0, -2, 18}}, {17, 11, 6}, 2, [&](Vec p) { return p.z > 1 ? velvet.lighter() : blackstone; });
    for (const float x : {-21.0F, 21.0F}) {
        model.part();
        model.box({{x, 0, 23}}, {4.5F, 13, 11}, 1, blackstone);
        model.part();
        model.ball({x, -10, 37}, 5, brass);
    }
    return model.render();
}

}  // namespace

void add_vault_furniture(PropSet& props) {
    props.add("anvil", anvil(), {12, firelight(52, 4, 0.6F)});
    props.add("crucible", crucible(), {18, firelight(115, 10, 1.3F)});
    props.add("outcrop", outcrop(1), {.solid = 16});
    props.add("small_outcrop", outcrop(0.6F), {.solid = 10});
    props.add("ingots", ingots());
    props.add("cage", cage(), {.solid = 12});
    props.add("throne", throne());
    props.add("hoard", hoard(), {18, Lamp{0xffc050, 0.3F, 64, 0.1F, 0}});
}

}  // namespace scenery

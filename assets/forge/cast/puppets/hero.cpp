#include "assets/forge/cast/puppets/hero.hpp"

#include <algorithm>
#include <cmath>

#include "assets/forge/cast/rig/gear.hpp"

namespace forge {
namespace {

constexpr Build hero_build{.leg = 12,
                           .ankle = 2.2,
                           .hips = 2.4,
                           .stance = 3,
                           .shoulder = {5, 0, 7.6},
                           .arm = 8.8,
                           .head = {0, 0.6, 18},
                           .weapon = 21};

Stamp hero_eye(Mood mood, bool narrow) {
    const std::vector<std::pair<char, gfx::Color>> colors{
        {'k', gfx::rgb(0x1d1436)}, {'w', palette::white}, {'b', palette::tunic[tone::base]}};
    if (mood == Mood::hurt) return {{".k", "k.", ".k"}, colors};
    if (mood == Mood::out) return {{"..", "..", "kk"}, colors};
    if (narrow) return {{"k", "k", "b"}, colors};
    return {{"kk", "kw", "bw"}, colors};
}

void add_hero_head(Model& model, const Body& body, const Attire& attire) {
    const Mood mood = body.pose.mood;
    const auto eye = attire.eye != nullptr ? attire.eye : hero_eye;
    model.part();
    model.ellipsoid(body.head, {7, 6.5, 6.5}, matte(attire.skin).lighter());
    stamp_eyes(model, body.head, {3.1, 5.7, -1.4}, eye(mood, false), eye(mood, true));
    if (mood != Mood::calm && mood != Mood::out && frontality(body.head) > 0.3F) {
        model.stamp(body.head(0, 5, -4.5), {{"mm"}, {{'m', attire.cape[tone::shadow]}}});
    }
    add_hero_hair(model, body.head, sine(body.pose.wave) * body.pose.wind, attire.hair);
}

void add_hero_limbs(Model& model, const Body& body, const Attire& attire) {
    const Material leather = matte(attire.leather);
    for (const Limb& leg : body.legs) {
        model.part();
        model.limb(leg.root, leg.middle, 2.1, 1.8, matte(attire.hose).lighter());
        model.limb(glm::mix(leg.middle, leg.end, 0.35F), leg.end, 2.1, 1.7, leather);
        model.ellipsoid(leg.foot.moved(0, 0.8, 1.4), {2.1, 3.1, 1.7},
                        [&](Vec p) { return leather.lighter(p.y > 1 ? 1 : 0); });
    }
    for (const Limb& arm : body.arms) {
        model.part();
        model.limb(arm.root, arm.middle, 1.9, 1.6, matte(attire.tunic));
        model.limb(arm.middle, arm.end, 1.5, 1.7, leather);
        model.ball(arm.end, 1.9, matte(attire.skin));
    }
    model.part();
    model.ellipsoid(body.chest.moved(-5.7, 0, 8.2), {2.9, 2.9, 2.3}, shiny(attire.trim));
}

Material hero_tunic(Vec p, const Attire& attire) {
    if (p.z < -1.1F) return matte(attire.hair);
    if (p.z > 1 && p.z < 3.4F && std::abs(p.x) < 1.4F && p.y > 0) return shiny(attire.trim).lighter();
    if (p.z > 1.2F && p.z < 3.1F) return matte(attire.leather);
    return matte(attire.tunic).lighter(p.y > 1 ? 1 : 0);
}

void add_hero_sword(Model& model, const Body& body, const Attire& attire) {
    const Place& hilt = body.weapon;
    const Material gold = shiny(attire.trim);
    Material edge = glowing(body.pose.heat > 0.6F ? attire.hot_blade : attire.blade);
    if (body.pose.mood == Mood::out) edge = matte(palette::steel);
    model.part();
    model.limb(hilt(0, 0, -3), hilt(0, 0, 2), 0.9, 0.9, matte(attire.leather));
    model.ball(hilt(0, 0, -3.4), 1.3, gold);
    add_blade(model, hilt, 3, body.weapon_length, 2.3, edge);
    model.limb(hilt(-3.3, 0.5, 3.2), hilt(3.3, 0.5, 3.2), 1.1, 1.1, gold);
}

}  // namespace

void add_hero_hair(Model& model, const Place& head, float gust, const Ramp& ramp) {
    struct Lock {
        Vec root;
        Vec tip;
        float radius;
    };
    constexpr std::array<Lock, 15> locks{{{{3.5, 2.5, 4.5}, {8, 5.5, 7}, 2.5},
                                          {{-3.5, 2.5, 4.5}, {-7.5, 6, 6.5}, 2.5},
                                          {{-1, 4.5, 5.5}, {-3, 7.4, 2.2}, 2.4},
                                          {{2.5, 4.3, 5.3}, {1.6, 7.6, 1.8}, 2.2},
                                          {{5.8, 1.5, 3.5}, {8, 1.4, -2.6}, 2},
                                          {{-5.8, 1.5, 3.5}, {-8, 1.4, -2.6}, 2},
                                          {{5, 0, 3}, {11, -2, 3.6}, 2.6},
                                          {{-5, 0, 3}, {-11, -2, 4.4}, 2.6},
                                          {{0, 1, 5.5}, {-2, -1.5, 11.5}, 3.2},
                                          {{-3, -1, 5}, {-8, -4, 8.5}, 3},
                                          {{3, -2, 5}, {6, -5, 9}, 3},
                                          {{0, -4, 4}, {0, -11.5, 6}, 3.2},
                                          {{-4, -4, 0}, {-7.5, -8.5, -1.5}, 2.8},
                                          {{4, -4, 0}, {7.5, -8.5, -1.5}, 2.8},
                                          {{0, -5, -1}, {0, -9, -5}, 2.8}}};
    const Material hair = matte(ramp);
    model.clump(head.origin);
    const auto scalp = [](Vec p) {
        const float outside_face = std::max(p.z - 2, 0.2F - p.y + std::min(p.z + 1, 0.0F) * 0.5F);
        return std::max(ellipsoid_field(p, {7.9, 7.5, 6.9}), -outside_face);
    };
    model.solid(head.moved(0, -0.8, 1.2), 8, scalp, hair);
    for (const Lock& lock : locks) {
        const bool behind = lock.tip.y < -3;
        // Locks at the back are shaded underneath, which parts them from the hair below.
        const auto strand = [&](Vec p) {
            return hair.darker(behind && p.x * (lock.tip.x < 0 ? -1 : 1) > 1.3F ? 1 : 0);
        };
        model.limb(head(lock.root), head(lock.tip + Vec{0, 0, behind ? gust * 0.8F : 0}), lock.radius, 0.4,
                   strand);
    }
}

void build_swordsman(Model& model, const Pose& pose, const Facing& facing, const Attire& attire) {
    const Body body = posed(hero_build, pose, facing);
    add_hero_limbs(model, body, attire);
    model.part();
    model.lathe(
        body.chest, {{-2.2, 5.6}, {2, 4.1}, {7, 5}, {10, 3.5}}, [&](Vec p) { return hero_tunic(p, attire); },
        0.82);
    add_hero_head(model, body, attire);
    model.part();
    model.ellipsoid(body.chest.moved(0, 0.2, 10.2), {5.9, 5.2, 2.3}, matte(attire.cape));
    add_cape(model, body,
             {.ramp = attire.cape,
              .collar = {4.4, -3.6, 10},
              .length = attire.cape_length,
              .flare = 3.6,
              .tatter = attire.cape_tatter});
    add_hero_sword(model, body, attire);
    body.add_effects(model);
}

void build_hero(Model& model, const Pose& pose, const Facing& facing) {
    build_swordsman(model, pose, facing, {});
}

}  // namespace forge

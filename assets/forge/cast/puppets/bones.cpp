#include "assets/forge/cast/puppets/bones.hpp"

#include <cmath>

namespace forge {
namespace {

void add_skull(Model& model, const Body& body) {
    const Material bone = matte(palette::bone);
    const Mood mood = body.pose.mood;
    const Place head = body.head.pitched(6);
    const float gape = mood == Mood::calm ? 0 : 1.4F;
    model.part();
    model.box(head.moved(0, 2.6, -5.6 - gape), {3.7, 3.1, 2}, 1.2, bone.lighter());
    model.ellipsoid(head, {7, 6.5, 6}, [&](Vec p) { return bone.lighter(p.y > 1 ? 1 : 0); });

    const gfx::Color socket = gfx::rgb(0x1a0f26);
    gfx::Color pupil = gfx::glowing(gfx::rgb(mood == Mood::fierce ? 0xffc060 : 0xff4a3a));
    if (mood == Mood::out || mood == Mood::hurt) pupil = socket;
    const gfx::Color halo = mood == Mood::fierce ? gfx::glowing(gfx::rgb(0xf03c2c)) : socket;
    const std::vector<std::pair<char, gfx::Color>> colors{{'k', socket}, {'r', pupil}, {'h', halo}};
    stamp_eyes(model, head, {3, 5.6, -1.2}, {{"kkk", "hrh", ".hk"}, colors}, {{"kk", "rh", "hk"}, colors});
    if (frontality(head) < 0.2F) return;
    const Stamp teeth =
        gape > 0 ? Stamp{{"k.k.k", "kkkkk", ".k.k."}, colors} : Stamp{{"k.k.k", "k.k.k"}, colors};
    model.stamp(head(0, 5.7, -5.4 - gape / 2), teeth);
}

}  // namespace

void add_bones(Model& model, const Body& body) {
    const Material bone = matte(palette::bone);
    for (const auto* limbs : {&body.legs, &body.arms}) {
        for (const Limb& limb : *limbs) {
            model.part();
            model.limb(limb.root, limb.middle, 1.3, 1.1, bone);
            model.ball(limb.middle, 1.7, bone);
            model.limb(limb.middle, limb.end, 1.1, 1.1, bone);
            if (limbs == &body.legs) {
                model.ellipsoid(limb.foot.moved(0, 1, 1), {2, 3.2, 1.4}, bone);
            } else {
                model.ball(limb.root, 2.1, bone);
                model.ball(limb.end, 1.8, bone);
            }
        }
    }
    model.part();
    model.limb(body.chest.origin, body.chest(0, 0, 13), 1.3, 1.3, bone);
    model.ellipsoid(body.chest.moved(0, 0, 8), {5.3, 4, 4.7}, [&](Vec p) {
        const bool between_ribs = stripe(p.z, 2.6, 1.1) && std::abs(p.x) > 0.7F && p.z < 2.5F;
        return between_ribs ? bone.flat(tone::line) : bone.lighter();
    });
    add_skull(model, body);
}

}  // namespace forge

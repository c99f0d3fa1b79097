#include <algorithm>
#include <cmath>

#include "assets/forge/cast/puppets/puppets.hpp"
#include "assets/forge/cast/rig/effects.hpp"
#include "assets/forge/cast/rig/gear.hpp"

namespace forge {
namespace {

struct MitePose {
    float step = 0;  ///< The phase of the legs.
    float lunge = 0;
    float lift = 0;
    float rear = 0;  ///< Nose up, in degrees.
    float gape = 0;  ///< How wide the pincers are, 0 to 1.
    float roll = 0;  ///< On its back at 180.
    bool hot = false;
    bool bite = false;
};

constexpr Ramp mite_shell = shades(0x1b0f35, 0x7c4cc0, 0xc094f0, 0xe8d0ff, 0xfff4ff);

void add_mite_half(Model& model, const Place& half, const MitePose& pose, float side) {
    for (const float rank : {-1.0F, 0.0F, 1.0F}) {
        // Alternate legs move together, in two tripods.
        const float phase = pose.step + (rank == 0 ? 180.0F : 0.0F) + side * 90;
        const Vec foot =
            half(7, rank * 4 - 1 + 1.8F * cosine(phase), -3.5F + std::max(0.0F, 1.5F * sine(phase)));
        model.limb(half(3.5, rank * 2.5F - 1, -1), foot, 0.8, 0.6, matte(mite_shell).flat(tone::shadow));
    }
    const float open = pose.gape * 2.6F;
    add_curve(model, half, {{2.4, 6, -0.5}, {4.2F + open * 0.5F, 8.5, 0}, {2.4F + open * 1.2F, 11, 0.3}}, 1.1,
              0.55, matte(palette::bone).flat(tone::light));
}

void build_mite(Model& model, const MitePose& pose, const Facing& facing) {
    const Place trunk = model.snapped(
        facing.place().moved(0, pose.lunge - 1, 3.6F + pose.lift).pitched(pose.rear).rolled(pose.roll));
    for (const float side : {-1.0F, 1.0F}) add_mite_half(model, sided(trunk, side), pose, side);
    const Material shell = pose.hot ? glowing(hot_metal) : shiny(mite_shell);
    model.part();
    model.ellipsoid(trunk.moved(0, -1.5, 1), {5, 5.6, 4.2}, [&](Vec p) {
        if (p.z < -1.5F) return matte(mite_shell).darker(stripe(p.y, 2.6, 1) ? 2 : 1);
        return std::abs(p.x) < 0.55F ? shell.flat(tone::shadow) : shell;
    });
    model.part();
    model.ellipsoid(trunk.moved(0, 4.4, 0.3), {3.5, 2.8, 2.8}, matte(palette::wing).darker());
    if (pose.roll < 90) {
        const Stamp eye{{"e"}, {{'e', gfx::glowing(gfx::rgb(0xfff0c0))}}};
        for (const float side : {-1.0F, 1.0F}) model.stamp(trunk(side * 1.6F, 5.8, 2), eye);
    }
    if (pose.bite) add_star(model, trunk(0, 12, 0), 5, menace);
}

}  // namespace

void film_mite(const Stage& stage) {
    const Reel<MitePose> reel(stage, build_mite);
    reel.clip("idle", {{{}, 20}, {{.gape = 0.5}, 8}, {{}, 8}, {{.rear = 8, .gape = 0.5}, 12}});
    reel.cycle("move", 4, 3,
               [](float phase) {
                   return MitePose{.step = phase,
                                   .lift = 0.6F + 0.6F * cosine(2 * phase),
                                   .gape = 0.25F + 0.25F * sine(phase)};
               },
               {"fleeing"});
    reel.clip("attack/1", {{{.lunge = -1, .lift = 1, .rear = 10, .gape = 0.6}, 8},
                           {{.lunge = -2, .lift = 2, .rear = 20, .gape = 1, .hot = true}, 8},
                           {{.lunge = -3, .lift = 4, .rear = 24, .gape = 1.4, .hot = true}, 8}});
    reel.clip("attack/2", {{{.lunge = 6, .lift = 1, .rear = -8, .gape = -0.2, .hot = true, .bite = true}, 5},
                           {{.lunge = 4, .gape = -0.2}, 6},
                           {{}, 5}});
    const MitePose struck{.lunge = -2, .lift = 3, .rear = 25, .gape = 1, .roll = 30};
    reel.clip("staggered", {{struck, 5}, {{.step = 90, .lunge = -1, .gape = 0.6, .roll = -15}, 5}, {{}, 5}});
    reel.clip("dead", {{struck, 5},
                       {{.lift = 6, .gape = 1, .roll = 110}, 5},
                       {{.step = 90, .lift = 1, .gape = 1, .roll = 180}, 5},
                       {{.gape = 0.3, .roll = 170}, 9}});
}

}  // namespace forge

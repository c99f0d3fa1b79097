#include <algorithm>
#include <cmath>

#include "assets/forge/cast/puppets/puppets.hpp"
#include "assets/forge/cast/rig/effects.hpp"
#include "assets/forge/cast/rig/gear.hpp"

// A lean grey wolf, and the alpha: the same puppet, larger and dark, in a pale mane.
namespace forge {
namespace {

struct WolfPose {
    float step = 0;  ///< The phase of the legs.
    float stride = 0;
    bool gallops =
        false;  ///< The forelegs move together, and so do the hind legs. A trot pairs them crosswise.
    float lunge = 0;
    float lift = 0;  ///< Below 0, it crouches.
    float rear = 0;  ///< Chest up, in degrees.
    float roll = 0;  ///< On its side at 90.
    float nose = 0;  ///< Up, in degrees.
    float gape = 0;  ///< 0 to 1.
    float tail = 0;  ///< From between its legs at -1 to upright at 1.
    float wag = 0;
    Mood mood = Mood::calm;
    bool hot = false;
    bool bites = false;
    float call = 0;  ///< How far the sound of its howl has spread, in pixels.
};

struct Pelt {
    Ramp coat;
    Ramp back;
    Ramp pale;
    gfx::Color eye;
    bool maned;
};

constexpr Ramp wolf_grey = shades(0x1c1830, 0x7a7890, 0xa8a6b4, 0xcccad0, 0xf0eee8);
constexpr Ramp wolf_soot = shades(0x120e22, 0x38344e, 0x55526e, 0x7a7890, 0xa4a2b4);
constexpr Ramp wolf_cream = shades(0x2c2644, 0x9894b4, 0xdcdae4, 0xfcfaf4, 0xffffff);
constexpr Ramp alpha_night = shades(0x0d0918, 0x342a54, 0x54467c, 0x8070a8, 0x9c8cc0);
constexpr Pelt pack_pelt{wolf_grey, wolf_soot, wolf_cream, gfx::rgb(0xc8ff70), false};
constexpr Pelt alpha_pelt{alpha_night, alpha_night, wolf_cream, gfx::rgb(0x7af5ee), true};

void add_wolf_leg(Model& model, const Place& trunk, const Place& ground, const WolfPose& pose,
                  const Pelt& pelt, float side, bool fore) {
    const float lag = pose.gallops ? side * 18 : side * 90;
    const float phase = pose.step + lag + (fore ? 0.0F : 180.0F);
    const float along = (fore ? 6 : -8.5F) + pose.stride * cosine(phase);
    const float raised = pose.stride * 0.65F * std::max(0.0F, -sine(phase)) + std::max(pose.lift, 0.0F);
    const Vec root = trunk(side * 3, fore ? 5 : -7.5F, -1.5);
    const Vec paw = pose.roll > 45 ? trunk(side * 2, along + side * 2, -12)
                                   : ground(side * 3.6F, along + pose.lunge * 0.6F, 1.3F + raised);
    const Vec knee = joint(root, paw, fore ? 5.4F : 6.1F, trunk.direction({0, -1, 0}));
    model.part();
    model.limb(root, knee, fore ? 2.6F : 3.4F, 1.5, matte(pelt.coat));
    model.limb(knee, paw, 1.5, 1.2, matte(pelt.coat));
    model.ellipsoid({paw + trunk.direction({0, 0.8, 0}), trunk.axes}, {1.7, 2.3, 1.4}, matte(pelt.pale));
}

void add_wolf_trunk(Model& model, const Place& trunk, const WolfPose& pose, const Pelt& pelt) {
    const auto saddled = [&](float above) {
        return [&pelt, above](Vec p) { return matte(p.z > above ? pelt.back : pelt.coat); };
    };
    model.part();
    model.ellipsoid(trunk.moved(0, 3, 0), {4.8, 6.5, 5.4}, saddled(3));
    model.ellipsoid(trunk.moved(0, -4.5, 1), {3.7, 7, 3.5}, saddled(1.8F));
    for (const float y : {4.0F, 0.5F, -3.0F}) {
        const float hackles = pose.mood == Mood::fierce ? 3 : 0;
        model.limb(trunk(0, y, 3.4F), trunk(0, y - 3.5F, 6 + y * 0.25F + hackles), 2, 0.5,
                   pose.hot ? glowing(hot_metal) : matte(pelt.back));
    }
    const Place tail = trunk.moved(0, -10.5, 2).yawed(pose.wag).pitched(20 - 65 * pose.tail);
    model.part();
    model.limb(tail.origin, tail(0, -6, -1), 1.4, 2.8, matte(pelt.back).lighter());
    model.limb(tail(0, -6, -1), tail(0, -12.5, 0.5), 2.8, 0.6,
               [&](Vec p) { return p.z > 2 ? matte(pelt.pale) : matte(pelt.back).lighter(); });
}

void add_wolf_ruff(Model& model, const Place& neck, const Pelt& pelt, bool hot) {
    model.clump(neck.origin);
    if (!pelt.maned) {
        model.ball(neck.origin, 4.4, [&](Vec p) { return matte(p.z < 0 ? pelt.pale : pelt.coat); });
        return model.limb(neck(0, 1, -2), neck(0, 1, -8), 3.2, 0.7, matte(pelt.pale));
    }
    model.ellipsoid(neck.moved(0, -1, 0), {8, 5, 7.4}, matte(pelt.pale));
    for (int lock = 0; lock < 9; ++lock) {
        const Place root = neck.rolled(40.0F * lock);
        const bool is_chest = lock == 4 || lock == 5;
        model.limb(root(0, 0, 4.5), root(0, is_chest ? 1 : -3, is_chest ? 10.5F : 12.5F), 3.2, 0.5,
                   hot && !is_chest ? glowing(hot_metal) : matte(pelt.pale));
        model.limb(root(1, -3, 3.5), root(2, -9.5, 7), 2.6, 0.5, matte(pelt.pale).darker(lock % 2));
    }
}

void add_wolf_jaws(Model& model, const Place& head, const WolfPose& pose, const Pelt& pelt) {
    const Material muzzle = pelt.maned ? matte(pelt.coat).lighter() : matte(pelt.pale);
    const Material fang =
        pose.hot ? glowing(hot_metal).flat(tone::light) : matte(palette::bone).flat(tone::glint);
    const Place upper = head.pitched(12 * pose.gape);
    model.limb(upper(0, 3, -0.8), upper(0, 8.6, -1.2), 2.7, 1.6, muzzle);
    model.ball(upper(0, 9.6, -0.4), 1.3, matte(palette::dark));
    if (pose.gape <= 0) return;
    const Place jaw = head.moved(0, 1.5, -2.6).pitched(-42 * pose.gape);
    model.part();
    model.limb(jaw.origin, jaw(0, 6.8, -0.6), 2.2, 1.3, muzzle);
    model.limb(jaw(0, 1, 1), jaw(0, 5.4, 0.5), 1.9, 1.2,
               pose.hot ? glowing(hot_metal) : matte(palette::wing));
    for (const float side : {-1.5F, 1.5F})
        model.limb(upper(side, 7.6, -2), upper(side, 7.8, -4.8), 0.9, 0.5, fang);
}

void add_wolf_head(Model& model, const Place& head, const WolfPose& pose, const Pelt& pelt) {
    const float flattened = pose.mood == Mood::calm ? 0 : 2.4F;
    model.part();
    model.ellipsoid(head, {5.6, 4.9, 4.6},
                    [&](Vec p) { return matte(p.z < -1 && !pelt.maned ? pelt.pale : pelt.coat); });
    for (const float side : {-1.0F, 1.0F}) {
        const Place half = sided(head, side);
        model.limb(half(3, 0, -1.2), half(8, -2, -2.4), 2.1, 0.5, matte(pelt.maned ? pelt.coat : pelt.pale));
        model.limb(half(3.3, -1, 3), half(5, -1.2F - flattened, 9 - flattened * 0.5F), 2.1, 0.5,
                   matte(pelt.back));
    }
    const std::vector<std::pair<char, gfx::Color>> colors{
        {'k', palette::ink}, {'e', gfx::glowing(pose.hot ? hot_metal[tone::base] : pelt.eye)}};
    const bool is_shut = pose.mood == Mood::hurt || pose.mood == Mood::out || pose.call > 0;
    for (const float side : {-1.0F, 1.0F}) {
        const Vec outwards = seen(head.direction({side * 0.65F, 0.7F, 0.3F}));
        if (outwards.z < 0.15F) continue;
        Stamp eye = is_shut ? Stamp{{"..k", "kk."}, colors} : Stamp{{".kk", "kee", "kek"}, colors};
        eye.mirrored = seen(head.direction({side, -1, 0})).x < 0;
        model.stamp(head(side * 3, 3.4, 1.8), eye);
    }
    add_wolf_jaws(model, head, pose, pelt);
}

/// Two arcs over the muzzle.
void add_howl(Model& model, Vec muzzle, float spread) {
    for (const float radius : {spread, spread + 3.5F}) {
        for (int degrees = 45; degrees <= 135; degrees += 2) {
            const Vec out = (screen_right * cosine(degrees) + screen_up * sine(degrees)) * radius;
            model.dot(muzzle + out + to_viewer * 20.0F, gfx::glowing(daze[radius > spread ? 1 : 3]));
        }
    }
}

void add_wolf(Model& model, const WolfPose& pose, const Facing& facing, const Pelt& pelt) {
    const Place ground = facing.place();
    // It falls with its legs up the screen, or it would seem to stand.
    const float roll = cosine(facing.yaw) > 0.1F ? pose.roll : -pose.roll;
    const Place trunk =
        model.snapped(ground.moved(0, pose.lunge - 1, 13 + pose.lift).pitched(pose.rear).rolled(roll));
    for (const float side : {-1.0F, 1.0F}) {
        for (const bool fore : {false, true})
            add_wolf_leg(model, trunk, ground.moved(0, -1, 0), pose, pelt, side, fore);
    }
    add_wolf_trunk(model, trunk, pose, pelt);
    const Place neck = trunk.moved(0, 7.5, 2.5).pitched(20 + pose.nose * 0.5F - pose.rear * 0.5F);
    add_wolf_ruff(model, neck, pelt, pose.hot);
    // The camera looks down, so a face that is towards it is tipped up.
    const float tipped = 14 * std::max(0.0F, frontality(ground)) - (facing.away() ? 8.0F : 0.0F);
    const Place head = model.snapped(
        {neck(0, 5, 2.5),
         ground.pitched(pose.nose + (pose.call > 0 ? -tipped : tipped)).rolled(roll * 0.4F).axes});
    add_wolf_head(model, head, pose, pelt);
    if (pose.bites) add_star(model, head(0, 13, -2), 7, menace);
    if (pose.call > 0) add_howl(model, head(0, 9, 0), pose.call);
}

void build_wolf(Model& model, const WolfPose& pose, const Facing& facing) {
    model = Model{1.1F};
    add_wolf(model, pose, facing, pack_pelt);
}

void build_alpha(Model& model, const WolfPose& pose, const Facing& facing) {
    model = Model{1.36F};
    add_wolf(model, pose, facing, alpha_pelt);
}

constexpr WolfPose wolf_snarl{
    .lunge = -1, .lift = -2, .rear = -6, .nose = -6, .gape = 0.4, .tail = 0.4, .mood = Mood::fierce};

void film_wolfish(const Reel<WolfPose>& reel) {
    reel.clip("idle", {{{.wag = -14}, 22}, {{.lift = -1, .tail = 0.15, .wag = 14}, 22}});
    reel.cycle("move", 6, 4,
               [](float phase) {
                   return WolfPose{.step = phase,
                                   .stride = 4.6,
                                   .lift = -0.8F - 0.7F * cosine(2 * phase),
                                   .nose = -5,
                                   .tail = 0.25,
                                   .wag = 14 * sine(phase)};
               },
               {"fleeing"});
    const WolfPose struck{
        .lunge = -3, .rear = 14, .roll = 14, .nose = 22, .gape = 0.6, .tail = -0.7, .mood = Mood::hurt};
    reel.clip("staggered", {{struck, 9}, {wolf_snarl, 6}});
    reel.clip("dead", {{struck, 6},
                       {{.lunge = -3, .lift = -3, .roll = 55, .gape = 0.4, .mood = Mood::out}, 6},
                       {{.lunge = -3, .lift = -8.5, .roll = 100, .nose = -8, .mood = Mood::out}, 12}});
}

}  // namespace

void film_wolf(const Stage& stage) {
    const Reel<WolfPose> reel(stage, build_wolf);
    film_wolfish(reel);
    const WolfPose crouch{
        .lunge = -3, .lift = -4, .rear = -14, .nose = -8, .gape = 0.6, .tail = 0.6, .mood = Mood::fierce};
    WolfPose coiled = crouch;
    coiled.lunge = -5;
    coiled.gape = 0.9;
    coiled.hot = true;
    reel.clip("attack/1", {{wolf_snarl, 8}, {crouch, 10}, {coiled, 12}});
    reel.cycle("attack/2", 4, 3, [](float phase) {
        return WolfPose{.step = phase,
                        .stride = 7,
                        .gallops = true,
                        .lunge = 2,
                        .lift = 0.5F + 2.5F * cosine(phase),
                        .rear = -9 * sine(phase),
                        .nose = -4,
                        .gape = 0.9,
                        .tail = 0.35,
                        .mood = Mood::fierce,
                        .hot = true};
    });
}

void film_alpha(const Stage& stage) {
    const Reel<WolfPose> reel(stage, build_alpha);
    film_wolfish(reel);
    reel.clip(
        "attack/1",
        {{wolf_snarl, 10},
         {{.lunge = -3, .lift = -1, .rear = 6, .nose = 8, .gape = 0.8, .tail = 0.6, .mood = Mood::fierce}, 8},
         {{.lunge = -4, .rear = 12, .nose = 14, .gape = 1.2, .tail = 0.9, .mood = Mood::fierce, .hot = true},
          12}});
    reel.clip("attack/2",
              {{{.lunge = 7,
                 .lift = -2,
                 .rear = -8,
                 .nose = -10,
                 .gape = 0.15,
                 .tail = 0.6,
                 .mood = Mood::fierce,
                 .hot = true,
                 .bites = true},
                6},
               {{.lunge = 4, .lift = -2, .rear = -6, .nose = -10, .tail = 0.4, .mood = Mood::fierce}, 7},
               {wolf_snarl, 6}});
    const auto howling = [](float call) {
        return WolfPose{.lift = -2, .rear = 24, .nose = 52, .gape = 0.55, .tail = 0.6, .call = call};
    };
    reel.clip("howl", {{wolf_snarl, 7},
                       {howling(4), 7},
                       {howling(9), 7},
                       {howling(4), 7},
                       {howling(9), 7},
                       {howling(4), 5},
                       {howling(9), 5},
                       {{.wag = -14}, 5}});
}

}  // namespace forge

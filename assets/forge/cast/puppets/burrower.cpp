#include <algorithm>
#include <cmath>

#include "assets/forge/cast/puppets/puppets.hpp"
#include "assets/forge/cast/rig/effects.hpp"
#include "assets/forge/cast/rig/gear.hpp"

// A mole in plates of sandstone, with a pink star for a nose and claws like spades.
namespace forge {
namespace {

struct BurrowerPose {
    float step = 0;  ///< The phase of the legs, and of the stones in its mound.
    float stride = 0;
    float lunge = 0;
    float lift = 0;   ///< Below 0, it is partly under the floor.
    float rear = 0;   ///< Nose up, in degrees.
    float claws = 0;  ///< From on the floor at 0 to over its head at 1.
    float roll = 0;   ///< On its back at 180.
    float mound = 0;  ///< How high the stones round it are heaped, 0 to 1.
    float heat = 0;
    Mood mood = Mood::calm;
    bool dizzy = false;
    bool strikes = false;
};

constexpr Ramp sandstone = shades(0x34202c, 0x8f7058, 0xcdb080, 0xf0dcac, 0xfffbe0);
constexpr Ramp mole_fur = shades(0x1c1428, 0x40344c, 0x645468, 0x8c7c88, 0xb8a8ac);
constexpr Ramp mole_nose = shades(0x4a1438, 0xc04c84, 0xf888b0, 0xffc0d4, 0xfff0f4);
constexpr Ramp turned_earth = shades(0x1c1220, 0x5c4444, 0x94786a, 0xc4ac90, 0xe8d8b8);

/// Only the part of it that is above the floor.
void add_unburied(Model& model, const Place& place, Vec radii, const Paint& paint) {
    model.solid(
        place, std::max({radii.x, radii.y, radii.z}) + 1,
        [&](Vec p) { return std::max(ellipsoid_field(p, radii), -place(p).z); }, paint);
}

/// A spike, from where it comes out of the floor.
void add_unburied_spike(Model& model, Vec root, Vec tip, float radius, const Paint& paint) {
    if (tip.z < 0) return;
    const float hidden = root.z < 0 ? root.z / (root.z - tip.z) : 0;
    model.limb(glm::mix(root, tip, hidden), tip, glm::mix(radius, 0.5F, hidden), 0.5, paint);
}

void add_burrower_plates(Model& model, const Place& trunk, const BurrowerPose& pose) {
    model.part();
    add_unburied(model, trunk.moved(0, -1, -1), {10.5, 14, 7.5}, [](Vec p) {
        return p.z < -4 ? matte(mole_nose).darker(stripe(p.y, 4, 1) ? 1 : 0) : matte(mole_fur);
    });
    add_unburied_spike(model, trunk(0, -14, -1), trunk(4 * sine(pose.step), -25, -2), 3.6, matte(sandstone));
    // From the tail forward, each plate over the last.
    for (const auto& [y, size] : {std::pair{-11.0F, 0.7F}, {-6.0F, 0.92F}, {-0.5F, 1.0F}, {5.0F, 0.9F}}) {
        const Place plate = trunk.moved(0, y, 2.5F * size).pitched(-12);
        model.part();
        add_unburied(model, plate, Vec{12.5, 5.6, 9} * size, [&](Vec p) {
            if (p.z < -4 * size) return matte(mole_fur);
            return matte(sandstone).darker(p.y > 2.4F * size ? 1 : 0);
        });
        model.part();
        add_unburied_spike(model, plate(0, 0, 8 * size), plate(0, -3.5, 15.5F * size), 2.8,
                           heated(matte(mole_nose), pose.mound > 0.5F ? pose.heat : 0));
    }
}

void add_burrower_head(Model& model, const Place& trunk, const BurrowerPose& pose) {
    const Place head = trunk.moved(0, 13, 0.5).pitched(6 - pose.rear * 0.45F);
    if (head.origin.z < 1) return;
    model.part();
    add_unburied(model, head, {7, 7.5, 6},
                 [](Vec p) { return p.z > 3.6F && p.y < 3 ? matte(sandstone) : matte(mole_fur).lighter(); });
    const std::vector<std::pair<char, gfx::Color>> colors{
        {'k', palette::ink}, {'e', gfx::glowing(gfx::rgb(pose.mood == Mood::fierce ? 0xffffff : 0xffe066))}};
    const bool is_shut = pose.mood == Mood::hurt || pose.mood == Mood::out;
    const Stamp eye = is_shut ? Stamp{{"k.k", ".k.", "k.k"}, colors} : Stamp{{".kk", "kee", "kek"}, colors};
    for (const float side : {-1.0F, 1.0F}) {
        if (seen(head.direction({side * 0.7F, 0.5F, 0.5F})).z > 0.1F)
            model.stamp(head(side * 4, 4.4, 3), eye);
    }
    if (head(0, 11, -1).z < 1) return;
    model.limb(head(0, 4, -0.5), head(0, 10, -1), 3.8, 2.2, matte(mole_fur).lighter());
    model.part();
    for (int ray = 0; ray < 6; ++ray) {
        const float angle = 60.0F * ray + 10 * sine(pose.step);
        model.limb(head(0, 11, -1), head(4.2F * sine(angle), 12.5, 4.2F * cosine(angle) - 1), 1.5, 0.7,
                   matte(mole_nose));
    }
}

void add_burrower_limbs(Model& model, const Place& half, const BurrowerPose& pose, float side) {
    const float phase = pose.step + side * 90;
    const float swing = pose.stride * cosine(phase);
    const float raised = pose.stride * 0.6F * std::max(0.0F, -sine(phase));
    model.part();
    add_unburied(model, half.moved(8.5, -8 - swing, -6), {3.2, 4.6, 3}, matte(mole_nose).darker());

    const Vec wrist = glm::mix(Vec{13.5, 11 + swing, -4.5F + raised}, Vec{16, 14, 7}, pose.claws);
    const Place paw = half.moved(wrist).yawed(-14).pitched(-4 + 35 * pose.claws - pose.rear * 0.3F);
    if (paw.origin.z < 0) return;
    model.part();
    if (half(8, 6, -1).z > 1) model.limb(half(8, 6, -1), paw.origin, 4, 3, matte(mole_fur));
    model.ellipsoid(paw, {4.6, 3.8, 2.8}, matte(mole_nose).darker());
    for (const float x : {-3.0F, 0.0F, 3.0F}) {
        model.part();
        add_unburied_spike(model, paw(x, 2.5, 0.5), paw(x * 1.6F, 12, -1), 1.8,
                           heated(matte(palette::bone).lighter(), pose.heat));
    }
}

/// A ring of stones, which close over the middle when it is wholly under.
void add_mound(Model& model, const BurrowerPose& pose, const Facing& facing) {
    constexpr int stones = 11;
    const bool is_closed = pose.lift < -12;
    model.part();
    add_unburied(model, {}, Vec{15, 15, is_closed ? 6.0F : 1.5F} * std::min(1.0F, pose.mound + 0.3F),
                 is_closed ? matte(turned_earth) : matte(palette::dark));
    for (int stone = 0; stone < stones; ++stone) {
        const float angle = facing.yaw + 360.0F * stone / stones;
        const float heave = sine(pose.step + 130.0F * stone);
        const float out = (stone % 2 == 0 ? 15.0F : 12.0F) - (is_closed ? 2.0F : 0.0F);
        const float size = (stone % 3 == 0 ? 4.2F : 3.2F) * pose.mound;
        const Place place =
            Place{}.yawed(angle).moved(out, 0, 1.5F + heave).rolled(35 + 14 * heave).yawed(40.0F * stone);
        model.part();
        model.box(place, {size, size * 0.9F, size * 0.55F}, 0.7, matte(turned_earth).lighter(stone % 2));
    }
}

void build_burrower(Model& model, const BurrowerPose& pose, const Facing& facing) {
    // It rears from its hind legs.
    const Place trunk = model.snapped(facing.place()
                                          .moved(0, pose.lunge - 8, 8.5F + pose.lift)
                                          .pitched(pose.rear)
                                          .moved(0, 6, 0)
                                          .rolled(pose.roll));
    for (const float side : {-1.0F, 1.0F}) add_burrower_limbs(model, sided(trunk, side), pose, side);
    add_burrower_plates(model, trunk, pose);
    add_burrower_head(model, trunk, pose);
    if (pose.mound > 0) add_mound(model, pose, facing);
    if (pose.strikes) add_rays(model, trunk(0, 22, -2), 6, 22, 9, menace);
    for (int star = 0; star < 3 && pose.dizzy; ++star) {
        const float angle = pose.step / 3 + 120.0F * star;
        add_star(model, trunk(0, 9, 0) + Vec{11 * cosine(angle), 9 * sine(angle), 21}, 3, daze);
    }
}

void film_burrowing(const Reel<BurrowerPose>& reel) {
    reel.clip("dig", {{{.rear = 24, .claws = 0.8}, 6},
                      {{.step = 90, .stride = 4, .lift = 3, .rear = -22, .mound = 0.4}, 5},
                      {{.step = 270, .stride = 4, .lunge = 3, .lift = 0, .rear = -45, .mound = 0.7}, 5},
                      {{.step = 90, .lunge = 5, .lift = -6, .rear = -60, .mound = 1}, 5},
                      {{.step = 270, .lunge = 5, .lift = -15, .rear = -50, .mound = 1}, 5}});
    // Its crest shows above the stones, like a shark's fin.
    const auto under = [](float phase, float heat) {
        return BurrowerPose{
            .step = phase, .lunge = 4, .lift = -13.5F + 0.8F * sine(phase), .mound = 1, .heat = heat};
    };
    reel.cycle("tunnel", 4, 4, [&](float phase) { return under(phase, 0); });
    std::vector<Key<BurrowerPose>> rumbling;
    constexpr int shakes = 12;
    rumbling.reserve(shakes);
    for (int shake = 0; shake < shakes; ++shake)
        rumbling.push_back({under(90.0F + 180.0F * (shake % 2), shake < 4 ? 0.0F : 1.0F), 3});
    reel.clip("erupt/1", rumbling);
    reel.clip(
        "erupt/2",
        {{{.lunge = 6, .lift = 8, .rear = 72, .claws = 0.6, .mound = 1, .heat = 1, .mood = Mood::fierce}, 4},
         {{.step = 120,
           .lunge = 6,
           .lift = 24,
           .rear = 60,
           .claws = 1,
           .mound = 0.8,
           .heat = 1,
           .mood = Mood::fierce},
          7},
         {{.step = 240, .lunge = 3, .lift = 19, .rear = 22, .claws = 0.8, .mound = 0.6}, 5},
         {{.lift = 7, .rear = -10, .claws = 0.5, .mound = 0.4}, 3},
         {{.lift = -2.5, .claws = 0.1, .mood = Mood::hurt}, 3}});
    const auto reeling = [](float phase) {
        return BurrowerPose{.step = phase,
                            .lift = -1.5,
                            .rear = 4,
                            .roll = 9 * sine(phase),
                            .mood = Mood::hurt,
                            .dizzy = true};
    };
    reel.clip("dazed", {{reeling(0), 8},
                        {reeling(90), 8},
                        {reeling(180), 8},
                        {reeling(270), 8},
                        {reeling(0), 8},
                        {reeling(90), 8},
                        {{.roll = -12}, 4},
                        {{.roll = 10}, 4},
                        {{}, 4}});
}

}  // namespace

void film_burrower(const Stage& stage) {
    const Reel<BurrowerPose> reel(stage, build_burrower);
    reel.cycle("idle", 4, 10,
               [](float phase) { return BurrowerPose{.step = phase, .rear = 7 + 4 * sine(phase)}; });
    reel.cycle("move", 6, 4,
               [](float phase) {
                   return BurrowerPose{.step = phase,
                                       .stride = 4,
                                       .lift = 0.6F * cosine(2 * phase),
                                       .rear = 4,
                                       .roll = 6 * sine(phase)};
               },
               {"fleeing"});
    film_burrowing(reel);
    reel.clip(
        "rend/1",
        {{{.lunge = -1, .rear = 20, .claws = 0.3, .mood = Mood::fierce}, 8},
         {{.step = 90, .lunge = 0, .lift = 1, .rear = 42, .claws = 0.7, .mood = Mood::fierce}, 10},
         {{.step = 180, .lunge = 1, .lift = 2, .rear = 58, .claws = 1, .heat = 0.6, .mood = Mood::fierce},
          10},
         {{.step = 270, .lunge = 1, .lift = 4, .rear = 68, .claws = 1, .heat = 1, .mood = Mood::fierce},
          12}});
    reel.clip("rend/2",
              {{{.lunge = 6, .lift = 2, .rear = -6, .heat = 1, .mood = Mood::fierce, .strikes = true}, 5},
               {{.step = 90, .lunge = 5, .lift = 1, .rear = -4, .mood = Mood::fierce}, 13},
               {{.lunge = 2, .rear = 12, .claws = 0.2}, 6},
               {{.rear = 6}, 6}});
    const BurrowerPose struck{
        .lunge = -3, .lift = 2, .rear = 26, .claws = 0.6, .roll = 18, .mood = Mood::hurt};
    reel.clip("staggered", {{struck, 5},
                            {{.lunge = -2, .rear = 10, .claws = 0.2, .roll = -10, .mood = Mood::hurt}, 5},
                            {{.rear = 6}, 5}});
    reel.clip("dead", {{struck, 5},
                       {{.lift = 10, .rear = 10, .claws = 0.6, .roll = 100, .mood = Mood::out}, 5},
                       {{.step = 90, .stride = 3, .lift = 2, .roll = 175, .mood = Mood::out}, 5},
                       {{.lift = -1, .roll = 165, .mood = Mood::out}, 9}});
}

}  // namespace forge

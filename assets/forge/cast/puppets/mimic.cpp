#include <algorithm>
#include <cmath>

#include "assets/forge/cast/puppets/puppets.hpp"
#include "assets/forge/cast/rig/effects.hpp"
#include "assets/forge/cast/rig/gear.hpp"

// A treasure chest whose lid is a jaw.
namespace forge {
namespace {

struct MimicPose {
    float gape = 56;  ///< The lid's angle, in degrees.
    float lunge = 0;
    float lift = 0;
    float rear = 0;  ///< Front up, in degrees.
    float roll = 0;
    float tongue = 1;  ///< Drawn in at 0, lolling at 1, reared at 2 and shot out at 3.
    Mood mood = Mood::calm;
    bool hot = false;
    bool bites = false;
};

constexpr Vec chest_half{14, 9, 6};
constexpr Ramp chest_oak = shades(0x28142a, 0x4c2830, 0x703c30, 0x94583a, 0xb87840);
constexpr Ramp chest_band = shades(0x35201f, 0x8c6030, 0xb88840, 0xd8b060, 0xf0d898);
constexpr Ramp mimic_flesh = shades(0x3a1040, 0x9c3890, 0xd868c0, 0xf8a4dc, 0xffe0f4);

bool on_chest_band(float x) { return std::abs(std::abs(x) - 10) < 1.6F; }

void add_chest(Model& model, const Place& chest, const Place& lid, const MimicPose& pose) {
    const Material gullet = pose.hot ? glowing(hot_metal).flat(tone::line) : matte(palette::dark);
    // From behind, only its bands can give the warning.
    const Material band = pose.hot ? glowing(hot_metal) : shiny(chest_band);
    const auto is_inside = [](Vec p) {
        return std::abs(p.x) < chest_half.x - 1.5F && p.y < chest_half.y - 1.5F;
    };
    model.part();
    model.box(chest, chest_half, 0.6, [&](Vec p) {
        if (pose.gape > 0 && p.z > chest_half.z - 0.3F && is_inside(p)) return gullet;
        if (p.z > chest_half.z - 1.8F || on_chest_band(p.x)) return band;
        return matte(chest_oak).flat(std::abs(p.z + 1) < 0.6F || p.z < -5 ? tone::shadow : tone::base);
    });
    const auto barrel = [](Vec p) {
        return std::max({ellipsoid_field({0, p.y, p.z}, {9, 9.3, 8}), std::abs(p.x) - chest_half.x, -p.z});
    };
    model.part();
    model.solid(lid, 15, barrel, [&](Vec p) {
        if (p.z < 0.2F && is_inside(p)) return gullet;
        if (p.z < 1.5F || on_chest_band(p.x)) return band;
        const bool is_seam = std::abs(p.x) < 13.7F && stripe(bearing({p.y, p.z, 0}), 45, 7);
        return is_seam ? matte(chest_oak).flat(tone::shadow) : matte(chest_oak);
    });
    model.part();
    model.box(lid.moved(0, 9.4, pose.gape < 10 ? -0.5F : 2), {2.8, 1, 3.2}, 0.6, [](Vec p) {
        return std::abs(p.x) < 0.9F && std::abs(p.z) < 1.6F ? matte(palette::dark)
                                                            : shiny(palette::steel).lighter();
    });
}

void add_mimic_teeth(Model& model, const Place& rim, const Place& lid, const MimicPose& pose) {
    const Material ivory = pose.hot ? glowing(hot_metal).flat(tone::glint) : matte(palette::bone).lighter();
    const float length = std::min(4.5F, pose.gape * 0.25F);
    model.part();
    for (const float side : {-1.0F, 1.0F}) {
        for (const Vec root : {Vec{11.5, 7.5, 0}, Vec{6, 7.8, 0}, Vec{12.5, 2, 0}}) {
            const Vec at = root * Vec{side, 1, 1};
            const float fang = length * (root.x < 10 ? 0.6F : 1);
            model.limb(rim(at), rim(at + Vec{0, 0.4, fang}), 1.6, 0.4, ivory);
        }
        for (const Vec root : {Vec{11.5, 7.8, 0}, Vec{7, 7.8, 0}, Vec{2.5, 7.8, 0}}) {
            const Vec at = root * Vec{side, 1, 1};
            model.limb(lid(at), lid(at) + rim.direction({0, 1, -length * (root.x < 10 ? 0.35F : 0.9F)}), 1.5,
                       0.4, ivory);
        }
    }
}

/// They hang in the dark between the jaws.
void add_mimic_eyes(Model& model, const Place& rim, const MimicPose& pose) {
    const Material iris = glowing(pose.hot ? hot_metal : palette::slime);
    const Place between = rim.moved(0, -chest_half.y, 0).pitched(pose.gape * 0.5F + 4);
    for (const float side : {-1.0F, 1.0F}) {
        model.part();
        model.ball(model.snapped(between.moved(side * 5.5F, 8.5, 0)).origin, 3.3, [&](Vec p) {
            const Vec at = seen(p);
            const bool is_lid =
                pose.mood == Mood::hurt ? std::abs(at.y) > 1 : at.y > 1.4F - at.x * side * 0.5F;
            if (is_lid || std::abs(at.x - 0.5F * side) < 0.5F) return matte(palette::dark);
            return iris.flat(pose.hot || at.y > -1 ? tone::glint : tone::light);
        });
    }
}

void add_mimic_tongue(Model& model, const Place& rim, const MimicPose& pose) {
    std::vector<Vec> points{{0, 4, -1}, {0, 8, 1.2}, {1, 11.5, 0}, {2, 12.5, -5}};
    if (pose.tongue > 2) {
        points = {{0, 3, -1}, {0, 8, 1.5}, {0, 15, 2}, {0, 22, 1}};
    } else if (pose.tongue > 1) {
        points = {{0, 3, -1}, {0, 8, 1.5}, {4, 14, 4}, {8, 15, 9}, {7, 17, 15}};
    }
    model.part();
    add_curve(model, rim, points, 3.2, 2,
              pose.hot && pose.tongue > 1 ? glowing(hot_metal) : shiny(mimic_flesh));
}

void build_mimic(Model& model, const MimicPose& pose, const Facing& facing) {
    // In true profile a chest is a small box with no face.
    const Place ground =
        Place{facing.on_floor(0, pose.lunge)}.yawed(facing.yaw_flattened(facing.away() ? 1 : 0.72F) - 90);
    const Place chest =
        model.snapped(ground.moved(0, 0, chest_half.z + pose.lift).pitched(pose.rear).rolled(pose.roll));
    const Place rim = chest.moved(0, 0, chest_half.z);
    const Place lid = rim.moved(0, -chest_half.y, 0).pitched(pose.gape).moved(0, chest_half.y, 0);
    add_chest(model, chest, lid, pose);
    if (pose.gape > 5) add_mimic_teeth(model, rim, lid, pose);
    if (pose.mood != Mood::out && pose.gape > 25) add_mimic_eyes(model, rim, pose);
    if (pose.tongue > 0) add_mimic_tongue(model, rim, pose);
    if (pose.bites) add_star(model, rim(0, 15, 0), 9, menace);
}

void film_mimic_waking(const Reel<MimicPose>& reel) {
    const MimicPose shut{.gape = 0, .tongue = 0, .mood = Mood::out};
    const MimicPose breath{.gape = 4, .tongue = 0, .mood = Mood::out};
    const MimicPose deep_breath{.gape = 9, .tongue = 0, .mood = Mood::out};
    reel.front_clip("sleep", {{shut, 170}, {breath, 10}, {deep_breath, 22}, {breath, 10}});
    reel.front_clip("wake", {{deep_breath, 3},
                             {{.gape = 30, .lift = 3, .roll = -7, .tongue = 0}, 3},
                             {{.gape = 85, .lift = 9, .roll = 5, .tongue = 2}, 7},
                             {{.gape = 70, .lift = 3, .tongue = 2}, 5},
                             {{}, 5}});
}

}  // namespace

void film_mimic(const Stage& stage) {
    const Reel<MimicPose> reel(stage, build_mimic);
    film_mimic_waking(reel);
    const MimicPose panting{.gape = 47};
    const MimicPose agape{.gape = 68, .lunge = -2, .lift = 1, .rear = 6, .tongue = 0};
    reel.clip("idle", {{{}, 18}, {panting, 14}});
    reel.clip("move",
              {{panting, 6},
               {{.gape = 50, .lift = 5, .rear = 12}, 4},
               {{.gape = 68, .lift = 9}, 5},
               {{.gape = 60, .lift = 4, .rear = -10}, 4}},
              {"fleeing"});
    reel.clip("attack/1", {{{}, 6},
                           {agape, 10},
                           {{.gape = 80, .lunge = -4, .lift = 2, .rear = 12, .tongue = 0, .hot = true}, 14}});
    reel.clip("attack/2",
              {{{.gape = 12, .lunge = 9, .lift = 2, .rear = -8, .tongue = 0, .hot = true, .bites = true}, 6},
               {{.gape = 12, .lunge = 5, .tongue = 0}, 7},
               {panting, 6}});
    reel.clip("tongue/1", {{agape, 8},
                           {{.gape = 66, .lunge = -2, .tongue = 2}, 10},
                           {{.gape = 66, .lunge = -3, .tongue = 2, .hot = true}, 12}});
    reel.clip("tongue/2", {{{.gape = 62, .lunge = 2, .rear = -4, .tongue = 3}, 14}, {{}, 5}});
    const MimicPose struck{.gape = 40, .lunge = -3, .lift = 3, .rear = 12, .roll = 12, .mood = Mood::hurt};
    reel.clip("staggered", {{struck, 9}, {panting, 6}});
    reel.clip("dead",
              {{struck, 6},
               {{.gape = 90, .lunge = -3, .lift = 5, .roll = -10, .mood = Mood::out}, 6},
               {{.gape = 16, .lunge = -3, .lift = -1, .rear = -6, .roll = 12, .mood = Mood::out}, 12}});
}

}  // namespace forge

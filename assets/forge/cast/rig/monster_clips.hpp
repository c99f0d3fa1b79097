#pragma once

#include "assets/forge/cast/rig/pose.hpp"
#include "assets/forge/cast/rig/reel.hpp"

// Clips that any two-legged monster can make from its resting pose.
namespace forge {

/// Holds a weapon up where it neither hides the face nor is hidden, with the hand `drop` below the shoulder.
[[nodiscard]] inline Pose at_arms(const Facing& facing, float drop, float slant) {
    const Vec aside = facing.weapon_side(1, 0);
    const Vec hand{0.25F + 0.2F * aside.x, 0.15F + 0.45F * aside.y, -drop};
    return Pose{}.holding(hand, facing.weapon_side(slant, 1));
}

[[nodiscard]] inline std::vector<Key<Pose>> staggering(const Pose& rest) {
    return {{rest.recoiling(1), 5}, {rest.recoiling(0.5), 6}, {rest, 4}};
}

/// The death of something held together by magic alone.
[[nodiscard]] inline std::vector<Key<Pose>> falling_apart(const Pose& rest) {
    const Pose dark = rest.feeling(Mood::out);
    return {
        {rest.recoiling(1), 5}, {dark.crumbled(0.45), 5}, {dark.crumbled(0.85), 5}, {dark.crumbled(1), 9}};
}

}  // namespace forge

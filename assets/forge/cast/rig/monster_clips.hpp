#pragma once

#include "assets/forge/cast/rig/pose.hpp"
#include "assets/forge/cast/rig/reel.hpp"

// Clips that any two-legged monster can make from its resting pose.
namespace forge {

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

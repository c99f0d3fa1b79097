#pragma once

#include <array>

#include "assets/forge/cast/rig/facing.hpp"
#include "assets/forge/cast/rig/pose.hpp"

namespace forge {

/// The measurements of a two-legged puppet.
struct Build {
    float leg;     ///< The height of the hips.
    float ankle;   ///< The height of the ankles.
    float hips;    ///< From the middle to a hip.
    float stance;  ///< From the middle to a foot.
    Vec shoulder;  ///< The right one, from the hips.
    float arm;
    Vec head;      ///< Its centre, from the hips.
    float weapon;  ///< From the hand to the tip.
};

/// An arm or a leg.
struct Limb {
    float side;  ///< -1 on the left, 1 on the right.
    Vec root;
    Vec middle;
    Vec end;
    Place foot;  ///< On the floor under a standing leg. Arms have none.
};

/// Where a pose puts each joint of a build. Puppets hang their shapes on it.
struct Body {
    Pose pose;
    Facing facing;
    Place ground;
    Place hips;
    Place chest;  ///< At the hips, but leaning and twisting.
    Place head;
    std::array<Limb, 2> legs;
    std::array<Limb, 2> arms;
    Place weapon;  ///< At the right hand, with z towards the tip and y towards the viewer.
    float weapon_length;

    [[nodiscard]] Vec left_hand() const { return arms[0].end; }
    [[nodiscard]] Vec weapon_tip() const { return weapon(0, 0, weapon_length); }
    void add_effects(Model& model) const;
};

[[nodiscard]] Body posed(const Build& build, const Pose& pose, const Facing& facing);

/// A head's axes, tipped back and turned towards the viewer: a true profile has no face.
[[nodiscard]] Place camera_friendly(float yaw);

/// Stamps a pair of eyes at `right_eye` and its mirror image. `eye` is the one on the right of the screen.
/// Each is left out once it has turned away, and swapped for `narrow_eye` shortly before.
void stamp_eyes(Model& model, const Place& head, Vec right_eye, const Stamp& eye, const Stamp& narrow_eye);

/// How squarely a place's front faces the viewer, from -1 to 1.
[[nodiscard]] inline float frontality(const Place& place) { return seen(place.direction({0, 1, 0})).z; }

}  // namespace forge

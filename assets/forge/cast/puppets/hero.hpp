#pragma once

#include <vector>

#include "assets/forge/cast/rig/effects.hpp"
#include "assets/forge/cast/rig/reel.hpp"

namespace forge {

/// What tells the hero from his twin.
struct Attire {
    Ramp skin = palette::skin;
    Ramp hair = palette::hair;
    Ramp tunic = palette::tunic;
    Ramp hose = palette::navy;
    Ramp leather = palette::leather;
    Ramp trim = palette::gold;
    Ramp cape = palette::cape;
    Ramp blade = palette::blade;
    Ramp hot_blade = palette::fire;
    float cape_length = 16.5;
    float cape_tatter = 0.16;
    Stamp (*eye)(Mood mood, bool narrow) = nullptr;  ///< The hero's own, if null.
};

/// The hero's hair, blown by `gust` from -1 to 1. His portrait wears it too.
void add_hero_hair(Model& model, const Place& head, float gust, const Ramp& ramp = palette::hair);

void build_swordsman(Model& model, const Pose& pose, const Facing& facing, const Attire& attire);
void build_hero(Model& model, const Pose& pose, const Facing& facing);

// His poses, which the Shade shares.

/// At ease, with the sword held where the body does not hide it.
[[nodiscard]] Pose hero_at_ease(const Facing& facing);
[[nodiscard]] Pose hero_running(const Facing& facing, float phase);
/// A swing that travels to the left if `side` is 1, and to the right if it is -1. The first key winds up.
[[nodiscard]] std::vector<Key<Pose>> hero_swing(float side);
/// The first two keys wind up.
[[nodiscard]] std::vector<Key<Pose>> hero_finisher(const Facing& facing);
[[nodiscard]] std::vector<Key<Pose>> hero_lance(const Pose& at_ease);

}  // namespace forge

#pragma once

#include "assets/forge/cast/rig/body.hpp"

namespace forge {

/// The hero's hair, blown by `gust` from -1 to 1. His portrait wears it too.
void add_hero_hair(Model& model, const Place& head, float gust);

void build_hero(Model& model, const Pose& pose, const Facing& facing);

}  // namespace forge

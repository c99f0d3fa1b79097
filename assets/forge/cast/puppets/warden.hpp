#pragma once

#include "assets/forge/cast/rig/body.hpp"

namespace forge {

/// The Warden's crowned helm. His portrait wears it too.
void add_warden_head(Model& model, const Place& head, const Pose& pose);

/// The centre of the lantern that hangs from his left hand.
[[nodiscard]] Vec warden_lantern(const Body& body);

void build_warden(Model& model, const Pose& pose, const Facing& facing);

}  // namespace forge

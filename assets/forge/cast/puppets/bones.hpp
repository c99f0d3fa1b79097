#pragma once

#include "assets/forge/cast/rig/body.hpp"

// The bare skeleton under the swordsman's helmet and the archer's hood.
namespace forge {

inline constexpr Build bones_build{.leg = 13.5,
                                   .ankle = 1.6,
                                   .hips = 2.6,
                                   .stance = 4.2,
                                   .shoulder = {5.8, 0, 10.5},
                                   .arm = 11,
                                   .head = {0, 1, 19.5},
                                   .weapon = 21};

void add_bones(Model& model, const Body& body);

}  // namespace forge

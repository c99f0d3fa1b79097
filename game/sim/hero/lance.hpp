#pragma once

namespace sim {

class Hero;

/// Casts the ray along the hero's facing, and hurts whoever stops it.
void fire_lance(Hero& hero);

}  // namespace sim

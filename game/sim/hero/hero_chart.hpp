#pragma once

#include <fsm/listing.hpp>

namespace sim {

class Hero;
class World;

/// Puts the hero in the room and starts him.
Hero& add_hero(World& world);

[[nodiscard]] const fsm::Listing& hero_listing();

}  // namespace sim

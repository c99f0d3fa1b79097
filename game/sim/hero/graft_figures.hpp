#pragma once

#include <vector>

#include "game/sim/basics/area.hpp"
#include "game/sim/monsters/attacks/attack.hpp"
#include "game/sim/monsters/graft.hpp"

// What a card or a menu says of an attack that the hero has, before there is a body to make it.
namespace sim {

class Hero;

struct GraftFigures {
    int stacks = 1;
    int damage = 0;  ///< Of its first blow, before the enchantments that add to a blow as it lands.
    int rest_ticks = 0;
};

[[nodiscard]] GraftFigures figures_of(const Hero& hero, Trigger trigger, const Graft& graft);
/// The same damage, for the move in his blade.
[[nodiscard]] int damage_when_thrown(const Hero& hero, Move move);

/// Where it falls on an open floor, if it is made from 0 0 at a target that far to the east. The blow's area
/// is first, and then those of its geysers.
[[nodiscard]] std::vector<Area> areas_in_the_open(const Attack& attack, float distance);

}  // namespace sim

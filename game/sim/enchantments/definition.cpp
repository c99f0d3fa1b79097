#include "game/sim/enchantments/definition.hpp"

#include "game/sim/monsters/damage.hpp"

namespace sim {

bool EnchantmentDefinition::can_touch(const Monster& monster, Vec from, float range) {
    return monster.alive() && monster.side == Side::enemy && !monster.is_untouchable() &&
           !is_warded(monster) && glm::distance(from, monster.position) <= range &&
           monster.scene().terrain().in_sight(from, monster.position);
}

}  // namespace sim

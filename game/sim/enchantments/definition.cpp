#include "game/sim/enchantments/definition.hpp"

#include "game/sim/monsters/damage.hpp"

namespace sim {

double EnchantmentDefinition::total(const Setting& setting, int stacks) const {
    return std::visit([&](const auto* value) { return static_cast<double>(*value) * stacks; }, setting.place);
}

bool EnchantmentDefinition::can_touch(const Monster& monster, Vec from, float range) {
    return monster.alive() && monster.side == Side::enemy && !monster.is_untouchable() &&
           !is_warded(monster) && glm::distance(from, monster.position) <= range &&
           monster.scene().terrain().in_sight(from, monster.position);
}

void EnchantmentDefinition::list_keys(KeyList& keys) {
    for (const Setting& setting : settings_) {
        std::visit(
            [&](auto* value) { keys.add(setting.name, *value, setting.range.least, setting.range.most); },
            setting.place);
    }
}

}  // namespace sim

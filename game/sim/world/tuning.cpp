#include "game/sim/world/tuning.hpp"

#include <algorithm>
#include <type_traits>

namespace sim {

Tuning::Tuning(const Roster& roster) : monsters{roster} {
    KeyList keys;
    keys.add_table("hero", hero);
    enchantments.list_keys(keys);
    keys.add_table("combat", combat);
    combat.sever.list_keys(keys);
    combat.boss.list_keys(keys);
    dungeon.list_keys(keys);
    keys.add_ticks("run.omen_ticks", combat.omen_ticks, 1);
    monsters.list_keys(keys);
    keys_ = keys.take();
}

const TuningKey* Tuning::find(std::string_view name) const {
    const auto found = std::ranges::find(keys_, name, &TuningKey::name);
    return found == keys_.end() ? nullptr : &*found;
}

void Tuning::set(std::string_view name, double value) {
    std::visit(
        [value](auto* stored) { *stored = static_cast<std::remove_reference_t<decltype(*stored)>>(value); },
        find(name)->place);
}

}  // namespace sim

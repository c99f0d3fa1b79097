#include "game/sim/tuning.hpp"

#include <algorithm>
#include <type_traits>

#include "game/sim/monsters/roster.hpp"

namespace sim {

Tuning::Tuning() {
    KeyList keys;
    keys.add_table("hero", hero);
    enchantments.list_keys(keys);
    keys.add_table("combat", combat);
    dungeon.list_keys(keys);
    for (const Species* species : roster()) {
        monsters_.push_back(species->make_tuning());
        keys.add_table(species->name(), *monsters_.back());
    }
    keys_ = keys.take();
}

const MonsterTuning& Tuning::of(const Species& species) const {
    return *monsters_.at(std::ranges::find(roster(), &species) - roster().begin());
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

#include "game/sim/monsters/files/file_monster.hpp"

#include <algorithm>
#include <utility>

#include "game/sim/monsters/boss.hpp"
#include "game/sim/monsters/files/words.hpp"

namespace sim::files {

FileTuning::FileTuning(std::shared_ptr<const Blueprint> blueprint) : blueprint_{std::move(blueprint)} {
    for (const Number& number : blueprint_->numbers)
        values_.push_back(
            {number.limits.whole, static_cast<int>(number.constant), static_cast<float>(number.constant)});
}

void FileTuning::list_keys(KeyList& keys) {
    list_basic_keys(keys);
    keys.add("bite_percent", bite_percent, 0, 100);
    keys.add_flag("mirrors_grafts", mirrors_grafts);
    for (std::size_t place = 0; place < values_.size(); ++place) {
        const auto& [key, limits, constant] = blueprint_->numbers[place];
        if (key.empty()) continue;
        if (limits.whole) {
            keys.add(key, values_[place].whole, limits.least, limits.most);
        } else {
            keys.add(key, values_[place].real, limits.least, limits.most);
        }
    }
}

Attack FileTuning::attack_in(int state) const {
    const Action& action = blueprint_->actions.at(state);
    Attack attack{.verb = *action.verb->attack, .missile = action.missile};
    for (const Usual& usual : action.verb->parameters) {
        const auto fill = [&]<class Value>(Value Attack::*field) {
            attack.*field = static_cast<Value>(number(action[usual.parameter]));
        };
        std::visit(fill, info_of(usual.parameter).in_attack);
    }
    if (action.geyser_state) {
        const Attack eruption = attack_in(*action.geyser_state);
        attack.far_geyser = {eruption.damage, eruption.spread, eruption.tell_ticks};
    }
    return attack;
}

void FileMonster::note_transition(const fsm::Transition& transition) {
    verb_is_done = false;
    // Or it would be due to summon again as soon as its guards fell.
    if (boss && boss->is_guarded()) attacks_since_summons = std::min(attacks_since_summons, 1);
    Monster::note_transition(transition);
}

void FileMonster::hash_into(Hasher& hasher) const {
    Monster::hash_into(hasher);
    hasher.add(patience, attacks_since_summons, cut_short, verb_is_done);
}

}  // namespace sim::files

#include "game/sim/monsters/files/file_monster.hpp"

#include <algorithm>
#include <utility>

#include "game/sim/monsters/boss.hpp"
#include "game/sim/monsters/files/words.hpp"

namespace sim::files {

FileTuning::FileTuning(const TuningTable& its_table, std::shared_ptr<const Blueprint> blueprint)
    : MonsterTuning{its_table}, blueprint_{std::move(blueprint)} {
    key(bite_percent, "bite_percent", {0, 100});
    key(mirrors_grafts, "mirrors_grafts");
    values_.reserve(blueprint_->numbers.size());  // The keys point into it.
    for (const Number& own : blueprint_->numbers) {
        own.limits.whole ? values_.emplace_back(static_cast<int>(own.constant))
                         : values_.emplace_back(static_cast<float>(own.constant));
        if (own.key.empty()) continue;
        std::visit(
            [&](auto& value) {
                key(value, own.key, {own.limits.least, own.limits.most});
            },
            values_.back());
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
    if (action.other_state) {
        const Attack eruption = attack_in(*action.other_state);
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

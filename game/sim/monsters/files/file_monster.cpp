#include "game/sim/monsters/files/file_monster.hpp"

#include <utility>

namespace sim::files {

FileTuning::FileTuning(std::shared_ptr<const Blueprint> blueprint) : blueprint_{std::move(blueprint)} {
    for (const Number& number : blueprint_->numbers)
        values_.push_back(
            {number.limits.whole, static_cast<int>(number.constant), static_cast<float>(number.constant)});
}

void FileTuning::list_keys(KeyList& keys) {
    MonsterTuning::list_keys(keys);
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

AttackTuning FileMonster::attack_of(const Action& action) const {
    using enum Parameter;
    return {real(action, range),      real(action, reach),       real(action, spread),
            whole(action, damage),    whole(action, tell_ticks), whole(action, recover_ticks),
            whole(action, rest_ticks)};
}

}  // namespace sim::files

#include "game/headless/bot/cut_timing.hpp"

#include <algorithm>

#include "game/sim/hero/hero.hpp"

namespace headless::bot {

bool CutTiming::update(BladeUse use, const Sight& sight, int age, const sim::Hero& hero,
                       sim::Random& random) {
    if (ignores_for_ > 0) {
        // It knows at once that it has missed, and then the tell is a danger like any other.
        if (--ignores_for_ == 0 || hero.sever_has_missed) *this = {};
        return false;
    }

    const Danger* soonest = nullptr;
    for (const Danger& danger : sight.dangers) {
        const bool is_candidate = chosen_ ? danger.attacker == chosen_ : static_cast<bool>(danger.attacker);
        if (is_candidate && danger.area.covers(hero.position) &&
            (soonest == nullptr || danger.lands_in < soonest->lands_in))
            soonest = &danger;
    }
    if (soonest == nullptr) {
        *this = {};
        return false;
    }

    const int to_middle = soonest->lands_in - age - hero.scene().tuning().opening_ticks() / 2;
    if (!chosen_) {
        constexpr int least_notice = 3;
        if (!wants_to_cut(use, sight, hero, *soonest)) return false;
        if (to_middle < least_notice || hero.scene().now() + to_middle < hero.sever_ready_at) return false;
        // The sum of two even errors: at most 7 ticks either way, with a standard deviation of 3.2, or 54 ms.
        constexpr int error_ticks = 8;
        chosen_ = soonest->attacker;
        error_ = random.below(error_ticks);
        error_ -= random.below(error_ticks);
    }
    if (to_middle + error_ > 0) return false;
    ignores_for_ = std::max(1, age);
    return true;
}

Sight CutTiming::without_its_choice(Sight sight) const {
    std::erase_if(sight.dangers,
                  [this](const Danger& danger) { return chosen_ && danger.attacker == chosen_; });
    return sight;
}

}  // namespace headless::bot

#pragma once

#include <algorithm>

#include "game/sim/monsters/attacks/performance.hpp"
#include "game/sim/scene/event.hpp"

// The verbs that strike from where the body stands.
namespace sim::verbs {

struct Ray : Performance {
    using Performance::Performance;

    void land(const Area& area) override {
        fighter.emit(event::Lance{area, 0});
        strike(area);
        fighter.reach_trigger(Trigger::lance);
    }
};

struct Hook : Performance {
    using Performance::Performance;

    /// A blow throws its victims away from its area's origin, so this one starts at the lane's far end.
    void land(const Area& area) override {
        constexpr float short_of_the_end = 0.05F;
        Area back = area;
        const float free = scene().terrain().free_length(fighter.position, area.aim, attack.reach);
        back.reach = std::max(0.0F, std::min(area.reach, free) - short_of_the_end);
        back.origin += back.aim * back.reach;
        back.aim = -back.aim;
        Blow pull = blow_of(attack.damage);
        pull.knockback = attack.pull;
        strike(area, back, pull);
    }
};

}  // namespace sim::verbs

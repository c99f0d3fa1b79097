#pragma once

#include <algorithm>

#include "game/sim/monsters/attacks/performance.hpp"
#include "game/sim/scene/event.hpp"

// The verbs that shoot.
namespace sim::verbs {

struct Shot : Performance {
    using Performance::Performance;

    void land(const Area& area) override { shoot(area.aim); }

    void shoot(Vec direction) const {
        Blow carried = blow_of(attack.damage);
        carried.source = Source::missile;
        carried.direction = direction;
        scene().combat().launch({attack.missile, fighter.position, attack.speed,
                                 scene().tuning().missile_radius, attack.reach, carried});
        fighter.emit(event::Shoot{direction});
    }
};

struct Volley : Shot {
    using Shot::Shot;

    float fan = attack.fan_degrees * static_cast<float>(attack.missiles - 1);

    void land(const Area& area) override {
        for (int missile = 0; missile < attack.missiles; ++missile)
            shoot(rotated(area.aim, attack.fan_degrees * static_cast<float>(missile) - fan / 2));
    }
};

}  // namespace sim::verbs

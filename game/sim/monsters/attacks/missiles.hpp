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

    Vec middle{};  ///< Of all that it sweeps.
    int ticks_run = 0;

    void begin_warning() override {
        run_ticks = (attack.salvos - 1) * attack.salvo_ticks + (attack.salvos > 1);
    }

    void land(const Area& area) override {
        middle = area.aim;
        if (run_ticks == 0) shoot_salvo(0);
    }

    void run() override {
        if (ticks_run % attack.salvo_ticks == 0) shoot_salvo(ticks_run / attack.salvo_ticks);
        ++ticks_run;
    }

    void shoot_salvo(int salvo) const {
        const float spin = attack.spin_degrees * static_cast<float>(salvo) - attack.sweep_degrees() / 2;
        if (salvo > 0) fighter.face(rotated(middle, spin));
        for (int missile = 0; missile < attack.missiles; ++missile)
            shoot(rotated(middle, attack.fan_degrees * static_cast<float>(missile) - fan / 2 + spin));
    }
};

}  // namespace sim::verbs

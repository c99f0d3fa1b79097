#pragma once

#include <algorithm>

#include "game/sim/monsters/attacks/performance.hpp"
#include "game/sim/scene/event.hpp"

// The verbs that set the floor on fire.
namespace sim::verbs {

/// No verb lights a fire while the room has this many.
inline constexpr int most_fires = 64;

/// A blow that leaves fires behind.
struct Burning : Performance {
    using Performance::Performance;

    /// It burns until its time is up, or its maker dies. At first it spares whoever that blow has just hit.
    void light_fire(const Area& area, StrikeId first_blow) const {
        constexpr int pulse_ticks = 30;
        Combat& combat = scene().combat();
        const FloorPlan& plan = scene().terrain().plan();
        if (attack.burn_ticks == 0 || std::ssize(combat.patches()) >= most_fires) return;
        if (plan.is_solid(area.origin) || plan.is_flooded(area.origin)) return;

        // With no force, or an echo's fire would keep a monster staggered for as long as it burned.
        Blow fire = blow_of(0);
        fire.source = Source::fire;
        fire.damage = fighter.at_its_strength(attack.burn_damage);
        fire.force = Force::none;
        fire.knockback = 0;
        fire.freeze_ticks = 0;
        combat.lay({.strike = {area, fire, first_blow},
                    .burn_ticks = attack.burn_ticks,
                    .pulse_ticks = pulse_ticks});
    }
};

struct Lob : Burning {
    using Burning::Burning;

    void begin_warning() override {
        warning_stays = true;
        signs.pot_flight_ticks = std::min(attack.travel_ticks, warning_left);
    }

    void during_warning() override {
        if (warning_left == signs.pot_flight_ticks) fighter.emit(event::Shoot{fighter.aim});
    }

    void land(const Area& area) override { light_fire(area, strike(area)); }
};

struct FireRing : Burning {
    using Burning::Burning;

    void land(const Area& area) override {
        const StrikeId first_blow = strike(area);
        const float radius = std::min(attack.spread / 2, attack.reach);
        for (int flame = 0; flame < attack.flames; ++flame) {
            const float degrees = 360.0F * static_cast<float>(flame) / static_cast<float>(attack.flames);
            const Vec place = fighter.position + rotated({attack.reach - radius, 0}, degrees);
            if (scene().terrain().in_sight(fighter.position, place))
                light_fire(Area::circle(place, radius), first_blow);
        }
    }
};

}  // namespace sim::verbs

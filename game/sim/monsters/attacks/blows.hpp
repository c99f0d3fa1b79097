#pragma once

#include <algorithm>

#include "game/sim/monsters/attacks/performance.hpp"
#include "game/sim/scene/event.hpp"

// The verbs that strike from where the body stands.
namespace sim::verbs {

/// A blow on a simple shape. It may be repeated, and may open a geyser under a target that is out of reach.
struct PlainBlow : Performance {
    using Performance::Performance;

    [[nodiscard]] virtual Area shape() const = 0;

    Area aim() final {
        if (attack.far_geyser && !fighter.target_within(attack.reach) && fighter.sees_target())
            open_geyser(*attack.far_geyser, fighter.target.place);
        return shape();
    }
};

struct Cone : PlainBlow {
    using PlainBlow::PlainBlow;
    [[nodiscard]] Area shape() const override { return cone_ahead(); }
};

struct Lane : PlainBlow {
    using PlainBlow::PlainBlow;
    [[nodiscard]] Area shape() const override { return lane_ahead(); }
};

struct Burst : PlainBlow {
    using PlainBlow::PlainBlow;
    [[nodiscard]] Area shape() const override { return Area::circle(fighter.position, attack.reach); }
};

struct Slam : PlainBlow {
    using PlainBlow::PlainBlow;

    /// It lands short of a wall, or the blow would spread on the far side.
    [[nodiscard]] Area shape() const override {
        const float free =
            scene().terrain().free_length(fighter.position, fighter.aim, attack.reach + fighter.radius);
        return Area::circle(fighter.position + fighter.aim * (free - fighter.radius), attack.spread / 2);
    }
};

struct Ray : Performance {
    using Performance::Performance;

    Area aim() override { return lane_ahead(); }

    void land(const Area& area) override {
        fighter.emit(event::Lance{area, 0});
        strike(area);
        fighter.reach_trigger(Trigger::lance);
    }
};

struct Hook : Performance {
    using Performance::Performance;

    Area aim() override { return lane_ahead(); }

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

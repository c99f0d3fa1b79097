#pragma once

#include <algorithm>
#include <tuple>

#include "game/sim/monsters/attacks/performance.hpp"
#include "game/sim/scene/event.hpp"

// The verbs that move the body.
namespace sim::verbs {

/// A run down a lane that hurts each body that it meets, once.
struct Run : Performance {
    using Performance::Performance;

    StrikeId one_hit_each = scene().combat().new_strike_id();
    float stride = attack.speed * tick_seconds;
    /// A solid body must hurt this far ahead, or it would only push the hero along.
    float past_its_body = fighter.radius + scene().hero().radius;
    Vec direction{};

    void land(const Area& area) override {
        direction = area.aim;
        fighter.pose.length = 0;  // Its clip loops.
        fighter.emit(event::Dash{direction});
    }

    void hurt_ahead(float reach, const Blow& dealt) const {
        const Area lane{Area::Shape::lane, fighter.position, direction, reach, attack.spread};
        scene().combat().strike({lane, dealt, one_hit_each});
    }

    void end_run() override { fighter.run_at({}); }
};

struct Charge : Run {
    using Run::Run;

    bool is_solid = fighter.role == Role::monster && !fighter.basics.flies;
    /// It hurts as far ahead of itself as to either side, so it stops that far short of the lane's end.
    float front = std::max(attack.spread / 2, is_solid ? past_its_body : 0);

    void begin_warning() override {
        run_ticks = std::max(0, static_cast<int>((attack.reach - front) / stride));
    }

    void run() override {
        fighter.run_at(direction * attack.speed);
        // Blows land after the move. Without the stride, whoever it pushes would stay just out of reach.
        hurt_ahead(front + stride, blow_of(attack.damage));
    }

    [[nodiscard]] bool is_stopped() const override { return fighter.body.ran_into(layer::ground, direction); }

    void end_run() override {
        Run::end_run();
        fighter.has_crashed = run_ticks > 0 && fighter.body.ran_into(layer::wall, direction);
        if (fighter.has_crashed) fighter.emit(event::Crash{direction});
    }
};

/// A march that hurts friend and foe alike.
struct Trample : Run {
    using Run::Run;

    float front = std::max(attack.spread / 2, past_its_body + 0.1F);
    float way_left = 0;

    void begin_warning() override {
        run_ticks = static_cast<int>(attack.reach / stride);
        way_left = warning->reach - front;
    }

    void run() override {
        if (way_left <= 0) return end_run();
        const float step = std::min(way_left, stride);
        way_left -= step;
        fighter.run_at(direction * step / tick_seconds);

        Blow dealt = blow_of(attack.damage);
        // An echo or an ally must never hurt its own side.
        if (fighter.side == Side::enemy && fighter.role == Role::monster && !attack.is_given)
            dealt.side = Side::neutral;
        std::ignore = fighter.first_touch(one_hit_each);  // Or it would trample itself.
        hurt_ahead(front + step, dealt);
    }
};

struct Dash : Performance {
    using Performance::Performance;

    void land(const Area& area) override {
        run_ticks = std::min(attack.travel_ticks, attack.recover_ticks);
        attack.recover_ticks -= run_ticks;  // The run is the first part of its recovery.
        strike(area);
        fighter.emit(event::Dash{area.aim});
        fighter.glide_by(area.aim * fighter.room_along(area.aim, attack.reach), run_ticks);
    }

    void end_run() override {
        fighter.glide({});
        fighter.reach_trigger(Trigger::dash);
    }
};

struct Leap : Performance {
    using Performance::Performance;

    void begin_warning() override { warning_stays = true; }

    void during_warning() override {
        constexpr float fastest = 1;  // Metres a tick. An echo has a short warning, and so a quick flight.
        if (warning_left > attack.travel_ticks) return;
        const Vec stride = (warning->origin - fighter.position) / static_cast<float>(warning_left);
        fighter.glide(stride / std::max(1.0F, glm::length(stride) / fastest) / tick_seconds);
    }

    void land(const Area& area) override {
        fighter.glide({});
        strike(area);
    }
};

struct Combo : Performance {
    using Performance::Performance;

    static constexpr int lunge_ticks = 8;
    static constexpr int follow_through_ticks = 8;
    int last_recover_ticks = attack.recover_ticks;
    Vec lunge{};

    [[nodiscard]] bool is_last_swing() const { return blows_begun == attack.repeat; }
    /// Shows each swing's own clips, if the sheet has them: 1 and 2 for the first, 3 and 4 for the second.
    void number_the_pose() const { fighter.pose.step += 2 * (blows_begun - 1); }

    void begin_warning() override {
        warning_stays = true;
        if (is_last_swing()) attack.damage *= 2;
        attack.recover_ticks = is_last_swing() ? last_recover_ticks : follow_through_ticks;
        number_the_pose();

        lunge = warning->origin - fighter.position;
    }

    void during_warning() override {
        fighter.glide_by(attack.tell_ticks - warning_left < lunge_ticks ? lunge : Vec{}, lunge_ticks);
    }

    void land(const Area& area) override {
        strike(area);
        number_the_pose();
        if (is_last_swing()) fighter.reach_trigger(Trigger::finisher);
    }
};

struct Emerge : Performance {
    Emerge(Fighter& its_fighter, const Attack& its_attack) : Performance{its_fighter, its_attack} {
        fighter.set_buried(true);
    }

    void begin_warning() override { warning_stays = true; }

    /// It is fast at first, so that it lies under the middle for the end of the warning.
    void during_warning() override {
        constexpr float top_speed = 60;
        const Vec way = warning->origin - fighter.position;
        const float seconds = static_cast<float>(std::max(1, warning_left / 4)) * tick_seconds;
        fighter.run_at(unit_or(way, {}) * std::min(glm::length(way) / seconds, top_speed));
    }

    void land(const Area& area) override {
        fighter.run_at({});
        fighter.set_buried(false);
        strike(area);
    }

    void end() override { fighter.set_buried(false); }
};

}  // namespace sim::verbs

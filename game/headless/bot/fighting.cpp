#include <algorithm>

#include "game/headless/bot/situation.hpp"

namespace headless::bot {
namespace {

constexpr float furthest_guess = 1;

/// Where a foe will have got to by now, if it has kept going. One that was flung soon slows.
Vec guess_place(const Situation& now, const Foe& foe) {
    const Vec moved = foe.step * static_cast<float>(now.age);
    return foe.position + moved / std::max(1.0F, glm::length(moved) / furthest_guess);
}

float gap_to(const Situation& now, const Foe& foe) {
    return glm::distance(now.hero.position, guess_place(now, foe)) - foe.radius - now.hero.radius;
}

/// One that he can walk straight to is nearer than one across water or round a corner. One that has a
/// given attack is left for last, since it hurts its friends.
const Foe& nearest_foe(const Situation& now) {
    return *std::ranges::min_element(now.sight.foes, {}, [&](const Foe& foe) {
        constexpr float detour = 4;
        const bool straight = now.terrain.ways(false).grid().is_clear(now.hero.position, foe.position, 0);
        return gap_to(now, foe) + (straight ? 0 : detour) + (foe.is_marked ? detour : 0);
    });
}

sim::Direction toward(const Situation& now, const Foe& foe) {
    return input::nearest_direction(guess_place(now, foe) - now.hero.position);
}

/// How an intent plays out: so many ticks at one speed, then so many at a walk.
struct Course {
    int first_ticks = 0;
    float first_speed = 0;
    bool untouchable = false;  ///< During the first part.
    int walk_ticks = 0;
};

Course course_of(const Situation& now, const Intent& intent, int walk_ticks) {
    const sim::HeroTuning& tuning = now.hero.tuning;
    const float shuffle = tuning.speed * tuning.swing_speed_share;
    if (intent.tap == input::Action::dash)
        return {tuning.dash_ticks, tuning.speed * tuning.dash_multiplier, true};
    if (intent.tap == input::Action::attack)
        return {now.busy_ticks() + tuning.swings.front().ticks(), shuffle};
    if (intent.tap == input::Action::skill) return {now.busy_ticks() + tuning.lance.ticks};
    return {now.busy_ticks(), now.hero.is_in(sim::HeroState::attack) ? shuffle : 0, false, walk_ticks};
}

bool is_in_danger(const Situation& now, Vec place, int ticks_ahead) {
    constexpr float margin = 0.2F;
    constexpr int slack_ticks = 3;
    const int tick = now.age + ticks_ahead;
    return std::ranges::any_of(now.sight.dangers, [&](const Danger& danger) {
        if (tick < danger.from - slack_ticks || tick > danger.until + slack_ticks) return false;
        return danger.area.covers(place - danger.step * static_cast<float>(tick), margin);
    });
}

bool is_blocked(const Situation& now, Vec from, Vec to, bool dashing) {
    const nav::ClearanceGrid& grid = now.terrain.ways(false).grid();
    if (grid.clearance_at(to) < std::min(now.hero.radius, grid.clearance_at(from) - 0.01F)) return true;
    return !dashing && std::ranges::any_of(now.sight.foes, [&](const Foe& foe) {
        const Vec apart = glm::abs(to - foe.position);
        if (std::max(apart.x, apart.y) > furthest_guess + foe.radius + now.hero.radius) return false;
        const Vec place = guess_place(now, foe);
        return glm::distance(to, place) < std::min(foe.radius + now.hero.radius, glm::distance(from, place));
    });
}

/// Plays an intent out in the mind. It is 0 if nothing would hurt him, and more the sooner something would.
float risk_of(const Situation& now, const Intent& intent, int walk_ticks) {
    constexpr int horizon = 34;
    const Course course = course_of(now, intent, walk_ticks);
    const Vec way = intent.heading ? input::unit_vector(*intent.heading) : Vec{};
    Vec place = now.hero.position;
    for (int tick = 1; tick <= horizon; ++tick) {
        const bool first_part = tick <= course.first_ticks;
        const bool dashing = first_part && course.untouchable;
        const bool walking = tick <= course.first_ticks + course.walk_ticks;
        const float speed = first_part ? course.first_speed : walking ? now.hero.tuning.speed : 0;
        constexpr int strides = 3;  // So that a dash does not jump a wall.
        const Vec stride = way * speed * sim::tick_seconds / static_cast<float>(strides);
        for (int taken = 0;
             taken < strides && stride != Vec{} && !is_blocked(now, place, place + stride, dashing); ++taken)
            place += stride;
        if (!dashing && is_in_danger(now, place, tick)) return static_cast<float>(2 * horizon - tick);
    }
    return 0;
}

/// The lesser risk of a step that way and of a long walk.
float least_risk_of(const Situation& now, const Intent& intent) {
    constexpr int step_ticks = 10;
    constexpr int walk_ticks = 30;
    return std::min(risk_of(now, intent, step_ticks), risk_of(now, intent, walk_ticks));
}

}  // namespace

Intent go_for_nearest(const Situation& now) {
    const Foe& foe = nearest_foe(now);
    if (gap_to(now, foe) > now.hero.tuning.reach || !now.terrain.in_sight(now.hero.position, foe.position))
        return {now.head_for(foe.position)};
    // A press is kept, so one made early in a swing would commit him for too long.
    constexpr int press_ahead_ticks = 11;
    if (now.busy_ticks() > press_ahead_ticks) return {toward(now, foe)};
    return {toward(now, foe), input::Action::attack};
}

bool has_foe_within(const Situation& now, float gap) {
    const Foe& foe = nearest_foe(now);
    return gap_to(now, foe) < gap && now.terrain.in_sight(now.hero.position, foe.position);
}

Intent throw_at_nearest(const Situation& now) {
    return {toward(now, nearest_foe(now)), input::Action::skill};
}

Intent fight_with_lance(const Situation& now) {
    constexpr float least_gap = 2.5F;
    const Foe& foe = nearest_foe(now);
    const bool worth_it = !now.hero.blade.stolen && !foe.frail && gap_to(now, foe) > least_gap;
    if (worth_it && now.sight.mana >= now.hero.tuning.lance.cost && now.busy_ticks() == 0 &&
        now.terrain.in_sight(now.hero.position, foe.position))
        return {toward(now, foe), input::Action::skill};
    return foe.blocks && gap_to(now, foe) < least_gap ? Intent{} : go_for_nearest(now);
}

Intent made_safe(const Situation& now, const Intent& wanted, const Hands& hands, int tick) {
    if (now.sight.dangers.empty()) return wanted;
    const bool as_wanted = hands.can_steer(wanted.heading, now.hero, tick);
    if (least_risk_of(now, as_wanted ? wanted : Intent{.tap = wanted.tap}) == 0) return wanted;

    const Vec wish = wanted.heading ? input::unit_vector(*wanted.heading) : Vec{};
    Intent best;
    float least_cost = least_risk_of(now, best);
    const auto consider = [&](const Intent& intent, float effort) {
        const float cost =
            least_risk_of(now, intent) + effort - glm::dot(wish, input::unit_vector(*intent.heading));
        if (cost >= least_cost) return;
        best = intent;
        least_cost = cost;
    };
    const bool can_dash = now.world.now() >= now.hero.dash_ready_at && !now.hero.is_in(sim::HeroState::dash);
    for (std::size_t number = 0; number < input::direction_count; ++number) {
        const auto heading = static_cast<sim::Direction>(number);
        if (!hands.can_steer(heading, now.hero, tick)) continue;
        constexpr float walk_effort = 0.5F;
        constexpr float dash_effort = 5;
        consider({heading}, walk_effort);
        if (can_dash) consider({heading, input::Action::dash}, dash_effort);
    }
    return best;
}

}  // namespace headless::bot

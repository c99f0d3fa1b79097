#pragma once

#include <algorithm>
#include <chrono>

#include <fsm/fsm.hpp>

#include "world.hpp"

// The hero's legs, gun and status are three regions of one chart.
namespace shooter::hero {

using namespace std::chrono_literals;

enum class State {
    alive,
    legs,
    standing,
    airborne,
    rising,
    falling,
    gun,
    ready,
    firing,
    cooling,
    charming,
    status,
    well,
    stunned,
    shielded,
    down
};

struct Jump {};
struct Hit {};

using Chart = fsm::Chart<State, World, fsm::Regions, fsm::Durations, fsm::Events<Jump, Hit>, fsm::Deferral<1>,
                         fsm::Observers>;

inline bool past_the_top(const World& world) { return world.hero.velocity.y >= 0; }
inline bool landed(const World& world) { return world.hero.at.y >= floor_level; }
inline bool trigger_held(const World& world) { return world.controls.fire; }
inline bool charm_held(const World& world) { return world.controls.charm; }
inline bool slain(const World& world) { return world.hero.health <= 0; }
inline bool in_air(const World& /*world*/, const Chart::Self& self) { return self.is_in(State::airborne); }

inline void run(World& world, Chart::Self& self) {
    const float x = world.hero.at.x + world.controls.run * 270 * fsm::seconds(self.step());
    world.hero.at.x = std::clamp(x, body_radius, arena_width - body_radius);
}

inline void gravity(World& world, Chart::Self& self) {
    Body& hero = world.hero;
    const float step = fsm::seconds(self.step());
    const float gain = 1700 * step;
    hero.at.y = std::min(hero.at.y + (hero.velocity.y + gain / 2) * step, floor_level);
    hero.velocity.y += gain;
}

inline void take_off(World& world) { world.hero.velocity.y = -700; }

inline void shoot(World& world) {
    world.shots.push_back({world.hero.at + Vec{0, -26}, {0, -820}});
    ++world.shots_fired;
}

inline void spread(World& world) {
    shoot(world);
    for (const float side : {-170.0F, 170.0F})
        world.shots.push_back({world.hero.at + Vec{0, -26}, {side, -800}});
}

inline void cast(World& world) {
    world.shots.push_back({.at = world.hero.at, .velocity = {0, -620}, .charms = true});
}

inline void hurt(World& world) {
    --world.hero.health;
    world.blasts.push_back({world.hero.at, 60});
}

inline void revive(World& world) {
    world.hero = World{}.hero;
    world.score = 0;
}

inline constexpr auto chart = [] {
    using enum State;
    Chart hero{"hero"};
    hero.state(alive).regions(legs, gun, status);
    hero.from(alive).to(down).when<slain>();
    hero.from(down).to(shielded).after(2s).action<revive>();

    hero.state(legs).children(standing, airborne).update<run>();
    hero.state(airborne).children(rising, falling).update<gravity>();
    hero.state(falling).defer<Jump>();  // Pressed too early, it happens on landing,
    hero.expire<Jump>(150ms);           // unless it was much too early.
    hero.from(standing).to(airborne).on<Jump>().action<take_off>();
    hero.from(rising).to(falling).when<past_the_top>();
    hero.from(falling).to(standing).when<landed>();

    hero.state(gun).children(ready, firing, cooling, charming);
    hero.state(charming).enter<cast>();
    hero.from(ready, firing).to(charming).when<charm_held>().unless<in_air>();
    hero.from(charming).to(ready).after(800ms);
    hero.from(ready).to(firing).when<trigger_held>();
    hero.from(firing).every(110ms).unless<in_air>().action<shoot>();
    hero.from(firing).every(110ms).when<in_air>().action<spread>();
    hero.from(firing).to(cooling).after(2s);
    hero.from(firing).to(ready).after(120ms).unless<trigger_held>();
    hero.from(cooling).to(firing).after(500ms).when<trigger_held>();
    hero.from(cooling).to(ready).after(500ms);

    hero.state(status).children(well, stunned, shielded);
    hero.state(stunned).suspends(legs, gun);  // A jump hangs in the air, and then goes on.
    hero.from(well).to(stunned).on<Hit>().action<hurt>();
    hero.from(stunned).to(shielded).after(600ms);
    hero.from(shielded).to(well).after(1200ms);
    return hero;
}();
static_assert(fsm::checked<chart>);

}  // namespace shooter::hero

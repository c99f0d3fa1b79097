#pragma once

#include <chrono>
#include <cmath>

#include <fsm/fsm.hpp>

#include "world.hpp"

// Two enemies, and the attack that they share.
namespace shooter {

using namespace std::chrono_literals;

/// A machine keeps no pointer to its actor, so this one is put together for each call.
struct Enemy {
    Body& body;
    World& world;

    void shoot() { world.shots.push_back({body.at, (world.hero.at - body.at).with_length(290), true}); }
};

/// Takes aim, fires three shots, and tells its parent that it is done.
struct Burst {
    enum class State { aim, fire, over };

    static constexpr void write(auto& chart) {
        chart.state(State::over).ends_parent();
        chart.from(State::aim).to(State::fire).after(600ms);
        chart.from(State::fire).every(120ms).action([](Enemy& enemy) { enemy.shoot(); });
        chart.from(State::fire).to(State::over).after(400ms);
    }
};

namespace turret {

enum class State { patrol, volley };

// It has no `fsm::Observers`, to show what the panel makes of that.
using Chart = fsm::Chart<State, Enemy, fsm::Durations, fsm::SubCharts<Burst>>;

inline void slide(Enemy& turret, Chart::Self& self) { turret.body.cruise(60, 96, self.step()); }

inline constexpr auto chart = [] {
    using enum State;
    Chart turret{"turret"};
    turret.state(patrol).update<slide>();
    turret.state(volley).sub_chart<Burst>();
    turret.from(patrol).to(volley).after(2500ms);
    turret.from(volley).to(patrol).when_done();
    return turret;
}();
static_assert(fsm::checked<chart>);

}  // namespace turret

namespace drone {

enum class State { hover, strafe, ram, dive, sweep };

using Chart = fsm::Chart<State, Enemy, fsm::Durations, fsm::SubCharts<Burst>, fsm::Bars, fsm::Observers>;

inline bool at_the_floor(const Enemy& drone) { return drone.body.at.y >= floor_level; }

inline void drift(Enemy& drone, Chart::Self& self) { drone.body.cruise(95, 270, self.step()); }
inline void fly(Enemy& drone, Chart::Self& self) { drone.body.move(self.step()); }
inline void drop(Enemy& drone) { drone.body.velocity = {0, 380}; }

inline void charge(Enemy& drone) {
    drone.body.at.y = floor_level;
    drone.body.velocity = {std::copysign(250.0F, drone.world.hero.at.x - drone.body.at.x), 0};
}

inline bool at_a_wall(const Enemy& drone) {
    return drone.body.velocity.x < 0 ? drone.body.at.x < body_radius
                                     : drone.body.at.x > arena_width - body_radius;
}

inline constexpr auto chart = [] {
    using enum State;
    Chart drone{"drone"};
    drone.chance([](Enemy& enemy, int total) { return enemy.world.roll(total); });
    drone.state(hover).update<drift>();
    drone.state(strafe).sub_chart<Burst>();
    drone.state(ram).children(dive, sweep).update<fly>();
    drone.state(dive).enter<drop>();
    drone.state(sweep).enter<charge>();

    drone.from(hover).to(strafe).after(2s).weight(1);
    drone.from(hover).to(ram).after(2s).weight(2);
    drone.from(strafe).to(hover).when_done();
    drone.from(dive).to(sweep).when<at_the_floor>();
    drone.from(sweep).to(hover).when<at_a_wall>();
    return drone;
}();
static_assert(fsm::checked<chart>);

}  // namespace drone
}  // namespace shooter

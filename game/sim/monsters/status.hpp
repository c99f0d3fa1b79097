#pragma once

#include <cstdint>

#include <fsm/fsm.hpp>

// What can happen to any monster for a while, whatever it is doing. The three regions are independent, and
// run on the room's clock: neither a chill nor a hit-stop delays its own end.
namespace sim {

class Monster;

enum class StatusState : std::uint8_t {
    status,
    allegiance,
    own_side,
    thrall,
    pace,
    full_pace,
    chilled,
    motion,
    moving,
    hit_stop
};

struct Enthrall {
    int ticks;
};

struct Chill {
    int pace_percent;
    int ticks;
};

struct Thaw {};

struct Freeze {
    int ticks;
};

namespace status {

void join_hero(Monster& monster, const Enthrall& enthrall);
void rejoin_enemies(Monster& monster);
void slow_down(Monster& monster, const Chill& chill);
void restore_pace(Monster& monster);
void freeze(Monster& monster, const Freeze& hit);
int thrall_ticks(const Monster& monster);
int chill_ticks(const Monster& monster);
bool hit_stop_is_over(const Monster& monster);

inline constexpr auto chart = [] {
    using enum StatusState;
    fsm::Chart<StatusState, Monster, fsm::Regions, fsm::Events<Enthrall, Chill, Thaw, Freeze>, fsm::Queue<2>>
        rows{"status"};
    rows.state(status).regions(allegiance, pace, motion);

    rows.state(allegiance).children(own_side, thrall);
    rows.from(own_side, thrall).to(thrall).reenter().on<Enthrall>().action<join_hero>();
    rows.from(thrall).to(own_side).after<thrall_ticks>().action<rejoin_enemies>();

    rows.state(pace).children(full_pace, chilled);
    rows.state(chilled).exit<restore_pace>();
    rows.from(full_pace, chilled).to(chilled).reenter().on<Chill>().action<slow_down>();
    rows.from(chilled).to(full_pace).after<chill_ticks>();
    rows.from(chilled).to(full_pace).on<Thaw>();

    rows.state(motion).children(moving, hit_stop);
    rows.from(moving, hit_stop).to(hit_stop).reenter().on<Freeze>().action<freeze>();
    rows.from(hit_stop).to(moving).when<hit_stop_is_over>();
    return rows;
}();

}  // namespace status

struct Status {
    static constexpr int full_pace = 100;

    fsm::Machine<status::chart> machine;
    int thrall_ticks = 0;
    int chill_ticks = 0;
    int pace_percent = full_pace;
    int pace_clock = 0;
    int hit_stop_ends_at = 0;

    [[nodiscard]] bool is_thrall() const { return machine.is_in(StatusState::thrall); }
    [[nodiscard]] bool is_chilled() const { return machine.is_in(StatusState::chilled); }
    [[nodiscard]] bool has_any() const {
        return is_thrall() || is_chilled() || machine.is_in(StatusState::hit_stop);
    }
    [[nodiscard]] float pace() const { return static_cast<float>(pace_percent) / full_pace; }

    /// Call once a tick. At a pace of 60 percent, it is true in 60 ticks of 100.
    [[nodiscard]] bool is_due_an_update() {
        pace_clock += pace_percent;
        if (pace_clock < full_pace) return false;
        pace_clock -= full_pace;
        return true;
    }

    void hash_into(auto& hasher) const {
        hasher.add(machine.view().active.bits(), thrall_ticks, chill_ticks, pace_percent, pace_clock,
                   hit_stop_ends_at);
    }
};

/// False if it is immune, as a boss is.
bool enthrall(Monster& monster, int ticks);
void chill(Monster& monster, int pace_percent, int ticks);

}  // namespace sim

#include "tests/bench/fsm_contestants.hpp"

// Compiled twice, with and without jump tables. SWITCH_CROWD names the function that each copy defines.

namespace workload {
namespace {

class SwitchMachine {
public:
    static void start(Agent& agent) { enter<State::idle>(agent); }

    void update(Agent& agent) {
        using enum State;
        switch (state_) {
            case idle:
                if (hurt<idle>(agent)) return;
                if (notices(agent)) return go<idle, chase>(agent);
                return workload::update<idle>(agent);
            case chase:
                if (hurt<chase>(agent)) return;
                if (in_reach(agent)) return go<chase, attack>(agent);
                if (left_behind(agent)) return go<chase, idle>(agent);
                return workload::update<chase>(agent);
            case attack:
                if (hurt<attack>(agent)) return;
                if (attack_over(agent)) return go<attack, idle>(agent);
                return workload::update<attack>(agent);
            case knockback:
                if (hurt<knockback>(agent)) return;
                if (recovered(agent)) return go<knockback, chase>(agent);
                return workload::update<knockback>(agent);
            case dead:
                if (respawns(agent)) return go<dead, idle>(agent);
                return workload::update<dead>(agent);
        }
    }

private:
    template <State From, State To>
    void go(Agent& agent) {
        leave<From>(agent);
        state_ = To;
        enter<To>(agent);
    }

    template <State From>
    bool hurt(Agent& agent) {
        if (slain(agent)) {
            go<From, State::dead>(agent);
            return true;
        }
        if (struck(agent)) go<From, State::knockback>(agent);
        return struck(agent);
    }

    State state_ = State::idle;
};

}  // namespace

std::unique_ptr<Crowd> SWITCH_CROWD() { return std::make_unique<CrowdOf<SwitchMachine>>(); }

}  // namespace workload

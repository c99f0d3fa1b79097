#include <boost/mpl/vector.hpp>
#include <boost/msm/back/state_machine.hpp>
#include <boost/msm/front/functor_row.hpp>
#include <boost/msm/front/state_machine_def.hpp>

#include "tests/bench/fsm_contestants.hpp"

namespace workload {
namespace {

namespace front = boost::msm::front;

struct Tick {
    Agent* agent;
};

template <State Which>
struct In : front::state<> {
    template <class Machine>
    static void on_entry(const Tick& tick, Machine& /*machine*/) {
        enter<Which>(*tick.agent);
    }
    template <class Machine>
    static void on_exit(const Tick& tick, Machine& /*machine*/) {
        leave<Which>(*tick.agent);
    }
};

template <auto Function>
struct Call {
    template <class... Unused>
    auto operator()(const Tick& tick, Unused&... /*machine_and_states*/) const {
        return Function(*tick.agent);
    }
};

template <State From, auto Guard, State To>
using Go = front::Row<In<From>, Tick, In<To>, front::none, Call<Guard>>;

template <State Current>
using Stay = front::Row<In<Current>, Tick, front::none, Call<&update<Current>>, front::none>;

constexpr State idle = State::idle;
constexpr State chase = State::chase;
constexpr State attack = State::attack;
constexpr State knockback = State::knockback;
constexpr State dead = State::dead;

struct Definition : front::state_machine_def<Definition> {
    using initial_state = In<idle>;
    using no_exception_thrown = int;  // These two are MSM's own switches for speed.
    using no_message_queue = int;

    // MSM tries the last row first.
    using transition_table =
        boost::mpl::vector<Stay<idle>, Go<idle, notices, chase>, Go<idle, struck, knockback>,
                           Go<idle, slain, dead>,  //
                           Stay<chase>, Go<chase, left_behind, idle>, Go<chase, in_reach, attack>,
                           Go<chase, struck, knockback>, Go<chase, slain, dead>,  //
                           Stay<attack>, Go<attack, attack_over, idle>, Go<attack, struck, knockback>,
                           Go<attack, slain, dead>,  //
                           Stay<knockback>, Go<knockback, recovered, chase>, Go<knockback, struck, knockback>,
                           Go<knockback, slain, dead>,  //
                           Stay<dead>, Go<dead, respawns, idle>>;
};

class MsmMachine {
public:
    void start(Agent& agent) { machine_.start(Tick{&agent}); }
    void update(Agent& agent) { machine_.process_event(Tick{&agent}); }

private:
    boost::msm::back::state_machine<Definition> machine_;
};

}  // namespace

std::unique_ptr<Crowd> msm_crowd() { return std::make_unique<CrowdOf<MsmMachine>>(); }

}  // namespace workload

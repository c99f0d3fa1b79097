#pragma once

#include <string_view>
#include <variant>
#include <vector>

#include <fsm/fsm.hpp>

#include "game/sim/scene/actor.hpp"
#include "game/sim/scene/scene.hpp"

namespace sim {

/// The type of an actor's chart.
template <class State, class Kind, class... Feature>
using ActorChart =
    fsm::Chart<State, Kind, fsm::Events<Slain, Struck, Interrupted>, fsm::Queue<4>, Feature...>;

/// An empty chart whose transitions will be heard of. Its name is the actor's kind.
template <class Chart>
constexpr Chart actor_chart(std::string_view kind) {
    Chart chart{kind};
    chart.template observe<&Actor::note_transition>();
    return chart;
}

/// The same with a state `dead`, which beats all others and is never left.
template <class Chart>
constexpr Chart mortal_chart(std::string_view kind) {
    auto chart = actor_chart<Chart>(kind);
    chart.state(Chart::State::dead).final();
    chart.from_any().to(Chart::State::dead).template on<Slain>();
    return chart;
}

/// Joins an actor to its machine. The actor is written first, then the chart whose callbacks take it, and
/// only then can there be a machine, so the machine goes in this subclass.
template <const auto& Chart>
class Driven : public fsm::Machine<Chart>::Actor {
    using Base = typename fsm::Machine<Chart>::Actor;
    static_assert(fsm::checked<Chart>);

public:
    using Base::Base;

    fsm::Machine<Chart> machine{this->scene().memory()};

    [[nodiscard]] fsm::View state() const final { return machine.view(); }
    [[nodiscard]] std::vector<fsm::RowReport> explain() const final {
        return machine.explain(*this, fsm::Ask::every_part);
    }
    [[nodiscard]] int ticks_in_state() const final {
        const fsm::Inspection seen = machine.inspect();
        return seen.running ? seen.clocks.at(main_state(*seen.chart, seen.current)).ticks : seen.ticks;
    }
    void start() final { machine.start(*this); }
    void shutdown() final { machine.shutdown(*this); }

private:
    void update_chart() final { machine.update(*this); }
    void physics_update_chart() final { machine.physics_update(*this); }
    void signal(Signal event) final {
        std::visit([this](auto sent) { machine.send(*this, sent); }, event);
    }
};

}  // namespace sim

#include <array>
#include <chrono>
#include <cstdint>
#include <functional>
#include <string>
#include <utility>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "tests/unit/fsm/probe.hpp"

// A compiled chart that uses every feature, with rows drawn by chance, and the same built at run time: they
// must give the same trace and the same snapshots, whatever is done to them.

namespace fsm_test::twins {
namespace {

//   top( one( a b one_end ) two( c d two_end ) )   e   f
enum class State { top, one, a, b, one_end, two, c, d, two_end, e, f };
using enum State;
constexpr int state_count = 11;

constexpr State any_state(Dice& dice) { return State{dice.below(state_count)}; }

struct Actor {
    mutable Dice dice;  ///< Guards roll it too, so that one which is asked twice or not at all shows.
    std::string log;
    fsm::Set entered;

    [[nodiscard]] bool flips_heads() const { return dice.below(3) == 0; }
    [[nodiscard]] int some_weight() const { return dice.below(3); }
    int roll(int total) const { return dice.below(total); }
};

template <char Sign>
constexpr auto note = [](Actor& actor, auto& self) {
    const int state = static_cast<int>(self.current());
    actor.log += Sign + std::to_string(state) + '@' + std::to_string(self.ticks()) + ' ';
    if (Sign == '+' || Sign == '-') RC_ASSERT(actor.entered.has(state) == (Sign == '-'));
    if (Sign == '+') actor.entered.add(state);
    if (Sign == '-') actor.entered.remove(state);
    const int wish = actor.dice.below(40);
    if (wish == 0) self.raise(Ping{});
    if (wish == 1) self.raise(Damage{state});
    if (wish == 2) self.switch_to(any_state(actor.dice));
};

template <class Self>
void act(Actor& actor, Self& self) {
    note<'!'>(actor, self);
}

constexpr auto two_steps = [](Actor& actor, auto& self) -> fsm::Task {
    note<'('>(actor, self);
    co_await fsm::ticks(2);
    note<')'>(actor, self);
};

template <class Chart>
constexpr void draw_row(Chart& chart, Dice& dice) {
    const int kind = dice.below(9);
    const bool stays = kind == 0 || dice.below(8) == 0;
    const auto row = kind > 0 && dice.below(8) == 0 ? chart.from_any() : chart.from(any_state(dice));
    const State target = any_state(dice);
    const bool has_children = target == top || target == one || target == two;
    const int history = has_children ? dice.below(3) : 0;
    if (!stays)
        history == 0 ? row.to(target) : history == 1 ? row.to_history(target) : row.to_deep_history(target);
    const bool acts = stays || dice.below(2) == 0;
    if (acts) row.template action<act<typename Chart::Self>>();
    // A timer with an action is refused if it leads to where the machine is.
    if (dice.below(4) == 0 || (acts && kind < 3)) row.reenter();
    if (dice.below(5) == 0) row.except(any_state(dice));
    if (!stays && dice.below(5) == 0) row.template weight<&Actor::some_weight>();
    if (kind == 8 || dice.below(2) == 0) row.template when<&Actor::flips_heads>();
    if (dice.below(4) == 0)
        row.when(fsm::holds<&Actor::flips_heads>() or not fsm::holds<&Actor::some_weight>());

    const auto time = [&](auto length) { kind == 0 ? row.every(length) : row.after(length); };
    if constexpr (Chart::Features::durations) {
        if (kind < 2) time(std::chrono::milliseconds{5 + dice.below(40)});
    } else if (kind < 2) {
        time(1 + dice.below(3));
    }
    if (kind == 2) time(dice.below(4));
    if (kind == 3 || kind == 4) row.template on<Ping>();
    if (kind == 5) row.template on<Damage>();
    if (kind == 6) row.when_done();
}

template <std::uint32_t Seed, class... Feature>
constexpr auto chart = [] {
    using Chart = fsm::Chart<State, Actor, fsm::Events<Ping, Damage>, fsm::Coroutines, fsm::Bars,
                             fsm::Deferral<2>, Feature...>;
    Chart drawn;
    drawn.template chance<&Actor::roll>();
    drawn.template expire<Damage>(3);
    drawn.unhandled([](Actor& actor, const fsm::AnyEvent& event) { actor.log.append(event.name); });
    for (int number = 0; number < state_count; ++number) {
        const State named{number};
        const auto state =
            drawn.state(named).enter(note<'+'>).update(note<'~'>).physics_update(note<'^'>).exit(note<'-'>);
        if (named == one) state.children(a, b, one_end);
        if (named == two) state.children(c, d, two_end);
        if (named == one_end || named == two_end) state.ends_parent();
        if (named == a || named == c || named == e) state.coroutine(two_steps);
        if (named == b) state.pass_through();
        if (named == b || named == two) state.template defer<Damage>();
        if (named == top && !Chart::Features::regions) state.children(one, two);
        if constexpr (Chart::Features::regions) {
            if (named == top) state.regions(two, one);
            if (named == d) state.suspends(one);
        }
    }
    drawn.from(one).to(e).when_done().template when<&Actor::flips_heads>();
    drawn.from(top).to(f).when_done();
    Dice dice{Seed};
    for (int row = 0; row < 26; ++row) draw_row(drawn, dice);
    for (int number = 1; number < state_count; ++number) drawn.from_any().to(State{number}).on_request();
    return drawn;
}();

template <bool Durations>
void operate(auto& machine, Actor& actor) {
    Dice& dice = actor.dice;
    const int verb = dice.below(30);
    if (verb < 3) actor.log += machine.send(actor, Ping{}) ? "taken " : "";
    if (verb == 3 || verb == 4) actor.log += machine.send(actor, Damage{verb}) ? "taken " : "";
    if (verb == 5) machine.switch_to(actor, any_state(dice), fsm::Reenter::yes);
    if (verb == 6 || verb == 7) machine.switch_to(actor, any_state(dice));
    if (verb == 8) machine.bar(any_state(dice));
    if (verb == 9 || verb == 10) machine.unbar(any_state(dice));
    if (verb == 11) machine.physics_update(actor);
    if (verb == 12) machine.shutdown(actor);
    fsm::Losses lost;
    if (verb == 13) RC_ASSERT(machine.restore(machine.snapshot(), lost) == fsm::Restored::yes);
    if (verb < 14) return;
    if (!machine.running()) return machine.start(actor, any_state(dice));
    if constexpr (Durations) {
        machine.update(actor, std::chrono::milliseconds{dice.below(50)});
    } else {
        machine.update(actor);
    }
}

template <const auto& Chart>
void compare(std::uint32_t seed) {
    constexpr bool durations = std::remove_cvref_t<decltype(Chart)>::Features::durations;
    fsm::FramePool frames;
    auto compiled = make_machine<Chart, Kind::compiled>(frames);
    auto loaded = make_machine<Chart, Kind::run_time>(frames);
    std::array actors{Actor{{seed}}, Actor{{seed}}};
    for (int step = 0; step < 60; ++step) {
        const std::string thrown = error_of([&] { operate<durations>(compiled, actors[0]); });
        operate<durations>(loaded, actors[1]);
        RC_ASSERT(thrown == loaded.take_error().value_or("no error"));
        if (thrown != "no error") return;
        RC_ASSERT(std::exchange(actors[0].log, {}) == std::exchange(actors[1].log, {}));
        RC_ASSERT(compiled.snapshot() == loaded.snapshot());
        RC_ASSERT(compiled.view().active.bits() == actors[0].entered.bits());
    }
}

RC_GTEST_PROP(Twins, WithOneRegion, (std::uint32_t seed)) { compare<chart<3>>(seed); }
RC_GTEST_PROP(Twins, WithRegionsAndDurations, (std::uint32_t seed)) {
    compare<chart<4, fsm::Regions, fsm::Durations>>(seed);
}

}  // namespace
}  // namespace fsm_test::twins

#pragma once

#include <memory>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

#include <fsm/runtime.hpp>

// Writes a compiled chart out in names, as a file would hold it, and builds a run-time chart from those.

namespace fsm_test {

enum class Tag { inside, tell };

template <class Chart>
class Rebuilder;

template <class State, class Actor, class... Feature>
class Rebuilder<fsm::Chart<State, Actor, Feature...>> {
    using Compiled = fsm::Chart<State, Actor, Feature...>;
    using Self = typename Compiled::Self;

public:
    using Chart = fsm::RuntimeChart<State, Actor, Feature...>;

    Rebuilder(const Compiled& compiled, const fsm::Listing& listing)
        : data_{compiled.data}, listing_{listing} {}

    std::shared_ptr<const Chart> build() {
        fsm::Description description{.name = std::string{listing_.name}, .initial = name(listing_.initial)};
        for (int state = 0; state < listing_.state_count(); ++state)
            description.states.push_back(describe_state(state));
        for (int row = 0; row < listing_.row_count(); ++row) description.rows.push_back(describe_row(row));
        for (int event = 0; event < std::ssize(listing_.expiries); ++event) {
            const fsm::Expiry expiry = listing_.expiry(event);
            if (expiry.length() == 0) continue;
            description.events.push_back(
                {std::string{listing_.event_names[event]},
                 expiry.in_seconds() ? fsm::Quantity{expiry.duration} : expiry.ticks});
        }
        const auto& [observer, unhandled, chance] = data_.code;
        words_.template tags<Tag>();
        if (chance.present) words_.chance(passing<int>(chance));
        if (observer.present) words_.observe(passing<fsm::Transition>(observer));
        if (unhandled.present) words_.unhandled(passing<fsm::AnyEvent>(unhandled));
        const auto built = Chart::build(description, words_);
        if (!built) throw fsm::Error{built.mistake.message};
        return built.chart;
    }

private:
    using NoEvent = fsm::detail::NoEvent;

    using Vocabulary = typename Chart::Vocabulary;

    template <class Event, class Result, class ItsActor, class ItsSelf>
    static auto passing(fsm::detail::Hook<Result, ItsActor, ItsSelf> hook) {
        if constexpr (std::is_same_v<Event, NoEvent>) {
            return
                [hook](ItsActor& actor, ItsSelf& self) { return hook(actor, self, &fsm::detail::no_event); };
        } else {
            return [hook](ItsActor& actor, ItsSelf& self, const Event& event) {
                return hook(actor, self, &event);
            };
        }
    }

    [[nodiscard]] std::string name(int state) const {
        return state == fsm::none ? "" : std::string{listing_.state(state).name};
    }

    [[nodiscard]] std::vector<std::string> state_names(const auto& states) const {
        std::vector<std::string> found;
        found.reserve(states.size());
        for (const int state : states) found.push_back(name(state));
        return found;
    }

    /// Puts a hook in the vocabulary under a new word, if there is a hook.
    std::string action(const auto& hook) {
        if (!hook.present) return {};
        std::string word = "word" + std::to_string(++word_count_);
        words_.action(word, passing<NoEvent>(hook));
        return word;
    }

    fsm::StateDescription describe_state(int number) {
        const fsm::StateInfo& info = listing_.state(number);
        const auto& code = data_.state_code[number];
        fsm::StateDescription state{.name = name(number),
                                    .enter = action(code.enter),
                                    .update = action(code.update),
                                    .physics_update = action(code.physics_update),
                                    .exit = action(code.exit),
                                    .suspends = state_names(info.suspends),
                                    .final = info.final,
                                    .ends_parent = info.ends_parent,
                                    .pass_through = info.pass_through};
        (info.parallel ? state.regions : state.children) = state_names(listing_.children(number));
        for (const int tag : info.tags) state.tags.emplace_back(listing_.tag_names[tag]);
        for (const int event : info.defers) state.defer.emplace_back(listing_.event_names[event]);
        if constexpr (Chart::Features::coroutines) {
            if (code.coroutine.present) {
                state.coroutine = "run";
                state.closures = Vocabulary{}.coroutine("run", passing<NoEvent>(code.coroutine));
            }
        }
        return state;
    }

    fsm::RowDescription describe_row(int number) {
        const fsm::RowInfo& info = listing_.row(number);
        fsm::RowDescription row{.from = state_names(info.from),
                                .except = state_names(info.except),
                                .to = name(info.to),
                                .history = info.history,
                                .reenter = info.reenter};
        if (info.trigger == fsm::Trigger::event) row.on = info.cause;
        if (info.trigger == fsm::Trigger::request) row.on = "request";
        if (info.trigger == fsm::Trigger::done) row.on = "done";
        Vocabulary own;
        if (info.trigger == fsm::Trigger::timer)
            (info.repeats ? row.every : row.after) = length_of(number, own);
        if (info.event == fsm::none) describe_callbacks<NoEvent>(row, number, own);
        [&]<class... Event>(std::tuple<Event...>* /*types*/) {
            int event = 0;
            ((event++ == info.event ? describe_callbacks<Event>(row, number, own) : void()), ...);
        }(static_cast<typename Self::EventTypes*>(nullptr));
        row.closures = own;
        return row;
    }

    fsm::Quantity length_of(int number, Vocabulary& own) {
        const fsm::RowInfo& info = listing_.row(number);
        const auto hook = data_.row_code[number].length;
        if (!hook.present) return info.in_seconds ? fsm::Quantity{info.fixed_duration} : info.fixed_ticks;
        std::string word{info.cause};
        const auto duration = [hook](const Actor& actor, const Self& self) {
            return fsm::Duration{hook(actor, self)};
        };
        info.in_seconds ? own.quantity(word, duration) : own.quantity(word, passing<NoEvent>(hook));
        return word;
    }

    template <class Event>
    void describe_callbacks(fsm::RowDescription& row, int number, Vocabulary& own) {
        const fsm::RowInfo& info = listing_.row(number);
        const auto& code = data_.row_code[number];
        if (code.action.present) {
            row.action = info.action.empty() ? "act" : info.action;
            own.template action<Event>(row.action, passing<Event>(code.action));
        }
        (info.guard_negated ? row.unless : row.when) = info.guard;
        if (info.condition != fsm::none) add_guards<Event>(info.condition, own);
        if (info.weighted) row.weight = info.fixed_weight;
        if (!code.weight.present) return;
        row.weight = std::string{info.weight};
        own.template quantity<Event>(std::string{info.weight}, passing<Event>(code.weight));
    }

    template <class Event>
    void add_guards(int whole, Vocabulary& own) {
        const auto add = [&](int place, bool /*negated*/) {
            const std::string word{listing_.conditions[place].name};
            const auto hook = data_.condition_code[place];
            listing_.conditions[place].takes_event ? own.template guard<Event>(word, passing<Event>(hook))
                                                   : own.guard(word, passing<NoEvent>(hook));
        };
        fsm::detail::spell(
            listing_.conditions, whole, [](std::string_view /*text*/) {}, add);
    }

    const typename Compiled::Data& data_;
    const fsm::Listing& listing_;
    typename Chart::Vocabulary words_;
    int word_count_ = 0;
};

enum class Kind { compiled, run_time };

template <const auto& Chart>
using RebuilderOf = Rebuilder<std::remove_cvref_t<decltype(Chart)>>;

template <const auto& Chart, Kind Which>
auto make_machine(std::pmr::memory_resource& frames) {
    if constexpr (Which == Kind::compiled) {
        return fsm::Machine<Chart>{frames};
    } else {
        static const auto built = RebuilderOf<Chart>{Chart, fsm::listing<Chart>}.build();
        return fsm::RuntimeMachine<typename RebuilderOf<Chart>::Chart>{built, frames};
    }
}

template <const auto& Chart, Kind Which>
using MachineOf = decltype(make_machine<Chart, Which>(std::declval<std::pmr::memory_resource&>()));

/// A run-time machine keeps the errors that a compiled one throws.
void throw_kept_error(auto& machine) {
    if constexpr (requires { machine.take_error(); }) {
        if (const auto error = machine.take_error()) throw fsm::Error{*error};
    }
}

}  // namespace fsm_test

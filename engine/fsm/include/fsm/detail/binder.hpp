#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include <fsm/detail/draft.hpp>
#include <fsm/features.hpp>
#include <fsm/vocabulary.hpp>

namespace fsm::detail {

/// Finds the callback for each name in a draft: among the closures of its own state or row, or else in the
/// vocabulary, or else among the closures of the one other state or row that has such a name.
template <class Chart>
class Binder {
    using Actor = typename Chart::Actor;
    using Self = typename Chart::Self;
    using Vocabulary = fsm::Vocabulary<Chart>;
    using Tables = typename Vocabulary::Tables;

public:
    using Code = detail::Code<Closure, Actor, Self>;
    using Poll = detail::Poll<Actor, Self>;
    using Batch = detail::Batch<Actor, Self>;
    using Loop = void (*)(Batch&, const void*);

    /// A row's guard as a leaf tries it at each update: in one machine, and in a crowd if it can.
    struct Polled {
        typename Poll::Search search = nullptr;
        Loop loop = nullptr;
    };

    Binder(Draft& draft, const Vocabulary& words) : draft_{draft}, shared_{*words.tables_} {}

    static std::span<const std::string_view> tags_of(const Vocabulary& words) { return words.tables_->tags; }
    static const typename Code::OfChart& code_of(const Vocabulary& words) { return words.tables_->code; }

    /// Returns the loop of its update.
    Loop bind_state(typename Code::OfState& code, const StateDescription& named) {
        own_ = tables_of(named.closures);
        const auto update = look_up(&Tables::actions, "action", named.update);
        code.enter = look_up(&Tables::actions, "action", named.enter, none, true).closure;
        code.update = update.closure;
        code.physics_update = look_up(&Tables::actions, "action", named.physics_update).closure;
        code.exit = look_up(&Tables::actions, "action", named.exit).closure;
        code.coroutine = look_up(&Tables::coroutines, "coroutine", named.coroutine).closure;
        return update.loops[0];
    }

    /// Adds to `conditions` the code of those that the draft gains.
    Polled bind_row(typename Code::OfRow& code, RowInfo& row, const RowDescription& named,
                    std::vector<typename Code::Guard>& conditions) {
        own_ = tables_of(named.closures);
        const int event = type_of(row.event);
        const Polled polled = bind_guard(code.guard, row, named, conditions);
        code.action = look_up(&Tables::actions, "action", row.action, event).closure;

        const auto weight = look_up(&Tables::quantities, "quantity", row.weight, event);
        if (weight.in_seconds) draft_.refuse("weights are whole numbers");
        code.weight = weight.closure;

        if (row.trigger != Trigger::timer) return polled;
        const auto length = look_up(&Tables::quantities, "quantity", row.cause);
        code.length = length.closure;
        row.in_seconds = row.in_seconds || length.in_seconds;
        if (row.in_seconds) draft_.require(Chart::Features::durations, "Durations");
        return polled;
    }

private:
    using EventTypes = typename Chart::Features::EventTypes;

    /// Two conditions, each with whether it is negated.
    struct Joined {
        bool is_and;
        std::array<std::pair<typename Code::Guard, bool>, 2> parts;
        bool negated;

        static bool holds(const Actor& actor, const Self& self, const void* event, const void* stored) {
            const Joined& joined = *static_cast<const Joined*>(stored);
            for (const auto& [part, is_negated] : joined.parts) {
                const bool value = part(actor, self, event) != is_negated;
                if (value != joined.is_and) return value != joined.negated;
            }
            return joined.is_and != joined.negated;
        }
    };

    /// The named events come after the types, and share one.
    static int type_of(int event) {
        return event < static_cast<int>(std::tuple_size_v<EventTypes>) ? event : named_event_in<EventTypes>;
    }

    Polled bind_guard(typename Code::Guard& guard, RowInfo& row, const RowDescription& named,
                      std::vector<typename Code::Guard>& conditions) {
        draft_.read_guard(row, named,
                          [&](std::string_view text) { return !find(&Tables::guards, text).empty(); });
        if (row.condition == none || draft_.mistake) return {};
        const auto part = [&](int place) {
            const Condition& condition = at(draft_.conditions, place);
            return std::pair{at(conditions, place),
                             condition.form == Condition::Form::named && condition.negated};
        };
        Polled polled;
        bool all_have_loops = true;
        while (conditions.size() < draft_.conditions.size()) {  // The parts of each come before it.
            Condition& condition = draft_.conditions[conditions.size()];
            if (condition.form == Condition::Form::named) {
                const auto word = look_up(&Tables::guards, "guard", condition.name, type_of(row.event));
                condition.takes_event = word.event != none;
                conditions.push_back(word.closure);
                polled = {word.searches[condition.negated ? 1 : 0], word.loops[condition.negated ? 1 : 0]};
                all_have_loops = all_have_loops && polled.loop != nullptr;
                continue;
            }
            const Joined joined{condition.form == Condition::Form::both,
                                {part(condition.first), part(condition.second)},
                                condition.negated};
            conditions.push_back({Joined::holds, std::make_shared<const Joined>(joined), true});
            polled = {Poll::template ask<Joined::holds, false>, nullptr};
            if constexpr (Chart::Features::crowds) {
                if (all_have_loops) polled.loop = Batch::template sift<Joined::holds, false>;
            }
        }
        guard = conditions.back();
        return polled;
    }

    const Tables* tables_of(const Closures& closures) {
        if (closures.words == nullptr) return nullptr;
        if (closures.type == &type_key<Vocabulary>) return static_cast<const Tables*>(closures.words.get());
        draft_.refuse("these closures are from the vocabulary of another type of chart");
        return nullptr;
    }

    /// The meanings of a name in the first place that has any.
    template <class Words>
    std::vector<const typename Words::mapped_type*> find(Words Tables::*kind, std::string_view name) {
        std::vector<const typename Words::mapped_type*> found;
        const auto look_in = [&](const Tables* tables) {
            if (tables == nullptr) return;
            const auto word = (tables->*kind).find(name);
            if (word != (tables->*kind).end() && (found.empty() || found.front() != &word->second))
                found.push_back(&word->second);
        };
        look_in(own_);
        if (found.empty()) look_in(&shared_);
        if (!found.empty()) return found;
        for (const StateDescription& state : draft_.description.states) look_in(tables_of(state.closures));
        for (const RowDescription& row : draft_.description.rows) look_in(tables_of(row.closures));
        return found;
    }

    /// The word of that name, or an empty one. `event` is the type that it would be given.
    template <class Words>
    typename Words::mapped_type look_up(Words Tables::*words, std::string_view kind, std::string_view name,
                                        int event = none, bool is_enter = false) {
        if (name.empty()) return {};
        const auto found = find(words, name);
        if (found.empty()) draft_.refuse_unknown(kind, name);
        if (found.size() > 1)
            draft_.refuse(std::string{name}.append(" is a closure of several other states or rows"));
        if (draft_.mistake) return {};
        if (found[0]->only_for_enter && !is_enter)
            draft_.refuse(std::string{name}.append(" works only as an enter"));
        if (const int taken = found[0]->event; taken != none && taken != event) {
            draft_.refuse(std::string{name}
                              .append(" works only in a row on ")
                              .append(at(draft_.listing.event_names, taken)));
        }
        return *found[0];
    }

    Draft& draft_;
    const Tables& shared_;
    const Tables* own_ = nullptr;  ///< Of the state or row that is being bound.
};

}  // namespace fsm::detail

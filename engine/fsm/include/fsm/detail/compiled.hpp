#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include <fsm/callbacks.hpp>
#include <fsm/detail/mistakes.hpp>
#include <fsm/detail/numbering.hpp>
#include <fsm/detail/poll.hpp>
#include <fsm/detail/program.hpp>
#include <fsm/error.hpp>
#include <fsm/listing.hpp>
#include <fsm/routes.hpp>

// What is worked out from a finished chart, once, at compile time.

namespace fsm {
namespace detail {

template <class Program>
class Progress;

template <std::size_t Count, class Items>
constexpr auto first_items(const Items& items) {
    std::array<std::remove_cvref_t<decltype(items[0])>, Count> result{};
    for (std::size_t index = 0; index != Count; ++index) result[index] = items[index];
    return result;
}

/// Spells each guard of several conditions, in the order of the rows.
constexpr void spell_joined_guards(const auto& data, auto&& on_text) {
    for (std::size_t row = 0; row < data.row_count; ++row) {
        const int place = data.rows[row].condition;
        if (place != none && at(data.conditions, place).form != Condition::Form::named)
            spell(data.conditions, place, on_text);
    }
}

/// Gives each row the text of its guard. `joined` is what `spell_joined_guards` wrote.
constexpr void name_guards(std::span<RowInfo> rows, std::span<const Condition> conditions,
                           const char* joined) {
    for (RowInfo& row : rows) {
        if (row.condition == none) continue;
        if (const Condition& whole = at(conditions, row.condition); whole.form == Condition::Form::named) {
            row.guard = whole.name;
            row.guard_negated = whole.negated;
            continue;
        }
        std::size_t length = 0;
        spell(conditions, row.condition, [&](std::string_view text) { length += text.size(); });
        row.guard = {std::exchange(joined, joined + length), length};
    }
}

/// A compiled chart as a `Program`. It copies just the parts that a machine reads as it runs, so that the
/// chart itself stays out of the executable.
template <const auto& Definition>
struct Compiled {
    using Chart = std::remove_cvref_t<decltype(Definition)>;
    using Features = typename Chart::Features;
    using Actor = typename Chart::Actor;
    using Self = typename Chart::Self;
    using OfState = typename Chart::Code::OfState;
    using Poll = detail::Poll<Actor, Self>;
    using Candidate = detail::Candidate<SmallSet>;

    static constexpr const auto& data = Definition.data;
    static constexpr auto states = data.states;
    static constexpr auto conditions = first_items<data.condition_count>(data.conditions);
    static constexpr auto tag_names = first_items<data.tag_count>(data.tag_names);
    static constexpr auto expiries = first_items<data.expiry_count>(data.expiries);

    static constexpr auto joined_guards = [] {
        constexpr std::size_t length = [] {
            std::size_t sum = 0;
            spell_joined_guards(data, [&](std::string_view text) { sum += text.size(); });
            return sum;
        }();
        std::array<char, length + 1> letters{};
        if constexpr (length > 0) {
            char* next = letters.data();
            spell_joined_guards(data, [&](std::string_view text) { next += text.copy(next, text.size()); });
        }
        return letters;
    }();

    static constexpr auto rows = [] {
        auto named = first_items<data.row_count>(data.rows);
        name_guards(named, conditions, joined_guards.data());
        return named;
    }();

    static constexpr Listing written{data.name,      states,
                                     rows,           tag_names,
                                     data.initial,   event_names<typename Features::EventTypes>,
                                     Features::bars, conditions,
                                     expiries,       {}};

    static constexpr Flaw flaw_in_writing = [] {
        if (!data.flaw.cause.empty()) return data.flaw;
        for (int index = 0; index < static_cast<int>(Features::sub_charts); ++index) {
            if (!data.nested.has(index))
                return Flaw{"no state nests this sub-chart", Chart::Numbering::first_of(index + 1)};
        }
        return first_flaw_of_rows(written, data.code.chance.present);
    }();

    /// After a mistake it has no rows, so that the compiler finds nothing more to complain of.
    static constexpr Listing listing = [] {
        Listing sound = written;
        if (!flaw_in_writing.cause.empty()) sound.rows = {};
        return sound;
    }();

    static constexpr Outline<SmallSet> outline{listing};
    static constexpr Flaw flaw = flaw_in_writing.cause.empty() ? first_flaw(outline) : flaw_in_writing;
    static constexpr Needs needs = needs_of(outline, data.code.unhandled.present);

    template <int Leaf>
    static constexpr auto candidates_of = detail::candidates<most_candidates(outline, Leaf)>(outline, Leaf);

    static constexpr const Listing& chart() { return listing; }
    static constexpr const Outline<SmallSet>& tree() { return outline; }

    static std::span<const Candidate> candidates(int leaf) {
        static constexpr auto by_leaf = []<int... Leaf>(std::integer_sequence<int, Leaf...>) {
            return std::array{candidates_in<Leaf>()...};
        }
        (std::make_integer_sequence<int, Chart::state_count>{});
        return at(by_leaf, leaf);
    }

    static const Poll* polls(int leaf) {
        static constexpr auto by_leaf = []<int... Leaf>(std::integer_sequence<int, Leaf...>) {
            return std::array{polls_in<Leaf>()...};
        }
        (std::make_integer_sequence<int, Chart::state_count>{});
        return at(by_leaf, leaf);
    }

    template <Slot Which>
    static const auto& state_hook(int state) {
        static constexpr auto hooks = column(OfState::member(Which));
        return at(hooks, state);
    }

    template <Slot Which>
    static constexpr SmallSet with_hook() {
        constexpr SmallSet hooked = [] {
            SmallSet found;
            for (const int state : outline.all) {
                if ((at(data.state_code, state).*OfState::member(Which)).present) found.add(state);
            }
            return found;
        }();
        return hooked;
    }

    static const auto& coroutine(int state) {
        static constexpr auto hooks = column(&OfState::coroutine);
        return at(hooks, state);
    }

    static const auto& row_code(int row) {
        static constexpr auto code = []<int... Row>(std::integer_sequence<int, Row...>) {
            auto all = first_items<sizeof...(Row)>(data.row_code);
            ((at(all, Row).guard = guard_of<listing.row(Row).condition>()), ...);
            return all;
        }
        (std::make_integer_sequence<int, listing.row_count()>{});
        return at(code, row);
    }

    static const auto& condition(int place) {
        static constexpr auto code = first_items<data.condition_count>(data.condition_code);
        return at(code, place);
    }

    static constexpr auto chart_code() { return shared_hooks; }

    /// Whether the condition in that place holds, with all its names inlined.
    template <int Place>
    FSM_INLINE static bool holds(const Actor& actor, const Self& self, const void* event) {
        constexpr Condition asked = at(conditions, Place);
        if constexpr (asked.form == Condition::Form::named) {
            constexpr auto guard = at(data.condition_code, Place);
            return guard.call(actor, self, event) != asked.negated;
        } else if constexpr (asked.form == Condition::Form::both) {
            return (holds<asked.first>(actor, self, event) && holds<asked.second>(actor, self, event)) !=
                   asked.negated;
        } else {
            return (holds<asked.first>(actor, self, event) || holds<asked.second>(actor, self, event)) !=
                   asked.negated;
        }
    }

    [[noreturn]] static void report(const std::string& message) { fail(message); }

private:
    static constexpr auto shared_hooks = data.code;

    template <int Place, class... Stored>
    static bool call_guard(const Actor& actor, const Self& self, const void* event, Stored... /*stored*/) {
        return holds<Place>(actor, self, event);
    }

    template <int Place>
    static constexpr typename Chart::Code::Guard guard_of() {
        if constexpr (Place == none) {
            return {};
        } else if constexpr (at(conditions, Place).form == Condition::Form::named) {
            return at(data.condition_code, Place);
        } else {
            return {call_guard<Place>, true};
        }
    }

    template <int Row>
    static constexpr typename Poll::Search search_of() {
        if constexpr (first_test(listing.row(Row)) == Asked::guard) {
            return Poll::template ask<call_guard<listing.row(Row).condition, const void*>, false>;
        } else {
            return Poll::stop;
        }
    }

    template <int Leaf>
    static constexpr auto polls_of = []<int... Place>(std::integer_sequence<int, Place...>) {
        const std::array<typename Poll::Search, sizeof...(Place)> searches{
            search_of<candidates_of<Leaf>[Place].row>()...};
        std::array<Poll, sizeof...(Place) + 1> found{};
        for (int place = 0, next = 0; place < static_cast<int>(sizeof...(Place)); ++place) {
            const Candidate& candidate = at(candidates_of<Leaf>, place);
            if (!answers(outline, Leaf, candidate, {})) continue;
            at(found, next++) = Poll::template of<Progress<Compiled>>(listing.row(candidate.row), candidate,
                                                                      place, at(searches, place), nullptr);
        }
        return found;
    }
    (std::make_integer_sequence<int, candidates_of<Leaf>.size()>{});

    template <int State>
    static constexpr std::span<const Candidate> candidates_in() {
        if constexpr (outline.leaves.has(State)) return candidates_of<State>;
        return {};
    }

    template <int State>
    static constexpr const Poll* polls_in() {
        if constexpr (outline.leaves.has(State)) return polls_of<State>.data();
        return nullptr;
    }

    /// One hook of each state.
    template <class AnyHook>
    static constexpr auto column(AnyHook OfState::*member) {
        std::array<AnyHook, Chart::state_count> hooks{};
        for (std::size_t state = 0; state < hooks.size(); ++state)
            hooks[state] = data.state_code[state].*member;
        return hooks;
    }
};

/// Stops the compiler at the chart's first mistake.
template <const auto& Definition>
constexpr const Listing& listing_if_sound() {
    refuse_any<Compiled<Definition>::written, Compiled<Definition>::flaw>();
    return Compiled<Definition>::listing;
}

}  // namespace detail

/// A chart as data: `fsm::listing<chart>`.
template <const auto& Definition>
inline constexpr const Listing& listing = detail::listing_if_sound<Definition>();

}  // namespace fsm

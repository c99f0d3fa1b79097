#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <span>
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
    using Meanings = typename Vocabulary::Meanings;

public:
    using Code = detail::Code<Closure, Actor, Self>;
    using Poll = detail::Poll<Actor, Self>;
    using Batch = detail::Batch<Actor, Self>;
    using Loop = typename Batch::Loop;

    /// Adds the guard as a leaf tries it at each update: in one machine, and in a crowd if it can.
    struct OfRow : Code::OfRow {
        typename Poll::Search search = nullptr;
        Loop loop = nullptr;
    };

    Binder(Draft& draft, const Vocabulary& words) : draft_{draft}, shared_{*words.tables_} {}

    static std::span<const std::string_view> tags_of(const Vocabulary& words) { return words.tables_->tags; }
    static const typename Code::OfChart& code_of(const Vocabulary& words) { return words.tables_->code; }

    /// Returns the loop of its update.
    FSM_COLD Loop bind_state(typename Code::OfState& code, const StateDescription& named) {
        own_ = tables_of(named.closures);
        const auto update = look_up(&Meanings::action, "action", named.update);
        code.enter = look_up(&Meanings::action, "action", named.enter, none, true).closure;
        code.update = update.closure;
        code.physics_update = look_up(&Meanings::action, "action", named.physics_update).closure;
        code.exit = look_up(&Meanings::action, "action", named.exit).closure;
        code.coroutine = look_up(&Meanings::coroutine, "coroutine", named.coroutine).closure;
        return update.loops[0];
    }

    /// Adds to `conditions` the code of those that the draft gains.
    FSM_COLD void bind_row(OfRow& code, RowInfo& row, const RowDescription& named,
                           std::vector<typename Code::Guard>& conditions) {
        own_ = tables_of(named.closures);
        const int event = type_of(row.event);
        bind_guard(code, row, named, conditions);
        code.action = look_up(&Meanings::action, "action", row.action, event).closure;

        const auto weight = look_up(&Meanings::quantity, "quantity", row.weight, event);
        if (weight.in_seconds) draft_.refuse({"weights are whole numbers"});
        code.weight = weight.closure;

        if (row.trigger != Trigger::timer) return;
        const auto length = look_up(&Meanings::quantity, "quantity", row.cause);
        code.length = length.closure;
        row.in_seconds = row.in_seconds || length.in_seconds;
        if (row.in_seconds) draft_.require(Chart::Features::durations, "Durations");
    }

private:
    using EventTypes = typename Chart::Features::EventTypes;

    /// Two conditions, each with whether it is negated. A name from `Description::guards` has only the first.
    struct Joined {
        bool is_and;
        std::array<std::pair<typename Code::Guard, bool>, 2> parts;
        bool negated;

        static bool holds(const Actor& actor, const Self& self, const void* event, const void* stored) {
            const Joined& joined = *static_cast<const Joined*>(stored);
            for (const auto& [part, is_negated] : joined.parts) {
                if (!part.present) break;
                const bool value = part(actor, self, event) != is_negated;
                if (value != joined.is_and) return value != joined.negated;
            }
            return joined.is_and != joined.negated;
        }
    };

    static auto word_for(const Joined& joined) {
        decltype(Meanings::guard) word{{Joined::holds, std::make_shared<const Joined>(joined), true}};
        word.searches = {Poll::template ask<Joined::holds, false>, Poll::template ask<Joined::holds, true>};
        if constexpr (Chart::Features::crowds)
            word.loops = {Batch::template sift<Joined::holds, false>,
                          Batch::template sift<Joined::holds, true>};
        return word;
    }

    /// The named events come after the types, and share one.
    static int type_of(int event) {
        return event < static_cast<int>(std::tuple_size_v<EventTypes>) ? event : named_event_in<EventTypes>;
    }

    FSM_COLD void bind_guard(OfRow& code, RowInfo& row, const RowDescription& named,
                             std::vector<typename Code::Guard>& conditions) {
        draft_.read_guard(
            row, named, [&](std::string_view text) { return find(&Meanings::guard, text).word != nullptr; });
        if (row.condition == none || draft_.mistake) return;
        // The code of a name leaves its `not` to the caller, and that of two conditions does not.
        const auto has_not_left = [](const Condition& asked) {
            return asked.form == Condition::Form::named && asked.negated;
        };
        const auto part = [&](int place) -> std::pair<typename Code::Guard, bool> {
            if (place == none) return {};
            return {at(conditions, place), has_not_left(at(draft_.conditions, place))};
        };
        bool all_have_loops = true;
        while (conditions.size() < draft_.conditions.size()) {  // The parts of each come before it.
            Condition& condition = draft_.conditions[conditions.size()];
            const auto word = condition.first == none
                                  ? look_up(&Meanings::guard, "guard", condition.name, type_of(row.event))
                                  : word_for({condition.form != Condition::Form::either,
                                              {part(condition.first), part(condition.second)},
                                              condition.negated && !has_not_left(condition)});
            const std::size_t way = has_not_left(condition) ? 1 : 0;
            condition.takes_event = word.event != none;
            conditions.push_back(word.closure);
            all_have_loops = all_have_loops && word.loops[way] != nullptr;
            code.search = word.searches[way];
            code.loop = all_have_loops ? word.loops[way] : nullptr;
        }
        code.guard = conditions.back();
    }

    const Tables* tables_of(const Closures& closures) {
        if (closures.words == nullptr) return nullptr;
        if (closures.type == &type_key<Vocabulary>) return static_cast<const Tables*>(closures.words.get());
        draft_.refuse({"these closures are from the vocabulary of another type of chart"});
        return nullptr;
    }

    template <class Word>
    struct Found {
        const Word* word = nullptr;
        bool is_one_of_several = false;
    };

    /// The meaning of a name in the first place that has one.
    template <class Word>
    Found<Word> find(Word Meanings::*kind, std::string_view name) {
        Found<Word> found;
        const auto look_in = [&](const Tables* tables) FSM_NO_INLINE {
            if (tables == nullptr) return;
            const auto entry = tables->words.find(name);
            if (entry == tables->words.end() || !(entry->second.*kind).closure.present) return;
            if (found.word != nullptr && found.word != &(entry->second.*kind)) found.is_one_of_several = true;
            found.word = &(entry->second.*kind);
        };
        look_in(own_);
        if (found.word == nullptr) look_in(&shared_);
        if (found.word != nullptr) return found;
        for (const StateDescription& state : draft_.description.states) look_in(tables_of(state.closures));
        for (const RowDescription& row : draft_.description.rows) look_in(tables_of(row.closures));
        return found;
    }

    /// The word of that name, or an empty one. `event` is the type that it would be given.
    template <class Word>
    FSM_COLD Word look_up(Word Meanings::*meaning, std::string_view kind, std::string_view name,
                          int event = none, bool is_enter = false) {
        if (name.empty()) return {};
        const auto [word, is_one_of_several] = find(meaning, name);
        if (word == nullptr) {
            draft_.refuse({"there is no ", kind, " \"", name, "\""});
            return {};
        }
        if (is_one_of_several) draft_.refuse({name, " is a closure of several other states or rows"});
        if (word->only_for_enter && !is_enter) draft_.refuse({name, " works only as an enter"});
        if (word->event != none && word->event != event)
            draft_.refuse({name, " works only in a row on ", at(draft_.listing.event_names, word->event)});
        return *word;
    }

    Draft& draft_;
    const Tables& shared_;
    const Tables* own_ = nullptr;  ///< Of the state or row that is being bound.
};

}  // namespace fsm::detail

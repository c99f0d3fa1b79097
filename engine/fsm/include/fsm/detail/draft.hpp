#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fsm/description.hpp>
#include <fsm/detail/compiler.hpp>
#include <fsm/detail/containers.hpp>
#include <fsm/detail/guard_reader.hpp>
#include <fsm/detail/mistakes.hpp>
#include <fsm/listing.hpp>

namespace fsm::detail {

/// What a run-time chart's type and vocabulary allow it.
struct Allowed {
    std::span<const std::string_view> states;  ///< Empty if the description names its own.
    std::span<const std::string_view> events;
    std::span<const std::string_view> tags;
    int most_states = 0;
    int most_rows = 0;
    bool named_events = false;
    bool durations = false;
    bool queue = false;
    bool ticks = false;
    bool regions = false;
    bool deferral = false;
    bool bars = false;
};

/// Turns a description into a listing, and keeps the first mistake that it meets. It knows no callback.
class Draft {
public:
    /// `rows_in_order` is as `Listing::order`.
    FSM_COLD Draft(Description described, const Allowed& allowed, std::vector<int> rows_in_order)
        : description{std::move(described)}, order{std::move(rows_in_order)}, allowed_{allowed} {
        limit(description.states.size(), allowed.most_states, "states");
        limit(description.rows.size(), allowed.most_rows, "rows");
        limit(description.events.size(), max_states, "events");
        if (!mistake) name_states();
        if (!mistake) name_events();
        if (mistake) return;
        each_state([&](int state, const StateDescription& words) { read_state(state, words); });
        rows = std::vector<RowInfo>(description.rows.size());
        texts_ = std::vector<std::string>(states.size() + rows.size());
        each_row([&](int row, const RowDescription& words) { read_row(at(rows, row), words); });
        const int initial = description.initial.empty() ? 0 : state_named(description.initial);
        listing = {description.name,
                   states,
                   rows,
                   allowed.tags,
                   initial,
                   events_,
                   allowed.bars,
                   {},
                   {expiries_.data(), expiry_count_},
                   order};
    }

    // The listing points into the rest.
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;

    /// While these two run, a refusal names the state or row that they are at.
    void each_state(auto visit) {
        for (state_ = 0; !mistake && state_ < std::ssize(description.states); ++state_) {
            visit(index_of(names_, at(description.states, state_).name), at(description.states, state_));
        }
        state_ = none;
    }

    void each_row(auto visit) {
        for (row_ = 0; !mistake && row_ < std::ssize(description.rows); ++row_)
            visit(row_, at(description.rows, row_));
        row_ = none;
    }

    /// Joins a row's `when` and `unless`. A text for which `is_name` holds is one name, whatever is in it.
    FSM_COLD void read_guard(RowInfo& row, const RowDescription& words, auto is_name) {
        for (const bool negated : {false, true}) {
            const std::string& text = negated ? words.unless : words.when;
            if (text.empty()) continue;
            const int place = is_name(text) ? add({.name = text}) : read_conditions(text);
            at(conditions, place).negated = at(conditions, place).negated != negated;
            row.condition =
                row.condition == none
                    ? place
                    : add({.form = Condition::Form::both, .first = row.condition, .second = place});
        }
        listing.conditions = conditions;
        if (row.condition == none) return;
        if (const Condition& whole = at(conditions, row.condition); whole.form == Condition::Form::named) {
            row.guard = whole.name;
            row.guard_negated = whole.negated;
        } else {
            std::string text;
            spell(conditions, row.condition, [&](std::string_view piece) { text.append(piece); });
            row.guard = keep(std::move(text));
        }
    }

    /// For a text that the listing points to.
    std::string_view keep(std::string text) { return at(texts_, text_count_++) = std::move(text); }

    /// The cause is in pieces.
    FSM_COLD void refuse(std::initializer_list<std::string_view> cause) {
        if (mistake) return;
        std::string text;
        const auto write = [&](std::initializer_list<std::string_view> pieces) FSM_NO_INLINE {
            for (const std::string_view piece : pieces) text.append(piece);
        };
        write({description.name, description.name.empty() ? "" : ": "});
        write(cause);
        if (state_ != none) write({", in state ", at(description.states, state_).name});
        if (row_ != none) {
            const RowDescription& row = at(description.rows, row_);
            write({", in the row from ", row.from.empty() ? "any state" : ""});
            for (const std::string& source : row.from)
                write({&source == row.from.data() ? "" : " or ", source});
            if (!row.to.empty()) write({" to ", row.to});
        }
        mistake = {std::move(text), state_, row_};
    }

    void require(bool chosen, std::string_view feature) {
        if (!chosen) refuse({"this needs fsm::", feature, " in the chart's type"});
    }

    void refuse_any(const Flaw& flaw) {
        if (flaw.cause.empty()) return;
        row_ = flaw.row;
        if (flaw.state != none) {
            const auto found = std::ranges::find(description.states, listing.state(flaw.state).name,
                                                 &StateDescription::name);
            if (found != description.states.end())
                state_ = static_cast<int>(found - description.states.begin());
        }
        refuse({flaw.cause});
    }

    const Description description;
    const std::vector<int> order;
    std::vector<Condition> conditions;
    std::vector<StateInfo> states;
    std::vector<RowInfo> rows;
    Listing listing;
    std::optional<Mistake> mistake;

private:
    FSM_NO_INLINE static int index_of(std::span<const std::string_view> known, std::string_view name) {
        const auto found = std::ranges::find(known, name);
        return found == known.end() ? none : static_cast<int>(found - known.begin());
    }

    /// Gives 0 after a refusal, so that reading can go on safely.
    int number_of(std::span<const std::string_view> known, std::string_view kind, std::string_view name) {
        const int number = index_of(known, name);
        if (number == none) refuse({"there is no ", kind, " \"", name, "\""});
        return std::max(number, 0);
    }

    template <class AnySet = Set>
    AnySet set_of(std::span<const std::string_view> known, std::string_view kind,
                  const std::vector<std::string>& given) {
        AnySet found;
        for (const std::string& name : given) {
            const int number = number_of(known, kind, name);
            if (number >= AnySet::capacity) refuse({"only the first 64 events can be deferred"});
            if (!mistake) found.add(number);
        }
        return found;
    }

    FSM_COLD void limit(std::size_t count, int most, std::string_view things) {
        if (count > static_cast<std::size_t>(most))
            refuse({"a chart may have at most ", std::to_string(most), " ", things});
    }

    int state_named(std::string_view name) { return number_of(names_, "state", name); }

    FSM_COLD void name_states() {
        names_.assign(allowed_.states.begin(), allowed_.states.end());
        Set described;
        each_state([&](int known, const StateDescription& words) {
            if (words.name.empty()) return refuse({"a state needs a name"});
            if (known == none && allowed_.states.empty()) names_.emplace_back(words.name);
            const int state = state_named(words.name);
            if (described.has(state)) refuse({"this state is described twice"});
            described.add(state);
        });
        if (names_.empty()) refuse({"a chart needs a state"});
        states = std::vector<StateInfo>(names_.size());
        for (std::size_t state = 0; state < names_.size(); ++state) states[state].name = names_[state];
    }

    FSM_COLD void name_events() {
        events_.assign(allowed_.events.begin(), allowed_.events.end());
        std::vector<std::string_view> described;
        for (const auto& [name, expire] : description.events) {
            if (name.empty()) return refuse({"an event needs a name"});
            if (index_of(described, name) != none) return refuse({"the event ", name, " is described twice"});
            described.emplace_back(name);
            if (index_of(events_, name) == none) {
                if (name == "request" || name == "done") refuse({"no event may be named ", name});
                require(allowed_.named_events, "Events<fsm::NamedEvent>");
                events_.emplace_back(name);
            }
            if (is_given(expire)) read_expiry(static_cast<std::size_t>(index_of(events_, name)), expire);
        }
    }

    FSM_COLD void read_expiry(std::size_t event, const Quantity& length) {
        require(allowed_.deferral, "Deferral<>");
        Expiry expiry;
        if (const auto* ticks = std::get_if<int>(&length)) expiry.ticks = *ticks;
        if (const auto* duration = std::get_if<Duration>(&length))
            expiry.duration = std::min(*duration, max_duration);
        if (expiry.in_seconds()) require(allowed_.durations, "Durations");
        if (expiry.length() <= 0) refuse({events_[event], " needs a fixed time above zero to expire in"});
        if (event >= expiries_.size()) return refuse({"only the first 64 events can be deferred"});
        expiries_[event] = expiry;
        expiry_count_ = std::max(expiry_count_, event + 1);
    }

    int add(const Condition& condition) {
        conditions.push_back(condition);
        return static_cast<int>(conditions.size()) - 1;
    }

    FSM_COLD int read_conditions(const std::string& text) {
        GuardReader reader{text, description.guards, conditions};
        const int whole = reader.read();
        constexpr std::size_t longest_quote = 200;
        const std::string_view quoted = text.size() > longest_quote ? std::string_view{"..."} : text;
        if (!reader.problem.empty()) refuse({"the guard \"", quoted, "\" is not whole: ", reader.problem});
        return whole;
    }

    FSM_COLD void read_state(int number, const StateDescription& words) {
        StateInfo& state = at(states, number);
        state.final = words.final;
        state.ends_parent = words.ends_parent;
        state.pass_through = words.pass_through;
        state.coroutine = !words.coroutine.empty();
        state.parallel = !words.regions.empty();
        state.tags = set_of<SmallSet>(allowed_.tags, "tag", words.tags);
        state.defers = set_of<SmallSet>(events_, "event", words.defer);
        state.suspends = set_of(names_, "state", words.suspends);
        if (state.parallel && !words.children.empty()) refuse({"a state has children or regions, not both"});
        if (state.parallel) require(allowed_.regions, "Regions");
        if (state.ends_parent || state.pass_through) require(allowed_.queue, "Queue<>");
        if (!words.defer.empty()) require(allowed_.deferral, "Deferral<>");
        const std::vector<std::string>& nested = state.parallel ? words.regions : words.children;
        for (auto child = nested.rbegin(); child != nested.rend() && !mistake; ++child)
            adopt(number, state_named(*child));
    }

    /// Puts a child before those that are there.
    FSM_COLD void adopt(int parent, int child) {
        if (at(states, child).parent != none) refuse({at(names_, child), " already has a parent"});
        for (int outer = parent; outer != none; outer = at(states, outer).parent) {
            if (outer == child) refuse({"a state cannot lie inside itself"});
        }
        if (mistake) return;
        at(states, child).parent = parent;
        at(states, child).next_sibling = std::exchange(at(states, parent).initial_child, child);
    }

    FSM_COLD void read_row(RowInfo& row, const RowDescription& words) {
        row.from = set_of(names_, "state", words.from);
        row.except = set_of(names_, "state", words.except);
        if (!words.to.empty()) row.to = state_named(words.to);
        row.history = words.history;
        row.reenter = words.reenter;
        row.action = words.action;
        row.has_action = !words.action.empty();

        row.repeats = is_given(words.every);
        if (int{!words.on.empty()} + int{is_given(words.after)} + int{row.repeats} > 1)
            refuse({"a row has one trigger: on, after or every"});
        if (!words.on.empty()) read_cause(row, words.on);
        if (row.repeats || is_given(words.after)) read_timer(row, row.repeats ? words.every : words.after);

        row.weighted = is_given(words.weight);
        if (const auto* share = std::get_if<int>(&words.weight)) row.fixed_weight = *share;
        if (const auto* name = std::get_if<std::string>(&words.weight)) row.weight = *name;
        if (std::holds_alternative<Duration>(words.weight)) refuse({"weights are whole numbers"});
    }

    FSM_COLD void read_cause(RowInfo& row, const std::string& on) {
        if (index_of(events_, on) == none && (on == "request" || on == "done")) {
            row.trigger = on == "done" ? Trigger::done : Trigger::request;
            return require(allowed_.queue, "Queue<>");
        }
        row.trigger = Trigger::event;
        row.event = number_of(events_, "event", on);
        row.cause = on;
    }

    FSM_COLD void read_timer(RowInfo& row, const Quantity& length) {
        if (!allowed_.ticks) refuse({"an Untimed chart has no timed rows"});
        row.trigger = Trigger::timer;
        if (const auto* name = std::get_if<std::string>(&length)) row.cause = *name;
        if (const auto* ticks = std::get_if<int>(&length)) row.fixed_ticks = *ticks;
        if (const auto* duration = std::get_if<Duration>(&length)) {
            row.in_seconds = true;
            row.fixed_duration = *duration;
        }
        if (row.fixed_ticks < 0 || row.fixed_duration < Duration{} || row.fixed_duration > max_duration) {
            refuse({"a timer must be from zero to ten years long"});
        }
    }

    static bool is_given(const Quantity& quantity) {
        const auto* name = std::get_if<std::string>(&quantity);
        return name != nullptr ? !name->empty() : !std::holds_alternative<std::monostate>(quantity);
    }

    Allowed allowed_;
    std::vector<std::string_view> names_;
    std::vector<std::string_view> events_;
    std::array<Expiry, SmallSet::capacity> expiries_{};
    std::size_t expiry_count_ = 0;
    std::vector<std::string> texts_;  ///< Room for one for each state and row, so that none moves.
    int text_count_ = 0;
    int state_ = none;
    int row_ = none;
};

}  // namespace fsm::detail

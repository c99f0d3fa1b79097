#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <utility>

#include <fsm/detail/compiler.hpp>
#include <fsm/detail/outline.hpp>
#include <fsm/listing.hpp>
#include <fsm/routes.hpp>

// The mistakes that show only when a whole chart is written, and the words that report them. They stop the
// compiler for a compiled chart, and are returned for one that is built at run time.

namespace fsm::detail {

struct Flaw {
    std::string_view cause;  ///< Empty if there is none.
    int state = none;
    int row = none;
};

template <class States>
constexpr std::string_view flaw_of_state(const Outline<States>& outline, int number) {
    const StateInfo& state = outline.chart.state(number);
    const bool is_leaf = outline.leaves.has(number);
    if (state.coroutine && !is_leaf) return "only a leaf can be a coroutine";
    if (state.final && !is_leaf) return "only a leaf can be final";
    if (state.final && (state.ends_parent || outline.lineage(number).meets(outline.parallel))) {
        return "a final state is never left, so it cannot end its parent or lie in a region; use ends_parent "
               "alone";
    }
    if (state.ends_parent && (!is_leaf || state.parent == none || outline.parallel.has(state.parent))) {
        return "only a leaf among a state's children can end its parent";
    }
    if (state.pass_through && (!is_leaf || state.coroutine))
        return "only a leaf with no coroutine can be passed through";
    for (const int other : States{state.suspends}) {
        if (!outline.side_by_side(number, other)) return "a state can suspend only states of another region";
    }
    return {};
}

constexpr std::string_view flaw_of_row(const Listing& chart, const RowInfo& row, bool has_chance) {
    if (row.to == none && (row.trigger == Trigger::request || !row.has_action)) {
        return "a row needs a target, or else an action";
    }
    if (row.history != History::forget && (row.to == none || chart.is_leaf(row.to))) {
        return "only a state with children has history";
    }
    if (row.repeats && row.to != none) return "a repeating timer stays in its state; to leave, use after";
    if (row.repeats && row.any_state()) return "a repeating timer needs a state to run in";
    if (row.repeats && row.cause.empty() && row.fixed_ticks <= 0 && row.fixed_duration <= Duration{}) {
        return "a repeating timer needs a period above zero";
    }
    if (row.weighted && row.is_alarm()) return "a timer with no target takes no weight";
    if (row.weighted && row.fixed_weight < 0) return "a weight cannot be negative";
    if (row.weighted && !has_chance) return "a weight needs a source of chance";
    return {};
}

/// An outline can be made only of rows that are right.
constexpr Flaw first_flaw_of_rows(const Listing& chart, bool has_chance) {
    for (int row = 0; row < chart.row_count(); ++row) {
        const std::string_view cause = flaw_of_row(chart, chart.row(row), has_chance);
        if (!cause.empty()) return {cause, none, row};
    }
    return {};
}

template <class States>
constexpr Flaw first_flaw(const Outline<States>& outline) {
    for (int number = 0; number < outline.chart.row_count(); ++number) {
        const RowInfo& row = outline.chart.row(number);
        if (row.trigger != Trigger::timer || row.to == none || !row.has_action) continue;
        for (const int source : States{row.from}) {
            if (only_acts(outline, row, source))
                return {"this timer leads to where the machine is: add reenter, or drop the target", none,
                        number};
        }
    }
    for (const int state : outline.all) {
        const std::string_view cause = flaw_of_state(outline, state);
        if (!cause.empty()) return {cause, state, none};
    }
    return {};
}

/// Appends such as ", in the row from idle to chase".
constexpr void append_place(auto& text, const Listing& chart, const Flaw& flaw) {
    if (flaw.state != none) text.append(", in state ").append(chart.state(flaw.state).name);
    if (flaw.row == none) return;
    const RowInfo& row = chart.row(flaw.row);
    text.append(", in the row from ").append(row.any_state() ? "any state" : "");
    for (const int source : row.from) {
        text.append(source == row.from.lowest() ? "" : " or ").append(chart.state(source).name);
    }
    if (row.to != none) text.append(" to ").append(chart.state(row.to).name);
}

/// Text as a template argument. Clang prints it as such only if it fills its array.
template <std::size_t Length>
struct Text {
    char letters[Length + 1]{};

    [[nodiscard]] constexpr std::size_t size() const { return std::string_view{letters}.size(); }
};

/// Breaks its lines between words. What does not fit is cut off.
struct CompilerMessage {
    std::array<Text<longest_printed_text>, 256 / longest_printed_text> lines{};
    std::size_t last = 0;

    constexpr CompilerMessage(const Listing& chart, const Flaw& flaw) {
        append_place(append("fsm: ").append(flaw.cause), chart, flaw);
        append(" of ").append(chart.name);
    }

    constexpr CompilerMessage& append(std::string_view more) {
        while (!more.empty()) {
            const std::string_view word = more.substr(0, more.find(' ', 1));
            if (lines[last].size() + word.size() > longest_printed_text && last + 1 < lines.size()) ++last;
            word.copy(lines[last].letters + lines[last].size(), longest_printed_text - lines[last].size());
            more.remove_prefix(word.size());
        }
        return *this;
    }
};

/// Never defined, so that the compiler stops with the text in its message.
template <auto... Line>
struct MistakeInChart;

template <const Listing& Chart, const Flaw& Found, std::size_t Line>
constexpr auto line_of_message() {
    constexpr auto padded = CompilerMessage{Chart, Found}.lines[Line];
    Text<padded.size()> exact;
    std::string_view{padded.letters}.copy(exact.letters, padded.size());
    return exact;
}

template <const Listing& Chart, const Flaw& Found>
constexpr bool refuse_any() {
    if constexpr (Found.cause.empty()) {
        return true;
    } else {
        return []<std::size_t... Line>(std::index_sequence<Line...>)->bool {
            return MistakeInChart<line_of_message<Chart, Found, Line>()...>{};
        }
        (std::make_index_sequence<CompilerMessage{Chart, Found}.last + 1>{});
    }
}

}  // namespace fsm::detail

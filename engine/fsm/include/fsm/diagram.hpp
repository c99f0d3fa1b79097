#pragma once

#include <algorithm>
#include <array>
#include <cctype>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include <fsm/listing.hpp>

// A chart as the text of a diagram, for Mermaid and for Graphviz.

namespace fsm {
namespace detail {

// The nodes that are no states have two underscores in their names, which no C++ enumerator may have.
inline constexpr std::string_view any_state_node = "any__state";

template <class... Piece>
std::string joined(const Piece&... piece) {
    std::string text;
    (text.append(piece), ...);
    return text;
}

/// A state's own name, unless Mermaid would take that for a keyword or for the end of `direction LR`.
/// A name that a sub-chart repeats, or that came from a file and is no identifier, gives way to a number.
inline std::string node_of(const Listing& chart, int state) {
    const std::string_view name = chart.state(state).name;
    const auto is_plain = [](unsigned char letter) {
        return letter == '_' || letter > 127 || std::isalnum(letter) != 0;
    };
    if (chart.find(name) != state || !std::ranges::all_of(name, is_plain) ||
        name.find("__") != std::string_view::npos) {
        return joined("state__", std::to_string(state));
    }
    constexpr auto keywords = std::to_array<std::string_view>(
        {"accdescr", "acctitle", "as", "class", "classdef", "click", "default", "direction", "end", "hide",
         "href", "note", "root", "root_end", "root_start", "scale", "state", "statediagram", "style"});
    constexpr auto directions = std::to_array<std::string_view>({"tb", "bt", "lr", "rl"});
    std::string lower{name};
    for (char& letter : lower) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    // Mermaid calls the `[*]` of a parent PARENT_start and PARENT_end.
    const bool reserved = std::ranges::count(keywords, lower) > 0 ||
                          std::ranges::count(directions, lower.substr(0, 2)) > 0 ||
                          lower.ends_with("_start") || lower.ends_with("_end");
    return reserved ? joined("the__", name, "_") : std::string{name};
}

inline std::string history_node(const Listing& chart, int state, History history) {
    return joined(node_of(chart, state), history == History::deep ? "__deep_history" : "__history");
}

constexpr bool is_an_end(const StateInfo& state) { return state.final || state.ends_parent; }

constexpr std::string_view history_mark(History history) { return history == History::deep ? "H*" : "H"; }

/// The kinds of history by which rows enter a state.
inline std::vector<History> histories_of(const Listing& chart, int state) {
    std::vector<History> found;
    for (const History history : {History::shallow, History::deep}) {
        const auto enters = [&](const RowInfo& row) { return row.to == state && row.history == history; };
        if (std::ranges::any_of(chart.rows, enters)) found.push_back(history);
    }
    return found;
}

/// Such as "windup «tell» (defers Jump)".
inline std::string caption_of(const Listing& chart, int state) {
    std::string text{chart.state(state).name};
    for (std::size_t tag = 0; tag < chart.tag_names.size(); ++tag) {
        if (chart.state(state).tags.has(static_cast<int>(tag)))
            text += joined(" «", chart.tag_names[tag], "»");
    }
    for (const int event : chart.state(state).defers) {
        const Expiry expiry = chart.expiry(event);
        const std::string length =
            expiry.in_seconds() ? to_string(expiry.duration) : std::to_string(expiry.ticks);
        text += joined(" (defers ", at(chart.event_names, event), expiry.length() > 0 ? " for " + length : "",
                       ")");
    }
    for (const int other : chart.state(state).suspends)
        text += joined(" (suspends ", chart.state(other).name, ")");
    if (chart.state(state).pass_through) text += " (passed through)";
    if (!chart.state(state).edited.empty()) text += joined(" (edited, ", chart.state(state).edited, ")");
    return text;
}

/// Such as "on Struck / flinch (except in dash)".
inline std::string caption_of(const Listing& chart, const RowInfo& row) {
    std::string text = row.label();
    if (!row.action.empty()) text += joined(" / ", row.action);
    if (row.reenter) text += " (re-enters)";
    if (row.to == none) text += " (stays)";
    if (row.edited) text += " (edited)";
    std::string excepted;
    for (const int state : row.except)
        excepted += joined(excepted.empty() ? "" : ", ", chart.state(state).name);
    return excepted.empty() ? text : joined(text, " (except in ", excepted, ")");
}

struct Arrow {
    std::string from;
    std::string to;
    std::string caption;
};

/// One for each source of each row, in the order that counts.
inline std::vector<Arrow> arrows_of(const Listing& chart) {
    std::vector<Arrow> arrows;
    for (int place = 0; place < chart.row_count(); ++place) {
        const RowInfo& row = chart.row(chart.row_in_place(place));
        const auto add = [&](const std::string& from) {
            std::string to = row.to == none ? from : node_of(chart, row.to);
            if (row.history != History::forget) to = history_node(chart, row.to, row.history);
            arrows.push_back({from, to, caption_of(chart, row)});
        };
        if (row.any_state()) add(std::string{any_state_node});
        for (const int state : row.from) add(node_of(chart, state));
    }
    return arrows;
}

/// Writes whatever Mermaid could take for syntax or markup as a numbered entity.
inline std::string mermaid_text(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        const bool special = std::string_view{"\"#%&:;<>\\`{}\r\n"}.find(letter) != std::string_view::npos;
        escaped += special ? joined("#", std::to_string(letter), ";") : std::string{letter};
    }
    return escaped;
}

inline std::string mermaid_state(const std::string& node, std::string_view caption) {
    return node == caption ? node : joined("state \"", mermaid_text(caption), "\" as ", node);
}

/// The states directly inside `parent`, or those at the top for `none`.
inline std::string mermaid_states(const Listing& chart, int parent, const std::string& indent) {
    std::string text;
    const bool parallel = parent != none && chart.state(parent).parallel;
    for (const int state : chart.children(parent)) {
        if (parallel && !text.empty()) text += joined(indent, "--\n");
        const std::string node = node_of(chart, state);
        const std::string declaration = mermaid_state(node, caption_of(chart, state));
        if (chart.is_leaf(state)) {
            text += joined(indent, declaration, "\n");
            if (is_an_end(chart.state(state))) text += joined(indent, node, " --> [*]\n");
            continue;
        }
        const std::string inner = joined(indent, "    ");
        text += joined(indent, declaration == node ? "state " : "", declaration, " {\n",
                       mermaid_states(chart, state, inner));
        for (const History history : histories_of(chart, state)) {
            text += joined(inner, mermaid_state(history_node(chart, state, history), history_mark(history)),
                           "\n");
        }
        text += joined(indent, "}\n");
    }
    if (parallel) return text;
    const int first = parent == none ? chart.initial : chart.state(parent).initial_child;
    return joined(text, indent, "[*] --> ", node_of(chart, first), "\n");
}

inline std::string dot_text(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\') quoted += '\\';
        quoted += letter == '&' ? std::string{"&amp;"} : std::string{letter};
    }
    return quoted + '"';
}

inline std::string dot_node(std::string_view indent, std::string_view node, std::string_view caption,
                            std::string_view look) {
    return joined(indent, dot_text(node), " [label=", dot_text(caption), look, "];\n");
}

/// Graphviz joins only nodes, so a parent is a box with a tab inside it that stands for the whole.
inline std::string dot_states(const Listing& chart, int parent, const std::string& indent) {
    std::string text;
    for (const int state : chart.children(parent)) {
        const std::string node = node_of(chart, state);
        if (chart.is_leaf(state)) {
            text += dot_node(indent, node, caption_of(chart, state),
                             is_an_end(chart.state(state)) ? ", peripheries=2" : "");
            continue;
        }
        const std::string inner = joined(indent, "    ");
        text += joined(
            indent, "subgraph ", dot_text(joined("cluster_", node)), " {\n",
            dot_node(inner, node, caption_of(chart, state), ", shape=tab, style=filled, fillcolor=lavender"),
            dot_states(chart, state, inner));
        for (const int child : chart.children(state)) {
            if (!chart.state(state).parallel && child != chart.state(state).initial_child) break;
            text += joined(inner, dot_text(node), " -> ", dot_text(node_of(chart, child)),
                           " [dir=both, arrowtail=dot, style=dashed];\n");
        }
        for (const History history : histories_of(chart, state)) {
            text += dot_node(inner, history_node(chart, state, history), history_mark(history),
                             ", shape=circle, margin=0");
        }
        text += joined(indent, "}\n");
    }
    return text;
}

}  // namespace detail

/// The chart as a Mermaid `stateDiagram-v2`.
[[nodiscard]] inline std::string to_mermaid(const Listing& chart) {
    std::string text = detail::joined("stateDiagram-v2\n", detail::mermaid_states(chart, none, "    "));
    if (std::ranges::any_of(chart.rows, &RowInfo::any_state)) {
        text += detail::joined("    state \"any state\" as ", detail::any_state_node, "\n");
    }
    for (const auto& [from, to, caption] : detail::arrows_of(chart)) {
        text += detail::joined("    ", from, " --> ", to, " : ", detail::mermaid_text(caption), "\n");
    }
    return text;
}

/// The chart in Graphviz's DOT language.
[[nodiscard]] inline std::string to_dot(const Listing& chart) {
    using detail::dot_text;
    std::string text = detail::joined("digraph ", dot_text(chart.name), " {\n",  //
                                      "    graph [style=rounded, color=gray60, rankdir=LR];\n",
                                      "    node [shape=box, style=rounded, fontname=Helvetica];\n",
                                      "    edge [fontname=Helvetica, fontsize=10];\n",  //
                                      "    \"the__start\" [shape=point, width=0.15];\n",
                                      detail::dot_states(chart, none, "    "), "    \"the__start\" -> ",
                                      dot_text(detail::node_of(chart, chart.initial)), ";\n");
    if (std::ranges::any_of(chart.rows, &RowInfo::any_state)) {
        text += detail::dot_node("    ", detail::any_state_node, "any state", ", style=\"rounded,dashed\"");
    }
    for (const auto& [from, to, caption] : detail::arrows_of(chart)) {
        text += detail::joined("    ", dot_text(from), " -> ", dot_text(to), " [label=", dot_text(caption),
                               "];\n");
    }
    return text + "}\n";
}

}  // namespace fsm

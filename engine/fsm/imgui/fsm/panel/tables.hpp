#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fsm/diagram.hpp>
#include <fsm/panel/look.hpp>
#include <fsm/panel/reasons.hpp>
#include <fsm/panel/recent.hpp>
#include <imgui.h>

// The lists under the diagram: the edits, the rows out of the active states, and the last transitions.
namespace fsm::panel {

/// A line for each edited state, and for each edited row in the order that counts.
[[nodiscard]] inline std::vector<std::string> edits_of(const Listing& chart) {
    std::vector<std::string> lines;
    for (const StateInfo& state : chart.states) {
        if (!state.edited.empty()) lines.push_back(detail::joined("Edited ", state.name, ", ", state.edited));
    }
    for (int place = 0; place < chart.row_count(); ++place) {
        const int number = chart.row_in_place(place);
        const RowInfo& row = chart.row(number);
        if (!row.edited) continue;
        std::string line = "Edited row " + std::to_string(number) + (row.any_state() ? ", any" : "");
        for (const int source : row.from) line.append(", ").append(chart.state(source).name);
        line += detail::joined(" to ", target_of(chart, row), ": ", cause_of(row));
        if (place != number && place + 1 == chart.row_count()) {
            line += ", now last";
        } else if (place != number) {
            line += ", now before the row to " + target_of(chart, chart.row(chart.row_in_place(place + 1)));
        }
        lines.push_back(std::move(line));
    }
    return lines;
}

inline void write_edits(const Listing& chart) {
    constexpr float most_lines = 4;
    const std::vector<std::string> lines = edits_of(chart);
    if (lines.empty()) return;
    const float shown = std::min(static_cast<float>(lines.size()), most_lines);
    if (ImGui::BeginChild("edits", {0, shown * ImGui::GetTextLineHeightWithSpacing()})) {
        for (const std::string& line : lines) write(color::edited, line);
    }
    ImGui::EndChild();
}

/// Both tables have the same column widths, so that they line up.
[[nodiscard]] inline bool begin_table(const char* first, const char* time, const char* last) {
    if (!ImGui::BeginTable("table", 5, ImGuiTableFlags_ScrollY | ImGuiTableFlags_PadOuterX)) return false;
    ImGui::TableSetupScrollFreeze(0, 1);
    ImGui::TableSetupColumn(first, ImGuiTableColumnFlags_WidthStretch, 1);
    ImGui::TableSetupColumn("To", ImGuiTableColumnFlags_WidthStretch, 1);
    ImGui::TableSetupColumn("Row", ImGuiTableColumnFlags_WidthStretch, 3.5F);
    ImGui::TableSetupColumn(time, ImGuiTableColumnFlags_WidthFixed, width_of(" 0.00/0.00s "));
    ImGui::TableSetupColumn(last, ImGuiTableColumnFlags_WidthFixed, width_of("waits for a request"));
    ImGui::TableHeadersRow();
    return true;
}

inline void write_cell(ImU32 tint, std::string_view text) {
    ImGui::TableNextColumn();
    write(tint, text);
}

inline void write_report(const Listing& chart, const RowReport& report) {
    const RowInfo& row = chart.row(report.row);
    ImU32 tint = is_shut(report.verdict) ? color::faint : color::text;
    if (report.verdict == Verdict::barred) tint = color::barred;
    write_cell(row.edited ? color::edited : tint, target_of(chart, row));
    ImGui::TableNextColumn();
    write_row(chart, report, tint);
    ImGui::TableNextColumn();
    if (report.timer) draw_timer(*report.timer, row.in_seconds, is_shut(report.verdict));
    write_cell(color_of(report.verdict), words_for(report.verdict, row));
}

/// The rows of each active leaf, in the order tried.
inline void write_rows_out(const Inspection& machine, std::span<const RowReport> reports) {
    if (!begin_table("Rows out", "Timer", "Now")) return;
    const Listing& chart = *machine.chart;
    bool shaded = true;
    const auto begin_line = [&](int leaf, bool is_first) {
        ImGui::TableNextRow();
        shaded = shaded != is_first;
        if (shaded) ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg0, thinned(color::line, 0.18F));
        write_cell(lit_color(machine, leaf), is_first ? chart.state(leaf).name : "");
    };
    Set listed;
    for (const RowReport& report : reports) {
        begin_line(report.leaf, !listed.has(report.leaf));
        listed.add(report.leaf);
        write_report(chart, report);
    }
    for (const int state : machine.active - listed) {
        if (!chart.is_leaf(state)) continue;
        begin_line(state, true);
        write_cell(color::faint, "(no rows)");
    }
    ImGui::EndTable();
}

inline void write_recent(const Inspection& machine, const Recent& recent) {
    if (recent.is_polled())
        write(color::faint, "Polled once a frame, so some may be missing. fsm::Observers misses none.");
    if (!begin_table("Last taken", "Ago", "")) return;
    const Listing& chart = *machine.chart;
    const Journal& journal = recent.journal();
    for (std::uint64_t after = journal.count(); after > journal.first(); --after) {
        const Journal::Entry entry = journal[after - 1];
        const ImU32 tint = after == journal.count() ? color::taken : color::text;
        const std::optional<double> age = recent.age_of(after - 1);
        ImGui::TableNextRow();
        write_cell(tint, chart.state(entry.from).name);
        write_cell(tint, chart.state(entry.to).name);
        write_cell(tint, recent.sight_of(after - 1).cause);
        write_cell(color::faint, age ? short_time(*age) : "earlier");
    }
    ImGui::EndTable();
}

}  // namespace fsm::panel

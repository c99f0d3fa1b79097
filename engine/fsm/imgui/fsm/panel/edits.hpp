#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include <fsm/diagram.hpp>
#include <fsm/panel/look.hpp>
#include <imgui.h>

// The list of a machine's edits, which shows them wherever the machine is.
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

}  // namespace fsm::panel

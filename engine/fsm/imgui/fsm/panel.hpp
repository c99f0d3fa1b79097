#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

#include <fsm/panel/diagram.hpp>
#include <fsm/panel/memory.hpp>
#include <fsm/panel/tables.hpp>
#include <imgui.h>

// A live view of machines in Dear ImGui. Link tellblade::fsm_imgui, and your own ImGui.

namespace fsm {
namespace panel {

inline void write_summary(const Inspection& machine) {
    const Listing& chart = *machine.chart;
    write(color::text, chart.name.empty() ? "chart" : chart.name);
    ImGui::SameLine();
    write(color::faint,
          std::to_string(chart.state_count()) + " states, " + std::to_string(chart.row_count()) + " rows");
    if (!machine.running) {
        ImGui::SameLine();
        write(color::barred, "not running");
    }
    std::string deferred;
    for (const auto [event, waited] : machine.deferred) {
        deferred.append(deferred.empty() ? "deferred: " : ", ").append(detail::at(chart.event_names, event));
        if (const Expiry expiry = chart.expiry(event); expiry.length() > 0)
            deferred += " (expires in " + amount_of(expiry.length() - waited, expiry.in_seconds()) + ")";
    }
    ImGui::SameLine();
    write(color::suspended, deferred);
}

inline void draw_page(Memory& memory, const Inspection& machine, const Recent& recent,
                      std::span<const RowReport> reports) {
    const float line = ImGui::GetTextLineHeightWithSpacing();
    ImGui::SetCursorPosX(ImGui::GetCursorStartPos().x);  // Adding to a tab bar leaves it further right.
    write_summary(machine);
    ImGui::PushStyleColor(ImGuiCol_ChildBg, color::paper);
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const ImVec2 most{room.x, std::max(room.y * 0.6F, line * 4)};
    const Layout& layout = memory.layout_of(*machine.chart, recent.chart(), most);
    const float bar = ImGui::GetStyle().ScrollbarSize;
    const float height = std::min(cell_side() * static_cast<float>(layout.size().y) + bar, most.y);
    if (ImGui::BeginChild("diagram", {0, height}, {}, ImGuiWindowFlags_HorizontalScrollbar))
        Diagram{layout, machine, recent, reports}.draw();
    ImGui::EndChild();
    ImGui::PopStyleColor();

    write_edits(*machine.chart);

    // The two tables keep their places while their lengths change.
    const auto lines = static_cast<float>(machine.chart->row_count() + machine.active.size() + 1);
    const float share = std::min(ImGui::GetContentRegionAvail().y * 0.62F, line * lines);
    if (ImGui::BeginChild("rows", {0, std::max(share, line * 3)})) write_rows_out(machine, reports);
    ImGui::EndChild();
    if (ImGui::BeginChild("recent", {0, std::max(ImGui::GetContentRegionAvail().y, line * 3)}))
        write_recent(machine, recent);
    ImGui::EndChild();
}

/// `explain()` is called only if the machine's tab is open.
void show(std::string_view title, const auto& shown, const auto& explain) {
    const Inspection machine = shown.inspect();
    const Journal* journal = nullptr;
    if constexpr (requires { shown.journal(); }) journal = &shown.journal();
    Memory& memory = Memory::of_current_context();
    auto& [label, tab] = memory.tab_for(title);
    tab.recent.follow(&shown, machine, journal, ImGui::GetTime());

    const bool is_open = ImGui::Begin(window_name);
    ImGui::SetWindowSize({ImGui::GetFontSize() * 50, ImGui::GetFontSize() * 52}, ImGuiCond_FirstUseEver);
    constexpr int flags = ImGuiTabBarFlags_TabListPopupButton | ImGuiTabBarFlags_FittingPolicyScroll;
    if (is_open && ImGui::BeginTabBar("machines", flags)) {
        if (ImGui::BeginTabItem(label.c_str())) {
            draw_page(memory, machine, tab.recent, explain());
            ImGui::EndTabItem();
        }
        ImGui::EndTabBar();
    }
    ImGui::End();
}

}  // namespace panel

/// Call it in each ImGui frame, for each machine to show. Each gets a tab in one window. Nothing is kept that
/// refers to the machine or its chart, so either may be moved, edited, reloaded or destroyed between calls.
template <class AnyMachine>
void show_panel(std::string_view title, const AnyMachine& machine) {
    panel::show(title, machine, [&] { return machine.explain(); });
}

/// With its actor, the machine whose tab is open is also asked what its guards, timers and weights give.
template <class AnyMachine>
void show_panel(std::string_view title, const AnyMachine& machine, const typename AnyMachine::Actor& actor,
                Ask ask = Ask::as_update_would) {
    panel::show(title, machine, [&] { return machine.explain(actor, ask); });
}

}  // namespace fsm

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <fsm/panel/look.hpp>
#include <fsm/report.hpp>
#include <imgui.h>

// Why a row does or does not fire: its verdict, the parts of its guard, and its timer.
namespace fsm::panel {

/// Whether the row cannot fire as things stand, whatever its guard and its trigger say.
[[nodiscard]] constexpr bool is_shut(Verdict verdict) {
    using enum Verdict;
    return verdict == suspended || verdict == excepted || verdict == already_there || verdict == barred ||
           verdict == spent;
}

[[nodiscard]] inline std::string words_for(Verdict verdict, const RowInfo& row) {
    switch (verdict) {
        case Verdict::suspended: return "suspended";
        case Verdict::excepted: return "a state holds it up";
        case Verdict::already_there: return "already there";
        case Verdict::barred: return "barred";
        case Verdict::spent: return "has run";
        case Verdict::timer_runs: return "waits for its timer";
        case Verdict::guard_fails: return "its guard is false";
        case Verdict::awaits_event: return std::string{"waits for "}.append(row.cause);
        case Verdict::awaits_request: return "waits for a request";
        case Verdict::awaits_done: return "waits until done";
        case Verdict::outranked: return "an earlier row wins";
        case Verdict::no_weight: return "its weight is 0";
        case Verdict::fires: return row.weighted ? "in the next draw" : "fires next";
        case Verdict::undecided: break;
    }
    return "not asked";
}

[[nodiscard]] inline ImU32 color_of(Verdict verdict) {
    switch (verdict) {
        case Verdict::suspended: return color::suspended;
        case Verdict::barred: return color::barred;
        case Verdict::guard_fails: return color::fails;
        case Verdict::fires: return color::holds;
        default: return color::faint;
    }
}

/// Pieces of text in a table's cell, which go on in a new line where one would not fit.
class Flow {
public:
    void add(ImU32 tint, std::string_view text) {
        if (text.empty()) return;
        make_room(width_of(text));
        write(tint, text);
    }

    /// The name comes after a tick if it is true, a cross if it is false, and a ring if it was not asked.
    void add(ImU32 tint, const GuardPart& part) {
        const float side = ImGui::GetFontSize();
        add(tint, part.before);
        make_room(side + width_of(part.name) + width_of(part.after));
        const ImU32 answer = !part.holds ? color::faint : *part.holds ? color::holds : color::fails;
        ImGui::Dummy({side, side});
        if (ImGui::IsItemVisible()) draw_mark(part.holds, answer);
        ImGui::SameLine(0, 0);
        write(answer, part.name);
        add(tint, part.after);
    }

private:
    /// In the last item.
    static void draw_mark(std::optional<bool> holds, ImU32 tint) {
        const ImVec2 corner = ImGui::GetItemRectMin();
        const float side = ImGui::GetItemRectSize().x;
        const auto at = [&](float x, float y) { return ImVec2{corner.x + x * side, corner.y + y * side}; };
        ImDrawList& canvas = *ImGui::GetWindowDrawList();
        if (!holds) {
            canvas.AddCircle(at(0.45F, 0.55F), side * 0.25F, tint);
        } else if (*holds) {
            const std::array tick{at(0.1F, 0.5F), at(0.35F, 0.75F), at(0.8F, 0.2F)};
            canvas.AddPolyline(tick.data(), static_cast<int>(tick.size()), tint, {}, 2);
        } else {
            canvas.AddLine(at(0.15F, 0.22F), at(0.7F, 0.77F), tint, 2);
            canvas.AddLine(at(0.15F, 0.77F), at(0.7F, 0.22F), tint, 2);
        }
    }

    void make_room(float width) {
        if (std::exchange(started_, true) && ImGui::GetItemRectMax().x + width <= right_)
            ImGui::SameLine(0, 0);
    }

    float right_ = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
    bool started_ = false;
};

/// As `RowInfo::label`, with the answer to each part of the guard.
inline void write_row(const Listing& chart, const RowReport& report, ImU32 tint) {
    const RowInfo& row = chart.row(report.row);
    RowInfo unguarded = row;
    unguarded.guard = {};
    const bool only_a_guard = row.trigger == Trigger::update && !row.weighted && !report.parts.empty();

    Flow flow;
    if (!only_a_guard) flow.add(tint, unguarded.label() + (report.parts.empty() ? "" : " if "));
    for (const GuardPart& part : report.parts) flow.add(tint, part);
    if (!row.action.empty()) flow.add(tint, std::string{" / "}.append(row.action));
    if (row.any_state()) {
        flow.add(color::faint, " from any");
    } else if (report.source != report.leaf) {
        flow.add(color::faint, std::string{" from "}.append(chart.state(report.source).name));
    }
    if (row.edited) flow.add(color::edited, " (edited)");
}

/// Such as "0.25/0.60s", or "15/36" for ticks.
[[nodiscard]] inline std::string text_of(TimerReport timer, bool in_seconds) {
    const std::int64_t passed = std::min(timer.passed, timer.length);
    if (!in_seconds) return std::to_string(passed) + '/' + std::to_string(timer.length);
    const double length = seconds(Duration{timer.length});
    const int decimals = length < 10 ? 2 : 0;
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%.*f/%.*fs", decimals, double{seconds(Duration{passed})},
                  decimals, length);
    return text.data();
}

inline void draw_timer(TimerReport timer, bool in_seconds, bool stands_still) {
    const double share = timer.passed >= timer.length
                             ? 1
                             : static_cast<double>(timer.passed) / static_cast<double>(timer.length);
    const ImVec2 low = ImGui::GetCursorScreenPos();
    const ImVec2 size{ImGui::GetContentRegionAvail().x, ImGui::GetFontSize()};
    const std::string text = text_of(timer, in_seconds);
    if (ImGui::IsRectVisible(size)) {
        ImDrawList& canvas = *ImGui::GetWindowDrawList();
        canvas.AddRectFilled(low, {low.x + size.x, low.y + size.y}, color::leaf);
        canvas.AddRectFilled(low, {low.x + size.x * static_cast<float>(share), low.y + size.y},
                             stands_still ? color::line : thinned(color::active, 0.4F));
    }
    ImGui::SetCursorScreenPos({low.x + std::max(size.x - width_of(text), 0.0F) / 2, low.y});
    write(color::text, text);
}

}  // namespace fsm::panel

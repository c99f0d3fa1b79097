#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>

#include <fsm/layout.hpp>
#include <imgui.h>

// The panel's colours, measures and short texts.
namespace fsm::panel {

inline constexpr const char* window_name = "State machines";

namespace color {
inline constexpr ImU32 paper = IM_COL32(17, 20, 29, 255);
inline constexpr ImU32 leaf = IM_COL32(38, 44, 60, 255);
inline constexpr ImU32 line = IM_COL32(78, 88, 112, 255);
inline constexpr ImU32 faint = IM_COL32(138, 148, 172, 255);
inline constexpr ImU32 text = IM_COL32(222, 228, 240, 255);
inline constexpr ImU32 active = IM_COL32(92, 220, 160, 255);
inline constexpr ImU32 taken = IM_COL32(255, 200, 84, 255);
inline constexpr ImU32 suspended = IM_COL32(124, 180, 255, 255);
inline constexpr ImU32 barred = IM_COL32(255, 106, 106, 255);
inline constexpr ImU32 edited = IM_COL32(214, 150, 255, 255);
inline constexpr ImU32 holds = IM_COL32(150, 232, 110, 255);
inline constexpr ImU32 fails = IM_COL32(255, 146, 92, 255);
}  // namespace color

[[nodiscard]] inline ImU32 thinned(ImU32 full, float share) {
    return (full & ~IM_COL32_A_MASK) | static_cast<ImU32>(255 * share) << IM_COL32_A_SHIFT;
}

/// The colour of an active state.
[[nodiscard]] inline ImU32 lit_color(const View& machine, int state) {
    return machine.suspended.has(state) ? color::suspended : color::active;
}

/// Of a layout's cell, in pixels.
[[nodiscard]] inline float cell_side() { return std::max(2.0F, std::floor(ImGui::GetFontSize() / 2)); }

[[nodiscard]] inline float width_of(std::string_view text) {
    return ImGui::CalcTextSize(text.data(), text.data() + text.size()).x;
}

/// The cells for a box's marks, its name and its clock.
[[nodiscard]] inline int caption_width(const Listing& chart, int box) {
    const float clock = box == layout::any_state_box(chart) ? 0 : width_of("0.0s");
    return 3 + static_cast<int>(std::ceil((width_of(layout::name_of_box(chart, box)) + clock) / cell_side()));
}

/// Names come from users' files, so they never serve as a format.
inline void write(ImU32 tint, std::string_view text) {
    ImGui::PushStyleColor(ImGuiCol_Text, tint);
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopStyleColor();
}

/// In about four characters.
[[nodiscard]] inline std::string short_time(double time) {
    const auto tenths = static_cast<std::int64_t>(time * 10);
    if (tenths < 100) return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10) + 's';
    if (tenths < 10'000) return std::to_string(tenths / 10) + 's';
    return tenths < 600'000 ? std::to_string(tenths / 600) + 'm' : std::to_string(tenths / 36'000) + 'h';
}

/// Its time if it has one, or else its ticks. Empty for a state that was just entered, or is `Untimed`.
[[nodiscard]] inline std::string short_clock(Clock clock) {
    if (clock.elapsed > Duration{}) return short_time(seconds(clock.elapsed));
    const auto ticks = static_cast<std::uint32_t>(clock.ticks);
    if (ticks < 10'000) return ticks == 0 ? std::string{} : std::to_string(ticks);
    return ticks < 1'000'000 ? std::to_string(ticks / 1000) + 'k' : std::to_string(ticks / 1'000'000) + 'M';
}

[[nodiscard]] inline std::string long_clock(Clock clock) {
    if (clock == Clock{}) return {};
    const std::string ticks = "tick " + std::to_string(static_cast<std::uint32_t>(clock.ticks));
    return clock.elapsed > Duration{} ? short_time(seconds(clock.elapsed)) + ", " + ticks : ticks;
}

/// Of ticks, or of the counts of a `Duration`.
[[nodiscard]] inline std::string amount_of(std::int64_t count, bool in_seconds) {
    if (in_seconds) return to_string(std::chrono::round<std::chrono::milliseconds>(Duration{count}));
    return std::to_string(count) + (count == 1 ? " tick" : " ticks");
}

[[nodiscard]] inline std::string target_of(const Listing& chart, const RowInfo& row) {
    if (row.to == none) return "(stays)";
    std::string name{chart.state(row.to).name};
    if (row.history != History::forget) name.append(row.history == History::deep ? " (H*)" : " (H)");
    return name;
}

/// Such as "on Hit / suffer".
[[nodiscard]] inline std::string cause_of(const RowInfo& row) {
    return row.action.empty() ? row.label() : row.label().append(" / ").append(row.action);
}

}  // namespace fsm::panel

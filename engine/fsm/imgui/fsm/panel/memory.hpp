#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fsm/panel/look.hpp>
#include <fsm/panel/recent.hpp>
#include <imgui.h>
#include <imgui_internal.h>

namespace fsm::panel {

/// What the panel keeps between frames. It belongs to an ImGui context and ends with it.
class Memory {
public:
    struct Tab {
        Recent recent;
        int frame = -1;  ///< The last in which it was shown.
    };

    [[nodiscard]] static Memory& of_current_context() {
        ImGuiContext* context = ImGui::GetCurrentContext();
        const ImGuiID owner = ImHashStr("fsm::panel::Memory");
        for (const ImGuiContextHook& hook : context->Hooks) {
            if (hook.Owner == owner) return *static_cast<Memory*>(hook.UserData);
        }
        ImGuiContextHook hook;
        hook.Type = ImGuiContextHookType_Shutdown;
        hook.Owner = owner;
        hook.UserData = std::make_unique<Memory>().release();
        hook.Callback = [](ImGuiContext* /*context*/, ImGuiContextHook* ended) {
            const std::unique_ptr<Memory> owned{static_cast<Memory*>(ended->UserData)};
        };
        ImGui::AddContextHook(context, &hook);
        return *static_cast<Memory*>(hook.UserData);
    }

    /// A tab and its label. Machines that share a title are numbered in the order shown.
    [[nodiscard]] std::pair<const std::string, Tab>& tab_for(std::string_view title) {
        if (std::exchange(frame_, ImGui::GetFrameCount()) != ImGui::GetFrameCount()) begin_frame();
        std::string label{title.empty() ? "machine" : title};
        int& repeats = repeats_[label];
        if (++repeats > 1) label.append(" (").append(std::to_string(repeats)).append(")");
        auto& found = *tabs_.try_emplace(std::move(label)).first;
        found.second.frame = frame_;
        return found;
    }

    /// Machines of one chart share its boxes, whatever their edits.
    [[nodiscard]] const Layout& layout_of(const Listing& chart, std::uint64_t shape, ImVec2 most) {
        Drawn& drawn = layouts_[shape];
        place(drawn, chart, most);
        const std::vector<int> targets = targets_of(chart);
        if (drawn.placed->targets == targets) return drawn.placed->layout;
        if (!drawn.edited || drawn.edited->targets != targets) {
            drawn.edited = {drawn.placed->layout, targets};
            drawn.edited->layout.reroute(chart);
        }
        return drawn.edited->layout;
    }

private:
    struct Routed {
        Layout layout;
        std::vector<int> targets;  ///< Of the rows that it has the arrows for.
    };

    struct Drawn {
        std::optional<Routed> placed;
        std::optional<Routed> edited;  ///< The same boxes, for the last machine that had other targets.
        int width = 0;
        float font_size = 0;
    };

    [[nodiscard]] static std::vector<int> targets_of(const Listing& chart) {
        std::vector<int> targets(chart.rows.size());
        std::ranges::transform(chart.rows, targets.begin(), &RowInfo::to);
        return targets;
    }

    /// At first, and again for a new width once the mouse has let go.
    static void place(Drawn& drawn, const Listing& chart, ImVec2 most) {
        constexpr int many_states = 24;
        const int width = static_cast<int>(ImGui::GetWindowWidth() / cell_side());
        const bool outdated = drawn.width != width || drawn.font_size != ImGui::GetFontSize();
        if (drawn.placed && (!outdated || ImGui::IsMouseDown(ImGuiMouseButton_Left))) return;

        const float bar = ImGui::GetStyle().ScrollbarSize;
        const layout::Point cells{static_cast<int>((most.x - bar) / cell_side()),
                                  static_cast<int>((most.y - bar) / cell_side())};
        Layout layout{chart, [&](int box) { return caption_width(chart, box); }, cells,
                      chart.state_count() > many_states ? 1 : 4};
        drawn = {Routed{std::move(layout), targets_of(chart)}, {}, width, ImGui::GetFontSize()};
    }

    /// Forgets machines that are no longer shown, and the layouts of old charts when there are many.
    void begin_frame() {
        constexpr std::size_t most_layouts = 64;
        repeats_.clear();
        std::erase_if(tabs_, [&](const auto& tab) { return tab.second.frame < frame_ - 1; });
        if (layouts_.size() > most_layouts) layouts_.clear();
    }

    int frame_ = -1;
    std::map<std::string, int> repeats_;
    std::map<std::string, Tab> tabs_;
    std::map<std::uint64_t, Drawn> layouts_;
};

}  // namespace fsm::panel

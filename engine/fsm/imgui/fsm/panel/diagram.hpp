#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <fsm/diagram.hpp>
#include <fsm/layout.hpp>
#include <fsm/panel/look.hpp>
#include <fsm/panel/reasons.hpp>
#include <fsm/panel/recent.hpp>
#include <imgui.h>

namespace fsm::panel {

/// Draws a machine on its chart's layout, in the middle of the current window.
class Diagram {
public:
    Diagram(const Layout& layout, const Inspection& machine, const Recent& recent,
            std::span<const RowReport> reports)
        : layout_{layout}, machine_{machine}, chart_{*machine.chart}, recent_{recent}, reports_{reports} {
        const ImVec2 size{cell_ * static_cast<float>(layout.size().x),
                          cell_ * static_cast<float>(layout.size().y)};
        const ImVec2 room = ImGui::GetContentRegionAvail();
        const ImVec2 cursor = ImGui::GetCursorScreenPos();
        corner_ = {std::floor(cursor.x + std::max(room.x - size.x, 0.0F) / 2),
                   std::floor(cursor.y + std::max(room.y - size.y, 0.0F) / 2)};
        ImGui::Dummy(size);
    }

    void draw() const {
        int hovered = none;
        for (const int box : layout_.painting_order()) {
            const auto [low, high] = corners_of(layout_.boxes()[box]);
            if (!is_in_sight({low, high})) continue;
            draw_box(box);
            if (box < chart_.state_count() && ImGui::IsMouseHoveringRect(low, high)) hovered = box;
        }
        draw_arrows();
        if (hovered != none && ImGui::IsWindowHovered()) explain(hovered);
        follow_the_machine();
    }

private:
    struct Corners {
        ImVec2 low;
        ImVec2 high;
    };

    [[nodiscard]] ImVec2 pixel_of(layout::Point point) const {
        return {corner_.x + cell_ * static_cast<float>(point.x),
                corner_.y + cell_ * static_cast<float>(point.y)};
    }

    [[nodiscard]] Corners corners_of(layout::Box box) const {
        return {pixel_of({box.x, box.y}), pixel_of({box.right(), box.bottom()})};
    }

    /// A whole large chart would take more vertices than some renderers can number.
    [[nodiscard]] bool is_in_sight(Corners box) const {
        return box.high.x + cell_ >= sight_.low.x && box.high.y + cell_ >= sight_.low.y &&
               box.low.x - cell_ <= sight_.high.x && box.low.y - cell_ <= sight_.high.y;
    }

    void fill(Corners box, ImU32 tint) const {
        if (is_in_sight(box)) canvas_.AddRectFilled(box.low, box.high, tint);
    }

    /// Scrolls a large diagram to the state that was just entered, unless the mouse is in it.
    void follow_the_machine() const {
        const Journal& journal = recent_.journal();
        const bool moved = journal.count() > 0 && recent_.age_of(journal.count() - 1) == 0.0;
        if (!ImGui::IsWindowAppearing() &&
            (!moved || ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem)))
            return;
        const auto [low, high] =
            corners_of(layout_.boxes()[moved ? journal[journal.count() - 1].to : machine_.current]);
        const ImVec2 window = ImGui::GetWindowPos();
        if (low.x < sight_.low.x || high.x > sight_.high.x) ImGui::SetScrollFromPosX(low.x - window.x);
        if (low.y < sight_.low.y || high.y > sight_.high.y) ImGui::SetScrollFromPosY(low.y - window.y);
    }

    void draw_text(ImVec2 at, ImU32 tint, std::string_view text) const {
        canvas_.AddText({std::floor(at.x), std::floor(at.y)}, tint, text.data(), text.data() + text.size());
    }

    /// It runs across or down.
    void draw_dashes(ImVec2 from, ImVec2 to, ImU32 tint) const {
        const float length = to.x - from.x + to.y - from.y;
        const auto at = [&](float along) {
            const float share = std::min(along / length, 1.0F);
            return ImVec2{std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)};
        };
        for (int dash = 0; static_cast<float>(dash) * cell_ < length; ++dash) {
            const ImVec2 end = at((static_cast<float>(dash) + 0.5F) * cell_);
            fill({at(static_cast<float>(dash) * cell_), {end.x + 1, end.y + 1}}, tint);
        }
    }

    void draw_dashed_frame(Corners box, ImU32 tint) const {
        draw_dashes(box.low, {box.high.x, box.low.y}, tint);
        draw_dashes(box.low, {box.low.x, box.high.y}, tint);
        draw_dashes({box.low.x, box.high.y}, box.high, tint);
        draw_dashes({box.high.x, box.low.y}, box.high, tint);
    }

    void draw_box(int box) const {
        const auto [low, high] = corners_of(layout_.boxes()[box]);
        const float rounding = cell_ * 0.7F;
        if (box == layout::any_state_box(chart_)) {
            canvas_.AddRect(low, high, color::line, cell_ * 1.5F);
            return draw_text({low.x + cell_ * 1.5F, text_top(low)}, color::faint,
                             layout::name_of_box(chart_, box));
        }
        const bool active = machine_.active.has(box);
        ImU32 edge = active ? lit_color(machine_, box) : color::line;
        if (chart_.is_leaf(box)) {
            canvas_.AddRectFilled(low, high, active ? edge : color::leaf, rounding);
        } else {
            canvas_.AddRectFilled(low, high, thinned(edge, active ? 0.05F : 0.1F), rounding);
            if (active) edge = thinned(edge, 0.6F);
        }
        if (!chart_.state(box).edited.empty()) {
            edge = color::edited;
            canvas_.AddQuadFilled({high.x - cell_, low.y}, {high.x, low.y - cell_}, {high.x + cell_, low.y},
                                  {high.x, low.y + cell_}, edge);
        }
        if (machine_.barred.has(box)) edge = color::barred;
        if (layout::is_region(chart_, box)) {
            draw_dashed_frame({low, high}, edge);
        } else {
            canvas_.AddRect(low, high, edge, rounding);
        }
        if (detail::is_an_end(chart_.state(box)))
            canvas_.AddRect({low.x - 2, low.y - 2}, {high.x + 2, high.y + 2}, edge, rounding + 2);
        draw_caption(box);
    }

    [[nodiscard]] float text_top(ImVec2 corner) const {
        return corner.y + (cell_ * layout::caption_cells - ImGui::GetFontSize()) / 2;
    }

    void draw_caption(int state) const {
        const auto [low, high] = corners_of(layout_.caption(state));
        const std::string_view name = chart_.state(state).name;
        const bool active = machine_.active.has(state);
        const bool barred = machine_.barred.has(state);
        ImU32 tint = barred ? color::barred : color::text;
        if (active) tint = chart_.is_leaf(state) ? color::paper : lit_color(machine_, state);

        const float middle = (low.y + high.y) / 2;
        const float left = low.x + cell_ * 1.6F;
        if (layout::is_initial(chart_, state) && !layout::is_region(chart_, state))
            canvas_.AddCircleFilled({low.x + cell_ * 0.9F, middle}, cell_ * 0.35F, tint);
        draw_text({left, text_top(low)}, tint, name);
        if (barred) canvas_.AddLine({left - 1, middle}, {left + width_of(name), middle}, color::barred);
        std::string clock = active ? short_clock(detail::at(machine_.clocks, state)) : "";
        if (clock.empty() && chart_.state(state).pass_through) clock = ">>";
        draw_text({high.x - cell_ / 2 - width_of(clock), text_top(low)}, thinned(tint, 0.7F), clock);
        if (chart_.state(state).parallel) draw_note(state, "regions");
        if (!chart_.is_leaf(state) && layout::is_region(chart_, state) && machine_.suspended.has(state))
            draw_note(state, "suspended");
    }

    /// In a parent's top right corner, if there is room beside its caption.
    void draw_note(int state, std::string_view note) const {
        const auto [low, high] = corners_of(layout_.boxes()[state]);
        const float left = high.x - cell_ - width_of(note);
        if (left > corners_of(layout_.caption(state)).high.x)
            draw_text({left, text_top(low)}, color::faint, note);
    }

    /// Arrows share stretches, so those that matter more are drawn later.
    void draw_arrows() const {
        for (const layout::Arrow& arrow : layout_.arrows()) draw_arrow(&arrow, color::line);
        for (const RowReport& report : reports_) {
            if (!is_shut(report.verdict)) draw_arrow(arrow_of(report.row, report.leaf), color::text);
        }
        for (int row = 0; row < chart_.row_count(); ++row) {
            if (!chart_.row(row).edited) continue;
            if (chart_.row(row).any_state()) draw_arrow(arrow_of(row, none), color::edited, 2);
            for (const int source : chart_.row(row).from) draw_arrow(arrow_of(row, source), color::edited, 2);
        }
        draw_last_rows();
        for (const layout::Arrow& arrow : layout_.arrows()) {
            if (machine_.barred.has(arrow.link.to)) draw_barred(&arrow);
        }
        for (const RowReport& report : reports_) {
            if (report.verdict == Verdict::barred) draw_barred(arrow_of(report.row, report.leaf));
        }
    }

    /// The last stays lit. Those just before it fade, so that the eye can follow a quick chain.
    void draw_last_rows() const {
        constexpr double fade_seconds = 0.6;
        const Journal& journal = recent_.journal();
        for (auto number = journal.first(); number < journal.count(); ++number) {
            const double left = 1 - recent_.age_of(number).value_or(fade_seconds) / fade_seconds;
            if (left <= 0) continue;
            const ImU32 tint = thinned(color::taken, static_cast<float>(left));
            draw_arrow(layout_.arrow(recent_.sight_of(number).link), tint, 2);
        }
        // An edit may have turned the row to a state that the machine never went to.
        const int target = machine_.last_row == none ? none : chart_.row(machine_.last_row).to;
        if (target != none && machine_.active.has(target))
            draw_arrow(arrow_of(machine_.last_row, machine_.previous), color::taken, 2);
    }

    [[nodiscard]] const layout::Arrow* arrow_of(int row, int leaf) const {
        return layout_.arrow(link_of(chart_, row, leaf));
    }

    void draw_arrow(const layout::Arrow* arrow, ImU32 tint, float thickness = 1) const {
        if (arrow == nullptr) return;
        const std::vector<layout::Point>& points = arrow->points;
        const layout::Point way = points.back() - points[points.size() - 2];
        const ImVec2 tip = pixel_of(points.back());
        const ImVec2 along{static_cast<float>(way.x) * cell_, static_cast<float>(way.y) * cell_};
        const ImVec2 base{tip.x - along.x + 0.5F, tip.y - along.y + 0.5F};

        // Each straight stretch is a rectangle, which stays sharp in every renderer.
        for (std::size_t from = 0, to = 1; to + 1 < points.size(); ++to) {
            const bool goes_on = points[to + 1] - points[to] == points[to] - points[to - 1];
            if (goes_on && to + 2 < points.size()) continue;
            const ImVec2 one = pixel_of(points[from]);
            const ImVec2 other = pixel_of(points[to]);
            fill({{std::min(one.x, other.x) + 1 - thickness, std::min(one.y, other.y) + 1 - thickness},
                  {std::max(one.x, other.x) + 1, std::max(one.y, other.y) + 1}},
                 tint);
            from = to;
        }
        if (!is_in_sight({tip, tip})) return;
        canvas_.AddTriangleFilled({tip.x + 0.5F, tip.y + 0.5F},
                                  {base.x - along.y * 0.55F, base.y + along.x * 0.55F},
                                  {base.x + along.y * 0.55F, base.y - along.x * 0.55F}, tint);
    }

    void draw_barred(const layout::Arrow* arrow) const {
        if (arrow == nullptr) return;
        draw_arrow(arrow, color::barred);
        const ImVec2 at = pixel_of(arrow->points[(arrow->points.size() - 1) / 2]);
        const float arm = cell_ * 0.6F;
        canvas_.AddLine({at.x - arm, at.y - arm}, {at.x + arm, at.y + arm}, color::barred, 2);
        canvas_.AddLine({at.x - arm, at.y + arm}, {at.x + arm, at.y - arm}, color::barred, 2);
    }

    void explain(int state) const {
        const StateInfo& info = chart_.state(state);
        ImGui::BeginTooltip();
        write(color::text, detail::caption_of(chart_, state));
        if (layout::is_region(chart_, state)) write(color::faint, "A region");
        if (info.final) write(color::faint, "Final");
        if (info.ends_parent) write(color::faint, "Ends its parent");
        if (machine_.barred.has(state)) write(color::barred, "Barred");
        if (machine_.active.has(state)) {
            const std::string status = machine_.suspended.has(state) ? "Suspended " : "Active ";
            write(lit_color(machine_, state), status + long_clock(detail::at(machine_.clocks, state)));
        }
        for (int place = 0; place < chart_.row_count(); ++place) {
            const RowInfo& row = chart_.row(chart_.row_in_place(place));
            if (!row.from.has(state)) continue;
            const std::string target =
                row.to == none ? "" : detail::joined("to ", chart_.state(row.to).name, ": ");
            write(row.edited ? color::edited : color::text, target + detail::caption_of(chart_, row));
        }
        ImGui::EndTooltip();
    }

    const Layout& layout_;
    const Inspection& machine_;
    const Listing& chart_;
    const Recent& recent_;
    std::span<const RowReport> reports_;
    ImDrawList& canvas_ = *ImGui::GetWindowDrawList();
    Corners sight_{canvas_.GetClipRectMin(), canvas_.GetClipRectMax()};
    float cell_ = cell_side();
    ImVec2 corner_;
};

}  // namespace fsm::panel

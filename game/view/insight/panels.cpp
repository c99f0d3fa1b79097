#include "game/view/insight/panels.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fsm/names.hpp>

#include "game/sim/hero/hero.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/view/insight/layout.hpp"
#include "game/view/insight/row_list.hpp"
#include "game/view/picture/charts/painter.hpp"

namespace view::insight {
namespace {

using fsm::layout::rows_leaving;
using fsm::layout::source_of;

gfx::Rect inside_of(gfx::Rect panel) {
    return {panel.x + 7, panel.y + 5, panel.width - 14, panel.height - 9};
}

void draw_panel(const Widgets& widgets, gfx::Rect panel) {
    gfx::fill(widgets.canvas, panel, {colors::ink});
    widgets.panel("panel_plain", panel);
    gfx::fill(widgets.canvas, {panel.x + 3, panel.y + 3, panel.width - 6, panel.height - 6}, {look::ground});
}

/// Where a diagram's top left goes.
gfx::Point corner_in(gfx::Rect area, const Diagram& diagram, int current) {
    const gfx::Rect box = diagram.bounds_of(current);
    const gfx::Point spare = gfx::Point{area.width, area.height} - diagram.size();
    const gfx::Point centring{area.width / 2 - box.x - box.width / 2, area.height / 2 - box.y};
    const auto along = [&](int axis) {
        return spare[axis] >= 0 ? spare[axis] / 2 : std::clamp(centring[axis], spare[axis], 0);
    };
    return {area.x + along(0), area.y + along(1)};
}

/// A machine that gets no updates takes no row by itself.
std::vector<fsm::RowReport> held_if(bool stands_still, std::vector<fsm::RowReport> reports) {
    for (fsm::RowReport& report : reports) {
        if (stands_still &&
            (report.verdict == fsm::Verdict::fires || report.verdict == fsm::Verdict::outranked))
            report.verdict = fsm::Verdict::suspended;
    }
    return reports;
}

/// Room is kept for these in every state, so that the diagram seldom changes its size.
int most_rows_out(const fsm::Listing& chart) {
    std::size_t most = 0;
    for (int state = 0; state < chart.state_count(); ++state) {
        if (chart.is_leaf(state)) most = std::max(most, rows_leaving(chart, state).size());
    }
    return static_cast<int>(most);
}

/// The last row taken, unless it only ran an action.
std::optional<Highlight> last_step_of(const fsm::View& machine) {
    if (machine.last_row == fsm::none || machine.chart->row(machine.last_row).to == fsm::none)
        return std::nullopt;
    return Highlight{machine.last_row, source_of(*machine.chart, machine.last_row, machine.previous),
                     colors::gold};
}

void write_title(look::Pen& pen, const sim::Actor& actor) {
    const fsm::View machine = actor.state();
    if (actor.role != sim::Role::fixture)
        pen.write_right(fmt::format("{}  ·  {}/{}",
                                    pen.catalogue().name("insight.side", fsm::name_of(actor.side)),
                                    actor.health, actor.max_health));
    pen.write(actor.name, colors::white);
    if (!actor.name.starts_with(actor.kind())) pen.write(actor.kind(), colors::muted);
    pen.next_line()
        .write_right(pen.catalogue().text("insight.tick", {{"tick", machine.ticks}}))
        .write(machine.path(), colors::gold);
    if (actor.pose.step > 0)
        pen.write(pen.catalogue().text("insight.step", {{"step", actor.pose.step}}), colors::muted);
    for (int tag = 0; tag < std::ssize(machine.chart->tag_names); ++tag) {
        if (machine.has_tag(tag)) pen.write(machine.chart->tag_names[tag], tag_color(tag));
    }
    if (actor.is_in_hit_stop()) pen.write(pen.catalogue().text("insight.hit_stop"), colors::cyan);
    if (const auto* monster = dynamic_cast<const sim::Monster*>(&actor)) {
        if (monster->status.is_thrall()) pen.write(fsm::name_of(sim::StatusState::thrall), colors::cyan);
        if (monster->status.is_chilled()) pen.write(fsm::name_of(sim::StatusState::chilled), colors::cyan);
    }
    pen.next_line();
}

/// What the stripes on the states mean. It shares the next heading's line, if there is room for both.
struct Legend {
    Legend(const Widgets& widgets, const fsm::Listing& chart, int width) {
        width -= widgets.font.width(widgets.catalogue.text("insight.last_row"));
        for (int tag = 0; tag < std::ssize(chart.tag_names); ++tag) {
            const auto has_it = [&](const fsm::StateInfo& state) { return state.tags.has(tag); };
            if (std::ranges::none_of(chart.states, has_it)) continue;
            words.push_back({fmt::format("– {}", chart.tag_names[tag]), tag_color(tag)});
            width -= widgets.font.width(words.back().text) + look::space_width;
        }
        has_own_line = width < 0;
    }

    Phrase words;
    bool has_own_line;
};

void write_last_row(look::Pen& pen, const fsm::View& machine, const Legend& legend) {
    const fsm::Listing& chart = *machine.chart;
    for (const Word& word : legend.words) pen.write_right(word.text, word.color);
    if (legend.has_own_line) pen.next_line();
    pen.heading(pen.catalogue().text("insight.last_row"));
    if (machine.last_row == fsm::none) {
        pen.write(pen.catalogue().text("insight.last_row.none"), colors::muted).next_line();
        return;
    }
    const fsm::RowInfo& row = chart.row(machine.last_row);
    const int from = row.to == fsm::none ? machine.current : machine.previous;
    const RowWords words{pen.catalogue(), chart, machine.last_row};
    pen.write(chart.state(from).name, colors::gold)
        .write(words.target(), colors::gold)
        .write(words.label())
        .write(words.action(), colors::muted)
        .next_line();
}

/// If there is room for them all, so that the arrows that are not lit have names too.
void write_other_rows(look::Pen& pen, const fsm::Listing& chart, int state) {
    std::vector<int> others;
    for (int row = 0; row < chart.row_count(); ++row) {
        if (source_of(chart, row, state) == fsm::none) others.push_back(row);
    }
    pen.take(3);
    if (others.empty() || pen.lines_left() <= std::ssize(others)) return;
    pen.heading(pen.catalogue().text("insight.other_rows"));
    for (const int number : others) {
        const fsm::RowInfo& row = chart.row(number);
        if (row.any_state())
            pen.write(fsm::layout::name_of_box(chart, fsm::layout::any_state_box(chart)), colors::muted);
        for (int from = 0; from < chart.state_count(); ++from) {
            if (row.from.has(from)) pen.write(chart.state(from).name, colors::muted);
        }
        const RowWords words{pen.catalogue(), chart, number};
        pen.write(words.target(), colors::muted)
            .write(words.label(), look::arrow)
            .write(words.action(), look::arrow)
            .next_line();
    }
}

void write_input(look::Pen& pen, const sim::Controls& controls) {
    pen.heading(pen.catalogue().text("insight.input"))
        .write(pen.catalogue().text("insight.input.held"), colors::muted);
    for (const input::Action action : controls.held.keys())
        pen.write(pen.catalogue().name("action", fsm::name_of(action)), colors::gold);
    pen.next_line().write(pen.catalogue().text("insight.input.buffer"), colors::muted);
    const auto write_waiting = [&](input::Action action, int count, std::string_view key) {
        const std::string name = pen.catalogue().name("action", fsm::name_of(action));
        pen.write(count > 0 ? pen.catalogue().text(key, {{"count", count}, {"action", name}}) : name,
                  count > 0 ? colors::gold : look::arrow);
    };
    pen.tab(40);
    write_waiting(input::Action::attack, controls.swings_asked, "insight.input.kept");
    pen.tab(110);
    write_waiting(input::Action::dash, controls.dash.ticks_left(), "insight.input.ticks");
    pen.tab(180);
    write_waiting(input::Action::skill, controls.lance.ticks_left(), "insight.input.ticks");
}

void write_edit(look::Pen& pen, const History::Edit& edit) {
    const gfx::Color color =
        edit.kind == History::Edit::Kind::trade ? charts::color_of(BadgeRing::given) : colors::cyan;
    pen.write(pen.catalogue().text(fmt::format("insight.edit.{}", fsm::name_of(edit.kind)),
                                   {{"out", edit.out}, {"in", edit.in}}),
              color)
        .next_line();
}

void write_history(look::Pen pen, const sim::Actor& actor, std::span<const History::Entry> entries) {
    pen.write_right(pen.catalogue().text("insight.history.age"))
        .write(pen.catalogue().text("insight.history"), colors::muted)
        .next_line();
    if (entries.empty()) pen.write(pen.catalogue().text("insight.history.none"), colors::muted);
    for (const auto& [tick, what] : entries) {
        pen.write_right(std::to_string(actor.scene().now() - tick));
        if (const auto* edit = std::get_if<History::Edit>(&what)) {
            write_edit(pen, *edit);
            continue;
        }
        const auto& transition = std::get<fsm::Transition>(what);
        const fsm::Listing& chart = *transition.chart;
        pen.write(fmt::format("{} → {}", chart.state(transition.from).name, chart.state(transition.to).name),
                  &chart == actor.state().chart ? colors::text : colors::violet[1]);
        pen.write(RowWords{pen.catalogue(), chart, transition.row}.label(), colors::muted).next_line();
    }
}

}  // namespace

void Panels::draw(const Widgets& widgets, const sim::Roster& roster, const sim::Actor& actor,
                  const History& history, std::optional<gfx::Point> pointer) {
    if (roster != roster_) forget();
    roster_ = roster;
    const Holdings holdings{actor};
    draw_holdings(widgets, *actor.state().chart, holdings);
    draw_chart(widgets, actor, holdings, pointer);
    draw_panel(widgets, layout::lower_panel);
    gfx::Rect rest = inside_of(layout::lower_panel);
    if (const std::optional<fsm::View> companion = actor.companion()) {
        const gfx::Rect area{rest.x - 3, rest.y, companion_room.x + 1, rest.height};
        draw_companion(widgets, *companion, area);
        if (pointer && area.contains(*pointer))
            RowList{widgets, *companion->chart, companion->current,
                    held_if(!actor.alive(), actor.explain_companion())}
                .draw_box(area.y);
        rest = {rest.x + companion_room.x + 4, rest.y, rest.width - companion_room.x - 4, rest.height};
        gfx::fill(widgets.canvas, {rest.x - 5, rest.y + 1, 1, rest.height - 2}, {look::edge});
    }
    write_history({widgets, rest}, actor, history.of(actor.id));
}

void Panels::draw_chart(const Widgets& widgets, const sim::Actor& actor, const Holdings& holdings,
                        std::optional<gfx::Point> pointer) {
    const fsm::View machine = actor.state();
    const Diagram& diagram =
        diagrams_.try_emplace(machine.chart, *machine.chart, widgets.font, diagram_room).first->second;
    draw_panel(widgets, layout::chart_panel);
    look::Pen pen{widgets, inside_of(layout::chart_panel)};
    write_title(pen, actor);

    constexpr int least_for_diagram = 60;
    constexpr int gap = 3;
    const bool is_hero = actor.role == sim::Role::hero;
    const int input_height = is_hero ? 3 * pen.line_height() + 2 : 0;
    const RowList active{widgets, *machine.chart, machine.current,
                         held_if(actor.stands_still(), actor.explain()), holdings.undrawn_rows};
    const int list_height =
        std::max(active.height_of(most_rows_out(*machine.chart)), active.least_height(pen.width()));
    const Legend legend{widgets, *machine.chart, pen.width()};
    const int last_row_height = (legend.has_own_line ? 3 : 2) * pen.line_height();
    const int left_for_diagram = pen.height_left() - last_row_height - gap - list_height - input_height;
    gfx::Rect area = pen.take(std::min(diagram.size().y + 2, std::max(left_for_diagram, least_for_diagram)));
    area = {area.x - 3, area.y, area.width + 6, area.height};
    int listed = pointer && area.contains(*pointer)
                     ? diagram.state_at(*pointer - corner_in(area, diagram, machine.current))
                     : fsm::none;
    if (listed == fsm::none) listed = machine.current;

    const RowList rows = listed == machine.current
                             ? active
                             : RowList{widgets, *machine.chart, listed, {}, holdings.undrawn_rows};
    std::vector<Highlight> highlights;
    if (actor.role != sim::Role::echo) highlights = rows.highlights();
    if (const auto last = last_step_of(machine)) highlights.insert(highlights.begin(), *last);
    draw_diagram(widgets, diagram, area, machine, highlights, holdings);
    write_last_row(pen, machine, legend);
    pen.take(gap);
    // The hero's input goes at the foot, where it keeps still.
    look::Pen list{widgets, pen.take(pen.height_left() - input_height)};
    if (actor.role == sim::Role::echo) {
        list.write(pen.catalogue().text("insight.echo"), colors::muted);
        return;
    }
    rows.write(list, pointer);
    if (!is_hero) return write_other_rows(list, *machine.chart, listed);
    write_input(pen, static_cast<const sim::Hero&>(actor).controls);
}

void Panels::draw_companion(const Widgets& widgets, const fsm::View& machine, gfx::Rect area) {
    look::Pen pen{widgets, area};
    pen.tab(3).write(machine.chart->name, colors::muted);
    std::vector<Highlight> last;
    if (const auto step = last_step_of(machine)) {
        last.push_back(*step);
        pen.write(RowWords{pen.catalogue(), *machine.chart, step->row}.label(), colors::gold);
    }
    const auto kept = diagrams_.try_emplace(machine.chart, *machine.chart, widgets.font, companion_room);
    draw_diagram(widgets, kept.first->second, pen.next_line().take(area.height), machine, last, {});
}

void Panels::draw_diagram(const Widgets& widgets, const Diagram& diagram, gfx::Rect area,
                          const fsm::View& machine, std::span<const Highlight> highlights,
                          const Holdings& holdings) {
    if (scratch_.bounds().empty()) scratch_ = {canvas_width, canvas_height};
    gfx::fill(scratch_, area, unlit(look::ground));
    diagram.draw(scratch_, corner_in(area, diagram, machine.current), widgets.font, machine.current,
                 highlights, holdings);
    gfx::copy(widgets.canvas, scratch_, area, {area.x, area.y});
}

}  // namespace view::insight

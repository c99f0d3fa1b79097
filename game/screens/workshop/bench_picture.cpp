// All that is drawn round the Workshop's room and its chart.

#include <algorithm>

#include <fmt/format.h>

#include "engine/platform/host.hpp"
#include "game/screens/workshop/bench.hpp"
#include "game/view/picture/charts/conditions.hpp"
#include "game/view/picture/charts/painter.hpp"
#include "game/view/picture/hud/wording.hpp"
#include "game/view/picture/puzzles/room_marks.hpp"
#include "game/view/picture/room/floor_marks.hpp"
#include "game/view/picture/workshop/figures.hpp"

namespace screens {
namespace {

namespace charts = view::charts;
using content::puzzles::EditKind;

constexpr gfx::Color chart_ground = gfx::rgb(0x15132a);

gfx::Color color_of(Grab::Sort sort) {
    return sort == Grab::Sort::reach      ? colors::blood[0]
           : sort == Grab::Sort::distance ? colors::ghost[1]
                                          : colors::sand[0];
}

/// Over the room, on a dark strip.
gfx::Rect draw_caption(const view::Widgets& widgets, std::string_view words, gfx::Point top,
                       gfx::Color color) {
    const std::string shown = view::fitted(widgets.font, words, view::canvas_width - 16);
    const int width = widgets.font.width(shown) + 8;
    const gfx::Rect strip{std::clamp(top.x - width / 2, 0, view::canvas_width - width), top.y, width, 14};
    gfx::fill(widgets.canvas, strip, {colors::ink, 225});
    widgets.text(shown, {strip.x + width / 2, strip.y + 2}, color);
    return strip;
}

}  // namespace

void Bench::draw(const view::Widgets& widgets, const EditorKeyNames& keys, float blend) {
    if (mode() == BenchMode::trying) return puzzle->draw(widgets, keys, blend);
    const view::Preferences small_letters{.large_text = false};
    const view::Widgets small{widgets.canvas, widgets.art, small_letters};
    remark_area_ = {};
    if (mode() == BenchMode::reading) {
        code->draw(small, charts_area.bottom() - 2);
    } else {
        const bool is_fighting = mode() == BenchMode::fighting;
        const view::Frame frame =
            room.picture.draw_room(widgets.canvas, room.world(), is_fighting ? blend : 1);
        is_fighting ? room.picture.draw_hud(frame, room.world(), charts_area.y - 6)
                    : draw_grabs(small, frame);
        draw_chart(small);
        if (!is_fighting) draw_header(small, keys);
        const bool is_a_mistake = !built.mistakes.empty() && !is_fighting;
        if (const std::string words = remark(keys); !words.empty() && (!panel.is_open() || is_a_mistake))
            remark_area_ = draw_caption(
                small, words,
                {view::canvas_width / 2, is_fighting || panel.is_open() ? charts_area.y - 12 : header_height},
                is_a_mistake ? colors::blood[0] : colors::arcane[1]);
        draw_panel(small);
    }
    small.text(view::fitted(small.font, explanation(), view::canvas_width - 8),
               {view::canvas_width / 2, charts_area.bottom()}, colors::steel[1]);
    prompts_.draw(small, keys, prompts());
}

void Bench::draw_floor(const view::Frame& frame) {
    if (const content::puzzles::Puzzle* shown = room.puzzle()) {
        view::puzzles::draw_puzzle_floor(frame, *shown, room.world(), ticks_);
        view::puzzles::draw_trails(frame, *shown, room.future(), ticks_);
    } else {
        for (const sim::Mark& mark : design().marks) view::workshop::draw_patrol_path(frame, mark);
    }
    if (mode() == BenchMode::fighting) return;
    for (const Grab& grab : grabs()) {
        const bool is_all_round =
            grab.area && grab.area->shape == sim::Area::Shape::cone && grab.area->spread >= 360;
        if (grab.area)
            view::draw_preview_rim(
                frame, is_all_round ? sim::Area::circle(grab.area->origin, grab.area->reach) : *grab.area, {},
                color_of(grab.sort));
        // Where it starts, and where it is taken hold of.
        if (grab.sort == Grab::Sort::body)
            gfx::ring(frame.canvas, frame.at(grab.at), {13, 8}, 1, view::unlit(colors::steel[1], 170));
    }
}

void Bench::draw_grabs(const view::Widgets& widgets, const view::Frame& frame) {
    const std::vector<Grab> all = grabs();
    const bool holds_one = mode() == BenchMode::dragging || mode() == BenchMode::carrying;
    const std::optional<std::size_t> chosen = holds_one ? held_grab : grab_at(all);
    for (std::size_t number = 0; number < all.size(); ++number) {
        const Grab& grab = all[number];
        if (grab.sort == Grab::Sort::corner) view::workshop::draw_corner(frame, grab.at, number == chosen);
        if (grab.sort < Grab::Sort::corner)
            view::workshop::draw_knob(frame, grab.at, color_of(grab.sort), number == chosen);
    }
    const auto mark_tile = [&](sim::Vec place, gfx::Color color) {
        view::editor::draw_corners(
            frame.canvas, charts::rect_round(frame.at(place), gfx::Point{28 + ticks_ / 20 % 2 * 2}), color);
    };
    if (chosen && *chosen < all.size()) {
        const Grab& grab = all[*chosen];
        if (grab.sort >= Grab::Sort::body) mark_tile(grab.at, colors::gold);
        draw_caption(
            widgets, grab.words,
            glm::min(frame.at(grab.at) + gfx::Point{0, 14}, {view::canvas_width, charts_area.y - 24}),
            colors::text);
    } else if (mode() == BenchMode::choosing && floor_area.contains(pointer) &&
               content::workshop::is_vacant(design(), place_at(pointer))) {
        mark_tile(content::workshop::tile_of(place_at(pointer)), colors::steel[2]);
    }
    if (mode() == BenchMode::pointing || panel.sheet().is_about_a_tile) mark_tile(tile, colors::gold);
}

void Bench::draw_chart(const view::Widgets& widgets) {
    gfx::fill(widgets.canvas, {0, charts_area.y, view::canvas_width, view::canvas_height - charts_area.y},
              {chart_ground});
    gfx::fill(widgets.canvas, {0, charts_area.y, view::canvas_width, 1}, {colors::dim});
    draw_tabs(widgets);
    chart.draw(widgets, built.rules ? room.one_of(kind_.name) : nullptr, room.changes(), room.world().now());
    if (mode() == BenchMode::fighting) return;
    const bool is_on_the_floor = machine_.is_in(BenchMode::on_floor) || panel.sheet().is_about_a_tile;
    if (cursor.spot() && !is_on_the_floor)
        chart.draw_cursor(widgets, *cursor.spot(), cursor.held(), cursor.choices(), ticks_);
    if (mode() == BenchMode::pulling) return draw_pull(widgets);
    const std::optional<content::workshop::Seat> seat = chart.free_seat_at(pointer);
    if (mode() != BenchMode::choosing || !seat || bench_mode::is_over_a_part(*this)) return;
    gfx::ring(widgets.canvas, chart.centre_of(*seat), view::Pixels{10.5F}, 1, {colors::dim});
    widgets.text("+", chart.centre_of(*seat) - gfx::Point{0, 6}, colors::muted);
}

void Bench::draw_pull(const view::Widgets& widgets) const {
    const gfx::Point from = charts::middle_of(chart.area_of(*cursor.spot()));
    charts::paint_stroke(widgets.canvas, charts::curve(view::Pixels{from}, view::Pixels{pointer}, -6),
                         {.color = colors::gold});
    if (const std::optional<int> to = chart.state_at(pointer)) {
        gfx::dotted_frame(widgets.canvas, chart.area_of({EditKind::actions, {0, *to}}).grown(2),
                          colors::gold);
    } else if (const auto seat = chart.free_seat_at(pointer)) {
        view::draw_badge_of_clip(widgets, words().picture(cursor.spot()->place.number),
                                 chart.centre_of(*seat), {.size = view::BadgeSize::small, .opacity = 110});
    }
}

void Bench::draw_tabs(const view::Widgets& widgets) {
    tabs_.clear();
    const int widest = (view::canvas_width - 60) / static_cast<int>(design().kinds.size()) - 14;
    int x = 4;
    const int y = charts_area.y - (mode() == BenchMode::fighting ? 1 : 4);  // Clear of the hero's keys.
    const auto add = [&](const std::string& kind, const std::string& label, gfx::Color color) {
        const std::string shown = view::fitted(widgets.font, label, widest);
        tabs_.push_back({charts::paint_name_plate(widgets, shown, {x + widgets.font.width(shown) / 2 + 6, y},
                                                  {.edge = color, .words = color}),
                         kind});
        x = tabs_.back().area.right() + 2;
    };
    for (const Kind& kind : design().kinds)
        add(kind.name, view::monster_name(catalogue, kind.name),
            kind.name == kind_.name ? view::puzzles::color_of_chart(0) : colors::muted);
    if (mode() != BenchMode::fighting) add("", "+", colors::muted);
}

void Bench::draw_header(const view::Widgets& widgets, const EditorKeyNames& keys) {
    using enum EditorKey;
    gfx::fill(widgets.canvas, {0, 0, view::canvas_width, header_height}, {colors::ink, 235});
    std::vector<Prompt> tools{{{monster_tool}, text("tool.monster")},
                              {{EditorKey::room_tool}, text("tool.room")},
                              {{EditorKey::puzzle_tool}, text("tool.puzzle")},
                              {{share_tool}, text("tool.share")}};
    if (keys[monster_tool].empty()) tools = {{{hint}, text("commands")}};
    tools_.draw(widgets, keys, tools, gfx::Point{4, 1});

    const bool is_kept = services.launch.user_folder && platform::host::keeps_files();
    const Work::Keeping keeping =
        is_kept || work.keeping() <= Work::Keeping::untouched ? work.keeping() : Work::Keeping::failed;
    widgets.text(text(fmt::format("keeping.{}", fsm::name_of(keeping))), {view::canvas_width - 5, 3},
                 keeping == Work::Keeping::failed ? colors::danger : colors::muted, gfx::Align::right);

    timeline_ = {345, 4, 190, 9};
    const int y = charts::middle_of(timeline_).y;
    const auto x_of = [&](int tick) {
        return timeline_.x + timeline_.width * std::min(tick, room.replay_end()) / room.replay_end();
    };
    gfx::fill(widgets.canvas, {timeline_.x, y, timeline_.width, 1}, {colors::dim});
    if (room.puzzle() == nullptr)
        gfx::fill(widgets.canvas, {timeline_.x, y - 1, x_of(room.keys_end()) - timeline_.x, 3},
                  {colors::arcane[2]});
    gfx::fill_ellipse(widgets.canvas, {x_of(room.world().now()), y}, view::Pixels{3.5F}, {colors::gold});
    widgets.text(text("time", {{"seconds", room.world().now() / sim::ticks_per_second}}),
                 {timeline_.x - 8, 3}, colors::muted, gfx::Align::right);
}

void Bench::draw_panel(const view::Widgets& widgets) {
    const Sheet sheet = panel.sheet();
    const content::workshop::Piece* own = design().find_piece(kind_.name);
    const sim::Vec subject = sheet.is_about_a_tile || own == nullptr ? tile : own->at;
    const bool is_on_the_left = subject.x >= place_at({view::canvas_width * 2 / 5, 0}).x;
    const gfx::Rect area =
        panel.draw(widgets, {2, header_height + 1, view::canvas_width - 4, floor_area.height + 5},
                   is_on_the_left, ticks_);

    const sim::Species* species = built.rules ? built.rules->roster.find(kind_.name) : nullptr;
    if (!sheet.shown_state || species == nullptr || !species->chart->is_leaf(*sheet.shown_state)) return;
    const view::Costume& costume = services.art.costume(*species);
    constexpr int clip_ticks = 60;
    const bool attacks = species->moves.has(*sheet.shown_state);
    const int frame = costume.frame_of(species->chart->state(*sheet.shown_state).name, sim::Direction::se,
                                       {.step = 1 + ticks_ / clip_ticks % 2,
                                        .length = attacks ? clip_ticks : 0,
                                        .elapsed = attacks ? ticks_ % clip_ticks : ticks_});
    const int side = std::clamp(costume.height() + 30, 60, 150);
    const gfx::Rect plate{is_on_the_left ? area.right() + 2 : area.x - side - 2, area.y, side, side};
    charts::paint_plate(widgets.canvas, plate, {});
    gfx::Image picture{side - 6, side - 6, charts::PlateStyle{}.inside};
    costume.sheet().draw(picture, frame, {side / 2 - 3, side - 18}, {gfx::Finish::unlit});
    gfx::copy(widgets.canvas, picture, picture.bounds(), plate.corner() + 3);
}

/// The line over the room.
std::string Bench::remark(const EditorKeyNames& keys) const {
    if (mode() == BenchMode::fighting) {
        const content::TextArguments names{{"again", keys[EditorKey::add_arrow]},
                                           {"back", keys[EditorKey::back]}};
        if (room.awaits_a_key()) return text("fight.ready", names);
        if (room.is_decided()) return text(room.world().hero().alive() ? "fight.won" : "fight.lost", names);
        return room.was_just_taken_over() ? text("fight.taken_over", names) : "";
    }
    if (!built.mistakes.empty()) {
        const content::workshop::Mistake& worst = built.mistakes.front();
        const Kind kind = worst.kind.empty() ? kind_ : supplies.stock.whole(*design().find_kind(worst.kind));
        const std::string words = view::workshop::KindWords{services.art, kind}.mistake(worst);
        return built.rules ? words : text("mistake.stops", {{"mistake", words}});
    }
    if (judge) return judge->words(catalogue);
    if (work.is_edited()) return room.is_replaying_keys() ? text("replaying") : "";
    return text(work.keeping() == Work::Keeping::guest ? "advice.guest" : "advice.first",
                {{"share", keys[EditorKey::share_tool]}});
}

/// The line under the chart.
std::string Bench::explanation() {
    if (mode() == BenchMode::in_panel && !grab_at(grabs())) return panel.help(catalogue);
    if (mode() != BenchMode::choosing && mode() != BenchMode::pressing && mode() != BenchMode::in_panel)
        return text(fmt::format("about.{}", fsm::name_of(mode())));
    const std::vector<Grab> all = grabs();
    if (const std::optional<std::size_t> grab = grab_at(all))
        return text(all[*grab].sheet ? "about.thing" : "about.knob");
    if (timeline_.grown(3).contains(pointer)) return text("about.timeline");
    if (floor_area.contains(pointer)) return text("about.floor");
    if (charts_area.contains(pointer) && !bench_mode::is_over_a_part(*this)) return text("about.seat");

    const int number = cursor.spot()->place.number;
    const bool is_a_state = cursor.spot()->kind == EditKind::actions;
    for (const content::workshop::Mistake& mistake : built.mistakes) {
        if (mistake.kind == kind_.name && (is_a_state ? mistake.state : mistake.row) == number)
            return words().mistake(mistake);
    }
    if (!is_a_state)
        return catalogue.text(
            "puzzles.about.arrow",
            {{"from", words().state(kind_.source_of(number))},
             {"to", words().state(kind_.target_of(number) == fsm::none ? kind_.source_of(number)
                                                                       : kind_.target_of(number))},
             {"condition", words().cause(number)}});
    const content::workshop::State& state = kind_.states.at(number);
    const std::string about =
        state.keys.contains("spawn")
            ? text("about.spawn",
                   {{"kinds", view::workshop::kinds_words(catalogue,
                                                          content::workshop::words_in(state.keys, "spawn"))}})
        : state.is_dead()  ? text("about.dead")
        : state.is_a_box() ? text("about.box")
                           : catalogue.text(fmt::format(
                                 "verb.{}.help", state.verb() != nullptr ? state.verb()->name : "none"));
    return catalogue.text("puzzles.about", {{"part", words().state(number)}, {"about", about}});
}

std::vector<Prompt> Bench::prompts() const {
    using enum EditorKey;
    const auto own = [this](EditorKey key, std::string_view name) {
        return Prompt{{key}, text(fmt::format("key.{}", name))};
    };
    const auto usual = [this](std::vector<EditorKey> keys, std::string_view name) {
        return Prompt{std::move(keys), catalogue.name("puzzles.key", name)};
    };
    const Prompt choose = usual({left, right, up, down}, "choose");
    const Prompt start = own(play, design().puzzle            ? "try"
                                   : room.is_replaying_keys() ? "take_over"
                                                              : "fight");
    switch (mode()) {
        case BenchMode::holding:
            return {choose, usual({pick}, fmt::format("put.{}", fsm::name_of(cursor.held()->kind))),
                    usual({back}, "cancel")};
        case BenchMode::moving:
        case BenchMode::carrying: return {{{left, right, up, down}, text("key.move")}, own(pick, "done")};
        case BenchMode::pointing:
            return {choose, own(pick, "place"),    own(remove, "remove"),
                    start,  usual({undo}, "undo"), own(back, "chart")};
        case BenchMode::fighting: return {own(add_arrow, "again"), own(back, "edit")};
        case BenchMode::reading:
            return {usual({left, right}, "page"), usual({up, down}, "scroll"), own(pick, "save"),
                    usual({back}, "back")};
        case BenchMode::in_panel:
            if (panel.is_typing()) return {own(pick, "done"), usual({back}, "back")};
            return {choose,
                    {{pick}, catalogue.text("menu.select")},
                    start,
                    usual({undo}, "undo"),
                    own(redo, "redo"),
                    usual({back}, "back")};
        default:
            return {own(pick, "change"),
                    own(add_state, "add_state"),
                    own(add_arrow, "add_arrow"),
                    own(remove, "remove"),
                    start,
                    usual({undo}, "undo"),
                    own(redo, "redo"),
                    usual({back}, "back")};
    }
}

}  // namespace screens

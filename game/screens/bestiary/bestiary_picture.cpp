#include <algorithm>

#include <fmt/format.h>

#include "game/screens/bestiary/bestiary_screen.hpp"
#include "game/sim/monsters/attacks/attack.hpp"
#include "game/view/picture/charts/conditions.hpp"
#include "game/view/picture/hud/wording.hpp"

namespace screens {
namespace {

constexpr int portrait_side = 40;
constexpr int portrait_spacing = 43;
constexpr int portraits_shown = 12;
constexpr gfx::Point first_portrait{112, 5};
constexpr gfx::Rect monster_panel{4, 52, 212, 282};
constexpr gfx::Rect monster_window{12, 60, 196, 160};
constexpr gfx::Rect chart_panel{218, 52, 418, 282};
constexpr int bestiary_foot = 339;

int foot_pitch(const view::Widgets& widgets) {
    return widgets.font.line_height(widgets.catalogue.text("bestiary.at_you")) + 1;
}

/// It leaves three lines for the chosen move.
gfx::Rect chart_area_for(const view::Widgets& widgets) {
    return {228, 60, 398, 261 - 3 * foot_pitch(widgets)};
}

/// Light in the middle, so that even a black shape shows.
void draw_alcove(gfx::Image& canvas, gfx::Rect rect, gfx::Color light) {
    gfx::fill(canvas, rect, {gfx::rgb(0x15132a)});
    constexpr int rings = 5;
    for (int ring = rings; ring > 0; --ring)
        gfx::fill_ellipse(canvas, {rect.x + rect.width / 2, rect.y + rect.height / 2},
                          view::Pixels{rect.width, rect.height} * (0.2F + 0.055F * static_cast<float>(ring)),
                          {light, 34});
}

/// The kind at rest, in its colours or as a shadow. One too large for the picture shows its head.
gfx::Image likeness_of(const view::Costume& costume, gfx::Point size, bool is_known) {
    gfx::Image picture{size.x, size.y};
    draw_alcove(picture, picture.bounds(), is_known ? colors::arcane[3] : colors::dim);
    const gfx::Rect extent = costume.sheet().extent(costume.resting_frame());
    const int centred = (size.y - extent.height) / 2;
    const int top = centred >= 0 ? centred : std::clamp(size.y / 2 - extent.height * 3 / 10, centred * 2, 0);
    costume.sheet().draw(picture, costume.resting_frame(), {size.x / 2, top - extent.y},
                         {.wash = is_known ? gfx::Color{} : colors::ink});
    return picture;
}

/// Its shape, huge and faint, behind its chart.
void draw_watermark(gfx::Image& canvas, const view::Costume& costume, gfx::Rect chart_area) {
    const gfx::Rect extent = costume.sheet().extent(costume.resting_frame());
    const int scale = std::clamp((chart_area.height - 8) / std::max({1, extent.height, extent.width}), 1, 6);
    const gfx::Point middle{chart_area.x + chart_area.width / 2, chart_area.y + chart_area.height / 2};
    costume.sheet().draw(
        canvas, costume.resting_frame(),
        middle - gfx::Point{extent.x + extent.width / 2, extent.y + extent.height / 2} * scale,
        {.opacity = 24, .wash = colors::violet[2], .scale = scale, .wash_keeps_shading = true});
}

/// Four corners that move in and out.
void draw_brackets(gfx::Image& canvas, gfx::Rect box, int ticks) {
    constexpr int arm = 4;
    const int gap = 1 + ticks / 20 % 2;
    for (const int across : {-1, 1}) {
        for (const int down : {-1, 1}) {
            const gfx::Point corner{across < 0 ? box.x - gap : box.right() - 1 + gap,
                                    down < 0 ? box.y - gap : box.bottom() - 1 + gap};
            gfx::line(canvas, corner, corner - gfx::Point{across * arm, 0}, {colors::white});
            gfx::line(canvas, corner, corner - gfx::Point{0, down * arm}, {colors::white});
        }
    }
}

}  // namespace

void BestiaryScreen::draw(const view::Widgets& widgets, ShownMenu menu, std::string_view confirm_label) {
    widgets.veil(195);
    draw_tally(widgets);
    draw_portraits(widgets, menu.layout);
    draw_monster(widgets);
    draw_chart(widgets, menu);
    draw_foot(widgets, menu);

    const MenuItem& item = menu.current();
    widgets.prompt({"←", "→"}, catalogue_.text("bestiary.turn"), {70, bestiary_foot});
    if (menu.size() > 1) widgets.prompt({"↑", "↓"}, catalogue_.text("bestiary.move"), {195, bestiary_foot});
    if (!item.value.empty()) widgets.prompt({confirm_label}, item.value, {390, bestiary_foot});

    const int back = menu.size() - 1;
    constexpr gfx::Point back_at{590, bestiary_foot};
    widgets.heading(menu.items.back().label, back_at, menu.cursor == back ? colors::gold : colors::muted);
    const int half = widgets.art.large_font.width(menu.items.back().label) / 2 + 13;
    if (menu.cursor == back) widgets.ornament("cursor", back_at + gfx::Point{-half, 3}, ticks_);
    menu.layout.hotspots.push_back({{back_at.x - half, back_at.y - 2, half * 2, 20}, back});
}

void BestiaryScreen::draw_tally(const view::Widgets& widgets) const {
    int moves = 0;
    int found = 0;
    for (const Page& page : pages_) {
        moves += page.kind->moves.size();
        found += found_moves(*page.kind).size();
    }
    widgets.heading(catalogue_.text("title.bestiary"), {52, 9});
    widgets.text(catalogue_.text("bestiary.tally", {{"found", found}, {"moves", moves}}), {52, 28},
                 colors::muted);
}

void BestiaryScreen::draw_portraits(const view::Widgets& widgets, MenuLayout& layout) {
    const int count = static_cast<int>(pages_.size());
    const int first = std::clamp(page_ - portraits_shown / 2, 0, std::max(0, count - portraits_shown));
    const int end = std::min(count, first + portraits_shown);
    for (int number = first; number < end; ++number) {
        Page& page = pages_[number];
        if (page.portrait.width() == 0)
            page.portrait =
                likeness_of(widgets.art.costume(*page.kind), gfx::Point{portrait_side}, has_met(*page.kind));
        const gfx::Rect tile{first_portrait.x + (number - first) * portrait_spacing, first_portrait.y,
                             portrait_side, portrait_side};
        gfx::copy(widgets.canvas, page.portrait, page.portrait.bounds(), {tile.x, tile.y});
        if (number != page_) gfx::fill(widgets.canvas, tile, {colors::ink, 70});
        gfx::frame(widgets.canvas, tile, {number == page_ ? colors::gold : colors::dim});
        if (number == page_) gfx::frame(widgets.canvas, tile.grown(1), {colors::golden[3]});
        layout.hotspots.push_back({tile, 0, Hotspot::Part::tab, number - page_});

        // A mark for each move, gold once it is found.
        const fsm::Set found = found_moves(*page.kind);
        const int step = std::clamp(portrait_side / std::max(1, page.kind->moves.size()), 1, 6);
        for (int x = tile.x + (portrait_side + 1 - step * page.kind->moves.size()) / 2;
             const int move : page.kind->moves) {
            gfx::fill(widgets.canvas, {x, tile.bottom() + 2, std::max(1, step - 1), 3},
                      {found.has(move) ? colors::gold : colors::dim});
            x += step;
        }
    }
    const int arrow_top = first_portrait.y + (portrait_side - widgets.art.font.line_height()) / 2;
    if (first > 0)
        widgets.art.font.draw(widgets.canvas, "◀", {first_portrait.x - 8, arrow_top}, {colors::gold});
    if (end < count)
        widgets.art.font.draw(widgets.canvas, "▶",
                              {first_portrait.x + portraits_shown * portrait_spacing, arrow_top},
                              {colors::gold});
}

void BestiaryScreen::draw_monster(const view::Widgets& widgets) {
    const bool is_known = has_met(kind());
    widgets.panel("panel", monster_panel);
    if (demonstration_) {
        demonstration_->draw(widgets.canvas, monster_window);
    } else {
        const gfx::Image likeness =
            likeness_of(widgets.art.costume(kind()), {monster_window.width, monster_window.height}, is_known);
        gfx::copy(widgets.canvas, likeness, likeness.bounds(), {monster_window.x, monster_window.y});
    }
    gfx::frame(widgets.canvas, monster_window, {colors::dim});

    const int middle = monster_panel.x + monster_panel.width / 2;
    const int width = monster_window.width - 4;
    const std::string name =
        is_known ? view::monster_name(catalogue_, kind().name) : catalogue_.text("bestiary.unknown");
    const bool is_grand = !widgets.preferences.large_text && widgets.art.large_font.width(name) * 2 <= width;
    widgets.heading(view::fitted(widgets.art.large_font, name, width), {middle, monster_window.bottom() + 5},
                    is_known ? colors::gold : colors::muted, is_grand ? 2 : 1);

    const std::string lore_key = fmt::format("monster.{}.lore", kind().name);
    std::string lore =
        catalogue_.has(lore_key) ? catalogue_.text(lore_key) : catalogue_.text("bestiary.no_lore");
    if (!is_known) lore = catalogue_.text("bestiary.not_met");
    const int top = monster_window.bottom() + (is_grand ? 52 : 24);
    if (is_grand) widgets.ornament("divider", {middle, top - 13});
    const int lines = (monster_panel.bottom() - 8 - top) / (widgets.font.line_height(lore) + 1);
    widgets.paragraph(view::fitted(widgets.font, lore, width, lines), {middle, top}, width,
                      is_known ? colors::violet[1] : colors::muted);
}

void BestiaryScreen::draw_chart(const view::Widgets& widgets, ShownMenu menu) {
    widgets.panel("panel", chart_panel);
    const gfx::Rect chart_area = chart_area_for(widgets);
    // It is drawn on the Warden's squared paper.
    constexpr int square = 12;
    for (int y = chart_area.y; y <= chart_area.bottom(); y += square) {
        for (int x = chart_area.x; x <= chart_area.right(); x += square)
            gfx::plot(widgets.canvas, {x, y}, {colors::dim, 110});
    }
    if (has_met(kind())) draw_watermark(widgets.canvas, widgets.art.costume(kind()), chart_area);
    std::unique_ptr<ChartPage>& chart = pages_.at(page_).chart;
    if (!chart) chart = std::make_unique<ChartPage>(kind(), *tuning_, widgets, chart_area);

    ChartPage::Lights lights{has_met(kind()), found_moves(kind()), chosen_move(menu.cursor)};
    if (demonstration_) {
        lights.monster = &demonstration_->monster();
        lights.last_step = demonstration_->last_step();
        lights.ticks_since_step = demonstration_->ticks_since_step();
    }
    if (lights.chosen != fsm::none) {
        chart->look_at(widgets, lights.chosen);
    } else if (lights.monster != nullptr && !chart->shows(lights.monster->state().current)) {
        chart->look_at(widgets, lights.monster->state().current);
    }
    chart->draw(widgets, lights);
    if (!lights.is_known) return;

    if (!chart->is_whole()) draw_move_strip(widgets, lights, menu.layout);
    for (const int move : kind().moves) {
        if (!chart->shows(move)) continue;
        const gfx::Rect badge = chart->badge_of(move);
        // In a part, pointing at a neighbour would turn to another part, and put some other move under the
        // pointer.
        if (chart->is_whole() || move == lights.chosen)
            menu.layout.hotspots.push_back({badge, kind().moves.count_below(move)});
        if (move == lights.chosen) draw_brackets(widgets.canvas, badge, ticks_);
        if (sim::Move{&kind(), move}.name() == services_.profile.discoveries().first_move)
            widgets.icon("attack", {badge.right() - 2, badge.y + 4});
    }
}

/// Every move of a large chart. Those in the part on show are bright.
void BestiaryScreen::draw_move_strip(const view::Widgets& widgets, const ChartPage::Lights& lights,
                                     MenuLayout& layout) const {
    const gfx::Rect area = chart_area_for(widgets);
    constexpr int spacing = 26;
    const int most = area.width / spacing;
    const int count = kind().moves.size();
    const int chosen = lights.chosen == fsm::none ? 0 : kind().moves.count_below(lights.chosen);
    const int first = chosen / most * most;
    const int left = area.x + (area.width - (std::min(count - first, most) - 1) * spacing) / 2;
    for (const int move : kind().moves) {
        const int item = kind().moves.count_below(move);
        if (item < first || item >= first + most) continue;
        const gfx::Point centre{left + (item - first) * spacing, area.y + 11};
        view::draw_badge(widgets, kind(), move, centre,
                         {lights.found.has(move) ? view::BadgeRing::heros : view::BadgeRing::threat,
                          view::BadgeSize::small, chart()->shows(move) ? 255 : 110});
        const gfx::Rect bounds = view::badge_bounds(centre, view::BadgeSize::small);
        layout.hotspots.push_back({bounds, item});
        if (move == lights.chosen)
            gfx::fill(widgets.canvas, {bounds.x + 3, bounds.bottom() + 1, bounds.width - 6, 1},
                      {colors::white});
    }
}

/// A trade changes the attack of a state, and not when or at whom it is made. So that is what he must know.
void BestiaryScreen::draw_foot(const view::Widgets& widgets, ShownMenu menu) const {
    const gfx::Rect area = chart_area_for(widgets);
    gfx::fill(widgets.canvas, {area.x, area.bottom() + 2, area.width, 1}, {colors::dim});
    gfx::Point top{area.x + area.width / 2, area.bottom() + 5};
    const auto write = [&](std::string_view words, gfx::Color color) {
        const gfx::Font& font = widgets.font.width(words) <= area.width ? widgets.font : widgets.art.font;
        font.draw(widgets.canvas, view::fitted(font, words, area.width), top,
                  {color, gfx::Align::centre, colors::ink});
        top.y += foot_pitch(widgets);
    };
    const int move = chosen_move(menu.cursor);
    if (const std::optional<int> row = move != fsm::none ? chart()->row_into(move) : std::nullopt) {
        const content::TextArguments condition{
            {"condition", view::charts::condition_words(catalogue_, *tuning_, kind(), *row)}};
        const bool is_answer =
            std::ranges::count(kind().phases.answers, *row, &sim::PhasePlan::Answer::row) > 0;
        write(catalogue_.text(is_answer ? "bestiary.when_learnt" : "bestiary.when", condition),
              is_answer ? colors::violet[1] : colors::text);
        const bool mends = tuning_->monsters.attack({&kind(), move}).verb == sim::AttackVerb::mend;
        write(catalogue_.text(mends ? "bestiary.at_a_friend" : "bestiary.at_you"), colors::ghost[1]);
    }
    const MenuItem& item = menu.current();
    write(item.help, item.value.empty() ? colors::muted : colors::gold);
}

}  // namespace screens

#include "game/screens/puzzles/chapter_map.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "game/screens/puzzles/puzzle_room.hpp"
#include "game/view/picture/charts/painter.hpp"

namespace screens {
namespace {

namespace charts = view::charts;
namespace colors = view::colors;

constexpr int most_in_a_line = 6;
constexpr int lines_in_view = 5;
constexpr gfx::Point first_centre{246, 66};
constexpr gfx::Point cell_size{66, 48};
constexpr int radius = view::badge_radius(view::BadgeSize::full);

}  // namespace

ChapterMap::ChapterMap(std::vector<content::puzzles::Heading> puzzles, const SolvedPuzzles& solved)
    : puzzles_{std::move(puzzles)}, solved_{solved} {
    for (std::size_t number = 0; number < puzzles_.size(); ++number) {
        const gfx::Point last = number == 0 ? gfx::Point{most_in_a_line, -1} : cells_.back();
        const bool begins_a_line =
            last.x + 1 >= most_in_a_line || puzzles_[number].chapter != puzzles_[number - 1].chapter;
        cells_.push_back(begins_a_line ? gfx::Point{0, last.y + 1} : last + gfx::Point{1, 0});
    }
    if (!puzzles_.empty() && is_solved(0)) choose_next();
}

const content::puzzles::Heading* ChapterMap::chosen() const {
    return puzzles_.empty() ? nullptr : &puzzles_[chosen_];
}

bool ChapterMap::is_open(int number) const {
    int unsolved_before = 0;
    for (int earlier = 0; earlier < number; ++earlier) unsolved_before += is_solved(earlier) ? 0 : 1;
    return puzzles_[number].chapter == 0 || is_solved(number) || unsolved_before < open_at_once;
}

bool ChapterMap::choose_number(int number) {
    if (number < 0 || number >= std::ssize(puzzles_)) return false;
    first_line_ = std::clamp(first_line_, cells_[number].y - lines_in_view + 1, cells_[number].y);
    return std::exchange(chosen_, number) != number;
}

bool ChapterMap::move(EditorKey way) {
    if (puzzles_.empty()) return false;
    if (way == EditorKey::left || way == EditorKey::right)
        return choose_number(chosen_ + (way == EditorKey::left ? -1 : 1));
    int nearest = -1;
    for (int number = 0; number < std::ssize(cells_); ++number) {
        if (cells_[number].y == cells_[chosen_].y + (way == EditorKey::up ? -1 : 1) &&
            cells_[number].x <= cells_[chosen_].x)
            nearest = number;
    }
    return choose_number(nearest);
}

bool ChapterMap::choose_next() {
    const int count = static_cast<int>(puzzles_.size());
    for (int ahead = 1; ahead < count; ++ahead) {
        const int number = (chosen_ + ahead) % count;
        if (!is_solved(number) && is_open(number)) return choose_number(number);
    }
    return false;
}

bool ChapterMap::choose(std::string_view name) {
    return choose_number(static_cast<int>(
        std::ranges::find(puzzles_, name, &content::puzzles::Heading::name) - puzzles_.begin()));
}

bool ChapterMap::choose_at(gfx::Point point) {
    for (int number = 0; number < std::ssize(puzzles_); ++number) {
        if (!is_in_view(number) ||
            !view::badge_bounds(centre_of(number), view::BadgeSize::full).contains(point))
            continue;
        choose_number(number);
        return true;
    }
    return false;
}

gfx::Point ChapterMap::centre_of(int number) const {
    return first_centre + (cells_[number] - gfx::Point{0, first_line_}) * cell_size;
}

bool ChapterMap::is_in_view(int number) const {
    return cells_[number].y >= first_line_ && cells_[number].y < first_line_ + lines_in_view;
}

void ChapterMap::draw_puzzle(const view::Widgets& widgets, int number, int ticks) const {
    const gfx::Point centre = centre_of(number);
    const int chapter = puzzles_[number].chapter;
    if (cells_[number].x > 0) {
        charts::paint_stroke(
            widgets.canvas,
            charts::curve_between(view::Pixels{centre_of(number - 1)}, view::Pixels{centre}, radius + 1, 0),
            {.color = is_solved(number - 1) ? colors::ghost[2] : colors::dim});
    } else if (number == 0 || puzzles_[number - 1].chapter != chapter) {
        const gfx::Color color = is_open(number) ? colors::text : colors::muted;
        const std::string key = fmt::format("puzzles.chapter.{}", chapter);
        widgets.art.large_font.draw(widgets.canvas, widgets.catalogue.text(key), {34, centre.y - 16},
                                    {color, gfx::Align::left, colors::ink});
        widgets.art.font.draw(widgets.canvas, widgets.catalogue.text(key + ".about"), {34, centre.y + 2},
                              {colors::muted, gfx::Align::left, colors::ink});
    }
    const view::BadgeRing ring = number == chosen_   ? view::BadgeRing::heros
                                 : is_solved(number) ? view::BadgeRing::given
                                                     : view::BadgeRing::plain;
    charts::paint_state(widgets,
                        {.ring = ring,
                         .is_current = number == chosen_ && ticks / 30 % 4 != 3,
                         .opacity = is_open(number) || number == chosen_ ? 255 : 110},
                        {centre}, widgets.art.font, view::BadgeSize::full);
    if (!is_open(number)) return charts::paint_sign(widgets, "lock", centre);
    const int place = 1 + static_cast<int>(std::ranges::count(std::span{puzzles_}.first(number), chapter,
                                                              &content::puzzles::Heading::chapter));
    widgets.heading(std::to_string(place), centre - gfx::Point{0, widgets.art.large_font.line_height() / 2},
                    is_solved(number) ? colors::ghost[1] : colors::text);
    if (!is_solved(number)) return;
    gfx::fill_ellipse(widgets.canvas, centre + 13, view::Pixels{7.5F}, {colors::ink});
    charts::paint_sign(widgets, "true", centre + 13);
}

void ChapterMap::draw(const view::Widgets& widgets, const EditorKeyNames& keys, int ticks) const {
    constexpr int middle = view::canvas_width / 2;
    const content::Catalogue& catalogue = widgets.catalogue;
    widgets.veil(170);
    widgets.panel("panel", {16, 8, view::canvas_width - 32, 328});
    int solved = 0;
    for (int number = 0; number < std::ssize(puzzles_); ++number) {
        solved += is_solved(number) ? 1 : 0;
        if (is_in_view(number)) draw_puzzle(widgets, number, ticks);
    }
    widgets.heading(catalogue.text(solved == std::ssize(puzzles_) ? "puzzles.all_solved" : "title.puzzles"),
                    {middle, 20});
    widgets.text(catalogue.text("puzzles.tally", {{"solved", solved}, {"all", puzzles_.size()}}),
                 {view::canvas_width - 34, 22}, colors::muted, gfx::Align::right);
    if (!cells_.empty() && cells_.back().y >= first_line_ + lines_in_view)
        widgets.text("↓", {view::canvas_width - 36, 264});
    if (const content::puzzles::Heading* puzzle = chosen()) {
        const std::string about = !is_open(chosen_)
                                      ? catalogue.text("puzzles.closed")
                                      : puzzle_text(catalogue, *puzzle, is_solved(chosen_) ? "term" : "goal");
        widgets.heading(view::fitted(widgets.art.large_font, puzzle_text(catalogue, *puzzle, "title"), 560),
                        {middle, 288}, colors::text);
        widgets.text(view::fitted(widgets.font, about, 580), {middle, 308},
                     is_solved(chosen_) ? colors::ghost[1] : colors::muted);
    }
    const int foot = view::canvas_height - widgets.font.line_height() - 6;
    widgets.prompt({"←", "→", "↑", "↓"}, catalogue.text("menu.choose"), {middle - 150, foot});
    widgets.prompt({keys[EditorKey::pick]}, catalogue.text("menu.select"), {middle + 10, foot});
    widgets.prompt({keys[EditorKey::back]}, catalogue.text("puzzles.key.back"), {middle + 150, foot});
}

}  // namespace screens

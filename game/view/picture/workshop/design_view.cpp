#include "game/view/picture/workshop/design_view.hpp"

#include <algorithm>

#include "game/view/picture/charts/painter.hpp"
#include "game/view/picture/hud/wording.hpp"
#include "game/view/picture/workshop/design_words.hpp"

namespace view::workshop {
namespace {

using namespace content::workshop;
using content::puzzles::Edit;
using content::puzzles::EditKind;
using content::puzzles::Place;

constexpr int column_pitch = 56;
constexpr int columns_in_view = 11;
// Past these, first the words of the other states' arrows go, and then their lines and all words.
constexpr int most_arrows_with_words = 12;
constexpr int most_arrows_with_lines = 20;
constexpr int most_states_with_lines = 12;

bool is_crowded(const Kind& kind) {
    return kind.row_count() > most_arrows_with_lines || kind.state_count() > most_states_with_lines;
}

/// Those that need a seat, in the order of a walk through the boxes. Each box begins a new list.
void gather_groups(const Kind& kind, int box, std::vector<Words>& groups) {
    const std::size_t own = groups.size();
    groups.emplace_back();
    for (int state = 0; state < kind.state_count(); ++state) {
        if (kind.parent_of(state) != box) continue;
        kind.states[state].is_a_box() ? gather_groups(kind, state, groups)
                                      : groups[own].push_back(kind.states[state].name);
    }
    const auto leaves_any = [](const Keys& row) { return word_in(row, "from") == any_state; };
    if (box == fsm::none && std::ranges::any_of(kind.rows, leaves_any)) groups[own].emplace_back(any_state);
}

bool is_free(const Kind& kind, Seat seat) {
    return std::ranges::none_of(kind.seats, [&](const auto& taken) { return taken.second == seat; });
}

/// Its place among the arrows out of one state, from 1. It is 0 if there is no other.
std::vector<int> orders_of(const Kind& kind) {
    std::map<std::string, int> counts;
    std::vector<int> orders;
    orders.reserve(kind.rows.size());
    for (const Keys& row : kind.rows)
        orders.push_back(row.contains("weight") ? 0 : ++counts[word_in(row, "from")]);
    for (std::size_t row = 0; row < orders.size(); ++row)
        orders[row] *= counts[word_in(kind.rows[row], "from")] > 1 ? 1 : 0;
    return orders;
}

charts::Grip grip_of(const Keys& row, std::string_view half) {
    return flag_in(row, "locked") || word_in(row, "locked") == half ? charts::Grip::locked
                                                                    : charts::Grip::open;
}

}  // namespace

int DesignView::depth_of(const Kind& kind) {
    constexpr int deepest_with_room = 2;
    int deepest = 0;
    for (int state = 0; state < kind.state_count(); ++state) {
        const int parent = kind.parent_of(state);
        if (parent != fsm::none)
            deepest = std::max(deepest, kind.parent_of(parent) == fsm::none ? 1 : deepest_with_room);
    }
    return deepest;
}

gfx::Point DesignView::centre_of(Seat seat, int depth) const {
    const int top = area_.y + (depth == 0 ? 24 : 17 + depth * 9);
    const int bottom = area_.bottom() - 24 - depth * 2;
    return {area_.x + 40 + seat.x * column_pitch, top + (bottom - top) * seat.y / (seat_lines - 1)};
}

charts::Chart DesignView::chart_of(const Kind& kind, std::span<const int> orders) const {
    constexpr int widest_words = 200;
    const KindWords words{art_, kind};
    charts::Chart chart{.size = BadgeSize::small, .keeps_all_words = true, .is_crowded = is_crowded(kind)};
    for (int state = 0; state < kind.state_count(); ++state) {
        const Keys& keys = kind.states[state].keys;
        const auto spawned = std::ssize(words_in(keys, "spawn"));
        const std::string name =
            spawned == 0 || chart.is_crowded
                ? words.state(state)
                : art_.catalogue.text("workshop.spawning",
                                      {{"state", words.state(state)}, {"count", static_cast<int>(spawned)}});
        chart.states.push_back({.name = fitted(art_.font, name, column_pitch * (chart.is_crowded ? 1 : 2)),
                                .ring = keys.contains("attack") ? BadgeRing::threat : BadgeRing::plain,
                                .parent = kind.parent_of(state),
                                .is_initial = kind.is_first(state),
                                .is_locked = flag_in(keys, "locked"),
                                .picture = words.picture(state)});
    }
    for (int row = 0; row < kind.row_count(); ++row) {
        int from = kind.source_of(row);
        if (from == fsm::none) {
            from = kind.state_count();
            chart.states.resize(from + 1, {.name = words.state(fsm::none), .is_any = true});
        }
        chart.arrows.push_back(
            {.from = from,
             .to = kind.target_of(row) == fsm::none ? from : kind.target_of(row),
             .condition = chart.is_crowded
                              ? ""
                              : number_label(orders[row]) + fitted(art_.font, words.cause(row), widest_words),
             .history = kind.history_of(row),
             .grip = grip_of(kind.rows[row], "arrow"),
             .condition_grip = grip_of(kind.rows[row], "condition")});
    }
    return chart;
}

void DesignView::search_for_seats(Kind& kind) const {
    const int depth = depth_of(kind);
    std::vector<Seat> seats;
    std::vector<gfx::Point> centres;
    // The last column is kept for `dead`, which no arrow ties to the rest.
    for (int seat = 0; seat < (columns_in_view - 1) * seat_lines; ++seat) {
        seats.emplace_back(seat / seat_lines, seat % seat_lines);
        centres.push_back(centre_of(seats.back(), depth));
    }
    const charts::Chart chart = chart_of(kind, orders_of(kind));
    const int attempts = std::clamp(400 / (kind.row_count() * kind.row_count() + 40), 1, 6);
    const charts::Arrangement plan = charts::arrange_among(chart, art_.font, area_, centres, {1, attempts});
    Seat low{columns_in_view, seat_lines};
    Seat high{};
    for (int state = 0; state < std::ssize(chart.states); ++state) {
        const std::string name{chart.states[state].is_any ? any_state : kind.states[state].name};
        if (chart.is_a_box(state) || name == "dead") continue;
        const Seat seat = kind.seats[name] =
            seats.at(std::ranges::find(centres, plan.states[state].centre) - centres.begin());
        low = glm::min(low, seat);
        high = glm::max(high, seat);
    }
    // The search keeps a small chart close together. Here it gets room to grow, in the middle.
    const int span = high.x - low.x;
    const int wide = std::max(span, std::min(span * 3 / 2 + 1, columns_in_view - 3));
    for (auto& [name, seat] : kind.seats)
        seat = {(columns_in_view - 1 - wide) / 2 + (seat.x - low.x) * wide / std::max(1, span),
                low.y == high.y ? 1 : seat.y};
    if (!kind.is_an_actor()) kind.seats["dead"] = {columns_in_view - 1, 1};
}

/// Well clear of the other states and of the arrows between them, but no further away than that needs.
Seat DesignView::best_free_seat(const Kind& kind) const {
    const int depth = depth_of(kind);
    const auto place_of = [&](Seat seat) { return Pixels{centre_of(seat, depth)}; };
    Seat best{};
    float most = std::numeric_limits<float>::lowest();
    for (int number = 0; number < most_seat_columns * seat_lines; ++number) {
        const Seat seat{number / seat_lines, number % seat_lines};
        if (!is_free(kind, seat)) continue;
        constexpr float enough = 110;
        float gap = enough * 9;
        for (const auto& [name, other] : kind.seats)
            gap = std::min(gap, glm::distance(place_of(seat), place_of(other)));
        float worth = std::min(gap, enough) - gap / 20 -
                      (seat.x < columns_in_view ? 0 : enough + static_cast<float>(seat.x));
        for (const Keys& row : kind.rows) {
            const auto from = kind.seats.find(word_in(row, "from"));
            const auto to = kind.seats.find(word_in(row, "to"));
            if (from == kind.seats.end() || to == kind.seats.end()) continue;
            worth -= std::max(
                0.0F, 36 - charts::distance_to(std::array{place_of(from->second), place_of(to->second)},
                                               place_of(seat)));
        }
        if (worth > most) std::tie(most, best) = std::pair{worth, seat};
    }
    return best;
}

void DesignView::seat(Kind& kind) const {
    std::vector<Words> groups;
    gather_groups(kind, fsm::none, groups);
    if (kind.seats.empty() && !is_crowded(kind)) return search_for_seats(kind);
    const bool is_anew = kind.seats.empty();
    int next = 0;
    for (const Words& group : groups) {
        for (const std::string& name : group) {
            if (!kind.seats.contains(name))
                kind.seats.emplace(
                    name, is_anew ? Seat{next / seat_lines, next % seat_lines} : best_free_seat(kind));
            ++next;
        }
        // A free column leaves room for the arrows into the first box.
        next = ((next + seat_lines - 1) / seat_lines + (&group == groups.data() && !group.empty() ? 1 : 0)) *
               seat_lines;
    }
}

void DesignView::show(Kind kind, const Build& build) {
    kind_ = std::move(kind);
    mistakes_ = build.mistakes;
    std::erase_if(mistakes_, [&](const Mistake& mistake) { return mistake.kind != kind_.name; });
    Panel& panel = panels_[0];
    panel.kind = build.rules ? build.rules->roster.find(kind_.name) : nullptr;
    panel.rows = build.rows.at(kind_.name);
    panel.orders = orders_of(kind_);
    focus_ = std::min(focus_, kind_.state_count() - 1);
    scroll_by(0);
}

void DesignView::arrange() {
    Panel& panel = panels_[0];
    charts::Chart& chart = panel.chart = chart_of(kind_, panel.orders);
    for (charts::Arrow& arrow : chart.arrows) {
        const bool is_in_focus = chart.states[arrow.from].is_any || chart.holds(arrow.from, focus_);
        if (is_in_focus || (kind_.row_count() <= most_arrows_with_words && !chart.is_crowded)) continue;
        arrow.condition.clear();
        arrow.look = chart.is_crowded ? charts::ArrowLook::hidden : charts::ArrowLook::faint;
        arrow.grip = charts::Grip::none;
    }
    for (const Mistake& mistake : mistakes_) {
        if (mistake.state != fsm::none) chart.states.at(mistake.state).has_a_mistake = true;
        if (mistake.row == fsm::none) continue;
        charts::Arrow& arrow = chart.arrows.at(mistake.row);
        arrow.look = charts::ArrowLook::wrong;
        if (arrow.grip == charts::Grip::none) arrow.grip = charts::Grip::open;
    }

    const int depth = depth_of(kind_);
    std::vector<gfx::Point> centres;
    for (int state = 0; state < std::ssize(chart.states); ++state) {
        const auto seat = kind_.seats.find(chart.states[state].is_any ? any_state : kind_.states[state].name);
        centres.push_back(centre_of(seat == kind_.seats.end() ? Seat{} : seat->second, depth) -
                          gfx::Point{scroll_, 0});
    }
    forget_held_arrow();
    panel.plan = charts::arrange_at(chart, art_.font, panel.room(), centres);
}

void DesignView::scroll_by(int columns) {
    int last = 0;
    for (const auto& [name, seat] : kind_.seats) last = std::max(last, seat.x);
    const int most = std::max(0, last + 1 - columns_in_view) * column_pitch;
    scroll_ = std::clamp(scroll_ + columns * column_pitch, 0, most);
    panels_[0].area = {area_.x - scroll_ - 6, area_.y + 1, area_.width + most + 9, area_.height - 1};
    arrange();
}

bool DesignView::focus_on(int state) {
    const bool changes_arrows = std::exchange(focus_, state) != state &&
                                (kind_.row_count() > most_arrows_with_words || is_crowded(kind_));
    const int x = panels_[0].plan.states.at(state).centre.x - area_.x;
    const int columns = x < 0                  ? x / column_pitch - 1
                        : x > area_.width - 20 ? (x - area_.width + 20) / column_pitch + 1
                                               : 0;
    if (changes_arrows || columns != 0) scroll_by(columns);
    return changes_arrows || columns != 0;
}

std::vector<Place> DesignView::open_places(EditKind kind) const {
    std::vector<Place> places;
    const charts::Chart& chart = panels_[0].chart;
    for (int number = 0; number < (kind == EditKind::actions ? kind_.state_count() : kind_.row_count());
         ++number) {
        if (kind == EditKind::arrow && chart.arrows[number].grip == charts::Grip::none) continue;
        if (kind != EditKind::conditions || !chart.arrows[number].condition.empty())
            places.push_back({0, number});
    }
    return places;
}

content::puzzles::Destination DesignView::end_of(Place row) const {
    return {std::min(panels_[0].chart.arrows.at(row.number).to, kind_.state_count() - 1)};
}

std::vector<Edit> DesignView::possible_edits() const {
    std::vector<Edit> edits;
    const auto acts = [&](int state) {
        return !kind_.states[state].is_dead() && !kind_.states[state].is_a_box();
    };
    for (const EditKind kind : {EditKind::actions, EditKind::conditions}) {
        const std::vector<Place> places = open_places(kind);
        for (auto one = places.begin(); one != places.end(); ++one) {
            for (const Place other : std::span{one + 1, places.end()}) {
                if (kind != EditKind::actions || (acts(one->number) && acts(other.number)))
                    edits.push_back({kind, *one, other});
            }
        }
    }
    for (const Place row : open_places(EditKind::arrow)) {
        for (int state = 0; state < kind_.state_count(); ++state) {
            if (state != end_of(row).state && !kind_.states[state].is_dead())
                edits.push_back({.kind = EditKind::arrow, .one = row, .to = {state}});
        }
    }
    return edits;
}

std::optional<int> DesignView::state_at(gfx::Point point) const {
    for (int state = 0; state < kind_.state_count(); ++state) {
        if (area_of({EditKind::actions, {0, state}}).grown(3).contains(point)) return state;
    }
    return std::nullopt;
}

std::optional<Seat> DesignView::free_seat_at(gfx::Point point) const {
    const gfx::Point first = centre_of(Seat{});
    const Pixels pitch{centre_of(Seat{1}) - first};
    const Seat seat =
        glm::clamp(snapped(Pixels{point - first} / pitch), Seat{}, Seat{most_seat_columns, seat_lines} - 1);
    return area_.contains(point) && is_free(kind_, seat) ? std::optional{seat} : std::nullopt;
}

void DesignView::draw(const Widgets& widgets, const sim::Monster* monster,
                      std::span<const editor::Change> changes, int now) const {
    const Panel& panel = panels_[0];
    charts::Chart chart = panel.chart;
    if (monster != nullptr && &monster->species == panel.kind)
        light_up(chart, panel, *monster, monster->alive());
    add_tokens(chart, panel, changes, now);
    charts::paint(widgets, chart, panel.plan);
    const int middle = area_.y + area_.height / 2 - 6;
    if (scroll_ > 0) widgets.text("◀", {area_.x + 6, middle}, colors::gold);
    if (panel.area.right() > area_.right() + column_pitch / 2)
        widgets.text("▶", {area_.right() - 6, middle}, colors::gold);
}

}  // namespace view::workshop

#include "game/content/puzzles/board.hpp"

#include <algorithm>
#include <iterator>
#include <ranges>
#include <utility>

#include <fsm/revise.hpp>

namespace content::puzzles {
namespace {

int place_of(const fsm::Description& chart, std::string_view state) {
    return static_cast<int>(std::ranges::find(chart.states, state, &fsm::StateDescription::name) -
                            chart.states.begin());
}

/// Whether that is the state itself, or one that it lies in.
bool holds(const fsm::Description& chart, int outer, int state) {
    // Bounded, since children that form a ring are refused only when the chart is built.
    for (std::size_t depth = 0; depth < chart.states.size() && state < std::ssize(chart.states); ++depth) {
        if (state == outer) return true;
        const auto has_it = [&](const fsm::StateDescription& other) {
            return std::ranges::count(other.children, chart.states[state].name) > 0;
        };
        state = static_cast<int>(std::ranges::find_if(chart.states, has_it) - chart.states.begin());
    }
    return false;
}

}  // namespace

Board::Board(const Puzzle& puzzle) : puzzle_{&puzzle} {
    std::ranges::transform(puzzle.actors, std::back_inserter(charts_), &Actor::chart);
}

const std::string& Board::held(const fsm::Description& chart, EditKind kind, int number) {
    return kind == EditKind::actions ? chart.states.at(number).update : chart.rows.at(number).when;
}

const Action& Board::action_in(Place state) const {
    return puzzle_->actions.at(held(charts_.at(state.chart), EditKind::actions, state.number));
}

Destination Board::end_of(Place row) const {
    const fsm::RowDescription& described = charts_.at(row.chart).rows.at(row.number);
    return {place_of(charts_[row.chart], described.to), described.history};
}

int Board::source_of(Place row) const {
    const std::vector<std::string>& from = charts_.at(row.chart).rows.at(row.number).from;
    return from.empty() ? fsm::none : place_of(charts_[row.chart], from.front());
}

bool Board::is_locked(EditKind kind, Place place) const {
    const Actor& actor = puzzle_->actors.at(place.chart);
    if (kind == EditKind::actions) return actor.states.at(place.number).is_locked;
    const Actor::Row& row = actor.rows.at(place.number);
    return kind == EditKind::arrow ? row.arrow_is_locked : row.condition_is_locked;
}

bool Board::is_changed(EditKind kind, Place place) const {
    const fsm::Description& now = charts_.at(place.chart);
    const fsm::Description& first = puzzle_->actors[place.chart].chart;
    if (kind != EditKind::arrow) return held(now, kind, place.number) != held(first, kind, place.number);
    return now.rows.at(place.number).to != first.rows[place.number].to ||
           now.rows[place.number].history != first.rows[place.number].history;
}

std::vector<Place> Board::open_places(EditKind kind) const {
    std::vector<Place> places;
    for (int chart = 0; chart < std::ssize(charts_); ++chart) {
        const auto count =
            kind == EditKind::actions ? std::ssize(charts_[chart].states) : std::ssize(charts_[chart].rows);
        for (int number = 0; number < count; ++number) {
            if (!is_locked(kind, {chart, number})) places.push_back({chart, number});
        }
    }
    return places;
}

std::vector<Edit> Board::possible_edits() const {
    std::vector<Edit> edits;
    for (const EditKind kind : {EditKind::actions, EditKind::conditions}) {
        const std::vector<Place> places = open_places(kind);
        for (auto one = places.begin(); one != places.end(); ++one) {
            for (const Place other : std::span{one + 1, places.end()}) {
                if (held(charts_[one->chart], kind, one->number) !=
                    held(charts_[other.chart], kind, other.number))
                    edits.push_back({kind, *one, other});
            }
        }
    }
    for (const Place row : open_places(EditKind::arrow)) {
        const fsm::Description& chart = charts_[row.chart];
        const int source = source_of(row);
        const Destination first{place_of(chart, puzzle_->actors[row.chart].chart.rows[row.number].to),
                                puzzle_->actors[row.chart].chart.rows[row.number].history};
        const auto add = [&](Destination to) {
            // An arrow to where it already is would do nothing.
            const bool leads_away = source == fsm::none || !holds(chart, to.state, source);
            if (to != end_of(row) && (leads_away || to == first))
                edits.push_back({.kind = EditKind::arrow, .one = row, .to = to});
        };
        for (int state = 0; state < std::ssize(chart.states); ++state) {
            add({state});
            for (const fsm::History history : puzzle_->actors[row.chart].states[state].histories)
                add({state, history});
        }
    }
    return edits;
}

void Board::make(const Edit& edit) {
    Step step{edit};
    const auto apply = [&](int chart, const fsm::Edit& change) {
        step.undo.emplace_back(chart, fsm::edit(charts_.at(chart), {change}).undo);
    };
    const auto put = [&](Place place, const std::string& key) {
        edit.kind == EditKind::actions
            ? apply(place.chart,
                    fsm::SetAction{.state = charts_[place.chart].states[place.number].name, .update = key})
            : apply(place.chart, fsm::SetGuard{place.number, key});
    };
    if (edit.kind == EditKind::arrow) {
        apply(edit.one.chart,
              fsm::SetTarget{edit.one.number, charts_.at(edit.one.chart).states.at(edit.to.state).name,
                             edit.to.history});
    } else {
        const std::string first = held(charts_.at(edit.one.chart), edit.kind, edit.one.number);
        put(edit.one, held(charts_.at(edit.other.chart), edit.kind, edit.other.number));
        put(edit.other, first);
    }
    steps_.push_back(std::move(step));
}

bool Board::undo() {
    if (steps_.empty()) return false;
    while (!steps_.back().undo.empty()) {
        const auto& [chart, changes] = steps_.back().undo.back();
        std::ignore = fsm::edit(charts_[chart], changes);
        steps_.back().undo.pop_back();
    }
    steps_.pop_back();
    return true;
}

std::vector<Edit> Board::edits() const {
    std::vector<Edit> made;
    std::ranges::transform(steps_, std::back_inserter(made), &Step::edit);
    return made;
}

/// Each swap puts one part right, and where it can, two.
int Board::swaps_needed(EditKind kind) const {
    struct Misplaced {
        std::string_view has;
        std::string_view had;
    };
    std::vector<Misplaced> wrong;
    for (const Place place : open_places(kind)) {
        if (is_changed(kind, place))
            wrong.push_back({held(charts_[place.chart], kind, place.number),
                             held(puzzle_->actors[place.chart].chart, kind, place.number)});
    }
    const auto partner_of = [&](const Misplaced& one) {
        return std::ranges::find_if(
            wrong, [&](const Misplaced& other) { return other.has == one.had && other.had == one.has; });
    };
    int swaps = 0;
    for (; !wrong.empty(); ++swaps) {
        auto one =
            std::ranges::find_if(wrong, [&](const Misplaced& any) { return partner_of(any) != wrong.end(); });
        const bool is_a_pair = one != wrong.end();
        if (!is_a_pair) one = wrong.begin();
        std::swap(one->has,
                  (is_a_pair ? partner_of(*one) : std::ranges::find(wrong, one->had, &Misplaced::has))->has);
        std::erase_if(wrong, [](const Misplaced& any) { return any.has == any.had; });
    }
    return swaps;
}

int Board::edits_needed() const {
    const auto is_moved = [this](Place row) { return is_changed(EditKind::arrow, row); };
    return swaps_needed(EditKind::actions) + swaps_needed(EditKind::conditions) +
           static_cast<int>(std::ranges::count_if(open_places(EditKind::arrow), is_moved));
}

std::string Board::key() const {
    std::string key;
    const auto add = [&](auto number) { key += static_cast<char>(number); };
    for (const Place state : open_places(EditKind::actions))
        add(std::distance(
            puzzle_->actions.begin(),
            puzzle_->actions.find(held(charts_[state.chart], EditKind::actions, state.number))));
    for (const Place row : open_places(EditKind::conditions))
        add(std::distance(
            puzzle_->conditions.begin(),
            puzzle_->conditions.find(held(charts_[row.chart], EditKind::conditions, row.number))));
    for (const Place row : open_places(EditKind::arrow)) {
        add(end_of(row).state);
        add(end_of(row).history);
    }
    return key;
}

}  // namespace content::puzzles

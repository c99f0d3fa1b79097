// An edit as a line of a tick script.
#include <algorithm>
#include <iterator>
#include <sstream>
#include <stdexcept>

#include <fmt/format.h>
#include <fsm/names.hpp>

#include "engine/formats/words.hpp"
#include "game/content/puzzles/board.hpp"

namespace content::puzzles {
namespace {

/// A state goes by the name that the puzzle's file gives it, and a row by its number there, from 1.
std::string name_of(const Puzzle& puzzle, EditKind kind, Place place) {
    const fsm::Description& chart = puzzle.actors.at(place.chart).chart;
    return kind == EditKind::actions ? fmt::format("{}.{}", chart.name, chart.states.at(place.number).name)
                                     : fmt::format("{}.{}", chart.name, place.number + 1);
}

int place_among(std::string_view what, const std::string& word, const auto& names) {
    const auto found = std::ranges::find(names, word);
    if (found == names.end())
        throw std::invalid_argument{
            formats::unknown_word(what, word, std::vector<std::string_view>{names.begin(), names.end()})};
    return static_cast<int>(found - names.begin());
}

Place parse_place(const Board& board, EditKind kind, const std::string& word) {
    std::vector<Place> places;
    std::vector<std::string> names;
    for (int chart = 0; chart < std::ssize(board.charts()); ++chart) {
        const fsm::Description& described = board.charts()[chart];
        const auto count =
            kind == EditKind::actions ? std::ssize(described.states) : std::ssize(described.rows);
        for (int number = 0; number < count; ++number) {
            places.push_back({chart, number});
            names.push_back(name_of(board.puzzle(), kind, places.back()));
        }
    }
    const Place place = places[place_among(kind == EditKind::actions ? "state" : "row", word, names)];
    if (board.is_locked(kind, place)) throw std::invalid_argument{fmt::format("{} is locked", word)};
    return place;
}

}  // namespace

std::string to_text(const Puzzle& puzzle, const Edit& edit) {
    const std::string start =
        fmt::format("{} {}", fsm::name_of(edit.kind), name_of(puzzle, edit.kind, edit.one));
    if (edit.kind != EditKind::arrow)
        return fmt::format("{} {}", start, name_of(puzzle, edit.kind, edit.other));
    const std::string& state = puzzle.actors.at(edit.one.chart).chart.states.at(edit.to.state).name;
    return edit.to.history == fsm::History::forget
               ? fmt::format("{} {}", start, state)
               : fmt::format("{} {} {}", start, state, fsm::name_of(edit.to.history));
}

Edit parse_edit(const Board& board, std::string_view text) {
    std::istringstream stream{formats::lower_case(text)};
    const std::vector words(std::istream_iterator<std::string>{stream}, std::istream_iterator<std::string>{});
    const std::size_t most_words = !words.empty() && words[0] == "arrow" ? 4 : 3;
    if (words.size() < 3 || words.size() > most_words)
        throw std::invalid_argument{
            "an edit is `actions KIND.STATE KIND.STATE`, `arrow KIND.ROW STATE [shallow|deep]` or "
            "`conditions KIND.ROW KIND.ROW`"};
    Edit edit{static_cast<EditKind>(place_among("edit", words[0], fsm::names<EditKind>))};
    edit.one = parse_place(board, edit.kind, words[1]);
    if (edit.kind == EditKind::arrow) {
        std::vector<std::string_view> states;
        for (const fsm::StateDescription& state : board.charts()[edit.one.chart].states)
            states.emplace_back(state.name);
        edit.to.state = place_among("state", words[2], states);
        if (words.size() > 3)
            edit.to.history =
                static_cast<fsm::History>(place_among("history", words[3], fsm::names<fsm::History>));
    } else {
        edit.other = parse_place(board, edit.kind, words[2]);
        if (edit.other < edit.one) std::swap(edit.one, edit.other);
    }
    if (std::ranges::count(board.possible_edits(), edit) == 0)
        throw std::invalid_argument{"this edit would change nothing, or point an arrow where it cannot go"};
    return edit;
}

}  // namespace content::puzzles

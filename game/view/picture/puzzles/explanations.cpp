#include "game/view/picture/puzzles/explanations.hpp"

#include <fmt/format.h>
#include <fsm/names.hpp>

namespace view::puzzles {
namespace {

using content::puzzles::Board;
using content::puzzles::EditKind;
using content::puzzles::Place;

/// The names of the senses in that condition, but for the wait for the beat.
void gather_senses(const fsm::Listing& chart, int place, std::vector<std::string_view>& senses) {
    if (place == fsm::none) return;
    const fsm::Condition& condition = chart.conditions[place];
    if (condition.form != fsm::Condition::Form::named || condition.is_described()) {
        gather_senses(chart, condition.first, senses);
        gather_senses(chart, condition.second, senses);
    } else if (condition.name != "on_beat") {
        senses.push_back(condition.name.substr(0, condition.name.find('(')));
    }
}

/// The end of the key of the text about that row's condition.
std::string_view topic_of(const fsm::Listing& chart, const fsm::RowInfo& row) {
    if (row.weighted) return "weight";
    std::vector<std::string_view> senses;
    gather_senses(chart, row.condition, senses);
    if (senses.size() > 1) return "logic";
    return senses.empty() ? fsm::name_of(row.trigger) : senses.front();
}

std::string about(const content::Catalogue& catalogue, const std::string& part, const std::string& key) {
    return catalogue.has(key)
               ? catalogue.text("puzzles.about", {{"part", part}, {"about", catalogue.text(key)}})
               : "";
}

bool has_children(const Board& board, Place state) {
    return !board.charts()[state.chart].states[state.number].children.empty();
}

std::string about_state(const content::Catalogue& catalogue, const Board& board, const BoardView& charts,
                        Place state, fsm::History history) {
    const std::string name = charts.words_of({EditKind::actions, state});
    if (has_children(board, state))
        return catalogue.text(fmt::format("puzzles.about.box.{}", fsm::name_of(history)), {{"box", name}});
    const content::puzzles::Action& action = board.action_in(state);
    std::string key = fmt::format("state.any.{}.about", action.name);
    for (const char* sort : {"do", "attack"}) {
        if (const auto* verb = action.keys.find(sort); verb != nullptr && !catalogue.has(key))
            key = fmt::format("verb.{}.help", verb->word());
    }
    return about(catalogue, name, key);
}

std::string about_arrow(const content::Catalogue& catalogue, const Board& board, const BoardView& charts,
                        Place row) {
    const int from = board.source_of(row);
    if (from == fsm::none) return catalogue.text("puzzles.about.from_any");
    const std::string from_name = charts.words_of({EditKind::actions, {row.chart, from}});
    if (has_children(board, {row.chart, from}))
        return catalogue.text("puzzles.about.from_box", {{"box", from_name}});
    const content::puzzles::Destination end = board.end_of(row);
    std::string to_name = charts.words_of({EditKind::actions, {row.chart, end.state}});
    if (end.history != fsm::History::forget) to_name += end.history == fsm::History::deep ? " (H*)" : " (H)";
    return catalogue.text(
        "puzzles.about.arrow",
        {{"from", from_name}, {"to", to_name}, {"condition", charts.words_of({EditKind::conditions, row})}});
}

}  // namespace

std::string allowed_edits_words(const content::Catalogue& catalogue, const Board& board) {
    std::string kinds;
    for (const EditKind kind : {EditKind::actions, EditKind::arrow, EditKind::conditions}) {
        if (board.open_places(kind).empty()) continue;
        const std::string next = catalogue.name("puzzles.may", fsm::name_of(kind));
        kinds = kinds.empty() ? next : catalogue.text("condition.and", {{"first", kinds}, {"second", next}});
    }
    return catalogue.text("puzzles.may", {{"edits", kinds}});
}

std::string explanation_of(const content::Catalogue& catalogue, const Board& board, const BoardView& charts,
                           const Spot& spot) {
    if (spot.end)
        return about_state(catalogue, board, charts, {spot.place.chart, spot.end->state}, spot.end->history);
    if (spot.kind == EditKind::actions) return about_state(catalogue, board, charts, spot.place, {});
    std::string words;
    if (spot.kind == EditKind::arrow) {
        words = about_arrow(catalogue, board, charts, spot.place);
    } else {
        const fsm::Listing& chart = *charts.kind_of(spot).chart;
        const std::string key =
            fmt::format("puzzles.about.{}", topic_of(chart, chart.row(spot.place.number + first_row)));
        if (catalogue.has(key)) words = catalogue.text(key);
    }
    return charts.has_a_number(spot.place) ? words + " " + catalogue.text("puzzles.about.order") : words;
}

}  // namespace view::puzzles

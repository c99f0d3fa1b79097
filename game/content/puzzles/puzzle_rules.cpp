#include "game/content/puzzles/puzzle_rules.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>
#include <fsm/names.hpp>

#include "engine/formats/input_error.hpp"
#include "game/content/puzzles/actor_reader.hpp"
#include "game/content/puzzles/puzzle_files.hpp"

namespace content::puzzles {
namespace {

using monsters::Field;
using monsters::Table;

/// By state. Of two with the same action, the second has a number.
std::vector<std::string> names_by_action(const Puzzle& puzzle, const fsm::Description& chart) {
    std::vector<std::string> names;
    for (const fsm::StateDescription& state : chart.states) {
        const std::string& wanted =
            state.children.empty() ? puzzle.actions.at(state.update).name : state.name;
        std::string name = wanted;
        for (int number = 2; std::ranges::count(names, name) > 0; ++number)
            name = fmt::format("{}_{}", wanted.substr(0, monsters::longest_name - 2), number);
        names.push_back(std::move(name));
    }
    return names;
}

monsters::MonsterText text_with(const Puzzle& puzzle, const Actor& actor, const fsm::Description& chart) {
    const std::vector<std::string> names = names_by_action(puzzle, chart);
    const auto renamed = [&](const std::string& state) {
        return names.at(std::ranges::find(chart.states, state, &fsm::StateDescription::name) -
                        chart.states.begin());
    };
    monsters::MonsterText text = actor.text;
    for (std::size_t number = 0; number < text.states.size(); ++number) {
        const fsm::StateDescription& state = chart.states[number];
        Table& table = text.states[number];
        table.head.key = names[number];
        if (state.children.empty()) {
            // What is moved may find no use in its new chart, and that is no fault.
            const Table& action = puzzle.actions.at(state.update).keys;
            table.fields = (chart.states[number].update == actor.chart.states[number].update
                                ? table
                                : monsters::as_inherited(action))
                               .fields;
            continue;
        }
        std::vector<std::string> children(state.children.size());
        std::ranges::transform(state.children, children.begin(), renamed);
        table.fields.at("children").entry.value = std::move(children);
    }
    for (std::size_t number = 0; number < text.rows.size(); ++number) {
        const fsm::RowDescription& row = chart.rows[number];
        Table& table = text.rows[number];
        if (!row.from.empty()) table.fields.at("from").entry.value = renamed(row.from.front());
        Field& to = table.fields.at("to");
        to.entry.value = renamed(row.to);
        table.fields.erase("history");
        if (row.history != fsm::History::forget)
            table.fields.emplace(
                "history",
                Field{"history", {std::string{fsm::name_of(row.history)}, to.entry.line}, to.file});
        if (row.when == actor.chart.rows[number].when) continue;
        for (const std::string_view key : condition_keys) table.fields.erase(std::string{key});
        table.fields.merge(monsters::as_inherited(puzzle.conditions.at(row.when)).fields);
    }
    return text;
}

}  // namespace

monsters::MonsterText text_of(const Board& board, int chart) {
    return text_with(board.puzzle(), board.puzzle().actors.at(chart), board.charts().at(chart));
}

RuleMaker::RuleMaker(const Puzzle& puzzle, const Assets& assets, sim::Rules usual, formats::Reporter reporter)
    : assets_{assets}, reporter_{reporter}, with_pieces_{std::move(usual)} {
    for (const auto* list : {&puzzle.actors, &puzzle.pieces}) {
        for (const Actor& actor : *list) kinds_.emplace_back(actor.name());
    }
    with_pieces_.rooms = {puzzle.plan};
    with_pieces_.waves = {};
    with_pieces_.roster.keep_only_for_their_looks();
    for (const auto& species : with_pieces_.roster.looks()) {
        const std::string prefix = species->name + '.';
        std::erase_if(with_pieces_.numbers,
                      [&](const auto& number) { return number.first.starts_with(prefix); });
    }
    for (const auto& [key, value] : puzzle.numbers) with_pieces_.numbers[key] = value;
    for (const Actor& piece : puzzle.pieces)
        add_kind(with_pieces_, read(piece.name(), text_with(puzzle, piece, piece.chart)));
}

monsters::Kind RuleMaker::read(const std::string& name, monsters::MonsterText text) const {
    return monsters::read_kind(name, std::move(text), nullptr, kinds_, assets_, reporter_,
                               monsters::Setting::puzzle);
}

void RuleMaker::add_kind(sim::Rules& rules, const monsters::Kind& kind) {
    if (!kind.species) return;  // The reporter has the fault.
    rules.roster.add(*kind.species);
    rules.numbers.insert(kind.numbers.begin(), kind.numbers.end());
}

std::shared_ptr<const sim::Rules> RuleMaker::rules_for(const Board& board) const {
    auto rules = std::make_shared<sim::Rules>(with_pieces_);
    for (int chart = 0; chart < std::ssize(board.charts()); ++chart)
        add_kind(*rules, read(board.charts()[chart].name, text_of(board, chart)));
    return rules;
}

sim::RoomStart start_of(const Board& board) {
    sim::RoomStart start{.mode = sim::Mode::puzzle, .room = board.puzzle().name};
    for (const Edit& edit : board.edits()) start.edits.push_back({to_text(board.puzzle(), edit)});
    return start;
}

std::shared_ptr<const sim::Rules> load_puzzle_rules(const Assets& assets, sim::Rules usual,
                                                    const sim::RoomStart& start) {
    const Puzzle puzzle = read_puzzle(find_puzzle(assets, start.room), assets);
    Board board{puzzle};
    for (const sim::WrittenEdit& edit : start.edits) {
        try {
            board.make(parse_edit(board, edit.text));
        } catch (const std::invalid_argument& error) {
            throw formats::InputError{edit.file, edit.line, error.what()};
        }
    }
    if (board.edits_needed() > puzzle.allowed) {
        throw formats::InputError{start.edits.back().file, start.edits.back().line,
                                  fmt::format("these charts take {} edits, and the puzzle allows {}",
                                              board.edits_needed(), puzzle.allowed)};
    }
    return RuleMaker{puzzle, assets, std::move(usual)}.rules_for(board);
}

}  // namespace content::puzzles

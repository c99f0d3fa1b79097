#include "game/content/workshop/build.hpp"

#include <algorithm>

#include "game/content/puzzles/puzzle_files.hpp"
#include "game/content/puzzles/puzzle_rules.hpp"
#include "game/content/puzzles/sections.hpp"
#include "game/content/workshop/design_files.hpp"
#include "game/content/workshop/kind_text.hpp"

namespace content::workshop {
namespace {

bool has_line(const monsters::Table& table, int line) {
    return table.head.entry.line == line || std::ranges::any_of(table.fields, [&](const auto& keyed) {
               return keyed.second.entry.line == line;
           });
}

/// Makes it a mistake of the state or the arrow on that line, if the kind's text has one there.
void blame(Mistake& mistake, int line, const Kind& kind, const monsters::MonsterText& text,
           const std::vector<int>& rows) {
    for (int row = 0; row < kind.row_count(); ++row) {
        if (has_line(text.rows.at(rows[row] - 1), line))
            mistake = {mistake.what, kind.name, fsm::none, row, mistake.detail};
    }
    for (const monsters::Table& state : text.states) {
        if (has_line(state, line))
            mistake = {mistake.what, kind.name, kind.place_of(state.head.key), fsm::none, mistake.detail};
    }
}

void refuse_too_long(std::string_view text, const std::string& name) {
    if (text.size() > monsters::most_bytes - 200)
        throw formats::InputError{name, "its file would be too long"};
}

std::shared_ptr<const sim::Rules> rules_of_a_fight(const Design& design, const Supplies& supplies,
                                                   Build& made) {
    auto rules = std::make_shared<sim::Rules>(supplies.rules);
    rules->rooms = {design.plan()};
    rules->waves = {};
    const Words names = kinds_at_hand(design, supplies.rules.roster, supplies.stock);
    const std::vector<std::string_view> kinds{names.begin(), names.end()};
    for (const Kind& kind : design.kinds) {
        monsters::MonsterText text;
        try {
            const std::string file = monster_text(kind);
            refuse_too_long(file, kind.name);
            text = monsters::parse_monster_text(file, kind.name, {});
            monsters::Kind read =
                monsters::read_kind(kind.name, text, nullptr, kinds, supplies.assets, {}, design.setting());
            rules->roster.add(std::move(read.species.value()));
            std::erase_if(rules->numbers,
                          [&](const auto& number) { return number.first.starts_with(kind.name + '.'); });
            rules->numbers.merge(read.numbers);
        } catch (const formats::InputError& error) {
            Mistake mistake{
                .what = Mistake::What::other, .kind = kind.name, .detail = std::string{error.cause()}};
            if (!text.states.empty()) blame(mistake, error.line(), kind, text, made.rows.at(kind.name));
            made.mistakes.insert(made.mistakes.begin(), std::move(mistake));
            return nullptr;
        }
    }
    return rules;
}

std::shared_ptr<const sim::Rules> rules_of_a_puzzle(const Design& design, const Supplies& supplies,
                                                    Build& made) {
    const std::string text = puzzle_text(design);
    const std::string file = design.name + ".toml";
    std::optional<puzzles::Sections> sections;
    try {
        refuse_too_long(text, file);
        sections.emplace(text, file);
        auto puzzle = std::make_shared<const puzzles::Puzzle>(
            puzzles::puzzle_from(text, file, design.plan(), supplies.assets));
        auto rules =
            puzzles::RuleMaker{*puzzle, supplies.assets, supplies.rules}.rules_for(puzzles::Board{*puzzle});
        made.puzzle = std::move(puzzle);
        return rules;
    } catch (const formats::InputError& error) {
        Mistake mistake{.what = Mistake::What::other, .detail = std::string{error.cause()}};
        for (const Kind& kind : design.kinds) {
            if (sections && error.file() == file)
                blame(mistake, error.line(), kind, sections->monster_in("actors." + kind.name),
                      made.rows.at(kind.name));
        }
        made.mistakes.insert(made.mistakes.begin(), std::move(mistake));
        return nullptr;
    }
}

}  // namespace

Build build(const Design& design, const Supplies& supplies) {
    Build made{.mistakes = mistakes_in(design, supplies.rules.roster, supplies.stock),
               .start = {.mode = design.puzzle ? sim::Mode::puzzle : sim::Mode::map,
                         .room = design.ground->plan.id}};
    for (const Kind& kind : design.kinds) {
        // The row into `dead` comes before those of the file.
        for (const int row : written(kind, design.setting()).rows) made.rows[kind.name].push_back(row + 1);
        made.rows.try_emplace(kind.name);
    }
    if (std::ranges::none_of(made.mistakes, &Mistake::stops_the_room))
        made.rules = (design.puzzle ? rules_of_a_puzzle : rules_of_a_fight)(design, supplies, made);
    return made;
}

}  // namespace content::workshop

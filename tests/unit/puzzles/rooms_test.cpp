// What is proved of each shipped puzzle, and of them all.
#include <cstdlib>
#include <set>

#include <fmt/format.h>

#include "engine/formats/text_file.hpp"
#include "game/content/catalogue.hpp"
#include "game/content/monsters/cpp_writer.hpp"
#include "game/content/monsters/monster_writer.hpp"
#include "game/sim/basics/random.hpp"
#include "tests/unit/formats/scratch.hpp"
#include "tests/unit/puzzles/shipped.hpp"

namespace content::puzzles {
namespace {

Board board_after(const Puzzle& puzzle, const headless::Solver::Answer& edits) {
    Board board{puzzle};
    for (const Edit& edit : edits) board.make(edit);
    return board;
}

bool wins(const Puzzle& puzzle, const headless::Solver::Answer& edits, const sim::Rules& usual) {
    const Board board = board_after(puzzle, edits);
    sim::Simulation game{RuleMaker{puzzle, test::shipped_assets(), usual}.rules_for(board), start_of(board)};
    return headless::play_out(game);
}

class EachPuzzle : public testing::TestWithParam<std::string> {
protected:
    const Puzzle puzzle = test::puzzle_named(GetParam());
};

TEST_P(EachPuzzle, HasAnAnswerNoneShorterAndFewLuckyOnes) {
    const RuleMaker maker{puzzle, test::shipped_assets(), test::game_rules()};
    headless::Solver solver{puzzle, maker};
    while (!solver.is_finished()) solver.step();
    ASSERT_FALSE(solver.answers().empty());
    EXPECT_EQ(std::ssize(solver.answers().front()), puzzle.allowed);
    if (puzzle.chapter > 1) {
        EXPECT_LE(std::ssize(solver.answers()) * 10, solver.tried());
    }
}

TEST_P(EachPuzzle, ItsAnswerSurvivesMovingEveryActorAFewCentimetres) {
    const headless::Solver::Answer answer = test::answer_to(puzzle);
    sim::Random chance{1};
    const auto nudge = [&](sim::Vec& place) {
        place += sim::Vec{chance.below(11) - 5, chance.below(11) - 5} / 100.0F;
    };
    for (int round = 0; round < 8; ++round) {
        Puzzle moved = puzzle;
        nudge(moved.plan.hero);
        for (sim::Spawn& spawn : moved.plan.spawns) nudge(spawn.placement.position);
        EXPECT_TRUE(wins(moved, answer, test::game_rules())) << round;
        EXPECT_FALSE(wins(moved, {}, test::game_rules())) << round;
    }
}

TEST_P(EachPuzzle, ItsAnswerSurvivesAnotherBalanceOfTheRun) {
    sim::Rules harder = test::game_rules();
    for (auto& [key, number] : harder.numbers) {
        const bool is_a_size = key.ends_with("health") || key.ends_with("damage") || key.ends_with("speed") ||
                               key.ends_with("reach") || key.ends_with("tell_ticks");
        if (is_a_size) number *= 2;
    }
    EXPECT_TRUE(wins(puzzle, test::answer_to(puzzle), harder));
}

INSTANTIATE_TEST_SUITE_P(, EachPuzzle, testing::ValuesIn(test::puzzle_names()),
                         [](const auto& name) { return name.param; });

TEST(AllPuzzles, FillFiveChaptersAndEachNamesAnIdeaOfItsOwnInBothLanguages) {
    std::set<std::pair<int, int>> places;
    int longer_than_one_edit = 0;
    for (const std::string& name : test::puzzle_names()) {
        const Puzzle puzzle = test::puzzle_named(name);
        if (puzzle.chapter >= 1 && puzzle.number <= 6) places.emplace(puzzle.chapter, puzzle.number);
        if (puzzle.allowed > 1) ++longer_than_one_edit;
    }
    EXPECT_EQ(places.size(), 30);
    EXPECT_GE(longer_than_one_edit, 15);
    for (const std::string language : {"en", "ko"}) {
        const Catalogue catalogue{test::shipped_assets(), language};
        std::set<std::string> terms;
        for (const std::string& name : test::puzzle_names()) {
            for (const char* part : {"title", "goal", "hint1", "hint2", "term", "idea"})
                EXPECT_TRUE(catalogue.has(fmt::format("puzzle.{}.{}", name, part))) << name << ' ' << part;
            EXPECT_TRUE(terms.insert(catalogue.text(fmt::format("puzzle.{}.term", name))).second) << name;
        }
    }
}

/// The keys of its rows, what they wait for, and how its states are nested.
std::set<std::string> ideas_in(const monsters::MonsterText& chart) {
    std::set<std::string> ideas;
    for (const monsters::Table& row : chart.rows) {
        for (const auto& [key, field] : row.fields) ideas.insert(key == "history" ? field.word() : key);
        if (row.find("from")->words().front() == "any") ideas.insert("any");
    }
    for (const monsters::Table& state : chart.states) {
        for (const char* key : {"children", "do", "attack"}) {
            if (state.find(key) != nullptr) ideas.insert(key);
        }
    }
    if (!chart.senses.fields.empty()) ideas.insert("senses");
    return ideas;
}

TEST(AllPuzzles, ShowEveryIdeaOfTheWardensFile) {
    std::set<std::string> shown;
    for (const std::string& name : test::puzzle_names()) {
        const Puzzle puzzle = test::puzzle_named(name);
        const Board solved = board_after(puzzle, test::answer_to(puzzle));
        for (int chart = 0; chart < std::ssize(solved.charts()); ++chart)
            shown.merge(ideas_in(text_of(solved, chart)));
    }
    const std::filesystem::path warden = test::shipped_assets().find("monsters/warden.toml");
    EXPECT_THAT(ideas_in(monsters::parse_monster_text(formats::read_file(warden), warden, {})),
                testing::IsSubsetOf(shown));
}

TEST(AllPuzzles, TheirSolvedChartsLoadAsMonsterFilesAndCompileAsCpp) {
    const Scratch scratch;
    std::string source = "#include <fsm/fsm.hpp>\n";
    for (const std::string& name : test::puzzle_names()) {
        const Puzzle puzzle = test::puzzle_named(name);
        const Board solved = board_after(puzzle, test::answer_to(puzzle));
        const auto rules = RuleMaker{puzzle, test::shipped_assets(), test::game_rules()}.rules_for(solved);
        const auto save = [&](const std::string& kind, std::string_view text) {
            scratch.write(fmt::format("{}/monsters/{}.toml", name, kind), text);
        };
        for (int chart = 0; chart < std::ssize(solved.charts()); ++chart) {
            const std::string& kind = puzzle.actors[chart].name();
            save("my_" + kind, monsters::file_text(text_of(solved, chart)));
            source +=
                fmt::format("namespace {}_{} {{\n{}static_assert(sizeof(fsm::Machine<chart>) > 0);\n}}\n",
                            name, kind, monsters::cpp_text(*rules->roster.find(kind)));
        }
        // The kinds that those files may name.
        for (const std::string_view kind : rules->roster.names()) {
            if (test::roster().find(kind) == nullptr && kind != "room")
                save(std::string{kind}, "[states]\nidle = {}");
        }
        EXPECT_EQ(error_of([&] {
                      return load_rules(Assets{TELLBLADE_TEST_ASSETS, scratch / name}, {});
                  }),
                  "(no error)");
    }
    const std::string command =
        fmt::format("'{}' -std=c++20 -fsyntax-only -I'{}/engine/fsm/include' '{}'", TELLBLADE_COMPILER,
                    TELLBLADE_SOURCE_DIR, scratch.write("charts.cpp", source).string());
    // NOLINTNEXTLINE(bugprone-command-processor): only the compiler can tell.
    EXPECT_EQ(std::system(command.c_str()), 0);
}

}  // namespace
}  // namespace content::puzzles

// What a puzzle's author is told of a mistake.
#include <fmt/format.h>

#include "tests/unit/formats/scratch.hpp"
#include "tests/unit/puzzles/shipped.hpp"

namespace content::puzzles {
namespace {

constexpr std::string_view sound_puzzle = R"toml(edits = 1
win = "hears(lamp)"
[actors.toad]
rows = [
  { from = "stand", to = "west", after = 30 },
  { from = "east", to = "stand", when = "is_blocked" },
]
states = { stand = {}, west = {}, east = {} }
)toml";

constexpr std::string_view sound_map =
    R"(<map orientation="orthogonal" width="9" height="5" tilewidth="32" tileheight="32">
<objectgroup><object type="hero" x="16" y="16"/>
<object type="spawn" x="80" y="80"><properties><property name="kind" value="toad"/></properties></object>
<object type="fixture" x="176" y="80"><properties><property name="kind" value="lamp"/></properties></object>
</objectgroup></map>)";

std::string replaced(std::string_view text, std::string_view part, std::string_view by) {
    return std::string{text}.replace(text.find(part), part.size(), by);
}

class PuzzleFiles : public testing::Test {
protected:
    /// How many results there are, and how many of them win.
    std::pair<int, int> solve(std::string_view text, std::string_view map = sound_map) {
        scratch.write("pond.tmx", map);
        const Puzzle puzzle = read_puzzle(scratch.write("pond.toml", text), test::shipped_assets());
        const RuleMaker maker{puzzle, test::shipped_assets(), test::game_rules()};
        headless::Solver solver{puzzle, maker};
        while (!solver.is_finished()) solver.step();
        return {solver.tried(), static_cast<int>(solver.answers().size())};
    }

    Scratch scratch;
};

TEST_F(PuzzleFiles, LocksLeaveFewerResultsAndHowItIsSavedChangesNone) {
    // As it begins, three swaps of actions, one of conditions, and one other end for each arrow.
    EXPECT_EQ(solve(sound_puzzle).first, 7);
    EXPECT_EQ(solve(replaced(sound_puzzle, "stand = {}", "stand = { locked = true }")).first, 5);
    EXPECT_EQ(solve(replaced(sound_puzzle, "after = 30", "after = 30, locked = 'arrow'")).first, 6);
    EXPECT_EQ(solve(replaced(sound_puzzle, "after = 30", "after = 30, locked = true")).first, 5);
    EXPECT_EQ(solve("may_edit = ['conditions']\n" + std::string{sound_puzzle}), std::pair(2, 0));
    std::string from_notepad = "\xEF\xBB\xBF";
    for (const char letter : sound_puzzle) from_notepad += letter == '\n' ? "\r\n" : std::string{letter};
    EXPECT_EQ(solve(from_notepad), solve(sound_puzzle));
}

TEST_F(PuzzleFiles, AMistakeGetsItsFileLineAndCause) {
    for (const auto& [part, by, message] : std::initializer_list<std::array<std::string_view, 3>>{
             {"edits = 1", "edits = 4", "pond.toml:1: edits must be a whole number from 1 to 3"},
             {"[actors.toad]", "[actors.toad]\nlayout = ['stand west']", "pond.toml:4: layout lacks east"},
             {"[actors.toad]", "[actors.toad]\nlayout = ['west', 'west']",
              "pond.toml:4: 'west' is in layout twice"},
             {"west = {}", "west = {}, nrth = {}",
              "pond.toml:8: unknown action 'nrth'; the nearest is 'north'"},
             {"edits = 1", "edit = 1", "pond.toml:1: unknown key 'edit'"},
             {"edits = 1", "may_edit = ['arows']", "pond.toml:1: unknown kind of part 'arows'"},
             {"edits = 1", "hints = 'one'", "pond.toml:1: hints must be a list"},
             {"hears(lamp)", "haers(lamp)", "pond.toml:2: unknown sense 'haers'"},
             {"hears(lamp)", "lives(frog)", "pond.toml:2: unknown"},
             {"win = \"hears(lamp)\"", "", "a puzzle needs a goal"},
             {"[actors.toad]", "[actors.hero]", "pond.toml:3: the game uses the name hero"},
             {"[actors.toad]", "[actors.frog]", "pond.tmx:3: "},
             {"[actors.toad]", "[actors.toad]\nlike = 'bat'",
              "pond.toml:4: a puzzle's actor is like no kind"},
             {"to = \"west\"", "to = \"wset\"", "pond.toml:5: unknown state 'wset'"},
             {"to = \"west\", ", "", "pond.toml:5: a row of a puzzle needs `from` and `to`"},
             {"from = \"stand\"", "from = ['stand', 'east']", "pond.toml:5: a row of a puzzle is one arrow"},
             {"is_blocked", "is_blokced", "pond.toml:6: unknown sense 'is_blokced'"},
             {"west = {}", "west = { action = 'wset' }", "pond.toml:8: unknown action 'wset'"},
             {"west = {}", "west = { history = 'deep' }", "pond.toml:8: only a state with children"},
             {"west = {}", "west = {}, a = {}, b = {}, c = {}",
              "pond.toml:3: a chart that is shown may have 5"},
         })
        EXPECT_REFUSED(solve(replaced(sound_puzzle, part, by)), std::string{message});
    EXPECT_REFUSED(solve(sound_puzzle, replaced(sound_map, "width=\"9\"", "width=\"21\"")),
                   "pond.tmx:1: a puzzle's map may be at most 20 by");
    EXPECT_REFUSED(solve(sound_puzzle, replaced(sound_map, "toad", "lamp")),
                   "pond.toml:3: pond.tmx has no spawn or fixture of the kind toad");
}

TEST_F(PuzzleFiles, TooLargeASearchIsRefused) {
    std::string text = replaced(sound_puzzle, "edits = 1", "edits = 3");
    std::string map{sound_map};
    for (const std::string kind : {"newt", "frog"}) {
        text += fmt::format(
            "[actors.{}]\nstates = {{ north = {{}}, south = {{}}, wait = {{}}, die = {{}}, march = {{}} "
            "}}\nrows = [",
            kind);
        for (int row = 1; row <= 8; ++row)
            text += fmt::format("{{ from = 'north', to = 'south', after = {} }},", row);
        text += "]\n";
        map = replaced(map, "</objectgroup>",
                       fmt::format(R"(<object type="spawn" x="80" y="144"><properties>
            <property name="kind" value="{}"/></properties></object></objectgroup>)",
                                   kind));
    }
    EXPECT_REFUSED(solve(text, map), "200000");
}

}  // namespace
}  // namespace content::puzzles

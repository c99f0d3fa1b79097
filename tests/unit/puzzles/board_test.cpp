#include <map>
#include <queue>

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "tests/unit/puzzles/shipped.hpp"

namespace content::puzzles {
namespace {

RC_GTEST_PROP(Boards, EditsReadBackLeaveLocksAloneAndAreAllUndone, ()) {
    const Puzzle puzzle = test::puzzle_named(*rc::gen::elementOf(test::puzzle_names()));
    Board board{puzzle};
    std::vector<std::string> keys;
    for (int count = *rc::gen::inRange(1, 9); count > 0; --count) {
        const Edit edit = *rc::gen::elementOf(board.possible_edits());
        RC_ASSERT(parse_edit(board, to_text(puzzle, edit)) == edit);
        keys.push_back(board.key());
        board.make(edit);
        RC_ASSERT(board.key() != keys.back());
        RC_ASSERT(board.edits_needed() <= std::ssize(keys));
    }
    for (int chart = 0; chart < std::ssize(board.charts()); ++chart) {
        for (int row = 0; row < std::ssize(board.charts()[chart].rows); ++row) {
            for (const EditKind kind : {EditKind::arrow, EditKind::conditions})
                RC_ASSERT(!board.is_locked(kind, {chart, row}) || !board.is_changed(kind, {chart, row}));
        }
    }
    // Whatever a player makes of it can be played to an end.
    const RuleMaker maker{puzzle, test::shipped_assets(), test::game_rules()};
    sim::Simulation game{maker.rules_for(board), start_of(board)};
    headless::play_out(game);
    RC_ASSERT(game.world().now() <= puzzle.ticks + sim::ticks_per_second);

    for (; !keys.empty(); keys.pop_back()) RC_ASSERT(board.undo() && board.key() == keys.back());
    RC_ASSERT(!board.undo() && board.edits_needed() == 0);
}

TEST(Boards, TheEditsNeededAndTheSolversCountAreThoseOfAPlainSearch) {
    for (const std::string& name : test::puzzle_names()) {
        const Puzzle puzzle = test::puzzle_named(name);
        std::map<std::string, int> distances{{Board{puzzle}.key(), 0}};
        for (std::queue<Board> open{{Board{puzzle}}}; !open.empty(); open.pop()) {
            const int distance = distances.at(open.front().key());
            ASSERT_EQ(open.front().edits_needed(), distance) << name;
            if (distance == puzzle.allowed) continue;
            for (const Edit& edit : open.front().possible_edits()) {
                Board next = open.front();
                next.make(edit);
                if (distances.emplace(next.key(), distance + 1).second) open.push(std::move(next));
            }
        }
        const RuleMaker maker{puzzle, test::shipped_assets(), test::game_rules()};
        EXPECT_EQ((headless::Solver{puzzle, maker}.size()), std::ssize(distances)) << name;
    }
}

}  // namespace
}  // namespace content::puzzles

#pragma once

#include "tests/unit/puzzles/shipped.hpp"
#include "tests/unit/screens/player.hpp"

namespace test {

/// Makes edits in the puzzle that is on the screen, with the keyboard.
class Solving {
public:
    using Spot = view::puzzles::Spot;

    explicit Solving(std::optional<screens::Application>& game) : game_{game} {}

    [[nodiscard]] const screens::PuzzleRoom& room() const { return *game_->puzzles().room(); }

    /// Where the part is picked up, and where it is put down.
    static std::array<Spot, 2> spots_of(const content::puzzles::Edit& edit) {
        const bool is_a_swap = edit.kind != content::puzzles::EditKind::arrow;
        return {Spot{edit.kind, edit.one},
                is_a_swap ? Spot{edit.kind, edit.other} : Spot{edit.kind, edit.one, edit.to}};
    }

    void make(const content::puzzles::Edit& edit) {
        for (const Spot& spot : spots_of(edit)) {
            for (std::size_t tries = room().cursor.choices().size();
                 tries > 0 && room().cursor.spot() != spot; --tries)
                tap(screens::Key::right);
            ASSERT_TRUE(room().cursor.spot() == spot);
            tap(screens::Key::enter);
        }
    }

    void make_the_answer() {
        for (const content::puzzles::Edit& edit : answer_to(room().attempt.puzzle())) make(edit);
    }

    void win() {
        ASSERT_EQ(game_->screen(), screens::Screen::puzzle);
        make_the_answer();
        tap(screens::Key::space);
        while (room().mode() == screens::PuzzleMode::playing) game_->tick();
        ASSERT_EQ(room().mode(), screens::PuzzleMode::idea);
    }

private:
    void tap(screens::Key key) {
        for (const bool down : {true, false}) game_->handle(platform::KeyEvent{key, down});
    }

    std::optional<screens::Application>& game_;
};

}  // namespace test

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
            for (const screens::Key key : keys_to(spot)) tap(key);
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
    [[nodiscard]] std::vector<screens::Key> keys_to(const Spot& goal) const {
        using screens::Key;
        constexpr std::array keys{Key::left, Key::right, Key::up, Key::down};  // As in `EditorKey`.
        using Route = std::pair<Spot, std::vector<Key>>;
        std::vector<Route> routes{{room().cursor.spot().value(), {}}};
        for (std::size_t next = 0; next < routes.size(); ++next) {
            if (routes[next].first == goal) return routes[next].second;
            for (std::size_t way = 0; way < keys.size(); ++way) {
                Route longer{
                    room().cursor.neighbour(routes[next].first, static_cast<screens::EditorKey>(way)),
                    routes[next].second};
                longer.second.push_back(keys.at(way));
                if (std::ranges::count(routes, longer.first, &Route::first) == 0)
                    routes.push_back(std::move(longer));
            }
        }
        return {};
    }

    void tap(screens::Key key) {
        for (const bool down : {true, false}) game_->handle(platform::KeyEvent{key, down});
    }

    std::optional<screens::Application>& game_;
};

}  // namespace test

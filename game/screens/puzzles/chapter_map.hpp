#pragma once

#include <vector>

#include "game/content/puzzles/puzzle.hpp"
#include "game/screens/editor/editor_keys.hpp"
#include "game/screens/storage/solved_puzzles.hpp"
#include "game/view/picture/hud/widgets.hpp"

namespace screens {

/// All the puzzles, as a chart with a line of states for each chapter.
class ChapterMap {
public:
    /// So many that he has not solved are open, besides those that are in no chapter.
    static constexpr int open_at_once = 3;

    /// They are in the order in which they are played. What he has solved must outlive it.
    ChapterMap(std::vector<content::puzzles::Heading> puzzles, const SolvedPuzzles& solved);

    /// Null if there are no puzzles.
    [[nodiscard]] const content::puzzles::Heading* chosen() const;
    [[nodiscard]] bool may_enter() const { return chosen() != nullptr && is_open(chosen_); }

    // These say whether the choice changed.
    bool move(EditorKey way);
    /// The next that he has not solved, going round to the first.
    bool choose_next();
    bool choose(std::string_view name);
    /// True if one is there, even if it is the same.
    bool choose_at(gfx::Point point);

    void draw(const view::Widgets& widgets, const EditorKeyNames& keys, int ticks) const;

private:
    [[nodiscard]] bool is_solved(int number) const { return solved_.contains(puzzles_[number].name); }
    [[nodiscard]] bool is_open(int number) const;
    [[nodiscard]] gfx::Point centre_of(int number) const;
    [[nodiscard]] bool is_in_view(int number) const;
    bool choose_number(int number);
    void draw_puzzle(const view::Widgets& widgets, int number, int ticks) const;

    std::vector<content::puzzles::Heading> puzzles_;
    const SolvedPuzzles& solved_;
    std::vector<gfx::Point> cells_;  ///< For each, its place in its line, and its line.
    int chosen_ = 0;
    int first_line_ = 0;
};

}  // namespace screens

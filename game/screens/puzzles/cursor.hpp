#pragma once

#include <optional>
#include <vector>

#include "game/screens/puzzles/puzzle_keys.hpp"
#include "game/view/picture/puzzles/board_view.hpp"

namespace screens {

/// Which part of the charts the player points at, and which he holds. The board and its view must outlive it.
class ChartCursor {
public:
    using Spot = view::puzzles::Spot;

    ChartCursor(const content::puzzles::Board& board, const view::puzzles::BoardView& view)
        : board_{board}, view_{view} {}

    /// Call first, and after each change of the board. It lets go of what it holds.
    void refresh();

    /// None if all is locked.
    [[nodiscard]] const std::optional<Spot>& spot() const { return spot_; }
    [[nodiscard]] const std::optional<Spot>& held() const { return held_; }
    /// All that it can be on now, from left to right.
    [[nodiscard]] const std::vector<Spot>& choices() const { return choices_; }

    /// Where that key leads from that choice: to the nearest one in its direction.
    [[nodiscard]] Spot neighbour(const Spot& from, PuzzleKey way) const;
    /// False if it did not move.
    bool move(PuzzleKey way);
    /// False if no choice is there.
    bool move_to(gfx::Point point);

    void pick_up();
    /// The edit that putting the held part down here would be. None where it came from.
    [[nodiscard]] std::optional<content::puzzles::Edit> edit() const;

private:
    void offer(std::vector<Spot> spots);
    [[nodiscard]] bool all_reach_each_other() const;
    [[nodiscard]] gfx::Point middle_of(const Spot& spot) const {
        return view::charts::middle_of(view_.area_of(spot));
    }

    const content::puzzles::Board& board_;
    const view::puzzles::BoardView& view_;
    std::vector<Spot> choices_;
    /// Set if some choice is nobody's nearest. Left and right then go through them all in turn.
    bool goes_in_turn_ = false;
    std::optional<Spot> spot_;
    std::optional<Spot> held_;
};

}  // namespace screens

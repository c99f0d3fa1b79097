#pragma once

#include "game/content/puzzles/board.hpp"
#include "game/view/picture/editor/charts_view.hpp"
#include "game/view/picture/puzzles/future.hpp"

namespace view::puzzles {

using editor::Spot;

/// In a kind's own chart, the row into `dead` comes before those of its file.
inline constexpr int first_row = 1;

/// A puzzle's charts, side by side.
class BoardView : public editor::ChartsView {
public:
    /// The art must outlive it. The states are seated once, so that an edit moves none.
    BoardView(const Art& art, gfx::Rect area) : ChartsView{art}, area_{area} {}

    /// Call first, and after each edit. The world is one made from that board, and its rules must last until
    /// the next call.
    void show(const content::puzzles::Board& board, const sim::World& world);

    /// Of the chart that it is in.
    [[nodiscard]] const sim::Species& kind_of(const Spot& spot) const {
        return *panels_.at(spot.place.chart).kind;
    }
    /// Whether every part of every chart has a clear place.
    [[nodiscard]] bool is_clear() const;

    /// With the states that the world is in, and what its arrows are doing.
    void draw(const Widgets& widgets, const sim::World& world, const Future& future) const;

private:
    [[nodiscard]] charts::Chart chart_of(const content::puzzles::Board& board, int number,
                                         const sim::World& world) const;
    void share_out_area();
    void seat_states(const content::puzzles::Puzzle& puzzle);

    gfx::Rect area_;
    BadgeSize size_ = BadgeSize::full;
};

}  // namespace view::puzzles

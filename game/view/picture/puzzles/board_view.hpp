#pragma once

#include <optional>
#include <vector>

#include "game/content/puzzles/board.hpp"
#include "game/sim/world/world.hpp"
#include "game/view/picture/charts/arrangement.hpp"
#include "game/view/picture/puzzles/future.hpp"

namespace view::puzzles {

/// Something in a chart that the cursor can be on.
struct Spot {
    content::puzzles::EditKind kind{};
    content::puzzles::Place place;
    /// If set, it is somewhere for the arrow in `place` to point.
    std::optional<content::puzzles::Destination> end;

    friend bool operator==(const Spot&, const Spot&) = default;
};

/// In a kind's own chart, the row into `dead` comes before those of its file.
inline constexpr int first_row = 1;

/// A puzzle's charts, side by side.
class BoardView {
public:
    /// The art must outlive it. The states are seated once, so that an edit moves none.
    BoardView(const Art& art, gfx::Rect area) : art_{art}, area_{area} {}

    /// Call first, and after each edit. The world is one made from that board, and its rules must last until
    /// the next call.
    void show(const content::puzzles::Board& board, const sim::World& world);

    [[nodiscard]] gfx::Rect area_of(const Spot& spot) const;
    /// Such as "march", or the words of a condition.
    [[nodiscard]] std::string words_of(const Spot& spot) const;
    /// Whether that arrow shows its place among those out of one state.
    [[nodiscard]] bool has_a_number(content::puzzles::Place row) const;
    /// Of the chart that it is in.
    [[nodiscard]] const sim::Species& kind_of(const Spot& spot) const {
        return *panels_.at(spot.place.chart).kind;
    }
    /// Whether every part of every chart has a clear place.
    [[nodiscard]] bool is_clear() const;

    /// With the states that the world is in, and what its arrows are doing.
    void draw(const Widgets& widgets, const sim::World& world, const Future& future) const;
    /// `choices` are where the held part may go.
    void draw_cursor(const Widgets& widgets, const Spot& cursor, const std::optional<Spot>& held,
                     std::span<const Spot> choices, int ticks) const;

private:
    struct Panel {
        const sim::Species* kind = nullptr;
        gfx::Rect area{};
        charts::Chart chart;
        std::vector<int> orders;  ///< Each arrow's place among those out of its state, from 1, or 0 for none.
        charts::Arrangement plan;
        charts::Arrangement first_plan;  ///< Before any edit.
        int portrait_width = 0;          ///< 0 if it has no room for one.

        [[nodiscard]] gfx::Rect room() const;
    };

    struct HeldArrow {
        Spot end;
        charts::Path path;
    };

    [[nodiscard]] charts::Chart chart_of(const content::puzzles::Board& board, int number,
                                         const sim::World& world) const;
    void share_out_area();
    void seat_states(const content::puzzles::Puzzle& puzzle);
    /// The line that the spot's arrow would take to the spot's end.
    [[nodiscard]] const charts::Path& path_to(const Spot& end) const;
    void draw_held(const Widgets& widgets, const Spot& held, const Spot& cursor, int ticks) const;

    const Art& art_;
    gfx::Rect area_;
    BadgeSize size_ = BadgeSize::full;
    std::vector<Panel> panels_;
    mutable std::optional<HeldArrow> held_arrow_;  ///< Finding a line takes a search, so the last is kept.
};

}  // namespace view::puzzles

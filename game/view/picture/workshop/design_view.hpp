#pragma once

#include <optional>
#include <span>

#include "game/content/workshop/build.hpp"
#include "game/view/picture/editor/charts_view.hpp"

namespace view::workshop {

/// The chart of one kind, with every part open to the editor. Its states sit on a grid, which may be wider
/// than the screen. A large chart shows only the arrows of the state that is in focus.
class DesignView final : public editor::ChartsView, public content::puzzles::Editable {
public:
    using Kind = content::workshop::Kind;
    using Seat = content::workshop::Seat;

    /// The art must outlive it.
    DesignView(const Art& art, gfx::Rect area) : ChartsView{art}, area_{area} { panels_.resize(1); }

    /// Gives a seat to each state that lacks one. If most do, it seats them all anew.
    void seat(Kind& kind) const;

    /// Call first, and after each edit. The kind must have its seats, and the build last until the next call.
    void show(Kind kind, const content::workshop::Build& build);
    /// True if that changed which arrows show, or where they are.
    bool focus_on(int state);
    void scroll_by(int columns);

    [[nodiscard]] std::vector<content::puzzles::Place> open_places(
        content::puzzles::EditKind kind) const override;
    [[nodiscard]] content::puzzles::Destination end_of(content::puzzles::Place row) const override;
    [[nodiscard]] std::vector<content::puzzles::Edit> possible_edits() const override;

    /// The one whose badge or name is there.
    [[nodiscard]] std::optional<int> state_at(gfx::Point point) const;
    [[nodiscard]] std::optional<int> arrow_at(gfx::Point point) const {
        return panels_[0].plan.arrow_at(point);
    }
    /// The nearest, if no state has it.
    [[nodiscard]] std::optional<Seat> free_seat_at(gfx::Point point) const;
    [[nodiscard]] gfx::Point centre_of(Seat seat) const {
        return centre_of(seat, depth_of(kind_)) - gfx::Point{scroll_, 0};
    }

    /// `monster` is one of the kind as it was last built, or null.
    void draw(const Widgets& widgets, const sim::Monster* monster, std::span<const editor::Change> changes,
              int now) const;

private:
    [[nodiscard]] static int depth_of(const Kind& kind);
    [[nodiscard]] gfx::Point centre_of(Seat seat, int depth) const;
    [[nodiscard]] charts::Chart chart_of(const Kind& kind, std::span<const int> orders) const;
    void search_for_seats(Kind& kind) const;
    [[nodiscard]] Seat best_free_seat(const Kind& kind) const;
    void arrange();

    gfx::Rect area_;
    Kind kind_;
    std::vector<content::workshop::Mistake> mistakes_;
    int focus_ = 0;
    int scroll_ = 0;  ///< In pixels.
};

}  // namespace view::workshop

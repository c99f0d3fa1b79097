#pragma once

#include <optional>
#include <vector>

#include "game/screens/editor/editor_keys.hpp"
#include "game/view/picture/editor/charts_view.hpp"

namespace screens {

/// Which part of the charts the player points at, and which he holds. The board and its view must outlive it.
class ChartCursor {
public:
    using Spot = view::editor::Spot;

    ChartCursor(const content::puzzles::Editable& board, const view::editor::ChartsView& view)
        : board_{board}, view_{view} {}

    /// Call first, and after each change of the board. It lets go of what it holds.
    void refresh();

    /// None if all is locked.
    [[nodiscard]] const std::optional<Spot>& spot() const { return spot_; }
    [[nodiscard]] const std::optional<Spot>& held() const { return held_; }
    /// All that it can be on now, from left to right.
    [[nodiscard]] const std::vector<Spot>& choices() const { return choices_; }

    /// Where that key leads from that choice: to the nearest one in its direction.
    [[nodiscard]] Spot neighbour(const Spot& from, EditorKey way) const;
    [[nodiscard]] std::optional<Spot> choice_at(gfx::Point point) const;

    /// False if it did not move.
    bool move(EditorKey way);
    /// False if no choice is there.
    bool move_to(gfx::Point point);

    /// False if it is not one of the choices.
    bool go_to(const Spot& spot);
    void pick_up();
    /// The edit that putting the held part down here would be. None where it came from.
    [[nodiscard]] std::optional<content::puzzles::Edit> edit() const;

private:
    void offer(std::vector<Spot> spots);
    [[nodiscard]] bool all_reach_each_other() const;
    [[nodiscard]] gfx::Point middle_of(const Spot& spot) const {
        return view::charts::middle_of(view_.area_of(spot));
    }

    const content::puzzles::Editable& board_;
    const view::editor::ChartsView& view_;
    std::vector<Spot> choices_;
    /// Set if some choice is nobody's nearest. Left and right then go through them all in turn.
    bool goes_in_turn_ = false;
    std::optional<Spot> spot_;
    std::optional<Spot> held_;
};

/// Whether the pointer has gone further from a press than a hand slips in a click.
[[nodiscard]] inline bool is_a_drag(std::optional<gfx::Point> pressed_at, gfx::Point now) {
    constexpr float slip = 5;
    return pressed_at && glm::length(view::Pixels{now - *pressed_at}) > slip;
}

}  // namespace screens

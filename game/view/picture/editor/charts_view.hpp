#pragma once

#include <optional>
#include <span>
#include <vector>

#include "game/content/puzzles/editable.hpp"
#include "game/sim/world/world.hpp"
#include "game/view/picture/charts/arrangement.hpp"

namespace view::editor {

/// Something in a chart that the cursor can be on.
struct Spot {
    content::puzzles::EditKind kind{};
    content::puzzles::Place place;
    /// If set, it is somewhere for the arrow in `place` to point.
    std::optional<content::puzzles::Destination> end;

    friend bool operator==(const Spot&, const Spot&) = default;
};

/// Somebody enters a state.
struct Change {
    int tick = 0;
    sim::Vec place{};
    const sim::Species* kind = nullptr;
    int state = 0;
    int row = 0;
    int from = 0;
};

/// The mark of the cursor.
void draw_corners(gfx::Image& canvas, gfx::Rect rect, gfx::Color color);

/// The editor's charts on the screen: where their parts are, what they are doing, and the cursor over them.
/// A puzzle fills it from its board, and the Workshop from a kind.
class ChartsView {
public:
    [[nodiscard]] gfx::Rect area_of(const Spot& spot) const;
    /// Such as "march", or the words of a condition.
    [[nodiscard]] std::string words_of(const Spot& spot) const;
    /// Whether that arrow shows its place among those out of one state.
    [[nodiscard]] bool has_a_number(content::puzzles::Place row) const;

    /// `choices` are where the held part may go.
    void draw_cursor(const Widgets& widgets, const Spot& cursor, const std::optional<Spot>& held,
                     std::span<const Spot> choices, int ticks) const;

protected:
    struct Panel {
        const sim::Species* kind = nullptr;
        gfx::Rect area{};
        charts::Chart chart;
        std::vector<int> rows;    ///< Each arrow's row in the kind's own chart.
        std::vector<int> orders;  ///< Each arrow's place among those out of its state, from 1, or 0 for none.
        charts::Arrangement plan;
        charts::Arrangement first_plan;  ///< Before any edit.
        int portrait_width = 0;          ///< 0 if it has no room for one.

        [[nodiscard]] gfx::Rect room() const;
    };

    /// The art must outlive it.
    explicit ChartsView(const Art& art) : art_{art} {}

    /// What stands before an arrow's condition, such as "2) ".
    [[nodiscard]] static std::string number_label(int order);
    // These two change the looks of a copy of the panel's chart.
    /// The monster's states glow. If it `is_asking`, the arrows out of them show whether they hold.
    static void light_up(charts::Chart& chart, const Panel& panel, const sim::Monster& monster,
                         bool is_asking);
    /// A token runs along each arrow that has just been taken.
    static void add_tokens(charts::Chart& chart, const Panel& panel, std::span<const Change> changes,
                           int now);
    /// Call when a panel changes.
    void forget_held_arrow() { held_arrow_.reset(); }

    const Art& art_;
    std::vector<Panel> panels_;

private:
    struct HeldArrow {
        Spot end;
        charts::Path path;
    };

    /// The line that the spot's arrow would take to the spot's end.
    [[nodiscard]] const charts::Path& path_to(const Spot& end) const;
    void draw_held(const Widgets& widgets, const Spot& held, const Spot& cursor, int ticks) const;

    mutable std::optional<HeldArrow> held_arrow_;  ///< Finding a line takes a search, so the last is kept.
};

}  // namespace view::editor

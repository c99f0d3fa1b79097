#pragma once

#include <span>

#include <fsm/layout.hpp>

#include "game/view/insight/holdings.hpp"

namespace view::insight {

/// A row to pick out, as the arrow that leaves one box by it.
struct Highlight {
    int row = 0;
    int from = 0;
    gfx::Color color;
};

/// A chart's picture, from the parts of the painter of charts. Unlike a player's it has every state, each
/// inside its parent, so `fsm::Layout` arranges it. Places are pixels from its top left.
class Diagram {
public:
    /// As roomy as fits in `most`. It is larger only if the chart leaves no choice.
    Diagram(const fsm::Listing& chart, const gfx::Font& font, gfx::Point most);

    [[nodiscard]] gfx::Point size() const;
    /// With its edges.
    [[nodiscard]] gfx::Rect bounds_of(int box) const;

    /// The innermost state there, or `fsm::none`.
    [[nodiscard]] int state_at(gfx::Point point) const;

    /// With `current` and its ancestors lit. Later highlights go over earlier ones. A state that holds
    /// another attack has a second edge. One that has lost its attack is struck out, and the arrows into it
    /// are dim. Those that are not drawn yet are dashed.
    void draw(gfx::Image& canvas, gfx::Point corner, const gfx::Font& font, int current,
              std::span<const Highlight> highlights, const Holdings& holdings) const;

private:
    void draw_state(gfx::Image& canvas, gfx::Point corner, const gfx::Font& font, int box, int current) const;
    [[nodiscard]] bool is_undrawn(fsm::layout::Link link, const Holdings& holdings) const;

    const fsm::Listing& chart_;
    fsm::Layout layout_;
};

/// Of the stripe on the states that have this tag.
[[nodiscard]] gfx::Color tag_color(int tag);

}  // namespace view::insight

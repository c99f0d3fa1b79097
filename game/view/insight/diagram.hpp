#pragma once

#include <span>

#include "game/view/picture/hud/chart_painter.hpp"

namespace view::insight {

/// A row to pick out, as the arrow that leaves one box by it.
struct Highlight {
    int row = 0;
    int from = 0;
    gfx::Color color;
};

/// A chart's picture, as `fsm::Layout` arranges it. Places are pixels from its top left.
class Diagram {
public:
    /// As roomy as fits in `most`. It is larger only if the chart leaves no choice.
    Diagram(const fsm::Listing& chart, const gfx::Font& font, gfx::Point most);

    [[nodiscard]] gfx::Point size() const { return layout_.size() + 1; }
    [[nodiscard]] gfx::Rect bounds_of(int box) const { return layout_.bounds_of(box); }

    /// The innermost state there, or `fsm::none`.
    [[nodiscard]] int state_at(gfx::Point point) const;

    /// With `current` and its ancestors lit. Later highlights go over earlier ones. A barred state is struck
    /// out, and so is each arrow into it.
    void draw(gfx::Image& canvas, gfx::Point corner, const gfx::Font& font, int current,
              std::span<const Highlight> highlights, fsm::Set barred = {}) const;

private:
    void draw_state(gfx::Image& canvas, gfx::Point corner, const gfx::Font& font, int box, int current) const;

    const fsm::Listing& chart_;
    ChartLayout layout_;
};

/// Of the stripe on the states that have this tag.
[[nodiscard]] gfx::Color tag_color(int tag);

}  // namespace view::insight

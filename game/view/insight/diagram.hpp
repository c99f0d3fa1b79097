#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "engine/gfx/font.hpp"
#include "game/view/insight/routing.hpp"

namespace view::insight {

/// A row to pick out, as the arrow that leaves one box by it.
struct Highlight {
    int row = 0;
    int from = 0;
    gfx::Color color;
};

/// A chart's picture, laid out from its listing and nothing else. Places are pixels from its top left.
class Diagram {
public:
    /// As roomy as fits in `most`. It is larger only if the chart leaves no choice.
    Diagram(const fsm::Listing& chart, const gfx::Font& font, gfx::Point most);

    [[nodiscard]] gfx::Point size() const { return size_; }
    [[nodiscard]] std::span<const gfx::Rect> boxes() const { return boxes_; }
    [[nodiscard]] std::span<const Arrow> arrows() const { return arrows_; }

    /// The part of a box that its name takes: all of a leaf, and the corner of a parent.
    [[nodiscard]] gfx::Rect caption(int box) const;

    /// The innermost state there, or `fsm::none`.
    [[nodiscard]] int state_at(gfx::Point point) const;

    /// With `current` and its ancestors lit. Later highlights go over earlier ones.
    void draw(gfx::Image& canvas, gfx::Point corner, const gfx::Font& font, int current,
              std::span<const Highlight> highlights) const;

private:
    void draw_box(gfx::Image& canvas, gfx::Point corner, const gfx::Font& font, int box, int current) const;

    const fsm::Listing& chart_;
    std::vector<int> caption_widths_;  ///< In cells.
    std::vector<gfx::Rect> boxes_;
    std::vector<Arrow> arrows_;
    gfx::Point size_{};
};

/// Of the stripe on the states that have this tag.
[[nodiscard]] gfx::Color tag_color(int tag);

/// The box that a row leaves by when the machine is in that state, or `fsm::none` if it does not apply there.
[[nodiscard]] int source_of(const fsm::Listing& chart, int row, int state);

}  // namespace view::insight

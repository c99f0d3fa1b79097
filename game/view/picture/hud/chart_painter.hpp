#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include <fsm/layout.hpp>

#include "game/view/picture/hud/widgets.hpp"

// Paints the boxes and arrows of every chart: in a fight, in the menus, in the bestiary and in Insight.

namespace view {

/// A colour's alpha is its opacity.
struct BoxStyle {
    enum class Edge : std::uint8_t { solid, thin, square, dotted };

    gfx::Color inside;
    gfx::Color edge;
    gfx::Color words;
    Edge edge_kind = Edge::solid;
    gfx::Color halo = colors::ink;  ///< Round the box.
    int halo_width = 1;             ///< Each pixel of it is one more layer of that colour.
    gfx::Color shadow{};            ///< Along the bottom of the inside.
};

inline constexpr BoxStyle plain_box{gfx::rgb(0x2a2c4e), colors::steel[2], colors::text};
inline constexpr BoxStyle taken_box{colors::gold, colors::white, colors::ink};

struct ArrowStyle {
    enum class Head : std::uint8_t { filled, open };

    gfx::Color color;
    bool is_outlined = false;
    int head_size = 0;
    Head head = Head::filled;
};

struct Caption {
    const gfx::Font& font;
    std::string_view words;
    gfx::Point at;
    gfx::Align align = gfx::Align::centre;
};

void draw_box(gfx::Image& canvas, gfx::Rect rect, const BoxStyle& style, const Caption& caption,
              int opacity = 255);

/// Through two or more points. If it has a head, its last stretch must be level or upright.
void draw_arrow(gfx::Image& canvas, std::span<const gfx::Point> points, ArrowStyle style, int opacity = 255);

// For charts that are placed by hand.

inline constexpr int box_height = 15;
[[nodiscard]] int box_width(const Widgets& widgets, std::string_view words);

/// A box that fits its words. Below a scale of 1 it has no words.
void draw_box(const Widgets& widgets, std::string_view words, gfx::Point centre, const BoxStyle& style,
              int opacity = 255, float scale = 1);

/// An outlined arrow with no head.
void draw_wire(gfx::Image& canvas, gfx::Point from, gfx::Point to, gfx::Color color, int opacity = 255);

/// A chart as `fsm::Layout` arranges it, in pixels. `corner` is where its top left is drawn.
class ChartLayout {
public:
    /// `caption_width(box)` and `most` are in pixels.
    ChartLayout(const fsm::Listing& chart, int cell, const auto& caption_width, gfx::Point most)
        : cell_{cell},
          cells_{chart,
                 [&](int box) { return (caption_width(box) + cell - 1) / cell; },
                 {most.x / cell, most.y / cell}} {}

    [[nodiscard]] const fsm::Layout& cells() const { return cells_; }
    [[nodiscard]] int cell() const { return cell_; }
    [[nodiscard]] gfx::Point size() const { return pixel_of(cells_.size(), {}); }
    [[nodiscard]] gfx::Point pixel_of(fsm::layout::Point point, gfx::Point corner) const {
        return corner + gfx::Point{point.x, point.y} * cell_;
    }

    /// With its edges.
    [[nodiscard]] gfx::Rect bounds_of(int box, gfx::Point corner = {}) const;

    void draw_arrow(gfx::Image& canvas, gfx::Point corner, const fsm::layout::Arrow& arrow,
                    gfx::Color color) const;

private:
    int cell_;
    fsm::Layout cells_;
};

}  // namespace view

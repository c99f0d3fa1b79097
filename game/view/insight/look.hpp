#pragma once

#include <string>
#include <string_view>

#include "game/view/picture/hud/widgets.hpp"

// What all the parts of Insight are drawn with.

namespace view::insight::look {

inline constexpr gfx::Color ground = gfx::rgb(0x141126);
inline constexpr gfx::Color leaf = gfx::rgb(0x2a2c4e);
inline constexpr gfx::Color edge = gfx::rgb(0x363a60);
inline constexpr gfx::Color lit_edge = gfx::rgb(0x8a6d35);
inline constexpr gfx::Color arrow = gfx::rgb(0x7583ad);

inline constexpr int space_width = 4;

/// How far up and down a line of the player's language reaches.
[[nodiscard]] gfx::Rect line_ink(const Widgets& widgets);

/// As close as the lines of the player's language can be.
[[nodiscard]] int line_height(const Widgets& widgets);

/// Tells apart the members of a small set, such as the targets of a state's rows. Never gold.
[[nodiscard]] gfx::Color nth_color(int number);

/// The text, ending in an ellipsis if it would be wider.
[[nodiscard]] std::string shortened(const gfx::Font& font, std::string_view text, int most_width);

/// Writes lines from left to right and top to bottom, and never beyond its area.
class Pen {
public:
    Pen(const Widgets& widgets, gfx::Rect area)
        : widgets_{widgets}, area_{area}, at_{area.x, area.y}, line_height_{look::line_height(widgets)} {}

    [[nodiscard]] const content::Catalogue& catalogue() const { return widgets_.catalogue; }
    [[nodiscard]] int line_height() const { return line_height_; }

    /// A word or phrase, and a space after it.
    Pen& write(std::string_view text, gfx::Color color = colors::text);

    /// At the line's right end, which shortens what is written after it.
    Pen& write_right(std::string_view text, gfx::Color color = colors::muted);

    /// Moves on to that far from the left, unless it is past there.
    Pen& tab(int x);
    Pen& next_line();

    /// A line that begins a section.
    Pen& heading(std::string_view text);

    /// Gives the next strip of the area to something else.
    gfx::Rect take(int height);

    [[nodiscard]] int width() const { return area_.width; }
    [[nodiscard]] int height_left() const { return area_.bottom() - at_.y; }
    [[nodiscard]] int lines_left() const { return height_left() / line_height_; }

private:
    const Widgets& widgets_;
    gfx::Rect area_;
    gfx::Point at_;
    int line_height_;
    int kept_at_right_ = 0;
};

}  // namespace view::insight::look

#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "game/sim/enchantments/enchantment.hpp"
#include "game/view/picture/art.hpp"
#include "game/view/picture/colors.hpp"
#include "game/view/picture/preferences.hpp"

namespace view {

/// Any text, wrapped to fit a box. If it needs more lines than that, the last ends in an ellipsis.
[[nodiscard]] std::vector<std::string> fitted_lines(const gfx::Font& font, std::string_view words, int width,
                                                    std::size_t most_lines);

/// The same as one text, with a line feed between its lines.
[[nodiscard]] std::string fitted(const gfx::Font& font, std::string_view words, int width,
                                 std::size_t most_lines = 1);

/// The pieces that the HUD and the menus are made of. Each takes its size from its text, so that larger text
/// and longer key names fit.
class Widgets {
public:
    Widgets(gfx::Image& its_canvas, const Art& its_art, const Preferences& its_preferences)
        : canvas{its_canvas},
          art{its_art},
          preferences{its_preferences},
          font{its_preferences.large_text ? its_art.large_font : its_art.font} {}

    gfx::Image& canvas;
    const Art& art;
    const Preferences& preferences;
    const content::Catalogue& catalogue = art.catalogue;
    const gfx::Font& font;  ///< For ordinary text, at the size that the player has chosen.

    /// `style` is a nine-slice tag of the interface sheet, such as "panel" or "plate".
    void panel(std::string_view style, gfx::Rect rect, int opacity = 255) const;

    /// A piece of the interface sheet, centred across `top` and looping with the ticks.
    void ornament(std::string_view tag, gfx::Point top, int ticks = 0) const;

    void icon(std::string_view tag, gfx::Point centre, gfx::BlitStyle style = {}) const;

    /// Its icon, with the number of stacks if there are several.
    void enchantment(sim::Enchantment which, int stacks, gfx::Point centre) const;

    /// Outlined, so that it reads on anything.
    void text(std::string_view words, gfx::Point top, gfx::Color color = colors::text,
              gfx::Align align = gfx::Align::centre, int opacity = 255) const;
    void heading(std::string_view words, gfx::Point top, gfx::Color color = colors::gold, int scale = 1,
                 int opacity = 255) const;

    /// Wrapped and centred. Gives the y below its last line.
    int paragraph(std::string_view words, gfx::Point top, int width, gfx::Color color = colors::text) const;

    /// A heading on a ribbon across the screen, which grows to three lines if it must.
    void banner(std::string_view words, int top, int opacity) const;

    /// Text on a dark strip, centred.
    void label(std::string_view words, gfx::Point top) const;

    /// The same on a solid plate, for over a room where anything may be. Nothing if there are no words.
    void plaque(std::string_view words, gfx::Point top, gfx::Color color = colors::muted) const;

    [[nodiscard]] int key_cap_width(std::string_view name) const;
    void key_cap(std::string_view name, gfx::Point top_left) const;

    /// Key caps and then what they do, centred.
    void prompt(std::initializer_list<std::string_view> keys, std::string_view words, gfx::Point top) const;

    /// Filled to `share`, and pale from there to `trailing_share`.
    void bar(gfx::Rect rect, float share, float trailing_share, const colors::Ramp& ramp) const;

    /// Darkens the whole canvas.
    void veil(int opacity) const;
};

}  // namespace view

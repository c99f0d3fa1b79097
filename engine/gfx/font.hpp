#pragma once

#include <cstdint>
#include <map>
#include <string_view>
#include <vector>

#include "engine/gfx/sheet.hpp"

namespace gfx {

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    Color color = rgb(0xffffff);
    Align align = Align::left;
    Color outline{};  ///< None while its alpha is 0.
    int opacity = 255;
    int scale = 1;
};

/// Draws UTF-8 text from a sheet whose tags are decimal code points, each frame as wide as its advance.
class Font {
public:
    /// Throws `formats::InputError` if the sheet lacks U+FFFD, which stands in for whatever else it lacks.
    explicit Font(const Sheet& sheet);

    [[nodiscard]] int line_height() const { return line_height_; }
    [[nodiscard]] int width(std::string_view text) const;

    /// One line. `at` is its top, at the side that the style aligns.
    void draw(Image& canvas, std::string_view text, Point at, TextStyle style = {}) const;

    /// Breaks at line feeds and spaces, or within a word that is too long by itself.
    [[nodiscard]] std::vector<std::string_view> wrap(std::string_view text, int most_width) const;

private:
    struct Glyph {
        int advance = 0;
        std::vector<Point> ink;
        std::vector<Point> outline;
    };

    [[nodiscard]] static Glyph cut_glyph(const Sheet& sheet, int frame);

    /// Takes one character off the front of the text.
    [[nodiscard]] const Glyph& take_glyph(std::string_view& text) const;

    std::map<char32_t, Glyph> glyphs_;
    Glyph replacement_;
    int line_height_ = 0;
};

}  // namespace gfx

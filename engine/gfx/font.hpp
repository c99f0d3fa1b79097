#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/gfx/layout_log.hpp"
#include "engine/gfx/letter.hpp"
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
    /// Asked once for each letter that the sheet lacks.
    using Fallback = std::function<std::optional<Letter>(char32_t code)>;

    /// Throws `formats::InputError` if the sheet lacks U+FFFD, which is drawn for any unknown letter.
    explicit Font(const Sheet& sheet, Fallback fallback = {}, std::shared_ptr<LayoutLog> log = {});

    [[nodiscard]] int line_height() const { return line_height_; }
    [[nodiscard]] int width(std::string_view text) const;

    /// The height of a line, or more if lines of this text would touch at that, as Korean ones may.
    [[nodiscard]] int line_height(std::string_view text) const;

    /// From the left of the line and its top.
    [[nodiscard]] Rect ink_bounds(std::string_view text) const;

    /// False if any of it would be drawn as U+FFFD.
    [[nodiscard]] bool can_draw(std::string_view text) const;

    /// One line. `at` is its top, at the side that the style aligns.
    void draw(Image& canvas, std::string_view text, Point at, TextStyle style = {}) const;

    /// Breaks where Unicode allows it, or within a word that is too long by itself.
    [[nodiscard]] std::vector<std::string_view> wrap(std::string_view text, int most_width) const;

private:
    /// Its points are from the top of the line.
    struct Glyph : Letter {
        std::vector<Point> outline;
    };

    [[nodiscard]] static Glyph cut_glyph(const Sheet& sheet, int frame);

    [[nodiscard]] const Glyph& glyph_for(std::string_view character) const;

    /// A letter and the marks that follow it, with no outline yet.
    [[nodiscard]] std::optional<Glyph> assemble(std::u32string codes) const;
    /// From the sheet, or else from the fallback.
    [[nodiscard]] std::optional<Glyph> find_glyph(char32_t code) const;
    [[nodiscard]] bool is_above(const Glyph& accent) const;
    void add_accent(Glyph& glyph, const Glyph& accent) const;

    /// Calls `visit(glyph, x)` for each character. Gives the x after the last.
    int lay_out(std::string_view text, const auto& visit) const;

    std::map<char32_t, Glyph> own_glyphs_;
    /// A cache, by the bytes of each character that was asked for. None if it cannot be drawn.
    mutable std::map<std::string, std::optional<Glyph>, std::less<>> glyphs_;
    Glyph replacement_;
    int line_height_ = 0;
    Fallback fallback_;
    std::shared_ptr<LayoutLog> log_;
};

}  // namespace gfx

#include "assets/forge/interface/font.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <stdexcept>
#include <string>

#include "assets/forge/interface/corner_sheet.hpp"
#include "assets/forge/interface/stencil.hpp"

namespace forge {
namespace {

using Glyphs = std::map<char32_t, Stencil>;

/// The rows of a line above its capitals.
constexpr int headroom = 2;

struct AccentedLetters {
    char32_t accent;
    std::u32string_view plain;
    std::u32string_view accented;
};

constexpr std::array accented_letters{
    AccentedLetters{U'`', U"AEIOUaeıou", U"ÀÈÌÒÙàèìòù"},
    AccentedLetters{U'´', U"AEIOUYaeıouy", U"ÁÉÍÓÚÝáéíóúý"},
    AccentedLetters{U'^', U"AEIOUaeıou", U"ÂÊÎÔÛâêîôû"},
    AccentedLetters{U'~', U"ANOano", U"ÃÑÕãñõ"},
    AccentedLetters{U'¨', U"AEIOUYaeıouy", U"ÄËÏÖÜŸäëïöüÿ"},
    AccentedLetters{U'°', U"Aa", U"Åå"},
    AccentedLetters{U'¸', U"Cc", U"Çç"},
};

void add_strip(Glyphs& glyphs, const GlyphStrip& strip) {
    const std::vector<Stencil> drawn = read_stencils(strip.drawing);
    if (drawn.size() != strip.letters.size()) throw std::logic_error{"a strip's letters and glyphs disagree"};
    for (std::size_t index = 0; index < drawn.size(); ++index) glyphs[strip.letters[index]] = drawn[index];
}

/// Glyphs are centred on each other, and one empty column parts the result from the next letter.
gfx::Image set_glyph(const Typeface& face, std::initializer_list<std::pair<Stencil, int>> parts) {
    std::size_t width = 0;
    for (const auto& [rows, top] : parts) width = std::max(width, rows.front().size());
    gfx::Image image{static_cast<int>(width) + 1, face.line_height};
    for (const auto& [rows, top] : parts) {
        stamp(image, rows, {(width - rows.front().size() + 1) / 2, top}, {{'#', palette::white}});
    }
    return image;
}

gfx::Image set_accented(const Typeface& face, Stencil letter, const Stencil& accent, char32_t plain) {
    if (plain == U'C' || plain == U'c') {
        return set_glyph(face, {{letter, headroom}, {accent, headroom + face.capital_height}});
    }
    if (plain > U'Z') {
        return set_glyph(face, {{letter, headroom}, {accent, face.capital_height - face.small_height - 1}});
    }
    // A capital gives up one of two equal rows, so that a gap stays under its accent.
    letter.erase(std::ranges::adjacent_find(letter));
    return set_glyph(face, {{letter, headroom + 1}, {accent, 0}});
}

}  // namespace

void bake_font(const Typeface& face, const std::filesystem::path& stem) {
    Glyphs glyphs;
    Glyphs accents;
    for (const GlyphStrip& strip : face.glyphs) add_strip(glyphs, strip);
    add_strip(accents, face.accents);
    glyphs.insert(accents.begin(), accents.end());  // Some layouts have a key for an accent alone.
    glyphs.erase(U'¸');

    std::map<char32_t, gfx::Image> images;
    for (const char32_t space : {U' ', U'\u00A0'}) images[space] = {face.space, face.line_height};
    for (const auto& [letter, rows] : glyphs) images[letter] = set_glyph(face, {{rows, headroom}});
    for (const auto& [accent, plain, accented] : accented_letters) {
        for (std::size_t index = 0; index < plain.size(); ++index) {
            images[accented[index]] =
                set_accented(face, glyphs.at(plain[index]), accents.at(accent), plain[index]);
        }
    }

    CornerSheet sheet;
    for (const auto& [letter, image] : images) sheet.add(std::to_string(letter), {image});
    sheet.save(stem);
}

}  // namespace forge

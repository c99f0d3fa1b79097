#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

namespace forge {

/// Glyphs drawn side by side in `#` and `.`, from the height of a capital down.
struct GlyphStrip {
    std::u32string_view letters;
    std::string_view drawing;
};

struct Typeface {
    int line_height;
    int capital_height;
    int small_height;  ///< Of an x.
    int space;
    std::vector<GlyphStrip> glyphs;
    GlyphStrip accents;  ///< Two rows each. Accented letters are put together from these.
};

[[nodiscard]] Typeface small_face();
[[nodiscard]] Typeface large_face();

/// A clip for each glyph, named by its code point, whose untrimmed frame is its advance by the line height.
void bake_font(const Typeface& face, const std::filesystem::path& stem);

}  // namespace forge

#pragma once

#include <compare>
#include <string_view>

namespace gfx {

inline constexpr char32_t replacement_character = 0xfffd;

/// What a reader takes for one letter.
struct Character {
    char32_t code = 0;
    char32_t accent = 0;  ///< A combining mark, or 0.

    friend constexpr auto operator<=>(Character, Character) = default;
};

/// Takes one off the front of UTF-8 text, which must not be empty. Bytes that make no sense give U+FFFD.
/// Korean and Japanese in decomposed form, as macOS saves it, are put together. Of several accents on one
/// letter, the first is kept.
[[nodiscard]] Character take_character(std::string_view& text);

}  // namespace gfx

#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// What Unicode says of a text. A character is what a reader takes for one letter, marks and all.

namespace gfx {

inline constexpr char32_t replacement_character = 0xfffd;

/// Takes the bytes of one off the front of UTF-8 text, which must not be empty. A run of bytes that are not
/// UTF-8 is one character.
[[nodiscard]] std::string_view take_character(std::string_view& text);

/// Its code points in NFC, less those that are never drawn. Bytes that are not UTF-8 give U+FFFD.
[[nodiscard]] std::u32string composed(std::string_view character);

/// A letter and its accents, as in NFD.
[[nodiscard]] std::u32string decomposed(char32_t code);

enum class LineBreak : std::uint8_t { forbidden, allowed, required };

/// Whether a line may end after each of these characters. A Korean word is kept whole.
[[nodiscard]] std::vector<LineBreak> line_breaks(std::span<const std::string_view> characters);

}  // namespace gfx

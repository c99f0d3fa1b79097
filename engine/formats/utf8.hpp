#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace formats {

struct CodePoint {
    std::int32_t code = 0;
    std::ptrdiff_t length = 0;  ///< In bytes. 0 if the text is empty, and below 0 if it is not UTF-8 there.
};

[[nodiscard]] CodePoint first_code_point(std::string_view text);

/// Overlong forms and surrogates are not UTF-8.
[[nodiscard]] bool is_utf8(std::string_view text);

/// Throws `InputError` at the first line that is not UTF-8.
void require_utf8(std::string_view text, const std::filesystem::path& file);

/// Where the code point after the one at `at` begins. A byte that is not UTF-8 counts as one.
[[nodiscard]] std::size_t next_code_point(std::string_view text, std::size_t at);

/// The start of the text, with no code point cut in two.
[[nodiscard]] std::string_view first_bytes(std::string_view text, std::size_t most);

/// With each letter and its marks as one code point (NFC). macOS keeps a Korean syllable as two or three.
/// Text that is not UTF-8 stays as it is.
[[nodiscard]] std::string composed(std::string_view text);

/// `composed`, and the same for texts that differ only in case.
[[nodiscard]] std::string case_folded(std::string_view text);

}  // namespace formats

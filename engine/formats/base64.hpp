#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace formats {

enum class Base64 : std::uint8_t {
    standard,
    url,  ///< With `-` and `_` in place of `+` and `/`.
};

/// With no `=` at the end.
[[nodiscard]] std::string to_base64(std::string_view bytes, Base64 kind);

/// Skips white space and `=`. None if anything else in the text is not of the alphabet.
[[nodiscard]] std::optional<std::string> from_base64(std::string_view text, Base64 kind);

/// The 64 letters, in the order of their values.
[[nodiscard]] constexpr std::string_view alphabet_of(Base64 kind) {
    return kind == Base64::url ? "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
                               : "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
}

}  // namespace formats

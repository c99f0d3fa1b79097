#include "engine/formats/base64.hpp"

#include "engine/formats/node.hpp"

namespace formats {

std::string to_base64(std::string_view bytes, Base64 kind) {
    const std::string_view alphabet = alphabet_of(kind);
    std::string text;
    std::uint32_t bits = 0;
    int bit_count = 0;
    for (const char byte : bytes) {
        bits = bits << 8 | static_cast<unsigned char>(byte);
        for (bit_count += 8; bit_count >= 6; bit_count -= 6) text += alphabet[bits >> (bit_count - 6) & 63];
    }
    if (bit_count > 0) text += alphabet[bits << (6 - bit_count) & 63];
    return text;
}

std::optional<std::string> from_base64(std::string_view text, Base64 kind) {
    const std::string_view alphabet = alphabet_of(kind);
    std::string bytes;
    std::uint32_t bits = 0;
    int bit_count = 0;
    for (const char letter : text) {
        const std::size_t value = alphabet.find(letter);
        if (value == std::string_view::npos) {
            if (letter == '=' || white_space.find(letter) != std::string_view::npos) continue;
            return std::nullopt;
        }
        bits = bits << 6 | static_cast<std::uint32_t>(value);
        bit_count += 6;
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes.push_back(static_cast<char>(bits >> bit_count));
        }
    }
    return bytes;
}

}  // namespace formats

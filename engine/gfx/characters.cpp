#include "engine/gfx/characters.hpp"

#include <bit>

namespace gfx {
namespace {

char32_t take_code_point(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const int length = std::countl_one(lead);  // Of a UTF-8 sequence; 0 for ASCII.
    char32_t code = lead & (0x7fU >> length);
    text.remove_prefix(1);
    int taken = 1;
    for (; taken < length && !text.empty() && (text.front() & 0xc0) == 0x80; ++taken) {
        code = code << 6 | (text.front() & 0x3f);
        text.remove_prefix(1);
    }
    return length == 1 || taken < length ? replacement_character : code;
}

/// The next code point if it is within that range. Otherwise 0, and the text stays as it is.
char32_t take_if_within(std::string_view& text, char32_t first, char32_t last) {
    std::string_view rest = text;
    const char32_t code = rest.empty() ? 0 : take_code_point(rest);
    if (code < first || code > last) return 0;
    text = rest;
    return code;
}

/// Unicode lists the syllables by their first consonant, then their vowel, then their last consonant.
char32_t take_rest_of_syllable(char32_t consonant, std::string_view& text) {
    const char32_t vowel = take_if_within(text, 0x1161, 0x1175);
    if (vowel == 0) return consonant;
    const char32_t last = take_if_within(text, 0x11a8, 0x11c2);
    return U'가' + ((consonant - 0x1100) * 21 + vowel - 0x1161) * 28 + (last == 0 ? 0 : last - 0x11a7);
}

/// A voiced kana comes straight after its plain one, and a half-voiced one after that.
char32_t take_voicing(char32_t kana, std::string_view& text) {
    const char32_t mark = take_if_within(text, 0x3099, 0x309a);
    if (mark == 0) return kana;
    return kana == U'ウ' ? U'ヴ' : kana + 1 + (mark - 0x3099);
}

}  // namespace

Character take_character(std::string_view& text) {
    const char32_t code = take_code_point(text);
    if (code >= 0x1100 && code <= 0x1112) return {take_rest_of_syllable(code, text)};
    if ((code >= U'か' && code <= U'ほ') || (code >= U'ウ' && code <= U'ホ'))
        return {take_voicing(code, text)};
    if (code <= U' ') return {code};
    const auto take_accent = [&] { return take_if_within(text, 0x300, 0x36f); };
    const Character character{code, take_accent()};
    for (char32_t more = character.accent; more != 0;) more = take_accent();
    return character;
}

}  // namespace gfx

#include "engine/gfx/characters.hpp"

#include <algorithm>
#include <array>

#include <linebreak.h>
#include <utf8proc.h>

#include "engine/formats/utf8.hpp"

namespace gfx {
namespace {

/// More than any script needs for one character. One with more is drawn as U+FFFD.
using CodePoints = std::array<utf8proc_int32_t, 16>;

using formats::CodePoint;
using formats::first_code_point;

std::size_t character_length(std::string_view text) {
    CodePoint last = first_code_point(text);
    if (last.length < 0) {
        std::size_t length = 1;
        while (first_code_point(text.substr(length)).length < 0) ++length;
        return length;
    }
    std::size_t length = last.length;
    for (utf8proc_int32_t state = 0;; length += last.length) {
        const CodePoint next = first_code_point(text.substr(length));
        if (next.length <= 0 || utf8proc_grapheme_break_stateful(last.code, next.code, &state)) return length;
        last = next;
    }
}

/// Unicode leaves two choices open, and libunibreak 1 has no option for either. So each of these characters
/// is given to it as another that breaks as it should: a Korean syllable as a letter, and a small kana as 々,
/// which never begins a line.
utf32_t code_for_breaking(std::string_view character) {
    const CodePoint first = first_code_point(character);
    if (first.length < 0) return replacement_character;
    constexpr std::u32string_view small_kana = U"ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶー";
    if (small_kana.find(static_cast<char32_t>(first.code)) != std::u32string_view::npos) return U'々';
    const int kind = utf8proc_get_property(first.code)->boundclass;
    return kind >= UTF8PROC_BOUNDCLASS_L && kind <= UTF8PROC_BOUNDCLASS_LVT ? 'a' : first.code;
}

}  // namespace

std::string_view take_character(std::string_view& text) {
    const std::string_view character = text.substr(0, character_length(text));
    text.remove_prefix(character.size());
    return character;
}

std::u32string composed(std::string_view character) {
    constexpr auto options =
        static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_STABLE | UTF8PROC_IGNORE);
    CodePoints codes{};
    const utf8proc_ssize_t count =
        utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(character.data()), std::ssize(character),
                           codes.data(), std::ssize(codes), options);
    if (count < 0 || count > std::ssize(codes)) return {replacement_character};
    return {codes.begin(), codes.begin() + utf8proc_normalize_utf32(codes.data(), count, options)};
}

std::u32string decomposed(char32_t code) {
    CodePoints codes{};
    const utf8proc_ssize_t count = utf8proc_decompose_char(static_cast<utf8proc_int32_t>(code), codes.data(),
                                                           std::ssize(codes), UTF8PROC_DECOMPOSE, nullptr);
    return {codes.begin(), codes.begin() + std::clamp<utf8proc_ssize_t>(count, 0, std::ssize(codes))};
}

std::vector<LineBreak> line_breaks(std::span<const std::string_view> characters) {
    [[maybe_unused]] static const bool is_ready = (init_linebreak(), true);
    std::vector<utf32_t> codes(characters.size());
    std::ranges::transform(characters, codes.begin(), code_for_breaking);
    std::string found(codes.size(), LINEBREAK_NOBREAK);
    set_linebreaks_utf32(codes.data(), codes.size(), nullptr, found.data());
    std::vector<LineBreak> breaks(found.size());
    std::ranges::transform(found, breaks.begin(), [](char kind) {
        return kind == LINEBREAK_MUSTBREAK    ? LineBreak::required
               : kind == LINEBREAK_ALLOWBREAK ? LineBreak::allowed
                                              : LineBreak::forbidden;
    });
    return breaks;
}

}  // namespace gfx

#include "engine/formats/utf8.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>

#include <utf8proc.h>

#include "engine/formats/node.hpp"

namespace formats {
namespace {

std::size_t valid_length(std::string_view text) {
    std::size_t at = 0;
    while (at < text.size()) {
        // The title reads megabytes of maps and sheets, and nearly all of that is ASCII.
        const auto length =
            static_cast<unsigned char>(text[at]) < 0x80 ? 1 : first_code_point(text.substr(at)).length;
        if (length < 0) break;
        at += length;
    }
    return at;
}

std::string mapped(std::string_view text, int options) {
    utf8proc_uint8_t* letters = nullptr;
    const auto length = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                                     &letters, static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner{letters, &std::free};
    return length < 0 ? std::string{text} : std::string(letters, letters + length);
}

}  // namespace

CodePoint first_code_point(std::string_view text) {
    CodePoint first;
    first.length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                                    &first.code);
    return first;
}

bool is_utf8(std::string_view text) { return valid_length(text) == text.size(); }

void require_utf8(std::string_view text, const std::filesystem::path& file) {
    const std::size_t end = std::min(valid_length(text), text.find('\0'));  // UTF-16 is full of zeros.
    if (end == text.size()) return;
    throw InputError{file, LineFinder{text}.line_at(static_cast<std::ptrdiff_t>(end)),
                     "this is not UTF-8 text; save the file as UTF-8"};
}

std::size_t next_code_point(std::string_view text, std::size_t at) {
    return at + std::max<std::ptrdiff_t>(first_code_point(text.substr(at)).length, 1);
}

std::string_view first_bytes(std::string_view text, std::size_t most) {
    std::size_t end = 0;
    while (end < text.size() && next_code_point(text, end) <= most) end = next_code_point(text, end);
    return text.substr(0, end);
}

std::string composed(std::string_view text) { return mapped(text, UTF8PROC_COMPOSE); }

std::string case_folded(std::string_view text) { return mapped(text, UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD); }

}  // namespace formats

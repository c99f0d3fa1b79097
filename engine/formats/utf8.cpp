#include "engine/formats/utf8.hpp"

#include <algorithm>

#include <utf8proc.h>

#include "engine/formats/node.hpp"

namespace formats {
namespace {

/// Of the code point that begins there. Below 0 if none does.
utf8proc_ssize_t code_point_length(std::string_view text, std::size_t at) {
    utf8proc_int32_t code = 0;
    return utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data() + at),
                            std::ssize(text.substr(at)), &code);
}

std::size_t valid_length(std::string_view text) {
    std::size_t at = 0;
    while (at < text.size()) {
        // The title reads megabytes of maps and sheets, and nearly all of that is ASCII.
        const auto length = static_cast<unsigned char>(text[at]) < 0x80 ? 1 : code_point_length(text, at);
        if (length < 0) break;
        at += length;
    }
    return at;
}

}  // namespace

bool is_utf8(std::string_view text) { return valid_length(text) == text.size(); }

void require_utf8(std::string_view text, const std::filesystem::path& file) {
    const std::size_t end = std::min(valid_length(text), text.find('\0'));  // UTF-16 is full of zeros.
    if (end == text.size()) return;
    throw InputError{file, LineFinder{text}.line_at(static_cast<std::ptrdiff_t>(end)),
                     "this is not UTF-8 text; save the file as UTF-8"};
}

std::size_t next_code_point(std::string_view text, std::size_t at) {
    return at + std::max<utf8proc_ssize_t>(code_point_length(text, at), 1);
}

std::string_view first_bytes(std::string_view text, std::size_t most) {
    std::size_t end = 0;
    while (end < text.size() && next_code_point(text, end) <= most) end = next_code_point(text, end);
    return text.substr(0, end);
}

}  // namespace formats

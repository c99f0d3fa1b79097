#include "game/headless/script_line.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/utf8.hpp"
#include "engine/formats/words.hpp"

namespace headless {
namespace {

constexpr std::string_view signs = "=!<>";
constexpr std::size_t max_line_length = 10'000;

/// How many bytes of blank the text begins with. Web pages and some keyboards give no-break spaces.
std::size_t blank_length(std::string_view text) {
    for (const std::string_view blank : {" ", "\t", "\f", "\v", "\u00a0", "\u202f"}) {
        if (text.starts_with(blank)) return blank.size();
    }
    return 0;
}

std::size_t past_blanks(std::string_view text, std::size_t at) {
    while (const std::size_t length = blank_length(text.substr(at))) at += length;
    return at;
}

/// A run of signs is a word by itself, so `hero.x>=5` is three.
std::size_t bare_word_end(std::string_view text, std::size_t begin) {
    const auto is_sign = [&](std::size_t at) { return signs.find(text[at]) != std::string_view::npos; };
    std::size_t end = begin;
    while (end < text.size() && end <= max_line_length && text[end] != '#' &&
           blank_length(text.substr(end)) == 0 && is_sign(end) == is_sign(begin))
        ++end;
    return end;
}

/// Opens a quoted word in which `%` and two hexadecimal digits stand for a byte, as in a URL.
constexpr std::string_view coded_quote = "%\"";

/// Whether the text is UTF-8 with no control character, so that a line of a script or of TOML can hold it.
bool is_printable(std::string_view text) {
    const auto is_control = [](unsigned char byte) { return byte < ' ' && byte != '\t'; };
    return std::ranges::none_of(text, is_control) && formats::is_utf8(text);
}

}  // namespace

ScriptLine::ScriptLine(std::string_view text, const std::filesystem::path& file, int number)
    : text_{text}, file_{file}, number_{number} {
    if (text.find('\0') != std::string_view::npos)
        fail("this is not UTF-8 text; if it is UTF-16, save it as UTF-8");
    for (std::size_t at = past_blanks(text, 0); at < text.size() && text[at] != '#';) {
        const std::size_t end = bare_word_end(text, at);
        const bool is_quoted = text[at] == '"' || text.substr(at).starts_with(coded_quote);
        words_.push_back(is_quoted ? quoted_word(at) : Word{std::string{text.substr(at, end - at)}, at, end});
        if (words_.back().end > max_line_length)
            fail(fmt::format("a statement may be at most {} characters long", max_line_length));
        at = past_blanks(text, words_.back().end);
    }
}

bool ScriptLine::accept(std::string_view keyword) {
    if (at_end() || text_[words_[next_].begin] == '"' || formats::lower_case(words_[next_].text) != keyword)
        return false;
    ++next_;
    return true;
}

std::string ScriptLine::word(std::string_view what) {
    if (at_end()) fail(fmt::format("the line ends before the {}", what));
    return words_[next_++].text;
}

std::string ScriptLine::rest(std::string_view what) {
    if (next_ + 1 >= words_.size()) return word(what);
    const std::size_t begin = words_[std::exchange(next_, words_.size())].begin;
    return std::string{text_.substr(begin, words_.back().end - begin)};
}

double ScriptLine::real(std::string_view what, double least, double most) {
    const std::string typed = word(what);
    const std::optional<double> value = formats::parse_number(typed);
    if (!value || *value < least || *value > most) {
        fail(fmt::format("the {} must be a number from {} to {}, not {}", what, least, most,
                         formats::in_quotes(typed)));
    }
    return *value;
}

int ScriptLine::whole(std::string_view what, int least, int most) {
    const double value = real(what, least, most);
    if (value != std::floor(value)) fail(fmt::format("the {} must be a whole number, not {}", what, value));
    return static_cast<int>(value);
}

std::uint64_t ScriptLine::unsigned_whole(std::string_view what, int base) {
    const std::string typed = word(what);
    if (const auto value = formats::parse_unsigned(typed, base)) return *value;
    fail(fmt::format(
        "the {} must be {}, not {}", what,
        base == 16 ? "up to 16 hexadecimal digits" : fmt::format("a whole number from 0 to {}", UINT64_MAX),
        formats::in_quotes(typed)));
}

std::size_t ScriptLine::one_of(std::string_view what, std::span<const std::string_view> known) {
    const std::string typed = word(what);
    const auto found = std::ranges::find(known, formats::lower_case(typed));
    if (found == known.end()) fail(formats::unknown_word(what, typed, known));
    return found - known.begin();
}

std::string_view ScriptLine::comment() const {
    return text_.substr(past_blanks(text_, words_.empty() ? 0 : words_.back().end));
}

void ScriptLine::finish() const {
    if (!at_end())
        fail(fmt::format("{} is left over at the end of the statement",
                         formats::in_quotes(words_[next_].text)));
}

void ScriptLine::fail(std::string_view cause) const { throw formats::InputError{file_, number_, cause}; }

ScriptLine::Word ScriptLine::quoted_word(std::size_t begin) const {
    // A quote inside is doubled, which leaves backslashes to the paths that people type them in.
    const bool is_coded = text_[begin] != '"';
    std::string text;
    for (std::size_t at = begin + (is_coded ? 2 : 1); at < text_.size(); ++at) {
        if (text_[at] == '"' && !text_.substr(++at).starts_with('"')) return {text, begin, at};
        if (is_coded && text_[at] == '%') {
            const auto byte = formats::parse_unsigned(text_.substr(at + 1, 2), 16);
            if (!byte) fail("in this word, % must be followed by two hexadecimal digits");
            text += static_cast<char>(*byte);
            at += 2;
        } else {
            text += text_[at];
        }
    }
    fail("a quote is opened and never closed");
}

std::string_view line_from(std::string_view text, std::size_t offset) {
    text.remove_prefix(offset);
    return {text.begin(), std::ranges::find_if(text, [](char c) { return c == '\r' || c == '\n'; })};
}

std::size_t next_line(std::string_view text, std::size_t offset) {
    offset += line_from(text, offset).size();
    return offset + (text.substr(offset).starts_with("\r\n") ? 2 : 1);
}

std::string as_word(std::string_view text) {
    const bool is_coded = !is_printable(text);
    if (!is_coded && !text.empty() && bare_word_end(text, 0) == text.size() &&
        text.find_first_of("=\"") == std::string_view::npos)
        return std::string{text};
    std::string quoted{is_coded ? coded_quote : "\""};
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        if (letter == '"') quoted += '"';
        if (is_coded && (byte < ' ' || byte > '~' || letter == '%')) {
            quoted += fmt::format("%{:02X}", byte);
        } else {
            quoted += letter;
        }
    }
    return quoted + '"';
}

}  // namespace headless

#include "game/content/monsters/cpp_lines.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace content::monsters {
namespace {

constexpr std::size_t longest_cpp_line = 110;

/// Where the next line should begin: between two words of a row if it can, or else after a comma, an `and` or
/// an `or`. It is the last such place that fits, or else the first that there is, or else the end.
std::size_t place_to_break(std::string_view line, std::size_t room) {
    std::size_t between_words = 0;
    std::size_t between_parts = 0;
    bool is_in_a_string = false;
    for (std::size_t place = 1; place < line.size(); ++place) {
        if (place > room && between_words + between_parts > 0) break;
        const std::string_view before = line.substr(0, place);
        if (before.ends_with('"')) is_in_a_string = !is_in_a_string;
        if (is_in_a_string) continue;
        if (before.ends_with(')') && line[place] == '.') between_words = place;
        if (line[place] == ' ' &&
            (before.ends_with(',') || before.ends_with(" and") || before.ends_with(" or")))
            between_parts = place + 1;
    }
    if (between_words > 0) return between_words;
    return between_parts > 0 ? between_parts : line.size();
}

/// `more_indent` is for the lines after the first.
std::string broken_line(std::string_view line, std::size_t indent, std::size_t more_indent) {
    std::string text;
    for (; !line.empty(); indent = more_indent) {
        const std::size_t room = longest_cpp_line - indent;
        const std::size_t end = line.size() <= room ? line.size() : place_to_break(line, room);
        const std::string_view part = line.substr(0, end);
        text += fmt::format("{:{}}{}\n", "", indent, part.substr(0, part.find_last_not_of(' ') + 1));
        line.remove_prefix(end);
    }
    return text;
}

std::string short_lines_for(std::string_view line) {
    if (line.size() <= longest_cpp_line || line.starts_with("//")) return fmt::format("{}\n", line);
    const std::size_t indent = line.find_first_not_of(' ');
    const std::size_t open = line.find(" { ");
    if (indent > 0 || open == std::string_view::npos)
        return broken_line(line.substr(indent), indent, indent + 4);

    // An enum or a function: what is in its braces gets lines of its own.
    const std::size_t close = line.rfind(" }");
    const std::string_view inside = line.substr(open + 3, close - open - 3);
    return fmt::format("{} {{\n{}{}\n", line.substr(0, open),
                       broken_line(inside, 4, line.starts_with("enum") ? 4 : 8), line.substr(close + 1));
}

}  // namespace

std::string with_short_lines(std::string_view program) {
    std::string text;
    while (!program.empty()) {
        const std::string_view line = program.substr(0, program.find('\n'));
        text += short_lines_for(line);
        program.remove_prefix(std::min(line.size() + 1, program.size()));
    }
    return text;
}

}  // namespace content::monsters

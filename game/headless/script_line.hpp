#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <fsm/names.hpp>

namespace headless {

/// The words of one line of a script, taken one by one. Each way of taking says what it wanted, so that the
/// `formats::InputError` it throws can.
class ScriptLine {
public:
    ScriptLine(std::string_view text, const std::filesystem::path& file, int number);

    [[nodiscard]] bool at_end() const { return next_ == words_.size(); }

    /// Takes the next word only if it is this keyword, in any case.
    bool accept(std::string_view keyword);

    std::string word(std::string_view what);

    /// All that is left, as it was typed: a path may have spaces in it.
    std::string rest(std::string_view what);

    double real(std::string_view what, double least, double most);
    int whole(std::string_view what, int least, int most);
    std::uint64_t unsigned_whole(std::string_view what, int base);

    /// Which of the known words comes next.
    std::size_t one_of(std::string_view what, std::span<const std::string_view> known);

    template <class Enum>
    Enum choice(std::string_view what) {
        return static_cast<Enum>(one_of(what, fsm::names<Enum>));
    }

    /// From its `#` on. Empty if there is none.
    [[nodiscard]] std::string_view comment() const;

    /// Fails if a word is left over.
    void finish() const;

    [[noreturn]] void fail(std::string_view cause) const;

private:
    struct Word {
        std::string text;
        std::size_t begin;
        std::size_t end;
    };

    [[nodiscard]] Word quoted_word(std::size_t begin) const;

    std::string_view text_;
    const std::filesystem::path& file_;
    int number_;
    std::vector<Word> words_;
    std::size_t next_ = 0;
};

/// The line that begins there, without its end.
[[nodiscard]] std::string_view line_from(std::string_view text, std::size_t offset);

/// Where the line after that one begins.
[[nodiscard]] std::size_t next_line(std::string_view text, std::size_t offset);

/// Any text at all as one word of a script, in double quotes if it needs them.
[[nodiscard]] std::string as_word(std::string_view text);

}  // namespace headless

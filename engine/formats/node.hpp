#pragma once

#include <charconv>
#include <concepts>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/formats/input_error.hpp"

namespace formats {

/// A value in a JSON or XML file. It knows where it came from, so every accessor can throw an `InputError`
/// that names the line. Scalars are kept as text, since that is all that XML has.
struct Node {
    enum class Kind { text, number, boolean, list, record };

    Kind kind = Kind::record;
    int line = 1;
    const std::filesystem::path* file = nullptr;  ///< Outlives the node.
    std::string name;                             ///< Its key; for an item of a list, the list's.
    std::string scalar;
    std::vector<Node> children;

    [[nodiscard]] InputError error(std::string_view cause) const { return {*file, line, cause}; }
    [[noreturn]] void fail(std::string_view cause) const;

    [[nodiscard]] const Node* find(std::string_view key) const;
    /// A member that must be there.
    [[nodiscard]] const Node& operator[](std::string_view key) const;

    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] bool flag() const;
    [[nodiscard]] double real(double low, double high) const;
    [[nodiscard]] int integer(int low, int high) const;
    /// A path written relative to this node's file, with either kind of slash.
    [[nodiscard]] std::filesystem::path path() const;
    /// The same, even if `may_name` forbids it. Then `path` gives a stand-in, and this must not be opened.
    [[nodiscard]] std::filesystem::path written_path() const;

    // Members that may be absent.
    [[nodiscard]] std::string text_or(std::string_view key, std::string_view fallback = {}) const;
    [[nodiscard]] bool flag_or(std::string_view key, bool fallback) const;
    [[nodiscard]] int integer_or(std::string_view key, int fallback, int low, int high) const;
    /// Any number within `limits::pixels` of zero.
    [[nodiscard]] double real_or(std::string_view key, double fallback) const;
    [[nodiscard]] std::span<const Node> list(std::string_view key) const;

    /// The index in `choices` of this node's text.
    [[nodiscard]] std::size_t choice(std::initializer_list<std::string_view> choices) const;

    /// A member that names an enumerator, in the order of `names`. If it is absent, it is the first.
    template <class Enum>
    [[nodiscard]] Enum enumerator(std::string_view key, std::initializer_list<std::string_view> names) const {
        return find(key) ? static_cast<Enum>((*this)[key].choice(names)) : Enum{};
    }
};

/// Keeps members in file order, and drops most nulls. The numbers in a list named "data" become one
/// comma-separated text, because a map can hold millions of them. `file` must outlive the result.
[[nodiscard]] Node parse_json(std::string_view text, const std::filesystem::path& file);

/// Finds the lines of offsets into a text, quickly if they come in rising order.
class LineFinder {
public:
    explicit LineFinder(std::string_view text) : text_{text} {}

    [[nodiscard]] int line_at(std::ptrdiff_t offset);

private:
    std::string_view text_;
    std::ptrdiff_t offset_ = 0;
    int line_ = 1;
};

inline constexpr std::string_view white_space = " \t\r\n";

[[nodiscard]] std::string_view trimmed(std::string_view text);

/// The start of a text in quotes, for a message.
[[nodiscard]] std::string excerpt(std::string_view text);

/// Nothing unless the whole text, less white space round it, is one whole number.
template <std::integral Number>
[[nodiscard]] std::optional<Number> parse_number(std::string_view text, auto... base) {
    text = trimmed(text);
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base...);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return number;
}

}  // namespace formats

#include "engine/formats/node.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/limits.hpp"
#include "engine/formats/sealed_paths.hpp"
#include "engine/formats/utf8.hpp"
#include "engine/formats/words.hpp"

namespace formats {

void Node::fail(std::string_view cause) const { throw error(cause); }

const Node* Node::find(std::string_view key) const {
    if (kind != Kind::record) fail(fmt::format("{} must hold named values, in {{ }}", excerpt(name)));
    const auto found = std::ranges::find(children, key, &Node::name);
    return found == children.end() ? nullptr : &*found;
}

const Node& Node::operator[](std::string_view key) const {
    const Node* member = find(key);
    if (!member) fail(fmt::format("\"{}\" is missing", key));
    return *member;
}

const std::string& Node::text() const {
    if (kind == Kind::list || kind == Kind::record) fail(excerpt(name) + " must be a single value");
    return scalar;
}

bool Node::flag() const { return choice({"false", "true", "0", "1"}) % 2 == 1; }

double Node::real(double low, double high) const {
    const auto number = parse_number(trimmed(text()));
    if (!number || *number < low || *number > high) {
        fail(fmt::format("{} is {}, but must be a number from {} to {}", excerpt(name), excerpt(scalar), low,
                         high));
    }
    return *number;
}

int Node::integer(int low, int high) const {
    const double number = real(low, high);
    if (number != std::floor(number)) {
        fail(fmt::format("{} is {}, but must be a whole number", excerpt(name), excerpt(scalar)));
    }
    return static_cast<int>(number);
}

std::filesystem::path Node::path() const {
    const std::filesystem::path named = written_path();
    return may_name(*file, named) ? named : stand_in_for(*file, named);
}

std::filesystem::path Node::written_path() const {
    constexpr std::size_t longest_path = 4096;
    std::string written = text();
    if (written.size() > longest_path || written.find('\0') != std::string::npos) {
        fail(excerpt(written) + " cannot be the name of a file");
    }
    std::ranges::replace(written, '\\', '/');
    return (file->parent_path() / written).lexically_normal();
}

std::string Node::text_or(std::string_view key, std::string_view fallback) const {
    const Node* member = find(key);
    return member ? member->text() : std::string{fallback};
}

bool Node::flag_or(std::string_view key, bool fallback) const {
    const Node* member = find(key);
    return member ? member->flag() : fallback;
}

int Node::integer_or(std::string_view key, int fallback, int low, int high) const {
    const Node* member = find(key);
    return member ? member->integer(low, high) : fallback;
}

double Node::real_or(std::string_view key, double fallback) const {
    const Node* member = find(key);
    return member ? member->real(-limits::pixels, limits::pixels) : fallback;
}

std::span<const Node> Node::list(std::string_view key) const {
    const Node* member = find(key);
    if (!member) return {};
    if (member->kind != Kind::list) member->fail(fmt::format("\"{}\" must be a list", key));
    return member->children;
}

std::size_t Node::choice(std::initializer_list<std::string_view> choices) const {
    const auto found = std::ranges::find(choices, text());
    if (found == choices.end()) {
        fail(fmt::format("{} is {}, but must be one of: {}", excerpt(name), excerpt(scalar),
                         fmt::join(choices.begin(), choices.end(), ", ")));
    }
    return found - choices.begin();
}

int LineFinder::line_at(std::ptrdiff_t offset) {
    offset = std::clamp<std::ptrdiff_t>(offset, 0, std::ssize(text_));
    for (; offset_ < offset; ++offset_) line_ += text_[offset_] == '\n';
    for (; offset_ > offset; --offset_) line_ -= text_[offset_ - 1] == '\n';
    return line_;
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(white_space), text.size()));
    return text.substr(0, text.find_last_not_of(white_space) + 1);
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 60;
    const std::string_view start = first_bytes(text, std::min(text.find_first_of("\r\n"), longest));
    return fmt::format("\"{}{}\"", start, start.size() < text.size() ? "..." : "");
}

}  // namespace formats

#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "game/headless/command.hpp"
#include "game/sim/room_start.hpp"

// A tick script as a value. tests/README.md describes the text.

namespace headless {

inline constexpr int script_version = 1;
inline constexpr int max_script_ticks = 100'000'000;

enum class Comparison : std::uint8_t { equal, unequal, less, at_most, greater, at_least };

struct Expectation {
    std::string name;
    std::string field;
    Comparison comparison = Comparison::equal;
    std::variant<double, std::string> value;
    double tolerance = 0;
};

struct Wait {
    int ticks = 0;
};

struct Until {
    Expectation condition;
    int most_ticks = 0;
};

/// The hash that the simulation had here when the script was recorded.
struct Checkpoint {
    std::uint64_t hash = 0;
};

struct Statement {
    int line = 0;
    std::variant<Command, Wait, Expectation, Until, Checkpoint> meaning;
};

struct Script {
    std::filesystem::path file;
    sim::RoomStart start;
    std::optional<std::uint64_t> fingerprint;  ///< Of the rules that it was recorded under.
    std::vector<Statement> statements;
};

/// `file` is for messages, and for the paths that the text gives. Throws `formats::InputError`.
[[nodiscard]] Script parse_script(std::string_view text, const std::filesystem::path& file);

[[nodiscard]] Script read_script(const std::filesystem::path& file);

}  // namespace headless

#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "engine/formats/findings.hpp"
#include "game/content/mods/needs.hpp"
#include "game/headless/command.hpp"
#include "game/sim/dungeon/room_start.hpp"

// A tick script as a value. tests/README.md describes the text.

namespace headless {

inline constexpr int script_version = 1;
inline constexpr int max_script_ticks = 100'000'000;

/// The line that asks for a mode, such as `room arena`. With no name, `room` takes a map, `puzzle` a
/// puzzle, and the others a size.
struct ModeLine {
    sim::Mode mode;
    std::string_view keyword;
    std::string_view name;
};

inline constexpr auto mode_lines = std::to_array<ModeLine>({{sim::Mode::arena, "room", "arena"},
                                                            {sim::Mode::dungeon, "room", "dungeon"},
                                                            {sim::Mode::map, "room"},
                                                            {sim::Mode::horde, "horde"},
                                                            {sim::Mode::survival, "survive"},
                                                            {sim::Mode::puzzle, "puzzle"}});

/// The first line that fits. `keyword` must be that of a line, and `name` may be in any case.
[[nodiscard]] const ModeLine& mode_line(std::string_view keyword, std::string_view name = {});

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

/// A script's statements, kept as their text and read again one at a time. As values they would take some
/// thirty times the size of the file.
class Statements {
public:
    struct Iterator {
        const Statements* statements;
        std::size_t index;

        Statement operator*() const { return statements->at(index); }
        void operator++() { ++index; }
        friend bool operator==(Iterator, Iterator) = default;
    };

    Statements() = default;
    Statements(std::string text, sim::Roster roster) : text_{std::move(text)}, roster_{std::move(roster)} {}

    [[nodiscard]] std::string_view text() const { return text_; }
    [[nodiscard]] const sim::Roster& roster() const { return roster_; }
    /// For a puzzle, whose kinds are not known until it is loaded.
    void forget_kinds() { roster_.keep_only_for_their_looks(); }

    /// Lists a line of the text that has been read without a fault. `tap` is listed twice: as a press, and
    /// then as its release.
    void add(std::size_t offset, int line, bool is_release_of_tap = false);

    [[nodiscard]] std::size_t size() const { return places_.size(); }
    [[nodiscard]] Statement at(std::size_t index) const;
    [[nodiscard]] Iterator begin() const { return {this, 0}; }
    [[nodiscard]] Iterator end() const { return {this, size()}; }

private:
    struct Place {
        std::uint32_t offset;
        int line;
        bool is_release_of_tap;
    };

    std::string text_;
    sim::Roster roster_;
    std::deque<Place> places_;  ///< A vector would need three times the room while it grew.
};

struct Script {
    std::filesystem::path file;
    sim::RoomStart start;
    std::optional<std::uint64_t> fingerprint;  ///< Of the rules that it was recorded under.
    Statements statements;
    std::map<std::string, int, std::less<>>
        spawn_lines;  ///< Where each name, in lower case, is first spawned.
    std::vector<content::NeededMod> mods;
};

/// `file` is for messages, and for the paths that the text gives. The roster says which kinds, states and
/// keys it may name. Throws `formats::InputError`.
[[nodiscard]] Script parse_script(std::string text, const std::filesystem::path& file,
                                  const sim::Roster& roster, formats::Reporter reporter = {});

/// The roster must be that of `assets_for_script`, if the script may have `mod` lines.
[[nodiscard]] Script read_script(const std::filesystem::path& file, const sim::Roster& roster,
                                 formats::Reporter reporter = {});

}  // namespace headless

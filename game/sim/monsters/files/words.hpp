#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <fsm/task.hpp>

#include "game/sim/monsters/files/parameters.hpp"
#include "game/sim/scene/habits.hpp"

// The senses and verbs that monster files are written in. To add one, write its function and give it a line
// in the table at the end of senses.cpp, movement_verbs.cpp or travel_verbs.cpp. An attack's verb is a class
// in ../attacks, with a line in attack_verbs.cpp.
namespace sim::files {

class FileMonster;
struct Action;
struct SenseCall;

/// A summons brings nobody while the room has this many minions, or has had this many monsters.
inline constexpr int most_minions = 100;
inline constexpr int most_ever_with_summons = 5000;

/// A distance that leaves nobody out.
inline constexpr double anywhere = 1000;

/// What a sense is told besides the monster.
struct Asked {
    float number = 0;  ///< In its brackets, if it takes one.
    int to = 0;        ///< The state that the row leads to, or `fsm::none`.
    const SenseCall* call = nullptr;
};

/// The word that comes first in a sense's brackets.
enum class Topic : std::uint8_t { none, whom, signal, counter };

struct Sense {
    std::string_view name;
    std::optional<Parameter> parameter;
    bool (*holds)(const FileMonster&, Asked);
    std::string_view help;
    std::optional<Habit> habit;  ///< That a row which asks this answers.
    Topic topic = Topic::none;
    std::optional<double> usual;  ///< Its number, if that may be left out.
};

/// A parameter of a verb, and its value where a file gives none.
struct Usual {
    /// For `range`, which then follows from the attack's reach, or for a way of moving from the first attack.
    static constexpr double derived = -1;

    Parameter parameter;
    double value;
};

/// What a verb takes besides numbers.
enum class Extra : std::uint8_t { none, missile, kinds, geyser, state, way };

struct Verb {
    std::string_view name;
    std::string_view help;
    std::vector<Usual> parameters;
    Extra extra = Extra::none;
    std::vector<Tag> tags;  ///< Of the states that have it.
    std::optional<AttackVerb> attack;

    // A verb has whichever of these it needs. One with `run` comes to an end, and then its state is `done`.
    void (*enter)(FileMonster&, const Action&) = nullptr;
    void (*exit)(FileMonster&, const Action&) = nullptr;
    void (*update)(FileMonster&, const Action&) = nullptr;
    void (*move)(FileMonster&, const Action&) = nullptr;
    Vec (*step)(FileMonster&, const Action&) = nullptr;  ///< In place of `move` on the grid: which way.
    fsm::Task (*run)(FileMonster&, fsm::TaskHost&, const Action&) = nullptr;
};

[[nodiscard]] std::span<const Sense> senses();
/// For a state's `do`.
[[nodiscard]] std::span<const Verb> movement_verbs();
/// A part of those.
[[nodiscard]] std::vector<Verb> travel_verbs();
/// For a state's `attack`.
[[nodiscard]] std::span<const Verb> attack_verbs();

}  // namespace sim::files

#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <fsm/listing.hpp>

#include "game/sim/monsters/monster_tuning.hpp"
#include "game/sim/scene/actor.hpp"
#include "game/sim/scene/habits.hpp"

namespace sim {

class Monster;
class Monsters;
struct Species;

/// How a kind is shown and heard. The rules never read it.
struct Look {
    struct Clip {
        std::string name;    ///< Empty if it has the state's name.
        bool walks = false;  ///< Whether the monster goes anywhere in that state.
        std::string file;    ///< Where the name was given, for a message.
        int line = 0;
        std::string_view verb;  ///< What a monster file's state does, for its picture and its effects.
    };

    std::string sprite;                 ///< The sheet that it wears.
    std::string sounds;                 ///< The kind whose sounds it borrows where it has none of its own.
    std::optional<std::uint32_t> tint;  ///< As 0xRRGGBB.
    std::vector<Clip> clips;            ///< By state, or empty.
    int scale_percent = 100;
    bool is_unseen = false;
    bool is_in_a_puzzle = false;  ///< Its states are named for their actions.
    bool shows_sight = false;     ///< Its rows ask what it sees, so its cone of sight is drawn.
};

/// What a chart's rows say about the phases of a boss.
struct PhasePlan {
    /// One that asks for `health_at_most`.
    struct Row {
        int number = 0;
        int to = 0;
        bool rewires = false;
        std::vector<NumberId> marks;  ///< The percentages that it asks for.
    };

    /// A row that asks whether the hero has just shown a habit.
    struct Answer {
        Habit habit;
        int row;
    };

    std::vector<Row> rows;
    std::vector<Answer> answers;
    std::vector<NumberId> named_phases;  ///< By `phase_at_least`.
    std::optional<int> rewire_state;
    bool always_rewires = false;  ///< A row leads there whatever its health, and with no cut.
};

/// Whether a kind is a monster, or else what sort of fixture. A fixture takes no side, and nothing pushes it.
enum class Build : std::uint8_t {
    fighter,
    solid,      ///< A blow strikes it, and takes no health.
    breakable,  ///< It loses health.
    flat,       ///< Nothing bumps into it or hits it, unless it bars the way.
};

/// Where a monster comes from. Only a kind that is a file has a use for it.
struct Origin {
    std::string group;  ///< It deals only with those of its group, and those of none.
    std::string path;   ///< The mark that it patrols.
    ActorId maker;
    int generation = 0;  ///< One more than that of whoever spawned it.

    void hash_into(Hasher& hasher) const { hasher.add(group, path, maker, generation); }
};

/// All that a monster is made from. It must not outlive any of it.
struct Birth {
    Monsters& monsters;
    const Species& species;
    const MonsterTuning& tuning;  ///< One that the species made.
    const Placement& placement;
    const Origin& origin;
};

/// A kind of monster, whether it is written in C++ or as a file.
struct Species {
    std::string name;
    const fsm::Listing* chart = nullptr;
    Look look;
    std::function<std::unique_ptr<MonsterTuning>(const TuningTable&)> make_tuning;
    /// Adds one to the scene, not yet started.
    std::function<Monster&(const Birth&)> make;
    /// Of what a file says beyond its numbers and its look.
    std::optional<std::uint64_t> fingerprint;
    std::vector<std::string> summons;  ///< The kinds that it can call.
    PhasePlan phases;
    Build build = Build::fighter;
    std::vector<std::string> sends;  ///< Signals.
    std::vector<std::string> hears;
    std::vector<std::string> marks;  ///< Of the map, that its states aim at.

    // The roster works these out.
    fsm::Set moves;                       ///< The states that are attacks.
    std::vector<std::string> move_names;  ///< By state.

    /// Whether its chart is written in C++.
    [[nodiscard]] bool is_compiled() const { return !fingerprint; }
    [[nodiscard]] bool is_fixture() const { return build != Build::fighter; }
};

}  // namespace sim

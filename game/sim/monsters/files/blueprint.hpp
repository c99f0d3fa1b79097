#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <fsm/description.hpp>

#include "game/sim/monsters/files/deeds.hpp"
#include "game/sim/monsters/files/parameters.hpp"
#include "game/sim/monsters/files/whom.hpp"
#include "game/sim/monsters/species.hpp"
#include "game/sim/scene/combat.hpp"

// A monster file once it has been read and checked: every name in it stands resolved.
namespace sim::files {

/// The limits of one kind, with `dead` and the row into it.
inline constexpr int most_states = 64;
inline constexpr int most_rows = 128;
inline constexpr int most_counters = 8;
inline constexpr int most_listenings = 16;

struct Sense;
struct Verb;

/// One of a kind's own numbers.
struct Number {
    std::string key;  ///< Within the kind, such as "shot.damage". Empty for a constant.
    Limits limits;
    double constant = 0;
};

/// A signal that a kind's rows ask about, and how far away it can be heard.
struct Listening {
    std::string signal;
    NumberId range{};

    friend bool operator==(const Listening&, const Listening&) = default;
};

/// A sense with what is in its brackets, such as `within(3)` or `near(wolf, 2)`.
struct SenseCall {
    const Sense* sense = nullptr;
    NumberId argument{};
    Whom whom;
    int place = 0;  ///< Of its listening or its counter, in the blueprint.
};

/// By their names in a guard. They are one row's, since a bare `can_attack` depends on where the row leads.
using SenseCalls = std::map<std::string, SenseCall, std::less<>>;

/// What a state does, and with which numbers.
struct Action {
    const Verb* verb = nullptr;  ///< Null if it does nothing.
    std::array<NumberId, parameter_count> numbers{};
    MissileKind missile = MissileKind::arrow;
    std::vector<std::string> kinds;  ///< Whom it summons, in turn.
    std::optional<int> other_state;  ///< The one that its `geyser` or its `state` names.
    std::optional<Direction> way;
    Whom target;
    Deeds deeds;
    int clip_ticks = 0;  ///< If not 0, its clip plays once in that time.
    bool hurts_all = false;

    [[nodiscard]] NumberId& operator[](Parameter parameter) {
        return numbers.at(static_cast<std::size_t>(parameter));
    }
    [[nodiscard]] NumberId operator[](Parameter parameter) const {
        return numbers.at(static_cast<std::size_t>(parameter));
    }
};

/// The code of a row. The chart's description gives each part a name.
struct RowCode {
    SenseCalls senses;
    std::optional<NumberId>
        delay;  ///< If `after` has a name but this is empty, it is the monster's patience.
    std::optional<NumberId> weight;
    Deeds deeds;
};

struct Blueprint {
    Look look;
    std::vector<Number> numbers;
    fsm::Description chart;       ///< Without what the states do.
    std::vector<Action> actions;  ///< By state.
    std::vector<RowCode> rows;    ///< By row.
    Build build = Build::fighter;
    int grid_ticks = 0;  ///< 0 unless it is on the grid.
    std::vector<std::string> counters;
    std::vector<Listening> listenings;
    bool sends_from_states = false;
    bool remembers_foes = false;  ///< Something in it asks where it last saw one.
};

/// The kind, or else what is wrong with its chart.
struct BuiltSpecies {
    std::optional<Species> species;
    fsm::Mistake mistake;
};

[[nodiscard]] BuiltSpecies build_species(Blueprint blueprint);

}  // namespace sim::files

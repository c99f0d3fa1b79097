#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "game/content/rules_files.hpp"

// The game's files, read once for all the tests of a program.
namespace test {

/// With the numbers of tests/tuning.toml and tests/waves.toml, so a change of balance does not affect them.
inline const content::Assets& game_assets() {
    static const content::Assets assets{TELLBLADE_TEST_ASSETS};
    return assets;
}

/// As players get them. Only for a test of something that must hold under any balance that is shipped.
inline const content::Assets& shipped_assets() {
    static const content::Assets assets{TELLBLADE_SOURCE_DIR "/assets"};
    return assets;
}

/// The kinds and the tuning, with no rooms.
inline const sim::Rules& game_rules() {
    static const auto rules = content::load_rules(game_assets(), {});
    return *rules;
}

inline const sim::Roster& roster() { return game_rules().roster; }

/// Those of its kinds that are not fixtures.
inline std::vector<const sim::Species*> fighting_kinds(const sim::Roster& all = roster()) {
    std::vector<const sim::Species*> kinds;
    for (const auto& kind : all.all()) {
        if (!kind->is_fixture()) kinds.push_back(kind.get());
    }
    return kinds;
}

inline std::shared_ptr<const sim::Rules> rules_with(std::vector<sim::RoomPlan> rooms,
                                                    const sim::Rules& others = game_rules()) {
    return std::make_shared<const sim::Rules>(
        sim::Rules{others.roster, others.numbers, std::move(rooms), others.floors, others.waves});
}

}  // namespace test

#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "game/content/rules_files.hpp"

// The game's own files, read once for all the tests of a program.
namespace test {

inline const content::Assets& game_assets() {
    static const content::Assets assets{TELLBLADE_SOURCE_DIR "/assets"};
    return assets;
}

/// The kinds and the tuning, with no rooms.
inline const sim::Rules& game_rules() {
    static const auto rules = content::load_rules(game_assets(), {});
    return *rules;
}

inline const sim::Roster& roster() { return game_rules().roster; }

inline std::shared_ptr<const sim::Rules> rules_with(std::vector<sim::RoomPlan> rooms) {
    return std::make_shared<const sim::Rules>(sim::Rules{roster(), game_rules().numbers, std::move(rooms),
                                                         game_rules().floors, game_rules().waves});
}

}  // namespace test

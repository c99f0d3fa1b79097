#pragma once

#include <memory>

#include "game/content/rules_files.hpp"
#include "game/headless/bot/bot.hpp"
#include "game/headless/session.hpp"

// What the tests of the simulation and of the bot share.

namespace test {

/// The game's own tuning and rooms.
inline const std::shared_ptr<const sim::Rules>& dungeon_rules() {
    static const auto rules =
        content::load_rules(content::Assets{TELLBLADE_SOURCE_DIR "/assets"}, {.mode = sim::Mode::dungeon});
    return rules;
}

/// The start of a run that no bot is hurt enough to lose.
inline sim::RoomStart hardy_run(std::uint64_t seed) {
    return {.mode = sim::Mode::dungeon, .seed = seed, .settings = {{"hero.health", 100'000}}};
}

/// Runs one tick, and gives the keys that the bot played in it.
inline std::vector<input::Change> play_tick(headless::Session& session, headless::Bot& bot) {
    std::vector<input::Change> changes = bot.play(session.world());
    for (const input::Change change : changes) session.apply(change);
    session.tick();
    return changes;
}

}  // namespace test

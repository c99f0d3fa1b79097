#pragma once

#include <memory>

#include "game/content/rules_files.hpp"
#include "game/headless/bot/bot.hpp"
#include "game/headless/session.hpp"
#include "tests/unit/game_files.hpp"

// What the tests of the simulation and of the bot share.

namespace test {

/// The game's rooms, with the tests' own numbers.
inline const std::shared_ptr<const sim::Rules>& dungeon_rules() {
    static const auto rules = content::load_rules(game_assets(), {.mode = sim::Mode::dungeon});
    return rules;
}

/// The same with the numbers that players get.
inline const std::shared_ptr<const sim::Rules>& shipped_rules() {
    static const auto rules = content::load_rules(shipped_assets(), {.mode = sim::Mode::dungeon});
    return rules;
}

/// The start of a run that no bot is hurt enough to lose.
inline sim::RoomStart hardy_run(std::uint64_t seed) {
    return {.mode = sim::Mode::dungeon, .seed = seed, .settings = {{"hero.health", 100'000}}};
}

/// Gives about half of the triggers a graft, and the blade a move.
inline void graft_at_random(sim::CarriedBlade& blade, sim::Random& chance) {
    const std::vector<std::string_view> moves = sim::move_names(dungeon_rules()->roster);
    const auto any_move = [&] { return std::string{moves.at(chance.below(static_cast<int>(moves.size())))}; };
    blade.stolen = {any_move(), 3};
    for (sim::CarriedBlade::Counted& graft : blade.grafts) {
        if (chance.below(2) == 0) graft = {any_move(), 1 + chance.below(3)};
    }
}

/// Runs one tick, and gives the keys that the bot played in it.
inline std::vector<input::Change> play_tick(headless::Session& session, headless::Bot& bot) {
    std::vector<input::Change> changes = bot.play(session.world());
    for (const input::Change change : changes) session.apply(change);
    session.tick();
    return changes;
}

}  // namespace test

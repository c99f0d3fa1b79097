#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "game/headless/bot/playthrough.hpp"

namespace headless::balance {

struct RoomFigures {
    std::string boss;  ///< Its kind, if the room has one.
    int floor = 1;
    int waves = 0;
    bool is_cleared = false;
    int fight_ticks = 0;
    int health_lost = 0;  ///< In the fight, less what he regained in it.
    int hits_on_boss = 0;
    std::map<std::string, int> boss_attacks;  ///< How often it made each move.
};

/// The health that monsters lost.
struct DamageDealt {
    double all = 0;
    double by_sword = 0;
    double by_echoes = 0;
    double by_given_attacks = 0;
};

struct RunFigures {
    RunOutcome outcome = RunOutcome::stuck;
    bool reached_last_room = false;
    int ticks = 0;
    int idle_ticks = 0;  ///< With no enemy alive.
    sim::Tally tally;
    int finished_trades = 0;  ///< The monster went on to make the blow that it was given.
    DamageDealt damage;
    std::vector<RoomFigures> rooms;
};

/// Lets the bot play until the game is decided.
[[nodiscard]] RunFigures measure_run(Session& session, Bot& bot);
/// Lets the bot play `runs` runs from that start, each with the next seed.
[[nodiscard]] std::vector<RunFigures> measure_runs(const std::shared_ptr<const sim::Rules>& rules,
                                                   sim::RoomStart start, BotStyle style, int runs);

}  // namespace headless::balance

#pragma once

#include <cstdint>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "game/content/mods/needs.hpp"
#include "game/headless/bot/bot.hpp"
#include "game/headless/session.hpp"

namespace headless {

enum class RunOutcome : std::uint8_t { won, died, stuck };

/// Ten minutes. A player still in the same room after that is stuck.
inline constexpr int most_room_ticks = 10 * 60 * sim::ticks_per_second;

/// Whether he has neither won nor died, and is not stuck.
[[nodiscard]] bool is_still_on(const Session& session);
/// Of a run that is over.
[[nodiscard]] RunOutcome outcome_of(const Session& session);

struct RoomVisit {
    std::string room;
    int ticks = 0;
    int damage_taken = 0;
};

struct Playthrough {
    RunOutcome outcome = RunOutcome::stuck;
    std::vector<RoomVisit> visits;
    std::set<std::string> chart_errors;
    std::string script;  ///< A tick script that plays it again, with a checkpoint each second.
};

/// Lets the bot play a session that has not begun, to its end. The script names those mods.
[[nodiscard]] Playthrough play_through(Session& session, Bot& bot,
                                       std::span<const content::NeededMod> mods = {});

[[nodiscard]] std::string text_report(const Playthrough& run, const Session& session);
[[nodiscard]] std::string json_report(const Playthrough& run, const Session& session);

}  // namespace headless

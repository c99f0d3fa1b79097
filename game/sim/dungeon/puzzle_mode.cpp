#include "game/sim/dungeon/puzzle_mode.hpp"

#include "game/sim/monsters/monster.hpp"

namespace sim {
namespace {

/// The rules hold one room, and kinds whose charts have had the player's edits.
struct PuzzleMode final : GameMode {
    RoomPlan plan(const RoomStart& /*start*/, const Rules& rules,
                  const DungeonTuning& /*tuning*/) const override {
        return rules.rooms.front();
    }

    /// Nobody needs saving from a stalemate: that is just a wrong answer.
    RoomRules room_rules() const override { return {}; }
    CrowdRules crowd_rules() const override { return {.attackers_take_turns = false}; }
    bool hero_stands_by() const override { return true; }
    std::string_view music(const Room& /*room*/) const override { return "puzzle"; }

    void populate(Room& room) const override {
        if (!room.monsters().of_kind(stand_in_kind).empty()) room.hero().body = {};
    }

    std::optional<GoalState> goal_state(const Room& room) const override {
        const fsm::View goal = goal_of(room)->state();
        if (goal.current == goal.chart->initial) return GoalState::open;
        return goal.chart->state(goal.current).name == "won" ? GoalState::won : GoalState::lost;
    }
};

const PuzzleMode the_puzzle_mode;

}  // namespace

const Monster* goal_of(const Room& room) {
    const auto goals = room.monsters().of_kind(goal_kind);
    return goals.empty() ? nullptr : goals.front();
}

const GameMode& puzzle_mode = the_puzzle_mode;

}  // namespace sim

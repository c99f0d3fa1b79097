#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/sim/dungeon/room.hpp"

namespace sim {

struct Exit {
    std::string room;  ///< Empty if the door ends the game.
    Reward reward = Reward::none;

    void hash_into(Hasher& hasher) const { hasher.add(room, reward); }
};

/// A rule that acts on the whole room in every tick, and is not an actor.
class RoomRule {
public:
    virtual ~RoomRule() = default;
    /// Runs before every tick, also while time is stopped.
    virtual void prepare(Room& /*room*/) {}
    /// Runs before each tick in which the actors move.
    virtual void update(Room& /*room*/) {}
    virtual void hash_into(Hasher& /*hasher*/) const {}
};

using RoomRules = std::vector<std::unique_ptr<RoomRule>>;

/// The maps that a mode needs, besides the one that its start names.
struct MapsNeeded {
    bool whole_run = false;  ///< Every map that has a role.
    std::string_view own;    ///< Empty for none.
};

enum class GoalState : std::uint8_t { open, won, lost };

/// The rules that differ between modes. This base class is `Mode::map`, and the others override it. A mode
/// has no state: what lasts is in the `RoomStart`.
class GameMode {
public:
    virtual ~GameMode() = default;

    [[nodiscard]] virtual MapsNeeded maps() const { return {}; }
    /// The kinds that can appear though no map or wave names them. By default a script may spawn any.
    [[nodiscard]] virtual std::vector<std::string_view> other_kinds(const Rules& rules) const {
        return rules.roster.names();
    }
    [[nodiscard]] virtual RoomPlan plan(const RoomStart& start, const Rules& rules,
                                        const DungeonTuning& tuning) const;
    [[nodiscard]] virtual RoomRules room_rules() const;
    [[nodiscard]] virtual CrowdRules crowd_rules() const { return {}; }

    /// Adds monsters to those that the room starts with.
    virtual void populate(Room& /*room*/) const {}
    /// The kinds that it will add later in this room.
    [[nodiscard]] virtual std::vector<std::string_view> kinds_to_come(const Room& /*room*/) const {
        return {};
    }
    /// Scales the damage that the hero takes.
    [[nodiscard]] virtual int damage_percent(const Room& /*room*/, const Blow& /*blow*/) const { return 100; }
    [[nodiscard]] virtual int heal_for_a_trade_kill(const Room& /*room*/) const { return 0; }
    /// The name of the piece that plays when there is no boss.
    [[nodiscard]] virtual std::string_view music(const Room& room) const {
        return room.rules().floor_of(room.plan()).music;
    }

    /// One exit for each door.
    [[nodiscard]] virtual std::vector<Exit> exits(const Room& /*room*/, int doors) const {
        return std::vector<Exit>(doors);
    }
    /// Writes into `next` which room comes after this one.
    virtual void leave(const Room& /*room*/, const Exit& exit, RoomStart& next) const {
        next.visited.push_back(exit.room);
    }

    /// None unless a goal decides the room, in place of a fight.
    [[nodiscard]] virtual std::optional<GoalState> goal_state(const Room& /*room*/) const {
        return std::nullopt;
    }
    /// If true, the player does not steer the hero, so nothing may invite a cut.
    [[nodiscard]] virtual bool hero_stands_by() const { return false; }
    [[nodiscard]] virtual bool is_lesson(const RoomPlan& /*plan*/) const { return false; }
    /// If true, a clock ends the fight and the choice of a card, and the next room needs no door.
    [[nodiscard]] virtual bool has_rounds() const { return false; }
    /// If true, there may be thousands of monsters, so show less of each and do not search them for a boss.
    [[nodiscard]] virtual bool has_swarm() const { return false; }
};

/// The start of the next room, with all that the hero carries there except the settings.
[[nodiscard]] RoomStart start_beyond(const Exit& exit, const Room& room);

}  // namespace sim

#pragma once

#include <cstdint>
#include <span>

#include "engine/input/input.hpp"
#include "game/sim/dungeon/encounter.hpp"
#include "game/sim/world/tuning.hpp"

namespace sim {

/// One room in play, put together from its parts. It depends only on the rules, its `RoomStart` and the
/// inputs. Nothing in it can be changed through a const reference.
class World {
public:
    /// The rules and the tuning must outlive it.
    World(const Rules& rules, const Tuning& tuning, RoomStart start);
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World() { scene_.shut_down(); }

    void tick(const input::Input& input);

    /// Ticks run in this room.
    [[nodiscard]] int now() const { return scene_.now(); }
    [[nodiscard]] std::uint64_t hash() const;
    /// What happened in the last tick.
    [[nodiscard]] std::span<const Event> events() const { return scene_.events(); }

    /// The errors in monster files' charts in this room, once each. The game can go on.
    [[nodiscard]] std::span<const std::string> chart_errors() const { return scene_.chart_errors(); }

    /// Whether time was stopped in the last tick, by a cut or by the lesson.
    [[nodiscard]] bool stands_still() const { return stands_still_; }
    [[nodiscard]] int stop_left() const { return scene_.stop_left(); }
    [[nodiscard]] bool waits_for_a_cut() const { return encounter_.lesson.is_waiting(); }

    [[nodiscard]] const Rules& rules() const { return room_.rules(); }
    [[nodiscard]] const Tuning& tuning() const { return tuning_; }
    [[nodiscard]] const RoomStart& start() const { return start_; }
    [[nodiscard]] const RoomPlan& plan() const { return plan_; }
    [[nodiscard]] const GameMode& mode() const { return game_mode(start_.mode); }

    [[nodiscard]] const Tally& tally() const { return scene_.tally(); }
    [[nodiscard]] const Terrain& terrain() const { return scene_.terrain(); }
    [[nodiscard]] const Combat& combat() const { return scene_.combat(); }
    [[nodiscard]] const Hero& hero() const { return room_.hero(); }
    [[nodiscard]] const Encounter& encounter() const { return encounter_; }

    /// Everyone, living or dead, in the order they came. The hero is first.
    [[nodiscard]] std::span<const Actor* const> actors() const { return scene_.actors(); }
    [[nodiscard]] std::span<const Monster* const> monsters() const { return monsters_.all(); }
    [[nodiscard]] std::span<const Echo* const> echoes() const { return monsters_.echoes(); }
    [[nodiscard]] std::span<const Fighter* const> attackers() const { return monsters_.attackers(); }
    [[nodiscard]] std::span<const Arrival> arrivals() const { return monsters_.arrivals(); }
    /// Null if it has left the room.
    [[nodiscard]] const Actor* find(ActorId id) const { return scene_.find(id); }

    // For scripts and tests.

    [[nodiscard]] Hero& hero() { return room_.hero(); }
    [[nodiscard]] Room& room() { return room_; }
    [[nodiscard]] Combat& combat() { return scene_.combat(); }
    Monster& spawn(const Spawn& spawn) { return monsters_.spawn(spawn); }
    void add_wall(physics::Box box);

private:
    const Tuning& tuning_;
    RoomStart start_;
    RoomPlan plan_;
    Scene scene_;
    Monsters monsters_;
    Room room_;
    Encounter& encounter_;
    RoomRules room_rules_;
    bool stands_still_ = false;
};

}  // namespace sim

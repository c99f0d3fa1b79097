#pragma once

#include <cstdint>
#include <vector>

#include "game/sim/dungeon/encounter.hpp"

namespace sim {

enum class DoorState : std::uint8_t { locked, opening, open };
enum class SpikesState : std::uint8_t { down, rising, up };
enum class ShrineState : std::uint8_t { ready, spent };
enum class VentState : std::uint8_t { sealed, resting, beating };
enum class GlassState : std::uint8_t { dull, resting, beating, broken };

[[nodiscard]] constexpr FixtureKind kind_of(DoorState /*state*/) { return FixtureKind::door; }
[[nodiscard]] constexpr FixtureKind kind_of(SpikesState /*state*/) { return FixtureKind::spikes; }
[[nodiscard]] constexpr FixtureKind kind_of(ShrineState /*state*/) { return FixtureKind::shrine; }
[[nodiscard]] constexpr FixtureKind kind_of(VentState /*state*/) { return FixtureKind::vent; }
[[nodiscard]] constexpr FixtureKind kind_of(GlassState /*state*/) { return FixtureKind::glass; }

/// Something of the room's own, which runs a machine but takes no side.
class Fixture : public Actor {
public:
    Fixture(Encounter& its_encounter, const FixturePlan& its_plan)
        : Actor{its_encounter.scene(), Role::fixture, {its_plan.position, Direction::s, Side::neutral}},
          plan{its_plan},
          encounter_{its_encounter} {}

    FixturePlan plan;
    Exit exit;  ///< Of a door.

    [[nodiscard]] Encounter& encounter() { return encounter_; }
    [[nodiscard]] const Encounter& encounter() const { return encounter_; }
    [[nodiscard]] Room& room() { return encounter_.room(); }
    [[nodiscard]] const Room& room() const { return encounter_.room(); }

    /// Whether its machine is in that state of its own kind's enum, such as `DoorState`.
    [[nodiscard]] bool is_in(auto wanted) const {
        return plan.kind == kind_of(wanted) && state().current == static_cast<int>(wanted);
    }

    void hash_into(Hasher& hasher) const override {
        Actor::hash_into(hasher);
        hasher.add(exit);
    }

private:
    Encounter& encounter_;
};

/// Puts the plan's doors, pots, crates, spikes and shrines in the room.
void add_fixtures(Encounter& encounter);
/// And its vents and glasses. They come after the boss, whose serial a script may name.
void add_lair_fixtures(Encounter& encounter);

[[nodiscard]] std::vector<const fsm::Listing*> fixture_listings();

}  // namespace sim

#include "game/sim/dungeon/encounter.hpp"
#include "game/sim/dungeon/fixture_type.hpp"
#include "game/sim/hero/hero.hpp"

namespace sim::door {
namespace {

using State = DoorState;

using Chart = ActorChart<State, Fixture>;

bool room_is_open(const Fixture& door) { return door.encounter().is_in(EncounterState::open); }
int opening_ticks(const Fixture& door) { return door.room().tuning().door.opening_ticks; }

void swing_open(Fixture& door) { door.pose = {.length = opening_ticks(door)}; }

/// Passing in front of a door is not choosing it: he must push on north, or ask.
void admit_hero(Fixture& door) {
    const Hero& hero = door.room().hero();
    const bool near = glm::distance(hero.position, door.position) <= door.room().tuning().door.reach;
    const bool willing = hero.controls.held.axes().y < 0 || hero.controls.pressed(input::Action::interact);
    if (hero.alive() && near && willing && room_is_open(door)) door.encounter().exit_taken = door.exit;
}

constexpr auto chart = [] {
    using enum DoorState;
    auto door = actor_chart<Chart>("door");
    door.state(opening).enter<swing_open>();
    door.state(open).update<admit_hero>().final();

    door.from(locked).to(opening).when<room_is_open>();
    door.from(opening).to(open).after<opening_ticks>();
    return door;
}();

}  // namespace

const FixtureType type = fixture_type_of<chart>();

}  // namespace sim::door

#include "game/sim/dungeon/fixture_type.hpp"
#include "game/sim/hero/hero.hpp"

namespace sim::shrine {
namespace {

using State = ShrineState;

using Chart = ActorChart<State, Fixture>;

void stand(Fixture& shrine) {
    shrine.radius = shrine.room().tuning().shrine.radius;
    shrine.scene().terrain().add_pillar({shrine.position, shrine.radius});
}

bool hero_drinks(const Fixture& shrine) {
    const Hero& hero = shrine.room().hero();
    return hero.alive() && hero.is_in_need() && hero.controls.pressed(input::Action::interact) &&
           glm::distance(hero.position, shrine.position) <= shrine.room().tuning().shrine.reach;
}

void restore(Fixture& shrine) {
    Hero& hero = shrine.room().hero();
    hero.heal(hero.max_health * shrine.room().tuning().shrine.heal_percent / 100);
    hero.gain_mana(hero.tuning.mana);
}

constexpr auto chart = [] {
    using enum ShrineState;
    auto shrine = actor_chart<Chart>("shrine");
    shrine.state(ready).enter<stand>();
    shrine.state(spent).final();

    shrine.from(ready).to(spent).when<hero_drinks>().action<restore>();
    return shrine;
}();

}  // namespace

const FixtureType type = fixture_type_of<chart>();

}  // namespace sim::shrine

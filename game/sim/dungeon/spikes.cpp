#include <algorithm>

#include <glm/common.hpp>

#include "game/sim/dungeon/fixture_type.hpp"
#include "game/sim/hero/hero.hpp"
#include "game/sim/monsters/monster.hpp"

namespace sim::spikes {
namespace {

using State = SpikesState;

struct Spikes : Fixture {
    using Fixture::Fixture;

    /// All spikes share one clock, so that those with the same phase move as one.
    [[nodiscard]] int beat() const { return (scene().ticks_played() + plan.phase) % period(); }
    [[nodiscard]] int cycles_done() const { return (scene().ticks_played() + plan.phase) / period(); }

    [[nodiscard]] int period() const {
        const auto& tuning = room().tuning().spikes;
        return tuning.down_ticks + tuning.rising_ticks + tuning.up_ticks;
    }

    [[nodiscard]] bool lies_under(const Actor& actor) const {
        const Vec offset = glm::abs(actor.position - position);
        return actor.alive() && std::max(offset.x, offset.y) <= room().tuning().spikes.width / 2;
    }
};

using Chart = ActorChart<State, Spikes>;

bool due_to_rise(const Spikes& spikes) { return spikes.beat() == spikes.room().tuning().spikes.down_ticks; }
int rising_ticks(const Spikes& spikes) { return spikes.room().tuning().spikes.rising_ticks; }
int up_ticks(const Spikes& spikes) { return spikes.room().tuning().spikes.up_ticks; }

void stab(Spikes& spikes, Actor& victim, int damage) {
    // One attack for all spikes in a cycle, or a row of them would cut a monster once for each.
    const auto cycle = static_cast<std::uint32_t>(spikes.cycles_done());
    if (victim.role == Role::monster && !victim.first_touch(StrikeId{~cycle})) return;
    spikes.scene().combat().deal(victim.id, {spikes.id, Side::neutral, Source::trap, damage});
}

void stab_monsters(Spikes& spikes, bool only_thrown) {
    for (Monster* monster : spikes.room().monsters().all()) {
        if (!spikes.lies_under(*monster) || monster->basics.flies || monster->species.is_fixture() ||
            (only_thrown && !monster->is_thrown()))
            continue;
        stab(spikes, *monster, spikes.room().tuning().spikes.monster_damage);
    }
}

void catch_the_thrown(Spikes& spikes) { stab_monsters(spikes, true); }

void catch_everyone(Spikes& spikes) {
    stab_monsters(spikes, false);
    if (spikes.lies_under(spikes.room().hero()))
        stab(spikes, spikes.room().hero(), spikes.room().tuning().spikes.damage);
}

void begin_rising(Spikes& spikes) { spikes.pose = {.length = rising_ticks(spikes)}; }
void spring(Spikes& spikes) { spikes.pose = {.length = up_ticks(spikes)}; }

constexpr auto chart = [] {
    using enum SpikesState;
    auto spikes = actor_chart<Chart>("spikes");
    spikes.state(down).update<catch_the_thrown>();
    spikes.state(rising).enter<begin_rising>().update<catch_the_thrown>();
    spikes.state(up).enter<spring>().update<catch_everyone>();

    spikes.from(down).to(rising).when<due_to_rise>();
    spikes.from(rising).to(up).after<rising_ticks>();
    spikes.from(up).to(down).after<up_ticks>();
    return spikes;
}();

}  // namespace

const FixtureType type = fixture_type_of<chart>();

}  // namespace sim::spikes

#include "tests/library/monster/toad.hpp"

#include "game/sim/monsters/attacks.hpp"
#include "game/sim/monsters/kind.hpp"

namespace sim::toad {
namespace {

struct ToadTuning : MonsterTuning {
    AttackTuning tongue;

    void list_keys(KeyList& keys) override {
        MonsterTuning::list_keys(keys);
        keys.add_table("tongue", tongue);
    }
};

enum class State : std::uint8_t { idle, move, attack, dead };

using Toad = MonsterWith<ToadTuning>;
using Chart = ActorChart<State, Toad, fsm::Coroutines>;

bool in_range(const Toad& toad) { return toad.may_attack(toad.tuning.tongue.range); }

void waddle(Toad& toad) { toad.close_in(toad.tuning.tongue.range); }

fsm::Task lash(Toad& toad, Chart::Self& self) {
    const AttackTuning& tongue = toad.tuning.tongue;
    toad.face(toad.toward_target());
    co_await warn_and_strike(toad, self, tongue, lane_along(toad, toad.aim, tongue));
}

constexpr auto chart = [] {
    using enum State;
    auto toad = mortal_chart<Chart>("toad");  // It comes with the row to `dead`.
    toad.state(move).physics_update<waddle>();
    toad.state(attack).coroutine<lash>().tag(Tag::tell);

    toad.from(idle).to(move).when<&Toad::has_target>();
    toad.from(move, attack).to(idle).unless<&Toad::has_target>();
    toad.from(move).to(attack).when<in_range>();
    toad.from(attack).to(move).when_done();
    toad.from(attack).to(move).on<Interrupted>();
    return toad;
}();

}  // namespace

const Species species = species_of<chart>();

}  // namespace sim::toad

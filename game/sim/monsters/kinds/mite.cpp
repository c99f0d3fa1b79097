#include "game/sim/monsters/compiled_kind.hpp"
#include "game/sim/monsters/kinds/kinds.hpp"

namespace sim::mite {
namespace {

enum class State : std::uint8_t { idle, move, attack, dead };

struct MiteTuning : MonsterTuning {
    using MonsterTuning::MonsterTuning;

    Attack bite = attack_keys(bite, table("bite"), {AttackVerb::cone});

    [[nodiscard]] Attack attack_in(int /*state*/) const override { return bite; }
};

using Mite = MonsterWith<MiteTuning>;
using Chart = MonsterChart<State, Mite>;

bool within_bite(const Mite& mite) { return may_attack(mite, mite.tuning.bite.range); }
int bite_ticks(const Mite& mite) { return mite.attack_ticks(); }
void scuttle(Mite& mite) { close_in(mite, mite.tuning.bite.range); }

constexpr auto chart = [] {
    using enum State;
    auto mite = mortal_chart<Chart>("mite");
    mite.state(move).physics_update<scuttle>();
    mite.state(attack).enter<&Mite::begin_held_attack>().update<&Mite::continue_attack>().tag(Tag::tell);

    mite.from(idle).to(move).when<&Mite::has_target>();
    mite.from(move, attack).to(idle).unless<&Mite::has_target>();
    mite.from(move).to(attack).when<within_bite>();
    mite.from(attack).to(move).after<bite_ticks>();
    mite.from(attack).to(move).on<Interrupted>();
    return mite;
}();

}  // namespace

Species species() { return species_of<chart>(); }

}  // namespace sim::mite

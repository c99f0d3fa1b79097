#include "game/sim/monsters/slime.hpp"

#include <algorithm>

#include "game/sim/monsters/kind.hpp"

namespace sim::slime {
namespace {

struct SlimeTuning : MonsterTuning {
    float attack_range{};
    int damage{};
    int beat_ticks{};
    int tell_ticks{};

    void list_keys(KeyList& keys) override {
        MonsterTuning::list_keys(keys);
        keys.add_metres("attack_range", attack_range);
        keys.add_damage("damage", damage);
        keys.add_ticks("beat_ticks", beat_ticks, least_tell_ticks + 1);
        keys.add_ticks("tell_ticks", tell_ticks, least_tell_ticks);
    }

    /// The part of a beat before its tell.
    [[nodiscard]] int lull_ticks() const { return std::max(1, beat_ticks - tell_ticks); }
};

enum class State : std::uint8_t { idle, move, attack, dead };

using Slime = MonsterWith<SlimeTuning>;
using Chart = ActorChart<State, Slime>;

/// How far into a beat it is. 0 is the strike.
int beat(const Slime& slime, const Chart::Self& self) { return self.ticks() % slime.tuning.beat_ticks; }

bool in_range(const Slime& slime) { return slime.may_attack(slime.tuning.attack_range); }

bool out_of_range_at_strike(const Slime& slime, const Chart::Self& self) {
    return beat(slime, self) == 0 && !(slime.target_within(slime.tuning.attack_range) && slime.sees_target());
}

bool off_screen_at_tell(const Slime& slime, const Chart::Self& self) {
    return beat(slime, self) == slime.tuning.lull_ticks() && !slime.is_in_view();
}

void creep(Slime& slime) { slime.close_in(slime.tuning.attack_range); }

/// Holds the first frame of the tell until the tell begins.
void gather(Slime& slime) { slime.pose = {1, slime.tuning.beat_ticks * 2}; }

void slam(Slime& slime) {
    slime.strike({.damage = slime.tuning.damage, .recover_ticks = slime.tuning.lull_ticks()});
}

void keep_the_beat(Slime& slime, Chart::Self& self) {
    const SlimeTuning& tuning = slime.tuning;
    slime.turn_toward(slime.toward_target());
    if (beat(slime, self) == 0) slam(slime);
    if (beat(slime, self) == tuning.lull_ticks()) {
        slime.warn(Area::circle(slime.position, tuning.attack_range),
                   tuning.beat_ticks - tuning.lull_ticks());
    }
}

constexpr auto chart = [] {
    using enum State;
    auto slime = mortal_chart<Chart>("slime");
    slime.state(move).physics_update<creep>();
    slime.state(attack).enter<gather>().update<keep_the_beat>().tag(Tag::tell);

    slime.from(idle).to(move).when<&Slime::has_target>();
    slime.from(move, attack).to(idle).unless<&Slime::has_target>();
    slime.from(move).to(attack).when<in_range>();
    slime.from(attack).to(move).when<out_of_range_at_strike>().action<slam>();
    slime.from(attack).to(move).when<off_screen_at_tell>();
    slime.from(attack).to(move).on<Interrupted>();
    return slime;
}();

}  // namespace

const Species species = species_of<chart>();

}  // namespace sim::slime

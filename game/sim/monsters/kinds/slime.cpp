#include <algorithm>

#include "game/sim/monsters/compiled_kind.hpp"
#include "game/sim/monsters/kinds/kinds.hpp"

namespace sim::slime {
namespace {

struct SlimeTuning : MonsterTuning {
    using MonsterTuning::MonsterTuning;

    float attack_range = key(attack_range, "attack_range", any_metres);
    int damage = key(damage, "damage", any_damage);
    int beat_ticks = key(beat_ticks, "beat_ticks", {least_tell_ticks + 1, any_ticks.most});
    int tell_ticks = key(tell_ticks, "tell_ticks", fair_ticks);
    float follow_pace = key(follow_pace, "follow_pace", {0, 5});

    [[nodiscard]] int lull_ticks() const { return std::max(1, beat_ticks - tell_ticks); }

    /// A beat is a lull and then a warning. The next lull is the slam's only recovery.
    [[nodiscard]] Attack attack_in(int /*state*/) const override {
        return {.verb = AttackVerb::burst,
                .keeps_facing = true,
                .range = attack_range,
                .reach = attack_range,
                .damage = damage,
                .tell_ticks = beat_ticks - lull_ticks()};
    }
};

enum class State : std::uint8_t { idle, move, attack, dead, gather, wind_up, recover, follow };

using Slime = MonsterWith<SlimeTuning>;
using Chart = MonsterChart<State, Slime>;

int lull_ticks(const Slime& slime) { return slime.tuning.lull_ticks(); }
/// One less than the attack's, since the row's action `slam` makes its last update.
int tell_ticks(const Slime& slime) { return slime.attack_ticks() - 1; }

bool in_range(const Slime& slime) { return may_attack(slime, slime.tuning.attack_range); }
bool within_reach(const Slime& slime) { return slime.target_within(slime.tuning.attack_range); }

void creep(Slime& slime) { close_in(slime, slime.tuning.attack_range); }
void tag_along(Slime& slime) { close_in(slime, slime.tuning.attack_range, slime.tuning.follow_pace); }
void watch(Slime& slime) { slime.turn_toward(slime.toward_target()); }

/// Holds the first frame of the tell until the tell begins.
void crouch(Slime& slime) { slime.pose = {1, slime.tuning.beat_ticks * 2}; }
void slam(Slime& slime) { slime.continue_attack(); }
void spring_back(Slime& slime) { slime.pose = {2, lull_ticks(slime)}; }

constexpr auto chart = [] {
    using enum State;
    auto slime = mortal_chart<Chart>("slime");
    slime.state(move).physics_update<creep>();
    slime.state(attack).children(gather, wind_up, recover).update<watch>().tag(Tag::tell);
    slime.state(gather).enter<crouch>();
    slime.state(wind_up).enter<&Slime::begin_held_attack>().update<&Slime::continue_attack>();
    slime.state(recover).enter<spring_back>();
    slime.state(follow).physics_update<tag_along>();

    slime.from(idle).to(move).when<&Slime::has_target>();
    slime.from(move, follow, gather, wind_up, recover).to(idle).unless<&Slime::has_target>();
    slime.from(move).to(follow).when<&Slime::has_lost_a_move>();
    slime.from(move).to(attack).when<in_range>();
    slime.from(gather, recover).to(wind_up).after<lull_ticks>().when<&Slime::is_in_view>();
    slime.from(gather, recover).to(move).after<lull_ticks>();
    slime.from(wind_up)
        .to(recover)
        .after<tell_ticks>()
        .when<within_reach>()
        .when<&Slime::sees_target>()
        .action<slam>();
    slime.from(wind_up).to(move).after<tell_ticks>().action<slam>();
    slime.from(attack).to(move).on<Interrupted>();
    return slime;
}();

}  // namespace

Species species() { return species_of<chart>(); }

}  // namespace sim::slime

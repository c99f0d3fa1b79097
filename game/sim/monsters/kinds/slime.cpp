#include <algorithm>

#include "game/sim/monsters/compiled_kind.hpp"
#include "game/sim/monsters/kinds/kinds.hpp"

namespace sim::slime {
namespace {

struct SlimeTuning : MonsterTuning {
    float attack_range{};
    int damage{};
    int beat_ticks{};
    int tell_ticks{};
    float follow_pace{};

    void list_keys(KeyList& keys) override {
        MonsterTuning::list_keys(keys);
        keys.add_metres("attack_range", attack_range);
        keys.add_damage("damage", damage);
        keys.add_ticks("beat_ticks", beat_ticks, least_tell_ticks + 1);
        keys.add_ticks("tell_ticks", tell_ticks, least_tell_ticks);
        keys.add("follow_pace", follow_pace, 0, 5);
    }
};

enum class State : std::uint8_t { idle, move, attack, dead, gather, wind_up, recover, follow };

using Slime = MonsterWith<SlimeTuning>;
using Chart = MonsterChart<State, Slime>;

// A beat is a lull and then a tell.
int lull_ticks(const Slime& slime) { return std::max(1, slime.tuning.beat_ticks - slime.tuning.tell_ticks); }
int tell_ticks(const Slime& slime) { return slime.tuning.beat_ticks - lull_ticks(slime); }

bool in_range(const Slime& slime) { return slime.may_attack(slime.tuning.attack_range); }
bool within_reach(const Slime& slime) { return slime.target_within(slime.tuning.attack_range); }

void creep(Slime& slime) { slime.close_in(slime.tuning.attack_range); }
void tag_along(Slime& slime) { slime.close_in(slime.tuning.attack_range, slime.tuning.follow_pace); }
void watch(Slime& slime) { slime.turn_toward(slime.toward_target()); }

/// Holds the first frame of the tell until the tell begins.
void crouch(Slime& slime) { slime.pose = {1, slime.tuning.beat_ticks * 2}; }
void warn(Slime& slime) {
    slime.warn(Area::circle(slime.position, slime.tuning.attack_range), tell_ticks(slime));
}
void slam(Slime& slime) { slime.strike({.damage = slime.tuning.damage}); }
void spring_back(Slime& slime) { slime.end_warning(lull_ticks(slime)); }

constexpr auto chart = [] {
    using enum State;
    auto slime = mortal_chart<Chart>("slime");
    slime.state(move).physics_update<creep>();
    slime.state(attack).children(gather, wind_up, recover).update<watch>().tag(Tag::tell);
    slime.state(gather).enter<crouch>();
    slime.state(wind_up).enter<warn>();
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

#include "game/sim/monsters/compiled_kind.hpp"
#include "game/sim/monsters/kinds/kinds.hpp"

namespace sim::skeleton {
namespace {

enum class State : std::uint8_t { idle, aggro, attack, dead, hide, bash };

struct SkeletonTuning : MonsterTuning {
    using MonsterTuning::MonsterTuning;

    float shield_degrees = key(shield_degrees, "shield_degrees", {0, 360});
    float aim_degrees = key(aim_degrees, "aim_degrees", {1, 180});
    float hide_pace = key(hide_pace, "hide_pace", {0, 5});
    Attack slash = attack_keys(slash, table("slash"), {AttackVerb::cone});
    Attack bash = attack_keys(bash, table("bash"), {AttackVerb::lane});

    [[nodiscard]] Attack attack_in(int state) const override {
        return static_cast<State>(state) == State::bash ? bash : slash;
    }
};

class Skeleton : public MonsterWith<SkeletonTuning> {
public:
    using MonsterWith::MonsterWith;

    [[nodiscard]] bool blocks(const Blow& blow) const override {
        return blow.source == Source::sword && poise.is_normal() &&
               within_degrees(aim, -blow.direction, tuning.shield_degrees / 2);
    }
};

using Chart = MonsterChart<State, Skeleton, fsm::Bindings>;

/// It turns slowly, and must be facing its target. So a dash to its back pays.
bool squared_up(const Skeleton& skeleton) {
    return within_degrees(skeleton.aim, skeleton.toward_target(), skeleton.tuning.aim_degrees);
}

bool can_slash(const Skeleton& skeleton) { return may_attack(skeleton, skeleton.tuning.slash.range); }
bool can_bash(const Skeleton& skeleton) { return may_attack(skeleton, skeleton.tuning.bash.range); }
int slash_ticks(const Skeleton& skeleton) { return skeleton.attack_ticks(); }
int bash_ticks(const Skeleton& skeleton) { return skeleton.attack_ticks(); }

// The chart holds only the rows. What the states do is bound to each skeleton below.
constexpr auto chart = [] {
    using enum State;
    auto skeleton = mortal_chart<Chart>("skeleton");
    skeleton.state(attack).tag(Tag::tell);
    skeleton.state(bash).tag(Tag::tell);

    skeleton.from(idle).to(aggro).when<&Skeleton::has_target>();
    skeleton.from(aggro, attack, hide, bash).to(idle).unless<&Skeleton::has_target>();
    skeleton.from(aggro).to(hide).when<&Skeleton::has_lost_a_move>();
    skeleton.from(aggro).to(attack).when<can_slash>().when<squared_up>();
    skeleton.from(attack).to(aggro).after<slash_ticks>();
    skeleton.from(attack).to(aggro).on<Interrupted>();
    skeleton.from(hide).to(bash).when<can_bash>().when<squared_up>();
    skeleton.from(bash).to(hide).after<bash_ticks>();
    skeleton.from(bash).to(hide).on<Interrupted>();
    return skeleton;
}();

void bind_states(Driven<chart>& bound) {
    using enum State;
    const SkeletonTuning& tuning = bound.tuning;
    bound.machine.bind(aggro, fsm::Slot::physics_update,
                       [&tuning](Skeleton& skeleton) { close_in(skeleton, tuning.slash.range); });
    bound.machine.bind(hide, fsm::Slot::physics_update, [&tuning](Skeleton& skeleton) {
        close_in(skeleton, tuning.bash.range, tuning.hide_pace);
    });
    for (const State state : {attack, bash}) {
        bound.machine.bind(state, fsm::Slot::enter, [](Skeleton& skeleton) { skeleton.begin_held_attack(); });
        bound.machine.bind(state, fsm::Slot::update, [](Skeleton& skeleton) { skeleton.continue_attack(); });
    }
}

}  // namespace

Species species() { return species_of<chart, bind_states>(); }

}  // namespace sim::skeleton

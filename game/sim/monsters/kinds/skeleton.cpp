#include "game/sim/monsters/attacks.hpp"
#include "game/sim/monsters/compiled_kind.hpp"
#include "game/sim/monsters/kinds/kinds.hpp"

namespace sim::skeleton {
namespace {

struct SkeletonTuning : MonsterTuning {
    float shield_degrees{};
    float aim_degrees{};
    float hide_pace{};
    AttackTuning slash;
    AttackTuning bash;

    void list_keys(KeyList& keys) override {
        MonsterTuning::list_keys(keys);
        keys.add("shield_degrees", shield_degrees, 0, 360);
        keys.add("aim_degrees", aim_degrees, 1, 180);
        keys.add("hide_pace", hide_pace, 0, 5);
        keys.add_table("slash", slash);
        keys.add_table("bash", bash);
    }
};

enum class State : std::uint8_t { idle, aggro, attack, dead, hide, bash };

class Skeleton : public MonsterWith<SkeletonTuning> {
public:
    using MonsterWith::MonsterWith;

private:
    [[nodiscard]] bool blocks(const Blow& blow) const override {
        return blow.source == Source::sword && condition() == Condition::normal &&
               within_degrees(aim, -blow.direction, tuning.shield_degrees / 2);
    }
};

using Chart = MonsterChart<State, Skeleton, fsm::Bindings>;

/// It turns slowly, and must be facing its target: that is what makes a dash to its back worth while.
bool squared_up(const Skeleton& skeleton) {
    return within_degrees(skeleton.aim, skeleton.toward_target(), skeleton.tuning.aim_degrees);
}

bool can_slash(const Skeleton& skeleton) { return skeleton.may_attack(skeleton.tuning.slash.range); }
bool can_bash(const Skeleton& skeleton) { return skeleton.may_attack(skeleton.tuning.bash.range); }
int slash_ticks(const Skeleton& skeleton) {
    return skeleton.tuning.slash.tell_ticks + skeleton.tuning.slash.recover_ticks;
}
int bash_ticks(const Skeleton& skeleton) {
    return skeleton.tuning.bash.tell_ticks + skeleton.tuning.bash.recover_ticks;
}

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

void bind_attack(Driven<chart>& bound, State state, const AttackTuning& attack,
                 Area (*shape)(const Monster&, const AttackTuning&)) {
    bound.machine.bind(state, fsm::Slot::enter,
                       [](Skeleton& skeleton) { skeleton.face(skeleton.toward_target()); });
    bound.machine.bind(state, fsm::Slot::enter, [&attack, shape](Skeleton& skeleton) {
        skeleton.warn(shape(skeleton, attack), attack.tell_ticks);
    });
    bound.machine.bind(state, fsm::Slot::update, [&attack](Skeleton& skeleton, Chart::Self& self) {
        if (self.ticks() == attack.tell_ticks) skeleton.strike(attack);
    });
}

void bind_states(Driven<chart>& bound) {
    using enum State;
    const SkeletonTuning& tuning = bound.tuning;
    bound.machine.bind(aggro, fsm::Slot::physics_update,
                       [&tuning](Skeleton& skeleton) { skeleton.close_in(tuning.slash.range); });
    bound.machine.bind(hide, fsm::Slot::physics_update, [&tuning](Skeleton& skeleton) {
        skeleton.close_in(tuning.bash.range, tuning.hide_pace);
    });
    bind_attack(bound, attack, tuning.slash, cone_ahead);
    bind_attack(bound, bash, tuning.bash, lane_ahead);
}

}  // namespace

Species species() { return species_of<chart, bind_states>(); }

}  // namespace sim::skeleton

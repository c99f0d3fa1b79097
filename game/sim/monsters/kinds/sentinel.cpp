#include "game/sim/monsters/attacks.hpp"
#include "game/sim/monsters/compiled_kind.hpp"
#include "game/sim/monsters/kinds/kinds.hpp"

namespace sim::sentinel {
namespace {

struct SentinelTuning : MonsterTuning {
    float idle_multiplier{};
    float move_multiplier{};
    float attack_multiplier{};
    float knockback_multiplier{};
    int idle_ticks{};
    int knockback_ticks{};
    int patience_ticks{};
    float wall_gap{};
    float ray_width{};
    AttackTuning thrust;
    FlightTuning trample;

    void list_keys(KeyList& keys) override {
        MonsterTuning::list_keys(keys);
        keys.add("idle_multiplier", idle_multiplier, -5, 5);
        keys.add("move_multiplier", move_multiplier, -5, 5);
        keys.add("attack_multiplier", attack_multiplier, -5, 5);
        keys.add("knockback_multiplier", knockback_multiplier, -5, 5);
        keys.add_ticks("idle_ticks", idle_ticks);
        keys.add_ticks("knockback_ticks", knockback_ticks, 1);
        keys.add_ticks("patience_ticks", patience_ticks, 1);
        keys.add_metres("wall_gap", wall_gap);
        keys.add_metres("ray_width", ray_width);
        keys.add_table("thrust", thrust);
        keys.add_table("trample", trample);
    }
};

enum class State : std::uint8_t { idle, move, attack, knockback, dead, trample };

class Sentinel : public MonsterWith<SentinelTuning> {
public:
    using MonsterWith::MonsterWith;

    float speed_multiplier = 0;
    int ticks_held_up = 0;

    [[nodiscard]] bool is_queueing() const {
        constexpr float least_headway = 0.25F;
        return crowd_number >= 0 &&
               glm::dot(monsters().crowd().steer(crowd_number, aim), aim) < least_headway;
    }

    void hash_into(Hasher& hasher) const override {
        Monster::hash_into(hasher);
        hasher.add(speed_multiplier, ticks_held_up);
    }

private:
    /// It sees nothing but the first body of the other side on a ray ahead.
    [[nodiscard]] const Actor* look(Alertness /*alertness*/) const override {
        const Actor* first = nullptr;
        float nearest = scene().terrain().free_length(position, aim, tuning.notice_range);
        for (const Actor* other : scene().candidates_for(side)) {
            if (!is_foe(*other)) continue;
            const auto distance =
                ray_to_circle(position, aim, {other->position, other->radius + tuning.ray_width / 2});
            if (!distance || *distance > nearest || glm::dot(other->position - position, aim) <= 0) continue;
            first = other;
            nearest = *distance;
        }
        return first;
    }

    /// It rounds on a sword, which it would otherwise march away from for ever.
    void provoked(const Blow& blow) override {
        if (blow.source == Source::sword) face(input::unit_vector(input::nearest_direction(-blow.direction)));
    }
};

/// What the states share: each sets a multiplier as it enters, and the sentinel moves along its facing at
/// that.
template <float SentinelTuning::*Multiplier>
struct Stance {
    static void enter(Sentinel& sentinel) { sentinel.speed_multiplier = sentinel.tuning.*Multiplier; }

    static void physics_update(Sentinel& sentinel) {
        sentinel.go_straight(sentinel.aim * sentinel.tuning.speed * sentinel.speed_multiplier);
    }
};

struct Idle : Stance<&SentinelTuning::idle_multiplier> {};

struct Move : Stance<&SentinelTuning::move_multiplier> {
    static void update(Sentinel& sentinel) {
        const SentinelTuning& tuning = sentinel.tuning;
        const float gap = sentinel.radius + tuning.wall_gap;
        const bool at_wall =
            sentinel.scene().terrain().free_length(sentinel.position, sentinel.aim, gap, layer::ground) < gap;
        // A friend coming the other way, or a gap too narrow, is as good as a wall in the end.
        const float headway = glm::dot(sentinel.position - sentinel.last_position, sentinel.aim);
        sentinel.ticks_held_up = headway < tuning.speed * tick_seconds / 4 ? sentinel.ticks_held_up + 1 : 0;
        if (at_wall || sentinel.ticks_held_up >= tuning.patience_ticks) {
            sentinel.face(-sentinel.aim);
            sentinel.ticks_held_up = 0;
        }
    }

    /// It waits behind another monster, or a queue would shove its own front rank through the foe.
    static void physics_update(Sentinel& sentinel) {
        if (!sentinel.is_queueing()) Stance::physics_update(sentinel);
    }

    static void exit(Sentinel& sentinel) { sentinel.ticks_held_up = 0; }
};

struct Attack : Stance<&SentinelTuning::attack_multiplier> {
    int ticks_to_blow = 0;

    void enter(Sentinel& sentinel) {
        Stance::enter(sentinel);
        ticks_to_blow = sentinel.tuning.thrust.tell_ticks;
        sentinel.warn(lane_along(sentinel, sentinel.aim, sentinel.tuning.thrust), ticks_to_blow);
    }

    void update(Sentinel& sentinel) {
        if (--ticks_to_blow == 0) sentinel.strike(sentinel.tuning.thrust);
    }
};

struct Knockback : Stance<&SentinelTuning::knockback_multiplier> {
    static void enter(Sentinel& sentinel) {
        Stance::enter(sentinel);
        sentinel.pose = {.length = sentinel.tuning.knockback_ticks};
    }
};

/// With its spear gone it marches on down its lane, over friend and foe alike.
struct Trample {
    int ticks_to_run = 0;
    float way_left = 0;
    AttackId one_hit_each{};

    /// How far ahead of itself it hurts: past its own body, or it would only shove the hero along.
    static float front(const Sentinel& sentinel) {
        constexpr float margin = 0.1F;
        return std::max(sentinel.tuning.trample.attack.spread / 2,
                        sentinel.radius + sentinel.scene().hero().radius + margin);
    }

    void enter(Sentinel& sentinel) {
        const AttackTuning& attack = sentinel.tuning.trample.attack;
        const Area lane = lane_ahead(sentinel, attack);
        *this = {attack.tell_ticks, lane.reach - front(sentinel), sentinel.scene().combat().new_attack()};
        sentinel.warn(lane, ticks_to_run);
    }

    void update(Sentinel& sentinel) {
        if (--ticks_to_run != 0) return;
        sentinel.end_warning(0);
        sentinel.rest_afterwards(sentinel.tuning.trample.attack.rest_ticks);
        sentinel.emit(event::Dash{sentinel.aim});
    }

    void physics_update(Sentinel& sentinel) {
        if (ticks_to_run > 0 || way_left <= 0) return;
        const FlightTuning& tuning = sentinel.tuning.trample;
        const float stride = std::min(way_left, tuning.speed * tick_seconds);
        way_left -= stride;
        sentinel.go_straight(sentinel.aim * stride / tick_seconds);

        Blow blow = sentinel.blow_of(tuning.attack.damage);
        // An echo or an ally must never hurt the hero.
        if (sentinel.side == Side::enemy && !sentinel.is_ghost()) blow.side = Side::neutral;
        std::ignore = sentinel.first_touch(one_hit_each);  // Or it would trample itself.
        const float width = tuning.attack.spread;
        sentinel.scene().combat().strike(
            {{Area::Shape::lane, sentinel.position, sentinel.aim, front(sentinel) + stride, width},
             blow,
             one_hit_each});
    }
};

using Chart = MonsterChart<State, Sentinel, fsm::Objects<Idle, Move, Attack, Knockback, Trample>>;

bool foe_ahead(const Sentinel& sentinel) { return sentinel.may_attack(sentinel.tuning.thrust.range); }
bool can_trample(const Sentinel& sentinel) {
    return sentinel.may_attack(sentinel.tuning.trample.attack.range);
}

int trample_ticks(const Sentinel& sentinel) {
    const FlightTuning& tuning = sentinel.tuning.trample;
    return tuning.attack.tell_ticks + static_cast<int>(tuning.attack.reach / (tuning.speed * tick_seconds)) +
           tuning.attack.recover_ticks;
}

bool must_wait_for_turn(const Sentinel& sentinel) {
    return !sentinel.is_hollow() && sentinel.target_within(sentinel.tuning.thrust.range);
}

int idle_ticks(const Sentinel& sentinel) { return sentinel.tuning.idle_ticks; }
int knockback_ticks(const Sentinel& sentinel) { return sentinel.tuning.knockback_ticks; }
int thrust_ticks(const Sentinel& sentinel) {
    return sentinel.tuning.thrust.tell_ticks + sentinel.tuning.thrust.recover_ticks;
}

constexpr auto chart = [] {
    using enum State;
    auto sentinel = mortal_chart<Chart>("sentinel");
    sentinel.state(idle).object<Idle>();
    sentinel.state(move).object<Move>();
    sentinel.state(attack).object<Attack>().tag(Tag::tell);
    sentinel.state(knockback).object<Knockback>();
    sentinel.state(trample).object<Trample>().tag(Tag::tell);

    sentinel.from_any().to(knockback).reenter().on<Struck>();
    sentinel.from_any().to(idle).on<Interrupted>();
    sentinel.from(idle, move).to(attack).when<foe_ahead>();
    sentinel.from(idle, move).to(trample).when<&Sentinel::has_lost_a_move>().when<can_trample>();
    sentinel.from(trample).to(move).after<trample_ticks>();
    sentinel.from(idle).to(move).after<idle_ticks>().unless<must_wait_for_turn>();
    sentinel.from(move).to(idle).when<must_wait_for_turn>();
    sentinel.from(attack).to(idle).unless<&Sentinel::has_target>();
    sentinel.from(attack).to(idle).after<thrust_ticks>();
    sentinel.from(knockback).to(move).after<knockback_ticks>();
    return sentinel;
}();

}  // namespace

Species species() { return species_of<chart>(); }

}  // namespace sim::sentinel

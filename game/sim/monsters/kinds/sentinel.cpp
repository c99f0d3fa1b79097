#include "game/sim/monsters/compiled_kind.hpp"
#include "game/sim/monsters/kinds/kinds.hpp"

namespace sim::sentinel {
namespace {

enum class State : std::uint8_t { idle, move, attack, knockback, dead, trample };

struct SentinelTuning : MonsterTuning {
    using MonsterTuning::MonsterTuning;

    float idle_multiplier = key(idle_multiplier, "idle_multiplier", {-5, 5});
    float move_multiplier = key(move_multiplier, "move_multiplier", {-5, 5});
    float attack_multiplier = key(attack_multiplier, "attack_multiplier", {-5, 5});
    float knockback_multiplier = key(knockback_multiplier, "knockback_multiplier", {-5, 5});
    int idle_ticks = key(idle_ticks, "idle_ticks", any_ticks);
    int knockback_ticks = key(knockback_ticks, "knockback_ticks", some_ticks);
    int patience_ticks = key(patience_ticks, "patience_ticks", some_ticks);
    float wall_gap = key(wall_gap, "wall_gap", any_metres);
    float ray_width = key(ray_width, "ray_width", any_metres);
    Attack thrust = attack_keys(thrust, table("thrust"), {.verb = AttackVerb::lane, .keeps_facing = true});
    Attack trample =
        attack_keys(trample, table("trample"), {.verb = AttackVerb::trample, .keeps_facing = true});

    [[nodiscard]] Attack attack_in(int state) const override {
        return static_cast<State>(state) == State::trample ? trample : thrust;
    }
};

class Sentinel : public MonsterWith<SentinelTuning> {
public:
    using MonsterWith::MonsterWith;

    float speed_multiplier = 0;
    int ticks_held_up = 0;

    [[nodiscard]] bool is_queueing() const {
        constexpr float least_headway = 0.25F;
        return walk.crowd_number >= 0 &&
               glm::dot(monsters().crowd().steer(walk.crowd_number, aim), aim) < least_headway;
    }

    void hash_into(Hasher& hasher) const override {
        Monster::hash_into(hasher);
        hasher.add(speed_multiplier, ticks_held_up);
    }

    /// It sees nothing but the first body of the other side on a ray ahead.
    [[nodiscard]] const Actor* look(const Actor* /*current*/, bool /*roused*/) const override {
        const Actor* first = nullptr;
        float nearest = scene().terrain().free_length(position, aim, tuning.notice_range);
        scene().visit_near(side, position, nearest + tuning.ray_width, [&](const Actor& other) {
            if (!is_foe(*this, other)) return;
            const auto distance =
                ray_to_circle(position, aim, {other.position, other.radius + tuning.ray_width / 2});
            if (!distance || *distance > nearest || glm::dot(other.position - position, aim) <= 0) return;
            first = &other;
            nearest = *distance;
        });
        return first;
    }

    /// It turns to face a sword, or it would march away from it for ever.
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
        sentinel.walk.velocity = sentinel.aim * sentinel.tuning.speed * sentinel.speed_multiplier;
    }
};

struct Idle : Stance<&SentinelTuning::idle_multiplier> {};

struct March : Stance<&SentinelTuning::move_multiplier> {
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

struct Thrust : Stance<&SentinelTuning::attack_multiplier> {
    static void enter(Sentinel& sentinel) {
        Stance::enter(sentinel);
        sentinel.begin_held_attack();
    }

    static void update(Sentinel& sentinel) { sentinel.continue_attack(); }
};

struct Knockback : Stance<&SentinelTuning::knockback_multiplier> {
    static void enter(Sentinel& sentinel) {
        Stance::enter(sentinel);
        sentinel.pose = {.length = sentinel.tuning.knockback_ticks};
    }
};

/// What it does once its thrust is cut.
struct Trample {
    static void enter(Sentinel& sentinel) { sentinel.begin_held_attack(); }
    static void update(Sentinel& sentinel) { sentinel.continue_attack(); }
};

using Chart = MonsterChart<State, Sentinel, fsm::Objects<Idle, March, Thrust, Knockback, Trample>>;

bool foe_ahead(const Sentinel& sentinel) { return may_attack(sentinel, sentinel.tuning.thrust.range); }
bool can_trample(const Sentinel& sentinel) { return may_attack(sentinel, sentinel.tuning.trample.range); }

bool must_wait_for_turn(const Sentinel& sentinel) {
    return !sentinel.is_hollow() && sentinel.target_within(sentinel.tuning.thrust.range);
}

int idle_ticks(const Sentinel& sentinel) { return sentinel.tuning.idle_ticks; }
int knockback_ticks(const Sentinel& sentinel) { return sentinel.tuning.knockback_ticks; }
int thrust_ticks(const Sentinel& sentinel) { return sentinel.attack_ticks(); }
int trample_ticks(const Sentinel& sentinel) { return sentinel.attack_ticks(); }

constexpr auto chart = [] {
    using enum State;
    auto sentinel = mortal_chart<Chart>("sentinel");
    sentinel.state(idle).object<Idle>();
    sentinel.state(move).object<March>();
    sentinel.state(attack).object<Thrust>().tag(Tag::tell);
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

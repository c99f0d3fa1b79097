#include <algorithm>

#include "game/sim/dungeon/fixture_type.hpp"
#include "game/sim/hero/hero.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/scene/event.hpp"

namespace sim::props {
namespace {

/// A loose body that anyone can push about.
class Prop : public Fixture {
public:
    Prop(Encounter& its_encounter, const FixturePlan& its_plan)
        : Fixture{its_encounter, its_plan},
          tuning{its_plan.kind == FixtureKind::pot ? its_encounter.room().tuning().pot
                                                   : its_encounter.room().tuning().crate} {
        radius = tuning.radius;
        health = max_health = tuning.health;
        const physics::Filter filter{layer::solid, layer::ground | layer::hero | layer::solid};
        body = scene().terrain().physics().add_body({{position, radius}, tuning.mass, filter});
    }

    const PropTuning& tuning;
    ActorId knocked_by;
    StrikeId slide{};

    [[nodiscard]] Vec speed() const { return push_; }

    void hash_into(Hasher& hasher) const override {
        Fixture::hash_into(hasher);
        hasher.add(knocked_by, slide);
    }

    void move() override {
        if (body) body.set_velocity(spend_push());
    }

    void settle() override {
        Fixture::settle();
        const bool is_flung =
            plan.kind == FixtureKind::crate && glm::length(push_) >= room().tuning().ram.least_speed;
        if (!body || !is_flung || !goes_over_a_shore(push_)) return;
        health = 0;
        body = {};
        signal(Slain{});
    }

    Outcome suffer(const Blow& blow) override {
        if (blow.force == Force::none) return Outcome::missed;
        push_ = blow.direction * std::max(blow.knockback, room().tuning().ram.least_knock) *
                tuning.knockback_share;
        knocked_by = blow.from;
        slide = scene().combat().new_strike_id();
        --health;  // It counts blows, not damage.
        room().monsters().make_noise(id, position);
        emit(event::Smash{blow.direction, !alive()});
        if (alive()) {
            signal(Struck{});
        } else {
            body = {};
            if (blow.from == room().hero().id) room().hero().gain_mana(tuning.mana);
            signal(Slain{});
        }
        return Outcome::hurt;
    }
};

enum class PotState : std::uint8_t { whole, broken };

constexpr auto pot_chart = [] {
    using enum PotState;
    auto pot = actor_chart<ActorChart<PotState, Prop>>("pot");
    pot.state(broken).final();
    pot.from(whole).to(broken).on<Slain>();
    return pot;
}();

enum class CrateState : std::uint8_t { resting, sliding, broken };

bool has_slowed(const Prop& crate) {
    return glm::length(crate.speed()) < crate.room().tuning().ram.least_speed;
}

void ram_monsters(Prop& crate) {
    const float speed = glm::length(crate.speed());
    const Area front = Area::circle(crate.position, crate.radius + speed * tick_seconds);
    for (Monster* monster : crate.room().monsters().all()) {
        if (!monster->alive() || monster->basics.flies || monster->side != Side::enemy) continue;
        if (!front.covers(monster->position, monster->radius)) continue;
        if (!crate.scene().terrain().in_sight(crate.position, monster->position)) continue;
        if (!monster->first_touch(crate.slide)) continue;
        crate.scene().combat().deal(
            monster->id, {crate.knocked_by, Side::neutral, Source::crash, crate.room().tuning().ram.damage,
                          Force::heavy, speed, 0, crate.speed() / speed});
    }
}

constexpr auto crate_chart = [] {
    using enum CrateState;
    auto crate = actor_chart<ActorChart<CrateState, Prop>>("crate");
    crate.state(sliding).update<ram_monsters>();
    crate.state(broken).final();

    crate.from_any().to(broken).on<Slain>();
    crate.from(resting).to(sliding).on<Struck>();
    crate.from(sliding).to(resting).when<has_slowed>();
    return crate;
}();

}  // namespace

const FixtureType pot_type = fixture_type_of<pot_chart>();
const FixtureType crate_type = fixture_type_of<crate_chart>();

}  // namespace sim::props

#include "game/sim/dungeon/lair.hpp"

#include <algorithm>

#include <glm/common.hpp>

#include "game/sim/hero/hero.hpp"
#include "game/sim/monsters/boss.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/scene/event.hpp"

namespace sim::lair {
namespace {

bool is_awake(const Fixture& fixture) {
    const Monster* master = master_of(fixture.room());
    return master != nullptr && master->alive() && master->boss->phase() >= fixture.plan.beat.boss_phase;
}

bool has_its_turn(const Fixture& fixture) {
    if (!is_awake(fixture) || !fixture.room().hero().alive()) return false;
    const Monster& master = *master_of(fixture.room());
    return fixture.plan.beat.stoked ? master.has_tag(Tag::stoking) : !master.has_tag(Tag::warded);
}

/// Its state's clock stops when the room does, so it misses no beat.
bool is_on_the_beat(const Fixture& fixture) {
    const Beat& beat = fixture.plan.beat;
    const int ticks = fixture.state().ticks - 1 - beat.delay;
    return ticks >= 0 && ticks % beat.period == 0;
}

bool is_in_view(const Fixture& fixture) {
    const Scene& scene = fixture.scene();
    const Vec half = fixture.plan.size / 2.0F;
    return scene.is_on_screen(
        glm::clamp(scene.hero().position, fixture.position - half, fixture.position + half));
}

void flare_on_the_beat(Fixture& vent) {
    Scene& scene = vent.scene();
    if (!is_on_the_beat(vent) || !is_in_view(vent)) return;
    const LairTuning& tuning = vent.room().tuning().lair;
    const Blow blow{vent.id, Side::enemy, Source::trap, tuning.vent_damage};
    scene.combat().lay(
        {{area_of_vent(vent.plan), blow, scene.combat().new_strike_id()}, tuning.vent_tell_ticks, 0});
}

constexpr auto vent_chart = [] {
    using enum VentState;
    auto vent = actor_chart<ActorChart<VentState, Fixture>>("vent");
    vent.state(beating).update<flare_on_the_beat>();

    vent.from(sealed).to(resting).when<is_awake>();
    vent.from(resting).to(sealed).unless<is_awake>();
    vent.from(resting).to(beating).when<has_its_turn>();
    vent.from(beating).to(resting).unless<has_its_turn>();
    return vent;
}();

struct Glass : Fixture {
    using Fixture::Fixture;

    int broken_in_phase = 0;

    void hash_into(Hasher& hasher) const override {
        Fixture::hash_into(hasher);
        hasher.add(broken_in_phase);
    }

    void move() override {
        if (body) body.set_velocity({});
    }

    /// Only the hero's side can break it. Cutting its echo does so at once.
    Outcome suffer(const Blow& blow) override {
        if (blow.side != Side::ally || !alive()) return Outcome::missed;
        health = blow.source == Source::cut ? 0 : health - 1;
        emit(event::Smash{blow.direction, !alive()});
        if (alive()) return Outcome::hurt;
        body = {};
        signal(Slain{});
        return Outcome::hurt;
    }
};

void reflect_on_the_beat(Glass& glass) {
    const Monster& master = *master_of(glass.room());
    const Scene& scene = glass.scene();
    const Actor& hero = scene.hero();
    Monsters& monsters = glass.room().monsters();
    const bool has_a_turn = monsters.echoes_aimed_at(hero.id) + 1 < scene.tuning().most_attackers;
    if (!is_on_the_beat(glass) || !has_a_turn || master.species.moves.empty() || !is_in_view(glass) ||
        !scene.terrain().in_sight(glass.position, hero.position))
        return;
    monsters.send_echo({.move = {&master.species, master.species.moves.lowest()},
                        .owner = master.id,
                        .direction = unit_or(hero.position - glass.position, {0, 1}),
                        .target = hero.id,
                        .fixture = glass.id});
}

int phase_of(const Glass& glass) {
    const Monster* master = master_of(glass.room());
    return master != nullptr ? master->boss->phase() : 1;
}

bool phase_has_changed(const Glass& glass) { return phase_of(glass) != glass.broken_in_phase; }
void note_the_phase(Glass& glass) { glass.broken_in_phase = phase_of(glass); }

void stand_whole(Glass& glass) {
    constexpr float too_heavy_to_shove = 10'000;
    if (glass.body) return;
    const LairTuning& tuning = glass.room().tuning().lair;
    glass.radius = tuning.glass_radius;
    glass.health = glass.max_health = tuning.glass_health;
    glass.body = glass.scene().terrain().physics().add_body(
        {{glass.position, glass.radius}, too_heavy_to_shove, {layer::solid, layer::hero | layer::solid}});
}

constexpr auto glass_chart = [] {
    using enum GlassState;
    auto glass = actor_chart<ActorChart<GlassState, Glass>>("glass");
    glass.state(dull).enter<stand_whole>();
    glass.state(beating).update<reflect_on_the_beat>();
    glass.state(broken).enter<note_the_phase>();

    glass.from_any().to(broken).on<Slain>();
    glass.from(broken).to(dull).when<phase_has_changed>();
    glass.from(dull).to(resting).when<is_awake>();
    glass.from(resting).to(dull).unless<is_awake>();
    glass.from(resting).to(beating).when<has_its_turn>();
    glass.from(beating).to(resting).unless<has_its_turn>();
    return glass;
}();

}  // namespace

const FixtureType vent_type = fixture_type_of<vent_chart>();
const FixtureType glass_type = fixture_type_of<glass_chart>();

const Monster* master_of(const Room& room) {
    if (room.mode().has_swarm()) return nullptr;
    const auto all = room.monsters().all();
    const auto found = std::ranges::find_if(
        all, [](const Monster* monster) { return monster->boss && monster->boss->home; });
    return found == all.end() ? nullptr : *found;
}

void find_master(Room& room) {
    const auto all = room.monsters().all();
    const auto found = std::ranges::find_if(
        all, [](const Monster* monster) { return monster->basics.boss && monster->side == Side::enemy; });
    // The last room has a wait of its own, before the ending.
    if (found != all.end())
        (*found)->boss->home = Home{.waits_for_its_fall = room.plan().role == RoomRole::guardian};
}

void tend(Room& room) {
    const Monster* master = master_of(room);
    if (master == nullptr) return;
    if (master->has_tag(Tag::entrance) || master->boss->is_falling())
        room.hero().protected_until = std::max(room.hero().protected_until, room.scene().now() + 1);
    Home& home = *static_cast<Monster*>(room.scene().find(master->id))->boss->home;
    home.can_stoke = std::ranges::any_of(room.scene().actors(), [](const Actor* actor) {
        const auto* fixture = dynamic_cast<const Fixture*>(actor);
        return fixture != nullptr && fixture->plan.beat.stoked && fixture->alive() && is_awake(*fixture) &&
               is_in_view(*fixture);
    });
}

Area area_of_vent(const FixturePlan& plan) {
    const bool lies_across = plan.size.x > plan.size.y;
    const Vec along = lies_across ? Vec{1, 0} : Vec{0, 1};
    const float length = std::max(plan.size.x, plan.size.y);
    return {Area::Shape::lane, plan.position - along * length / 2.0F, along, length,
            std::min(plan.size.x, plan.size.y)};
}

}  // namespace sim::lair

#include "game/headless/bot/sight.hpp"

#include <glm/common.hpp>

#include "game/sim/dungeon/fixtures.hpp"
#include "game/sim/hero/hero.hpp"
#include "game/sim/hero/preview.hpp"
#include "game/sim/monsters/cuts.hpp"
#include "game/sim/monsters/damage.hpp"

namespace headless::bot {
namespace {

/// The camera follows the hero, and stops at the room's edges.
physics::Box screen_of(const sim::World& world) {
    const physics::Box room = world.plan().bounds;
    const Vec slack = glm::max(room.size() / 2.0F - half_view, 0.0F);
    const Vec centre = glm::clamp(world.hero().position, room.centre() - slack, room.centre() + slack);
    return {centre - half_view, centre + half_view};
}

void note_attack(Sight& sight, const sim::Fighter& monster, Vec step, const sim::Status& status = {}) {
    if (const sim::Area* warning = monster.warning()) {
        // A long mark means a shot or a charge, which takes a while to get down it. Frost delays any blow.
        constexpr float longest_stroke = 4;
        constexpr float ticks_a_metre = 7;
        const int left = monster.pose.length - monster.pose.elapsed;
        const float distance = glm::distance(warning->origin, sight.hero);
        const int travel = warning->reach > longest_stroke ? static_cast<int>(distance * ticks_a_metre) : 0;
        sight.dangers.push_back({*warning,
                                 left,
                                 (status.is_chilled() ? left * 2 : left) + travel,
                                 {},
                                 monster.id,
                                 left * 100 / status.pace_percent,
                                 monster.makes_a_given_attack()});
    } else if (monster.is_attacking() && glm::length(step) > monster.basics.speed * sim::tick_seconds) {
        constexpr int charge_ticks = 45;
        sight.dangers.push_back(
            {sim::Area::circle(monster.position, monster.radius * 2), 0, charge_ticks, step});
    }
}

void note_monsters(Sight& sight, const sim::World& world, physics::Box screen) {
    for (const sim::Monster* monster : world.monsters()) {
        if (!monster->holds_the_room()) continue;
        if (!screen.contains(monster->position)) {
            sight.bearings.push_back(sim::unit_or(monster->position - sight.hero, {0, 1}));
            // The mark of a pot can be on screen when its thrower no longer is.
            if (monster->warning() && screen.contains(monster->warning()->origin))
                note_attack(sight, *monster, {}, monster->status);
            continue;
        }
        const Vec step = monster->position - monster->last_position;
        const bool frail = monster->max_health <= world.tuning().hero.swings.front().damage;
        // Skip buried and shielded monsters.
        if (!monster->is_buried() && !sim::is_warded(*monster))
            sight.foes.push_back({monster->position, step, monster->radius, frail,
                                  monster->has_tag(sim::Tag::blocks), monster->basics.boss,
                                  !sim::given_states(*monster).empty()});
        note_attack(sight, *monster, step, monster->status);
    }
    for (const sim::Echo* echo : world.echoes()) {
        if (echo->side == sim::Side::enemy) note_attack(sight, *echo, echo->position - echo->last_position);
    }
}

Preview read(const sim::TradePreview& shown, const sim::Hero& hero) {
    const auto threat_of = [](const sim::Attack& attack) { return attack.damage * attack.repeat; };
    Preview preview{.maker = shown.maker->id,
                    .is_boss = shown.maker->basics.boss,
                    .threat_now = threat_of(*shown.maker->current_attack())};
    for (const auto& [monster, damage] : shown.victims) {
        if (monster->side == sim::Side::enemy)
            preview.damage_to_monsters += std::min(damage, monster->health);
    }
    if (shown.falls_in_at) preview.damage_to_monsters += shown.maker->health;
    if (shown.hurts_hero) preview.threat_after = threat_of(shown.attack);
    if (shown.healed == &hero) preview.threat_after = -shown.attack.hero_healing;
    return preview;
}

/// A lane may cross the whole room, and begin far off screen.
bool shows_part_of(physics::Box screen, const sim::Area& area) {
    const float length = area.shape == sim::Area::Shape::lane ? area.reach : 0;
    const float along = std::clamp(glm::dot(screen.centre() - area.origin, area.aim), 0.0F, length);
    return screen.contains(area.origin + area.aim * along);
}

void note_missiles_and_fire(Sight& sight, const sim::World& world, physics::Box screen) {
    for (const sim::Missile& missile : world.combat().missiles()) {
        if (missile.blow.side != sim::Side::enemy || !screen.contains(missile.position)) continue;
        constexpr int flight_ticks = 90;
        sight.dangers.push_back({sim::Area::circle(missile.position, missile.radius + world.hero().radius), 0,
                                 flight_ticks, missile.position - missile.last_position});
    }
    for (const sim::Patch& patch : world.combat().patches()) {
        if (patch.strike.blow.side != sim::Side::enemy || !shows_part_of(screen, patch.strike.area)) continue;
        const int left = patch.warning_ticks - patch.age;
        sight.dangers.push_back({patch.strike.area, left, left + patch.burn_ticks});
    }
}

void note_spikes(Sight& sight, const sim::Fixture& spikes) {
    const auto& tuning = spikes.room().tuning().spikes;
    const fsm::View state = spikes.state();
    if (spikes.is_in(sim::SpikesState::down)) return;
    const int left = (spikes.is_in(sim::SpikesState::rising) ? tuning.rising_ticks : 0) - state.ticks;
    const Vec edge = spikes.position - Vec{tuning.width / 2, 0};
    sight.dangers.push_back(
        {{sim::Area::Shape::lane, edge, {1, 0}, tuning.width, tuning.width}, left, left + tuning.up_ticks});
}

void note_fixtures(Sight& sight, const sim::World& world, physics::Box screen) {
    for (const sim::Actor* actor : world.actors()) {
        if (actor->role != sim::Role::fixture || actor == &world.encounter()) continue;
        const auto& fixture = static_cast<const sim::Fixture&>(*actor);
        const sim::FixtureKind kind = fixture.plan.kind;
        if (kind == sim::FixtureKind::door) sight.doors.push_back({fixture.position, fixture.exit.reward});
        if (kind == sim::FixtureKind::spikes && screen.contains(fixture.position))
            note_spikes(sight, fixture);
        if (fixture.is_in(sim::ShrineState::ready) && world.hero().is_in_need())
            sight.full_shrine = fixture.position;
    }
}

}  // namespace

Sight look_at(const sim::World& world) {
    const sim::Hero& hero = world.hero();
    const sim::Encounter& room = world.encounter();
    Sight sight{.hero = hero.position,
                .health_share = static_cast<float>(hero.health) / static_cast<float>(hero.max_health),
                .mana = hero.mana,
                .room = static_cast<sim::EncounterState>(room.state().current),
                .chosen_card = room.chosen_card,
                .stands_still = world.stands_still()};
    if (sight.room == sim::EncounterState::choosing) sight.cards = room.cards;
    const physics::Box screen = screen_of(world);
    note_monsters(sight, world, screen);
    note_missiles_and_fire(sight, world, screen);
    note_fixtures(sight, world, screen);
    if (const auto shown = sim::preview_trade(hero)) sight.preview = read(*shown, hero);
    return sight;
}

}  // namespace headless::bot

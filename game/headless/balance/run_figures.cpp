#include "game/headless/balance/run_figures.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "game/sim/monsters/monster.hpp"
#include "game/sim/scene/event.hpp"

namespace headless::balance {
namespace {

bool is_living_enemy(const sim::Monster* monster) {
    return monster->alive() && monster->side == sim::Side::enemy;
}

void note_boss(RoomFigures& room, const sim::World& world, const sim::Monster& boss) {
    const sim::Species& species = boss.species;
    room.boss = species.name;
    for (const sim::Event& event : world.events()) {
        if (event.actor != boss.id) continue;
        if (const auto* hit = event.as<sim::event::Hit>())
            room.hits_on_boss += hit->from == world.hero().id ? 1 : 0;
        if (!event.is<sim::event::Transition>()) continue;
        const int entered = sim::main_state(*species.chart, event.transition()->to);
        if (species.moves.has(entered)) ++room.boss_attacks[species.move_names.at(entered)];
    }
}

void note_tick(RunFigures& run, const sim::World& world, int health_before) {
    if (world.now() == 1) run.rooms.push_back({.floor = world.plan().floor});
    RoomFigures& room = run.rooms.back();
    const sim::Encounter& encounter = world.encounter();
    ++run.ticks;
    if (std::ranges::none_of(world.monsters(), is_living_enemy)) ++run.idle_ticks;
    for (const sim::Monster* monster : world.monsters()) {
        if (monster->basics.boss) note_boss(room, world, *monster);
    }
    room.is_cleared |= encounter.is_in(sim::EncounterState::cleared);
    if (!encounter.is_in(sim::EncounterState::fighting)) return;
    ++room.fight_ticks;
    room.waves = encounter.wave - encounter.first_wave + 1;
    room.health_lost += health_before - world.hero().health;
}

/// Follows each monster from one tick to the next.
class MonsterWatch {
public:
    void note_tick(RunFigures& run, const sim::World& world) {
        if (world.now() == 1) *this = {};
        for (const sim::Event& event : world.events()) {
            if (const auto* hit = event.as<sim::event::Hit>()) note_hit(run.damage, *hit, world);
            if (const auto* trade = event.as<sim::event::Trade>()) winding_up_[trade->target.serial] = 0;
            const auto* cut = event.as<sim::event::Sever>();
            if (cut != nullptr) winding_up_.erase(cut->target.serial);
        }
        for (const sim::Monster* monster : world.monsters()) {
            health_[monster->id.serial] = monster->health;
            const auto traded = winding_up_.find(monster->id.serial);
            if (traded == winding_up_.end()) continue;
            const bool is_given = monster->makes_a_given_attack();
            const bool has_landed =
                std::exchange(traded->second, monster->warning_left()) == 1 && monster->warning_left() == 0;
            run.finished_trades += has_landed ? 1 : 0;
            if (has_landed || !is_given) winding_up_.erase(traded);
        }
    }

private:
    /// A blow counts for no more than the health that was left.
    void note_hit(DamageDealt& damage, const sim::event::Hit& hit, const sim::World& world) {
        const sim::Actor* victim = world.find(hit.to);
        if (victim->role != sim::Role::monster || victim->side != sim::Side::enemy) return;
        int& left = health_.try_emplace(hit.to.serial, victim->max_health).first->second;
        const int lost = std::min(hit.damage, left);
        left -= lost;
        damage.all += lost;
        if (hit.source == sim::Source::sword) damage.by_sword += lost;
        if (hit.by_echo) damage.by_echoes += lost;
        if (hit.is_given) damage.by_given_attacks += lost;
    }

    std::map<std::uint32_t, int> health_;      ///< By serial, as is the next.
    std::map<std::uint32_t, int> winding_up_;  ///< What is left of each warning that a trade began.
};

}  // namespace

RunFigures measure_run(Session& session, Bot& bot) {
    RunFigures run;
    MonsterWatch watch;
    // Horde has no end of its own.
    constexpr int most_ticks = 60 * 60 * sim::ticks_per_second;
    while (is_still_on(session) && session.ticks() < most_ticks) {
        const int health = session.world().hero().health;
        for (const input::Change change : bot.play(session.world())) session.apply(change);
        session.tick();
        note_tick(run, session.world(), health);
        watch.note_tick(run, session.world());
    }
    run.outcome = outcome_of(session);
    run.reached_last_room = session.world().plan().role == sim::RoomRole::boss;
    run.tally = session.world().tally();
    return run;
}

std::vector<RunFigures> measure_runs(const std::shared_ptr<const sim::Rules>& rules, sim::RoomStart start,
                                     BotStyle style, int runs) {
    std::vector<RunFigures> all;
    for (; std::ssize(all) < runs; ++start.seed) {
        Session session{rules, start};
        Bot bot{style, start.seed};
        all.push_back(measure_run(session, bot));
    }
    return all;
}

}  // namespace headless::balance

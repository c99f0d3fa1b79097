#include "game/sim/hero/sever.hpp"

#include <algorithm>

#include "game/sim/hero/hero.hpp"
#include "game/sim/hero/lance.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/scene/event.hpp"
#include "game/sim/scene/sever_tuning.hpp"

namespace sim {
namespace {

bool can_cut(const Hero& hero, const Fighter& monster) {
    return monster.is_open() && monster.threatens(hero.position);
}

/// True if it is new there.
bool note_once(std::vector<Move>& moves, Move move) {
    if (std::ranges::count(moves, move) > 0) return false;
    moves.push_back(move);
    return true;
}

void cut(Hero& hero, Fighter& monster) {
    const SeverTuning& tuning = hero.scene().tuning().sever;
    const Move move = *monster.current_move();
    const bool first = note_once(hero.blade.ever_cut, move);
    note_once(hero.blade.cut_here, move);
    steal(hero, move);
    ++hero.scene().tally().severs;

    const Vec toward = unit_or(monster.position - hero.position, input::unit_vector(hero.facing));
    hero.facing = input::nearest_direction(toward);
    hero.emit(event::Sever{monster.id, move.name(), *monster.warning(), toward, first});
    hero.scene().stop_for(first ? tuning.first_stop_ticks : tuning.stop_ticks);
    monster.lose_move(hero.scene().stop_left() + tuning.stagger_ticks);
    hero.use_powers(&Power::on_sever, monster, move);
}

/// It turns up to that far from his facing to find a target.
EchoOrder aimed_echo(const Hero& hero, Move move, float degrees, int strength_percent, int depth) {
    const Monster* target = lance_target(hero, degrees);
    const Vec ahead = input::unit_vector(hero.facing);
    return {move,
            hero.id,
            target != nullptr ? unit_or(target->position - hero.position, ahead) : ahead,
            target != nullptr ? target->id : ActorId{},
            strength_percent,
            depth};
}

}  // namespace

const Fighter* opening_at(const Hero& hero) {
    const auto attackers = hero.monsters().attackers();
    const auto found =
        std::ranges::find_if(attackers, [&](const Fighter* one) { return can_cut(hero, *one); });
    return found != attackers.end() ? *found : nullptr;
}

bool cut_openings(Hero& hero) {
    const int cuts_before = hero.scene().tally().severs;
    const auto attackers = hero.monsters().attackers();
    // From a copy, since each cut changes the list.
    for (Fighter* attacker :
         std::pmr::vector<Fighter*>{attackers.begin(), attackers.end(), &hero.scene().memory()}) {
        if (can_cut(hero, *attacker)) cut(hero, *attacker);
    }
    if (hero.scene().tally().severs == cuts_before) return false;

    const SeverTuning& tuning = hero.scene().tuning().sever;
    hero.gain_mana(tuning.mana);
    hero.protected_until = hero.scene().now() + hero.scene().stop_left() + tuning.safe_ticks;
    fire_graft(hero, Trigger::sever);
    return true;
}

void steal(Hero& hero, Move move) {
    hero.blade.stolen = move;
    hero.blade.uses = std::min(hero.stats().blade_uses, max_blade_uses);
}

void send_stolen_move(Hero& hero) {
    const EchoOrder order = aimed_echo(hero, *hero.blade.stolen, hero.tuning.lance.bend_degrees, 100, 1);
    hero.monsters().send_echo(order);
    // They step out to either side, and turn on the same target.
    constexpr float twin_degrees = 28;
    const HeroStats stats = hero.stats();
    for (int twin = 0; twin < stats.echo_twins; ++twin) {
        const int steps = (twin / 2 + 1) * (twin % 2 == 0 ? 1 : -1);
        const Vec direction = rotated(order.direction, twin_degrees * static_cast<float>(steps));
        hero.monsters().send_echo({order.move, hero.id, direction, order.target, stats.twin_percent});
    }
    if (--hero.blade.uses == 0) hero.blade.stolen.reset();
}

void graft(Hero& hero, Trigger trigger, Move move) {
    std::optional<Graft>& bound = hero.blade[trigger];
    bound = Graft{move, bound && bound->move == move ? std::min(bound->stacks + 1, max_graft_stacks) : 1};
    hero.emit(event::Graft{fsm::name_of(trigger), move.name()});
}

int graft_rest_ticks(const Hero& hero, Trigger trigger) {
    const auto& tuning = hero.scene().tuning().graft;
    const int usual = tuning.rest_ticks * (trigger == Trigger::dash ? tuning.dash_rest_percent : 100) / 100;
    return std::max(1, usual * hero.stats().graft_rest_percent / 100);
}

void fire_graft(Hero& hero, Trigger trigger, int depth) {
    const auto& tuning = hero.scene().tuning().graft;
    std::optional<Graft>& bound = hero.blade[trigger];
    if (!bound || !hero.alive() || hero.scene().now() < bound->ready_at || depth >= tuning.deepest_chain)
        return;
    const HeroStats stats = hero.stats();
    bound->ready_at = hero.scene().now() + graft_rest_ticks(hero, trigger);

    // He does not aim these, and after a dash or a hurt he seldom faces anyone.
    constexpr float all_round = 180;
    const int strength = bound->stacks * tuning.damage_percent * stats.graft_percent / 100;
    hero.monsters().send_echo(aimed_echo(hero, bound->move, all_round, strength, depth + 1));
}

}  // namespace sim

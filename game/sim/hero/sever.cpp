#include "game/sim/hero/sever.hpp"

#include <algorithm>

#include "game/sim/hero/hero.hpp"
#include "game/sim/hero/lance.hpp"
#include "game/sim/monsters/attacks/attack.hpp"
#include "game/sim/monsters/cuts.hpp"
#include "game/sim/monsters/damage.hpp"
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

/// Of two that a press would cut, whether the first is the one whose attack he takes. An echo has no chart to
/// trade with, so a monster comes before it.
bool comes_first(const Hero& hero, const Fighter& one, const Fighter& other) {
    const auto rank = [&](const Fighter& fighter) {
        return std::pair{fighter.role, glm::distance(hero.position, fighter.position)};
    };
    return rank(one) < rank(other);
}

/// Counts the cut and announces it, while the attack is still there. Gives the attack.
Move begin_cut(Hero& hero, const Fighter& monster) {
    const SeverTuning& tuning = hero.scene().tuning().sever;
    const Move move = *monster.current_move();
    const bool first = note_once(hero.blade.ever_cut, move);
    note_once(hero.blade.cut_here, move);
    ++hero.scene().tally().severs;
    const Vec toward = unit_or(monster.position - hero.position, input::unit_vector(hero.facing));
    hero.facing = input::nearest_direction(toward);
    hero.emit(event::Sever{monster.id, move.name(), *monster.warning(), toward, first});
    hero.scene().stop_for(first ? tuning.first_stop_ticks : tuning.stop_ticks);
    return move;
}

void cut(Hero& hero, Fighter& monster) {
    const Move move = begin_cut(hero, monster);
    monster.lose_move(hero.scene().stop_left() + hero.scene().tuning().sever.stagger_ticks);
    hero.use_powers(&Power::on_sever, monster, move);
}

/// The others freeze until the given attack lands. So what the preview showed comes true, and he has only
/// that one attack to dodge.
void startle_others(Hero& hero, const Monster& maker) {
    const int ticks = hero.scene().stop_left() + maker.current_attack()->tell_ticks;
    for (Monster* other : hero.monsters().all()) {
        const bool is_near =
            glm::distance(other->position, hero.position) <= hero.scene().tuning().trade.startle_radius;
        if (is_near && other->alive() && other->side == Side::enemy && !other->basics.boss &&
            !other->is_buried() && !other->makes_a_given_attack()) {
            stagger(*other, ticks);
            other->poise.frozen_until = hero.scene().now() + ticks;
        }
    }
}

void trade(Hero& hero, Monster& monster) {
    const TradeTuning& tuning = hero.scene().tuning().trade;
    const int state = monster.attack_state();
    const Move gave = *hero.blade.stolen;
    const Move took = begin_cut(hero, monster);
    const bool first = note_once(hero.blade.ever_traded, {&monster.species, state});
    ++hero.scene().tally().trades;
    hero.emit(event::Trade{monster.id, state, took.name(), gave.name(), first});
    hero.scene().stop_for(first ? tuning.first_stop_ticks : tuning.stop_ticks);
    // Cutting what he gave earns nothing more, or he could win by doing only that.
    const bool takes_its_own = !monster.makes_a_given_attack();
    if (takes_its_own) take_bite(monster);
    if (monster.alive()) put_attack_in(monster, state, {gave, true});
    if (monster.alive() && takes_its_own) {
        hero.previewed_attack = monster.id_of_its_blows();
        startle_others(hero, monster);
    }
    hero.use_powers(&Power::on_sever, monster, took);
    hero.use_powers(&Power::on_trade, monster, gave);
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
    const Fighter* first = nullptr;
    for (const Fighter* one : hero.monsters().attackers()) {
        if (can_cut(hero, *one) && (first == nullptr || comes_first(hero, *one, *first))) first = one;
    }
    return first;
}

const Monster* next_to_trade(const Hero& hero) {
    const Fighter* next = opening_at(hero);
    if (next != nullptr) return dynamic_cast<const Monster*>(next);
    for (const Fighter* one : hero.monsters().attackers()) {
        if (one->role != Role::monster || one->side != Side::enemy || !one->threatens(hero.position))
            continue;
        const bool is_sooner =
            next == nullptr || one->warning_left() < next->warning_left() ||
            (one->warning_left() == next->warning_left() && comes_first(hero, *one, *next));
        if (is_sooner) next = one;
    }
    return static_cast<const Monster*>(next);
}

bool cut_openings(Hero& hero) {
    const Fighter* nearest = opening_at(hero);
    if (nearest == nullptr) return false;
    auto& chosen = static_cast<Fighter&>(*hero.scene().find(nearest->id));
    const auto attackers = hero.monsters().attackers();
    // From a copy, since each cut changes the list.
    for (Fighter* other :
         std::pmr::vector<Fighter*>{attackers.begin(), attackers.end(), &hero.scene().memory()}) {
        if (other != &chosen && can_cut(hero, *other)) cut(hero, *other);
    }
    // Last, so that he ends up facing it. Cutting an echo may have ended its attack already.
    if (can_cut(hero, chosen)) {
        const Move took = *chosen.current_move();
        const bool trades = hero.blade.stolen && chosen.role == Role::monster;
        trades ? trade(hero, static_cast<Monster&>(chosen)) : cut(hero, chosen);
        if (trades || !hero.blade.stolen) steal(hero, took);
    }
    hero.scene().note_habit(Habit::cut);
    const SeverTuning& tuning = hero.scene().tuning().sever;
    hero.gain_mana(tuning.mana);
    hero.protected_until = hero.scene().now() + hero.scene().stop_left() + tuning.safe_ticks;
    fire_graft(hero, Trigger::sever);
    return true;
}

void steal(Hero& hero, std::optional<Move> move) {
    hero.blade.stolen = move;
    hero.blade.uses = move ? std::min(hero.stats().blade_uses, max_blade_uses) : 0;
}

void send_stolen_move(Hero& hero) {
    const EchoOrder order = aimed_echo(hero, *hero.blade.stolen, hero.tuning.lance.bend_degrees, 100, 1);
    hero.monsters().send_echo(order);
    if (const int percent = hero.stats().twin_percent; percent > 0) {
        constexpr float twin_degrees = 28;  // It steps out to the side, and turns on the same target.
        hero.monsters().send_echo(
            {order.move, hero.id, rotated(order.direction, twin_degrees), order.target, percent});
    }
    if (--hero.blade.uses == 0) hero.blade.stolen.reset();
}

Graft after_grafting(const Blade& blade, Trigger trigger, Move move) {
    const std::optional<Graft>& bound = blade[trigger];
    return {move, bound && bound->move == move ? std::min(bound->stacks + 1, max_graft_stacks) : 1};
}

void graft(Hero& hero, Trigger trigger, Move move) {
    hero.blade[trigger] = after_grafting(hero.blade, trigger, move);
    hero.emit(event::Graft{fsm::name_of(trigger), move.name()});
}

int graft_strength_percent(const Hero& hero, const Graft& graft) {
    return graft.stacks * hero.scene().tuning().graft.damage_percent * hero.stats().graft_percent / 100;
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
    if (hero.monsters().heros_echoes() >= hero.scene().tuning().echo.most_at_once) return;
    bound->ready_at = hero.scene().now() + graft_rest_ticks(hero, trigger);

    // He does not aim these, and after a dash or a hurt he seldom faces anyone.
    constexpr float all_round = 180;
    const int strength = graft_strength_percent(hero, *bound);
    EchoOrder order = aimed_echo(hero, bound->move, all_round, strength, depth + 1);
    order.is_graft = true;
    hero.monsters().send_echo(order);
}

}  // namespace sim

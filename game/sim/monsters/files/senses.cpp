// What a monster file's rows can ask.
#include "game/sim/monsters/senses.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "game/sim/monsters/attacks/mend.hpp"
#include "game/sim/monsters/boss.hpp"
#include "game/sim/monsters/cuts.hpp"
#include "game/sim/monsters/damage.hpp"
#include "game/sim/monsters/files/file_monster.hpp"
#include "game/sim/monsters/files/grid.hpp"
#include "game/sim/monsters/files/words.hpp"
#include "game/sim/monsters/monsters.hpp"
#include "game/sim/scene/boss_tuning.hpp"

namespace sim::files {
namespace {

template <auto Question>
bool ask(const FileMonster& monster, Asked /*asked*/) {
    return std::invoke(Question, monster);
}

bool within(const FileMonster& monster, Asked asked) { return monster.target_within(asked.number); }

/// A row into a state with a target of its own asks about that one.
template <bool MustSee>
bool can_attack(const FileMonster& monster, Asked asked) {
    const Whom foe;
    const Whom& whom = asked.to == fsm::none ? foe : monster.blueprint().actions[asked.to].target;
    if (whom == foe)
        return MustSee ? may_attack(monster, asked.number) : may_attack_over_walls(monster, asked.number);
    return monster.rest_ticks <= 0 && has_a_turn(monster, asked.number) &&
           nearest(monster, whom, {asked.number, MustSee}).is_set();
}

bool is_near(const FileMonster& monster, Asked asked) {
    return nearest(monster, asked.call->whom, {.range = asked.number}).is_set();
}

bool sees(const FileMonster& monster, Asked asked) {
    return nearest(monster, asked.call->whom, {std::min(asked.number, monster.basics.notice_range), true})
        .is_set();
}

bool lives(const FileMonster& monster, Asked asked) {
    return are_alive(monster, asked.call->whom, static_cast<int>(asked.number));
}

bool is_hurt(const FileMonster& monster, Asked asked) {
    return nearest(monster, asked.call->whom, {.most_health = static_cast<int>(asked.number)}).is_set();
}

bool hears(const FileMonster& monster, Asked asked) {
    return monster.senders_heard.at(asked.call->place) > 0;
}

bool hears_many(const FileMonster& monster, Asked asked) {
    return monster.senders_heard.at(asked.call->place) >= static_cast<int>(asked.number);
}

bool counted(const FileMonster& monster, Asked asked) {
    return monster.counters.at(asked.call->place) >= static_cast<int>(asked.number);
}

bool is_blocked_ahead(const FileMonster& monster, Asked /*asked*/) {
    return is_blocked(monster, monster.aim);
}
bool on_beat(const FileMonster& monster, Asked /*asked*/) { return !monster.is_between_beats; }

/// Whether that is true of the own attack of any state that it has not lost. A trade changes no row.
bool has_attack(const Monster& monster, const auto& fits) {
    for (const int state : monster.species.moves - monster.lost_moves) {
        if (fits(monster.basics.attack_in(state))) return true;
    }
    return false;
}

bool can_mend(const FileMonster& monster, Asked /*asked*/) {
    return may_attack_over_walls(monster, monster.basics.give_up_range) &&
           has_attack(monster, [&](const Attack& attack) {
               return attack.verb == AttackVerb::mend && verbs::neediest(monster, attack) != nullptr;
           });
}

bool can_emerge(const FileMonster& monster, Asked /*asked*/) {
    return has_attack(monster, [](const Attack& attack) { return attack.verb == AttackVerb::emerge; });
}

bool has_friends(const FileMonster& monster, Asked /*asked*/) {
    return monster.monsters().has_friends(monster);
}

bool health_at_most(const FileMonster& monster, Asked asked) {
    return monster.health * 100 <= monster.max_health * static_cast<int>(asked.number);
}

bool has_new_target(const FileMonster& monster, Asked /*asked*/) {
    return monster.last_interruption.by_new_target;
}

bool has_minions(const FileMonster& monster, Asked /*asked*/) {
    const auto is_its_minion = [&](const Monster* other) {
        return other->alive() && other->summoner == monster.id && other->side == monster.side;
    };
    return monster.monsters().awaits_summons(monster.id) ||
           std::ranges::any_of(monster.monsters().minions(), is_its_minion);
}

bool attacks_at_least(const FileMonster& monster, Asked asked) {
    return monster.attacks_since_summons >= static_cast<int>(asked.number);
}
bool odd_attacks(const FileMonster& monster, Asked /*asked*/) {
    return monster.attacks_since_summons % 2 == 1;
}

template <Habit Learnt>
bool answers(const FileMonster& monster, Asked /*asked*/) {
    const Scene& scene = monster.scene();
    return monster.boss && monster.boss->has_learnt(Learnt) &&
           scene.habits().was_used_since(Learnt, scene.ticks_played() - scene.tuning().boss.habit_ticks);
}

bool blade_is_full(const FileMonster& monster, Asked /*asked*/) {
    return monster.monsters().heros_blade().stolen.has_value();
}

bool is_changed(const FileMonster& monster, Asked asked) {
    return asked.to != fsm::none && held_in(monster, asked.to) != HeldMove{{&monster.species, asked.to}};
}

bool is_spent(const FileMonster& monster, Asked /*asked*/) {
    return monster.boss && monster.boss->is_spent();
}
bool is_overused(const FileMonster& monster, Asked asked) {
    return monster.boss && monster.boss->overused() == asked.to;
}
bool is_at_home(const FileMonster& monster, Asked /*asked*/) { return monster.boss && monster.boss->home; }

bool owes_entrance(const FileMonster& monster, Asked asked) {
    return is_at_home(monster, asked) && monster.boss->entries(Tag::entrance) == 0;
}

bool phase_at_least(const FileMonster& monster, Asked asked) {
    return (monster.boss ? monster.boss->phase() : 1) >= static_cast<int>(asked.number);
}

bool guards_at_least(const FileMonster& monster, Asked asked) {
    return monster.boss && monster.boss->entries(Tag::guards) >= static_cast<int>(asked.number);
}

}  // namespace

std::span<const Sense> senses() {
    static constexpr auto all = std::to_array<Sense>({
        {"has_target", {}, ask<&Monster::has_target>, "It has noticed a foe, and has not given up"},
        {"sees_target", {}, ask<&Monster::sees_target>, "No wall is between it and its target"},
        {"has_clear_run", {}, ask<has_clear_run>, "Its body could go straight to its target"},
        {"on_screen", {}, ask<&Monster::is_in_view>, "The player can see it, or its target is not the hero"},
        {"within", Parameter::distance, within, "Its target is at most that far away"},
        {"can_attack", Parameter::range, can_attack<true>,
         "It is rested and on screen, it is its turn, and its target is in sight and in range. With no range "
         "given, it is that of the attack that the row leads to"},
        {"can_lob", Parameter::range, can_attack<false>,
         "As can_attack, but its target need not be in sight"},
        {"can_mend",
         {},
         can_mend,
         "It is rested and on screen, it is its turn, and a friend needs one of its mend attacks"},
        {"can_emerge", {}, can_emerge, "It has an emerge attack that the hero has not cut"},
        {"has_friends", {}, has_friends, "A monster of another kind lives, and is on its side"},
        {"health_at_most", Parameter::percent, health_at_most,
         "It has at most that share of its health left"},
        {"has_lost_a_move",
         {},
         ask<&Monster::has_lost_a_move>,
         "The hero has cut one of its attacks. Rows into that state are passed over"},
        {"is_changed", {}, is_changed, "The row's state holds an attack that came by a trade"},
        {"blade_is_full", {}, blade_is_full, "The hero's blade holds an attack"},
        {"answers_dash",
         {},
         answers<Habit::dash>,
         "The hero has just dashed, and a rewire has drawn this row against that habit",
         Habit::dash},
        {"answers_sword", {}, answers<Habit::sword>, "The same for the first swing of a combo", Habit::sword},
        {"answers_lance", {}, answers<Habit::lance>, "The same for the Lance or a throw", Habit::lance},
        {"answers_cut", {}, answers<Habit::cut>, "The same for a cut", Habit::cut},
        {"is_spent",
         {},
         is_spent,
         "It is a boss, and may make none of the moves beside its last: each is cut, or was made twice "
         "running"},
        {"is_overused",
         {},
         is_overused,
         "It is a boss, and has just made the row's attack twice running. A row with a weight need not ask"},
        {"is_warded", {}, ask<has_ward>, "Only a cut can hurt it now"},
        {"phase_at_least", Parameter::count, phase_at_least,
         "It starts in phase 1, and each rewire adds one"},
        {"guards_at_least", Parameter::count, guards_at_least, "It has summoned guards that many times"},
        {"is_at_home", {}, is_at_home, "It is the boss that the room's map starts with"},
        {"owes_entrance", {}, owes_entrance, "It is at home, and has not made its entrance"},
        {"crashed", {}, ask<&Monster::has_crashed>, "Its last charge ended at a wall"},
        {"cut_short", {}, ask<&FileMonster::cut_short>, "It did not finish its last wait or summons"},
        {"has_new_target",
         {},
         has_new_target,
         "It was last interrupted by turning to another foe, not by a blow or by fear"},
        {"has_minions", {}, has_minions, "One that it summoned is on its way, or lives and is on its side"},
        {"attacks_at_least", Parameter::count, attacks_at_least,
         "It has begun that many attacks since its last summons or rewire, or in its life"},
        {"odd_attacks", {}, odd_attacks, "That number of attacks is odd"},
        {"near", Parameter::distance, is_near, "One of them is at most that far away", {}, Topic::whom},
        {"sees",
         Parameter::distance,
         sees,
         "One of them is within its notice_range and its sight_degrees, and no wall is between",
         {},
         Topic::whom,
         anywhere},
        {"lives",
         Parameter::count,
         lives,
         "At least that many of them live, or else one",
         {},
         Topic::whom,
         1},
        {"is_hurt",
         Parameter::percent,
         is_hurt,
         "One of them has lost health, or has at most that share left",
         {},
         Topic::whom,
         99},
        {"hears",
         Parameter::distance,
         hears,
         "Another sends that signal, from at most that far away. The game sends noise",
         {},
         Topic::signal,
         anywhere},
        {"hears_many",
         Parameter::count,
         hears_many,
         "At least that many others send that signal at once",
         {},
         Topic::signal},
        {"counted", Parameter::count, counted, "That counter has reached that number", {}, Topic::counter},
        {"is_blocked", {}, is_blocked_ahead, "A wall, a shore or a body is just ahead of it"},
        {"was_hit", {}, ask<&FileMonster::was_hit>, "A blow has struck it since it last tried its rows"},
        {"has_hit", {}, ask<&FileMonster::has_hit>, "Its latest attack has hurt somebody"},
        {"is_done", {}, ask<&FileMonster::verb_is_done>, "Its verb has come to an end"},
        {"on_beat",
         {},
         on_beat,
         "It is time for its rows. Each row of a kind with grid_ticks asks this by itself"},
    });
    return all;
}

}  // namespace sim::files

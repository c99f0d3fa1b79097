#include "game/sim/dungeon/lesson.hpp"

#include <utility>

#include "game/sim/dungeon/game_mode.hpp"
#include "game/sim/hero/sever.hpp"
#include "game/sim/monsters/attacks/attack.hpp"
#include "game/sim/monsters/senses.hpp"
#include "game/sim/scene/sever_tuning.hpp"

namespace sim {
namespace {

std::optional<Move> first_move_of(const Species& species) {
    return species.moves.empty() ? std::nullopt : std::optional{Move{&species, *species.moves.begin()}};
}

std::optional<Move> move_taught_in(const Room& room) {
    const RoomPlan& plan = room.plan();
    for (const Spawn& spawn : plan.spawns) {
        if (!plan.pens.empty() && plan.pens.front().holds(spawn) && !spawn.looks_on)
            return first_move_of(*room.rules().roster.find(spawn.kind));
    }
    return std::nullopt;
}

bool is_living_enemy(const Monster* monster) { return monster->alive() && monster->side == Side::enemy; }

/// Null once it is dead.
Monster* teacher_of(Lesson& lesson) {
    auto* monster = static_cast<Monster*>(lesson.room().scene().find(lesson.teacher));
    return monster != nullptr && monster->alive() ? monster : nullptr;
}

void stand_by(Monster& monster) {
    if (!std::exchange(monster.looks_on, true)) monster.jump_to(monster.species.chart->initial);
}

void send_all_away(Room& room) {
    for (Monster* monster : room.monsters().all()) {
        if (is_living_enemy(monster)) monster->crumble();
    }
    room.scene().combat().withdraw_attacks_of(Side::enemy);
}

bool is_ready_for(const Lesson& lesson, Idea idea) {
    return lesson.pen()->idea == idea && lesson.room().monsters().arrivals().empty();
}

}  // namespace

namespace lesson {

static_assert(fsm::check(fsm::listing<chart>).clean());

bool enters_pen(const Lesson& lesson) {
    return lesson.pen() != nullptr && lesson.pen()->bounds.contains(lesson.room().hero().position);
}

bool has_no_pens(const Lesson& lesson) { return lesson.room().plan().pens.empty(); }
bool is_last_pen(const Lesson& lesson) { return lesson.pen() == &lesson.room().plan().pens.back(); }

bool is_plain_room(const Lesson& lesson) {
    return has_no_pens(lesson) && !lesson.room().mode().is_lesson(lesson.room().plan());
}

bool ready_to_cut(const Lesson& lesson) { return is_ready_for(lesson, Idea::cut); }
bool ready_to_throw(const Lesson& lesson) { return is_ready_for(lesson, Idea::echo); }
bool ready_to_trade(const Lesson& lesson) { return is_ready_for(lesson, Idea::trade); }

/// Halfway through the opening, so that he has seen it begin, and only if he can sever at once.
bool opening_is_due(const Lesson& lesson) {
    const Hero& hero = lesson.room().hero();
    const Fighter* monster = opening_at(hero);
    const bool is_busy = hero.is_in(HeroState::dash) || hero.is_in(HeroState::hit) ||
                         hero.is_in(HeroState::sever) || hero.wants_sever();
    return monster != nullptr && hero.alive() && !is_busy &&
           monster->warning_left() <= hero.scene().tuning().opening_ticks() / 2;
}

bool presses_sever(const Lesson& lesson) { return lesson.room().hero().wants_sever(); }
bool dodges(const Lesson& lesson) { return lesson.allows_a_dodge() && lesson.room().hero().wants_dash(); }

bool has_cut(const Lesson& lesson) { return lesson.room().scene().tally().severs > lesson.at_entry.severs; }

bool has_traded(const Lesson& lesson) {
    return lesson.room().scene().tally().trades > lesson.at_entry.trades;
}

bool has_thrown(const Lesson& lesson) {
    return !lesson.room().hero().blade.stolen && lesson.room().monsters().heros_echoes() == 0;
}

bool one_fell_early(const Lesson& lesson) {
    return lesson.retries > 0 && lesson.room().monsters().enemies_left() < lesson.gathered;
}

bool teacher_is_dead(const Lesson& lesson) {
    const Actor* teacher = lesson.room().scene().find(lesson.teacher);
    return teacher == nullptr || !teacher->alive();
}

bool all_are_dead(const Lesson& lesson) { return !lesson.room().monsters().enemies_remain(); }

int pause_ticks(const Lesson& lesson) { return lesson.room().tuning().lesson.pause_ticks; }
int watch_ticks(const Lesson& lesson) { return lesson.room().tuning().lesson.watch_ticks; }

void begin_pen(Lesson& lesson) { lesson.retries = lesson.room().tuning().lesson.retries; }

void call_monsters(Lesson& lesson) {
    Room& room = lesson.room();
    send_all_away(room);
    for (const Spawn& spawn : room.plan().spawns) {
        if (lesson.pen()->holds(spawn)) room.monsters().announce(spawn);
    }
}

/// It has only its first attack, so that he meets the one that the pen is about.
void meet_teacher(Lesson& lesson) {
    Room& room = lesson.room();
    lesson.at_entry = room.scene().tally();
    lesson.gathered = room.monsters().enemies_left();
    lesson.teacher = {};
    for (Monster* monster : room.monsters().all()) {
        if (!is_living_enemy(monster) || monster->looks_on) continue;
        lesson.teacher = monster->id;
        for (const int state : monster->species.moves)
            monster->set_barred(state, state != *monster->species.moves.begin());
    }
}

void empty_blade(Lesson& lesson) { steal(lesson.room().hero(), std::nullopt); }

void fill_blade(Lesson& lesson) {
    if (lesson.move()) steal(lesson.room().hero(), lesson.move());
}

/// It acts only when it can attack from where it stands, and so stays among its friends.
void keep_teacher_in_place(Lesson& lesson) {
    Monster* teacher = teacher_of(lesson);
    if (teacher == nullptr || teacher->is_attacking()) return;
    const std::optional<Move> move = first_move_of(teacher->species);
    if (move && may_attack(*teacher, teacher->monsters().tuning().attack(*move).range)) {
        teacher->looks_on = false;
    } else {
        stand_by(*teacher);
    }
}

void set_up_trade(Lesson& lesson) {
    fill_blade(lesson);
    keep_teacher_in_place(lesson);
}

void calm_teacher(Lesson& lesson) {
    if (Monster* teacher = teacher_of(lesson)) stand_by(*teacher);
}

/// Or they would all be kept, and act when time goes on. A miss just before does not make him wait.
void ignore_other_keys(Lesson& lesson) {
    Hero& hero = lesson.room().hero();
    hero.controls.lance.clear();
    hero.controls.dash.clear();
    hero.controls.swings_asked = 0;
    hero.sever_ready_at = 0;
}

void use_a_retry(Lesson& lesson) { --lesson.retries; }

/// He has seen the offer, and chosen the sword.
void give_up_retries(Lesson& lesson) { lesson.retries = 0; }

void pass_pen(Lesson& lesson) {
    send_all_away(lesson.room());
    Hero& hero = lesson.room().hero();
    hero.heal(hero.max_health);
    ++lesson.pens_passed;
}

void return_his_own_move(Lesson& lesson) {
    Room& room = lesson.room();
    if (has_no_pens(lesson)) return;
    const Blade brought = blade_from(room.start().blade, room.rules().roster);
    if (!brought.stolen) return;
    room.hero().blade.stolen = brought.stolen;
    room.hero().blade.uses = brought.uses;
}

}  // namespace lesson

Lesson::Lesson(Room& its_room)
    : at_entry{its_room.scene().tally()}, room_{its_room}, move_{move_taught_in(its_room)} {
    // The key that would throw a move of his own must first be seen to cast the Lance.
    if (has_pens_left()) lesson::empty_blade(*this);
    machine_.start(*this);
}

void Lesson::update() {
    for (const Pen& passed : std::span{room_.plan().pens}.first(pens_passed))
        room_.monsters().send({"open", passed.group});
    if (room_.scene().is_stopped() || state() == LessonState::over) return;
    Hero& hero = room_.hero();
    if (has_pens_left() && hero.health * 100 < hero.max_health * room_.tuning().lesson.heal_below_percent)
        hero.heal(hero.max_health);
    machine_.update(*this);
}

const Pen* Lesson::pen() const {
    const std::vector<Pen>& pens = room_.plan().pens;
    return pens_passed < pens.size() ? &pens[pens_passed] : nullptr;
}

bool Lesson::allows_a_dodge() const {
    return is_waiting() && ticks_in_state() >= room_.scene().tuning().sever.lesson_ticks;
}

void Lesson::hash_into(Hasher& hasher) const {
    hasher.add(machine_.view(), pens_passed, teacher, at_entry.severs, at_entry.trades, retries, gathered);
}

}  // namespace sim

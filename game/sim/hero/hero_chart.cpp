#include "game/sim/hero/hero_chart.hpp"

#include <algorithm>
#include <utility>

#include "game/sim/hero/hero.hpp"
#include "game/sim/hero/lance.hpp"
#include "game/sim/hero/sever.hpp"
#include "game/sim/scene/driven.hpp"
#include "game/sim/scene/event.hpp"
#include "game/sim/scene/sever_tuning.hpp"

namespace sim {
namespace {

using HeroChart = ActorChart<HeroState, Hero, fsm::Coroutines>;

bool is_steered(const Hero& hero) { return hero.controls.steering.heading().has_value(); }
bool wants_lance(const Hero& hero) { return hero.controls.lance.waiting() && hero.can_cast(); }

bool wants_swing(const Hero& hero) {
    const bool held = hero.tuning.hold_to_attack && hero.controls.held.has(input::Action::attack);
    return hero.controls.swings_asked > 0 || (held && !hero.is_held());
}

/// An echo does the work, so he is free at once.
int skill_ticks(const Hero& hero) { return hero.sent_an_echo ? 1 : hero.tuning.lance.ticks; }

int sever_ticks(const Hero& hero) {
    const SeverTuning& tuning = hero.scene().tuning().sever;
    return hero.sever_has_missed ? tuning.miss_ticks : tuning.cut_ticks;
}

/// How long the dash, the Lance, the cut or the hurt that he is in lasts.
int its_length(const Hero& hero, const HeroChart::Self& self) {
    if (self.current() == HeroState::sever) return sever_ticks(hero);
    if (self.current() == HeroState::dash) return hero.tuning.dash_ticks;
    return self.current() == HeroState::skill ? skill_ticks(hero) : hero.tuning.hit_ticks;
}

void turn(Hero& hero) { hero.facing = hero.controls.steering.facing().value_or(hero.facing); }

/// An action goes where the keys point now, though he may still be facing a diagonal just let go.
void take_aim(Hero& hero) {
    turn(hero);
    hero.facing = hero.controls.steering.heading().value_or(hero.facing);
}

void walk_at(Hero& hero, float speed) {
    if (const auto heading = hero.controls.steering.heading())
        hero.velocity = input::unit_vector(*heading) * speed;
}

void walk(Hero& hero) {
    turn(hero);
    walk_at(hero, hero.tuning.speed);
}

void shuffle(Hero& hero) { walk_at(hero, hero.tuning.speed * hero.tuning.swing_speed_share); }

fsm::Task swing(Hero& hero, HeroChart::Self& /*self*/) {
    const int step = hero.next_swing();
    const SwingTuning& tuning = hero.tuning.swings.at(step - 1);
    const bool finisher = step == static_cast<int>(hero.tuning.swings.size());
    hero.controls.swings_asked = std::max(0, hero.controls.swings_asked - 1);
    hero.last_swing = step;
    if (step == 1) hero.scene().note_habit(Habit::sword);
    hero.swing_has_landed = hero.swing_has_hurt = false;
    hero.pose = {step, tuning.ticks()};
    take_aim(hero);
    hero.emit(event::Swing{step, input::unit_vector(hero.facing)});

    co_await fsm::ticks(tuning.windup_ticks);

    if (finisher) {
        hero.use_powers(&Power::on_finisher);
        fire_graft(hero, Trigger::finisher);
    }
    const StrikeId attack = hero.scene().combat().new_strike_id();
    const Blow blow{hero.id,
                    hero.side,
                    Source::sword,
                    tuning.damage,
                    finisher ? Force::heavy : Force::light,
                    tuning.knockback,
                    tuning.freeze_ticks};
    for (int tick = 0; tick < tuning.cutting_ticks; ++tick) {
        hero.scene().combat().strike({hero.blade_area(), blow, attack});
        co_await fsm::next_tick();
    }

    co_await fsm::ticks(tuning.recover_ticks);
}

void keep_combo(Hero& hero) { hero.combo_ends_at = hero.scene().now() + hero.tuning.combo_ticks; }

void begin_dash(Hero& hero) {
    hero.controls.dash.clear();
    hero.scene().note_habit(Habit::dash);
    hero.facing = hero.controls.dash_direction.value_or(hero.facing);
    hero.pose = {.length = hero.tuning.dash_ticks};
    hero.emit(event::Dash{input::unit_vector(hero.facing)});
}

void hurtle(Hero& hero) {
    hero.velocity = input::unit_vector(hero.facing) * hero.tuning.speed * hero.tuning.dash_multiplier;
    hero.use_powers(&Power::on_dash);
}

void end_dash(Hero& hero) {
    hero.dash_ready_at = hero.scene().now() + hero.stats().dash_rest_ticks;
    hero.ghost_ends_at = hero.scene().now() + hero.tuning.dash_ghost_ticks;
    fire_graft(hero, Trigger::dash);
}

void cast(Hero& hero) {
    hero.controls.lance.clear();
    hero.scene().note_habit(Habit::lance);
    take_aim(hero);
    hero.sent_an_echo = hero.blade.stolen.has_value();
    hero.pose = {.length = skill_ticks(hero)};
    if (hero.sent_an_echo) return send_stolen_move(hero);
    hero.mana -= hero.tuning.lance.cost;
    fire_lance(hero);
}

void try_to_cut(Hero& hero) {
    hero.controls.sever.clear();
    hero.controls.swings_asked = 0;
    hero.keeps_chain = hero.scene().now() < hero.combo_ends_at;
    take_aim(hero);
    hero.sever_has_missed = !cut_openings(hero);
    hero.pose = {.length = sever_ticks(hero)};
    if (!hero.sever_has_missed) return;
    hero.sever_ready_at = hero.scene().now() + hero.scene().tuning().sever.retry_ticks;
    hero.emit(event::Whiff{input::unit_vector(hero.facing)});
}

void end_cut(Hero& hero) {
    if (hero.keeps_chain) keep_combo(hero);
}

bool has_missed(const Hero& hero) { return hero.sever_has_missed; }
bool has_opening(const Hero& hero) { return opening_at(hero) != nullptr; }

void flinch(Hero& hero) {
    hero.pose = {.length = hero.tuning.hit_ticks};
    hero.safe_until = hero.scene().now() + hero.tuning.hit_ticks + hero.tuning.safe_ticks;
    hero.combo_ends_at = 0;
    hero.controls.swings_asked = 0;
}

constexpr auto hero_chart = [] {
    using enum HeroState;
    auto chart = mortal_chart<HeroChart>("hero");
    chart.state(idle).physics_update<turn>();
    chart.state(move).physics_update<walk>();
    chart.state(attack).coroutine<swing>().physics_update<shuffle>().exit<keep_combo>().tag(Tag::combo);
    chart.state(dash).enter<begin_dash>().physics_update<hurtle>().exit<end_dash>();
    chart.state(skill).enter<cast>();
    chart.state(sever).enter<try_to_cut>().exit<end_cut>();
    chart.state(hit).enter<flinch>();

    chart.from_any().to(hit).on<Struck>();
    chart.from(idle, move, attack, skill).to(sever).when<&Hero::wants_sever>();
    // After a cut he may cut again at once, for attacks that come close together.
    chart.from(sever).to(sever).reenter().unless<has_missed>().when<&Hero::wants_sever>().when<has_opening>();
    chart.from(idle, move, attack, skill, sever).to(dash).when<&Hero::wants_dash>();

    chart.from(idle, move).to(attack).when<wants_swing>();
    chart.from(idle, move).to(skill).when<wants_lance>();
    chart.from(idle).to(move).when<is_steered>();
    chart.from(move).to(idle).unless<is_steered>();

    // What comes next is chosen in the tick that an action ends, so none is spent standing between the two.
    chart.from(attack).to(attack).reenter().when_done().when<wants_swing>();
    chart.from(attack).to(skill).when_done().when<wants_lance>();
    chart.from(attack).to(move).when_done().when<is_steered>();
    chart.from(attack).to(idle).when_done();

    chart.from(dash, hit).to(sever).after<its_length>().when<&Hero::wants_sever>();
    chart.from(hit).to(dash).after<its_length>().when<&Hero::wants_dash>();
    chart.from(dash, skill, hit, sever).to(attack).after<its_length>().when<wants_swing>();
    chart.from(dash, hit, sever).to(skill).after<its_length>().when<wants_lance>();
    chart.from(dash, skill, hit, sever).to(move).after<its_length>().when<is_steered>();
    chart.from(dash, skill, hit, sever).to(idle).after<its_length>();
    return chart;
}();

}  // namespace

Hero& add_hero(Monsters& monsters, const HeroTuning& tuning, HeroStart&& start) {
    Hero& hero = monsters.scene().add<Driven<hero_chart>>(monsters, tuning, std::move(start));
    hero.start();
    return hero;
}

const fsm::Listing& hero_listing() { return fsm::listing<hero_chart>; }

}  // namespace sim

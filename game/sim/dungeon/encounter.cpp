#include "game/sim/dungeon/encounter.hpp"

#include <algorithm>
#include <utility>

#include "game/sim/dungeon/formation.hpp"
#include "game/sim/dungeon/horde.hpp"
#include "game/sim/hero/sever.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/scene/driven.hpp"
#include "game/sim/scene/event.hpp"

namespace sim {
namespace {

using EncounterChart = ActorChart<EncounterState, Encounter>;

const auto& run_tuning(const Encounter& fight) { return fight.room().tuning().run; }

bool has_rounds(const Encounter& fight) { return fight.room().mode().has_rounds(); }
/// A start that gives the size of the swarm has no countdown.
bool starts_in_a_swarm(const Encounter& fight) {
    return has_rounds(fight) && fight.room().start().horde_size > 0 && round_of(fight.room().start()) == 1;
}
bool has_a_goal(const Encounter& fight) { return fight.room().mode().goal_state(fight.room()).has_value(); }
bool goal_is_met(const Encounter& fight) {
    return fight.room().mode().goal_state(fight.room()) == GoalState::won;
}
bool goal_is_missed(const Encounter& fight) {
    return fight.room().mode().goal_state(fight.room()) == GoalState::lost;
}
bool is_last_room(const Encounter& fight) { return fight.room().plan().role == RoomRole::boss; }
bool is_peaceful(const Encounter& fight) { return fight.last_wave == 0; }
bool has_pens(const Encounter& fight) { return !fight.room().plan().pens.empty(); }
bool has_passed_pens(const Encounter& fight) { return has_pens(fight) && !fight.lesson.has_pens_left(); }
bool door_taken(const Encounter& fight) { return fight.exit_taken.has_value(); }
bool leads_out(const Encounter& fight) { return fight.exit_taken->room.empty(); }
bool has_next_cards(const Encounter& fight) { return !fight.next_cards.empty(); }
bool has_cards(const Encounter& fight) { return !fight.cards.empty(); }

/// A room that starts empty waits for the hero to walk some way into it.
bool has_begun(const Encounter& fight) {
    const float walked = glm::distance(fight.room().hero().position, fight.room().plan().hero);
    return fight.wave >= fight.first_wave ||
           walked >= std::min(run_tuning(fight).ambush_distance, fight.room().plan().bounds.size().y / 4);
}

/// Thralls do not count: the next wave comes while they can still help.
bool wave_is_beaten(const Encounter& fight) { return !fight.room().monsters().enemies_remain(); }

/// A random wave comes while a few of the previous one are alive, so that the fight does not pause.
bool next_wave_is_due(const Encounter& fight) {
    const int stragglers = fight.drawn_waves.empty() ? 0 : fight.room().tuning().waves.stragglers;
    return fight.wave < fight.last_wave && fight.room().monsters().enemies_left() <= stragglers;
}

/// Ignores a key that the player has been pressing repeatedly since before the cards appeared.
bool confirmed(const Encounter& fight) {
    const Controls& controls = fight.room().hero().controls;
    const int shown_for = fight.state().ticks;
    return (controls.pressed(input::Action::attack) && controls.attack_streak.age() == 0) ||
           (controls.pressed(input::Action::interact) && controls.interact_streak.age() <= shown_for);
}

int pause_ticks(const Encounter& fight) { return run_tuning(fight).pause_ticks; }
int card_delay_ticks(const Encounter& fight) { return run_tuning(fight).card_delay_ticks; }
int leave_ticks(const Encounter& fight) { return run_tuning(fight).leave_ticks; }
int victory_ticks(const Encounter& fight) { return run_tuning(fight).victory_ticks; }

int countdown_ticks(const Encounter& fight) { return fight.room().tuning().horde.countdown_ticks; }
int round_ticks(const Encounter& fight) { return fight.room().tuning().horde.round_ticks; }
int card_ticks(const Encounter& fight) { return fight.room().tuning().horde.card_ticks; }

void end_the_fight(Encounter& fight) {
    Room& room = fight.room();
    for (Monster* monster : room.monsters().all()) {
        if (monster->status.is_thrall()) monster->crumble();
    }
    fight.scene().combat().withdraw_attacks_of(Side::enemy);
    fight.emit(event::Cleared{});
    const Reward reward = room.start().reward;
    if (!has_rounds(fight) && (!offers_cards(reward) || is_last_room(fight))) return;
    const int heal = reward == Reward::guardian ? run_tuning(fight).prize_heal : run_tuning(fight).clear_heal;
    room.hero().heal(heal - room.hero().stats().lost_room_heal);
    fight.cards = draw_cards(room, reward, stream_for(room.start(), Draw::cards));
    fight.next_cards = draw_grafts(room, stream_for(room.start(), Draw::grafts));
    if (fight.cards.empty()) fight.cards.swap(fight.next_cards);
}

void show_cards(Encounter& fight) {
    fight.chosen_card = static_cast<int>(fight.cards.size()) / 2;
    fight.emit(event::Offer{});
}

void browse_cards(Encounter& fight) {
    const Controls& controls = fight.room().hero().controls;
    const int step = controls.pressed(input::Action::right) - controls.pressed(input::Action::left);
    const int card = std::clamp(fight.chosen_card + step, 0, static_cast<int>(fight.cards.size()) - 1);
    if (std::exchange(fight.chosen_card, card) != card) fight.emit(event::Browse{});
}

void take_card(Encounter& fight) {
    browse_cards(fight);
    const Card& card = fight.cards.at(fight.chosen_card);
    if (const auto* offered = std::get_if<GraftCard>(&card))
        graft(fight.room().hero(), offered->trigger, offered->move);
    if (const auto* enchantment = std::get_if<Enchantment>(&card)) enchant(fight.room().hero(), *enchantment);
    fight.cards = std::exchange(fight.next_cards, {});
    fight.room().hero().safe_until = fight.scene().now() + run_tuning(fight).safe_ticks;
}

void begin_leaving(Encounter& fight) { fight.pose = {.length = leave_ticks(fight)}; }

constexpr auto encounter_chart = [] {
    using enum EncounterState;
    auto chart = actor_chart<EncounterChart>("room");
    chart.state(swarming).update<feed_the_horde>();
    chart.state(cleared).enter<end_the_fight>();
    chart.state(choosing).enter<show_cards>().update<browse_cards>().tag(Tag::holds_hero);
    chart.state(leaving).enter<begin_leaving>().tag(Tag::holds_hero);
    chart.state(passed).final().tag(Tag::holds_hero);
    chart.state(won).final().tag(Tag::holds_hero);
    chart.state(lost).final().tag(Tag::holds_hero);

    chart.from(waiting).to(swarming).when<starts_in_a_swarm>();
    chart.from(waiting).to(countdown).when<has_rounds>();
    chart.from(countdown).to(swarming).after<countdown_ticks>().action<bring_the_swarm>();
    chart.from(swarming).to(cleared).after<round_ticks>().action<end_the_round>();
    chart.from(waiting).to(judging).when<has_a_goal>();
    chart.from(judging).to(won).when<goal_is_met>();
    chart.from(judging).to(lost).when<goal_is_missed>();
    chart.from(waiting).to(open).when<is_peaceful>();
    chart.from(waiting).to(cleared).when<has_passed_pens>();
    chart.from(waiting).to(fighting).when<has_begun>().unless<has_pens>();
    chart.from(fighting).when<next_wave_is_due>().action<&Encounter::send_wave>();
    chart.from(fighting).to(cleared).when<wave_is_beaten>();
    chart.from(cleared).to(won).after<victory_ticks>().when<is_last_room>();
    chart.from(cleared).to(choosing).after<pause_ticks>().when<has_cards>();
    chart.from(cleared).to(open).after<pause_ticks>().unless<is_last_room>();
    // The delay stops a player who is still attacking from taking a card by accident.
    chart.from(choosing)
        .to(choosing)
        .reenter()
        .after<card_delay_ticks>()
        .when<confirmed>()
        .when<has_next_cards>()
        .action<take_card>();
    chart.from(choosing)
        .to(choosing)
        .reenter()
        .after<card_ticks>()
        .when<has_rounds>()
        .when<has_next_cards>()
        .action<take_card>();
    chart.from(choosing).to(open).after<card_delay_ticks>().when<confirmed>().action<take_card>();
    chart.from(choosing).to(open).after<card_ticks>().when<has_rounds>().action<take_card>();
    chart.from(open).to(leaving).when<has_rounds>().action<go_to_next_round>();
    chart.from(open).to(leaving).when<door_taken>();
    chart.from(leaving).to(won).after<leave_ticks>().when<leads_out>();
    chart.from(leaving).to(passed).after<leave_ticks>();
    return chart;
}();

}  // namespace

Encounter::Encounter(Room& its_room)
    : Actor{its_room.scene(), Role::fixture, {its_room.plan().hero, Direction::s, Side::neutral, "room"}},
      drawn_waves{draw_waves(its_room)},
      lesson{its_room},
      room_{its_room},
      places_{stream_for(its_room.start(), Draw::places)} {
    if (!drawn_waves.empty()) {
        last_wave = static_cast<int>(drawn_waves.size());
        if (room_.plan().role == RoomRole::ambush) wave = 0;
        return;
    }
    first_wave = INT32_MAX;
    for (const Spawn& spawn : room_.plan().spawns) {
        if (spawn.placement.side == Side::neutral) continue;
        if (spawn.wave > 1 || spawn.placement.side == Side::enemy)
            first_wave = std::min(first_wave, spawn.wave);
        last_wave = std::max(last_wave, spawn.wave);
    }
}

std::vector<Spawn> Encounter::gather_wave() {
    std::vector<Spawn> spawns;
    if (wave >= 1 && wave <= std::ssize(drawn_waves))
        spawns = place_wave(room_, drawn_waves[wave - 1], places_);
    for (const Spawn& spawn : room_.plan().spawns) {
        if (spawn.wave == wave && wave > 1) spawns.push_back(spawn);
    }
    return spawns;
}

void Encounter::populate() {
    for (const Spawn& spawn : room_.plan().spawns) {
        const Pen* pen = room_.plan().pen_at(spawn.placement.position);
        if (spawn.wave == 1 && (pen == nullptr || !pen->holds(spawn))) room_.monsters().spawn(spawn);
    }
    for (const Spawn& spawn : gather_wave()) room_.monsters().spawn(spawn);
    room_.mode().populate(room_);
}

void Encounter::send_wave() {
    ++wave;
    for (const Spawn& spawn : gather_wave()) room_.monsters().announce(spawn);
    if (!room_.monsters().arrivals().empty()) emit(event::Wave{wave});
}

bool Encounter::would_take_card(input::Action key) const {
    const Hero& hero = room().hero();
    if (!is_in(EncounterState::choosing) || state().ticks < card_delay_ticks(*this)) return false;
    const input::StreakTiming timing = mash_timing(hero.tuning);
    if (key == input::Action::attack) return hero.controls.attack_streak.is_over(timing);
    const input::KeyStreak& streak = hero.controls.interact_streak;
    return streak.is_over(timing) || streak.age() <= state().ticks;
}

bool Encounter::is_victorious() const {
    return is_in(EncounterState::cleared) ||
           (is_in(EncounterState::fighting) && wave >= last_wave && wave_is_beaten(*this));
}

/// The fight stops when the hero is dead.
bool Encounter::stands_still() const { return !room().hero().alive(); }

void Encounter::think() {
    room_.monsters().bring_in_arrivals();
    if (!stands_still()) Actor::think();
}

void Encounter::hash_into(Hasher& hasher) const {
    Actor::hash_into(hasher);
    hasher.add(drawn_waves, places_.state(), wave, room_.monsters().arrivals(), cards, next_cards,
               chosen_card, exit_taken, lesson);
}

Encounter& add_encounter(Room& room) {
    Encounter& encounter = room.scene().add<Driven<encounter_chart>>(room);
    room.hero().answer_to(encounter);
    room.monsters().set_announcer(encounter.id);
    encounter.start();
    return encounter;
}

const fsm::Listing& encounter_listing() { return fsm::listing<encounter_chart>; }

}  // namespace sim

// What a monster file's states can do between attacks.
#include <algorithm>
#include <cmath>
#include <iterator>

#include "game/sim/monsters/boss.hpp"
#include "game/sim/monsters/files/file_monster.hpp"
#include "game/sim/monsters/files/grid.hpp"
#include "game/sim/monsters/files/words.hpp"
#include "game/sim/monsters/senses.hpp"
#include "game/sim/monsters/swaps.hpp"
#include "game/sim/scene/event.hpp"

namespace sim::files {
namespace {

using enum Parameter;

void walk_into_range(FileMonster& monster, const Action& action) {
    if (monster.has_target()) close_in(monster, monster.real(action, range), monster.real(action, pace));
}

Vec step_into_range(FileMonster& monster, const Action& action) {
    const bool is_far = distance_between(monster, monster.target.place) > monster.real(action, range);
    return monster.has_target() && is_far ? step_toward(monster, monster.target.place) : Vec{};
}

Vec step_away(FileMonster& monster, const Action& /*action*/) {
    return monster.has_target() ? tile_at(monster.position) - tile_at(monster.target.place) : Vec{};
}

void watch(FileMonster& monster, const Action& /*action*/) {
    if (monster.has_target()) monster.turn_toward(monster.toward_target());
}

void flee(FileMonster& monster, const Action& action) {
    if (monster.has_target())
        walk_along(monster, open_direction(monster, -monster.toward_target()), monster.real(action, pace));
}

/// Whether it could begin an attack of that range from here, if it were rested and had a turn.
bool is_well_placed(const FileMonster& monster, float most) {
    return monster.target_within(most) && monster.is_in_view() && monster.sees_target();
}

void keep_distance(FileMonster& monster, const Action& action) {
    if (!monster.has_target()) return;
    if (monster.target_within(monster.real(action, distance)) && monster.sees_target()) {
        walk_along(monster, open_direction(monster, -monster.toward_target()));
    } else if (!is_well_placed(monster, monster.real(action, range))) {
        approach(monster, monster.real(action, range));
    }
}

void prowl(FileMonster& monster, const Action& action) {
    if (!monster.has_target()) return;
    if (is_well_placed(monster, monster.real(action, distance))) {
        walk_along(monster, open_direction(monster, sideways(monster.toward_target())),
                   monster.real(action, pace));
    } else {
        approach(monster, monster.real(action, distance), monster.real(action, pace));
    }
}

/// Each waits for a time of its own, so that a flock attacks one by one.
void draw_patience(FileMonster& monster, const Action& action) {
    const int least = monster.whole(action, least_ticks);
    monster.patience =
        least + monster.scene().random().below(std::max(1, monster.whole(action, most_ticks) - least));
}

/// All go round the same way, and the crowd grid spreads them out into a flock.
void circle(FileMonster& monster, const Action& action) {
    if (!monster.has_target()) return;
    const float radius = monster.real(action, distance);
    const float attack_range = monster.real(action, range);
    if (!monster.target_within(std::max(attack_range, radius)) || !has_clear_run(monster))
        return approach(monster, attack_range);

    const float too_far = std::clamp(monster.target_distance() - radius, -1.5F, 1.5F);
    const Vec inward = monster.toward_target();
    walk_along(monster, open_direction(monster, glm::normalize(sideways(inward) + inward * too_far)));
}

fsm::Task wait(FileMonster& monster, fsm::TaskHost& /*host*/, const Action& action) {
    monster.cut_short = true;
    monster.pose = {.length = monster.whole(action, ticks)};
    co_await fsm::ticks(monster.whole(action, ticks));
    monster.cut_short = false;
}

fsm::Task summon(FileMonster& monster, fsm::TaskHost& host, const Action& action) {
    co_await wait(monster, host, action);
    const int wanted = monster.whole(action, minions);
    for (int minion = 0; minion < wanted && !room_is_full(monster); ++minion) {
        const std::string& kind = action.kinds.at(minion % action.kinds.size());
        const Vec way =
            rotated(sideways(monster.aim), 360.0F * static_cast<float>(minion) / static_cast<float>(wanted));
        const float free = monster.scene().terrain().free_length(
            monster.position, way, monster.real(action, summon_distance), layer::ground);
        const Vec place =
            monster.position + way * std::max(0.0F, free - monster.monsters().tuning().of(kind).radius * 2);
        const Side side = monster.species.is_fixture() ? Side::enemy : monster.side;
        monster.monsters().announce({.kind = kind,
                                     .placement = {place, monster.facing, side},
                                     .origin = {.group = std::string{monster.group()}, .maker = monster.id}},
                                    monster.id);
    }
    monster.attacks_since_summons = 0;
}

void go_under(FileMonster& monster, const Action& /*action*/) { monster.set_buried(true); }
void come_up(FileMonster& monster, const Action& /*action*/) { monster.set_buried(false); }

void tunnel(FileMonster& monster, const Action& action) {
    if (monster.has_target() && !monster.target_within(monster.radius))
        approach(monster, monster.real(action, range), monster.real(action, pace));
}

fsm::Task hold_breath(FileMonster& monster, fsm::TaskHost& /*host*/, const Action& action) {
    co_await fsm::ticks(monster.whole(action, ticks));
}

/// The step that leaves it nearest to that distance from that place. It stays where the player can see it.
Vec way_out(FileMonster& monster, Vec from, float wanted) {
    constexpr int ways = 12;
    constexpr float noise = 1.2F;  // In metres of error, so that it does not always go the same way.
    const Vec view{monster.scene().tuning().screen_across - 1, monster.scene().tuning().screen_up - 1};
    Vec best{};
    float least_error = wanted * 2 + noise;
    for (int way = 0; way < ways; ++way) {
        const Vec direction = rotated(monster.aim, 360.0F * static_cast<float>(way) / ways);
        const Vec step = direction * monster.room_along(direction, wanted);
        const Vec apart = glm::abs(monster.position + step - from);
        const float error =
            std::abs(glm::length(apart) - wanted) + monster.scene().random().between(0, noise);
        if (error >= least_error || apart.x > view.x || apart.y > view.y) continue;
        best = step;
        least_error = error;
    }
    return best;
}

fsm::Task slip(FileMonster& monster, fsm::TaskHost& /*host*/, const Action& action) {
    const Vec from = monster.aim_of(action).place;
    const Vec step = way_out(monster, from, monster.real(action, distance));
    const int length = monster.whole(action, ticks);
    monster.face(unit_or(from - monster.position - step, monster.aim));
    monster.pose = {.length = length};
    monster.emit(event::Dash{unit_or(step, -monster.aim)});
    monster.glide_by(step, length);
    co_await fsm::ticks(length);
    monster.glide({});
    monster.reach_trigger(Trigger::dash);
}

fsm::Task brace(FileMonster& monster, fsm::TaskHost& /*host*/, const Action& action) {
    monster.pose = {.length = monster.whole(action, ticks)};
    co_await fsm::ticks(monster.pose.length);
}

void begin_entrance(FileMonster& monster, const Action& action) {
    alert(monster, monster.scene().hero());
    monster.emit(event::Entrance{monster.whole(action, ticks)});
}

fsm::Task rewire(FileMonster& monster, fsm::TaskHost& /*host*/, const Action& action) {
    monster.attacks_since_summons = 0;
    monster.pose = {.length = monster.boss->begin_phase() ? monster.whole(action, ticks) : 1};
    co_await fsm::ticks(monster.pose.length);
}

fsm::Task trade(FileMonster& monster, fsm::TaskHost& host, const Action& action) {
    trade_with_blade(monster, *action.other_state);
    co_await brace(monster, host, action);
}

fsm::Task swap_minions(FileMonster& monster, fsm::TaskHost& host, const Action& action) {
    swap_attacks_of_minions(monster);
    co_await brace(monster, host, action);
}

fsm::Task stoke(FileMonster& monster, fsm::TaskHost& /*host*/, const Action& action) {
    // With nothing left to stoke, it would only keep the hero waiting.
    for (int left = monster.whole(action, ticks); left > 0; --left) {
        co_await fsm::next_tick();
        if (!monster.boss->home || !monster.boss->home->can_stoke) break;
    }
}

std::vector<Verb> fighting_verbs() {
    return {
        {.name = "close_in",
         .help = "Walks to within range of its target, and holds its ground there",
         .parameters = {{range, Usual::derived}, {pace, 1}},
         .move = walk_into_range,
         .step = step_into_range},
        {.name = "keep_distance",
         .help = "Backs away from a target within the distance, and follows one that is out of range",
         .parameters = {{range, Usual::derived}, {distance, 3.5}},
         .move = keep_distance},
        {.name = "circle",
         .help = "Goes round its target at the distance. It draws a patience, for a row with after = "
                 "\"patience\"",
         .parameters = {{range, Usual::derived}, {distance, 3}, {least_ticks, 50}, {most_ticks, 170}},
         .enter = draw_patience,
         .move = circle},
        {.name = "prowl",
         .help = "Comes within the distance, and then walks sideways",
         .parameters = {{distance, 5}, {pace, 1}},
         .move = prowl},
        {.name = "flee",
         .help = "Runs from its target",
         .parameters = {{pace, 1}},
         .move = flee,
         .step = step_away},
        {.name = "tunnel",
         .help =
             "Goes after its target under the floor, where nothing can hit it, and is done when its time is "
             "up. Walls and shores still stop it",
         .parameters = {{range, Usual::derived}, {pace, 2}, {ticks, 120}},
         .enter = go_under,
         .exit = come_up,
         .move = tunnel,
         .run = hold_breath},
        {.name = "watch", .help = "Stands, and turns toward its target", .update = watch},
        {.name = "slip",
         .help = "Darts through bodies to about the distance from its target, and is then done",
         .parameters = {{distance, 5}, {ticks, 12}},
         .run = slip},
        {.name = "entrance",
         .help = "Stands warded while its name is shown, and is then done. Nothing hurts the hero meanwhile",
         .parameters = {{ticks, 150}},
         .tags = {Tag::warded, Tag::entrance},
         .enter = begin_entrance,
         .run = brace},
        {.name = "rewire",
         .help = "Begins its next phase, and is then done. It stands warded while it gets its own attacks "
                 "back, and draws a row that answers the hero's commonest habit",
         .parameters = {{ticks, 90}},
         .tags = {Tag::warded, Tag::rewire},
         .run = rewire},
        {.name = "brace",
         .help = "Stands warded while its clip plays once, and is then done",
         .parameters = {{ticks, 60}},
         .tags = {Tag::warded},
         .run = brace},
        {.name = "block",
         .help = "Stands ready, and is then done. A light swing does not hurt it, and is the event blocked",
         .parameters = {{ticks, 60}},
         .tags = {Tag::blocks},
         .update = watch,
         .run = brace},
        {.name = "trade",
         .help = "Trades the attack of one of its states for the one in the hero's blade, stands, and is "
                 "then done",
         .parameters = {{ticks, 20}},
         .extra = Extra::state,
         .run = trade},
        {.name = "swap_minions",
         .help = "Makes two of its minions trade attacks, stands, and is then done",
         .parameters = {{ticks, 60}},
         .run = swap_minions},
        {.name = "stoke",
         .help = "Stands warded while the room's stoked vents and glasses attack. It is done at once if "
                 "there are none",
         .parameters = {{ticks, 300}},
         .tags = {Tag::warded, Tag::stoking},
         .run = stoke},
        {.name = "summon_guards",
         .help = "As summon, and it is warded until they have fallen",
         .parameters = {{ticks, 60}, {minions, 2}, {summon_distance, 3}},
         .extra = Extra::kinds,
         .tags = {Tag::warded, Tag::guards},
         .run = summon},
        {.name = "wait",
         .help = "Stands while its clip plays once, and is then done",
         .parameters = {{ticks, 60}},
         .run = wait},
        {.name = "summon",
         .help = "Waits, calls up minions of the kinds listed, and is then done. They crumble when it dies",
         .parameters = {{ticks, 60}, {minions, 2}, {summon_distance, 3}},
         .extra = Extra::kinds,
         .run = summon},
        {.name = "bar",
         .help =
             "Stands like a wall, against bodies, sight and missiles. It waits until nobody is in its way",
         .tags = {Tag::bars}},
        {.name = "die", .help = "Dies", .tags = {Tag::dies}},
    };
}

}  // namespace

std::span<const Verb> movement_verbs() {
    static const std::vector<Verb> all = [] {
        std::vector<Verb> verbs = fighting_verbs();
        std::ranges::move(travel_verbs(), std::back_inserter(verbs));
        return verbs;
    }();
    return all;
}

}  // namespace sim::files

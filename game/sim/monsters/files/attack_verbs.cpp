// The attacks that a monster file's states can make.
#include <algorithm>

#include "game/sim/monsters/files/boss_words.hpp"
#include "game/sim/monsters/files/burrowing.hpp"
#include "game/sim/monsters/files/file_monster.hpp"
#include "game/sim/monsters/files/fire.hpp"
#include "game/sim/monsters/files/threads.hpp"
#include "game/sim/monsters/files/words.hpp"

namespace sim::files {
namespace {

using enum Parameter;

FlightTuning flight_of(const FileMonster& monster, const Action& action) {
    return {monster.attack_of(action), monster.real(action, speed)};
}

/// Whatever row led here, no attack begins off screen.
template <auto Attack>
fsm::Task when_in_view(FileMonster& monster, fsm::TaskHost& host, const Action& action) {
    monster.charge = {};
    while (!monster.is_in_view()) co_await fsm::next_tick();
    ++monster.attacks_since_summons;
    monster.face(monster.toward_target());
    co_await Attack(monster, host, action);
}

/// Warns of a geyser of fire, which comes whatever happens to the monster meanwhile, short of death.
void open_geyser(FileMonster& monster, const AttackTuning& eruption, Vec place) {
    if (monster.scene().terrain().plan().is_solid(place)) return;
    Blow blow = monster.blow_of(eruption.damage);
    blow.source = Source::fire;
    Combat& combat = monster.scene().combat();
    combat.lay({{Area::circle(place, eruption.spread / 2), blow, combat.new_attack()},
                monster.warning_length(eruption.tell_ticks),
                0});
}

Area circle_round(const Monster& monster, const AttackTuning& attack) {
    return Area::circle(monster.position, attack.reach);
}

/// It comes down short of a wall, or the blow would spread on the far side.
Area circle_ahead(const Monster& monster, const AttackTuning& attack) {
    const float ahead =
        monster.scene().terrain().free_length(monster.position, monster.aim, attack.reach + monster.radius) -
        monster.radius;
    return Area::circle(monster.position + monster.aim * ahead, attack.spread / 2);
}

template <Area (*Shape)(const Monster&, const AttackTuning&)>
fsm::Task strike(FileMonster& monster, fsm::TaskHost& host, const Action& action) {
    const AttackTuning attack = monster.attack_of(action);
    for (int blow = 0; blow < monster.whole(action, repeat) && monster.is_in_view(); ++blow) {
        monster.face(monster.toward_target());
        if (action.geyser_state && !monster.target_within(attack.reach) && monster.sees_target()) {
            const Action& eruption = monster.tuning.blueprint().actions.at(*action.geyser_state);
            open_geyser(monster, monster.attack_of(eruption), monster.target_position());
        }
        co_await warn_and_strike(monster, host, attack, Shape(monster, attack));
    }
}

fsm::Task recover(Monster& monster, fsm::TaskHost& /*host*/, const AttackTuning& attack) {
    monster.end_warning(attack.recover_ticks);
    monster.rest_afterwards(attack.rest_ticks);
    co_await fsm::ticks(attack.recover_ticks);
}

fsm::Task shot(FileMonster& monster, fsm::TaskHost& host, const Action& action) {
    const FlightTuning flight = flight_of(monster, action);
    const AttackTuning& attack = flight.attack;
    monster.warn(lane_ahead(monster, attack), attack.tell_ticks);

    // The line follows its target at first and then holds still, so that stepping off it works.
    const int following_ticks = std::max(0, attack.tell_ticks - monster.whole(action, steady_ticks));
    for (int tick = 0; tick < following_ticks; ++tick) {
        co_await fsm::next_tick();
        monster.face(monster.toward_target());
        monster.redirect_warning(lane_ahead(monster, attack));
    }
    co_await fsm::ticks(attack.tell_ticks - following_ticks);

    shoot(monster, action.missile, monster.aim, flight);
    co_await recover(monster, host, attack);
}

fsm::Task volley(FileMonster& monster, fsm::TaskHost& host, const Action& action) {
    const FlightTuning flight = flight_of(monster, action);
    const AttackTuning& attack = flight.attack;
    const int total = monster.whole(action, missiles);
    const float step = monster.real(action, fan_degrees);
    const float fan = step * static_cast<float>(total - 1);
    monster.warn({Area::Shape::cone, monster.position, monster.aim, attack.reach,
                  std::min(fan + attack.spread, 360.0F)},
                 attack.tell_ticks);
    co_await fsm::ticks(attack.tell_ticks);

    for (int missile = 0; missile < total; ++missile)
        shoot(monster, action.missile, rotated(monster.aim, step * static_cast<float>(missile) - fan / 2),
              flight);
    co_await recover(monster, host, attack);
}

fsm::Task eruption(FileMonster& monster, fsm::TaskHost& host, const Action& action) {
    const AttackTuning attack = monster.attack_of(action);
    const Vec centre = monster.target_position();
    const int total = monster.whole(action, geysers);
    const Vec first = rotated({attack.reach, 0}, monster.scene().random().between(0, 360));
    if (monster.sees_target()) {
        open_geyser(monster, attack, centre);
        for (int geyser = 0; geyser < total; ++geyser) {
            const Vec place =
                centre + rotated(first, 360.0F * static_cast<float>(geyser) / static_cast<float>(total));
            if (monster.scene().terrain().in_sight(centre, place)) open_geyser(monster, attack, place);
        }
    }
    co_await warn_and_strike(monster, host, attack,
                             Area::circle(monster.position, monster.real(action, blast_radius)));
}

fsm::Task charge(FileMonster& monster, fsm::TaskHost& host, const Action& action) {
    const FlightTuning flight = flight_of(monster, action);
    co_await monster.charge.run(monster, host, flight);
    co_await fsm::ticks(monster.whole(action, pause_ticks));
}

void run_on(FileMonster& monster, const Action& /*action*/) {
    monster.go_straight(monster.charge.velocity());
}

/// What all attacks take, and then their own.
std::vector<Usual> taking(double usual_reach, double usual_spread, std::initializer_list<Usual> own) {
    std::vector<Usual> all{{reach, usual_reach}, {range, Usual::derived}, {spread, usual_spread},
                           {damage, 10},         {tell_ticks, 40},        {rest_ticks, 40}};
    all.insert(all.end(), own);
    return all;
}

}  // namespace

std::span<const Verb> attack_verbs() {
    constexpr Usual recovery{recover_ticks, 30};
    static const std::vector<Verb> all{
        {.name = "cone",
         .help = "A swing ahead. Its spread is the whole angle, in degrees",
         .parameters = taking(2, 120, {recovery, {repeat, 1}}),
         .extra = Extra::geyser,
         .run = when_in_view<strike<cone_ahead>>},
        {.name = "lane",
         .help = "A thrust ahead. Its spread is the lane's width",
         .parameters = taking(3, 1, {recovery, {repeat, 1}}),
         .extra = Extra::geyser,
         .run = when_in_view<strike<lane_ahead>>},
        {.name = "slam",
         .help = "A round blow that lands its reach ahead. Its spread is the diameter",
         .parameters = taking(1.5, 3, {recovery, {repeat, 1}}),
         .extra = Extra::geyser,
         .run = when_in_view<strike<circle_ahead>>},
        {.name = "burst",
         .help = "A blow all round it, as far as its reach",
         .parameters = {{reach, 2},
                        {range, Usual::derived},
                        {damage, 10},
                        {tell_ticks, 40},
                        {rest_ticks, 40},
                        recovery,
                        {repeat, 1}},
         .extra = Extra::geyser,
         .run = when_in_view<strike<circle_round>>},
        {.name = "shot",
         .help = "One missile, along a line that follows the target at first. Its spread is the line's width",
         .parameters = taking(10, 0.9, {recovery, {speed, 10}, {steady_ticks, 24}}),
         .extra = Extra::missile,
         .run = when_in_view<shot>},
        {.name = "ray",
         .help = "A blow down a line that follows the target at first. Its spread is the line's width",
         .parameters = taking(10, 0.9, {recovery, {steady_ticks, 26}}),
         .run = when_in_view<bosses::ray>},
        {.name = "combo",
         .help = "Swings, with a lunge of up to the distance before each. The last deals double",
         .parameters = taking(2, 150, {recovery, {repeat, 3}, {distance, 2}}),
         .run = when_in_view<bosses::combo>},
        {.name = "dash",
         .help = "A blow on a whole lane, which it crosses in so many ticks. Its spread is the lane's width",
         .parameters = taking(6, 1.3, {recovery, {ticks, 6}}),
         .run = when_in_view<bosses::dash>},
        {.name = "leap",
         .help = "Lands on the target's place, flying for the last ticks of the warning. Its spread is the "
                 "diameter",
         .parameters = taking(7, 3, {recovery, {ticks, 18}}),
         .run = when_in_view<bosses::leap>},
        {.name = "volley",
         .help = "A fan of missiles. Its spread is the degrees that the warning adds to the fan",
         .parameters = taking(10, 10, {recovery, {speed, 7}, {missiles, 3}, {fan_degrees, 16}}),
         .extra = Extra::missile,
         .run = when_in_view<volley>},
        {.name = "eruption",
         .help = "A geyser under the target, a ring of them at its reach round that, and a blow round the "
                 "monster. Its spread is a geyser's diameter",
         .parameters = taking(3, 2.5, {recovery, {geysers, 5}, {blast_radius, 2}}),
         .run = when_in_view<eruption>},
        {.name = "charge",
         .help = "A straight run that ends early at a wall or a shore. Its spread is the lane's width",
         .parameters = taking(7, 1.5, {{speed, 10}, {pause_ticks, 0}}),
         .move = run_on,
         .run = when_in_view<charge>},
        {.name = "lob",
         .help = "A pot that flies over walls to where the target stood, and leaves fire. Its spread is the "
                 "diameter. Guard its row with can_lob",
         .parameters = taking(8, 3, {recovery, {flight_ticks, 30}, {burn_ticks, 180}, {burn_damage, 5}}),
         .exit = forget_pot,
         .run = when_in_view<lob>},
        {.name = "fire_ring",
         .help = "A blow all round it, which leaves a ring of fires inside its edge. Its spread is a fire's "
                 "diameter",
         .parameters = taking(3, 1.3, {recovery, {flames, 12}, {burn_ticks, 180}, {burn_damage, 5}}),
         .run = when_in_view<fire_ring>},
        {.name = "emerge",
         .help =
             "Goes under the floor to where the target stood, and bursts out there. It stops at a wall or "
             "a shore. Its spread is the diameter",
         .parameters = taking(4, 2.5, {recovery}),
         .enter = go_under,
         .exit = come_up,
         .move = rush_under_the_warning,
         .run = when_in_view<emerge>},
        {.name = "hook",
         .help = "A thrust that drags whoever it hits toward the monster. Its spread is the lane's width",
         .parameters = taking(6, 1, {recovery, {pull, 18}}),
         .run = when_in_view<hook>},
        {.name = "mend",
         .help =
             "Heals the friend within reach who needs it most, gives back its cut attacks, and hurts foes "
             "round it. With no such friend, it strikes round the target. Its spread is the diameter",
         .parameters =
             taking(7, 3, {recovery, {steady_ticks, 30}, {healing, 20}, {hero_healing, 5}, {mends, 3}}),
         .exit = forget_patient,
         .run = when_in_view<mend>},
    };
    return all;
}

bool is_attack(const Verb& verb) {
    return std::ranges::any_of(attack_verbs(), [&](const Verb& attack) { return &attack == &verb; });
}

}  // namespace sim::files

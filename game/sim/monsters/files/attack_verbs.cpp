// The attacks that a monster file's states can make, with their usual numbers.
#include <utility>

#include "game/sim/monsters/files/file_monster.hpp"
#include "game/sim/monsters/files/words.hpp"

namespace sim::files {
namespace {

using enum Parameter;

fsm::Task make_held_attack(FileMonster& monster, fsm::TaskHost& /*host*/, const Action& /*action*/) {
    ++monster.attacks_since_summons;
    monster.begin_held_attack();
    do co_await fsm::next_tick();
    while (monster.continue_attack());
}

Verb attack_verb(AttackVerb verb, std::string_view help, std::vector<Usual> usual,
                 Extra extra = Extra::none) {
    return {.name = fsm::name_of(verb),
            .help = help,
            .parameters = std::move(usual),
            .extra = extra,
            .tags = {Tag::tell},
            .attack = verb,
            .run = make_held_attack};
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
        attack_verb(AttackVerb::cone, "A swing ahead. Its spread is the whole angle, in degrees",
                    taking(2, 120, {recovery, {repeat, 1}}), Extra::geyser),
        attack_verb(AttackVerb::lane, "A thrust ahead. Its spread is the lane's width",
                    taking(3, 1, {recovery, {repeat, 1}}), Extra::geyser),
        attack_verb(AttackVerb::slam, "A round blow that lands its reach ahead. Its spread is the diameter",
                    taking(1.5, 3, {recovery, {repeat, 1}}), Extra::geyser),
        attack_verb(AttackVerb::burst, "A blow all round it, as far as its reach",
                    {{reach, 2},
                     {range, Usual::derived},
                     {damage, 10},
                     {tell_ticks, 40},
                     {rest_ticks, 40},
                     recovery,
                     {repeat, 1}},
                    Extra::geyser),
        attack_verb(
            AttackVerb::shot,
            "One missile, along a line that follows the target at first. Its spread is the line's width",
            taking(10, 0.9, {recovery, {speed, 10}, {steady_ticks, 24}}), Extra::missile),
        attack_verb(AttackVerb::ray,
                    "A blow down a line that follows the target at first. Its spread is the line's width",
                    taking(10, 0.9, {recovery, {steady_ticks, 26}})),
        attack_verb(AttackVerb::combo,
                    "Swings, with a lunge of up to the distance before each. The last deals double",
                    taking(2, 150, {recovery, {repeat, 3}, {distance, 2}})),
        attack_verb(
            AttackVerb::dash,
            "A blow on a whole lane, which it crosses in so many ticks. Its spread is the lane's width",
            taking(6, 1.3, {recovery, {ticks, 6}})),
        attack_verb(
            AttackVerb::leap,
            "Lands on the target's place, flying for the last ticks of the warning. Its spread is the "
            "diameter",
            taking(7, 3, {recovery, {ticks, 18}})),
        attack_verb(AttackVerb::volley,
                    "A fan of missiles. Its spread is the degrees that the warning adds to the fan",
                    taking(10, 10,
                           {recovery,
                            {speed, 7},
                            {missiles, 3},
                            {fan_degrees, 16},
                            {salvos, 1},
                            {salvo_ticks, 6},
                            {spin_degrees, 0}}),
                    Extra::missile),
        attack_verb(AttackVerb::eruption,
                    "A geyser under the target, a ring of them at its reach round that, and a blow round the "
                    "monster. Its spread is a geyser's diameter",
                    taking(3, 2.5, {recovery, {geysers, 5}, {blast_radius, 2}})),
        attack_verb(AttackVerb::charge,
                    "A straight run that ends early at a wall or a shore. Its spread is the lane's width",
                    taking(7, 1.5, {{speed, 10}, {pause_ticks, 0}})),
        attack_verb(
            AttackVerb::lob,
            "A pot that flies over walls to where the target stood, and leaves fire. Its spread is the "
            "diameter. Guard its row with can_lob",
            taking(8, 3, {recovery, {flight_ticks, 30}, {burn_ticks, 180}, {burn_damage, 5}})),
        attack_verb(
            AttackVerb::fire_ring,
            "A blow all round it, which leaves a ring of fires inside its edge. Its spread is a fire's "
            "diameter",
            taking(3, 1.3, {recovery, {flames, 12}, {burn_ticks, 180}, {burn_damage, 5}})),
        attack_verb(
            AttackVerb::emerge,
            "Goes under the floor to where the target stood, and bursts out there. It stops at a wall or "
            "a shore. Its spread is the diameter",
            taking(4, 2.5, {recovery})),
        attack_verb(AttackVerb::hook,
                    "A thrust that drags whoever it hits toward the monster. Its spread is the lane's width",
                    taking(6, 1, {recovery, {pull, 18}})),
        attack_verb(
            AttackVerb::mend,
            "Heals the friend within reach who needs it most, gives back its cut attacks, and hurts foes "
            "round it. With no such friend, it strikes round the target. Its spread is the diameter",
            taking(7, 3, {recovery, {steady_ticks, 30}, {healing, 20}, {hero_healing, 5}, {mends, 3}})),
    };
    return all;
}

}  // namespace sim::files

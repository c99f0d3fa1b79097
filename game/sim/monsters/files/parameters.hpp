#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <variant>

#include <fsm/names.hpp>

#include "game/sim/monsters/attacks/attack.hpp"

namespace sim::files {

/// A number that a verb or a sense takes. A file names it as it is named here.
enum class Parameter : std::uint8_t {
    range,
    reach,
    spread,
    damage,
    tell_ticks,
    recover_ticks,
    rest_ticks,
    speed,
    steady_ticks,
    pause_ticks,
    repeat,
    missiles,
    fan_degrees,
    salvos,
    salvo_ticks,
    spin_degrees,
    geysers,
    blast_radius,
    flight_ticks,
    burn_ticks,
    burn_damage,
    flames,
    pull,
    healing,
    hero_healing,
    mends,
    pace,
    degrees,
    distance,
    least_ticks,
    most_ticks,
    ticks,
    minions,
    summon_distance,
    percent,
    count,
    delay,
    weight,
};

inline constexpr std::size_t parameter_count = fsm::names<Parameter>.size();

/// The values that a number may have.
struct Limits {
    double least = 0;
    double most = 0;
    bool whole = false;
};

struct ParameterInfo {
    Parameter parameter;
    Limits limits;
    std::string_view help;
    std::variant<int Attack::*, float Attack::*> in_attack;  ///< Null if no attack takes it.
};

inline constexpr auto parameters = [] {
    using enum Parameter;
    constexpr double most_ticks_of_all = 36'000;
    constexpr Limits metres{0, 1000};
    constexpr Limits any_ticks{0, most_ticks_of_all, true};
    constexpr Limits some_ticks{1, most_ticks_of_all, true};
    constexpr Limits fair_ticks{least_tell_ticks, most_ticks_of_all, true};
    return std::array<ParameterInfo, parameter_count>{{
        {range, metres, "How near the target must be, centre to centre", &Attack::range},
        {reach, metres, "How far the attack extends", &Attack::reach},
        {spread, {0, 360}, "How wide it is", &Attack::spread},
        {damage, {0, 100'000, true}, "If it lands", &Attack::damage},
        {tell_ticks, fair_ticks, "The warning", &Attack::tell_ticks},
        {recover_ticks, some_ticks, "Open to attack afterwards", &Attack::recover_ticks},
        {rest_ticks, any_ticks, "From then until it attacks again", &Attack::rest_ticks},
        {speed, {1, 100}, "Along its line, in metres a second", &Attack::speed},
        {steady_ticks, fair_ticks, "For this last part of the warning, its line holds still",
         &Attack::steady_ticks},
        {pause_ticks, any_ticks, "It stands this long after the run", &Attack::recover_ticks},
        {repeat, {1, 12, true}, "How many blows, each with its own warning", &Attack::repeat},
        {missiles, {1, 36, true}, "How many", &Attack::missiles},
        {fan_degrees, {0, 180}, "Between one missile and the next", &Attack::fan_degrees},
        {salvos, {1, 60, true}, "How many fans follow one warning", &Attack::salvos},
        {salvo_ticks, {1, 120, true}, "From one of them to the next", &Attack::salvo_ticks},
        {spin_degrees,
         {-180, 180},
         "Each is turned this far from the last, for a spiral",
         &Attack::spin_degrees},
        {geysers, {0, 24, true}, "In the ring round the one under the target", &Attack::geysers},
        {blast_radius, metres, "Of the blow round the monster itself", &Attack::blast_radius},
        {flight_ticks, some_ticks, "For this last part of the warning, the pot is in the air",
         &Attack::travel_ticks},
        {burn_ticks, {0, 600, true}, "How long its fire lasts", &Attack::burn_ticks},
        {burn_damage,
         {0, 100'000, true},
         "Twice a second, to whoever stands in the fire",
         &Attack::burn_damage},
        {flames, {0, 24, true}, "How many fires make the ring", &Attack::flames},
        {pull,
         {0, 40},
         "How fast whoever it hits starts to slide toward it, in metres a second",
         &Attack::pull},
        {healing, {0, 100'000, true}, "The health that it gives to a monster", &Attack::healing},
        {hero_healing,
         {0, 100'000, true},
         "The health that it gives to the hero, as his thrall or his echo",
         &Attack::hero_healing},
        {mends,
         {0, 9, true},
         "It passes over anyone who has been mended this often in the room",
         &Attack::mends},
        {pace, {0, 5}, "Times its speed"},
        {degrees, {-360, 360}, "To its right"},
        {distance, metres, "From the target", &Attack::distance},
        {least_ticks, any_ticks, "The least patience that it draws"},
        {most_ticks, any_ticks, "The most patience that it draws"},
        {ticks, some_ticks, "How long it takes", &Attack::travel_ticks},
        {minions, {0, 12, true}, "How many come"},
        {summon_distance, {0, 20}, "How far from it they appear"},
        {percent, {0, 100, true}, "Of its full health"},
        {count, {1, 100, true}, "How many"},
        {delay, any_ticks, "A row's `after`"},
        {weight, {0, 1000, true}, "A row's share of the chance"},
    }};
}();

[[nodiscard]] constexpr const ParameterInfo& info_of(Parameter parameter) {
    return parameters.at(static_cast<std::size_t>(parameter));
}

static_assert(std::ranges::all_of(parameters, [](const ParameterInfo& info) {
    return &info_of(info.parameter) == &info;
}));

}  // namespace sim::files

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include <fsm/names.hpp>

#include "game/sim/monsters/monster_tuning.hpp"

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
};

inline constexpr auto parameters = [] {
    using enum Parameter;
    constexpr double most_ticks_of_all = 36'000;
    constexpr Limits metres{0, 1000};
    constexpr Limits any_ticks{0, most_ticks_of_all, true};
    constexpr Limits some_ticks{1, most_ticks_of_all, true};
    constexpr Limits fair_ticks{least_tell_ticks, most_ticks_of_all, true};
    return std::array<ParameterInfo, parameter_count>{{
        {range, metres, "How near the target must be, centre to centre"},
        {reach, metres, "How far the attack extends"},
        {spread, {0, 360}, "How wide it is"},
        {damage, {0, 100'000, true}, "If it lands"},
        {tell_ticks, fair_ticks, "The warning"},
        {recover_ticks, some_ticks, "Open to attack afterwards"},
        {rest_ticks, any_ticks, "From then until it attacks again"},
        {speed, {1, 100}, "Along its line, in metres a second"},
        {steady_ticks, fair_ticks, "For this last part of the warning, its line holds still"},
        {pause_ticks, any_ticks, "It stands this long after the run"},
        {repeat, {1, 12, true}, "How many blows, each with its own warning"},
        {missiles, {1, 36, true}, "How many"},
        {fan_degrees, {0, 90}, "Between one missile and the next"},
        {geysers, {0, 24, true}, "In the ring round the one under the target"},
        {blast_radius, metres, "Of the blow round the monster itself"},
        {flight_ticks, some_ticks, "For this last part of the warning, the pot is in the air"},
        {burn_ticks, {0, 600, true}, "How long its fire lasts"},
        {burn_damage, {0, 100'000, true}, "Twice a second, to whoever stands in the fire"},
        {flames, {0, 24, true}, "How many fires make the ring"},
        {pull, {0, 40}, "How fast whoever it hits starts to slide toward it, in metres a second"},
        {healing, {0, 100'000, true}, "The health that it gives to a monster"},
        {hero_healing, {0, 100'000, true}, "The health that it gives to the hero, as his thrall or his echo"},
        {mends, {0, 9, true}, "It passes over anyone who has been mended this often in the room"},
        {pace, {0, 5}, "Times its speed"},
        {distance, metres, "From the target"},
        {least_ticks, any_ticks, "The least patience that it draws"},
        {most_ticks, any_ticks, "The most patience that it draws"},
        {ticks, some_ticks, "How long it takes"},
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

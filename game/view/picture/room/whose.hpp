#pragma once

#include <cstdint>

#include "game/sim/monsters/fighter.hpp"
#include "game/view/picture/colors.hpp"

namespace view {

/// Whose an attack is. Each has a colour that nothing else in a fight has, and shapes of its own.
enum class Whose : std::uint8_t {
    threat,  ///< Red.
    given,   ///< Mint green. It hurts the hero as well as the monsters.
    heros,   ///< Gold: his echoes, and his fire.
    allys,   ///< Blue, as his own magic is.
};

[[nodiscard]] constexpr bool hurts_hero(Whose whose) {
    return whose == Whose::threat || whose == Whose::given;
}

[[nodiscard]] inline Whose whose_is(const sim::Blow& blow) {
    if (blow.side == sim::Side::ally)
        return blow.echo_depth > 0 || blow.source == sim::Source::fire ? Whose::heros : Whose::allys;
    return blow.is_given ? Whose::given : Whose::threat;
}

/// Of the attack that it is making.
[[nodiscard]] inline Whose whose_is(const sim::Fighter& fighter) {
    if (fighter.side == sim::Side::ally) return fighter.is_heros_echo() ? Whose::heros : Whose::allys;
    return fighter.makes_a_given_attack() ? Whose::given : Whose::threat;
}

[[nodiscard]] constexpr const colors::Ramp& colors_of(Whose whose) {
    switch (whose) {
        case Whose::given: return colors::ghost;
        case Whose::heros: return colors::golden;
        case Whose::allys: return colors::arcane;
        case Whose::threat: break;
    }
    return colors::blood;
}

[[nodiscard]] constexpr const colors::Ramp& flames_of(Whose whose) {
    return whose == Whose::threat ? colors::ember : colors_of(whose);
}

}  // namespace view

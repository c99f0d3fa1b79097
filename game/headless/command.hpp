#pragma once

#include <string>
#include <variant>

#include "engine/input/input.hpp"
#include "game/sim/dungeon/room_plan.hpp"
#include "game/sim/enchantments/enchantment.hpp"
#include "game/sim/monsters/blade.hpp"

namespace headless {

struct Set {
    std::string key;
    double value = 0;
};

struct Hurt {
    std::string name;
    int damage = 0;
};

struct Steal {
    std::string move;  ///< Empty to empty the blade.
};

struct Give {
    std::string name;
    std::string state;
    std::string move;
};

struct GraftMove {
    sim::Trigger trigger;
    std::string move;
};

/// Everything that can be done to a simulation between two ticks, whether by a player, a script or the bot.
using Command = std::variant<input::Change, Set, physics::Box, sim::Spawn, Hurt, sim::Enchantment, Steal,
                             GraftMove, Give>;

}  // namespace headless

#pragma once

#include <optional>
#include <vector>

#include "game/sim/dungeon/encounter.hpp"
#include "game/sim/world/world.hpp"

// What a player could tell from one frame. The bot learns of monsters and dangers in no other way.

namespace headless::bot {

using sim::Vec;

/// An enemy on the screen.
struct Foe {
    Vec position{};
    Vec step{};  ///< How far it moves in a tick.
    float radius = 0;
    bool frail = false;   ///< Not worth a Lance.
    bool blocks = false;  ///< It stands ready to turn a swing.
};

/// A part of the floor that is going to hurt, between two ticks counted from the frame.
struct Danger {
    sim::Area area;
    int from = 0;
    int until = 0;
    Vec step{};             ///< How far it moves in a tick.
    sim::ActorId attacker;  ///< If it is a tell, which could be cut.
    int lands_in = 0;       ///< Ticks until that tell ends.
    bool is_given = false;
};

/// What the floor shows of a trade. A player soon knows how hard each attack hits.
struct Preview {
    sim::ActorId maker;
    int damage_to_monsters = 0;
    int threat_now = 0;    ///< The damage of the attack that he stands in.
    int threat_after = 0;  ///< The same after the trade. Below 0 if it would heal him.
};

struct Doorway {
    Vec position{};
    sim::Reward reward = sim::Reward::none;
};

struct Sight {
    Vec hero{};
    float health_share = 1;
    int mana = 0;

    std::vector<Foe> foes;
    std::vector<Vec> bearings;  ///< Of the enemies off the screen, as the arrows at its edge give them.
    std::vector<Danger> dangers;
    std::optional<Preview> preview;

    sim::EncounterState room = sim::EncounterState::waiting;
    std::vector<sim::Card> cards;
    int chosen_card = 0;
    bool stands_still = false;  ///< Everything was stopped, for a cut or for its lesson.

    // Where these are is part of the room's layout, which the bot knows.
    std::vector<Doorway> doors;
    std::optional<Vec> full_shrine;
};

/// Half the screen, in metres.
inline constexpr Vec half_view{10, 5.6F};

[[nodiscard]] Sight look_at(const sim::World& world);

}  // namespace headless::bot

#pragma once

#include <optional>
#include <vector>

#include "game/sim/basics/area.hpp"
#include "game/sim/monsters/attacks/attack.hpp"

namespace sim {

class Actor;
class Hero;
class Monster;

/// What a monster would do at once, if the hero traded with it now. The floor shows it, and the bots read it.
struct TradePreview {
    struct Victim {
        const Monster* monster;
        int damage;  ///< Of the first blow.
    };

    const Monster* maker = nullptr;
    int state = 0;            ///< Of the maker's chart.
    Attack attack;            ///< The one in his blade, as that state would make it.
    Vec from{};               ///< Where the maker would stand.
    std::vector<Area> areas;  ///< The blow's, and then those of its geysers.
    std::vector<Victim> victims;
    bool hurts_hero = false;  ///< If he stayed where he is.
    const Actor* healed = nullptr;
    std::optional<Vec> falls_in_at;  ///< It would run over a shore there.
};

/// Of the trade that a press would make now, or else in the next opening that he stands in. None if his blade
/// is empty, or he stands in no monster's warning.
[[nodiscard]] std::optional<TradePreview> preview_trade(const Hero& hero);
/// The blade must be full, and the monster in an attack.
[[nodiscard]] TradePreview preview_trade(const Hero& hero, const Monster& monster);

}  // namespace sim

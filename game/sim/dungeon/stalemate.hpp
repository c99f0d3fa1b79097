#pragma once

#include <cstdint>

#include "game/sim/dungeon/game_mode.hpp"

namespace sim {

/// Sees to it that a fight can always go on, whatever a monster's file or the room's map says.
///   - A monster that stays under the floor or in a ward is exposed for a while.
///   - One that the hero cannot walk up to is brought to his part of the room.
///   - One that only runs away is staggered.
///   - Under a hero who stands where his foes cannot come, geysers open.
class Stalemate final : public RoomRule {
public:
    void update(Room& room) override;

private:
    void note_progress(const Room& room);
    void flush_out_hero(Room& room);

    std::int64_t enemy_health_ = 0;
    int quiet_ticks_ =
        0;  ///< Since an enemy was last hurt. Minions, of which there may be no end, do not count.
    int damage_taken_ = 0;
    int hiding_ticks_ = 0;
};

enum class Sight : std::uint8_t { needed, needless };

/// Whether a body that starts at `from` can walk to within `reach` of the place.
[[nodiscard]] bool can_walk_up_to(const Terrain& terrain, physics::Circle from, Vec place, float reach,
                                  Sight sight = Sight::needed);

}  // namespace sim

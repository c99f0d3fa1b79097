#pragma once

#include <cstdint>
#include <vector>

#include "game/sim/dungeon/game_mode.hpp"

namespace sim {

/// How long one monster has kept out of the fight, in each way.
struct Standoff {
    ActorId monster;
    int hidden_ticks = 0;    ///< Under the floor, blocking, a wall, or in a ward of its own.
    int warded_ticks = 0;    ///< The same, or behind its guards.
    int open_ticks = 0;      ///< Since it was last in either.
    int exposed_ticks = 0;   ///< What is left of a time in which neither works.
    int stranded_ticks = 0;  ///< Where the hero cannot walk up to it.
    int peaceful_ticks = 0;  ///< Since it last attacked.
};

/// Makes sure that a fight can always go on, whatever a monster's file or the room's map says.
///   - A monster that stays under the floor or in a ward is exposed for a while.
///   - One that the hero cannot walk up to is brought to his part of the room.
///   - One that only runs away is staggered.
///   - Under a hero who stands where his foes cannot come, geysers open.
class Stalemate final : public RoomRule {
public:
    void update(Room& room) override;

private:
    [[nodiscard]] Standoff& standoff_of(const Monster& monster);
    void fetch_stranded(Room& room);
    void note_progress(const Room& room);
    void flush_out_hero(Room& room);

    std::vector<Standoff> standoffs_ = std::vector<Standoff>(256);  ///< By the slot of each actor.
    std::int64_t enemy_health_ = 0;
    /// Since an enemy was last hurt. Minions do not count, since there may be no end of them.
    int quiet_ticks_ = 0;
    int damage_taken_ = 0;
    int hiding_ticks_ = 0;
};

enum class Sight : std::uint8_t { needed, needless };

/// Whether a body that starts at `from` can walk to within `reach` of the place.
[[nodiscard]] bool can_walk_up_to(const Terrain& terrain, physics::Circle from, Vec place, float reach,
                                  Sight sight = Sight::needed);

}  // namespace sim

#pragma once

#include <optional>

#include "game/screens/screen.hpp"
#include "game/sim/dungeon/rules.hpp"

namespace screens {

/// Whether a run begins in the teaching room.
enum class Lesson : std::uint8_t { if_needed, again, skipped };

/// None if the player has chosen none, or the roster lacks it.
[[nodiscard]] std::optional<sim::Move> first_move_of(const Discoveries& discoveries,
                                                     const sim::Roster& roster);

struct NewGame {
    sim::RoomStart start;
    std::shared_ptr<const sim::Rules> rules;  ///< Null if they have not been read yet.
};

/// Throws `formats::InputError`.
[[nodiscard]] NewGame new_run(const Services& services, std::uint64_t seed, Lesson lesson);

/// The size that the title's Horde starts with. No other size sets a record.
inline constexpr int usual_horde_size = 0;

[[nodiscard]] inline NewGame new_horde(std::uint64_t seed, int size = usual_horde_size) {
    return {{.mode = sim::Mode::survival, .horde_size = size, .seed = seed}};
}

}  // namespace screens

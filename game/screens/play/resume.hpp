#pragma once

#include <memory>

#include "game/screens/play/running_game.hpp"

// Bringing a saved run back under today's rules. Nothing here writes a file, so the player can still cancel.

namespace screens {

/// What is no longer as it was when a run was saved.
struct RunChanges {
    bool has_other_rules = false;
    bool restarts_room = false;
    bool ends_records = false;

    friend bool operator==(RunChanges, RunChanges) = default;
};

struct ResumedRun {
    std::unique_ptr<RunningGame> game;  ///< At the tick where he left, unless the room restarts.
    RunChanges changes;
};

/// False if `--assets` changes any rule that a game from that start can meet.
[[nodiscard]] bool are_built_in(const sim::Rules& rules, const sim::RoomStart& start,
                                const content::Assets& assets);

/// The kind, move or room that the run cannot do without, and that these assets lack. Empty if there is none.
/// It reads the monsters again, so ask only once the rules have failed to load.
[[nodiscard]] std::string missing_for(const sim::RoomStart& start, const content::Assets& assets);

/// Names the mods that the run was saved with and that are not switched on. False if there is none.
bool tell_of_mods_that_are_off(const SavedRun& saved, const Services& services);

/// Runs the saved room's keys again. The rules must have been read for its start. Throws
/// `formats::InputError`.
[[nodiscard]] ResumedRun resume(SavedRun saved, const std::shared_ptr<const sim::Rules>& rules,
                                const Services& services);

}  // namespace screens

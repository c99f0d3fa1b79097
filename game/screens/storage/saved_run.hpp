#pragma once

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/content/mods/needs.hpp"
#include "game/sim/dungeon/room_start.hpp"

namespace screens {

inline constexpr int last_run_slot = 999;

/// `run.toml` for slot 1, and then `run-2.toml` and so on.
[[nodiscard]] std::string run_file_name(int slot);
[[nodiscard]] std::optional<int> run_slot_of(const std::filesystem::path& file);

/// Which records a run's result can set.
struct Eligibility {
    sim::Difficulty difficulty = sim::Difficulty::fierce;  ///< The gentlest that any of it was played at.
    bool sets_records = true;   ///< Not once it has been rewound or its rules changed.
    bool at_full_speed = true;  ///< Not once it has been slowed or stepped. Then its time sets no record.

    friend bool operator==(Eligibility, Eligibility) = default;
};

/// A run as it stood at the last door, and what has happened since.
struct SavedRun {
    sim::RoomStart start;
    Eligibility eligibility;
    std::string played;  ///< The rest of a tick script that begins with that start. Empty at the door.
    int ticks = 0;       ///< On the run's clock at the end of that.
    std::optional<std::uint64_t> rules;  ///< `sim::fingerprint_of_rules_met`. Before version 3, none.
    int turn = 0;                        ///< Of the saved runs, the one that was played last has the highest.
    std::vector<content::NeededMod> mods;

    [[nodiscard]] int ticks_played() const { return std::max(start.tally.ticks, ticks); }

    friend bool operator==(const SavedRun&, const SavedRun&) = default;
};

/// Those that a run on these assets needs. It carries only as many as leave room in its file for the keys.
[[nodiscard]] std::vector<content::NeededMod> mods_to_save(const content::Assets& assets);

/// None if the file says that the last run has ended. Throws `formats::InputError` or `NewerVersion`.
[[nodiscard]] std::optional<SavedRun> parse_saved_run(std::string_view text,
                                                      const std::filesystem::path& file);

[[nodiscard]] std::string to_text(const std::optional<SavedRun>& run);

}  // namespace screens

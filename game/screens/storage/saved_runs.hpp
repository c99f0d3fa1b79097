#pragma once

#include <future>
#include <optional>
#include <span>
#include <vector>

#include "game/screens/storage/saved_run.hpp"
#include "game/screens/storage/stored_file.hpp"

namespace screens {

/// The player's unfinished runs, one in each slot: `run.toml`, `run-2.toml` and so on. A run in play holds
/// its slot, so that no other window writes there, and it never replaces another run.
class SavedRuns {
public:
    struct Entry {
        int slot = 1;
        SavedRun run;
    };

    SavedRuns(std::optional<std::filesystem::path> folder, Notices& notices)
        : folder_{std::move(folder)}, notices_{notices} {}

    void refresh();

    /// As they were at the last `refresh`, with the one that was played last first.
    [[nodiscard]] std::span<const Entry> all() const { return entries_; }

    /// Makes this the run in play, and reads it again. If that fails, tells the player why.
    [[nodiscard]] std::optional<SavedRun> claim(int slot);

    /// Ends a run that is not in play. False if another window plays it, or has done so since.
    bool give_up(const Entry& entry);

    /// The run in play, as it was last given to be saved.
    [[nodiscard]] const std::optional<SavedRun>& in_play() const { return in_play_; }

    /// The same as far as the disk has taken it, which is what Continue would bring back.
    [[nodiscard]] const std::optional<SavedRun>& on_disk() const { return on_disk_; }

    /// Saves the run in play, or with none, ends it.
    void save(const std::optional<SavedRun>& run);

    /// Saves on another thread, so that no frame waits for the disk. It waits only if `is_writing`.
    void save_in_background(const SavedRun& run);
    [[nodiscard]] bool is_writing() const;

    /// Unlocks the slot. The run stays as it was last saved.
    void release();

private:
    /// What a slot holds.
    struct Content {
        std::optional<SavedRun> run;
        bool is_usable = true;
    };

    void write();
    /// If the other thread could not save, this one tries, and tells the player what is wrong.
    void finish_writing();

    [[nodiscard]] StoredFile file_of(int slot) const;
    [[nodiscard]] Content read(int slot) const;

    /// Takes the slot, unless another window has it.
    bool hold(int slot);

    /// Takes the first slot that holds no run, and that no other window has.
    bool hold_an_empty_slot();

    std::optional<std::filesystem::path> folder_;
    Notices& notices_;
    std::vector<Entry> entries_;

    std::optional<SavedRun> in_play_;
    int slot_ = 0;                     ///< Of the run in play; 0 until it has one.
    std::optional<SavedRun> on_disk_;  ///< In that slot, as far as this window knows.
    std::optional<formats::FileLock> lock_;
    std::future<bool> writing_;  ///< Of `in_play_`. It is last, so that it ends before the slot is unlocked.
};

}  // namespace screens

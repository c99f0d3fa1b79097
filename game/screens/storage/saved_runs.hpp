#pragma once

#include <future>
#include <optional>
#include <span>
#include <vector>

#include "game/screens/storage/saved_run.hpp"
#include "game/screens/storage/stored_file.hpp"

namespace screens {

/// The player's unfinished runs, one in each slot: `run.toml`, `run-2.toml` and so on. A run in play holds
/// its slot, so that no other window writes there, and it replaces another run only after `allow_replacing`.
class SavedRuns {
public:
    struct Entry {
        int slot = 1;
        SavedRun run;
        bool is_in_play = false;
    };

    SavedRuns(std::optional<std::filesystem::path> folder, Notices& notices)
        : folder_{std::move(folder)}, notices_{notices} {}

    void refresh();

    /// As they were at the last `refresh`.
    [[nodiscard]] std::span<const Entry> all() const { return entries_; }

    /// Makes this the run in play, and reads it again. If that fails, tells the player why.
    [[nodiscard]] std::optional<SavedRun> claim(int slot);

    /// Lets the next run that is saved take this one's place, unless another window plays it, now or by then.
    void allow_replacing(const Entry& entry);

    [[nodiscard]] const std::optional<Entry>& to_be_replaced() const { return replaceable_; }

    /// The run in play, as it was last saved.
    [[nodiscard]] const std::optional<SavedRun>& in_play() const { return in_play_; }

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
    [[nodiscard]] std::filesystem::path lock_file_of(int slot) const;
    [[nodiscard]] Content read(int slot) const;

    /// Takes the slot, unless another window has it.
    bool hold(int slot);

    /// Takes the slot if it is free, and has exactly that in it.
    bool hold_if_unchanged(int slot, const std::optional<SavedRun>& expected);

    std::optional<std::filesystem::path> folder_;
    Notices& notices_;
    std::vector<Entry> entries_;
    std::optional<Entry> replaceable_;

    std::optional<SavedRun> in_play_;
    int slot_ = 0;                     ///< Of the run in play; 0 until it has one.
    std::optional<SavedRun> on_disk_;  ///< In that slot, as far as this window knows.
    std::optional<formats::FileLock> lock_;
    std::future<bool> writing_;  ///< Of `in_play_`. It is last, so that it ends before the slot is unlocked.
};

}  // namespace screens

#pragma once

#include <functional>
#include <vector>

#include "game/screens/storage/discoveries.hpp"
#include "game/screens/storage/records.hpp"
#include "game/screens/storage/saved_runs.hpp"
#include "game/screens/storage/settings.hpp"
#include "game/screens/storage/solved_puzzles.hpp"
#include "game/screens/storage/stored_file.hpp"

namespace screens {

/// The player's settings, records, discoveries, solved puzzles and saved runs. Each change is made at once,
/// to the file as it is at that moment, so that neither a hand edit nor another window's change is undone.
class Profile {
public:
    /// Adds a result, and says whether it beat a record.
    using Result = std::function<bool(Records& records)>;

    /// `on_settings` is called before any notice about the settings, the records or the runs, so that it can
    /// choose their language.
    Profile(const std::optional<std::filesystem::path>& folder, Notices& notices,
            const std::function<void(const Settings&)>& on_settings = {});

    SavedRuns runs;

    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] const Records& records() const { return records_; }
    [[nodiscard]] const Discoveries& discoveries() const { return discoveries_; }
    [[nodiscard]] const SolvedPuzzles& solved_puzzles() const { return solved_puzzles_; }

    /// Saves the options that differ from those last saved.
    void save(const Settings& settings);

    /// Whether it beat a record.
    bool add(Result result);

    /// Saves whatever is new in them.
    void discover(const Discoveries& found);
    /// The move that his runs begin with. Empty for none.
    void choose_first_move(std::string move);

    void add_solved_puzzle(std::string name);

    /// Reads what other windows have changed, in all but the settings.
    void refresh();

private:
    void save_discoveries();
    /// Joins what a file holds with what this window knows.
    void merge(Discoveries stored);

    Notices& notices_;
    StoredFile settings_file_;
    StoredFile records_file_;
    StoredFile discoveries_file_;
    StoredFile puzzles_file_;
    Settings settings_;
    Records records_;
    Discoveries discoveries_;
    SolvedPuzzles solved_puzzles_;
    bool has_unsaved_choice_ = false;
    std::vector<Result> unsaved_results_;  ///< They are saved with the next result.
};

}  // namespace screens

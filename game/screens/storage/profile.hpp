#pragma once

#include "game/screens/storage/records.hpp"
#include "game/screens/storage/saved_run.hpp"
#include "game/screens/storage/settings.hpp"
#include "game/screens/storage/stored_file.hpp"

namespace screens {

/// All that is kept of a player from one day to the next. Each change is written at once.
class Profile {
public:
    Profile(const std::optional<std::filesystem::path>& folder, Notices& notices);

    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] const std::optional<SavedRun>& saved_run() const { return saved_run_; }
    [[nodiscard]] const Records& records() const { return records_; }

    void keep(const Settings& settings);
    void keep(const std::optional<SavedRun>& run);
    void keep(const Records& records);

private:
    StoredFile settings_file_;
    StoredFile run_file_;
    StoredFile records_file_;
    Settings settings_;
    std::optional<SavedRun> saved_run_;
    Records records_;
};

}  // namespace screens

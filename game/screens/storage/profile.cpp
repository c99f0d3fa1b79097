#include "game/screens/storage/profile.hpp"

#include <utility>

namespace screens {

Profile::Profile(const std::optional<std::filesystem::path>& folder, Notices& notices)
    : settings_file_{folder, settings_file_name, notices},
      run_file_{folder, run_file_name, notices},
      records_file_{folder, records_file_name, notices} {
    settings_file_.load([this](auto text, const auto& file) { settings_ = parse_settings(text, file); },
                        Fallback::defaults);
    run_file_.load([this](auto text, const auto& file) { saved_run_ = parse_saved_run(text, file); },
                   Fallback::last_good_copy);
    records_file_.load([this](auto text, const auto& file) { records_ = parse_records(text, file); },
                       Fallback::last_good_copy);
}

void Profile::keep(const Settings& settings) {
    if (std::exchange(settings_, settings) != settings) settings_file_.save(to_text(settings));
}

void Profile::keep(const std::optional<SavedRun>& run) {
    if (std::exchange(saved_run_, run) != run) run_file_.save(to_text(run));
}

void Profile::keep(const Records& records) {
    if (std::exchange(records_, records) != records) records_file_.save(to_text(records));
}

}  // namespace screens

#include "game/screens/storage/profile.hpp"

#include <utility>

#include "game/screens/storage/toml_edit.hpp"

namespace screens {

Profile::Profile(const std::optional<std::filesystem::path>& folder, Notices& notices,
                 const std::function<void(const Settings&)>& on_settings)
    : runs{folder, notices},
      notices_{notices},
      settings_file_{folder, settings_file_name, formats::Backup::none, notices},
      records_file_{folder, records_file_name, formats::Backup::keep, notices},
      discoveries_file_{folder, discoveries_file_name, formats::Backup::keep, notices},
      puzzles_file_{folder, solved_puzzles_file_name, formats::Backup::keep, notices} {
    settings_file_.load([&](std::string_view text, const std::filesystem::path& file) {
        const RecoveredSettings recovered = recover_settings(text, file);
        settings_ = recovered.settings;
        if (on_settings) on_settings(settings_);
        std::string report;
        for (const formats::InputError& fault : recovered.faults) report += notices_.explain(fault) + ".\n";
        if (!report.empty()) notices_.warn(report + notices_.catalogue().text("notice.other_settings_used"));
    });
    if (on_settings) on_settings(settings_);  // There may be no file.
    refresh();
}

void Profile::save(const Settings& settings) {
    if (settings == settings_) return;
    const auto edit = [&](std::string text, const std::filesystem::path& file) {
        return with_changes(std::move(text), settings_, settings, file);
    };
    if (settings_file_.update(recover_settings, edit)) settings_ = settings;
}

bool Profile::add(Result result) {
    unsaved_results_.push_back(std::move(result));
    Records stored;
    bool is_record = false;
    const auto add_results = [&] {
        records_ = stored;
        for (const Result& unsaved : unsaved_results_) is_record = unsaved(records_);
    };
    const auto read = [&](auto text, const auto& file) { stored = parse_records(text, file); };
    const auto edit = [&](const std::string& text, const std::filesystem::path& file) {
        add_results();
        return with_values(text, to_text(records_), file);
    };
    if (records_file_.update(read, edit)) {
        unsaved_results_.clear();
    } else {
        add_results();
    }
    return is_record;
}

void Profile::discover(const Discoveries& found) {
    const Discoveries before = discoveries_;
    discoveries_.add(found);
    if (discoveries_ != before) save_discoveries();
}

void Profile::choose_first_move(std::string move) {
    discoveries_.first_move = std::move(move);
    has_unsaved_choice_ = true;
    save_discoveries();
}

void Profile::save_discoveries() {
    const auto read = [this](auto text, const auto& file) { merge(parse_discoveries(text, file)); };
    const auto edit = [this](const std::string& text, const std::filesystem::path& file) {
        return with_values(text, to_text(discoveries_), file);
    };
    if (discoveries_file_.update(read, edit)) has_unsaved_choice_ = false;
}

void Profile::merge(Discoveries stored) {
    discoveries_.add(stored);
    if (!has_unsaved_choice_) discoveries_.first_move = std::move(stored.first_move);
}

void Profile::add_solved_puzzle(std::string name) {
    solved_puzzles_.insert(std::move(name));
    const auto read = [this](auto text, const auto& file) {
        solved_puzzles_.merge(parse_solved_puzzles(text, file));
    };
    puzzles_file_.update(read, [this](const std::string& text, const std::filesystem::path& file) {
        return with_values(text, solved_puzzles_text(solved_puzzles_), file);
    });
}

void Profile::refresh() {
    puzzles_file_.load(
        [this](auto text, const auto& file) { solved_puzzles_.merge(parse_solved_puzzles(text, file)); });
    runs.refresh();
    discoveries_file_.load([this](auto text, const auto& file) { merge(parse_discoveries(text, file)); });
    records_ = {};
    records_file_.load([this](auto text, const auto& file) { records_ = parse_records(text, file); });
    for (const Result& unsaved : unsaved_results_) unsaved(records_);
}

}  // namespace screens

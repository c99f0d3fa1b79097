#include "game/screens/storage/saved_runs.hpp"

#include <algorithm>
#include <chrono>
#include <set>

#include <fmt/format.h>

#include "engine/platform/host.hpp"
#include "game/content/toml_text.hpp"
#include "game/screens/storage/toml_edit.hpp"

namespace screens {
namespace {

/// The file's text with that run in it. Throws `formats::InputError` unless that reads back as the same run,
/// so that a good save is never replaced by one that would not open.
std::string text_with(const std::optional<SavedRun>& run, const std::string& text,
                      const std::filesystem::path& file) {
    std::string changed = with_values(text, to_text(run), file);
    if (changed.size() > content::max_toml_bytes || parse_saved_run(changed, file) != run)
        throw formats::InputError{file, "this run would not open again"};
    return changed;
}

}  // namespace

void SavedRuns::refresh() {
    finish_writing();
    std::set<int> slots{1};
    std::error_code ignored;
    for (const auto& file : std::filesystem::directory_iterator{folder_.value_or(""), ignored}) {
        // Only a copy that was set aside may be left of it.
        for (const std::filesystem::path& name : {file.path(), file.path().stem()}) {
            if (const std::optional<int> slot = run_slot_of(name)) slots.insert(*slot);
        }
    }
    entries_.clear();
    for (const int slot : slots) {
        if (const Content content = read(slot); content.run) entries_.push_back({slot, *content.run});
    }
    std::ranges::stable_sort(entries_, std::greater{}, [](const Entry& entry) { return entry.run.turn; });
}

std::optional<SavedRun> SavedRuns::claim(int slot) {
    release();
    if (!hold(slot)) {
        notices_.tell(notices_.catalogue().text("notice.run_in_use"));
        return std::nullopt;
    }
    in_play_ = on_disk_ = read(slot).run;
    if (in_play_) return in_play_;
    notices_.tell(notices_.catalogue().text("notice.run_ended"));
    release();
    refresh();
    return std::nullopt;
}

bool SavedRuns::give_up(const Entry& entry) {
    const bool is_unchanged = claim(entry.slot) == entry.run;
    if (is_unchanged) save(std::nullopt);
    const bool has_ended = is_unchanged && !on_disk_;
    release();
    refresh();
    return has_ended;
}

void SavedRuns::save(const std::optional<SavedRun>& run) {
    finish_writing();
    in_play_ = run;
    if (in_play_ != on_disk_) write();
}

void SavedRuns::save_in_background(const SavedRun& run) {
    finish_writing();
    if (slot_ == 0) return save(run);
    in_play_ = run;
    writing_ = platform::host::in_background([stored = file_of(slot_), expected = on_disk_, run] {
        return stored.update_quietly([&](const std::string& text, const std::filesystem::path& file) {
            if (parse_saved_run(text, file) != expected)
                throw formats::InputError{file, "it holds another run"};
            return text_with(run, text, file);
        });
    });
}

bool SavedRuns::is_writing() const {
    return writing_.valid() && writing_.wait_for(std::chrono::seconds{0}) != std::future_status::ready;
}

void SavedRuns::finish_writing() {
    if (!writing_.valid()) return;
    if (writing_.get()) {
        on_disk_ = in_play_;
    } else {
        write();
    }
}

void SavedRuns::write() {
    const std::optional<SavedRun>& run = in_play_;
    // Someone may have copied another run into the slot.
    if (slot_ != 0) {
        const Content content = read(slot_);
        if (!content.is_usable || (content.run && content.run != on_disk_)) {
            slot_ = 0;
            on_disk_.reset();
        }
    }
    if (slot_ == 0) {
        if (!run) return;
        if (!hold_an_empty_slot())
            return notices_.warn_once(notices_.catalogue().text("notice.too_many_runs"));
    }

    const auto edit = [&](const auto& text, const auto& file) { return text_with(run, text, file); };
    if (file_of(slot_).update(parse_saved_run, edit)) on_disk_ = run;
}

void SavedRuns::release() {
    finish_writing();
    in_play_.reset();
    on_disk_.reset();
    slot_ = 0;
    lock_.reset();
}

StoredFile SavedRuns::file_of(int slot) const {
    return {folder_, run_file_name(slot), formats::Backup::keep, notices_};
}

SavedRuns::Content SavedRuns::read(int slot) const {
    Content content;
    content.is_usable =
        file_of(slot).load([&](auto text, const auto& file) { content.run = parse_saved_run(text, file); });
    return content;
}

bool SavedRuns::hold(int slot) {
    lock_.reset();
    if (folder_)
        lock_.emplace(*folder_ / fmt::format(".lock-run-{}", slot), formats::FileLock::Kind::at_once);
    slot_ = lock_ && lock_->is_refused() ? 0 : slot;
    return slot_ != 0;
}

bool SavedRuns::hold_an_empty_slot() {
    const auto is_empty = [this](int slot) {
        const Content content = read(slot);
        return content.is_usable && !content.run;
    };
    for (int slot = 1; slot <= last_run_slot; ++slot) {
        if (hold(slot) && is_empty(slot)) return true;
    }
    slot_ = 0;
    lock_.reset();
    return false;
}

}  // namespace screens

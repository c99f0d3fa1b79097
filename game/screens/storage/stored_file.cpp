#include "game/screens/storage/stored_file.hpp"

#include <fstream>
#include <utility>

#include "engine/formats/input_error.hpp"
#include "engine/formats/safe_file.hpp"
#include "engine/formats/text_file.hpp"
#include "game/content/toml_text.hpp"

namespace screens {
namespace {

/// Reading drops the mark, and an editor that wrote one expects to find it again.
std::string byte_order_mark_of(const std::filesystem::path& file) {
    std::string start(3, ' ');
    std::ifstream{file, std::ios::binary}.read(start.data(), std::ssize(start));
    return start == "\xEF\xBB\xBF" ? start : "";
}

std::string text_of(const std::filesystem::path& file) {
    return formats::read_file(file, content::max_toml_bytes);
}

}  // namespace

StoredFile::StoredFile(const std::optional<std::filesystem::path>& folder, std::string_view name,
                       formats::Backup backup, Notices& notices)
    : name_{name}, backup_{backup}, notices_{notices} {
    if (folder) file_ = *folder / name;
}

bool StoredFile::load(const Reader& read) {
    if (!file_) return true;
    const formats::FileLock lock{lock_file(), formats::FileLock::Kind::wait};
    return load_text(read).has_value();
}

bool StoredFile::update(const Reader& read, const Editor& edit) {
    if (!file_) {
        notices_.warn_once(notices_.catalogue().text("notice.no_folder", {{"file", name_}}));
        return false;
    }
    const formats::FileLock lock{lock_file(), formats::FileLock::Kind::wait};
    std::optional<std::string> text = load_text(read);
    return text && save([&] { return byte_order_mark_of(*file_) + edit(std::move(*text), *file_); });
}

bool StoredFile::update_quietly(const Editor& edit) const {
    if (!file_) return false;
    const formats::FileLock lock{lock_file(), formats::FileLock::Kind::wait};
    return !fault_in([&] {
        const std::string text = edit(text_of(*file_), *file_);
        formats::write_safely(*file_, byte_order_mark_of(*file_) + text, backup_);
    });
}

std::optional<std::string> StoredFile::load_text(const Reader& read) {
    std::string found;
    const auto read_and_keep = [&](std::string_view text, const std::filesystem::path& file) {
        read(text, file);
        found = text;
    };
    std::string report;  // One notice a file, or three damaged files would push the first off the screen.
    Reading reading = attempt(*file_, read_and_keep, report);
    // A kill or a full disk may have come between setting the file aside and putting its copy back.
    std::error_code ignored;
    const bool is_lost = reading == Reading::damaged ||
                         (reading == Reading::absent && exists(formats::last_set_aside(*file_), ignored));
    const bool needs_backup = is_lost && backup_ == formats::Backup::keep;
    if (needs_backup) reading = attempt(formats::backup_of(*file_), read_and_keep, report);
    // What an earlier release could not read may be whole after all.
    if (needs_backup && reading == Reading::absent) {
        const std::filesystem::path aside = formats::last_set_aside(*file_);
        if (!fault_in([&] { read_and_keep(text_of(aside), aside); })) reading = Reading::done;
    }
    const bool is_restored = needs_backup && reading == Reading::done;
    if (is_restored) report += notices_.catalogue().text("notice.backup_used", {{"file", name_}}) + ' ';
    if (!report.empty()) notices_.warn_once(report.substr(0, report.size() - 1));
    if (is_restored) save([&] { return found; });
    return reading == Reading::untouchable ? std::nullopt : std::optional{found};
}

bool StoredFile::save(const std::function<std::string()>& make_text) {
    const auto fault = fault_in([&] { formats::write_safely(*file_, make_text(), backup_); });
    if (fault) notices_.warn_once(notices_.about("notice.not_saved", *fault));
    return !fault;
}

StoredFile::Reading StoredFile::attempt(const std::filesystem::path& file, const Reader& read,
                                        std::string& report) const {
    const content::Catalogue& catalogue = notices_.catalogue();
    std::error_code ignored;
    if (!std::filesystem::exists(file, ignored)) return Reading::absent;
    std::string fault;
    try {
        read(text_of(file), file);
        return Reading::done;
    } catch (const NewerVersion&) {
        report += catalogue.text("notice.newer_file", {{"file", file.string()}}) + ' ';
        return Reading::untouchable;
    } catch (const formats::InputError& error) {
        fault = notices_.explain(error);
    }
    try {
        report += catalogue.text("notice.damaged_file",
                                 {{"fault", fault}, {"file", formats::set_aside(file).filename().string()}}) +
                  ' ';
        return Reading::damaged;
    } catch (const formats::InputError&) {
        report += catalogue.text("notice.untouched_file", {{"fault", fault}}) + ' ';
        return Reading::untouchable;
    }
}

}  // namespace screens

#include "game/screens/storage/stored_file.hpp"

#include <fmt/core.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/safe_file.hpp"
#include "engine/formats/text_file.hpp"
#include "game/content/toml_text.hpp"

namespace screens {

StoredFile::StoredFile(const std::optional<std::filesystem::path>& folder, std::string_view name,
                       Notices& notices)
    : name_{name}, notices_{notices} {
    if (folder) file_ = *folder / name;
}

void StoredFile::load(const Reader& read, Fallback fallback) {
    if (!file_) return;
    std::string report;  // One notice a file, or three damaged files would push the first off the screen.
    Reading reading = attempt(*file_, read, report);
    // A kill or a full disk may have come between setting the file aside and putting its copy back.
    std::error_code unseen;
    const bool is_lost = reading == Reading::damaged ||
                         (reading == Reading::absent && exists(formats::first_set_aside(*file_), unseen));
    std::optional<std::string> restored;
    if (is_lost && fallback == Fallback::last_good_copy) {
        const auto read_and_keep = [&](std::string_view text, const std::filesystem::path& file) {
            read(text, file);
            restored = text;
        };
        reading = attempt(formats::backup_of(*file_), read_and_keep, report);
    }
    if (restored) report += fmt::format("The last good copy of {} is used. ", name_);
    if (!report.empty()) notices_.warn(report.substr(0, report.size() - 1));
    if (restored) save(*restored);
    if (reading == Reading::untouchable) file_.reset();
}

void StoredFile::save(std::string_view text) {
    try {
        if (file_) return formats::write_safely(*file_, text, formats::Backup::keep);
        notices_.warn(fmt::format("{} is not being saved.", name_));
    } catch (const formats::InputError& error) {
        notices_.warn(fmt::format("{}. Play goes on without saving.", error.what()));
    }
}

StoredFile::Reading StoredFile::attempt(const std::filesystem::path& file, const Reader& read,
                                        std::string& report) {
    std::error_code unseen;
    if (!std::filesystem::exists(file, unseen)) return Reading::absent;
    std::string fault;
    try {
        read(formats::read_file(file, content::max_toml_bytes), file);
        return Reading::done;
    } catch (const NewerVersion&) {
        report += fmt::format("{} is from a newer Tellblade. It is left alone, and nothing is saved to it. ",
                              file.string());
        return Reading::untouchable;
    } catch (const formats::InputError& error) {
        fault = error.what();
    }
    try {
        report +=
            fmt::format("{}. The file is kept as {}. ", fault, formats::set_aside(file).filename().string());
        return Reading::damaged;
    } catch (const formats::InputError&) {
        report += fmt::format("{}. The file is left alone, and nothing is saved to it. ", fault);
        return Reading::untouchable;
    }
}

}  // namespace screens

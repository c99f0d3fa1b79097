#include "game/screens/storage/stored_file.hpp"

#include <fmt/core.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/safe_file.hpp"
#include "engine/formats/text_file.hpp"

namespace screens {

StoredFile::StoredFile(const std::optional<std::filesystem::path>& folder, std::string_view name,
                       Notices& notices)
    : name_{name}, notices_{notices} {
    if (folder) file_ = *folder / name;
}

void StoredFile::load(const Reader& read, Fallback fallback) {
    if (!file_) return;
    Reading reading = attempt(*file_, read);
    if (reading == Reading::damaged && fallback == Fallback::last_good_copy) {
        std::string restored;
        reading = attempt(formats::backup_of(*file_),
                          [&](std::string_view text, const std::filesystem::path& file) {
                              read(text, file);
                              restored = text;
                          });
        if (reading == Reading::done) {
            notices_.warn(fmt::format("The last good copy of {} is used instead.", name_));
            save(restored);
        }
    }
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

StoredFile::Reading StoredFile::attempt(const std::filesystem::path& file, const Reader& read) {
    constexpr std::size_t max_bytes = std::size_t{1} << 20;
    std::error_code unseen;
    if (!std::filesystem::exists(file, unseen)) return Reading::absent;
    std::string fault;
    try {
        read(formats::read_file(file, max_bytes), file);
        return Reading::done;
    } catch (const NewerVersion&) {
        notices_.warn(fmt::format(
            "{} is from a newer Tellblade. It is left alone, and nothing is saved to it.", file.string()));
        return Reading::untouchable;
    } catch (const formats::InputError& error) {
        fault = error.what();
    }
    try {
        notices_.warn(
            fmt::format("{}. The file is kept as {}.", fault, formats::set_aside(file).filename().string()));
        return Reading::damaged;
    } catch (const formats::InputError&) {
        notices_.warn(fmt::format("{}. The file is left alone, and nothing is saved to it.", fault));
        return Reading::untouchable;
    }
}

}  // namespace screens

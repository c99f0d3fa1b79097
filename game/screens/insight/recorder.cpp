#include "game/screens/insight/recorder.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/safe_file.hpp"
#include "engine/formats/words.hpp"

namespace screens {
namespace {

/// Files that are numbered as they come, so that no clock decides which is the oldest.
struct Series {
    std::filesystem::path folder;
    std::string_view stem;

    [[nodiscard]] std::filesystem::path file(std::uint64_t number) const {
        return folder / fmt::format("{}-{:04}.tick", stem, number);
    }

    /// In order. A file with any other name is the user's own.
    [[nodiscard]] std::vector<std::uint64_t> numbers() const {
        std::vector<std::uint64_t> found;
        std::error_code error;
        for (const auto& entry : std::filesystem::directory_iterator{folder, error}) {
            const std::string name = entry.path().stem().string();
            const auto number = formats::parse_unsigned(name.substr(name.find('-') + 1));
            if (number && file(*number) == entry.path()) found.push_back(*number);
        }
        std::ranges::sort(found);
        return found;
    }

    [[nodiscard]] std::filesystem::path next_file() const {
        const std::vector<std::uint64_t> taken = numbers();
        return file(taken.empty() ? 1 : taken.back() + 1);
    }

    void keep_last(std::size_t count) const {
        const std::vector<std::uint64_t> taken = numbers();
        std::error_code error;
        for (std::size_t index = 0; index + count < taken.size(); ++index)
            std::filesystem::remove(file(taken[index]), error);
    }
};

Series recordings_in(const std::filesystem::path& user_folder) {
    return {user_folder / "recordings", "game"};
}

}  // namespace

Recorder::Recorder(std::optional<std::filesystem::path> user_folder, const std::filesystem::path& also,
                   Notices& notices)
    : user_folder_{std::move(user_folder)}, notices_{notices} {
    if (!also.empty()) files_.push_back(also);
    if (user_folder_) files_.push_back(recordings_in(*user_folder_).next_file());
}

bool Recorder::attempt(const auto& write) {
    try {
        write();
        return true;
    } catch (const formats::InputError& error) {
        if (!std::exchange(has_complained_, true))
            notices_.warn(fmt::format("{}. The game goes on without this recording.", error.what()));
        return false;
    }
}

void Recorder::restart(const headless::Tape& tape) {
    recordings_.clear();
    for (const std::filesystem::path& file : files_) attempt([&] { recordings_.emplace_back(file, tape); });
    if (user_folder_) recordings_in(*user_folder_).keep_last(kept_recordings);
}

void Recorder::write_next_tick(const headless::Tape& tape) {
    recordings_.remove_if(
        [&](headless::Recording& recording) { return !attempt([&] { recording.write_next_tick(tape); }); });
}

void Recorder::write_checkpoint(const headless::Tape& tape) {
    recordings_.remove_if([&](headless::Recording& recording) {
        return !attempt([&] { recording.write_checkpoint(tape.hashes().back().value); });
    });
}

void Recorder::save_moment(std::string_view script) {
    if (!user_folder_) return notices_.warn("There is no folder to save this moment in.");
    const std::filesystem::path file = Series{*user_folder_ / "moments", "moment"}.next_file();
    try {
        formats::write_safely(file, script);
        notices_.tell(fmt::format("Saved this moment as a test:\n{}", file.string()));
    } catch (const formats::InputError& error) {
        notices_.warn(error.what());
    }
}

}  // namespace screens

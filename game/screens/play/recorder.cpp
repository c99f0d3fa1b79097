#include "game/screens/play/recorder.hpp"

#include <utility>

#include <fmt/format.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/safe_file.hpp"
#include "game/screens/play/recording_folder.hpp"

namespace screens {

RecordingNames::RecordingNames(const std::filesystem::path& file) : file_{file} {
    std::error_code error;
    if (std::filesystem::is_symlink(file, error) && std::filesystem::is_regular_file(file, error))
        file_ = std::filesystem::canonical(file, error);
}

std::filesystem::path RecordingNames::for_new_game() {
    std::error_code error;
    if (std::exchange(holds_a_game_, true)) {
        if (std::filesystem::is_regular_file(file_, error)) std::filesystem::rename(file_, spare(), error);
    } else if (formats::is_in_use(file_)) {
        file_ = spare();  // Another window is writing or showing it.
    }
    return file_;
}

std::filesystem::path RecordingNames::spare() const {
    std::error_code error;
    if (!std::filesystem::is_regular_file(file_, error)) return file_;
    for (int number = 2;; ++number) {
        std::filesystem::path name = file_;
        name.replace_filename(
            fmt::format("{}-{}{}", file_.stem().string(), number, file_.extension().string()));
        if (!exists(std::filesystem::symlink_status(name, error))) return name;
    }
}

bool Recorder::attempt(const auto& write) {
    try {
        write();
        return true;
    } catch (const formats::InputError& error) {
        if (!std::exchange(has_warned_, true))
            notices_.warn_once(notices_.catalogue().text("notice.no_recording", {{"fault", error.what()}}));
        return false;
    }
}

void Recorder::write_to_each(const auto& write) {
    for (Output* output : {&copy_, &own_}) {
        if (output->recording && !attempt([&] { write(*output->recording); })) output->recording.reset();
    }
}

void Recorder::begin(const headless::Timeline& timeline) {
    close();
    copy_.file = std::exchange(has_begun_, true) ? recording_names_.spare() : recording_names_.for_new_game();
    open(copy_, timeline);
    if (!user_folder_) return;
    attempt([&] {
        add_recording(*user_folder_, [&](const std::filesystem::path& file) {
            own_.recording.emplace(file, timeline);
            own_.file = file;
        });
    });
}

void Recorder::rewrite(const headless::Timeline& timeline) {
    if (!has_begun_) return begin(timeline);
    open(copy_, timeline);
    open(own_, timeline);
}

void Recorder::write_next_tick(const headless::Timeline& timeline) {
    write_to_each([&](headless::Recording& recording) { recording.write_next_tick(timeline); });
}

void Recorder::write_checkpoint(const headless::Timeline& timeline) {
    write_to_each(
        [&](headless::Recording& recording) { recording.write_checkpoint(timeline.hashes().back().value); });
}

void Recorder::save_moment(std::string_view script) {
    if (!user_folder_) return notices_.warn(notices_.catalogue().text("notice.no_folder_for_moment"));
    try {
        add_moment(*user_folder_, [&](const std::filesystem::path& file) {
            formats::write_safely(file, script);
            notices_.tell(notices_.catalogue().text("notice.moment_saved", {{"file", file.string()}}));
        });
    } catch (const formats::InputError& error) {
        notices_.warn(error.what());
    }
}

void Recorder::open(Output& output, const headless::Timeline& timeline) {
    if (!output.file.empty()) attempt([&] { output.recording.emplace(output.file, timeline); });
}

void Recorder::close() {
    if (!own_.file.empty()) attempt([&] { close_recording(own_.file); });
    own_.file.clear();
    own_.recording.reset();
    copy_.recording.reset();
}

}  // namespace screens

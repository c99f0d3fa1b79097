#include "game/screens/play/recorder.hpp"

#include <utility>

#include <fmt/format.h>

#include "engine/formats/safe_file.hpp"
#include "engine/platform/host.hpp"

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
    const auto fault = fault_in(write);
    if (fault && !std::exchange(has_warned_, true))
        notices_.warn_once(notices_.about("notice.no_recording", *fault));
    return !fault;
}

void Recorder::write_to_each(const headless::Timeline& timeline, const auto& write) {
    for (Output* output : {&copy_, &own_}) {
        if (output->recording && output->recording->is_resized()) open_another(*output, timeline);
        if (!output->recording) continue;
        const bool is_written = attempt([&] { write(*output->recording); });
        if (output->note) attempt([&] { output->note->write(output->recording->digest()); });
        if (!is_written) output->recording.reset();
    }
}

void Recorder::begin(const headless::Timeline& timeline) {
    if (std::exchange(has_begun_, true)) {
        open_another(copy_, timeline);
    } else {
        copy_.file = recording_names_.for_new_game();
        attempt([&] { open(copy_, timeline); });
    }
    open_another(own_, timeline);
}

void Recorder::rewrite(const headless::Timeline& timeline) {
    if (!has_begun_) return begin(timeline);
    for (Output* output : {&copy_, &own_}) {
        if (output->recording && !output->recording->is_edited()) {
            attempt([&] { open(*output, timeline); });
        } else {
            open_another(*output, timeline);
        }
    }
}

void Recorder::write_next_tick(const headless::Timeline& timeline) {
    write_to_each(timeline, [&](headless::Recording& recording) { recording.write_next_tick(timeline); });
}

void Recorder::write_checkpoint(const headless::Timeline& timeline) {
    write_to_each(timeline, [&](headless::Recording& recording) {
        recording.write_checkpoint(timeline.hashes().back().value);
    });
}

void Recorder::save_moment(std::string_view script) {
    if (!user_folder_) return notices_.warn(notices_.catalogue().text("notice.no_folder_for_moment"));
    notices_.attempt([&] {
        add_moment(*user_folder_, [&](const std::filesystem::path& file) {
            formats::write_safely(file, script);
            notices_.tell(notices_.catalogue().text("notice.moment_saved",
                                                    {{"file", platform::host::hand_over(file)}}));
        });
    });
}

void Recorder::open(Output& output, const headless::Timeline& timeline) {
    if (output.file.empty()) return;
    output.recording.emplace(output.file, timeline, assets_);
    if (&output == &own_) output.note.emplace(output.file).write(output.recording->digest());
}

void Recorder::open_another(Output& output, const headless::Timeline& timeline) {
    output.recording.reset();
    const auto open_at = [&](const std::filesystem::path& file) {
        output.file = file;
        open(output, timeline);
    };
    if (&output == &copy_) {
        attempt([&] { open_at(recording_names_.spare()); });
    } else if (user_folder_) {
        attempt([&] { add_recording(*user_folder_, open_at, output.file); });
    }
}

}  // namespace screens

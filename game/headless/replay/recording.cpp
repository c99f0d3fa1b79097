#include "game/headless/replay/recording.hpp"

#include <system_error>
#include <utility>

#include "engine/formats/input_error.hpp"
#include "engine/formats/safe_file.hpp"
#include "game/headless/replay/timeline_text.hpp"
#include "game/headless/script_writer.hpp"

namespace headless {
namespace {

formats::InputError write_error(const std::filesystem::path& file, const std::system_error& error) {
    return {file, "cannot write the file: " + error.code().message()};
}

}  // namespace

Recording::Recording(const std::filesystem::path& file, const Timeline& timeline) : file_{file} {
    std::error_code error;
    if (file == "-" ||
        (std::filesystem::exists(file, error) && !std::filesystem::is_regular_file(file, error)))
        throw formats::InputError{file, "a recording needs an ordinary file"};
    const std::string text = recording_text(timeline);
    formats::write_safely(file, text);
    in_use_.emplace(file, formats::FileLock::Kind::in_use);
    size_ = text.size();
    constexpr std::size_t longest_usual_line = 64;
    line_.reserve(longest_usual_line);
    try {
        output_.emplace(file, formats::SystemFile::Opening::to_write);
    } catch (const std::system_error& failure) {
        throw write_error(file, failure);
    }
}

void Recording::write_next_tick(const Timeline& timeline) {
    for (const Timeline::Entry& entry : timeline.entries_at(timeline.length())) {
        line_.clear();
        if (entry.is_key()) {
            append_change(line_, entry.change);
        } else {
            line_ += command_text(timeline.command(entry));
        }
        append_line();
    }
    const int waited = waited_ + 1;
    line_.clear();
    append_wait(line_, waited);
    waited == 1 ? append_line() : write_line();
    waited_ = waited;
}

void Recording::write_checkpoint(std::uint64_t hash) {
    line_.clear();
    append_checkpoint(line_, hash);
    append_line();
}

void Recording::append_line() {
    last_line_at_ = size_;
    waited_ = 0;
    // A kill can cut a write short. So the line is a comment, which readers ignore, until it is complete.
    const char first_letter = std::exchange(line_.front(), '#');
    write_line();
    write_at_last_line({&first_letter, 1});
}

void Recording::write_line() {
    write_at_last_line(line_);
    size_ = last_line_at_ + line_.size();
}

void Recording::write_at_last_line(std::string_view bytes) {
    try {
        output_->write_at(last_line_at_, bytes);
    } catch (const std::system_error& error) {
        output_->truncate(last_line_at_);
        throw write_error(file_, error);
    }
}

}  // namespace headless

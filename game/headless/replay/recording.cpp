#include "game/headless/replay/recording.hpp"

#include <fstream>
#include <system_error>
#include <utility>

#include "engine/formats/input_error.hpp"
#include "engine/formats/safe_file.hpp"
#include "game/headless/replay/timeline_text.hpp"
#include "game/headless/script_writer.hpp"

namespace headless {
namespace {

formats::InputError write_error(const std::filesystem::path& file, const std::system_error& error) {
    return {file, "cannot write the file", error.code()};
}

sim::Hasher with_bytes(sim::Hasher hasher, std::string_view bytes) {
    for (const char byte : bytes) hasher.add(static_cast<unsigned char>(byte));
    return hasher;
}

}  // namespace

std::uint64_t digest_of(const std::filesystem::path& file) {
    sim::Hasher hasher;
    std::ifstream bytes{file, std::ios::binary};
    for (char byte = 0; bytes.get(byte);) hasher = with_bytes(hasher, {&byte, 1});
    return hasher.result();
}

Recording::Recording(const std::filesystem::path& file, const Timeline& timeline,
                     const content::Assets& assets)
    : file_{file} {
    std::error_code error;
    if (file == "-" ||
        (std::filesystem::exists(file, error) && !std::filesystem::is_regular_file(file, error)))
        throw formats::InputError{file, "a recording needs an ordinary file"};
    const std::string text = recording_text(timeline, assets);
    formats::write_safely(file, text);
    in_use_.emplace(file, formats::FileLock::Kind::in_use);
    size_ = size_when_read_ = text.size();
    all_lines_ = with_bytes({}, text);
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

bool Recording::is_resized() {
    std::error_code is_gone;
    const std::uintmax_t size = std::filesystem::file_size(file_, is_gone);
    // Windows may give the size that a file had when it was last closed by anyone.
    if (size == size_ || size == size_when_read_) return false;
    size_when_read_ = size_;
    return is_edited();
}

void Recording::append_line() {
    last_line_at_ = size_;
    before_last_line_ = all_lines_;
    waited_ = 0;
    // A kill can cut a write short. So the line is a comment, which readers ignore, until it is complete.
    const char first_letter = std::exchange(line_.front(), '#');
    write_at_last_line(line_);
    line_.front() = first_letter;
    write_line();
}

void Recording::write_line() {
    write_at_last_line(line_);
    size_ = last_line_at_ + line_.size();
    all_lines_ = with_bytes(before_last_line_, line_);
}

void Recording::write_at_last_line(std::string_view bytes) {
    try {
        output_->write_at(last_line_at_, bytes);
    } catch (const std::system_error& error) {
        output_->truncate(last_line_at_);
        all_lines_ = before_last_line_;
        throw write_error(file_, error);
    }
}

}  // namespace headless

#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "engine/formats/safe_file.hpp"
#include "game/headless/replay/timeline.hpp"

namespace headless {

/// A tick script on disk that grows with a timeline. The file is a valid script even if the program is
/// killed. If a write fails, it throws `formats::InputError`, and the file is still valid.
class Recording {
public:
    /// Replaces the file with the timeline so far.
    Recording(const std::filesystem::path& file, const Timeline& timeline);

    /// Writes the tick after the timeline's last. Call it before that tick runs, so that it is there if it
    /// crashes.
    void write_next_tick(const Timeline& timeline);

    void write_checkpoint(std::uint64_t hash);

private:
    void append_line();
    /// In place of the last line.
    void write_line();
    void write_at_last_line(std::string_view bytes);

    std::filesystem::path file_;
    std::optional<formats::FileLock> in_use_;
    std::optional<formats::SystemFile> output_;
    std::size_t size_ = 0;
    std::size_t last_line_at_ = 0;
    int waited_ = 0;  ///< What the last line says, if it is a `wait` that may still grow.
    std::string line_;
};

}  // namespace headless

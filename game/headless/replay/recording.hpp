#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "engine/formats/safe_file.hpp"
#include "game/content/assets.hpp"
#include "game/headless/replay/timeline.hpp"
#include "game/sim/basics/hasher.hpp"

namespace headless {

/// Of its bytes.
[[nodiscard]] std::uint64_t digest_of(const std::filesystem::path& file);

/// A tick script on disk that grows with a timeline. The file is a valid script even if the program is
/// killed. If a write fails, it throws `formats::InputError`, and the file is still valid.
class Recording {
public:
    /// Replaces the file with the timeline so far, which is played on these assets.
    Recording(const std::filesystem::path& file, const Timeline& timeline, const content::Assets& assets);

    /// Writes the tick after the timeline's last. Call it before that tick runs, so that it is there if it
    /// crashes.
    void write_next_tick(const Timeline& timeline);

    void write_checkpoint(std::uint64_t hash);

    /// What `digest_of` gives for the file, unless someone else has changed it.
    [[nodiscard]] std::uint64_t digest() const { return all_lines_.result(); }

    /// Whether someone else has changed, moved or removed the file. It reads all of it.
    [[nodiscard]] bool is_edited() const { return digest_of(file_) != digest(); }

    /// The same, but quick enough for every tick. It misses an edit that keeps the size, which the next line
    /// does not overwrite.
    [[nodiscard]] bool is_resized();

private:
    void append_line();
    /// In place of the last line.
    void write_line();
    void write_at_last_line(std::string_view bytes);

    std::filesystem::path file_;
    std::optional<formats::FileLock> in_use_;
    std::optional<formats::SystemFile> output_;
    std::size_t size_ = 0;
    std::size_t size_when_read_ = 0;
    std::size_t last_line_at_ = 0;
    sim::Hasher all_lines_;
    sim::Hasher before_last_line_;
    int waited_ = 0;  ///< What the last line says, if it is a `wait` that may still grow.
    std::string line_;
};

}  // namespace headless

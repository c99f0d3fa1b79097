#pragma once

#include <filesystem>
#include <list>
#include <optional>
#include <vector>

#include "game/headless/replay/recording.hpp"
#include "game/screens/notices.hpp"

namespace screens {

inline constexpr std::size_t kept_recordings = 20;

/// Keeps one game on disk, in the user's `recordings` and wherever `--record` says. If the disk refuses, it
/// says so once, and the game goes on.
class Recorder {
public:
    /// `also` may be empty.
    Recorder(std::optional<std::filesystem::path> user_folder, const std::filesystem::path& also,
             Notices& notices);

    /// Writes the files afresh: at the start, and whenever the tape has been cut or changed for another.
    void restart(const headless::Tape& tape);

    void write_next_tick(const headless::Tape& tape);

    /// The tape's last.
    void write_checkpoint(const headless::Tape& tape);

    /// Into the user's `moments`, telling the player where.
    void save_moment(std::string_view script);

private:
    /// False if the disk refused.
    bool attempt(const auto& write);

    std::optional<std::filesystem::path> user_folder_;
    Notices& notices_;
    std::vector<std::filesystem::path> files_;
    std::list<headless::Recording> recordings_;
    bool has_complained_ = false;
};

}  // namespace screens

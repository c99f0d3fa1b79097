#pragma once

#include <filesystem>
#include <optional>

#include "game/headless/replay/recording.hpp"
#include "game/screens/play/recording_folder.hpp"
#include "game/screens/screen.hpp"

namespace screens {

/// Names the copies that `--record FILE` asks for, so that none of one launch replaces another. FILE holds
/// the latest game from its start. An earlier game, and whatever follows a reload, is `FILE-2` and so on.
class RecordingNames {
public:
    /// With an empty path, every name is empty.
    explicit RecordingNames(const std::filesystem::path& file);

    [[nodiscard]] std::filesystem::path for_new_game();
    [[nodiscard]] std::filesystem::path spare() const;

private:
    std::filesystem::path file_;
    bool holds_a_game_ = false;
};

/// Keeps one game on disk, in the user's `recordings` and wherever `--record` says. If a write fails, it
/// says so once, and the game goes on. A file that the player edits is left alone, and the whole game goes to
/// a new one.
class Recorder {
public:
    Recorder(const Services& services, RecordingNames& recording_names)
        : user_folder_{services.launch.user_folder},
          assets_{services.art.assets},
          recording_names_{recording_names},
          notices_{services.notices} {}
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;

    /// Records this timeline in new files, and leaves any earlier ones as they are.
    void begin(const headless::Timeline& timeline);

    /// Writes the files again, after the timeline has been truncated. Begins, if it has not begun.
    void rewrite(const headless::Timeline& timeline);

    void write_next_tick(const headless::Timeline& timeline);

    /// Writes the timeline's last hash.
    void write_checkpoint(const headless::Timeline& timeline);

    /// Into the user's `moments`, telling the player where.
    void save_moment(std::string_view script);

private:
    struct Output {
        std::filesystem::path file;
        std::optional<headless::Recording> recording;  ///< None after a failed write.
        std::optional<DigestNote> note;                ///< Only `own_` has one.
    };

    /// False if the write failed.
    bool attempt(const auto& write);
    void write_to_each(const headless::Timeline& timeline, const auto& write);
    void open(Output& output, const headless::Timeline& timeline);
    void open_another(Output& output, const headless::Timeline& timeline);

    std::optional<std::filesystem::path> user_folder_;
    const content::Assets& assets_;
    RecordingNames& recording_names_;
    Notices& notices_;
    Output own_;   ///< In the user's `recordings`.
    Output copy_;  ///< Where `--record` says.
    bool has_begun_ = false;
    bool has_warned_ = false;
};

}  // namespace screens

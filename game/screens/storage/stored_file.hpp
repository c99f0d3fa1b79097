#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "engine/formats/input_error.hpp"
#include "engine/formats/safe_file.hpp"
#include "game/screens/notices.hpp"

namespace screens {

/// A file that a later release wrote, in a format that this one does not know.
class NewerVersion : public formats::InputError {
public:
    using formats::InputError::InputError;
};

/// One of the player's files, which he or another window may change at any time. Nothing that goes wrong with
/// it stops the game or loses its bytes: the player is told once, and play goes on.
class StoredFile {
public:
    /// Reads the text, or throws `formats::InputError` or `NewerVersion` having changed nothing.
    using Reader = std::function<void(std::string_view text, const std::filesystem::path& file)>;

    /// Gives the text to save in place of the one that was read, which is empty if there was none.
    using Editor = std::function<std::string(std::string text, const std::filesystem::path& file)>;

    /// With no folder, nothing is read or kept. With a backup, that takes the place of a damaged file.
    StoredFile(const std::optional<std::filesystem::path>& folder, std::string_view name,
               formats::Backup backup, Notices& notices);

    /// Does not call `read` if there is no such file. False if the file must be left alone.
    bool load(const Reader& read);

    /// Loads, edits and saves, with no other window in between. False if it could not be saved.
    bool update(const Reader& read, const Editor& edit);

    /// The same for a file that is there, if nothing at all goes wrong. It mends nothing and tells nobody, so
    /// any thread may call it. `edit` may throw `formats::InputError`.
    [[nodiscard]] bool update_quietly(const Editor& edit) const;

private:
    enum class Reading : std::uint8_t { done, absent, damaged, untouchable };

    /// None if the file must be left alone.
    [[nodiscard]] std::optional<std::string> load_text(const Reader& read);

    /// Adds to `report` whatever the player should know.
    [[nodiscard]] Reading attempt(const std::filesystem::path& file, const Reader& read,
                                  std::string& report) const;
    bool save(const std::function<std::string()>& make_text);
    [[nodiscard]] std::filesystem::path lock_file() const { return file_->parent_path() / ".lock"; }

    std::optional<std::filesystem::path> file_;
    std::string name_;
    formats::Backup backup_;
    Notices& notices_;
};

}  // namespace screens

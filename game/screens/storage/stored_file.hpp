#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "engine/formats/input_error.hpp"
#include "game/screens/notices.hpp"

namespace screens {

/// A file that a later release wrote, in a format that this one does not know.
class NewerVersion : public formats::InputError {
public:
    using formats::InputError::InputError;
};

/// What to go on with when a file is damaged.
enum class Fallback : bool { defaults, last_good_copy };

/// One of the player's files. Nothing that goes wrong with it stops the game or loses its bytes: the player
/// is told, and play goes on.
class StoredFile {
public:
    /// Reads the text, or throws `formats::InputError` or `NewerVersion` having changed nothing.
    using Reader = std::function<void(std::string_view text, const std::filesystem::path& file)>;

    /// With no folder, nothing is read or kept.
    StoredFile(const std::optional<std::filesystem::path>& folder, std::string_view name, Notices& notices);

    /// Does nothing if there is no such file.
    void load(const Reader& read, Fallback fallback);

    void save(std::string_view text);

private:
    enum class Reading : std::uint8_t { done, absent, damaged, untouchable };

    /// Adds to `report` whatever the player should know.
    [[nodiscard]] static Reading attempt(const std::filesystem::path& file, const Reader& read,
                                         std::string& report);

    std::optional<std::filesystem::path> file_;  ///< None while it must be left alone.
    std::string name_;
    Notices& notices_;
};

}  // namespace screens

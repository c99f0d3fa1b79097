#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/content/mods/needs.hpp"
#include "game/screens/storage/stored_file.hpp"

namespace screens {

inline constexpr std::string_view mods_file_name = "mods.toml";

/// A mod in the player's folder: a zip or a folder in `mods`, or his own work in `workshop`.
struct KeptMod {
    std::string path;  ///< From the player's folder, such as `mods/toad.zip`.

    [[nodiscard]] std::string name() const { return content::mod_name_of(path); }
    [[nodiscard]] bool is_own_work() const { return path.starts_with("workshop/"); }

    friend bool operator==(const KeptMod&, const KeptMod&) = default;
};

/// Those that are switched on. A later one wins. Throws `formats::InputError` or `NewerVersion`.
[[nodiscard]] std::vector<KeptMod> parse_mods_on(std::string_view text, const std::filesystem::path& file);

/// The mods that the player has, and which of them he has switched on.
class ModShelf {
public:
    /// With no folder, it is empty and keeps nothing.
    ModShelf(std::optional<std::filesystem::path> user_folder, Notices& notices);

    /// It reads the folders.
    [[nodiscard]] std::vector<KeptMod> all() const;
    /// Of several with that name, the one that is on, or else the first.
    [[nodiscard]] std::optional<KeptMod> find(std::string_view name) const;
    [[nodiscard]] const std::vector<KeptMod>& switched_on() const { return on_; }

    /// Without saving: the game was started with these.
    void assume(std::vector<KeptMod> on) { on_ = std::move(on); }
    /// Any other of the same name goes off, since it is another version.
    void switch_on(const KeptMod& mod);
    void switch_off(const KeptMod& mod);

    /// Whether each is on the shelf, or carries its files.
    [[nodiscard]] bool can_supply(std::span<const content::NeededMod> needed) const;

    // These throw `formats::InputError`.

    void supply(std::span<const content::NeededMod> needed);
    /// As a new zip, unless one already holds just that. It replaces nothing.
    KeptMod keep(std::string_view name, const formats::Files& files);
    [[nodiscard]] bool is_a_zip(const KeptMod& mod) const;
    /// Only for a zip.
    void remove(const KeptMod& mod);

private:
    void change(const std::function<void()>& edit);

    std::optional<std::filesystem::path> folder_;
    StoredFile file_;
    std::vector<KeptMod> on_;
};

}  // namespace screens

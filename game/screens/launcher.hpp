#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "game/screens/application.hpp"

namespace screens {

/// Owns the application, and starts it afresh when it needs other assets: for a file that is dropped on the
/// window, or a mod that is switched. A game in play is left as quitting would leave it.
class Launcher {
public:
    /// The player's mods go under those that are given. One that stops the game from starting is switched
    /// off. Throws `formats::InputError` for a fault in anything else.
    Launcher(content::Assets given, Launch launch);

    [[nodiscard]] Application& application() { return *application_; }
    [[nodiscard]] const Application& application() const { return *application_; }
    /// How many times it has been started.
    [[nodiscard]] int starts() const { return starts_; }

    /// Call it after each frame that is drawn. Throws as the constructor does.
    void load_the_rest();

    /// Call it after each event. Throws as the constructor does.
    void follow_mods();

    /// A recording, or a mod as a zip or a folder. If it is refused, the player is told and nothing changes.
    void drop(const std::filesystem::path& file);

private:
    /// One of the player's mods that the application has.
    struct UsedMod {
        KeptMod kept;
        content::Mod mod;
        formats::Files own_work;  ///< It is used as a copy, since he may break it in the Workshop.
    };

    [[nodiscard]] std::filesystem::path source_of(const KeptMod& kept) const;
    [[nodiscard]] UsedMod open(const KeptMod& kept) const;
    [[nodiscard]] content::Assets with_given(const std::vector<UsedMod>& mods) const;
    [[nodiscard]] Launch to_title() const;
    [[nodiscard]] bool has_changed_work() const;

    void start_with(const content::Assets& assets, const Launch& launch);
    void start(const Launch& launch, const std::vector<KeptMod>& on);
    void restart();
    /// Takes the likeliest cause out of `used_`.
    KeptMod take_culprit(const formats::InputError& error);
    void switch_off(const KeptMod& mod, const formats::InputError& error);

    void watch(const std::filesystem::path& recording);
    [[nodiscard]] content::Assets assets_for(const std::filesystem::path& recording) const;
    void add_mod(const std::filesystem::path& source);

    content::Assets given_;
    Launch launch_;
    std::vector<UsedMod> used_;
    std::optional<Application> application_;
    bool has_a_recordings_mods_ = false;  ///< And not `used_`.
    bool is_loaded_ = false;
    bool was_in_the_workshop_ = false;
    int starts_ = 0;
};

}  // namespace screens

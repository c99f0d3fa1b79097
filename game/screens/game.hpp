#pragma once

#include <memory>
#include <optional>

#include "game/screens/launch.hpp"
#include "game/screens/menus/keys_page.hpp"
#include "game/screens/menus/title_scene.hpp"
#include "game/screens/play.hpp"
#include "game/screens/reloader.hpp"
#include "game/screens/storage/profile.hpp"
#include "game/view/sound/soundscape.hpp"

namespace screens {

/// Everything that the screens share, and what they can do with it. flow.cpp says when.
class Game {
public:
    Game(content::Assets its_assets, Launch its_launch);

    content::Assets assets;
    Launch launch;
    Notices notices;
    Profile profile{launch.user_folder, notices};
    Settings settings = profile.settings();  ///< Menus change it in place; `apply_settings` follows.
    view::Preferences preferences;
    InputMapper input;

    // From `load` on.
    std::optional<view::Art> art;
    std::optional<view::Soundscape> sound;
    std::optional<Reloader> reloader;

    // One or the other is behind the menus.
    std::unique_ptr<TitleScene> title;
    std::unique_ptr<Play> play;

    int cursor = 0;
    KeysPage keys_page;
    int ticks_since_result = 0;
    bool is_record = false;
    float rumble = 0;  ///< Asked of the controller, until the window takes it.

    /// Throws `formats::InputError`.
    void load();
    void show_title();

    /// Each puts a game in `play`, or tells the player why not and says so.
    bool start_run();
    bool continue_run();
    bool start_horde();
    bool start_again();

    void advance();

    void apply_settings();
    void refresh_prompts() { preferences.key_names = input.labels(settings.bindings); }

    /// Of the game or of the title's backdrop.
    [[nodiscard]] const sim::World& world() const { return play ? play->world() : title->world(); }

private:
    void begin(sim::RoomStart start, Standing standing = {}, const headless::Script* script = nullptr);
    bool try_to_begin(const sim::RoomStart& start, Standing standing = {},
                      const headless::Script* script = nullptr);

    /// Sounds a tick, and if it is new, saves at a door and keeps a result.
    void after_tick(bool is_new);
    [[nodiscard]] std::uint64_t next_seed() const;
    void keep_result();

    std::optional<headless::OutputFile> trace_;
    bool owns_save_ = false;  ///< The saved run is this one, and ends with it.
};

}  // namespace screens

#pragma once

#include <cstdint>
#include <functional>

#include "game/screens/launch.hpp"
#include "game/screens/mods/mod_shelf.hpp"
#include "game/screens/storage/profile.hpp"
#include "game/view/sound/soundscape.hpp"

namespace screens {

/// The states of the chart in flow.hpp.
enum class Screen : std::uint8_t {
    loading,
    title,
    question,
    playing,
    stopped,
    paused,     ///< With his build on show.
    returning,  ///< With the room on show, after Continue or after being away from a fight.
    countdown,
    ending,
    game_over,
    bestiary,
    puzzles,
    chapters,
    puzzle,
    workshop,
    gallery,
    bench,
    settings,
    options,
    keys,
    awaiting_key,
    mods,
    quit
};

/// How a menu's item asks for another screen.
struct Navigation {
    std::function<void(Screen screen)> go_to;
    std::function<void()> go_back;

    [[nodiscard]] std::function<void()> link_to(Screen screen) const {
        return [this, screen] { go_to(screen); };
    }
};

/// What all screens share. `Application` owns it, and it outlives them.
struct Services {
    const Launch& launch;
    const Settings& settings;
    const view::Preferences& preferences;
    view::Art& art;
    view::Soundscape& sound;
    Notices& notices;
    Profile& profile;
    ModShelf& mods;
    const Navigation& navigation;
};

}  // namespace screens

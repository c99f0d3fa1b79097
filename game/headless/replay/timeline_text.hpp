#pragma once

#include <string>

#include "game/content/assets.hpp"
#include "game/headless/replay/timeline.hpp"

// A timeline as a tick script. It can be moved: it names the mods that it needs, and a map that is in none of
// them by its full path.

namespace headless {

/// The whole game, with its checkpoints and the fingerprint of its rules.
[[nodiscard]] std::string recording_text(const Timeline& timeline, const content::Assets& assets);

/// What follows the start of the session's room in a script that leads to now: the fingerprint of the rules,
/// the commands, and one checkpoint.
[[nodiscard]] std::string room_so_far_text(const Timeline& timeline, const Session& session);

/// The session's room from its door up to now, and then what to `expect` of the hero, the room, `chosen` and
/// the monsters nearest to the hero. It has no checkpoint, which any change to the rules would break.
[[nodiscard]] std::string moment_text(const Timeline& timeline, const Session& session, sim::ActorId chosen,
                                      const content::Assets& assets);

/// A room in a mod that is only in memory.
struct CarriedRoom {
    std::string_view mod;  ///< Its name.
    const formats::Files& files;
    std::string_view path;  ///< Among the files: the map, such as `rooms/pond.tmx`, or the puzzle.
};

/// A moment that carries that mod, and takes place in that room. `others` has any mods that lie under it; one
/// of the same name is left out. Throws `formats::InputError` if the files do not fit in a link.
[[nodiscard]] std::string moment_text(const Timeline& timeline, const Session& session, sim::ActorId chosen,
                                      const content::Assets& others, const CarriedRoom& room);

}  // namespace headless

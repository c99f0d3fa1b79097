#pragma once

#include <string>

#include "game/headless/replay/timeline.hpp"

// A timeline as a tick script. A map's path is written in full, so that the script can be moved.

namespace headless {

/// The whole game, with its checkpoints and the fingerprint of its rules.
[[nodiscard]] std::string recording_text(const Timeline& timeline);

/// What follows the start of the session's room in a script that leads to now: the fingerprint of the rules,
/// the commands, and one checkpoint.
[[nodiscard]] std::string room_so_far_text(const Timeline& timeline, const Session& session);

/// The session's room from its door up to now, and then what to `expect` of the hero, the room, `chosen` and
/// the monsters nearest to the hero. It has no checkpoint, which any change to the rules would break.
[[nodiscard]] std::string moment_text(const Timeline& timeline, const Session& session, sim::ActorId chosen);

}  // namespace headless

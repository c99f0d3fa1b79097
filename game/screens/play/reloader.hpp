#pragma once

#include "game/screens/play/file_watch.hpp"
#include "game/screens/play/play.hpp"

namespace screens {

/// Reloads a room, a tuning file or a sheet when it is saved. A broken one is reported, and
/// play goes on with the last good one.
class Reloader {
public:
    Reloader(view::Art& art, Notices& notices) : art_{art}, notices_{notices} {}

    /// Call a few times a second. True if anything was reloaded, or failed to be.
    bool look(Play& play);

private:
    void watch_files(const Play& play);

    view::Art& art_;
    Notices& notices_;
    FileWatch sprites_;
    FileWatch rules_;
    std::optional<std::string> watched_room_;
    std::optional<formats::InputError> sprite_fault_;
    std::optional<formats::InputError> rules_fault_;
};

}  // namespace screens

#pragma once

#include <deque>
#include <memory>
#include <span>

#include "game/headless/output_file.hpp"
#include "game/headless/session.hpp"
#include "game/screens/storage/saved_run.hpp"
#include "game/view/picture/game_view.hpp"

namespace screens {

/// One game in progress: the session, its picture, and the keys on their way into it.
class Play {
public:
    /// `trace` may be null. Throws `formats::InputError` if the rules or the room cannot be read.
    Play(const view::Art& art, const view::Preferences& preferences, const sim::RoomStart& start,
         headless::OutputFile* trace);

    Standing standing;

    [[nodiscard]] const sim::World& world() const { return session_->world(); }
    [[nodiscard]] sim::Result result() const { return session_->simulation().result(); }

    /// For the next tick that has room for it.
    void press(input::Change change);

    /// Lets go of what is no longer held, and takes up the directions that are, as when a pause ends.
    void match_keys(const input::HeldKeys& held);

    /// Makes these the tuning values that the options override.
    void set_overrides(const sim::Numbers& overrides);

    void tick();

    void draw(gfx::Image& canvas, float blend, bool with_hud);

    /// Starts the room again, from its files as they are now. Throws `formats::InputError`, changing nothing.
    void reload_rules();
    void refresh_view() { view_.show(world()); }
    [[nodiscard]] std::span<const std::filesystem::path> room_files() const {
        return view_.stage()->sources();
    }

private:
    void begin(const sim::RoomStart& start);

    const view::Art& art_;
    headless::OutputFile* trace_;
    std::unique_ptr<headless::Session> session_;
    view::GameView view_;
    sim::Numbers overrides_;
    input::HeldKeys held_;  ///< As it will be once all that waits has gone in.
    std::deque<input::Change> waiting_;
};

}  // namespace screens

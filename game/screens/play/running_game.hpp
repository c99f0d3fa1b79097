#pragma once

#include <memory>
#include <optional>

#include "game/headless/replay/script_scan.hpp"
#include "game/screens/screen.hpp"
#include "game/view/insight/history.hpp"
#include "game/view/picture/game_view.hpp"

namespace screens {

/// A simulation at one tick of a timeline, with its picture and its latest transitions.
struct SessionView {
    SessionView(std::shared_ptr<const sim::Rules> rules, const headless::Timeline::Room& room,
                const Services& services)
        : session{std::move(rules), room.start, room.tick}, picture{services.art, services.preferences} {}

    headless::Session session;
    view::GameView picture;
    view::insight::History history;
};

/// A game's timeline, and the tick of it that is on screen. In play, the player adds to the timeline one tick
/// at a time. In a replay, a script fills it in ahead of the picture.
/// Whatever reads a room's files throws `formats::InputError`.
class RunningGame {
public:
    /// The rules must have been read for that start.
    RunningGame(const Services& services, const sim::RoomStart& start,
                std::shared_ptr<const sim::Rules> rules);

    [[nodiscard]] const headless::Timeline& timeline() const { return timeline_; }
    [[nodiscard]] const headless::Session& session() const { return view_->session; }
    [[nodiscard]] const sim::World& world() const { return session().world(); }
    [[nodiscard]] SessionView& view() { return *view_; }
    [[nodiscard]] const SessionView& view() const { return *view_; }

    [[nodiscard]] int now() const { return session().ticks(); }
    [[nodiscard]] int length() const { return scan_ ? scan_->length() : timeline_.length(); }
    [[nodiscard]] bool at_end() const { return now() == timeline_.length() && !is_scanning(); }

    /// Whether the player's keys make the next tick.
    [[nodiscard]] bool is_live() const { return !scan_ && at_end(); }

    /// For the next tick.
    void add(const headless::Command& command) { timeline_.add(command); }

    /// Runs the timeline's next tick, or a new one if the game is live. False at the end of a script.
    bool step();

    /// Stores the hash if the game is live. False if it is not, or if the hash is stored already.
    bool add_hash() { return is_live() && timeline_.add_hash(session()); }

    /// Drops the script and all later ticks, which makes the game live.
    void truncate();

    /// Switches to rules that may look different but must play the same. To check that, it runs the room
    /// again, and changes nothing and returns false if the result differs. No script may be filling in the
    /// timeline.
    [[nodiscard]] bool change_rules(std::shared_ptr<const sim::Rules> rules);

    /// The hero must have passed a door. It is slow, since it runs the whole room again.
    [[nodiscard]] sim::RoomStart start_of_next_room() const;

    /// The script fills in the timeline from now on. It must have this game's start, and outlive this.
    void read_from(const headless::Script& script) { scan_.emplace(script, timeline_); }

    /// Null unless a script fills in the timeline.
    [[nodiscard]] const headless::ScriptScan* scan() const { return scan_ ? &*scan_ : nullptr; }
    [[nodiscard]] bool is_scanning() const { return scan_ && !scan_->finished(); }
    void scan_one_tick() { scan_->advance(); }

    /// A second view, at the start of that room. It can be run to any tick and then shown.
    [[nodiscard]] std::unique_ptr<SessionView> make_view(const headless::Timeline::Room& room,
                                                         std::shared_ptr<const sim::Rules> rules = {}) const;

    /// Runs the view's next tick of the timeline. Its picture is not updated.
    void advance(SessionView& other) const;
    void show(std::unique_ptr<SessionView> other) { view_ = std::move(other); }

private:
    const Services& services_;
    headless::Timeline timeline_;
    std::optional<headless::ScriptScan> scan_;
    std::unique_ptr<SessionView> view_;
};

}  // namespace screens

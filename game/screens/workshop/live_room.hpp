#pragma once

#include <optional>
#include <vector>

#include "game/content/workshop/build.hpp"
#include "game/content/workshop/condition.hpp"
#include "game/headless/replay/timeline.hpp"
#include "game/screens/screen.hpp"
#include "game/view/picture/game_view.hpp"
#include "game/view/picture/puzzles/future.hpp"

namespace screens {

/// The room beside the chart. It runs the last build that could be played, again and again, with the keys
/// that the player last fought it with.
class LiveRoom {
public:
    explicit LiveRoom(const Services& services)
        : picture{services.art, services.preferences}, services_{services} {}

    view::GameView picture;

    /// Starts again with that build, which must have rules. Throws `formats::InputError` if a picture cannot
    /// be read, and then changes nothing.
    void run(const content::workshop::Build& build);

    // All that follows needs it to have been run.
    [[nodiscard]] const sim::World& world() const { return session_->world(); }
    /// Null unless it is a puzzle.
    [[nodiscard]] const content::puzzles::Puzzle* puzzle() const { return build_.puzzle.get(); }
    [[nodiscard]] const view::puzzles::Future& future() const { return future_; }
    /// The latest.
    [[nodiscard]] std::span<const view::editor::Change> changes() const { return changes_; }
    /// The first that lives, or else the first. Null if the room has had none.
    [[nodiscard]] const sim::Monster* one_of(std::string_view kind) const;
    /// Whether that is true now for that kind's monster, in that row of its species or else in any.
    [[nodiscard]] std::optional<bool> holds(std::string_view kind, const content::workshop::Term& term,
                                            std::optional<int> row) const;

    /// Lets a tick of the replay pass.
    void replay();
    /// It then stands still for that long.
    void go_to(int tick, int still_ticks = 3 * sim::ticks_per_second);
    [[nodiscard]] int keys_end() const { return keys_end_; }
    [[nodiscard]] int replay_end() const;

    [[nodiscard]] bool is_replaying_keys() const { return session_->ticks() < keys_end_ && !is_decided(); }
    /// From the moment on show if it is replaying his keys, and otherwise from the start.
    void take_over();
    /// Whether this fight began in the middle of a replay, a moment ago.
    [[nodiscard]] bool was_just_taken_over() const;
    void start_fight_again();
    /// Time stands still until his first key.
    void await_a_key() { awaits_a_key_ = true; }
    [[nodiscard]] bool awaits_a_key() const { return awaits_a_key_; }
    void press(input::Change change);
    /// Lets a tick of the fight pass.
    void fight();
    void end_fight();
    [[nodiscard]] bool is_decided() const;

    /// The fight with all of his keys. The session is then at its end.
    [[nodiscard]] std::pair<headless::Timeline, std::unique_ptr<headless::Session>> whole_fight() const;

private:
    struct Press {
        int tick;
        input::Change change;
    };

    void restart();
    [[nodiscard]] std::span<const Press> keys_at(int tick) const;
    void tick();

    const Services& services_;
    content::workshop::Build build_;
    std::unique_ptr<headless::Session> session_;
    view::puzzles::Future future_;
    std::vector<view::editor::Change> changes_;
    std::vector<Press> keys_;
    int keys_end_ = 0;
    int taken_over_at_ = 0;
    input::HeldKeys held_;
    bool awaits_a_key_ = false;
    int decided_ticks_ = 0;
    int still_ticks_ = 0;
};

}  // namespace screens

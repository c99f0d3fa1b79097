#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "game/headless/output_file.hpp"
#include "game/screens/play/card_pointer.hpp"
#include "game/screens/play/recorder.hpp"
#include "game/screens/play/running_game.hpp"

namespace screens {

/// One game in progress, or one script being watched. It gives the player's keys and options to the running
/// game, and records them.
class Play {
public:
    /// What the command line asks to have written. All games of one launch share it.
    struct Outputs {
        RecordingNames recording_names;
        std::optional<headless::OutputFile> trace;  ///< Emptied if it cannot be written.
    };

    /// Called after each tick that is shown. A tick that is replayed is not new.
    using AfterTick = std::function<void(const Play& play, bool is_new)>;

    /// Goes on from where that game stands. A `script` is shown from its start until the player takes over.
    /// The script and the outputs must outlive the play.
    Play(const Services& services, Outputs& outputs, AfterTick after_tick, std::unique_ptr<RunningGame> game,
         Eligibility eligibility, const headless::Script* script);
    Play(const Play&) = delete;
    Play& operator=(const Play&) = delete;
    ~Play() { write_checkpoint(); }

    [[nodiscard]] RunningGame& game() { return *game_; }
    [[nodiscard]] const RunningGame& game() const { return *game_; }
    [[nodiscard]] const sim::World& world() const { return game_->world(); }
    [[nodiscard]] sim::Result result() const { return game_->session().simulation().result(); }
    [[nodiscard]] const view::Art& art() const { return services_.art; }

    [[nodiscard]] Eligibility eligibility() const { return eligibility_; }
    void forbid_records() { eligibility_.sets_records = false; }
    void note_slowed() { eligibility_.at_full_speed = false; }

    /// Runs one tick, and shows it.
    void step();

    /// It goes into the next tick that has room for it.
    void press(input::Change change);

    /// Releases the keys that are no longer held, and presses the directions that are, as when a pause ends.
    void match_keys(const input::HeldKeys& held);

    [[nodiscard]] CardPointer& card_pointer() { return card_pointer_; }

    /// Sets the tuning values that the options override. A script keeps its own.
    void set_overrides(const sim::Numbers& overrides);

    /// If the files now give other rules, starts the room or the script again under them. If not, only
    /// takes their look. Throws `formats::InputError`, and then changes nothing.
    void reload_rules();
    void reload_picture() { game_->view().picture.show(world()); }

    /// Null unless it began as a replay.
    [[nodiscard]] const headless::Script* script() const { return script_; }
    [[nodiscard]] bool is_watching() const { return game_->scan() != nullptr; }
    [[nodiscard]] bool rules_have_changed() const { return rules_have_changed_; }

    /// Writes the script's newly found faults to standard error.
    void log_script_faults();

    /// Drops the ticks after the one on screen. The player's keys make the game from here.
    void take_over();

    /// Adds the hash to the recording, if the game is live.
    void write_checkpoint();

    /// Saves the room so far as a test, with expectations of that actor among others.
    void save_moment(sim::ActorId chosen);

private:
    void watch_script();
    void restart_under_new_rules(sim::RoomStart start);

    /// False if the next room's map is broken. The hero then waits in the doorway.
    [[nodiscard]] bool prepare_next_room();
    void write_trace();
    void apply_overrides();
    void apply_keys();

    const Services& services_;
    std::optional<headless::OutputFile>& trace_;
    AfterTick after_tick_;
    const headless::Script* script_;
    std::unique_ptr<RunningGame> game_;
    Recorder recorder_;
    Eligibility eligibility_;
    bool rules_have_changed_ = false;
    std::size_t faults_reported_ = 0;
    int ticks_in_doorway_ = 0;

    sim::Numbers overrides_;
    bool overrides_are_due_ = false;
    CardPointer card_pointer_;
    input::HeldKeys held_;  ///< As it will be after all of `waiting_`.
    std::vector<input::Change> waiting_;
};

}  // namespace screens

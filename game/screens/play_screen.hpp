#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "game/screens/insight/inspector.hpp"
#include "game/screens/launch.hpp"
#include "game/screens/play/death.hpp"
#include "game/screens/play/last_seconds.hpp"
#include "game/screens/play/new_run.hpp"
#include "game/screens/play/progress.hpp"
#include "game/screens/play/reloader.hpp"
#include "game/view/sound/soundscape.hpp"

namespace screens {

/// Starts games, and runs the current one. Ticks go straight to its `Play`, unless its `Inspector` is active.
class PlayScreen {
public:
    /// All of it must outlive the screen.
    struct Services {
        const Launch& launch;
        const Settings& settings;
        const view::Preferences& preferences;
        view::Art& art;
        view::Soundscape& sound;
        Notices& notices;
        Profile& profile;
    };

    /// Throws `formats::InputError` if the trace cannot be written.
    explicit PlayScreen(Services services);

    /// Starts the room or the replay that the command line names, if any. Throws `formats::InputError`.
    void start_from_launch();

    // Each of these starts a game. If it cannot, it tells the player why and returns false.
    bool start_run(Lesson lesson);
    bool continue_run(int slot);
    bool start_horde();
    bool start_again();

    void close();
    [[nodiscard]] bool has_game() const { return current_ != nullptr; }
    void apply_settings();

    /// True if something was reloaded, or failed to be.
    bool reload_edited_files();

    /// How strongly the controller should shake for the ticks since the last call.
    [[nodiscard]] float take_rumble() { return std::exchange(rumble_, 0.0F); }

    // All that follows needs a game.

    /// Lets a sixtieth of a second pass.
    void update();
    void draw(gfx::Image& canvas, float blend, bool with_hud);
    /// The same behind the summary.
    void update_last_seconds();
    /// He has paused, or is leaving: his keys are let go, and all is saved.
    void stop();
    void press(input::Change change);
    void point(platform::MouseEvent event);

    /// Whether it is time for the summary.
    [[nodiscard]] bool has_ended() const;
    [[nodiscard]] bool is_record() const { return current_->progress.is_record(); }

    /// Whether he has won a run, and its ending has not begun yet.
    [[nodiscard]] bool owes_ending() const;
    void note_ending() { current_->has_had_ending = true; }

    /// None unless he is dead.
    [[nodiscard]] std::optional<Death> death() const {
        return play().result() == sim::Result::died ? current_->death : std::nullopt;
    }
    /// Null unless he is dead.
    [[nodiscard]] const LastSeconds* last_seconds() const { return current_->last_seconds.get(); }

    [[nodiscard]] Play& play() const { return current_->play; }
    [[nodiscard]] Inspector& inspector() const { return current_->inspector; }

private:
    struct CurrentGame {
        CurrentGame(PlayScreen& screen, const sim::RoomStart& start, Eligibility eligibility,
                    const headless::Script* script, std::shared_ptr<const sim::Rules> rules);

        Play play;
        Progress progress;
        Inspector inspector;
        std::optional<Death> death;  ///< The latest, which a rewind may have undone.
        std::unique_ptr<LastSeconds> last_seconds;
        bool has_had_ending = false;
    };

    /// Reads the rules, unless it is given them.
    void start(sim::RoomStart start, Eligibility eligibility = {}, const headless::Script* script = nullptr,
               std::shared_ptr<const sim::Rules> rules = {});
    bool try_to_start(const sim::RoomStart& room, Eligibility eligibility = {},
                      const headless::Script* script = nullptr);
    void after_tick(const Play& ticked, bool is_new);
    [[nodiscard]] std::uint64_t next_seed() const;

    Services services_;
    Reloader reloader_;
    std::optional<headless::OutputFile> trace_;
    RecordingNames recording_names_;
    std::optional<formats::FileLock> replay_in_use_;
    std::unique_ptr<CurrentGame> current_;
    float rumble_ = 0;
};

}  // namespace screens

#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "game/screens/insight/inspector.hpp"
#include "game/screens/play/death.hpp"
#include "game/screens/play/progress.hpp"
#include "game/screens/play/reloader.hpp"
#include "game/screens/play/resume.hpp"

namespace screens {

/// Starts games, and runs the current one. Ticks go straight to its `Play`, unless its `Inspector` is active.
class PlayScreen {
public:
    /// Throws `formats::InputError` if the trace cannot be written.
    explicit PlayScreen(const Services& services);
    PlayScreen(const PlayScreen&) = delete;
    PlayScreen& operator=(const PlayScreen&) = delete;
    ~PlayScreen() { close(); }

    /// Starts the room or the replay that the command line names, if any. Throws `formats::InputError`.
    void start_from_launch();

    /// Takes a fresh seed. It may throw `formats::InputError`.
    using GameMaker = std::function<NewGame(std::uint64_t seed)>;

    // These start a game and go to it. If they cannot, they tell the player why.
    void start(const GameMaker& make, const headless::Script* script = nullptr);
    void start_again();

    /// Starts a saved run, if it is unchanged or has only the accepted changes. Otherwise it starts and saves
    /// nothing, and returns the changes to ask the player about.
    [[nodiscard]] std::optional<RunChanges> continue_run(int slot, RunChanges accepted = {});

    /// Tries once more to save what could not be saved.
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
    void draw(gfx::Image& canvas, float blend, Screen screen);
    /// Lets a tick of the summary's film pass.
    void update_last_seconds();
    /// Releases the keys and saves, when the player pauses or leaves.
    void stop();
    void point(platform::MouseEvent event);

    /// Whether it is time for the summary.
    [[nodiscard]] bool has_ended() const;
    [[nodiscard]] const Outcome& outcome() const { return progress().outcome(); }

    /// Whether the hero could be hurt as soon as time goes on.
    [[nodiscard]] bool is_in_a_fight() const;
    /// Where the hero's feet were last drawn.
    [[nodiscard]] gfx::Point hero_on_screen() const { return hero_on_screen_; }

    /// Whether the player has won a run, and its ending has not begun yet.
    [[nodiscard]] bool owes_ending() const;
    void note_ending() { current_->has_had_ending = true; }

    /// None unless the hero is dead.
    [[nodiscard]] std::optional<Death> death() const {
        return play().result() == sim::Result::died ? current_->death : std::nullopt;
    }
    /// Null unless the hero is dead.
    [[nodiscard]] const LastSeconds* last_seconds() const { return current_->last_seconds.get(); }

    [[nodiscard]] Play& play() const { return current_->play; }
    [[nodiscard]] Progress& progress() const { return *current_->progress; }
    [[nodiscard]] Inspector& inspector() const { return current_->inspector; }

private:
    struct CurrentGame {
        CurrentGame(PlayScreen& screen, std::unique_ptr<RunningGame> game, Eligibility eligibility,
                    const headless::Script* script);

        Play play;
        std::unique_ptr<Progress> progress;
        Inspector inspector;
        std::optional<Death> death;  ///< The latest, which a rewind may have undone.
        std::unique_ptr<LastSeconds> last_seconds;
        bool has_had_ending = false;
    };

    void load_and_begin(NewGame game, const headless::Script* script = nullptr);
    void begin(std::unique_ptr<RunningGame> game, Eligibility eligibility, const headless::Script* script);
    void after_tick(const Play& ticked, bool is_new);
    [[nodiscard]] std::uint64_t next_seed() const;

    const Services& services_;
    Reloader reloader_;
    Play::Outputs outputs_;
    std::optional<formats::FileLock> replay_in_use_;
    std::unique_ptr<CurrentGame> current_;
    float rumble_ = 0;
    gfx::Point hero_on_screen_{};
};

}  // namespace screens

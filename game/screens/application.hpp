#pragma once

#include <map>
#include <string>

#include "engine/input/key_streak.hpp"
#include "engine/platform/events.hpp"
#include "game/screens/flow.hpp"
#include "game/screens/language_loader.hpp"

namespace screens {

/// The whole game except its window: events go in, ticks pass, and frames come out. It owns the screens and
/// what they share, and passes each event to the current screen.
class Application {
public:
    /// Reads only what the title shows, unless the launch begins a game. Throws `formats::InputError` if
    /// that, or a file that the launch names, cannot be read.
    Application(const content::Assets& assets, Launch launch);
    Application(const Application&) = delete;
    Application& operator=(const Application&) = delete;
    ~Application() { flow_.shutdown(screens_); }

    /// Reads a little more of what the title can do without: the sounds, and the monsters' sheets. Call it
    /// after each frame until it returns true. Throws `formats::InputError` if a file is missing or broken.
    /// A game that begins before then first reads all that is left.
    bool load_the_rest();

    void handle(const platform::Event& event);
    void tick();
    void draw(gfx::Image& canvas, float blend);

    /// Call a few times a second. True if there is something new to draw.
    bool look_for_edits();

    /// Tells the player why a file that was dropped on the window is not shown.
    void refuse_replay(const formats::InputError& error) {
        notices_.warn(notices_.about("notice.broken_recording", error));
    }

    /// From the title, with the cursor on that line.
    void show_mods(int line);
    /// From the title or the Workshop. The files are a design, which is not kept.
    void play_guest(const formats::Files& files);

    /// How many ticks should pass in a second now.
    [[nodiscard]] double tick_rate() const;

    /// Whether the picture will stay as it is until the next event, so that the program can sleep.
    [[nodiscard]] bool is_still() const;
    [[nodiscard]] bool is_hidden() const { return hidden_; }
    [[nodiscard]] bool wants_pointer() const;
    [[nodiscard]] bool wants_text() const { return workshop_.is_typing(); }

    /// Whether a game is running on screen, which a screen saver must not cover.
    [[nodiscard]] bool is_in_action() const;

    /// How strongly the controller should shake now, from 0 to 1.
    [[nodiscard]] float take_rumble();

    /// Names a key or button that chooses in the menu now.
    [[nodiscard]] std::string confirm_label() const;

    [[nodiscard]] Screen screen() const { return flow_.current(); }
    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] const view::Preferences& preferences() const { return preferences_; }
    [[nodiscard]] const Services& services() { return services_; }
    [[nodiscard]] const view::Art& art() const { return art_; }
    [[nodiscard]] const Notices& notices() const { return notices_; }
    [[nodiscard]] const Profile& profile() const { return profile_; }
    [[nodiscard]] const ModShelf& mods() const { return mods_; }
    [[nodiscard]] const PlayScreen& play_screen() const { return play_; }
    [[nodiscard]] const BestiaryScreen& bestiary() const { return bestiary_; }
    [[nodiscard]] const PuzzleScreens& puzzles() const { return puzzles_; }
    [[nodiscard]] const WorkshopScreens& workshop() const { return workshop_; }
    [[nodiscard]] const MenuScreens& menus() const { return menus_; }
    [[nodiscard]] Menu menu() { return menus_.menu_of(screen()); }
    [[nodiscard]] const TitleScreen& title() const { return title_; }

    /// Of the game, or of the room behind the title.
    [[nodiscard]] const sim::World& world() const {
        return play_.has_game() ? play_.play().world() : title_.world();
    }

private:
    struct FightKey {
        input::KeyStreak streak;
        bool chooses = false;  ///< In a menu. Other keys can only skip the ending.
    };

    void on(platform::KeyEvent event);
    void on(platform::PadEvent event);
    void on(platform::StickEvent event);
    void on(platform::MouseEvent event);
    void on(const platform::TextEvent& event) { workshop_.type(event); }
    void on(const platform::PasteEvent& event);
    void on(platform::WindowEvent event);

    /// True if Insight used the key.
    bool offer_to_insight(platform::KeyEvent event);

    /// Whether that key was pressed in the fight, and has not had a rest since. It then chooses nothing.
    [[nodiscard]] bool is_mashed(int source) const;
    /// True if it skipped the ending.
    bool skip_ending() { return !menu_is_opening() && flow_.send(screens_, Skip{}); }

    void dispatch_unless_mashed(const MappedInput& mapped, int source, bool is_fresh_press);
    [[nodiscard]] bool is_in_an_editor() const { return flow_.is_in(Screen::puzzles) || workshop_.is_open(); }
    void press_in_editor(std::optional<EditorKey> key, const MappedInput& mapped);
    void dispatch(const MappedInput& mapped);
    void press_in_menu(MenuKey key);
    [[nodiscard]] bool menu_is_opening() const;
    void apply_settings();
    void refresh_prompts();

    Launch launch_;
    view::Art art_;
    Notices notices_{art_.catalogue};
    LanguageLoader language_{art_, notices_, launch_.system_languages};
    Profile profile_;
    ModShelf mods_{launch_.user_folder, notices_};
    Settings settings_ = profile_.settings();
    view::Preferences preferences_;
    view::Soundscape sound_;
    InputMapper input_;
    std::map<int, FightKey> fight_keys_;  ///< The keys and buttons pressed in play, by `source_of`.
    bool screen_came_by_itself_ = false;  ///< The player did not ask for it, and may still be mashing.

    Navigation navigation_{[this](Screen next) { flow_.switch_to(screens_, next); },
                           [this] { flow_.send(screens_, Back{}); }};
    Services services_{launch_,  settings_, preferences_, art_,       sound_,
                       notices_, profile_,  mods_,        navigation_};
    PlayScreen play_{services_};
    TitleScreen title_{services_, play_};
    BestiaryScreen bestiary_{services_};
    PuzzleScreens puzzles_{services_};
    WorkshopScreens workshop_{services_};
    EndingScreen ending_{services_};
    MenuScreens menus_{services_, settings_, title_, play_, bestiary_};
    Screens screens_{title_, play_, bestiary_, puzzles_, workshop_, ending_, menus_, input_, sound_};
    Flow flow_;

    int pointer_ticks_ = 0;  ///< How much longer the pointer shows after it has moved.
    bool hidden_ = false;
};

}  // namespace screens

#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <future>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/platform/keys.hpp"

struct SDL_Window;

/// What runs the program: Linux, Windows or a browser. All that SDL leaves different between them is here,
/// and `systems/` has the implementations.
namespace platform::host {

struct Traits {
    bool can_quit = true;
    bool may_wait = true;  ///< For an event, or for the screen's refresh.
    /// Whether a window that has been given OpenGL can still be drawn without it. A page's canvas cannot.
    bool can_leave_opengl = true;
    /// Whether F1 to F12, and shortcuts with Ctrl or the Command key, are the host's and not the game's.
    bool keeps_shortcuts = false;
    bool shows_links = false;       ///< Whether `copy_link` tells the player itself.
    int sound_buffer_frames = 512;  ///< The fewest that play without gaps.
};

[[nodiscard]] Traits traits();

/// Call it first, with what `main` was given. Returns the arguments after the program's name, in UTF-8.
[[nodiscard]] std::vector<std::string> start(int count, const char* const* arguments);

/// Says why the program must stop, where the player will see it.
void report_failure(const std::string& text);

/// Call it before SDL starts.
void prepare_for_window();

void set_fullscreen(SDL_Window* window, bool fullscreen);

/// What the player's layout prints on a key, as SDL's key code.
[[nodiscard]] std::int32_t symbol_on(Key key);

/// Turns `TextEvent` on or off.
void accept_text(bool accepted);

/// Puts a link on the clipboard, given from its `#` on. A browser puts the page's address before it.
void copy_link(const std::string& fragment);

/// The clipboard's text comes as a `PasteEvent`, if the player allows it.
void ask_for_clipboard();

/// A change to the system's settings, which is undone when this is destroyed.
struct Override {
    Override() = default;
    Override(const Override&) = delete;
    Override& operator=(const Override&) = delete;
    virtual ~Override() = default;
};

/// Turns off the shortcuts that play would set off, such as five presses of Shift. Null if there are none.
[[nodiscard]] std::unique_ptr<Override> suspend_accessibility_shortcuts();

/// The controls, for a host that lists them beside the picture.
struct Legend {
    std::string language;
    std::map<std::string, std::vector<std::string>> labels;  ///< Of the keys for `move`, `attack` and so on.
    std::vector<Key> bound;  ///< The host leaves the shortcuts of these to the game.
};

void show_legend(const Legend& legend);

/// What a host's own buttons and messages depend on.
struct Activity {
    bool is_on_title = false;
    bool has_waiting_choice = false;  ///< One that was made before `has_all_assets`.
    std::filesystem::path replay;     ///< Empty unless one is being watched.

    friend bool operator==(const Activity&, const Activity&) = default;
};

void note_activity(const Activity& activity);

/// False while only the files that the title needs are there.
[[nodiscard]] bool has_all_assets();

/// False if what is written to the user's folder will be lost when the program ends.
[[nodiscard]] bool keeps_files();

/// Puts a file where the player can reach it, and says where: its path, or the name of a download.
[[nodiscard]] std::string hand_over(const std::filesystem::path& file);

/// On another thread if there are threads, and otherwise at once.
[[nodiscard]] std::future<bool> in_background(std::function<bool()> work);

/// Runs a frame, and gives the time for the next. With none, the program is over.
using Frame = std::function<std::optional<std::chrono::steady_clock::time_point>()>;

/// In a browser this returns at once, and the frames go on after `main`. So `frame` must own all that it
/// uses.
void run_frames(Frame frame);

}  // namespace platform::host

#pragma once

#include <chrono>
#include <functional>
#include <future>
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
    bool may_wait = true;           ///< For an event, or for the screen's refresh.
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

/// Swaps each key that the host keeps for itself with the one that stands in for it.
[[nodiscard]] Key remap(Key key);

/// False while only the files that the title needs are there.
[[nodiscard]] bool has_all_assets();

/// On another thread if there are threads, and otherwise at once.
[[nodiscard]] std::future<bool> in_background(std::function<bool()> work);

/// Runs a frame, and gives the time for the next. With none, the program is over.
using Frame = std::function<std::optional<std::chrono::steady_clock::time_point>()>;

/// In a browser this returns at once, and the frames go on after `main`. So `frame` must own all that it
/// uses.
void run_frames(Frame frame);

}  // namespace platform::host

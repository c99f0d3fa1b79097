// What Linux and Windows have in common.

#include <thread>
#include <utility>

#include <SDL.h>

#include "engine/platform/host.hpp"

namespace platform::host {

Traits traits() { return {}; }

void set_fullscreen(SDL_Window* window, bool fullscreen) {
    SDL_SetWindowFullscreen(window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

std::int32_t symbol_on(Key key) { return SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(key)); }

void accept_text(bool accepted) { accepted ? SDL_StartTextInput() : SDL_StopTextInput(); }

void copy_link(const std::string& fragment) { SDL_SetClipboardText(fragment.c_str()); }

void ask_for_clipboard() {
    if (SDL_WasInit(SDL_INIT_VIDEO) == 0) return;
    SDL_Event event{.drop = {.type = SDL_DROPTEXT, .file = SDL_GetClipboardText()}};
    SDL_PushEvent(&event);
}

// A desktop shows nothing beside the picture.
void show_legend(const Legend& /*legend*/) {}
void note_activity(const Activity& /*activity*/) {}

bool has_all_assets() { return true; }
bool keeps_files() { return true; }
std::string hand_over(const std::filesystem::path& file) { return file.string(); }

std::future<bool> in_background(std::function<bool()> work) {
    return std::async(std::launch::async, std::move(work));
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): a browser keeps it.
void run_frames(Frame frame) {
    while (const auto next = frame()) std::this_thread::sleep_until(*next);
}

}  // namespace platform::host

// The page's side of this is the object `page` in game/package/web/page/page.js.

#include <exception>
#include <memory>
#include <utility>

#include <SDL.h>
#include <emscripten.h>

#include "engine/platform/events.hpp"
#include "engine/platform/host.hpp"

// What SDL's own JavaScript calls without asking for it.
EM_JS_DEPS(sdl, "$autoResumeAudioContext,$dynCall,$stringToUTF8,$UTF8ToString")

EM_JS(void, page_fail, (const char* text), { Module.page.fail(UTF8ToString(text)); })
EM_JS(void, page_set_fullscreen, (bool wanted), { Module.page.setFullscreen(Boolean(wanted)); })
EM_JS(bool, page_has_all_assets, (), { return Module.page.hasAllAssets; })
EM_JS(void, page_run_frames, (void* frame), { Module.page.runFrames(frame); })

namespace platform::host {

// Sound is mixed on the page's only thread, so its buffer must outlast a slow frame.
Traits traits() { return {.can_quit = false, .may_wait = false, .sound_buffer_frames = 1024}; }

std::vector<std::string> start(int count, const char* const* arguments) {
    return {arguments + 1, arguments + count};
}

void report_failure(const std::string& text) { page_fail(text.c_str()); }

void prepare_for_window() {}

void set_fullscreen(SDL_Window* /*window*/, bool fullscreen) { page_set_fullscreen(fullscreen); }

/// F1 to F10 are the browser's, and 1 to 0 stand in for them.
Key remap(Key key) {
    constexpr int distance = SDL_SCANCODE_F1 - SDL_SCANCODE_1;
    const auto code = static_cast<int>(key);
    if (code >= SDL_SCANCODE_1 && code <= SDL_SCANCODE_0) return static_cast<Key>(code + distance);
    if (code >= SDL_SCANCODE_F1 && code <= SDL_SCANCODE_F10) return static_cast<Key>(code - distance);
    return key;
}

bool has_all_assets() { return page_has_all_assets(); }

// NOLINTNEXTLINE(performance-unnecessary-value-param): a thread would keep it.
std::future<bool> in_background(std::function<bool()> work) {
    std::promise<bool> result;
    result.set_value(work());
    return result.get_future();
}

void run_frames(Frame frame) {
    // It lives as long as the page.
    page_run_frames(std::make_unique<Frame>(std::move(frame)).release());
}

// What the page calls.
extern "C" {

/// False if there must be no more.
EMSCRIPTEN_KEEPALIVE bool run_frame(Frame* frame) {
    try {
        return (*frame)().has_value();
    } catch (const std::exception& error) {
        report_failure(error.what());
        return false;
    }
}

EMSCRIPTEN_KEEPALIVE void note_fullscreen(bool fullscreen) {
    SDL_Event event{.user = {.type = SDL_USEREVENT,
                             .code = static_cast<int>(fullscreen ? WindowEvent::entered_fullscreen
                                                                 : WindowEvent::left_fullscreen)}};
    SDL_PushEvent(&event);
}

EMSCRIPTEN_KEEPALIVE void drop_file(const char* path) {
    SDL_Event event{.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}};
    SDL_PushEvent(&event);
}
}

}  // namespace platform::host

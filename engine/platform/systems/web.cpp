// The page's side of this is the object `page` in game/package/web/page/page.js.

#include <cstdlib>
#include <exception>
#include <memory>
#include <utility>

#include <SDL.h>
#include <emscripten.h>
#include <nlohmann/json.hpp>

#include "engine/platform/events.hpp"
#include "engine/platform/host.hpp"

// What SDL's own JavaScript calls without asking for it.
EM_JS_DEPS(sdl, "$autoResumeAudioContext,$dynCall,$stringToUTF8,$UTF8ToString")
EM_JS_DEPS(page, "$stringToNewUTF8")

EM_JS(void, page_fail, (const char* text), { Module.page.fail(UTF8ToString(text)); })
EM_JS(void, page_set_fullscreen, (bool wanted), { Module.page.setFullscreen(Boolean(wanted)); })
EM_JS(bool, page_has_all_assets, (), { return Module.page.hasAllAssets; })
EM_JS(bool, page_keeps_files, (), { return Module.page.keepsFiles(); })
EM_JS(int, page_symbol_on, (int key), { return Module.page.symbolOn(key); })
EM_JS(void, page_show_legend, (const char* json), { Module.page.showLegend(UTF8ToString(json)); })
EM_JS(void, page_note_activity, (bool title, bool waiting, const char* replay),
      { Module.page.noteActivity(Boolean(title), Boolean(waiting), UTF8ToString(replay)); })
EM_JS(char*, page_download, (const char* path),
      { return stringToNewUTF8(Module.page.download(UTF8ToString(path))); })
EM_JS(void, page_accept_text, (bool accepted), { Module.page.acceptText(Boolean(accepted)); })
EM_JS(void, page_copy_link, (const char* fragment), { Module.page.copyLink(UTF8ToString(fragment)); })
EM_JS(void, page_ask_for_clipboard, (), { Module.page.askForClipboard(); })
EM_JS(void, page_run_frames, (void* frame), { Module.page.runFrames(frame); })

namespace platform::host {
namespace {

void push(WindowEvent happening) {
    SDL_Event event{.user = {.type = SDL_USEREVENT, .code = static_cast<int>(happening)}};
    SDL_PushEvent(&event);
}

}  // namespace

// Sound is mixed on the page's only thread, so its buffer must outlast a slow frame.
Traits traits() {
    return {.can_quit = false,
            .may_wait = false,
            .can_leave_opengl = false,
            .keeps_shortcuts = true,
            .shows_links = true,
            .sound_buffer_frames = 1024};
}

std::vector<std::string> start(int count, const char* const* arguments) {
    return {arguments + 1, arguments + count};
}

void report_failure(const std::string& text) { page_fail(text.c_str()); }

void prepare_for_window() {}

void set_fullscreen(SDL_Window* /*window*/, bool fullscreen) { page_set_fullscreen(fullscreen); }

// In a browser, SDL knows only the US layout.
std::int32_t symbol_on(Key key) {
    const int symbol = page_symbol_on(static_cast<int>(key));
    return symbol != 0 ? symbol : SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(key));
}

std::unique_ptr<Override> suspend_accessibility_shortcuts() { return nullptr; }

void show_legend(const Legend& legend) {
    nlohmann::json told{{"language", legend.language}, {"labels", legend.labels}};
    for (const Key key : legend.bound) told["bound"].push_back(stored_name(key));
    page_show_legend(told.dump().c_str());
}

void note_activity(const Activity& activity) {
    page_note_activity(activity.is_on_title, activity.has_waiting_choice, activity.replay.c_str());
}

// SDL knows no input method in a browser, so the page has a field of its own.
void accept_text(bool accepted) { page_accept_text(accepted); }

void copy_link(const std::string& fragment) { page_copy_link(fragment.c_str()); }

void ask_for_clipboard() { page_ask_for_clipboard(); }

bool has_all_assets() { return page_has_all_assets(); }
bool keeps_files() { return page_keeps_files(); }

std::string hand_over(const std::filesystem::path& file) {
    return std::unique_ptr<char, decltype(&std::free)>{page_download(file.c_str()), std::free}.get();
}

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

EMSCRIPTEN_KEEPALIVE void run_frame(Frame* frame) {
    try {
        (*frame)();
    } catch (const std::exception& error) {
        report_failure(error.what());
    }
}

EMSCRIPTEN_KEEPALIVE void note_fullscreen(bool fullscreen) {
    push(fullscreen ? WindowEvent::entered_fullscreen : WindowEvent::left_fullscreen);
}

EMSCRIPTEN_KEEPALIVE void note_layout() { push(WindowEvent::layout_changed); }

/// It takes over the text, which is from `malloc`.
EMSCRIPTEN_KEEPALIVE void paste_text(char* text) {
    SDL_Event event{.drop = {.type = SDL_DROPTEXT, .file = text}};
    SDL_PushEvent(&event);
}

/// The event has room for ten letters of Korean.
EMSCRIPTEN_KEEPALIVE void type_text(const char* text, bool is_draft) {
    SDL_Event event{.type = is_draft ? SDL_TEXTEDITING : SDL_TEXTINPUT};
    SDL_utf8strlcpy(is_draft ? event.edit.text : event.text.text, text, sizeof event.text.text);
    SDL_PushEvent(&event);
}

EMSCRIPTEN_KEEPALIVE void drop_file(const char* path) {
    SDL_Event event{.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}};
    SDL_PushEvent(&event);
}
}

}  // namespace platform::host

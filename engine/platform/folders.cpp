#include "engine/platform/folders.hpp"

#include "engine/platform/sdl.hpp"

namespace platform {
namespace {

std::optional<std::filesystem::path> take_path(char* text) {
    const Owned<char, SDL_free> owned{text};
    return owned ? std::optional<std::filesystem::path>{owned.get()} : std::nullopt;
}

}  // namespace

std::filesystem::path program_folder() { return take_path(SDL_GetBasePath()).value_or("."); }

std::optional<std::filesystem::path> user_folder(const char* application) {
    return take_path(SDL_GetPrefPath("", application));
}

}  // namespace platform

#include "engine/platform/folders.hpp"

#include <memory>

#include <SDL.h>

namespace platform {
namespace {

std::optional<std::filesystem::path> take_path(char* text) {
    const std::unique_ptr<char, decltype(&SDL_free)> owned{text, SDL_free};
    return owned ? std::optional<std::filesystem::path>{owned.get()} : std::nullopt;
}

}  // namespace

std::filesystem::path program_folder() { return take_path(SDL_GetBasePath()).value_or("."); }

std::optional<std::filesystem::path> user_folder(const char* application) {
    return take_path(SDL_GetPrefPath("", application));
}

}  // namespace platform

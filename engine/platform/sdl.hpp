#pragma once

#include <memory>
#include <stdexcept>
#include <string>

#include <SDL.h>

// Owning what SDL makes. Only this layer's sources include it.
namespace platform {

template <auto Destroy>
struct Deleter {
    // NOLINTNEXTLINE(cppcoreguidelines-no-malloc): for the analyser, SDL defines `SDL_free` as `free`.
    void operator()(auto* owned) const { Destroy(owned); }
};

template <class Made, auto Destroy>
using Owned = std::unique_ptr<Made, Deleter<Destroy>>;

using Surface = Owned<SDL_Surface, SDL_FreeSurface>;

/// Call it on what SDL has just made, before another call replaces the message.
template <class Made>
Made* made_or_throw(Made* made) {
    if (made == nullptr) throw std::runtime_error{std::string{"cannot open the window: "} + SDL_GetError()};
    return made;
}

}  // namespace platform

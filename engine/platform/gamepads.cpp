#include "engine/platform/gamepads.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <SDL.h>

namespace platform {
namespace {

std::optional<PadButton> pad_button(int button) {
    switch (button) {
        case SDL_CONTROLLER_BUTTON_A: return PadButton::south;
        case SDL_CONTROLLER_BUTTON_B: return PadButton::east;
        case SDL_CONTROLLER_BUTTON_X: return PadButton::west;
        case SDL_CONTROLLER_BUTTON_Y: return PadButton::north;
        case SDL_CONTROLLER_BUTTON_START: return PadButton::start;
        case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return PadButton::left_shoulder;
        case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return PadButton::right_shoulder;
        case SDL_CONTROLLER_BUTTON_DPAD_UP: return PadButton::up;
        case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return PadButton::down;
        case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return PadButton::left;
        case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return PadButton::right;
        default: return std::nullopt;
    }
}

}  // namespace

Gamepads::Gamepads() : subsystem_{SDL_INIT_GAMECONTROLLER} {}

std::optional<Event> Gamepads::translate(const SDL_Event& event) {
    switch (event.type) {
        case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(event.cdevice.which); return std::nullopt;
        case SDL_CONTROLLERDEVICEREMOVED:
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
            stick_ = {};
            trigger_down_ = {};
            return Happening::pad_unplugged;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            last_used_ = event.cbutton.which;
            if (const auto button = pad_button(event.cbutton.button))
                return PadEvent{*button, event.cbutton.state == SDL_PRESSED};
            return std::nullopt;
        case SDL_CONTROLLERAXISMOTION: {
            const float position = static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX;
            // A second controller lying idle must not drown the first with its drift.
            if (event.caxis.which != last_used_ && std::abs(position) < 0.25F) return std::nullopt;
            last_used_ = event.caxis.which;
            return move_axis(event.caxis.axis, position);
        }
        default: return std::nullopt;
    }
}

void Gamepads::rumble(float strength, int milliseconds) const {
    SDL_GameController* pad = SDL_GameControllerFromInstanceID(last_used_);
    const auto level = static_cast<Uint16>(std::clamp(strength, 0.0F, 1.0F) * UINT16_MAX);
    if (pad != nullptr) SDL_GameControllerRumble(pad, level, level, milliseconds);
}

std::optional<Event> Gamepads::move_axis(int axis, float position) {
    if (axis == SDL_CONTROLLER_AXIS_LEFTX || axis == SDL_CONTROLLER_AXIS_LEFTY) {
        stick_[axis == SDL_CONTROLLER_AXIS_LEFTX ? 0 : 1] = position;
        return StickEvent{stick_};
    }
    if (axis != SDL_CONTROLLER_AXIS_TRIGGERLEFT && axis != SDL_CONTROLLER_AXIS_TRIGGERRIGHT)
        return std::nullopt;
    const bool is_left = axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    bool& was_down = trigger_down_.at(is_left ? 0 : 1);
    // It lets go lower than it presses, so that a finger resting halfway does not chatter.
    const bool down = position > (was_down ? 0.35F : 0.6F);
    if (std::exchange(was_down, down) == down) return std::nullopt;
    return PadEvent{is_left ? PadButton::left_trigger : PadButton::right_trigger, down};
}

}  // namespace platform

#include "game/screens/input/early_choice.hpp"

namespace screens {

bool EarlyChoice::holds_back(const platform::Event& event, const Bindings& bindings) {
    using namespace platform;
    if (const auto* mouse = std::get_if<MouseEvent>(&event)) {
        if (mouse->action == MouseAction::click) events_ = {event};
        return is_waiting();  // A nudge of the mouse must not move the cursor off the choice.
    }
    if (const auto* happening = std::get_if<WindowEvent>(&event)) {
        // If he has gone away meanwhile, a game must begin paused.
        if (*happening == WindowEvent::focus_lost && is_waiting()) events_.push_back(event);
        return false;
    }

    std::optional<MenuKey> meaning;
    std::vector<Event> tap;
    if (const auto* key = std::get_if<KeyEvent>(&event)) {
        if (key->with_alt && key->key == Key::enter) return false;  // Fullscreen.
        meaning = input_.read(*key, bindings).menu;
        tap = {event, KeyEvent{.key = key->key}};
    } else if (const auto* pad = std::get_if<PadEvent>(&event)) {
        meaning = input_.read(*pad).menu;
        tap = {event, PadEvent{.button = pad->button}};
    } else if (const auto* stick = std::get_if<StickEvent>(&event)) {
        meaning = input_.read(*stick).menu;
    }
    if (meaning) events_ = meaning == MenuKey::confirm ? tap : std::vector<Event>{};
    return meaning == MenuKey::confirm;
}

}  // namespace screens

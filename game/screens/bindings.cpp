#include "game/screens/bindings.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "game/screens/insight/keys.hpp"

namespace screens {

std::optional<input::Action> Bindings::action_of(Key key) const {
    for (std::size_t action = 0; action < keys.size() && key != Key::none; ++action) {
        if (std::ranges::count(keys.at(action), key) > 0) return static_cast<input::Action>(action);
    }
    return std::nullopt;
}

std::string Bindings::rebind(input::Action action, std::size_t place, Key key) {
    if (is_reserved(key))
        return fmt::format("{} is kept for the menus and Insight. Nothing was changed.", key_label(key));
    if (platform::key_with_stored_name(platform::stored_name(key)) != key)
        return "That key has no name of its own, so it could not be saved.";
    Key& target = keys.at(static_cast<std::size_t>(action)).at(place);
    const std::optional<input::Action> holder = action_of(key);
    if (!holder) {
        target = key;
        return {};
    }
    Pair& theirs = keys.at(static_cast<std::size_t>(*holder));
    if (target == Key::none && theirs[1] == Key::none) {
        return fmt::format("{} is the only key for {}. Nothing was changed.", key_label(key),
                           action_label(*holder));
    }
    const Key displaced = target;
    std::swap(target, *std::ranges::find(theirs, key));
    if (theirs[0] == Key::none) std::swap(theirs[0], theirs[1]);
    if (*holder == action) return {};
    return fmt::format("{} was for {}, which now has {}.", key_label(key), action_label(*holder),
                       displaced == Key::none ? fmt::format("only {}", key_label(theirs[0]))
                                              : fmt::format("{} instead", key_label(displaced)));
}

bool Bindings::clear(input::Action action, std::size_t place) {
    Pair& pair = keys.at(static_cast<std::size_t>(action));
    if (pair[1] == Key::none) return place == 1;
    pair = {pair.at(1 - place), Key::none};
    return true;
}

bool is_reserved(Key key) {
    return key == Key::enter || key == Key::keypad_enter || key == Key::escape || reserved_control(key);
}

std::string key_label(Key key) {
    switch (key) {
        case Key::none: return "–";
        case Key::left: return "←";
        case Key::right: return "→";
        case Key::up: return "↑";
        case Key::down: return "↓";
        case Key::enter: return "Enter";
        case Key::left_shift: return "Shift";
        default: return platform::printed_name(key);
    }
}

std::string_view action_label(input::Action action) {
    constexpr std::array<std::string_view, input::action_count> labels{
        "Left", "Right", "Up", "Down", "Attack", "Dash", "Lance", "Interact"};
    return labels.at(static_cast<std::size_t>(action));
}

}  // namespace screens

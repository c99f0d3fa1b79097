#include "game/screens/puzzles/puzzle_keys.hpp"

#include <algorithm>
#include <utility>

namespace screens {
namespace {

using platform::PadButton;

/// These come before any binding but a direction's.
constexpr auto own_keys = std::to_array<std::pair<PuzzleKey, Key>>({{PuzzleKey::pick, Key::enter},
                                                                    {PuzzleKey::pick, Key::keypad_enter},
                                                                    {PuzzleKey::back, Key::escape},
                                                                    {PuzzleKey::play, Key::space},
                                                                    {PuzzleKey::undo, Key::z},
                                                                    {PuzzleKey::undo, Key::backspace},
                                                                    {PuzzleKey::hint, Key::h},
                                                                    {PuzzleKey::code, Key::c},
                                                                    {PuzzleKey::earlier, Key::comma},
                                                                    {PuzzleKey::later, Key::period}});

/// The north button gives a hint before the win, and the code after it.
constexpr auto own_buttons =
    std::to_array<std::pair<PuzzleKey, PadButton>>({{PuzzleKey::pick, PadButton::south},
                                                    {PuzzleKey::back, PadButton::east},
                                                    {PuzzleKey::back, PadButton::start},
                                                    {PuzzleKey::play, PadButton::west},
                                                    {PuzzleKey::undo, PadButton::left_shoulder},
                                                    {PuzzleKey::hint, PadButton::north},
                                                    {PuzzleKey::code, PadButton::north},
                                                    {PuzzleKey::earlier, PadButton::left_trigger},
                                                    {PuzzleKey::later, PadButton::right_trigger}});

std::optional<PuzzleKey> direction_in(const MappedInput& mapped) {
    if (!mapped.menu || *mapped.menu > MenuKey::down) return std::nullopt;
    return static_cast<PuzzleKey>(*mapped.menu);
}

}  // namespace

std::optional<PuzzleKey> puzzle_key_of(platform::KeyEvent event, const MappedInput& mapped,
                                       const InputMapper& input, const Bindings& bindings) {
    if (!event.down) return std::nullopt;
    if (const std::optional<PuzzleKey> way = direction_in(mapped)) {
        if (!input.held().has(input::Action::dash) || *way > PuzzleKey::right) return way;
        return *way == PuzzleKey::left ? PuzzleKey::earlier : PuzzleKey::later;
    }
    const auto own = std::ranges::find(own_keys, event.key, &std::pair<PuzzleKey, Key>::second);
    if (own != own_keys.end()) {
        const bool repeats = own->first == PuzzleKey::undo || own->first >= PuzzleKey::earlier;
        return event.repeat && !repeats ? std::nullopt : std::optional{own->first};
    }
    const std::optional<input::Action> action = event.repeat ? std::nullopt : bindings.action_of(event.key);
    if (action == input::Action::sever || action == input::Action::interact) return PuzzleKey::pick;
    return action == input::Action::attack ? std::optional{PuzzleKey::play} : std::nullopt;
}

std::optional<PuzzleKey> puzzle_key_of(platform::PadEvent event, const MappedInput& mapped) {
    const auto own = std::ranges::find(own_buttons, event.button, &std::pair<PuzzleKey, PadButton>::second);
    return event.down && own != own_buttons.end() ? own->first : direction_in(mapped);
}

PuzzleKeyNames::PuzzleKeyNames(const InputMapper& input, const Bindings& bindings,
                               const content::Catalogue& catalogue)
    : names_{"←", "→", "↑", "↓"} {
    const auto name = [this](PuzzleKey key, std::string label) {
        if (std::string& kept = names_.at(static_cast<std::size_t>(key)); kept.empty())
            kept = std::move(label);
    };
    if (input.pad_was_last()) {
        for (const auto& [key, button] : own_buttons) name(key, input.label(button));
        return;
    }
    for (const auto& [key, own] : own_keys) {
        const std::optional<input::Action> action = bindings.action_of(own);
        if (!action || !input::is_direction(*action))
            name(key, own == Key::escape ? "Esc" : key_label(own, catalogue));
    }
}

}  // namespace screens

#include "game/screens/editor/editor_keys.hpp"

#include <algorithm>
#include <utility>

namespace screens {
namespace {

using platform::PadButton;

/// These come before any binding but a direction's.
constexpr auto own_keys = std::to_array<std::pair<EditorKey, Key>>({{EditorKey::pick, Key::enter},
                                                                    {EditorKey::pick, Key::keypad_enter},
                                                                    {EditorKey::back, Key::escape},
                                                                    {EditorKey::play, Key::space},
                                                                    {EditorKey::undo, Key::z},
                                                                    {EditorKey::undo, Key::backspace},
                                                                    {EditorKey::hint, Key::h},
                                                                    {EditorKey::code, Key::c},
                                                                    {EditorKey::redo, Key::y},
                                                                    {EditorKey::add_state, Key::n},
                                                                    {EditorKey::add_arrow, Key::r},
                                                                    {EditorKey::remove, Key::x},
                                                                    {EditorKey::remove, Key::forward_delete},
                                                                    {EditorKey::next_chart, Key::tab},
                                                                    {EditorKey::monster_tool, Key::one},
                                                                    {EditorKey::room_tool, Key::two},
                                                                    {EditorKey::puzzle_tool, Key::three},
                                                                    {EditorKey::share_tool, Key::four},
                                                                    {EditorKey::earlier, Key::comma},
                                                                    {EditorKey::later, Key::period}});

/// The north button gives a hint before the win, and the code after it.
constexpr auto own_buttons =
    std::to_array<std::pair<EditorKey, PadButton>>({{EditorKey::pick, PadButton::south},
                                                    {EditorKey::back, PadButton::east},
                                                    {EditorKey::back, PadButton::start},
                                                    {EditorKey::play, PadButton::west},
                                                    {EditorKey::undo, PadButton::left_shoulder},
                                                    {EditorKey::redo, PadButton::right_shoulder},
                                                    {EditorKey::hint, PadButton::north},
                                                    {EditorKey::code, PadButton::north},
                                                    {EditorKey::earlier, PadButton::left_trigger},
                                                    {EditorKey::later, PadButton::right_trigger}});

std::optional<EditorKey> direction_in(const MappedInput& mapped) {
    if (!mapped.menu || *mapped.menu > MenuKey::down) return std::nullopt;
    return static_cast<EditorKey>(*mapped.menu);
}

}  // namespace

std::optional<EditorKey> editor_key_of(platform::KeyEvent event, const MappedInput& mapped,
                                       const InputMapper& input, const Bindings& bindings) {
    if (!event.down) return std::nullopt;
    if (const std::optional<EditorKey> way = direction_in(mapped)) {
        if (!input.held().has(input::Action::dash) || *way > EditorKey::right) return way;
        return *way == EditorKey::left ? EditorKey::earlier : EditorKey::later;
    }
    const auto own = std::ranges::find(own_keys, event.key, &std::pair<EditorKey, Key>::second);
    if (own != own_keys.end()) {
        const bool repeats = own->first == EditorKey::undo || own->first == EditorKey::redo ||
                             own->first >= EditorKey::earlier;
        return event.repeat && !repeats ? std::nullopt : std::optional{own->first};
    }
    const std::optional<input::Action> action = event.repeat ? std::nullopt : bindings.action_of(event.key);
    if (action == input::Action::sever || action == input::Action::interact) return EditorKey::pick;
    return action == input::Action::attack ? std::optional{EditorKey::play} : std::nullopt;
}

std::optional<EditorKey> editor_key_of(platform::PadEvent event, const MappedInput& mapped) {
    const auto own = std::ranges::find(own_buttons, event.button, &std::pair<EditorKey, PadButton>::second);
    return event.down && own != own_buttons.end() ? own->first : direction_in(mapped);
}

std::optional<EditorKey> editor_key_of(platform::MouseEvent event) {
    switch (event.action) {
        case platform::MouseAction::back: return EditorKey::back;
        case platform::MouseAction::wheel_up: return EditorKey::up;
        case platform::MouseAction::wheel_down: return EditorKey::down;
        default: return std::nullopt;
    }
}

EditorKeyNames::EditorKeyNames(const InputMapper& input, const Bindings& bindings,
                               const content::Catalogue& catalogue)
    : names_{"←", "→", "↑", "↓"} {
    const auto name = [this](EditorKey key, std::string label) {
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

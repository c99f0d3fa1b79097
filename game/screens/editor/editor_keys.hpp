#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include <fsm/names.hpp>

#include "game/screens/input/input_mapper.hpp"

namespace screens {

/// The first four are in the order of `MenuKey`.
enum class EditorKey : std::uint8_t {
    left,
    right,
    up,
    down,
    pick,
    back,
    play,
    undo,
    hint,
    code,
    // Only the Workshop has these.
    redo,
    add_state,
    add_arrow,
    remove,
    next_chart,
    monster_tool,
    room_tool,
    puzzle_tool,
    share_tool,
    // These two repeat.
    earlier,
    later
};

/// What a press means in a puzzle or in the Workshop. `mapped` is what the mapper made of it.
[[nodiscard]] std::optional<EditorKey> editor_key_of(platform::KeyEvent event, const MappedInput& mapped,
                                                     const InputMapper& input, const Bindings& bindings);
[[nodiscard]] std::optional<EditorKey> editor_key_of(platform::PadEvent event, const MappedInput& mapped);
/// For a list: the wheel goes up and down, and the right button goes back.
[[nodiscard]] std::optional<EditorKey> editor_key_of(platform::MouseEvent event);

/// What to call each in a prompt, on the device that was used last.
class EditorKeyNames {
public:
    EditorKeyNames(const InputMapper& input, const Bindings& bindings, const content::Catalogue& catalogue);

    [[nodiscard]] const std::string& operator[](EditorKey key) const {
        return names_.at(static_cast<std::size_t>(key));
    }

private:
    std::array<std::string, fsm::names<EditorKey>.size()> names_;
};

}  // namespace screens

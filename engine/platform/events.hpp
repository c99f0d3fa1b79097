#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "engine/gfx/image.hpp"
#include "engine/platform/keys.hpp"

namespace platform {

struct KeyEvent {
    Key key = Key::none;
    bool down = false;
    bool repeat = false;
    bool with_alt = false;
    bool with_control = false;  ///< Or with the Command key.
};

/// The face buttons are named by where they lie on most pads. On Nintendo's, SDL goes by their letters
/// instead, so that A confirms there too.
enum class PadButton : std::uint8_t {
    south,
    east,
    west,
    north,
    start,
    left_shoulder,
    right_shoulder,
    left_trigger,
    right_trigger,
    up,
    down,
    left,
    right,
};

/// What is printed on the buttons south, east, west and north.
enum class PadLabels : std::uint8_t { abxy, bayx, shapes };

struct PadEvent {
    PadButton button{};
    bool down = false;
    PadLabels labels{};
};

/// The left stick, from -1 to 1 each way, with y down and no dead zone.
struct StickEvent {
    glm::vec2 tilt{};
    PadLabels labels{};
};

/// `back` is the right button, or the one for the thumb. `drag` is a move with the left button down.
enum class MouseAction : std::uint8_t { move, drag, click, release, back, wheel_up, wheel_down };

struct MouseEvent {
    gfx::Point at{};  ///< On the canvas.
    MouseAction action = MouseAction::move;
};

/// What has been typed, while the window accepts text.
struct TextEvent {
    std::string text;
    bool is_draft = false;  ///< An input method is still composing it. The next event takes its place.
};

/// A text from the clipboard, or one that was dropped on the window.
struct PasteEvent {
    std::string text;
};

enum class WindowEvent : std::uint8_t {
    quit,
    focus_lost,
    hidden,
    shown,
    needs_redraw,
    pad_unplugged,
    layout_changed,
    entered_fullscreen,  ///< By the host's own means, such as a button on the page.
    left_fullscreen,
};

using Event = std::variant<KeyEvent, PadEvent, StickEvent, MouseEvent, TextEvent, PasteEvent, WindowEvent>;

}  // namespace platform

#pragma once

#include <cstdint>
#include <variant>

#include "engine/gfx/image.hpp"
#include "engine/platform/keys.hpp"

namespace platform {

struct KeyEvent {
    Key key = Key::none;
    bool down = false;
    bool repeat = false;
    bool with_alt = false;
};

/// The face buttons are named by where they lie.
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

struct PadEvent {
    PadButton button{};
    bool down = false;
};

/// The left stick, from -1 to 1 each way, with y down and no dead zone.
struct StickEvent {
    glm::vec2 tilt{};
};

struct MouseEvent {
    gfx::Point at{};  ///< On the canvas.
    bool clicked = false;
};

enum class Happening : std::uint8_t {
    quit,
    focus_lost,
    hidden,
    shown,
    needs_redraw,
    pad_unplugged,
    layout_changed
};

using Event = std::variant<KeyEvent, PadEvent, StickEvent, MouseEvent, Happening>;

}  // namespace platform

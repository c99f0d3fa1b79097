#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace platform {

/// A key by its place on the keyboard, whatever the layout prints on it. These are USB usage numbers; any
/// other may appear too.
enum class Key : std::uint16_t {
    none = 0,
    a = 4,
    c = 6,
    d = 7,
    e = 8,
    f = 9,
    h = 11,
    i = 12,
    j = 13,
    k = 14,
    l = 15,
    m = 16,
    n = 17,
    q = 20,
    r = 21,
    s = 22,
    v = 25,
    w = 26,
    x = 27,
    y = 28,
    z = 29,
    one = 30,
    two = 31,
    three = 32,
    four = 33,
    enter = 40,
    escape = 41,
    backspace = 42,
    tab = 43,
    space = 44,
    comma = 54,
    period = 55,
    forward_delete = 76,
    right = 79,
    left = 80,
    down = 81,
    up = 82,
    keypad_enter = 88,
    left_control = 224,
    left_shift = 225,
    left_command = 227,
    right_control = 228,
    right_command = 231,
};

/// Its name on a US keyboard, which is what files store.
[[nodiscard]] std::string stored_name(Key key);
[[nodiscard]] std::optional<Key> key_with_stored_name(std::string_view name);

/// Its name in the player's own layout.
[[nodiscard]] std::string printed_name(Key key);

}  // namespace platform

#pragma once

#include <optional>

#include "engine/input/direction.hpp"
#include "engine/input/held_keys.hpp"

namespace input {

/// Turns four keys into a direction to move in and a direction to face.
class Steering {
public:
    /// Call once a tick. `pressed` is where that tick's presses point, even those already let go.
    /// Two fingers never leave a diagonal together, so it is still faced for `grace_ticks` after one has.
    void update(const HeldKeys& held, glm::ivec2 pressed, int grace_ticks);

    [[nodiscard]] std::optional<Direction> heading() const { return heading_; }

    /// None if the keys ask for no turn this tick.
    [[nodiscard]] std::optional<Direction> facing() const { return facing_; }

    void hash_into(auto& hasher) const { hasher.add(heading_, facing_, grace_left_); }

private:
    std::optional<Direction> heading_;
    std::optional<Direction> facing_;
    int grace_left_ = 0;
};

}  // namespace input

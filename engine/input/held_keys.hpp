#pragma once

#include <algorithm>
#include <array>
#include <span>

#include <glm/vec2.hpp>

#include "engine/input/input.hpp"

namespace input {

/// The step that a direction key asks for.
[[nodiscard]] inline glm::ivec2 step_of(Action key) {
    return {(key == Action::right) - (key == Action::left), (key == Action::down) - (key == Action::up)};
}

/// Which actions are down, oldest first.
class HeldKeys {
public:
    /// False if nothing changes, as when a held key repeats.
    bool apply(Change change) {
        const bool down = change.edge != Edge::release;
        if (down == has(change.action)) return false;
        if (down) {
            keys_.at(count_++) = change.action;
        } else {
            count_ = std::remove(keys_.begin(), keys_.begin() + count_, change.action) - keys_.begin();
        }
        return true;
    }

    [[nodiscard]] std::span<const Action> keys() const { return {keys_.data(), count_}; }
    [[nodiscard]] bool has(Action action) const { return std::ranges::count(keys(), action) > 0; }

    /// Where the keys point. Of two opposite ones, the newer wins.
    [[nodiscard]] glm::ivec2 axes() const {
        glm::ivec2 axes{};
        for (const Action key : keys()) {
            const int axis = is_horizontal(key) ? 0 : 1;
            if (is_direction(key)) axes[axis] = step_of(key)[axis];
        }
        return axes;
    }

    friend bool operator==(const HeldKeys& first, const HeldKeys& second) {
        return std::ranges::equal(first.keys(), second.keys());
    }

private:
    std::array<Action, action_count> keys_{};
    std::size_t count_ = 0;
};

}  // namespace input

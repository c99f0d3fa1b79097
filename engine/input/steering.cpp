#include "engine/input/steering.hpp"

namespace input {
namespace {

std::optional<Direction> direction_of(glm::ivec2 axes) {
    if (axes == glm::ivec2{}) return std::nullopt;
    return nearest_direction(axes);
}

}  // namespace

void Steering::update(const HeldKeys& held, glm::ivec2 pressed, int grace_ticks) {
    const bool was_diagonal = heading_ && is_diagonal(*heading_);
    heading_ = direction_of(held.axes());

    const bool only_let_go = heading_ && !is_diagonal(*heading_) && pressed == glm::ivec2{};
    if (!only_let_go) {
        grace_left_ = 0;
    } else if (was_diagonal) {
        grace_left_ = grace_ticks;
    } else if (grace_left_ > 0) {
        --grace_left_;
    }
    if (grace_left_ == 0) facing_ = heading_ ? heading_ : direction_of(pressed);
}

}  // namespace input

#include "game/view/picture/camera.hpp"

#include <algorithm>

#include <glm/common.hpp>

namespace view {
namespace {

/// Along one axis. A room smaller than the canvas sits in the middle of it.
float framing(float hero, int room_start, int room_length, int canvas_length) {
    const int spare = room_length - canvas_length;
    const int centred = room_start + spare / 2;
    if (spare <= 0) return static_cast<float>(centred);
    return std::clamp(std::round(hero - static_cast<float>(canvas_length) / 2),
                      static_cast<float>(room_start), static_cast<float>(room_start + spare));
}

Pixels framing(Pixels hero, gfx::Rect room) {
    constexpr float chest_height = 14;
    return {framing(hero.x, room.x, room.width, canvas_width),
            framing(hero.y - chest_height, room.y, room.height, canvas_height)};
}

}  // namespace

void Camera::cut_to(Pixels hero, gfx::Rect room) {
    before_ = after_ = framing(hero, room);
    shown_ = snapped(after_);
    jolt_ = {};
}

void Camera::follow(Pixels hero, gfx::Rect room, float catch_up) {
    constexpr float least_step = 0.5F;  // Or it would creep on, a pixel now and then.
    const Pixels gap = framing(hero, room) - after_;
    before_ = after_;
    after_ += glm::sign(gap) * glm::min(glm::abs(gap), glm::max(glm::abs(gap) * catch_up, least_step));

    constexpr float rebound = -0.72F;
    jolt_ = glm::length(jolt_) < 0.5F ? Pixels{} : sim::rotated(jolt_, 25) * rebound;
}

void Camera::shake(float pixels, Pixels direction) {
    if (pixels > glm::length(jolt_)) jolt_ = sim::unit_or(direction, {0, 1}) * pixels;
}

gfx::Point Camera::corner(Pixels hero, float blend, float shake_share) {
    // Rounding the camera and the hero apart would make him shiver against the screen. Rounding the distance
    // between them holds him still, and the room never steps back against the camera's way.
    const gfx::Point wanted = snapped(hero) - snapped(hero - glm::mix(before_, after_, blend));
    for (const int axis : {0, 1}) {
        const float way = after_[axis] - before_[axis];
        if (way == 0) shown_[axis] = snapped(after_)[axis];
        if (way > 0) shown_[axis] = std::clamp(shown_[axis], wanted[axis], wanted[axis] + 1);
        if (way < 0) shown_[axis] = std::clamp(shown_[axis], wanted[axis] - 1, wanted[axis]);
    }
    return shown_ + snapped(jolt_ * shake_share);
}

}  // namespace view

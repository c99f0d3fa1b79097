#pragma once

#include "game/sim/basics/geometry.hpp"
#include "game/sim/scene/combat_tuning.hpp"

namespace sim {

/// What the player is sure to see, so that no attack begins from anywhere else. The camera trails the hero,
/// by metres after a dash, and this trails him in the same way.
class Viewport {
public:
    explicit Viewport(Vec hero) : hero_{hero}, camera_{hero} {}

    /// Call once a tick, when he has moved.
    void follow(Vec hero, const CombatTuning& tuning) {
        constexpr float less_than_a_pixel = 0.02F;
        hero_ = hero;
        camera_ += (hero - camera_) * tuning.camera_catch_up;
        if (glm::distance(camera_, hero) < less_than_a_pixel) camera_ = hero;
    }

    /// Whether the place is on screen now, and will still be when the camera has caught up.
    [[nodiscard]] bool shows(Vec place, const CombatTuning& tuning) const {
        const Vec offset = glm::max(glm::abs(place - hero_), glm::abs(place - camera_));
        return offset.x <= tuning.screen_across && offset.y <= tuning.screen_up;
    }

    void hash_into(auto& hasher) const { hasher.add(camera_); }

private:
    Vec hero_;
    Vec camera_;
};

}  // namespace sim

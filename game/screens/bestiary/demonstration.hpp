#pragma once

#include <memory>

#include "engine/input/held_keys.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/world/simulation.hpp"
#include "game/view/picture/game_view.hpp"

namespace screens {

/// One monster in a real arena, with a hero who spars with it: he comes near, backs away, and after a while
/// cuts a move that the player has found. When that has grown back, he trades. It throws
/// `formats::InputError` if a picture cannot be read.
class Demonstration {
public:
    /// The kind must be of those rules. The art must outlive it.
    Demonstration(const view::Art& art, const view::Preferences& preferences,
                  std::shared_ptr<const sim::Rules> rules, const sim::Species& kind, fsm::Set found_moves);

    void update();
    /// Whether it is time to begin another.
    [[nodiscard]] bool is_over() const;

    [[nodiscard]] const sim::Monster& monster() const { return monster_; }
    /// Its latest change of state, and how long ago that was.
    [[nodiscard]] const std::optional<fsm::Transition>& last_step() const { return last_step_; }
    [[nodiscard]] int ticks_since_step() const { return simulation_.world().now() - stepped_at_; }

    /// The part of the arena that the monster is in.
    void draw(gfx::Image& canvas, gfx::Rect window);

private:
    static constexpr sim::Vec sparring_place{3.2F, 0};

    [[nodiscard]] int length() const;
    [[nodiscard]] input::Input heros_keys();

    sim::Simulation simulation_;
    sim::Monster& monster_;  ///< A swarmer leaves the room some time after it dies, but this is over by then.
    fsm::Set found_moves_;
    view::Preferences preferences_;
    view::GameView picture_;
    gfx::Image arena_{view::canvas_width, view::canvas_height};
    input::HeldKeys held_;
    sim::Vec focus_;
    int height_ = 0;  ///< Of the monster, in pixels.
    std::optional<fsm::Transition> last_step_;
    int stepped_at_ = 0;
};

}  // namespace screens

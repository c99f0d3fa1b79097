#pragma once

#include <optional>

#include "engine/input/buffered_press.hpp"
#include "engine/input/double_tap.hpp"
#include "engine/input/key_streak.hpp"
#include "engine/input/steering.hpp"
#include "game/sim/basics/hasher.hpp"
#include "game/sim/hero/hero_tuning.hpp"

namespace sim {

/// When a key that was mashed in the fight may take a card. In ticks.
[[nodiscard]] inline input::StreakTiming mash_timing(const HeroTuning& tuning) {
    const int rest = tuning.mash_rest_ticks;
    return {.least_rest = rest, .rest_without_rhythm = rest, .longest_gap = rest * 2, .percent_of_gap = 125};
}

/// What the player is asking of the hero. It is read every tick, hit-stop or not, so no press is lost.
class Controls {
public:
    explicit Controls(const input::HeldKeys& held_at_start) : held{held_at_start} {}

    /// While `muted`, the room can still read the presses, but the hero ignores them.
    void read(const input::Input& input, const HeroTuning& tuning, int sever_buffer_ticks, bool muted);

    /// Call before `read`, but not while everything is stopped: what is pressed then waits until it is over.
    void age_presses();

    /// Whether the action went down in this tick.
    [[nodiscard]] bool pressed(input::Action action) const { return pressed_.has(action); }

    void hash_into(Hasher& hasher) const;

    input::HeldKeys held;
    input::Steering steering;
    input::DoubleTap double_tap;

    input::BufferedPress dash;
    std::optional<Direction> dash_direction;  ///< None if it is to follow his facing.
    input::BufferedPress lance;
    input::BufferedPress sever;
    input::KeyStreak attack_streak;
    input::KeyStreak interact_streak;
    int swings_asked = 0;  ///< One press is kept for as long as it takes.

private:
    void press(input::Change change, const HeroTuning& tuning);

    input::HeldKeys pressed_;
};

}  // namespace sim

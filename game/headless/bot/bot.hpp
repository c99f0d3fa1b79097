#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "game/headless/bot/cut_timing.hpp"
#include "game/headless/bot/hands.hpp"
#include "game/headless/bot/sight.hpp"
#include "game/headless/bot/situation.hpp"
#include "game/sim/basics/random.hpp"

namespace headless {

enum class BotStyle : std::uint8_t {
    careful,  ///< Dodges and casts, by what was on the screen a quarter of a second ago.
    masher,   ///< Walks at the nearest enemy and attacks.
    random,   ///< Presses anything.
    duelist,  ///< Careful, and it also severs, with a person's error in timing, and throws what it takes.
    blind,    ///< Careful, but it presses Sever about twice a second, whatever it sees.
    gambler,  ///< It cuts as the duelist does, but keeps what it takes, and so trades with whatever comes.
    reader,   ///< The same, but it trades only where the preview looks good.
};

/// A player. It has the keys and nothing else, and the same seed makes it play the same way.
class Bot {
public:
    static constexpr int reaction_ticks = 15;

    Bot(BotStyle style, std::uint64_t seed);

    /// Call once before each tick, and apply all that it gives.
    [[nodiscard]] std::vector<input::Change> play(const sim::World& world);

private:
    [[nodiscard]] std::vector<input::Change> press_anything(const sim::World& world);
    [[nodiscard]] bot::Intent decide(const bot::Situation& now);
    [[nodiscard]] bot::Intent unstuck(bot::Intent intent, sim::Vec position);
    [[nodiscard]] bool is_watchful();
    [[nodiscard]] bool presses_sever(const sim::World& world, int age);

    [[nodiscard]] bot::Intent fight(const bot::Situation& now) const;

    BotStyle style_;
    std::optional<bot::BladeUse> blade_use_;  ///< None if it does not time its cuts.
    sim::Random random_;
    bot::Hands hands_;
    bot::CutTiming cut_timing_;
    std::deque<bot::Sight> sights_;  ///< Of this room, the oldest first.
    std::uint64_t whim_ = 0;
    int tick_ = 0;
    int room_tick_ = 0;
    int held_ticks_ = 0;  ///< Of fighting, with what the blade holds now.
    std::optional<sim::Move> held_;
    int next_decision_at_ = 0;
    int lapse_ends_at_ = 0;

    sim::Vec last_position_{};
    int decisions_held_up_ = 0;
};

}  // namespace headless

#include <array>
#include <random>
#include <utility>

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include "engine/input/buffered_press.hpp"
#include "engine/input/double_tap.hpp"
#include "engine/input/steering.hpp"

namespace input {
namespace {

constexpr DoubleTapTiming usual_timing{18, 2};

Change random_change(std::mt19937& chance) {
    return {static_cast<Action>(chance() % 4), chance() % 2 == 0 ? Edge::press : Edge::release};
}

TEST(Direction, NoOtherIsCloserThanTheNearest) {
    std::mt19937 chance{1};
    std::uniform_real_distribution<float> coordinate{-5, 5};
    for (int trial = 0; trial < 2000; ++trial) {
        const glm::vec2 vector{coordinate(chance), coordinate(chance)};
        const float best = glm::dot(vector, unit_vector(nearest_direction(vector)));
        for (std::size_t other = 0; other < direction_count; ++other)
            ASSERT_LE(glm::dot(vector, unit_vector(static_cast<Direction>(other))), best + 1e-4F);
    }
}

TEST(HeldKeys, EachAxisFollowsItsNewestHeldKey) {
    std::mt19937 chance{1};
    HeldKeys held;
    std::array<int, 4> down_since{};  // 0 while it is up.
    for (int now = 1; now < 5000; ++now) {
        const Change change = random_change(chance);
        int& since = down_since.at(static_cast<std::size_t>(change.action));
        const bool changes = (change.edge == Edge::press) == (since == 0);
        ASSERT_EQ(held.apply(change), changes);
        if (changes) since = since == 0 ? now : 0;
        const auto [left, right, up, down] = down_since;
        ASSERT_EQ(held.axes(), glm::ivec2((right > left) - (left > right), (down > up) - (up > down)));
    }
}

TEST(Steering, ADiagonalIsFacedOnlyIfItsKeysAreLetGoWithinTheGrace) {
    for (int grace = 0; grace < 8; ++grace) {
        for (int apart = 0; apart < 10; ++apart) {
            HeldKeys held;
            Steering steering;
            std::optional<Direction> facing;
            const auto tick = [&] {
                steering.update(held, {}, grace);
                if (steering.facing()) facing = steering.facing();
            };
            held.apply({Action::up});
            held.apply({Action::left});
            tick();
            held.apply({Action::up, Edge::release});
            for (int waited = 0; waited < apart; ++waited) tick();
            held.apply({Action::left, Edge::release});
            tick();
            EXPECT_EQ(facing, apart <= grace ? Direction::nw : Direction::w) << grace << ' ' << apart;
        }
    }
}

/// With no two presses close enough to be a diagonal, the rule is short enough to state again here.
TEST(DoubleTap, IsTheSameKeyAgainInTimeUnlessTheFirstWasUsedUp) {
    std::mt19937 chance{1};
    DoubleTap taps;
    std::optional<Action> unused;
    int dashes = 0;
    for (int press = 0; press < 3000; ++press) {
        const int gap = usual_timing.pair_ticks + 1 + static_cast<int>(chance() % 22);
        for (int tick = 0; tick < gap; ++tick) taps.update(usual_timing);
        const auto key = static_cast<Action>(chance() % 4);
        HeldKeys held;
        held.apply({key});
        const bool dash = unused == key && gap <= usual_timing.window_ticks;
        ASSERT_EQ(taps.press(key, held),
                  dash ? std::optional{nearest_direction(step_of(key))} : std::nullopt);
        unused = dash ? std::nullopt : std::optional{key};
        dashes += dash ? 1 : 0;
    }
    EXPECT_GT(dashes, 100);
}

TEST(DoubleTap, WhateverIsPressedADashGoesTheWayOfAKeyPressedTwiceInTime) {
    std::mt19937 chance{1};
    DoubleTap taps;
    HeldKeys held;
    std::array<int, 4> pressed_at{-100, -100, -100, -100};
    int dashes = 0;
    for (int now = 0; now < 20'000; ++now) {
        taps.update(usual_timing);
        const Change change = random_change(chance);
        if (chance() % 2 == 0 || !held.apply(change) || change.edge == Edge::release) continue;
        const int last = std::exchange(pressed_at.at(static_cast<std::size_t>(change.action)), now);
        if (const auto dash = taps.press(change.action, held)) {
            ASSERT_LE(now - last, usual_timing.window_ticks);
            ASSERT_GT(glm::dot(unit_vector(*dash), glm::vec2{step_of(change.action)}), 0);
            ++dashes;
        }
    }
    EXPECT_GT(dashes, 100);
}

TEST(BufferedPress, WaitsForItsTicksAndNoLonger) {
    BufferedPress press;
    press.keep_for(3);
    for (int tick = 0; tick < 10; ++tick, press.age()) EXPECT_EQ(press.waiting(), tick <= 3);
}

}  // namespace
}  // namespace input

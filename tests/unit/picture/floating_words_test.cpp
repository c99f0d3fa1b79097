#include "game/view/picture/effects/floating_words.hpp"

#include <gmock/gmock.h>

#include "game/sim/basics/random.hpp"
#include "game/view/picture/colors.hpp"
#include "tests/unit/game_files.hpp"

namespace test {
namespace {

class FloatingWordsTest : public testing::Test {
protected:
    /// Fails if two are close enough to be read as one. Gives how many there are.
    std::size_t expect_all_apart() {
        const auto drawn = art.layout_log->record([&] { words.draw({canvas, {}, 1, 0}); });
        for (std::size_t one = 0; one < drawn.size(); ++one) {
            const gfx::Rect area = drawn[one].area;
            const gfx::Rect with_gap{area.x - 8, area.y - 2, area.width + 16, area.height + 4};
            for (std::size_t other = 0; other < one; ++other)
                EXPECT_TRUE(gfx::overlap(with_gap, drawn[other].area).empty())
                    << drawn[one].text << " and " << drawn[other].text;
        }
        return drawn.size();
    }

    const view::Art art{game_assets(), content::Catalogue{game_assets(), "ko"}};
    gfx::Image canvas{view::canvas_width, view::canvas_height};
    view::FloatingWords words{art};
};

TEST_F(FloatingWordsTest, BlowsOnOneSpotAreAllShownAndApart) {
    for (const int damage : {31, 70, 8, 120})
        words.add_number(-damage, view::NumberSize::large, {300, 200}, view::colors::gold, 40);
    words.add_remark("riposte", {300, 186}, view::colors::gold, 48);
    for (int tick = 0; tick < 40; ++tick, words.update()) EXPECT_EQ(expect_all_apart(), 5U);
}

TEST_F(FloatingWordsTest, NoneMeetHoweverBusyTheFight) {
    sim::Random random{1};
    for (int tick = 0; tick < 300 && !HasFailure(); ++tick, words.update()) {
        const view::Pixels at{random.between(280, 320), random.between(180, 220)};
        const int ticks = static_cast<int>(random.between(10, 90));
        tick % 5 == 0 ? words.add_remark("guard_broken", at, view::colors::gold, ticks)
                      : words.add_number(-tick, static_cast<view::NumberSize>(tick / 2 % 3), at,
                                         view::colors::gold, ticks);
        EXPECT_GT(expect_all_apart(), 0U);
    }
}

}  // namespace
}  // namespace test

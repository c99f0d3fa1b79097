#include <cmath>
#include <functional>

#include <gtest/gtest.h>

#include "game/headless/runner.hpp"
#include "game/view/picture/actors/ghosts.hpp"
#include "game/view/picture/actors/monster_signs.hpp"
#include "game/view/picture/game_view.hpp"
#include "game/view/picture/hud/keeping_clear.hpp"
#include "game/view/picture/room/floor_marks.hpp"
#include "game/view/picture/room/shapes.hpp"
#include "tests/unit/sim/play.hpp"

namespace test {
namespace {

const view::Art& shared_art() {
    static const view::Art art{game_assets()};
    return art;
}

/// The room as it is drawn when a script has run.
class Photo {
public:
    explicit Photo(const std::string& statements)
        : script_{headless::parse_script("tellblade 1\n" + statements, "photo.tick", roster())},
          session_{content::load_rules(game_assets(), script_.start), script_.start} {
        headless::Runner{script_, session_}.run();
        view::GameView view{shared_art(), preferences_};
        view.show(world());
        words_ =
            shared_art().layout_log->record([&] { corner_ = view.draw_room(canvas_, world(), 1).corner; });
    }

    [[nodiscard]] const sim::World& world() const { return session_.world(); }
    [[nodiscard]] const sim::Monster& monster(std::size_t index = 0) const {
        return *world().monsters()[index];
    }
    [[nodiscard]] view::Frame frame() { return {canvas_, corner_, 1, world().now()}; }
    [[nodiscard]] gfx::Rect signs() { return view::area_of_signs(frame(), shared_art(), monster()); }

    [[nodiscard]] bool says(std::string_view text) const {
        return std::ranges::count(words_, text, &gfx::LayoutLog::Entry::text) > 0;
    }

    [[nodiscard]] int count(gfx::Rect part, const std::function<bool(gfx::Color)>& test) const {
        const gfx::Rect seen = gfx::overlap(part, canvas_.bounds());
        int found = 0;
        for (int y = seen.y; y < seen.bottom(); ++y) {
            for (int x = seen.x; x < seen.right(); ++x) found += test(canvas_.at(x, y)) ? 1 : 0;
        }
        return found;
    }

private:
    headless::Script script_;
    headless::Session session_;
    view::Preferences preferences_;
    gfx::Image canvas_{view::canvas_width, view::canvas_height};
    gfx::Point corner_{};
    std::vector<gfx::LayoutLog::Entry> words_;
};

bool is_mint(gfx::Color color) { return color.g > 190 && color.g > color.r + 70 && color.g > color.b + 30; }
bool is_red(gfx::Color color) { return color.r > 190 && color.r > color.g + 100; }
bool is_gold(gfx::Color color) { return color.r > 220 && color.g > 180 && color.b < 120; }

const std::string archer_aims =
    "spawn archer 6 0 as a\nspawn slime 5 -1.4\nset slime.speed 0\nuntil events.tell 1 max 200\n";

TEST(Preview, RingsThePlaceAndNamesTheAttackAndItsVictims) {
    Photo photo{"steal brute/slam\n" + archer_aims};
    const sim::TradePreview preview = *sim::preview_trade(photo.world().hero());
    const sim::Area& slam = preview.areas.front();
    const gfx::Point rim = photo.frame().at(slam.origin + sim::Vec{0, slam.reach});
    const gfx::Rect low_rim{rim.x - 20, rim.y - 8, 40, 10};
    EXPECT_GT(photo.count(low_rim, is_mint), 30);
    EXPECT_TRUE(photo.says("slam"));
    ASSERT_EQ(preview.victims.size(), 1);
    EXPECT_TRUE(photo.says(std::to_string(-preview.victims.front().damage)));
    EXPECT_FALSE(photo.says("Hits you"));

    const Photo empty_blade{archer_aims};
    EXPECT_EQ(empty_blade.count(low_rim, is_mint), 0);
    EXPECT_FALSE(empty_blade.says("slam"));
}

TEST(Preview, SaysWhatWouldHappenToTheHero) {
    EXPECT_TRUE(Photo{"steal brute/charge\n" + archer_aims}.says("Hits you"));
    const Photo mend{"steal mender/mend\nset mender.mend.hero_healing 7\n" + archer_aims};
    EXPECT_TRUE(mend.says("Heals you +7"));
    EXPECT_FALSE(mend.says("Hits you"));
}

TEST(Preview, SaysWhenNobodyWouldBeHit) {
    EXPECT_TRUE(Photo{"steal skeleton/attack\nspawn archer 6 0\nuntil events.tell 1 max 200"}.says(
        "Hits no monster"));
}

TEST(Marks, AMonsterThatWouldTakeTheBladeSaysSo) {
    const std::string stands_ready =
        "steal brute/slam\nset shade.parry_weight 100\nspawn shade 1.4 0 as s\nuntil s.state parry max 600\n";
    EXPECT_TRUE(Photo{stands_ready}.says("Don't swing, or lose it!"));
    EXPECT_TRUE(Photo{stands_ready + "tap skill\nwait 12"}.says("Don't swing!"));
}

TEST(Marks, AMonsterWearsWhatItWasGiven) {
    Photo given{"spawn archer 9 0 as a\ngive a attack brute/slam\nwait 1"};
    EXPECT_GT(given.count(given.signs(), is_mint), 40);
    EXPECT_EQ(Photo{"spawn archer 9 0\nwait 1"}.count(given.signs(), is_mint), 0);
}

TEST(Marks, ALostAttackShowsHowSoonItGrowsBack) {
    const auto ring_after = [](int ticks) {
        Photo photo{
            "set sever.regrow_ticks 300\nset archer.speed 0\nspawn archer 6 0\nuntil events.opening 1 max "
            "200\ntap sever\nwait " +
            std::to_string(ticks)};
        return photo.count(photo.signs(), is_red);
    };
    EXPECT_GT(ring_after(300), ring_after(100) + 40);
}

TEST(Marks, WhoeverStandsInAGivenAttackIsStartledUntilItLands) {
    const std::string traded =
        "steal brute/slam\nspawn archer 6 0\nspawn brute 5 -1.6\nset brute.notice_range 0.1\nuntil "
        "events.opening 1 max 200\ntap sever\n";
    EXPECT_TRUE(view::is_startled(Photo{traded + "until events.opening 2 max 200"}.monster(1)));
    EXPECT_FALSE(view::is_startled(Photo{traded + "until events.strike 1 max 200"}.monster(1)));
}

TEST(Ghosts, TheFirstOwnerLoomsOverAGivenAttackInMint) {
    Photo photo{"spawn archer 6 0 as a\ngive a attack brute/slam\nuntil events.tell 1 max 200\nwait 20"};
    EXPECT_EQ(view::kinds_of_ghosts(photo.world()), std::set<std::string_view>{"brute"});
    const gfx::Point feet = photo.frame().feet(photo.monster());
    const gfx::Rect over_its_shoulder{feet.x + 20, feet.y - 100, 50, 60};
    EXPECT_GT(photo.count(over_its_shoulder, is_mint), 60);
    EXPECT_EQ(photo.count(over_its_shoulder, is_gold), 0);
}

TEST(Ghosts, TheHerosLeaveAMonsterBehindThemInView) {
    const auto hood_after = [](const std::string& keys) {
        Photo photo{"steal warden/cleave\nspawn archer 0.4 -0.3\nset archer.notice_range 0.1\ntap up\n" +
                    keys + "wait 5"};
        const auto is_purple = [](gfx::Color color) {
            return color.b > color.g + 70 && color.r > color.g + 30;
        };
        return std::pair{
            photo.world().echoes().size(),
            photo.count(view::figure_of(photo.frame(), shared_art(), photo.monster()), is_purple)};
    };
    const auto [echoes, haunted] = hood_after("tap skill\n");
    ASSERT_EQ(echoes, 1);
    EXPECT_GT(haunted, hood_after("").second * 3 / 4);
}

using Sketch = std::function<void(const view::Frame&)>;

/// How many pixels of two drawings on one floor differ by a quarter of the way from black to white.
int difference_in_grey(const Sketch& one, const Sketch& other) {
    const auto drawn = [](const Sketch& sketch) {
        gfx::Image canvas{160, 160, gfx::rgb(0x4a506a)};
        sketch({canvas, {0, 0}, 1, 0});
        return canvas;
    };
    const gfx::Image first = drawn(one);
    const gfx::Image second = drawn(other);
    int differing = 0;
    for (std::size_t index = 0; index < first.pixels().size(); ++index)
        differing += std::abs(gfx::brightness_of(first.pixels()[index]) -
                              gfx::brightness_of(second.pixels()[index])) > 64
                         ? 1
                         : 0;
    return differing;
}

const sim::Area small_circle = sim::Area::circle({2.5F, 2.5F}, 1.5F);

TEST(InGrey, AThreatAGivenTellAndAPreviewAllDiffer) {
    constexpr int in_the_rim = 500;  // About as many pixels as a rim has.
    const auto tell = [](view::Whose whose) {
        return [=](const view::Frame& frame) { view::draw_tell(frame, small_circle, 0.5F, whose); };
    };
    const Sketch preview = [](const view::Frame& frame) {
        view::draw_preview_stripes(frame, small_circle);
        view::draw_preview_rim(frame, small_circle, {});
    };
    const Sketch preview_on_a_threat = [&](const view::Frame& frame) {
        tell(view::Whose::threat)(frame);
        preview(frame);
    };
    EXPECT_GT(difference_in_grey(tell(view::Whose::threat), tell(view::Whose::given)), in_the_rim);
    EXPECT_GT(difference_in_grey(preview, tell(view::Whose::given)), in_the_rim);
    EXPECT_GT(difference_in_grey(preview, tell(view::Whose::threat)), in_the_rim);
    EXPECT_GT(difference_in_grey(preview_on_a_threat, tell(view::Whose::threat)), in_the_rim);
}

TEST(InGrey, TheHerosFireIsUnlikeOneThatHurtsHim) {
    const auto fire = [](sim::Side side, bool is_given) {
        const sim::Blow blow{.side = side, .source = sim::Source::fire, .is_given = is_given};
        return [=](const view::Frame& frame) {
            view::draw_fire(
                frame, {.strike = {small_circle, blow}, .burn_ticks = 200, .age = 20, .pulse_ticks = 30});
        };
    };
    for (const bool is_given : {false, true})
        EXPECT_GT(difference_in_grey(fire(sim::Side::ally, false), fire(sim::Side::enemy, is_given)), 3000);
}

TEST(SignPlaces, StayOnTheScreenAndOffEachOther) {
    view::SignPlaces places;
    constexpr gfx::Rect in_a_corner{2, 2, 20, 30};
    places.avoid(in_a_corner, 6);
    const gfx::Rect first = places.place(1, {40, 14}, in_a_corner, view::SignPlaces::Side::above);
    const gfx::Rect second = places.place(2, {40, 14}, in_a_corner, view::SignPlaces::Side::above);
    for (const gfx::Rect sign : {first, second}) {
        EXPECT_GE(std::min(sign.x, sign.y), 0);
        EXPECT_TRUE(gfx::overlap(sign, in_a_corner).empty());
    }
    EXPECT_TRUE(gfx::overlap(first, second).empty());
}

}  // namespace
}  // namespace test

#include <algorithm>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "game/headless/runner.hpp"
#include "game/sim/hero/hero.hpp"
#include "game/sim/scene/event.hpp"
#include "game/view/picture/effects/cut_scene.hpp"
#include "game/view/picture/hud/keeping_clear.hpp"
#include "game/view/picture/hud/voice.hpp"
#include "game/view/picture/hud/wording.hpp"
#include "tests/unit/game_files.hpp"
#include "tests/unit/sim/play.hpp"

namespace test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr gfx::Color bare_floor = gfx::rgb(0x805030);
constexpr gfx::Point shoulder{-25, -33};

/// Plays a script with the scene following it, and draws that alone on a bare floor.
class Scenes : public testing::Test {
protected:
    void play(const std::string& statements) {
        script = headless::parse_script("tellblade 1\nset hero.health 100000\n" + statements, "scene.tick",
                                        roster());
        session.emplace(dungeon_rules(), script.start);
        scene = {};
        headless::Runner{script, *session, [&] { follow(); }}.run();
        art.prepare_for(world());
    }

    void follow() {
        scene.follow(world());
        for (const std::string& line : view::lines_called_for(world(), art.catalogue)) lines.push_back(line);
    }

    void wait(int ticks) {
        for (; ticks > 0; --ticks) {
            session->tick();
            follow();
        }
    }

    [[nodiscard]] const sim::World& world() const { return session->world(); }

    /// With the hero's feet at that place on the screen.
    [[nodiscard]] view::Frame frame_with_hero_at(gfx::Point feet) {
        std::ranges::fill(canvas.pixels(), bare_floor);
        return {canvas, view::snapped(world().hero().position * view::pixels_per_metre) - feet, 1,
                world().now()};
    }

    /// Gives the words that it wrote.
    std::string draw(gfx::Point feet = {320, 220}) {
        const view::Frame frame = frame_with_hero_at(feet);
        drawn = art.layout_log->record([&] {
            std::ignore = scene.dim(frame, world(), 1);
            scene.draw({canvas, art, preferences}, frame, world(), feet + shoulder);
        });
        std::string words;
        for (const gfx::LayoutLog::Entry& entry : drawn) words += entry.text + ' ';
        return words;
    }

    [[nodiscard]] bool is_bare(gfx::Rect rect) const {
        rect = gfx::overlap(rect, canvas.bounds());
        for (int y = rect.y; y < rect.bottom(); ++y) {
            const auto row = canvas.pixels().subspan(y * canvas.width() + rect.x, rect.width);
            if (std::ranges::count(row, bare_floor) != rect.width) return false;
        }
        return true;
    }

    [[nodiscard]] std::vector<gfx::Rect> badges() const {
        std::vector<gfx::Rect> found;
        for (const gfx::LayoutLog::Entry& entry : drawn) {
            if (entry.part == gfx::LayoutLog::Part::picture) found.push_back(entry.area);
        }
        return found;
    }

    /// Through the whole of the stop that has just begun.
    void expect_to_keep_clear(const std::vector<gfx::Point>& places_of_the_hero) {
        const view::Stop begun = *view::Stop::begun_in(world());
        std::vector stops(places_of_the_hero.size(), begun);
        for (; !begun.is_over(world()); wait(3)) {
            for (std::size_t place = 0; place < stops.size(); ++place) {
                const gfx::Point feet = places_of_the_hero[place];
                SCOPED_TRACE(
                    fmt::format("hero at {} {}, {} ticks left", feet.x, feet.y, world().stop_left()));
                const view::Frame frame = frame_with_hero_at(feet);
                drawn = art.layout_log->record([&] {
                    stops[place].draw({canvas, art, preferences}, frame, world(), feet + shoulder);
                });
                ASSERT_FALSE(badges().empty());
                for (const gfx::LayoutLog::Entry& entry : drawn)
                    ASSERT_EQ(gfx::overlap(entry.area, canvas.bounds()), entry.area) << entry.text;
                for (const sim::ActorId id : {world().hero().id, begun.monster()}) {
                    gfx::Rect face = view::figure_of(frame, art, *world().find(id));
                    face.height /= 2;
                    ASSERT_TRUE(is_bare(face)) << world().find(id)->name;
                }
            }
        }
    }

    view::Art art{game_assets()};
    view::Preferences preferences;
    gfx::Image canvas{view::canvas_width, view::canvas_height};
    headless::Script script;
    std::optional<headless::Session> session;
    view::CutScene scene;
    std::vector<gfx::LayoutLog::Entry> drawn;
    std::vector<std::string> lines;
};

constexpr std::string_view cut_it = "until events.opening 1 max 900\ntap sever\nwait 1\n";

TEST_F(Scenes, AStopCoversNoFaceAndStaysOnTheScreenWhereverTheTwoStand) {
    sim::Random random{22};
    int trial = 0;
    for (const std::string_view kind : {"archer", "brute", "skeleton", "warden"}) {
        for (const bool trades : {true, true, false}) {
            const sim::Vec place = sim::rotated({3, 0}, static_cast<float>(random.below(360)));
            const std::string statements = fmt::format("spawn {} {:.1f} {:.1f}\n{}{}", kind, place.x, place.y,
                                                       trades ? "steal bomber/ring\n" : "", cut_it);
            SCOPED_TRACE(statements);
            preferences.large_text = ++trial % 2 == 0;
            play(statements);
            ASSERT_EQ(world().tally().severs, 1);
            expect_to_keep_clear(
                {{14, 40}, {626, 356}, {320, 40}, {20 + random.below(600), 40 + random.below(310)}});
        }
    }
}

TEST_F(Scenes, ATradeShowsItsConditionAndBothActionsAndIsGoneWhenTimeRuns) {
    play(fmt::format("set archer.shot.range 8\nspawn archer 5 0\nsteal brute/slam\n{}", cut_it));
    EXPECT_THAT(draw(), testing::AllOf(HasSubstr("keep away"), HasSubstr("sees you within 8"),
                                       HasSubstr("shot"), Not(HasSubstr("slam"))));
    EXPECT_FALSE(is_bare({0, 0, 1, 1})) << "the first dims the room";
    wait(world().stop_left() - 10);
    EXPECT_THAT(draw(), testing::AllOf(HasSubstr("slam"), HasSubstr("shot")));
    wait(11);
    ASSERT_FALSE(world().stands_still());
    draw();
    EXPECT_TRUE(is_bare(canvas.bounds()));
}

TEST_F(Scenes, ARepeatDoesNotDimTheRoom) {
    play(
        fmt::format("set archer.health 9000\nspawn archer 5 0\nsteal archer/attack\n{}until events.opening 2 "
                    "max 900\ntap sever\nwait 1\n",
                    cut_it));
    ASSERT_EQ(world().tally().trades, 2);
    EXPECT_THAT(draw(), HasSubstr("sees you within"));
    EXPECT_TRUE(is_bare({0, 0, 1, 1}));
    expect_to_keep_clear({{14, 40}, {500, 356}, {320, 180}});
}

TEST_F(Scenes, APlainCutSaysWhenTheAttackComesBack) {
    play(fmt::format("set sever.regrow_ticks 210\nspawn brute 2 0\n{}", cut_it));
    wait(world().stop_left() - 2);
    EXPECT_THAT(draw(), HasSubstr("back in 3.5"));
}

TEST_F(Scenes, TheShadeTakesWhatTheBladeHolds) {
    play(
        "set shade.parry_weight 1000\nspawn shade 1.5 0 as shade\nsteal brute/slam\nuntil shade.state parry "
        "max 2000\ntap right\ntap attack\nuntil events.swap 1 max 40\n");
    EXPECT_THAT(draw(), testing::AllOf(HasSubstr("parry"), HasSubstr("blocks you"), HasSubstr("riposte")));
    EXPECT_THAT(lines, testing::Contains("voice.shade.trade"));
    expect_to_keep_clear({{14, 40}, {320, 180}});
}

TEST_F(Scenes, TheWardenShedsAndThenDrawsAnArrowAgainstTheHabitThatHeNames) {
    play(
        "spawn warden 6 0 as warden\ntap dash\nwait 100\ngive warden cleave slime/attack\nhurt warden "
        "900\nuntil events.learn 1 max 900\n");
    EXPECT_THAT(lines,
                testing::ElementsAre("voice.warden.shed", "voice.warden.learn.dash", "voice.warden.phase2"));
    wait(40);
    EXPECT_THAT(draw(), testing::AllOf(HasSubstr("cleave"), Not(HasSubstr("you dash"))));
    wait(90);
    EXPECT_THAT(draw(), testing::AllOf(HasSubstr("pounce"), HasSubstr("you dash")));
    wait(100);
    EXPECT_THAT(draw(), Not(HasSubstr("pounce")));
}

TEST_F(Scenes, TheWardensGuardsAreSeenToChangeBadges) {
    play(
        "set warden.swap_weight 1000\nspawn warden 4 0 as warden\nwait 100\nhurt warden 900\nuntil "
        "events.swap 1 max 4000\n");
    std::vector<const sim::Actor*> guards;
    for (const sim::Event& event : world().events()) {
        if (const auto* swap = event.as<sim::event::Swap>())
            guards = {world().find(swap->one.holder), world().find(swap->other.holder)};
    }
    // The two seats are drawn first, and then the badge that is on its way to each.
    wait(5);
    const std::string words = draw();
    for (const sim::Actor* guard : guards)
        EXPECT_THAT(words, HasSubstr(view::monster_name(art.catalogue, guard->kind())));
    std::vector<gfx::Rect> seen = badges();
    ASSERT_EQ(seen.size(), 4U);
    EXPECT_TRUE(seen[2] == seen[1] && seen[3] == seen[0]);
    wait(50);
    draw();
    seen = badges();
    ASSERT_EQ(seen.size(), 4U);
    EXPECT_TRUE(seen[2] == seen[0] && seen[3] == seen[1]);
}

}  // namespace
}  // namespace test

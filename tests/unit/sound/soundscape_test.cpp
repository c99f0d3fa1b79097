#include "game/view/sound/soundscape.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include <gtest/gtest.h>

#include "game/content/rules_files.hpp"
#include "game/sim/hero/hero.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/monsters/roster.hpp"
#include "game/sim/scene/event.hpp"
#include "game/sim/world/simulation.hpp"
#include "tests/unit/heap_meter.hpp"
#include "tests/unit/sound/tape.hpp"

namespace sound_test {
namespace {

using input::Action;

// A sound alone matches its file almost exactly; one of two that start together matches less.
constexpr double found = 0.45;
constexpr double absent = 0.4;

std::unique_ptr<sim::Simulation> simulation_of(const sim::RoomStart& start) {
    return std::make_unique<sim::Simulation>(
        content::load_rules(content::Assets{TELLBLADE_TEST_ASSETS}, start), start);
}

input::Input tap(Action action) {
    input::Input keys;
    keys.add(action, input::Edge::press);
    keys.add(action, input::Edge::release);
    return keys;
}

/// A real game, heard through the real mixer.
class Hearing : public testing::Test {
protected:
    Hearing() { sounds->load(); }

    void TearDown() override {
        const std::jthread running = tape.run_free();
        sounds.reset();
    }

    void spawn(std::string_view kind, sim::Vec place) { game->world().spawn({std::string{kind}, {place}}); }

    /// Sounds take as long as the ticks do, and are then given time to end.
    Recording play(int ticks, const input::Input& first_input = {}) {
        Recording recording;
        for (int tick = 0; tick < ticks; ++tick) {
            game->tick(tick == 0 ? first_input : input::Input{});
            sounds->hear(game->world());
            tape.record(recording, 1.0 / 60);
        }
        tape.record(recording, 1);
        return recording;
    }

    /// Runs unheard up to the next event of a type, and records that tick alone.
    Recording next(std::string_view type) {
        const auto happening = [&] {
            return std::ranges::count(game->world().events(), type, &sim::Event::type) > 0;
        };
        for (int tick = 0; tick < 600 && !happening(); ++tick) game->tick({});
        sounds->hear(game->world());
        return tape.record(1);
    }

    Tape tape;
    std::optional<view::Soundscape> sounds{built_in};
    std::unique_ptr<sim::Simulation> game = simulation_of({});
};

TEST_F(Hearing, AnEmptyRoomIsSilent) { EXPECT_EQ(play(30).peak(), 0); }

TEST_F(Hearing, EachSwingOfTheComboHasItsOwnSoundInTheCentre) {
    const std::array<std::string, 3> swings{"swing/first", "swing/second", "swing/third"};
    for (std::size_t step = 0; step < swings.size(); ++step) {
        const Recording recording = play(28, tap(Action::attack));
        const Match swing = find_sound(recording, swings.at(step));
        EXPECT_GT(swing.likeness, 0.99) << swings.at(step);
        EXPECT_NEAR(swing.left_gain, 1, 0.02);
        EXPECT_NEAR(swing.right_gain, 1, 0.02);
        EXPECT_LT(find_sound(recording, swings.at((step + 1) % 3)).likeness, absent);
    }
}

TEST_F(Hearing, OnlyASwingThatLandsIsAHit) {
    EXPECT_LT(find_sound(play(60, tap(Action::attack)), "hit/sword").likeness, absent);
    spawn("slime", {0, 1});
    game->tick(tap(Action::attack));
    const Recording recording = next("hit");
    EXPECT_GT(find_sound(recording, "hit/sword").likeness, found);
    EXPECT_GT(find_sound(recording, "death/slime").likeness, found);
    EXPECT_LT(find_sound(recording, "death/skeleton").likeness, absent);
}

TEST_F(Hearing, ADashIsNeverTheSameTakeTwiceRunning) {
    int last_take = 0;
    for (int dash = 0; dash < 5; ++dash) {
        const Match heard = find_sound(play(20, tap(Action::dash)), "dash");
        EXPECT_GT(heard.likeness, 0.99);
        EXPECT_NE(heard.take, last_take);
        last_take = heard.take;
    }
}

TEST_F(Hearing, WalkingMakesFootsteps) {
    input::Input walk;
    walk.add(Action::right, input::Edge::press);
    EXPECT_GT(find_sound(play(15, walk), "step").likeness, 0.99);
}

TEST_F(Hearing, ATellComesFromItsSide) {
    for (const float side : {-1.0F, 1.0F}) {
        game = simulation_of({});
        spawn("archer", {side * 5.5F, 0});
        const Match tell = find_sound(next("tell"), "tell/archer");
        EXPECT_GT(tell.likeness, 0.99);
        const double balance = tell.right_gain / tell.left_gain;
        EXPECT_GT(side > 0 ? balance : 1 / balance, 2.5);
    }
}

TEST_F(Hearing, TheBrutesTwoTellsDiffer) {
    spawn("brute", {1.5F, 0});
    const Recording slam = next("tell");
    EXPECT_GT(find_sound(slam, "tell/brute/slam").likeness, 0.99);
    EXPECT_LT(find_sound(slam, "tell/brute/charge").likeness, absent);
}

TEST_F(Hearing, CuttingThroughAHordeToMusicNeitherClipsNorAllocates) {
    game =
        simulation_of({.mode = sim::Mode::horde, .horde_size = 600, .settings = {{"hero.health", 100'000}}});
    sounds->play(view::music::boss);
    Recording recording;
    const HeapMeter in_all;
    std::size_t bytes_for_sound = 0;
    for (int tick = 0; tick < 420; ++tick) {
        game->tick(tick > 120 && tick % 10 == 0 ? tap(Action::attack) : input::Input{});
        const HeapMeter heap;
        sounds->hear(game->world());
        bytes_for_sound += heap.bytes();
        tape.record(recording, 1.0 / 60);
    }
    EXPECT_GT(game->world().tally().kills, 50);
    EXPECT_GT(recording.peak(), 0.5F);
    EXPECT_LE(recording.peak(), 0.9F);
    EXPECT_EQ(bytes_for_sound, 0);
    EXPECT_GT(in_all.bytes(), 0);
}

TEST_F(Hearing, VolumesAreSeparate) {
    sounds->set_volumes(0, 0.5F);
    sounds->play(view::music::title);
    sounds->play(view::MenuSound::menu_confirm);
    const Match cue = find_sound(tape.record(1), "cue/menu_confirm");
    EXPECT_GT(cue.likeness, 0.99);
    EXPECT_NEAR(cue.left_gain, 0.25, 0.01);
    EXPECT_EQ(tape.record(0.5).peak(), 0);
}

TEST_F(Hearing, TheLastOfSeveralQuickChangesOfMusicWins) {
    sounds->play(view::music::title);
    EXPECT_GT(tape.record(1).peak(), 0.05F);
    sounds->play(view::music::boss);
    sounds->play(view::music::none);
    std::ignore = tape.record(1);
    EXPECT_EQ(tape.record(0.5).peak(), 0);

    sounds->play("crypt");
    const auto give_up = std::chrono::steady_clock::now() + std::chrono::minutes{1};
    while (tape.record(0.5).peak() == 0) {
        sounds->update();
        ASSERT_LT(std::chrono::steady_clock::now(), give_up);
    }
}

TEST_F(Hearing, TheNextMusicStartsAtTheFirstUpdateAfterTheFade) {
    sounds->play(view::music::title);
    std::ignore = tape.record(1);
    sounds->play(view::music::boss);
    std::ignore = tape.record(1);
    EXPECT_EQ(tape.record(0.5).peak(), 0);
    sounds->update();
    EXPECT_GT(tape.record(1).peak(), 0.05F);
}

TEST_F(Hearing, SuspendingStopsTheMixerAndTheMusicGoesOnAfterwards) {
    sounds->play(view::music::title);
    const Recording opening = tape.record(2);
    {
        const std::jthread running = tape.run_free();
        sounds->suspend(true);
    }
    sounds->play(view::MenuSound::pause);
    EXPECT_FALSE(tape.has_sound_waiting(50));

    sounds->suspend(false);
    const Recording resumed = tape.record(1);
    EXPECT_GT(resumed.peak(), 0.05F);
    const std::span stretch = std::span{resumed.left}.subspan(16'000, 64);
    EXPECT_TRUE(std::ranges::search(opening.left, stretch).empty());
}

TEST_F(Hearing, MusicThatWasAskedForBeforeLoadingStartsWithIt) {
    {
        const std::jthread running = tape.run_free();
        sounds.emplace(built_in);
    }
    sounds->play(view::music::title);
    EXPECT_FALSE(tape.has_sound_waiting(50));
    sounds->load();
    EXPECT_GT(tape.record(2).peak(), 0.05F);
}

TEST(NoDevice, TheGameRunsSilent) {
    const Tape tape;
    setenv("SDL_AUDIODRIVER", "no-such-driver", 1);
    view::Soundscape sounds{built_in};
    sounds.load();
    const auto game = simulation_of({});
    game->tick(tap(Action::attack));
    sounds.hear(game->world());
    sounds.play(view::music::title);
    sounds.play(view::MenuSound::pause);
    sounds.suspend(true);
    sounds.suspend(false);
    EXPECT_FALSE(tape.has_sound_waiting(50));
}

TEST(MusicFor, FollowsTheRoomAndTheHero) {
    const auto music_in = [](const std::string& room) {
        return std::string{
            view::Soundscape::music_for(simulation_of({.mode = sim::Mode::map, .room = room})->world())};
    };
    EXPECT_EQ(music_in("crypt/moat.tmx"), "crypt");
    EXPECT_EQ(music_in("vault/grinder.tmx"), "vault");
    EXPECT_EQ(music_in("warden.tmx"), view::music::boss);
    EXPECT_EQ(music_in("shade.tmx"), view::music::boss);

    const auto game = simulation_of({});
    game->world().hero().suffer({.side = sim::Side::enemy, .damage = 1000});
    EXPECT_EQ(view::Soundscape::music_for(game->world()), view::music::defeat);
}

}  // namespace
}  // namespace sound_test

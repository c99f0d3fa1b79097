#include <set>

#include <rapidcheck.h>

#include "game/screens/input/early_choice.hpp"
#include "tests/unit/screens/english_text.hpp"
#include "tests/unit/screens/player.hpp"

namespace screens {
namespace {

using input::Action;

class OptionsTest : public Player {
protected:
    void open_from_pause() {
        launch_arena();
        wait(1);
        type({Key::escape, Key::down, Key::enter});
        ASSERT_EQ(app->screen(), Screen::options);
    }

    void back_to_play() {
        for (int pages = 0; pages < 4 && app->screen() != Screen::playing; ++pages) type({Key::escape});
        ASSERT_EQ(app->screen(), Screen::playing);
    }

    [[nodiscard]] const Bindings& bindings() const { return app->settings().bindings; }
};

TEST_F(OptionsTest, ApplyAtOnceAndPersist) {
    open_from_pause();
    type({Key::down, Key::left});                                                         // Difficulty.
    type({Key::down, Key::left, Key::left, Key::left, Key::left, Key::left, Key::left});  // Game speed.
    type({Key::down, Key::left, Key::left, Key::left, Key::left, Key::left});             // Double tap.
    type({Key::down, Key::enter});                                                        // Hold to attack.
    app->handle(platform::KeyEvent{.key = Key::enter, .down = true, .with_alt = true});
    EXPECT_EQ(app->tick_rate(), 60) << "only play is slowed";
    back_to_play();

    for (int launches = 0; launches < 2; ++launches) {
        EXPECT_EQ(app->settings(), (Settings{.difficulty = sim::Difficulty::gentle,
                                             .speed_percent = 50,
                                             .double_tap_ticks = 0,
                                             .hold_to_attack = true,
                                             .fullscreen = true}));
        EXPECT_EQ(app->tick_rate(), 30);
        type({Key::left, Key::left});
        EXPECT_EQ(count("dash", 5), 0);
        press(Key::space);
        EXPECT_GT(count("swing", 60), 1);
        EXPECT_EQ(world().tuning().combat.difficulty, 0);
        launch_arena();
    }
}

TEST_F(OptionsTest, AnOptionPutBackLeavesTheTuningAsItWas) {
    open_from_pause();
    type({Key::down, Key::right});
    back_to_play();
    wait(1);
    EXPECT_EQ(world().tuning().combat.difficulty, 2);
    type({Key::escape, Key::down, Key::enter, Key::down, Key::left});
    back_to_play();
    wait(1);
    EXPECT_EQ(world().tuning().combat.difficulty, 1);
}

TEST_F(OptionsTest, AClashSwapsTheKeysAndSaysSo) {
    open_from_pause();
    type({Key::enter});
    go_down(static_cast<int>(Action::attack));
    type({Key::enter, Key::e});
    EXPECT_THAT(app->menus().keys_page().message, testing::HasSubstr("was for Lance, which now has"));
    EXPECT_EQ(bindings().of(Action::skill), (Bindings::Pair{Key::space, Key::l}));
    back_to_play();
    type({Key::e});
    EXPECT_EQ(count("swing", 5), 1);
    launch_arena();
    EXPECT_EQ(bindings().of(Action::attack), (Bindings::Pair{Key::e, Key::j}));
}

TEST_F(OptionsTest, KeysCanBeClearedAllButOneAndReset) {
    open_from_pause();
    type({Key::enter, Key::enter, Key::backspace});
    EXPECT_EQ(bindings().of(Action::left), (Bindings::Pair{Key::backspace, Key::a}));
    type({Key::backspace, Key::backspace});
    EXPECT_EQ(bindings().of(Action::left), (Bindings::Pair{Key::a, Key::none}));
    EXPECT_EQ(app->menus().keys_page().message, "Left needs at least one key.");
    type({Key::enter, Key::enter});
    EXPECT_THAT(app->menus().keys_page().message, testing::HasSubstr("is kept for the menus"));
    type({Key::up, Key::up, Key::enter});
    EXPECT_EQ(bindings(), Bindings{});
}

TEST(BindingsTest, NoChangesLeaveAnActionKeylessAKeyTwiceBoundOrTheMenusOutOfReach) {
    EXPECT_TRUE(rc::check([](const std::vector<std::tuple<std::uint8_t, bool, bool>>& changes) {
        Settings settings;
        for (const auto& [number, second_place, clears] : changes) {
            const auto action = static_cast<Action>(number % input::action_count);
            const auto key = *rc::gen::oneOf(
                rc::gen::cast<Key>(rc::gen::resize(100, rc::gen::inRange(0, 512))),
                rc::gen::element(Key::left, Key::down, Key::f, Key::w, Key::space, Key::enter, Key::escape));
            if (clears) {
                settings.bindings.clear(action, second_place);
            } else {
                settings.bindings.rebind(action, second_place, key, english_text());
            }
            std::set<Key> bound;
            for (const auto& [first, second] : settings.bindings.keys) {
                RC_ASSERT(first != Key::none);
                RC_ASSERT(bound.insert(first).second && (second == Key::none || bound.insert(second).second));
            }
        }
        for (const auto& [key, mapped] : {std::pair{Key::left, MenuKey::left},
                                          {Key::right, MenuKey::right},
                                          {Key::up, MenuKey::up},
                                          {Key::down, MenuKey::down},
                                          {Key::enter, MenuKey::confirm},
                                          {Key::escape, MenuKey::pause}}) {
            RC_ASSERT(InputMapper{}.read(platform::KeyEvent{key, true}, settings.bindings).menu == mapped);
        }
        RC_ASSERT(parse_settings(to_text(settings), "settings.toml") == settings);
    }));
}

TEST(BindingsTest, EveryKeyThatCanBeBoundCanBeSaved) {
    for (int number = 0; number < 512; ++number) {
        Settings settings;
        settings.bindings.rebind(Action::dash, 0, static_cast<Key>(number), english_text());
        EXPECT_EQ(parse_settings(to_text(settings), "settings.toml"), settings) << number;
    }
}

TEST(LegendTest, FollowsTheBindingsAndTheControllerLastUsed) {
    using testing::ElementsAre;
    Bindings bindings;
    bindings.rebind(Action::dash, 0, Key::z, english_text());
    bindings.clear(Action::attack, 1);
    InputMapper input;
    platform::host::Legend legend = input.legend(bindings, english_text());
    EXPECT_THAT(legend.labels.at("move"), ElementsAre("↑ ← ↓ →", "W A S D"));
    EXPECT_THAT(legend.labels.at("dash"), ElementsAre("Z", "K"));
    EXPECT_THAT(legend.labels.at("attack"), ElementsAre("Space"));
    EXPECT_THAT(legend.bound,
                testing::AllOf(testing::Contains(Key::z), testing::Not(testing::Contains(Key::j))));

    std::ignore =
        input.read(platform::PadEvent{platform::PadButton::north, true, platform::PadLabels::shapes});
    legend = input.legend(bindings, english_text());
    EXPECT_THAT(legend.labels.at("dash"), ElementsAre("○"));
    EXPECT_THAT(legend.labels.at("pause"), ElementsAre("Options"));
}

class EarlyChoiceTest : public Player {
protected:
    EarlyChoiceTest() { launch(); }

    void while_loading(std::initializer_list<platform::Event> events) {
        for (const platform::Event& event : events) {
            if (!choice.holds_back(event, app->settings().bindings)) app->handle(event);
        }
        ASSERT_EQ(app->screen(), Screen::title);
    }

    Screen once_loaded() {
        for (const platform::Event& event : choice.take()) app->handle(event);
        return app->screen();
    }

    static platform::KeyEvent down(Key key) { return {key, true}; }

    EarlyChoice choice;
};

TEST_F(EarlyChoiceTest, IsMadeOnceOnTheItemThatTheCursorWasMovedTo) {
    while_loading({down(Key::down), down(Key::down), down(Key::down), down(Key::space), down(Key::enter),
                   down(Key::enter)});
    ASSERT_EQ(once_loaded(), Screen::playing);
    EXPECT_EQ(world().start().mode, sim::Mode::survival);
    EXPECT_EQ(count("swing", 10), 0);
    type({Key::space});
    EXPECT_EQ(count("swing", 10), 1);
}

TEST_F(EarlyChoiceTest, IsTakenBackByAnArrowOrEsc) {
    for (const Key key : {Key::down, Key::escape}) {
        while_loading({down(Key::enter), down(key)});
        EXPECT_EQ(once_loaded(), Screen::title);
    }
}

TEST_F(EarlyChoiceTest, BeginsPausedIfHeHasGoneAway) {
    while_loading({platform::PadEvent{platform::PadButton::south, true}, platform::WindowEvent::focus_lost});
    EXPECT_EQ(once_loaded(), Screen::paused);
}

TEST(SeverKeys, AreOthersIfTheStoredSettingsUseThem) {
    const auto bindings_in = [](const std::string& keys) {
        return parse_settings("version = 1\n[keys]\n" + keys, "settings.toml").bindings;
    };
    const auto key = [](std::string_view name) {
        return platform::key_with_stored_name(name).value_or(Key::none);
    };
    EXPECT_EQ(bindings_in("").of(Action::sever), (Bindings::Pair{Key::q, Key::i}));
    const Bindings stored = bindings_in("dash = [\"Q\", \"I\"]\n");
    EXPECT_EQ(stored.of(Action::dash), (Bindings::Pair{Key::q, Key::i}));
    EXPECT_EQ(stored.of(Action::sever), (Bindings::Pair{key("R"), Key::k}));
}

TEST(SeverKeys, StayWhenAnotherActionGivesUpTheUsualOnes) {
    const std::string text = "version = 1\n[keys]\ndash = [\"Q\"]\n";
    const Settings before = parse_settings(text, "settings.toml");
    Settings after = before;
    after.bindings.keys.at(static_cast<std::size_t>(Action::dash)) = {Key::z, Key::none};
    EXPECT_EQ(parse_settings(with_changes(text, before, after, "settings.toml"), "settings.toml"), after);
}

}  // namespace
}  // namespace screens

#include "game/content/rules_files.hpp"
#include "game/view/picture/hud/wording.hpp"
#include "tests/unit/game_files.hpp"
#include "tests/unit/screens/english_text.hpp"
#include "tests/unit/screens/player.hpp"

namespace screens {
namespace {

using testing::HasSubstr;

TEST(EnglishText, CardsAreFilledInFromTheSettings) {
    std::vector<sim::TuningKey> keys;
    const sim::EnchantmentTuning tuning{sim::TuningTable{keys}};
    for (const sim::Enchantment enchantment : sim::all_enchantments()) {
        for (const int stacks : {1, 2})
            EXPECT_THAT(view::describe(english_text(), enchantment, stacks, tuning),
                        testing::Not(HasSubstr("{")));
    }
    const auto card = [&](std::string_view name, int stacks) {
        return view::describe(english_text(), *sim::find_enchantment(name), stacks, tuning);
    };
    EXPECT_THAT(card("thrall", 1), HasSubstr("one foe at a time to your side for 12\u00a0s."));
    EXPECT_THAT(card("thrall", 3), HasSubstr("3 foes at a time to your side for 12\u00a0s."));
    EXPECT_THAT(card("dread", 2), HasSubstr("flee for 3.7\u00a0s. You deal them 100% more."));
    EXPECT_THAT(card("frost", 3), HasSubstr("65% slower for 2.5\u00a0s."));
    EXPECT_EQ(card("ricochet", 1), "The Lance bounces 2 times off walls and foes.");
}

TEST(EnglishText, AModdersThingsShowTheirOwnNames) {
    EXPECT_EQ(view::monster_name(english_text(), "toad"), "Toad");
    EXPECT_EQ(english_text().name("room", "My {hall}"), "My {hall}");
}

class Languages : public Player {
protected:
    [[nodiscard]] content::Assets assets() const {
        return content::Assets{scratch / "built_in", scratch / "assets"};
    }
};

TEST_F(Languages, FallBackKeyByKeyAndHavePlurals) {
    scratch.write("assets/text/en.json", R"({"menu.quit": "Leave"})");
    scratch.write("assets/text/xx.json",
                  "\xEF\xBB\xBF"
                  R"({"title.horde": "Mob", "title.new_run": "",
        "cards.level_other": "L{level}", "cards.level_2": "second", "notice.no_trace": "{fault}!"})");
    const content::Catalogue text{assets(), "xx"};
    EXPECT_EQ(text.text("title.horde"), "Mob");
    EXPECT_EQ(text.text("title.new_run"), "New run");
    EXPECT_EQ(text.text("menu.quit"), "Leave");
    EXPECT_EQ(text.text("cards.level", {{"level", 1}}), "L1");
    EXPECT_EQ(text.text("cards.level", {{"level", 2}}), "second");
    EXPECT_EQ(text.text("notice.no_trace", {{"fault", "{fault}"}}), "{fault}!");
}

TEST_F(Languages, WrongPlaceholdersAndUnknownKeysAreReported) {
    const auto file = scratch.write("assets/text/xx.json", R"({"pause.seed": "{sead}",
        "pause.resum": "Go", "cards.level": "{level", "menu": {"quit": "Bye"}, "monster.toad": "Frog"})");
    formats::Findings findings;
    content::check_text_file(assets(), file, formats::Reporter{findings});
    ASSERT_EQ(findings.faults.size(), 3U);
    EXPECT_THAT(findings.faults[0].what(), HasSubstr("xx.json:1: unknown placeholder 'sead'"));
    ASSERT_EQ(findings.warnings.size(), 1U);
    EXPECT_THAT(findings.warnings.begin()->first.second, HasSubstr("pause.resume"));
}

TEST_F(Languages, ATextWithAStrayBraceIsReportedAndShownInEnglish) {
    const std::string in_english = content::Catalogue{assets()}.text("pause.seed", {{"seed", 7}});
    for (const char* text : {"{seed", "seed}", "{seed}}", "{{seed}}", "}{", "{}", "{0}", "{seed:>9}"}) {
        scratch.write("assets/text/xx.json",
                      std::string{R"({"menu.quit": "Bye", "pause.seed": ")"} + text + "\"}");
        formats::Findings findings;
        const content::Catalogue catalogue{assets(), "xx", formats::Reporter{findings}};
        ASSERT_EQ(findings.faults.size(), 1U) << text;
        EXPECT_THAT(findings.faults[0].what(), HasSubstr("placeholder"));
        EXPECT_EQ(catalogue.text("pause.seed", {{"seed", 7}}), in_english);
        EXPECT_EQ(catalogue.text("menu.quit"), "Bye");
    }
}

TEST_F(Languages, ANewFileIsOfferedSavedAndReloaded) {
    const auto horde = [&] { return app->art().catalogue.text("title.horde"); };
    launch();
    scratch.write("assets/text/xx.json", R"({"title.horde": "Mob"})");
    ASSERT_TRUE(reloads());
    type({Key::up, Key::up, Key::enter, Key::up, Key::up, Key::up, Key::up, Key::up, Key::up, Key::left});
    EXPECT_EQ(horde(), "Mob");
    launch();
    EXPECT_EQ(horde(), "Mob");

    scratch.write("assets/text/xx.json", R"({"title.horde": )");
    ASSERT_TRUE(reloads());
    EXPECT_THAT(app->notices().text(), HasSubstr("xx.json:1"));
    EXPECT_EQ(horde(), "Mob");

    remove(scratch / "assets/text/xx.json");
    launch();
    EXPECT_EQ(horde(), "Horde");
    EXPECT_THAT(app->notices().text(), HasSubstr("no text in the language xx"));
}

TEST(OptionKeys, OneThatTheTuningLacksIsNamed) {
    sim::Numbers tuning = content::load_rules(test::game_assets(), {})->numbers;
    tuning.erase("hero.hold_to_attack");
    EXPECT_THAT([&] { check_tuning_keys(tuning); },
                testing::ThrowsMessage<std::logic_error>(HasSubstr("hero.hold_to_attack")));
}

}  // namespace
}  // namespace screens

#include <set>

#include "engine/formats/node.hpp"
#include "game/content/room_file.hpp"
#include "game/content/rules_files.hpp"
#include "game/view/picture/hud/wording.hpp"
#include "tests/unit/game_files.hpp"
#include "tests/unit/screens/english_text.hpp"
#include "tests/unit/screens/player.hpp"

namespace screens {
namespace {

using testing::HasSubstr;
using KeySet = std::set<std::string>;

const content::Assets& own_assets() {
    static const content::Assets assets{TELLBLADE_SOURCE_DIR "/assets"};
    return assets;
}

KeySet keys_in_english() {
    const std::filesystem::path file = own_assets().find("text/en.json");
    KeySet keys;
    for (const formats::Node& entry : formats::parse_json(formats::read_file(file), file).children) {
        const bool is_plural = entry.name.ends_with("_one") || entry.name.ends_with("_other");
        keys.insert(is_plural ? entry.name.substr(0, entry.name.rfind('_')) : entry.name);
    }
    return keys;
}

/// Each literal that is passed to `text`, or that is in one of the catalogue's groups and is no file's name.
void add_keys_written_in(const std::filesystem::path& file, const KeySet& groups, KeySet& keys) {
    const std::string code = formats::read_file(file);
    for (std::size_t open = code.find('"'); open != std::string::npos; open = code.find('"', open + 1)) {
        const std::size_t close = code.find_first_not_of("abcdefghijklmnopqrstuvwxyz_.", open + 1);
        if (close == std::string::npos || code[close] != '"') continue;
        const std::string word = code.substr(open + 1, close - open - 1);
        const bool is_asked_for = std::string_view{code}.substr(0, open).ends_with(".text(");
        const bool names_a_file = word.ends_with(".toml") || word.ends_with(".tmx");
        if (word.find('.') == std::string::npos || word.ends_with('.') || names_a_file) continue;
        if (is_asked_for || groups.contains(word.substr(0, word.find('.')))) keys.insert(word);
    }
}

/// A state may go by its own name, and a boss may have no lines. But no key may belong to nobody.
void add_optional_keys(KeySet& keys) {
    const auto allow = [&](const std::string& key) {
        if (english_text().has(key)) keys.insert(key);
    };
    for (const auto& species : test::roster().all()) {
        for (const fsm::StateInfo& state : species->chart->states) {
            allow(fmt::format("state.{}", state.name));
            allow(fmt::format("state.{}.{}", species->name, state.name));
        }
        for (const std::string_view moment :
             {"title", "entrance", "phase2", "phase3", "phase4", "again", "foresight", "death"})
            allow(fmt::format("voice.{}.{}", species->name, moment));
    }
}

KeySet keys_in_use() {
    KeySet groups;
    for (const std::string& key : keys_in_english()) groups.insert(key.substr(0, key.find('.')));
    KeySet keys{"language.name"};
    for (const char* folder : {"/game/screens", "/game/view/picture"}) {
        for (const auto& file : content::files_under(std::string{TELLBLADE_SOURCE_DIR} + folder))
            add_keys_written_in(file, groups, keys);
    }
    const auto add = [&](std::string_view group, std::string_view name, std::string_view more = {}) {
        keys.insert({fmt::format("{}.{}", group, name), fmt::format("{}.{}{}", group, name, more)});
    };
    for_each_option([&](std::string_view name, const auto& /*kind*/, auto /*member*/) {
        add("option", name, name == "difficulty" ? "" : ".help");
    });
    for (const std::string_view name : fsm::names<sim::Difficulty>) add("difficulty", name, ".help");
    for (const std::string_view name : fsm::names<input::Action>) add("action", name);
    for (const std::string_view name : std::span{fsm::names<sim::Reward>}.subspan(1)) add("reward", name);
    for (const sim::Enchantment enchantment : sim::all_enchantments()) {
        add("enchantment", enchantment.name(), ".card");
        if (enchantment.rarity() == sim::Rarity::priced) add("enchantment", enchantment.name(), ".price");
    }
    for (const std::string_view name : test::roster().names()) add("monster", name, ".lore");
    for (const std::string_view name : fsm::names<sim::Trigger>) add("trigger", name, ".card");
    add_optional_keys(keys);
    for (const std::string_view floor : {"floor.1", "floor.2"}) add("voice", floor);
    const std::string effects = formats::read_file(own_assets().find("effects.toml"));
    constexpr std::string_view remark = R"("remark", name = ")";
    for (std::size_t at = effects.find(remark); at != std::string::npos; at = effects.find(remark, at)) {
        at += remark.size();
        add("effect", effects.substr(at, effects.find('"', at) - at));
    }
    for (const std::filesystem::path& file : own_assets().list("rooms")) {
        if (!content::is_map_file(file) || file.stem() == "ground") continue;  // That one is only a picture.
        const std::string title = content::read_room(own_assets().find(file), own_assets()).plan.title;
        if (!title.empty()) add("room", title);
    }
    return keys;
}

TEST(EnglishText, HasEveryKeyInUseAndNoOther) {
    const KeySet present = keys_in_english();
    const KeySet used = keys_in_use();
    for (const std::string& key : used) EXPECT_TRUE(present.contains(key)) << key << " is missing";
    for (const std::string& key : present) EXPECT_TRUE(used.contains(key)) << key << " is unused";
}

TEST(EnglishText, CardsAreFilledInFromTheSettings) {
    const sim::EnchantmentTuning tuning;
    for (const sim::Enchantment enchantment : sim::all_enchantments()) {
        for (const int stacks : {1, 2})
            EXPECT_THAT(view::describe(english_text(), enchantment, stacks, tuning),
                        testing::Not(HasSubstr("{")));
    }
    const auto card = [&](std::string_view name, int stacks) {
        return view::describe(english_text(), *sim::find_enchantment(name), stacks, tuning);
    };
    EXPECT_EQ(card("thrall", 1), "The Lance turns a foe to your side for 12 s.");
    EXPECT_EQ(card("thrall", 3), "The Lance turns 3 foes to your side for 12 s.");
    EXPECT_EQ(card("dread", 2),
              "Your third swing makes foes near you flee for 3.7 s. They take 100% more damage.");
    EXPECT_EQ(card("frost", 3), "Foes you hit move and attack 65% slower.");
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

TEST_F(Languages, ANewFileIsOfferedSavedAndReloaded) {
    const auto horde = [&] { return app->art().catalogue.text("title.horde"); };
    launch();
    scratch.write("assets/text/xx.json", R"({"title.horde": "Mob"})");
    ASSERT_TRUE(reloads());
    type({Key::up, Key::up, Key::enter, Key::up, Key::up, Key::up, Key::up, Key::up, Key::right});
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
    sim::Numbers tuning = content::load_rules(own_assets(), {})->numbers;
    tuning.erase("hero.hold_to_attack");
    EXPECT_THAT([&] { check_tuning_keys(tuning); },
                testing::ThrowsMessage<std::logic_error>(HasSubstr("hero.hold_to_attack")));
}

}  // namespace
}  // namespace screens

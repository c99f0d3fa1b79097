#include "game/content/monster_files.hpp"

#include <fmt/format.h>

#include "game/content/rules_files.hpp"
#include "game/sim/monsters/files/fire.hpp"
#include "game/sim/monsters/files/words.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/world/simulation.hpp"
#include "tests/unit/formats/scratch.hpp"

namespace content {
namespace {

/// A kind that walks up to its target and then does what a test says.
std::string toad(std::string_view state, std::string_view rows = "", std::string_view top = "") {
    return fmt::format(R"({}
rows = [
  {{ from = "idle", to = "walk", when = "has_target" }},
  {{ from = "walk", to = "act", when = "can_attack" }},
  {{ from = "act", to = "walk", on = "done" }},{}
]
[states]
idle = {{}}
walk = {{ do = "close_in" }}
act = {{ {} }})",
                       top, rows, state);
}

constexpr std::string_view lane = R"(attack = "lane")";

class MonsterFilesTest : public testing::Test {
protected:
    void write(std::string_view kind, std::string_view text) {
        scratch.write(fmt::format("mine/monsters/{}.toml", kind), text);
    }

    std::shared_ptr<const sim::Rules> rules() {
        return load_rules(Assets{TELLBLADE_SOURCE_DIR "/assets", scratch / "mine"}, {});
    }

    std::shared_ptr<const sim::Rules> rules_with(std::string_view text) {
        write("toad", text);
        return rules();
    }

    /// An arena with one toad in it.
    sim::Monster& meet(std::string_view text, sim::Vec place = {3, 0}) {
        game.emplace(rules_with(text), sim::RoomStart{.settings = {{"hero.health", 100'000}}});
        return game->world().spawn({"toad", {place}});
    }

    /// How many events of that type those ticks raise.
    int run(int ticks, std::string_view type = "") {
        int count = 0;
        for (; ticks > 0; --ticks) {
            game->tick({});
            count += static_cast<int>(std::ranges::count(game->world().events(), type, &sim::Event::type));
        }
        return count;
    }

    Scratch scratch;
    std::optional<sim::Simulation> game;
};

TEST_F(MonsterFilesTest, EveryAttackWorksWithNoNumbersGiven) {
    for (const sim::files::Verb& verb : sim::files::attack_verbs()) {
        const bool burns = std::ranges::count(verb.parameters, sim::files::Parameter::burn_damage,
                                              &sim::files::Usual::parameter) > 0;
        meet(toad(fmt::format("attack = '{}', damage = 7{}", verb.name, burns ? ", burn_damage = 7" : "")));
        EXPECT_GT(run(150, "tell"), 0) << verb.name;
        EXPECT_GT(game->world().tally().damage_taken, 0) << verb.name;
        EXPECT_EQ(game->world().tally().damage_taken % 7, 0) << verb.name;
    }
}

TEST_F(MonsterFilesTest, EachWayOfMovingEndsWhereItsHelpSays) {
    const auto distance_after = [&](std::string_view state, float start) {
        const sim::Monster& monster =
            meet(fmt::format("give_up_range = 99\n[states]\nonly = {{ {} }}", state), {start, 0});
        run(300);
        return glm::length(monster.position);
    };
    EXPECT_NEAR(distance_after("do = 'close_in', range = 2", 6), 2, 0.1);
    EXPECT_NEAR(distance_after("do = 'keep_distance', range = 8, distance = 4", 2), 4, 0.1);
    EXPECT_NEAR(distance_after("do = 'circle', distance = 3", 6), 3, 0.2);
    EXPECT_NEAR(distance_after("do = 'prowl', distance = 4", 8), 4, 0.1);
    EXPECT_NEAR(distance_after("do = 'flee', pace = 0.5", 2), 7, 0.1);
    EXPECT_NEAR(distance_after("do = 'watch'", 6), 6, 0.001);
}

TEST_F(MonsterFilesTest, ItsNumbersAreTuningKeys) {
    const sim::Numbers numbers =
        rules_with(toad("attack = 'lane', reach = 5, damage = 'bite'", "", "bite = 9"))->numbers;
    EXPECT_EQ(numbers.at("toad.bite"), 9);
    EXPECT_EQ(numbers.at("toad.act.reach"), 5);
    EXPECT_EQ(numbers.at("toad.act.range"), 4);
    EXPECT_EQ(numbers.at("toad.health"), 30);
    EXPECT_FALSE(numbers.contains("toad.act.damage"));
}

TEST_F(MonsterFilesTest, LikeTakesAllThatItDoesNotSayFromItsParentAsThatIsTuned) {
    scratch.write("mine/tuning/more.toml", "archer.speed = 9\nslime.damage = 3\ntoad.mass = 7");
    write("blob", "like = 'slime'\nhealth = 50");
    write("elder", "like = 'toad'\n[states.attack]\nspeed = 20");
    const auto loaded = rules_with("like = 'archer'\nhealth = 99\nshot.damage = 1");
    const std::map<std::string, double> expected{
        {"toad.health", 99},      {"toad.shot.damage", 1},  {"toad.speed", 9},    {"toad.mass", 7},
        {"toad.shot.speed", 11},  {"archer.health", 32},    {"elder.health", 99}, {"elder.mass", 7},
        {"elder.shot.speed", 20}, {"elder.shot.damage", 1}, {"blob.health", 50},  {"blob.damage", 3}};
    for (const auto& [key, value] : expected) EXPECT_EQ(loaded->numbers.at(key), value) << key;
    EXPECT_EQ(loaded->roster.find("elder")->look.sprite, "archer");
    EXPECT_EQ(loaded->roster.find("blob")->chart, loaded->roster.find("slime")->chart);
}

TEST_F(MonsterFilesTest, LikeCanGiveAStateAnotherVerb) {
    meet("like = 'archer'\n[states.attack]\nattack = 'volley'\nmissiles = 4", {5, 0});
    EXPECT_EQ(run(60, "shoot"), 4);
}

TEST_F(MonsterFilesTest, LikeLeavesOutTheStatesThatItsOwnRowsDoNotName) {
    const sim::Monster& monster = meet(R"(like = "archer"
      rows = [{ from = "idle", to = "attack", when = "has_a_shot" }, { from = "attack", to = "move", on = "done" },
              { from = "move", to = "idle", after = 30 }])",
                                       {5, 0});
    EXPECT_EQ(monster.species.moves.size(), 1);
    EXPECT_EQ(run(60, "shoot"), 1);
}

/// Two attacks, of which the first leads only to the second.
constexpr std::string_view one_two = R"(rows = [
  { from = "idle", to = "one", when = "can_attack" },
  { from = "one", to = "two", on = "done" },
  { from = "two", to = "idle", on = "done" }]
  states = { idle = { do = "close_in" }, one = { attack = "lane" }, two = { attack = "cone" } })";

TEST_F(MonsterFilesTest, AStateWhoseWayOutIsCutIsNoDeadEnd) {
    sim::Monster& monster = meet(one_two, {1.5F, 0});
    for (int tick = 0; tick < 200 && monster.state().state_name() != "two"; ++tick) run(1);
    ASSERT_EQ(monster.state().state_name(), "two");
    monster.lose_move(1);
    EXPECT_GE(run(600, "tell"), 3);

    for (int tick = 0; tick < 200 && !monster.warning(); ++tick) run(1);
    ASSERT_EQ(monster.state().state_name(), "one");
    monster.lose_move(1);
    EXPECT_EQ(monster.state().state_name(), "idle");
    EXPECT_EQ(run(200, "strike"), 0);
}

TEST_F(MonsterFilesTest, AnInterruptedAttackGoesWhereAFinishedOneDoes) {
    sim::Monster& monster = meet(toad(lane), {2, 0});
    run(10);
    ASSERT_TRUE(monster.warning());
    monster.stagger(5);
    EXPECT_EQ(monster.state().state_name(), "walk");
    EXPECT_FALSE(monster.warning());
}

TEST_F(MonsterFilesTest, NoRowCanStartAnAttackOffScreen) {
    meet(toad(lane, "{ from = 'walk', to = 'act', after = 1 }", "speed = 0"), {0, 8});
    EXPECT_EQ(run(200, "tell"), 0);
}

TEST_F(MonsterFilesTest, WeightedRowsShareTheChance) {
    const sim::Monster& monster = meet(R"(rows = [
      { from = "idle", to = "often", weight = 3 }, { from = "idle", to = "seldom", weight = 1 },
      { from = ["often", "seldom"], to = "idle" }]
      states = { idle = {}, often = {}, seldom = {} })");
    int often = 0;
    for (int tick = 0; tick < 2000; ++tick)
        often += run(1) + (monster.state().state_name() == "often" ? 1 : 0);
    EXPECT_NEAR(often, 750, 50);
}

TEST_F(MonsterFilesTest, AKindThatSummonsItselfDoesNotFillTheRoom) {
    meet(
        "rows = [{ from = 'call', to = 'call', on = 'done', reenter = true }]\n"
        "states.call = { do = 'summon', kinds = 'toad', minions = 12, ticks = 1 }");
    run(200);
    EXPECT_EQ(game->world().monsters().size(), 1 + sim::files::most_minions);
}

TEST_F(MonsterFilesTest, AKindThatNeverStopsLightingFiresDoesNotFillTheRoom) {
    meet(
        "rows = [{ from = 'burn', to = 'burn', on = 'done', reenter = true }]\n"
        "states.burn = { attack = 'fire_ring', damage = 0, burn_damage = 0, flames = 24, burn_ticks = 600, "
        "tell_ticks = 20, recover_ticks = 1 }",
        {3, 0});
    run(300);
    EXPECT_EQ(game->world().combat().patches().size(), sim::files::most_fires);
}

TEST_F(MonsterFilesTest, AChangedChartChangesTheFingerprintAndAChangedLookDoesNot) {
    const std::uint64_t first = rules_with(toad(lane))->fingerprint();
    EXPECT_EQ(rules_with(toad(lane, "", "tint = '#ff0000'"))->fingerprint(), first);
    EXPECT_NE(rules_with(toad(lane, "{ from = 'walk', to = 'idle', after = 5 }"))->fingerprint(), first);
}

TEST_F(MonsterFilesTest, EachMistakeIsNamedWithItsLine) {
    const auto row = [](std::string_view keys) {
        return toad(lane, fmt::format("{{ from = 'walk', to = 'idle', {} }}", keys));
    };
    const std::vector<std::pair<std::string, std::string>> cases{
        {row("when = 'has_targt'"), ":5: unknown sense 'has_targt'; the nearest is 'has_target'"},
        {row("when = 'within'"), ":5: within needs a number"},
        {row("when = 'within(far)'"), ":5: unknown number 'far'"},
        {row("when = '(crashed'"), ":5: a bracket is not closed"},
        {row("when = 'crashed crashed'"), ":5: expected `and` or `or`"},
        {row("when = '" + repeated("not ", 99) + "crashed'"), ":5: this is nested more than 16 deep"},
        {row("when = 'crashed" + repeated(" or crashed", 999) + "'"),
         ":5: a condition may have at most 200 parts"},
        {row("after = -1"), ":5: delay must be a whole number from 0 to 36000, not -1"},
        {row("on = 'hit'"), ":5: unknown event 'hit'"},
        {row("wen = 'crashed'"), ":5: unknown key 'wen'; it can be from, to, when"},
        {toad(lane, "{ from = 'wlak', to = 'idle' }"), ":5: unknown state 'wlak'"},
        {toad(lane, "{ from = 'walk', to = 'dead' }"), ":5: a monster goes to dead when it is slain"},
        {toad(lane, repeated("{ from = 'walk', to = 'idle', after = 9 },", 200)),
         ":5: a kind may have at most 127 rows"},
        {toad("attack = 'lane', tell_ticks = 19"),
         ":10: act.tell_ticks must be a whole number from 20 to 36000"},
        {toad("attack = 'lane', damge = 1"), ":10: nothing uses this number: unknown key 'act.damge'"},
        {toad("attack = 'laser'"), ":10: unknown attack 'laser'"},
        {toad("attack = 'lane', do = 'flee'"), ":10: a state has `do` or `attack`, not both"},
        {toad("attack = 'lane', geyser = 'idle'"),
         ":10: geyser must name a state whose attack is an eruption"},
        {toad(lane) + "\nlost = {}", ":11: the state lost is unreachable"},
        {toad(lane) + "\nhealth = 5", ":11: 'health' is under [states]"},
        {toad(lane) + "\n[senses]\na = 'b'\nb = 'a'", "a sense is written in terms of itself"},
        {toad(lane, "", "helth = 5"),
         ":1: nothing uses this number: unknown key 'helth'; the nearest is 'health'"},
        {toad(lane, "", "health = 'many'"), ":1: health must be a whole number"},
        {toad(lane, "", "sprite = 'frog'"), ":1: there is no sheet named 'frog'"},
        {toad(lane, "", "tint = 'red'"), ":1: tint must be a colour"},
        {"[states]\nhit = { attack = 'cone' }", ":2: hit comes to an end, so it needs a row"},
        {"[states]\ncall = { do = 'summon', kinds = ['slim'] }", ":2: unknown kind 'slim'"},
        {"[states]\nidle = {}\nrows = [{ from = 'idle', to = 'idle' }]",
         ":3: rows must come before [states]"},
        {"[states]\na = { children = ['b'] }\nb = { children = ['a'] }", "toad.toml:"},
        {"\nlike = 'toad'", ":2: like goes round in a loop: toad is like toad"},
        {"like = 'acher'", ":1: unknown kind 'acher'; the nearest is 'archer'"},
        {"like = 'slime'\n[states.move]\ndo = 'flee'", ":2: the chart of slime is written in C++"},
        {"health = 5", ":1: a kind needs [states]"},
        {repeated("#", 70'000), "the limit is 65536"},
    };
    for (const auto& [text, message] : cases)
        EXPECT_THAT(error_of([&, &file = text] { return rules_with(file); }), testing::HasSubstr(message));
}

TEST_F(MonsterFilesTest, ANameThatIsTakenOrCannotBeTypedIsRefused) {
    for (const auto& [name, message] : {std::pair{"slime", "slime is written in C++"},
                                        {"hero", "uses the name hero"},
                                        {"frost", "uses the name frost"},
                                        {"room", "uses the name room"},
                                        {"fire toad", "cannot be a name"}}) {
        write(name, "like = 'bat'");
        EXPECT_THAT(error_of([&] { return rules(); }), testing::HasSubstr(message));
        remove_all(scratch / "mine/monsters");
    }
}

}  // namespace
}  // namespace content

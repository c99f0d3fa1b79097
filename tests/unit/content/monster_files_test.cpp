#include "game/content/monster_files.hpp"

#include <fmt/format.h>

#include "game/content/rules_files.hpp"
#include "game/sim/hero/hero.hpp"
#include "game/sim/monsters/attacks/fire.hpp"
#include "game/sim/monsters/damage.hpp"
#include "game/sim/monsters/files/blueprint.hpp"
#include "game/sim/monsters/files/words.hpp"
#include "game/sim/monsters/senses.hpp"
#include "game/sim/scene/event.hpp"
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
        return load_rules(Assets{TELLBLADE_TEST_ASSETS, scratch / "mine"}, {});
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
    game->set("sever.regrow_ticks", 3000);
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
    sim::stagger(monster, 5);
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

/// Such as "near=1{within(3)=1} or crashed=0".
std::string truths_of(const std::vector<fsm::GuardPart>& parts) {
    std::string text;
    for (const fsm::GuardPart& part : parts) {
        text += fmt::format("{}{}={:d}", part.before, part.name, part.holds.value());
        text += (part.parts.empty() ? "" : "{" + truths_of(part.parts) + "}") + part.after;
    }
    return text;
}

TEST_F(MonsterFilesTest, EachSenseIsOnePartOfItsRowAndAFilesOwnHasPartsInTurn) {
    sim::Monster& monster = meet(R"toml(speed = 0
      rows = [{ from = "idle", to = "away", when = "NOT(near  or crashed)and within ( 9 )" },
              { from = "away", to = "idle", unless = "far" }]
      senses = { near = "has_target and not far", far = "not within(4)" }
      states = { idle = {}, away = {} })toml");
    sim::alert(monster, game->world().hero());
    run(5);
    ASSERT_EQ(monster.state().state_name(), "idle");
    EXPECT_EQ(monster.species.chart->row(1).label(), "not (near or crashed) and within(9)");
    EXPECT_EQ(truths_of(monster.explain().at(1).parts),
              "not (near=1{has_target=1 and not far=0{not within(4)=1}} or crashed=0) and within(9)=1");

    monster.move_to({6, 0});
    run(5);
    ASSERT_EQ(monster.state().state_name(), "away");
    EXPECT_EQ(truths_of(monster.explain().at(1).parts), "not far=1{not within(4)=0}");
    monster.move_to({3, 0});
    run(5);
    EXPECT_EQ(monster.state().state_name(), "idle");
}

TEST_F(MonsterFilesTest, ABareCanAttackHasTheRangeOfEachRowsOwnAttackEvenInANamedSense) {
    for (const std::string_view guard : {"can_attack", "ready"}) {
        const std::string file = fmt::format(R"(speed = 0
          rows = [{{ from = "idle", to = "bite", when = "{0}" }}, {{ from = "idle", to = "spit", when = "{0}" }},
                  {{ from = ["bite", "spit"], to = "idle", on = "done" }}]
          senses.ready = "can_attack"
          states = {{ idle = {{}}, bite = {{ attack = "cone", range = 2 }}, spit = {{ attack = "shot", range = 5 }} }})",
                                             guard);
        for (const auto& [distance, state] : {std::pair{1.5F, "bite"}, {4.0F, "spit"}, {6.0F, "idle"}}) {
            const sim::Monster& monster = meet(file, {distance, 0});
            run(15);
            EXPECT_EQ(monster.state().state_name(), state) << guard;
        }
    }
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
    EXPECT_EQ(game->world().combat().patches().size(), sim::verbs::most_fires);
}

TEST_F(MonsterFilesTest, AChangedChartChangesTheFingerprintAndAChangedLookDoesNot) {
    const std::uint64_t first = rules_with(toad(lane))->fingerprint();
    EXPECT_EQ(rules_with(toad(lane, "", "tint = '#ff0000'"))->fingerprint(), first);
    EXPECT_NE(rules_with(toad(lane, "{ from = 'walk', to = 'idle', after = 5 }"))->fingerprint(), first);
}

TEST_F(MonsterFilesTest, EveryChangeThatPlaysDifferentlyChangesTheFingerprint) {
    const std::map<std::string, std::string> files{
        {"monsters/toad.toml", R"toml(health = 30
far = 5
near = 2
rows = [
  { from = "idle", to = "fight", when = "ready", history = "deep" },
  { from = "walk", to = "spit", when = "within(3) and not crashed", weight = 2 },
  { from = "walk", to = "call", after = 20, unless = "has_minions" },
  { from = "walk", to = "idle", after = "far", reenter = true },
  { from = "walk", to = "boil", on = "struck" },
  { from = "walk", to = "swipe", weight = "near" },
  { from = ["spit", "call"], to = "walk", on = "done" },
  { from = "fight", to = "idle", on = "done" },
]
[senses]
ready = "has_target or within(far)"
[states]
idle = {}
fight = { children = ["walk", "spit", "call", "boil", "swipe"] }
walk = { do = "close_in", range = "near" }
spit = { attack = "shot", missile = "arrow", damage = 3 }
call = { do = "summon", kinds = ["slime", "bat"] }
boil = { attack = "eruption" }
swipe = { attack = "cone", geyser = "boil" })toml"},
        {"monsters/heir.toml", "like = 'slime'"},
        {"waves.toml",
         "horde = ['bat']\n[cost]\nbat = 1\nslime = 2\n[[mix]]\nfirst_floor = 1\nlast_floor = 2\n"
         "roles = ['fight']\nfront = ['bat']\nextras = ['slime']"},
        {"floors.toml", "[[floor]]\nmusic = 'crypt'\nguardian = 'shade.tmx'"}};
    const std::vector<std::pair<std::string, std::string>> edits{
        {"health = 30", "health = 31"},
        {"far = 5", "far = 6"},
        {"deep", "shallow"},
        {"within(3)", "within(4)"},
        {"and not", "or not"},
        {"weight = 2", "weight = 3"},
        {"after = 20", "after = 21"},
        {"unless", "when"},
        {R"(after = "far")", R"(after = "near")"},
        {R"(weight = "near")", R"(weight = "far")"},
        {"reenter = true", "reenter = false"},
        {"struck", "interrupted"},
        {R"(["spit", "call"])", R"(["spit"])"},
        {R"("fight", to = "idle")", R"("fight", to = "walk")"},
        {"has_target or", "sees_target or"},
        {"within(far)", "within(near)"},
        {R"(["walk", "spit",)", R"(["spit", "walk",)"},
        {R"(range = "near")", R"(range = "far")"},
        {"arrow", "bolt"},
        {"damage = 3", "damage = 4"},
        {R"("slime", "bat")", R"("bat", "slime")"},
        {R"("summon")", R"("summon_guards")"},
        {R"("cone")", R"("lane")"},
        {R"(, geyser = "boil")", ""},
        {"like = 'slime'", "like = 'mite'"},
        {"horde = ['bat']", "horde = []"},
        {"bat = 1", "bat = 3"},
        {"first_floor = 1", "first_floor = 2"},
        {"last_floor = 2", "last_floor = 3"},
        {"'fight'", "'siege'"},
        {"front", "back"},
        {"extras = ['slime']", "extras = ['bat']"},
        {"shade.tmx", "other.tmx"},
        {"[[floor]]", "[[floor]]\nmusic = 'vault'\n[[floor]]"}};

    const auto fingerprint_after = [&](const std::string& before, const std::string& after) {
        for (auto [name, text] : files) {
            if (const std::size_t at = text.find(before); at != std::string::npos)
                text.replace(at, before.size(), after);
            scratch.write("mine/" + name, text);
        }
        return rules()->fingerprint();
    };
    const std::uint64_t first = fingerprint_after("", "");
    EXPECT_EQ(fingerprint_after("far = 5", "far = 5  # A comment"), first);
    for (const auto& [before, after] : edits) EXPECT_NE(fingerprint_after(before, after), first) << after;
}

TEST_F(MonsterFilesTest, AConditionMayBeSpacedInAnyWay) {
    const auto fingerprint_of = [&](std::string_view when) {
        const std::string row = fmt::format("{{ from = 'walk', to = 'idle', when = '{}' }}", when);
        return rules_with(toad(lane, row))->roster.find("toad")->fingerprint;
    };
    const auto clean = fingerprint_of("within(3) and not (crashed or within(1))");
    EXPECT_EQ(fingerprint_of(" Within ( 3 )and\tnot(crashed or within (1)) "), clean);
    EXPECT_NE(fingerprint_of("within(3) and not crashed or within(1)"), clean);
}

TEST_F(MonsterFilesTest, AnEmptyListIsAList) {
    EXPECT_EQ(meet("rows = []\n[states]\nidle = { do = 'watch', children = [] }").state().state_name(),
              "idle");
    EXPECT_EQ(rules_with("like = 'archer'\nrows = []")->roster.find("toad")->moves.size(), 0);
}

TEST_F(MonsterFilesTest, RowsThatGoWithoutSayingTakeLittleOfTheLimit) {
    const auto with_rows = [](int count) {
        const std::string own =
            "{ from = 'walk', to = 'two', after = 5 }, { from = 'two', to = 'walk', on = 'done' },";
        return toad(lane, own + repeated("{ from = 'walk', to = 'idle', after = 9 },", count - 5)) +
               "\ntwo = { attack = 'cone' }";
    };
    EXPECT_NE(rules_with(with_rows(126))->roster.find("toad"), nullptr);
    EXPECT_REFUSED(rules_with(with_rows(127)),
                   "at most 127 rows, and this has 127 and needs 1 more, for attacks");
}

TEST_F(MonsterFilesTest, ANumberThatIsWrittenManyTimesCountsOnce) {
    const std::string row =
        "{ from = 'walk', to = 'idle', when = '" + repeated("within(3) or ", 9) + "crashed' },";
    EXPECT_NE(rules_with(toad(lane, repeated(row, 100)))->roster.find("toad"), nullptr);
}

TEST_F(MonsterFilesTest, MinionsCountFromWhenTheyAreAnnounced) {
    meet(
        R"(rows = [{ from = "idle", to = "call", unless = "has_minions" }, { from = "call", to = "idle", on = "done" }]
            states = { idle = {}, call = { do = "summon", kinds = "slime", minions = 2, ticks = 1 } })");
    EXPECT_EQ(run(400, "arrival"), 2);
}

TEST_F(MonsterFilesTest, AThrallsSummonsHoldNoRoom) {
    sim::Monster& monster = meet(R"(rows = [{ from = "call", to = "call", on = "done", reenter = true }]
                                    states.call = { do = "summon", kinds = "slime", ticks = 20 })");
    sim::enthrall(monster, 1000);
    ASSERT_GT(run(80, "omen"), 0);
    EXPECT_EQ(game->world().room().monsters().enemies_left(), 0);
}

TEST_F(MonsterFilesTest, ItGoesOnWhereACutMoveWouldHaveLedIt) {
    sim::Monster& mole = meet(R"(rows = [{ from = "dig", to = "erupt", on = "done" },
        { from = "erupt", to = "bite", on = "done" }, { from = "bite", to = "dig", on = "done" }]
        states = { dig = { do = "tunnel", ticks = 60 }, erupt = { attack = "emerge" }, bite = { attack = "cone" } })");
    game->set("sever.regrow_ticks", 3000);
    run(90);
    ASSERT_EQ(mole.state().state_name(), "erupt");
    mole.lose_move(1);
    EXPECT_GE(run(600, "strike"), 4);
}

TEST_F(MonsterFilesTest, AWardEndsWithItsStateEvenAtADeadEnd) {
    sim::Monster& monster = meet(R"(rows = [{ from = "idle", to = "brace", after = 30 },
        { from = "brace", to = "hit", on = "done" }, { from = "hit", to = "idle", on = "done" }]
        states = { idle = {}, brace = { do = "brace", ticks = 10 }, hit = { attack = "cone" } })");
    game->set("sever.regrow_ticks", 3000);
    run(60);
    monster.lose_move(1);
    int warded_ticks = 0;
    for (int tick = 0; tick < 400; ++tick) warded_ticks += run(1) + (sim::is_warded(monster) ? 1 : 0);
    EXPECT_NEAR(warded_ticks, 110, 20);
}

TEST_F(MonsterFilesTest, OneThatOnlyRunsAwayTires) {
    const sim::Monster& monster =
        meet("speed = 12\ngive_up_range = 99\n[states]\nrun = { do = 'prowl', distance = 9 }", {8, 0});
    EXPECT_EQ(run(1100, "condition"), 0);
    run(150);
    EXPECT_EQ(monster.poise.machine.current(), sim::PoiseState::staggered);
}

fsm::Task end_at_once(sim::files::FileMonster& /*monster*/, fsm::TaskHost& /*host*/,
                      const sim::files::Action& /*action*/) {
    co_return;
}

TEST_F(MonsterFilesTest, AnErrorOfARunningChartIsPassedOn) {
    // Each of the game's own verbs takes a tick at least, so this needs one that does not.
    const sim::files::Verb instant{.name = "instant", .run = end_at_once};
    sim::files::Blueprint blueprint{
        .chart = {"toad", {{"spin"}}, {{.from = {"spin"}, .to = "spin", .reenter = true, .on = "done"}}},
        .actions = {{&instant}},
        .rows = {{}}};
    sim::Rules broken = *rules_with("[states]\nidle = {}");
    broken.roster = load_monsters(Assets{TELLBLADE_TEST_ASSETS}).roster;
    broken.roster.add(*sim::files::build_species(blueprint).species);
    game.emplace(std::make_shared<const sim::Rules>(broken), sim::RoomStart{});
    game->world().spawn({"toad", {{3, 0}}});
    run(5);
    ASSERT_EQ(game->world().chart_errors().size(), 1);
    EXPECT_THAT(game->world().chart_errors().front(), testing::HasSubstr("toad: an endless chain"));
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
        {row("when = '" + repeated("not (", 999) + "crashed'"), ":5: it has more than 256 parts"},
        {row("when = 'crashed or'"), ":5: a name is missing"},
        {row("when = 'mine'") + "\n[senses]\nmine = 'crashed or (crashed'", ":12: a bracket is not closed"},
        {row("when = 'crashed" + repeated(" or crashed", 999) + "'"), ":5: it has more than 256 parts"},
        {row("when = 'crashed(3)'"), ":5: crashed takes no number"},
        {row("when = 'within(3'"), ":5: a bracket is not closed"},
        {toad(lane, "", "optional_clips = ['act']"), ":1: remove optional_clips"},
        {row("after = -1"), ":5: delay must be a whole number from 0 to 36000, not -1"},
        {row("on = 'hit'"), ":5: unknown event 'hit'"},
        {row("wen = 'crashed'"), ":5: unknown key 'wen'; the nearest is 'when'"},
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
        {toad(lane) + "\n[senses]\na = 'b'\nb = 'a'", ":13: the sense a is written in terms of itself"},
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
        {toad(lane, "{ from = [], to = 'idle' }"), ":5: from needs at least one state"},
        {"[states]\ncall = { do = 'summon', kinds = [] }", ":2: summon needs kinds"},
        {"states = 3", ":1: states must be a table"},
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

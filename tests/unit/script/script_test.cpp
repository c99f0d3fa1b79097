#include "game/headless/script.hpp"

#include <fmt/format.h>
#include <rapidcheck.h>

#include "game/content/rules_files.hpp"
#include "game/headless/expectation.hpp"
#include "game/headless/runner.hpp"
#include "game/headless/script_writer.hpp"
#include "game/sim/monsters/roster.hpp"
#include "tests/unit/formats/scratch.hpp"
#include "tests/unit/game_files.hpp"
#include "tests/unit/heap_meter.hpp"

namespace headless {
namespace {

/// The statements begin on line 2.
Script script_of(const std::string& statements) {
    return parse_script("tellblade 1\n" + statements, "a.tick", test::roster());
}

/// Gives the hash that it ends on.
std::uint64_t run(const Script& script) {
    Session session{content::load_rules(content::Assets{TELLBLADE_TEST_ASSETS}, script.start), script.start};
    Runner{script, session}.run();
    return session.world().hash();
}

bool passes(const std::string& statements) {
    try {
        run(script_of(statements));
        return true;
    } catch (const FailedExpectation&) {
        return false;
    }
}

TEST(ScriptTest, PlaysTheSameHoweverItIsTyped) {
    const Scratch scratch;
    const auto hash_of = [&](std::string_view text) {
        return run(read_script(scratch.write("où ça.tick", text), test::roster()));
    };
    const std::uint64_t clean = hash_of(
        "tellblade 1\nset hero.speed 4\nspawn slime 3 0 as green facing w\npress right\nuntil hero.x >= 1 "
        "max 99\nexpect green.hp != 0\n");
    EXPECT_NE(clean, hash_of("tellblade 1\npress right\nuntil hero.x >= 1 max 99"));
    for (const char* typed : {
             "\xEF\xBB\xBF"
             "tellblade 1\r\nset hero.speed 4\r\nspawn slime 3 0 as green facing w\r\npress right\r\nuntil "
             "hero.x >= 1 max 99\r\n",
             "tellblade 1\rset hero.speed 4\rspawn slime 3 0 facing w as green\rpress right\runtil hero.x >= "
             "1 max 99",
             "# Été\n\nTELLBLADE 1\nRoom Arena\nSet Hero.Speed 4.0\nSPAWN Slime +3 -0 AS green Facing "
             "W\nPress RIGHT\nUntil Hero.X >= 1 MAX 99\nEXPECT GREEN.STATE != DEAD",
             "\ttellblade\t1 \nset hero.speed=4#fast\n  spawn   slime 3\t0 as \"green\" facing w # \"\npress "
             "right\nuntil hero.x>=1 max 99\nexpect green.hp!=0",
             "tellblade\u00a01\n\u00a0set hero.speed\u202f= 4\nspawn slime 3 0 as green facing w\npress "
             "right\nuntil hero.x >=1 max 99\u00a0",
         }) {
        EXPECT_EQ(hash_of(typed), clean) << typed;
    }
}

TEST(ScriptTest, APathIsFromTheScriptAndMayHoldSpacesAndAccents) {
    const Scratch scratch;
    const std::string map = scratch.write("mes salles/forêt  n=1.tmx");
    for (const std::string path : {"../mes salles/forêt  n=1.tmx  # mine", "\"../mes salles/forêt  n=1.tmx\"",
                                   "..\\mes salles\\forêt  n=1.tmx", map.c_str()}) {
        EXPECT_EQ(read_script(scratch.write("tests/a.tick", "tellblade 1\nroom " + path), test::roster())
                      .start.room,
                  map)
            << path;
    }
}

TEST(ScriptTest, ATuningFileIsLikeASetOfEachKeyAndLosesToASetAnywhere) {
    const Scratch scratch;
    scratch.write("mes nombres/à moi.toml", "[hero]\nhealth = 7\nspeed = 2\n[brute.slam]\ndamage = 3");
    const auto settings_of = [&](const std::string& lines) {
        return read_script(scratch.write("tests/a.tick", "tellblade 1\n" + lines), test::roster())
            .start.settings;
    };
    const sim::Numbers expected{{"hero.health", 7}, {"hero.speed", 4}, {"brute.slam.damage", 3}};
    EXPECT_EQ(settings_of("tuning ../mes nombres/à moi.toml\nset hero.speed 4"), expected);
    EXPECT_EQ(settings_of("set hero.speed 4\nTUNING \"..\\mes nombres\\à moi.toml\" # mine"), expected);

    scratch.write("tests/empty.toml");
    scratch.write("tests/wrong.toml", "\nhero.helth = 7");
    EXPECT_REFUSED(settings_of("tuning wrong.toml"), "wrong.toml:2: unknown key 'hero.helth'");
    EXPECT_REFUSED(settings_of("tuning empty.toml\ntuning empty.toml"),
                   "a.tick:3: a script may have only one");
    EXPECT_REFUSED(settings_of("wait 1\ntuning empty.toml"), "a.tick:3: tuning must come before the first");
}

TEST(ScriptTest, MissingHealthIsWhatAnActorLacksOfItsFullHealth) {
    const std::string hurt = "set hero.health 70\nspawn brute 9 9 as foe\nhurt hero 12\nhurt foe 5\nwait 1\n";
    EXPECT_TRUE(passes(hurt + "expect hero.missing_hp 12\nexpect hero.hp 58\nexpect foe.missing_hp 5"));
    EXPECT_FALSE(passes(hurt + "expect hero.missing_hp 0"));
}

TEST(ScriptTest, EachMistakeNamesItsLineAndCause) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"wiat 5", "unknown statement 'wiat'; the nearest is 'wait'"},
        {"wait", "the line ends before the number of ticks"},
        {"wait -1", "the number of ticks must be a number from 0 to 100000000, not '-1'"},
        {"wait 1.5", "the number of ticks must be a whole number"},
        {"wait 5 ticks", "'ticks' is left over"},
        {"tap jump", "unknown action 'jump'; it can be left, right"},
        {"seed -1", "the seed must be a whole number from 0 to"},
        {"room nowhere.tmx", "the room must be arena, dungeon or a map, and there is no file nowhere.tmx"},
        {"tuning nowhere.toml", "this must name a tuning file, and there is no file nowhere.toml"},
        {"set hero.helth 5", "unknown key 'hero.helth'; the nearest is 'hero.health'"},
        {"set hero.health true", "hero.health must be a whole number from 1 to"},
        {"set hero.speed nan", "hero.speed must be a number from 0 to 100"},
        {"set hero.speed inf", "hero.speed must be a number from 0 to 100"},
        {"spawn slim 1 1", "unknown kind 'slim'"},
        {"spawn slime 1,5 1", "the x coordinate must be a number from -100000 to 100000, not '1,5'"},
        {"spawn slime 1 NaN", "the y coordinate must be a number from"},
        {"spawn slime 21 0", "21 0 is outside the room"},
        {"spawn slime 1 1 as Hero", "the name 'Hero' is taken"},
        {"spawn slime 1 1 as \"a", "a quote is opened and never closed"},
        {"wall 1 1 1 5", "this wall has no area"},
        {"wall -1 -1 1 1", "this wall would bury hero"},
        {"wall 1 1 99 5", "99 5 is outside the room"},
        {"hurt nobody 1", "nobody in the room is named 'nobody'"},
        {"expect nobody.x 1", "nobody in the room is named 'nobody'"},
        {"expect hero 1", "'hero' is not a NAME.FIELD"},
        {"expect hero.hpp 1", "unknown field 'hpp'; the nearest is 'hp'"},
        {"expect hero.state != dahs", "unknown state 'dahs'"},
        {"expect hero.kind != slme", "unknown kind 'slme'; the nearest is 'slime'"},
        {"expect hero.state > idle", "state is not a number"},
        {"until hero.x 1", "until must end with max"},
    };
    for (const auto& mistake : mistakes) {
        EXPECT_REFUSED(run(script_of("\r\n# note\r\n" + mistake.first)), "a.tick:4: " + mistake.second);
    }
    EXPECT_REFUSED(script_of("wait 1\nseed 2"), "a.tick:3: seed must come before the first wait");
    EXPECT_REFUSED(parse_script("# nothing", "a.tick", test::roster()), "a.tick:1: the script is empty");
    EXPECT_REFUSED(parse_script("wait 1", "a.tick", test::roster()),
                   "a.tick:1: a script must begin with 'tellblade 1'");
    EXPECT_REFUSED(parse_script("tellblade 2", "a.tick", test::roster()), "this script is of version 2");
    EXPECT_REFUSED(parse_script({"\xFF\xFEt\0", 4}, "a.tick", test::roster()), "save it as UTF-8");
}

TEST(ScriptTest, LimitsAreRefusedBeforeAnythingRuns) {
    EXPECT_REFUSED(script_of("wait 100000000\nwait 1"), ":3: a script may run at most 100000000 ticks");
    EXPECT_REFUSED(script_of(repeated("wall 1 1 2 2\n", 2'001)), "at most 2000 walls");
    EXPECT_REFUSED(script_of(repeated("spawn mite 1 1\nwait 60\n", 20'001)), "at most 20000 spawns");
    EXPECT_REFUSED(script_of(repeated("spawn slime 1 1\n", 400)), ":318: too many things are piled up");
    EXPECT_REFUSED(script_of("hurt \"" + repeated("a", 10'000) + "\""), "at most 10000 characters");
    EXPECT_REFUSED(script_of(repeated("a", 1'000'000)), "at most 10000 characters");
    EXPECT_REFUSED(script_of("horde 50001"), "from 0 to 50000");
}

TEST(ScriptTest, CrowdingHasTwoLimits) {
    const auto crowd = [](int to_a_square) {
        std::string spawns;
        for (int index = 0; index < 20'000; ++index)
            spawns += fmt::format("spawn mite {} 0\n", index / to_a_square);
        return script_of(spawns);
    };
    EXPECT_EQ(crowd(21).statements.size(), 20'000);
    EXPECT_REFUSED(crowd(22), "at most 200000 pairs in all");
    EXPECT_REFUSED(crowd(317), "at most 316 may share a square metre");
    EXPECT_REFUSED(script_of(repeated("carry visited a\n", 1'001)), "at most 1000 rooms");
}

TEST(ScriptTest, AScriptIsKeptInLessThanTenTimesItsSize) {
    for (const std::string_view line :
         {"tap up\n", "wait 0\n", "hurt a 0\n", "expect a.x 0\n", "until a.x 0 max 0\n", "checkpoint 0\n",
          "enchant keen\n", "set bat.mass 1\n"}) {
        const std::string text = "tellblade 1\nwait 1\n" + repeated(line, 2'000);
        const Script script = parse_script(text, "a.tick", test::roster());
        const HeapMeter meter;
        const Script copy = script;  // NOLINT(performance-unnecessary-copy-initialization)
        EXPECT_GT(copy.statements.size(), 2'000);
        EXPECT_LT(meter.bytes(), 6 * text.size()) << line;
    }
}

TEST(ScriptTest, EveryFaultyLineCanBeListed) {
    formats::Findings findings;
    std::ignore = parse_script("tellblade 1\nwiat\nwait 1\ntap jump", "a.tick", test::roster(),
                               formats::Reporter{findings});
    ASSERT_EQ(findings.faults.size(), 2);
    EXPECT_EQ(findings.faults[1].line(), 4);
    EXPECT_REFUSED(parse_script("tellblade 1\n" + repeated("x\n", 2'000), "a.tick", test::roster(),
                                formats::Reporter{findings}),
                   "more than 1000 faults");
}

TEST(ScriptTest, ComparisonsHoldOnOneSideOfTheirBoundary) {
    for (const std::string holds :
         {"100", "== 100", "100.2 within 0.2", "!= 99", "< 101", "<= 100", "> 99", ">= 100"})
        EXPECT_TRUE(passes("set hero.health 100\nexpect hero.hp " + holds)) << holds;
    for (const std::string fails : {"99", "100.3 within 0.2", "!= 100", "< 100", "<= 99", "> 100", ">= 101"})
        EXPECT_FALSE(passes("set hero.health 100\nexpect hero.hp " + fails)) << fails;
}

TEST(ScriptTest, NoShapeUpsetsThePhysics) {
    EXPECT_TRUE(passes(
        "wall 2 -5 2.0000005 5\nwall 19.999998 19.999998 20 20\npress right\nwait 60\nexpect hero.x < 2"));
    EXPECT_TRUE(passes(repeated("spawn slime 0 0\n", 60) +
                       "spawn archer 0 0\nspawn bat -20 -20\ntap skill\nwait 60\nexpect hero.x 0 within 20"));
}

template <class Enum>
Enum any_of_enum() {
    return static_cast<Enum>(
        *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, fsm::names<Enum>.size())));
}

/// Made of all that has a meaning to the reader.
std::string any_name() {
    std::string name;
    for (int parts = *rc::gen::element(1, 2, 5); parts > 0; --parts)
        name += *rc::gen::element<std::string>("a", "Z", "é", " ", "\t", "#", "\"", "=", "<", "!", ".", "\\",
                                               "\u00a0", "as", "ally");
    return name;
}

Set any_setting() {
    const sim::Tuning tuning{test::roster()};
    const sim::TuningKey& key = tuning.keys()[*rc::gen::arbitrary<std::size_t>() % tuning.keys().size()];
    const double between = key.least + (key.most - key.least) / 7;
    return {key.name, *rc::gen::element(key.least, key.most,
                                        std::holds_alternative<float*>(key.place) ? between : key.most)};
}

TEST(ScriptTest, AnyStartThatIsWrittenReadsBackTheSame) {
    const Scratch scratch;
    const std::string map = scratch.write("a \"b\"/#é.tmx");
    EXPECT_TRUE(rc::check([&](std::uint64_t seed, std::uint16_t figure) {
        sim::RoomStart start{
            .mode = any_of_enum<sim::Mode>(), .seed = seed, .reward = any_of_enum<sim::Reward>()};
        if (start.mode == sim::Mode::map) start.room = map;
        if (start.mode == sim::Mode::dungeon) start.room = any_name();
        if (start.mode == sim::Mode::puzzle) start.room = "fetch";
        if (start.mode == sim::Mode::horde || start.mode == sim::Mode::survival)
            start.horde_size = figure % sim::max_horde;
        for (int more = *rc::gen::inRange(0, 6); more > 0; --more) {
            start.random = ~seed;
            start.health = figure + 1;
            start.mana = figure / 2;
            start.tally = {figure * 1000, figure / 3, figure / 5};
            start.visited.push_back(any_name());
            start.enchantments[*rc::gen::elementOf(
                std::vector(sim::all_enchantments().begin(), sim::all_enchantments().end()))] =
                *rc::gen::inRange(0, sim::max_stacks + 1);
            start.held.apply({any_of_enum<input::Action>()});
            const Set set = any_setting();
            start.settings[set.key] = set.value;
        }
        RC_ASSERT(
            parse_script(start_text(start, scratch / "tests"), scratch.write("tests/a.tick"), test::roster())
                .start == start);
        RC_ASSERT(parse_script(start_text(start), "/a.tick", test::roster()).start == start);
    }));
}

template <class Kind>
Kind read_back(const Kind& command) {
    return std::get<Kind>(
        std::get<Command>(script_of("wait 1\n" + command_text(command)).statements.at(1).meaning));
}

TEST(ScriptTest, AnyCommandThatIsWrittenReadsBackTheSame) {
    EXPECT_TRUE(rc::check([](std::int16_t x, std::int16_t y, bool ally) {
        const input::Change change{any_of_enum<input::Action>(), any_of_enum<input::Edge>()};
        RC_ASSERT(read_back(change) == change);
        const auto enchantment =
            *rc::gen::elementOf(std::vector(sim::all_enchantments().begin(), sim::all_enchantments().end()));
        RC_ASSERT(read_back(enchantment) == enchantment);
        const Set set = any_setting();
        RC_ASSERT(read_back(set).key == set.key && read_back(set).value == set.value);
        const Hurt hurt{any_name(), std::abs(x)};
        RC_ASSERT(read_back(hurt).name == hurt.name && read_back(hurt).damage == hurt.damage);

        const sim::Vec at = sim::Vec{x, y} / 777.0F;
        const physics::Box wall{at, at + 0.1F};
        RC_ASSERT(read_back(wall).low == wall.low && read_back(wall).high == wall.high);
        const sim::Placement placed{at, any_of_enum<sim::Direction>(),
                                    ally ? sim::Side::ally : sim::Side::enemy, any_name()};
        const sim::Spawn spawn{test::roster().all()[std::abs(y) % test::roster().all().size()]->name, placed};
        const sim::Placement found = read_back(spawn).placement;
        RC_ASSERT(read_back(spawn).kind == spawn.kind && found.name == placed.name);
        RC_ASSERT(found.position == at && found.facing == placed.facing && found.side == placed.side);
    }));
}

}  // namespace
}  // namespace headless

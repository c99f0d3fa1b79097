#include "game/content/monsters/cpp_writer.hpp"

#include <chrono>
#include <stdexcept>

#include <fmt/format.h>
#include <fsm/fsm.hpp>

#include "game/content/monster_files.hpp"
#include "game/content/monsters/cpp_lines.hpp"
#include "game/content/monsters/cpp_names.hpp"
#include "tests/unit/formats/scratch.hpp"

// That the programs compile and run is shown by tests/library/exported_charts.sh.
namespace content::monsters {
namespace {

using testing::HasSubstr;
using testing::Not;

class CppWriterTest : public testing::Test {
protected:
    const sim::Species& load(std::string_view text) {
        scratch.write("mine/monsters/toad.toml", text);
        files = load_monsters(Assets{TELLBLADE_TEST_ASSETS, scratch / "mine"});
        return *files.roster.find("toad");
    }

    std::string program_of(std::string_view text) {
        const sim::Species& kind = load(text);
        return cpp_program(kind, files.numbers);
    }

    Scratch scratch;
    MonsterFiles files;
};

constexpr std::string_view biting_toad = R"toml(
nap = 45
rows = [
  { from = "idle", to = "bite", after = "nap", when = "can_attack and keen" },
  { from = "idle", to = "spit", when = "can_attack" },
  { from = ["bite", "spit"], to = "idle", on = "done" },
  { from = "idle", on = "struck", sends = "alarm" },
]
senses = { keen = "has_target and not (crashed or within(2))" }
[states]
idle = { do = "flee", pace = 1.5, target = "hero", spawn = "slime" }
bite = { attack = "cone", range = 1 }
spit = { attack = "lane", range = 4 })toml";

TEST_F(CppWriterTest, EachStubSaysWhatItStoodFor) {
    const std::string program = program_of(biting_toad);
    EXPECT_THAT(program, HasSubstr("/// flee(pace 1.5, target hero): Runs from its target.\nvoid do_idle("));
    EXPECT_THAT(program, HasSubstr("/// On entry: spawn slime.\nvoid enter_idle("));
    EXPECT_THAT(program, HasSubstr("/// within(2): Its target is at most that far away.\nbool within_2("));
    EXPECT_THAT(program, HasSubstr("/// As the row is taken: send alarm.\nvoid send_alarm("));
    EXPECT_THAT(program, HasSubstr("int nap(const Actor&) { return 45; }"));
}

TEST_F(CppWriterTest, ANumberThatIsNotGivenIsNamedOrSaidToBeMadeUp) {
    const std::string program = cpp_program(load(biting_toad));
    EXPECT_THAT(program, HasSubstr("flee(pace idle.pace, "));
    EXPECT_THAT(program, HasSubstr("This value is made up.\nint nap("));
}

TEST_F(CppWriterTest, ANamedSenseIsWrittenOutInTermsOfOthers) {
    EXPECT_THAT(
        program_of(biting_toad),
        HasSubstr("bool keen(const Actor& actor) { return has_target(actor) and not (crashed(actor) or "
                  "within_2(actor)); }"));
}

TEST_F(CppWriterTest, ASenseThatTakesItsRangeFromItsRowHasAStubForEach) {
    const std::string program = program_of(biting_toad);
    EXPECT_THAT(program, HasSubstr(".to(State::spit).when<can_attack_for_spit>();"));
    EXPECT_THAT(program, testing::ContainsRegex("bite.range = 1: [^\n]*\nbool can_attack_for_bite"));
    EXPECT_THAT(program, testing::ContainsRegex("spit.range = 4: [^\n]*\nbool can_attack_for_spit"));
}

TEST_F(CppWriterTest, SensesThatGiveOneIdentifierStayApart) {
    EXPECT_THAT(program_of(R"toml(1_5 = 3
rows = [{ from = "a", to = "b", when = "within(1.5) and not within(1_5) and within(1.5)" }]
states = { a = {}, b = {} })toml"),
                HasSubstr(".when<within_1_5>().unless<within_1_5_v2>().when<within_1_5>();"));
}

TEST_F(CppWriterTest, GuardsThatACompiledChartHasNoRoomForBecomeLambdas) {
    const auto with_rows = [&](int count) {
        const std::string_view row = R"({ from = "a", to = "b", when = "crashed or has_hit or was_hit" },)";
        return program_of(
            fmt::format("rows = [{}]\nstates = {{ a = {{}}, b = {{}} }}", repeated(row, count)));
    };
    const std::string lambda = R"(.when("crashed or has_hit or was_hit", [](const Actor& actor))";
    EXPECT_THAT(with_rows(51), Not(HasSubstr("[](const Actor& actor)")));  // Each has 5 of the 256 parts.
    EXPECT_THAT(with_rows(52), HasSubstr(lambda));
}

TEST_F(CppWriterTest, AChartThatWouldBeSlowToCompileRunsFromTables) {
    const auto with_leaves = [&](int count) {
        std::string rows;
        std::string states;
        for (int leaf = 0; leaf < count; ++leaf) {
            rows += fmt::format(R"({{ from = "any", to = "s{}", when = "crashed" }},)", leaf);
            states += fmt::format("s{} = {{}}\n", leaf);
        }
        return program_of(fmt::format("rows = [{}]\n[states]\n{}", rows, states));
    };
    EXPECT_THAT(with_leaves(10), Not(HasSubstr("fsm::Regions")));
    EXPECT_THAT(with_leaves(63), HasSubstr(" fsm::Regions, "));
}

TEST_F(CppWriterTest, TheWalkStartsAgainFromALeafWithNoWayOnUnlessItBeginsThere) {
    EXPECT_THAT(program_of(R"(rows = [{ from = "a", to = "b", after = 1 }]
states = { a = {}, b = {} })"),
                HasSubstr("if (machine.is_in(State::b)) {"));
    EXPECT_THAT(program_of("states = { a = {} }"), Not(HasSubstr("starts again")));
}

TEST_F(CppWriterTest, TheShortTextHasOnlyWhatAPlayerSees) {
    EXPECT_EQ(cpp_text(load(R"toml(grid_ticks = 30
rows = [
  { from = "idle", to = "bite", when = "near(hero, 1)", sends = "alarm" },
  { from = "bite", to = "idle", on = "done" },
]
states = { idle = {}, bite = { attack = "cone" } })toml")),
              R"(#include <fsm/fsm.hpp>

enum class State { idle, bite };
struct Actor {};
bool is_done(const Actor&);
bool near_hero_1(const Actor&);
void do_bite(Actor&);
void do_idle(Actor&);

constexpr auto chart = [] {
    fsm::Chart<State, Actor> chart{"toad"};
    chart.state(State::idle).update<do_idle>();
    chart.state(State::bite).update<do_bite>();

    chart.from(State::idle).to(State::bite).when<near_hero_1>();
    chart.from(State::bite).to(State::idle).when<is_done>();
    return chart;
}();
)");
}

namespace soldier {

enum class State { over, alive, legs, standing, airborne, landed, gun, well, stunned };
struct Jump {};
struct Unused {};
fsm::Duration stun_time(const int& /*actor*/) { return {}; }
void shoot(int& /*actor*/) {}

/// It has the words that no chart of the game uses.
constexpr auto chart = [] {
    using enum State;
    using namespace std::chrono_literals;
    fsm::Chart<State, int, fsm::Regions, fsm::Durations, fsm::Events<Unused, Jump>, fsm::Deferral<>> soldier;
    soldier.initial(alive);
    soldier.expire<Jump>(100ms);
    soldier.chance([](int& /*actor*/, int /*total*/) { return 0; });
    soldier.state(alive).regions(legs, gun);
    soldier.state(legs).children(standing, airborne, landed);
    soldier.state(airborne).defer<Jump>();
    soldier.state(landed).ends_parent();
    soldier.state(gun).children(well, stunned);
    soldier.state(stunned).suspends(legs);
    soldier.from(standing).to(airborne).on<Jump>().action([](int& /*actor*/) {});
    soldier.from(airborne).to(landed).after(500us).weight(3);
    soldier.from(well).every(250ms).action<shoot>();
    soldier.from(stunned).to(well).after<stun_time>();
    soldier.from_any().except(stunned).to(over).on_request();
    return soldier;
}();

}  // namespace soldier

TEST(CppProgram, ABareListingKeepsEveryWord) {
    const std::string program = cpp_program(fsm::listing<soldier::chart>);
    for (const std::string_view words : {
             "<State, Actor, fsm::Events<Jump>, fsm::Regions, fsm::Deferral<>, fsm::Durations,",
             "chart.initial(State::alive);",
             "chart.expire<Jump>(std::chrono::milliseconds{100});",
             "chart.state(State::alive).regions(State::legs, State::gun);",
             "chart.state(State::airborne).update<do_airborne>().defer<Jump>();",
             "chart.state(State::landed).update<do_landed>().ends_parent();",
             "chart.state(State::stunned).update<do_stunned>().suspends(State::legs);",
             "chart.from(State::standing).to(State::airborne).on<Jump>().action<action_of_row_0>();",
             "chart.from(State::airborne).to(State::landed).after(fsm::Duration{4500000}).weight(3);",
             "chart.from(State::well).every(std::chrono::milliseconds{250}).action<shoot>();",
             "fsm::Duration stun_time(const Actor&)",
             "chart.from_any().except(State::stunned).to(State::over).on_request();",
             "machine.update(actor, std::chrono::milliseconds{20});",
         })
        EXPECT_THAT(program, HasSubstr(words));
    EXPECT_THAT(program, Not(HasSubstr("Unused")));
}

TEST(CppProgram, RowsComeInTheOrderThatCounts) {
    fsm::Listing edited = fsm::listing<soldier::chart>;
    const std::vector order{4, 0, 1, 2, 3};
    edited.order = order;
    EXPECT_THAT(cpp_program(edited), HasSubstr(".on_request();\n    chart.from(State::standing)"));
}

TEST(CppProgram, AChartTooLargeForAnEnumIsRefused) {
    const std::vector<fsm::StateInfo> states(fsm::max_enum_states + 1, {.name = "idle"});
    EXPECT_THROW(static_cast<void>(cpp_program(fsm::Listing{"large", states})), std::invalid_argument);
}

TEST(CppScope, EveryNameIsLegalAndNew) {
    CppScope scope{"actor"};
    for (const auto& [words, name] : std::initializer_list<std::pair<std::string_view, std::string_view>>{
             {"near(hero, 2)", "near_hero_2"},
             {"near_hero_2", "near_hero_2_v2"},
             {"near__hero_2_", "near_hero_2_v3"},
             {"near_hero_2_v2", "near_hero_2_v2_v2"},
             {"co_await", "co_await_"},
             {"errno", "errno_"},
             {"errno_", "errno_v2"},
             {"EOF", "EOF_"},
             {"actor", "actor_v2"},
             {"1_5", "number_1_5"},
             {"?", "unnamed"}})
        EXPECT_EQ(scope.claim(words), name);
}

TEST(CppScope, NoTextEndsACommentOrAString) { EXPECT_EQ(harmless_in_cpp("a\"b\nc\\"), "a_b_c_"); }

TEST(CppLines, ALongRowBreaksBetweenWordsAndNeverInAString) {
    const std::string name = repeated("near or ", 20);
    EXPECT_EQ(with_short_lines(fmt::format("    chart.from(a).when(\"{}\", f).action<g>();\n", name)),
              fmt::format("    chart.from(a)\n        .when(\"{}\",\n        f).action<g>();\n", name));
}

}  // namespace
}  // namespace content::monsters

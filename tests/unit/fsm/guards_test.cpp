#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>
#include <vector>

#include <fsm/formula.hpp>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "tests/unit/fsm/drawn_chart.hpp"

// Guards of several parts, closures, and what `explain` says of rows.

namespace fsm_test::guards {
namespace {

using testing::HasSubstr;
using Verdict = fsm::Verdict;

enum class State { a, b, c, d };
using enum State;
using Actor = Probe<State, fsm::Bars>;

bool is_odd(const Actor& actor) { return actor.number % 2 == 1; }
bool is_heavy(const Actor& /*actor*/, const Damage& damage) { return damage.amount > 9; }
int patience(const Actor& actor) { return 5 + actor.number; }

constexpr auto chart = [] {
    using fsm::holds;
    Actor::Chart joined{"joined"};
    joined.from(a).to(b).when<&Actor::is_red>().unless<&Actor::is_green>();
    joined.from(a).to(c).when(not(holds<&Actor::is_red>() or not holds<&Actor::is_green>()) and
                              (holds<is_odd>() or holds<&Actor::is_red>()));
    joined.from(a).to(d).on<Damage>().when(holds<is_heavy>() or holds<is_odd>());
    joined.from(a).to(d).after<patience>();
    joined.from(a).after(1).action<&Actor::act>();
    return joined;
}();

TEST_ON_BOTH(JoinedGuards, FollowTheirTruthTables) {
    for (int bits = 0; bits < 8; ++bits) {
        Rig<chart, Which> rig;
        rig.red = (bits & 1) != 0;
        rig.green = (bits & 2) != 0;
        rig.number = bits / 4;
        rig.update();
        EXPECT_EQ(rig.machine.current(), (std::array{a, b, a, a, a, b, c, a}[bits])) << bits;
    }
    Rig<chart, Which> rig;
    EXPECT_FALSE(rig.machine.send(rig, Damage{1}));
    EXPECT_TRUE(rig.machine.send(rig, Damage{10}));
    EXPECT_EQ(rig.machine.view().chart->row(0).label(), "is_red and not is_green");
    EXPECT_EQ(rig.machine.view().chart->row(1).label(),
              "not (is_red or not is_green) and (is_odd or is_red)");
}

/// With + behind a part that holds, - behind one that does not, and ? behind one that was not asked.
std::string marked(const fsm::RowReport& report) {
    std::string text;
    for (const fsm::GuardPart& part : report.parts)
        text += part.before + std::string{part.name} +
                (!part.holds   ? '?'
                 : *part.holds ? '+'
                               : '-') +
                part.after;
    return text;
}

std::vector<Verdict> verdicts(const std::vector<fsm::RowReport>& reports) {
    std::vector<Verdict> found;
    found.reserve(reports.size());
    for (const fsm::RowReport& report : reports) found.push_back(report.verdict);
    return found;
}

TEST_ON_BOTH(Explain, GivesEachPartOfEachGuardAndEachTimer) {
    Rig<chart, Which> rig;
    rig.green = true;
    rig.update(2);
    const auto reports = rig.machine.explain(rig, fsm::Ask::every_part);
    EXPECT_EQ(verdicts(reports), (std::vector{Verdict::spent, Verdict::guard_fails, Verdict::guard_fails,
                                              Verdict::awaits_event, Verdict::timer_runs}));
    EXPECT_EQ(marked(reports[1]), "is_red- and not is_green+");
    EXPECT_EQ(marked(reports[2]), "not (is_red- or not is_green+) and (is_odd- or is_red-)");
    EXPECT_EQ(marked(reports[3]), "is_heavy? or is_odd-");
    EXPECT_EQ(reports[4].timer->passed, 2);
    EXPECT_EQ(reports[4].timer->length, 5);
}

TEST_ON_BOTH(Explain, AsksOnlyWhatAnUpdateWouldUnlessToldOtherwise) {
    Rig<chart, Which> rig;
    EXPECT_EQ(marked(rig.machine.explain(rig)[1]), "is_red- and not is_green?");
    rig.red = true;
    EXPECT_EQ(verdicts(rig.machine.explain(rig)),
              (std::vector{Verdict::fires, Verdict::fires, Verdict::outranked, Verdict::awaits_event,
                           Verdict::outranked}));
    EXPECT_THAT(marked(rig.machine.explain(rig)[2]), testing::Not(testing::ContainsRegex("[-+]")));
    EXPECT_EQ(rig.machine.explain()[1].verdict, Verdict::undecided);
    rig.machine.bar(b);
    EXPECT_EQ(rig.machine.explain(rig)[1].verdict, Verdict::barred);
}

constexpr auto drawing = [] {
    Actor::Chart mixed;
    mixed.chance([](Actor& /*actor*/, int /*total*/) { return 0; });
    mixed.from(a).to(b).weight(1).when<&Actor::is_red>();
    mixed.from(a).to(c);
    mixed.from(a).to(d).weight(1);
    return mixed;
}();

TEST_ON_BOTH(Explain, JudgesADrawAtThePlaceOfItsFirstRow) {
    Rig<drawing, Which> rig;
    EXPECT_EQ(verdicts(rig.machine.explain(rig)),
              (std::vector{Verdict::guard_fails, Verdict::outranked, Verdict::fires}));
    rig.update();
    EXPECT_EQ(rig.machine.current(), d);
}

RC_GTEST_PROP(Explain, ForetellsTheRowThatTheNextUpdateTakes, (std::uint32_t seed)) {
    using Chart = fsm::RuntimeChart<fsm::StateId, Diarist, fsm::Events<Ping>, fsm::Deferral<2>, fsm::Bars,
                                    fsm::Observers>;
    Diarist actor{{seed}};
    std::uint32_t facts = 0;
    auto words = diarist_words<Chart>();
    for (const char* name : {"heads", "tails", "old"})
        words.guard(
            name, [&facts, bit = name[0] % 7](const Diarist& /*actor*/) { return (facts >> bit) % 2 == 1; });
    words.quantity("a_while", [](const Diarist& /*actor*/) { return 3; });
    words.action("meddle", [](Diarist& /*actor*/) {});
    fsm::RuntimeMachine machine{draw_chart<Chart>(actor.dice, words)};
    const fsm::Listing& listing = machine.definition()->listing();
    machine.start(actor);
    machine.bar(fsm::StateId{3});
    std::vector<int> taken;
    machine.observe(
        [&](Diarist& /*actor*/, const fsm::Transition& transition) { taken.push_back(transition.row); });
    for (int tick = 0; tick < 30; ++tick) {
        facts = actor.dice.below(128);
        std::vector<int> foretold;
        for (const fsm::RowReport& report : machine.explain(actor, static_cast<fsm::Ask>(tick % 2))) {
            if (report.verdict == Verdict::fires && !listing.row(report.row).is_alarm())
                foretold.push_back(report.row);
        }
        taken.clear();
        machine.update(actor);
        const auto may_stay = [&](int row) {
            return listing.row(row).to == fsm::none || listing.row(row).has_action;
        };
        if (taken.empty())
            RC_ASSERT(foretold.empty() || (std::ranges::any_of(foretold, may_stay) && machine.ticks() > 0));
        if (!taken.empty()) RC_ASSERT(std::ranges::count(foretold, taken[0]) == 1);
    }
}

using Chart = fsm::RuntimeChart<fsm::StateId, int>;

/// The guard as the listing spells it, or else the mistake.
std::string read(const std::string& when, const std::string& unless = "") {
    Chart::Vocabulary words;
    for (const char* name :
         {"a", "b", "c", "within(3)", "is near", "android", "rock and roll", "\xea\xb0\x80"})
        words.guard(name, [](const int& /*actor*/) { return true; });
    const auto built =
        Chart::build({.states = {{"s"}}, .rows = {{.to = "s", .when = when, .unless = unless}}}, words);
    return built ? built.chart->listing().row(0).label() : built.mistake.message;
}

TEST(AGuardsText, IsReadAsPeopleTypeIt) {
    EXPECT_EQ(read("a or b and c"), "a or b and c");
    EXPECT_EQ(read("  (a\tor b)and\r\nnot(c) "), "(a or b) and not c");
    EXPECT_EQ(read("within(3)and(a)"), "within(3) and a");
    EXPECT_EQ(read("not not ((a))"), "a");
    EXPECT_EQ(read("(within(3)) and is near or android or \xea\xb0\x80"),
              "within(3) and is near or android or \xea\xb0\x80");
    EXPECT_EQ(read("rock and roll"), "rock and roll") << "a whole text that is a name stays one";
    EXPECT_EQ(read("a or b", "b or c"), "(a or b) and not (b or c)");
}

TEST(AGuardsText, NamesWhatIsWrongWithIt) {
    EXPECT_THAT(read("a and (b or c"), HasSubstr("a bracket is not closed"));
    EXPECT_THAT(read("a) or b"), HasSubstr("a bracket was not opened"));
    EXPECT_THAT(read("a not b"), HasSubstr("`and` or `or` is missing"));
    EXPECT_THAT(read("or a"), HasSubstr("a name is missing"));
    EXPECT_THAT(read(" "), HasSubstr("a name is missing"));
    EXPECT_THAT(read("a and d"), HasSubstr("there is no guard \"d\", in the row from any state to s"));
    EXPECT_THAT(read(std::string(1'000'000, '(')), HasSubstr("more than 256 parts"));
}

TEST(AFormula, HoldsAsTheSameWordsDoInCode) {
    const auto formula = [](std::string_view text) {
        return fsm::Formula<std::string>{
            text, [](std::string_view name) { return std::string{name.front()}; },
            [](std::string_view cause) { throw std::runtime_error{std::string{cause}}; }};
    };
    const auto read_one = formula(std::string{"x > 1 or not(y (2) or not x)and z"});
    EXPECT_EQ(read_one.text(), "x or not (y or not x) and z");
    const auto other = formula("not (x and y) and (y or not z)");
    for (int bits = 0; bits < 8; ++bits) {
        const auto is_set = [&](const std::string& name) { return (bits >> (name.front() - 'x') & 1) != 0; };
        EXPECT_EQ(other.holds(is_set), !(is_set("x") && is_set("y")) && (is_set("y") || !is_set("z")))
            << bits;
    }
    EXPECT_EQ(
        other.fold([](const std::string& name, bool is_negated) { return (is_negated ? "!" : "") + name; },
                   [](const std::string& first, const std::string& second, bool needs_both) {
                       return '(' + first + (needs_both ? '&' : '|') + second + ')';
                   }),
        "((!x|!y)&(y|!z))");
    EXPECT_TRUE(fsm::Formula<int>{}.holds([](int /*term*/) { return false; }));
    EXPECT_THROW(formula("x and"), std::runtime_error);
}

fsm::Closures above(int least) {
    return Chart::Vocabulary{}.guard("enough", [least](const int& number) { return number > least; });
}

TEST(Closures, GiveOneNameAMeaningOfItsOwnInEachRowAndNeedNoVocabulary) {
    fsm::Description counter{
        .states = {{.name = "low",
                    .update = "add",
                    .closures = Chart::Vocabulary{}.action("add", [](int& number) { ++number; })},
                   {.name = "high", .update = "add"},
                   {.name = "full"}},
        .rows = {{.from = {"low"}, .to = "high", .when = "enough", .closures = above(1)},
                 {.from = {"high"}, .to = "full", .when = "enough", .closures = above(4)}}};
    fsm::RuntimeMachine machine{Chart::build(counter).chart};
    int number = 0;
    machine.start(number);
    for (int tick = 0; tick < 20; ++tick) machine.update(number);
    EXPECT_EQ(number, 5);

    counter.rows.push_back({.to = "low", .when = "enough"});
    EXPECT_THAT(Chart::build(counter).mistake.message, HasSubstr("enough is a closure of several other"));
    counter.rows[2].closures = fsm::RuntimeChart<fsm::StateId, float>::Vocabulary{};
    EXPECT_THAT(Chart::build(counter).mistake.message, HasSubstr("another type of chart"));
}

TEST(DescribedGuards, GoByTheirNamesAndAreExplainedInParts) {
    Chart::Vocabulary words;
    words.guard("odd", [](const int& number) { return number % 2 == 1; });
    words.guard("large", [](const int& number) { return number > 9; });
    fsm::Description description{.states = {{"a"}, {"b"}},
                                 .rows = {{.from = {"a"}, .to = "b", .unless = "plain"}},
                                 .guards = {{"even", "not odd"}, {"plain", "even or not large"}}};
    fsm::RuntimeMachine machine{Chart::build(description, words).chart};
    int number = 10;
    machine.start(number);
    const fsm::RowReport report = machine.explain(number)[0];
    EXPECT_EQ(marked(report), "not plain+");
    EXPECT_EQ(marked({.parts = report.parts[0].parts}), "even+ or not large?");
    for (; machine.view().state_name() == "a"; ++number) machine.update(number);
    EXPECT_EQ(number, 12);

    description.guards[0].when = "plain";
    EXPECT_THAT(Chart::build(description, words).mistake.message, HasSubstr("more than 256 parts"));
}

TEST(Vocabularies, AChartKeepsTheWordsThatItWasBuiltWith) {
    Chart::Vocabulary words;
    words.action("set", [](int& number) { number = 1; });
    fsm::RuntimeMachine machine{Chart::build({.states = {{"only"}}}, words).chart};
    words.action("set", [](int& number) { number = 2; });
    ASSERT_TRUE(machine.edit(fsm::SetAction{.state = "only", .enter = "set"}));
    int number = 0;
    machine.start(number);
    EXPECT_EQ(number, 1);
}

}  // namespace
}  // namespace fsm_test::guards

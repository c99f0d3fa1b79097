#include <chrono>
#include <string>

#include <fsm/diagram.hpp>

#include "tests/unit/fsm/probe.hpp"

// Events that expire, that nobody takes, that an enter reads and that a file names; states that are passed
// through.

namespace fsm_test::events {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

enum class State { ground, air, choose, high, low };
using enum State;

template <class Actor>
constexpr auto jumper(auto buffer) {
    typename Actor::Chart chart{"jumper"};
    chart.unhandled([](Actor& actor, const fsm::AnyEvent& event) {
        const Damage* damage = event.as<Damage>();
        actor.write("lost:" + std::string{event.name} +
                    (damage != nullptr ? std::to_string(damage->amount) : ""));
    });
    chart.template expire<Ping>(buffer);
    Actor::leaves(chart, ground, high, low);
    chart.state(air).template defer<Ping, Pong>();
    Actor::leaf(chart, choose).pass_through();
    chart.from(ground).to(air).template on<Ping>();
    chart.from(air).to(ground).template when<&Actor::is_green>();
    chart.from(ground).to(choose).template when<&Actor::is_red>();
    chart.from(choose).to(high).when("many", [](const Actor& actor) { return actor.number > 1; });
    chart.from(choose).to(low).when("one", [](const Actor& actor) { return actor.number == 1; });
    chart.from(low).to(high).template on<Pong>();
    return chart;
}

constexpr auto in_ticks = jumper<Probe<State, fsm::Deferral<2>>>(2);
constexpr auto in_seconds = jumper<Probe<State, fsm::Deferral<2>, fsm::Durations>>(100ms);

TEST_ON_BOTH(Expiry, ADeferredEventLastsThatManyUpdates) {
    Rig<in_ticks, Which> rig;
    rig.send(Ping{});
    rig.send(Ping{});
    rig.update();
    rig.green = true;
    EXPECT_EQ(rig.update(), "+ground -ground");

    rig.green = false;
    rig.send(Ping{});
    rig.update();
    Rig<in_ticks, Which> loaded;
    ASSERT_EQ(loaded.machine.restore(rig.machine.snapshot()), fsm::Restored::yes);
    EXPECT_EQ(loaded.update(), "");
    loaded.green = true;
    EXPECT_EQ(loaded.update(), "lost:Ping +ground");
    EXPECT_THAT(fsm::to_dot(*rig.machine.view().chart), HasSubstr("air (defers Ping for 2) (defers Pong)"));
}

TEST_ON_BOTH(Expiry, OrThatLongAtAnyFrameRate) {
    for (const auto step : {10ms, 25ms, 100ms}) {
        Rig<in_seconds, Which> rig;
        rig.send(Ping{});
        rig.send(Ping{});
        for (auto passed = 0ms; passed < 100ms; passed += step) EXPECT_EQ(rig.pass(step), "");
        EXPECT_EQ(rig.pass(1ms), "lost:Ping");
    }
}

TEST_ON_BOTH(Unhandled, HearsOfEachEventThatIsDroppedAndOfNoOther) {
    Rig<in_ticks, Which> rig;
    EXPECT_EQ(rig.send(Damage{7}), "lost:Damage7");
    EXPECT_EQ(rig.send(Ping{}), "-ground");
    EXPECT_EQ(rig.send(Pong{}) + rig.send(Pong{}), "");
    EXPECT_EQ(rig.send(Pong{}), "lost:Pong") << "the oldest makes room";
    rig.green = true;
    EXPECT_EQ(rig.update(), "+ground lost:Pong lost:Pong");
}

TEST_ON_BOTH(PassingThrough, TakesTheNextRowInTheSameTickAndBeforeEventsThatWait) {
    Rig<in_ticks, Which> rig;
    rig.red = true;
    rig.number = 1;
    rig.once["-ground"] = [](auto& self) { self.raise(Pong{}); };
    EXPECT_EQ(rig.update(), "-ground +choose -choose +low -low +high");
}

TEST_ON_BOTH(PassingThrough, WithNoRowOpenItStaysAsAnyStateDoes) {
    Rig<in_ticks, Which> rig;
    rig.red = true;
    EXPECT_EQ(rig.update(2), "-ground +choose ~choose");
    rig.number = 2;
    EXPECT_EQ(rig.update(), "-choose +high");
}

std::string amount_of(const Damage* damage) {
    return damage == nullptr ? "none " : std::to_string(damage->amount) + ' ';
}

struct Flinch {
    static void enter(std::string& log, const Damage* damage) { log += "object " + amount_of(damage); }
};

constexpr auto flinching = [] {
    fsm::Chart<State, std::string, fsm::Events<Ping, Damage>, fsm::Objects<Flinch>, fsm::Bindings> chart;
    chart.state(air).children(high).enter(
        [](std::string& log, const Damage* damage) { log += amount_of(damage); });
    chart.state(high).object<Flinch>();
    chart.from_any().to(air).reenter().on<Damage>();
    chart.from_any().to(air).reenter().on<Ping>();
    return chart;
}();

TEST(AnEnter, IsGivenTheEventThatLedThereHoweverItIsWritten) {
    std::string log;
    fsm::Machine<flinching> machine;
    machine.bind(high, fsm::Slot::enter,
                 [](std::string& text, const Damage* damage) { text += "bound " + amount_of(damage); });
    machine.start(log, air);
    machine.send(log, Damage{7});
    machine.send(log, Ping{});
    EXPECT_EQ(log, "none object none bound none 7 object 7 bound 7 none object none bound none ");
}

struct Shout : fsm::NamedEvent {
    int loudness = 0;
};

using Chart = fsm::RuntimeChart<fsm::StateId, std::string, fsm::Events<Damage, Shout>, fsm::Deferral<>>;

Chart::Built build_wolf(void (*change)(fsm::Description&) = nullptr) {
    Chart::Vocabulary words;
    words.guard<Shout>("loud",
                       [](const std::string& /*log*/, const Shout& shout) { return shout.loudness > 5; });
    words.action("listen",
                 [](std::string& log, const Shout* shout) { log += std::to_string(shout->loudness) + ' '; });
    words.action<Damage>(
        "bleed", [](auto& log, auto& /*self*/, const auto& damage) { log += std::to_string(damage.amount); });
    words.unhandled(
        [](std::string& log, const fsm::AnyEvent& event) { log.append(event.name).append("? "); });
    fsm::Description wolf{
        .states = {{.name = "asleep", .defer = {"flee"}}, {.name = "hunt", .enter = "listen"}, {"run"}},
        .rows = {{.from = {"asleep"}, .to = "hunt", .on = "howl", .when = "loud"},
                 {.from = {"hunt"}, .to = "run", .on = "flee"},
                 {.on = "Damage", .action = "bleed"}},
        .events = {{"howl"}, {"flee"}}};
    if (change != nullptr) change(wolf);
    return Chart::build(wolf, words);
}

TEST(NamedEvents, AreTakenDeferredSavedAndDrawnByTheirNames) {
    std::string log;
    fsm::RuntimeMachine machine{build_wolf().chart};
    machine.start(log);
    for (const char* name : {"howl", "bark", "flee"}) EXPECT_FALSE(machine.send(log, Shout{name, 1}));
    EXPECT_THAT(fsm::to_mermaid(*machine.view().chart), HasSubstr("asleep --> hunt : on howl [loud]"));

    fsm::RuntimeMachine loaded{build_wolf([](fsm::Description& wolf) {
                                   wolf.events = {{"bark"}, {"flee"}, {"howl"}};
                               }).chart};
    ASSERT_EQ(loaded.restore(machine.snapshot()), fsm::Restored::yes);
    EXPECT_TRUE(loaded.send(log, Shout{"howl", 9}));
    EXPECT_TRUE(loaded.send(log, Damage{4}));
    EXPECT_EQ(log, "howl? Shout? 9 4");
    EXPECT_EQ(loaded.view().state_name(), "run");
}

TEST(NamedEvents, AMistakeInOneIsNamed) {
    const auto mistake = [](void (*change)(fsm::Description&)) { return build_wolf(change).mistake.message; };
    EXPECT_THAT(mistake([](fsm::Description& wolf) { wolf.rows[0].on = "hwol"; }),
                HasSubstr("there is no event \"hwol\""));
    EXPECT_THAT(mistake([](fsm::Description& wolf) { wolf.events.push_back({"howl"}); }),
                HasSubstr("described twice"));
    EXPECT_THAT(mistake([](fsm::Description& wolf) { wolf.events[0].expire = 0; }), HasSubstr("above zero"));
    EXPECT_THAT(mistake([](fsm::Description& wolf) { wolf.events[0].expire = 1s; }),
                HasSubstr("needs fsm::Durations"));
    EXPECT_THAT(mistake([](fsm::Description& wolf) { wolf.states[2].update = "listen"; }),
                HasSubstr("only as an enter"));
    EXPECT_THAT((fsm::RuntimeChart<fsm::StateId, int>::build({.states = {{"a"}}, .events = {{"howl"}}})
                     .mistake.message),
                HasSubstr("needs fsm::Events<fsm::NamedEvent>"));
}

}  // namespace
}  // namespace fsm_test::events

#include <chrono>
#include <memory>

#include <fsm/crowd.hpp>

// Valid as it stands. Each macro adds one mistake.

enum class State { idle, fight, jab };
enum class Other { idle, far = 5 };
struct Hit {};
struct Miss {};
enum class Tag { airborne };

struct Lunge {
    static void enter(int& /*actor*/) {}
    static void update(Hit& /*not_the_actor*/) {}
    static void update(Miss& /*not_the_actor*/) {}
};

using Chart = fsm::Chart<State, int, fsm::Events<Hit>, fsm::Coroutines, fsm::Objects<Lunge>>;

fsm::Task wait(int& /*actor*/, Chart::Self& /*self*/) { co_await fsm::next_tick(); }

constexpr auto boxer_chart = [] {
    Chart boxer;
    [[maybe_unused]] const auto parent = boxer.state(State::fight).children(State::jab);
    boxer.state(State::idle).coroutine<wait>().tag(Tag::airborne);
    boxer.from(State::idle).to_history(State::fight).on<Hit>();
#if defined(STATE_OF_ANOTHER_ENUM)
    boxer.from(Other::idle).to(State::jab);
#elif defined(STATE_WITH_NO_ENUMERATOR)
    boxer.from(State::idle).to(State{3});
#elif defined(STATE_DESCRIBED_TWICE)
    boxer.state(State::idle);
#elif defined(ENUM_WITH_A_GAP)
    fsm::Chart<Other, int> gapped;
#elif defined(PARENT_AS_COROUTINE)
    parent.coroutine<wait>();
#elif defined(HISTORY_OF_A_LEAF)
    boxer.from(State::jab).to_history(State::idle);
#elif defined(ROW_TO_NOWHERE)
    boxer.from(State::jab).after(1);
#elif defined(UNLISTED_EVENT)
    boxer.from(State::jab).to(State::idle).on<Miss>();
#elif defined(GUARD_THAT_WRITES)
    boxer.from(State::jab).to(State::idle).when("tired", [](int& stamina) { return --stamina == 0; });
#elif defined(ACTION_BEFORE_ITS_EVENT)
    boxer.from(State::jab).action([](int& /*actor*/, const Hit& /*hit*/) {}).on<Hit>();
#elif defined(GUARD_WITH_NO_NAME)
    boxer.from(State::jab).to(State::idle).unless([](const int& stamina) { return stamina == 0; });
#elif defined(COROUTINE_AS_ENTER)
    parent.enter<wait>();
#elif defined(FRACTION_OF_A_TICK)
    boxer.from(State::jab).to(State::idle).after(0.5F);
#elif defined(DURATION_IN_A_CHART_OF_TICKS)
    boxer.from(State::jab).to(State::idle).after(std::chrono::seconds{1});
#elif defined(HOOK_THAT_FITS_NO_ACTOR)
    parent.object<Lunge>();
#elif defined(WEIGHT_WITHOUT_CHANCE)
    boxer.from(State::jab).to(State::idle).weight(2);
#elif defined(TWO_TRIGGERS)
    boxer.from(State::jab).to(State::idle).on<Hit>().after(5);
#elif defined(TWO_EVENTS)
    boxer.from(State::jab).to(State::idle).on<Hit, Miss>();
#elif defined(TIMER_INTO_ITS_SOURCE)
    boxer.from(State::jab).to(State::jab).after(5).action([](int& stamina) { --stamina; });
#elif defined(ENTER_THAT_NEEDS_ITS_EVENT)
    parent.enter([](int& /*actor*/, const Hit& /*hit*/) {});
#endif
    return boxer;
}();

void fight(fsm::FramePool& frames, int& stamina) {
    fsm::Machine<boxer_chart> machine{frames};
    machine.start(stamina);
    machine.send(stamina, Hit{});
#if defined(STEP_AS_A_FLOAT)
    machine.update(stamina, 0.016F);
#else
    machine.update(stamina);
#endif
}

#if defined(STATE_WITH_NO_WAY_OUT)
static_assert(fsm::checked<boxer_chart>);
#elif defined(UNREACHABLE_STATE)
constexpr fsm::Chart<State, int> idle_chart{"idler"};
static_assert(fsm::checked<idle_chart>);
#elif defined(TAG_OF_ANOTHER_ENUM)
bool is_idle(const fsm::Machine<boxer_chart>& machine) { return machine.has_tag(State::idle); }
#elif defined(CROWD_WITH_COROUTINES)
static_assert(sizeof(fsm::Crowd<boxer_chart>) > 0);
#elif defined(CAPTURE_IN_AN_AWAIT)
fsm::Task watch(fsm::TaskHost& /*host*/, std::shared_ptr<int> health) {
    co_await fsm::until([health] { return *health == 0; });
}
#endif

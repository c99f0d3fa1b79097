#include <memory>
#include <stdexcept>

#include "tests/unit/fsm/probe.hpp"

// PromiseN is rule N of engine/fsm/reference.md. ScxmlN checks the order that test N of the W3C's suite does.

namespace fsm_test::tree {
namespace {

enum class State { a, b, c, outer, inner, x, y, z, dead };
using enum State;

using Actor = Probe<State, fsm::Bindings, fsm::Observers>;
using Self = Actor::Self;

//   a   b   c   outer( inner( x y ) z )   dead
constexpr auto chart = [] {
    Actor::Chart tree{"tree"};
    Actor::leaves(tree, a, b, c, x, z);
    Actor::parent(tree, outer).children(inner, z).tag(Tag::inside);
    Actor::parent(tree, inner).children(x, y);
    Actor::leaf(tree, y).tag(Tag::tell);
    Actor::leaf(tree, dead).final();

    for (const State target : {a, b, c, outer, inner, x, y, z}) tree.from_any().to(target).on_request();
    tree.from_any().except(c).to(dead).on_request().unless<&Actor::is_green>();
    tree.from(a).to(b).when<&Actor::is_red>();
    tree.from(y).to(z).when<&Actor::is_red>();
    tree.from(a).to(b).on<Ping>().action<&Actor::act>();
    tree.from(b).to(c).on<Pong>();
    tree.from(c).to(c).reenter().on<Ping>().action<&Actor::act>();
    tree.from(c).to(c).on<Pong>().action<&Actor::act>();
    tree.from(x).to(z).on<Ping>().action<&Actor::act>();
    tree.from(outer).to(a).on<Pong>().action<&Actor::act>();
    return tree;
}();

template <Kind Which>
using Tree = Rig<chart, Which>;

TEST_ON_BOTH(Promise1, StartEntersAndShutdownExitsInnermostFirstOnce) {
    Tree<Which> rig;
    EXPECT_EQ(rig.first_words, "+a");
    rig.switch_to(y);
    EXPECT_EQ(rig.shutdown(), "-y -inner -outer");
    EXPECT_EQ(rig.shutdown(), "");
    EXPECT_EQ(rig.machine.current(), y);
    EXPECT_FALSE(rig.machine.is_in(y));
}

TEST_ON_BOTH(Promise1, AStoppedMachineDoesNothingUntilItIsStartedAgain) {
    Tree<Which> rig;
    rig.shutdown();
    rig.red = true;
    EXPECT_EQ(rig.update(), "");
    EXPECT_EQ(rig.physics_update(), "");
    EXPECT_EQ(rig.send(Ping{}), "");
    EXPECT_EQ(rig.switch_to(c), "");
    EXPECT_EQ(rig.start(), "+a");
    EXPECT_EQ(error_of([&] { rig.start(); }), "tree: start was called on a running machine");
}

TEST_ON_BOTH(Promise1, AShutdownFromACallbackWaitsAndRunsOnce) {
    Tree<Which> rig;
    rig.once["-a"] = [&](Self& self) {
        rig.machine.shutdown(rig);
        rig.machine.shutdown(rig);
        self.switch_to(dead);
    };
    EXPECT_EQ(rig.switch_to(b), "-a +b -b");
}

TEST_ON_BOTH(Promise2, Scxml404ExitsGoFromTheInsideOutAndThenTheActionRuns) {
    Tree<Which> rig;
    rig.switch_to(x);
    EXPECT_EQ(rig.send(Pong{}), "-x -inner -outer ! +a");
}

TEST_ON_BOTH(Promise2, Scxml406EntersGoFromTheOutsideIn) {
    EXPECT_EQ(Tree<Which>{}.switch_to(y), "-a +outer +inner +y");
}

TEST_ON_BOTH(Promise2, Scxml412AParentIsEnteredWholeBeforeItsInitialChild) {
    Tree<Which> rig;
    rig.once["+outer"] = [&](Self& /*self*/) { rig.write("outer_ends"); };
    EXPECT_EQ(rig.switch_to(outer), "-a +outer outer_ends +inner +x");
}

TEST_ON_BOTH(Promise2, CommonAncestorsAreLeftAlone) {
    Tree<Which> rig;
    rig.switch_to(x);
    EXPECT_EQ(rig.send(Ping{}), "-x -inner ! +z");
    EXPECT_EQ(rig.machine.previous(), x);
}

TEST_ON_BOTH(Promise2, Scxml375And377CallbacksOnOneSlotRunInTheOrderGiven) {
    Tree<Which> rig;
    for (const char* word : {"one", "two"}) {
        rig.machine.bind(a, fsm::Slot::exit, [word](Actor& actor) { actor.write(word); });
        rig.machine.bind(b, fsm::Slot::enter, [word](Actor& actor) { actor.write(word); });
    }
    EXPECT_EQ(rig.switch_to(b), "-a one two +b one two");
}

TEST_ON_BOTH(Promise3, Scxml411AStateIsCurrentInItsOwnEnterAndExitAndItsChildIsNot) {
    Tree<Which> rig;
    const auto look = [&](Actor& actor, Self& self) {
        actor.write(self.current() == inner && rig.machine.is_in(outer) && !rig.machine.is_in(x) ? "yes"
                                                                                                 : "no");
    };
    rig.machine.bind(inner, fsm::Slot::enter, look);
    rig.machine.bind(inner, fsm::Slot::exit, look);
    EXPECT_EQ(rig.switch_to(x), "-a +outer +inner yes +x");
    EXPECT_EQ(rig.switch_to(z), "-x -inner yes +z");
}

TEST_ON_BOTH(Promise4, Scxml144WhatCallbacksAskForIsDoneFirstInFirstOut) {
    Tree<Which> rig;
    rig.once["~a"] = [](Self& self) {
        self.raise(Ping{});
        self.raise(Pong{});
        self.switch_to(z);
    };
    rig.once["+b"] = [](Self& self) { self.switch_to(a); };
    EXPECT_EQ(rig.update(), "~a -a ! +b -b +c -c +outer +z -z -outer +a");
}

TEST_ON_BOTH(Promise4, AnEndlessChainStopsWithAnErrorThatNamesItsStates) {
    Tree<Which> rig;
    rig.machine.bind(b, fsm::Slot::enter, [](Actor& /*actor*/, Self& self) { self.switch_to(z); });
    rig.machine.bind(z, fsm::Slot::enter, [](Actor& /*actor*/, Self& self) { self.switch_to(b); });
    EXPECT_EQ(error_of([&] { rig.switch_to(b); }),
              "tree: an endless chain of transitions runs through b, outer/z");
    EXPECT_TRUE(rig.machine.switch_to(rig, a));
}

TEST_ON_BOTH(Promise4, AFullQueueIsAnError) {
    Tree<Which> rig;
    int raised = 0;
    rig.once["~a"] = [&](Self& self) {
        for (; raised < 100; ++raised) self.raise(Ping{});
    };
    EXPECT_EQ(error_of([&] { rig.update(); }),
              "tree: more requests and events are waiting than its Queue holds");
    EXPECT_EQ(raised, Which == Kind::compiled ? 8 : 100);
    EXPECT_EQ(rig.update(), "~a ~a");
}

TEST_ON_BOTH(Promise4, ACallbackMayNotUpdateItsOwnMachine) {
    Tree<Which> rig;
    rig.once["~a"] = [&](Self& /*self*/) { rig.machine.update(rig); };
    EXPECT_EQ(error_of([&] { rig.update(); }), "tree: a callback may not start or update its own machine");
}

TEST_ON_BOTH(Promise4, AskingThroughSelfOutsideACallbackIsAnErrorAndLeavesNothingWaiting) {
    Tree<Which> rig;
    Self& self = rig.machine;
    EXPECT_EQ(error_of([&] { self.switch_to(b); }), "tree: only a running callback may ask through Self");
    EXPECT_EQ(rig.update(), "~a");
    rig.shutdown();
    EXPECT_EQ(error_of([&] { self.raise(Ping{}); }), "tree: only a running callback may ask through Self");
    EXPECT_EQ(rig.start(), "+a");
}

TEST_ON_BOTH(Promise5, SwitchingToTheCurrentStateDoesNothingUnlessAskedToReenter) {
    Tree<Which> rig;
    rig.switch_to(c);
    EXPECT_FALSE(rig.machine.switch_to(rig, c));
    EXPECT_EQ(rig.send(Pong{}), "!") << "a row from a state to itself runs only its action";
    EXPECT_EQ(rig.switch_to(c, fsm::Reenter::yes), "-c +c");
}

TEST_ON_BOTH(Promise5, Scxml504ReenteringAParentExitsItsChildrenAndItselfButNotItsOwnParent) {
    Tree<Which> rig;
    rig.switch_to(y);
    EXPECT_EQ(rig.switch_to(inner), "");
    EXPECT_EQ(rig.switch_to(inner, fsm::Reenter::yes), "-y -inner +inner +x");
}

TEST_ON_BOTH(Promise7, AnUpdateTakesARowOrRunsTheLeafAndPhysicsFollowsInTheNewState) {
    Tree<Which> rig;
    EXPECT_EQ(rig.update(), "~a");
    rig.red = true;
    EXPECT_EQ(rig.update(), "-a +b");
    EXPECT_EQ(rig.physics_update(), "^b");
}

TEST_ON_BOTH(Promise8, AFinalStateIsNeverLeft) {
    Tree<Which> rig;
    EXPECT_EQ(rig.switch_to(dead), "-a +dead");
    EXPECT_EQ(rig.switch_to(a), "");
    EXPECT_EQ(rig.switch_to(dead, fsm::Reenter::yes), "");
    EXPECT_EQ(rig.update(), "~dead");
    EXPECT_EQ(rig.shutdown(), "-dead");
}

void ask_for_b_then_death_then_z(Self& self) {
    for (const State target : {b, dead, z}) self.switch_to(target);
}

TEST_ON_BOTH(Promise8, ARequestForAFinalStateDiscardsThoseWaiting) {
    Tree<Which> rig;
    rig.once["~a"] = ask_for_b_then_death_then_z;
    EXPECT_EQ(rig.update(), "~a -a +dead");
}

TEST_ON_BOTH(Promise8, OneThatItsGuardDeclinesDiscardsNothing) {
    Tree<Which> rig;
    rig.green = true;
    rig.once["~a"] = ask_for_b_then_death_then_z;
    EXPECT_EQ(rig.update(), "~a -a +b -b +outer +z");
}

TEST_ON_BOTH(Promise8, OneThatHasNoRowYetKeepsItsPlace) {
    Tree<Which> rig;
    rig.switch_to(c);
    rig.once["~c"] = ask_for_b_then_death_then_z;
    EXPECT_EQ(rig.update(), "~c -c +b -b +dead");
}

TEST_ON_BOTH(Promise8, AStateThatWasLeftDoesNotRunAgainInThatTick) {
    Tree<Which> rig;
    rig.once["~a"] = [](Self& self) { self.switch_to(b); };
    EXPECT_EQ(rig.update(), "~a -a +b");
    EXPECT_EQ(rig.physics_update(), "^b");
}

TEST_ON_BOTH(Requests, OneWithNoRowIsAnErrorAndChangesNothing) {
    Tree<Which> rig;
    rig.switch_to(c);
    EXPECT_EQ(error_of([&] { rig.switch_to(dead); }), "tree: no row marked on_request leads from c to dead");
    EXPECT_EQ(error_of([&] { rig.switch_to(State{40}); }), "tree: the chart has no state 40");
    EXPECT_EQ(rig.update(), "~c");
}

TEST_ON_BOTH(Tags, AStateHasItsOwnAndItsAncestors) {
    Tree<Which> rig;
    EXPECT_FALSE(rig.machine.has_tag(Tag::inside));
    rig.switch_to(x);
    EXPECT_TRUE(rig.machine.has_tag(Tag::inside));
    EXPECT_FALSE(rig.machine.has_tag(Tag::tell));
    rig.switch_to(y);
    EXPECT_TRUE(rig.machine.has_tag(Tag::tell));
    enum class Other { first, second };
    EXPECT_FALSE(rig.machine.view().has_tag(Other::second));
}

TEST_ON_BOTH(Promise12, TheViewShowsWhereAMachineIsAndHowItCameThere) {
    Tree<Which> rig;
    EXPECT_EQ(rig.machine.view().last_row, fsm::none);
    rig.switch_to(x);
    rig.send(Ping{});
    rig.update(2);
    const fsm::View view = rig.machine.view();
    EXPECT_EQ(view.chart->name, "tree");
    EXPECT_EQ(view.active, fsm::Set::of(outer, z));
    EXPECT_EQ(view.path(), "outer/z");
    EXPECT_EQ(view.chart->path(view.previous), "outer/inner/x");
    EXPECT_EQ(view.chart->row(view.last_row).label(), "on Ping");
    EXPECT_EQ(view.ticks, 2);
    EXPECT_TRUE(view.has_tag(Tag::inside));
}

// Faults that users of other libraries report. The fifth is with the any-state rows, in rows_test.cpp.

TEST_ON_BOTH(Fault1, AnEventSentFromAnActionNeitherSkipsNorDoublesAnEnter) {
    Tree<Which> rig;
    rig.once["!"] = [&](Self& /*self*/) { EXPECT_FALSE(rig.machine.send(rig, Pong{})); };
    EXPECT_EQ(rig.send(Ping{}), "-a ! +b -b +c");
}

TEST_ON_BOTH(Fault2, TheRestOfAnEnterDoesNotRunInTheNextState) {
    Tree<Which> rig;
    rig.once["+b"] = [&](Self& self) {
        rig.machine.switch_to(rig, c);
        rig.write(fsm::name_of(self.current()));
    };
    EXPECT_EQ(rig.switch_to(b), "-a +b b -b +c");
}

TEST_ON_BOTH(Fault3, ASelfTransitionExitsOnce) {
    Tree<Which> rig;
    rig.switch_to(c);
    EXPECT_EQ(rig.send(Ping{}), "-c ! +c");
}

TEST_ON_BOTH(Fault4, ASwitchInsideAnExitDoesNotRepeatTheExit) {
    Tree<Which> rig;
    rig.once["-a"] = [](Self& self) { self.switch_to(c); };
    EXPECT_EQ(rig.switch_to(b), "-a +b -b +c");
}

TEST_ON_BOTH(Fault6, TargetingAParentEntersItsChildOnce) {
    EXPECT_EQ(Tree<Which>{}.switch_to(inner), "-a +outer +inner +x");
}

void write_transition(Actor& actor, const fsm::Transition& transition) {
    actor.write(transition.chart->path(transition.from) + ">" + transition.chart->path(transition.to));
}

TEST_ON_BOTH(Fault7, ObserversHearOfNestedSwitchesInOrder) {
    Tree<Which> rig;
    rig.machine.observe(write_transition);
    rig.once["+b"] = [](Self& self) { self.switch_to(c); };
    EXPECT_EQ(rig.switch_to(b), "-a a>b +b -b b>c +c");
}

TEST_ON_BOTH(Bindings, AnObserverMayRemoveItself) {
    Tree<Which> rig;
    fsm::CallbackId id{};
    id = rig.machine.observe([&](Actor& actor, const fsm::Transition& /*transition*/) {
        rig.machine.unobserve(id);
        actor.write("seen");
    });
    EXPECT_EQ(rig.switch_to(b), "-a seen +b");
    EXPECT_EQ(rig.switch_to(a), "-b +a");
}

TEST_ON_BOTH(Bindings, ACallbackMayUnbindItselfAndALaterOneAndBindANewOne) {
    Tree<Which> rig;
    fsm::CallbackId first{};
    fsm::CallbackId second{};
    first = rig.machine.bind(a, fsm::Slot::update, [&, word = std::string(20, 'w')](Actor& actor) {
        rig.machine.unbind(first);
        rig.machine.unbind(second);
        rig.machine.bind(a, fsm::Slot::update, [](Actor& later) { later.write("new"); });
        actor.write(word);  // Its captures must still be alive.
    });
    second = rig.machine.bind(a, fsm::Slot::update, [](Actor& actor) { actor.write("second"); });
    rig.machine.unbind(fsm::CallbackId{});
    EXPECT_EQ(rig.update(), "~a " + std::string(20, 'w'));
    EXPECT_EQ(rig.update(), "~a new");
    EXPECT_EQ(Tree<Which>{}.update(), "~a");
}

TEST_ON_BOTH(Bindings, ACaptureMayUnbindAsItIsDestroyed) {
    int unbound = 0;
    {
        Tree<Which> rig;
        const auto bind_scoped = [&] {
            const fsm::CallbackId other =
                rig.machine.bind(a, fsm::Slot::update, [](Actor& actor) { actor.write("other"); });
            const std::shared_ptr<int> scope{&unbound, [&rig, other](int* count) {
                                                 rig.machine.unbind(other);
                                                 ++*count;
                                             }};
            return rig.machine.bind(b, fsm::Slot::exit, [scope](Actor& /*actor*/) {});
        };
        rig.machine.unbind(bind_scoped());
        EXPECT_EQ(rig.update(), "~a");
        bind_scoped();
    }
    EXPECT_EQ(unbound, 2);
}

TEST_ON_BOTH(Promise7, ParentsUpdateBeforeTheirChildrenAndAlsoInTheTickThatAChildChanges) {
    Tree<Which> rig;
    for (const State state : {outer, inner}) {
        const std::string name{fsm::name_of(state)};
        rig.machine.bind(state, fsm::Slot::update, [name](Actor& actor) { actor.write("~" + name); });
        rig.machine.bind(state, fsm::Slot::physics_update, [name](Actor& actor) { actor.write("^" + name); });
    }
    rig.switch_to(y);
    EXPECT_EQ(rig.update(), "~outer ~inner ~y");
    EXPECT_EQ(rig.physics_update(), "^outer ^inner ^y");
    rig.red = true;
    EXPECT_EQ(rig.update(), "-y -inner +z ~outer");
}

TEST_ON_BOTH(Starting, InAGivenStateEntersItsAncestorsAndItsInitialChild) {
    Tree<Which> rig;
    rig.shutdown();
    EXPECT_EQ(error_of([&] { rig.start(x, z); }),
              "tree: start was given states that cannot be active at once");
    EXPECT_EQ(error_of([&] { rig.start(State{40}); }), "tree: the chart has no state 40");
    EXPECT_EQ(rig.start(inner), "+outer +inner +x");
    EXPECT_EQ(rig.machine.previous(), x);
}

TEST_ON_BOTH(Copies, OneMadeInsideAnyCallbackIsInAWholeStateAndHasNothingWaiting) {
    for (const auto& [word, leaf] : {std::pair{"-z", z}, {"+inner", y}, {"+y", y}}) {
        Tree<Which> rig;
        rig.switch_to(z);
        auto copy = rig.machine;
        rig.once[word] = [&](Self& self) {
            self.switch_to(a);
            copy = rig.machine;
        };
        rig.switch_to(y);
        rig.machine = copy;
        EXPECT_EQ(rig.update(), std::string{"~"}.append(fsm::name_of(leaf))) << word;
        EXPECT_EQ(rig.send(Pong{}).substr(0, 2), std::string{"-"}.append(fsm::name_of(leaf))) << word;
    }
}

TEST_ON_BOTH(Copies, ACallbackMayNotReplaceItsOwnMachine) {
    Tree<Which> rig;
    const auto saved = rig.machine;
    rig.once["~a"] = [&](Self& /*self*/) { rig.machine = saved; };
    EXPECT_EQ(error_of([&] { rig.update(); }), "tree: a callback may not replace its own machine");
}

TEST_ON_BOTH(Requests, OneThatLostItsRowWhileItWaitedIsDropped) {
    Tree<Which> rig;
    rig.green = true;
    rig.once["~a"] = [](Self& self) {
        self.switch_to(c);
        self.switch_to(dead);
    };
    EXPECT_EQ(rig.update(), "~a -a +c");
    rig.once["~c"] = [](Self& self) { self.switch_to(dead); };
    EXPECT_EQ(error_of([&] { rig.update(); }), "tree: no row marked on_request leads from c to dead");
}

void ask_and_throw(Self& self) {
    self.switch_to(b);
    throw std::runtime_error{"thrown"};
}

TEST_ON_BOTH(Exceptions, OneFromAnUpdateKeepsTheStateAndDropsWhatWaited) {
    Tree<Which> rig;
    rig.once["~a"] = ask_and_throw;
    EXPECT_THROW(rig.update(), std::runtime_error);
    EXPECT_EQ(rig.update(), "~a ~a");
}

void expect_stopped_but_startable(auto& rig) {
    rig.take();
    EXPECT_FALSE(rig.machine.running());
    EXPECT_EQ(rig.shutdown(), "");
    EXPECT_EQ(rig.start(), "+a");
}

TEST_ON_BOTH(Exceptions, OneFromAnyPartOfATransitionStopsTheMachine) {
    for (const char* word : {"-x", "-inner", "-outer", "!", "+a"}) {
        SCOPED_TRACE(word);
        Tree<Which> rig;
        rig.switch_to(x);
        rig.once[word] = ask_and_throw;
        EXPECT_THROW(rig.send(Pong{}), std::runtime_error);
        EXPECT_EQ(rig.machine.current(), x);
        expect_stopped_but_startable(rig);
    }
}

TEST_ON_BOTH(Exceptions, OneFromShutdownOrStartLeavesTheMachineStopped) {
    Tree<Which> rig;
    rig.switch_to(x);
    rig.once["-inner"] = ask_and_throw;
    EXPECT_THROW(rig.shutdown(), std::runtime_error);
    rig.once["+a"] = ask_and_throw;
    EXPECT_THROW(rig.start(), std::runtime_error);
    expect_stopped_but_startable(rig);
}

}  // namespace
}  // namespace fsm_test::tree

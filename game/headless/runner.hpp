#pragma once

#include <array>
#include <deque>
#include <functional>
#include <map>
#include <stdexcept>

#include "game/headless/fields.hpp"
#include "game/headless/script.hpp"
#include "game/headless/session.hpp"
#include "game/sim/scene/event.hpp"

namespace headless {

/// An `expect`, `until` or `checkpoint` that did not hold. It reads `FILE:LINE: cause`.
class FailedExpectation : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

class DifferentCheckpoint : public FailedExpectation {
public:
    using FailedExpectation::FailedExpectation;
};

/// Carries out a script's statements on a session that began from the script's start.
class Runner {
public:
    Runner(const Script& script, Session& session, std::function<void()> after_each_tick = {},
           std::function<void(const Command&)> after_each_command = {});

    /// Throws `FailedExpectation`, or `formats::InputError` if the statement makes no sense in the room.
    void carry_out(const Statement& statement);

    /// The same for the script's next statement, or just one tick of it if it takes time. After a throw it
    /// can go on to the statement after.
    void advance();

    [[nodiscard]] bool finished() const { return !waiting_ && next_ == script_.statements.size(); }

    void run() {
        while (!finished()) advance();
    }

private:
    struct PastTransition {
        int tick;
        fsm::Transition transition;
    };

    void perform(const Command& command);
    void perform(Wait wait);
    void perform(const Expectation& expectation);
    void perform(const Until& until);
    void perform(Checkpoint checkpoint);

    void work_on(const Statement& statement);
    void wait_a_tick();

    /// None if the actor has left the room, or has yet to come.
    [[nodiscard]] std::optional<FieldValue> look_up(const Expectation& expectation) const;
    [[nodiscard]] bool holds(const Expectation& expectation) const;
    [[nodiscard]] bool is_expected_sometime(std::string_view name) const;
    [[noreturn]] void fail(const Expectation& expectation, std::string_view detail) const;

    const Script& script_;
    Session& session_;
    std::function<void()> after_each_tick_;
    std::function<void(const Command&)> after_each_command_;
    Statement in_hand_;
    std::size_t next_ = 0;
    int line_ = 0;
    int began_at_ = 0;      ///< The tick at which the statement in hand was taken up.
    bool waiting_ = false;  ///< That statement has more to do.
    std::array<int, sim::event_types.size()> event_totals_{};
    std::map<std::uint32_t, std::deque<PastTransition>>
        last_transitions_;  ///< By actor's serial, in this room.
};

}  // namespace headless

#pragma once

#include <algorithm>
#include <deque>
#include <map>
#include <stdexcept>
#include <vector>

#include "tests/unit/fsm/plan.hpp"

namespace fsm_test::chance {

/// The guide's rules of order as a slow interpreter with a stack of active states. It shares no code with
/// the core.
class Model {
public:
    Model(const Plan& plan, Script& script) : plan_{plan}, script_{script} {}

    [[nodiscard]] bool running() const { return !active_.empty(); }
    [[nodiscard]] int leaf() const { return active_.back(); }
    [[nodiscard]] int ticks() const { return ticks_.at(leaf()); }
    [[nodiscard]] int previous() const { return previous_; }

    void start() {
        last_child_.clear();
        previous_ = 2;
        for (const int state : {0, 1, 2}) enter(state);
        drain();
    }

    /// Whether an event or a request was taken. Throws `std::logic_error` for a request with no row.
    bool call(Step step) {
        const bool taken = perform(step);
        drain();
        return taken;
    }

private:
    enum class Result { taken, declined, illegal };

    struct Offer {
        int row;
        int source;
    };

    static bool is_request(Step step) { return step.verb == Verb::request || step.verb == Verb::reenter; }

    [[nodiscard]] bool is_active(int state) const { return std::ranges::count(active_, state) > 0; }

    void callback(const char* word, int number) {
        const Step asked = script_.record(word, number);
        if (asked.verb >= Verb::ping && asked.verb != Verb::pass) waiting_.push_back(asked);
    }

    void enter(int state) {
        active_.push_back(state);
        ticks_[state] = 0;
        last_child_[parent_of[state]] = state;
        callback("enter ", state);
    }

    void exit() {
        callback("exit ", leaf());
        active_.pop_back();
    }

    void drain() {
        while (!waiting_.empty()) {
            const auto end = std::ranges::find(waiting_, Verb::shutdown, &Step::verb);
            const auto death = std::find_if(waiting_.begin(), end, [](Step step) {
                return is_request(step) && step.state == final_state;
            });
            if (death != end && running() && request(*death) == Result::taken) continue;
            const Step next = waiting_.front();
            waiting_.pop_front();
            perform(next);
        }
    }

    bool perform(Step step) {
        if (!running()) return false;
        if (step.verb == Verb::ping) return fire(Cause::ping);
        if (step.verb == Verb::pong) return fire(Cause::pong);
        if (step.verb == Verb::physics_update) callback("physics ", leaf());
        if (step.verb == Verb::update) {
            for (const int state : active_) ++ticks_[state];
            if (!fire(Cause::tick)) callback("update ", leaf());
        }
        while (step.verb == Verb::shutdown && running()) exit();
        if (!is_request(step)) return false;
        const Result result = request(step);
        if (result != Result::illegal) return result == Result::taken;
        waiting_.clear();
        throw std::logic_error{"no row"};
    }

    [[nodiscard]] std::vector<Offer> offers() const {
        std::vector<Offer> found;
        if (leaf() == final_state) return found;
        std::vector<int> sources{nothing};
        sources.insert(sources.end(), active_.rbegin(), active_.rend());
        for (const int source : sources) {
            for (int row = 0; row < std::ssize(plan_); ++row) {
                if (plan_[row].from != source || is_active(plan_[row].except)) continue;
                found.push_back({row, source == nothing ? leaf() : source});
            }
        }
        return found;
    }

    /// The states that are active after a row, outermost first.
    [[nodiscard]] std::vector<int> goal_of(const PlannedRow& row) const {
        std::vector<int> goal;
        for (int state = row.to; state != nothing; state = parent_of[state]) goal.insert(goal.begin(), state);
        while (is_parent(goal.back())) {
            const int parent = goal.back();
            const bool recalls =
                row.memory == Memory::deep || (row.memory == Memory::shallow && parent == row.to);
            goal.push_back(recalls && last_child_.contains(parent) ? last_child_.at(parent) : parent + 1);
        }
        return goal;
    }

    [[nodiscard]] bool is_pointless(const PlannedRow& row) const {
        if (row.reenter || !is_active(row.to)) return false;
        const bool from_inside =
            row.from > row.to;  // Of two active states, the inner has the greater number.
        return !from_inside || goal_of(row) == active_;
    }

    bool fire(Cause cause) {
        for (const auto [number, source] : offers()) {
            const PlannedRow& row = plan_[number];
            const bool due = row.cause == Cause::timer && cause == Cause::tick && ticks_[source] >= row.ticks;
            if ((row.cause != cause && !due) || is_pointless(row) || !script_.is_open(number)) continue;
            take(number, row.reenter);
            return true;
        }
        return false;
    }

    Result request(Step step) {
        const bool reenter = step.verb == Verb::reenter;
        bool legal = leaf() == final_state || (!reenter && is_active(step.state));
        for (const Offer offer : offers()) {
            const PlannedRow& row = plan_[offer.row];
            if (row.cause != Cause::request || row.to != step.state) continue;
            legal = true;
            if ((!reenter && is_pointless(row)) || !script_.is_open(offer.row)) continue;
            take(offer.row, reenter || row.reenter);
            return Result::taken;
        }
        return legal ? Result::declined : Result::illegal;
    }

    void take(int number, bool reenter) {
        const PlannedRow& row = plan_[number];
        if (row.to == nothing) return callback("action ", number);
        const std::vector<int> goal = goal_of(row);
        previous_ = leaf();
        while (running() && (std::ranges::count(goal, leaf()) == 0 || (reenter && is_active(row.to)))) exit();
        callback("action ", number);
        while (active_.size() < goal.size()) enter(goal[active_.size()]);
    }

    const Plan& plan_;
    Script& script_;
    std::vector<int> active_;
    std::map<int, int> ticks_;
    std::map<int, int> last_child_;
    std::deque<Step> waiting_;
    int previous_ = 0;
};

}  // namespace fsm_test::chance

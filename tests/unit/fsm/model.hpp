#pragma once

#include <algorithm>
#include <deque>
#include <map>
#include <set>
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
    struct Offer {
        int row;
        int source;
    };

    struct Waiting {
        Step step;
        bool excused = false;  ///< It is a request that has had a row, where it was asked for or since.
    };

    static bool is_alarm(const PlannedRow& row) { return row.cause == Cause::timer && row.to == nothing; }

    [[nodiscard]] bool is_legal(Step step, int state) const {
        if (state == final_state || (step.verb == Verb::request && lies_in(state, step.state))) return true;
        return std::ranges::any_of(plan_, [&](const PlannedRow& row) {
            return row.cause == Cause::request && row.to == step.state &&
                   (row.from == nothing || lies_in(state, row.from)) && !lies_in(state, row.except);
        });
    }

    static bool is_request(Step step) { return step.verb == Verb::request || step.verb == Verb::reenter; }

    [[nodiscard]] bool is_active(int state) const { return std::ranges::count(active_, state) > 0; }

    void callback(const char* word, int number) {
        const Step asked = script_.record(word, number);
        if (asked.verb >= Verb::ping && asked.verb != Verb::pass)
            waiting_.push_back({asked, is_legal(asked, current_)});
    }

    void enter(int state) {
        active_.push_back(state);
        current_ = state;
        ticks_[state] = 0;
        std::erase_if(rung_, [&](int row) { return plan_[row].from == state || plan_[row].from == nothing; });
        last_child_[parent_of[state]] = state;
        callback("enter ", state);
    }

    void exit() {
        current_ = leaf();
        callback("exit ", leaf());
        active_.pop_back();
    }

    void drain() {
        while (!waiting_.empty()) {
            if (running() && jumps_to_death()) continue;
            const Waiting next = waiting_.front();
            waiting_.pop_front();
            perform(next.step, next.excused);
        }
    }

    bool jumps_to_death() {
        for (Waiting& each : waiting_) {
            if (each.step.verb == Verb::shutdown) break;
            if (!is_request(each.step)) continue;
            each.excused = each.excused || is_legal(each.step, leaf());
            if (each.step.state == final_state && request(each.step)) return true;
        }
        return false;
    }

    void ring_alarms() {
        for (int number = 0; number < std::ssize(plan_) && leaf() != final_state; ++number) {
            const PlannedRow& row = plan_[number];
            if (!is_alarm(row) || rung_.contains(number) || is_active(row.except)) continue;
            if ((row.from != nothing && !is_active(row.from)) || !script_.is_open(number)) continue;
            rung_.insert(number);
            callback("action ", number);
        }
    }

    bool perform(Step step, bool excused = false) {
        if (!running()) return false;
        if (step.verb == Verb::ping) return fire(Cause::ping);
        if (step.verb == Verb::pong) return fire(Cause::pong);
        if (step.verb == Verb::physics_update) callback("physics ", leaf());
        if (step.verb == Verb::update) {
            for (const int state : active_) ++ticks_[state];
            ring_alarms();
            if (!fire(Cause::tick)) callback("update ", leaf());
        }
        while (step.verb == Verb::shutdown && running()) exit();
        if (!is_request(step)) return false;
        if (excused || is_legal(step, leaf())) return request(step);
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
                if (plan_[row].from != source || is_active(plan_[row].except) || is_alarm(plan_[row]))
                    continue;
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

    /// It can never move the machine, so it runs its action.
    [[nodiscard]] bool only_acts(const PlannedRow& row) const {
        if (row.reenter || !lies_in(row.from, row.to)) return false;
        return row.from == row.to || row.memory == Memory::deep || (row.from == leaf() && is_pointless(row));
    }

    bool fire(Cause cause) {
        for (const auto [number, source] : offers()) {
            const PlannedRow& row = plan_[number];
            const bool due = row.cause == Cause::timer && cause == Cause::tick && ticks_[source] >= row.ticks;
            if ((row.cause != cause && !due) || !script_.is_open(number)) continue;
            if (only_acts(row)) return callback("action ", number), true;
            if (is_pointless(row)) continue;
            take(number, row.reenter);
            return true;
        }
        return false;
    }

    bool request(Step step) {
        const bool reenter = step.verb == Verb::reenter;
        for (const Offer offer : offers()) {
            const PlannedRow& row = plan_[offer.row];
            if (row.cause != Cause::request || row.to != step.state) continue;
            if ((!reenter && is_pointless(row)) || !script_.is_open(offer.row)) continue;
            take(offer.row, reenter || row.reenter);
            return true;
        }
        return false;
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
    std::set<int> rung_;
    std::deque<Waiting> waiting_;
    int current_ = 0;
    int previous_ = 0;
};

}  // namespace fsm_test::chance

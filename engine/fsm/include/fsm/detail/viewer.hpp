#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fsm/detail/dispatcher.hpp>
#include <fsm/report.hpp>

namespace fsm::detail {

/// Tells where a machine is, and why it does or does not go on.
template <class AnyEngine>
class Viewer : public Dispatcher<AnyEngine> {
protected:
    using Base = Dispatcher<AnyEngine>;
    using Base::Base;
    using Base::chart;
    using Base::tree;
    using typename Base::Actor;
    using typename Base::Candidate;
    using typename Base::Features;
    using typename Base::States;

public:
    /// Where the machine is, in a type that is the same for every chart.
    [[nodiscard]] View view() const {
        View seen;
        seen.chart = &chart();
        seen.current = this->status_.state();
        seen.previous = this->previous_;
        seen.last_row = this->last_row_ == AnyEngine::no_row ? none : this->last_row_;
        seen.running = this->running();
        seen.barred = this->barred();
        if (seen.running) {
            seen.active = this->active();
            seen.suspended = this->suspended();
        }
        if constexpr (Features::timed) seen.ticks = this->ticks();
        if constexpr (Features::durations) seen.elapsed = this->elapsed();
        return seen;
    }

    /// The view, with the clock of each active state.
    [[nodiscard]] Inspection inspect() const {
        Inspection seen{view()};
        for (const int state : seen.active) at(seen.clocks, state) = this->read_clock(state);
        if constexpr (Features::deferred > 0) {
            seen.deferred_events = static_cast<int>(this->deferred_.events.size());
            for (std::size_t place = 0; place < this->deferred_.events.size(); ++place) {
                const auto& kept = this->deferred_.events[place];
                DeferredEvent& listed = seen.deferred.emplace_back();
                this->with_event(kept, [&](const AnyEvent& event) {
                    listed.event = event.number;
                    return true;
                });
                if constexpr (AnyEngine::has_expiries) listed.waited = kept.waited;
            }
        }
        return seen;
    }

    /// For each active leaf, each row that counts there, in the order tried. It changes nothing.
    [[nodiscard]] std::vector<RowReport> explain(const Actor& actor, Ask ask = Ask::as_update_would) const {
        this->refuse_from_callback("a callback may not explain its own machine");
        const Refocus refocus{*this, this->status_.state()};
        return report_rows(&actor, ask);
    }

    /// The same, as far as it can be told without calling any function of the chart.
    [[nodiscard]] std::vector<RowReport> explain() const { return report_rows(nullptr, {}); }

private:
    struct Refocus {
        const Viewer& machine;
        int state;

        ~Refocus() { machine.focus(state); }
    };

    struct Question {
        const Actor* actor;
        Ask ask;
        RowReport& report;

        [[nodiscard]] bool may_ask(bool update_would) const {
            return actor != nullptr && (update_would || ask == Ask::every_part);
        }

        /// Of a row that nothing known holds back.
        [[nodiscard]] Verdict if_open(const RowInfo& row) const {
            const bool calls = row.condition != none || !row.weight.empty() ||
                               (row.trigger == Trigger::timer && !report.timer);
            return actor == nullptr && calls ? Verdict::undecided : Verdict::fires;
        }
    };

    template <class Reports = std::vector<RowReport>>  // So that only a program that asks compiles it.
    [[nodiscard]] Reports report_rows(const Actor* actor, Ask ask) const {
        Reports reports;
        if (!this->running()) return reports;
        for (const int leaf : tree().in_order(this->active() & tree().leaves)) {
            if (actor != nullptr) this->focus(leaf);
            if constexpr (AnyEngine::has_alarms) {
                for (std::size_t alarm = 0; alarm < this->alarms_.size(); ++alarm) {
                    const int row = tree().alarms[alarm];
                    const int source = alarm_source_in(tree(), leaf, chart().row(row));
                    if (source == none) continue;
                    RowReport& report = reports.emplace_back(RowReport{leaf, row, source});
                    report.verdict = judge_alarm({actor, ask, report}, this->alarms_[alarm]);
                }
            }
            const std::span<const Candidate> candidates = this->program_.candidates(leaf);
            const std::size_t first = reports.size();
            for (const Candidate& candidate : candidates)
                reports.push_back({leaf, candidate.row, candidate.source});
            judge_all(actor, ask, candidates, reports.data() + first);
        }
        return reports;
    }

    /// A draw is made at the place of its first row, so that is where all its rows are judged.
    void judge_all(const Actor* actor, Ask ask, std::span<const Candidate> candidates,
                   RowReport* reports) const {
        typename Outline<States>::Places judged;
        bool is_reached = true;
        bool in_doubt = false;
        for (int place = 0; place < std::ssize(candidates); ++place) {
            const Candidate& candidate = at(candidates, place);
            const auto is_polled = [&](const Candidate& one) {
                return answers(tree(), reports->leaf, one, {});
            };
            const bool draws = chart().row(candidate.row).weighted && is_polled(candidate);
            const bool was_reached = is_reached;
            const bool was_in_doubt = in_doubt;
            for (int other = place; other < (draws ? std::ssize(candidates) : place + 1); ++other) {
                const Candidate& rival = at(candidates, other);
                const bool joins =
                    other == place || (share_a_draw(chart(), candidate, rival) && is_polled(rival));
                if (!joins || judged.has(other)) continue;
                judged.add(other);
                Verdict& verdict = reports[other].verdict;
                verdict = judge({actor, ask, reports[other]}, rival, was_reached);
                is_reached = is_reached && verdict != Verdict::fires;
                in_doubt = in_doubt || verdict == Verdict::undecided;
                if (was_in_doubt && verdict == Verdict::fires) verdict = Verdict::undecided;
            }
        }
    }

    [[nodiscard]] Verdict judge_alarm(const Question& question, Amount waited) const {
        const RowInfo& row = chart().row(question.report.row);
        const bool is_spent = waited == AnyEngine::spent;
        const bool suspended = this->suspended().has(question.report.source);
        const bool excepted = row.except.meets(this->active());
        const bool is_due = read_timer(question, waited, !suspended && !is_spent);
        if (is_spent && question.report.timer) question.report.timer->passed = question.report.timer->length;
        const bool fails = guard_fails(question, is_due && !suspended && !excepted && !is_spent);
        if (suspended) return Verdict::suspended;
        if (excepted) return Verdict::excepted;
        if (is_spent) return Verdict::spent;
        if (!is_due) return Verdict::timer_runs;
        return fails ? Verdict::guard_fails : question.if_open(row);
    }

    /// `is_reached` is false behind a row that fires.
    [[nodiscard]] Verdict judge(const Question& question, const Candidate& candidate, bool is_reached) const {
        const RowInfo& row = chart().row(candidate.row);
        const Verdict obstacle = obstacle_to(candidate);
        const bool is_polled =
            answers(tree(), question.report.leaf, candidate, {}) &&
            (row.trigger != Trigger::done || has_ended(tree(), candidate.source, this->active()));
        const bool is_tried = is_reached && is_polled && obstacle == Verdict::fires;
        const bool is_due = row.trigger != Trigger::timer ||
                            read_timer(question, this->age_for(row, candidate.source), is_tried);
        const bool fails = guard_fails(question, is_tried && is_due);
        if (obstacle != Verdict::fires) return obstacle;
        if (!is_due) return Verdict::timer_runs;
        if (fails) return Verdict::guard_fails;
        if (row.trigger == Trigger::event) return Verdict::awaits_event;
        if (row.trigger == Trigger::request) return Verdict::awaits_request;
        if (!is_polled) return Verdict::awaits_done;
        if (!is_reached) return Verdict::outranked;
        const bool has_no_weight =
            row.weighted &&
            (row.weight.empty()
                 ? row.fixed_weight <= 0
                 : question.may_ask(true) && this->weight_of(*question.actor, candidate.row, nullptr) == 0);
        return has_no_weight ? Verdict::no_weight : question.if_open(row);
    }

    /// `fires` if there is none.
    [[nodiscard]] Verdict obstacle_to(const Candidate& candidate) const {
        const Route<States> route = this->route_now(candidate, Reenter::no);
        if (this->suspended().has(candidate.source)) return Verdict::suspended;
        if (candidate.unless_in.meets(this->active())) return Verdict::excepted;
        if (!candidate.stays && route.exits.empty()) return Verdict::already_there;
        if (route.enters.meets(this->barred())) return Verdict::barred;
        return Verdict::fires;
    }

    /// Fills in the timer. False if it is known not to be due at the next update, which counts its tick
    /// first.
    [[nodiscard]] bool read_timer(const Question& question, Amount passed, bool update_would) const {
        const RowInfo& row = chart().row(question.report.row);
        if (!row.cause.empty() && !question.may_ask(update_would)) return true;
        const Amount fixed = row.in_seconds ? row.fixed_duration.count() : row.fixed_ticks;
        question.report.timer = {
            passed, row.cause.empty() ? fixed : this->length_of(*question.actor, question.report.row)};
        return passed + (row.in_seconds ? 0 : 1) >= question.report.timer->length;
    }

    /// Fills in the parts. True if the guard is known to fail.
    [[nodiscard]] bool guard_fails(const Question& question, bool update_would) const {
        const int whole = chart().row(question.report.row).condition;
        return whole != none &&
               !ask_parts(question, whole, update_would, question.report.parts).value_or(true);
    }

    std::optional<bool> ask_parts(const Question& question, int whole, bool update_would,
                                  std::vector<GuardPart>& parts) const {
        std::string before;
        spell(
            chart().conditions, whole,
            [&](std::string_view text) { (text == ")" ? parts.back().after : before).append(text); },
            [&](int place, bool negated) {
                parts.push_back({std::exchange(before, {}), at(chart().conditions, place).name, {}, negated});
            });
        GuardPart* next = parts.data();
        return holds(question, whole, update_would, next);
    }

    /// Empty if the parts that were asked do not decide it.
    std::optional<bool> holds(const Question& question, int place, bool update_would,
                              GuardPart*& next) const {
        const Condition& condition = at(chart().conditions, place);
        std::optional<bool> found;
        if (condition.form == Condition::Form::named) {
            if (condition.is_described()) {
                found = ask_parts(question, condition.first, update_would, next->parts);
            } else if (!condition.takes_event && question.may_ask(update_would)) {
                found = this->program_.condition(place)(*question.actor, *this);
            }
            (next++)->holds = found;
        } else {
            const bool deciding = condition.form == Condition::Form::either;
            const std::optional<bool> first = holds(question, condition.first, update_would, next);
            const std::optional<bool> second =
                holds(question, condition.second, update_would && first == !deciding, next);
            if (first == deciding || second == deciding) {
                found = deciding;
            } else if (first && second) {
                found = !deciding;
            }
        }
        return found ? std::optional{*found != condition.negated} : std::nullopt;
    }
};

}  // namespace fsm::detail

#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include <fsm/callbacks.hpp>
#include <fsm/detail/binder.hpp>
#include <fsm/detail/progress.hpp>
#include <fsm/detail/revision.hpp>
#include <fsm/features.hpp>
#include <fsm/routes.hpp>
#include <fsm/self.hpp>
#include <fsm/vocabulary.hpp>

namespace fsm {
namespace detail {

template <class ChartType>
class Loaded;

}  // namespace detail

/// A chart that is built while the program runs. It has the type arguments of a `Chart`, and the same `Self`.
/// With `StateId` for its enum, each description has states of its own, numbered as they are described.
template <class StateEnum, class ActorType, class... Feature>
class RuntimeChart {
    struct OnlyByBuild {};

public:
    using State = StateEnum;
    using Actor = ActorType;
    using Features = detail::Features<Feature...>;
    using Self = fsm::Self<State, Features>;
    using Vocabulary = fsm::Vocabulary<RuntimeChart>;

    static_assert(Features::sub_charts == 0,
                  "fsm: a run-time chart has no SubCharts: add their states to its description");

    /// A chart, or else the first mistake in its description.
    struct Built {
        std::shared_ptr<const RuntimeChart> chart;
        Mistake mistake;

        explicit operator bool() const { return chart != nullptr; }
    };

    /// The chart keeps its own copy of the two.
    [[nodiscard]] static Built build(Description description, const Vocabulary& words = {}) {
        return checked(
            std::make_shared<RuntimeChart>(OnlyByBuild{}, std::move(description), words, std::vector<int>{}));
    }

    /// For `fsm::check` and for diagrams. It lives as long as the chart.
    [[nodiscard]] const Listing& listing() const { return draft_.listing; }

    /// With its edits, if it has any. Its rows stay in the order written.
    [[nodiscard]] const Description& description() const { return draft_.description; }

    /// The first state of that name.
    [[nodiscard]] std::optional<State> state(std::string_view name) const {
        const int number = listing().find(name);
        return number == none ? std::nullopt : std::optional{static_cast<State>(number)};
    }

    FSM_COLD RuntimeChart(OnlyByBuild /*key*/, Description description, const Vocabulary& words,
                          std::vector<int> order)
        : words_{words},
          draft_{std::move(description), allowed_by(words), std::move(order)},
          chart_code_{Binder::code_of(words)},
          states_(draft_.states.size()),
          row_code_(draft_.rows.size()) {
        bind();
        if (!draft_.mistake)
            draft_.refuse_any(detail::first_flaw_of_rows(listing(), chart_code_.chance.present));
        if (draft_.mistake) return;

        outline_ = detail::Outline<States>{listing()};
        draft_.refuse_any(detail::first_flaw(outline_));
        if (draft_.mistake) return;
        for (const int leaf : outline_.leaves) list_rows(leaf);
        if constexpr (has_named_events) {
            for (const std::string_view name :
                 listing().event_names.subspan(std::tuple_size_v<typename Features::EventTypes>))
                named_events_.emplace_back(name);
        }
    }

private:
    friend class detail::Loaded<RuntimeChart>;

    using States = typename detail::Numbering<State, std::tuple<>>::States;
    static constexpr bool has_named_events = detail::named_event_in<typename Features::EventTypes> != none;

    using Binder = detail::Binder<RuntimeChart>;
    using Code = typename Binder::Code;
    using Poll = typename Binder::Poll;

    /// A state's callbacks and, for a leaf, its rows.
    struct StateTable {
        std::vector<Poll> polls;
        bool counts_waits = false;  ///< It has an alarm, or a deferred event that expires.

        typename Code::OfState code;
        std::vector<detail::Candidate<States>> candidates;
        /// One for each poll, which may be null.
        detail::MemberIf<Features::crowds, std::vector<typename Binder::Loop>, 0> guard_loops;
        typename Binder::Loop update_loop = nullptr;
    };

    static Built checked(std::shared_ptr<const RuntimeChart> chart) {
        if (chart->draft_.mistake) return {nullptr, *chart->draft_.mistake};
        return {std::move(chart), {}};
    }

    static detail::Allowed allowed_by(const Vocabulary& words) {
        std::span<const std::string_view> states;
        if constexpr (!std::is_same_v<State, StateId>) states = names<State>;
        return {.states = states,
                .events = detail::event_names<typename Features::EventTypes>,
                .tags = Binder::tags_of(words),
                .most_states = States::capacity,
                .most_rows = detail::most_rows<States>,
                .named_events = has_named_events,
                .durations = Features::durations,
                .queue = Features::queued,
                .ticks = Features::timed,
                .regions = Features::regions,
                .deferral = Features::deferred > 0,
                .bars = Features::bars};
    }

    FSM_COLD void bind() {
        Binder binder{draft_, words_};
        draft_.each_state([&](int state, const StateDescription& named) {
            StateTable& table = detail::at(states_, state);
            table.update_loop = binder.bind_state(table.code, named);
            for (std::size_t slot = 0; slot < with_hook_.size(); ++slot) {
                if ((table.code.*Code::OfState::member(static_cast<Slot>(slot))).present)
                    with_hook_[slot].add(state);
            }
        });

        draft_.each_row([&](int row, const RowDescription& named) {
            binder.bind_row(detail::at(row_code_, row), detail::at(draft_.rows, row), named, condition_code_);
        });
    }

    FSM_COLD void list_rows(int leaf) {
        StateTable& table = detail::at(states_, leaf);
        const auto found = detail::candidates(outline_, leaf);
        table.candidates = {found.begin(), found.end()};
        for (int place = 0; place < std::ssize(table.candidates); ++place) {
            const auto& candidate = detail::at(table.candidates, place);
            if (!detail::answers(outline_, leaf, candidate, {})) continue;
            const typename Binder::OfRow& code = detail::at(row_code_, candidate.row);
            table.polls.push_back(Poll::template of<detail::Progress<detail::Loaded<RuntimeChart>>>(
                listing().row(candidate.row), candidate, place, code.search, code.guard.stored.get()));
            if constexpr (Features::crowds)
                table.guard_loops.push_back(table.polls.back().asks == detail::Asked::guard ? code.loop
                                                                                            : nullptr);
        }
        table.polls.push_back(Poll{});
        detail::at(first_polls_, leaf) = table.polls.data();

        const States& lineage = outline_.lineage(leaf);
        const States updating =
            Features::bindings ? outline_.all : with_hook_[static_cast<std::size_t>(Slot::update)];
        table.counts_waits = lineage.meets(outline_.with_alarms) ||
                             (!listing().expiries.empty() && lineage.meets(outline_.deferring));
        detail::at(is_plain_, leaf) = !table.counts_waits && !lineage.meets(updating - outline_.leaves);
    }

    /// A chart of its own that has these edits besides, or the unedited one if they cancel out.
    static Built edited(const RuntimeChart& chart, const std::shared_ptr<const RuntimeChart>& unedited,
                        std::span<const Edit> edits, std::vector<Edit>& undo) {
        detail::Revision<Edit> revision{chart.description(), chart.listing()};
        for (const Edit& edit : edits)
            undo.push_back(std::visit([&](const auto& change) { return revision.apply(change); }, edit));
        if (revision.mistake) return {nullptr, *revision.mistake};
        std::ranges::reverse(undo);

        std::vector<Edit> changes = revision.changes_from(unedited->description());
        if (changes.empty()) return {unedited, {}};
        auto next = std::make_shared<RuntimeChart>(OnlyByBuild{}, std::move(revision.description),
                                                   chart.words_, std::move(revision.order));
        next->unedited_ = unedited;
        next->edits_ = std::make_shared<const std::vector<Edit>>(std::move(changes));
        if (!next->draft_.mistake) next->mark_edits();
        return checked(std::move(next));
    }

    void mark_edits() {
        // History is kept for the unedited targets too, so that it is still there after an undo.
        outline_.with_history |= unedited_->outline_.with_history;
        for (const Edit& edit : *edits_) std::visit([&](const auto& change) { this->mark(change); }, edit);
    }

    void mark(const auto& edit) { detail::at(draft_.rows, edit.row).edited = true; }

    void mark(const SetAction& edit) {
        std::string text;
        for (const detail::ActionField& field : detail::action_fields) {
            if (const std::optional<std::string>& name = edit.*field.edited)
                text.append(text.empty() ? "" : ", ")
                    .append(field.name)
                    .append(": ")
                    .append(name->empty() ? "none" : *name);
        }
        detail::at(draft_.states, listing().find(edit.state)).edited = draft_.keep(std::move(text));
    }

    // The processor seldom predicts a tick's branch on the state. These tables let it recover sooner.
    std::array<const Poll*, States::capacity> first_polls_{};
    std::array<bool, States::capacity> is_plain_{};  ///< See `Engine::finish_tick`.

    Vocabulary words_;
    detail::Draft draft_;
    typename Code::OfChart chart_code_;
    std::vector<StateTable> states_;
    std::array<States, 4> with_hook_;  ///< By `Slot`.
    std::vector<typename Binder::OfRow> row_code_;
    std::vector<typename Code::Guard> condition_code_;
    FSM_NO_BYTES_IF_EMPTY detail::MemberIf<has_named_events, std::vector<NamedEvent>, 0> named_events_;
    detail::Outline<States> outline_{Listing{}};
    std::shared_ptr<const RuntimeChart> unedited_;  ///< Null if this is it.
    std::shared_ptr<const std::vector<Edit>> edits_;
};

}  // namespace fsm

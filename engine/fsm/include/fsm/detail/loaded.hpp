#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <fsm/detail/program.hpp>
#include <fsm/detail/saved_edits.hpp>
#include <fsm/runtime_chart.hpp>

namespace fsm::detail {

/// A run-time chart as a `Program`. Each machine has one, which keeps the chart alive.
template <class ChartType>
class Loaded {
public:
    using Chart = ChartType;
    using States = typename Chart::States;

    static constexpr Needs needs{};

    explicit Loaded(std::shared_ptr<const Chart> chart) : shared{std::move(chart)} {
        if (!shared) fail("fsm: a run-time machine needs a chart that was built");
    }

    [[nodiscard]] const Listing& chart() const { return shared->listing(); }
    [[nodiscard]] const Outline<States>& tree() const { return shared->outline_; }

    [[nodiscard]] const auto& table(int state) const { return at(shared->states_, state); }
    [[nodiscard]] std::span<const Candidate<States>> candidates(int leaf) const {
        return table(leaf).candidates;
    }
    [[nodiscard]] const auto* polls(int leaf) const { return at(shared->first_polls_, leaf); }
    [[nodiscard]] bool is_plain(int leaf) const { return at(shared->is_plain_, leaf); }

    template <Slot Which>
    [[nodiscard]] const auto& state_hook(int state) const {
        constexpr auto hook = Chart::Code::OfState::member(Which);
        return table(state).code.*hook;
    }
    template <Slot Which>
    [[nodiscard]] const States& with_hook() const {
        return shared->with_hook_[static_cast<std::size_t>(Which)];
    }
    [[nodiscard]] const auto& coroutine(int state) const { return table(state).code.coroutine; }
    [[nodiscard]] const auto& row_code(int row) const { return at(shared->row_code_, row); }
    [[nodiscard]] const auto& condition(int place) const { return at(shared->condition_code_, place); }
    [[nodiscard]] const auto& chart_code() const { return shared->chart_code_; }

    /// Empty for a name that the chart lacks.
    [[nodiscard]] std::optional<int> number_of(const NamedEvent& event) const {
        const std::vector<NamedEvent>& named = shared->named_events_;
        const auto found = std::ranges::find(named, event);
        if (found == named.end()) return std::nullopt;
        return static_cast<int>(std::ssize(chart().event_names) - (named.end() - found));
    }

    /// A mistake in a file must not stop the game, so the first message is kept until it is asked for.
    void report(std::string message) {
        if (!error) error = std::make_shared<const std::string>(std::move(message));
    }

    // Edits.

    [[nodiscard]] const std::shared_ptr<const Chart>& unedited() const {
        return shared->unedited_ ? shared->unedited_ : shared;
    }

    [[nodiscard]] std::vector<Edit> edits() const {
        return shared->edits_ ? *shared->edits_ : std::vector<Edit>{};
    }
    [[nodiscard]] const Outline<States>& unedited_tree() const { return unedited()->outline_; }

    /// Changes to a chart that has these edits too, unless they would break it.
    Edited edit(std::span<const Edit> more) {
        Edited result;
        typename Chart::Built built = Chart::edited(*shared, unedited(), more, result.undo);
        if (!built) return {{}, std::move(built.mistake)};
        shared = std::move(built.chart);
        return result;
    }

    [[nodiscard]] std::vector<std::uint8_t> saved_edits() const {
        return encode_edits(unedited_tree(), edits());
    }

    /// Changes to a chart that has just these edits, or as many as still fit. False if they cannot be read.
    bool load_edits(std::span<const std::uint8_t> bytes, Losses& lost) {
        const std::optional<std::vector<Edit>> saved = decode_edits<Edit>(unedited_tree(), bytes, lost);
        if (!saved || *saved == edits()) return saved.has_value();
        shared = std::shared_ptr{unedited()};
        if (edit(*saved)) return true;
        for (const Edit& one : *saved) {
            if (Edited result = edit({&one, 1}); !result)
                lost.push_back({Loss::Kind::edit, std::move(result.mistake.message)});
        }
        return true;
    }

    std::shared_ptr<const std::string> error;  ///< A pointer, since most machines never have one.
    std::shared_ptr<const Chart> shared;
};

}  // namespace fsm::detail

#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include <fsm/detail/bytes.hpp>
#include <fsm/detail/outline.hpp>
#include <fsm/snapshot.hpp>

// How a snapshot refers to states and rows, so that they are found again in a chart that has changed.

namespace fsm::detail {

/// A state is written as its name and its parent, and from then on as a number.
template <class States>
class StateReferences {
public:
    explicit StateReferences(const Outline<States>& outline) : chart_{outline.chart} {}

    void write(auto& out, int state) {
        if (state == none) return out.put(no_state);
        const auto known = std::find(states_.begin(), states_.end(), state);
        if (known != states_.end()) return out.put(first_number + (known - states_.begin()));
        out.put(by_name);
        out.put_text(chart_.state(state).name);
        write(out, chart_.parent(state));
        states_.push_back(state);
    }

    /// `none` for one that the chart lacks, which is a loss.
    int read(auto& in, auto& lost, int depth = 0) {
        const std::size_t tag = in.get(by_name + states_.size());
        if (tag >= first_number) return states_[tag - first_number];
        if (tag == no_state) return none;
        in.failed = in.failed || depth >= max_states || states_.size() >= max_states;
        if (in.failed) return none;
        std::string name = in.get_text();
        const int state = find(name, read(in, lost, depth + 1));
        if (state == none) lost.push_back({Loss::Kind::state, std::move(name)});
        states_.push_back(state);
        return state;
    }

private:
    static constexpr std::size_t no_state = 0;
    static constexpr std::size_t by_name = 1;
    static constexpr std::size_t first_number = 2;

    /// Sub-charts may repeat a name, and then the parent decides.
    [[nodiscard]] int find(const std::string& name, int parent) const {
        int found = none;
        for (int state = chart_.state_count() - 1; state >= 0; --state) {
            if (chart_.state(state).name != name) continue;
            if (chart_.parent(state) == parent) return state;
            found = state;
        }
        return found;
    }

    const Listing& chart_;
    std::vector<int> states_;
};

/// A row has no name. It is known by its shape: its sources, target and trigger. Among rows of one shape it
/// is known by its details, or else by its rank, so long as there are as many of them as before.
template <class States>
class RowReferences {
public:
    explicit RowReferences(const Outline<States>& outline) {
        for (const RowInfo& row : outline.chart.rows) keys_.push_back(key_of(outline.chart, row));
    }

    void write(auto& out, int row) const {
        out.put(row != none);
        if (row == none) return;
        const Key key = at(keys_, row);
        out.put(key.shape, key.details);
        for (const bool in_detail : {true, false})
            out.put(count_like(key, in_detail, row), count_like(key, in_detail, rows()));
    }

    /// `none` for one that the chart lacks.
    int read(auto& in) const {
        if (in.get(1) == 0) return none;
        const Key key{in.get(~std::uint32_t{0}), in.get(~std::uint32_t{0})};
        int found = none;
        for (const bool in_detail : {true, false}) {
            std::uint64_t rank = in.get();
            const std::uint64_t count = in.get();
            if (found != none || (!in_detail && count != count_like(key, false, rows()))) continue;
            for (int row = 0; row < rows() && found == none; ++row) {
                if (is_like(at(keys_, row), key, in_detail) && rank-- == 0) found = row;
            }
        }
        return found;
    }

private:
    struct Key {
        std::uint32_t shape;
        std::uint32_t details;
    };

    static std::uint32_t mix(auto... number) {
        std::uint64_t hash = 0;
        ((hash = (hash ^ static_cast<std::uint64_t>(number)) * 0x9e37'79b9'7f4a'7c15U + (hash >> 32)), ...);
        return static_cast<std::uint32_t>(hash >> 32);
    }

    static Key key_of(const Listing& chart, const RowInfo& row) {
        std::uint64_t sources = 0;  // A sum, so that the order of the states does not matter.
        for (const int source : States{row.from}) sources += hash_of(chart.state(source).name);
        return {mix(sources, row.to == none ? 0 : hash_of(chart.state(row.to).name), row.trigger,
                    row.event == none ? 0 : hash_of(row.cause), row.in_seconds, row.repeats),
                mix(hash_of(row.guard), row.guard_negated, hash_of(row.action), hash_of(row.cause),
                    row.fixed_ticks, row.fixed_duration.count())};
    }

    [[nodiscard]] int rows() const { return static_cast<int>(keys_.size()); }

    static bool is_like(Key one, Key other, bool in_detail) {
        return one.shape == other.shape && (!in_detail || one.details == other.details);
    }

    /// Among the rows before `end`.
    [[nodiscard]] std::uint64_t count_like(Key key, bool in_detail, int end) const {
        const auto is_alike = [&](Key other) { return is_like(other, key, in_detail); };
        return static_cast<std::uint64_t>(std::count_if(keys_.begin(), keys_.begin() + end, is_alike));
    }

    std::vector<Key> keys_;
};

}  // namespace fsm::detail

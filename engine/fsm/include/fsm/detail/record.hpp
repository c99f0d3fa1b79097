#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fsm/detail/references.hpp>
#include <fsm/routes.hpp>

// A machine's progress on its way into a snapshot or out of one, and the snapshot's formats.

namespace fsm::detail {

/// How many of the names before that place are the same as the one there.
constexpr int rank_of(const auto& names, std::size_t place) {
    return static_cast<int>(std::count(names.begin(), names.begin() + place, names[place]));
}

template <class States>
struct Record {
    using Bytes = Snapshot;

    struct Event {
        std::string type;
        int rank = 0;  ///< Among types of that name, such as `Hit<1>` and `Hit<2>`.
        std::int64_t waited = 0;
        Bytes bytes;
    };

    struct Alarm {
        int row = none;
        std::int64_t waited = 0;  ///< From -1 up.
    };

    bool running = false;
    States active;
    States barred;
    States done;
    States in_coroutine;
    int previous = none;
    int last_row = none;
    Duration step{};
    std::vector<Clock> clocks;    ///< By state.
    std::vector<States> history;  ///< By state: the leaves that it was last in.
    std::vector<Alarm> alarms;
    std::vector<Event> deferred;
    Bytes edits;  ///< A run-time chart writes and reads these itself.

    explicit Record(const Outline<States>& outline)
        : clocks(outline.chart.states.size()), history(outline.chart.states.size()) {}
};

/// The first number of a snapshot.
enum class Format : std::uint8_t { by_number = 1, by_name = 2, crowd = 64 };

template <class States>
Snapshot encode(const Outline<States>& outline, const Record<States>& record) {
    ByteWriter<typename Record<States>::Bytes> out;
    StateReferences states{outline};
    const RowReferences rows{outline};
    const auto put_set = [&](const States& set) {
        out.put(set.size());
        for (const int state : set) states.write(out, state);
    };
    out.put(Format::by_name);
    out.put_text(outline.chart.name);
    out.put(record.running, record.step.count(), record.active.size());
    for (const int state : record.active) {
        const Clock& clock = at(record.clocks, state);
        states.write(out, state);
        out.put(static_cast<std::uint32_t>(clock.ticks), clock.elapsed.count(), record.done.has(state),
                record.in_coroutine.has(state));
    }

    put_set(record.barred);
    for (const int state : outline.all) {
        if (at(record.history, state).empty()) continue;
        out.put(true);
        states.write(out, state);
        put_set(at(record.history, state));
    }
    out.put(false, record.alarms.size());
    for (const auto [row, waited] : record.alarms) {
        states.write(out, (alarm_sources(outline, outline.chart.row(row)) & record.active).lowest());
        rows.write(out, row);
        out.put(waited + 1);
    }
    out.put(record.deferred.size());
    for (const auto& event : record.deferred) {
        out.put_text(event.type);
        out.put(event.rank, event.waited);
        out.put_text(event.bytes);
    }
    out.put_text(record.edits);
    states.write(out, record.previous);
    rows.write(out, record.last_row);
    append_checksum(out.bytes);
    return std::move(out.bytes);
}

template <class States>
Restored decode_by_name(const Outline<States>& outline, auto& in, Record<States>& record, auto& lost) {
    if (in.get_text() != outline.chart.name) return Restored::other_chart;
    StateReferences states{outline};
    const RowReferences rows{outline};
    const auto get_set = [&] {
        States set;
        for (std::size_t left = in.get_count(); left > 0; --left) {
            if (const int state = states.read(in, lost); state != none) set.add(state);
        }
        return set;
    };
    record.running = in.get(1) == 1;
    record.step = in.get_duration();
    for (std::size_t left = in.get_count(); left > 0; --left) {
        const int state = states.read(in, lost);
        const Clock clock{static_cast<int>(in.get(~std::uint32_t{0})), in.get_duration()};
        const bool done = in.get(1) == 1;
        const bool in_coroutine = in.get(1) == 1;
        if (state == none) continue;
        record.active.add(state);
        at(record.clocks, state) = clock;
        if (done) record.done.add(state);
        if (in_coroutine) record.in_coroutine.add(state);
    }

    record.barred = get_set();
    while (in.get(1) == 1) {
        const int state = states.read(in, lost);
        const States leaves = get_set();
        if (state != none) at(record.history, state) = leaves;
    }
    for (std::size_t left = in.get(max_rows); left > 0; --left) {
        const int source = states.read(in, lost);
        const typename Record<States>::Alarm alarm{rows.read(in), in.get(max_duration.count() + 1) - 1};
        record.alarms.push_back(alarm);
        if (alarm.row == none && source != none)
            lost.push_back({Loss::Kind::timer, std::string{outline.chart.state(source).name}});
    }
    record.deferred.resize(in.get(std::uint8_t{255}));
    for (auto& event : record.deferred) {
        event.type = in.get_text();
        event.rank = in.get(max_states);
        event.waited = in.get(max_duration.count());
        const auto bytes = in.get_bytes();
        event.bytes.assign(bytes.begin(), bytes.end());
    }
    const auto edits = in.get_bytes();
    record.edits.assign(edits.begin(), edits.end());
    Losses harmless;  // Where the machine came from has no effect on what it does.
    record.previous = states.read(in, harmless);
    record.last_row = rows.read(in);
    return Restored::yes;
}

/// The snapshots of 0.2.0 hold numbers, so they fit only the chart that has their fingerprint.
template <class States>
std::uint64_t fingerprint_of(const Outline<States>& outline) {
    const Listing& chart = outline.chart;
    ByteWriter<typename Record<States>::Bytes> shape;
    shape.put_text(chart.name);
    shape.put(chart.states.size(), chart.rows.size(), chart.bars);
    for (const StateInfo& state : chart.states) {
        shape.put_text(state.name);
        shape.put(state.parent + 1, state.parallel, state.final, state.ends_parent);
    }
    for (const RowInfo& row : chart.rows)
        shape.put(row.from.bits(), row.to + 1, row.trigger, row.event + 1, row.history, row.in_seconds,
                  row.repeats);
    for (const std::string_view event : chart.event_names) shape.put_text(event);
    return hash_of(shape.bytes);
}

template <class States>
Restored decode_by_number(const Outline<States>& outline, auto& in, Record<States>& record) {
    if (in.get() != fingerprint_of(outline)) return Restored::other_chart;
    const auto get_set = [&] {
        const States found{in.get()};
        in.failed = in.failed || !(found - outline.all).empty();
        return found & outline.all;
    };
    record.running = in.get(1) == 1;
    record.active = get_set();
    record.barred = get_set();
    record.done = get_set();
    if (record.running) record.in_coroutine = (record.active & outline.coroutines) - record.done;
    record.previous = in.get(outline.chart.state_count() - 1);
    record.last_row = in.get(outline.chart.row_count()) - 1;
    record.step = in.get_duration();
    for (const int state : record.active)
        at(record.clocks, state) = {static_cast<int>(in.get(~std::uint32_t{0})), in.get_duration()};
    for (const int state : outline.with_history) at(record.history, state) = get_set();
    for (const int row : outline.alarms) record.alarms.push_back({row, in.get(max_duration.count() + 1) - 1});
    record.deferred.resize(in.get(std::uint8_t{255}));
    for (auto& event : record.deferred) {
        const std::size_t type = in.get(std::size_t{max_enum_states});
        if (type >= outline.chart.event_names.size()) return Restored::corrupt;
        event.type = outline.chart.event_names[type];
        event.rank = rank_of(outline.chart.event_names, type);
        event.bytes.resize(in.get_count());
        for (std::uint8_t& byte : event.bytes) byte = in.get(std::uint8_t{255});
    }
    return Restored::yes;
}

/// Every number that it gives is in range. Whether the states can be active at once is not yet known.
template <class States>
Restored decode(const Outline<States>& outline, auto bytes, Record<States>& record, auto& lost) {
    auto in = open_checked(bytes);
    const auto format = static_cast<Format>(in.get(std::uint8_t{255}));
    Restored result = Restored::corrupt;
    if (format == Format::by_name) result = decode_by_name(outline, in, record, lost);
    if (format == Format::by_number) result = decode_by_number(outline, in, record);
    if (in.failed || (result == Restored::yes && !in.has_read_all())) return Restored::corrupt;
    return result;
}

}  // namespace fsm::detail

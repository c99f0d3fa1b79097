#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include <fsm/detail/references.hpp>
#include <fsm/detail/revision.hpp>

// Edits as a snapshot holds them: each is its place in `Edit`, and then its fields. The outline is the
// unedited chart's. `Edit` is a template argument so that only a program that saves compiles these.

namespace fsm::detail {

template <class States, class Edit>
std::vector<std::uint8_t> encode_edits(const Outline<States>& outline, const std::vector<Edit>& edits) {
    if (edits.empty()) return {};
    ByteWriter<Snapshot> out;
    const RowReferences rows{outline};
    for (const Edit& edit : edits) {
        out.put(edit.index());
        if (const auto* action = std::get_if<SetAction>(&edit)) {
            out.put_text(action->state);
            for (const ActionField& field : action_fields) {
                out.put((action->*field.edited).has_value());
                if (action->*field.edited) out.put_text(*(action->*field.edited));
            }
        } else if (const auto* target = std::get_if<SetTarget>(&edit)) {
            rows.write(out, target->row);
            out.put_text(target->to);
            out.put(target->history);
        } else if (const auto* guard = std::get_if<SetGuard>(&edit)) {
            rows.write(out, guard->row);
            out.put_text(guard->when);
            out.put_text(guard->unless);
        } else if (const auto* move = std::get_if<MoveRow>(&edit)) {
            rows.write(out, move->row);
            out.put(move->before == none);
            rows.write(out, move->before);
        }
    }
    return std::move(out.bytes);
}

/// An edit of a row that the chart lacks is a loss. Empty if the bytes are no edits.
template <class Edit, class States>
std::optional<std::vector<Edit>> decode_edits(const Outline<States>& outline,
                                              std::span<const std::uint8_t> bytes, Losses& lost) {
    std::vector<Edit> edits;
    if (bytes.empty()) return edits;
    ByteReader<decltype(bytes)> in{bytes};
    const RowReferences rows{outline};
    while (!in.rest.empty() && !in.failed) {
        const int kind = in.get(int{std::variant_size_v<Edit>} - 1);
        if (kind == 0) {
            SetAction action{in.get_text()};
            for (const ActionField& field : action_fields) {
                if (in.get(1) == 1) action.*field.edited = in.get_text();
            }
            edits.emplace_back(action);
            continue;
        }
        const int row = rows.read(in);
        bool is_found = row != none;
        Edit edit;
        if (kind == 1) edit = SetTarget{row, in.get_text(), static_cast<History>(in.get(2))};
        if (kind == 2) edit = SetGuard{row, in.get_text(), in.get_text()};
        if (kind == 3) {
            const bool goes_last = in.get(1) == 1;
            const int before = rows.read(in);
            is_found = is_found && (goes_last || before != none);
            edit = MoveRow{row, before};
        }
        is_found ? edits.push_back(edit) : lost.push_back({Loss::Kind::edit, "its row is gone"});
    }
    if (in.failed) return std::nullopt;
    return edits;
}

}  // namespace fsm::detail

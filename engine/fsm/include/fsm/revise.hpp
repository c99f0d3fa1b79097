#pragma once

#include <algorithm>
#include <utility>
#include <variant>
#include <vector>

#include <fsm/detail/revision.hpp>
#include <fsm/edit.hpp>

namespace fsm {

/// Makes all of these edits in a description, or none, as `RuntimeMachine::edit` does in a running chart.
/// Whether the result is a sound chart shows when that is built. It takes no `MoveRow`, since the rows of a
/// description are numbered by their order.
[[nodiscard]] inline Edited edit(Description& description, const std::vector<Edit>& changes) {
    detail::Revision<Edit> revision{description};
    Edited result;
    for (const Edit& change : changes) {
        if (const auto* move = std::get_if<MoveRow>(&change))
            return {{}, {"a row of a description cannot be moved by an edit", none, move->row}};
        result.undo.push_back(std::visit([&](const auto& one) { return revision.apply(one); }, change));
        if (revision.mistake) return {{}, *revision.mistake};
    }
    std::ranges::reverse(result.undo);
    description = std::move(revision.description);
    return result;
}

}  // namespace fsm

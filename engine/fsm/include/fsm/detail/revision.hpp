#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fsm/detail/containers.hpp>
#include <fsm/edit.hpp>

namespace fsm::detail {

/// One of a state's callbacks, in a description and in an edit.
struct ActionField {
    std::string_view name;
    std::string StateDescription::*described;
    std::optional<std::string> SetAction::*edited;
};

inline constexpr std::array<ActionField, 5> action_fields{{
    {"enter", &StateDescription::enter, &SetAction::enter},
    {"update", &StateDescription::update, &SetAction::update},
    {"physics_update", &StateDescription::physics_update, &SetAction::physics_update},
    {"exit", &StateDescription::exit, &SetAction::exit},
    {"coroutine", &StateDescription::coroutine, &SetAction::coroutine},
}};

/// A description while it is edited. Whether the result is a sound chart shows when that is built.
template <class Edit>  // `fsm::Edit`, as an argument so that only a program that edits compiles this.
class Revision {
public:
    /// Both are of the chart as it is now.
    Revision(Description described, const Listing& chart)
        : description{std::move(described)}, chart_{&chart} {
        for (int place = 0; place < chart.row_count(); ++place) order.push_back(chart.row_in_place(place));
    }

    /// Of one that is not built yet. It has only the states that it describes, and no `order`.
    explicit Revision(Description described) : description{std::move(described)} {}

    // Each makes the change, and returns the edit that takes it back.

    Edit apply(SetAction edit) {
        auto state = std::ranges::find(description.states, edit.state, &StateDescription::name);
        if (chart_ != nullptr ? chart_->find(edit.state) == none : state == description.states.end())
            return refuse("there is no state \"" + edit.state + "\"");
        if (state == description.states.end()) state = description.states.insert(state, {.name = edit.state});
        for (const ActionField& field : action_fields) {
            if (edit.*field.edited) std::swap(*(edit.*field.edited), (*state).*field.described);
        }
        return edit;
    }

    Edit apply(SetTarget edit) {
        if (!has_row(edit.row)) return {};
        RowDescription& row = at(description.rows, edit.row);
        // One with no target keeps a count of its own, which would be lost.
        const bool is_a_timer = row.after.index() != 0 || row.every.index() != 0;
        if (is_a_timer && edit.to.empty() != row.to.empty())
            return refuse("a timer cannot gain or lose its target", edit.row);
        std::swap(edit.to, row.to);
        std::swap(edit.history, row.history);
        return edit;
    }

    Edit apply(SetGuard edit) {
        if (!has_row(edit.row)) return {};
        std::swap(edit.when, at(description.rows, edit.row).when);
        std::swap(edit.unless, at(description.rows, edit.row).unless);
        return edit;
    }

    Edit apply(MoveRow edit) {
        if (!has_row(edit.row) || (edit.before != none && !has_row(edit.before))) return {};
        if (edit.before == edit.row) return refuse("a row cannot come before itself", edit.row);
        const auto next = order.erase(std::ranges::find(order, edit.row));
        const MoveRow undo{edit.row, next == order.end() ? none : *next};
        order.insert(std::ranges::find(order, edit.before), edit.row);
        return undo;
    }

    /// The fewest edits that make this out of the unedited description.
    [[nodiscard]] std::vector<Edit> changes_from(const Description& unedited) const {
        std::vector<Edit> edits;
        const StateDescription bare;  // A state of an enum needs no description, until an edit gives it one.
        for (std::size_t place = 0; place < description.states.size(); ++place) {
            const StateDescription& now = description.states[place];
            const StateDescription& before = place < unedited.states.size() ? unedited.states[place] : bare;
            SetAction edit{now.name};
            for (const ActionField& field : action_fields) {
                if (now.*field.described != before.*field.described)
                    edit.*field.edited = now.*field.described;
            }
            if (edit != SetAction{now.name}) edits.emplace_back(std::move(edit));
        }
        for (int row = 0; row < std::ssize(description.rows); ++row) {
            const RowDescription& now = at(description.rows, row);
            const RowDescription& before = at(unedited.rows, row);
            if (now.to != before.to || now.history != before.history)
                edits.emplace_back(SetTarget{row, now.to, now.history});
            if (now.when != before.when || now.unless != before.unless)
                edits.emplace_back(SetGuard{row, now.when, now.unless});
        }
        add_moves(edits);
        return edits;
    }

    Description description;
    std::vector<int> order;
    std::optional<Mistake> mistake;

private:
    Edit refuse(const std::string& cause, int row = none) {
        if (!mistake)
            mistake = {description.name + (description.name.empty() ? "" : ": ") + cause, none, row};
        return {};
    }

    bool has_row(int row) {
        if (row < 0 || row >= std::ssize(description.rows)) refuse("there is no row " + std::to_string(row));
        return !mistake;
    }

    /// The longest rising run of rows stays, and the others move.
    void add_moves(std::vector<Edit>& edits) const {
        std::vector<int> ends;  // For each length, the lowest row that ends such a run.
        std::vector<int> earlier(order.size(), none);
        for (const int row : order) {
            const auto end = std::ranges::lower_bound(ends, row);
            if (end != ends.begin()) at(earlier, row) = end[-1];
            end == ends.end() ? ends.push_back(row) : void(*end = row);
        }
        int staying = ends.empty() ? none : ends.back();
        int next = none;
        for (auto row = order.rbegin(); row != order.rend(); next = *row++) {
            if (*row == staying) {
                staying = at(earlier, staying);
            } else {
                edits.emplace_back(MoveRow{*row, next});
            }
        }
    }

    const Listing* chart_ = nullptr;
};

}  // namespace fsm::detail

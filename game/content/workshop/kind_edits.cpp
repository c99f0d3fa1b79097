#include "game/content/workshop/kind_edits.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "game/content/puzzles/actor_reader.hpp"
#include "game/content/workshop/names.hpp"
#include "game/sim/monsters/files/blueprint.hpp"

namespace content::workshop {
namespace {

using sim::files::Extra;
using sim::files::Verb;

/// The keys of a state that name another as a part of its action.
constexpr std::array action_links{"state", "geyser"};

/// Gives `change` each name of a state that says where in the chart something is.
void change_places(Kind& kind, const auto& change) {
    const auto change_key = [&](Keys& keys, const std::string& key) {
        if (keys.contains(key)) set_word(keys, key, change(word_in(keys, key)));
    };
    for (Keys& row : kind.rows) {
        change_key(row, "from");
        change_key(row, "to");
    }
    for (State& state : kind.states) {
        Words children = state.children();
        std::ranges::transform(children, children.begin(), change);
        set_words(state.keys, "children", std::move(children));
    }
    for (const auto& [name, seat] : std::exchange(kind.seats, {})) kind.seats.emplace(change(name), seat);
}

bool attacks(const State& state) { return state.keys.contains("attack"); }

/// A bare `can_attack` takes its range from an attack, so it needs a number before the last one goes.
void spell_out_ranges(Kind& kind) {
    const std::string range = fmt::format("{}", range_toward(kind, fsm::none));
    for (Keys& row : kind.rows) {
        Condition condition = condition_of(row, kind.senses);
        const bool is_changed = condition.change_terms([&](Term& term) {
            if (find_sense(term.sense)->parameter == sim::files::Parameter::range && term.number.empty())
                term.number = range;
        });
        if (is_changed) set_condition(row, std::move(condition));
    }
}

void forget_action(Kind& kind, int state) {
    spell_out_numbers_of(kind, state);
    if (std::ranges::count_if(kind.states, attacks) == 1 && attacks(kind.states[state]))
        spell_out_ranges(kind);
    for (State& other : kind.states) {
        std::erase_if(other.keys, [&](const auto& entry) {
            return std::ranges::count(action_links, entry.first) > 0 &&
                   entry.second == Value{kind.states[state].name};
        });
    }
}

/// Only a box has a history.
void set_children(Kind& kind, int box, Words children) {
    if (children.empty()) {
        kind.states.at(box).keys.erase("history");
        for (int row = 0; row < kind.row_count(); ++row) {
            if (kind.target_of(row) == box) kind.rows[row].erase("history");
        }
    }
    set_words(kind.states.at(box).keys, "children", std::move(children));
}

/// Among the children of its box, if it has one.
void replace_child(Kind& kind, int state, const Words& others) {
    const int box = kind.parent_of(state);
    if (box == fsm::none) return;
    Words children = kind.states[box].children();
    children.insert(children.erase(std::ranges::find(children, kind.states[state].name)), others.begin(),
                    others.end());
    set_children(kind, box, std::move(children));
}

bool awaits_its_end(const Kind& kind, int state) {
    for (int row = 0; row < kind.row_count(); ++row) {
        if (word_in(kind.rows[row], "on") == "done" && kind.leaves(row, state)) return true;
    }
    return false;
}

/// The state that leads to it, or else the first.
int way_back_from(const Kind& kind, int state) {
    for (int row = 0; row < kind.row_count(); ++row) {
        const int source = kind.source_of(row);
        if (kind.target_of(row) == state && source != fsm::none && source != state) return source;
    }
    return 0;
}

void give_extra(Kind& kind, State& state, Extra extra) {
    if (extra == Extra::kinds) set_words(state.keys, "kinds", {kind.name});
    if (extra != Extra::state) return;
    const auto attack = std::ranges::find_if(kind.states, attacks);
    if (attack != kind.states.end()) set_word(state.keys, "state", attack->name);
}

/// Moves the key's value of each table to the other.
void swap_key(Keys& one, Keys& other, std::string_view key) {
    auto mine = one.extract(std::string{key});
    one.insert(other.extract(std::string{key}));
    other.insert(std::move(mine));
}

}  // namespace

bool has_room_for_a_state(const Kind& kind) { return kind.state_count() < sim::files::most_states; }

bool has_room_for_a_row(const Kind& kind) { return kind.row_count() < sim::files::most_rows - 1; }

bool is_free_for_a_state(const Kind& kind, const std::string& name) {
    const auto has_it = [&](const State& state) { return state.name == name || state.prefix() == name; };
    return name != any_state && name != "dead" && std::ranges::none_of(kind.states, has_it);
}

int add_state(Kind& kind, std::string_view name) {
    const auto is_taken = [&](const std::string& wanted) { return !is_free_for_a_state(kind, wanted); };
    const auto place = kind.states.end() - (kind.states.back().is_dead() ? 1 : 0);
    const auto added = kind.states.insert(place, {free_name(name, is_taken)});
    return static_cast<int>(added - kind.states.begin());
}

bool may_remove(const Kind& kind, int state) {
    const auto lives = [](const State& one) { return !one.is_dead(); };
    return lives(kind.states.at(state)) && std::ranges::count_if(kind.states, lives) > 1;
}

void remove_state(Kind& kind, int state) {
    const State gone = kind.states.at(state);
    forget_action(kind, state);
    replace_child(kind, state, gone.children());
    std::erase_if(kind.rows, [&](const Keys& row) {
        return word_in(row, "from") == gone.name || word_in(row, "to") == gone.name;
    });
    kind.seats.erase(gone.name);
    kind.states.erase(kind.states.begin() + state);
    if (state == 0 && gone.is_a_box()) return start_in(kind, kind.place_of(gone.children().front()));
    if (kind.states.front().is_dead()) std::swap(kind.states[0], kind.states[1]);
}

void rename_state(Kind& kind, int state, std::string_view name) {
    State& renamed = kind.states.at(state);
    const std::string old = renamed.name;
    const std::string fresh = free_name(
        name, [&](const std::string& wanted) { return wanted != old && !is_free_for_a_state(kind, wanted); });
    renamed.name = fresh;
    change_places(kind, [&](const std::string& place) { return place == old ? fresh : place; });
    for (State& other : kind.states) {
        for (const std::string link : action_links) {
            if (word_in(other.keys, link) == old) set_word(other.keys, link, fresh);
        }
    }
    if (renamed.keys.contains("key")) return;
    change_names(kind, [&](std::string& number) {
        if (number.starts_with(old + '.')) number.replace(0, old.size(), fresh);
    });
}

void set_verb(Kind& kind, int state, const Verb* verb) {
    constexpr auto lasting =
        std::to_array<std::string_view>({"sends", "add", "reset", "spawn", "asleep", "locked"});
    forget_action(kind, state);
    State& changed = kind.states.at(state);
    std::erase_if(changed.keys,
                  [&](const auto& entry) { return std::ranges::count(lasting, entry.first) == 0; });
    if (verb == nullptr) return;
    give_extra(kind, changed, verb->extra);
    set_word(changed.keys, verb->attack ? "attack" : "do", std::string{verb->name});

    // On the grid of a puzzle, a verb that is done begins again.
    if (verb->run == nullptr || awaits_its_end(kind, state) || kind.is_an_actor() ||
        !has_room_for_a_row(kind))
        return;
    set_word(kind.rows.at(add_row(kind, state, way_back_from(kind, state))), "on", "done");
}

void nest(Kind& kind, int state, int box) {
    if (kind.parent_of(state) == box) return;
    replace_child(kind, state, {});
    if (box == fsm::none) return;
    Words children = kind.states.at(box).children();
    children.push_back(kind.states[state].name);
    set_children(kind, box, std::move(children));
}

void put_in_a_new_box(Kind& kind, int state) {
    const int box = add_state(kind, "group");
    replace_child(kind, state, {kind.states[box].name});
    set_children(kind, box, {kind.states[state].name});
}

void start_in(Kind& kind, int state) {
    for (int inner = state; kind.parent_of(inner) != fsm::none; inner = kind.parent_of(inner)) {
        Words children = kind.states[kind.parent_of(inner)].children();
        std::ranges::stable_partition(
            children, [&](const std::string& child) { return child == kind.states[inner].name; });
        set_children(kind, kind.parent_of(inner), std::move(children));
    }
    std::rotate(kind.states.begin(), kind.states.begin() + state, kind.states.begin() + state + 1);
}

int add_row(Kind& kind, int from, int to) {
    // After the last one out of the same state, so that the file keeps those together.
    int place = kind.row_count();
    for (int row = 0; row < kind.row_count(); ++row) {
        if (kind.source_of(row) == from) place = row + 1;
    }
    kind.rows.emplace(kind.rows.begin() + place);
    set_source(kind, place, from);
    set_end(kind, place, {to});
    return place;
}

int give_its_turn(Kind& kind, int row) {
    const auto cause_of = [&](int any) {
        Keys cause = kind.rows[any];
        std::erase_if(cause, [](const auto& entry) {
            return std::ranges::count(puzzles::condition_keys, entry.first) == 0;
        });
        return cause;
    };
    const Keys cause = cause_of(row);
    Keys trigger = cause;
    std::erase_if(trigger, [](const auto& entry) { return entry.first != "on"; });
    for (int earlier = 0; earlier < row; ++earlier) {
        if (kind.source_of(earlier) != kind.source_of(row) || cause_of(earlier) != trigger ||
            kind.target_of(earlier) == fsm::none)
            continue;
        std::rotate(kind.rows.begin() + earlier, kind.rows.begin() + row, kind.rows.begin() + row + 1);
        if (cause == trigger) kind.rows.erase(kind.rows.begin() + earlier + 1);
        return earlier;
    }
    return row;
}

void set_source(Kind& kind, int row, int from) {
    set_word(kind.rows.at(row), "from",
             from == fsm::none ? std::string{any_state} : kind.states.at(from).name);
}

void set_end(Kind& kind, int row, puzzles::Destination to) {
    Keys& keys = kind.rows.at(row);
    set_word(keys, "to", kind.states.at(to.state).name);
    set_word(keys, "history",
             to.history == fsm::History::forget ? "" : std::string{fsm::name_of(to.history)});
    // Or it would be passed over.
    set_flag(keys, "reenter",
             kind.holds(to.state, kind.source_of(row)) && to.history == fsm::History::forget);
}

int neighbour_of(const Kind& kind, int row, int step) {
    for (int other = row + step; other >= 0 && other < kind.row_count(); other += step) {
        if (kind.source_of(other) == kind.source_of(row)) return other;
    }
    return fsm::none;
}

Term usual_term(const Kind& kind, const sim::files::Sense& sense) {
    using sim::files::Parameter;
    constexpr std::array topics{"", "hero", "noise", "count"};
    Term term{std::string{sense.name}, topics.at(static_cast<std::size_t>(sense.topic))};
    const bool has_a_range = sense.parameter == Parameter::range && std::ranges::any_of(kind.states, attacks);
    if (sense.parameter && !sense.usual && !has_a_range)
        term.number = sense.parameter == Parameter::percent ? "50" : "3";
    return term;
}

void make(Kind& kind, const puzzles::Edit& edit) {
    if (edit.kind == puzzles::EditKind::arrow) return set_end(kind, edit.one.number, edit.to);
    if (edit.kind == puzzles::EditKind::conditions) {
        for (const std::string_view key : puzzles::condition_keys)
            swap_key(kind.rows.at(edit.one.number), kind.rows.at(edit.other.number), key);
        return;
    }
    State& one = kind.states.at(edit.one.number);
    State& other = kind.states.at(edit.other.number);
    std::swap(one, other);
    swap_key(one.keys, other.keys, "locked");
    change_places(kind, [&](const std::string& name) {
        return name == one.name ? other.name : name == other.name ? one.name : name;
    });
}

}  // namespace content::workshop

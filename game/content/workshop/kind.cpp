#include "game/content/workshop/kind.hpp"

#include <algorithm>

namespace content::workshop {

const sim::files::Verb* find_verb(std::string_view name) {
    for (const auto verbs : {sim::files::movement_verbs(), sim::files::attack_verbs()}) {
        const auto found = std::ranges::find(verbs, name, &sim::files::Verb::name);
        if (found != verbs.end()) return &*found;
    }
    return nullptr;
}

const sim::files::Sense* find_sense(std::string_view name) {
    const auto senses = sim::files::senses();
    const auto found = std::ranges::find(senses, name, &sim::files::Sense::name);
    return found == senses.end() ? nullptr : &*found;
}

const sim::files::Verb* State::verb() const {
    return find_verb(word_in(keys, keys.contains("do") ? "do" : "attack"));
}

int Kind::place_of(std::string_view state) const {
    const auto found = std::ranges::find(states, state, &State::name);
    return found == states.end() ? fsm::none : static_cast<int>(found - states.begin());
}

int Kind::parent_of(int state) const {
    const auto found = std::ranges::find_if(states, [&](const State& other) {
        return other.is_a_box() && std::ranges::count(other.children(), states.at(state).name) > 0;
    });
    return found == states.end() ? fsm::none : static_cast<int>(found - states.begin());
}

fsm::History Kind::history_of(int row) const {
    const std::string word = word_in(rows.at(row), "history");
    return word == "deep"      ? fsm::History::deep
           : word == "shallow" ? fsm::History::shallow
                               : fsm::History::forget;
}

bool Kind::holds(int outer, int state) const {
    return state != fsm::none && (state == outer || holds(outer, parent_of(state)));
}

bool Kind::leaves(int row, int state) const {
    return source_of(row) == fsm::none ? !states.at(state).is_dead() : holds(source_of(row), state);
}

bool Kind::is_first(int state) const {
    const int parent = parent_of(state);
    return parent == fsm::none ? holds(state, 0) : states[parent].children().front() == states[state].name;
}

}  // namespace content::workshop

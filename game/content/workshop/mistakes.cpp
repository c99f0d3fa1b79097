#include "game/content/workshop/mistakes.hpp"

#include <algorithm>
#include <set>

#include "game/content/puzzles/puzzle.hpp"
#include "game/content/workshop/condition.hpp"
#include "game/content/workshop/names.hpp"
#include "game/sim/monsters/files/whom.hpp"
#include "game/sim/monsters/signals.hpp"

namespace content::workshop {
namespace {

using What = Mistake::What;

bool lists(const Words& words, std::string_view word) { return std::ranges::count(words, word) > 0; }

void add_new(Words& words, const Words& more) {
    for (const std::string& word : more) {
        if (!lists(words, word)) words.push_back(word);
    }
}

bool is_a_kind(const std::string& whom) {
    return !whom.empty() && !whom.starts_with('@') &&
           std::ranges::count(fsm::names<sim::files::Who>, whom) == 0;
}

bool contradicts_itself(const Condition& condition) {
    const auto denies_another = [&](const Condition& part) {
        Condition opposite = part;
        opposite.term.is_negated = !part.term.is_negated;
        return part.form == Condition::Form::term && std::ranges::count(condition.parts, opposite) > 0;
    };
    return condition.form == Condition::Form::all && std::ranges::any_of(condition.parts, denies_another);
}

class ChartChecker {
public:
    ChartChecker(Kind kind, const Design& design, const Words& kinds, const Words& signals,
                 std::vector<Mistake>& found)
        : kind_{std::move(kind)}, design_{design}, kinds_{kinds}, signals_{signals}, found_{found} {
        for (int row = 0; row < kind_.row_count(); ++row) {
            conditions_.push_back(condition_of(kind_.rows[row], kind_.senses));
            sources_.push_back(kind_.source_of(row));
            fsm::Set& leaves = tried_in_.emplace_back();
            for (int state = 0; state < kind_.state_count(); ++state) {
                if (!kind_.states[state].is_a_box() && kind_.leaves(row, state)) leaves.add(state);
            }
        }
    }

    void check() {
        fsm::Set left;
        for (int row = 0; row < kind_.row_count(); ++row) {
            check_names(kind_.rows[row], {.row = row});
            for (const Term& term : conditions_[row].terms()) check_term(term, row);
            if (const std::optional<What> why = why_it_never_fires(row)) {
                add(*why, {.row = row});
            } else if (kind_.target_of(row) != fsm::none) {
                left = left | tried_in_[row];
            }
        }
        const fsm::Set reached = states_reached();
        for (int state = 0; state < kind_.state_count(); ++state)
            check_state(state, reached.has(state), left.has(state));
        check_size();
    }

private:
    struct Where {
        int state = fsm::none;
        int row = fsm::none;
    };

    void add(What what, Where where, std::string detail = {}) {
        found_.push_back({what, kind_.name, where.state, where.row, std::move(detail)});
    }

    [[nodiscard]] bool is_in(int row, const auto& fits) const {
        return std::ranges::any_of(kind_.states, [&](const State& state) {
            return tried_in_[row].has(static_cast<int>(&state - kind_.states.data())) && fits(state);
        });
    }

    static bool comes_to_an_end(const State& state) {
        return state.verb() != nullptr && state.verb()->run != nullptr;
    }

    /// Whether the earlier row is taken whenever the later one could be.
    [[nodiscard]] bool outranks(int earlier, int later) const {
        const Keys& first = kind_.rows[earlier];
        const Keys& second = kind_.rows[later];
        const bool is_sooner =
            !first.contains("after") || number_under(kind_, first, "after").value_or(1e9) <=
                                            number_under(kind_, second, "after").value_or(0);
        // A row into an attack is passed over while that is cut.
        const int target = kind_.target_of(earlier);
        return sources_[earlier] == sources_[later] && sources_[earlier] != fsm::none &&
               target != fsm::none && !kind_.states[target].keys.contains("attack") &&
               !first.contains("weight") && word_in(first, "on") == word_in(second, "on") && is_sooner &&
               (conditions_[earlier].parts.empty() || conditions_[earlier] == conditions_[later]);
    }

    [[nodiscard]] std::optional<What> why_it_never_fires(int row) const {
        const Keys& keys = kind_.rows[row];
        const std::string on = word_in(keys, "on");
        const auto blocks = [](const State& state) {
            return flag_in(state.keys, "blocks") || word_in(state.keys, "do") == "block";
        };
        if (on == "done" && !is_in(row, comes_to_an_end)) return What::never_done;
        if (on == "blocked" && !is_in(row, blocks)) return What::never_blocks;
        if (contradicts_itself(conditions_[row])) return What::contradiction;
        if (sources_[row] != fsm::none && sources_[row] == kind_.target_of(row) &&
            !flag_in(keys, "reenter") && on.empty() && !kind_.states[sources_[row]].is_a_box())
            return What::already_there;
        for (int earlier = 0; earlier < row; ++earlier) {
            if (outranks(earlier, row)) return What::shadowed;
        }
        return std::nullopt;
    }

    /// As the core counts them: a row's condition does not matter.
    [[nodiscard]] fsm::Set states_reached() const {
        fsm::Set reached;
        const auto enter = [&](int state) {
            while (kind_.states[state].is_a_box())
                state = kind_.place_of(kind_.states[state].children().front());
            for (; state != fsm::none; state = kind_.parent_of(state)) reached.add(state);
        };
        enter(0);
        for (int known = 0; std::exchange(known, reached.size()) != reached.size();) {
            for (int row = 0; row < kind_.row_count(); ++row) {
                if (kind_.target_of(row) != fsm::none && tried_in_[row].meets(reached) &&
                    why_it_never_fires(row) != What::never_done)
                    enter(kind_.target_of(row));
            }
        }
        return reached;
    }

    [[nodiscard]] bool has_sure_end(int state) const {
        for (int row = 0; row < kind_.row_count(); ++row) {
            const Keys& keys = kind_.rows[row];
            if (tried_in_[row].has(state) && word_in(keys, "on") == "done" && keys.contains("to") &&
                conditions_[row].parts.empty())
                return true;
        }
        return false;
    }

    void check_state(int place, bool is_reached, bool is_left) {
        const State& state = kind_.states[place];
        check_names(state.keys, {place});
        // In a puzzle, a state that nothing leads to or from is often the point.
        if (state.is_dead() || design_.puzzle) return;
        if (!is_reached) add(What::unreachable, {place});
        if (state.is_a_box()) return;
        if (comes_to_an_end(state) && !has_sure_end(place) && !kind_.top.contains("grid_ticks"))
            return add(What::no_end_arrow, {place});
        const bool is_alone = kind_.state_count() == 2;
        if (!is_left && !is_alone && word_in(state.keys, "do") != "die") add(What::dead_end, {place});
    }

    void check_kind(const std::string& name, Where where) {
        if (!lists(kinds_, name)) add(What::unknown_kind, where, name);
    }

    void check_whom(const std::string& whom, Where where) {
        if (is_a_kind(whom)) check_kind(whom, where);
    }

    void check_counter(const std::string& name, Where where) {
        if (!lists(counters_, name)) add(What::idle_counter, where, name);
    }

    void check_names(const Keys& keys, Where where) {
        for (const char* key : {"spawn", "kinds"}) {
            for (const std::string& name : words_in(keys, key)) check_kind(name, where);
        }
        for (const std::string& counter : words_in(keys, "reset")) check_counter(counter, where);
        check_whom(word_in(keys, "target"), where);
    }

    void check_term(const Term& term, int row) {
        const sim::files::Topic topic = find_sense(term.sense)->topic;
        if (topic == sim::files::Topic::whom) check_whom(term.topic, {.row = row});
        if (topic == sim::files::Topic::counter) check_counter(term.topic, {.row = row});
        if (topic == sim::files::Topic::signal && !term.is_negated && !lists(signals_, term.topic))
            add(What::unsent_signal, {.row = row}, term.topic);
    }

    void check_size() {
        if (!design_.puzzle || !kind_.is_shown()) return;
        const auto boxes = std::ranges::count_if(kind_.states, &State::is_a_box);
        if (kind_.state_count() - boxes > puzzles::most_states || kind_.row_count() > puzzles::most_arrows)
            add(What::too_large, {});
    }

    Kind kind_;
    const Design& design_;
    const Words& kinds_;
    const Words& signals_;
    std::vector<Mistake>& found_;
    Words counters_ = deeds_in(kind_, "add");
    // By row.
    std::vector<Condition> conditions_;
    std::vector<int> sources_;
    std::vector<fsm::Set> tried_in_;
};

}  // namespace

Words deeds_in(const Kind& kind, std::string_view key) {
    Words names;
    for (const State& state : kind.states) add_new(names, words_in(state.keys, key));
    for (const Keys& row : kind.rows) add_new(names, words_in(row, key));
    return names;
}

Words kinds_at_hand(const Design& design, const sim::Roster& roster, const PuzzleStock& stock) {
    Words kinds;
    for (const Kind& kind : design.kinds) kinds.push_back(kind.name);
    const std::vector<std::string_view> of_the_run = roster.names();
    add_new(kinds, design.puzzle ? stock.pieces : Words{of_the_run.begin(), of_the_run.end()});
    return kinds;
}

Words signals_in(const Design& design, const sim::Roster& roster, const PuzzleStock& stock) {
    Words signals{std::string{sim::noise_signal}};
    for (const Kind& kind : design.kinds) add_new(signals, deeds_in(stock.whole(kind), "sends"));
    for (const Piece& piece : design.pieces) {
        if (design.find_kind(piece.kind) != nullptr) continue;
        const sim::Species* species = roster.find(piece.kind);
        // A puzzle's pieces send their own names.
        add_new(signals, design.puzzle ? Words{piece.kind} : species != nullptr ? species->sends : Words{});
    }
    return signals;
}

std::vector<Mistake> mistakes_in(const Design& design, const sim::Roster& roster, const PuzzleStock& stock) {
    Words called;
    for (const Kind& kind : design.kinds) {
        for (const char* key : {"spawn", "kinds"}) add_new(called, deeds_in(kind, key));
    }
    // A puzzle has only those of the ready-made pieces that can appear in it.
    Words kinds = kinds_at_hand(design, roster, stock);
    std::erase_if(kinds, [&](const std::string& kind) {
        return design.puzzle && design.find_kind(kind) == nullptr && design.find_piece(kind) == nullptr &&
               !lists(called, kind);
    });

    const Words signals = signals_in(design, roster, stock);
    std::vector<Mistake> found;
    for (const Kind& kind : design.kinds)
        ChartChecker{stock.whole(kind), design, kinds, signals, found}.check();
    for (const char* key : {"win", "lose"}) {
        for (const Term& term : parse_condition(word_in(design.puzzle.value_or(Keys{}), key), {}).terms()) {
            if (find_sense(term.sense)->topic == sim::files::Topic::whom && is_a_kind(term.topic) &&
                !lists(kinds, term.topic))
                found.push_back({.what = What::unknown_in_goal, .detail = term.topic});
        }
    }
    const sim::RoomPlan plan = design.plan();
    if (plan.is_solid(design.hero) || plan.is_flooded(design.hero))
        found.push_back({.what = What::in_a_wall, .detail = "you"});
    for (const Piece& piece : design.pieces) {
        if (!lists(kinds, piece.kind)) found.push_back({.what = What::unknown_piece, .detail = piece.kind});
        if (plan.is_solid(piece.at)) found.push_back({.what = What::in_a_wall, .detail = piece.kind});
    }
    for (const Kind& kind : design.kinds) {
        if (design.puzzle && kind.is_shown() && design.find_piece(kind.name) == nullptr &&
            !lists(called, kind.name))
            found.push_back({.what = What::not_placed, .kind = kind.name, .detail = kind.name});
    }
    std::ranges::stable_sort(found, {}, &Mistake::what);
    return found;
}

}  // namespace content::workshop

#include "game/view/picture/charts/kind_chart.hpp"

#include <algorithm>

#include <fsm/routes.hpp>

#include "game/sim/monsters/cuts.hpp"
#include "game/sim/scene/scene.hpp"
#include "game/sim/scene/sever_tuning.hpp"
#include "game/view/picture/canvas.hpp"
#include "game/view/picture/hud/wording.hpp"

namespace view::charts {
namespace {

/// From which of the states that it applies in a row is drawn.
enum class Drawn : std::uint8_t {
    from_each,
    once,       ///< It applies in so many that its arrows would hide the rest.
    if_needed,  ///< Only if nothing else leads to its target.
};

Drawn how_drawn(const sim::Species& kind, int leaf, fsm::RowOut out) {
    const fsm::RowInfo& row = kind.chart->row(out.row);
    const int state = sim::main_state(*kind.chart, leaf);
    if (row.cause == "Interrupted" || (kind.moves.has(state) && row.trigger == fsm::Trigger::update))
        return Drawn::if_needed;
    const bool is_inherited = out.source != leaf && out.source != state;
    const bool is_usual_end = row.trigger == fsm::Trigger::done && row.guard.empty();
    return row.any_state() || (is_inherited && !is_usual_end) ? Drawn::once : Drawn::from_each;
}

/// Without those that can never be taken there.
std::vector<fsm::RowOut> live_rows_out_of(const fsm::Listing& chart, int leaf) {
    std::vector<fsm::RowOut> live;
    bool can_be_done = chart.state(leaf).coroutine;
    for (const fsm::RowOut out : fsm::rows_out_of(chart, leaf)) {
        const fsm::RowInfo& row = chart.row(out.row);
        const bool is_on_done = row.trigger == fsm::Trigger::done;
        if (row.to == fsm::none || (is_on_done && !can_be_done)) continue;
        live.push_back(out);
        if (is_on_done && row.guard.empty() && !row.weighted) can_be_done = false;
    }
    return live;
}

}  // namespace

KindChart::KindChart(const sim::Species& kind) : kind_{kind} {
    const fsm::Listing& chart = *kind.chart;
    struct Later {
        int leaf;
        int row;
        Drawn drawn;
    };
    for (int state = 0; state < chart.state_count(); ++state) {
        const int shown = sim::main_state(chart, chart.first_leaf(state));
        shown_as_.push_back(chart.state(shown).final ? fsm::none : shown);
        if (shown_as_.back() != fsm::none) states_.add(shown);
    }
    std::vector<Later> later;
    for (int leaf = 0; leaf < chart.state_count(); ++leaf) {
        if (!chart.is_leaf(leaf) || shown_as(leaf) == fsm::none) continue;
        for (const fsm::RowOut out : live_rows_out_of(chart, leaf)) {
            const Drawn drawn = how_drawn(kind, leaf, out);
            drawn == Drawn::from_each ? add_link(leaf, out.row) : later.push_back({leaf, out.row, drawn});
        }
    }
    fold_first_state();
    for (const Drawn turn : {Drawn::once, Drawn::if_needed}) {
        for (const auto& [leaf, row, drawn] : later) {
            const bool is_there = turn == Drawn::once ? std::ranges::count(links_, row, &Link::row) > 0
                                                      : way_into(shown_as(chart.row(row).to)) != nullptr;
            if (drawn == turn && !is_there && shown_as(leaf) != shown_as(chart.row(row).to))
                add_link(leaf, row);
        }
    }
}

void KindChart::add_link(int from, int row) {
    const fsm::Listing& chart = *kind_.chart;
    const fsm::RowInfo& info = chart.row(row);
    // By history it goes back to whichever phase it was in.
    std::vector<int> targets = chart.children(info.to);
    std::erase_if(targets, [&](int child) { return chart.is_leaf(child); });
    if (info.history == fsm::History::forget || targets.empty()) targets = {info.to};
    for (const int target : targets) {
        const Link added{shown_as(from), shown_as(target), row};
        const bool stays_inside =
            added.from == added.to &&
            (from != added.from || !(info.reenter || info.trigger == fsm::Trigger::done));
        if (added.to != fsm::none && !stays_inside && link(added.from, added.to) == nullptr)
            links_.push_back(added);
    }
}

void KindChart::fold_first_state() {
    const int first = shown_as(kind_.chart->initial);
    if (first == fsm::none || kind_.moves.has(first)) return;
    const auto is_its_twin = [&](const Link& there) {
        if (there.from != first || kind_.moves.has(there.to) || link(there.to, first) == nullptr)
            return false;
        bool shares_an_attack = false;
        for (const Link& own : links_) {
            if (own.from != first || own.to == there.to) continue;
            const Link* twins = link(there.to, own.to);
            if (twins == nullptr || twins->row != own.row) return false;
            shares_an_attack = shares_an_attack || kind_.moves.has(own.to);
        }
        return shares_an_attack;
    };
    const auto found = std::ranges::find_if(links_, is_its_twin);
    if (found == links_.end()) return;
    const int twin = found->to;
    states_.remove(first);
    std::ranges::replace(shown_as_, first, twin);
    for (Link old : std::exchange(links_, {})) {
        if (old.from == first || (old.from == twin && old.to == first)) continue;
        old.to = shown_as(old.to);
        if (link(old.from, old.to) == nullptr) links_.push_back(old);
    }
}

int KindChart::shown_as(int state) const { return state == fsm::none ? fsm::none : shown_as_.at(state); }

std::vector<KindChart::Link> KindChart::links_among(fsm::Set states) const {
    std::vector<Link> found = links_;
    std::erase_if(found, [&](const Link& one) { return !states.has(one.from) || !states.has(one.to); });
    return found;
}

const KindChart::Link* KindChart::link(int from, int to) const {
    const auto found =
        std::ranges::find_if(links_, [&](const Link& one) { return one.from == from && one.to == to; });
    return found == links_.end() ? nullptr : &*found;
}

const KindChart::Link* KindChart::way_into(int state, int likely_source) const {
    if (const Link* likely = link(shown_as(likely_source), state); likely != nullptr && likely->from != state)
        return likely;
    const auto found =
        std::ranges::find_if(links_, [&](const Link& one) { return one.to == state && one.from != state; });
    return found == links_.end() ? nullptr : &*found;
}

fsm::Set KindChart::part_round(int state, int most) const {
    const auto fits = [&](fsm::Set part, int most_states) {
        return part.size() <= most_states && std::ssize(links_among(part)) <= most_states + 5;
    };
    if (fits(states_, most)) return states_;
    const int parent = kind_.chart->parent(state);
    fsm::Set group;
    for (const int other : states_) {
        if (parent != fsm::none && kind_.chart->contains(parent, other)) group.add(other);
    }
    const bool shows_its_group = group.size() > 1 && fits(group, most);
    fsm::Set part = shows_its_group ? group : fsm::Set::of(state);

    // Neighbours are not worth a crowded picture.
    const int most_with_neighbours = std::min(most, 5);
    const auto add_if_it_fits = [&](int other) {
        if (fits(part | fsm::Set::of(other), most_with_neighbours)) part.add(other);
    };
    const fsm::Set core = part;
    for (const Link& one : links_) {
        if (core.has(one.to) && (kind_.moves.has(one.to) || !shows_its_group)) add_if_it_fits(one.from);
    }
    for (const Link& one : links_) {
        if (!shows_its_group && part.has(one.from) && kind_.moves.has(one.to)) add_if_it_fits(one.to);
    }
    for (const Link& one : links_) {
        if (core.has(one.from) && kind_.chart->row(one.row).history == fsm::History::forget)
            add_if_it_fits(one.to);
    }
    return part;
}

State state_of(const content::Catalogue& catalogue, const sim::Species& kind, int state) {
    return {sim::Move{&kind, state}, state_label(catalogue, kind, state),
            kind.moves.has(state) ? BadgeRing::threat : BadgeRing::plain};
}

State state_of(const content::Catalogue& catalogue, const sim::Monster& monster, int state) {
    const sim::Move held = sim::held_in(monster, state).move;
    State shown = state_of(catalogue, *held.species, held.state);
    shown.ring = ring_of(monster, state);
    shown.clock = share_of(sim::ticks_to_regrow(monster, state),
                           std::max(1, monster.scene().tuning().sever.regrow_ticks));
    return shown;
}

BadgeRing ring_of(const sim::Monster& monster, int state) {
    if (!monster.species.moves.has(state)) return BadgeRing::plain;
    if (monster.lost_moves.has(state)) return BadgeRing::lost;
    return sim::held_in(monster, state).is_given ? BadgeRing::given : BadgeRing::threat;
}

}  // namespace view::charts

#pragma once

#include <span>
#include <vector>

#include "game/sim/monsters/monster.hpp"
#include "game/view/picture/charts/chart.hpp"

namespace view::charts {

/// What a player needs of a kind's chart. An attack is one state, and so is waiting with walking if both lead
/// to the same attacks. Death is left out, and so are the rows that only break off an attack. States go by
/// their numbers in the kind's own chart.
class KindChart {
public:
    /// An arrow. Of several rows between the same states, it is the first that is tried.
    struct Link {
        int from;
        int to;
        int row;
    };

    /// The kind must outlive it.
    explicit KindChart(const sim::Species& kind);

    [[nodiscard]] fsm::Set states() const { return states_; }
    /// The one that stands for that state. `fsm::none` if it is left out.
    [[nodiscard]] int shown_as(int state) const;

    [[nodiscard]] std::vector<Link> links_among(fsm::Set states) const;
    /// Null if there is none.
    [[nodiscard]] const Link* link(int from, int to) const;
    /// The one from `likely_source` if there is one, or else the first. Null if nothing leads there.
    [[nodiscard]] const Link* way_into(int state, int likely_source = fsm::none) const;

    /// All of a chart with no more than `most` states. Of a larger one, the group that the state is in, such
    /// as a boss's phase, or else what is nearest to it.
    [[nodiscard]] fsm::Set part_round(int state, int most) const;

private:
    void add_link(int from, int row);
    void fold_first_state();

    const sim::Species& kind_;
    fsm::Set states_;
    std::vector<int> shown_as_;  ///< By state.
    std::vector<Link> links_;
};

/// Of the badge of that state, after cuts and trades.
[[nodiscard]] BadgeRing ring_of(const sim::Monster& monster, int state);

/// That state as its kind is born with it.
[[nodiscard]] State state_of(const content::Catalogue& catalogue, const sim::Species& kind, int state);
/// The same as it is now in that monster, after cuts and trades.
[[nodiscard]] State state_of(const content::Catalogue& catalogue, const sim::Monster& monster, int state);

}  // namespace view::charts

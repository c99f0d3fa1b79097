#pragma once

#include <bitset>
#include <optional>

#include "game/sim/basics/hasher.hpp"

// No phase of a boss can be skipped. Its rows say where its phases begin, and until the next one has, it
// keeps half of the health that is that phase's share.

namespace sim {

class Monster;

/// Which phases one boss still has to show.
class PhaseKeeper {
public:
    [[nodiscard]] int least_health(const Monster& boss) const;

    /// Call for each row that it takes.
    void note_row(const Monster& boss, int row);

    /// Call after each update. If the boss has waited too long at its least health for its own rows, this
    /// gives the state in which the next phase begins, and counts that phase as shown.
    [[nodiscard]] std::optional<int> overdue_state(const Monster& boss);

    void hash_into(Hasher& hasher) const { hasher.add(waited_ticks_); }

private:
    /// Percentages of its full health.
    using Marks = std::bitset<101>;

    struct NextPhase {
        int state = 0;
        int least_health = 0;
        int mark = 0;  ///< 0 if it does not begin at a mark.
    };

    [[nodiscard]] Marks marks_ahead(const Monster& boss) const;
    [[nodiscard]] std::optional<NextPhase> next_phase(const Monster& boss) const;

    Marks passed_;  ///< Those at which it has taken a row.
    int waited_ticks_ = 0;
};

}  // namespace sim

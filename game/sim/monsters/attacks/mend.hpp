#pragma once

#include "game/sim/monsters/attacks/performance.hpp"

namespace sim::verbs {

/// The friend in reach and in sight who needs that mending most. Null if none needs it.
[[nodiscard]] const Actor* neediest(const Fighter& mender, const Attack& mend);

/// Heals a friend, and hurts the foes round it.
struct Mend : Performance {
    using Performance::Performance;

    Area aim() override;
    void follow() override;
    void land(const Area& area) override;
};

}  // namespace sim::verbs

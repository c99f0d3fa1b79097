#pragma once

#include "game/sim/monsters/attacks/performance.hpp"

namespace sim::verbs {

/// The friend in reach and in sight who needs that mending most. Null if none needs it.
[[nodiscard]] const Actor* neediest(const Fighter& mender, const Attack& mend);

/// Heals a friend, and hurts the foes round it. If it was given, it heals whoever it is aimed at.
struct Mend : Performance {
    using Performance::Performance;

    void begin_warning() override;
    void follow() override;
    void land(const Area& area) override;
};

}  // namespace sim::verbs

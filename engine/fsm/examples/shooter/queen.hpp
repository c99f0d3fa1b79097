#pragma once

#include <fsm/runtime.hpp>

#include "gnats.hpp"
#include "world.hpp"

namespace shooter {

/// She hatches the gnats and gives them orders. Her chart is built at run time, so a charm can edit it.
struct Queen {
    /// Her machine's actor.
    struct Hive {
        Body& body;
        Swarm& swarm;
        World& world;
    };
    using Chart = fsm::RuntimeChart<fsm::StateId, Hive, fsm::Observers>;
    using Mind = fsm::RuntimeMachine<Chart>;

    Body body;
    Mind mind = new_mind();
    int charmed_ticks = 0;  ///< That are left.

    [[nodiscard]] static Mind new_mind();

    void charm();
    void tick(Swarm& swarm, World& world);
};

}  // namespace shooter

#pragma once

namespace sim {
class World;
}

namespace view {

/// How hard a controller should shake for what happened in the last tick, from 0 to 1.
[[nodiscard]] float rumble_for(const sim::World& world);

}  // namespace view

#include "game/view/sound/rumble.hpp"

#include <algorithm>

#include "game/sim/scene/event.hpp"
#include "game/sim/world/world.hpp"

namespace view {
namespace {

float rumble_of_hit(const sim::event::Hit& hit, const sim::World& world) {
    if (hit.to == world.hero().id) return 1;
    if (hit.source == sim::Source::sword) return hit.force >= sim::Force::heavy ? 0.55F : 0.25F;
    // A given fire hurts again and again, with no force.
    return hit.is_given && hit.force != sim::Force::none ? 0.8F : 0;
}

float rumble_of(const sim::Event& event, const sim::World& world) {
    if (const auto* hit = event.as<sim::event::Hit>()) return rumble_of_hit(*hit, world);
    if (const auto* swap = event.as<sim::event::Swap>())
        return swap->other.holder == world.hero().id ? 0.9F : 0.3F;
    if (event.is<sim::event::Trade>()) return 0.7F;
    if (event.is<sim::event::Plunge>() || event.is<sim::event::Shed>()) return 0.5F;
    return event.is<sim::event::Sever>() ? 0.4F : 0;
}

}  // namespace

float rumble_for(const sim::World& world) {
    float strength = 0;
    for (const sim::Event& event : world.events()) strength = std::max(strength, rumble_of(event, world));
    return strength;
}

}  // namespace view

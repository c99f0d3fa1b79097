#pragma once

#include <optional>

#include "engine/platform/sound_bus.hpp"
#include "game/sim/scene/event.hpp"
#include "game/view/sound/sound_bank.hpp"

namespace sim {
class World;
}

namespace view {

/// How an event is heard.
struct EventSound {
    SoundName name;
    platform::Priority priority = platform::Priority::normal;
    bool everywhere = false;            ///< It belongs to the room as a whole, and has no place in it.
    std::optional<SoundName> borrowed;  ///< For a kind that has no such sound of its own.
    std::optional<SoundName> layer;     ///< Played together with it.
};

/// The name is the event's type and then, mostly, the actor's kind and state. For a part of an attack they
/// are those that the attack comes from, whoever makes it. No kind is named here.
[[nodiscard]] EventSound sound_of(const sim::Event& event, const sim::World& world);

}  // namespace view

#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "game/sim/world/world.hpp"

namespace view::insight {

/// The last few transitions of everyone in the room, of their own machines and of their conditions, and the
/// changes to the attacks that their states hold.
class History {
public:
    struct Edit {
        enum class Kind : std::uint8_t { cut, trade, swap, shed };

        Kind kind{};
        std::string_view out;  ///< The names of moves.
        std::string_view in;
    };

    struct Entry {
        int tick = 0;  ///< On the room's clock.
        std::variant<fsm::Transition, Edit> what;
    };

    /// Call after each tick.
    void follow(const sim::World& world);

    /// The newest first.
    [[nodiscard]] std::span<const Entry> of(sim::ActorId actor) const;

private:
    struct Past {
        sim::ActorId actor;
        std::array<Entry, 5> entries{};
        std::size_t count = 0;
    };

    void add(sim::ActorId actor, const Entry& entry);

    std::vector<Past> by_slot_;
};

}  // namespace view::insight

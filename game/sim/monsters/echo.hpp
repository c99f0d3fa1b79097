#pragma once

#include <optional>

#include "game/sim/monsters/graft.hpp"

namespace sim {

/// What an echo is sent out to do. An echo is a monster of the move's own kind, on its own chart, that starts
/// in that state and fades when it leaves it. So every move has one, with no code for any of them.
struct EchoOrder {
    Move move;
    ActorId owner;
    Vec direction{};
    ActorId target;  ///< Nobody, if it is to strike straight ahead.
    int strength_percent = 100;
    int depth = 1;                    ///< In a chain of echoes that set each other off.
    std::optional<Trigger> mirrored;  ///< Which of the hero's grafts it is a copy of, if any.
    ActorId fixture;                  ///< What it steps out of, if not its owner.
};

/// An echo at work.
struct EchoState {
    EchoOrder order;
    AttackId id{};
    int age = 0;
    bool has_struck = false;
    bool is_done = false;
    Vec step{};  ///< The velocity at which it leaves its owner.
    int step_ticks = 0;

    void hash_into(Hasher& hasher) const {
        hasher.add(order.move, order.owner, order.strength_percent, order.depth, id, age, has_struck, is_done,
                   step, step_ticks, order.mirrored, order.fixture);
    }
};

/// What makes a monster an elite.
struct EliteGraft {
    Move move;
    int ready_at = 0;

    void hash_into(Hasher& hasher) const { hasher.add(move, ready_at); }
};

}  // namespace sim

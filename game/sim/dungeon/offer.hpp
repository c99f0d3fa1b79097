#pragma once

#include <variant>
#include <vector>

#include "game/sim/dungeon/room.hpp"

// The cards that a cleared room offers.

namespace sim {

struct GraftCard {
    Trigger trigger;
    Move move;

    void hash_into(Hasher& hasher) const { hasher.add(trigger, move); }
    friend bool operator==(GraftCard, GraftCard) = default;
};

using Card = std::variant<Enchantment, GraftCard>;

/// Whether it is cards.
[[nodiscard]] constexpr bool offers_cards(Reward reward) {
    return reward != Reward::none && reward != Reward::heal && reward != Reward::boss;
}

/// Enchantments. An ordinary door gives those of its family, and an elite or a guardian gives rare ones.
/// Those that are of no more use to him are left out.
[[nodiscard]] std::vector<Card> draw_cards(const Room& room, Reward reward, Random random);

/// The second offer, of a room in which he traded. Empty if he has all the grafts that his depth allows.
[[nodiscard]] std::vector<Card> draw_grafts(const Room& room, Random random);
[[nodiscard]] Reward reward_for(Family family);

}  // namespace sim

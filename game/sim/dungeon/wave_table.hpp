#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "game/sim/dungeon/room_plan.hpp"

namespace sim {

/// Where a monster of a drawn wave appears, as seen from the hero.
enum class Post : std::uint8_t {
    front,   ///< In a row, between him and the back.
    back,    ///< Far off, behind the front.
    flanks,  ///< To his left and right.
    round,   ///< On all sides.
    narrow,  ///< On a bridge or in a passage, if there is one near.
};

/// One monster of a mix.
struct Member {
    std::string kind;
    Post post = Post::round;

    void hash_into(Hasher& hasher) const { hasher.add(kind, post); }
};

/// Monsters that ask a question together, such as a wall of shields before archers.
struct Mix {
    int first_floor = 1;
    int last_floor = 0;           ///< 0 for no limit.
    std::vector<RoomRole> roles;  ///< Of the rooms that it suits. Empty for all.
    std::vector<Member> members;  ///< All of these come.
    std::vector<Member> extras;   ///< What is left of the budget is spent on these.

    void hash_into(Hasher& hasher) const { hasher.add(first_floor, last_floor, roles, members, extras); }
};

/// What waves are drawn from.
struct WaveTable {
    std::map<std::string, int, std::less<>> costs;  ///< Of every kind that it names.
    std::vector<Mix> mixes;
    std::vector<std::string> horde_kinds;  ///< They join the swarm, one more with each round.

    void hash_into(Hasher& hasher) const {
        for (const auto& [kind, cost] : costs) hasher.add(kind, cost);
        hasher.add(mixes, horde_kinds);
    }
};

}  // namespace sim

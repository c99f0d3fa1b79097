#pragma once

#include <cstdint>
#include <limits>
#include <string>

#include "game/sim/monsters/fighter.hpp"

// Whom a state aims at, and whom a sense asks about.
namespace sim::files {

class FileMonster;

/// Most are written as they are named here.
enum class Who : std::uint8_t {
    foe,
    hero,
    ally,
    anyone,
    anything,
    summoner,
    attacker,
    home,
    ahead,
    last_seen,
    heard,
    kind,  ///< Written as the kind's name.
    mark,  ///< Written as `@NAME`.
};

struct Whom {
    Who who = Who::foe;
    std::string name;  ///< Of a kind or a mark.

    void hash_into(Hasher& hasher) const { hasher.add(who, name); }
    friend bool operator==(const Whom&, const Whom&) = default;
};

/// For each `Who`.
[[nodiscard]] std::string_view help_for(Who who);

/// What narrows a search.
struct Search {
    float range = std::numeric_limits<float>::max();
    bool must_see = false;  ///< No wall is between them, and it is within the cone of sight.
    int most_health = 100;  ///< In percent.
};

/// The nearest that fits. It is neither an actor nor a place if there is none.
[[nodiscard]] Target nearest(const FileMonster& monster, const Whom& whom, Search search = {});

/// Whether at least that many of them live.
[[nodiscard]] bool are_alive(const FileMonster& monster, const Whom& whom, int count);

}  // namespace sim::files

#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "game/sim/basics/actor_id.hpp"
#include "game/sim/basics/geometry.hpp"

namespace sim {

/// What dealt a blow.
enum class Source : std::uint8_t {
    plain,
    sword,
    lance,
    cut,
    monster,
    missile,
    wave,
    fire,
    lightning,
    quake,
    trap,
    crash,
    fall
};

/// A blow staggers a monster whose steadiness is less than this.
enum class Force : std::uint8_t { none, light, heavy, overwhelming };

/// Marks all the strikes of one blow, so that a blow that lasts several ticks hits each target once.
enum class StrikeId : std::uint32_t { none };

struct Blow {
    ActorId from;
    Side side = Side::neutral;
    Source source = Source::plain;
    int damage = 0;
    Force force = Force::light;
    float knockback = 0;  ///< Metres a second.
    int freeze_ticks = 0;
    Vec direction{};                   ///< The way it travels. Zero for a blow from nowhere.
    std::optional<int> stagger_ticks;  ///< If it is not to be the usual length for its force.
    /// 0 unless an echo deals it. An echo that a kill by another echo set off is one deeper than that one.
    int echo_depth = 0;
    /// The monster's move that it comes of, such as "brute/slam". No rule reads it, so it is not hashed.
    std::string_view move;
    /// The same for all the blows of one echo, or of one given attack.
    StrikeId attack{};
    /// It comes of an attack that the hero gave to its maker.
    bool is_given = false;
    bool is_graft = false;   ///< The echo of one of the hero's grafts deals it.
    bool hurts_all = false;  ///< It spares only its maker.

    /// The side that it does not hurt. An enemy's given attack spares only its maker.
    [[nodiscard]] Side spared_side() const {
        return hurts_all || (is_given && side == Side::enemy) ? Side::neutral : side;
    }
    /// What the cards call a hit, if it is the hero's and it hurts.
    [[nodiscard]] bool is_a_hit() const { return source != Source::fire; }

    /// A script's `hurt`, which sets up a fight and is no part of one.
    [[nodiscard]] bool is_scripted() const { return source == Source::plain && !from; }

    void hash_into(auto& hasher) const {
        hasher.add(from, side, source, damage, force, knockback, freeze_ticks, direction, stagger_ticks,
                   echo_depth, attack, is_given, is_graft);
    }
};

enum class Outcome : std::uint8_t { missed, blocked, hurt };

}  // namespace sim

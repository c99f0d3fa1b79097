#pragma once

#include "game/sim/monsters/move.hpp"
#include "game/sim/scene/blow.hpp"

namespace sim {

class Fighter;
class Hero;
class Monster;
class Power;

/// What powers can add to.
struct HeroStats {
    int max_health = 0;
    int lost_room_heal = 0;  ///< Taken from what clearing a room gives back.
    int lance_bounces = 0;
    float bounce_bend_degrees = 0;  ///< The most that the Lance turns toward an enemy after a bounce.
    int dash_rest_ticks = 0;        ///< From the end of one dash to the start of the next.
    int blade_uses = 0;             ///< Of a move that he cuts.
    int twin_percent = 0;           ///< The strength of a second echo from the blade; 0 for none.
    int given_percent = 100;        ///< Of what a given attack usually takes from a monster.
    int graft_percent = 100;        ///< Of a graft's usual strength.
    int graft_rest_percent = 100;
};

/// How much of a power the hero has.
struct HeldPower {
    const Power* power = nullptr;
    int stacks = 0;
    int ready_at = 0;       ///< On the room's clock, for a power that must rest between two uses.
    bool is_spent = false;  ///< It works once in a run, and has done so.

    void hash_into(auto& hasher) const { hasher.add(stacks, ready_at); }
};

/// The places where something that the hero has gained can change what he does. Each is called only while he
/// has at least one stack.
class Power {
public:
    virtual ~Power() = default;

    virtual void add_to(HeroStats& /*stats*/, int /*stacks*/) const {}
    /// For each stack: as he gains it, and again as he enters each room.
    virtual void on_stack(Hero& /*hero*/) const {}
    virtual void on_tick(Hero& /*hero*/, HeldPower& /*held*/) const {}
    /// As the third swing begins to cut.
    virtual void on_finisher(Hero& /*hero*/, HeldPower& /*held*/) const {}
    /// In each tick of a dash.
    virtual void on_dash(Hero& /*hero*/, HeldPower& /*held*/) const {}

    /// Before a blow of his lands. False if it has done its work and is not to land at all.
    [[nodiscard]] virtual bool before_blow(Hero& /*hero*/, HeldPower& /*held*/, Monster& /*target*/,
                                           Blow& /*blow*/) const {
        return true;
    }
    /// When a blow or a cut of his, or an attack that he gave, has been scaled and nothing has stopped it.
    virtual void finish_blow(Hero& /*hero*/, HeldPower& /*held*/, Monster& /*target*/, Blow& /*blow*/) const {
    }

    /// After a blow of his has hurt.
    virtual void after_blow(Hero& /*hero*/, HeldPower& /*held*/, Monster& /*target*/,
                            const Blow& /*blow*/) const {}
    /// Before that, if the blow was the first of its swing to hurt anyone.
    virtual void after_first_cut(Hero& /*hero*/, HeldPower& /*held*/, Monster& /*target*/) const {}

    /// After an enemy has died of any blow. Those of his allies and of the room count as his kills too.
    virtual void on_kill(Hero& /*hero*/, HeldPower& /*held*/, Monster& /*victim*/,
                         const Blow& /*blow*/) const {}

    /// After he has cut that move out of the monster, which may be an elite's echo.
    virtual void on_sever(Hero& /*hero*/, HeldPower& /*held*/, Fighter& /*target*/, Move /*move*/) const {}

    /// After `on_sever`, if that cut was a trade.
    virtual void on_trade(Hero& /*hero*/, HeldPower& /*held*/, Monster& /*target*/, Move /*gave*/) const {}
    /// Before a blow takes his health. If it leaves no damage, the blow is blocked.
    virtual void before_hurt(Hero& /*hero*/, HeldPower& /*held*/, Blow& /*blow*/) const {}
};

}  // namespace sim

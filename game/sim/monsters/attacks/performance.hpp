#pragma once

#include <memory>
#include <optional>

#include "game/sim/monsters/attacks/aim.hpp"
#include "game/sim/monsters/attacks/attack.hpp"
#include "game/sim/monsters/attacks/sequence.hpp"
#include "game/sim/monsters/fighter.hpp"
#include "game/sim/scene/scene.hpp"

namespace sim {

/// One body making one attack. Each verb is a subclass, which says what happens in the steps of the sequence.
class Performance {
public:
    Performance(Fighter& its_fighter, const Attack& its_attack) : fighter{its_fighter}, attack{its_attack} {}
    Performance(const Performance&) = delete;
    Performance& operator=(const Performance&) = delete;
    virtual ~Performance() = default;

    Fighter& fighter;
    Attack attack;    ///< A copy, which the verb may change.
    Target aimed_at;  ///< Unless it is set, the attack follows the fighter's own target.
    /// For a given attack: the same for all its blows.
    StrikeId id_of_its_blows = attack.is_given ? scene().combat().new_strike_id() : StrikeId::none;
    fsm::Machine<sequence::chart> steps;
    int wait_ticks = 0;  ///< The least before its first warning.
    std::optional<Area> warning;
    bool warning_stays = false;  ///< Otherwise it moves with the body.
    int warning_left = 0;
    int run_ticks = 0;  ///< How long the blow goes on, if it is a run.
    int blows_begun = 0;
    int age = 0;  ///< In updates.
    AttackSigns signs;

    /// Its age when it will be over, as far as is known now.
    [[nodiscard]] int length() const;
    /// Call once the body has moved.
    void carry_warning();

    [[nodiscard]] Target target() const;
    [[nodiscard]] Aim aim() const { return {fighter, attack, target()}; }
    /// Places the warning, and opens any geysers.
    void warn();

    // What a verb does, in the order of the calls.
    virtual void begin_warning() {}
    /// In each tick of the warning before its last `steady_ticks`.
    virtual void follow();
    virtual void during_warning() {}
    virtual void land(const Area& area) { strike(area); }
    virtual void run() {}
    /// Whether the run ends early.
    [[nodiscard]] virtual bool is_stopped() const { return false; }
    virtual void end_run() {}
    /// The attack is over, or was interrupted.
    virtual void end() {}

    virtual void hash_into(Hasher& hasher) const {
        hasher.add(attack.move, steps.view(), warning, warning_left, blows_begun, age, signs.thread_to,
                   aimed_at.actor);
    }

protected:
    [[nodiscard]] Scene& scene() const { return fighter.scene(); }
    [[nodiscard]] Blow blow_of(int damage) const;
    StrikeId strike(const Area& area) const { return strike(area, area, blow_of(attack.damage)); }
    StrikeId strike(const Area& shown, const Area& hurt, const Blow& dealt) const;
};

/// An object of the attack's verb, in the room's pool. Its steps are not yet started.
[[nodiscard]] std::shared_ptr<Performance> make_performance(Fighter& fighter, const Attack& attack);

}  // namespace sim

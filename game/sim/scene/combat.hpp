#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "game/sim/basics/area.hpp"
#include "game/sim/basics/hasher.hpp"
#include "game/sim/scene/blow.hpp"

namespace sim {

class Actor;
class Scene;

/// A blow that falls on an area in this tick.
struct Strike {
    Area area;
    Blow blow;
    StrikeId id{};
};

enum class MissileKind : std::uint8_t { arrow, bolt, wave };

struct Missile {
    MissileKind kind{};
    Vec position{};
    float speed = 0;
    float radius = 0;
    float range_left = 0;
    Blow blow;  ///< Its direction is the missile's.
    StrikeId id{};
    Vec last_position{};

    void hash_into(Hasher& hasher) const { hasher.add(kind, position, speed, radius, range_left, blow, id); }
};

/// A piece of floor that hurts: after a warning, if it has one, and then for as long as it burns.
struct Patch {
    Strike strike;
    int warning_ticks = 0;
    int burn_ticks = 0;
    int age = 0;
    int pulse_ticks = 0;  ///< If not 0, it hurts again this often. Otherwise it hurts each target once.

    [[nodiscard]] bool is_warning() const { return warning_ticks > 0 && age <= warning_ticks; }
    [[nodiscard]] bool is_out() const { return age > warning_ticks + burn_ticks; }
    void put_out() { age = warning_ticks + burn_ticks + 1; }

    void hash_into(Hasher& hasher) const {
        hasher.add(strike.area, strike.blow, strike.id, warning_ticks, burn_ticks, age, pulse_ticks);
    }
};

/// Attacks are declared while actors think, and land here after everyone has moved.
class Combat {
public:
    explicit Combat(Scene& scene);

    [[nodiscard]] StrikeId new_strike_id() { return StrikeId{++strike_ids_}; }

    void strike(const Strike& strike) { strikes_.push_back(strike); }
    void launch(Missile missile);
    void lay(const Patch& patch) { patches_.push_back(patch); }

    /// A blow that needs no aim, dealt when the tick's others are.
    void deal(ActorId target, const Blow& blow) { dealt_.push_back({target, blow}); }

    /// Lands a blow now, with whatever its attacker adds to it.
    void land(Actor& target, const Blow& blow);

    /// Their missiles shatter, and their patches go out. Both take effect when the tick's blows land.
    void withdraw_attacks_of(Side side);
    void withdraw_attacks_of(ActorId attacker);

    /// The patches that it has warned of never burn.
    void cancel_warnings_of(ActorId attacker);

    void resolve();
    /// In place of `resolve`, while the scene is stopped.
    void stand_still() {
        for (Missile& missile : missiles_) missile.last_position = missile.position;
    }

    [[nodiscard]] std::span<const Missile> missiles() const { return missiles_; }
    [[nodiscard]] std::span<const Patch> patches() const { return patches_; }

    void hash_into(Hasher& hasher) const {
        hasher.add(strike_ids_, strikes_.size(), dealt_, missiles_, patches_);
    }

private:
    struct Dealt {
        ActorId target;
        Blow blow;

        void hash_into(Hasher& hasher) const { hasher.add(target, blow); }
    };

    /// How much further than its body that blow may pass, and still hit.
    [[nodiscard]] float graze_of(const Blow& blow, const Actor& target) const;
    void sweep(const Strike& strike);
    void deflect_missiles(const Strike& swing);
    void withdraw_attacks(const auto& is_theirs);
    /// How far along its next stride the missile would touch the target, if it can hurt it at all.
    [[nodiscard]] std::optional<float> distance_to_touch(const Missile& missile, const Actor& target,
                                                         float stride) const;
    void fly(Missile& missile);
    void burn(Patch& patch);

    Scene& scene_;
    std::uint32_t strike_ids_ = 0;
    std::vector<Strike> strikes_;
    std::vector<Dealt> dealt_;
    std::vector<Missile> missiles_;
    std::vector<Patch> patches_;
};

}  // namespace sim

#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "game/sim/hero/controls.hpp"
#include "game/sim/hero/hero_tuning.hpp"
#include "game/sim/hero/power.hpp"
#include "game/sim/monsters/blade.hpp"
#include "game/sim/monsters/monsters.hpp"
#include "game/sim/scene/actor.hpp"

namespace sim {

enum class HeroState : std::uint8_t { idle, move, attack, dash, skill, hit, dead, sever };

/// What the hero brings into a room.
struct HeroStart {
    input::HeldKeys held;
    std::optional<int> health;  ///< Otherwise full.
    std::optional<int> mana;
    std::vector<HeldPower> powers;  ///< All that he could ever gain, in the order in which they act.
    Blade blade;
};

/// Whoever runs the room, as the hero knows it.
class Referee {
public:
    virtual ~Referee() = default;

    /// Whether the keys do not move him now. Nothing hurts him meanwhile.
    [[nodiscard]] virtual bool holds_hero() const = 0;
    /// From the very blow that fells the last enemy until the cards, the doors or the ending follow.
    [[nodiscard]] virtual bool is_victorious() const = 0;
    /// Whether every blow leaves him alive.
    [[nodiscard]] virtual bool spares_hero() const = 0;
    /// Of what a blow would take from him. It grows as a run or a horde goes on.
    [[nodiscard]] virtual int damage_percent(const Blow& blow) const = 0;
    /// The health that he gains for each monster that dies of the first attack after a trade.
    [[nodiscard]] virtual int heal_for_a_trade_kill() const = 0;
};

/// What the hero is and what can happen to him. What he does is in hero_chart.cpp.
class Hero : public Actor {
public:
    /// The monsters and the tuning must outlive him.
    Hero(Monsters& its_monsters, const HeroTuning& its_tuning, HeroStart start);

    const HeroTuning& tuning;
    Controls controls;
    Blade blade;
    int mana = 0;
    int blows_to_soften = 0;  ///< Blows that will still be softened in this room.

    Vec velocity{};  ///< What his state wants in this tick.
    int last_swing = 0;
    bool swing_has_landed = false;
    bool swing_has_hurt = false;
    bool sever_has_missed = false;
    bool keeps_chain = false;     ///< The combo was still open as his cut began.
    StrikeId previewed_attack{};  ///< The one that his last trade began.
    bool sent_an_echo = false;    ///< With his last press of the Lance's key.

    // Moments, on the room's clock.
    int combo_ends_at = 0;
    int dash_ready_at = 0;
    int ghost_ends_at = 0;  ///< Until then he stays out of collisions while he overlaps someone.
    int safe_until = 0;
    int protected_until = 0;  ///< The same, after a cut. He does not blink for it.
    int sever_ready_at = 0;

    [[nodiscard]] Monsters& monsters() { return monsters_; }
    [[nodiscard]] const Monsters& monsters() const { return monsters_; }

    /// Call before the first tick. It must outlive him.
    void answer_to(const Referee& referee) { referee_ = &referee; }
    [[nodiscard]] bool is_held() const override { return referee_->holds_hero(); }

    [[nodiscard]] bool is_in(HeroState wanted) const { return state().current == static_cast<int>(wanted); }
    [[nodiscard]] bool wants_dash() const;
    [[nodiscard]] bool wants_sever() const;
    /// Whether the Lance's key would do something: send the move in the blade, or else cast.
    [[nodiscard]] bool can_cast() const { return blade.stolen || mana >= tuning.lance.cost; }
    /// Whether he lacks any health or mana.
    [[nodiscard]] bool is_in_need() const;
    /// The step of the combo that a press would swing now.
    [[nodiscard]] int next_swing() const;
    [[nodiscard]] Area blade_area() const;
    [[nodiscard]] HeroStats stats() const;
    [[nodiscard]] std::span<const HeldPower> powers() const { return powers_; }

    void heal(int amount);
    void gain_mana(int amount);
    /// Adds a stack to the power with that place in `powers()`.
    void gain_power(std::size_t place);

    /// Calls that hook of each power that he has.
    template <class... Parameter>
    void use_powers(void (Power::*hook)(Hero&, HeldPower&, Parameter...) const, auto&... argument) {
        for (HeldPower& held : powers_) {
            if (held.stacks > 0) (held.power->*hook)(*this, held, argument...);
        }
    }

    /// Follows a change in what his health and mana can be. What he had lost stays lost.
    void refresh_limits();

    [[nodiscard]] std::optional<fsm::View> companion() const override { return controls.double_tap.view(); }
    [[nodiscard]] std::vector<fsm::RowReport> explain_companion() const override {
        return controls.double_tap.explain();
    }
    [[nodiscard]] bool is_in_hit_stop() const override { return hit_stop_ticks_ > 0; }
    [[nodiscard]] int hit_stop_left() const { return hit_stop_ticks_; }
    [[nodiscard]] bool is_untouchable() const override;

    void think() override;
    void move() override;
    void land_blow(Actor& target, Blow blow) override;
    void finish_blow(Actor& target, Blow& blow) override;
    [[nodiscard]] int given_percent() const override { return stats().given_percent; }
    [[nodiscard]] bool has_previewed(StrikeId attack) const override { return attack == previewed_attack; }
    void claim_kill(Actor& victim, const Blow& blow) override;
    Outcome suffer(const Blow& blow) override;
    void hash_into(Hasher& hasher) const override;

private:
    /// His sword has met a monster. True if it is the first that this swing hurts.
    bool feel_blow(const Blow& blow, Outcome outcome);
    [[nodiscard]] bool overlaps_someone() const;

    Monsters& monsters_;
    const Referee* referee_ = nullptr;
    std::vector<HeldPower> powers_;
    int hit_stop_ticks_ = 0;   ///< What is left of one.
    bool held_still_ = false;  ///< By a hit-stop, in this tick.
};

}  // namespace sim

#pragma once

#include <optional>

#include "game/sim/monsters/fighter.hpp"

namespace sim {

/// What an echo is sent out to do.
struct EchoOrder {
    Move move;
    ActorId owner;
    Vec direction{};
    ActorId target;  ///< Nobody, if it is to strike straight ahead.
    int strength_percent = 100;
    int depth = 1;                    ///< In a chain of echoes that set each other off.
    std::optional<Trigger> mirrored;  ///< Which of the hero's grafts it is a copy of, if any.
    ActorId fixture;                  ///< What it steps out of, if not its owner.
    bool is_graft = false;            ///< One of the hero's grafts sends it.
};

struct CombatTuning;

/// What a blow of that damage deals when an echo of the hero's makes it.
[[nodiscard]] int heros_echo_damage(const CombatTuning& tuning, int damage, int strength_percent);

/// A ghost that makes one attack for its owner, and then fades. It looks like the kind that the attack is
/// from.
class Echo final : public Fighter {
public:
    Echo(const Birth& birth, const EchoOrder& its_order);

    const EchoOrder order;
    int age = 0;

    /// It is one state of that kind's chart, with none of the rows.
    [[nodiscard]] fsm::View state() const override;
    [[nodiscard]] std::vector<fsm::RowReport> explain() const override { return {}; }
    [[nodiscard]] int death_ticks() const override;
    [[nodiscard]] bool gone() const override { return !alive() && ticks_dead >= death_ticks(); }

    [[nodiscard]] ActorId owner() const override { return order.owner; }
    [[nodiscard]] Blow blow_of(int damage) const override;
    [[nodiscard]] int warning_length(int ticks) const override;
    [[nodiscard]] int at_its_strength(int amount) const override {
        return (amount * order.strength_percent + 99) / 100;
    }
    /// It fades, and its source sends no other.
    void lose_move(int stagger_ticks) override;

    void fade();
    void start() override;
    void move() override;
    void hash_into(Hasher& hasher) const override;

private:
    void update_chart() override;

    StrikeId id_of_its_blows_;
    Vec step_{};  ///< The velocity at which it leaves its owner.
    int step_ticks_ = 0;
};

}  // namespace sim

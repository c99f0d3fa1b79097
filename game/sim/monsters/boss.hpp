#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include <fsm/fsm.hpp>

#include "game/sim/monsters/phases.hpp"
#include "game/sim/scene/actor.hpp"
#include "game/sim/scene/habits.hpp"

namespace sim {

class Boss;

enum class BossState : std::uint8_t { unguarded, guarded };

namespace boss {

struct NextPhase {};

bool has_a_guard_left(const Boss& boss);
void break_guard(Boss& boss);

/// What is true of a boss whichever state its own chart is in.
inline constexpr auto chart = [] {
    using enum BossState;
    fsm::Chart<BossState, Boss, fsm::Events<NextPhase>, fsm::Queue<2>> rows{"boss"};
    rows.from(unguarded).to(guarded).when<has_a_guard_left>();
    rows.from(guarded).to(unguarded).unless<has_a_guard_left>().action<break_guard>();
    rows.from(guarded).to(unguarded).on<NextPhase>();

    return rows;
}();

}  // namespace boss

/// What a room tells the boss that its map starts with.
struct Home {
    bool waits_for_its_fall = false;  ///< The room is not cleared until it has finished falling.
    bool can_stoke = false;           ///< A stoked vent or glass is awake, whole and in view.

    void hash_into(Hasher& hasher) const { hasher.add(waits_for_its_fall, can_stoke); }
};

/// Whether a kind needs a `Boss` part even if it is no boss. Any kind may use the verbs that have such tags.
[[nodiscard]] bool uses_boss_tags(const fsm::Listing& chart);

/// The part that only a boss has. No verb writes to it: all follows from the states that the monster has
/// entered.
class Boss {
public:
    explicit Boss(Monster& its_monster);

    std::optional<Home> home;
    PhaseKeeper phases;

    [[nodiscard]] Monster& monster() { return monster_; }
    [[nodiscard]] const Monster& monster() const { return monster_; }
    /// How often the monster has entered a state with that tag.
    [[nodiscard]] int entries(Tag tag) const { return entries_.at(static_cast<std::size_t>(tag)); }
    [[nodiscard]] int phase() const { return 1 + entries(Tag::rewire); }
    [[nodiscard]] bool is_guarded() const { return machine_.is_in(BossState::guarded); }
    /// The same, or its guards are on their way.
    [[nodiscard]] bool has_guards() const;
    /// Whether it is dead, and its room still waits for it.
    [[nodiscard]] bool is_falling() const;

    /// The attack that it has just made twice running, if chance chose that. Otherwise `fsm::none`.
    [[nodiscard]] int overused() const { return overused_; }
    [[nodiscard]] bool has_made(int attack) const { return attacks_made_.has(attack); }
    /// Whether it avoids every attack that shares a parent with its last one.
    [[nodiscard]] bool is_spent() const;

    [[nodiscard]] bool has_learnt(Habit habit) const { return learnt_.has(static_cast<int>(habit)); }

    void note_entry(int leaf);
    /// Call before each update of the monster's own chart.
    void update() { machine_.update(*this); }
    /// Call after each.
    void begin_overdue_phase();
    /// Its guards crumble, it has its own attacks again, and it draws an arrow against the hero's commonest
    /// habit. False if that changed nothing in its chart.
    bool begin_phase();

    void hash_into(Hasher& hasher) const;

private:
    bool learn();

    Monster& monster_;
    fsm::Machine<boss::chart> machine_;
    std::array<int, fsm::names<Tag>.size()> entries_{};
    fsm::Set attacks_made_;
    fsm::Set learnt_;  ///< Habits.
    int last_attack_ = fsm::none;
    int overused_ = fsm::none;
};

/// Whether a row is in the monster's chart now. One that answers a habit is not, until a rewire draws it.
[[nodiscard]] bool has_row(const Monster& monster, int row);

}  // namespace sim

#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "game/sim/dungeon/lesson.hpp"
#include "game/sim/dungeon/offer.hpp"
#include "game/sim/dungeon/route.hpp"
#include "game/sim/dungeon/waves.hpp"
#include "game/sim/scene/actor.hpp"

namespace sim {

enum class EncounterState : std::uint8_t {
    waiting,
    fighting,
    swarming,
    cleared,
    choosing,
    open,
    leaving,
    passed,
    won,
    countdown,
    judging,
    lost
};

/// The room's own machine: it sends the waves, offers the cards, and lets the doors open.
class Encounter : public Actor, public Referee {
public:
    explicit Encounter(Room& its_room);

    std::vector<Wave> drawn_waves;  ///< Empty if the map lists its own.
    int first_wave = 1;             ///< A map may begin at a later one, for an ambush.
    int wave = 1;
    int last_wave = 0;
    std::vector<Card> cards;       ///< On offer now.
    std::vector<Card> next_cards;  ///< On offer once he has taken one of those.
    int chosen_card = 0;
    std::optional<Exit> exit_taken;
    Lesson lesson;

    /// Spawns the monsters that are there from the start.
    void populate();
    /// Announces the next wave.
    void send_wave();

    [[nodiscard]] Room& room() { return room_; }
    [[nodiscard]] const Room& room() const { return room_; }

    [[nodiscard]] bool is_in(EncounterState wanted) const {
        return state().current == static_cast<int>(wanted);
    }
    [[nodiscard]] bool holds_hero() const override { return state().has_tag(Tag::holds_hero); }
    /// Whether a press of Attack or Interact would take a card now. A key that is being mashed would not.
    [[nodiscard]] bool would_take_card(input::Action key) const;
    [[nodiscard]] bool is_victorious() const override;
    [[nodiscard]] bool spares_hero() const override { return lesson.has_pens_left(); }
    [[nodiscard]] int damage_percent(const Blow& blow) const override {
        return room_.mode().damage_percent(room_, blow);
    }
    [[nodiscard]] int heal_for_a_trade_kill() const override {
        return room_.mode().heal_for_a_trade_kill(room_);
    }
    [[nodiscard]] bool is_won() const { return is_in(EncounterState::won); }

    /// Null until the hero is through a door that leads to another room.
    [[nodiscard]] const Exit* exit_passed() const {
        return is_in(EncounterState::passed) ? &*exit_taken : nullptr;
    }

    [[nodiscard]] bool stands_still() const override;
    void think() override;
    void hash_into(Hasher& hasher) const override;

private:
    /// Who comes in the current wave, and where.
    [[nodiscard]] std::vector<Spawn> gather_wave();

    Room& room_;
    Random places_;
};

Encounter& add_encounter(Room& room);

[[nodiscard]] const fsm::Listing& encounter_listing();

}  // namespace sim

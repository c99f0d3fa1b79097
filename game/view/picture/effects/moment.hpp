#pragma once

#include <optional>
#include <string_view>

#include "game/sim/scene/event.hpp"
#include "game/sim/world/world.hpp"
#include "game/view/picture/art.hpp"
#include "game/view/picture/canvas.hpp"
#include "game/view/picture/room/whose.hpp"

namespace view::effects {

/// An event, with all that a line of the table may ask about it. Lengths are in pixels.
class Moment {
public:
    /// `crowded` is for when so much is happening in one tick that each thing should get less.
    Moment(const sim::Event& its_event, const sim::World& world, const Art& art, bool crowded);

    const sim::Event& event;

    [[nodiscard]] bool passes(const Test& test) const;
    [[nodiscard]] float value_of(const Amount& amount) const;
    [[nodiscard]] Pixels place_of(Place place) const;
    [[nodiscard]] Pixels direction() const;
    /// Four colours from down the middle of the actor's picture, so that any creature bursts into bits of
    /// itself.
    [[nodiscard]] colors::Ramp own_colors() const;
    /// Of the attack that the actor is making, or that the event is a part of.
    [[nodiscard]] Whose whose() const;

private:
    [[nodiscard]] std::optional<sim::EventField> field(std::string_view name) const;
    /// The attack that the actor is making, or else the state that it is in. None unless it is a fighter.
    [[nodiscard]] std::optional<sim::Move> action() const;
    /// Of that action, if its kind is a file.
    [[nodiscard]] std::string_view verb() const;
    [[nodiscard]] float number(std::string_view name) const;
    [[nodiscard]] float fact(Fact which) const;
    /// Null unless the actor is the hero or a monster.
    [[nodiscard]] const Costume* costume() const;

    const sim::World& world_;
    const Art& art_;
    const sim::Actor* actor_;
    bool crowded_;
};

}  // namespace view::effects

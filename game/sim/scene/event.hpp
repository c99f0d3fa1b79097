#pragma once

#include <algorithm>
#include <array>
#include <string_view>
#include <variant>

#include <fsm/listing.hpp>
#include <fsm/names.hpp>

#include "game/sim/basics/actor_id.hpp"
#include "game/sim/basics/area.hpp"
#include "game/sim/scene/blow.hpp"
#include "game/sim/scene/floor_plan.hpp"

// What happened in a tick, for the picture, the sound and the trace. The rules never read an event.
// To add a type, write its struct and name it in `EventDetail`.
namespace sim {

using EventField = std::variant<int, float, bool, std::string_view, ActorId>;

/// Is told an event's own fields by name.
class EventFields {
public:
    virtual ~EventFields() = default;
    /// The trace prints these, and the table of effects can test them.
    virtual void add(std::string_view name, EventField value) = 0;
    /// These are for the table of effects alone.
    virtual void add_detail(std::string_view /*name*/, EventField /*value*/) {}
};

namespace event {

/// A text that can be a template's argument.
template <std::size_t Size>
struct Name {
    constexpr Name(const char (&text)[Size]) {
        std::copy_n(text, Size, letters);
    }                      // NOLINT: a literal converts.
    char letters[Size]{};  // NOLINT: as in the literal.
};

/// Nothing more is known than who raised it, and where.
template <Name Type>
struct Plain {
    static constexpr std::string_view type = Type.letters;
};

using Denied = Plain<"denied">;        ///< The hero lacks the mana.
using Foresight = Plain<"foresight">;  ///< A boss opens a geyser where the hero is going to be.
using Omen = Plain<"omen">;            ///< A monster is about to arrive here.
using Arrival = Plain<"arrival">;
using Cleared = Plain<"cleared">;  ///< The room's last enemy has fallen.
using Offer = Plain<"offer">;      ///< The cards are shown.
using Browse = Plain<"browse">;    ///< Another card is picked out.

template <Name Type>
struct Directed {
    static constexpr std::string_view type = Type.letters;
    Vec direction{};
};

using Dash = Directed<"dash">;  ///< The hero dashes, or a monster charges.
using Shoot = Directed<"shoot">;
using Deflect = Directed<"deflect">;  ///< A swing knocks a missile back.
using Shatter = Directed<"shatter">;  ///< A missile ends against something.
using Block = Directed<"block">;      ///< The actor's shield holds.
using GuardBreak = Directed<"guard_break">;
using Crash = Directed<"crash">;  ///< The actor runs or is thrown into a wall.
using Whiff = Directed<"whiff">;  ///< He tries to sever, and there is no opening.
using Death = Directed<"death">;  ///< With the direction of the blow, if there was one.

template <Name Type>
struct RowTaken {
    static constexpr std::string_view type = Type.letters;
    fsm::Transition transition;
};

using Transition = RowTaken<"transition">;  ///< In the hero's or a monster's own chart.
using Poise = RowTaken<"condition">;
using Fixture = RowTaken<"fixture">;  ///< In the chart of a door, a trap, a pot or the room itself.

struct Swing {
    static constexpr std::string_view type = "swing";
    int step;  ///< Of the combo, from 1.
    Vec direction;

    void list_fields(EventFields& fields) const { fields.add("step", step); }
};

/// One stretch of the ray.
struct Lance {
    static constexpr std::string_view type = "lance";
    Area area;
    int bounces;  ///< Before this stretch.

    void list_fields(EventFields& fields) const { fields.add_detail("bounces", bounces); }
};

/// The Lance has stopped.
struct Impact {
    static constexpr std::string_view type = "impact";
    Vec point;
    Vec direction;   ///< The normal of what it hit.
    ActorId target;  ///< Nobody, at a wall.

    void list_fields(EventFields& fields) const {
        fields.add("x", point.x);
        fields.add("y", point.y);
        fields.add("nx", direction.x);
        fields.add("ny", direction.y);
        fields.add_detail("target", target);
    }
};

/// An attack's warning begins.
struct Tell {
    static constexpr std::string_view type = "tell";
    ActorId target;
    int ticks;
    Area area;
    std::string_view move;
    bool is_given = false;

    void list_fields(EventFields& fields) const {
        fields.add("target", target);
        fields.add("ticks", ticks);
        fields.add("move", move);
        fields.add("given", is_given);
    }
};

/// A blow falls on an area, whoever is there.
struct Strike {
    static constexpr std::string_view type = "strike";
    Area area;
    Source source;
    int damage;
    bool is_given = false;

    void list_fields(EventFields& fields) const {
        fields.add_detail("given", is_given);
        fields.add_detail("source", fsm::name_of(source));
        fields.add_detail("damage", damage);
    }
};

/// The actor loses health.
struct Hit {
    static constexpr std::string_view type = "hit";
    ActorId from;
    ActorId to;
    Vec direction;
    int damage;
    Source source;
    Force force;
    std::string_view move;  ///< Empty unless it comes of a monster's move.
    bool by_echo = false;
    bool is_given = false;

    void list_fields(EventFields& fields) const {
        fields.add("from", from);
        fields.add("to", to);
        fields.add("damage", damage);
        fields.add("source", fsm::name_of(source));
        fields.add("move", move);
        fields.add("given", is_given);
        fields.add_detail("force", fsm::name_of(force));
    }
};

/// The actor, which has gone over a shore, reaches what lies beyond it.
struct Plunge {
    static constexpr std::string_view type = "plunge";
    Deep into;

    void list_fields(EventFields& fields) const { fields.add("into", fsm::name_of(into)); }
};

/// A pot or a crate is hit.
struct Smash {
    static constexpr std::string_view type = "smash";
    Vec direction;
    bool broken;

    void list_fields(EventFields& fields) const { fields.add_detail("broken", broken ? 1 : 0); }
};

struct Heal {
    static constexpr std::string_view type = "heal";
    int health;

    void list_fields(EventFields& fields) const { fields.add("amount", health); }
};

/// Lightning runs along a lane.
struct Arc {
    static constexpr std::string_view type = "arc";
    Area area;
};

/// An enchantment takes effect on the actor.
struct Hex {
    static constexpr std::string_view type = "hex";
    std::string_view enchantment;

    void list_fields(EventFields& fields) const { fields.add("enchantment", enchantment); }
};

/// A boss begins its entrance.
struct Entrance {
    static constexpr std::string_view type = "entrance";
    int ticks;

    void list_fields(EventFields& fields) const { fields.add("ticks", ticks); }
};

/// A boss begins its next phase.
struct Phase {
    static constexpr std::string_view type = "phase";
    int number;  ///< From 2, since it starts in the first.

    void list_fields(EventFields& fields) const { fields.add("amount", number); }
};

struct Wave {
    static constexpr std::string_view type = "wave";
    int number;

    void list_fields(EventFields& fields) const { fields.add("amount", number); }
};

/// The hero gains an enchantment.
struct Enchant {
    static constexpr std::string_view type = "enchant";
    std::string_view enchantment;

    void list_fields(EventFields& fields) const { fields.add("enchantment", enchantment); }
};

/// An attack can be cut from now until it lands.
struct Opening {
    static constexpr std::string_view type = "opening";
    Area area;
    bool covers_hero;

    void list_fields(EventFields& fields) const { fields.add_detail("covers_hero", covers_hero ? 1 : 0); }
};

/// The hero cuts a move out of a monster.
struct Sever {
    static constexpr std::string_view type = "sever";
    ActorId target;
    std::string_view move;
    Area area;      ///< Where the blow would have fallen.
    Vec direction;  ///< Toward the monster.
    bool first;     ///< He has not cut that move before.

    void list_fields(EventFields& fields) const {
        fields.add("target", target);
        fields.add("move", move);
        fields.add_detail("first", first ? 1 : 0);
    }
};

/// The hero's cut has put what his blade held into the monster. It follows that cut's `Sever`.
struct Trade {
    static constexpr std::string_view type = "trade";
    ActorId target;
    int state;  ///< Of the target's chart.
    std::string_view took;
    std::string_view gave;
    bool first;  ///< He has not traded with that state of that kind before.

    void list_fields(EventFields& fields) const {
        fields.add("target", target);
        fields.add("took", took);
        fields.add("gave", gave);
        fields.add_detail("first", first);
    }
};

/// The actor makes two attacks change places. Each place is a monster's state, or the hero's blade.
struct Swap {
    struct Place {
        ActorId holder;
        int state;              ///< `fsm::none` for the blade.
        std::string_view held;  ///< Until now.
    };

    static constexpr std::string_view type = "swap";
    Place one;
    Place other;

    void list_fields(EventFields& fields) const {
        fields.add("from", one.holder);
        fields.add("to", other.holder);
        fields.add("gave", one.held);
        fields.add("took", other.held);
    }
};

/// A boss throws off an attack that the hero gave it.
struct Shed {
    static constexpr std::string_view type = "shed";
    int state;
    std::string_view move;

    void list_fields(EventFields& fields) const { fields.add("move", move); }
};

/// A boss draws a new arrow in its chart, against a habit of the hero's.
struct Learn {
    static constexpr std::string_view type = "learn";
    std::string_view habit;
    int row;

    void list_fields(EventFields& fields) const { fields.add("habit", habit); }
};

/// The actor sends out a ghost that makes a move for it.
struct Echo {
    static constexpr std::string_view type = "echo";
    std::string_view move;
    Vec direction;

    void list_fields(EventFields& fields) const { fields.add("move", move); }
};

/// The hero binds a move to a trigger.
struct Graft {
    static constexpr std::string_view type = "graft";
    std::string_view trigger;
    std::string_view move;

    void list_fields(EventFields& fields) const {
        fields.add("trigger", trigger);
        fields.add("move", move);
    }
};

/// A monster gets back moves that were cut.
struct Regrow {
    static constexpr std::string_view type = "regrow";
    fsm::Set moves;
};

}  // namespace event

/// A struct, so that a header can name it without including this one.
struct EventDetail
    : std::variant<event::Transition, event::Poise, event::Fixture, event::Dash, event::Swing, event::Lance,
                   event::Impact, event::Denied, event::Tell, event::Strike, event::Shoot, event::Deflect,
                   event::Shatter, event::Hit, event::Block, event::GuardBreak, event::Crash, event::Plunge,
                   event::Death, event::Smash, event::Heal, event::Arc, event::Hex, event::Omen,
                   event::Arrival, event::Wave, event::Cleared, event::Offer, event::Browse, event::Enchant,
                   event::Opening, event::Sever, event::Whiff, event::Echo, event::Graft, event::Regrow,
                   event::Entrance, event::Phase, event::Foresight, event::Trade, event::Swap, event::Shed,
                   event::Learn> {
    using variant::variant;
};

struct Event {
    ActorId actor;
    Vec at{};
    EventDetail detail;

    /// Null if it is of another type.
    template <class Type>
    [[nodiscard]] const Type* as() const {
        return std::get_if<Type>(&detail);
    }

    template <class Type>
    [[nodiscard]] bool is() const {
        return std::holds_alternative<Type>(detail);
    }

    [[nodiscard]] std::string_view type() const;
    void list_fields(EventFields& fields) const;

    // What several types have in common. Null, or zero, for the others.
    [[nodiscard]] const fsm::Transition* transition() const;
    [[nodiscard]] const Area* area() const;
    [[nodiscard]] Vec direction() const;
};

/// The name of each type, in the order of `EventDetail`.
inline constexpr auto event_types = []<class... Type>(const std::variant<Type...>* /*detail*/) {
    return std::array{Type::type...};
}(static_cast<const EventDetail*>(nullptr));

}  // namespace sim

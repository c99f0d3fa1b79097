#include "game/headless/fields.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fsm/names.hpp>

#include "game/sim/dungeon/encounter.hpp"
#include "game/sim/hero/hero.hpp"
#include "game/sim/monsters/cuts.hpp"
#include "game/sim/monsters/grafted.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/world/world.hpp"

namespace headless {
namespace {

/// A field of the actors of one class, read by a lambda that gives a number, text or an enumerator.
template <class Kind, class Getter>
constexpr Field field(std::string_view name, Getter /*getter*/) {
    using Value = std::invoke_result_t<Getter, const Kind&>;
    return {name, std::is_arithmetic_v<Value>, [](const sim::Actor& actor) -> std::optional<FieldValue> {
                const auto* particular = dynamic_cast<const Kind*>(&actor);
                if (particular == nullptr) return std::nullopt;
                const Value value = Getter{}(*particular);
                if constexpr (std::is_enum_v<Value>) {
                    return std::string{fsm::name_of(value)};
                } else if constexpr (std::is_arithmetic_v<Value>) {
                    return static_cast<double>(value);
                } else {
                    return std::string{value};
                }
            }};
}

double distance_to_hero(const sim::Actor& actor) {
    return rounded(glm::distance(actor.position, actor.scene().hero().position));
}

auto attackers_of_hero(const sim::Room& room) {
    return std::ranges::count_if(room.monsters().all(), [&](const sim::Monster* monster) {
        return monster->is_attacking() && monster->target.actor == room.hero().id;
    });
}

}  // namespace

std::span<const Field> actor_fields() {
    using sim::Actor;
    using sim::Encounter;
    using sim::Hero;
    using sim::Monster;
    static constexpr std::array fields{
        field<Actor>("name", [](const Actor& actor) { return actor.name; }),
        field<Actor>("kind", [](const Actor& actor) { return actor.kind(); }),
        field<Actor>("state", [](const Actor& actor) { return actor.state().path(); }),
        field<Actor>("x", [](const Actor& actor) { return rounded(actor.position.x); }),
        field<Actor>("y", [](const Actor& actor) { return rounded(actor.position.y); }),
        field<Actor>("facing", [](const Actor& actor) { return actor.facing; }),
        field<Actor>("hp", [](const Actor& actor) { return actor.health; }),
        field<Actor>("missing_hp", [](const Actor& actor) { return actor.max_health - actor.health; }),
        field<Actor>("side", [](const Actor& actor) { return actor.side; }),
        field<Actor>("step", [](const Actor& actor) { return actor.pose.step; }),
        field<Actor>("ticks", [](const Actor& actor) { return actor.ticks_in_state(); }),
        field<Hero>("mana", [](const Hero& hero) { return hero.mana; }),
        field<Hero>("max_hp", [](const Hero& hero) { return hero.max_health; }),
        field<Monster>("distance", [](const Monster& monster) { return distance_to_hero(monster); }),
        field<Hero>("stolen",
                    [](const Hero& hero) { return hero.blade.stolen ? hero.blade.stolen->name() : "none"; }),
        field<Hero>("uses", [](const Hero& hero) { return hero.blade.uses; }),
        field<Monster>("severed", [](const Monster& monster) { return monster.lost_moves.size(); }),
        field<Monster>("given", [](const Monster& monster) { return sim::given_states(monster).size(); }),
        field<Monster>("move",
                       [](const Monster& monster) {
                           return monster.current_move() ? monster.current_move()->name() : "none";
                       }),
        field<Monster>("hollow", [](const Monster& monster) { return monster.is_hollow(); }),
        field<Monster>(
            "graft",
            [](const Monster& monster) { return monster.elite ? monster.elite->move.name() : "none"; }),
        field<Monster>("condition", [](const Monster& monster) { return monster.poise.machine.current(); }),
        field<Encounter>("wave", [](const Encounter& encounter) { return encounter.wave; }),
        field<Encounter>("lesson", [](const Encounter& encounter) { return encounter.lesson.state(); }),
        field<Encounter>("attackers",
                         [](const Encounter& encounter) { return attackers_of_hero(encounter.room()); }),
        field<Encounter>(
            "enemies", [](const Encounter& encounter) { return encounter.room().monsters().enemies_left(); }),
        field<Encounter>(
            "echoes", [](const Encounter& encounter) { return encounter.room().monsters().heros_echoes(); }),
        field<Encounter>("cards", [](const Encounter& encounter) { return encounter.cards.size(); }),
        field<Encounter>("card", [](const Encounter& encounter) { return encounter.chosen_card + 1; }),
        field<Encounter>("floor", [](const Encounter& encounter) { return encounter.room().plan().floor; }),
        field<Encounter>("depth",
                         [](const Encounter& encounter) { return encounter.room().start().visited.size(); }),
        field<Encounter>("kills", [](const Encounter& encounter) { return encounter.scene().tally().kills; }),
    };
    return fields;
}

double rounded(float value) {
    constexpr double steps_per_metre = 10'000;
    return std::round(value * steps_per_metre) / steps_per_metre + 0.0;  // Adding zero turns -0 into 0.
}

}  // namespace headless

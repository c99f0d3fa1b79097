#include "game/sim/monsters/files/whom.hpp"

#include <array>

#include "game/sim/monsters/files/file_monster.hpp"
#include "game/sim/monsters/files/grid.hpp"
#include "game/sim/monsters/senses.hpp"

namespace sim::files {
namespace {

/// Up to this many are each looked at. Among more, a search begins nearby.
constexpr std::size_t few = 16;

bool is_a_creature(const Actor& actor) {
    if (actor.role != Role::monster) return actor.role == Role::hero;
    const auto& monster = static_cast<const Monster&>(actor);
    return !monster.species.is_fixture() && !monster.is_buried();
}

bool weighs_on_the_floor(const Actor& actor) {
    if (actor.role == Role::fixture) return static_cast<bool>(actor.body);
    return is_a_creature(actor) &&
           (actor.role == Role::hero || !static_cast<const Monster&>(actor).basics.flies);
}

bool is_one_of(const FileMonster& monster, const Whom& whom, const Actor& other) {
    if (&other == &monster || !other.body) return false;
    switch (whom.who) {
        case Who::foe: return is_foe(monster, other);
        case Who::ally: return is_a_creature(other) && other.side == monster.side;
        case Who::anyone: return is_a_creature(other);
        case Who::anything: return weighs_on_the_floor(other);
        case Who::kind:
            return other.role == Role::monster && other.kind() == whom.name &&
                   groups_meet(monster.group(), static_cast<const Monster&>(other).group());
        default: return true;  // It was found by its id.
    }
}

/// The one actor that the word can mean, for a word that means only one.
std::optional<ActorId> only_one(const FileMonster& monster, Who who) {
    if (who == Who::hero) return monster.scene().hero().id;
    if (who == Who::summoner) return monster.maker;
    return who == Who::attacker ? std::optional{monster.attacker} : std::nullopt;
}

bool means_a_place(Who who) { return who >= Who::home && who != Who::kind; }

std::optional<Vec> place_of(const FileMonster& monster, const Whom& whom) {
    if (whom.who == Who::home) return monster.home;
    if (whom.who == Who::last_seen) return monster.last_seen;
    if (whom.who == Who::heard) return monster.heard_at;
    if (whom.who == Who::ahead) return monster.position + monster.aim;
    const Mark* mark = monster.scene().terrain().plan().find_mark(whom.name);
    return mark != nullptr ? std::optional{mark->points.front()} : std::nullopt;
}

/// Keeps the nearest of those that it is shown.
struct Finder {
    const FileMonster& monster;
    const Whom& whom;
    Search search;
    Target found;

    [[nodiscard]] bool is_in_cone(Vec place) const {
        return monster.is_in_its_cone(unit_or(spot(monster, place) - spot(monster, monster.position), {}));
    }

    void consider(Vec place) {
        if (distance_between(monster, place) > search.range) return;
        if (search.must_see &&
            !(is_in_cone(place) && monster.scene().terrain().in_sight(monster.position, place)))
            return;
        found = {.place = place, .is_a_place = true};
    }

    void consider(const Actor& other) {
        if (!is_one_of(monster, whom, other) || other.health * 100 > other.max_health * search.most_health)
            return;
        const float distance = distance_between(monster, other.position);
        if (found.actor ? distance >= search.range : distance > search.range) return;
        if (search.must_see && !(is_in_cone(other.position) && other.is_seen_from(monster.position))) return;
        search.range = distance;
        found = {other.id, other.position};
    }

    void look_round() {
        // Enemies find their few foes in a list of those alone.
        const Side unwanted = whom.who == Who::foe ? monster.side : Side::neutral;
        const float widest = glm::length(monster.scene().terrain().plan().bounds.size());
        constexpr float tile_slack = 1.5F;
        for (int ring = 4; !found.actor; ring *= 4) {
            const float wanted = search.range;
            const auto reach = static_cast<float>(ring);
            search.range = std::min(wanted, reach);
            monster.scene().visit_near(unwanted, monster.position, search.range + tile_slack,
                                       [this](const Actor& other) { consider(other); });
            if (reach >= std::min(wanted, widest)) return;
            search.range = wanted;
        }
    }
};

}  // namespace

std::string_view help_for(Who who) {
    constexpr auto help = std::to_array<std::string_view>(
        {"One that it would fight. As a state's target, the one that it has noticed", "The hero",
         "Another on its own side", "The hero or any monster", "Anyone on foot, a pot or a crate",
         "The one that summoned or spawned it", "The one that last hit it", "The place where it began",
         "The way that it faces", "The place where it last saw a foe",
         "The place of the last signal that it heard", "A monster or a fixture of that kind",
         "The path or point of that name in the map"});
    return help.at(static_cast<std::size_t>(who));
}

Target nearest(const FileMonster& monster, const Whom& whom, Search search) {
    Finder finder{monster, whom, search};
    if (means_a_place(whom.who)) {
        if (const std::optional<Vec> place = place_of(monster, whom)) finder.consider(*place);
    } else if (const std::optional<ActorId> id = only_one(monster, whom.who)) {
        if (const Actor* other = monster.scene().find(*id)) finder.consider(*other);
    } else if (whom.who == Who::kind && monster.monsters().of_kind(whom.name).size() <= few) {
        for (const Monster* other : monster.monsters().of_kind(whom.name)) finder.consider(*other);
    } else {
        finder.look_round();
    }
    return finder.found;
}

bool are_alive(const FileMonster& monster, const Whom& whom, int count) {
    if (means_a_place(whom.who) || only_one(monster, whom.who))
        return count == 1 && nearest(monster, whom).is_set();
    const auto has_enough = [&](const auto& actors) {
        return std::ranges::any_of(actors, [&, left = count](const Actor* other) mutable {
            return is_one_of(monster, whom, *other) && --left == 0;
        });
    };
    return whom.who == Who::kind ? has_enough(monster.monsters().of_kind(whom.name))
                                 : has_enough(monster.scene().actors());
}

}  // namespace sim::files

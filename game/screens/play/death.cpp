#include "game/screens/play/death.hpp"

#include <ranges>

#include "game/sim/dungeon/fixtures.hpp"
#include "game/sim/scene/event.hpp"
#include "game/view/picture/hud/wording.hpp"

namespace screens {
namespace {

std::string_view cause_of(const sim::event::Hit& hit, const sim::Actor* dealer) {
    if (!hit.move.empty()) {
        if (dealer == nullptr) return hit.is_given ? "death.given_move" : "death.move";
        if (hit.by_echo) return "death.echo";
        if (hit.is_given) return "death.given";
        return hit.move.substr(0, hit.move.find('/')) == dealer->kind() ? "death.move" : "death.swapped";
    }
    if (hit.source == sim::Source::fire) return "death.burning_floor";
    const auto* fixture = dynamic_cast<const sim::Fixture*>(dealer);
    if (fixture == nullptr) return {};
    return fixture->plan.kind == sim::FixtureKind::vent ? "death.vent" : "death.spikes";
}

}  // namespace

std::optional<Death> death_in_last_tick(const RunningGame& game) {
    const sim::World& world = game.world();
    if (world.hero().alive()) return std::nullopt;
    for (const sim::Event& event : std::views::reverse(world.events())) {
        const auto* hit = event.as<sim::event::Hit>();
        if (hit == nullptr || event.actor != world.hero().id) continue;
        const sim::Actor* dealer = world.find(hit->from);
        return Death{game.now(), cause_of(*hit, dealer), std::string{hit->move},
                     std::string{dealer != nullptr ? dealer->kind() : ""}};
    }
    return std::nullopt;
}

std::string explain(const Death& death, const sim::Roster& roster, const content::Catalogue& catalogue) {
    const std::optional<sim::Move> move = sim::find_move(roster, death.move);
    const content::TextArguments names{{"move", move ? view::move_label(catalogue, *move) : death.move},
                                       {"monster", view::monster_name(catalogue, death.dealer)}};
    return death.cause.empty() ? "" : catalogue.text(death.cause, names);
}

}  // namespace screens

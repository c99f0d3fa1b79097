#include "game/headless/session.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "engine/formats/words.hpp"
#include "game/content/tuning_files.hpp"
#include "game/sim/hero/hero.hpp"
#include "game/sim/hero/sever.hpp"
#include "game/sim/monsters/cuts.hpp"
#include "game/sim/monsters/monster.hpp"

namespace headless {
namespace {

void require_inside(const sim::World& world, sim::Vec point) {
    const physics::Box bounds = world.plan().bounds;
    if (bounds.contains(point)) return;
    throw BadCommand{fmt::format("{} {} is outside the room, which runs from {} {} to {} {}", point.x,
                                 point.y, bounds.low.x, bounds.low.y, bounds.high.x, bounds.high.y)};
}

sim::Move move_named(const sim::World& world, const std::string& name) {
    const sim::Roster& roster = world.rules().roster;
    if (const std::optional<sim::Move> move = sim::find_move(roster, name)) return *move;
    throw BadCommand{formats::unknown_word("move", name, sim::move_names(roster))};
}

}  // namespace

void Session::apply(const Command& command) {
    std::visit([this](const auto& particular) { carry_out(particular); }, command);
}

void Session::tick() {
    simulation_.tick(std::exchange(input_, {}));
    ++ticks_;
}

void Session::carry_out(input::Change change) {
    if (input_.full())
        throw BadCommand{
            fmt::format("one tick takes at most {} presses and releases", input::Input::capacity)};
    input_.add(change.action, change.edge);
}

void Session::carry_out(const Set& set) {
    // The monster files may have changed since the command was read.
    if (const auto fault = content::setting_fault(world().tuning(), set.key, set.value))
        throw BadCommand{*fault};
    simulation_.set(set.key, set.value);
}

void Session::carry_out(physics::Box wall) {
    require_inside(world(), wall.low);
    require_inside(world(), wall.high);
    for (const sim::Actor* actor : world().actors()) {
        if (actor->body && wall.contains(actor->position))
            throw BadCommand{fmt::format("this wall would bury {}", actor->name)};
    }
    simulation_.world().add_wall(wall);
}

void Session::carry_out(const sim::Spawn& spawn) {
    const sim::Placement& placement = spawn.placement;
    const sim::Vec at = placement.position;
    const sim::Roster& roster = world().rules().roster;
    if (roster.find(spawn.kind) == nullptr)
        throw BadCommand{formats::unknown_word("kind", spawn.kind, roster.names())};
    require_inside(world(), at);
    if (world().plan().is_solid(at)) throw BadCommand{fmt::format("{} {} is in a wall", at.x, at.y)};
    if (world().plan().is_flooded(at) && !world().tuning().monsters.of(spawn.kind).flies) {
        throw BadCommand{fmt::format("{} {} is in water or a pit", at.x, at.y)};
    }
    if (!placement.name.empty() && find_actor(world(), placement.name) != nullptr) {
        throw BadCommand{fmt::format("the name {} is taken", formats::in_quotes(placement.name))};
    }
    simulation_.world().spawn(spawn);
}

void Session::carry_out(const Hurt& hurt) {
    const sim::Actor* target = find_actor(world(), hurt.name);
    if (target == nullptr)
        throw BadCommand{fmt::format("nobody in the room is named {}", formats::in_quotes(hurt.name))};
    simulation_.world().combat().deal(target->id, {.damage = hurt.damage});
}

void Session::carry_out(sim::Enchantment enchantment) {
    sim::Hero& hero = simulation_.world().hero();
    if (sim::stacks_of(hero, enchantment) == sim::max_stacks) {
        throw BadCommand{fmt::format("an enchantment stacks at most {} times", sim::max_stacks)};
    }
    sim::enchant(hero, enchantment);
}

void Session::carry_out(const Steal& steal) {
    sim::steal(simulation_.world().hero(),
               steal.move.empty() ? std::nullopt : std::optional{move_named(world(), steal.move)});
}

void Session::carry_out(const Give& give) {
    const sim::Actor* named = find_actor(world(), give.name);
    if (named == nullptr)
        throw BadCommand{fmt::format("nobody in the room is named {}", formats::in_quotes(give.name))};
    auto* monster = dynamic_cast<sim::Monster*>(simulation_.world().room().scene().find(named->id));
    if (monster == nullptr) throw BadCommand{fmt::format("{} is not a monster", named->name)};
    std::vector<std::string_view> names;
    for (const int state : monster->species.moves) {
        names.push_back(monster->species.chart->state(state).name);
        if (names.back() == give.state || monster->species.chart->path(state) == give.state)
            return sim::put_attack_in(*monster, state, {move_named(world(), give.move), true});
    }
    throw BadCommand{
        fmt::format("{}: {}", named->name, formats::unknown_word("attack state", give.state, names))};
}

void Session::carry_out(const GraftMove& graft) {
    sim::graft(simulation_.world().hero(), graft.trigger, move_named(world(), graft.move));
}

const sim::Actor* find_actor(const sim::World& world, std::string_view name) {
    const std::string wanted = formats::lower_case(name);
    const auto found = std::ranges::find_if(world.actors(), [&](const sim::Actor* actor) {
        return actor->name.size() == wanted.size() && formats::lower_case(actor->name) == wanted;
    });
    return found == world.actors().end() ? nullptr : *found;
}

}  // namespace headless

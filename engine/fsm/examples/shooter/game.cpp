#include "game.hpp"

#include <algorithm>
#include <utility>

namespace shooter {
namespace {

bool touches(Vec point, const Body& body, float reach = body_radius + 4) {
    return (point - body.at).length() < reach;
}

/// True if any were dead.
bool bury(auto& foes, World& world) {
    for (const auto& foe : foes) {
        if (foe.body.health > 0) continue;
        world.blasts.push_back({foe.body.at, 70});
        world.score += 100;
    }
    return std::erase_if(foes, [](const auto& foe) { return foe.body.health <= 0; }) > 0;
}

void update_foes(auto& foes, World& world, std::chrono::duration<double> step) {
    for (auto& [body, mind] : foes) {
        Enemy enemy{body, world};
        mind.update(enemy, step);
    }
    bury(foes, world);
}

void tick_swarm(Arena& arena) {
    World& world = arena.world;
    for (Queen& queen : arena.queens) queen.tick(arena.swarm, world);
    arena.swarm.minds.update(arena.swarm.gnats);
    arena.swarm.remove_if([&](const Gnat& gnat, const auto& mind) {
        const bool stings = mind.is_in(gnat::State::diving) && touches(gnat.at, world.hero, body_radius);
        if (stings) arena.hero.send(world, hero::Hit{});
        return stings || gnat.at.y > floor_level + body_radius;
    });
    if (bury(arena.queens, world) && arena.queens.empty()) arena.swarm.tell(gnat::Lull{});
}

/// True if it hit someone. A charm passes all but a queen.
bool strike(Arena& arena, const Shot& shot) {
    if (shot.hostile)
        return touches(shot.at, arena.world.hero, body_radius) && arena.hero.send(arena.world, hero::Hit{});
    for (Queen& queen : arena.queens) {
        if (!touches(shot.at, queen.body, 32)) continue;
        if (shot.charms) queen.charm();
        --queen.body.health;
        return true;
    }
    if (shot.charms) return false;
    for (auto& [body, mind] : arena.drones) {
        if (!touches(shot.at, body)) continue;
        if (--body.health <= 3) mind.bar(drone::State::ram);  // This one has lost its spikes.
        return true;
    }
    for (auto& turret : arena.turrets) {
        if (!touches(shot.at, turret.body)) continue;
        --turret.body.health;
        return true;
    }
    const int swatted = arena.swarm.remove_if(
        [&](const Gnat& gnat, const auto& /*mind*/) { return (gnat.at - shot.at).length() < 17; });
    arena.world.score += swatted;
    return swatted > 0;
}

void move_shots(Arena& arena, float step) {
    World& world = arena.world;
    for (Shot shot : std::exchange(world.shots, {})) {
        shot.at = shot.at + shot.velocity * step;
        if (strike(arena, shot) || shot.at.y > floor_level + body_radius) {
            world.blasts.push_back({shot.at, 16});
        } else if (shot.at.y > 60 && shot.at.x > 0 && shot.at.x < arena_width) {
            world.shots.push_back(shot);
        }
    }
    for (Blast& blast : world.blasts) blast.age += step * 2.5F;
    std::erase_if(world.blasts, [](const Blast& blast) { return blast.age >= 1; });
}

}  // namespace

Game::Game(std::shared_ptr<const Waves> chart) : waves{std::move(chart)} {
    arena.hero.start(arena.world);
    waves.start(arena);
}

void Game::update(Controls controls, std::chrono::duration<double> step) {
    World& world = arena.world;
    world.controls = controls;
    if (controls.jump) arena.hero.send(world, hero::Jump{});
    arena.hero.update(world, step);
    waves.update(arena, step);
    update_foes(arena.turrets, world, step);
    update_foes(arena.drones, world, step);
    for (arena.since_tick += fsm::to_duration(step); arena.since_tick >= tick_length;
         arena.since_tick -= tick_length)
        tick_swarm(arena);
    move_shots(arena, static_cast<float>(step.count()));
    for (const auto& [body, mind] : arena.drones) {
        if (mind.is_in(drone::State::ram) && touches(world.hero.at, body, 26))
            arena.hero.send(world, hero::Hit{});
    }
}

Controls Game::autopilot() const {
    const Vec at = arena.world.hero.at;
    Controls controls;
    const auto chase = [&](const Body& body) {
        controls.run = std::clamp((body.at.x + body.velocity.x * 0.4F - at.x) / 30, -1.0F, 1.0F);
        controls.fire = true;
    };
    if (!arena.turrets.empty()) chase(arena.turrets.front().body);
    for (const auto& [body, mind] : arena.drones) {
        if (mind.is_in(drone::State::ram)) {
            controls.jump = controls.jump || touches(at, body, 110);
        } else if (arena.turrets.empty()) {
            chase(body);
        }
    }
    for (const Queen& queen : arena.queens) {
        chase(queen.body);
        controls.charm = queen.charmed_ticks == 0 && queen.mind.view().state_name() == "rouse";
        controls.fire = queen.charmed_ticks > 0 || arena.swarm.size() > 200;
    }
    return controls;
}

}  // namespace shooter

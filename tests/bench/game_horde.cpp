#include <box2d/box2d.h>
#include <fmt/format.h>

#include "game/sim/hero/hero.hpp"
#include "game/sim/monsters/monster.hpp"
#include "tests/bench/game_bench.hpp"

namespace bench {
namespace {

/// The yardstick: the same room and the same bodies as solid circles, with no minds, in Box2D alone.
class BareCrowd {
public:
    explicit BareCrowd(const sim::World& like) : speed_{like.monsters().front()->basics.speed} {
        std::vector<b2Vec2> corners;
        for (const sim::Vec corner : like.plan().walls.front()) corners.emplace_back(corner.x, corner.y);
        b2ChainShape walls;
        walls.CreateLoop(corners.data(), static_cast<int>(corners.size()));
        b2BodyDef definition;
        world_.CreateBody(&definition)->CreateFixture(&walls, 0);

        definition.type = b2_dynamicBody;
        definition.fixedRotation = true;
        for (const sim::Monster* monster : like.monsters()) {
            definition.position.Set(monster->position.x, monster->position.y);
            b2CircleShape circle;
            circle.m_radius = monster->radius;
            bodies_.push_back(world_.CreateBody(&definition));
            bodies_.back()->CreateFixture(&circle, 1)->SetFriction(0);
        }
    }

    void step(sim::Vec target) {
        for (b2Body* body : bodies_) {
            b2Vec2 way = b2Vec2{target.x, target.y} - body->GetPosition();
            way.Normalize();
            body->SetLinearVelocity(speed_ * way);
        }
        world_.Step(sim::tick_seconds, 6, 3);  // As many iterations as the game's own step.
    }

private:
    b2World world_{{0, 0}};
    std::vector<b2Body*> bodies_;
    float speed_;
};

}  // namespace

void horde(const content::Assets& assets) {
    constexpr int ticks = 900;
    constexpr int turn = 30;  // Long enough for each to have the cache to itself, as it would in play.
    constexpr std::array sizes{1'000, 5'000, 10'000};
    std::array<std::unique_ptr<headless::Session>, sizes.size()> sessions;
    std::array<Samples, sizes.size()> costs;
    for (std::size_t size = 0; size < sizes.size(); ++size)
        sessions.at(size) = hardy_session(assets, {.mode = sim::Mode::horde, .horde_size = sizes.at(size)});
    BareCrowd bare{sessions[1]->world()};
    Samples bare_costs;

    for (int done = 0; done < ticks; done += turn) {
        std::vector<sim::Vec> targets;
        for (std::size_t size = 0; size < sizes.size(); ++size) {
            for (int tick = 0; tick < turn; ++tick) {
                steer_round(*sessions.at(size));
                costs.at(size).measure([&] { sessions.at(size)->tick(); });
                if (size == 1) targets.push_back(sessions[1]->world().hero().position);
            }
        }
        for (const sim::Vec target : targets) bare_costs.measure([&] { bare.step(target); });
    }

    for (std::size_t size = 0; size < sizes.size(); ++size) {
        fmt::print("a tick with {:>6}: mean {:.3f} ms, 95th percentile {:.3f} ms\n", sizes.at(size),
                   costs.at(size).mean(), costs.at(size).percentile(95));
    }
    fmt::print("bare Box2D,   5000: mean {:.3f} ms, 95th percentile {:.3f} ms\n", bare_costs.mean(),
               bare_costs.percentile(95));
    fmt::print("5000 to bare Box2D: mean {:.3f}, 95th percentile {:.3f}\n",
               costs[1].mean() / bare_costs.mean(), costs[1].percentile(95) / bare_costs.percentile(95));
    fmt::print("10000 to 1000: mean {:.1f}\n", costs[2].mean() / costs[0].mean());
}

}  // namespace bench

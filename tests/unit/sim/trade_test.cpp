// What must hold of every trade, with the numbers that players get.

#include <optional>
#include <set>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "game/sim/hero/preview.hpp"
#include "game/sim/hero/sever.hpp"
#include "game/sim/monsters/cuts.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/monsters/senses.hpp"
#include "game/sim/scene/event.hpp"
#include "tests/unit/sim/play.hpp"

namespace test {
namespace {

using input::Action;

class Trades : public testing::Test {
protected:
    /// The hero holds `move`, and stands in the opening of that state. Null if its attack misses him there.
    const sim::Monster* open(sim::Move state, sim::Move move, float gap) {
        const sim::Numbers settings{
            {"run.arena_side", 24}, {"trade.first_stop_ticks", 1}, {"sever.first_stop_ticks", 1}};
        game.emplace(shipped_rules(), sim::RoomStart{.settings = settings});
        const float apart = world().tuning().monsters.of(state.species->name).radius + hero().radius + gap;
        sim::Monster& host = world().spawn(
            {.kind = state.species->name, .placement = {{apart, 0}, sim::Direction::w}, .health = 5000});
        sim::alert(host, hero());
        host.jump_to(state.state);
        sim::steal(hero(), move);
        for (int tick = 0; tick < 200 && !host.is_open(); ++tick) game->tick({});
        return sim::opening_at(hero()) == &host ? &host : nullptr;
    }

    void press(std::initializer_list<Action> keys) {
        input::Input input;
        for (const Action key : keys) input.add(key, input::Edge::press);
        game->tick(input);
    }

    /// Until the first blow has landed, and what it sent has passed.
    void let_it_land(const sim::Monster& host, const auto& each_tick) {
        constexpr int flight_ticks = 30;
        for (int left = host.warning_left() + world().stop_left() + flight_ticks; left > 0; --left) {
            game->tick({});
            each_tick();
        }
    }

    bool walks_away_unhurt(sim::Move state, sim::Move move, std::initializer_list<Action> keys) {
        constexpr int reaction_ticks = 15;
        const sim::Monster& host = *open(state, move, 0.05F);
        press({Action::sever});
        for (int tick = 0; tick < reaction_ticks; ++tick) game->tick({});
        press(keys);
        while (host.warning() != nullptr) game->tick({});
        for (int tick = 0; tick < 12; ++tick) game->tick({});
        return hero().health == hero().max_health;
    }

    /// The first attack state of each kind.
    [[nodiscard]] static std::vector<sim::Move> hosts() {
        std::vector<sim::Move> states;
        for (const sim::Species* species : fighting_kinds(shipped_rules()->roster))
            states.push_back({species, species->moves.lowest()});
        return states;
    }

    sim::World& world() { return game->world(); }
    sim::Hero& hero() { return world().hero(); }

    std::optional<sim::Simulation> game;
    const std::vector<sim::Move> moves = sim::all_moves(shipped_rules()->roster);
};

TEST_F(Trades, BeginAtOnceWhereThePreviewSaidWithAFullTell) {
    for (const sim::Move state : hosts()) {
        for (const sim::Move move : moves) {
            SCOPED_TRACE(fmt::format("{} into {}", move.name(), state.name()));
            const sim::Monster* host = open(state, move, 0.05F);
            ASSERT_NE(host, nullptr);
            const sim::TradePreview preview = sim::preview_trade(hero()).value();
            press({Action::sever});
            ASSERT_EQ(hero().blade.stolen, state);
            ASSERT_EQ(sim::held_in(*host, state.state), (sim::HeldMove{move, true}));
            ASSERT_NE(host->warning(), nullptr);
            EXPECT_EQ(host->warning_left(), world().tuning().monsters.attack(move).tell_ticks);
            EXPECT_LT(glm::distance(host->warning()->origin, preview.areas.front().origin), 0.2F);
            EXPECT_NEAR(host->warning()->reach, preview.areas.front().reach, 0.01F);
            EXPECT_EQ(world().combat().patches().size() + 1, preview.areas.size());
        }
    }
}

TEST_F(Trades, LeaveAWayOutWithNoDashForAHeroWhoIsAQuarterOfASecondLate) {
    using enum Action;
    for (const sim::Move state : hosts()) {
        for (const sim::Move move : moves) {
            const auto works = [&](std::initializer_list<Action> keys) {
                return walks_away_unhurt(state, move, keys);
            };
            EXPECT_TRUE(works({up}) || works({left}) || works({left, up}) || works({right, up}))
                << move.name() << " into " << state.name();
        }
    }
}

TEST_F(Trades, HitEveryoneWhomThePreviewMarksForTheDamageThatItShows) {
    sim::Random chance{1};
    const sim::Move shot = *sim::find_move(shipped_rules()->roster, "archer/attack");
    int marked = 0;
    for (const sim::Move move : moves) {
        SCOPED_TRACE(move.name());
        const sim::Monster& host = *open(shot, move, 3);
        for (int place = 0; place < 4; ++place) {
            const sim::Vec at{1 + static_cast<float>(place),
                              (place % 2 == 0 ? 1.0F : -1.0F) * chance.between(0.9F, 3)};
            world().spawn({.kind = "brute",
                           .placement = {at},
                           .health = 5000,
                           .health_percent = 150,
                           .looks_on = true});
        }
        const sim::TradePreview preview = sim::preview_trade(hero()).value();
        press({Action::sever});
        std::set<std::pair<std::uint32_t, int>> hits;
        let_it_land(host, [&] {
            for (const sim::Event& event : world().events()) {
                if (const auto* hit = event.as<sim::event::Hit>()) hits.emplace(hit->to.serial, hit->damage);
            }
        });
        for (const auto& [victim, damage] : preview.victims)
            EXPECT_TRUE(hits.contains({victim->id.serial, damage})) << victim->name;
        marked += static_cast<int>(preview.victims.size());
        EXPECT_EQ(host.health, host.max_health);
    }
    EXPECT_GT(marked, std::ssize(moves));
}

}  // namespace
}  // namespace test

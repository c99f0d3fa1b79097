#include <algorithm>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "game/sim/hero/sever.hpp"
#include "game/sim/monsters/attacks/attack.hpp"
#include "game/sim/monsters/cuts.hpp"
#include "game/sim/monsters/senses.hpp"
#include "game/sim/scene/event.hpp"
#include "game/sim/scene/sever_tuning.hpp"
#include "game/sim/world/simulation.hpp"
#include "tests/unit/game_files.hpp"

// An attack is a value, so any state of any body can hold any attack.

namespace test {
namespace {

/// What came of one attack on a hero who stands still.
struct Seen {
    std::vector<int> warning_lengths;  ///< Of each blow, as counted here.
    bool covered_hero = false;         ///< At the end of the first warning.
    std::vector<sim::event::Hit> hits;
    bool has_ended = false;
};

class Attacks : public testing::Test {
protected:
    /// It stands next to the hero and faces him, and is about to make that attack from that state.
    sim::Monster& meet(sim::Move state, sim::Move attack) {
        game.emplace(rules_, sim::RoomStart{.settings = {{"hero.health", 10'000}}});
        const float apart = world().tuning().monsters.of(state.species->name).radius + world().hero().radius;
        sim::Monster& body = world().spawn({state.species->name, {{apart + 0.05F, 0}, sim::Direction::w}});
        sim::put_attack_in(body, state.state, {attack});
        sim::alert(body, world().hero());
        body.jump_to(state.state);
        return body;
    }

    /// Until the attack is over.
    Seen watch(const sim::Fighter& body) {
        constexpr int longest_attack = 400;
        Seen seen;
        int warned_ticks = 0;
        for (int tick = 0; tick < longest_attack && !seen.has_ended; ++tick) {
            warned_ticks += body.warning() != nullptr ? 1 : 0;
            const bool lands = body.warning_left() == 1;
            if (lands && seen.warning_lengths.empty())
                seen.covered_hero = body.threatens(world().hero().position);
            if (lands) seen.warning_lengths.push_back(std::exchange(warned_ticks, 0));

            game->tick({});
            for (const sim::Event& event : world().events()) {
                const auto* hit = event.as<sim::event::Hit>();
                if (hit != nullptr && hit->to == world().hero().id) seen.hits.push_back(*hit);
            }
            seen.has_ended = !seen.warning_lengths.empty() && !body.current_move();
        }
        return seen;
    }

    sim::World& world() { return game->world(); }

    std::optional<sim::Simulation> game;
    const std::vector<sim::Move> moves = sim::all_moves(roster());

private:
    std::shared_ptr<const sim::Rules> rules_ = rules_with({});
};

TEST_F(Attacks, EveryBodyMakesEveryAttackFromEachOfItsAttackStates) {
    int pairs_that_hit = 0;
    for (const sim::Move state : moves) {
        for (const sim::Move move : moves) {
            SCOPED_TRACE(fmt::format("{} in {}", move.name(), state.name()));
            const sim::Monster& body = meet(state, move);
            const sim::Attack attack = world().tuning().monsters.attack(move);
            const Seen seen = watch(body);

            ASSERT_TRUE(seen.has_ended);
            // A sentinel leaves its thrust when the hero is pushed off its ray, so only the first blow is
            // sure.
            EXPECT_LE(std::ssize(seen.warning_lengths), attack.repeat);
            for (const int length : seen.warning_lengths) EXPECT_EQ(length, attack.tell_ticks);
            if (!seen.covered_hero) continue;
            ASSERT_FALSE(seen.hits.empty());
            EXPECT_EQ(seen.hits.front().move, move.name());
            EXPECT_EQ(seen.hits.front().damage, attack.damage);
            EXPECT_EQ(seen.hits.front().from, body.id);
            ++pairs_that_hit;
        }
    }
    // The others are short attacks, which do not reach past a large body.
    EXPECT_GE(pairs_that_hit, std::ssize(moves) * (std::ssize(moves) - 1));
}

TEST_F(Attacks, AStateThatHoldsAnotherAttackLosesThatOneToACut) {
    const sim::Move slash = *sim::find_move(roster(), "skeleton/attack");
    const sim::Move slam = *sim::find_move(roster(), "brute/slam");
    sim::Monster& skeleton = meet(slash, slam);
    while (!skeleton.is_open()) game->tick({});
    EXPECT_TRUE(sim::cut_openings(world().hero()));
    EXPECT_EQ(world().hero().blade.stolen, slam);
    EXPECT_EQ(skeleton.lost_moves, fsm::Set::of(slash.state));
}

TEST_F(Attacks, AnEchoLeavesTheRoomsChanceAlone) {
    for (const sim::Move move : moves) {
        game.emplace(rules_with({}), sim::RoomStart{});
        const std::uint64_t chance = world().hero().scene().random().state();
        world().hero().monsters().send_echo({move, world().hero().id, {1, 0}});
        game->tick({});
        ASSERT_EQ(world().echoes().size(), 1U) << move.name();
        EXPECT_EQ(world().echoes().front()->warning_left(), world().tuning().combat.echo.tell_ticks);
        for (int tick = 0; tick < 300; ++tick) game->tick({});
        EXPECT_TRUE(world().echoes().empty()) << move.name();
        EXPECT_EQ(world().hero().scene().random().state(), chance) << move.name();
    }
}

TEST_F(Attacks, ABossNeverChoosesOneThreeTimesRunningAndBarsNothingForThat) {
    game.emplace(rules_with({}), sim::RoomStart{.settings = {{"hero.health", 100'000},
                                                             {"warden.cleave.weight", 1000},
                                                             {"warden.duel_attacks", 100}}});
    const sim::Monster& warden = world().spawn({"warden", {{2, 0}}});
    std::vector<sim::Move> made;
    for (int tick = 0; tick < 6000; ++tick) {
        const bool was_attacking = warden.is_attacking();
        game->tick({});
        if (!was_attacking && warden.is_attacking()) made.push_back(*warden.current_move());
        ASSERT_TRUE(warden.state().barred.empty());
    }
    ASSERT_GE(made.size(), 20U);
    EXPECT_NE(std::ranges::adjacent_find(made), made.end());
    for (std::size_t last = 2; last < made.size(); ++last)
        EXPECT_FALSE(made[last] == made[last - 1] && made[last] == made[last - 2]) << last;
}

}  // namespace
}  // namespace test

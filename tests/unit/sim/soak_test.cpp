#include <cstdlib>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "game/headless/bot/playthrough.hpp"
#include "game/sim/monsters/monster.hpp"
#include "tests/unit/sim/invariants.hpp"
#include "tests/unit/sim/play.hpp"

namespace test {
namespace {

/// Each seed starts in the next room, with enchantments and grafts of its own. One in five is frail enough to
/// die.
sim::RoomStart soak_start(std::uint64_t seed) {
    const std::vector<sim::RoomPlan>& rooms = shipped_rules()->rooms;
    sim::RoomStart start = hardy_run(seed);
    start.mode = sim::Mode::map;
    start.room = rooms[seed % rooms.size()].id;
    start.reward = sim::Reward::blade;
    if (seed % 5 == 4) start.health = 30;
    sim::Random chance{seed};
    for (int& stacks : start.enchantments.stacks) stacks = std::max(0, chance.below(6) - 2);
    graft_at_random(start.blade, chance);
    return start;
}

/// Any attack, into any attack state of anyone, at any moment.
void give_at_random(headless::Session& session, sim::Random& chance) {
    const auto monsters = session.world().monsters();
    if (monsters.empty()) return;
    const sim::Monster& host = *monsters[chance.below(static_cast<int>(monsters.size()))];
    if (host.species.moves.empty()) return;
    std::vector<std::string_view> moves = sim::move_names(shipped_rules()->roster);
    std::vector<int> states;
    for (const int state : host.species.moves) states.push_back(state);
    const std::string state{host.species.chart->state(chance.take_from(states)).name};
    session.apply(headless::Give{host.name, state, std::string{chance.take_from(moves)}});
    session.apply(headless::Steal{std::string{chance.take_from(moves)}});
}

/// Plays until the room is over or the ticks run out.
void play_watched(headless::Session& session, headless::Bot& bot, Invariants& invariants, int ticks) {
    constexpr int ticks_a_gift = 120;
    sim::Random chance{session.world().start().seed + session.ticks()};
    for (; ticks > 0 && session.simulation().result() == sim::Result::undecided; --ticks) {
        if (chance.below(ticks_a_gift) == 0) give_at_random(session, chance);
        play_tick(session, bot);
        ASSERT_EQ(invariants.check(session.world()), std::nullopt) << "at tick " << session.ticks();
    }
}

/// `random` takes turns with the bots that play well, so that every wave meets random keys and the room must
/// still be finished. Gives how many of the ticks were random.
int soak_room(std::uint64_t seed) {
    constexpr int turn_ticks = 600;
    constexpr int random_turns = 5;
    const sim::RoomStart start = soak_start(seed);
    SCOPED_TRACE(fmt::format("seed {} in {}", seed, start.room));
    headless::Session session{shipped_rules(), start};
    const std::vector<std::string_view> moves = sim::move_names(shipped_rules()->roster);
    const sim::Placement beside_him{session.world().hero().position};
    session.apply(sim::Spawn{
        .kind = "skeleton", .placement = beside_him, .graft = std::string{moves.at(seed % moves.size())}});
    Invariants invariants;
    int random_ticks = 0;
    for (int turn = 1; turn <= random_turns && !testing::Test::HasFailure(); ++turn) {
        headless::Bot monkey{headless::BotStyle::random, seed * random_turns + turn};
        const int before = session.ticks();
        play_watched(session, monkey, invariants, turn_ticks);
        random_ticks += session.ticks() - before;
        using enum headless::BotStyle;
        headless::Bot player{std::array{reader, gambler, careful, gambler, duelist}.at(turn % random_turns),
                             seed};
        play_watched(session, player, invariants,
                     turn < random_turns ? turn_ticks : headless::most_room_ticks);
    }
    EXPECT_NE(session.simulation().result(), sim::Result::undecided) << "the room cannot be finished";
    return random_ticks;
}

TEST(Soak, RandomKeysAndTradesBreakNoRuleAndLeaveEveryRoomFinishable) {
    const char* asked = std::getenv("TELLBLADE_SOAK_TICKS");
    const long wanted_ticks = asked != nullptr ? std::stol(asked) : 0;
    long ticks = 0;
    std::uint64_t seed = 0;
    while ((ticks < wanted_ticks || seed < shipped_rules()->rooms.size()) && !HasFailure())
        ticks += soak_room(seed++);
    fmt::print("{} ticks of random keys in {} rooms\n", ticks, seed);
}

}  // namespace
}  // namespace test

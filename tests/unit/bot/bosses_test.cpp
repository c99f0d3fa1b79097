#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "game/headless/bot/bot.hpp"
#include "game/headless/session.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/scene/event.hpp"
#include "tests/unit/sim/play.hpp"

namespace test {
namespace {

constexpr int longest_boss_fight = 180 * sim::ticks_per_second;

void tap_key(headless::Session& session, input::Action key) {
    session.apply(input::Change{key, input::Edge::press});
    session.apply(input::Change{key, input::Edge::release});
}

/// Dashes each way in turn, with a swing after each dash, until he or the boss is dead.
bool dies_running_laps(const std::string& room, const std::vector<input::Action>& ways, int ticks_each) {
    headless::Session session{shipped_rules(), {.mode = sim::Mode::map, .room = room}};
    for (const std::string_view card : {"ember", "ember", "keen", "vigor", "aegis"})
        session.apply(*sim::find_enchantment(card));
    const sim::World& world = session.world();
    for (int tick = 0; tick < longest_boss_fight && world.hero().alive() && world.monsters().front()->alive();
         ++tick) {
        if (tick % ticks_each == 0) {
            tap_key(session, ways.at(static_cast<std::size_t>(tick / ticks_each) % ways.size()));
            tap_key(session, input::Action::dash);
        }
        if (tick % ticks_each == 7) tap_key(session, input::Action::attack);
        session.tick();
    }
    return !world.hero().alive();
}

TEST(Bosses, KillAHeroWhoRunsLapsWithHisEyesShut) {
    using enum input::Action;
    for (const char* room : {"shade.tmx", "warden.tmx"}) {
        for (const int ticks_each : {19, 24, 30}) {
            EXPECT_TRUE(dies_running_laps(room, {up, right, down, left}, ticks_each)) << room << ticks_each;
            EXPECT_TRUE(dies_running_laps(room, {left, right}, ticks_each)) << room << ticks_each;
        }
    }
}

/// The Warden's attacks in a fight to his death, in order.
std::vector<int> wardens_moves(headless::BotStyle style, std::uint64_t seed) {
    headless::Session session{
        shipped_rules(),
        {.mode = sim::Mode::map, .room = "warden.tmx", .seed = seed, .settings = {{"hero.health", 100'000}}}};
    headless::Bot bot{style, seed};
    const sim::Monster& warden = *session.world().monsters().front();
    std::vector<int> moves;
    while (warden.alive() && session.ticks() < longest_boss_fight * 2) {
        play_tick(session, bot);
        for (const sim::Event& event : session.world().events()) {
            const auto* row = event.as<sim::event::Transition>();
            if (row != nullptr && event.actor == warden.id && warden.species.moves.has(row->transition.to))
                moves.push_back(row->transition.to);
        }
    }
    EXPECT_FALSE(warden.alive()) << seed;
    return moves;
}

TEST(Bosses, TheWardenVariesHisMoves) {
    for (const auto style : {headless::BotStyle::careful, headless::BotStyle::duelist}) {
        std::map<int, int> counts;
        int total = 0;
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            const std::vector<int> moves = wardens_moves(style, seed);
            for (const int move : moves) {
                EXPECT_TRUE(std::ranges::search_n(moves, 3, move).empty()) << seed;
                ++counts[move];
                ++total;
            }
        }
        EXPECT_GT(counts.size(), 9U);  // The three of each phase, and an answer.
        for (const auto& [move, count] : counts) EXPECT_LE(count * 100, total * 30) << move;
    }
}

}  // namespace
}  // namespace test

#include "game/sim/dungeon/offer.hpp"

#include <set>

#include <gtest/gtest.h>

#include "game/headless/script.hpp"
#include "game/headless/script_writer.hpp"
#include "game/sim/dungeon/route.hpp"
#include "tests/unit/sim/play.hpp"

namespace test {
namespace {

class Offer : public testing::Test {
protected:
    std::vector<sim::Card> draw(sim::Reward reward) {
        return sim::draw_cards(simulation.world().room(), reward, sim::Random{++draws});
    }

    /// All that are offered in many draws.
    std::set<std::string_view> ever_offered() {
        std::set<std::string_view> names;
        for (int times = 0; times < 300; ++times) {
            for (const sim::Card& card : draw(sim::Reward::none))
                names.insert(std::get<sim::Enchantment>(card).name());
        }
        return names;
    }

    sim::Hero& hero() { return simulation.world().hero(); }

    sim::Simulation simulation{dungeon_rules(), {}};
    std::uint64_t draws = 0;
};

TEST_F(Offer, IsThreeDifferentCardsOfTheDoorsFamily) {
    for (const sim::Reward reward : {sim::Reward::blade, sim::Reward::hex, sim::Reward::spirit}) {
        const std::vector<sim::Card> cards = draw(reward);
        ASSERT_EQ(cards.size(), 3U);
        for (const sim::Card& card : cards) {
            EXPECT_EQ(std::ranges::count(cards, card), 1);
            EXPECT_EQ(sim::reward_for(std::get<sim::Enchantment>(card).family()), reward);
        }
    }
}

TEST_F(Offer, OfElitesAndGuardiansIsRareCards) {
    for (const sim::Reward reward : {sim::Reward::elite, sim::Reward::guardian}) {
        const std::vector<sim::Card> cards = draw(reward);
        ASSERT_EQ(cards.size(), 3U);
        for (const sim::Card& card : cards)
            EXPECT_EQ(std::get<sim::Enchantment>(card).rarity(), sim::Rarity::rare);
    }
}

TEST_F(Offer, HasCardsOfTheCutOnlyForOneWhoCuts) {
    EXPECT_FALSE(ever_offered().contains("reap"));
    const sim::Move move = sim::all_moves(dungeon_rules()->roster).front();
    hero().blade.ever_cut = {move};
    EXPECT_TRUE(ever_offered().contains("reap"));
    EXPECT_FALSE(ever_offered().contains("roots"));
    EXPECT_FALSE(ever_offered().contains("suture"));
    hero().blade.ever_traded = {move};
    hero().blade[sim::Trigger::dash] = sim::Graft{move};
    EXPECT_EQ(ever_offered().size(), sim::all_enchantments().size());
    EXPECT_GE(sim::all_enchantments().size(), 24U);
}

TEST_F(Offer, LeavesOutWhatHeHasAndCannotStack) {
    sim::enchant(hero(), *sim::find_enchantment("phoenix"));
    EXPECT_FALSE(ever_offered().contains("phoenix"));
}

TEST_F(Offer, LeavesOutASpentPhoenixInThisRoomAndAfterASave) {
    sim::enchant(hero(), *sim::find_enchantment("phoenix"));
    simulation.world().combat().deal(hero().id, {.damage = 999});
    simulation.tick({});
    ASSERT_EQ(sim::stacks_of(hero(), *sim::find_enchantment("phoenix")), 0);
    EXPECT_FALSE(ever_offered().contains("phoenix"));

    const std::string saved = headless::start_text(sim::start_beyond({}, simulation.world().room()));
    sim::Simulation next{dungeon_rules(),
                         headless::parse_script(saved, "run.toml", dungeon_rules()->roster).start};
    EXPECT_FALSE(sim::is_of_use(next.world().hero(), *sim::find_enchantment("phoenix"), 3));
    EXPECT_TRUE(sim::is_of_use(next.world().hero(), *sim::find_enchantment("verdict"), 3));
}

class GraftOffer : public testing::Test {
protected:
    /// He has just traded, with that many rooms behind him and those grafts.
    std::vector<sim::GraftCard> draw(std::size_t rooms, const std::vector<int>& stacks,
                                     std::uint64_t seed = 1) {
        sim::Simulation game{dungeon_rules(), {.visited = std::vector<std::string>(rooms)}};
        sim::Hero& hero = game.world().hero();
        ++hero.scene().tally().trades;
        hero.blade.cut_here = {moves.begin() + 1, moves.end()};
        for (std::size_t trigger = 0; trigger < stacks.size(); ++trigger)
            hero.blade.grafts.at(trigger) = sim::Graft{moves.front(), stacks[trigger]};
        std::vector<sim::GraftCard> cards;
        for (const sim::Card& card : sim::draw_grafts(game.world().room(), sim::Random{seed}))
            cards.push_back(std::get<sim::GraftCard>(card));
        return cards;
    }

    const std::vector<sim::Move> moves = sim::all_moves(dungeon_rules()->roster);
};

TEST_F(GraftOffer, ComesAtOnceAndThenEveryThirdRoom) {
    EXPECT_EQ(draw(0, {}).size(), 3U);
    EXPECT_EQ(draw(2, {1}).size(), 0U);
    EXPECT_EQ(draw(3, {1}).size(), 3U);
    EXPECT_EQ(draw(11, {2, 1, 1}).size(), 0U);
}

TEST_F(GraftOffer, IsOfFreeTriggersUntilHeHasThreeAndThenOfThose) {
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        std::set<sim::Trigger> triggers;
        for (const sim::GraftCard card : draw(9, {1, 1}, seed)) {
            EXPECT_GE(static_cast<int>(card.trigger), 2);
            triggers.insert(card.trigger);
        }
        EXPECT_EQ(triggers.size(), 3U);

        const std::vector<sim::GraftCard> cards = draw(9, {1, 1, 1}, seed);
        EXPECT_EQ(std::ranges::count(cards, moves.front(), &sim::GraftCard::move), 2);
        for (const sim::GraftCard card : cards) EXPECT_LT(static_cast<int>(card.trigger), 3);
    }
}

TEST_F(GraftOffer, HasNoneThatCannotGrow) {
    const std::vector<sim::GraftCard> cards = draw(100, std::vector(3, sim::max_graft_stacks));
    ASSERT_EQ(cards.size(), 1U);
    EXPECT_NE(cards.front().move, moves.front());
}

}  // namespace
}  // namespace test

#include "game/sim/dungeon/offer.hpp"

#include <algorithm>
#include <array>

#include "game/sim/scene/sever_tuning.hpp"

namespace sim {
namespace {

bool is_prize(Reward reward) { return reward == Reward::elite || reward == Reward::guardian; }

bool is_promised(Enchantment enchantment, Reward reward) {
    return is_prize(reward) ? enchantment.rarity() == Rarity::rare
                            : reward_for(enchantment.family()) == reward;
}

/// Each a different trigger, with an attack that he cut here. Attacks repeat only if he cut few.
void add_new_grafts(std::vector<Card>& cards, const Blade& blade, std::vector<Trigger>& triggers, int count,
                    Random& random) {
    std::vector<Move> moves;
    while (!triggers.empty() && std::ssize(cards) < count) {
        if (moves.empty()) moves = blade.cut_here;
        const Trigger trigger = random.take_from(triggers);
        cards.emplace_back(GraftCard{trigger, random.take_from(moves)});
    }
}

}  // namespace

std::vector<Card> draw_cards(const Room& room, Reward reward, Random random) {
    const auto& run = room.tuning().run;
    std::vector<Card> cards;
    for (const bool promised : {true, false}) {
        // Each is in the bag as often as its weight.
        std::vector<Enchantment> bag;
        for (const Enchantment enchantment : all_enchantments()) {
            if (is_promised(enchantment, reward) == promised &&
                is_of_use(room.hero(), enchantment, run.most_stacks))
                bag.insert(bag.end(),
                           std::array{run.common_weight, run.priced_weight, run.rare_weight}.at(
                               static_cast<std::size_t>(enchantment.rarity())),
                           enchantment);
        }
        while (!bag.empty() && std::ssize(cards) < run.cards) {
            const Enchantment drawn = random.take_from(bag);
            std::erase(bag, drawn);
            cards.emplace_back(drawn);
        }
    }
    return cards;
}

std::vector<Card> draw_grafts(const Room& room, Random random) {
    const Blade& blade = room.hero().blade;
    const GraftTuning& tuning = room.scene().tuning().graft;
    std::vector<Trigger> free;
    std::vector<Trigger> bound;
    int stacks = 0;
    for (std::size_t place = 0; place < trigger_count; ++place) {
        const auto trigger = static_cast<Trigger>(place);
        (blade[trigger] ? bound : free).push_back(trigger);
        stacks += blade[trigger] ? blade[trigger]->stacks : 0;
    }
    const bool has_traded = room.scene().tally().trades > room.start().tally.trades;
    if (!has_traded || stacks > std::ssize(room.start().visited) / tuning.rooms_each) return {};

    std::vector<Card> cards;
    const bool has_room = std::ssize(bound) < tuning.most;
    // With no room for another, one card replaces a graft, and the rest make the others stronger.
    add_new_grafts(cards, blade, has_room ? free : bound, has_room ? tuning.cards : tuning.cards / 2, random);
    while (!has_room && !bound.empty() && std::ssize(cards) < tuning.cards) {
        const Trigger trigger = random.take_from(bound);
        if (blade[trigger]->stacks < max_graft_stacks)
            cards.emplace_back(GraftCard{trigger, blade[trigger]->move});
    }
    return cards;
}

Reward reward_for(Family family) {
    if (family == Family::blade) return Reward::blade;
    return family == Family::hex ? Reward::hex : Reward::spirit;
}

}  // namespace sim

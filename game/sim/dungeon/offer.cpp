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

std::vector<Card> draw_enchantments(const Room& room, Reward reward, int count, Random& random) {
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
        while (!bag.empty() && std::ssize(cards) < count) {
            const Enchantment drawn = random.take_from(bag);
            std::erase(bag, drawn);
            cards.emplace_back(drawn);
        }
    }
    return cards;
}

void add_grafts(std::vector<Card>& cards, const Blade& blade, int count, int most_grafts, Random& random) {
    std::vector<Move> moves = blade.cut_here;
    std::vector<Trigger> triggers(trigger_count);
    for (std::size_t trigger = 0; trigger < trigger_count; ++trigger)
        triggers[trigger] = static_cast<Trigger>(trigger);
    for (int drawn = 0; drawn < count; ++drawn) {
        const Move move = random.take_from(moves);
        // With all the grafts that he may have, a card makes one of them stronger or takes its place.
        std::vector<Trigger> open = triggers;
        std::erase_if(open,
                      [&](Trigger trigger) { return !blade[trigger] && blade.graft_count() >= most_grafts; });
        if (open.empty()) return;
        // One that would take another move's place, or make nothing stronger, is offered only when there is
        // no other.
        std::vector<Trigger> fitting = open;
        std::erase_if(fitting, [&](Trigger trigger) {
            return blade[trigger] &&
                   (blade[trigger]->move != move || blade[trigger]->stacks == max_graft_stacks);
        });
        if (fitting.empty()) fitting = open;
        const Trigger trigger = random.take_from(fitting);
        std::erase(triggers, trigger);
        cards.emplace_back(GraftCard{trigger, move});
    }
}

}  // namespace

std::vector<Card> draw_cards(const Room& room, Reward reward, Random random) {
    const Blade& blade = room.hero().blade;
    const int places = room.tuning().run.cards;
    // What the door promised is always among them, and is most of a prize.
    const int most_grafts = std::min(places - 1, is_prize(reward) ? 1 : places);
    const int grafts =
        std::min({room.scene().tuning().graft.cards, static_cast<int>(blade.cut_here.size()), most_grafts});
    std::vector<Card> cards = draw_enchantments(room, reward, places - grafts, random);
    add_grafts(cards, blade, grafts, room.scene().tuning().graft.most, random);
    return cards;
}

Reward reward_for(Family family) {
    if (family == Family::blade) return Reward::blade;
    return family == Family::hex ? Reward::hex : Reward::spirit;
}

}  // namespace sim

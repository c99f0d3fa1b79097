#include "game/view/picture/wording.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

namespace view {
namespace {

std::string counted(int count, std::string_view one, std::string_view many) {
    return count == 1 ? std::string{one} : fmt::format("{} {}", count, many);
}

std::string seconds(int ticks) {
    return fmt::format("{:.2g} s", static_cast<double>(ticks) / sim::ticks_per_second);
}

}  // namespace

std::string capitalised(std::string_view name) {
    std::string text{name};
    if (!text.empty() && text.front() >= 'a' && text.front() <= 'z')
        text.front() = static_cast<char>(text.front() - 'a' + 'A');
    return text;
}

std::string describe(sim::Enchantment enchantment, int stacks, const sim::EnchantmentTuning& tuning) {
    using enum sim::Enchantment;
    switch (enchantment) {
        case keen:
            return fmt::format("Your sword deals {}% more damage.", stacks * tuning.keen.damage_percent);
        case crescent:
            return fmt::format("Your third swing throws a wave for {} damage.",
                               stacks * tuning.crescent.damage);
        case quake:
            return fmt::format("Your third swing hurls back all round you, for {} damage.",
                               stacks * tuning.quake.damage);
        case storm:
            return fmt::format("Lightning leaps from each cut to {}, for {} damage.",
                               counted(stacks, "another foe", "more foes"), tuning.storm.damage);
        case leech:
            return fmt::format("A kill gives you {} health, at most every {}.", stacks * tuning.leech.health,
                               seconds(tuning.leech.rest_ticks));
        case frost:
            return fmt::format(
                "Foes you hit move and attack {}% slower.",
                std::min(stacks * tuning.frost.slow_percent, 100 - tuning.frost.least_percent));
        case dread:
            return fmt::format("Your third swing makes foes near you flee for {}.",
                               seconds(stacks * tuning.dread.ticks));
        case thrall:
            return fmt::format("The Lance turns {} to your side for {}.", counted(stacks, "a foe", "foes"),
                               seconds(tuning.thrall.ticks));
        case riposte:
            return fmt::format("Cut a foe as it winds up to stun it and deal {}% more.",
                               stacks * tuning.riposte.damage_percent);
        case ember:
            return fmt::format("Your dash leaves fire that deals {} damage.", stacks * tuning.ember.damage);
        case ricochet:
            return fmt::format("The Lance bounces {} off walls and foes.",
                               counted(stacks * tuning.ricochet.bounces, "once", "times"));
        case vigor: return fmt::format("You have {} more health.", stacks * tuning.vigor.health);
        case aegis:
            return fmt::format("A ward stops {} in every room.",
                               counted(stacks * tuning.aegis.wards, "one blow", "blows"));
        case wellspring:
            return fmt::format("You regain {} mana each second.", stacks * tuning.wellspring.mana);
    }
    return {};
}

std::string_view reward_name(sim::Reward reward) {
    constexpr std::array<std::string_view, fsm::names<sim::Reward>.size()> names{
        "", "Blade enchantment", "Hex enchantment", "Spirit enchantment", "Healing shrine", "The Warden"};
    return names.at(static_cast<std::size_t>(reward));
}

std::string clock_time(int ticks) {
    const int whole_seconds = ticks / sim::ticks_per_second;
    return fmt::format("{}:{:02}", whole_seconds / 60, whole_seconds % 60);
}

}  // namespace view

#include "game/headless/bot/bot.hpp"

#include <algorithm>
#include <utility>

#include "game/headless/bot/situation.hpp"

namespace headless {

namespace {

std::optional<bot::BladeUse> blade_use_of(BotStyle style) {
    switch (style) {
        case BotStyle::duelist: return bot::BladeUse::throws;
        case BotStyle::gambler: return bot::BladeUse::keeps;
        case BotStyle::reader: return bot::BladeUse::chooses;
        default: return std::nullopt;
    }
}

}  // namespace

// Scrambled, or the bot would draw the very numbers that a run with its seed does.
Bot::Bot(BotStyle style, std::uint64_t seed)
    : style_{style}, blade_use_{blade_use_of(style)}, random_{sim::scramble(seed)} {}

std::vector<input::Change> Bot::play(const sim::World& world) {
    if (style_ == BotStyle::random) return press_anything(world);
    ++tick_;
    if (std::exchange(room_tick_, world.now()) >= world.now() || sights_.empty()) {
        sights_.clear();
        whim_ = sim::scramble(random_.state());
    }
    const int delay = style_ == BotStyle::masher ? 0 : reaction_ticks;
    sights_.push_back(bot::look_at(world));
    if (std::ssize(sights_) > delay + 1) sights_.pop_front();
    if (std::ssize(sights_) <= delay) return {};
    if (std::exchange(held_, world.hero().blade.stolen) != held_) held_ticks_ = 0;
    if (!sights_.front().foes.empty() && !world.stands_still()) ++held_ticks_;
    // What it saw gets no older while everything is stopped.
    const auto age = static_cast<int>(std::count_if(
        sights_.begin() + 1, sights_.end(), [](const bot::Sight& seen) { return !seen.stands_still; }));
    if (presses_sever(world, age))
        return {{input::Action::sever, input::Edge::press}, {input::Action::sever, input::Edge::release}};
    // The lesson waits for a key, and says that this one will do too.
    if (world.encounter().lesson.allows_a_dodge())
        return {{input::Action::dash, input::Edge::press}, {input::Action::dash, input::Edge::release}};
    if (tick_ < next_decision_at_) return {};

    // About six decisions a second, unevenly, is the pace of a practised hand.
    constexpr int least_gap = 7;
    constexpr int gap_choices = 7;
    next_decision_at_ = tick_ + least_gap + random_.below(gap_choices);
    const bot::Sight sight = cut_timing_.without_its_choice(sights_.front());
    if (!sight.cards.empty()) next_decision_at_ += reaction_ticks;  // To see what the last press did.
    return hands_.perform(decide({sight, age, world.hero(), world.terrain(), world}), world.hero(), tick_);
}

std::vector<input::Change> Bot::press_anything(const sim::World& world) {
    constexpr int ticks_a_change = 3;
    std::vector<input::Change> changes;
    input::HeldKeys held = world.hero().controls.held;
    while (changes.size() < input::action_count && random_.below(ticks_a_change) == 0) {
        const auto action = static_cast<input::Action>(random_.below(input::action_count));
        changes.push_back({action, held.has(action) ? input::Edge::release : input::Edge::press});
        held.apply(changes.back());
    }
    return changes;
}

bool Bot::presses_sever(const sim::World& world, int age) {
    if (blade_use_) {
        const bool is_time = cut_timing_.update(*blade_use_, sights_.front(), age, world.hero(), random_) ||
                             (age == 0 && world.waits_for_a_cut());
        return is_time && !(blade_use_ == bot::BladeUse::throws && held_);
    }
    return style_ == BotStyle::blind && !sights_.front().foes.empty() &&
           random_.below(sim::ticks_per_second / 2) == 0;
}

bot::Intent Bot::fight(const bot::Situation& now) const {
    const bool throws = bot::wants_to_throw(blade_use_.value_or(bot::BladeUse::throws), now, held_ticks_);
    return throws ? bot::throw_at_nearest(now) : bot::fight_with_lance(now);
}

bot::Intent Bot::decide(const bot::Situation& now) {
    const bool careful = style_ != BotStyle::masher;
    const bot::Intent wanted = cut_timing_.is_waiting() ? bot::Intent{}
                               : now.sight.foes.empty() || !now.sight.cards.empty()
                                   ? bot::run_errands(now, whim_)
                               : careful ? fight(now)
                                         : bot::go_for_nearest(now);
    const bot::Intent intent = now.busy_ticks() > 0 ? wanted : unstuck(wanted, now.hero.position);
    return careful && is_watchful() ? bot::made_safe(now, intent, hands_, tick_) : intent;
}

/// Every attack can be escaped a quarter of a second late, so a bot that never looked away would hardly ever
/// be hit, and rules tuned to kill it would be beyond a person.
bool Bot::is_watchful() {
    constexpr int decisions_a_lapse = 16;
    constexpr int lapse_ticks = 30;
    if (random_.below(decisions_a_lapse) == 0) lapse_ends_at_ = tick_ + lapse_ticks;
    return tick_ >= lapse_ends_at_;
}

/// The room's layout leaves out crates and allies. Held up by one, he hits it, or tries another way.
bot::Intent Bot::unstuck(bot::Intent intent, sim::Vec position) {
    constexpr float headway = 0.2F;
    constexpr int patience = 4;
    const bool moved = glm::distance(std::exchange(last_position_, position), position) > headway;
    decisions_held_up_ = moved || !intent.heading || intent.tap ? 0 : decisions_held_up_ + 1;
    if (decisions_held_up_ < patience) return intent;
    if (random_.below(2) == 0) return {intent.heading, input::Action::attack};
    return {static_cast<sim::Direction>(random_.below(input::direction_count))};
}

}  // namespace headless

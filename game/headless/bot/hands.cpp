#include "game/headless/bot/hands.hpp"

#include <algorithm>

namespace headless::bot {
namespace {

constexpr std::array direction_keys{input::Action::left, input::Action::right, input::Action::up,
                                    input::Action::down};

bool needs_key(std::optional<sim::Direction> heading, input::Action key) {
    return heading && glm::dot(input::unit_vector(*heading), sim::Vec{input::step_of(key)}) > 0;
}

}  // namespace

bool Hands::can_steer(std::optional<sim::Direction> heading, const sim::Hero& hero, int now) const {
    return std::ranges::none_of(direction_keys, [&](input::Action key) {
        return needs_key(heading, key) && !hero.controls.held.has(key) && would_dash(key, hero, now);
    });
}

std::vector<input::Change> Hands::perform(const Intent& intent, const sim::Hero& hero, int now) {
    std::vector<input::Change> changes;
    const Hands before = *this;
    for (const input::Action key : direction_keys) {
        const bool held = hero.controls.held.has(key);
        if (held && !needs_key(intent.heading, key)) changes.push_back({key, input::Edge::release});
        if (held || !needs_key(intent.heading, key) || before.would_dash(key, hero, now)) continue;
        changes.push_back({key, input::Edge::press});
        pressed_at_.at(static_cast<std::size_t>(key)) = now;
    }
    // It may have taken over from hands that left a button down.
    for (const input::Action key : hero.controls.held.keys()) {
        if (!input::is_direction(key)) changes.push_back({key, input::Edge::release});
    }
    if (intent.tap) {
        changes.push_back({*intent.tap, input::Edge::press});
        changes.push_back({*intent.tap, input::Edge::release});
    }
    return changes;
}

bool Hands::would_dash(input::Action key, const sim::Hero& hero, int now) const {
    const int last = pressed_at_.at(static_cast<std::size_t>(key));
    const bool cancelled = std::ranges::max(pressed_at_) > last + hero.tuning.diagonal_tap_ticks;
    return now - last <= hero.tuning.double_tap_ticks && !cancelled;
}

}  // namespace headless::bot

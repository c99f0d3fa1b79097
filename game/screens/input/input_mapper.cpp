#include "game/screens/input/input_mapper.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <fsm/names.hpp>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "engine/input/direction.hpp"
#include "game/screens/input/insight_keys.hpp"

namespace screens {
namespace {

using input::Action;
using input::Edge;
using platform::PadButton;

constexpr int stick_source = -1;

std::optional<MenuKey> menu_key_of(Action action) {
    if (input::is_direction(action)) return static_cast<MenuKey>(action);
    return action == Action::attack || action == Action::interact ? std::optional{MenuKey::confirm}
                                                                  : std::nullopt;
}

/// These come before any binding.
std::optional<MenuKey> fixed_menu_key_of(Key key) {
    switch (key) {
        case Key::left: return MenuKey::left;
        case Key::right: return MenuKey::right;
        case Key::up: return MenuKey::up;
        case Key::down: return MenuKey::down;
        case Key::enter:
        case Key::keypad_enter: return MenuKey::confirm;
        case Key::escape: return MenuKey::pause;
        case Key::backspace: return MenuKey::erase;
        default: return std::nullopt;
    }
}

std::optional<Action> action_of(PadButton button) {
    switch (button) {
        case PadButton::south: return Action::attack;
        case PadButton::east:
        case PadButton::right_shoulder:
        case PadButton::right_trigger: return Action::dash;
        case PadButton::west: return Action::skill;
        case PadButton::left_shoulder:
        case PadButton::left_trigger: return Action::sever;
        case PadButton::north: return Action::interact;
        case PadButton::up: return Action::up;
        case PadButton::down: return Action::down;
        case PadButton::left: return Action::left;
        case PadButton::right: return Action::right;
        default: return std::nullopt;
    }
}

/// One of eight steps, or none. Both the dead zone and the sectors hold on a little past their edges.
glm::ivec2 stick_step(glm::vec2 tilt, glm::ivec2 last) {
    const bool was_tilted = last != glm::ivec2{};
    if (glm::length(tilt) < (was_tilted ? 0.25F : 0.38F)) return {};
    constexpr float cosine_of_29_degrees = 0.875F;
    if (was_tilted && glm::dot(glm::normalize(tilt), glm::normalize(glm::vec2{last})) > cosine_of_29_degrees)
        return last;
    return glm::sign(input::unit_vector(input::nearest_direction(tilt)));
}

}  // namespace

MappedInput InputMapper::read(platform::KeyEvent event, const Bindings& bindings) {
    MappedInput mapped;
    // Enter is a second Interact, so that it takes a card as it would a menu's item.
    const bool is_enter = event.key == Key::enter || event.key == Key::keypad_enter;
    const std::optional<Action> action = is_enter ? Action::interact : bindings.action_of(event.key);
    if (!event.down) {
        // By what it was pressed as, in case it has been rebound since.
        for (std::size_t held = 0; held < input::action_count; ++held)
            change(mapped, source_of(event.key), static_cast<Action>(held), Edge::release);
        return mapped;
    }
    pad_was_last_ = false;
    if (action && !event.repeat) change(mapped, source_of(event.key), *action, Edge::press);
    mapped.menu = fixed_menu_key_of(event.key);
    if (!mapped.menu && action) mapped.menu = menu_key_of(*action);
    if (event.repeat && mapped.menu > MenuKey::down) mapped.menu.reset();
    return mapped;
}

MappedInput InputMapper::read(platform::PadEvent event) {
    MappedInput mapped;
    const std::optional<Action> action = action_of(event.button);
    if (action) change(mapped, source_of(event.button), *action, event.down ? Edge::press : Edge::release);
    if (!event.down) return mapped;
    pad_was_last_ = true;
    pad_labels_ = event.labels;
    mapped.menu = event.button == PadButton::east ? MenuKey::back
                  : action                        ? menu_key_of(*action)
                                                  : MenuKey::pause;
    return mapped;
}

MappedInput InputMapper::read(platform::StickEvent event) {
    MappedInput mapped;
    const glm::ivec2 last = std::exchange(stick_, stick_step(event.tilt, stick_));
    if (stick_ == last) return mapped;
    for (const Action direction : {Action::left, Action::right, Action::up, Action::down}) {
        const glm::ivec2 step = input::step_of(direction);
        const bool tilted = step.x * stick_.x + step.y * stick_.y > 0;
        // Never a press, so that no wobble of the stick can be a double tap.
        change(mapped, stick_source, direction, tilted ? Edge::tilt : Edge::release);
        if (stick_ == step && step.x * last.x + step.y * last.y <= 0) mapped.menu = menu_key_of(direction);
    }
    pad_was_last_ = true;
    pad_labels_ = event.labels;
    return mapped;
}

void InputMapper::forget() {
    sources_.clear();
    held_ = {};
    stick_ = {};
}

std::array<std::string, input::action_count> InputMapper::labels(const Bindings& bindings,
                                                                 const content::Catalogue& catalogue) const {
    using enum PadButton;
    std::array<std::string, input::action_count> names{
        "←", "→", "↑", "↓", label(south), label(east), label(west), label(north), label(left_shoulder)};
    if (!pad_was_last_)
        std::ranges::transform(bindings.keys, names.begin(),
                               [&](const Bindings::Pair& pair) { return key_label(pair[0], catalogue); });
    return names;
}

platform::host::Legend InputMapper::legend(const Bindings& bindings,
                                           const content::Catalogue& catalogue) const {
    platform::host::Legend legend{.language = catalogue.language()};
    const auto first = labels(bindings, catalogue);
    std::array<std::vector<std::string>, 2> moves;
    for (const Action action : {Action::up, Action::left, Action::down, Action::right, Action::attack,
                                Action::dash, Action::sever, Action::skill, Action::interact}) {
        std::vector<std::string> names{first.at(static_cast<std::size_t>(action))};
        const Bindings::Pair& keys = bindings.of(action);
        if (!pad_was_last_ && keys[1] != Key::none) names.push_back(key_label(keys[1], catalogue));
        std::ranges::remove_copy(keys, std::back_inserter(legend.bound), Key::none);
        if (!input::is_direction(action)) {
            legend.labels.emplace(fsm::name_of(action), std::move(names));
            continue;
        }
        for (std::size_t place = 0; place < names.size(); ++place) moves.at(place).push_back(names[place]);
    }
    for (const std::vector<std::string>& set : moves) {
        if (!set.empty()) legend.labels["move"].push_back(fmt::format("{}", fmt::join(set, " ")));
    }
    legend.labels["insight"] = {std::string{insight_key_name}};
    legend.labels["pause"] = {pad_was_last_ ? label(PadButton::start) : "Esc"};
    return legend;
}

std::string InputMapper::label(PadButton button) const {
    if (button == PadButton::start)
        return std::array{"Start", "+", "Options"}.at(static_cast<std::size_t>(pad_labels_));
    if (button == PadButton::left_shoulder)
        return std::array{"LB", "L", "L1"}.at(static_cast<std::size_t>(pad_labels_));
    if (button == PadButton::right_shoulder)
        return std::array{"RB", "R", "R1"}.at(static_cast<std::size_t>(pad_labels_));
    if (button == PadButton::left_trigger)
        return std::array{"LT", "ZL", "L2"}.at(static_cast<std::size_t>(pad_labels_));
    if (button == PadButton::right_trigger)
        return std::array{"RT", "ZR", "R2"}.at(static_cast<std::size_t>(pad_labels_));
    using FaceButtons = std::array<const char*, 4>;
    constexpr std::array by_pad{FaceButtons{"A", "B", "X", "Y"}, FaceButtons{"B", "A", "Y", "X"},
                                FaceButtons{"✕", "○", "□", "△"}};
    return by_pad.at(static_cast<std::size_t>(pad_labels_)).at(static_cast<std::size_t>(button));
}

void InputMapper::change(MappedInput& mapped, int source, Action action, Edge edge) {
    if (edge == Edge::release) {
        if (sources_.erase({action, source}) == 0) return;
        if (std::ranges::count(sources_, action, &std::pair<Action, int>::first) > 0) return;
    } else if (!sources_.insert({action, source}).second) {
        return;
    } else if (held_.has(action) && !input::is_direction(action)) {
        // Attack's second key swings again while its first is still down.
        mapped.changes.push_back({action, Edge::release});
        held_.apply(mapped.changes.back());
    }
    if (held_.apply({action, edge})) mapped.changes.push_back({action, edge});
}

}  // namespace screens

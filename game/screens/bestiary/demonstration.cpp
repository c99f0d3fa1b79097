#include "game/screens/bestiary/demonstration.hpp"

#include <algorithm>
#include <utility>

#include "engine/input/direction.hpp"
#include "game/sim/monsters/cuts.hpp"
#include "game/sim/scene/event.hpp"

namespace screens {

Demonstration::Demonstration(const view::Art& art, const view::Preferences& preferences,
                             std::shared_ptr<const sim::Rules> rules, const sim::Species& kind,
                             fsm::Set found_moves)
    : simulation_{std::move(rules), {}},
      monster_{simulation_.world().spawn({kind.name, {sparring_place, sim::Direction::w}})},
      found_moves_{found_moves},
      preferences_{preferences},
      picture_{art, preferences_},
      focus_{sparring_place} {
    preferences_.charts_over_the_room = false;
    picture_.show(simulation_.world());
    height_ = art.costume(kind).height();
}

void Demonstration::update() {
    sim::World& world = simulation_.world();
    world.hero().health = world.hero().max_health;
    if (!monster_.basics.boss) {
        monster_.health = monster_.max_health;
    } else {
        // It loses health steadily, so that it shows all its phases.
        const auto left =
            static_cast<std::int64_t>(monster_.max_health) * (length() - world.now()) / length();
        monster_.health = std::clamp(static_cast<int>(left), 1, monster_.health);
    }
    simulation_.tick(heros_keys());
    picture_.follow(world);
    for (const sim::Event& event : world.events()) {
        const auto* step = event.as<sim::event::Transition>();
        if (step == nullptr || event.actor != monster_.id) continue;
        const fsm::Transition& taken = step->transition;
        if (sim::main_state(*taken.chart, taken.from) == sim::main_state(*taken.chart, taken.to)) continue;
        last_step_ = taken;
        stepped_at_ = world.now();
    }

    // Toward the hero, but never so far that the monster leaves the window.
    constexpr sim::Vec most_aside{1.4F, 0.6F};
    constexpr float catch_up = 0.12F;
    const sim::Vec aside =
        glm::clamp((world.hero().position - monster_.position) / 2.0F, -most_aside, most_aside);
    focus_ = glm::mix(focus_, monster_.position + aside, catch_up);
}

bool Demonstration::is_over() const {
    const sim::World& world = simulation_.world();
    return world.now() >= length() || !monster_.alive() || !world.hero().alive();
}

void Demonstration::draw(gfx::Image& canvas, gfx::Rect window) {
    const gfx::Point size{window.width, window.height};
    const gfx::Point middle =
        picture_.draw_room(arena_, simulation_.world(), 1).at(focus_) - gfx::Point{0, height_ * 2 / 5};
    const gfx::Point corner =
        glm::clamp(middle - size / 2, gfx::Point{}, gfx::Point{arena_.width(), arena_.height()} - size);
    gfx::copy(canvas, arena_, {corner.x, corner.y, size.x, size.y}, {window.x, window.y});

    constexpr int fade_ticks = 10;
    const int now = simulation_.world().now();
    const int lit = std::min({now, length() - now, fade_ticks});
    gfx::fill(canvas, window, {view::colors::ink, 255 - 255 * lit / fade_ticks});
}

int Demonstration::length() const { return (monster_.basics.boss ? 60 : 30) * sim::ticks_per_second; }

input::Input Demonstration::heros_keys() {
    using enum input::Action;
    const sim::World& world = simulation_.world();
    const sim::Vec gap = monster_.position - world.hero().position;
    const float distance = glm::length(gap) - monster_.radius;

    // Some moves are made only from near, and some only from afar. He stands still for a warning.
    constexpr int ticks_at_a_range = 4 * sim::ticks_per_second;
    const bool keeps_away = world.now() / ticks_at_a_range % 3 == 1;
    sim::Vec way{};
    if (monster_.has_tag(sim::Tag::asleep) ||
        (!monster_.is_attacking() && distance > (keeps_away ? 5.0F : 1.8F)))
        way = gap;
    if (!monster_.is_attacking() && keeps_away && distance < 3.5F) way = -gap;

    input::Input keys;
    const auto hold = [&](input::Action action, bool is_down, input::Edge how) {
        const input::Change change{action, is_down ? how : input::Edge::release};
        if (held_.has(action) != is_down && held_.apply(change)) keys.add(action, change.edge);
    };
    for (const input::Action direction : {left, right, up, down})
        hold(direction, glm::dot(sim::Vec{input::step_of(direction)}, way) > glm::length(way) * 0.4F,
             input::Edge::tilt);

    // One change at a time, so that each is seen to the end.
    const bool is_unchanged = !monster_.has_lost_a_move() && sim::given_states(monster_).empty();
    const bool has_watched = world.now() > length() / 5;
    hold(sever,
         has_watched && is_unchanged && found_moves_.has(monster_.attack_state()) && monster_.is_open() &&
             monster_.threatens(world.hero().position),
         input::Edge::press);
    return keys;
}

}  // namespace screens

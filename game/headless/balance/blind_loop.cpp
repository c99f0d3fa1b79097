#include "game/headless/balance/blind_loop.hpp"

#include <fmt/format.h>

namespace headless::balance {
namespace {

using input::Action;

void hold_toward(Session& session, sim::Vec way, input::HeldKeys& held) {
    constexpr float some = 0.1F;
    for (const auto& [key, is_wanted] : {std::pair{Action::left, way.x < -some},
                                         {Action::right, way.x > some},
                                         {Action::up, way.y < -some},
                                         {Action::down, way.y > some}}) {
        if (held.has(key) == is_wanted) continue;
        const input::Change change{key, is_wanted ? input::Edge::press : input::Edge::release};
        held.apply(change);
        session.apply(change);
    }
}

bool is_over(const Session& session, int most_ticks) {
    const sim::World& world = session.world();
    return session.ticks() >= most_ticks || !world.hero().alive() ||
           (!world.mode().has_rounds() && world.encounter().is_in(sim::EncounterState::cleared));
}

}  // namespace

std::string BlindLoop::text() const {
    std::string words;
    for (const Step& step : steps) {
        words += fmt::format("{}{} {}", words.empty() ? "" : ", ", fsm::name_of(step.direction), step.ticks);
        for (const Action tap : step.taps) words += fmt::format(" {}", fsm::name_of(tap));
    }
    return words;
}

BlindLoop dash_square(int dashes_a_side, int ticks, bool attacks) {
    using enum sim::Direction;
    BlindLoop loop;
    for (const sim::Direction direction : {e, s, w, n}) {
        BlindLoop::Step step{direction, ticks, {Action::dash}};
        if (attacks) step.taps.push_back(Action::attack);
        loop.steps.insert(loop.steps.end(), dashes_a_side, step);
    }
    return loop;
}

BlindLoop random_loop(sim::Random& random) {
    constexpr int directions = input::direction_count;
    const int turn = random.below(5);  // In eighths of a circle, or 0 for any.
    const int sides = turn == 0 || turn == 3 ? directions : directions / turn;
    const int steps_a_side = 1 + random.below(6);
    BlindLoop::Step step{.ticks = 10 + random.below(30)};
    for (const auto& [key, percent] :
         {std::pair{Action::dash, 80}, {Action::attack, 50}, {Action::skill, 30}, {Action::sever, 15}}) {
        if (random.below(100) < percent) step.taps.push_back(key);
    }
    BlindLoop loop;
    int direction = random.below(directions);
    for (int side = 0; side < sides; ++side) {
        direction = turn == 0 ? random.below(directions) : (direction + turn) % directions;
        step.direction = static_cast<sim::Direction>(direction);
        loop.steps.insert(loop.steps.end(), steps_a_side, step);
    }
    return loop;
}

void play_loop(Session& session, const BlindLoop& loop, int most_ticks) {
    input::HeldKeys held;
    for (std::size_t taken = 0; !is_over(session, most_ticks); ++taken) {
        const BlindLoop::Step& step = loop.steps[taken % loop.steps.size()];
        hold_toward(session, input::unit_vector(step.direction), held);
        for (const Action tap : step.taps) {
            session.apply(input::Change{tap, input::Edge::press});
            session.apply(input::Change{tap, input::Edge::release});
        }
        for (int tick = 0; tick < step.ticks && !is_over(session, most_ticks); ++tick) session.tick();
    }
}

}  // namespace headless::balance

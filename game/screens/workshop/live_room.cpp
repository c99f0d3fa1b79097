#include "game/screens/workshop/live_room.hpp"

#include <algorithm>

#include "game/headless/puzzles/solver.hpp"
#include "game/sim/monsters/files/file_monster.hpp"

namespace screens {

void LiveRoom::run(const content::workshop::Build& build) {
    auto session = std::make_unique<headless::Session>(build.rules, build.start);
    services_.art.prepare_for(session->world());
    if (picture.scenery() == nullptr) picture.show(session->world());
    build_ = build;
    session_ = std::move(session);
    future_ = {};
    if (puzzle() != nullptr) {
        sim::Simulation unseen{build.rules, build.start};
        for (future_.follow(unseen.world(), puzzle()->beat_ticks); !headless::is_decided(unseen.world());) {
            unseen.tick({});
            future_.follow(unseen.world(), puzzle()->beat_ticks);
        }
    }
    restart();
    still_ticks_ = 0;
}

void LiveRoom::restart() {
    if (session_->ticks() > 0) session_ = std::make_unique<headless::Session>(build_.rules, build_.start);
    changes_.clear();
    decided_ticks_ = 0;
    picture.show_again(world());
}

const sim::Monster* LiveRoom::one_of(std::string_view kind) const {
    const sim::Monster* first = nullptr;
    for (const sim::Monster* monster : world().monsters()) {
        if (monster->kind() == kind && monster->alive()) return monster;
        if (monster->kind() == kind && first == nullptr) first = monster;
    }
    return first;
}

std::optional<bool> LiveRoom::holds(std::string_view kind, const content::workshop::Term& term,
                                    std::optional<int> row) const {
    const auto* monster = dynamic_cast<const sim::files::FileMonster*>(one_of(kind));
    if (monster == nullptr || !monster->alive()) return std::nullopt;
    const std::vector<sim::files::RowCode>& rows = monster->blueprint().rows;
    for (int number = 0; number < std::ssize(rows); ++number) {
        const auto found = rows[number].senses.find(term.call());
        if (row.value_or(number) != number || found == rows[number].senses.end()) continue;
        const sim::files::SenseCall& call = found->second;
        const float argument = call.sense->parameter ? monster->tuning.number(call.argument) : 0;
        return call.sense->holds(*monster, {argument, monster->species.chart->row(number).to, &call}) !=
               term.is_negated;
    }
    return std::nullopt;
}

std::span<const LiveRoom::Press> LiveRoom::keys_at(int tick) const {
    const auto found = std::ranges::equal_range(keys_, tick, {}, &Press::tick);
    return {found.begin(), found.end()};
}

void LiveRoom::tick() {
    for (const Press& press : puzzle() == nullptr ? keys_at(session_->ticks()) : std::span<const Press>{})
        session_->apply(press.change);
    session_->tick();
    std::erase_if(changes_,
                  [&](const auto& change) { return change.tick + sim::ticks_per_second < world().now(); });
    for (const sim::Event& event : world().events()) {
        const auto* taken = event.as<sim::event::Transition>();
        const auto* monster = dynamic_cast<const sim::Monster*>(world().find(event.actor));
        if (taken == nullptr || monster == nullptr || taken->transition.chart != monster->species.chart)
            continue;
        const fsm::Transition& transition = taken->transition;
        changes_.push_back(
            {world().now(), event.at, &monster->species, transition.to, transition.row, transition.from});
    }
    decided_ticks_ += is_decided() ? 1 : 0;
}

bool LiveRoom::is_decided() const {
    if (puzzle() != nullptr) return headless::is_decided(world());
    const auto is_an_enemy = [](const sim::Monster* monster) { return monster->side == sim::Side::enemy; };
    const auto fights_on = [&](const sim::Monster* monster) {
        return is_an_enemy(monster) && monster->alive();
    };
    return !world().hero().alive() ||
           (std::ranges::any_of(world().monsters(), is_an_enemy) &&
            std::ranges::none_of(world().monsters(), fights_on) && world().arrivals().empty());
}

int LiveRoom::replay_end() const {
    constexpr int least_ticks = 20 * sim::ticks_per_second;
    return puzzle() != nullptr ? puzzle()->ticks + sim::ticks_per_second
                               : std::max(least_ticks, keys_end_ + 3 * sim::ticks_per_second);
}

void LiveRoom::replay() {
    constexpr int ticks_to_see_the_end = 100;
    if (still_ticks_ > 0 && --still_ticks_ > 0) return;
    if (decided_ticks_ > ticks_to_see_the_end || session_->ticks() >= replay_end()) return restart();
    tick();
    picture.follow(world());
}

void LiveRoom::go_to(int tick, int still_ticks) {
    tick = std::clamp(tick, 0, replay_end());
    if (tick < session_->ticks()) restart();
    while (session_->ticks() < tick) this->tick();
    picture.show_again(world());
    still_ticks_ = still_ticks;
}

void LiveRoom::take_over() {
    if (!is_replaying_keys()) restart();
    std::erase_if(keys_, [&](const Press& press) { return press.tick >= session_->ticks(); });
    held_ = world().hero().controls.held;
    end_fight();  // The replay may be holding a key that he is not.
    taken_over_at_ = session_->ticks();
}

bool LiveRoom::was_just_taken_over() const {
    return taken_over_at_ > 0 && session_->ticks() < taken_over_at_ + 3 * sim::ticks_per_second;
}

void LiveRoom::start_fight_again() {
    const input::HeldKeys held = std::exchange(held_, {});
    keys_.clear();
    taken_over_at_ = 0;
    restart();
    for (const input::Action action : held.keys()) {
        if (input::is_direction(action)) press({action, input::Edge::tilt});
    }
}

void LiveRoom::press(input::Change change) {
    int tick = keys_.empty() ? session_->ticks() : std::max(session_->ticks(), keys_.back().tick);
    if (keys_at(tick).size() == input::Input::capacity) ++tick;
    if (held_.apply(change)) keys_.push_back({tick, change});
}

void LiveRoom::fight() {
    awaits_a_key_ = awaits_a_key_ && keys_.empty();
    if (awaits_a_key_) return;
    tick();
    picture.follow(world());
    services_.sound.hear(world());
    // What he does long after the end is not worth seeing again.
    if (decided_ticks_ <= 1) keys_end_ = session_->ticks();
}

void LiveRoom::end_fight() {
    for (const input::HeldKeys held = held_; const input::Action action : held.keys())
        press({action, input::Edge::release});
    awaits_a_key_ = false;
}

std::pair<headless::Timeline, std::unique_ptr<headless::Session>> LiveRoom::whole_fight() const {
    headless::Timeline timeline{build_.rules, build_.start};
    auto session = std::make_unique<headless::Session>(build_.rules, build_.start);
    for (int tick = 0; tick < keys_end_; ++tick) {
        for (const Press& press : keys_at(tick)) timeline.add(press.change);
        timeline.run_next_tick(*session);
        timeline.add_tick(*session);
    }
    return {std::move(timeline), std::move(session)};
}

}  // namespace screens

#include "game/headless/runner.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/words.hpp"
#include "game/headless/expectation.hpp"
#include "game/sim/scene/event.hpp"

namespace headless {

Runner::Runner(const Script& script, Session& session, std::function<void()> after_each_tick,
               std::function<void(const Command&)> after_each_command)
    : script_{script},
      session_{session},
      after_each_tick_{std::move(after_each_tick)},
      after_each_command_{std::move(after_each_command)} {}

void Runner::carry_out(const Statement& statement) {
    work_on(statement);
    while (waiting_) work_on(statement);
}

void Runner::advance() {
    if (!waiting_) in_hand_ = script_.statements.at(next_++);
    work_on(in_hand_);
}

void Runner::work_on(const Statement& statement) {
    line_ = statement.line;
    if (!std::exchange(waiting_, false)) began_at_ = session_.ticks();
    try {
        std::visit([this](const auto& meaning) { perform(meaning); }, statement.meaning);
    } catch (const BadCommand& error) {
        throw formats::InputError{script_.file, line_, error.what()};
    }
}

void Runner::perform(const Command& command) {
    session_.apply(command);
    if (after_each_command_) after_each_command_(command);
}

void Runner::perform(Wait wait) {
    if (session_.ticks() - began_at_ < wait.ticks) wait_a_tick();
}

void Runner::perform(const Expectation& expectation) {
    if (!holds(expectation)) fail(expectation, "");
}

void Runner::perform(const Until& until) {
    if (holds(until.condition)) return;
    if (session_.ticks() - began_at_ == until.most_ticks)
        fail(until.condition, fmt::format(" by {} ticks later", until.most_ticks));
    wait_a_tick();
}

void Runner::perform(Checkpoint checkpoint) {
    const std::uint64_t hash = session_.world().hash();
    if (hash == checkpoint.hash) return;
    const std::string_view cause =
        !script_.fingerprint ? ""
        : script_.fingerprint != session_.simulation().rules()->fingerprint()
            ? "; the rules have changed since this was recorded"
            : "; the tuning and the rooms are as they were, so the game's code or this script has changed";
    throw DifferentCheckpoint{fmt::format("{}:{}: tick {}: expected the hash {:016x}, found {:016x}{}",
                                          script_.file.string(), line_, session_.ticks(), checkpoint.hash,
                                          hash, cause)};
}

void Runner::wait_a_tick() {
    constexpr std::size_t kept_transitions = 5;
    waiting_ = true;
    session_.tick();
    const sim::World& world = session_.world();
    if (world.now() == 1) last_transitions_.clear();
    for (const sim::Event& event : world.events()) {
        ++event_totals_.at(event.detail.index());
        if (event.transition() == nullptr) continue;
        // Skip the unnamed monsters of a swarm. Thousands come and go, and their entries would never be
        // removed.
        if (world.mode().has_swarm() && world.find(event.actor)->name.find('@') != std::string::npos)
            continue;
        std::deque<PastTransition>& past = last_transitions_[event.actor.serial];
        past.push_back({session_.ticks(), *event.transition()});
        if (past.size() > kept_transitions) past.pop_front();
    }
    if (after_each_tick_) after_each_tick_();
    if (!world.chart_errors().empty())
        throw BadCommand{fmt::format("tick {}: {}", session_.ticks(), world.chart_errors().front())};
}

std::optional<FieldValue> Runner::look_up(const Expectation& expectation) const {
    if (formats::lower_case(expectation.name) == event_counts) {
        const auto& types = sim::event_types;
        return static_cast<double>(
            event_totals_.at(std::ranges::find(types, expectation.field) - types.begin()));
    }
    const sim::Actor* actor = find_actor(session_.world(), expectation.name);
    if (actor == nullptr) {
        if (is_expected_sometime(expectation.name)) return std::nullopt;
        throw BadCommand{fmt::format("nobody in the room is named {}", formats::in_quotes(expectation.name))};
    }
    if (auto value = std::ranges::find(actor_fields(), expectation.field, &Field::name)->read(*actor))
        return value;
    throw BadCommand{fmt::format("{} has no {}", actor->name, expectation.field)};
}

bool Runner::holds(const Expectation& expectation) const {
    const std::optional<FieldValue> found = look_up(expectation);
    return found && is_met(expectation, *found);
}

bool Runner::is_expected_sometime(std::string_view name) const {
    const std::string wanted = formats::lower_case(name);
    const auto has_name = [&](const sim::Spawn& spawn) {
        return formats::lower_case(spawn.placement.name) == wanted;
    };
    const auto spawned = script_.spawn_lines.find(wanted);
    return name.find('@') != std::string_view::npos ||
           std::ranges::any_of(session_.world().plan().spawns, has_name) ||
           (spawned != script_.spawn_lines.end() && spawned->second < line_);
}

void Runner::fail(const Expectation& expectation, std::string_view detail) const {
    const std::optional<FieldValue> found = look_up(expectation);
    std::string message = fmt::format("{}:{}: tick {}: expected {}{}, found {}", script_.file.string(), line_,
                                      session_.ticks(), to_text(expectation), detail,
                                      found ? to_text(*found) : "nobody of that name in the room");
    const sim::Actor* actor = find_actor(session_.world(), expectation.name);
    if (actor == nullptr) throw FailedExpectation{message};

    const auto past = last_transitions_.find(actor->id.serial);
    if (past == last_transitions_.end()) {
        throw FailedExpectation{fmt::format("{}\n  {} has made no transition from {}", message, actor->name,
                                            actor->state().path())};
    }
    message += fmt::format("\n  the last transitions of {}:", actor->name);
    for (const auto& [when, transition] : past->second) {
        const fsm::Listing& chart = *transition.chart;
        message += fmt::format("\n    tick {}: {} -> {} ({})", when, chart.path(transition.from),
                               chart.path(transition.to), chart.row(transition.row).label());
    }
    throw FailedExpectation{message};
}

}  // namespace headless

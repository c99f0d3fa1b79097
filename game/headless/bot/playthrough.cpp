#include "game/headless/bot/playthrough.hpp"

#include <utility>

#include "game/headless/script_writer.hpp"

namespace headless {

bool is_still_on(const Session& session) {
    return session.simulation().result() == sim::Result::undecided && session.world().now() < most_room_ticks;
}

RunOutcome outcome_of(const Session& session) {
    const sim::Result result = session.simulation().result();
    if (result == sim::Result::undecided) return RunOutcome::stuck;
    return result == sim::Result::won ? RunOutcome::won : RunOutcome::died;
}

Playthrough play_through(Session& session, Bot& bot, std::span<const content::NeededMod> mods) {
    const sim::Simulation& simulation = session.simulation();
    Playthrough run{.script = start_text(session.world().start(), {}, mods) +
                              fingerprint_text(*simulation.rules())};
    int unwritten_ticks = 0;
    const auto write = [&](const std::string& line) {
        if (unwritten_ticks > 0) run.script += wait_text(std::exchange(unwritten_ticks, 0));
        run.script += line;
    };

    while (is_still_on(session)) {
        if (session.ticks() % sim::ticks_per_second == 0) write(checkpoint_text(session.world().hash()));
        for (const input::Change change : bot.play(session.world())) {
            session.apply(change);
            write(command_text(change));
        }
        session.tick();
        ++unwritten_ticks;

        const sim::World& world = session.world();
        run.chart_errors.insert(world.chart_errors().begin(), world.chart_errors().end());
        if (world.now() == 1) run.visits.push_back({world.plan().id});
        run.visits.back().ticks = world.now();
        run.visits.back().damage_taken = world.tally().damage_taken - world.start().tally.damage_taken;
    }
    write(checkpoint_text(session.world().hash()));
    run.outcome = outcome_of(session);
    return run;
}

}  // namespace headless

#include "game/headless/bot/playthrough.hpp"

#include <utility>

#include "game/headless/script_writer.hpp"

namespace headless {

Playthrough play_through(Session& session, Bot& bot) {
    const sim::Simulation& simulation = session.simulation();
    Playthrough run{.script = start_text(session.world().start()) + fingerprint_text(*simulation.rules())};
    int unwritten_ticks = 0;
    const auto write = [&](const std::string& line) {
        if (unwritten_ticks > 0) run.script += wait_text(std::exchange(unwritten_ticks, 0));
        run.script += line;
    };

    while (simulation.result() == sim::Result::undecided && session.world().now() < most_room_ticks) {
        if (session.ticks() % sim::ticks_per_second == 0) write(checkpoint_text(session.world().hash()));
        for (const input::Change change : bot.play(session.world())) {
            session.apply(change);
            write(command_text(change));
        }
        session.tick();
        ++unwritten_ticks;

        const sim::World& world = session.world();
        if (world.now() == 1) run.visits.push_back({world.plan().id});
        run.visits.back().ticks = world.now();
        run.visits.back().damage_taken = world.tally().damage_taken - world.start().tally.damage_taken;
    }
    write(checkpoint_text(session.world().hash()));
    if (simulation.result() == sim::Result::won) run.outcome = RunOutcome::won;
    if (simulation.result() == sim::Result::died) run.outcome = RunOutcome::died;
    return run;
}

}  // namespace headless

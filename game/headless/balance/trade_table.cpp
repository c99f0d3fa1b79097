#include <array>
#include <optional>

#include <fmt/format.h>

#include "game/headless/balance/sample.hpp"
#include "game/headless/balance/tables.hpp"
#include "game/headless/bot/bot.hpp"
#include "game/headless/session.hpp"
#include "game/sim/monsters/move.hpp"

namespace headless::balance {
namespace {

struct Cost {
    Sample health;
    Sample seconds;
};

/// The host stands between two shields and two bows, and all are as tough as in a run's first fight.
void bring_the_pack(Session& session, sim::Move host) {
    const int health_percent = session.world().tuning().dungeon.waves.first_health_percent;
    sim::Random random{session.world().start().seed};
    const auto spawn = [&](const std::string& kind, sim::Vec place, const std::string& name) {
        place += sim::Vec{random.between(-0.3F, 0.3F), random.between(-0.3F, 0.3F)};
        session.apply(sim::Spawn{.kind = kind,
                                 .placement = {place, sim::Direction::w, sim::Side::enemy, name},
                                 .health_percent = health_percent});
    };
    spawn(host.species->name, {4.5F, 0}, "host");
    for (const float side : {-1.0F, 1.0F}) {
        spawn("skeleton", {4, side * 2}, "");
        spawn("archer", {7, side}, "");
    }
}

/// `careful` fights the pack, with no thought of luring. It cannot die.
Cost cost_of_fights(const Study& study, sim::Move host, std::optional<sim::Move> given) {
    constexpr int most_ticks = 3 * 60 * sim::ticks_per_second;
    Cost cost;
    for (int fight = 0; fight < study.runs; ++fight) {
        const std::uint64_t seed = study.first_seed + fight;
        Session session{study.rules, {.seed = seed, .settings = {{"hero.health", 100'000}}}};
        bring_the_pack(session, host);
        if (given) session.apply(Give{"host", std::string{host.state_name()}, std::string{given->name()}});
        Bot bot{BotStyle::careful, seed};
        while (session.ticks() < most_ticks && session.world().hero().monsters().enemies_remain()) {
            for (const input::Change change : bot.play(session.world())) session.apply(change);
            session.tick();
        }
        cost.health.add(session.world().tally().damage_taken);
        cost.seconds.add(static_cast<double>(session.ticks()) / sim::ticks_per_second);
    }
    return cost;
}

}  // namespace

void print_trades(const Study& study) {
    std::vector<sim::Move> hosts;
    std::string head = "| Health lost, seconds |";
    std::string rule = "|---|";
    for (const auto& [kind, cost] : study.rules->waves.costs) {
        const sim::Species* species = study.rules->roster.find(kind);
        if (species->moves.empty()) continue;
        hosts.push_back({species, species->moves.lowest()});
        head += fmt::format(" `{}` |", hosts.back().name());
        rule += "---|";
    }
    study.print(head);
    study.print(rule);

    const auto print_row = [&](std::string_view label, std::optional<sim::Move> given) {
        std::string line = fmt::format("| {} |", label);
        for (const sim::Move host : hosts) {
            const Cost cost = cost_of_fights(study, host, given);
            line += fmt::format(" {:.1f}, {:.1f} |", cost.health.mean(), cost.seconds.mean());
        }
        study.print(line);
    };
    print_row("With no trade", std::nullopt);
    for (const sim::Move move : sim::all_moves(study.rules->roster)) {
        if (study.wants(move.name())) print_row(fmt::format("Given `{}`", move.name()), move);
    }
}

}  // namespace headless::balance

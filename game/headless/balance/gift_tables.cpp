#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/format.h>

#include "game/headless/balance/run_figures.hpp"
#include "game/headless/balance/sample.hpp"
#include "game/headless/balance/tables.hpp"

namespace headless::balance {
namespace {

/// With a gift, less without. Each value is of one seed.
struct Difference {
    Sample wins;
    Sample health_lost;    ///< In a room, over the rooms that both runs reached.
    Sample fight_seconds;  ///< Over those that both cleared.

    void add(const RunFigures& with, const RunFigures& without) {
        wins.add((with.outcome == RunOutcome::won ? 100 : 0) -
                 (without.outcome == RunOutcome::won ? 100 : 0));
        Sample health;
        Sample time;
        for (std::size_t depth = 0; depth < std::min(with.rooms.size(), without.rooms.size()); ++depth) {
            const RoomFigures& first = with.rooms[depth];
            const RoomFigures& second = without.rooms[depth];
            if (first.fight_ticks == 0 || second.fight_ticks == 0) continue;
            health.add(first.health_lost - second.health_lost);
            if (first.is_cleared && second.is_cleared) time.add(first.fight_ticks - second.fight_ticks);
        }
        health_lost.add(health.mean());
        fight_seconds.add(time.mean() / sim::ticks_per_second);
    }
};

/// In bold if it is for the better by more than twice its error.
std::string figure(double change, double error, int better, int decimals) {
    const std::string text = fmt::format("{:+.{}f} ± {:.{}f}", change, decimals, error, decimals);
    return change * better > 2 * error ? fmt::format("**{}**", text) : text;
}

std::string figure(const Sample& changes, int better, int decimals) {
    return figure(changes.mean(), changes.error(), better, decimals);
}

/// 100 or 0, for each run that reached the last room.
Sample wins_in_last_room(const std::vector<RunFigures>& runs) {
    Sample wins;
    for (const RunFigures& run : runs) {
        if (run.reached_last_room) wins.add(run.outcome == RunOutcome::won ? 100 : 0);
    }
    return wins;
}

class GiftTable {
public:
    explicit GiftTable(const Study& study) : study_{study} {
        study.print(
            "| Given | To | Wins, in points | Wins of runs that reach the last boss | Health lost in a fight "
            "| Seconds of a fight |");
        study.print("|---|---|---|---|---|---|");
    }

    [[nodiscard]] sim::RoomStart plain_start() const {
        return {.mode = sim::Mode::dungeon, .seed = study_.first_seed};
    }

    void add_row(const std::string& name, BotStyle style, const sim::RoomStart& start) {
        if (!study_.wants(name)) return;
        std::vector<RunFigures>& without = plain_runs_[style];
        if (without.empty()) without = measure_runs(study_.rules, plain_start(), style, study_.runs);
        const std::vector<RunFigures> with = measure_runs(study_.rules, start, style, study_.runs);
        Difference difference;
        for (std::size_t run = 0; run < with.size(); ++run) difference.add(with[run], without[run]);
        // Other seeds get that far with the gift, so these runs cannot be compared in pairs.
        const Sample last_with = wins_in_last_room(with);
        const Sample last_without = wins_in_last_room(without);
        study_.print(fmt::format(
            "| `{}` | {} | {} | {} | {} | {} |", name, fsm::name_of(style), figure(difference.wins, 1, 0),
            figure(last_with.mean() - last_without.mean(),
                   std::hypot(last_with.error(), last_without.error()), 1, 0),
            figure(difference.health_lost, -1, 1), figure(difference.fight_seconds, -1, 1)));
    }

    void add_graft(sim::Trigger trigger, std::string_view move) {
        sim::RoomStart start = plain_start();
        start.blade.grafts.at(static_cast<std::size_t>(trigger)) = {std::string{move}, 1};
        add_row(fmt::format("{} {}", fsm::name_of(trigger), move),
                trigger == sim::Trigger::sever ? BotStyle::reader : BotStyle::careful, start);
    }

private:
    const Study& study_;
    std::map<BotStyle, std::vector<RunFigures>> plain_runs_;
};

}  // namespace

void print_cards(const Study& study) {
    GiftTable table{study};
    for (const sim::Enchantment enchantment : sim::all_enchantments()) {
        sim::RoomStart start = table.plain_start();
        start.enchantments[enchantment] = 1;
        table.add_row(std::string{enchantment.name()},
                      enchantment.needs() == sim::Needs::nothing ? BotStyle::careful : BotStyle::reader,
                      start);
    }
}

/// Every move on the first trigger, and one ordinary move on each of the others.
void print_grafts(const Study& study) {
    GiftTable table{study};
    for (const std::string_view move : sim::move_names(study.rules->roster))
        table.add_graft(sim::Trigger::finisher, move);
    for (std::size_t trigger = 1; trigger < sim::trigger_count; ++trigger)
        table.add_graft(static_cast<sim::Trigger>(trigger), "brute/slam");
}

}  // namespace headless::balance

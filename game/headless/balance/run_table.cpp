#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "game/headless/balance/run_figures.hpp"
#include "game/headless/balance/sample.hpp"
#include "game/headless/balance/tables.hpp"

namespace headless::balance {
namespace {

using Runs = std::vector<RunFigures>;
using Column = std::vector<std::pair<std::string, std::string>>;  ///< Each row's label and figure.

double seconds(int ticks) { return static_cast<double>(ticks) / sim::ticks_per_second; }
double percent(double part, double whole) { return whole > 0 ? 100 * part / whole : 0; }

void add_outcomes(Column& column, const Runs& runs) {
    Sample minutes;
    Sample rooms;
    Sample deaths_on_first_floor;
    double ticks = 0;
    double idle_ticks = 0;
    for (const RunFigures& run : runs) {
        ticks += run.ticks;
        idle_ticks += run.idle_ticks;
        if (run.outcome == RunOutcome::died) deaths_on_first_floor.add(run.rooms.back().floor == 1 ? 1 : 0);
        if (run.outcome != RunOutcome::won) continue;
        minutes.add(seconds(run.ticks) / 60);
        rooms.add(static_cast<double>(run.rooms.size()));
    }
    column.emplace_back("Wins",
                        fmt::format("{:.0f}%", percent(minutes.count(), static_cast<double>(runs.size()))));
    column.emplace_back("Stuck",
                        std::to_string(std::ranges::count(runs, RunOutcome::stuck, &RunFigures::outcome)));
    column.emplace_back("Deaths on floor 1", fmt::format("{:.0f} of {}", deaths_on_first_floor.sum(),
                                                         deaths_on_first_floor.count()));
    column.emplace_back("A won run: median",
                        minutes.count() == 0
                            ? ""
                            : fmt::format("{:.1f} min, {:.0f} rooms", minutes.median(), rooms.median()));
    column.emplace_back("Time with no enemy alive", fmt::format("{:.1f}%", percent(idle_ticks, ticks)));
}

void add_trades(Column& column, const Runs& runs) {
    Sample cuts;
    Sample trades;
    double finished = 0;
    DamageDealt damage;
    for (const RunFigures& run : runs) {
        cuts.add(run.tally.severs);
        trades.add(run.tally.trades);
        finished += run.finished_trades;
        damage.all += run.damage.all;
        damage.by_sword += run.damage.by_sword;
        damage.by_echoes += run.damage.by_echoes;
        damage.by_given_attacks += run.damage.by_given_attacks;
    }
    column.emplace_back("Cuts in a run: median", fmt::format("{:.0f}", cuts.median()));
    column.emplace_back("Of those, trades",
                        cuts.sum() == 0 ? "" : fmt::format("{:.0f}%", percent(trades.sum(), cuts.sum())));
    column.emplace_back("Given attacks that are finished",
                        trades.sum() == 0 ? "" : fmt::format("{:.0f}%", percent(finished, trades.sum())));
    column.emplace_back(
        "Damage by sword, echoes, given attacks",
        fmt::format("{:.1f}%, {:.1f}%, {:.1f}%", percent(damage.by_sword, damage.all),
                    percent(damage.by_echoes, damage.all), percent(damage.by_given_attacks, damage.all)));
}

void add_fights(Column& column, const Runs& runs) {
    Sample fights;
    Sample health;
    std::map<int, Sample> by_floor;
    int most_waves = 0;
    for (const RunFigures& run : runs) {
        for (const RoomFigures& room : run.rooms) {
            if (!room.is_cleared || room.fight_ticks == 0 || !room.boss.empty()) continue;
            fights.add(seconds(room.fight_ticks));
            health.add(room.health_lost);
            by_floor[room.floor].add(seconds(room.fight_ticks));
            most_waves = std::max(most_waves, room.waves);
        }
    }
    column.emplace_back("A fight: median, 90th percentile",
                        fmt::format("{:.0f} s, {:.0f} s", fights.median(), fights.percentile(90)));
    column.emplace_back("Health lost in a fight: mean", fmt::format("{:.1f}", health.mean()));
    std::string floors;
    for (const auto& [floor, sample] : by_floor)
        floors += fmt::format("{}{:.0f} s", floors.empty() ? "" : ", ", sample.median());
    column.emplace_back("The median on each floor", floors);
    column.emplace_back("The most waves in a room", std::to_string(most_waves));
}

/// All but the first figure are of the fights that he won.
void add_boss(Column& column, const Runs& runs, const std::string& boss) {
    int met = 0;
    Sample lengths;
    Sample hits;
    Sample variety;
    std::map<std::string, int> attacks;
    double all_attacks = 0;
    for (const RunFigures& run : runs) {
        const auto room = std::ranges::find(run.rooms, boss, &RoomFigures::boss);
        met += room != run.rooms.end() ? 1 : 0;
        if (room == run.rooms.end() || !room->is_cleared) continue;
        lengths.add(seconds(room->fight_ticks));
        hits.add(room->hits_on_boss);
        variety.add(static_cast<double>(room->boss_attacks.size()));
        for (const auto& [move, count] : room->boss_attacks) {
            attacks[move] += count;
            all_attacks += count;
        }
    }
    const auto add = [&](std::string_view label, const std::string& figure) {
        column.emplace_back(fmt::format("`{}`: {}", boss, label), lengths.count() > 0 ? figure : "");
    };
    const auto spread = [](const Sample& sample) {
        return fmt::format("{:.0f} ({:.0f} to {:.0f})", sample.median(), sample.percentile(10),
                           sample.percentile(90));
    };
    column.emplace_back(fmt::format("`{}`: beaten", boss), fmt::format("{} of {}", lengths.count(), met));
    add("seconds", spread(lengths));
    add("the hero's hits", spread(hits));
    const auto most = std::ranges::max_element(attacks, {}, [](const auto& move) { return move.second; });
    add("commonest move", most == attacks.end()
                              ? ""
                              : fmt::format("{}, {:.0f}%", most->first.substr(boss.size() + 1),
                                            percent(most->second, all_attacks)));
    add("different moves", spread(variety));
}

}  // namespace

void print_runs(const Study& study) {
    std::vector styles{BotStyle::reader, BotStyle::gambler, BotStyle::duelist, BotStyle::careful,
                       BotStyle::masher};
    std::erase_if(styles, [&](BotStyle style) { return !study.wants(fsm::name_of(style)); });
    std::vector<Runs> played;
    std::set<std::string> bosses;
    for (const BotStyle style : styles) {
        played.push_back(measure_runs(study.rules, {.mode = sim::Mode::dungeon, .seed = study.first_seed},
                                      style, study.runs));
        for (const RunFigures& run : played.back()) {
            for (const RoomFigures& room : run.rooms) bosses.insert(room.boss);
        }
    }
    bosses.erase("");

    std::vector<Column> columns;
    for (const Runs& runs : played) {
        Column& column = columns.emplace_back();
        add_outcomes(column, runs);
        add_trades(column, runs);
        add_fights(column, runs);
        for (const std::string& boss : bosses) add_boss(column, runs, boss);
    }
    std::string head = "| |";
    std::string rule = "|---|";
    for (const BotStyle style : styles) {
        head += fmt::format(" `{}` |", fsm::name_of(style));
        rule += "---|";
    }
    study.print(head);
    study.print(rule);
    for (std::size_t row = 0; !columns.empty() && row < columns.front().size(); ++row) {
        std::string line = fmt::format("| {} |", columns.front()[row].first);
        for (const Column& column : columns) line += fmt::format(" {} |", column[row].second);
        study.print(line);
    }
}

}  // namespace headless::balance

#include <algorithm>

#include <fmt/format.h>

#include "game/content/workshop/kind_edits.hpp"
#include "game/content/workshop/names.hpp"
#include "game/screens/workshop/sheets.hpp"

namespace screens {
namespace {

using namespace content::workshop;
using sim::files::Parameter;

/// A list of the states, which a click on the chart answers too.
SheetMaker states_sheet(Bench& bench, std::string_view title, bool offers_any,
                        const std::function<void(int)>& choose) {
    return [&bench, title, offers_any, choose] {
        Lines lines{bench, bench.text(title)};
        for (int state = offers_any ? fsm::none : 0; state < bench.kind().state_count(); ++state) {
            if (state != fsm::none && bench.kind().states[state].is_dead()) continue;
            MenuItem& line = lines.add("workshop.arrow.end", [choose, state] { choose(state); });
            line.label = bench.words().state(state);
            line.picture = bench.words().picture(state);
        }
        lines.sheet().is_a_grid = true;
        lines.sheet().choose_state = [&bench, choose](int state) {
            bench.kind().states.at(state).is_dead()
                ? bench.services.notices.tell(bench.text("arrow.not_dead"))
                : choose(state);
        };
        return lines.take();
    };
}

std::string title_of(const Bench& bench, int from, int to) {
    return bench.text("arrow.title", {{"from", bench.words().state(from)},
                                      {"to", bench.words().state(to == fsm::none ? from : to)}});
}

SheetMaker when_sheet(Bench& bench, int from, int to) {
    const auto add = [&bench, from, to](const std::function<void(Keys&)>& give) {
        int row = 0;
        bench.edit_kind([&](Kind& kind) {
            row = add_row(kind, from, to);
            give(kind.rows[row]);
            row = give_its_turn(kind, row);
        });
        open_row(bench, row);
    };
    return [&bench, from, to, add] {
        Lines lines{bench, bench.text("arrow.when", {{"arrow", title_of(bench, from, to)}})};
        const auto add_trigger = [&](const char* name, Keys keys) {
            lines
                .add(fmt::format("workshop.when.{}", name),
                     [add, keys = std::move(keys)] {
                         add([&](Keys& row) { row.insert(keys.begin(), keys.end()); });
                     })
                .picture = picture_of_sense(bench, name);
        };
        add_trigger("after", {{"after", 2.0 * sim::ticks_per_second}});
        add_trigger("done", {{"on", std::string{"done"}}});
        add_sense_lines(bench, lines, [add](const Term& term) {
            add([&](Keys& row) { set_condition(row, {Condition::Form::term, term}); });
        });
        add_trigger("at_once", {});
        return lines.take();
    };
}

void add_order_line(Bench& bench, Lines& lines, int row, int step) {
    const int other = neighbour_of(bench.kind(), row, step);
    if (other == fsm::none) return;
    lines.add(step < 0 ? "workshop.arrow.earlier" : "workshop.arrow.later", [&bench, row, other] {
        bench.edit_kind([&](Kind& kind) { std::swap(kind.rows[row], kind.rows[other]); });
        open_row(bench, other);
    });
}

/// 0 leaves the key out.
void add_optional_number(Bench& bench, Lines& lines, int row, const std::string& key, Parameter parameter) {
    const double value = number_under(bench.kind(), bench.kind().rows.at(row), key).value_or(0);
    MenuItem& line = lines.number("workshop.arrow." + key,
                                  {value, sim::files::info_of(parameter).limits, unit_of(parameter)},
                                  [&bench, row, key](double number) {
                                      edit_keys(bench, {Where::row, row}, [&](Keys& keys) {
                                          keys[key] = number;
                                          if (number == 0) keys.erase(key);
                                          if (number != 0 && key == "after")
                                              keys.erase("on");  // A row has one trigger.
                                      });
                                  });
    if (value == 0)
        line.value =
            bench.kind().rows[row].contains(key) ? word_in(bench.kind().rows[row], key) : bench.text("none");
}

void add_lock_line(Bench& bench, Lines& lines, int row) {
    const Keys& keys = bench.kind().rows.at(row);
    const std::string current = flag_in(keys, "locked") ? "both" : word_in(keys, "locked");
    lines.cycle("workshop.arrow.locked", {"", "both", "arrow", "condition"}, current,
                current.empty() ? bench.text("no") : bench.text("lock." + current),
                [&bench, row](const std::string& half) {
                    edit_keys(bench, {Where::row, row}, [&](Keys& own) {
                        half == "both" ? set_flag(own, "locked", true) : set_word(own, "locked", half);
                    });
                });
}

SheetMaker more_of_row_sheet(Bench& bench, int row) {
    return [&bench, row] {
        Lines lines{bench, title_of(bench, bench.kind().source_of(row), bench.kind().target_of(row))};
        const Where where{Where::row, row};
        add_optional_number(bench, lines, row, "weight", Parameter::weight);
        add_deed_lines(bench, lines, where);
        add_counting_lines(bench, lines, where);
        if (bench.kind().source_of(row) != bench.kind().target_of(row))
            lines.flag("workshop.arrow.reenter", where, "reenter");
        if (bench.cursor.spot()->kind == content::puzzles::EditKind::conditions)
            lines.add("workshop.arrow.swap", [&bench] { bench.ask_for(BenchMode::holding); });
        return lines.take();
    };
}

}  // namespace

SheetMaker row_sheet(Bench& bench, int row) {
    return [&bench, row] {
        const Kind& shown = bench.kind();
        const Keys& keys = shown.rows.at(row);
        const int from = shown.source_of(row);
        const int to = shown.target_of(row);
        Lines lines{bench, title_of(bench, from, to)};
        add_condition_lines(bench, lines, {{Where::row, row}});
        add_optional_number(bench, lines, row, "after", Parameter::delay);
        const std::string on = word_in(keys, "on");
        lines.cycle("workshop.arrow.on", {"", "done", "struck", "interrupted", "blocked"}, on,
                    on.empty() ? bench.text("none") : view::workshop::event_words(bench.catalogue, on),
                    [&bench, row](const std::string& event) {
                        edit_keys(bench, {Where::row, row}, [&](Keys& own) {
                            set_word(own, "on", event);
                            if (!event.empty()) own.erase("after");
                        });
                    });

        const auto change_end = [&bench, row](bool is_its_head) {
            return [&bench, row, is_its_head](int state) {
                bench.edit_kind([&](Kind& kind) {
                    if (!is_its_head) set_source(kind, row, state);
                    if (is_its_head || kind.target_of(row) != fsm::none)
                        set_end(kind, row,
                                is_its_head ? content::puzzles::Destination{state}
                                            : content::puzzles::Destination{kind.target_of(row),
                                                                            kind.history_of(row)});
                });
                open_row(bench, row);
            };
        };
        lines.link("workshop.arrow.from", states_sheet(bench, "arrow.from.title", true, change_end(false)),
                   bench.words().state(from));
        lines.link("workshop.arrow.to", states_sheet(bench, "arrow.to.title", false, change_end(true)),
                   to == fsm::none ? bench.text("none") : bench.words().state(to));
        if (to != fsm::none && shown.states[to].is_a_box()) {
            const std::string history{fsm::name_of(shown.history_of(row))};
            const Words histories{fsm::names<fsm::History>.begin(), fsm::names<fsm::History>.end()};
            lines.cycle("workshop.arrow.history", histories, history, bench.text("history." + history),
                        [&bench, row, to, histories](const std::string& word) {
                            bench.edit_kind([&](Kind& kind) {
                                set_end(kind, row,
                                        {to, static_cast<fsm::History>(std::ranges::find(histories, word) -
                                                                       histories.begin())});
                            });
                        });
        }
        if (shown.is_an_actor()) add_lock_line(bench, lines, row);
        add_order_line(bench, lines, row, -1);
        add_order_line(bench, lines, row, 1);
        lines.link("workshop.arrow.more", more_of_row_sheet(bench, row));
        lines.add("workshop.arrow.remove", [&bench, row] { remove_row_at(bench, row); });
        return lines.take();
    };
}

void open_row(Bench& bench, int row) {
    bench.select_row(row);
    bench.panel.show(row_sheet(bench, row));
}

void begin_new_row(Bench& bench, int from, std::optional<int> to) {
    const Kind& kind = bench.kind();
    if (!has_room_for_a_row(kind)) return bench.services.notices.tell(bench.text("full"));
    if ((from != fsm::none && kind.states.at(from).is_dead()) || (to && kind.states.at(*to).is_dead()))
        return bench.services.notices.tell(bench.text("arrow.not_dead"));
    if (to) return bench.panel.show(when_sheet(bench, from, *to));
    const SheetMaker ends = states_sheet(bench, "arrow.to.title", false, [&bench, from](int state) {
        bench.panel.open(when_sheet(bench, from, state));
    });
    bench.panel.show([&bench, from, ends] {
        Sheet sheet = ends();
        sheet.title = bench.text("arrow.new", {{"from", bench.words().state(from)}});
        return sheet;
    });
}

void remove_row_at(Bench& bench, int row) {
    const int from = bench.kind().source_of(row);
    bench.panel.close();
    bench.edit_kind([&](Kind& kind) { kind.rows.erase(kind.rows.begin() + row); });
    bench.select_state(std::max(from, 0));
}

}  // namespace screens

#include <algorithm>

#include <fmt/format.h>

#include "game/content/workshop/kind_edits.hpp"
#include "game/screens/workshop/sheets.hpp"
#include "game/sim/dungeon/puzzle_mode.hpp"
#include "game/view/picture/hud/wording.hpp"

namespace screens {
namespace {

using namespace content::workshop;
using Form = Condition::Form;
using sim::files::Topic;

void edit_part(Bench& bench, const ConditionPlace& place, const Condition::Path& path,
               const std::function<void(Condition&)>& change) {
    bench.edit([&](Design& design) {
        change_condition(design, bench.kind().name, place, [&](Condition& whole) { change(whole.at(path)); });
    });
}

int target_of(const Bench& bench, const ConditionPlace& place) {
    return place.key.empty() ? bench.kind().target_of(place.where.number) : fsm::none;
}

/// Joins one more term to that part. `depth` sheets then close.
SheetMaker joining_sheet(Bench& bench, const ConditionPlace& place, const Condition::Path& path, Form form,
                         int depth) {
    return [&bench, place, path, form, depth] {
        Lines lines{bench, bench.text(form == Form::all ? "condition.add" : "condition.or")};
        add_sense_lines(bench, lines, [&bench, place, path, form, depth](const Term& term) {
            for (int open = 0; open < depth; ++open) bench.panel.back();
            edit_part(bench, place, path, [&](Condition& part) {
                part = {form, {}, {part, {Form::term, term}}};
            });
        });
        return lines.take();
    };
}

SheetMaker term_sheet(Bench& bench, const ConditionPlace& place, const Condition::Path& path) {
    const auto change = [&bench, place, path](const std::function<void(Term&)>& to) {
        edit_part(bench, place, path, [&](Condition& part) { to(part.term); });
    };
    const SheetMaker senses = [&bench, change] {
        Lines lines{bench, bench.text("condition.sense")};
        add_sense_lines(bench, lines, [&bench, change](const Term& chosen) {
            bench.panel.back();
            change([&](Term& term) { term = chosen; });
        });
        return lines.take();
    };
    return [&bench, place, path, change, senses] {
        const Term shown = condition_at(bench, place).at(path).term;
        const sim::files::Sense& sense = *find_sense(shown.sense);
        Lines lines{bench, bench.words().term(shown, target_of(bench, place))};
        lines.link("workshop.condition.sense", senses, bench.catalogue.name("sense", shown.sense)).help =
            bench.catalogue.text(fmt::format("sense.{}.help", shown.sense));
        const auto set_topic = [change](const std::string& topic) {
            change([&](Term& term) { term.topic = topic; });
        };
        if (sense.topic == Topic::whom)
            lines.link("workshop.condition.whom", whom_sheet(bench, set_topic),
                       view::workshop::whom_words(bench.catalogue, shown.topic));
        if (sense.topic == Topic::signal)
            lines.link("workshop.condition.signal", signal_sheet(bench, set_topic, false),
                       view::plain_name(bench.catalogue, "signal", shown.topic));
        if (sense.topic == Topic::counter)
            lines.link("workshop.condition.counter", counter_sheet(bench, set_topic, false),
                       view::plain_name(bench.catalogue, "counter", shown.topic));
        if (sense.parameter) {
            // Down from "anywhere", the first step is to about the width of the room.
            const double value = bench.words().number_of(shown, target_of(bench, place));
            const bool is_anywhere = value >= sim::files::anywhere;
            MenuItem& line = lines.number(
                fmt::format("number.{}", fsm::name_of(*sense.parameter)),
                {is_anywhere ? 11 : value, sim::files::info_of(*sense.parameter).limits,
                 unit_of(*sense.parameter)},
                [change](double number) { change([&](Term& term) { term.number = number_text(number); }); });
            if (is_anywhere) line.value = bench.text("condition.anywhere");
        }
        lines.toggle("workshop.condition.not", shown.is_negated,
                     [change](bool is_on) { change([&](Term& term) { term.is_negated = is_on; }); });
        lines.link("workshop.condition.or", joining_sheet(bench, place, path, Form::any, 2));
        lines.link("workshop.condition.and", joining_sheet(bench, place, path, Form::all, 2));
        lines.add("workshop.condition.remove", [&bench, place, path] {
            bench.panel.back();
            edit_part(bench, place, path, [](Condition& part) { part = {}; });
        });
        return lines.take();
    };
}

void add_part_lines(Bench& bench, Lines& lines, const ConditionPlace& place, const Condition& part,
                    const Condition::Path& path, int indent) {
    const auto show_truth = [&](MenuItem& line) {
        if (const std::optional<bool> holds = holds_now(bench, part, place))
            line.picture = *holds ? "sign/true" : "sign/false";
        line.indent = indent;
    };
    if (part.form == Form::term) {
        MenuItem& line = lines.link("workshop.condition.part", term_sheet(bench, place, path));
        line.label = bench.words().term(part.term, target_of(bench, place));
        line.help = bench.catalogue.text(fmt::format("sense.{}.help", part.term.sense));
        if (part.term.is_negated) line.help = bench.text("condition.opposite_of", {{"help", line.help}});
        return show_truth(line);
    }
    if (part.parts.size() > 1) {
        show_truth(lines.add(part.form == Form::all ? "workshop.condition.all" : "workshop.condition.any",
                             [&bench, place, path] {
                                 edit_part(bench, place, path, [](Condition& group) {
                                     group.form = group.form == Form::all ? Form::any : Form::all;
                                 });
                             }));
        ++indent;
    }
    for (int number = 0; number < std::ssize(part.parts); ++number) {
        Condition::Path inner = path;
        inner.push_back(number);
        add_part_lines(bench, lines, place, part.parts[number], inner, indent);
    }
}

}  // namespace

std::string picture_of_sense(const Bench& bench, std::string_view name) {
    const std::string clip = fmt::format("sense/{}", name);
    return bench.services.art.actions.layout().tags.contains(clip) ? clip : "";
}

std::optional<bool> holds_now(const Bench& bench, const Condition& part, const ConditionPlace& place) {
    if (!bench.built.rules) return std::nullopt;
    if (part.form == Form::term && !place.key.empty())
        return bench.room.holds(sim::goal_kind, part.term, std::nullopt);
    if (part.form == Form::term)
        return bench.room.holds(bench.kind().name, part.term,
                                bench.built.rows.at(bench.kind().name).at(place.where.number));
    const bool decides = part.form == Form::any;
    for (const Condition& inner : part.parts) {
        if (const std::optional<bool> holds = holds_now(bench, inner, place); holds != !decides) return holds;
    }
    return !decides;
}

void add_condition_lines(Bench& bench, Lines& lines, const ConditionPlace& place) {
    add_part_lines(bench, lines, place, condition_at(bench, place), {}, 0);
    lines.link("workshop.condition.add", joining_sheet(bench, place, {}, Form::all, 1));
}

void add_sense_lines(Bench& bench, Lines& lines, const std::function<void(Term)>& choose) {
    constexpr auto commonest = std::to_array<std::string_view>(
        {"has_target", "can_attack", "within", "sees", "hears", "was_hit", "health_at_most", "is_blocked",
         "near", "sees_target", "lives", "counted"});
    std::vector<const sim::files::Sense*> senses;
    for (const sim::files::Sense& sense : sim::files::senses()) {
        // The game asks these by itself.
        if (sense.name != "on_beat" && sense.name != "is_done") senses.push_back(&sense);
    }
    std::ranges::stable_sort(senses, {}, [&](const sim::files::Sense* sense) {
        return std::ranges::find(commonest, sense->name);
    });
    for (const sim::files::Sense* sense : senses) {
        const Term term = usual_term(bench.kind(), *sense);
        lines.add(fmt::format("sense.{}", sense->name), [choose, term] { choose(term); }).picture =
            picture_of_sense(bench, sense->name);
        if (sense->name == "has_target")
            lines
                .add("workshop.when.loses", [choose] { choose({.sense = "has_target", .is_negated = true}); })
                .picture = picture_of_sense(bench, "loses");
    }
    lines.sheet().is_a_grid = true;
}

}  // namespace screens

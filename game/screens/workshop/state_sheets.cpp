#include <algorithm>

#include <fmt/format.h>

#include "game/content/workshop/kind_edits.hpp"
#include "game/content/workshop/names.hpp"
#include "game/screens/workshop/sheets.hpp"
#include "game/view/picture/hud/wording.hpp"
#include "game/view/picture/workshop/figures.hpp"

namespace screens {
namespace {

using namespace content::workshop;
using sim::files::Extra;
using sim::files::Parameter;
using sim::files::Verb;

/// A verb, or one of the puzzles' ready-made actions.
struct Action {
    std::string name;
    const Verb* verb = nullptr;
    bool is_ready_made = false;
};

std::vector<Action> actions_at_hand(const Bench& bench) {
    constexpr auto commonest =
        std::to_array<std::string_view>({"close_in", "patrol", "wander", "watch", "flee", "go_to", "wait",
                                         "keep_distance", "follow", "circle", "prowl", "march", "turn"});
    std::vector<Action> actions;
    for (const State& ready :
         bench.kind().is_an_actor() ? std::span{bench.supplies.stock.actions} : std::span<const State>{})
        actions.push_back({ready.name, ready.verb(), true});
    if (actions.empty()) actions.push_back({"stand"});
    const auto first = std::ssize(actions);
    const auto add = [&](const Verb& verb) {
        if (std::ranges::count(actions, verb.name, &Action::name) == 0)
            actions.push_back({std::string{verb.name}, &verb});
    };
    std::ranges::for_each(sim::files::movement_verbs(), add);
    std::ranges::stable_sort(std::span{actions}.subspan(first), {},
                             [&](const Action& action) { return std::ranges::find(commonest, action.name); });
    std::ranges::for_each(sim::files::attack_verbs(), add);
    return actions;
}

void give_action(Design& design, const std::string& name, int state, const Action& action,
                 bool keeps_its_name) {
    Kind& kind = *std::ranges::find(design.kinds, name, &Kind::name);
    set_verb(kind, state, action.is_ready_made ? nullptr : action.verb);
    if (!keeps_its_name) rename_state(kind, state, action.name);
    if (action.is_ready_made && kind.states[state].name != action.name)
        set_word(kind.states[state].keys, "action", action.name);
    if (action.name == "patrol") lay_path_for(design, name);
}

SheetMaker action_sheet(Bench& bench, const std::function<void(const Action&)>& choose) {
    return [&bench, choose] {
        Lines lines{bench, bench.text("state.action.title")};
        for (const Action& action : actions_at_hand(bench)) {
            MenuItem& line =
                lines.add(fmt::format("verb.{}", action.verb != nullptr ? action.verb->name : "none"),
                          [choose, action] { choose(action); });
            line.picture = action.verb != nullptr ? action.verb->name : "still";
            if (action.verb != nullptr && action.verb->attack && action.verb->attack != sim::AttackVerb::mend)
                line.swatch = colors::blood[0];
            if (!action.is_ready_made) continue;
            const Kind sample{.states = {bench.supplies.stock.whole(State{action.name})}};
            const view::workshop::KindWords words{bench.services.art, sample};
            line.label = words.state(0);
            line.picture = words.picture(0);
            if (const std::string about = fmt::format("state.any.{}.about", action.name);
                bench.catalogue.has(about))
                line.help = bench.catalogue.text(about);
        }
        lines.sheet().is_a_grid = true;
        return lines.take();
    };
}

void add_parameter_line(Bench& bench, Lines& lines, int place, Parameter parameter) {
    const State& state = bench.kind().states.at(place);
    const std::string name{fsm::name_of(parameter)};
    const bool is_an_angle =
        parameter == Parameter::spread &&
        (state.verb()->name == "cone" || state.verb()->name == "combo" || state.verb()->name == "volley");
    lines.number("number." + name,
                 {parameter_of(bench.kind(), state, parameter), sim::files::info_of(parameter).limits,
                  is_an_angle ? Unit::degrees : unit_of(parameter)},
                 {Where::state, place}, name);
}

/// For what a verb takes besides numbers.
void add_extra_line(Bench& bench, Lines& lines, int place) {
    const State& state = bench.kind().states.at(place);
    const Extra extra = state.verb()->extra;
    const std::string key{fsm::name_of(extra)};
    if (extra == Extra::none) return;
    if (extra == Extra::kinds) return add_kinds_line(bench, lines, {Where::state, place}, key);
    Words choices = extra == Extra::missile ? Words{"arrow", "bolt"}
                    : extra == Extra::way   ? Words{"", "n", "e", "s", "w"}
                                            : Words{};
    for (const State& other : bench.kind().states) {
        if ((extra == Extra::state && other.keys.contains("attack")) ||
            (extra == Extra::geyser && word_in(other.keys, "attack") == "eruption"))
            choices.push_back(other.name);
    }
    if (choices.empty()) return;
    if (extra == Extra::geyser) choices.emplace_back();
    const std::string current =
        word_in(state.keys, key).empty() && extra == Extra::missile ? "arrow" : word_in(state.keys, key);
    const std::string shown = current.empty() ? bench.text("none")
                              : extra == Extra::missile || extra == Extra::way
                                  ? bench.catalogue.name("workshop." + key, current)
                                  : bench.words().state(bench.kind().place_of(current));
    lines.cycle("workshop.state." + key, choices, current, shown,
                [&bench, place, key](const std::string& word) {
                    edit_keys(bench, {Where::state, place}, [&](Keys& keys) { set_word(keys, key, word); });
                });
}

void add_target_line(Bench& bench, Lines& lines, int place) {
    const auto aim = [&bench, place](const std::string& whom) {
        edit_keys(bench, {Where::state, place}, [&](Keys& keys) {
            set_word(keys, "target", whom == "foe" && !bench.kind().is_an_actor() ? "" : whom);
        });
    };
    lines.link(
        "workshop.state.target", whom_sheet(bench, aim),
        view::workshop::whom_words(bench.catalogue, word_in(bench.kind().states.at(place).keys, "target")));
}

SheetMaker numbers_sheet(Bench& bench, int place) {
    return [&bench, place] {
        Lines lines{bench, bench.words().state(place)};
        for (const sim::files::Usual& usual : bench.kind().states.at(place).verb()->parameters)
            add_parameter_line(bench, lines, place, usual.parameter);
        add_target_line(bench, lines, place);
        add_extra_line(bench, lines, place);
        lines.flag("number.hurts_all", {Where::state, place}, "hurts_all");
        return lines.take();
    };
}

void add_action_lines(Bench& bench, Lines& lines, int place) {
    const Verb* verb = bench.kind().states.at(place).verb();
    const auto choose = [&bench, place](const Action& action) {
        const bool keeps_its_name = bench.words().has_own_name(place) && !bench.kind().is_an_actor();
        bench.edit(
            [&](Design& design) { give_action(design, bench.kind().name, place, action, keeps_its_name); });
        open_state(bench, place);
    };
    const auto open_actions = [&bench, choose, verb] {
        const std::vector<Action> actions = actions_at_hand(bench);
        const auto now = std::ranges::find_if(
            actions, [&](const Action& action) { return !action.is_ready_made && action.verb == verb; });
        bench.panel.open(action_sheet(bench, choose),
                         static_cast<int>((now - actions.begin()) % std::ssize(actions)));
    };
    lines.add("workshop.state.action", open_actions,
              bench.catalogue.name("verb", verb != nullptr ? verb->name : "none"));
    if (verb == nullptr) return;
    if (verb->attack) {
        for (const Parameter parameter : {Parameter::reach, Parameter::damage, Parameter::tell_ticks})
            add_parameter_line(bench, lines, place, parameter);
        lines.link("workshop.state.numbers", numbers_sheet(bench, place));
        return;
    }
    constexpr auto aimed =
        std::to_array<std::string_view>({"close_in", "keep_distance", "circle", "prowl", "flee", "tunnel",
                                         "watch", "slip", "go_to", "follow"});
    if (std::ranges::count(aimed, verb->name) > 0) add_target_line(bench, lines, place);
    add_extra_line(bench, lines, place);
    for (const sim::files::Usual& usual : verb->parameters)
        add_parameter_line(bench, lines, place, usual.parameter);
}

SheetMaker box_sheet(Bench& bench, int place) {
    return [&bench, place] {
        const auto choice = [&bench, place](std::function<void(Kind&)> change) {
            return [&bench, place, change = std::move(change)] {
                bench.edit_kind([&](Kind& kind) {
                    const Kind before = kind;
                    change(kind);
                    // A box needs its states side by side.
                    if (kind != before) kind.seats.clear();
                });
                open_state(bench, place);
            };
        };
        const Kind& shown = bench.kind();
        Lines lines{bench, bench.text("state.inside")};
        lines.add("workshop.state.no_box", choice([place](Kind& kind) { nest(kind, place, fsm::none); }));
        if (has_room_for_a_state(shown))
            lines.add("workshop.state.new_box",
                      choice([place](Kind& kind) { put_in_a_new_box(kind, place); }));
        for (int box = 0; box < shown.state_count(); ++box) {
            if (shown.states[box].is_a_box() && !shown.holds(place, box))
                lines
                    .add("workshop.state.inside",
                         choice([place, box](Kind& kind) { nest(kind, place, box); }))
                    .label = bench.words().state(box);
        }
        return lines.take();
    };
}

void add_clip_line(Bench& bench, Lines& lines, int place) {
    const sim::Species* species =
        bench.built.rules ? bench.built.rules->roster.find(bench.kind().name) : nullptr;
    if (species == nullptr) return;
    Words clips = view::workshop::clips_in(bench.services.art.costume(*species).sheet());
    clips.insert(clips.begin(), "");
    const std::string current = word_in(bench.kind().states.at(place).keys, "clip");
    lines.cycle(
        "workshop.state.clip", clips, current, current.empty() ? bench.text("usual") : current,
        [&bench, place](const std::string& clip) {
            edit_keys(bench, {Where::state, place}, [&](Keys& keys) { set_word(keys, "clip", clip); });
        });
}

SheetMaker more_sheet(Bench& bench, int place) {
    return [&bench, place] {
        const Kind& shown = bench.kind();
        const State& state = shown.states.at(place);
        const Where where{Where::state, place};
        Lines lines{bench, bench.words().state(place)};
        lines.name("workshop.state.name", state.name,
                   [&bench, place](const std::string& name) -> std::string {
                       const State before = bench.kind().states[place];
                       if (name != before.name && !is_free_for_a_state(bench.kind(), name))
                           return bench.text("entry.taken");
                       bench.edit_kind([&](Kind& kind) {
                           // A ready-made action goes by the old name.
                           Keys& keys = kind.states[place].keys = before.keys;
                           if (keys.erase("action"); kind.is_an_actor() && keys.empty())
                               set_word(keys, "action", "stand");
                           rename_state(kind, place, name);
                       });
                       return {};
                   });
        lines.link("workshop.state.inside", box_sheet(bench, place),
                   shown.parent_of(place) == fsm::none ? bench.text("none")
                                                       : bench.words().state(shown.parent_of(place)));
        lines.add("workshop.state.first", [&bench, place] {
            bench.edit_kind([&](Kind& kind) { start_in(kind, place); });
            open_state(bench, 0);
        });
        if (!state.is_a_box()) {
            add_clip_line(bench, lines, place);
            lines.add("workshop.state.move", [&bench] { bench.ask_for(BenchMode::moving); });
            lines.add("workshop.state.swap", [&bench] { bench.ask_for(BenchMode::holding); });
            lines.sheet().shown_state = place;
        }
        add_counting_lines(bench, lines, where);
        lines.flag("number.asleep", where, "asleep");
        lines.flag("number.blocks", where, "blocks");
        return lines.take();
    };
}

SheetMaker state_sheet(Bench& bench, int place) {
    return [&bench, place] {
        const Kind& kind = bench.kind();
        const State& state = kind.states.at(place);
        Lines lines{bench, bench.text("state.title", {{"state", bench.words().state(place)}})};
        if (state.is_dead()) {
            add_deed_lines(bench, lines, {Where::state, place});
            return lines.take();
        }
        if (!state.is_a_box()) add_action_lines(bench, lines, place);
        if (kind.is_an_actor() && !state.is_a_box())
            lines.flag("workshop.state.locked", {Where::state, place}, "locked");
        for (int row = 0; row < kind.row_count(); ++row) {
            if (kind.source_of(row) != place) continue;
            const int to = kind.target_of(row);
            MenuItem& line = lines.add(
                "workshop.state.arrow",
                [&bench, row] {
                    bench.select_row(row);
                    bench.panel.open(row_sheet(bench, row));
                },
                bench.words().cause(row));
            line.label = "→ " + bench.words().state(to == fsm::none ? place : to);
        }
        lines.add("workshop.state.new_arrow", [&bench, place] { begin_new_row(bench, place, std::nullopt); });
        add_deed_lines(bench, lines, {Where::state, place});
        lines.link("workshop.state.more", more_sheet(bench, place));
        lines.add("workshop.state.remove", [&bench, place] { remove_state_at(bench, place); });
        lines.sheet().on_return = [&bench, place] { bench.select_state(place); };
        return lines.take();
    };
}

}  // namespace

void open_state(Bench& bench, int state) {
    bench.select_state(state);
    bench.panel.show(state_sheet(bench, state));
}

void begin_new_state(Bench& bench, std::optional<Seat> seat) {
    if (!has_room_for_a_state(bench.kind())) return bench.services.notices.tell(bench.text("full"));
    bench.panel.show(action_sheet(bench, [&bench, seat](const Action& action) {
        int place = 0;
        bench.edit([&](Design& design) {
            Kind& kind = *std::ranges::find(design.kinds, bench.kind().name, &Kind::name);
            place = add_state(kind, action.name);
            if (seat) kind.seats[kind.states[place].name] = *seat;
            give_action(design, kind.name, place, action, true);
        });
        open_state(bench, place);
    }));
}

void remove_state_at(Bench& bench, int state) {
    if (!may_remove(bench.kind(), state)) return bench.services.notices.tell(bench.text("state.stays"));
    bench.panel.close();
    bench.edit_kind([&](Kind& kind) { remove_state(kind, state); });
}

}  // namespace screens

#include <algorithm>

#include "game/screens/workshop/sheets.hpp"
#include "game/view/picture/hud/wording.hpp"

namespace screens {
namespace {

using namespace content::workshop;

constexpr Where goal{Where::puzzle};

/// `get` and `set` reach a text of the puzzle's.
void add_text_line(Bench& bench, Lines& lines, const std::string& key, const std::string& current,
                   const std::function<void(Keys&, const std::string&)>& set) {
    const Entry entry{bench.text("puzzle." + key), current, Entry::Sort::words,
                      [&bench, set](const std::string& typed) {
                          edit_keys(bench, goal, [&](Keys& keys) { set(keys, typed); });
                          return std::string{};
                      }};
    lines.add(
        "workshop.puzzle." + key, [&bench, entry] { bench.panel.ask(entry); },
        current.empty() ? bench.text("none") : current);
}

void set_goal(Design& design, std::string words, std::string win, bool must_last = false) {
    set_word(*design.puzzle, "goal", std::move(words));
    set_word(*design.puzzle, "win", std::move(win));
    set_flag(*design.puzzle, "must_last", must_last);
}

void set_usual_goal(const Bench& bench, Design& design) {
    set_goal(design, bench.text("goal.unhurt"), "lives(hero)", true);
}

void add_ready_goal_lines(Bench& bench, Lines& lines) {
    const auto add = [&](const std::string& words, std::function<void(Design&)> change) {
        lines.add("workshop.goal.instead", [&bench, change = std::move(change)] { bench.edit(change); })
            .label = bench.text("goal.instead", {{"goal", words}});
    };
    add(bench.text("goal.unhurt"), [&bench](Design& design) { set_usual_goal(bench, design); });
    add(bench.text("goal.plate"), [&bench](Design& design) {
        set_goal(design, bench.text("goal.plate"), "hears(plate)");
        if (design.find_piece("plate") == nullptr) place(design, "plate", design.hero + sim::Vec{5, 0}, true);
    });
    for (const Kind& kind : bench.design().kinds) {
        const std::string words =
            bench.text("goal.kill", {{"name", view::monster_name(bench.catalogue, kind.name)}});
        add(words, [words, name = kind.name](Design& design) {
            set_goal(design, words, "not lives(" + name + ')');
        });
    }
}

void add_goal_line(Bench& bench, Lines& lines, const std::string& key) {
    const ConditionPlace place{goal, key};
    const std::string words = bench.words().condition(condition_at(bench, place), fsm::none);
    lines.link(
        "workshop.puzzle." + key,
        [&bench, place] {
            Lines parts{bench, bench.text("puzzle." + place.key)};
            add_condition_lines(bench, parts, place);
            if (place.key == "win") {
                parts.flag("workshop.puzzle.must_last", goal, "must_last");
                add_ready_goal_lines(bench, parts);
            }
            return parts.take();
        },
        words.empty() ? bench.text("none") : words);
}

void add_allowance_lines(Bench& bench, Lines& lines) {
    const Keys& keys = keys_at(bench, goal);
    lines.number("workshop.puzzle.edits",
                 {number_in(keys, "edits").value_or(1), {1, content::puzzles::most_edits, true}}, goal,
                 "edits");
    const Words all{"actions", "arrows", "conditions"};
    const Words open = keys.contains("may_edit") ? words_in(keys, "may_edit") : all;
    for (const std::string& part : all) {
        lines.toggle("workshop.puzzle.may." + part, std::ranges::count(open, part) > 0,
                     [&bench, all, open, part](bool is_on) {
                         Words wanted = all;
                         std::erase_if(wanted, [&](const std::string& other) {
                             return other == part ? !is_on : std::ranges::count(open, other) == 0;
                         });
                         edit_keys(bench, goal, [&](Keys& own) { own["may_edit"] = wanted; });
                     });
    }
}

}  // namespace

SheetMaker puzzle_sheet(Bench& bench) {
    return [&bench] {
        Lines lines{bench, bench.text("tool.puzzle")};
        if (!bench.design().puzzle) {
            lines.add("workshop.puzzle.make", [&bench] {
                bench.edit([&](Design& design) {
                    make_a_puzzle(design);
                    set_word(*design.puzzle, "title", bench.text("puzzle.usual_title"));
                    set_usual_goal(bench, design);
                    design.name = "my_puzzle";
                });
            });
            return lines.take();
        }
        const Keys& keys = keys_at(bench, goal);
        add_goal_line(bench, lines, "win");
        add_goal_line(bench, lines, "lose");
        lines.number("workshop.puzzle.seconds", {number_in(keys, "seconds").value_or(10), {2, 30, true}},
                     goal, "seconds");
        add_allowance_lines(bench, lines);
        for (const std::string key : {"title", "goal"})
            add_text_line(bench, lines, key, word_in(keys, key),
                          [key](Keys& own, const std::string& typed) { set_word(own, key, typed); });
        const Words hints = words_in(keys, "hints");
        add_text_line(bench, lines, "hint", hints.empty() ? "" : hints.front(),
                      [](Keys& own, const std::string& typed) {
                          set_words(own, "hints", typed.empty() ? Words{} : Words{typed});
                      });
        if (bench.judge) {
            MenuItem& line = lines.add("workshop.puzzle.solve", [&bench] { bench.judge->begin(); });
            line.help = bench.judge->words(bench.catalogue);
            if (bench.judge->verdict() > Judge::Verdict::trying)
                line.picture = bench.judge->verdict() == Judge::Verdict::good ? "sign/true" : "sign/false";
        }
        lines.add("workshop.puzzle.unmake", [&bench] {
            bench.panel.close();
            bench.edit([&](Design& design) {
                make_a_fight(design, bench.supplies.stock);
                design.name = design.kinds.front().name;
            });
        });
        return lines.take();
    };
}

}  // namespace screens

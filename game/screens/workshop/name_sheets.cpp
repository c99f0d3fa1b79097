#include <algorithm>

#include <fmt/format.h>

#include "game/screens/workshop/sheets.hpp"
#include "game/sim/monsters/files/whom.hpp"
#include "game/view/picture/hud/wording.hpp"

namespace screens {
namespace {

using namespace content::workshop;

constexpr int longest_list = 12;

std::function<void()> answer(Bench& bench, const NameChooser& choose, std::string name) {
    return [&bench, choose, name = std::move(name)] {
        bench.panel.back();
        choose(name);
    };
}

/// `group` is `signal` or `counter`.
Sheet names_sheet(Bench& bench, const std::string& group, Words names, const char* usual,
                  const NameChooser& choose, bool offers_none) {
    if (std::ranges::count(names, usual) == 0) names.emplace_back(usual);
    Lines lines{bench, bench.text("condition." + group)};
    if (offers_none) lines.add("workshop.none", answer(bench, choose, ""));
    for (const std::string& name : names) {
        MenuItem& line = lines.add(name == "noise" ? "workshop.names.noise" : "workshop.names." + group,
                                   answer(bench, choose, name));
        line.label = view::plain_name(bench.catalogue, group, name);
    }
    lines.name("workshop.names.new", "", [&bench, choose](const std::string& name) {
        answer(bench, choose, name)();
        return std::string{};
    });
    return lines.take();
}

std::string or_none(const Bench& bench, const std::string& words) {
    return words.empty() ? bench.text("none") : words;
}

/// Choosing a name puts it in the place of all that the key lists.
void add_name_line(Bench& bench, Lines& lines, Where where, const std::string& key, const char* group,
                   const auto& sheet) {
    const auto choose = [&bench, where, key](const std::string& name) {
        edit_keys(bench, where, [&](Keys& keys) { set_word(keys, key, name); });
    };
    lines.link("workshop.deed." + key, sheet(bench, choose, true),
               or_none(bench, view::workshop::list_words(
                                  words_in(keys_at(bench, where), key), [&](const std::string& name) {
                                      return view::plain_name(bench.catalogue, group, name);
                                  })));
}

SheetMaker kinds_sheet(Bench& bench, Where where, const std::string& key) {
    return [&bench, where, key] {
        Lines lines{bench, bench.text("deed." + key)};
        const Words listed = words_in(keys_at(bench, where), key);
        if (std::ssize(bench.design().kinds) < most_kinds && std::ssize(listed) + 2 <= longest_list) {
            lines.add("workshop.deed.smaller", [&bench, where, key, listed] {
                bench.panel.back();
                bench.edit([&](Design& design) {
                    Words kinds = listed;
                    Kind copy = smaller_copy_of(*design.find_kind(bench.kind().name));
                    if (!copy.title().empty())
                        set_word(copy.top, "title", bench.text("small_kind", {{"name", copy.title()}}));
                    kinds.insert(kinds.end(), 2, add_kind(design, std::move(copy)));
                    set_words(keys_at(design, bench.kind().name, where), key, std::move(kinds));
                });
            });
        }
        for (const std::string& kind :
             kinds_at_hand(bench.design(), bench.supplies.rules.roster, bench.supplies.stock)) {
            const auto count = static_cast<double>(std::ranges::count(listed, kind));
            const double most = longest_list - static_cast<double>(listed.size()) + count;
            lines
                .number("workshop.deed.count", {count, {0, std::max(most, count), true}},
                        [&bench, where, key, kind, listed](double wanted) {
                            Words kinds = listed;
                            std::erase(kinds, kind);
                            kinds.insert(kinds.end(), static_cast<std::size_t>(wanted), kind);
                            edit_keys(bench, where, [&](Keys& keys) { set_words(keys, key, kinds); });
                        })
                .label = view::monster_name(bench.catalogue, kind);
        }
        return lines.take();
    };
}

}  // namespace

SheetMaker whom_sheet(Bench& bench, const NameChooser& choose) {
    return [&bench, choose] {
        using sim::files::Who;
        Lines lines{bench, bench.text("condition.whom")};
        const auto add = [&](std::string_view sort, const std::string& whom) {
            lines.add(fmt::format("who.{}", sort), answer(bench, choose, whom)).label =
                view::workshop::whom_words(bench.catalogue, whom);
        };
        for (const std::string_view who :
             std::span{fsm::names<Who>}.first(static_cast<std::size_t>(Who::kind)))
            add(who, std::string{who});
        for (const sim::Mark& mark : bench.design().marks) {
            if (!content::monsters::name_fault(mark.name)) add("mark", '@' + mark.name);
        }
        for (const std::string& kind :
             kinds_at_hand(bench.design(), bench.supplies.rules.roster, bench.supplies.stock))
            add("kind", kind);
        lines.sheet().is_a_grid = true;
        return lines.take();
    };
}

SheetMaker signal_sheet(Bench& bench, const NameChooser& choose, bool offers_none) {
    return [&bench, choose, offers_none] {
        Words signals = signals_in(bench.design(), bench.supplies.rules.roster, bench.supplies.stock);
        const char* for_gates = bench.design().puzzle ? "lever" : "open";
        if (bench.design().find_piece("gate") != nullptr && std::ranges::count(signals, for_gates) == 0)
            signals.emplace_back(for_gates);
        return names_sheet(bench, "signal", std::move(signals), "alarm", choose, offers_none);
    };
}

SheetMaker counter_sheet(Bench& bench, const NameChooser& choose, bool offers_none) {
    return [&bench, choose, offers_none] {
        return names_sheet(bench, "counter", deeds_in(bench.kind(), "add"), "count", choose, offers_none);
    };
}

void add_kinds_line(Bench& bench, Lines& lines, Where where, const std::string& key) {
    lines.link(
        "workshop.deed." + key, kinds_sheet(bench, where, key),
        or_none(bench, view::workshop::kinds_words(bench.catalogue, words_in(keys_at(bench, where), key))));
}

void add_deed_lines(Bench& bench, Lines& lines, Where where) {
    add_kinds_line(bench, lines, where, "spawn");
    add_name_line(bench, lines, where, "sends", "signal", signal_sheet);
}

void add_counting_lines(Bench& bench, Lines& lines, Where where) {
    for (const char* key : {"add", "reset"})
        add_name_line(bench, lines, where, key, "counter", counter_sheet);
}

}  // namespace screens

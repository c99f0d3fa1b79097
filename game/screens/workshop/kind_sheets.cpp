#include <algorithm>

#include <fmt/format.h>

#include "engine/formats/node.hpp"
#include "engine/formats/words.hpp"
#include "game/content/workshop/starters.hpp"
#include "game/screens/workshop/sheets.hpp"
#include "game/sim/monsters/files/file_monster.hpp"
#include "game/view/picture/hud/wording.hpp"
#include "game/view/picture/workshop/figures.hpp"

namespace screens {
namespace {

using namespace content::workshop;

constexpr Where on_top{Where::top};

/// A line for one of the numbers or flags that every kind has.
void add_basic_line(Bench& bench, Lines& lines, const std::string& name) {
    std::vector<sim::TuningKey> keys;
    const sim::files::FileTuning tuning{sim::TuningTable{keys},
                                        std::make_shared<const sim::files::Blueprint>()};
    const sim::TuningKey& key = *std::ranges::find(keys, name, &sim::TuningKey::name);
    const std::string text = "number." + (name == "speed" ? "walking_speed" : name);
    if (std::holds_alternative<bool*>(key.place)) return static_cast<void>(lines.flag(text, on_top, name));
    const Unit unit = name.ends_with("ticks")                       ? Unit::ticks
                      : name.ends_with("degrees")                   ? Unit::degrees
                      : name.ends_with("percent")                   ? Unit::percent
                      : name.ends_with("range") || name == "radius" ? Unit::metres
                                                                    : Unit::none;
    lines.number(text,
                 {number_in(bench.kind().top, name).value_or(content::monsters::usual_basic(name)),
                  {key.least, key.most, std::holds_alternative<int*>(key.place)},
                  unit},
                 on_top, name);
}

/// Any text will do. If it can name a file too, the kind is renamed.
void add_title_line(Bench& bench, Lines& lines) {
    const std::string old = bench.kind().name;
    const std::string shown = view::monster_name(bench.catalogue, old);
    const auto accept = [&bench, old, shown](const std::string& typed) -> std::string {
        const std::string title{formats::trimmed(typed)};
        if (title.empty() || title == shown) return {};
        std::string name = formats::lower_case(title);
        std::ranges::replace_if(
            name, [](char letter) { return letter == ' ' || letter == '-'; }, '_');
        if (content::monsters::name_fault(name)) name = old;
        if (name != old && !is_free_for_a_kind(bench.design(), name)) return bench.text("entry.taken");
        bench.edit([&](Design& design) {
            Keys& top = keys_at(design, old, on_top);
            top.try_emplace("sprite", "skeleton");
            set_word(top, "title", title == name ? "" : title);
            rename_kind(design, old, name);
        });
        bench.choose_kind(name);
        return {};
    };
    const Entry entry{bench.text("kind.name"), shown, Entry::Sort::words, accept};
    lines.add(
        "workshop.kind.name", [&bench, entry] { bench.panel.ask(entry); }, shown);
}

void add_look_lines(Bench& bench, Lines& lines) {
    const Keys& keys = bench.kind().top;
    const std::string sprite = keys.contains("sprite") ? word_in(keys, "sprite") : "skeleton";
    lines.cycle("workshop.kind.sprite", bench.sheets_to_wear, sprite,
                view::monster_name(bench.catalogue, sprite), [&bench](const std::string& sheet) {
                    bench.edit_kind([&](Kind& kind) {
                        set_word(kind.top, "sprite", sheet);
                        kind.top.erase("sounds");
                        for (State& state : kind.states) state.keys.erase("clip");
                    });
                });

    const Words tints{"",        "#d04040", "#e07838", "#e0c040", "#60c048", "#40c0b0",
                      "#4078d0", "#8858d8", "#d860b0", "#f0f0f0", "#505060"};
    const std::string tint = word_in(keys, "tint");
    MenuItem& line =
        lines.cycle("workshop.kind.tint", tints, tint, tint.empty() ? bench.text("none") : "",
                    [&bench](const std::string& color) {
                        edit_keys(bench, on_top, [&](Keys& own) { set_word(own, "tint", color); });
                    });
    if (const auto color = formats::parse_unsigned(tint.substr(tint.starts_with('#') ? 1 : 0), 16))
        line.swatch = gfx::rgb(static_cast<std::uint32_t>(*color));

    const double scale = std::clamp(number_in(keys, "scale").value_or(1), 0.25, 3.0);
    lines.number("number.scale", {scale, {0.25, 3}}, [&bench, scale](double wanted) {
        edit_keys(bench, on_top, [&](Keys& own) {
            // Its body grows with its picture.
            const double radius = number_in(own, "radius").value_or(content::monsters::usual_basic("radius"));
            own["radius"] = std::clamp(std::round(radius * wanted / scale * 100) / 100, 0.1, 2.0);
            own["scale"] = wanted;
        });
    });
}

SheetMaker more_of_kind_sheet(Bench& bench) {
    return [&bench] {
        Lines lines{bench, view::monster_name(bench.catalogue, bench.kind().name)};
        for (const char* name :
             {"turn_degrees", "radius", "mass", "steadiness", "stagger_rest_ticks", "knockback_share",
              "death_ticks", "flies", "swarms", "boss", "bite_percent", "mirrors_grafts"})
            add_basic_line(bench, lines, name);
        const std::string sort = word_in(bench.kind().top, "fixture");
        lines.cycle("workshop.kind.fixture", {"", "flat", "solid", "breakable"}, sort,
                    sort.empty() ? bench.text("no") : bench.catalogue.name("workshop.fixture", sort),
                    [&bench](const std::string& wanted) {
                        bench.edit([&](Design& design) {
                            set_word(keys_at(design, bench.kind().name, on_top), "fixture", wanted);
                            for (Piece& piece : design.pieces)
                                piece.side = piece.kind == bench.kind().name ? sim::Side::enemy : piece.side;
                        });
                    });
        if (!bench.kind().is_an_actor()) {
            lines.toggle("workshop.kind.grid", bench.kind().top.contains("grid_ticks"), [&bench](bool is_on) {
                edit_keys(bench, on_top, [&](Keys& keys) {
                    keys["grid_ticks"] = sim::ticks_per_second / 2.0;
                    if (!is_on) keys.erase("grid_ticks");
                });
            });
        }
        return lines.take();
    };
}

void add_puzzle_lines(Bench& bench, Lines& lines) {
    lines.flag("workshop.kind.locked", on_top, "locked");
    const auto is_shown_too = [&](const Kind& other) {
        return other.name != bench.kind().name && other.is_shown();
    };
    if (std::ranges::none_of(bench.design().kinds, is_shown_too) && bench.kind().is_shown()) return;
    lines.toggle("workshop.kind.shown", bench.kind().is_shown(), [&bench](bool is_on) {
        edit_keys(bench, on_top, [&](Keys& keys) {
            keys["shown"] = false;
            if (is_on) keys.erase("shown");
        });
    });
}

}  // namespace

SheetMaker kind_sheet(Bench& bench) {
    return [&bench] {
        const Design& shown = bench.design();
        const std::string old = bench.kind().name;
        Lines lines{bench, view::monster_name(bench.catalogue, old)};
        add_title_line(bench, lines);
        add_look_lines(bench, lines);
        for (const char* name : {"health", "speed", "notice_range", "give_up_range", "sight_degrees"})
            add_basic_line(bench, lines, name);
        if (shown.puzzle) add_puzzle_lines(bench, lines);
        if (const Piece* piece = shown.find_piece(old); piece != nullptr && piece->side != sim::Side::neutral)
            add_start_lines(bench, lines, static_cast<int>(piece - shown.pieces.data()));
        lines.link("workshop.kind.more", more_of_kind_sheet(bench));
        lines.add("workshop.kind.tidy",
                  [&bench] { bench.edit_kind([](Kind& kind) { kind.seats.clear(); }); });
        lines.link("workshop.kind.add", new_kind_sheet(bench));
        if (shown.kinds.size() > 1) {
            lines.add("workshop.kind.remove", [&bench, old] {
                bench.panel.close();
                bench.edit([&](Design& design) { remove_kind(design, old); });
            });
        }
        lines.sheet().is_about_sight = true;
        lines.sheet().shown_state = 0;
        return lines.take();
    };
}

SheetMaker new_kind_sheet(Bench& bench) {
    return [&bench] {
        Lines lines{bench, bench.text("kind.add")};
        for (const Starter& starter : bench.supplies.starters)
            lines
                .add("workshop.kind.starter",
                     [&bench, kind = starter.kind] { adopt_kind(bench, kind, true); })
                .label = view::monster_name(bench.catalogue, starter.kind);
        lines.sheet().is_a_grid = true;
        return lines.take();
    };
}

void adopt_kind(Bench& bench, const std::string& kind, bool places_one) {
    const auto starter = std::ranges::find(bench.supplies.starters, kind, &Starter::kind);
    if (std::ssize(bench.design().kinds) >= most_kinds || starter == bench.supplies.starters.end())
        return bench.services.notices.tell(bench.text("full"));
    bench.panel.close();
    std::string name;
    bench.services.notices.attempt([&] {
        bench.edit([&](Design& design) {
            name = add_kind(design, kind_of(*starter, bench.supplies.assets));
            if (places_one)
                return place(design, name, bench.tile + sim::Vec{3, 0},
                             design.find_kind(name)->top.contains("fixture"));
            for (Piece& piece : design.pieces) piece.kind = piece.kind == kind ? name : piece.kind;
        });
        bench.choose_kind(name);
    });
}

}  // namespace screens

#include <algorithm>

#include <fmt/format.h>

#include "game/content/workshop/names.hpp"
#include "game/screens/workshop/sheets.hpp"
#include "game/view/picture/hud/wording.hpp"

namespace screens {
namespace {

using namespace content::workshop;

Sheet about_the_tile(Lines lines) {
    lines.sheet().is_about_a_tile = true;
    return lines.take();
}

/// `number` is its place among the grabs of that sort.
void add_move_line(Bench& bench, Lines& lines, Grab::Sort sort, int number) {
    lines.add("workshop.floor.move", [&bench, sort, number] {
        bench.ask_for(BenchMode::carrying);
        const std::vector<Grab> grabs = bench.grabs();
        bench.held_grab =
            static_cast<std::size_t>(std::ranges::find(grabs, sort, &Grab::sort) - grabs.begin() + number);
    });
}

void add_closing_line(Bench& bench, Lines& lines, std::string_view key,
                      const std::function<void(Design&)>& change) {
    lines.add(key, [&bench, change] {
        bench.panel.close();
        bench.edit(change);
    });
}

bool is_a_fixture(const Bench& bench, const std::string& kind) {
    if (const Kind* own = bench.design().find_kind(kind)) return own->top.contains("fixture");
    return bench.design().puzzle || bench.supplies.rules.roster.find(kind)->is_fixture();
}

void remove_corner(Design& design, int mark, int corner) {
    sim::Mark& path = design.marks.at(mark);
    path.points.erase(path.points.begin() + corner);
    path.is_closed = path.is_closed && path.points.size() > 2;
    if (path.points.size() < 2) design.marks.erase(design.marks.begin() + mark);
}

std::string free_mark_name(const Design& design, std::string_view wanted) {
    return free_name(wanted, [&](const std::string& name) {
        return std::ranges::count(design.marks, name, &sim::Mark::name) > 0;
    });
}

}  // namespace

SheetMaker tile_sheet(Bench& bench) {
    std::vector<Grab> grabs = bench.grabs();
    std::erase_if(grabs, [&](const Grab& grab) { return !grab.sheet || tile_of(grab.at) != bench.tile; });
    if (grabs.size() <= 1) return grabs.empty() ? placing_sheet(bench) : grabs.front().sheet;
    return [&bench, grabs] {
        Lines lines{bench, bench.text("floor.which")};
        for (const Grab& grab : grabs) lines.link("workshop.floor.which", grab.sheet).label = grab.words;
        return about_the_tile(std::move(lines));
    };
}

SheetMaker placing_sheet(Bench& bench) {
    return [&bench] {
        const sim::Vec tile = bench.tile;
        Lines lines{bench, bench.text(is_vacant(bench.design(), tile) ? "floor.place" : "floor.no_room")};
        if (!is_vacant(bench.design(), tile)) return about_the_tile(std::move(lines));
        add_closing_line(bench, lines, "workshop.block",
                         [tile](Design& design) { design.blocks.push_back(tile); });
        add_closing_line(bench, lines, "workshop.floor.hero", [tile](Design& design) { design.hero = tile; });
        if (std::ssize(bench.design().marks) < most_placed) {
            add_closing_line(bench, lines, "workshop.floor.path", [tile](Design& design) {
                const sim::Vec end = vacant_tile_near(design, tile + sim::Vec{3, 0}).value_or(design.hero);
                design.marks.push_back({free_mark_name(design, "path"), {tile, end}});
            });
            add_closing_line(bench, lines, "workshop.floor.mark", [tile](Design& design) {
                design.marks.push_back({free_mark_name(design, "spot"), {tile}});
            });
        }
        Words kinds = kinds_at_hand(bench.design(), bench.supplies.rules.roster, bench.supplies.stock);
        std::ranges::stable_partition(std::span{kinds}.subspan(bench.design().kinds.size()),
                                      [&](const std::string& kind) { return is_a_fixture(bench, kind); });
        for (const std::string& kind : std::ssize(bench.design().pieces) < most_placed ? kinds : Words{}) {
            add_closing_line(bench, lines, "workshop.floor.kind",
                             [tile, kind, is_fixed = is_a_fixture(bench, kind)](Design& design) {
                                 place(design, kind, tile, is_fixed);
                             });
            lines.sheet().lines.back().label = view::monster_name(bench.catalogue, kind);
            if (bench.design().find_kind(kind) != nullptr) {
                lines.sheet().lines.back().swatch = colors::arcane[1];
            } else if (bench.catalogue.has("workshop.piece." + kind)) {
                lines.sheet().lines.back().help = bench.text("piece." + kind);
            }
        }
        lines.sheet().is_a_grid = true;
        return about_the_tile(std::move(lines));
    };
}

SheetMaker hero_sheet(Bench& bench) {
    return [&bench] {
        Lines lines{bench, bench.text("hero")};
        add_move_line(bench, lines, Grab::Sort::body, 0);
        return about_the_tile(std::move(lines));
    };
}

void add_start_lines(Bench& bench, Lines& lines, int piece) {
    const Piece& shown = bench.design().pieces.at(piece);
    if (const Kind* kind = bench.design().find_kind(shown.kind)) {
        Words states{""};
        for (const State& state : kind->states) {
            if (!state.is_dead()) states.push_back(state.name);
        }
        const std::string words =
            shown.starts_in.empty()
                ? bench.text("usual")
                : view::workshop::KindWords{bench.services.art, *kind}.state(kind->place_of(shown.starts_in));
        if (!kind->is_an_actor())
            lines.cycle("workshop.floor.starts_in", states, shown.starts_in, words,
                        [&bench, piece](const std::string& state) {
                            bench.edit([&](Design& design) { design.pieces[piece].starts_in = state; });
                        });
    }
    lines.number("workshop.floor.health", {100.0 - shown.wounds_percent, {1, 100, true}, Unit::percent},
                 [&bench, piece](double percent) {
                     bench.edit([&](Design& design) {
                         design.pieces[piece].wounds_percent = 100 - static_cast<int>(percent);
                     });
                 });
}

SheetMaker piece_sheet(Bench& bench, int piece) {
    return [&bench, piece] {
        const Piece& shown = bench.design().pieces.at(piece);
        const auto change = [&bench, piece](const std::function<void(Piece&)>& to) {
            bench.edit([&](Design& design) { to(design.pieces[piece]); });
        };
        Lines lines{bench, view::monster_name(bench.catalogue, shown.kind)};
        add_move_line(bench, lines, Grab::Sort::body, piece + 1);
        const std::string facing{fsm::name_of(shown.facing)};
        lines.cycle("workshop.floor.facing", {"n", "e", "s", "w"}, facing,
                    bench.catalogue.name("workshop.way", facing), [change](const std::string& way) {
                        const auto& names = fsm::names<sim::Direction>;
                        change([&](Piece& own) {
                            own.facing =
                                static_cast<sim::Direction>(std::ranges::find(names, way) - names.begin());
                        });
                    });
        lines.cycle("workshop.floor.group", {"", "a", "b", "c", "d"}, shown.group,
                    shown.group.empty() ? bench.text("none") : shown.group,
                    [change](const std::string& group) { change([&](Piece& own) { own.group = group; }); });
        if (shown.side != sim::Side::neutral) {
            lines.toggle("workshop.floor.ally", shown.side == sim::Side::ally, [change](bool is_on) {
                change([&](Piece& own) { own.side = is_on ? sim::Side::ally : sim::Side::enemy; });
            });
            add_start_lines(bench, lines, piece);
        }
        const bool is_own = bench.design().find_kind(shown.kind) != nullptr;
        if (is_own || !bench.design().puzzle) {
            lines.add(is_own ? "workshop.floor.chart" : "workshop.floor.adopt",
                      [&bench, kind = shown.kind, is_own] {
                          bench.ask_for(BenchMode::choosing);
                          is_own ? bench.choose_kind(kind) : adopt_kind(bench, kind, false);
                      });
        }
        add_closing_line(bench, lines, "workshop.floor.remove",
                         [piece](Design& design) { design.pieces.erase(design.pieces.begin() + piece); });
        return about_the_tile(std::move(lines));
    };
}

SheetMaker block_sheet(Bench& bench, int block) {
    return [&bench, block] {
        Lines lines{bench, bench.text("block")};
        add_move_line(bench, lines, Grab::Sort::block, block);
        add_closing_line(bench, lines, "workshop.floor.remove",
                         [block](Design& design) { design.blocks.erase(design.blocks.begin() + block); });
        return about_the_tile(std::move(lines));
    };
}

SheetMaker corner_sheet(Bench& bench, int mark, int corner) {
    return [&bench, mark, corner] {
        const std::vector<sim::Mark>& marks = bench.design().marks;
        const sim::Mark& shown = marks.at(mark);
        Lines lines{bench, shown.points.size() > 1 ? bench.text("corner")
                                                   : view::plain_name(bench.catalogue, "mark", shown.name)};
        int number = corner;
        for (const sim::Mark& earlier : std::span{marks}.first(mark))
            number += static_cast<int>(earlier.points.size());
        add_move_line(bench, lines, Grab::Sort::corner, number);
        if (shown.points.size() > 1 && std::ssize(shown.points) < most_corners) {
            add_closing_line(bench, lines, "workshop.floor.add_corner", [mark, corner](Design& design) {
                std::vector<sim::Vec>& points = design.marks[mark].points;
                const sim::Vec middle = (points[corner] + points[(corner + 1) % points.size()]) / 2.0F;
                points.insert(points.begin() + corner + 1,
                              vacant_tile_near(design, middle).value_or(points[corner]));
            });
        }
        if (shown.points.size() > 2)
            lines.toggle("workshop.floor.closed", shown.is_closed, [&bench, mark](bool is_on) {
                bench.edit([&](Design& design) { design.marks[mark].is_closed = is_on; });
            });
        add_closing_line(bench, lines, "workshop.floor.remove",
                         [mark, corner](Design& design) { remove_corner(design, mark, corner); });
        return about_the_tile(std::move(lines));
    };
}

void remove_at(Bench& bench, sim::Vec tile) {
    bench.edit([tile](Design& design) {
        if (std::erase_if(design.pieces, [&](const Piece& piece) { return tile_of(piece.at) == tile; }) +
                std::erase(design.blocks, tile) >
            0)
            return;
        for (int mark = 0; mark < std::ssize(design.marks); ++mark) {
            const std::vector<sim::Vec>& points = design.marks[mark].points;
            if (const auto corner = std::ranges::find(points, tile, tile_of); corner != points.end())
                return remove_corner(design, mark, static_cast<int>(corner - points.begin()));
        }
    });
}

}  // namespace screens

#include "game/screens/menus/summary.hpp"

#include <algorithm>
#include <utility>

#include "game/sim/dungeon/route.hpp"
#include "game/sim/hero/hero.hpp"
#include "game/view/picture/hud/build.hpp"
#include "game/view/picture/hud/wording.hpp"

namespace screens {
namespace {

struct Outcome {
    std::string heading;
    std::string words;
};

Outcome outcome_of(const Play& play) {
    const sim::World& world = play.world();
    const content::Catalogue& catalogue = play.art().catalogue;
    if (play.result() == sim::Result::won) {
        if (world.start().mode != sim::Mode::dungeon)
            return {catalogue.text("summary.room_won"), catalogue.text("summary.room_won.story")};
        return {catalogue.text("summary.run_won"), catalogue.text("summary.run_won.story")};
    }
    if (world.is_horde())
        return {catalogue.text("summary.horde_lost"), catalogue.text("summary.horde_lost.story")};
    return {catalogue.text("summary.lost"), catalogue.name("room", world.plan().title)};
}

std::vector<std::pair<std::string, std::string>> figures_of(const Play& play) {
    const sim::World& world = play.world();
    const content::Catalogue& catalogue = play.art().catalogue;
    std::vector<std::pair<std::string, std::string>> figures;
    const auto add = [&](std::string_view key, std::string value) {
        figures.emplace_back(catalogue.text(key), std::move(value));
    };
    add("summary.time", view::clock_time(world.tally().ticks));
    if (world.start().mode == sim::Mode::dungeon) {
        add("summary.room",
            catalogue.text("summary.room.value",
                           {{"room", sim::depth_of(world.start(), world.rules(), world.tuning().dungeon) + 1},
                            {"rooms", sim::rooms_in_run(world.rules(), world.tuning().dungeon)}}));
    }
    add("summary.kills", std::to_string(world.tally().kills));
    add("summary.damage_taken", std::to_string(world.tally().damage_taken));
    add("summary.difficulty", catalogue.name("difficulty", fsm::name_of(play.eligibility().difficulty)));
    add("summary.seed", std::to_string(world.start().seed));
    return figures;
}

void draw_enchantment_row(const view::Widgets& widgets, const sim::Enchantments& enchantments,
                          gfx::Point middle) {
    constexpr int spacing = 26;
    const auto count =
        static_cast<int>(std::ranges::count_if(enchantments.stacks, [](int stacks) { return stacks > 0; }));
    middle.x -= (count - 1) * spacing / 2;
    for (const sim::Enchantment enchantment : sim::all_enchantments()) {
        if (enchantments[enchantment] == 0) continue;
        widgets.enchantment(enchantment, enchantments[enchantment], middle);
        middle.x += spacing;
    }
}

}  // namespace

void draw_summary(const view::Widgets& widgets, const Play& play, bool is_record, const Menu& menu,
                  int cursor, MenuLayout& layout, int ticks) {
    const bool has_grafts = play.world().hero().blade.has_grafts();
    const int width = widgets.preferences.large_text && !has_grafts ? 470 : 390;
    const int middle = has_grafts ? width / 2 + 6 : view::canvas_width / 2;
    const int line_height = widgets.font.line_height() + 2;
    Outcome outcome = outcome_of(play);
    outcome.words = view::fitted(widgets.font, outcome.words, width - 40, 3);
    const auto figures = figures_of(play);
    const content::Catalogue& catalogue = widgets.art.catalogue;
    const std::string note = !play.eligibility().sets_records ? catalogue.text("summary.no_record")
                             : is_record                      ? catalogue.text("summary.new_record")
                                                              : "";
    const sim::Enchantments enchantments =
        has_grafts ? sim::Enchantments{} : sim::enchantments_of(play.world().hero());
    const int enchantments_height = enchantments == sim::Enchantments{} ? 0 : 30;
    const auto lines = static_cast<int>(widgets.font.wrap(outcome.words, width - 40).size() + figures.size() +
                                        (note.empty() ? 0 : 1));
    const int height = 84 + lines * line_height + enchantments_height + static_cast<int>(menu.size()) * 18;
    const int to_come = std::max(0, 16 - ticks);
    int y = (view::canvas_height - height) / 2 + to_come * to_come;

    widgets.veil(std::min(ticks * 8, 150));
    widgets.panel("panel", {middle - width / 2, y, width, height});
    if (has_grafts)
        view::draw_build(widgets, play.world(),
                         {width + 10, 14 + to_come * to_come, view::canvas_width - width - 16, 320});
    widgets.heading(outcome.heading, {middle, y + 12},
                    play.result() == sim::Result::won ? view::colors::gold : view::colors::danger, 2);
    y = widgets.paragraph(outcome.words, {middle, y + 46}, width - 40, view::colors::muted);
    widgets.ornament("divider", {middle, y + 3});
    y += 15;
    for (const auto& [name, value] : figures) {
        widgets.text(name, {middle - 8, y}, view::colors::muted, gfx::Align::right);
        widgets.text(value, {middle + 8, y}, view::colors::text, gfx::Align::left);
        y += line_height;
    }
    widgets.text(note, {middle, y}, view::colors::gold);
    y += note.empty() ? 0 : line_height;
    draw_enchantment_row(widgets, enchantments, {middle, y + 17});
    draw_choices(widgets, menu, cursor, layout, {middle, y + enchantments_height + 10}, ticks);
}

}  // namespace screens

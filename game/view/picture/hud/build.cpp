#include "game/view/picture/hud/build.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "game/sim/hero/graft_figures.hpp"
#include "game/view/picture/charts/painter.hpp"
#include "game/view/picture/hud/enchantment_list.hpp"
#include "game/view/picture/hud/wording.hpp"

namespace view {
namespace {

constexpr int build_margin = 12;
constexpr int build_icon_width = 27;
constexpr int strip_row_height = 26;
constexpr int grafts_in_a_row = 3;

std::string times(int stacks) { return stacks > 1 ? fmt::format(" x{}", stacks) : ""; }

std::string graft_label(const Widgets& widgets, const gfx::Font& font, const sim::Graft& graft, int width) {
    const std::string stacks = times(graft.stacks);
    return fitted(font, move_label(widgets.catalogue, graft.move), width - font.width(stacks)) + stacks;
}

std::string damage_label(const content::Catalogue& catalogue, int damage) {
    return catalogue.text("cards.damage", {{"damage", damage}});
}

/// A run that an earlier release saved may have more grafts than there is room for at full size.
BadgeSize size_of_grafts(const sim::Blade& blade) {
    return blade.graft_count() > grafts_in_a_row ? BadgeSize::small : BadgeSize::full;
}

int graft_row_height(const sim::Blade& blade) { return badge_radius(size_of_grafts(blade)) * 2 + 1; }

/// An arrow from one of his own states to an action. Its condition is that it has rested.
void draw_graft(const Widgets& widgets, const sim::Hero& hero, sim::Trigger trigger, gfx::Rect row) {
    const content::Catalogue& catalogue = widgets.catalogue;
    const sim::Graft& graft = *hero.blade[trigger];
    const sim::GraftFigures figures = sim::figures_of(hero, trigger, graft);
    const BadgeSize size = size_of_grafts(hero.blade);
    const bool is_full = size == BadgeSize::full;
    const gfx::Font& small = widgets.art.font;
    const gfx::Font& font = is_full ? widgets.font : small;
    const int radius = badge_radius(size);
    const int name_width = &font == &small ? 58 : 84;
    const gfx::Point state{row.x + name_width + radius + 3, row.y + row.height / 2};
    const gfx::Point action = state + gfx::Point{radius * 2 + 82, 0};
    const auto write = [&](const gfx::Font& in, std::string_view words, gfx::Point top, gfx::Color color,
                           gfx::Align align) {
        in.draw(widgets.canvas, words, top, {color, align, colors::ink});
    };

    write(font, fitted(font, catalogue.name("trigger", fsm::name_of(trigger)), name_width),
          {state.x - radius - 3, state.y - font.line_height() / 2}, colors::text, gfx::Align::right);
    is_full ? draw_trigger_badge(widgets, trigger, state) : draw_trigger_icon(widgets, trigger, state);
    const Pixels sag{0, 3};
    charts::paint_stroke(
        widgets.canvas,
        charts::curve_between(Pixels{state} + sag, Pixels{action} + sag, static_cast<float>(radius), 4),
        {colors::gold});
    const std::string seconds = fmt::format("{:.2g}", share_of(figures.rest_ticks, sim::ticks_per_second));
    write(small, catalogue.text("build.rested", {{"seconds", seconds}}),
          {(state.x + action.x) / 2, state.y - small.line_height() + 1}, colors::muted, gfx::Align::centre);
    draw_badge(widgets, graft.move, action, {BadgeRing::heros, size});

    const int left = action.x + radius + 5;
    const int width = row.right() - left;
    const std::string damage = damage_label(catalogue, figures.damage);
    const std::string name =
        graft_label(widgets, font, graft, is_full ? width : width - font.width(damage) - 6);
    if (is_full) {
        write(font, name, {left, state.y - font.line_height()}, colors::gold, gfx::Align::left);
        write(font, damage, {left, state.y}, colors::text, gfx::Align::left);
    } else {
        write(font, name, {left, state.y - font.line_height() / 2}, colors::gold, gfx::Align::left);
        write(font, damage, {row.right(), state.y - font.line_height() / 2}, colors::text, gfx::Align::right);
    }
}

}  // namespace

std::string graft_name(const content::Catalogue& catalogue, const sim::Graft& graft) {
    return move_label(catalogue, graft.move) + times(graft.stacks);
}

void draw_trigger_badge(const Widgets& widgets, sim::Trigger trigger, gfx::Point centre) {
    draw_empty_badge(widgets, centre);
    draw_trigger_icon(widgets, trigger, centre);
}

void draw_trigger_icon(const Widgets& widgets, sim::Trigger trigger, gfx::Point centre,
                       gfx::BlitStyle style) {
    widgets.icon(fmt::format("trigger_{}", fsm::name_of(trigger)), centre, style);
}

int blade_panel_height(const Widgets& widgets) { return widgets.font.line_height() * 3 + build_margin * 2; }

void draw_blade_panel(const Widgets& widgets, const sim::Hero& hero, gfx::Rect panel) {
    const content::Catalogue& catalogue = widgets.catalogue;
    const sim::Blade& blade = hero.blade;
    const int line = widgets.font.line_height();
    const gfx::Point badge{panel.x + 26, panel.y + panel.height / 2};
    const gfx::Point words{panel.x + 47, badge.y - line * 3 / 2};
    const int width = panel.right() - 6 - words.x;
    widgets.panel("panel_plain", panel);
    if (!blade.stolen) {
        draw_empty_badge(widgets, badge);
        return widgets.text(catalogue.text("build.blade_empty"), words + gfx::Point{0, line}, colors::muted,
                            gfx::Align::left);
    }
    draw_badge(widgets, *blade.stolen, badge, {BadgeRing::heros});
    widgets.text(catalogue.text("build.blade", {{"uses", blade.uses}}), words, colors::muted,
                 gfx::Align::left);
    widgets.text(fitted(widgets.font, move_label(catalogue, *blade.stolen), width),
                 words + gfx::Point{0, line}, colors::gold, gfx::Align::left);
    widgets.text(damage_label(catalogue, sim::damage_when_thrown(hero, *blade.stolen)),
                 words + gfx::Point{0, line * 2}, colors::text, gfx::Align::left);
}

void draw_build(const Widgets& widgets, const sim::World& world, gfx::Rect space) {
    constexpr int margin = 10;
    const sim::Hero& hero = world.hero();
    const int row_height = graft_row_height(hero.blade);
    const bool has_both = hero.blade.has_grafts() && !enchantments_owned_by(hero).empty();
    const int grafts_height = hero.blade.graft_count() * row_height + (has_both ? 4 : 0);
    const int width = space.width - margin * 2;
    const EnchantmentList list{widgets, world, {width, space.height - margin * 2 - grafts_height}};
    const int height = grafts_height + list.height() + margin * 2;
    const gfx::Rect panel{space.x, space.y + (space.height - height) / 2, space.width, height};
    widgets.panel("panel_plain", panel);

    gfx::Rect row{panel.x + margin, panel.y + margin, width, row_height};
    for (std::size_t number = 0; number < sim::trigger_count; ++number) {
        if (!hero.blade.grafts.at(number)) continue;
        draw_graft(widgets, hero, static_cast<sim::Trigger>(number), row);
        row.y += row_height;
    }
    if (has_both) gfx::fill(widgets.canvas, {row.x, row.y + 1, width, 1}, {colors::dim});
    list.draw({row.x, panel.y + margin + grafts_height});
}

int build_strip_height(const sim::World& world) {
    const int rows = (enchantments_owned_by(world.hero()).empty() ? 0 : 1) +
                     (world.hero().blade.graft_count() + grafts_in_a_row - 1) / grafts_in_a_row;
    return rows == 0 ? 0 : rows * strip_row_height + 16;
}

void draw_build_strip(const Widgets& widgets, const sim::World& world, gfx::Rect panel) {
    widgets.panel("panel_plain", panel);
    const int inside = panel.width - build_margin * 2;
    const int middle = panel.x + panel.width / 2;
    int y = panel.y + 8 + strip_row_height / 2;

    const std::vector<sim::Enchantment> owned = enchantments_owned_by(world.hero());
    const int count = static_cast<int>(owned.size());
    const int spacing = std::min(32, inside / std::max(1, count));
    for (int number = 0; number < count; ++number)
        widgets.enchantment(owned[number], sim::stacks_of(world.hero(), owned[number]),
                            {middle + (number * 2 + 1 - count) * spacing / 2, y});
    if (count > 0) y += strip_row_height;

    const int width = inside / grafts_in_a_row;
    const int columns = std::min(grafts_in_a_row, world.hero().blade.graft_count());
    int place = 0;
    for (std::size_t number = 0; number < sim::trigger_count; ++number) {
        const auto trigger = static_cast<sim::Trigger>(number);
        const std::optional<sim::Graft>& graft = world.hero().blade[trigger];
        if (!graft) continue;
        const std::string label =
            graft_label(widgets, widgets.font, *graft, width - build_icon_width - build_margin);
        // Full rows are set in columns, and a short one about the middle.
        const int inset = columns < grafts_in_a_row
                              ? (width - build_icon_width - widgets.font.width(label)) / 2
                              : build_margin;
        const gfx::Point at{middle - columns * width / 2 + place % columns * width + inset,
                            y + place / columns * strip_row_height};
        draw_trigger_icon(widgets, trigger, at + gfx::Point{11, 0});
        widgets.text(label, at + gfx::Point{build_icon_width, -widgets.font.line_height() / 2}, colors::gold,
                     gfx::Align::left);
        ++place;
    }
}

}  // namespace view

#include "game/view/picture/hud/build.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include <fmt/format.h>

#include "game/view/picture/charts/painter.hpp"
#include "game/view/picture/hud/wording.hpp"

namespace view {
namespace {

constexpr int build_chart_width = 200;
constexpr int build_margin = 12;
constexpr int build_icon_width = 27;
constexpr int strip_row_height = 26;
constexpr int grafts_in_a_row = 3;

std::string graft_label(const Widgets& widgets, const gfx::Font& font, const sim::Graft& graft, int width) {
    const std::string times = graft.stacks > 1 ? fmt::format(" x{}", graft.stacks) : "";
    return fitted(font, move_label(widgets.catalogue, graft.move), width - font.width(times)) + times;
}

void draw_hero_chart(const Widgets& widgets, const sim::Blade& blade, gfx::Point corner, int spacing) {
    const auto plate = [&](const std::string& name, gfx::Point left, charts::PlateStyle style) {
        return charts::paint_name_plate(widgets, name,
                                        left + gfx::Point{widgets.art.font.width(name) / 2 + 6, 0}, style);
    };
    const gfx::Rect root = plate(widgets.catalogue.text("build.root"), corner + gfx::Point{0, 7}, {});
    const int trunk = corner.x + 5;
    const int graft_x = corner.x + 82;
    for (std::size_t number = 0; number < sim::trigger_count; ++number) {
        const auto trigger = static_cast<sim::Trigger>(number);
        const int y = corner.y + 7 + (static_cast<int>(number) + 1) * spacing;
        const std::optional<sim::Graft>& graft = blade[trigger];
        charts::paint_stroke(
            widgets.canvas,
            charts::with_round_corners({{trunk, root.bottom()}, {trunk, y}, {trunk + 7, y}}, 5),
            {colors::steel[1], charts::Stroke::Weight::hair, false});
        const gfx::Rect own = plate(
            fitted(widgets.art.font, widgets.catalogue.name("trigger", fsm::name_of(trigger)), 52),
            {trunk + 7, y},
            graft ? charts::PlateStyle{} : charts::PlateStyle{.edge = colors::dim, .words = colors::muted});
        if (!graft) continue;
        charts::paint_stroke(widgets.canvas, {{own.right(), y}, {graft_x - 1, y}},
                             {colors::gold, charts::Stroke::Weight::hair});
        plate(graft_label(widgets, widgets.art.font, *graft, build_chart_width - (graft_x - corner.x) - 12),
              {graft_x, y}, {colors::gold, colors::white, colors::ink});
    }
}

std::vector<sim::Enchantment> owned_by(const sim::Hero& hero) {
    std::vector<sim::Enchantment> owned;
    for (const sim::Enchantment enchantment : sim::all_enchantments()) {
        if (sim::stacks_of(hero, enchantment) > 0) owned.push_back(enchantment);
    }
    return owned;
}

int graft_count(const sim::Blade& blade) {
    return static_cast<int>(
        std::ranges::count_if(blade.grafts, [](const auto& graft) { return graft.has_value(); }));
}

/// In place of the chart, whose boxes have no room for larger text.
void draw_graft_list(const Widgets& widgets, const sim::Blade& blade, gfx::Point corner, int spacing) {
    for (std::size_t number = 0; number < sim::trigger_count; ++number, corner.y += spacing) {
        const auto trigger = static_cast<sim::Trigger>(number);
        const std::optional<sim::Graft>& graft = blade[trigger];
        const int line = widgets.font.line_height();
        draw_trigger_icon(widgets, trigger, corner + gfx::Point{11, line}, {.opacity = graft ? 255 : 90});
        widgets.text(widgets.catalogue.name("trigger", fsm::name_of(trigger)),
                     corner + gfx::Point{build_icon_width, graft ? 0 : line / 2},
                     graft ? colors::muted : colors::dim, gfx::Align::left);
        if (graft)
            widgets.text(graft_label(widgets, widgets.font, *graft, build_chart_width - build_icon_width - 6),
                         corner + gfx::Point{build_icon_width, line}, colors::gold, gfx::Align::left);
    }
}

struct Captions {
    const gfx::Font* font = nullptr;
    std::vector<std::string> words;
};

/// The most that can be said of each in a cell of that size: what it does, its name, or nothing.
Captions captions_for(const Widgets& widgets, const sim::World& world,
                      std::span<const sim::Enchantment> owned, gfx::Point cell) {
    std::vector<std::string> effects;
    std::vector<std::string> names;
    for (const sim::Enchantment enchantment : owned) {
        const int stacks = sim::stacks_of(world.hero(), enchantment);
        const std::string price =
            describe_price(widgets.catalogue, enchantment, stacks, world.tuning().enchantments);
        effects.push_back(describe(widgets.catalogue, enchantment, stacks, world.tuning().enchantments) +
                          (price.empty() ? "" : " " + price));
        names.push_back(widgets.catalogue.name("enchantment", enchantment.name()));
    }
    const int width = cell.x - build_icon_width;
    for (const gfx::Font* font : {&widgets.font, &widgets.art.font}) {
        const auto fits = [&](const std::string& words) {
            return std::ssize(font->wrap(words, width)) * font->line_height(words) <= cell.y;
        };
        if (std::ranges::all_of(effects, fits)) return {font, effects};
    }
    for (const gfx::Font* font : {&widgets.font, &widgets.art.font}) {
        if (std::ranges::all_of(names, [&](const std::string& name) { return font->width(name) <= width; }))
            return {font, names};
    }
    return {&widgets.font, std::vector<std::string>(owned.size())};
}

void draw_enchantment_list(const Widgets& widgets, const sim::World& world, gfx::Rect area) {
    const std::vector<sim::Enchantment> owned = owned_by(world.hero());
    constexpr int least_height = 24;
    const int count = static_cast<int>(owned.size());
    const int columns = std::max(1, (count - 1) / (area.height / least_height) + 1);
    const int rows = std::max(1, (count + columns - 1) / columns);
    const gfx::Point cell{area.width / columns, std::min(area.height / rows, widgets.font.line_height() * 4)};
    const Captions captions = captions_for(widgets, world, owned, cell);
    for (int number = 0; number < count; ++number) {
        const gfx::Point at =
            gfx::Point{area.x, area.y + cell.y / 2} + gfx::Point{number / rows, number % rows} * cell;
        widgets.enchantment(owned[number], sim::stacks_of(world.hero(), owned[number]),
                            at + gfx::Point{11, 0});
        const gfx::Font& font = *captions.font;
        const std::vector<std::string_view> lines =
            font.wrap(captions.words[number], cell.x - build_icon_width);
        const int pitch = font.line_height(captions.words[number]);
        int y = at.y - static_cast<int>(lines.size()) * pitch / 2;
        for (const std::string_view line : lines) {
            font.draw(widgets.canvas, line, {at.x + build_icon_width, y}, {colors::text});
            y += pitch;
        }
    }
}

}  // namespace

void draw_move(const Widgets& widgets, sim::Move move, gfx::Rect window) {
    const Costume& costume = widgets.art.costume(*move.species);
    const gfx::Rect extent = costume.sheet().extent(costume.resting_frame());
    const int centred = (window.height - extent.height) / 2;
    const int top =
        centred >= 0 ? centred : std::clamp(window.height / 2 - extent.height * 2 / 5, centred * 2, 0);
    gfx::Image clipped{window.width, window.height};
    gfx::copy(clipped, widgets.canvas, window, {0, 0});
    costume.sheet().draw(clipped, costume.resting_frame(), {window.width / 2, top - extent.y},
                         {.wash = colors::gold, .wash_keeps_shading = true});
    gfx::copy(widgets.canvas, clipped, clipped.bounds(), {window.x, window.y});
}

void draw_trigger_icon(const Widgets& widgets, sim::Trigger trigger, gfx::Point centre,
                       gfx::BlitStyle style) {
    widgets.icon(fmt::format("trigger_{}", fsm::name_of(trigger)), centre, style);
}

void draw_build(const Widgets& widgets, const sim::World& world, gfx::Rect space) {
    constexpr std::size_t few = 4;
    const bool is_small = !widgets.preferences.large_text && owned_by(world.hero()).size() <= few;
    const int height = is_small ? std::min(space.height, 208) : space.height;
    const gfx::Rect panel{space.x, space.y + (space.height - height) / 2, space.width, height};
    widgets.panel("panel", panel);
    const gfx::Point corner{panel.x + build_margin, panel.y + build_margin + 2};
    const int inside = height - build_margin * 2;
    constexpr auto triggers = static_cast<int>(sim::trigger_count);
    if (widgets.preferences.large_text) {
        draw_graft_list(widgets, world.hero().blade, corner + gfx::Point{0, 4}, inside / triggers);
    } else {
        draw_hero_chart(widgets, world.hero().blade, corner, (inside - 19) / triggers);
    }
    const int left = corner.x + build_chart_width;
    draw_enchantment_list(widgets, world, {left, panel.y + build_margin, panel.right() - 8 - left, inside});
}

int build_strip_height(const sim::World& world) {
    const int rows = (owned_by(world.hero()).empty() ? 0 : 1) +
                     (graft_count(world.hero().blade) + grafts_in_a_row - 1) / grafts_in_a_row;
    return rows == 0 ? 0 : rows * strip_row_height + 16;
}

void draw_build_strip(const Widgets& widgets, const sim::World& world, gfx::Rect panel) {
    widgets.panel("panel_plain", panel);
    const int inside = panel.width - build_margin * 2;
    const int middle = panel.x + panel.width / 2;
    int y = panel.y + 8 + strip_row_height / 2;

    const std::vector<sim::Enchantment> owned = owned_by(world.hero());
    const int count = static_cast<int>(owned.size());
    const int spacing = std::min(32, inside / std::max(1, count));
    for (int number = 0; number < count; ++number)
        widgets.enchantment(owned[number], sim::stacks_of(world.hero(), owned[number]),
                            {middle + (number * 2 + 1 - count) * spacing / 2, y});
    if (count > 0) y += strip_row_height;

    const int width = inside / grafts_in_a_row;
    const int columns = std::min(grafts_in_a_row, graft_count(world.hero().blade));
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

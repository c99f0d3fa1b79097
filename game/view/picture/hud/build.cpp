#include "game/view/picture/hud/build.hpp"

#include <algorithm>
#include <vector>

#include <fmt/core.h>

#include "game/view/picture/hud/chart_boxes.hpp"
#include "game/view/picture/hud/wording.hpp"

namespace view {
namespace {

constexpr int build_chart_width = 206;
constexpr int build_margin = 12;

/// Gives the y below it.
int draw_hero_chart(const Widgets& widgets, const sim::Blade& blade, gfx::Point corner, int spacing) {
    const content::Catalogue& catalogue = widgets.art.catalogue;
    const std::string root = catalogue.text("build.root");
    const gfx::Point hub = corner + gfx::Point{box_width(widgets, root) / 2, box_height / 2};
    const int trunk = corner.x + 6;
    const int graft_x = corner.x + 86;
    const int last = hub.y + static_cast<int>(sim::trigger_count) * spacing;
    draw_wire(widgets.canvas, {trunk, hub.y}, {trunk, last}, colors::steel[1]);
    draw_box(widgets, root, hub, plain_box);
    for (std::size_t number = 0; number < sim::trigger_count; ++number) {
        const auto trigger = static_cast<sim::Trigger>(number);
        const int y = hub.y + (static_cast<int>(number) + 1) * spacing;
        const std::optional<sim::Graft>& graft = blade[trigger];
        const std::string name =
            fitted(widgets.art.font, catalogue.name("trigger", fsm::name_of(trigger)), 52);
        draw_wire(widgets.canvas, {trunk + 1, y}, {trunk + 12, y}, colors::steel[1]);
        if (graft) {
            const std::string times = graft->stacks > 1 ? fmt::format(" x{}", graft->stacks) : "";
            const int room = build_chart_width - (graft_x - corner.x) - 12 - widgets.art.font.width(times);
            const std::string move =
                fitted(widgets.art.font, move_label(catalogue, graft->move), room) + times;
            draw_wire(widgets.canvas, {trunk + 12, y}, {graft_x, y}, colors::gold);
            draw_box(widgets, move, {graft_x + box_width(widgets, move) / 2, y}, taken_box);
        }
        draw_box(widgets, name, {trunk + 10 + box_width(widgets, name) / 2, y},
                 graft ? plain_box : BoxStyle{plain_box.inside, colors::dim, colors::muted});
    }
    return last + box_height;
}

/// The more there are, the less is said of each.
void draw_enchantment_list(const Widgets& widgets, const sim::World& world, gfx::Rect area) {
    const content::Catalogue& catalogue = widgets.art.catalogue;
    const gfx::Font& font = widgets.art.font;
    std::vector<sim::Enchantment> owned;
    for (const sim::Enchantment enchantment : sim::all_enchantments()) {
        if (sim::stacks_of(world.hero(), enchantment) > 0) owned.push_back(enchantment);
    }
    constexpr int least_height = 24;
    const int count = static_cast<int>(owned.size());
    const int columns = std::max(1, (count - 1) / (area.height / least_height) + 1);
    const int rows = std::max(1, (count + columns - 1) / columns);
    const gfx::Point cell{area.width / columns, std::min(area.height / rows, font.line_height() * 3 + 4)};
    for (int number = 0; number < count; ++number) {
        const sim::Enchantment enchantment = owned[number];
        const int stacks = sim::stacks_of(world.hero(), enchantment);
        const gfx::Point at = gfx::Point{area.x, area.y} + gfx::Point{number / rows, number % rows} * cell;
        widgets.enchantment(enchantment, stacks, at + 11);
        const std::string words =
            columns > 1 ? catalogue.name("enchantment", enchantment.name())
                        : describe(catalogue, enchantment, stacks, world.tuning().enchantments) + " " +
                              describe_price(catalogue, enchantment, stacks, world.tuning().enchantments);
        const auto lines = fitted_lines(font, words, cell.x - 28,
                                        static_cast<std::size_t>(std::max(1, cell.y / font.line_height())));
        int y = at.y + std::max(0, 11 - static_cast<int>(lines.size()) * font.line_height() / 2);
        for (const std::string& line : lines) {
            font.draw(widgets.canvas, line, {at.x + 28, y}, {colors::text});
            y += font.line_height();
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

void draw_build(const Widgets& widgets, const sim::World& world, gfx::Rect panel) {
    widgets.panel("panel", panel);
    const gfx::Point corner{panel.x + build_margin, panel.y + build_margin + 2};
    const bool is_wide = panel.width > build_chart_width * 3 / 2;
    const int below = draw_hero_chart(widgets, world.hero().blade, corner, is_wide ? 28 : 18);
    const gfx::Point list =
        is_wide ? corner + gfx::Point{build_chart_width, -2} : gfx::Point{corner.x, below};
    draw_enchantment_list(
        widgets, world,
        {list.x, list.y, panel.right() - build_margin - list.x, panel.bottom() - build_margin - list.y});
}

}  // namespace view

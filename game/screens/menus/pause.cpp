#include <algorithm>

#include "engine/platform/host.hpp"
#include "game/screens/menus/pages.hpp"
#include "game/view/picture/hud/build.hpp"

namespace screens {
namespace {

void draw_ring(const view::Widgets& widgets, gfx::Point feet, float radius) {
    const glm::vec2 radii{radius, radius * 0.6F};
    gfx::ring(widgets.canvas, feet, radii + 1.0F, 4, {colors::ink, 200});
    gfx::ring(widgets.canvas, feet, radii, 2, {colors::gold});
}

constexpr float ring_radius = 24;

}  // namespace

Menu pause_menu(const PlayScreen& game, const Navigation& navigation) {
    const content::Catalogue& catalogue = game.play().art().catalogue;
    const std::string seed = catalogue.text("pause.seed", {{"seed", game.play().world().start().seed}});
    const bool is_in_play = game.play().script() == nullptr && game.play().result() == sim::Result::undecided;
    const std::string leaving = is_in_play ? game.progress().about_leaving() : "";
    Menu items{{catalogue.text("pause.resume"), navigation.go_back, seed},
               {catalogue.text("menu.options"), navigation.link_to(Screen::settings)},
               {catalogue.text("menu.to_title"), navigation.link_to(Screen::title), leaving}};
    if (platform::host::traits().can_quit)
        items.push_back({catalogue.text("menu.quit"), navigation.link_to(Screen::quit), leaving});
    return items;
}

void draw_pause(const view::Widgets& widgets, const sim::World& world, ShownMenu menu) {
    const bool has_build =
        world.hero().blade.has_grafts() || sim::enchantments_of(world.hero()) != sim::Enchantments{};
    const int middle = has_build ? 104 : view::canvas_width / 2;
    constexpr int help_top = 302;
    constexpr int menu_height = 138;
    const int blade_height = view::blade_panel_height(widgets);
    const gfx::Rect panel{middle - 100, (help_top - menu_height - blade_height - 2) / 2, 200, menu_height};
    const gfx::Rect blade{panel.x, panel.bottom() + 2, panel.width, blade_height};
    // The prompts lie over the HUD's own rows of enchantments.
    if (has_build)
        gfx::fill(widgets.canvas, {0, help_top - 3, view::canvas_width, view::canvas_height},
                  {colors::ink, 140});
    if (has_build)
        view::draw_build(widgets, world,
                         {panel.right() + 2, 4, view::canvas_width - panel.right() - 6, help_top - 8});
    view::draw_blade_panel(widgets, world.hero(), blade);
    widgets.panel("panel", panel);
    widgets.heading(widgets.catalogue.text("pause.heading"), {middle, panel.y + 12}, colors::text, 2);
    widgets.ornament("divider", {middle, panel.y + 43});
    draw_choices(widgets, menu, {middle, panel.y + 56}, 0);
    widgets.plaque(menu.current().help, {view::canvas_width / 2, has_build ? help_top : blade.bottom() + 12});
}

void draw_return(const view::Widgets& widgets, gfx::Point hero, ShownMenu menu) {
    draw_ring(widgets, hero, ring_radius);
    constexpr int width = 190;
    const int height = menu.size() * (widgets.art.large_font.line_height() + 3) + 38;
    const int left = hero.x < view::canvas_width / 2 - 40 ? view::canvas_width - width - 6 : 6;
    const gfx::Rect panel{left, 266 - height, width, height};
    const int middle = panel.x + width / 2;
    widgets.panel("panel", panel, 225);
    widgets.heading(widgets.catalogue.text("pause.heading"), {middle, panel.y + 9}, colors::text);
    draw_choices(widgets, menu, {middle, panel.y + 30}, 0);
    widgets.plaque(menu.current().help, {view::canvas_width / 2, hero.y > 240 ? 56 : 272});
}

void draw_countdown(const view::Widgets& widgets, gfx::Point hero, int ticks) {
    constexpr int beats = 3;
    constexpr int beat_ticks = countdown_ticks / beats;
    const float left = 1 - static_cast<float>(ticks % beat_ticks) / beat_ticks;
    draw_ring(widgets, hero, ring_radius + 22 * left * left * left);
    const int above = hero.y - 84;
    widgets.heading(std::to_string(std::max(1, beats - ticks / beat_ticks)),
                    {hero.x, above >= 0 ? above : hero.y + 20}, colors::gold, 2);
}

}  // namespace screens

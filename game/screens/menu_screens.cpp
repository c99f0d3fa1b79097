#include "game/screens/menu_screens.hpp"

#include <algorithm>

#include "engine/platform/host.hpp"
#include "game/screens/menus/options_menu.hpp"
#include "game/screens/menus/summary.hpp"
#include "game/view/picture/hud/build.hpp"

namespace screens {
namespace {

void draw_pause(const view::Widgets& widgets, const sim::World& world, const Menu& menu, int cursor,
                MenuLayout& layout) {
    const bool has_build =
        world.hero().blade.has_grafts() || sim::enchantments_of(world.hero()) != sim::Enchantments{};
    const int middle = has_build ? 104 : view::canvas_width / 2;
    const gfx::Rect panel{middle - 100, 82, 200, 138};
    constexpr int help_top = 302;
    // The prompts lie over the HUD's own rows of enchantments.
    if (has_build)
        gfx::fill(widgets.canvas, {0, help_top - 3, view::canvas_width, view::canvas_height},
                  {view::colors::ink, 140});
    if (has_build)
        view::draw_build(widgets, world,
                         {panel.right() + 2, 4, view::canvas_width - panel.right() - 6, help_top - 8});
    widgets.panel("panel", panel);
    widgets.heading(widgets.art.catalogue.text("pause.heading"), {middle, panel.y + 12}, view::colors::text,
                    2);
    widgets.ornament("divider", {middle, panel.y + 43});
    draw_choices(widgets, menu, cursor, layout, {middle, panel.y + 56}, 0);
    widgets.text(menu.at(cursor).help, {view::canvas_width / 2, has_build ? help_top : panel.bottom() + 12},
                 view::colors::muted);
    widgets.prompt({insight_key_name}, widgets.art.catalogue.text("pause.insight"),
                   {view::canvas_width / 2, 340});
}

}  // namespace

void MenuScreens::reset_cursor(int item) {
    cursor_ = item;
    keys_page_ = {};
}

void MenuScreens::press(Screen screen, MenuKey key) {
    if (key == MenuKey::erase && screen == Screen::keys)
        return keys_page_.erase(services_.settings.bindings, cursor_, services_.catalogue);
    const Menu menu = menu_of(screen);
    if (menu.empty() || screen == Screen::awaiting_key) return;
    if (const std::optional<view::MenuSound> sound = press_menu_key(menu, cursor_, key))
        services_.sound.play(*sound);
}

void MenuScreens::point(Screen screen, platform::MouseEvent event) {
    const Menu menu = menu_of(screen);
    if (menu.empty() || screen == Screen::awaiting_key) return;
    const std::optional<view::MenuSound> sound = pointer_.handle(menu, cursor_, layout_, event);
    if (sound == view::MenuSound::menu_move) clear_message();
    if (sound) services_.sound.play(*sound);
}

void MenuScreens::bind_key(Key key) {
    keys_page_.message = services_.settings.bindings.rebind(static_cast<input::Action>(cursor_),
                                                            keys_page_.place, key, services_.catalogue);
    services_.sound.play(view::MenuSound::menu_confirm);
}

void MenuScreens::draw(const view::Widgets& widgets, Screen screen, int ticks,
                       std::string_view confirm_label) {
    const content::Catalogue& catalogue = services_.catalogue;
    const auto draw_prompts = [&](int from_middle, int top) {
        widgets.prompt({"↑", "↓"}, catalogue.text("menu.choose"),
                       {view::canvas_width / 2 - from_middle, top});
        widgets.prompt({confirm_label}, catalogue.text("menu.select"),
                       {view::canvas_width / 2 + from_middle, top});
    };
    const Menu menu = menu_of(screen);
    forget_layout();
    cursor_ = std::clamp(cursor_, 0, std::max(0, static_cast<int>(menu.size()) - 1));
    const int foot = view::canvas_height - widgets.font.line_height() - 7;
    switch (screen) {
        case Screen::title:
            services_.title.draw(widgets, menu, cursor_, layout_);
            draw_prompts(240, foot - 24);
            break;
        case Screen::paused:
            draw_pause(widgets, services_.play.play().world(), menu, cursor_, layout_);
            draw_prompts(60, 320);
            break;
        case Screen::game_over:
            draw_summary(widgets, services_.play, menu, cursor_, layout_, ticks);
            draw_prompts(60, foot);
            break;
        case Screen::bestiary: services_.bestiary.draw(widgets, menu, cursor_, layout_, confirm_label); break;
        case Screen::options:
            draw_settings(widgets, catalogue.text("menu.options"), menu, cursor_, layout_);
            break;
        case Screen::keys:
        case Screen::awaiting_key:
            keys_page_.draw(widgets, menu, services_.settings.bindings, cursor_, layout_,
                            screen == Screen::awaiting_key);
            break;
        default: break;
    }
}

Menu MenuScreens::menu_of(Screen screen) {
    switch (screen) {
        case Screen::title: return services_.title.menu(services_.play, navigation_);
        case Screen::paused: return pause_menu();
        case Screen::game_over: return summary_menu();
        case Screen::bestiary: return services_.bestiary.menu(navigation_.go_back, [this] { cursor_ = 0; });
        case Screen::options: {
            const sim::World& world =
                services_.play.has_game() ? services_.play.play().world() : services_.title.world();
            return options_menu(services_.settings, services_.catalogue, world.rules().numbers,
                                navigation_.link_to(Screen::keys), navigation_.go_back);
        }
        case Screen::keys:
        case Screen::awaiting_key:
            return keys_page_.menu(services_.settings.bindings, services_.catalogue,
                                   navigation_.link_to(Screen::awaiting_key), navigation_.go_back);
        default: return {};
    }
}

Menu MenuScreens::pause_menu() const {
    const content::Catalogue& catalogue = services_.catalogue;
    const std::string seed =
        catalogue.text("pause.seed", {{"seed", services_.play.play().world().start().seed}});
    const std::string saved = services_.profile.runs.in_play() ? catalogue.text("pause.saved") : "";
    Menu items{{catalogue.text("pause.resume"), navigation_.go_back, seed},
               {catalogue.text("menu.options"), navigation_.link_to(Screen::settings)},
               {catalogue.text("menu.to_title"), navigation_.link_to(Screen::title), saved}};
    if (platform::host::traits().can_quit)
        items.push_back({catalogue.text("menu.quit"), navigation_.link_to(Screen::quit), saved});
    return items;
}

Menu MenuScreens::summary_menu() const {
    const auto try_again = [this] {
        if (services_.play.start_again()) navigation_.go_to(Screen::playing);
    };
    return {{services_.catalogue.text("summary.try_again"), try_again},
            {services_.catalogue.text("menu.to_title"), navigation_.go_back}};
}

}  // namespace screens

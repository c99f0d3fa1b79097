#include "game/screens/menu_screens.hpp"

#include <algorithm>
#include <utility>

#include "game/screens/menus/pages.hpp"

namespace screens {

void MenuScreens::reset_cursor(int item) {
    cursor_ = item;
    keys_page_ = {};
}

void MenuScreens::restore_cursor(int otherwise) {
    reset_cursor(std::exchange(kept_cursor_, std::nullopt).value_or(otherwise));
}

void MenuScreens::open_mods() {
    reset_cursor();
    mods_page_.open();
}

void MenuScreens::press(Screen screen, MenuKey key) {
    if (key == MenuKey::erase && screen == Screen::keys)
        return keys_page_.erase(settings_.bindings, cursor_, catalogue_);
    const Menu menu = menu_of(screen);
    if (menu.empty() || screen == Screen::awaiting_key) return;
    if (const std::optional<view::MenuSound> sound = press_menu_key(menu, cursor_, key))
        services_.sound.play(*sound);
    mods_page_.follow_cursor(cursor_);
}

void MenuScreens::point(Screen screen, platform::MouseEvent event) {
    const Menu menu = menu_of(screen);
    if (menu.empty() || screen == Screen::awaiting_key) return;
    const std::optional<view::MenuSound> sound = pointer_.handle(menu, cursor_, layout_, event);
    if (sound == view::MenuSound::menu_move) clear_message();
    if (sound) services_.sound.play(*sound);
    mods_page_.follow_cursor(cursor_);
}

void MenuScreens::bind_key(Key key) {
    keys_page_.message =
        settings_.bindings.rebind(static_cast<input::Action>(cursor_), keys_page_.place, key, catalogue_);
    services_.sound.play(view::MenuSound::menu_confirm);
}

void MenuScreens::draw(const view::Widgets& widgets, Screen screen, int ticks,
                       std::string_view confirm_label) {
    const auto draw_prompts = [&](int from_middle, int top) {
        widgets.prompt({"↑", "↓"}, catalogue_.text("menu.choose"),
                       {view::canvas_width / 2 - from_middle, top});
        widgets.prompt({confirm_label}, catalogue_.text("menu.select"),
                       {view::canvas_width / 2 + from_middle, top});
    };
    const Menu menu = menu_of(screen);
    forget_layout();
    cursor_ = std::clamp(cursor_, 0, std::max(0, static_cast<int>(menu.size()) - 1));
    const ShownMenu shown{menu, cursor_, layout_};
    const int foot = view::canvas_height - widgets.font.line_height() - 7;
    switch (screen) {
        case Screen::title:
            title_.draw(widgets, shown);
            draw_prompts(240, foot - 24);
            break;
        case Screen::paused:
            draw_pause(widgets, play_.play().world(), shown);
            draw_prompts(60, 328);
            break;
        case Screen::returning:
            draw_return(widgets, play_.hero_on_screen(), shown);
            draw_prompts(60, 296);  // Above the HUD's row of grafts.
            break;
        case Screen::countdown: draw_countdown(widgets, play_.hero_on_screen(), ticks); break;
        case Screen::question:
            title_.question().draw(widgets, shown);
            draw_prompts(60, foot);
            break;
        case Screen::game_over:
            draw_summary(widgets, play_, shown, ticks);
            draw_prompts(60, foot);
            break;
        case Screen::bestiary: bestiary_.draw(widgets, shown, confirm_label); break;
        case Screen::options: draw_settings(widgets, catalogue_.text("menu.options"), shown); break;
        case Screen::mods: draw_settings(widgets, catalogue_.text("mods.heading"), shown); break;
        case Screen::keys:
        case Screen::awaiting_key:
            keys_page_.draw(widgets, shown, settings_.bindings, screen == Screen::awaiting_key);
            break;
        default: break;
    }
}

Menu MenuScreens::menu_of(Screen screen) {
    const Navigation& navigation = services_.navigation;
    switch (screen) {
        case Screen::title: return title_.menu();
        case Screen::question:
            return {{title_.question().answer, title_.question().go_ahead},
                    {catalogue_.text("question.back"), navigation.go_back}};
        case Screen::paused:
        case Screen::returning: return pause_menu(play_, navigation);
        case Screen::game_over:
            return {{catalogue_.text("summary.try_again"), [this] { play_.start_again(); }},
                    {catalogue_.text("menu.to_title"), navigation.go_back}};
        case Screen::bestiary: return bestiary_.menu(navigation.go_back, [this] { cursor_ = 0; });
        case Screen::options: {
            const sim::World& world = play_.has_game() ? play_.play().world() : title_.world();
            Menu menu = options_menu(settings_, catalogue_, world.rules().numbers,
                                     navigation.link_to(Screen::keys), navigation.go_back);
            if (!play_.has_game())
                menu.insert(menu.end() - 1,
                            {catalogue_.text("options.mods"), navigation.link_to(Screen::mods),
                             catalogue_.text("options.mods.help")});
            return menu;
        }
        case Screen::mods: return mods_page_.menu();
        case Screen::keys:
        case Screen::awaiting_key:
            return keys_page_.menu(settings_.bindings, catalogue_, navigation.link_to(Screen::awaiting_key),
                                   navigation.go_back);
        default: return {};
    }
}

}  // namespace screens

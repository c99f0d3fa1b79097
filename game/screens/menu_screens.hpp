#pragma once

#include <optional>
#include <string_view>

#include "game/screens/bestiary/bestiary_screen.hpp"
#include "game/screens/menus/menu.hpp"
#include "game/screens/menus/pages.hpp"
#include "game/screens/mods/mods_page.hpp"
#include "game/screens/title_screen.hpp"

namespace screens {

/// Every screen that is a menu: which items it has, where its cursor is, and how it is drawn.
class MenuScreens {
public:
    /// All must outlive it. The options and the keys page change `settings` in place.
    MenuScreens(const Services& services, Settings& settings, TitleScreen& title, PlayScreen& play,
                BestiaryScreen& bestiary)
        : services_{services}, settings_{settings}, title_{title}, play_{play}, bestiary_{bestiary} {}

    /// For a screen that is just opening.
    void reset_cursor(int item = 0);

    /// For a screen that opens another, and the same screen when that closes.
    void keep_cursor() { kept_cursor_ = cursor_; }
    void restore_cursor(int otherwise);

    void open_mods();

    /// The mouse finds nothing until the next `draw`.
    void forget_layout() { layout_.hotspots.clear(); }

    void press(Screen screen, MenuKey key);
    void point(Screen screen, platform::MouseEvent event);
    void clear_message() { keys_page_.message.clear(); }

    /// Gives the key to the action under the cursor of the keys page.
    void bind_key(Key key);

    /// `ticks` is how long the screen has been open, and `confirm_label` names a key that chooses.
    void draw(const view::Widgets& widgets, Screen screen, int ticks, std::string_view confirm_label);

    /// Empty if the screen has no menu.
    [[nodiscard]] Menu menu_of(Screen screen);
    [[nodiscard]] int cursor() const { return cursor_; }
    [[nodiscard]] const MenuLayout& layout() const { return layout_; }
    [[nodiscard]] const KeysPage& keys_page() const { return keys_page_; }

private:
    const Services& services_;
    const content::Catalogue& catalogue_ = services_.art.catalogue;
    Settings& settings_;
    TitleScreen& title_;
    PlayScreen& play_;
    BestiaryScreen& bestiary_;
    int cursor_ = 0;
    std::optional<int> kept_cursor_;
    MenuLayout layout_;
    MenuPointer pointer_;
    KeysPage keys_page_;
    ModsPage mods_page_{services_};
};

}  // namespace screens

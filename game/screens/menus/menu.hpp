#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "game/screens/input/input_mapper.hpp"
#include "game/view/picture/hud/widgets.hpp"
#include "game/view/sound/soundscape.hpp"

namespace screens {

namespace colors = view::colors;

/// A line of a menu. Menus are made afresh from the game each time they are needed, so they are never stale.
struct MenuItem {
    std::string label;
    std::function<void()> choose;
    std::string help;
    std::string value;

    /// Takes -1 or 1, and says whether the value could move that way.
    std::function<bool(int step)> adjust;

    /// For a slider: takes a place along it from 0 to 1, and says whether the value changed.
    std::function<bool(float share)> slide;
    float share = 0;

    std::function<void()> erase;
    // Only the Workshop draws these.
    std::string picture;  ///< A clip of the sheet of actions.
    std::optional<gfx::Color> swatch;
    int indent = 0;
};

using Menu = std::vector<MenuItem>;

/// A part of a menu that responds to the mouse.
struct Hotspot {
    enum class Part : std::uint8_t {
        line,
        arrow,   ///< Adjusts its item.
        cell,    ///< Adjusts its item when pointed at, and a click chooses it.
        slider,  ///< Reaches `slider_margin` past each end of the bar.
        tab,     ///< A click adjusts its item by its step.
        scroll,  ///< Its item is the next that is out of sight.
    };

    gfx::Rect area;
    int item = 0;
    Part part = Part::line;
    int step = 0;  ///< For `MenuItem::adjust`.
};

inline constexpr int slider_margin = 6;

/// Where a menu was when it was last drawn. Drawing fills it in.
struct MenuLayout {
    std::vector<Hotspot> hotspots;
    int first_line = 0;  ///< Of a page that scrolls.
};

/// A menu as it is being drawn.
struct ShownMenu {
    const Menu& items;
    int cursor;
    MenuLayout& layout;

    [[nodiscard]] int size() const { return static_cast<int>(items.size()); }
    [[nodiscard]] const MenuItem& current() const { return items.at(cursor); }
};

/// Moves the cursor, or uses the item under it. Gives the sound to play.
[[nodiscard]] std::optional<view::MenuSound> press_menu_key(const Menu& menu, int& cursor, MenuKey key);

/// Labels alone, centred down from `top`.
void draw_choices(const view::Widgets& widgets, ShownMenu menu, gfx::Point top, int ticks);

/// The frame of a page of settings: its heading, the lit line, and help below. It scrolls if it must.
class Page {
public:
    Page(const view::Widgets& widgets, std::string_view heading, ShownMenu menu, std::string_view help);

    /// Where a line goes. None if it has scrolled out of sight.
    [[nodiscard]] std::optional<gfx::Rect> line(int number) const;

private:
    gfx::Rect first_line_;
    int first_shown_ = 0;
    int shown_count_ = 0;
};

/// Labels on the left and values on the right.
void draw_settings(const view::Widgets& widgets, std::string_view heading, ShownMenu menu);

/// Controls a menu with the mouse, by where its parts were last drawn.
class MenuPointer {
public:
    /// Gives the sound to play.
    [[nodiscard]] std::optional<view::MenuSound> handle(const Menu& menu, int& cursor,
                                                        const MenuLayout& layout, platform::MouseEvent event);

private:
    [[nodiscard]] std::optional<view::MenuSound> click(const Menu& menu, int& cursor, Hotspot spot,
                                                       gfx::Point at);

    std::optional<Hotspot> dragged_;  ///< A slider keeps the pointer until the button goes up.
};

}  // namespace screens

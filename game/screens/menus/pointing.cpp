#include <algorithm>
#include <utility>

#include "game/screens/menus/menu.hpp"

namespace screens {
namespace {

std::optional<view::MenuSound> sound_if_moved(bool moved) {
    return moved ? std::optional{view::MenuSound::menu_move} : std::nullopt;
}

std::optional<view::MenuSound> slide_to(const Menu& menu, const Hotspot& slider, gfx::Point at) {
    if (slider.item >= std::ssize(menu) || !menu[slider.item].slide) return std::nullopt;
    const int along = at.x - slider.area.x - slider_margin;
    const float share = static_cast<float>(along) / static_cast<float>(slider.area.width - slider_margin * 2);
    return sound_if_moved(menu[slider.item].slide(std::clamp(share, 0.0F, 1.0F)));
}

}  // namespace

std::optional<view::MenuSound> MenuPointer::handle(const Menu& menu, int& cursor, const MenuLayout& layout,
                                                   platform::MouseEvent event) {
    using enum platform::MouseAction;
    if (event.action == drag && dragged_) return slide_to(menu, *dragged_, event.at);
    dragged_.reset();
    const int count = static_cast<int>(menu.size());
    if (event.action == wheel_up || event.action == wheel_down) {
        const int next = std::clamp(cursor + (event.action == wheel_up ? -1 : 1), 0, count - 1);
        return sound_if_moved(std::exchange(cursor, next) != next);
    }

    // The last to be drawn lies on top.
    const auto spot = std::find_if(
        layout.hotspots.rbegin(), layout.hotspots.rend(),
        [&](const Hotspot& drawn) { return drawn.area.contains(event.at) && drawn.item < count; });
    if (spot == layout.hotspots.rend()) return std::nullopt;
    if (event.action == platform::MouseAction::click) return this->click(menu, cursor, *spot, event.at);
    if (spot->part == Hotspot::Part::scroll || spot->part == Hotspot::Part::tab) return std::nullopt;
    const bool moved = std::exchange(cursor, spot->item) != spot->item;
    const bool is_cell = spot->part == Hotspot::Part::cell;
    return sound_if_moved((is_cell && menu[cursor].adjust(spot->step)) || moved);
}

std::optional<view::MenuSound> MenuPointer::click(const Menu& menu, int& cursor, Hotspot spot,
                                                  gfx::Point at) {
    using enum Hotspot::Part;
    cursor = spot.item;
    switch (spot.part) {
        case scroll: return view::MenuSound::menu_move;
        case arrow: return press_menu_key(menu, cursor, spot.step < 0 ? MenuKey::left : MenuKey::right);
        case tab: return sound_if_moved(menu[cursor].adjust(spot.step));
        case slider: dragged_ = spot; return slide_to(menu, spot, at);
        case cell: menu[cursor].adjust(spot.step); break;
        case line: break;
    }
    return menu[cursor].slide ? std::nullopt : press_menu_key(menu, cursor, MenuKey::confirm);
}

}  // namespace screens

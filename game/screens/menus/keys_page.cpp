#include <utility>

#include "game/screens/menus/pages.hpp"

namespace screens {

Menu KeysPage::menu(Bindings& bindings, const content::Catalogue& catalogue,
                    const std::function<void()>& await_key, std::function<void()> go_back) {
    const auto move_aside = [this](int step) {
        const std::size_t wanted = step > 0 ? 1 : 0;
        return std::exchange(place, wanted) != wanted;
    };
    Menu items;
    for (std::size_t action = 0; action < input::action_count; ++action) {
        items.push_back({.label = action_label(static_cast<input::Action>(action), catalogue),
                         .choose = await_key,
                         .help = catalogue.text("rebind.help"),
                         .adjust = move_aside});
    }
    const auto reset = [this, &bindings, &catalogue] {
        bindings = {};
        message = catalogue.text("rebind.reset.done");
    };
    items.push_back({catalogue.text("rebind.reset"), reset, catalogue.text("rebind.reset.help")});
    items.push_back(
        {catalogue.text("options.back"), std::move(go_back), catalogue.text("options.back.help")});
    return items;
}

void KeysPage::erase(Bindings& bindings, int cursor, const content::Catalogue& catalogue) {
    if (std::cmp_greater_equal(cursor, input::action_count)) return;
    const auto action = static_cast<input::Action>(cursor);
    if (!bindings.clear(action, place))
        message = catalogue.text("rebind.needs_a_key", {{"action", action_label(action, catalogue)}});
}

void KeysPage::draw(const view::Widgets& widgets, ShownMenu menu, const Bindings& bindings,
                    bool awaiting_key) const {
    const content::Catalogue& catalogue = widgets.catalogue;
    const MenuItem& current = menu.current();
    const std::string help = awaiting_key ? catalogue.text("rebind.waiting.help", {{"action", current.label}})
                             : message.empty() ? current.help
                                               : message;
    const Page page{widgets, catalogue.text("rebind.heading"), menu, help};
    for (int number = 0; number < menu.size(); ++number) {
        const std::optional<gfx::Rect> line = page.line(number);
        if (!line) continue;
        widgets.text(menu.items[number].label, {line->x, line->y},
                     number == menu.cursor ? colors::gold : colors::text, gfx::Align::left);
        for (std::size_t column = 0; column < 2 && std::cmp_less(number, input::action_count); ++column) {
            const bool chosen = number == menu.cursor && column == place;
            const int width = line->width / 3;
            const gfx::Rect cell{line->x + width * (static_cast<int>(column) + 1), line->y - 2, width - 4,
                                 line->height - 1};
            menu.layout.hotspots.push_back({cell, number, Hotspot::Part::cell, column == 0 ? -1 : 1});
            if (chosen) widgets.panel("plate", cell);
            widgets.text(
                chosen && awaiting_key
                    ? catalogue.text("rebind.waiting")
                    : view::fitted(widgets.font, key_label(bindings.keys.at(number).at(column), catalogue),
                                   cell.width),
                {cell.x + cell.width / 2, line->y}, chosen ? colors::gold : colors::text);
        }
    }
}

}  // namespace screens

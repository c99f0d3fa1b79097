#include "game/view/picture/room/shapes.hpp"

namespace view {

void draw_lessons(const Widgets& widgets, const Frame& frame, std::span<const content::Hint> hints) {
    using enum input::Action;
    const auto key = [&](input::Action action) -> std::string_view {
        return widgets.preferences.key_for(action);
    };
    for (const content::Hint& hint : hints) {
        const gfx::Point top = frame.at_pixels(hint.at) - gfx::Point{0, widgets.font.line_height() + 3};
        const gfx::Point below = top + gfx::Point{0, widgets.font.line_height() + 6};
        const auto write = [&](std::initializer_list<std::string_view> keys, std::string_view words,
                               std::string_view more) {
            widgets.prompt(keys, widgets.catalogue.text(words), top);
            if (!more.empty()) widgets.text(widgets.catalogue.text(more), below, colors::muted);
        };
        switch (hint.lesson) {
            case content::Lesson::move:
                write({key(up), key(left), key(down), key(right)}, "lesson.move", "");
                break;
            case content::Lesson::combo: write({key(attack)}, "lesson.combo", "lesson.combo.more"); break;
            case content::Lesson::dash:
                write({key(dash)}, "lesson.dash",
                      widgets.preferences.double_tap ? "lesson.dash.double_tap" : "lesson.dash.more");
                break;
            case content::Lesson::lance: write({key(skill)}, "lesson.lance", "lesson.lance.more"); break;
        }
    }
}

}  // namespace view

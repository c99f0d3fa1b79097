#include "game/view/picture/room/lessons.hpp"

#include <algorithm>
#include <array>

#include "game/sim/hero/preview.hpp"
#include "game/sim/scene/sever_tuning.hpp"
#include "game/view/picture/hud/wording.hpp"
#include "game/view/picture/room/shapes.hpp"

namespace view {
namespace {

/// One thing to say, about one pen.
struct Advice {
    const sim::Pen* pen = nullptr;
    std::string_view words;  ///< A key of the catalogue. Empty for nothing.
    std::optional<input::Action> key;
};

Advice task_of(const sim::Pen& pen) {
    if (pen.idea == sim::Idea::echo) return {&pen, "lesson.echo", input::Action::skill};
    return {&pen, pen.idea == sim::Idea::cut ? "lesson.cut" : "lesson.trade"};
}

/// He may have passed it with his sword, and then there is nothing to say of what he did not do.
Advice moral_of(const sim::Pen& pen, const sim::Lesson& lesson) {
    const sim::Hero& hero = lesson.room().hero();
    switch (pen.idea) {
        case sim::Idea::cut: return {&pen, hero.blade.stolen ? "lesson.cut.done" : ""};
        case sim::Idea::echo: return {&pen, hero.blade.stolen ? "" : "lesson.echo.done"};
        case sim::Idea::trade: break;
    }
    return {&pen, sim::lesson::has_traded(lesson) ? "lesson.trade.done" : ""};
}

Advice advice_of(const sim::Lesson& lesson) {
    using enum sim::LessonState;
    const sim::Pen* pen = lesson.pen();
    switch (lesson.state()) {
        case gathering:
        case cutting:
        case throwing:
        case trading: return task_of(*pen);
        case offering_cut: return {pen, "lesson.cut.now"};
        case offering_trade: return {pen, "lesson.trade.now"};
        case watching: return {pen, "lesson.trade.given"};
        case finishing:
            return lesson.room().hero().blade.stolen
                       ? Advice{pen, "lesson.trade.finish", input::Action::skill}
                       : Advice{pen, "lesson.trade.done"};
        case spoilt: return {pen, "lesson.again"};
        case admiring:
        case beaten: return moral_of(*pen, lesson);
        case walking:
        case over: break;
    }
    return lesson.pens_passed > 0 ? moral_of(lesson.room().plan().pens.at(lesson.pens_passed - 1), lesson)
                                  : Advice{};
}

void draw_advice(const Widgets& widgets, const SeeThrough& see_through, const sim::Lesson& lesson) {
    const Advice advice = advice_of(lesson);
    if (advice.pen == nullptr || advice.words.empty() || !lesson.move()) return;
    const content::Catalogue& catalogue = widgets.catalogue;
    const std::vector<sim::Pen>& pens = lesson.room().plan().pens;
    constexpr std::array titles{"lesson.cut.title", "lesson.echo.title", "lesson.trade.title"};
    const std::string heading = catalogue.text(
        "lesson.heading", {{"pen", static_cast<int>(advice.pen - pens.data()) + 1},
                           {"pens", static_cast<int>(pens.size())},
                           {"idea", catalogue.text(titles.at(static_cast<std::size_t>(advice.pen->idea)))}});
    const std::string_view key = advice.key ? std::string_view{widgets.preferences.key_for(*advice.key)} : "";
    const int key_width = advice.key ? widgets.key_cap_width(key) + 6 : 0;
    constexpr int margin = 12;
    const std::string words =
        fitted(widgets.font, catalogue.text(advice.words, {{"move", move_label(catalogue, *lesson.move())}}),
               canvas_width - margin * 4 - key_width);

    const int width =
        std::max(widgets.font.width(words) + key_width, widgets.font.width(heading)) + margin * 2;
    const int line = widgets.font.line_height() + 3;
    // Below the corners of the HUD, which leave too little room between them.
    const gfx::Rect plate{(canvas_width - width) / 2, 36 + line, width, line * 2 + 9};
    see_through.draw(plate, [&] {
        gfx::fill(widgets.canvas, plate.grown(-1), {colors::ink});
        widgets.panel("plate", plate);
        widgets.text(heading, {canvas_width / 2, plate.y + 5}, colors::muted);
        const gfx::Point below{canvas_width / 2, plate.y + 4 + line};
        advice.key ? widgets.prompt({key}, words, below) : widgets.text(words, below);
    });
}

/// Centred under that point, but wholly on the screen.
gfx::Point kept_on_screen(const Widgets& widgets, gfx::Point top, int width, int lines) {
    const int half = std::min(width / 2 + 8, canvas_width / 2);
    const int lowest = canvas_height - lines * (widgets.font.line_height() + 10);
    return {std::clamp(top.x, half, canvas_width - half), std::min(top.y, lowest)};
}

/// The two keys under the hero while the lesson waits, and their place.
struct OfferedKeys {
    OfferedKeys(const Widgets& widgets, const Frame& frame, const sim::World& world)
        : trades{world.encounter().lesson.state() == sim::LessonState::offering_trade},
          sever{widgets.preferences.key_for(input::Action::sever)},
          dash{widgets.preferences.key_for(input::Action::dash)},
          answer{widgets.catalogue.text(trades ? "lesson.trade.key" : "lesson.sever")},
          dodge{widgets.catalogue.text("lesson.dodge")},
          width{std::max(widgets.key_cap_width(sever) + widgets.font.width(answer),
                         widgets.key_cap_width(dash) + widgets.font.width(dodge))},
          line{widgets.font.line_height() + 6},
          top{kept_on_screen(widgets, frame.feet(world.hero()) + gfx::Point{0, 16}, width, 2)} {}

    bool trades;
    std::string sever;
    std::string dash;
    std::string answer;
    std::string dodge;
    int width;
    int line;
    gfx::Point top;
};

void draw_offer(const Widgets& widgets, const Frame& frame, const sim::World& world) {
    const sim::Lesson& lesson = world.encounter().lesson;
    const OfferedKeys keys{widgets, frame, world};
    const gfx::Point top = keys.top;
    const int line = keys.line;
    const auto offer = [&](std::string_view key, std::string_view words, int y, gfx::Color border) {
        const int half = (widgets.key_cap_width(key) + widgets.font.width(words)) / 2 + 9;
        gfx::rounded_box(widgets.canvas, {top.x - half, y - 3, half * 2, line + 3}, {colors::ink}, border);
        widgets.prompt({key}, words, {top.x, y});
    };
    offer(keys.sever, keys.answer, top.y, colors::golden[frame.now / 20 % 2 + 1]);
    // Much later than it works, so that the cut is the first thing that he tries.
    if (lesson.ticks_in_state() > world.tuning().combat.sever.lesson_ticks * 4)
        offer(keys.dash, keys.dodge, top.y + line + 5, colors::dim);

    const std::optional<sim::TradePreview> preview = sim::preview_trade(world.hero());
    if (!keys.trades || !preview) return;
    const sim::Area& area = preview->areas.front();
    const std::string words = widgets.catalogue.text("lesson.trade.preview");
    const float reach = area.shape == sim::Area::Shape::circle ? area.reach : 1;
    gfx::Point under = kept_on_screen(widgets, frame.at(area.origin + sim::Vec{0, reach}) + gfx::Point{0, 12},
                                      widgets.font.width(words), 1);
    const bool meets_the_keys =
        std::abs(under.x - top.x) < (keys.width + widgets.font.width(words)) / 2 + 16 &&
        under.y > top.y - line - 4 && under.y < top.y + line * 2 + 10;
    if (meets_the_keys) under.y = top.y + line * 3 + 10 < canvas_height ? top.y + line * 2 + 10 : top.y - 90;
    widgets.plaque(words, under, colors::ghost[1]);
}

/// Beside him, between two pens.
void draw_way_on(const Widgets& widgets, const Frame& frame, const sim::Lesson& lesson) {
    if (lesson.state() != sim::LessonState::walking || lesson.pens_passed == 0) return;
    const sim::Vec hero = lesson.room().hero().position;
    const Pixels way = sim::unit_or(lesson.pen()->bounds.centre() - hero, {1, 0});
    const Pixels start = Pixels{frame.feet(lesson.room().hero())} - Pixels{0, 8};
    for (int chevron = 0; chevron < 3; ++chevron) {
        const Pixels tip = start + way * static_cast<float>(44 + chevron * 9);
        const gfx::Color color = colors::golden[frame.now / 10 % 3 == chevron ? 0 : 2];
        for (const bool outline : {true, false}) {
            for (const float side : {-5.0F, 5.0F})
                gfx::line(widgets.canvas, snapped(tip), snapped(tip + sim::sideways(way) * side - way * 5.0F),
                          {outline ? colors::ink : color}, outline ? 4 : 2);
        }
    }
}

}  // namespace

void draw_pen_words(const Widgets& widgets, const Frame& frame, const sim::World& world,
                    const SeeThrough& see_through) {
    // The stop after a cut has a picture of its own.
    if (world.stop_left() > 0) return;
    const sim::Lesson& lesson = world.encounter().lesson;
    draw_way_on(widgets, frame, lesson);
    draw_advice(widgets, see_through, lesson);
    if (lesson.is_waiting()) draw_offer(widgets, frame, world);
}

gfx::Rect area_of_offered_keys(const Widgets& widgets, const Frame& frame, const sim::World& world) {
    if (!world.encounter().lesson.is_waiting()) return {};
    const OfferedKeys keys{widgets, frame, world};
    return {keys.top.x - keys.width / 2 - 9, keys.top.y - 3, keys.width + 18, keys.line * 2 + 8};
}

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
            if (!more.empty()) widgets.text(widgets.catalogue.text(more), below, colors::dust[0]);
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

#include "game/screens/workshop/panel.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/formats/utf8.hpp"
#include "engine/formats/words.hpp"
#include "game/content/monsters/monster_text.hpp"
#include "game/view/picture/charts/painter.hpp"
#include "game/view/picture/hud/wording.hpp"

namespace screens {
namespace {

namespace charts = view::charts;
using view::MenuSound;

constexpr gfx::Color ground = gfx::rgb(0x15132a, 246);
constexpr int title_height = 17;
constexpr int line_pitch = 13;
constexpr int grid_lines = 9;
constexpr int grid_columns = 5;
constexpr int grid_pitch = 18;

void write(const view::Widgets& widgets, std::string_view words, gfx::Point top, gfx::Color color,
           gfx::Align align = gfx::Align::left) {
    widgets.art.font.draw(widgets.canvas, words, top, {color, align});
}

void draw_picture(const view::Widgets& widgets, const std::string& clip, gfx::Point centre) {
    widgets.art.actions.draw(widgets.canvas, widgets.art.actions.clip(clip).back(), centre,
                             {gfx::Finish::unlit});
}

gfx::Color color_of(const MenuItem& line, bool is_chosen) {
    if (!line.choose && !line.adjust) return colors::muted;
    return is_chosen ? colors::gold : colors::text;
}

/// What is kept of typed text, for that sort of entry.
std::string filtered(const std::string& text, Entry::Sort sort) {
    std::string kept = sort == Entry::Sort::words ? text : formats::lower_case(text);
    if (sort == Entry::Sort::name)
        std::ranges::replace_if(
            kept, [](char letter) { return letter == ' ' || letter == '-'; }, '_');
    if (sort == Entry::Sort::number) std::ranges::replace(kept, ',', '.');
    const std::string_view allowed =
        sort == Entry::Sort::name ? "abcdefghijklmnopqrstuvwxyz0123456789_" : "0123456789.-";
    std::erase_if(kept, [&](char letter) {
        return sort == Entry::Sort::words ? static_cast<unsigned char>(letter) < ' '
                                          : allowed.find(letter) == std::string_view::npos;
    });
    return formats::is_utf8(kept) ? kept : "";
}

}  // namespace

std::string Panel::help(const content::Catalogue& catalogue) const {
    if (entry_)
        return objection_.empty()
                   ? catalogue.text(fmt::format("workshop.entry.{}", fsm::name_of(entry_->sort)))
                   : objection_;
    const Menu lines = sheet().lines;
    return cursor() < std::ssize(lines) ? lines[cursor()].help : "";
}

void Panel::show(SheetMaker make) {
    close();
    open(std::move(make));
}

void Panel::back() {
    if (entry_) return entry_.reset();
    if (is_open()) open_.pop_back();
    if (const std::function<void()> on_return = sheet().on_return) on_return();
}

void Panel::back_to_first() {
    entry_.reset();
    open_.resize(std::min<std::size_t>(open_.size(), 1));
}

void Panel::close() {
    entry_.reset();
    open_.clear();
    area_ = {};
}

void Panel::ask(Entry entry) {
    entry_ = std::move(entry);
    replaces_entry_ = true;
    draft_.clear();
    objection_.clear();
}

/// A line may open or close sheets, so it works on copies.
void Panel::use(const std::function<std::optional<MenuSound>(const Menu&, int&)>& action) {
    Menu lines = sheet().lines;
    if (lines.empty()) return;
    int cursor = std::min(open_.back().cursor, static_cast<int>(lines.size()) - 1);
    std::function<void()> chosen;
    for (MenuItem& line : lines) {
        if (line.choose) line.choose = [&chosen, choose = line.choose] { chosen = choose; };
    }
    const std::size_t depth = open_.size();
    if (const std::optional<MenuSound> sound = action(lines, cursor)) sound_.play(*sound);
    if (depth == open_.size()) open_.back().cursor = cursor;
    if (chosen) chosen();
}

void Panel::accept() {
    // It may ask for another.
    const Entry entry = *std::exchange(entry_, std::nullopt);
    objection_ = entry.accept(entry.text + filtered(draft_, entry.sort));
    sound_.play(objection_.empty() ? MenuSound::menu_confirm : MenuSound::menu_refuse);
    if (!objection_.empty()) entry_ = entry;
}

void Panel::press(EditorKey key) {
    if (key == EditorKey::back) {
        sound_.play(MenuSound::menu_back);
        return back();
    }
    if (entry_ && key == EditorKey::pick) return accept();
    if (entry_ || key > EditorKey::pick) return;
    const bool goes_across = sheet().is_a_grid && key <= EditorKey::right;
    use([&](const Menu& lines, int& cursor) -> std::optional<MenuSound> {
        if (!goes_across) return press_menu_key(lines, cursor, static_cast<MenuKey>(key));
        const int next = cursor + (key == EditorKey::left ? -grid_lines : grid_lines);
        if (next >= 0) cursor = std::min(next, static_cast<int>(lines.size()) - 1);
        return MenuSound::menu_move;
    });
}

bool Panel::point(platform::MouseEvent event) {
    if (!is_open() || entry_ || !area_.contains(event.at)) return false;
    const MenuLayout layout = open_.back().layout;
    const gfx::Rect closing{area_.right() - title_height - 4, area_.y, title_height + 4, title_height};
    if (event.action == platform::MouseAction::click && closing.contains(event.at)) {
        press(EditorKey::back);
    } else if (event.action != platform::MouseAction::release) {
        use([&](const Menu& lines, int& cursor) { return pointer_.handle(lines, cursor, layout, event); });
    }
    return true;
}

void Panel::type(const platform::TextEvent& event) {
    constexpr std::size_t most_bytes_of_words = 240;
    if (!entry_ || (event.text.empty() && draft_.empty())) return;
    if (std::exchange(replaces_entry_, false)) entry_->text.clear();
    objection_.clear();
    draft_ = event.is_draft ? event.text : "";
    if (event.is_draft) return;
    entry_->text = std::string{formats::first_bytes(
        entry_->text + filtered(event.text, entry_->sort),
        entry_->sort == Entry::Sort::words ? most_bytes_of_words : content::monsters::longest_name)};
}

void Panel::erase_letter() {
    replaces_entry_ = false;
    if (!entry_ || entry_->text.empty() || !draft_.empty()) return;
    entry_->text.resize(formats::first_bytes(entry_->text, entry_->text.size() - 1).size());
}

gfx::Rect Panel::draw(const view::Widgets& widgets, gfx::Rect room, bool is_on_the_left, int ticks) {
    if (is_open()) {
        constexpr int narrow = 212;
        const Sheet shown = sheet();
        const int count = static_cast<int>(shown.lines.size());
        OpenSheet& top = open_.back();
        top.cursor = std::clamp(top.cursor, 0, std::max(0, count - 1));
        top.layout.hotspots.clear();
        const int columns = std::min(grid_columns, (count + grid_lines - 1) / grid_lines);
        const int width = shown.is_a_grid ? std::max(narrow, room.width * columns / grid_columns) : narrow;
        const int inside = shown.is_a_grid ? std::min(count, grid_lines) * grid_pitch : count * line_pitch;
        area_ = {is_on_the_left ? room.x : room.right() - width, room.y, width,
                 std::min(room.height, title_height + inside + 4)};

        // The kinds' tabs are along the room's foot. It hides them whole, or not at all.
        if (area_.height > room.height - line_pitch - 2) area_.height = room.height;

        widgets.art.layout_log->note(gfx::LayoutLog::Part::veil, area_);
        charts::paint_plate(widgets.canvas, area_, {ground, colors::steel[2]});
        write(widgets, view::fitted(widgets.art.font, shown.title, width - 32),
              area_.corner() + gfx::Point{7, 3}, colors::arcane[1]);
        write(widgets, open_.size() > 1 ? "←" : "✕", {area_.right() - 7, area_.y + 3}, colors::muted,
              gfx::Align::right);
        gfx::fill(widgets.canvas, {area_.x + 4, area_.y + title_height - 2, width - 8, 1}, {colors::dim});
        shown.is_a_grid ? draw_grid(widgets, shown) : draw_lines(widgets, shown);
    }
    if (entry_) draw_entry(widgets, room, ticks);
    return area_;
}

void Panel::draw_lines(const view::Widgets& widgets, const Sheet& sheet) {
    const gfx::Font& font = widgets.art.font;
    MenuLayout& layout = open_.back().layout;
    const int count = static_cast<int>(sheet.lines.size());
    const int in_view = std::min(count, (area_.height - title_height) / line_pitch);
    // The next line stays in sight, so that pointing at the last one scrolls.
    layout.first_line = std::clamp(
        std::clamp(layout.first_line, cursor() - in_view + 2, std::max(cursor() - 1, cursor() - in_view + 2)),
        0, count - in_view);
    for (int number = layout.first_line; number < layout.first_line + in_view; ++number) {
        const MenuItem& line = sheet.lines[number];
        const gfx::Rect rect{area_.x + 3, area_.y + title_height + (number - layout.first_line) * line_pitch,
                             area_.width - 8, line_pitch};
        const gfx::Color color = color_of(line, number == cursor());
        if (number == cursor()) gfx::fill(widgets.canvas, rect, {colors::dim, 150});
        layout.hotspots.push_back({rect, number});

        int right = rect.right() - 2;
        const auto add_arrow = [&](int step) {
            write(widgets, step < 0 ? "◀" : "▶", {right, rect.y + 1},
                  number == cursor() ? colors::gold : colors::steel[2], gfx::Align::right);
            layout.hotspots.push_back(
                {{right - 11, rect.y, 15, line_pitch}, number, Hotspot::Part::arrow, step});
            right -= 10;
        };
        if (line.adjust) add_arrow(1);
        const std::string value = view::fitted(
            font, line.value, std::max(rect.width / 2, right - rect.x - font.width(line.label) - 26));
        constexpr int least_value_width =
            46;  // So that an arrow stays under the pointer as the value changes.
        const int value_width =
            line.adjust ? std::max(least_value_width, font.width(value)) : font.width(value);
        if (line.swatch)
            gfx::fill(widgets.canvas, {right - value_width, rect.y + 2, value_width, line_pitch - 4},
                      {*line.swatch});
        write(widgets, value, {right - value_width / 2, rect.y + 1},
              number == cursor() ? colors::gold : colors::ghost[1], gfx::Align::centre);
        right -= value_width + 3;
        if (line.adjust) add_arrow(-1);

        int left = rect.x + 4 + line.indent * 8;
        if (!line.picture.empty())
            draw_picture(widgets, line.picture, {(left += 12) - 7, rect.y + line_pitch / 2});
        write(widgets, view::fitted(font, view::capitalised(line.label), right - left), {left, rect.y + 1},
              color);
    }
    if (count == in_view) return;
    const int track = area_.height - title_height - 4;
    gfx::fill(widgets.canvas,
              {area_.right() - 4, area_.y + title_height + track * layout.first_line / count, 2,
               track * in_view / count},
              {colors::steel[1]});
}

void Panel::draw_grid(const view::Widgets& widgets, const Sheet& sheet) {
    MenuLayout& layout = open_.back().layout;
    const int count = static_cast<int>(sheet.lines.size());
    const int all_columns = std::max(1, (count + grid_lines - 1) / grid_lines);
    const int columns = std::min(grid_columns, all_columns);
    const int width = (area_.width - 6) / columns;
    const int column = cursor() / grid_lines;
    layout.first_line = std::clamp(
        std::clamp(layout.first_line, column - columns + 2, std::max(column - 1, column - columns + 2)), 0,
        all_columns - columns);
    const int first = layout.first_line * grid_lines;
    for (int number = first; number < std::min(count, first + columns * grid_lines); ++number) {
        const MenuItem& line = sheet.lines[number];
        const gfx::Rect rect{area_.x + 3 + (number - first) / grid_lines * width,
                             area_.y + title_height + number % grid_lines * grid_pitch, width, grid_pitch};
        if (number == cursor()) gfx::fill(widgets.canvas, rect, {colors::dim, 150});
        layout.hotspots.push_back({rect, number});
        const int left = rect.x + (line.picture.empty() ? 4 : 22);
        if (!line.picture.empty())
            draw_picture(widgets, line.picture, {rect.x + 10, rect.y + grid_pitch / 2});
        write(widgets, view::fitted(widgets.art.font, line.label, rect.right() - left), {left, rect.y + 3},
              number == cursor() ? colors::gold : line.swatch.value_or(color_of(line, false)));
    }
    if (layout.first_line + columns < all_columns)
        write(widgets, "▶", {area_.right() - 30, area_.y + 3}, colors::gold, gfx::Align::right);
}

void Panel::draw_entry(const view::Widgets& widgets, gfx::Rect room, int ticks) {
    const gfx::Font& font = widgets.art.font;
    const gfx::Rect box =
        charts::rect_round(charts::middle_of(room), {entry_->sort == Entry::Sort::words ? 520 : 240, 48});
    widgets.art.layout_log->note(gfx::LayoutLog::Part::veil, box);
    charts::paint_plate(widgets.canvas, box, {gfx::with_alpha(ground, 255), colors::gold});
    write(widgets, view::fitted(font, entry_->title, box.width - 16), box.corner() + gfx::Point{8, 6},
          colors::arcane[1]);
    const gfx::Rect field{box.x + 8, box.y + 23, box.width - 16, 17};
    gfx::fill(widgets.canvas, field, {colors::ink});
    // Of a long text, the end is what matters.
    const std::string whole = entry_->text + draft_;
    std::string_view shown = whole;
    while (font.width(shown) > field.width - 8) shown.remove_prefix(formats::next_code_point(shown, 0));
    if (replaces_entry_)
        gfx::fill(widgets.canvas, {field.x + 2, field.y + 2, font.width(shown) + 2, 13}, {colors::arcane[3]});
    write(widgets, shown, field.corner() + 3, colors::text);
    if (ticks / 30 % 2 == 0)
        gfx::fill(widgets.canvas, {field.x + 4 + font.width(shown), field.y + 2, 1, 13}, {colors::gold});
}

}  // namespace screens

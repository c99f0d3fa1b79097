#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "game/screens/editor/editor_keys.hpp"
#include "game/screens/menus/menu.hpp"

namespace screens {

/// A list of choices, or the settings of one thing. Like any menu, it is made afresh each time it is needed.
struct Sheet {
    std::string title;
    Menu lines;
    bool is_a_grid =
        false;  ///< For many choices. It covers the room, where the others lie beside the monster.
    std::function<void(int state)> choose_state;  ///< If set, a click on the chart is an answer too.
    std::function<void()> on_return;              ///< For when a sheet that it has opened is closed.
    bool is_about_sight = false;
    bool is_about_a_tile = false;
    std::optional<int> shown_state;  ///< Whose clip plays beside it.
};

/// A line that the player types.
struct Entry {
    enum class Sort : std::uint8_t { name, number, words };

    std::string title;
    std::string text;  ///< Typing replaces it, unless a letter is erased first.
    Sort sort = Sort::name;
    /// Gives what is wrong with the text, or else nothing.
    std::function<std::string(const std::string& text)> accept;
};

/// The sheets that the player has opened, one from another, and what he is typing.
class Panel {
public:
    using SheetMaker = std::function<Sheet()>;

    explicit Panel(view::Soundscape& sound) : sound_{sound} {}

    [[nodiscard]] bool is_open() const { return !open_.empty(); }
    [[nodiscard]] bool is_typing() const { return entry_.has_value(); }
    /// Empty if it is not open.
    [[nodiscard]] Sheet sheet() const { return is_open() ? open_.back().make() : Sheet{}; }
    [[nodiscard]] int cursor() const { return is_open() ? open_.back().cursor : 0; }
    [[nodiscard]] const MenuLayout& layout() const { return open_.back().layout; }
    /// About the line under the cursor, or the text that is being typed.
    [[nodiscard]] std::string help(const content::Catalogue& catalogue) const;

    void open(SheetMaker make, int cursor = 0) { open_.push_back({std::move(make), cursor}); }
    /// In place of all that are open.
    void show(SheetMaker make);
    void back();
    void back_to_first();
    void close();
    void ask(Entry entry);

    void press(EditorKey key);
    /// False if the pointer is not on it.
    bool point(platform::MouseEvent event);
    void type(const platform::TextEvent& event);
    void erase_letter();

    /// Within that part of the canvas, on its left or its right. Gives where it lies.
    gfx::Rect draw(const view::Widgets& widgets, gfx::Rect room, bool is_on_the_left, int ticks);

private:
    struct OpenSheet {
        SheetMaker make;
        int cursor = 0;
        MenuLayout layout;
    };

    void use(const std::function<std::optional<view::MenuSound>(const Menu& lines, int& cursor)>& action);
    void accept();
    void draw_lines(const view::Widgets& widgets, const Sheet& sheet);
    void draw_grid(const view::Widgets& widgets, const Sheet& sheet);
    void draw_entry(const view::Widgets& widgets, gfx::Rect room, int ticks);

    view::Soundscape& sound_;
    std::vector<OpenSheet> open_;
    MenuPointer pointer_;
    gfx::Rect area_{};  ///< As it was last drawn.
    std::optional<Entry> entry_;
    bool replaces_entry_ = false;
    std::string draft_;      ///< Of an input method.
    std::string objection_;  ///< To the text that was last entered.
};

}  // namespace screens

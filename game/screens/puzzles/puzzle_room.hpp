#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/screens/editor/code_page.hpp"
#include "game/screens/editor/cursor.hpp"
#include "game/screens/editor/prompt_bar.hpp"
#include "game/screens/puzzles/attempt.hpp"
#include "game/screens/puzzles/puzzle_modes.hpp"
#include "game/screens/puzzles/puzzle_remarks.hpp"
#include "game/screens/screen.hpp"
#include "game/view/picture/game_view.hpp"
#include "game/view/picture/puzzles/board_view.hpp"

namespace screens {

/// A text of a puzzle's, such as its `title`: the catalogue's, or else the one in its file.
[[nodiscard]] std::string puzzle_text(const content::Catalogue& catalogue,
                                      const content::puzzles::Heading& puzzle, std::string_view part);

/// Where the room's picture lies, above the charts, which cover the map's lowest row.
[[nodiscard]] view::GameView::Stage stage_above_charts(const sim::RoomPlan& plan,
                                                       std::function<void(const view::Frame&)> draw_floor);

/// One puzzle on the screen: its room, its charts and the editor. The chart in puzzle_modes.hpp runs it.
class PuzzleRoom {
public:
    /// Where things are on the canvas.
    static constexpr gfx::Rect charts_area{0, 200, view::canvas_width, 130};
    static constexpr gfx::Rect timeline_area{236, 4, 270, 9};

    static constexpr int header_height = 28;
    static constexpr int coach_height = 14;

    /// Throws `formats::InputError`.
    PuzzleRoom(const Services& its_services, content::puzzles::Puzzle puzzle, const sim::Rules& usual);
    PuzzleRoom(const PuzzleRoom&) = delete;
    PuzzleRoom& operator=(const PuzzleRoom&) = delete;

    const Services& services;
    Attempt attempt;
    view::puzzles::BoardView charts{services.art,
                                    {charts_area.x, charts_area.y, charts_area.width,
                                     charts_area.height - (is_coached() ? coach_height : 0)}};
    ChartCursor cursor{attempt.board(), charts};
    view::GameView picture{services.art, services.preferences};
    std::optional<CodePage> code;
    fsm::Machine<puzzle_remark::chart> remarks;
    bool is_on_the_map = false;  ///< So another may follow it.
    bool wants_next = false;
    /// Only a puzzle that has a file of its own is noted as solved.
    std::function<void()> note_solved = [] {};

    [[nodiscard]] PuzzleMode mode() const { return machine_.current(); }
    /// 1 or 2, or 0 if no hint is shown.
    [[nodiscard]] int hint_number() const;

    void press(EditorKey key);
    void point(platform::MouseEvent event);
    void update();
    /// Call after the board has changed.
    void show_board();

    /// It is in puzzle_picture.cpp. Throws `formats::InputError` if a picture cannot be read.
    void draw(const view::Widgets& widgets, const EditorKeyNames& keys, float blend);

private:
    /// Time is looked at just before each beat, when the next arrows are about to be tried.
    [[nodiscard]] int stop_near(int tick) const;
    [[nodiscard]] bool shows_the_future() const {
        return mode() == PuzzleMode::choosing || mode() == PuzzleMode::holding;
    }

    void draw_header(const view::Widgets& widgets, const EditorKeyNames& keys) const;
    void draw_timeline(const view::Widgets& widgets) const;
    void draw_idea(const view::Widgets& widgets) const;
    void draw_prompts(const view::Widgets& widgets, const EditorKeyNames& keys);
    [[nodiscard]] std::string remark(const EditorKeyNames& keys) const;
    /// Whether it is the first room with a new kind of edit, where a line says what to do next.
    [[nodiscard]] bool is_coached() const;
    [[nodiscard]] std::string advice(const EditorKeyNames& keys) const;
    [[nodiscard]] std::string explanation(const EditorKeyNames& keys) const;

    fsm::Machine<puzzle_mode::chart> machine_;
    PromptBar prompts_;
    int ticks_ = 0;
    std::optional<gfx::Point> pressed_at_;  ///< While the button is down on a part.
};

}  // namespace screens

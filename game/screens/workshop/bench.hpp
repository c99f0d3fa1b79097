#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "game/screens/editor/code_page.hpp"
#include "game/screens/editor/cursor.hpp"
#include "game/screens/editor/prompt_bar.hpp"
#include "game/screens/puzzles/puzzle_room.hpp"
#include "game/screens/workshop/bench_modes.hpp"
#include "game/screens/workshop/grabs.hpp"
#include "game/screens/workshop/judge.hpp"
#include "game/screens/workshop/live_room.hpp"
#include "game/screens/workshop/panel.hpp"
#include "game/screens/workshop/work.hpp"
#include "game/view/picture/workshop/design_view.hpp"
#include "game/view/picture/workshop/design_words.hpp"
#include "game/view/picture/workshop/figures.hpp"

namespace screens {

/// One design on the screen: its chart in the puzzles' editor, its room, and the panel. The chart in
/// bench_modes.hpp runs it, and sheets.hpp has all that the panel can show.
class Bench {
public:
    using Design = content::workshop::Design;
    using Kind = content::workshop::Kind;

    static constexpr int header_height = 17;
    static constexpr gfx::Rect charts_area = PuzzleRoom::charts_area;
    static constexpr gfx::Rect floor_area{0, header_height, view::canvas_width,
                                          charts_area.y - header_height};

    /// The supplies must outlive it. Throws `formats::InputError` if its room cannot be shown.
    Bench(const Services& its_services, const content::workshop::Supplies& its_supplies, Work its_work);
    Bench(const Bench&) = delete;
    Bench& operator=(const Bench&) = delete;
    ~Bench() { save(); }

    const Services& services;
    const content::Catalogue& catalogue = services.art.catalogue;
    const content::workshop::Supplies& supplies;
    Work work;
    content::workshop::Build built;
    LiveRoom room{services};
    view::workshop::DesignView chart{services.art, charts_area};
    ChartCursor cursor{chart, chart};
    Panel panel{services.sound};
    std::optional<Judge> judge;
    std::optional<CodePage> code;
    std::unique_ptr<PuzzleRoom> puzzle;  ///< While it is being tried.

    const content::workshop::Words sheets_to_wear = view::workshop::sheets_for_monsters(services.art);

    gfx::Point pointer{-1};
    std::optional<gfx::Point> pressed_at;  ///< While the button is down, if it went down on the bench itself.
    sim::Vec tile{};                       ///< That the keys point at.
    std::optional<std::size_t>
        held_grab;  ///< Among the grabs: the one that the last press was on, or that is carried.
    std::string kind_before_the_fight;

    [[nodiscard]] BenchMode mode() const { return machine_.current(); }
    [[nodiscard]] const Design& design() const { return work.design(); }
    /// The one whose chart is on show, with all that a puzzle gives it.
    [[nodiscard]] const Kind& kind() const { return kind_; }
    [[nodiscard]] view::workshop::KindWords words() const { return {services.art, kind_}; }
    /// The text `workshop.KEY`.
    [[nodiscard]] std::string text(std::string_view key, const content::TextArguments& arguments = {}) const;

    /// Makes the edit, shows it, and starts the room again. False if it changed nothing.
    bool edit(const std::function<void(Design& design)>& change);
    /// The same for the kind that is on show.
    bool edit_kind(const std::function<void(Kind& kind)>& change);
    /// Call after undo or redo.
    void show_design();
    void choose_kind(const std::string& name);
    void select_state(int state);
    void select_row(int row);
    /// Shows where the worst mistake is.
    void go_to_mistake();
    /// Closes the panel, and goes to that mode once this input is over.
    void ask_for(BenchMode next);
    /// Writes a file into the player's `exports`, and tells him where.
    void hand_over(const std::string& name, const std::function<std::string()>& make_bytes) const;

    [[nodiscard]] sim::Vec place_at(gfx::Point point) const;
    [[nodiscard]] std::vector<Grab> grabs() { return grabs_of(*this); }
    /// The one under the pointer.
    [[nodiscard]] std::optional<std::size_t> grab_at(const std::vector<Grab>& grabs) const;

    void press(EditorKey key);
    void point(platform::MouseEvent event);
    void type(const platform::TextEvent& event) { panel.type(event); }
    void update();
    /// It is in bench_picture.cpp. Throws `formats::InputError` if a picture cannot be read.
    void draw(const view::Widgets& widgets, const EditorKeyNames& keys, float blend);

private:
    struct Tab {
        gfx::Rect area;
        std::string kind;  ///< Empty for the one that adds a kind.
    };

    [[nodiscard]] Design finished(Design design) const;
    void run_the_room();
    void show_kind();
    void settle();
    void save();
    /// True if the click was on a button of the bench's own.
    bool click_a_button(gfx::Point at);

    void draw_floor(const view::Frame& frame);
    void draw_grabs(const view::Widgets& widgets, const view::Frame& frame);
    void draw_chart(const view::Widgets& widgets);
    void draw_pull(const view::Widgets& widgets) const;
    void draw_tabs(const view::Widgets& widgets);
    void draw_header(const view::Widgets& widgets, const EditorKeyNames& keys);
    void draw_panel(const view::Widgets& widgets);
    [[nodiscard]] std::string remark(const EditorKeyNames& keys) const;
    [[nodiscard]] std::string explanation();
    [[nodiscard]] std::vector<Prompt> prompts() const;

    Kind kind_;
    std::optional<BenchMode> wanted_;
    fsm::Machine<bench_mode::chart> machine_;
    gfx::Point corner_{};  ///< The room's pixel at the top left.
    int ticks_ = 0;
    // As they were last drawn.
    PromptBar tools_;
    PromptBar prompts_;
    std::vector<Tab> tabs_;
    gfx::Rect timeline_{};
    gfx::Rect remark_area_{};
};

}  // namespace screens

#pragma once

#include <memory>

#include "game/screens/menus/pages.hpp"
#include "game/screens/play_screen.hpp"

namespace screens {

/// The title's room, running, with the hero standing in it. The ending shows it too.
struct Backdrop {
    /// `change` may alter the room first. Its picture is not shown yet. Throws `formats::InputError`.
    explicit Backdrop(const Services& services, void (*change)(sim::RoomPlan& room) = nullptr);

    void update();

    sim::Simulation simulation;
    view::GameView picture;
};

/// The title and its menu.
class TitleScreen {
public:
    TitleScreen(const Services& services, PlayScreen& play) : services_{services}, play_{play} {}

    /// Throws `formats::InputError`.
    void open();
    void close();

    /// At launch the title has no monster's sheet. This opens one. True when none is left.
    bool load_one_sheet();

    [[nodiscard]] bool is_open() const { return backdrop_ != nullptr; }

    // These two do nothing while it is closed.
    void update();
    void draw_backdrop(gfx::Image& canvas);

    // All that follows needs it to be open.
    [[nodiscard]] const sim::World& world() const { return backdrop_->simulation.world(); }
    [[nodiscard]] const std::shared_ptr<const sim::Rules>& rules() const {
        return backdrop_->simulation.rules();
    }
    [[nodiscard]] Menu menu();
    [[nodiscard]] int first_choice() const;
    /// The last that its menu has asked.
    [[nodiscard]] const Question& question() const { return question_; }
    void draw(const view::Widgets& widgets, ShownMenu menu) const;

private:
    /// The one that Continue shows. Null if there is no saved run.
    [[nodiscard]] const SavedRuns::Entry* offered_run() const;

    void continue_run(int slot, RunChanges accepted);
    /// False unless the run needs mods that are off, and can all be switched on.
    bool ask_to_switch_on(const SavedRun& run);
    void ask_to_give_up(const SavedRuns::Entry& saved);

    [[nodiscard]] MenuItem continue_item();
    [[nodiscard]] MenuItem new_run_item();
    void draw_first_move(const view::Widgets& widgets) const;
    void draw_old_records(const view::Widgets& widgets) const;
    [[nodiscard]] std::string about_runs() const;
    [[nodiscard]] std::string about_hordes() const;
    [[nodiscard]] int rooms_in_run() const;
    /// A saved run's place in today's run, from 1.
    [[nodiscard]] int room_number_of(const sim::RoomStart& start);

    const Services& services_;
    const content::Catalogue& catalogue_ = services_.art.catalogue;
    PlayScreen& play_;
    std::unique_ptr<Backdrop> backdrop_;
    bool fades_in_ = false;  ///< After a game. At launch it would only keep the player waiting.
    std::shared_ptr<const sim::Rules> run_rules_;  ///< Read only if a saved run needs its rooms.
    bool is_loading_ = true;                       ///< Only the files in title_files.txt may be read yet.
    std::size_t shown_run_ = 0;
    Lesson lesson_ = Lesson::if_needed;
    Question question_;
};

}  // namespace screens

#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "game/screens/bestiary/chart_page.hpp"
#include "game/screens/bestiary/demonstration.hpp"
#include "game/screens/menus/menu.hpp"
#include "game/screens/screen.hpp"

namespace screens {

/// A page for each kind of monster. Its menu is that kind's moves and then Back, and adjusting any of them
/// turns the page.
class BestiaryScreen {
public:
    explicit BestiaryScreen(const Services& services) : services_{services} {}

    /// Throws `formats::InputError` if a monster's sheet cannot be read.
    void open(std::shared_ptr<const sim::Rules> rules);
    void close();

    // All that follows needs it to be open.

    void update();
    [[nodiscard]] Menu menu(const std::function<void()>& go_back, const std::function<void()>& after_turning);
    /// It is in bestiary_picture.cpp. Throws `formats::InputError` if a picture cannot be read.
    void draw(const view::Widgets& widgets, ShownMenu menu, std::string_view confirm_label);

    [[nodiscard]] const sim::Species& kind() const { return *pages_.at(page_).kind; }
    /// Null if he has not met the kind.
    [[nodiscard]] const Demonstration* demonstration() const { return demonstration_.get(); }
    /// Null until the page has been drawn.
    [[nodiscard]] const ChartPage* chart() const { return pages_.at(page_).chart.get(); }

private:
    /// Its pictures are made when they are first drawn.
    struct Page {
        const sim::Species* kind = nullptr;
        gfx::Image portrait;
        std::unique_ptr<ChartPage> chart;
    };

    [[nodiscard]] bool has_met(const sim::Species& species) const;
    [[nodiscard]] fsm::Set found_moves(const sim::Species& species) const;
    [[nodiscard]] MenuItem item_for(sim::Move move);
    void begin_demonstration();

    void draw_tally(const view::Widgets& widgets) const;
    void draw_portraits(const view::Widgets& widgets, MenuLayout& layout);
    void draw_monster(const view::Widgets& widgets);
    void draw_chart(const view::Widgets& widgets, ShownMenu menu);
    void draw_move_strip(const view::Widgets& widgets, const ChartPage::Lights& lights,
                         MenuLayout& layout) const;
    void draw_foot(const view::Widgets& widgets, ShownMenu menu) const;
    /// `fsm::none` if the cursor is on no move.
    [[nodiscard]] int chosen_move(int cursor) const;

    const Services& services_;
    const content::Catalogue& catalogue_ = services_.art.catalogue;
    std::shared_ptr<const sim::Rules> rules_;
    std::unique_ptr<sim::Tuning> tuning_;
    std::vector<Page> pages_;
    int page_ = 0;
    std::unique_ptr<Demonstration> demonstration_;
    int ticks_ = 0;
};

}  // namespace screens

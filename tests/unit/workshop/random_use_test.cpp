#include <cstdlib>
#include <regex>

#include <gmock/gmock.h>

#include "engine/formats/words.hpp"
#include "game/content/monster_files.hpp"
#include "tests/unit/game_files.hpp"
#include "tests/unit/workshop/maker.hpp"

namespace screens {
namespace {

/// Presses keys, clicks, drags, types, undoes and starts the game again, all by a seed.
/// TELLBLADE_WORKSHOP_SEEDS asks for more seeds.
class RandomUse : public Maker, public testing::WithParamInterface<int> {
protected:
    sim::Random random{static_cast<std::uint64_t>(GetParam())};

    template <class Item>
    Item one_of(std::initializer_list<Item> items) {
        return *(items.begin() + random.below(static_cast<int>(items.size())));
    }

    gfx::Point some_place() {
        const std::vector<Grab> grabs = bench().grabs();
        const auto& spots = bench().cursor.choices();
        switch (random.below(4)) {
            case 0: return {random.below(view::canvas_width), random.below(Bench::charts_area.bottom())};
            case 1: return on_the_floor(grabs.at(random.below(static_cast<int>(grabs.size()))).at);
            default:
                return view::charts::middle_of(
                    bench().chart.area_of(spots.at(random.below(static_cast<int>(spots.size())))));
        }
    }

    void act() {
        const int lines = static_cast<int>(bench().panel.sheet().lines.size());
        const bool is_away = bench().mode() >= BenchMode::fighting;
        if (app->wants_text()) {
            app->handle(platform::TextEvent{one_of(
                {"2", "0.5", "40", "7", "-3", "toad", "move", "any", "alarm", "wolf", "shot", "가\"\\"})});
            type({one_of({Key::enter, Key::enter, Key::enter, Key::escape})});
        } else if (is_away) {
            type({one_of({Key::right, Key::j, Key::escape, Key::escape})});
        } else if (lines > 0 && random.below(6) > 0) {
            go_down(random.below(lines));
            type({one_of({Key::enter, Key::enter, Key::enter, Key::left, Key::right})});
        } else if (random.below(3) == 0) {
            const gfx::Point from = some_place();
            drag(from, random.below(2) == 0 ? from : some_place());
        } else {
            type({one_of({Key::left, Key::right, Key::up,    Key::down,  Key::enter, Key::enter, Key::enter,
                          Key::n,    Key::r,     Key::r,     Key::x,     Key::z,     Key::y,     Key::tab,
                          Key::one,  Key::two,   Key::three, Key::space, Key::c,     Key::period})});
            if (bench().mode() != BenchMode::choosing && random.below(4) == 0) type({Key::escape});
        }
        wait(1);
    }

    void expect_all_words_to_be_known() {
        static const std::regex key_or_placeholder{
            R"(^(workshop|number|verb|sense|who|condition|puzzles)\.\w|\{[a-z]+\})", std::regex::icase};
        for (const gfx::LayoutLog::Entry& entry : app->art().layout_log->record([&] { draw(); }))
            EXPECT_FALSE(bench().mode() != BenchMode::reading &&
                         std::regex_search(entry.text, key_or_placeholder))
                << entry.text;
    }

    void expect_the_files_to_hold_it() {
        if (bench().work.folder().empty() || bench().mode() == BenchMode::dragging) return;
        const Design stored = content::workshop::read_design(bench().work.folder(), app->art().assets);
        ASSERT_EQ(content::workshop::files_of(stored), content::workshop::files_of(design()));
        ASSERT_TRUE(stored == design());
    }

    /// What the Workshop passes, the game must read.
    void expect_the_game_to_take_it() {
        if (bench().work.folder().empty() ||
            std::ranges::any_of(bench().built.mistakes, &content::workshop::Mistake::spoils_the_mod))
            return;
        const content::Assets with_it{test::shipped_assets().roots().front(), bench().work.folder()};
        EXPECT_NO_THROW(std::ignore = content::load_rules(
                            with_it, {.mode = bench().built.start.mode,
                                      .room = design().name + (design().puzzle ? "" : ".tmx")}))
            << content::workshop::files_of(design()).begin()->second;
    }

    void go_to_the_chart() {
        while (bench().mode() != BenchMode::choosing) type({Key::escape});
    }

    void undo_and_redo_all(const Design& first) {
        go_to_the_chart();
        const Design last = design();
        int steps = 0;
        for (; bench().work.is_edited(); ++steps) type({Key::z});
        EXPECT_TRUE(design() == first);
        for (; steps > 0; --steps) type({Key::y});
        EXPECT_TRUE(design() == last);
        wait(1);
    }
};

TEST_P(RandomUse, LosesNothing) {
    if (GetParam() % 2 == 1) scratch.write("home/settings.toml", "language = \"ko\"\n");
    go_to_the_gallery();
    const int cards = static_cast<int>(app->workshop().gallery().cards().size());
    for (int card = GetParam() * 7 % cards; card > 0 || !app->workshop().gallery().chosen().open; --card)
        type({Key::right});
    type({Key::enter});

    int edits = 0;
    for (int sitting = 0; sitting < 3; ++sitting) {
        const Design first = design();
        const int enough = edits + 12;
        for (int step = 0; edits < enough && !HasFailure(); ++step) {
            ASSERT_LT(step, 3000) << "no key makes an edit";
            const Design before = design();
            act();
            ASSERT_EQ(app->screen(), Screen::bench);
            if (step % 4 == 0) expect_all_words_to_be_known();
            if (design() == before) continue;
            ++edits;
            expect_the_files_to_hold_it();
            if (edits % 4 == 0) expect_the_game_to_take_it();
        }
        undo_and_redo_all(first);

        const Design last = design();
        EXPECT_TRUE(
            Work::as_guest(content::workshop::files_in_link(link(), app->art().assets), app->art().assets)
                .design() == last);
        go_to_the_gallery();
        type({Key::enter});
        ASSERT_EQ(works().size(), 1U);
        ASSERT_TRUE(design() == last);
    }
}

int seeds() {
    const char* asked = std::getenv("TELLBLADE_WORKSHOP_SEEDS");
    return static_cast<int>(formats::parse_unsigned(asked != nullptr ? asked : "").value_or(8));
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomUse, testing::Range(0, seeds()));

}  // namespace
}  // namespace screens

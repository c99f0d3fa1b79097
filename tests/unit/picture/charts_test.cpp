#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "game/view/picture/charts/conditions.hpp"
#include "game/view/picture/charts/kind_chart.hpp"
#include "game/view/picture/charts/painter.hpp"
#include "tests/unit/formats/scratch.hpp"
#include "tests/unit/game_files.hpp"

namespace test {
namespace {

namespace charts = view::charts;
using testing::UnorderedElementsAre;

/// With an ordinary space for the one that keeps a number with its unit.
std::string plain(std::string words) {
    constexpr std::string_view joining_space = "\u00a0";
    for (std::size_t at = words.find(joining_space); at != std::string::npos; at = words.find(joining_space))
        words.replace(at, joining_space.size(), " ");
    return words;
}

struct Teller {
    explicit Teller(const sim::Rules& its_rules = game_rules(), std::string_view language = "en")
        : rules{its_rules}, catalogue{game_assets(), language} {
        tuning.set(rules.numbers);
    }

    /// Such as "move > slam: done".
    [[nodiscard]] std::vector<std::string> arrows_of(std::string_view name) const {
        const sim::Species& kind = *rules.roster.find(name);
        const charts::KindChart chart{kind};
        std::vector<std::string> arrows;
        for (const auto& [from, to, row] : chart.links_among(chart.states()))
            arrows.push_back(fmt::format("{} > {}: {}", kind.chart->state(from).name,
                                         kind.chart->state(to).name,
                                         plain(charts::condition_words(catalogue, tuning, kind, row))));
        return arrows;
    }

    const sim::Rules& rules;
    sim::Tuning tuning{rules.roster};
    content::Catalogue catalogue;
};

TEST(Conditions, EveryRowOfEveryKindHasWordsInBothLanguages) {
    const Teller english;
    const Teller korean{game_rules(), "ko"};
    for (const auto& kind : roster().all()) {
        for (int row = 0; row < kind->chart->row_count(); ++row) {
            SCOPED_TRACE(fmt::format("{}: {}", kind->name, kind->chart->row(row).label()));
            const std::string words =
                plain(charts::condition_words(english.catalogue, english.tuning, *kind, row));
            EXPECT_THAT(words, testing::MatchesRegex("([A-Z]?[a-z]+|[ ,'\"%]|[0-9]+(\\.[0-9])?)+"));
            EXPECT_LE(words.size(), 48U) << words;
            // The only Latin letter in Korean is the m of metres.
            const std::string hangul = charts::condition_words(korean.catalogue, korean.tuning, *kind, row);
            EXPECT_NE(hangul, "");
            EXPECT_EQ(hangul.find_first_of("abcdefghijklnopqrstuvwxyz_{"), std::string::npos) << hangul;
        }
    }
}

TEST(Conditions, FollowTheTuningInFilesAndInCpp) {
    Teller teller;
    teller.tuning.set(
        {{"archer.shot.range", 6.5}, {"skeleton.slash.range", 2}, {"sentinel.knockback_ticks", 120}});
    EXPECT_THAT(teller.arrows_of("archer"),
                testing::IsSupersetOf({"move > attack: sees you within 6.5 m", "attack > move: done"}));
    EXPECT_THAT(teller.arrows_of("skeleton"),
                testing::IsSupersetOf({"aggro > attack: sees you within 2 m", "attack > aggro: done"}));
    EXPECT_THAT(teller.arrows_of("sentinel"), testing::Contains("knockback > move: after 2 s"));
}

TEST(Conditions, OfAModdersKindAreCutToWhatMatters) {
    const Scratch mod;
    mod.write("monsters/toad.toml", R"toml(
sprite = "slime"
shy = 2.5
rows = [
  { from = "rest", to = "hop", after = 90, when = "on_screen and has_target" },
  { from = "hop", to = "tongue", when = "has_target and has_clear_run and can_attack and not within(shy)" },
  { from = "hop", to = "sulk", unless = "is_bold" },
  { from = "tongue", to = "hop", on = "done" },
  { from = "tongue", to = "rest", unless = "has_target" },
  { from = "sulk", to = "sulk", on = "struck", reenter = true },
  { from = "sulk", to = "rest", after = 120 },
]
senses.is_bold = "has_friends and not health_at_most(30) and not has_lost_a_move"
states.rest = {}
states.hop = { do = "close_in" }
states.sulk = { do = "flee" }
states.tongue = { attack = "lane", range = 3.0 }
)toml");
    const auto rules = content::load_rules(content::Assets{TELLBLADE_TEST_ASSETS, mod / ""}, {});
    EXPECT_THAT(Teller{*rules}.arrows_of("toad"),
                UnorderedElementsAre("rest > hop: after 1.5 s, on screen",
                                     "hop > tongue: sees you within 3 m, beyond 2.5 m",
                                     "hop > sulk: is alone or health down to 30%", "tongue > hop: done",
                                     "sulk > sulk: is hit", "sulk > rest: after 2 s"));
}

TEST(KindCharts, EveryAttackHasAWayInAndALargeChartIsShownByPhase) {
    for (const sim::Move move : sim::all_moves(roster())) {
        const charts::KindChart chart{*move.species};
        const fsm::Set part = chart.part_round(move.state, 7);
        EXPECT_LE(part.size(), 7) << move.name();
        EXPECT_GT(std::ranges::count(chart.links_among(part), move.state, &charts::KindChart::Link::to), 0)
            << move.name();
    }
    const sim::Species& warden = *roster().find("warden");
    std::vector<std::string_view> names;
    for (const int state : charts::KindChart{warden}.part_round(warden.chart->find("gaze"), 7))
        names.push_back(warden.chart->state(state).name);
    EXPECT_THAT(names, UnorderedElementsAre("prowl", "summon", "swap", "volley", "eruption", "gaze"));
}

class Arrangements : public testing::Test {
protected:
    static constexpr gfx::Rect room{100, 40, 398, 225};

    /// Two to five states, all joined, with up to seven arrows. Any such chart can be drawn with no crossing.
    static charts::Chart small_chart(sim::Random& random) {
        constexpr std::array names{"wait", "chase", "keep away", "slam", "fire ring", "따라가기"};
        constexpr std::array conditions{"done",
                                        "after 2 s",
                                        "sees you within 8 m",
                                        "an attack is cut",
                                        "8m 안에 보임",
                                        "done, hit a wall",
                                        "sees you within 8 m, beyond 3.8 m"};
        charts::Chart chart;
        const int count = 2 + random.below(4);
        const auto join = [&](int from, int to) {
            const auto is_it = [&](const charts::Arrow& arrow) {
                return arrow.from == from && arrow.to == to;
            };
            if (std::ranges::none_of(chart.arrows, is_it))
                chart.arrows.push_back({from, to, conditions.at(random.below(conditions.size()))});
        };
        for (int state = 0; state < count; ++state) {
            chart.states.push_back({.name = names.at(random.below(names.size()))});
            if (state > 0) join(random.below(state), state);
        }
        for (int more = count; more <= 7; ++more) {
            const int from = random.below(count);
            join(from, random.below(count));
        }
        return chart;
    }

    /// The pixels that a line would be painted on, for a check that shares nothing with the arranger's own.
    static gfx::Image pixels_of(const charts::Path& path) {
        gfx::Image canvas{view::canvas_width, view::canvas_height};
        for (std::size_t end = 1; end < path.size(); ++end)
            gfx::line(canvas, view::snapped(path[end - 1]), view::snapped(path[end]), {view::colors::white},
                      2);
        return canvas;
    }

    static bool is_marked(const gfx::Image& canvas, gfx::Rect rect) {
        for (int y = rect.y; y < rect.bottom(); ++y) {
            for (int x = rect.x; x < rect.right(); ++x) {
                if (canvas.at(x, y).r != 0) return true;
            }
        }
        return false;
    }

    static void expect_lines_to_be_clear(const charts::Arrangement& plan) {
        for (std::size_t one = 0; one < plan.arrows.size(); ++one) {
            const gfx::Image line = pixels_of(plan.arrows[one].path);
            for (const auto& state : plan.states) {
                EXPECT_FALSE(is_marked(line, state.name.grown(-1)));
                EXPECT_FALSE(is_marked(line, charts::rect_round(state.centre, {22, 22})));
            }
            for (std::size_t other = 0; other < plan.arrows.size(); ++other) {
                if (other == one) continue;
                EXPECT_FALSE(is_marked(line, plan.arrows[other].words))
                    << one << " runs through the words of " << other;
                const charts::Path& path = plan.arrows[other].path;
                for (std::size_t end = 1; end < path.size(); ++end) {
                    for (int step = 0; step <= 32; ++step) {
                        const gfx::Point at =
                            view::snapped(glm::mix(path[end - 1], path[end], view::share_of(step, 32)));
                        ASSERT_EQ(line.at(at.x, at.y).r, 0) << one << " meets " << other;
                    }
                }
            }
        }
    }

    const view::Art art{game_assets()};
    const view::Preferences preferences;
};

TEST_F(Arrangements, OfSmallChartsHaveNoCrossingArrowsAndNoOverlappingWords) {
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        SCOPED_TRACE(fmt::format("seed {}", seed));
        sim::Random random{seed};
        const charts::Chart chart = small_chart(random);
        const charts::Arrangement plan = charts::arrange(chart, art.font, room);
        EXPECT_TRUE(plan.is_clear);
        ASSERT_EQ(gfx::overlap(plan.bounds(), room), plan.bounds());
        expect_lines_to_be_clear(plan);

        gfx::Image canvas{view::canvas_width, view::canvas_height};
        auto drawn = art.layout_log->record([&] { charts::paint({canvas, art, preferences}, chart, plan); });
        std::string words;
        for (std::size_t one = 0; one < drawn.size(); ++one) {
            words += drawn[one].text + ' ';
            // A badge is round, so words may come into the corners of its square.
            if (drawn[one].text.empty()) drawn[one].area = drawn[one].area.grown(-5);
            for (std::size_t other = 0; other < one; ++other)
                EXPECT_FALSE(charts::meet(drawn[one].area, drawn[other].area))
                    << drawn[one].text << " and " << drawn[other].text;
        }
        for (const charts::Arrow& arrow : chart.arrows)
            EXPECT_THAT(words, testing::HasSubstr(arrow.condition));
    }
}

TEST_F(Arrangements, TellWhatLiesAtAPointAndKeepTheirStatesThroughAnEdit) {
    charts::Chart chart{{{.name = "march"}, {.name = "slam"}, {.name = "sleep"}},
                        {{0, 1, "the way is blocked"}, {1, 0, "done"}, {1, 2, "is hit"}}};
    const charts::Arrangement plan = charts::arrange(chart, art.font, room);
    std::vector<gfx::Point> centres;
    for (int number = 0; number < 3; ++number) {
        centres.push_back(plan.states[number].centre);
        EXPECT_EQ(plan.state_at(centres.back()), number);
        EXPECT_EQ(plan.arrow_at(view::snapped(charts::point_on(plan.arrows[number].path, 0.5F))), number);
        EXPECT_EQ(plan.arrow_at(charts::middle_of(plan.arrows[number].words)), number);
    }
    EXPECT_EQ(plan.state_at({0, 0}), std::nullopt);
    EXPECT_EQ(plan.arrow_at({0, 0}), std::nullopt);

    chart.arrows.back().from = 0;
    const charts::Arrangement edited = charts::arrange_at(chart, art.font, room, centres);
    EXPECT_EQ(edited.states[2].centre, centres[2]);
    EXPECT_LT(glm::distance(edited.arrows.back().path.front(), view::Pixels{centres[0]}), 20);
}

TEST_F(Arrangements, SayWhenAChartCannotBeClear) {
    charts::Chart chart{std::vector<charts::State>(5)};
    for (int from = 0; from < 5; ++from) {
        for (int to = 0; to < from; ++to) chart.arrows.push_back({from, to});
    }
    EXPECT_FALSE(charts::arrange(chart, art.font, room).is_clear)
        << "five states that are all joined must cross";
}

}  // namespace
}  // namespace test

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "game/content/workshop/condition.hpp"
#include "game/sim/monsters/files/whom.hpp"
#include "game/view/picture/art.hpp"
#include "game/view/picture/canvas.hpp"
#include "tests/unit/game_files.hpp"

namespace {

using content::workshop::parse_condition;

TEST(WorkshopWords, EveryWordOfMonsterFilesHasANameHelpAndPictureThatFitInBothLanguages) {
    for (const char* language : {"en", "ko"}) {
        const view::Art art{test::shipped_assets(), content::Catalogue{test::shipped_assets(), language}};
        const auto expect_words = [&](const std::string& key, int widest) {
            for (const auto& [text, most] :
                 {std::pair{key, widest}, {key + ".help", view::canvas_width - 8}}) {
                EXPECT_TRUE(art.catalogue.has(text)) << text;
                EXPECT_LE(art.font.width(art.catalogue.text(text)), most) << language << ' ' << text;
            }
        };
        constexpr int in_a_grid = 104;
        for (const auto verbs : {sim::files::movement_verbs(), sim::files::attack_verbs()}) {
            for (const sim::files::Verb& verb : verbs) {
                expect_words(fmt::format("verb.{}", verb.name), in_a_grid);
                EXPECT_TRUE(art.actions.layout().tags.contains(verb.name)) << verb.name;
            }
        }
        for (const sim::files::Sense& sense : sim::files::senses()) {
            expect_words(fmt::format("sense.{}", sense.name), in_a_grid);
            EXPECT_TRUE(art.actions.layout().tags.contains(fmt::format("sense/{}", sense.name)))
                << sense.name;
        }
        for (const std::string_view number : fsm::names<sim::files::Parameter>)
            expect_words(fmt::format("number.{}", number), 128);
    }
}

TEST(WorkshopWords, NoLineOfItsOwnIsWiderThanTheScreen) {
    const content::Catalogue korean{test::shipped_assets(), "ko"};
    const view::Art art{test::shipped_assets()};
    for (const auto& [key, unfilled] : korean.translated()) {
        const bool is_one_line = key.ends_with(".help") || key.starts_with("workshop.about.") ||
                                 key.starts_with("workshop.advice.") ||
                                 key.starts_with("workshop.mistake.") || key.starts_with("workshop.verdict.");
        if (!key.starts_with("workshop.") || !is_one_line) continue;
        for (const std::string& text : {unfilled, art.catalogue.text(key)})
            EXPECT_LE(art.font.width(text), view::canvas_width - 16) << text;
    }
}

TEST(WorkshopConditions, SensesAreWrittenOutAndEachNotMovesOntoATerm) {
    const content::workshop::Keys senses{{"calm", "not (was_hit or near( wolf,2 ))"}};
    EXPECT_EQ(parse_condition("calm and within(3)", senses).text(),
              "not was_hit and not near(wolf, 2) and within(3)");
    EXPECT_EQ(parse_condition("not calm and (on_screen)", senses).text(),
              "(was_hit or near(wolf, 2)) and on_screen");
    EXPECT_EQ(parse_condition("not (calm and not crashed)", senses).text(),
              "was_hit or near(wolf, 2) or crashed");
}

}  // namespace

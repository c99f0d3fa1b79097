#include "game/view/picture/effects/effect_table.hpp"

#include "tests/unit/formats/scratch.hpp"
#include "tests/unit/game_files.hpp"

namespace view::effects {
namespace {

Table table_with(std::string_view overlay) {
    const Scratch scratch;
    return {test::game_assets(), scratch.write("effects.toml", overlay)};
}

TEST(EffectTable, EachOfSeveralModsKeepsTheListsThatNoLaterOneNames) {
    const auto mod = [](std::string text) {
        return content::Mod{"mod", {{"effects.toml", std::move(text)}}};
    };
    const Table table{test::game_assets()
                          .with(mod("on.hit = []\non.swing = []"))
                          .with(mod("on.swing = [{ show = 'spark' }]"))};
    EXPECT_TRUE(table.lines("hit").empty());
    EXPECT_EQ(table.lines("swing").size(), 1U);
}

TEST(EffectTable, AnOverlayReplacesOnlyTheListsThatItNames) {
    const Table table = table_with(
        "[on]\ndash = []\nomen = [{ show = 'star', size = '2 * size + 3', when = 'not ally and damage > 4' "
        "}]");
    EXPECT_TRUE(table.lines("dash").empty());
    EXPECT_FALSE(table.lines("hit").empty());
    ASSERT_EQ(table.lines("omen").size(), 1);

    const Line& line = table.lines("omen").front();
    const Amount& size = line.amounts.at(static_cast<std::size_t>(Key::size));
    EXPECT_EQ(std::tie(size.times, size.of, size.base), std::tuple(2, "size", 3));
    EXPECT_TRUE(
        line.when.holds([](const effects::Test& test) { return test.name == "damage" && test.above == 4; }));
    EXPECT_FALSE(line.when.holds([](const effects::Test& /*test*/) { return true; }));
}

TEST(EffectTable, EachMistakeIsNamedWithItsLine) {
    EXPECT_REFUSED(table_with("[on]\nexplode = [{ show = 'star' }]"), ":2: unknown event 'explode'");
    EXPECT_REFUSED(table_with("[on]\nhit = [{ show = 'fog' }]"), ":2: unknown shape 'fog'");
    EXPECT_REFUSED(table_with("[on]\nhit = [{ size = 3 }]"), ":2: a line needs `show`");
    EXPECT_REFUSED(table_with("[on]\nhit = [{ show = 'star', width = 3 }]"), ":2: unknown key 'width'");
    EXPECT_REFUSED(table_with("[on]\nhit = [{ show = 'star', when = 'angry' }]"), ":2: unknown name 'angry'");
    EXPECT_REFUSED(table_with("[on]\nhit = [{ show = 'star', size = 1e9 }]"), ":2: expected a number");
    EXPECT_REFUSED(table_with("[on]\nhit = [{ show = 'group', name = 'gone' }]"),
                   ":2: there is no group named 'gone'");
    EXPECT_REFUSED(table_with("[on]\nhit = [{ show = 'star', when = 'ally and' }]"), ":2: a name is missing");
    EXPECT_REFUSED(table_with("[on]\nhit = [{ show = 'star', when = 'verb = a b' }]"),
                   ":2: expected one|other");
    EXPECT_REFUSED(table_with("[on]\nhit = 3"), ":2: hit must be a list");
}

}  // namespace
}  // namespace view::effects

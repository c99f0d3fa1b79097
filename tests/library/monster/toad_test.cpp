#include "tests/library/monster/toad.hpp"

#include <string>
#include <variant>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <toml++/toml.h>

#include "game/content/rules_files.hpp"
#include "game/sim/hero/hero.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/world.hpp"

namespace sim {
namespace {

/// The toad is not on the roster, so the game's loader does not know its table.
std::unique_ptr<MonsterTuning> read_toad_tuning() {
    const toml::table file = toml::parse_file(TELLBLADE_SOURCE_DIR "/tests/library/monster/toad.toml");
    auto tuning = toad::species.make_tuning();
    KeyList keys;
    keys.add_table(toad::species.name(), *tuning);
    for (const TuningKey& key : keys.take()) {
        std::visit(
            [&]<class Number>(Number* place) { *place = file.at_path(key.name).value<Number>().value(); },
            key.place);
        EXPECT_TRUE(key.least <= key.value() && key.value() <= key.most) << key.name;
    }
    return tuning;
}

TEST(TheGuidesMonster, WalksUpLashesTheHeroAndDies) {
    const auto rules = content::load_rules(content::Assets{TELLBLADE_SOURCE_DIR "/assets"}, {});
    Tuning tuning;
    for (const auto& [key, value] : rules->numbers) tuning.set(key, value);
    const auto toad_tuning = read_toad_tuning();
    World world{*rules, tuning, {}};
    Monster& monster = toad::species.add_to(world, *toad_tuning, {.position = {4, 0}});
    monster.start();

    std::vector<std::string_view> states{monster.state().state_name()};
    while (world.now() < 600 && states.size() < 4) {
        world.tick({});
        if (monster.state().state_name() != states.back()) states.push_back(monster.state().state_name());
    }
    EXPECT_THAT(states, testing::ElementsAre("idle", "move", "attack", "move"));
    EXPECT_EQ(world.hero().max_health - world.hero().health, 9);

    monster.crumble();
    EXPECT_EQ(monster.state().state_name(), "dead");
}

}  // namespace
}  // namespace sim

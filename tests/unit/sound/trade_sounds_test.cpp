#include <set>
#include <string>

#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "game/headless/runner.hpp"
#include "game/view/sound/event_sounds.hpp"
#include "game/view/sound/rumble.hpp"
#include "tests/unit/game_files.hpp"

namespace sound_test {
namespace {

using testing::Contains;
using testing::IsSupersetOf;
using testing::Not;

struct Heard {
    std::set<std::string> names;
    float rumble = 0;
};

/// From when the hero cuts an archer's shot, with a slime beside the archer.
Heard after_a_cut(const std::string& blade) {
    const headless::Script script =
        headless::parse_script("tellblade 1\n" + blade +
                                   "spawn archer 6 0\nspawn slime 5 -1.4\nset slime.speed 0\nuntil "
                                   "events.opening 1 max 200\ntap sever\nwait 150",
                               "cut.tick", test::roster());
    headless::Session session{content::load_rules(test::game_assets(), script.start), script.start};
    Heard heard;
    const auto listen = [&] {
        if (session.world().tally().severs == 0) return;
        for (const sim::Event& event : session.world().events()) {
            const view::EventSound sound = view::sound_of(event, session.world());
            for (const view::SoundName& name : {sound.name, sound.layer.value_or(sound.name)})
                heard.names.insert(fmt::format("{}", fmt::join(name, "/")));
        }
        heard.rumble = std::max(heard.rumble, view::rumble_for(session.world()));
    };
    headless::Runner{script, session, listen}.run();
    return heard;
}

TEST(TradeSounds, FollowTheAttackAndNotTheBody) {
    const Heard trade = after_a_cut("steal brute/slam\n");
    EXPECT_THAT(trade.names,
                IsSupersetOf({"trade//", "tell/brute/slam", "given//", "strike/brute/slam", "hit/given/"}));
    EXPECT_THAT(trade.names, Not(Contains("sever//")));

    const Heard cut = after_a_cut("");
    EXPECT_THAT(cut.names, Contains("sever//"));
    EXPECT_THAT(cut.names, Not(Contains("given//")));
    EXPECT_GT(cut.rumble, 0);
    EXPECT_GT(trade.rumble, cut.rumble);
}

}  // namespace
}  // namespace sound_test

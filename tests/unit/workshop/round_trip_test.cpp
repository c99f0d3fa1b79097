#include <gmock/gmock.h>

#include "game/content/monster_files.hpp"
#include "game/content/puzzles/puzzle_files.hpp"
#include "game/content/workshop/starters.hpp"
#include "game/headless/trace.hpp"
#include "game/screens/workshop/work.hpp"
#include "game/view/picture/hud/wording.hpp"
#include "tests/unit/game_files.hpp"
#include "tests/unit/workshop/maker.hpp"

namespace screens {
namespace {

using content::workshop::build;
using content::workshop::Supplies;

std::vector<std::string> kinds_that_are_files() {
    std::vector<std::string> kinds;
    for (const content::workshop::Starter& starter :
         content::workshop::all_starters(test::shipped_assets())) {
        if (content::can_name_a_kind(starter.kind)) kinds.push_back(starter.kind);
    }
    return kinds;
}

/// A hero who cannot die walks, swings and cuts by chance, among two of that kind and its usual company.
std::vector<std::string> trace_of(const content::Assets& assets, const std::string& kind,
                                  std::set<int>& states) {
    const sim::RoomStart start{.settings = {{"hero.health", 100'000}}};
    headless::Session session{content::load_rules(assets, start), start};
    for (float x = 2; const std::string& name : {kind, kind, std::string{"alpha"}, std::string{"lever"}})
        session.apply(sim::Spawn{name, {{x++, 2}}});
    const sim::Monster& first = *session.world().monsters().front();
    sim::Random random{1};
    std::vector<std::string> lines;
    for (int tick = 1; tick <= 2400; ++tick) {
        const auto action = static_cast<input::Action>(random.below(input::action_count));
        if (tick % 4 == 0)
            session.apply(
                input::Change{action, random.below(2) == 0 ? input::Edge::press : input::Edge::release});
        if (tick % 200 == 0) session.apply(headless::Hurt{first.name, first.max_health / 11 + 1});
        session.tick();
        lines.push_back(headless::trace_line(session));
        states.insert(first.state().current);
    }
    return lines;
}

class EachFileMonster : public Maker, public testing::WithParamInterface<std::string> {};

TEST_P(EachFileMonster, GoesThroughTheWorkshopAndBackWithTheSameTrace) {
    const std::string& name = GetParam();
    const std::filesystem::path shipped = test::shipped_assets().roots().front();
    scratch.write("assets/monsters/" + name + ".toml",
                  formats::read_file(exists(shipped / "monsters" / (name + ".toml"))
                                         ? shipped / "monsters" / (name + ".toml")
                                         : shipped / "examples/monsters" / (name + ".toml")));
    go_to_the_gallery();
    open_card("monsters", view::monster_name(app->art().catalogue, name));
    EXPECT_THAT(mistakes(), testing::Each(testing::Gt(content::workshop::Mistake::What::unreachable)));
    // One edit and its undoing, so that it is saved. Then the same again, from the saved file.
    for (int time = 0; time < 2; ++time) {
        type({Key::one});
        go_to_line("health");
        type({Key::right, Key::z});
        wait(1);
        go_to_the_gallery();
        type({Key::enter});
    }

    std::set<int> states;
    const std::vector<std::string> before =
        trace_of(content::Assets{shipped, scratch / "assets"}, name, states);
    const std::vector<std::string> after = trace_of(content::Assets{shipped, works().at(0)}, name, states);
    EXPECT_EQ(std::ranges::mismatch(before, after).in1 - before.begin(), std::ssize(before));
    EXPECT_GE(states.size(), kind().top.contains("fixture") ? 1U : 2U);

    // The trace has not been in every state, and this has: its chart and its numbers are the same.
    const content::MonsterFiles first = content::load_monsters(content::Assets{shipped, scratch / "assets"});
    const content::MonsterFiles second = content::load_monsters(content::Assets{shipped, works().at(0)});
    if (name != "thief")  // Two of its rows are written as one.
    {
        EXPECT_EQ(first.roster.find(name)->fingerprint, second.roster.find(name)->fingerprint);
    }
    EXPECT_EQ(first.numbers, second.numbers);
}

INSTANTIATE_TEST_SUITE_P(All, EachFileMonster, testing::ValuesIn(kinds_that_are_files()),
                         [](const auto& tried) { return tried.param; });

TEST(RoundTrip, EveryPuzzleGoesThroughALinkAndPlaysTheSame) {
    const content::Assets& assets = test::shipped_assets();
    const Supplies supplies{assets, *content::load_rules(assets, {})};
    const content::Catalogue catalogue{assets};
    for (const std::filesystem::path& file : content::puzzles::puzzle_files(assets)) {
        SCOPED_TRACE(file.filename().string());
        const content::workshop::Design copy = content::workshop::copy_of_puzzle(file, assets, catalogue);
        const Work sent =
            Work::as_guest(content::workshop::files_in_link(link_to(copy, assets), assets), assets);
        EXPECT_TRUE(sent.design() == copy);
        const content::workshop::Build built = build(sent.design(), supplies);
        ASSERT_TRUE(built.rules) << fsm::name_of(built.mistakes.at(0).what) << built.mistakes[0].detail;

        const sim::RoomStart start{.mode = sim::Mode::puzzle, .room = file.string()};
        sim::Simulation first{content::load_rules(assets, start), start};
        sim::Simulation second{built.rules, built.start};
        EXPECT_EQ(headless::play_out(first), headless::play_out(second));
        EXPECT_EQ(first.world().hash(), second.world().hash());
    }
}

TEST_F(Maker, AKindThatIsLikeAnotherOpensWithAllThatItInherits) {
    scratch.write("assets/monsters/sniper.toml", "like = 'archer'\ntint = '#40c080'\nshot.damage = 20\n");
    scratch.write("assets/monsters/blob.toml", "like = 'slime'\nhealth = 9\n");
    start_from("Sniper");
    const sim::Monster& sniper = *bench().room.one_of("sniper");
    EXPECT_EQ(sniper.basics.attack_in(kind().place_of("attack")).damage, 20);
    EXPECT_EQ(sniper.species.look.sprite, "archer");
    start_from("Blob");
    EXPECT_EQ(bench().room.one_of("blob")->health, 9);
    EXPECT_EQ(bench().room.one_of("blob")->species.look.sprite, "slime");
}

}  // namespace
}  // namespace screens

#include <gmock/gmock.h>

#include "game/content/mods/link.hpp"
#include "game/content/monster_files.hpp"
#include "game/content/workshop/kind_edits.hpp"
#include "game/headless/runner.hpp"
#include "game/headless/script_mods.hpp"
#include "tests/unit/workshop/maker.hpp"

namespace screens {
namespace {

namespace fs = std::filesystem;
using content::workshop::files_in;
using testing::HasSubstr;
using testing::IsEmpty;

class Keeping : public Maker {
protected:
    void set_health(int health) {
        type({Key::one});
        enter("health", std::to_string(health));
        type({Key::escape});
        wait(1);
    }

    const std::string slime_file = "home/workshop/my_slime/monsters/my_slime.toml";
};

TEST_F(Keeping, LookingAtAStarterSavesNothingAndTheFirstEditIsOnDiskAtTheNextTick) {
    start_from("Slime");
    wait(5);
    EXPECT_THAT(works(), IsEmpty());
    set_health(7);
    EXPECT_THAT(text_of(slime_file), HasSubstr("health = 7\n"));
    start_from("Slime");
    set_health(8);
    EXPECT_THAT(text_of(slime_file), HasSubstr("health = 7\n"));
    EXPECT_EQ(works().size(), 2U);
}

TEST_F(Keeping, AFileThatWasEditedByHandIsNeverWrittenAgain) {
    start_from("Slime");
    set_health(7);
    app.reset();
    std::string edited = text_of(slime_file);
    scratch.write(slime_file, edited.replace(edited.find("health = 7"), 10, "health = 9"));

    start_from("My slime", "own");
    EXPECT_EQ(content::workshop::number_in(kind().top, "health"), 9);
    set_health(11);
    set_health(12);
    EXPECT_EQ(text_of(slime_file), edited);
    EXPECT_THAT(text_of("home/workshop/my_slime-2/monsters/my_slime.toml"), HasSubstr("health = 12\n"));
    EXPECT_EQ(works().size(), 2U);
    EXPECT_THAT(app->notices().text(), HasSubstr("my_slime-2"));
}

TEST_F(Keeping, WhatAnotherWindowSavesMeanwhileStays) {
    start_from("Slime");
    set_health(7);
    Work other = Work::from_shelf(works().at(0), app->art().assets);
    Design its = other.design();
    its.kinds[0].top["health"] = 70.0;
    other.change_to(its);
    other.save(scratch / "home");

    set_health(8);
    EXPECT_THAT(text_of(slime_file), HasSubstr("health = 70\n"));
    EXPECT_THAT(text_of("home/workshop/my_slime-2/monsters/my_slime.toml"), HasSubstr("health = 8\n"));
}

TEST_F(Keeping, AFolderWithTheFilesOfTwoEditsMixedStillOpens) {
    start_from("Slime");
    set_health(7);
    const formats::Files before = files_in(works().at(0));
    type({Key::one});
    enter("Name", "blob");
    wait(1);
    formats::Files mixed = before;
    // As a kill leaves them: the new are written before the old are removed.
    for (const auto& [name, bytes] : files_in(works().at(0))) {
        mixed[name] = bytes;
        const Work work = Work::as_guest(mixed, app->art().assets);
        EXPECT_NE(work.design().find_kind("blob"), nullptr);
        EXPECT_TRUE(content::workshop::build(work.design(), bench().supplies).rules) << name;
    }
}

TEST_F(Keeping, AFailedSaveIsToldAndTriedAgain) {
    start_from("Slime");
    scratch.write("home/workshop", "a file in the folder's way");
    set_health(7);
    EXPECT_EQ(bench().work.keeping(), Work::Keeping::failed);
    EXPECT_THAT(app->notices().text(), HasSubstr("could not be saved"));
    fs::remove(scratch / "home/workshop");
    set_health(8);
    EXPECT_THAT(text_of(slime_file), HasSubstr("health = 8\n"));
}

TEST_F(Keeping, RemovingAsksFirstAndSparesWhatWasEditedByHand) {
    start_from("Slime");
    set_health(7);
    const std::string own = text_of(slime_file);
    scratch.write(slime_file, own + "# Mine.\n");
    type({Key::escape, Key::x, Key::x});
    EXPECT_EQ(works().size(), 1U);
    scratch.write(slime_file, own);
    type({Key::x});
    EXPECT_EQ(works().size(), 1U);
    type({Key::x});
    EXPECT_FALSE(exists(scratch / "home/workshop/my_slime"));
}

TEST_F(Keeping, AGuestThatWasEditedIsNotLostUnasked) {
    start_from("Slime");
    const std::string address = link();
    app->handle(platform::PasteEvent{address});
    type({Key::escape});
    set_health(7);
    app->handle(platform::PasteEvent{address});
    EXPECT_TRUE(bench().work.is_edited());
    type({Key::escape});
    EXPECT_THAT(works(), IsEmpty());
    choose({"Keep it, and leave"});
    EXPECT_EQ(app->screen(), Screen::gallery);
    EXPECT_THAT(text_of(slime_file), HasSubstr("health = 7\n"));
}

TEST_F(Keeping, ABadLinkIsRefusedAndTheOpenWorkStays) {
    start_from("Slime");
    set_health(7);
    const formats::Files saved = files_in(works().at(0));
    const auto with_monster = [](std::string text) {
        return content::link_text({{"monsters/x.toml", std::move(text)}});
    };
    const std::vector<std::pair<std::string, std::string>> cases{
        {"hello", "no link"},
        {link().substr(0, 300), "cannot be opened"},
        {content::link_text({{"text/en.json", "{}"}}), "no monster and no puzzle"},
        {content::link_text({{"monsters/hero.toml", "[states]\na = {}"}}), "for something else"},
        {with_monster("rows = [{ from = 'a', to = 'b' }]\n[states]\na = {}"), "x.toml:1: unknown state 'b'"},
        {with_monster("[states]\na = { children = ['a'] }"), "a cannot lie in a"},
        {with_monster("rows = [{ from = 'a', to = 'a', when = 'b' }]\nsenses.b = 'b'\n[states]\na = {}"),
         "too long"},
        {with_monster("like = 'x'"), "loop"},
        {content::link_text(
             {{"monsters/x.toml", "[states]\na = {}"}, {"rooms/x.tmx", "<map ground='../../x.tmx'/>"}}),
         "has no room"},
    };
    for (const auto& [text, cause] : cases) {
        app->handle(platform::PasteEvent{text});
        EXPECT_THAT(app->notices().text(), HasSubstr(cause));
        EXPECT_TRUE(bench().work.is_edited()) << cause;
        wait(800);
    }
    EXPECT_EQ(files_in(works().at(0)), saved);
}

TEST_F(Keeping, TheZipIsAModThatTheGameLoadsAndNeverReplacesAnEarlierOne) {
    start_from("Guard", "examples");
    type({Key::four});
    choose({"Save as a mod (zip)", "Save as a mod (zip)"});
    EXPECT_TRUE(exists(scratch / "home/exports/guard-2.zip"));
    const content::Assets with_it{scratch / "built_in", scratch / "home/exports/guard.zip"};
    const auto rules = content::load_rules(with_it, {.mode = sim::Mode::map, .room = "guard.tmx"});
    EXPECT_EQ(rules->rooms.at(0).spawns.at(0).kind, "guard");
    EXPECT_EQ(rules->rooms.at(0).marks.at(0).points.size(), 4U);

    type({Key::n});
    choose({"wander"});
    type({Key::four});
    choose({"Save as a mod (zip)"});
    EXPECT_FALSE(exists(scratch / "home/exports/guard-3.zip")) << "no arrow leads to the new state";
}

TEST_F(Keeping, TheLastFightIsARecordingThatCarriesItsMonsterAndItsRoom) {
    start_from("Skeleton");
    set_health(30);
    type({Key::space});
    ASSERT_TRUE(fight_until("my_skeleton", [&] { return living("my_skeleton") == 0; }));
    type({Key::escape, Key::four});
    choose({"Save your last fight"});
    app.reset();
    remove_all(scratch / "home/workshop");

    const fs::path file = scratch / "home/exports/my_skeleton.tick";
    const content::Assets assets = headless::assets_for_script(file, content::Assets{scratch / "built_in"});
    const headless::Script script = headless::read_script(file, content::load_monsters(assets).roster);
    headless::Session session{content::load_rules(assets, script.start), script.start};
    headless::Runner{script, session, [] {}}.run();
    EXPECT_EQ(session.world().tally().kills, 1);
}

TEST_F(Keeping, TheFileAndTheProgramAreSavedAsShown) {
    start_from("Brute");
    type({Key::c, Key::enter, Key::right, Key::enter});
    EXPECT_THAT(text_of("home/exports/brute.cpp"), HasSubstr("int main("));
    formats::Findings findings;
    EXPECT_NE(content::MonsterChecker{app->art().assets}
                  .check(scratch / "home/exports/brute.toml", formats::Reporter{findings})
                  .species,
              nullptr);
}

}  // namespace
}  // namespace screens

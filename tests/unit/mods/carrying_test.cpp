#include "game/content/mods/carrying.hpp"

#include <random>

#include <rapidcheck.h>

#include "game/content/mods/link.hpp"
#include "game/content/mods/unpacked.hpp"
#include "game/content/monster_files.hpp"
#include "game/content/rules_files.hpp"
#include "game/headless/replay/timeline_text.hpp"
#include "game/headless/runner.hpp"
#include "game/headless/script_mods.hpp"
#include "game/headless/script_writer.hpp"
#include "tests/unit/screens/player.hpp"

namespace screens {
namespace {

using content::Assets;
using content::Mod;
using content::NeededMod;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

const std::string marked_toad = fmt::format("{}\nlike = 'brute'\n", content::workshop_mark);
const std::string pond = R"(<map orientation="orthogonal" width="8" height="6" tilewidth="32" tileheight="32">
    <objectgroup><object type="hero" x="128" y="96"/><object type="spawn" x="60" y="130">
    <properties><property name="kind" value="toad"/></properties></object></objectgroup></map>)";
const formats::Files workshop_files{{"monsters/toad.toml", marked_toad}, {"rooms/pond.tmx", pond}};

class CarryingTest : public Player {
protected:
    [[nodiscard]] Assets with(std::vector<Mod> mods) const { return {scratch / "built_in", std::move(mods)}; }

    /// As `tellblade run` does. Gives the last hash.
    static std::uint64_t run(const std::filesystem::path& file, const Assets& given) {
        const Assets assets = headless::assets_for_script(file, given);
        const headless::Script script = headless::read_script(file, content::load_monsters(assets).roster);
        headless::Session session{content::load_rules(assets, script.start), script.start};
        headless::Runner{script, session}.run();
        return session.world().hash();
    }

    /// Leaves a moment and a recording. Gives the last hash.
    std::uint64_t play_in_the_pond(std::string_view toad) {
        scratch.write("assets/monsters/toad.toml", toad);
        launch(sim::RoomStart{.mode = sim::Mode::map, .room = scratch.write("assets/rooms/pond.tmx", pond)});
        wait(90);
        type({function_key(10)});
        const std::uint64_t hash = world().hash();
        app.reset();
        std::filesystem::rename(scratch / "assets", scratch / "moved");
        return hash;
    }

    [[nodiscard]] std::vector<std::string> stack_for(const std::string& lines, std::vector<Mod> given) const {
        std::vector<std::string> names;
        const Assets assets = headless::assets_for_script(scratch.write("a.tick", "tellblade 1\n" + lines),
                                                          with(std::move(given)));
        for (const Mod& mod : assets.mods()) names.push_back(mod.name());
        return names;
    }

    void come_back() {
        launch();
        type({Key::enter});
    }

    void play_a_run_with(std::string_view grafted_move) {
        sim::RoomStart start{.mode = sim::Mode::dungeon, .room = "warden.tmx", .visited = {"teaching.tmx"}};
        if (!grafted_move.empty()) start.blade.grafts.front() = {std::string{grafted_move}, 1};
        scratch.write("home/run.toml", to_text(SavedRun{start, {.sets_records = false}}));
        come_back();
        wait(20);
        app.reset();
    }

    /// Chooses Continue with no mod switched on.
    void come_back_without_mods() {
        app.emplace(with({}), Launch{.user_folder = scratch / "home"});
        type({Key::enter});
    }

    [[nodiscard]] std::vector<NeededMod> saved_mods() const {
        return parse_saved_run(text_of("home/run.toml"), "run.toml")->mods;
    }

    std::array<std::string, 2> written{"home/recordings/game-0001.tick", "home/moments/moment-0001.tick"};
};

TEST_F(CarryingTest, AWorkshopModTravelsInsideRecordingsAndMoments) {
    const std::uint64_t hash = play_in_the_pond(marked_toad);
    for (const std::string& file : written) {
        EXPECT_THAT(text_of(file),
                    StartsWith(fmt::format("tellblade 1\nmod assets {}\nroom mod:assets/rooms/pond.tmx\n",
                                           content::link_text(workshop_files))));
        EXPECT_EQ(run(scratch / file, with({})), hash) << file;
    }
}

TEST_F(CarryingTest, AnyOtherModIsNamedAndMayComeBackAsAZip) {
    const std::uint64_t hash = play_in_the_pond("like = 'brute'");
    const Mod zipped{scratch.write(
        "Assets.zip", formats::zip({{"monsters/toad.toml", "like = 'brute'"}, {"rooms/pond.tmx", pond}}))};
    for (const std::string& file : written) {
        EXPECT_REFUSED(run(scratch / file, with({})), ".tick:2: this needs the mod 'assets'");
        EXPECT_EQ(run(scratch / file, with({zipped})), hash) << file;
    }
}

TEST_F(CarryingTest, TheWorkshopWritesAMomentFromFilesInMemory) {
    const Mod under{"under", {{"tuning/a.toml", "hero.health = 77"}}};
    std::uint64_t hash = 0;
    {
        const content::Unpacked unpacked{workshop_files, "draft"};
        const sim::RoomStart start{.mode = sim::Mode::map, .room = unpacked.folder() / "rooms/pond.tmx"};
        headless::Timeline timeline{content::load_rules(with({under, Mod{unpacked.folder()}}), start), start};
        headless::Session session{timeline.rules(), start};
        while (session.ticks() < 90) {
            session.tick();
            timeline.add_tick(session);
        }
        hash = session.world().hash();
        const Assets others = with({Mod{"두꺼비 #1", {{"waves.toml", "stale"}}}, under});
        scratch.write("a.tick", headless::moment_text(timeline, session, {}, others,
                                                      {"두꺼비 #1", workshop_files, "rooms/pond.tmx"}));
    }
    EXPECT_EQ(run(scratch / "a.tick", with({under})), hash);
    EXPECT_REFUSED(run(scratch / "a.tick", with({})), "this needs the mod 'under'");
}

TEST_F(CarryingTest, CarriedModsLieAsTheyDidAndUnderFurtherOnes) {
    const std::string link = content::link_text(workshop_files);
    const Mod named{"named", workshop_files};
    const Mod extra{"extra", workshop_files};
    EXPECT_THAT(stack_for(fmt::format("mod a {0}\n\n# Why\nmod named\nmod b {0}\n", link), {named, extra}),
                ElementsAre("a", "named", "b", "extra"));
    EXPECT_THAT(stack_for("mod NAMED #mod=damaged", {named}), ElementsAre("named"));
    EXPECT_REFUSED(stack_for("mod a " + link.substr(0, 99), {}),
                   "a.tick:2: the mod 'a': the link is cut off");
    EXPECT_REFUSED(stack_for(repeated("mod a " + link + '\n', 33), {}),
                   "a.tick:34: a script may carry at most 32");
}

TEST_F(CarryingTest, AMisplacedModLineIsRefused) {
    const auto parse = [](const std::string& lines) {
        return headless::parse_script("tellblade 1\n" + lines, "a.tick", {});
    };
    EXPECT_REFUSED(parse("seed 1\nmod toad"), "a.tick:3: mod must come straight after the first line");
    EXPECT_REFUSED(parse("mod mods/toad"), "with no path");
    EXPECT_REFUSED(parse("room mod:toad/rooms/pond.tmx"), "this needs the line 'mod toad'");
    EXPECT_REFUSED(parse("mod toad\nroom mod:toad/../pond.tmx"), "there is no file");
}

TEST_F(CarryingTest, AnyModsNameReadsBackTheSame) {
    EXPECT_TRUE(rc::check([](std::string name, bool is_carried) {
        std::erase(name, '/');
        const std::vector<NeededMod> mods{{name + "x", is_carried ? content::link_text(workshop_files) : ""}};
        RC_ASSERT(headless::parse_script(headless::start_text({}, {}, mods), "a.tick", {}).mods == mods);
    }));
}

TEST_F(CarryingTest, OnlyAModThatCanChangePlayIsNeeded) {
    const auto is_needed = [&](const char* file) {
        return !content::needed_mods(with({Mod{"a", {{file, ""}}}})).empty();
    };
    for (const char* file :
         {"text/de.json", "sprites/hero.json", "sprites/hero.png", "effects.toml", "sounds/a.wav"})
        EXPECT_FALSE(is_needed(file)) << file;
    for (const char* file :
         {"monsters/a.toml", "tuning/a.toml", "waves.toml", "tiles/crypt.tsx", "sprites/toad.json"})
        EXPECT_TRUE(is_needed(file)) << file;
}

TEST_F(CarryingTest, NoPrivateFileOrEarlierRecordingIsCarried) {
    for (const auto& [path, bytes] : workshop_files) scratch.write("mine/" + path, bytes);
    scratch.write("mine/.notes");
    scratch.write("mine/earlier.tick");
    create_symlink(scratch.write("diary.txt"), scratch / "mine/diary.txt");
    const Assets assets = with({Mod{scratch / "mine"}});
    EXPECT_THAT(content::needed_mods(assets),
                ElementsAre(NeededMod{"mine", content::link_text(workshop_files)}));

    scratch.write("mine/sprites/large.png", std::string(content::link_limits.bytes, 'x'));
    EXPECT_THAT(content::needed_mods(assets), ElementsAre(NeededMod{"mine"}));
}

TEST_F(CarryingTest, ARunThatCannotGoOnNamesItsModAndCarriesIt) {
    scratch.write("assets/monsters/toad.toml", marked_toad);
    play_a_run_with("toad/slam");
    const std::string saved = text_of("home/run.toml");
    come_back_without_mods();
    EXPECT_EQ(app->screen(), Screen::question);
    EXPECT_THAT(app->title().question().words, HasSubstr("is off: assets."));
    app.reset();
    EXPECT_EQ(text_of("home/run.toml"), saved);

    const NeededMod missing = content::missing_mods(with({}), saved_mods()).at(0);
    app.emplace(with({Mod{missing.name, content::read_link(missing.link)}}),
                Launch{.user_folder = scratch / "home"});
    type({Key::enter});
    EXPECT_EQ(app->screen(), Screen::returning);
    EXPECT_EQ(world().now(), 20);
}

TEST_F(CarryingTest, ARunThatWouldChangeNamesItsModAndAsks) {
    scratch.write("assets/tuning/fast.toml", "hero.speed = 7");
    play_a_run_with("");
    EXPECT_THAT(saved_mods(), ElementsAre(NeededMod{"assets"}));
    const std::string saved = text_of("home/run.toml");
    come_back_without_mods();
    EXPECT_EQ(app->screen(), Screen::question);
    EXPECT_THAT(app->notices().text(), HasSubstr("not switched on: assets."));
    app.reset();
    EXPECT_EQ(text_of("home/run.toml"), saved);
}

TEST_F(CarryingTest, AModTooLargeForASavedRunIsOnlyNamedThere) {
    std::mt19937 chance{1};
    std::string noise(content::link_limits.bytes * 9 / 10, '\0');
    for (char& byte : noise) byte = static_cast<char>(chance());
    scratch.write("assets/monsters/noise.bin", noise);
    scratch.write("assets/monsters/toad.toml", marked_toad);
    play_a_run_with("toad/slam");
    EXPECT_THAT(saved_mods(), ElementsAre(NeededMod{"assets"}));
}

}  // namespace
}  // namespace screens

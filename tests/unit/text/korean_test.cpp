#include <cstdlib>
#include <set>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "engine/platform/png.hpp"
#include "game/sim/monsters/monster.hpp"
#include "tests/unit/game_files.hpp"
#include "tests/unit/screens/player.hpp"
#include "tests/unit/text/entries.hpp"

// A Korean player meets no English but names: of states, keys, commands and files.

namespace screens {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using LatinWords = std::set<std::string, std::less<>>;

LatinWords latin_words_in(std::string_view text) {
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_";
    LatinWords words;
    for (std::size_t at = text.find_first_of(letters); at != std::string_view::npos;
         at = text.find_first_of(letters, at)) {
        const std::size_t end = std::min(text.find_first_not_of(letters, at), text.size());
        // One that is cut short cannot be known, and one letter is a key.
        if (end - at > 1 && !text.substr(end).starts_with("…")) words.emplace(text.substr(at, end - at));
        at = end;
    }
    return words;
}

class InKorean : public Player {
protected:
    InKorean() {
        allow(
            "Enter Esc Space Shift Tab PgUp Alt Backspace tellblade Tellblade check run tick toml json "
            "damaged");
        allow((scratch / "home").string());
    }

    void allow(std::string_view names) { allowed.merge(latin_words_in(names)); }

    void allow(const fsm::Listing& chart) {
        allow(chart.name);
        for (int state = 0; state < chart.state_count(); ++state) allow(chart.state(state).name);
        for (const fsm::RowInfo& row : chart.rows)
            allow(fmt::format("{} {} {}", row.cause, row.weight, row.action));
        for (const fsm::Condition& condition : chart.conditions) allow(condition.name);
        for (const std::string_view tag : chart.tag_names) allow(tag);
    }

    [[nodiscard]] LatinWords english_in(std::string_view text) const {
        LatinWords words = latin_words_in(text);
        std::erase_if(words, [&](const std::string& word) { return allowed.contains(word); });
        return words;
    }

    void expect_no_english_on_screen(const std::string& name) {
        for (const sim::Actor* actor : world().actors()) {
            allow(fmt::format("any {} {}", actor->name, actor->kind()));
            allow(*actor->state().chart);
            if (const std::optional<fsm::View> companion = actor->companion()) allow(*companion->chart);
        }
        gfx::Image picture;
        const auto drawn = app->art().layout_log->record([&] { picture = draw(); });
        for (const gfx::LayoutLog::Entry& entry : drawn)
            EXPECT_THAT(english_in(entry.text), IsEmpty()) << name;
        if (const char* folder = std::getenv("TELLBLADE_PICTURES"))
            platform::save_png(gfx::opaque(picture),
                               std::filesystem::path{folder} / ("korean_" + name + ".png"));
    }

    void expect_notice(std::string_view part) {
        EXPECT_THAT(app->notices().text(), HasSubstr(part));
        EXPECT_THAT(english_in(app->notices().text()), IsEmpty());
    }

    void open_in_korean(Launch how = {}) {
        how.system_languages = {"ko_KR"};
        open(std::move(how));
    }

    void point_at(gfx::Point place) { app->handle(platform::MouseEvent{place}); }

    LatinWords allowed;
};

TEST_F(InKorean, TheTextHasNone) {
    allow("text de efont unicode AI Language if else Any State zip assets monsters rooms Ctrl");
    for (auto [key, text] : test::entries_of("ko")) {
        for (std::size_t open = text.find('{'); open != std::string::npos; open = text.find('{'))
            text.erase(open, text.find('}') + 1 - open);
        EXPECT_THAT(english_in(text), IsEmpty()) << key;
    }
}

TEST_F(InKorean, AReplayAndInsightHaveNone) {
    const auto file = scratch.write(
        "fight.tick",
        "tellblade 1\nspawn archer 4 0\nspawn skeleton -3 0\nwait 200\nexpect hero.hp 1\nwait 20\n");
    open_in_korean({.replay = headless::read_script(file, test::roster())});
    for (const sim::TuningKey& key : world().tuning().keys()) {
        if (key.name.ends_with("_range")) allow(key.name.substr(0, key.name.rfind('_')));
        if (key.name.ends_with(".range")) allow(key.name);
    }
    wait(100);
    expect_no_english_on_screen("replay");
    type({Key::space});
    ASSERT_TRUE(wait_until([&] { return app->is_still(); }));
    for (const int x : {100, 463}) {
        point_at({x, 337});
        expect_no_english_on_screen("replay_paused");
    }
    type({insight_key});
    for (std::size_t actor = 0; actor < world().actors().size(); ++actor) {
        type({function_key(3)});
        point_at({static_cast<int>(actor) * 40 + 100, 130});
        expect_no_english_on_screen(fmt::format("insight_{}", actor));
    }
}

TEST_F(InKorean, InsightAtTheEndOfAGameHasNone) {
    open_in_korean(
        {.straight_into = sim::RoomStart{
             .mode = sim::Mode::dungeon, .room = "warden.tmx", .visited = {"teaching.tmx"}, .health = 1}});
    type({insight_key, function_key(1)});
    for (const sim::TuningKey& key : world().tuning().keys()) {
        if (key.name.starts_with("slime.")) allow(key.name.substr(0, key.name.rfind('_')));
    }
    expect_no_english_on_screen("insight_live");
    ASSERT_TRUE(wait_until([&] { return !hero().alive(); }));
    wait(2);
    expect_no_english_on_screen("insight_game_over");
}

TEST_F(InKorean, AMistakeInThePlayersFilesIsExplained) {
    allow("settings");
    scratch.write("home/settings.toml", "rumble = true\nmusic_percent = 300\n");
    scratch.write("home/run.toml", "version = = 2\n");
    testing::internal::CaptureStderr();
    open_in_korean();
    EXPECT_THAT(testing::internal::GetCapturedStderr(), HasSubstr("settings.toml:2: music_percent"));
    expect_notice("settings.toml 파일의 2번째 줄이 올바르지 않습니다.\n그 줄을 고치거나");
    expect_notice("run.toml.damaged 파일로");
    wait(10);
    expect_no_english_on_screen("damaged_files");
}

TEST_F(InKorean, AFileThatCannotBeWrittenIsExplained) {
    allow("settings dev full");
    permissions(scratch.write("home/settings.toml", "rumble = true\n"), std::filesystem::perms::owner_read);
    open_in_korean();
    type({Key::up, Key::up, Key::enter, Key::down, Key::right});
    expect_notice("settings.toml 파일이 읽기 전용");

    open_in_korean({.straight_into = sim::RoomStart{}, .trace = "/dev/full"});
    wait(2);
    expect_notice("저장 공간이 부족해");
}

TEST_F(InKorean, ABrokenModAndAMissingRecordingAreExplained) {
    allow("assets tuning mine gone");
    open_in_korean({.straight_into = sim::RoomStart{}});
    app->look_for_edits();
    scratch.write("assets/tuning/mine.toml", "[hero]\nsped = 3\n");
    ASSERT_TRUE(reloads());
    expect_notice("mine.toml 파일의 2번째 줄이 올바르지 않습니다. 파일을 고치거나");
    try {
        std::ignore = headless::read_script(scratch / "gone.tick", test::roster());
    } catch (const formats::InputError& error) {
        app->refuse_replay(error);
    }
    expect_notice("gone.tick 파일을 찾을 수 없습니다");
    expect_no_english_on_screen("broken_mod");
}

TEST_F(InKorean, AModsBrokenKoreanLeavesTheGamesOwn) {
    allow("assets text ko");
    scratch.write("assets/text/ko.json", "{");
    open_in_korean();
    expect_notice("ko.json 파일의 1번째 줄");
}

TEST(Errors, ReachTheScreenOnlyThroughNotices) {
    for (const auto& file : content::files_under(TELLBLADE_SOURCE_DIR "/game/screens")) {
        if (file.filename() == "notices.cpp") continue;
        const std::string code = formats::read_file(file);
        EXPECT_TRUE(code.find(".what()") == std::string::npos && code.find("->what()") == std::string::npos)
            << file << " would show a cause in English: use Notices::warn or Notices::explain";
    }
}

}  // namespace
}  // namespace screens

#include <gmock/gmock.h>

#include "tests/unit/screens/player.hpp"

namespace screens {
namespace {

class LanguageChoice : public Player {
protected:
    [[nodiscard]] const std::string& language_on(std::vector<std::string> system_languages) {
        open({.system_languages = std::move(system_languages)});
        return app->art().catalogue.language();
    }

    /// From the title.
    void step_language(Key way) {
        type({Key::up, Key::up, Key::enter, Key::up, Key::up, Key::up, Key::up, Key::up, way});
    }
};

TEST_F(LanguageChoice, ANewPlayerGetsTheSystemsFirstThatTheGameHas) {
    EXPECT_EQ(language_on({"fr-FR", "fr", "ko-KR", "ko", "en"}), "ko");
    EXPECT_EQ(language_on({"en-US", "en", "ko"}), "en");
    EXPECT_EQ(language_on({"fr"}), "en");
    EXPECT_EQ(app->notices().text(), "");
    scratch.write("assets/text/pt-BR.json", R"({"title.horde": "Horda"})");
    EXPECT_EQ(language_on({"pt-br", "pt"}), "pt-BR");
}

TEST_F(LanguageChoice, OneMadeInTheOptionsIsKeptOnAnySystem) {
    ASSERT_EQ(language_on({"ko"}), "ko");
    step_language(Key::right);
    EXPECT_EQ(app->art().catalogue.language(), "en");
    EXPECT_EQ(language_on({"ko"}), "en");
    step_language(Key::left);
    EXPECT_EQ(language_on({"en"}), "ko");
}

TEST_F(LanguageChoice, AnotherOptionDoesNotFixIt) {
    ASSERT_EQ(language_on({"en"}), "en");
    type({Key::up, Key::up, Key::enter, Key::down, Key::right});
    ASSERT_TRUE(exists(scratch / "home/settings.toml"));
    EXPECT_EQ(language_on({"ko"}), "ko");
}

TEST_F(LanguageChoice, SettingsOfTheFirstReleaseFollowTheSystem) {
    scratch.write("home/settings.toml",
                  formats::read_file(TELLBLADE_SOURCE_DIR "/tests/unit/screens/version_1/settings.toml"));
    EXPECT_EQ(language_on({"ko"}), "ko");
    EXPECT_EQ(app->settings().music_percent, 30);
    EXPECT_EQ(app->notices().text(), "");
}

TEST_F(LanguageChoice, TheFirstNoticeIsInIt) {
    scratch.write("home/records.toml", "version = 99\n");
    ASSERT_EQ(language_on({"ko"}), "ko");
    EXPECT_THAT(app->notices().text(), testing::HasSubstr("더 새로운 버전"));
}

TEST_F(LanguageChoice, WithoutTheFontItIsEnglishAndSaysWhy) {
    create_directory(scratch / "built_in/unicode-font");
    ASSERT_EQ(language_on({"en"}), "en");
    draw();
    EXPECT_EQ(app->art().unicode_font->fault(), "") << "English has no need to open it";
    EXPECT_EQ(language_on({"ko"}), "en");
    EXPECT_THAT(app->notices().text(), testing::ContainsRegex("ko needs the font.*b12.pcf.gz"));
}

}  // namespace
}  // namespace screens

#include <gmock/gmock.h>

#include "engine/platform/languages.hpp"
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
        type({Key::up, Key::up, Key::enter, Key::up, Key::up, Key::up, Key::up, Key::up, Key::up, way});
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

TEST_F(LanguageChoice, AFileIsFoundUnderAnySpellingOfItsLanguage) {
    for (const std::string name :
         {"pt_BR", "zh-Hans", "zh_Hant", "sr", "sr@latin", "nb_NO", "es-419", "es", "fr-rCA"})
        scratch.write("assets/text/" + name + ".json", R"({"title.horde": "X"})");
    for (const auto& [system, file] :
         std::vector<std::pair<std::string, std::string>>{{"pt_BR", "pt_BR"},
                                                          {"pt-BR", "pt_BR"},
                                                          {"pt-PT", "pt_BR"},
                                                          {"pt", "pt_BR"},
                                                          {"zh_CN", "zh-Hans"},
                                                          {"zh", "zh-Hans"},
                                                          {"zh_TW", "zh_Hant"},
                                                          {"zh-HK", "zh_Hant"},
                                                          {"zh-Hans-HK", "zh-Hans"},
                                                          {"sr_RS", "sr"},
                                                          {"sr_RS@latin", "sr@latin"},
                                                          {"sr-Latn-RS", "sr@latin"},
                                                          {"no", "nb_NO"},
                                                          {"es-419", "es-419"},
                                                          {"es_ES@euro", "es"},
                                                          {"fr_CA", "fr-rCA"},
                                                          {"C", "en"}}) {
        const content::Catalogue text{content::Assets{scratch / "built_in", scratch / "assets"}, system};
        EXPECT_EQ(text.language(), file) << system;
    }
    EXPECT_EQ(language_on({"de_DE", "zh_CN", "en"}), "zh-Hans");
    EXPECT_EQ(app->notices().text(), "");
}

TEST_F(LanguageChoice, AnotherScriptIsNoFallback) {
    scratch.write("assets/text/zh_CN.json", R"({"title.horde": "X"})");
    EXPECT_EQ(language_on({"zh-Hans"}), "zh_CN");
    EXPECT_EQ(language_on({"zh_TW", "ko"}), "ko");
    scratch.write("assets/text/zh.json", R"({"title.horde": "X"})");
    EXPECT_EQ(language_on({"zh_TW", "ko"}), "zh");
}

TEST_F(LanguageChoice, ARegionsFileNeedsOnlyWhatDiffers) {
    scratch.write("assets/text/ko_KR.json", R"({"title.horde": "떼"})");
    ASSERT_EQ(language_on({"ko-KR"}), "ko_KR");
    EXPECT_EQ(app->art().catalogue.text("title.horde"), "떼");
    EXPECT_EQ(app->art().catalogue.text("menu.quit"), "종료");
}

TEST_F(LanguageChoice, AFileForTheSystemIsTakenAsSoonAsItIsSaved) {
    ASSERT_EQ(language_on({"de_AT"}), "en");
    scratch.write("assets/text/de.JSON", R"({"title.horde": "Meute"})");
    ASSERT_TRUE(reloads());
    EXPECT_EQ(app->art().catalogue.text("title.horde"), "Meute");
}

TEST_F(LanguageChoice, NoFileIsIgnoredInSilence) {
    for (const std::string name : {"de.json.txt", "fr.po", "it/strings.json", "pt_BR.json"}) {
        remove_all(scratch / "assets/text");
        for (const std::string& file :
             std::vector<std::string>{name, "pt-BR.json", "pt-BR.json~", "README.md"})
            scratch.write("assets/text/" + file, R"({"title.horde": "X"})");
        ASSERT_EQ(language_on({"ko"}), "ko");
        EXPECT_THAT(app->notices().text(), testing::HasSubstr(name + " 파일은 쓰이지 않습니다"));
        formats::Findings findings;
        content::check_text_folder(app->art().assets, formats::Reporter{findings});
        ASSERT_EQ(findings.warnings.size(), 1U) << name;
        EXPECT_THAT(findings.warnings.begin()->first.first, testing::EndsWith(name));
    }
    scratch.write("assets/text/de.json", R"({"Horde": "Meute"})");
    ASSERT_EQ(language_on({"de"}), "de");
    EXPECT_THAT(app->notices().text(), testing::HasSubstr("de.json:1: unknown key 'Horde'"));
}

TEST(SystemLanguages, FollowGettextAndKeepTheScript) {
    setenv("LANGUAGE", "pt_BR:de", 1);
    setenv("LC_ALL", "", 1);
    setenv("LC_MESSAGES", "sr_RS.UTF-8@latin", 1);
    setenv("LANG", "en_US.UTF-8", 1);
    std::vector<std::string> languages = platform::system_languages();
    languages.resize(4);
    EXPECT_THAT(languages, testing::ElementsAre("pt_BR", "de", "sr_RS@latin", "en_US"));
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

#include "game/content/mods/link.hpp"

#include <random>

#include "engine/formats/base64.hpp"
#include "tests/unit/formats/scratch.hpp"
#include "tests/unit/mods/any_files.hpp"

namespace content {
namespace {

const formats::Files linked{{"monsters/toad.toml", repeated("like = 'bat'\n", 9)},
                            {"rooms/pond.tmx", "<map/>"}};

std::string wrapped(std::string text, std::string_view line_break) {
    for (std::size_t at = 3; at < text.size(); at += 40) text.insert(at, line_break);
    return text;
}

TEST(LinkTest, AnyFilesComeBackTheSame) {
    EXPECT_TRUE(rc::check([] {
        const formats::Files files = any_files();
        const std::string link = link_text(files);
        RC_ASSERT(link.find_first_not_of(alphabet_of(formats::Base64::url), link_start.size()) == link.npos);
        RC_ASSERT(read_link(link) == files);
    }));
}

TEST(LinkTest, ItIsReadAsPeoplePasteIt) {
    const std::string link = link_text(linked);
    const std::string letters = link.substr(link_start.size());
    const std::string address = "https://example.org/a%20b/?lang=ko" + link;
    for (const std::string& pasted :
         {address, " \t" + link + "\r\n", "<" + address + ">", address + ".", "[toad](" + address + ")",
          "Try this: " + address + " and tell me!", "이거 해 봐 " + address + "입니다", wrapped(link, "\r\n"),
          wrapped(address, "\n> "), wrapped(address, "\u200b"), "%23mod%3D" + wrapped(letters, "%0A"),
          "#mod=%55" + letters.substr(1), address + "==&from=chat"}) {
        EXPECT_TRUE(is_link(pasted)) << pasted;
        EXPECT_EQ(read_link(pasted), linked) << pasted;
    }
}

TEST(LinkTest, OtherTextIsNoLink) {
    for (const char* text : {"", "toad", "https://example.org/#modern", "mod=UEsDBA"}) {
        EXPECT_FALSE(is_link(text)) << text;
        EXPECT_REFUSED(read_link(text), "this is not a mod's link");
    }
}

TEST(LinkTest, OneThatIsCutAnywhereSaysSo) {
    const std::string link = link_text(linked);
    for (std::size_t length = link_start.size(); length < link.size(); ++length)
        EXPECT_REFUSED(read_link(link.substr(0, length)), "the link is cut off or damaged") << length;
}

TEST(LinkTest, AWrongLetterNeverGivesOtherFiles) {
    const std::string link = link_text(linked);
    for (std::size_t at = link_start.size(); at < link.size(); ++at) {
        for (const char letter : {'A', 'x', '7', '_'}) {
            const std::string changed = std::string{link}.replace(at, 1, 1, letter);
            if (trouble_of([&] { return read_link(changed); })) continue;
            EXPECT_EQ(read_link(changed), linked) << at << letter;
        }
    }
}

TEST(LinkTest, TheLargestModFitsAndALargerOneIsRefused) {
    std::mt19937 chance{1};
    formats::Files files;
    for (std::size_t count = 0; count < link_limits.files; ++count) {
        std::string& bytes = files[repeated("n", 230) + std::to_string(count)];
        while (bytes.size() < link_limits.bytes / link_limits.files) bytes += static_cast<char>(chance());
    }
    EXPECT_TRUE(read_link(link_text(files)) == files);

    files.begin()->second += '!';
    EXPECT_FALSE(fits_in_link(files));
    EXPECT_REFUSED(link_text(files), "too large for a link");
    const formats::Files bomb{{"a", std::string(link_limits.bytes + 1, '\0')}};
    EXPECT_REFUSED(read_link("#mod=" + to_base64(formats::zip(bomb), formats::Base64::url)),
                   "too large for a link");
    EXPECT_REFUSED(read_link("#mod=" + std::string(3 * link_limits.bytes, 'A')), "too large for a link");
}

}  // namespace
}  // namespace content

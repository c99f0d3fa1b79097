#include <cstdlib>
#include <ctime>

#include "engine/formats/base64.hpp"
#include "engine/formats/portable_names.hpp"
#include "tests/unit/formats/scratch.hpp"
#include "tests/unit/mods/any_files.hpp"

namespace formats {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::Key;

/// A zip of small files with names that `zip` would refuse or change. No checksum covers a name.
std::string zip_named(const std::vector<std::string>& names) {
    const auto stand_in = [&](std::size_t index) {
        return std::string(names[index].size(), static_cast<char>('Q' + index));
    };
    Files files;
    for (std::size_t index = 0; index < names.size(); ++index) files[stand_in(index)] = "x";
    std::string bytes = zip(files);
    for (std::size_t index = 0; index < names.size(); ++index) {
        bytes.replace(bytes.find(stand_in(index)), names[index].size(), names[index]);
        bytes.replace(bytes.rfind(stand_in(index)), names[index].size(), names[index]);
    }
    return bytes;
}

/// Changes a field of the first file in the zip's listing.
std::string with_field(std::string bytes, std::size_t offset, std::string_view value) {
    return bytes.replace(bytes.find("PK\1\2") + offset, value.size(), value);
}

constexpr std::size_t flags_at = 8;
constexpr std::size_t method_at = 10;
constexpr std::size_t packed_size_at = 20;
constexpr std::size_t size_at = 24;
constexpr std::size_t unix_mode_at = 40;

TEST(ArchiveTest, AnyFilesComeBackTheSame) {
    EXPECT_TRUE(rc::check([] {
        const Files files = any_files();
        RC_ASSERT(unzip(zip(files), "a.zip") == files);
    }));
}

TEST(ArchiveTest, TheSameFilesGiveTheSameBytesInAnyTimeZone) {
    const auto zip_in = [](const char* zone) {
        setenv("TZ", zone, 1);
        tzset();
        return zip({{"monsters/toad.toml", repeated("like = 'bat'\n", 20)}});
    };
    EXPECT_EQ(zip_in("KST-9"), zip_in("HST10"));
    EXPECT_EQ(zip_in("AEST-10AEDT,M10.1.0,M4.1.0"), zip_in("UTC0"));
}

TEST(ArchiveTest, AZipThatIsCutAnywhereIsRefused) {
    const std::string whole = zip({{"a.toml", repeated("toad ", 50)}, {"b/c.png", "picture"}});
    for (std::size_t length = 0; length < whole.size(); ++length)
        EXPECT_EQ(trouble_of([&] { return unzip(whole.substr(0, length), "a.zip"); }), Trouble::broken_zip)
            << length;
    EXPECT_REFUSED(unzip(whole.substr(0, 60), "a.zip"), "a.zip:1: the zip is cut off or damaged");
    EXPECT_REFUSED(unzip("<html>", "a.zip"), "a.zip:1: this is not a zip");
}

TEST(ArchiveTest, ChangedBytesAreNoticed) {
    std::string bytes = zip({{"a.toml", "health = 40"}});
    bytes[bytes.find("a.toml") + 8] ^= 1;
    EXPECT_REFUSED(unzip(bytes, "a.zip"), "the zip is damaged at 'a.toml'");
}

TEST(ArchiveTest, ANameThatIsNotSafeEverywhereIsRefused) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"../evil.toml", "leads out of its folder"},
        {"rooms/../../evil", "leads out of its folder"},
        {"..\\evil.toml", "leads out of its folder"},
        {"/tmp/evil.toml", "is an absolute path"},
        {"C:\\evil.toml", "is an absolute path"},
        {"\\\\share\\evil", "is an absolute path"},
        {"a.toml:stream", "has a character that Windows forbids"},
        {"two\nlines", "has a character that Windows forbids"},
        {"rooms//a.tmx", "has an empty part"},
        {"rooms./a.tmx", "has a part that ends in a dot or a space"},
        {"monsters/NUL.toml", "is that of a device"},
        {"aux/a.toml", "is that of a device"},
        {"com1 .txt", "is that of a device"},
        {repeated("a/", deepest_portable_name) + "a", "is more than 16 levels deep"}};
    for (const auto& fault : faults) {
        EXPECT_REFUSED(unzip(zip_named({fault.first}), "a.zip"), fault.second) << fault.first;
        EXPECT_EQ(trouble_of([&] { return zip({{fault.first, ""}}); }), Trouble::bad_name) << fault.first;
    }
    EXPECT_EQ(name_fault(std::string(longest_portable_name + 1, 'a')), "is longer than 240 bytes");
    EXPECT_EQ(name_fault("monsters/console.toml"), std::nullopt);
    EXPECT_EQ(name_fault("comet/..a"), std::nullopt);
}

TEST(ArchiveTest, NamesThatSomeSystemWouldConfuseAreRefused) {
    EXPECT_REFUSED(unzip(zip_named({"a/b.toml", "a/b.toml"}), "a.zip"), "'a/b.toml' is there twice");
    EXPECT_REFUSED(unzip(zip_named({"a/b.toml", "a\\b.toml"}), "a.zip"), "'a/b.toml' is there twice");
    EXPECT_REFUSED(unzip(zip_named({"a/b.toml", "a/B.toml"}), "a.zip"), "clashes with 'a/b.toml'");
    EXPECT_REFUSED(unzip(zip_named({"été/b.toml", "ÉTÉ/c.toml"}), "a.zip"), "clashes with 'été'");
    EXPECT_REFUSED(unzip(zip_named({"rooms", "rooms/a.tmx"}), "a.zip"), "both a file and a folder");
}

TEST(ArchiveTest, EachSystemsSpellingGivesTheSameName) {
    const auto unmarked = [](const std::string& name) {
        return with_field(zip_named({name}), flags_at, "\0\0"s);
    };
    for (const std::string& name : {"rooms/못.tmx"s, "rooms\\못.tmx"s, "./rooms/못.tmx"s,
                                    "rooms/\u1106\u1169\u11ba.tmx"s,  // macOS
                                    "rooms/\xb8\xf8.tmx"s})           // Korean Windows
        EXPECT_THAT(unzip(unmarked(name), "a.zip"), ElementsAre(Key("rooms/못.tmx"))) << name;
    EXPECT_THAT(unzip(unmarked("\x82tang.tmx"), "a.zip"), ElementsAre(Key("étang.tmx")));
}

TEST(ArchiveTest, WhatSystemsAddIsLeftOut) {
    const std::string bytes = zip_named({"__MACOSX/a/._b.toml", "a/.DS_Store", "a/._b.toml", "a/Thumbs.db",
                                         "a/Icon\r", "a/empty\\", "a/b.toml"});
    EXPECT_THAT(unzip(bytes, "a.zip"), ElementsAre(Key("a/b.toml")));
}

TEST(ArchiveTest, LinksPasswordsAndRareMethodsAreRefused) {
    const std::string bytes = zip({{"a.toml", "/etc"}});
    EXPECT_REFUSED(unzip(with_field(bytes, unix_mode_at, "\xff\xa1"), "a.zip"),
                   "'a.toml' is a symbolic link");
    EXPECT_REFUSED(unzip(with_field(bytes, flags_at, "\1"), "a.zip"), "needs a password");
    EXPECT_REFUSED(unzip(with_field(bytes, method_at, "\x0e"), "a.zip"), "is packed in a rare way");
}

TEST(ArchiveTest, TheLimitsAreExact) {
    const std::string bytes = zip({{"a", std::string(600, 'a')}, {"b", std::string(400, 'b')}});
    EXPECT_EQ(unzip(bytes, "a.zip", {.bytes = 1000, .files = 2}).size(), 2);
    EXPECT_EQ(trouble_of([&] { return unzip(bytes, "a.zip", {.bytes = 999, .files = 2}); }),
              Trouble::too_large);
    EXPECT_REFUSED(unzip(bytes, "a.zip", {.bytes = 1000, .files = 1}), "more than 1 files");
}

TEST(ArchiveTest, AFalseSizeGainsNothing) {
    const std::string bytes = zip({{"a", std::string(100'000, 'a')}});
    const auto read = [&](std::size_t offset, const std::string& value) {
        return unzip(with_field(bytes, offset, value), "a.zip", {.bytes = 200'000});
    };
    EXPECT_REFUSED(read(size_at, "\x0a\0\0\0"s), "the zip is damaged at 'a'");
    EXPECT_REFUSED(read(size_at, "\0\0\0\0"s), "the zip is damaged at 'a'");
    EXPECT_REFUSED(read(size_at, "\0\0\2\0"s), "the zip is damaged at 'a'");
    EXPECT_REFUSED(read(size_at, "\0\0\0\x7f"s), "when unpacked");
    EXPECT_REFUSED(read(packed_size_at, "\0\0\0\x7f"s), "the zip is damaged at 'a'");
}

TEST(ArchiveTest, Base64IsThatOfTheStandard) {
    EXPECT_EQ(to_base64("foobar", Base64::standard), "Zm9vYmFy");
    EXPECT_EQ(to_base64("\xfb\xff", Base64::url), "-_8");
    EXPECT_EQ(from_base64("+/8=\n", Base64::standard), "\xfb\xff");
    EXPECT_EQ(from_base64("+/8", Base64::url), std::nullopt);
    EXPECT_TRUE(rc::check([](const std::string& bytes) {
        RC_ASSERT(from_base64(to_base64(bytes, Base64::url), Base64::url).value() == bytes);
    }));
}

}  // namespace
}  // namespace formats

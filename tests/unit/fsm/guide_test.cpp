#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace fsm_test {
namespace {

/// Without indentation, since an excerpt stands at the margin.
std::string read_unindented(const std::filesystem::path& file) {
    std::ifstream stream{TELLBLADE_SOURCE_DIR / file};
    EXPECT_TRUE(stream) << file;
    std::string text = "\n";
    for (std::string line; std::getline(stream >> std::ws, line);) text += line + '\n';
    return text;
}

// The line before a block of code is `<!-- PATH -->`, and the block is a run of whole lines from that file.
TEST(TheGuide, QuotesOnlyFilesThatTheTestsBuild) {
    std::istringstream guide{read_unindented("engine/fsm/README.md")};
    int blocks = 0;
    for (std::string before, line; std::getline(guide, line); before = line) {
        if (line != "```cpp" && line != "```toml" && line != "```cmake") continue;
        ASSERT_THAT(before, testing::MatchesRegex("<!-- [^ ]+ -->")) << "a block names no file";
        std::string block = "\n";
        while (std::getline(guide, line) && line != "```") block += line + '\n';
        EXPECT_THAT(read_unindented(before.substr(5, before.size() - 9)), testing::HasSubstr(block))
            << before;
        ++blocks;
    }
    EXPECT_GT(blocks, 0);
}

}  // namespace
}  // namespace fsm_test

#include <fsm/names.hpp>
#include <gtest/gtest.h>

#include "engine/formats/text_file.hpp"
#include "tests/fuzz/readers.hpp"
#include "tests/unit/formats/scratch.hpp"

namespace fuzz {
namespace {

TEST(FuzzTest, NoSeedOrFindingDoesHarm) {
    const Scratch scratch;
    Readers readers{scratch / "inputs"};
    const std::filesystem::path here = TELLBLADE_SOURCE_DIR "/tests/fuzz";
    int inputs = 0;
    for (std::size_t target = 0; target < fsm::names<Target>.size(); ++target) {
        for (const char* kind : {"seeds", "findings"}) {
            for (const auto& file : content::files_under(here / kind / fsm::names<Target>.at(target))) {
                EXPECT_NO_THROW(readers.feed(static_cast<Target>(target), formats::read_file(file))) << file;
                ++inputs;
            }
        }
    }
    EXPECT_GT(inputs, 0);
}

}  // namespace
}  // namespace fuzz

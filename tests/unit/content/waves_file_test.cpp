#include "game/content/waves_file.hpp"

#include <gtest/gtest.h>

#include "tests/unit/formats/scratch.hpp"
#include "tests/unit/game_files.hpp"

namespace content {
namespace {

class WavesFile : public testing::Test {
protected:
    sim::WaveTable read(const std::string& text) {
        return read_waves(scratch.write("waves.toml", text), test::roster());
    }
    sim::WaveTable read_mix(const std::string& lines) {
        return read("[cost]\nbat = 5\nslime = 2\n[[mix]]\n" + lines);
    }

    Scratch scratch;
};

TEST_F(WavesFile, GivesAnExtraThePostOfItsKind) {
    const sim::Mix mix = read_mix("back = ['bat']\nextras = ['bat', 'slime']\nroles = ['siege']").mixes.at(0);
    EXPECT_EQ(mix.extras.at(0).post, sim::Post::back);
    EXPECT_EQ(mix.extras.at(1).post, sim::Post::round);
    EXPECT_EQ(mix.roles, std::vector{sim::RoomRole::siege});
}

TEST_F(WavesFile, ReadsTheSameHoweverItIsTyped) {
    const sim::WaveTable table = read(
        "\xEF\xBB\xBFhorde = []\r\n[Cost]\r\nBAT = \"5\"\r\n[[ mix ]]\r\n\tFront = 'Bat'\r\nextras = []");
    EXPECT_EQ(table.costs.at("bat"), 5);
    EXPECT_EQ(table.mixes.at(0).members.at(0).kind, "bat");
    EXPECT_EQ(table.mixes.at(0).members.at(0).post, sim::Post::front);
}

TEST_F(WavesFile, NamesEachMistakeWithItsLine) {
    EXPECT_REFUSED(read_mix("front = ['batt']"), "waves.toml:5: unknown kind 'batt'");
    EXPECT_REFUSED(read_mix("front = ['archer']"), ":5: 'archer' needs a line under [cost]");
    EXPECT_REFUSED(read_mix("front = [1]"), ":5: this must be a list of names");
    EXPECT_REFUSED(read_mix("front = ['bat']\nbehind = ['bat']"), ":6: unknown key 'behind'");
    EXPECT_REFUSED(read_mix("front = ['bat']\nroles = ['seige']"), ":6: unknown role 'seige'");
    EXPECT_REFUSED(read_mix("extras = ['bat']"), ":4: a mix needs 1 to 40 monsters");
    EXPECT_REFUSED(read("[cost]\nbat = 0"), ":2: this must be a whole number from 1 to");
    EXPECT_REFUSED(read("[cost]\nbatt = 1"), ":2: unknown kind 'batt'");
    EXPECT_REFUSED(read(""), "at least one [[mix]]");
}

}  // namespace
}  // namespace content

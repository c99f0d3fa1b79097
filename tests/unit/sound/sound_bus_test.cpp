#include "engine/platform/sound_bus.hpp"

#include <algorithm>
#include <vector>

#include <gtest/gtest.h>

namespace sound_test {
namespace {

using platform::Priority;
using platform::SoundBus;

/// The last left and right samples of a tenth of a second, over music that holds one value.
std::pair<float, float> settled(SoundBus& bus, float music = 0) {
    std::vector<float> stream(platform::sample_rate / 5, music);
    bus.mix(stream);
    EXPECT_LE(std::ranges::max(stream), SoundBus::ceiling + 1e-6F);
    return {stream.at(stream.size() - 2), stream.back()};
}

std::vector<std::int16_t> steady(std::int16_t level) {
    std::vector<std::int16_t> samples(platform::sample_rate, level);
    return samples;
}

TEST(SoundBus, AnUrgentSoundStaysAboveAnyDin) {
    const auto loud = steady(30'000);
    const auto tell = steady(8192);
    SoundBus bus;
    bus.play({tell, 1, -1, Priority::urgent});
    for (int voice = 0; voice < 100; ++voice) bus.play({loud, 1, 1});
    const auto [left, right] = settled(bus);
    EXPECT_NEAR(left, 0.354F, 0.001F);
    EXPECT_NEAR(right, 0.3F, 0.001F);
}

TEST(SoundBus, NothingGoesOverTheCeiling) {
    const auto loud = steady(32'767);
    SoundBus bus;
    for (int voice = 0; voice < 100; ++voice) bus.play({loud, 1, 0, Priority::urgent});
    EXPECT_NEAR(settled(bus, 1).first, SoundBus::ceiling, 0.001F);
}

TEST(SoundBus, ALowerSoundTakesNoVoiceFromAHigher) {
    const auto soft = steady(100);
    SoundBus bus;
    for (std::size_t voice = 0; voice < SoundBus::voice_count; ++voice) bus.play({soft, 1, -1});
    bus.play({soft, 1, 1, Priority::ambient});
    EXPECT_EQ(settled(bus).second, 0);
    bus.play({soft, 1, 1, Priority::urgent});
    EXPECT_GT(settled(bus).second, 0);
}

TEST(SoundBus, MusicGlidesToANewGain) {
    SoundBus bus;
    bus.music_gain = 0;
    EXPECT_NEAR(settled(bus, 0.5F).first, 0.5F * (1 - 0.1F / SoundBus::glide_seconds), 0.001F);
}

}  // namespace
}  // namespace sound_test

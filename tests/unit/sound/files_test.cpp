#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <optional>
#include <set>

#include <fsm/names.hpp>
#include <gmock/gmock.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/text_file.hpp"
#include "game/content/assets.hpp"
#include "game/sim/monsters/roster.hpp"
#include "game/sim/scene/actor.hpp"
#include "game/sim/scene/event.hpp"
#include "game/view/sound/soundscape.hpp"
#include "tests/unit/game_files.hpp"
#include "tests/unit/sound/tape.hpp"

namespace sound_test {
namespace {

TEST(Effects, HaveHeadroomStartAtOnceAndEndInSilence) {
    std::size_t bytes = 0;
    for (const auto& file : content::files_under(built_in("sounds"))) {
        if (file.extension() != ".wav") continue;
        SCOPED_TRACE(file.string());
        const std::vector<std::int16_t> samples = platform::read_wav(built_in("sounds") / file);
        const auto size_of = [](std::int16_t sample) { return std::abs(sample); };
        const int peak = size_of(std::ranges::max(samples, {}, size_of));
        EXPECT_LT(peak, 0.81 * 32768);
        EXPECT_GT(peak, 0.05 * 32768);
        const auto onset =
            std::ranges::find_if(samples, [&](int sample) { return std::abs(sample) > peak / 30; });
        EXPECT_LT(onset - samples.begin(), platform::sample_rate / 30);
        EXPECT_EQ(samples.back(), 0);
        bytes += samples.size() * sizeof samples[0];
    }
    EXPECT_GT(bytes, 1'000'000);
    EXPECT_LT(bytes, 11'000'000);
}

TEST(Effects, EveryKindHasItsOwnDeathAndEveryAttackItsOwnTell) {
    view::SoundBank bank{built_in};
    std::set heard{bank.find({"tell"}), bank.find({"death"})};
    for (const sim::Species* species : test::fighting_kinds()) {
        EXPECT_TRUE(heard.insert(bank.find({"death", species->name})).second) << species->name;
        for (const fsm::StateInfo& state : species->chart->states) {
            if (!state.tags.has(static_cast<int>(sim::Tag::tell))) continue;
            EXPECT_TRUE(heard.insert(bank.find({"tell", species->name, state.name})).second)
                << species->name << ' ' << state.name;
        }
    }
}

TEST(Effects, EveryEventAndCueHasOneThatANewKindFallsBackOn) {
    view::SoundBank bank{built_in};
    for (const std::string_view type : sim::event_types) {
        if (type == "transition" || type == "condition" || type == "fixture") continue;
        EXPECT_NE(bank.find({type, type == "swing" ? "first" : "wyvern", "pounce"}), nullptr) << type;
    }
    for (const std::string_view cue : fsm::names<view::MenuSound>)
        EXPECT_NE(bank.find({"cue", cue}), nullptr) << cue;
    EXPECT_EQ(bank.find({"state", "wyvern", "pounce"}), nullptr);
}

/// What `check_sounds` says when one file has these bytes instead, or is missing.
std::string complaint(const std::filesystem::path& replaced, const std::optional<std::string>& bytes) {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.path / replaced.filename();
    if (bytes) std::ofstream{file, std::ios::binary} << *bytes;
    setenv("SDL_AUDIODRIVER", "no-such-driver", 1);
    try {
        view::check_sounds(
            [&](const std::filesystem::path& path) { return path == replaced ? file : built_in(path); });
    } catch (const formats::InputError& error) {
        return error.what();
    }
    return "";
}

TEST(Check, NamesAFileThatIsMissingEmptyCutShortOrSomethingElse) {
    for (const std::filesystem::path file : {"sounds/dash.2.wav", "sounds/music/vault.ogg"}) {
        const std::string whole = formats::read_file(built_in(file));
        const auto names_it = testing::HasSubstr(file.filename().string() + ":1: ");
        EXPECT_EQ(complaint(file, whole), "");
        EXPECT_THAT(complaint(file, std::nullopt), names_it);
        EXPECT_THAT(complaint(file, ""), names_it);
        EXPECT_THAT(complaint(file, whole.substr(0, 1000)), names_it);
        EXPECT_THAT(complaint(file, "This is no sound at all."), names_it);
    }
}

TEST(Check, ReadsTheIndexAsEditorsSaveIt) {
    EXPECT_EQ(complaint("sounds/index.txt", "\xEF\xBB\xBF# Mine\r\n\r\n  dash.1.wav \r\ndash.2.wav"), "");
    EXPECT_THAT(complaint("sounds/index.txt", "dash.1.wav\ndash.mp3\n"), testing::HasSubstr("index.txt:2: "));
}

/// The last page of an Ogg file counts the frames.
std::size_t frames_of_ogg(const std::filesystem::path& file) {
    const std::string bytes = formats::read_file(file);
    std::uint64_t frames = 0;
    std::memcpy(&frames, &bytes[bytes.rfind("OggS") + 6], sizeof frames);
    return frames;
}

float largest_step(std::span<const float> samples) {
    float largest = 0;
    for (std::size_t at = 1; at < samples.size(); ++at)
        largest = std::max(largest, std::abs(samples[at] - samples[at - 1]));
    return largest;
}

class Loop : public testing::TestWithParam<const char*> {};

TEST_P(Loop, ComesRoundThroughTheMixerWithNoGapOrClick) {
    const std::filesystem::path file = built_in("sounds/music") / (std::string{GetParam()} + ".ogg");
    const std::size_t frames = frames_of_ogg(file);
    const Tape tape;
    std::optional<platform::Mixer> mixer{std::in_place};
    mixer->play(platform::Track{file});
    const Recording recording = tape.record(static_cast<double>(frames) / platform::sample_rate + 2);
    const std::jthread running = tape.run_free();
    mixer.reset();

    EXPECT_LT(recording.peak(), 0.75F);
    for (const std::span<const float> channel : {std::span{recording.left}, std::span{recording.right}}) {
        const std::span<const float> ear{
            std::ranges::find_if(channel, [](float sample) { return sample != 0; }), channel.end()};
        EXPECT_TRUE(std::ranges::equal(ear.first(8000), ear.subspan(frames, 8000)));

        constexpr std::size_t near = platform::sample_rate / 20;
        const auto before = ear.subspan(frames - near, near);
        const auto after = ear.subspan(frames, near);
        EXPECT_LE(largest_step(ear.subspan(frames - 1, 2)),
                  std::max(largest_step(before), largest_step(after)));
        EXPECT_GT(std::min(rms_of(before), rms_of(after)), rms_of(ear) / 4);
    }
}

INSTANTIATE_TEST_SUITE_P(Music, Loop, testing::Values("title", "crypt", "vault", "shade", "boss", "puzzle"),
                         [](const auto& piece) { return piece.param; });

}  // namespace
}  // namespace sound_test

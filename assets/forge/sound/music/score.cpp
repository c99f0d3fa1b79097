#include "assets/forge/sound/music/score.hpp"

#include <fmt/format.h>

#include "assets/forge/sound/dsp/studio.hpp"
#include "assets/forge/sound/music/notation.hpp"

namespace forge {
namespace {

Stereo play_part(const Part& part, const Harmony& harmony, const Score& score, Dice& dice) {
    const float quaver = 60 / score.quavers_a_minute;
    Stereo sound;
    for (const Stroke& stroke : read_line(part.line, harmony)) {
        // No player is quite even, or quite on time.
        const float force = (stroke.accented ? 1.7F : 1) * dice.wobble(0.1F);
        const float start = stroke.start * quaver + dice.between(0, 0.007F);
        const float pan = part.pan + 0.15F * dice.noise();
        const Note note{hertz_of(stroke.pitch + score.key + 12 * part.octave), stroke.length * quaver};
        sound.add(part.instrument(note, dice), frames_in(start), force, pan);
    }
    return sound;
}

/// Lays what rings on past the end over the beginning, as it would be heard the second time round.
Signal wrapped(Signal signal, std::size_t frames) {
    for (std::size_t frame = frames; frame < signal.size(); ++frame)
        signal.samples[frame % frames] += signal.samples[frame];
    signal.samples.resize(frames);
    return signal;
}

}  // namespace

void bake_music(const Score& score, const std::filesystem::path& assets) {
    Dice dice{score.name};
    Stereo mix;
    std::size_t frames = 0;
    for (const Section& section : score.sections) {
        const Harmony harmony = read_harmony(section.harmony, score.quavers_a_bar);
        for (const Part& part : section.parts) {
            const Stereo sound = play_part(part, harmony, score, dice);
            const float gain = from_decibels(part.level - loudness(sound));
            mix.left.add(sound.left, frames, gain);
            mix.right.add(sound.right, frames, gain);
        }
        frames += frames_in(harmony.bars * score.quavers_a_bar * 60.0 / score.quavers_a_minute);
    }

    const Stereo hall = reverberation((mix.left + mix.right) * 0.5F, score.hall_seconds, 1.5F);
    const auto in_the_hall = [&](const Signal& dry, const Signal& wet) {
        const Signal ear = without_rumble(dry + wet * 0.45F);
        return score.loops ? wrapped(ear, frames) : ear;
    };
    mix = {in_the_hall(mix.left, hall.left), in_the_hall(mix.right, hall.right)};
    if (!score.loops) {
        mix.left = trimmed(mix.left, 60);
        mix.right = trimmed(mix.right, 60);
        mix.right.samples.resize(mix.left.size());
    }
    const float gain = from_decibels(score.loudness - loudness(mix));
    mix = {softly_limited(mix.left * gain, 0.7F), softly_limited(mix.right * gain, 0.7F)};

    save_ogg(assets / fmt::format("sounds/music/{}.ogg", score.name), mix);
    fmt::print("  {:5.1f} s {:6.1f} LUFS, peak {:5.1f} dB\n", static_cast<float>(mix.left.size()) / rate,
               loudness(mix), 20 * std::log10(std::max(mix.left.peak(), mix.right.peak())));
}

}  // namespace forge

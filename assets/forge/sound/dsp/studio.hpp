#pragma once

#include <filesystem>

#include "assets/forge/sound/dsp/signal.hpp"

// What is done to a sound once it is made: a room, a level and a file.

namespace forge {

/// The echoes alone, with about the energy of the sound. They fall by 60 dB in `seconds`.
[[nodiscard]] Stereo reverberation(const Signal& dry, float seconds, float room_scale);

/// Without what is too low to hear, which would only use up headroom.
[[nodiscard]] Signal without_rumble(Signal signal);

/// Leaves what is under half the ceiling alone, and bends the rest so that it stays under the ceiling.
[[nodiscard]] Signal softly_limited(Signal signal, float ceiling);

/// Cuts off the end that is `decibels` under the peak, and fades into the cut.
[[nodiscard]] Signal trimmed(Signal signal, float decibels);

/// Likewise, but cuts off the end whose energy is `decibels` under that of the whole. One late crest in a
/// faint echo does not keep the echo, as it does with `trimmed`.
[[nodiscard]] Signal without_tail(Signal signal, float decibels);

// Loudness is in LUFS: the mean square through the K weighting of ITU-R BS.1770, summed over both ears.

/// Of the loudest 200 ms, when the signal is played in both ears.
[[nodiscard]] float loudest_moment(const Signal& signal);

/// Over every 400 ms that is within 15 dB of the loudest, so that rests do not count.
[[nodiscard]] float loudness(const Stereo& sound);

void save_wav(const std::filesystem::path& file, const Signal& signal);
void save_ogg(const std::filesystem::path& file, const Stereo& sound);

}  // namespace forge

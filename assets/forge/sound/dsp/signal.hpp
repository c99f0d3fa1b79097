#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <numbers>
#include <random>
#include <string_view>
#include <vector>

#include "engine/platform/sound_bus.hpp"

namespace forge {

inline constexpr float rate = platform::sample_rate;
inline constexpr float tau = 2 * std::numbers::pi_v<float>;

[[nodiscard]] inline std::size_t frames_in(double seconds) {
    return static_cast<std::size_t>(std::llround(seconds * rate));
}
[[nodiscard]] inline float from_decibels(float decibels) { return std::pow(10.0F, decibels / 20); }

/// Falls from 1 to a thousandth in `seconds`.
[[nodiscard]] inline float decay(float time, float seconds) { return std::exp(-6.9F * time / seconds); }

/// Eases from 0 to 1 in `seconds`, and stays there.
[[nodiscard]] inline float rise(float time, float seconds) {
    return time >= seconds ? 1 : time <= 0 ? 0 : (1 - std::cos(time / seconds * tau / 2)) / 2;
}

/// Mono sound. Adding two plays them together.
struct Signal {
    std::vector<float> samples;

    [[nodiscard]] std::size_t size() const { return samples.size(); }
    [[nodiscard]] float peak() const;

    /// Mixes another in, from a frame on, and grows to hold it.
    void add(const Signal& other, std::size_t from = 0, float gain = 1);
};

struct Stereo {
    Signal left;
    Signal right;

    void add(const Signal& mono, std::size_t from, float gain, float pan);
};

[[nodiscard]] Signal operator+(Signal signal, const Signal& other);
[[nodiscard]] Signal operator*(Signal signal, float gain);
[[nodiscard]] Signal after(float seconds, const Signal& signal);
[[nodiscard]] Signal reversed(Signal signal);

/// With a peak of 1.
[[nodiscard]] Signal normalised(Signal signal);

/// Rounds off the peaks, which adds harmonics: small speakers then suggest a bass that they cannot play.
[[nodiscard]] Signal driven(Signal signal, float drive);

/// Calls `sample_at(time)` for each frame in turn.
template <class Function>
[[nodiscard]] Signal render(float seconds, Function sample_at) {
    Signal signal{std::vector<float>(frames_in(seconds))};
    for (std::size_t frame = 0; frame < signal.size(); ++frame) {
        signal.samples[frame] = sample_at(static_cast<float>(frame) / rate);
    }
    return signal;
}

/// Frequencies that a sound passes through, at even times and evenly in pitch.
class Glide {
public:
    Glide(std::initializer_list<float> hertz) : hertz_{hertz} {}

    /// `progress` runs from 0 to 1.
    [[nodiscard]] float at(float progress) const;

private:
    std::vector<float> hertz_;
};

/// Chance that follows from a name. It uses no standard distribution, since those differ between libraries.
class Dice {
public:
    explicit Dice(std::string_view name);

    float between(float low, float high) {
        return low + (high - low) * static_cast<float>(engine_() >> 8) * 0x1p-24F;
    }
    float noise() { return between(-1, 1); }

    /// A factor near 1.
    float wobble(float share) { return 1 + share * noise(); }

private:
    std::mt19937 engine_;
};

}  // namespace forge

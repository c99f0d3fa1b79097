#include "assets/forge/sound/dsp/signal.hpp"

#include <algorithm>

namespace forge {

float Signal::peak() const {
    float largest = 0;
    for (const float sample : samples) largest = std::max(largest, std::abs(sample));
    return largest;
}

void Signal::add(const Signal& other, std::size_t from, float gain) {
    samples.resize(std::max(size(), from + other.size()));
    for (std::size_t frame = 0; frame < other.size(); ++frame)
        samples[from + frame] += other.samples[frame] * gain;
}

void Stereo::add(const Signal& mono, std::size_t from, float gain, float pan) {
    const float angle = (pan + 1) * tau / 8;
    left.add(mono, from, gain * std::cos(angle));
    right.add(mono, from, gain * std::sin(angle));
}

Signal operator+(Signal signal, const Signal& other) {
    signal.add(other);
    return signal;
}

Signal operator*(Signal signal, float gain) {
    for (float& sample : signal.samples) sample *= gain;
    return signal;
}

Signal after(float seconds, const Signal& signal) {
    Signal later;
    later.add(signal, frames_in(seconds));
    return later;
}

Signal reversed(Signal signal) {
    std::ranges::reverse(signal.samples);
    return signal;
}

Signal normalised(Signal signal) {
    const float peak = signal.peak();
    return std::move(signal) * (peak > 0 ? 1 / peak : 0);
}

Signal driven(Signal signal, float drive) {
    signal = normalised(std::move(signal));
    for (float& sample : signal.samples) sample = std::tanh(sample * drive) / std::tanh(drive);
    return signal;
}

float Glide::at(float progress) const {
    const float place = std::clamp(progress, 0.0F, 1.0F) * static_cast<float>(hertz_.size() - 1);
    const auto from = static_cast<std::size_t>(place);
    if (from + 1 >= hertz_.size()) return hertz_.back();
    return hertz_[from] * std::pow(hertz_[from + 1] / hertz_[from], place - static_cast<float>(from));
}

Dice::Dice(std::string_view name) {
    std::seed_seq seeds(name.begin(), name.end());
    engine_.seed(seeds);
}

}  // namespace forge

#include "assets/forge/sound/dsp/studio.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <numeric>
#include <stdexcept>

#include <fmt/format.h>
#include <sndfile.h>

#include "assets/forge/sound/dsp/units.hpp"

namespace forge {
namespace {

class Delay {
public:
    explicit Delay(float seconds) : line_(frames_in(seconds) | 1U) {}

    [[nodiscard]] float oldest() const { return line_[at_]; }

    void push(float sample) {
        line_[at_] = sample;
        if (++at_ == line_.size()) at_ = 0;
    }

    /// An all-pass filter: smears a click in time and leaves its spectrum alone.
    float diffuse(float input) {
        const float fed = input + 0.6F * oldest();
        const float output = oldest() - 0.6F * fed;
        push(fed);
        return output;
    }

private:
    std::vector<float> line_;
    std::size_t at_ = 0;
};

double energy_of(const Signal& signal) {
    return std::inner_product(signal.samples.begin(), signal.samples.end(), signal.samples.begin(), 0.0);
}

Signal faded_out(Signal signal, float seconds) {
    for (std::size_t frame = 0; frame < signal.size(); ++frame) {
        signal.samples[signal.size() - 1 - frame] *= rise(static_cast<float>(frame) / rate, seconds);
    }
    return signal;
}

/// The frame after which the energy that is left is `decibels` under that of the whole.
std::size_t start_of_tail(const Signal& signal, float decibels) {
    std::size_t frame = signal.size();
    for (double spare = energy_of(signal) * std::pow(10, -decibels / 10); spare > 0;) {
        const double sample = signal.samples[--frame];
        spare -= sample * sample;
    }
    return frame;
}

/// The weighted mean square of each stretch of `seconds`, at steps of 10 ms.
std::vector<double> weighted_powers(const Signal& signal, float seconds) {
    Filter head{1682};
    Filter floor{38, 0.5F};
    const std::size_t window = frames_in(seconds);
    std::vector<double> running{0};
    for (const float sample : signal.samples) {
        const double weighted = floor.high(head.shelf(sample, from_decibels(4)));
        running.push_back(running.back() + weighted * weighted);
    }
    running.resize(std::max(running.size(), window + 1), running.back());
    std::vector<double> powers;
    for (std::size_t from = 0; from + window < running.size(); from += frames_in(0.01)) {
        powers.push_back((running[from + window] - running[from]) / static_cast<double>(window));
    }
    return powers;
}

float lufs_of(double power) { return static_cast<float>(10 * std::log10(power) - 0.691); }

void save_sound(const std::filesystem::path& file, int format, int channels,
                const std::vector<float>& samples) {
    std::filesystem::create_directories(file.parent_path());
    SF_INFO info{.samplerate = platform::sample_rate, .channels = channels, .format = format};
    const std::unique_ptr<SNDFILE, decltype(&sf_close)> out{sf_open(file.string().c_str(), SFM_WRITE, &info),
                                                            sf_close};
    const auto fault = [&] {
        return std::runtime_error{fmt::format("{}: {}", file.string(), sf_strerror(out.get()))};
    };
    if (!out) throw fault();
    double quality = 0.4;
    sf_command(out.get(), SFC_SET_VBR_ENCODING_QUALITY, &quality, sizeof quality);
    // In blocks, because the Vorbis encoder puts all that it is given on the stack.
    constexpr std::size_t block = 8192;
    for (std::size_t from = 0; from < samples.size(); from += block) {
        const auto count = static_cast<sf_count_t>(std::min(block, samples.size() - from));
        if (sf_write_float(out.get(), &samples[from], count) != count) throw fault();
    }
}

}  // namespace

// A feedback delay network: eight delays of unrelated lengths, each feeding all the others.
Stereo reverberation(const Signal& dry, float seconds, float room_scale) {
    constexpr std::array lengths{0.0297F, 0.0371F, 0.0411F, 0.0479F, 0.0563F, 0.0677F, 0.0793F, 0.0937F};
    struct Path {
        Delay delay;
        float kept;
        float dulled = 0;
    };
    std::vector<Path> paths;
    paths.reserve(lengths.size());
    for (const float length : lengths)
        paths.push_back({Delay{length * room_scale}, decay(length * room_scale, seconds)});
    std::array diffusers{Delay{0.0047F}, Delay{0.0036F}, Delay{0.0127F}, Delay{0.0093F}};
    Filter mud{180};

    Stereo wet;
    for (std::size_t frame = 0; frame < dry.size() + frames_in(seconds); ++frame) {
        // The tiny offset keeps long silences from sinking into denormal numbers, which are slow.
        float input = mud.high(frame < dry.size() ? dry.samples[frame] : 0) + 1e-12F;
        for (Delay& diffuser : diffusers) input = diffuser.diffuse(input);
        float sum = 0;
        for (Path& path : paths) {
            path.dulled = std::lerp(path.dulled, path.delay.oldest() * path.kept, 0.72F);
            sum += path.dulled;
        }
        wet.left.samples.push_back(paths[0].dulled - paths[2].dulled + paths[5].dulled - paths[7].dulled);
        wet.right.samples.push_back(paths[1].dulled - paths[3].dulled + paths[4].dulled - paths[6].dulled);
        for (Path& path : paths) path.delay.push(input + path.dulled - sum * 2 / lengths.size());
    }
    const auto gain = static_cast<float>(std::sqrt(energy_of(dry) / energy_of(wet.left)));
    return {wet.left * gain, wet.right * gain};
}

Signal without_rumble(Signal signal) {
    Filter filter{35};
    for (float& sample : signal.samples) sample = filter.high(sample);
    return signal;
}

Signal softly_limited(Signal signal, float ceiling) {
    const float knee = ceiling / 2;
    for (float& sample : signal.samples) {
        const float excess = std::abs(sample) - knee;
        if (excess > 0) sample = std::copysign(knee + knee * std::tanh(excess / knee), sample);
    }
    return signal;
}

Signal trimmed(Signal signal, float decibels) {
    const float floor = signal.peak() * from_decibels(-decibels);
    while (std::abs(signal.samples.back()) < floor) signal.samples.pop_back();
    const float fade_seconds = static_cast<float>(signal.size()) / rate / 6;
    return faded_out(std::move(signal), fade_seconds);
}

Signal without_tail(Signal signal, float decibels) {
    // The fade is measured in energy too, so that it spares a blow that comes late.
    const std::size_t fade_from = start_of_tail(signal, decibels - 8);
    signal.samples.resize(start_of_tail(signal, decibels));
    const float fade_seconds = std::max(0.01F, static_cast<float>(signal.size() - fade_from) / rate);
    return faded_out(std::move(signal), fade_seconds);
}

float loudest_moment(const Signal& signal) {
    return lufs_of(2 * std::ranges::max(weighted_powers(signal, 0.2F)));
}

float loudness(const Stereo& sound) {
    std::vector<double> powers = weighted_powers(sound.left, 0.4F);
    std::ranges::transform(powers, weighted_powers(sound.right, 0.4F), powers.begin(), std::plus{});
    const double gate = std::ranges::max(powers) * std::pow(10, -1.5);
    std::erase_if(powers, [gate](double power) { return power < gate; });
    return lufs_of(std::accumulate(powers.begin(), powers.end(), 0.0) / static_cast<double>(powers.size()));
}

void save_wav(const std::filesystem::path& file, const Signal& signal) {
    save_sound(file, SF_FORMAT_WAV | SF_FORMAT_PCM_16, 1, signal.samples);
}

void save_ogg(const std::filesystem::path& file, const Stereo& sound) {
    std::vector<float> frames;
    for (std::size_t frame = 0; frame < sound.left.size(); ++frame) {
        frames.insert(frames.end(), {sound.left.samples[frame], sound.right.samples[frame]});
    }
    save_sound(file, SF_FORMAT_OGG | SF_FORMAT_VORBIS, 2, frames);
}

}  // namespace forge

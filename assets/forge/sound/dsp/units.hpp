#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "assets/forge/sound/dsp/signal.hpp"

// Oscillators and filters, each called once a frame.

namespace forge {

class Oscillator {
public:
    explicit Oscillator(float phase = 0) : phase_{phase} {}

    /// `bend`, in radians, modulates the phase.
    float sine(float hertz, float bend = 0) { return std::sin(tau * advance(hertz) + bend); }

    /// A sawtooth whose jump is rounded over two frames, which keeps most of its aliases out.
    float saw(float hertz) {
        const float step = hertz / rate;
        const float phase = advance(hertz);
        const float since = std::max(0.0F, 1 - phase / step);
        const float until = std::max(0.0F, 1 - (1 - phase) / step);
        return 2 * phase - 1 + since * since - until * until;
    }

    /// 1 once a period, and else 0.
    float click(float hertz) {
        advance(hertz);
        return phase_ < hertz / rate ? 1 : 0;
    }

private:
    float advance(float hertz) {
        const float before = phase_;
        phase_ += hertz / rate;
        if (phase_ >= 1) phase_ -= std::floor(phase_);
        return before;
    }

    float phase_;
};

/// A state-variable filter of two poles, which stays stable while it is swept.
class Filter {
public:
    explicit Filter(float hertz = 1000, float sharpness = 0.707F) : damping_{1 / sharpness} { tune(hertz); }

    Filter& tune(float hertz) {
        slope_ = std::tan(std::min(hertz, rate * 0.45F) / rate * tau / 2);
        return *this;
    }

    float low(float input) { return step(input).low; }
    float band(float input) { return step(input).band * damping_; }
    float high(float input) { return step(input).high; }

    /// Raises what is above its frequency by a factor.
    float shelf(float input, float factor) {
        const Outputs parts = step(input);
        return parts.low + parts.band * damping_ * std::sqrt(factor) + parts.high * factor;
    }

private:
    struct Outputs {
        float low, band, high;
    };

    Outputs step(float input) {
        const float high =
            (input - (damping_ + slope_) * first_ - second_) / (1 + slope_ * (damping_ + slope_));
        const float band = slope_ * high + first_;
        const float low = slope_ * band + second_;
        first_ = slope_ * high + band;
        second_ = slope_ * band + low;
        return {low, band, high};
    }

    float damping_;
    float slope_ = 0;
    float first_ = 0;
    float second_ = 0;
};

/// The three lowest resonances of a mouth, in hertz.
using Vowel = std::array<float, 3>;

namespace vowel {
inline constexpr Vowel ah{730, 1100, 2600};
inline constexpr Vowel eh{540, 1800, 2500};
inline constexpr Vowel ee{300, 2250, 3000};
inline constexpr Vowel oh{470, 820, 2650};
inline constexpr Vowel oo{320, 750, 2400};
}  // namespace vowel

/// Gives a buzz a vowel.
class Mouth {
public:
    /// `blend` of the way from one vowel to another, in a head `size` times a person's.
    void shape(const Vowel& from, const Vowel& to, float blend = 0, float size = 1) {
        for (std::size_t n = 0; n < formants_.size(); ++n)
            formants_[n].tune(std::lerp(from[n], to[n], blend) / size);
    }

    float say(float buzz) {
        return formants_[0].band(buzz) - 0.8F * formants_[1].band(buzz) + 0.45F * formants_[2].band(buzz);
    }

private:
    std::array<Filter, 3> formants_{Filter{500, 5}, Filter{1000, 8}, Filter{2500, 11}};
};

}  // namespace forge

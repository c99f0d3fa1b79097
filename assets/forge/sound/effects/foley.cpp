#include "assets/forge/sound/effects/foley.hpp"

#include <fmt/format.h>

#include "assets/forge/sound/music/notation.hpp"

namespace forge {
namespace {

/// Starts at a quarter, so that it is heard from its first moment, swells to its crest, and dies away.
float swell(float time, float seconds, float crest) {
    const float top = seconds * crest;
    if (time < top) return rise(time, 0.004F) * std::lerp(0.25F, 1.0F, rise(time, top));
    const float left = 1 - (time - top) / (seconds - top);
    return left * left;
}

constexpr std::array take_pitches{1.0F, 0.95F, 1.055F};

}  // namespace

Foley::Foley(std::string_view name, int take)
    : dice_{fmt::format("{} {}", name, take)}, pitch_{take_pitches.at(static_cast<std::size_t>(take))} {}

Signal Foley::thump(float from_hertz, float to_hertz, float seconds) {
    Oscillator skin;
    return driven(render(seconds,
                         [&](float time) {
                             const float hertz = std::lerp(to_hertz, from_hertz, decay(time, seconds * 0.8F));
                             return skin.sine(hertz * pitch_) * decay(time, seconds);
                         }),
                  2);
}

Signal Foley::burst(float hertz, float seconds, float sharpness) {
    Filter colour{hertz * pitch_, sharpness};
    Filter top{hertz * 3};
    return normalised(render(seconds, [&](float time) {
        return top.low(colour.band(dice_.noise())) * rise(time, 0.0005F) * decay(time, seconds);
    }));
}

Signal Foley::ring(const Stuff& stuff, float hertz, float seconds) {
    Signal sum;
    float strength = 1;
    for (const float mode : stuff.modes) {
        const float mode_hertz = hertz * pitch_ * mode * dice_.wobble(0.012F);
        const float lasts = seconds * strength;
        if (mode_hertz > rate * 0.45F) break;
        // Two close frequencies, because nothing real is symmetrical: they beat.
        const Signal partial = render(lasts, [&](float time) {
            const float angle = tau * mode_hertz * time;
            return (std::sin(angle) + 0.5F * std::sin(angle * 1.006F)) * decay(time, lasts);
        });
        sum.add(partial, 0, strength * dice_.wobble(0.3F));
        strength *= stuff.falloff;
    }
    return normalised(sum);
}

Signal Foley::twang(float hertz, float seconds) {
    return normalised(plucked_string(hertz * pitch_, seconds, 0.8F, dice_));
}

Signal Foley::boom(float hertz, float seconds) {
    return driven(thump(hertz * 3, hertz, seconds * 0.7F) + burst(hertz * 3, seconds) * 0.8F +
                      burst(hertz * 14, seconds / 3) * 0.6F + burst(3000, 0.04F) * 0.5F,
                  1.6F);
}

Signal Foley::whoosh(const Glide& hertz, float seconds, float crest, float sharpness) {
    Filter air{1000, sharpness};
    Filter top;
    return normalised(render(seconds, [&](float time) {
        const float now = hertz.at(time / seconds) * pitch_;
        return top.tune(now * 3).low(air.tune(now).band(dice_.noise())) * swell(time, seconds, crest);
    }));
}

Signal Foley::shimmer(const Glide& hertz, float seconds, float crest, float ratio, float depth) {
    Oscillator modulator;
    Oscillator carrier;
    Oscillator twin{dice_.between(0, 1)};
    return normalised(render(seconds, [&](float time) {
        const float now = hertz.at(time / seconds) * pitch_;
        const float level = swell(time, seconds, crest);
        const float bend = modulator.sine(now * ratio) * depth * level;
        return (carrier.sine(now, bend) + 0.6F * twin.sine(now * 1.013F, bend)) * level;
    }));
}

// Something that sticks and slips, ringing a little at each slip.
Signal Foley::creak(const Glide& slips_a_second, float hertz, float seconds) {
    Oscillator slips{0.99F};
    std::array body{Filter{hertz * pitch_, 14}, Filter{hertz * pitch_ * 1.83F, 16},
                    Filter{hertz * pitch_ * 3.1F, 18}};
    return driven(render(seconds,
                         [&](float time) {
                             const float slip =
                                 slips.click(slips_a_second.at(time / seconds)) * dice_.wobble(0.4F);
                             float sum = 0;
                             for (Filter& mode : body) sum += mode.band(slip);
                             return sum * swell(time, seconds, 0.75F);
                         }),
                  2);
}

Signal Foley::cry(const Cry& cry, float seconds) {
    Oscillator cords;
    Oscillator growl;
    Filter jitter{45};
    Mouth mouth;
    return driven(
        render(seconds,
               [&](float time) {
                   const float progress = time / seconds;
                   const float hertz =
                       cry.pitch.at(progress) * pitch_ * (1 + jitter.low(dice_.noise()) * cry.rasp * 2.5F);
                   // A growl is the cords closing unevenly, every second time.
                   const float buzz = cords.saw(hertz) * (1 + cry.rasp * growl.sine(hertz / 2));
                   mouth.shape(cry.from, cry.to, progress, cry.size / pitch_);
                   return mouth.say(buzz + dice_.noise() * cry.rasp) * swell(time, seconds, cry.crest);
               }),
        1 + 2 * cry.rasp);
}

Signal Foley::clatter(const Stuff& stuff, float hertz, int pieces, float seconds) {
    Signal sum;
    for (int piece = 0; piece < pieces; ++piece) {
        const float progress = static_cast<float>(piece) / static_cast<float>(pieces);
        const float piece_hertz = hertz * std::exp2(dice_.noise() * 0.6F);
        const float at = seconds * std::pow(progress, 1.4F) * dice_.wobble(0.15F);
        const float gain = (1 - 0.85F * progress) * dice_.wobble(0.35F);
        sum.add(ring(stuff, piece_hertz, 0.07F), frames_in(at), gain);
        sum.add(burst(piece_hertz * 2, 0.02F), frames_in(at), gain * 0.6F);
    }
    return normalised(sum);
}

// A bubble rises in pitch as it nears the surface.
Signal Foley::bubbles(const Glide& hertz, int count, float seconds) {
    Signal sum;
    for (int bubble = 0; bubble < count; ++bubble) {
        const float progress = static_cast<float>(bubble) / static_cast<float>(count);
        const float start = hertz.at(progress) * pitch_ * dice_.wobble(0.2F);
        Oscillator air;
        const Signal pop = render(0.11F, [&](float time) {
            return air.sine(start * (1 + 14 * time)) * rise(time, 0.002F) * decay(time, 0.11F);
        });
        sum.add(pop, frames_in(seconds * progress * dice_.wobble(0.08F)), 1 - 0.4F * progress);
    }
    return driven(sum, 1.5F);
}

Signal Foley::crackle(float hertz, float seconds) {
    Filter colour{hertz * pitch_, 0.9F};
    float spark = 1;
    return driven(render(seconds,
                         [&](float time) {
                             const float left = 1 - time / seconds;
                             spark =
                                 dice_.between(0, rate) < 260 * left ? dice_.between(0.2F, 1) : spark * 0.97F;
                             return colour.band(dice_.noise() * spark) * left;
                         }),
                  2);
}

Signal Foley::flame(float seconds) {
    const Signal roar = whoosh({250, 800, 400, 220}, seconds, 0.12F, 0.8F);
    return normalised(roar + crackle(2800, seconds) * 0.3F);
}

Signal Foley::tune(Instrument instrument, std::string_view notes, float gap, float seconds) {
    Signal sum;
    float at = 0;
    for (const std::string& word : split(notes, ' ')) {
        sum.add(instrument({hertz_of(pitch_named(word)), seconds}, dice_), frames_in(at));
        at += gap;
    }
    return normalised(sum);
}

Signal fluttered(Signal signal, float hertz) {
    Oscillator wings{0.25F};
    for (float& sample : signal.samples) sample *= 0.55F + 0.45F * wings.sine(hertz);
    return signal;
}

}  // namespace forge

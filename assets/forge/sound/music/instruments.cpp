#include "assets/forge/sound/music/instruments.hpp"

#include "assets/forge/sound/dsp/units.hpp"

namespace forge {
namespace {

/// The level of a note that is blown or bowed.
float sustained(float time, Note note, float attack, float release) {
    return rise(time, attack) * (1 - rise(time - note.seconds, release));
}

/// Stops a ringing note some time after it is let go.
Signal damped(Signal signal, float held, float release) {
    signal.samples.resize(std::min(signal.size(), frames_in(held + release)));
    for (std::size_t frame = 0; frame < signal.size(); ++frame) {
        signal.samples[frame] *= decay(std::max(0.0F, static_cast<float>(frame) / rate - held), release);
    }
    return signal;
}

/// A sounding board gives out the top of a string's tone at the pluck, and less and less of it after.
Signal on_a_board(const Signal& string, float first_hertz, float last_hertz) {
    Filter board;
    std::size_t frame = 0;
    return render(static_cast<float>(string.size()) / rate, [&](float time) {
        return board.tune(std::lerp(last_hertz, first_hertz, decay(time, 0.8F))).low(string.samples[frame++]);
    });
}

/// Players on one note, each a little out of tune and with a vibrato that comes on slowly.
class Unison {
public:
    Unison(int count, float detuning, float vibrato, Dice& dice) : vibrato_{vibrato} {
        for (int player = 0; player < count; ++player) {
            const float place = static_cast<float>(2 * player + 1 - count) / static_cast<float>(count);
            players_.push_back({Oscillator{dice.between(0, 1)}, Oscillator{dice.between(0, 1)},
                                1 + detuning * place * dice.wobble(0.3F), dice.between(4.6F, 5.9F)});
        }
    }

    float saw(float hertz, float time) {
        const float depth = vibrato_ * std::min(1.0F, 0.2F + time * 1.5F);
        float sum = 0;
        for (Player& player : players_) {
            sum +=
                player.tone.saw(hertz * player.tuning * (1 + depth * player.hand.sine(player.vibrato_hertz)));
        }
        return sum / static_cast<float>(players_.size());
    }

private:
    struct Player {
        Oscillator tone;
        Oscillator hand;
        float tuning;
        float vibrato_hertz;
    };

    std::vector<Player> players_;
    float vibrato_;
};

struct Bowing {
    int players;
    float attack;
    float release;
    float top_hertz;
};

/// Sawtooths and the hiss of the bow, through the resonances of a wooden body.
Signal bowed(Note note, const Bowing& bowing, Dice& dice) {
    Unison section{bowing.players, 0.005F, 0.005F, dice};
    Filter top{bowing.top_hertz, 0.6F};
    Filter air{290, 3};
    Filter wood{520, 3};
    Filter bridge{2500, 2};
    return render(note.seconds + bowing.release, [&](float time) {
        const float string = top.low(section.saw(note.hertz, time) + 0.04F * dice.noise());
        const float body =
            0.5F * string + 0.6F * air.band(string) + 0.5F * wood.band(string) + 0.3F * bridge.band(string);
        return body * sustained(time, note, bowing.attack, bowing.release);
    });
}

/// Lips find their note from below, and a horn is brighter the harder it is blown.
Signal blown_horn(Note note, float attack, float harmonics, Dice& dice) {
    Unison section{3, 0.0025F, 0.002F, dice};
    Filter flare{1000, 0.9F};
    return render(note.seconds + 0.16F, [&](float time) {
        const float breath = sustained(time, note, attack, 0.16F) * (0.8F + 0.2F * decay(time, 1.2F));
        const float lips = section.saw(note.hertz * (1 - 0.03F * decay(time, 0.14F)), time);
        return flare.tune(note.hertz + (note.hertz + 180) * harmonics * breath * breath).low(lips) * breath;
    });
}

/// Frequency modulation that dies away faster than the tone, as a bell's upper modes do.
Signal struck_bell(float hertz, float seconds, float ratio, float depth) {
    Oscillator clapper;
    Oscillator tone;
    Oscillator twin;
    return render(seconds, [&](float time) {
        const float bend = clapper.sine(hertz * ratio) * depth * decay(time, seconds * 0.8F);
        return (tone.sine(hertz, bend) + 0.4F * twin.sine(hertz + 1.3F)) * rise(time, 0.002F) *
               decay(time, seconds);
    });
}

/// The modes of a round skin, which is tighter just after it is hit, and the slap of the hit.
Signal drum_skin(float hertz, float seconds, float slap_hertz, float slap, Dice& dice) {
    constexpr std::array modes{1.0F, 1.59F, 2.14F, 2.3F, 2.65F, 2.92F};
    Filter stick{slap_hertz, 0.8F};
    Signal sum =
        render(0.12F, [&](float time) { return stick.band(dice.noise()) * slap * decay(time, 0.12F); });
    for (const float mode : modes) {
        Oscillator skin;
        const Signal partial = render(seconds / mode, [&](float time) {
            return skin.sine(hertz * mode * (1 + 0.5F * decay(time, 0.15F))) * decay(time, seconds / mode);
        });
        sum.add(partial, 0, dice.wobble(0.25F) / (mode * mode));
    }
    return driven(sum, 1.8F);
}

/// Many modes in no harmonic order. With a `bloom`, the upper ones come in late.
Signal struck_metal(float hertz, int modes, float seconds, float bloom, Dice& dice) {
    Signal sum;
    for (int mode = 0; mode < modes; ++mode) {
        const auto number = static_cast<float>(mode);
        const float mode_hertz =
            hertz * std::pow(1 + number * 0.83F, 1.22F) * dice.wobble(mode == 0 ? 0 : 0.02F);
        if (mode_hertz > rate * 0.45F) break;
        const float lasts = seconds / (1 + number * 0.08F);
        Oscillator plate;
        const Signal partial = render(lasts, [&](float time) {
            return plate.sine(mode_hertz) * rise(time, 0.001F + bloom * number) * decay(time, lasts);
        });
        sum.add(partial, 0, 1 / std::sqrt(1 + number));
    }
    return normalised(sum);
}

}  // namespace

Signal plucked_string(float hertz, float ring_seconds, float brightness, Dice& dice) {
    // Averaging neighbours delays the wave by `dulling` of a frame, and an all-pass filter makes up the
    // fraction that is left, so that high notes are in tune.
    const float dulling = std::min(0.5F, 160 / hertz);
    const float period = rate / hertz - dulling;
    const auto length = static_cast<std::size_t>(period - 0.3F);
    const float fraction = period - static_cast<float>(length);
    const float all_pass = (1 - fraction) / (1 + fraction);

    // The shape that the finger leaves: a corner a fifth of the way along, and some roughness.
    std::vector<float> loop(length);
    float roughness = 0;
    float mean = 0;
    for (std::size_t at = 0; at < length; ++at) {
        const float along = static_cast<float>(at) / static_cast<float>(length);
        roughness = std::lerp(roughness, dice.noise(), brightness);
        loop[at] = std::min(along * 5, (1 - along) * 1.25F) + roughness * brightness +
                   (along < 0.2F ? brightness : 0);
        mean += loop[at] / static_cast<float>(length);
    }
    for (float& sample : loop) sample -= mean;

    const float kept = decay(1 / hertz, ring_seconds);
    std::size_t at = 0;
    float before = 0;
    float dulled_before = 0;
    float tuned = 0;
    return render(ring_seconds, [&](float time) {
        const float sample = loop[at];
        const float dulled = std::lerp(sample, before, dulling) * kept;
        tuned = all_pass * (dulled - tuned) + dulled_before;
        before = sample;
        dulled_before = dulled;
        loop[at] = tuned;
        at = (at + 1) % length;
        return sample * rise(time, 0.002F);
    });
}

Signal harp(Note note, Dice& dice) {
    const Signal string = damped(plucked_string(note.hertz, 3, 0.3F, dice), note.seconds,
                                 std::min(1.5F, 0.25F + note.seconds * 2));
    return on_a_board(string, 900 + note.hertz * 7, 400 + note.hertz * 2);
}

Signal lute(Note note, Dice& dice) {
    const Signal first = plucked_string(note.hertz * 0.999F, 1.8F, 0.55F, dice);
    const Signal second = after(0.004F, plucked_string(note.hertz * 1.001F, 1.5F, 0.5F, dice)) * 0.6F;
    return on_a_board(damped(first + second, note.seconds, 0.5F), 2500 + note.hertz * 6,
                      800 + note.hertz * 3);
}

Signal plucked_bass(Note note, Dice& dice) {
    return on_a_board(damped(plucked_string(note.hertz, 2.4F, 0.35F, dice), note.seconds, 0.3F), 1400, 450);
}

Signal celesta(Note note, Dice& /*dice*/) {
    return struck_bell(note.hertz, 0.45F + note.seconds * 1.6F, 3.98F, 0.8F);
}

Signal bell(Note note, Dice& /*dice*/) {
    return struck_bell(note.hertz, 4, 1.4F, 1.6F) + struck_bell(note.hertz / 2, 4.5F, 2, 0.4F) * 0.4F;
}

Signal strings(Note note, Dice& dice) { return bowed(note, {4, 0.3F, 0.5F, 2800}, dice); }
Signal viol(Note note, Dice& dice) { return bowed(note, {3, 0.07F, 0.18F, 3200}, dice); }

Signal spiccato(Note note, Dice& dice) {
    return bowed({note.hertz, std::min(note.seconds * 0.4F, 0.1F)}, {3, 0.008F, 0.1F, 3600}, dice);
}

Signal choir(Note note, Dice& dice) {
    Unison singers{5, 0.006F, 0.008F, dice};
    Filter chest{note.hertz * 1.3F};
    Mouth mouth;
    return render(note.seconds + 0.45F, [&](float time) {
        const float cords = singers.saw(note.hertz, time);
        mouth.shape(vowel::oh, vowel::ah, rise(time, 0.9F));
        return (mouth.say(cords + 0.06F * dice.noise()) + 0.25F * chest.low(cords)) *
               sustained(time, note, 0.2F, 0.45F);
    });
}

Signal flute(Note note, Dice& dice) {
    Oscillator vibrato{dice.between(0, 1)};
    Oscillator edge;
    Oscillator pipe;
    Filter breath{note.hertz * 2, 2.5F};
    return render(note.seconds + 0.12F, [&](float time) {
        const float waver = vibrato.sine(5.2F) * rise(time, 0.6F);
        const float hertz = note.hertz * (1 + 0.005F * waver - 0.015F * decay(time, 0.12F));
        const float tone = pipe.sine(hertz, edge.sine(hertz, 0.6F) * (0.75F + 0.15F * waver));
        const float chiff = breath.band(dice.noise()) * (0.22F + decay(time, 0.2F));
        return (tone * (1 + 0.1F * waver) + chiff) * sustained(time, note, 0.045F, 0.12F);
    });
}

Signal horn(Note note, Dice& dice) { return blown_horn(note, 0.08F, 2, dice); }
Signal brass(Note note, Dice& dice) { return blown_horn(note, 0.03F, 6, dice); }

Signal taiko(Note note, Dice& dice) { return drum_skin(note.hertz, 0.9F, 700, 1.6F, dice); }
Signal frame_drum(Note note, Dice& dice) { return drum_skin(note.hertz, 0.32F, 2000, 2, dice); }

Signal shaker(Note /*note*/, Dice& dice) {
    Filter seeds{6500 * dice.wobble(0.1F), 1.5F};
    return render(0.14F, [&](float time) {
        return seeds.band(dice.noise()) * rise(time, 0.015F) * decay(time, 0.14F);
    });
}

Signal anvil(Note note, Dice& dice) { return struck_metal(note.hertz, 7, 0.55F, 0, dice); }
Signal gong(Note note, Dice& dice) { return struck_metal(note.hertz, 36, 5, 0.012F, dice); }

Signal cymbal_roll(Note note, Dice& dice) {
    Filter sheen{5000, 0.9F};
    return render(note.seconds + 1.6F, [&](float time) {
        const float level =
            time < note.seconds ? std::pow(time / note.seconds, 3.0F) : decay(time - note.seconds, 1.6F);
        return sheen.tune(3000 + 4000 * level).band(dice.noise()) * level;
    });
}

}  // namespace forge

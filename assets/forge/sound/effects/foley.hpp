#pragma once

#include <array>
#include <string_view>

#include "assets/forge/sound/dsp/units.hpp"
#include "assets/forge/sound/music/instruments.hpp"

namespace forge {

/// How a struck thing rings: the ratios of its modes, and how much weaker and shorter each next one is.
struct Stuff {
    std::array<float, 6> modes;
    float falloff;
};

namespace stuff {
inline constexpr Stuff steel{{1, 1.59F, 2.76F, 3.93F, 5.4F, 6.81F}, 0.84F};
inline constexpr Stuff plate{{1, 1.34F, 1.83F, 2.41F, 3.17F, 4.37F}, 0.9F};
inline constexpr Stuff glass{{1, 2.32F, 3.01F, 4.25F, 5.12F, 6.63F}, 0.68F};
inline constexpr Stuff clay{{1, 1.47F, 2.09F, 2.56F, 3.42F, 4.6F}, 0.78F};
inline constexpr Stuff wood{{1, 1.72F, 2.57F, 3.9F, 5.2F, 7.1F}, 0.7F};
inline constexpr Stuff bone{{1, 2.1F, 2.9F, 4.4F, 5.7F, 6.9F}, 0.62F};
inline constexpr Stuff stone{{1, 1.21F, 1.63F, 2.2F, 2.93F, 3.7F}, 0.88F};
}  // namespace stuff

/// What a creature utters.
struct Cry {
    Glide pitch;
    Vowel from;
    Vowel to;
    float size = 1;      ///< Of its head, beside a person's.
    float rasp = 0.3F;   ///< From 0, a clean note, to 1, a growl that is mostly breath.
    float crest = 0.2F;  ///< How far through it is loudest.
};

/// Makes the layers of one take of an effect, each with a peak of 1. Takes differ in pitch and in noise.
class Foley {
public:
    Foley(std::string_view name, int take);

    // Blows: loudest at once.
    Signal thump(float from_hertz, float to_hertz, float seconds);
    Signal burst(float hertz, float seconds, float sharpness = 0.7F);
    Signal ring(const Stuff& stuff, float hertz, float seconds);
    Signal twang(float hertz, float seconds);
    Signal boom(float hertz, float seconds);

    // Gestures: `crest` is how far through they are loudest.
    Signal whoosh(const Glide& hertz, float seconds, float crest, float sharpness = 2);
    Signal shimmer(const Glide& hertz, float seconds, float crest, float ratio = 2.01F, float depth = 1.5F);
    Signal creak(const Glide& slips_a_second, float hertz, float seconds);
    Signal cry(const Cry& cry, float seconds);

    // Many small things, thinning out.
    Signal clatter(const Stuff& stuff, float hertz, int pieces, float seconds);
    Signal bubbles(const Glide& hertz, int count, float seconds);
    Signal crackle(float hertz, float seconds);
    Signal flame(float seconds);

    /// Notes such as "D5 A5", one every `gap` seconds and each held for `seconds`. They stay in tune.
    Signal tune(Instrument instrument, std::string_view notes, float gap, float seconds);

private:
    Dice dice_;
    float pitch_;
};

/// Makes the level beat, as wings do.
[[nodiscard]] Signal fluttered(Signal signal, float hertz);

}  // namespace forge

#include "assets/forge/sound/effects/effects.hpp"

namespace forge {
namespace {

/// A pure note with a touch of its octave, loudest at once. Unlike `Foley::ring`, it is exactly in tune.
Signal chime(float hertz, float seconds) {
    return normalised(render(seconds, [&](float time) {
        const float angle = tau * hertz * time;
        const float octave = 0.35F * std::sin(2 * angle) * decay(time, seconds);
        return (std::sin(angle) + octave) * rise(time, 0.0005F) * decay(time, seconds);
    }));
}

}  // namespace

// The opening is a high A, and the cut answers it with a chord of D.
std::vector<Effect> sever_effects() {
    return {
        // A player times a press by it, so it has one take. Tells swell and rise; this is one steady note.
        {"opening", 1, level::tell,
         [](Foley& f) { return chime(3520, 0.24F) + f.burst(7000, 0.012F) * 0.5F; }},
        // The slice, the thread that snaps, and the chime.
        {"sever", 1, level::huge,
         [](Foley& f) {
             const Signal slice = f.whoosh({3500, 9000, 11000}, 0.09F, 0.12F, 3) + f.burst(6000, 0.03F) +
                                  f.thump(320, 70, 0.16F) * 0.7F;
             const Signal snap = f.burst(2600, 0.02F) + f.twang(880, 0.12F) * 0.6F +
                                 f.shimmer({2400, 500}, 0.07F, 0.05F, 1, 1) * 0.5F;
             const Signal chord = chime(1174.7F, 2.5F) + chime(1760, 2.1F) * 0.7F +
                                  chime(587.3F, 1.6F) * 0.5F +
                                  after(0.04F, chime(2349.3F, 1.4F) * 0.5F + chime(2960, 1.1F) * 0.35F);
             return slice + after(0.055F, snap) * 0.8F + after(0.09F, chord) * 0.22F;
         }},
        // The slice again, then two voices that cross, and a latch that shuts on a chord of G.
        {"trade", 1, level::huge,
         [](Foley& f) {
             const Signal slice = f.whoosh({3500, 9000}, 0.07F, 0.12F, 3) + f.thump(320, 70, 0.14F) * 0.7F;
             const Signal crossing =
                 f.shimmer({392, 1568}, 0.2F, 0.7F, 2, 0.5F) + f.shimmer({1568, 392}, 0.2F, 0.3F, 2, 0.5F);
             const Signal latch = f.ring(stuff::wood, 520, 0.07F) * 0.7F + f.thump(196, 49, 0.3F);
             const Signal chord = chime(392, 1.3F) + chime(587.3F, 1.2F) * 0.8F + chime(987.8F, 1) * 0.6F;
             return slice + after(0.04F, crossing) * 0.35F + after(0.24F, latch + chord * 0.3F);
         }},
        // Under the tell of any given attack: that chord, trembling.
        {"given", 1, level::firm,
         [](Foley& f) {
             return fluttered(f.shimmer({392, 415}, 0.42F, 0.6F, 1.5F, 1) +
                                  f.shimmer({587, 622}, 0.42F, 0.6F, 2, 0.6F) * 0.7F,
                              14) +
                    chime(784, 0.2F) * 0.6F;
         }},
        {"hit/given", 2, level::huge,
         [](Foley& f) {
             return driven(f.thump(190, 42, 0.3F), 3) + f.burst(1800, 0.07F) * 0.8F +
                    f.clatter(stuff::bone, 700, 5, 0.18F) * 0.4F +
                    (chime(784, 0.5F) + chime(1174.7F, 0.4F) * 0.7F) * 0.25F;
         }},
        {"whiff", 1, level::quiet,
         [](Foley& f) {
             return f.whoosh({750, 480, 220}, 0.17F, 0.25F, 1.4F);
         }},
        {"echo", 1, level::firm,
         [](Foley& f) {
             return f.whoosh({220, 1000, 300}, 0.34F, 0.3F, 2) + f.thump(150, 55, 0.25F) * 0.6F +
                    fluttered(f.cry({{147, 220, 196}, vowel::oo, vowel::oh, 1.3F, 0.25F, 0.3F}, 0.36F), 18) *
                        0.6F +
                    f.shimmer({587, 880}, 0.36F, 0.35F, 2, 0.6F) * 0.25F;
         }},
        // Two stitches, then the cut's chord from below.
        {"graft", 1, level::firm,
         [](Foley& f) {
             return f.twang(294, 0.15F) * 0.7F + after(0.08F, f.twang(440, 0.15F)) * 0.7F +
                    after(0.16F, f.thump(200, 73, 0.25F) * 0.7F + chime(587.3F, 0.9F) * 0.5F +
                                     chime(880, 0.8F) * 0.35F + chime(1480, 0.7F) * 0.3F);
         }},
        // A stem that creaks up, and a knuckle that sets. It is small, since every plain cut ends in it.
        {"regrow", 1, level::plain,
         [](Foley& f) {
             return f.creak({30, 110}, 520, 0.17F) * 0.7F +
                    f.shimmer({311, 622}, 0.17F, 0.85F, 1.41F, 2) * 0.5F +
                    after(0.16F, f.ring(stuff::bone, 620, 0.09F) + f.thump(220, 90, 0.1F) * 0.6F);
         }},
    };
}

}  // namespace forge

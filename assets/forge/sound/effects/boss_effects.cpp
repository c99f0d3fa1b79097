// The Shade, the turning points of a boss's fight, and the fixtures of its room.
#include "assets/forge/sound/effects/effects.hpp"

namespace forge {

// The Shade's tells are the hero's sounds backwards, on glass.
std::vector<Effect> boss_effects() {
    return {
        {"tell/shade/combo", 2, level::tell,
         [](Foley& f) {
             return reversed(f.ring(stuff::glass, 1175, 0.3F) + f.whoosh({2400, 700}, 0.3F, 0.1F) * 0.6F) +
                    f.ring(stuff::glass, 1661, 0.12F) * 0.7F;
         }},
        {"tell/shade/dash", 1, level::tell,
         [](Foley& f) {
             return f.whoosh({250, 500, 2600}, 0.42F, 0.9F, 4) + f.ring(stuff::glass, 587, 0.25F) * 0.7F;
         }},
        {"tell/shade/lance", 1, level::tell,
         [](Foley& f) {
             return f.shimmer({440, 622, 1760}, 0.6F, 0.9F, 1.41F, 2) +
                    f.ring(stuff::glass, 2349, 0.2F) * 0.6F;
         }},
        {"tell/shade/riposte", 1, level::tell,
         [](Foley& f) {
             return f.ring(stuff::steel, 1480, 0.1F) * 0.8F +
                    after(0.08F, reversed(f.ring(stuff::glass, 830, 0.28F)) +
                                     f.whoosh({600, 3000}, 0.28F, 0.9F, 3) * 0.6F);
         }},
        // A blade drawn along a blade, and one held note: wait.
        {"state/shade/parry", 1, level::tell,
         [](Foley& f) {
             return f.whoosh({2600, 6400}, 0.14F, 0.3F, 9) * 0.7F +
                    after(0.08F, fluttered(f.shimmer({1245, 1245}, 0.5F, 0.15F, 1.41F, 0.7F), 9)) * 0.6F;
         }},
        {"block/shade", 1, level::firm,
         [](Foley& f) { return f.ring(stuff::steel, 1245, 0.3F) + f.burst(5200, 0.03F); }},
        // The hero's trade upside down: it falls, and ends on a tritone.
        {"swap/shade", 1, level::huge,
         [](Foley& f) {
             return f.twang(880, 0.1F) * 0.7F + f.shimmer({1760, 311}, 0.26F, 0.2F, 1.41F, 2) * 0.6F +
                    after(0.24F,
                          f.boom(52, 0.35F) +
                              (f.ring(stuff::glass, 415, 0.5F) + f.ring(stuff::glass, 587, 0.5F)) * 0.4F);
         }},
        {"strike/shade", 2, level::firm,
         [](Foley& f) {
             return f.whoosh({3400, 1300, 400}, 0.17F, 0.15F, 3) + f.thump(240, 70, 0.12F) * 0.5F +
                    f.ring(stuff::glass, 830, 0.2F) * 0.3F;
         }},
        {"dash/shade", 1, level::plain,
         [](Foley& f) {
             return fluttered(f.whoosh({1900, 700, 260}, 0.2F, 0.15F, 2), 40);
         }},
        {"entrance/shade", 1, level::tell,
         [](Foley& f) {
             return f.bubbles({120, 420}, 18, 1.1F) * 0.35F +
                    after(0.3F, reversed(f.tune(celesta, "D5 G#4 D4", 0.15F, 0.2F))) * 0.5F +
                    after(1.53F, f.boom(49, 0.6F) + f.ring(stuff::glass, 587, 0.8F) * 0.6F);
         }},
        {"phase", 1, level::tell,
         [](Foley& f) { return f.tune(celesta, "A5 D5 G#4 D4", 0.07F, 0.1F) * 0.6F + f.boom(55, 0.6F); }},
        {"death/shade", 1, level::huge,
         [](Foley& f) {
             return f.boom(46, 0.7F) + f.ring(stuff::glass, 415, 0.9F) * 0.6F +
                    after(0.85F, f.clatter(stuff::glass, 2100, 24, 0.8F) * 0.5F +
                                     f.tune(celesta, "D5 A5 D6", 0.14F, 0.1F) * 0.4F);
         }},
        {"smash/glass", 1, level::firm,
         [](Foley& f) { return f.ring(stuff::glass, 1900, 0.2F) + f.burst(5000, 0.03F); }},
        {"smash/glass/broken", 1, level::tell,
         [](Foley& f) { return f.clatter(stuff::glass, 2400, 18, 0.5F) + f.burst(4200, 0.09F); }},

        // Chains, the fire catching, and then his voice as he stands. A new boss borrows it.
        {"entrance", 1, level::huge,
         [](Foley& f) {
             return f.ring(stuff::plate, 73, 1.2F) * 0.5F + after(0.7F, f.flame(0.5F)) * 0.3F +
                    after(1.15F, f.clatter(stuff::plate, 620, 9, 0.4F)) * 0.3F +
                    after(1.6F, f.boom(40, 0.8F) +
                                    f.cry({{62, 104, 98, 58}, vowel::oh, vowel::ah, 1.5F, 0.7F, 0.2F}, 0.9F) *
                                        0.8F);
         }},
        {"tell/warden/leap", 1, level::tell,
         [](Foley& f) {
             return f.creak({20, 60}, 300, 0.4F) * 0.7F + f.ring(stuff::plate, 220, 0.3F) * 0.6F +
                    after(0.45F, f.whoosh({300, 1800}, 0.3F, 0.5F, 2));
         }},
        {"tell/warden/gaze", 1, level::tell,
         [](Foley& f) {
             return f.shimmer({294, 311, 880}, 0.8F, 0.9F, 2.5F, 2) + f.ring(stuff::glass, 587, 0.3F) * 0.5F;
         }},
        {"tell/warden/whirl", 1, level::tell,
         [](Foley& f) {
             return fluttered(f.whoosh({300, 700, 1900}, 0.65F, 0.85F, 5), 9) +
                    f.ring(stuff::steel, 440, 0.3F) * 0.6F;
         }},
        {"tell/warden/pounce", 1, level::tell,
         [](Foley& f) {
             return f.clatter(stuff::plate, 330, 3, 0.16F) * 0.7F +
                    after(0.2F, f.whoosh({400, 2400}, 0.25F, 0.6F, 2));
         }},
        {"tell/warden/lash", 1, level::tell,
         [](Foley& f) {
             return fluttered(f.whoosh({600, 2600}, 0.42F, 0.85F, 5), 17) +
                    f.ring(stuff::steel, 660, 0.2F) * 0.6F;
         }},
        {"tell/warden/glare", 1, level::tell,
         [](Foley& f) {
             return f.shimmer({440, 466, 1320}, 0.46F, 0.9F, 2.5F, 2) +
                    f.ring(stuff::glass, 880, 0.2F) * 0.5F;
         }},
        // Two chains that are hauled past each other, and two locks.
        {"swap", 1, level::tell,
         [](Foley& f) {
             return f.clatter(stuff::steel, 900, 8, 0.25F) * 0.5F +
                    (f.shimmer({147, 440}, 0.28F, 0.5F) + f.shimmer({440, 147}, 0.28F, 0.5F)) * 0.4F +
                    after(0.28F, f.ring(stuff::plate, 196, 0.2F)) +
                    after(0.38F, f.ring(stuff::plate, 147, 0.3F));
         }},
        // The chord of the trade, which slides down and breaks.
        {"shed", 1, level::tell,
         [](Foley& f) {
             return f.shimmer({784, 196}, 0.3F, 0.1F, 1.5F, 1) * 0.6F + f.burst(3000, 0.05F) +
                    after(0.12F, f.clatter(stuff::glass, 1500, 10, 0.35F)) * 0.7F;
         }},
        // A nib on stone. It begins with the phase's own sound, and so its stamp comes after that.
        {"learn", 1, level::tell,
         [](Foley& f) {
             return f.creak({60, 140, 90}, 2200, 0.55F) * 0.45F + f.burst(3200, 0.02F) * 0.3F +
                    after(0.55F, f.ring(stuff::plate, 294, 0.4F) + f.thump(150, 50, 0.2F) * 0.8F);
         }},
        {"foresight", 1, level::tell,
         [](Foley& f) {
             return f.ring(stuff::bone, 660, 0.08F) + after(0.1F, f.ring(stuff::bone, 880, 0.14F));
         }},
        {"block/warden", 2, level::plain,
         [](Foley& f) {
             return f.shimmer({880, 830}, 0.16F, 0.05F, 1.5F, 1) + f.thump(260, 120, 0.07F) * 0.6F;
         }},
        {"state/warden/rally", 1, level::tell,
         [](Foley& f) { return f.ring(stuff::plate, 110, 0.9F) + f.tune(choir, "D3 G#3 D4", 0.08F, 0.4F); }},
        {"state/vent/resting", 1, level::plain,
         [](Foley& f) { return f.clatter(stuff::stone, 380, 9, 0.45F) + f.boom(44, 0.5F) * 0.8F; }},
        {"state/vent/beating", 1, level::plain,
         [](Foley& f) {
             return driven(f.whoosh({60, 190}, 0.5F, 0.6F, 1.5F), 3);
         }},
        {"strike/trap", 1, level::firm, [](Foley& f) { return f.boom(52, 0.35F) * 0.7F + f.flame(0.5F); }},
    };
}

}  // namespace forge

#include "assets/forge/sound/effects/effects.hpp"

namespace forge {

// The splitter is thick mud and its young are drips. The wolves are all throat, and the mimic is a box.
std::vector<Effect> puzzle_monster_effects() {
    return {
        // An octave under the slime, and stretched like rubber.
        {"tell/splitter", 1, level::tell,
         [](Foley& f) {
             return f.bubbles({110, 150, 300}, 6, 0.36F) + f.creak({26, 44, 90}, 330, 0.44F) * 0.7F +
                    fluttered(f.whoosh({200, 800}, 0.44F, 0.8F, 7), 11) * 0.6F;
         }},
        {"strike/splitter", 2, level::firm,
         [](Foley& f) {
             return f.thump(135, 48, 0.22F) + fluttered(f.whoosh({1300, 260}, 0.24F, 0.05F, 4), 31) +
                    after(0.05F, f.bubbles({260, 150}, 3, 0.15F)) * 0.5F;
         }},
        // It stretches, rips, and lands as two halves of different pitch.
        {"death/splitter", 2, level::firm,
         [](Foley& f) {
             const auto half = [&](float hertz) {
                 return f.bubbles({hertz}, 1, 0.05F) + f.burst(hertz * 4, 0.06F, 3) * 0.5F;
             };
             return fluttered(f.whoosh({450, 900, 2800}, 0.22F, 0.8F, 4), 62) +
                    reversed(f.crackle(1500, 0.2F)) * 0.6F + after(0.18F, f.thump(260, 80, 0.1F)) * 0.6F +
                    after(0.27F, half(330)) * 0.6F + after(0.39F, half(470)) * 0.6F;
         }},
        {"tell/splitling", 2, level::tell,
         [](Foley& f) {
             return f.bubbles({620, 880, 1400}, 4, 0.24F) +
                    fluttered(f.shimmer({700, 1250}, 0.28F, 0.8F, 1, 0.5F), 30) * 0.4F;
         }},
        {"death/splitling", 2, level::plain,
         [](Foley& f) {
             return f.bubbles({1250, 640}, 3, 0.1F) + f.whoosh({4200, 1300}, 0.1F, 0.05F, 4) * 0.8F;
         }},

        // A snarl through bared teeth.
        {"tell/wolf", 2, level::tell,
         [](Foley& f) {
             return fluttered(f.cry({{125, 150, 230}, vowel::oh, vowel::eh, 0.9F, 0.8F, 0.75F}, 0.4F), 27) +
                    f.whoosh({1700, 3000}, 0.4F, 0.85F, 3) * 0.2F;
         }},
        // A bark, and paws in pairs.
        {"dash/wolf", 2, level::firm,
         [](Foley& f) {
             const auto paws = [&] { return f.burst(520, 0.05F) + after(0.045F, f.burst(700, 0.05F)); };
             return f.cry({{300, 430, 230}, vowel::ah, vowel::oo, 0.9F, 0.6F, 0.2F}, 0.14F) +
                    f.whoosh({1500, 600}, 0.28F, 0.3F) * 0.4F + after(0.1F, paws()) * 0.6F +
                    after(0.23F, paws()) * 0.45F;
         }},
        {"death/wolf", 2, level::firm,
         [](Foley& f) {
             return f.cry({{700, 1050, 760}, vowel::ee, vowel::ah, 0.8F, 0.15F, 0.25F}, 0.13F) +
                    after(0.14F, f.cry({{780, 640, 430}, vowel::eh, vowel::oo, 0.8F, 0.1F}, 0.26F)) * 0.5F +
                    after(0.2F, f.thump(160, 65, 0.14F)) * 0.5F;
         }},
        // The wolf's snarl from a deeper chest, after a snap of the jaws.
        {"tell/alpha", 1, level::tell,
         [](Foley& f) {
             return fluttered(f.cry({{72, 84, 140}, vowel::oo, vowel::eh, 1.15F, 0.85F, 0.8F}, 0.48F), 18) +
                    f.ring(stuff::bone, 640, 0.06F) * 0.8F + f.whoosh({900, 2100}, 0.48F, 0.85F, 3) * 0.2F;
         }},
        // It leaps the theme's fifth, holds it, and sinks.
        {"state/alpha/howl", 1, level::tell,
         [](Foley& f) {
             const Glide pitch{294, 425, 440, 444, 436, 415, 330};
             return f.cry({pitch, vowel::oh, vowel::oo, 0.85F, 0.06F, 0.45F}, 1.25F) +
                    f.whoosh({700, 950, 600}, 1.1F, 0.3F, 4) * 0.1F;
         }},
        {"death/alpha", 1, level::tell,
         [](Foley& f) {
             return f.cry({{390, 470, 350, 240, 140}, vowel::ah, vowel::oo, 1.05F, 0.25F, 0.15F}, 0.7F) +
                    after(0.42F, f.thump(130, 48, 0.24F) + f.burst(450, 0.15F) * 0.5F) * 0.8F;
         }},

        // The latch springs, the coins jump, and the lid gasps open.
        {"state/mimic/wake", 1, level::firm,
         [](Foley& f) {
             return f.ring(stuff::steel, 1900, 0.05F) * 0.7F + f.ring(stuff::wood, 165, 0.14F) +
                    after(0.05F, f.clatter(stuff::steel, 3300, 7, 0.25F)) * 0.4F +
                    after(0.08F, f.creak({60, 190, 120}, 540, 0.34F)) * 0.7F +
                    after(0.14F, f.cry({{95, 170}, vowel::oo, vowel::ah, 1.3F, 0.9F, 0.7F}, 0.32F)) * 0.5F;
         }},
        // The lid chatters faster and faster on a dry hinge.
        {"tell/mimic", 1, level::tell,
         [](Foley& f) {
             Signal sum = f.creak({140, 260, 420}, 820, 0.42F) * 0.5F;
             for (const float at : {0.0F, 0.12F, 0.21F, 0.28F, 0.335F})
                 sum.add(f.ring(stuff::wood, 300 + 500 * at, 0.09F), frames_in(at));
             return sum;
         }},
        // Something wet unrolls behind the teeth.
        {"tell/mimic/tongue", 1, level::tell,
         [](Foley& f) {
             return f.creak({90, 150, 330}, 540, 0.4F) * 0.5F + f.bubbles({240, 420, 900}, 7, 0.38F) +
                    fluttered(f.whoosh({500, 2200}, 0.4F, 0.85F, 6), 23) * 0.5F;
         }},
        {"strike/mimic", 2, level::firm,
         [](Foley& f) {
             return f.whoosh({700, 1900}, 0.05F, 0.7F) * 0.4F +
                    after(0.035F, f.ring(stuff::wood, 155, 0.18F) + f.ring(stuff::bone, 1150, 0.06F) * 0.7F +
                                      f.thump(210, 70, 0.12F) * 0.6F) +
                    after(0.07F, f.clatter(stuff::steel, 3300, 3, 0.1F)) * 0.2F;
         }},
        {"death/mimic", 1, level::firm,
         [](Foley& f) {
             return f.clatter(stuff::wood, 300, 5, 0.2F) + f.creak({210, 90, 25}, 540, 0.36F) * 0.5F +
                    f.thump(170, 60, 0.16F) * 0.6F +
                    after(0.14F, f.clatter(stuff::steel, 3300, 16, 0.5F)) * 0.55F;
         }},
    };
}

// Of each pair, the first is heavier or higher, so that the ear can tell which way a thing went.
std::vector<Effect> device_effects() {
    return {
        {"state/plate/down", 1, level::plain,
         [](Foley& f) {
             return f.whoosh({1100, 500}, 0.07F, 0.4F) * 0.4F +
                    after(0.05F, f.ring(stuff::stone, 290, 0.12F) + f.thump(170, 75, 0.12F) * 0.8F);
         }},
        {"state/plate/up", 1, level::quiet,
         [](Foley& f) {
             return f.whoosh({500, 1300}, 0.09F, 0.6F) * 0.5F +
                    after(0.08F, f.ring(stuff::stone, 580, 0.07F));
         }},
        {"state/lever/on", 1, level::plain,
         [](Foley& f) {
             return f.creak({40, 70}, 1150, 0.12F) * 0.6F +
                    after(0.11F, f.ring(stuff::steel, 880, 0.2F) + f.thump(240, 120, 0.07F) * 0.6F);
         }},
        {"state/lever/off", 1, level::plain,
         [](Foley& f) {
             return f.creak({70, 40}, 900, 0.12F) * 0.6F +
                    after(0.11F, f.ring(stuff::steel, 587, 0.12F) + f.thump(180, 90, 0.08F) * 0.7F);
         }},
        // A chain runs over its wheel. Both are done within a step of a puzzle, which is half a second.
        {"state/gate/open", 1, level::plain,
         [](Foley& f) {
             return f.ring(stuff::plate, 390, 0.1F) * 0.6F + f.creak({22, 42}, 1700, 0.34F) * 0.6F +
                    fluttered(f.whoosh({300, 750}, 0.34F, 0.6F, 3), 30) * 0.7F +
                    after(0.32F, f.ring(stuff::plate, 660, 0.14F)) * 0.5F;
         }},
        {"state/gate/shut", 1, level::firm,
         [](Foley& f) {
             return f.creak({70, 110}, 1700, 0.1F) * 0.4F +
                    after(0.09F, f.ring(stuff::plate, 208, 0.35F) + f.thump(150, 55, 0.18F) * 0.8F) +
                    after(0.17F, f.clatter(stuff::plate, 900, 3, 0.12F)) * 0.25F;
         }},
        // The minor third among its modes is what makes it a bell. It is tuned to the music's D.
        {"state/bell/ring", 1, level::firm,
         [](Foley& f) {
             constexpr Stuff bronze{{1, 2, 2.4F, 3, 4, 5.33F}, 0.86F};
             return f.ring(bronze, 587.3F, 2.6F) + f.burst(2600, 0.03F) * 0.4F;
         }},
        {"state/lamp/lit", 1, level::plain,
         [](Foley& f) {
             return f.burst(4200, 0.03F) * 0.5F + f.whoosh({220, 1100, 500}, 0.32F, 0.3F, 1) +
                    f.crackle(3000, 0.35F) * 0.25F + after(0.08F, f.tune(celesta, "A5", 0, 0.1F)) * 0.25F;
         }},
        // One beam cracks, and then long planks fall: lower and slower than a crate.
        {"death/barricade", 2, level::firm,
         [](Foley& f) {
             return f.burst(2300, 0.05F) + f.creak({160, 35}, 380, 0.14F) * 0.6F +
                    f.crackle(1900, 0.2F) * 0.6F +
                    after(0.12F, f.clatter(stuff::wood, 230, 8, 0.4F) + f.thump(140, 55, 0.18F) * 0.6F) *
                        0.8F;
         }},
    };
}

// These are heard hundreds of times in a sitting, so they are soft and keep to the notes of the music.
std::vector<Effect> editor_effects() {
    return {
        {"cue/pick_up", 2, level::quiet,
         [](Foley& f) {
             return f.ring(stuff::wood, 660, 0.04F) * 0.5F + f.whoosh({900, 2600}, 0.09F, 0.5F) * 0.3F +
                    after(0.02F, f.tune(lute, "A4", 0, 0.02F));
         }},
        {"cue/put_down", 2, level::quiet,
         [](Foley& f) {
             return f.ring(stuff::wood, 330, 0.08F) + f.thump(220, 120, 0.06F) * 0.5F +
                    f.tune(lute, "D4", 0, 0.02F) * 0.6F;
         }},
        // A knock played backwards.
        {"cue/undo", 2, level::quiet,
         [](Foley& f) {
             return f.whoosh({2600, 800}, 0.12F, 0.7F, 3) * 0.5F + reversed(f.ring(stuff::wood, 587, 0.12F)) +
                    after(0.11F, f.tune(harp, "G4", 0, 0.02F)) * 0.6F;
         }},
        // The theme's first bar, which for once goes on up to the octave, over an open fifth.
        {"cue/solved", 1, level::firm,
         [](Foley& f) {
             return f.tune(celesta, "D5 A5", 0.16F, 0.3F) * 0.8F +
                    after(0.42F, f.tune(celesta, "G5 A5", 0.11F, 0.15F)) * 0.6F +
                    after(0.68F, f.tune(celesta, "D6", 0, 0.9F) * 0.7F +
                                     f.tune(harp, "D3 A3 D4 A4 E5", 0.045F, 0.7F));
         }},
        // It steps down and stops short of home, as a question does.
        {"cue/failed", 1, level::plain,
         [](Foley& f) {
             return f.tune(harp, "A4 G4", 0.17F, 0.12F) * 0.8F +
                    after(0.36F, f.tune(harp, "A3 E4", 0.02F, 0.3F));
         }},
    };
}

}  // namespace forge

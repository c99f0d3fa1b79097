#include "assets/forge/sound/effects/effects.hpp"

namespace forge {

// The monsters of the second floor. The bomber is clay and steam, the burrower stone, and the mender strings.
std::vector<Effect> vault_monster_effects() {
    return {
        // A fuse is lit, and then the pot whistles down.
        {"tell/bomber/lob", 1, level::tell,
         [](Foley& f) {
             return f.ring(stuff::clay, 520, 0.1F) + reversed(f.crackle(3200, 0.32F)) * 0.7F +
                    f.whoosh({2200, 5200}, 0.32F, 0.8F, 5) * 0.6F;
         }},
        {"shoot/bomber", 1, level::plain,
         [](Foley& f) {
             return f.thump(320, 140, 0.08F) +
                    f.shimmer({1500, 1900, 1500, 850}, 0.52F, 0.6F, 1, 0.1F) * 0.5F;
         }},
        {"strike/bomber", 2, level::tell,
         [](Foley& f) {
             return f.clatter(stuff::clay, 1100, 7, 0.16F) * 0.7F + f.boom(62, 0.35F) + f.flame(0.42F) * 0.7F;
         }},
        // A kettle comes to the boil, and its lid rattles.
        {"tell/bomber/ring", 1, level::tell,
         [](Foley& f) {
             return fluttered(f.whoosh({900, 1500, 2900}, 0.55F, 0.9F, 16), 17) +
                    f.creak({14, 34}, 420, 0.55F) * 0.6F + f.ring(stuff::plate, 350, 0.15F) * 0.7F;
         }},
        {"death/bomber", 1, level::firm,
         [](Foley& f) {
             return f.clatter(stuff::plate, 390, 7, 0.35F) +
                    f.whoosh({5200, 2600, 900}, 0.45F, 0.08F, 4) * 0.7F + f.thump(170, 60, 0.18F) * 0.7F;
         }},

        {"state/burrower/dig", 1, level::plain,
         [](Foley& f) {
             return fluttered(f.whoosh({1500, 700, 260}, 0.4F, 0.15F, 1.5F), 16) +
                    f.clatter(stuff::stone, 720, 8, 0.35F) * 0.6F;
         }},
        {"state/burrower/tunnel", 1, level::quiet,
         [](Foley& f) {
             return fluttered(f.whoosh({150, 210, 140}, 0.55F, 0.2F, 1.5F), 11) +
                    f.clatter(stuff::stone, 380, 9, 0.5F) * 0.4F;
         }},
        // The floor groans, and its cracks come faster.
        {"tell/burrower/erupt", 1, level::tell,
         [](Foley& f) {
             return f.creak({12, 26, 70}, 240, 0.52F) +
                    reversed(f.clatter(stuff::stone, 640, 14, 0.5F)) * 0.7F + f.thump(130, 55, 0.15F) * 0.7F;
         }},
        {"strike/burrower/erupt", 1, level::tell,
         [](Foley& f) {
             return f.boom(56, 0.4F) + f.clatter(stuff::stone, 900, 12, 0.38F) * 0.6F +
                    f.cry({{520, 760, 600}, vowel::eh, vowel::ee, 0.8F, 0.6F}, 0.22F) * 0.4F;
         }},
        {"tell/burrower/rend", 1, level::tell,
         [](Foley& f) {
             return f.cry({{240, 330, 560}, vowel::oh, vowel::ee, 0.85F, 0.7F, 0.8F}, 0.42F) +
                    f.clatter(stuff::bone, 620, 3, 0.12F) * 0.7F;
         }},
        {"strike/burrower/rend", 1, level::tell,
         [](Foley& f) {
             return f.thump(160, 50, 0.2F) + fluttered(f.whoosh({500, 1900}, 0.25F, 0.2F, 1.5F), 34) * 0.8F +
                    f.clatter(stuff::stone, 520, 10, 0.3F) * 0.6F;
         }},
        {"death/burrower", 1, level::firm,
         [](Foley& f) {
             return f.cry({{720, 520, 210}, vowel::ee, vowel::oo, 0.85F, 0.5F, 0.1F}, 0.32F) +
                    after(0.15F, f.thump(150, 55, 0.18F) + f.clatter(stuff::stone, 560, 5, 0.2F) * 0.5F);
         }},

        // Three rising stitches over a hum. Before the hook, her spool winds up.
        {"tell/mender/mend", 1, level::tell,
         [](Foley& f) {
             return f.twang(440, 0.16F) + after(0.11F, f.twang(554, 0.16F)) +
                    after(0.22F, f.twang(659, 0.22F)) +
                    f.cry({{440, 494}, vowel::oo, vowel::oo, 0.85F, 0.05F, 0.7F}, 0.45F) * 0.4F;
         }},
        {"strike/mender/mend", 1, level::firm,
         [](Foley& f) {
             return f.twang(880, 0.3F) + f.ring(stuff::glass, 1320, 0.3F) * 0.5F +
                    f.whoosh({1400, 4200}, 0.12F, 0.3F, 3) * 0.6F;
         }},
        {"tell/mender/hook", 1, level::tell,
         [](Foley& f) {
             return f.creak({18, 40, 85}, 2100, 0.45F) +
                    f.shimmer({620, 1240}, 0.45F, 0.9F, 1, 0.4F) * 0.45F +
                    f.ring(stuff::steel, 2700, 0.08F) * 0.6F;
         }},
        {"strike/mender/hook", 1, level::firm,
         [](Foley& f) {
             return f.whoosh({5200, 2400}, 0.08F, 0.2F, 4) +
                    after(0.04F, f.twang(196, 0.25F) * 0.8F + f.creak({120, 45}, 1700, 0.24F) * 0.6F);
         }},
        {"death/mender", 1, level::firm,
         [](Foley& f) {
             return f.twang(622, 0.12F) +
                    f.cry({{560, 470, 280}, vowel::ah, vowel::oo, 0.85F, 0.35F, 0.1F}, 0.42F) * 0.7F +
                    after(0.22F, f.clatter(stuff::wood, 700, 4, 0.2F)) * 0.5F;
         }},
    };
}

}  // namespace forge

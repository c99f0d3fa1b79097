#include "assets/forge/sound/effects/effects.hpp"

namespace forge {

std::vector<Effect> dungeon_effects() {
    return {
        {"omen", 2, level::quiet,
         [](Foley& f) {
             return f.shimmer({147, 208, 311}, 0.6F, 0.8F, 1.41F, 2.5F) +
                    f.whoosh({400, 2000}, 0.6F, 0.85F, 5) * 0.6F;
         }},
        {"arrival", 2, level::plain,
         [](Foley& f) {
             return f.thump(130, 60, 0.22F) + f.whoosh({2400, 400}, 0.28F, 0.05F, 1.5F) * 0.8F +
                    f.shimmer({415, 208}, 0.2F, 0.05F, 1.41F) * 0.3F;
         }},
        {"wave", 1, level::firm,
         [](Foley& f) {
             return f.tune(taiko, "D2 D2", 0.18F, 0.2F) +
                    after(0.18F, f.tune(brass, "D3 A3", 0, 0.45F)) * 0.7F;
         }},
        {"cleared", 1, level::firm,
         [](Foley& f) {
             return f.tune(harp, "D4 A4 D5 E5 A5", 0.07F, 0.5F) +
                    after(0.28F, f.tune(celesta, "A5 D6", 0.14F, 0.7F)) * 0.6F;
         }},
        {"state/door/opening", 2, level::plain,
         [](Foley& f) {
             return f.ring(stuff::plate, 260, 0.25F) + f.creak({16, 24, 20}, 720, 0.7F) * 0.5F +
                    f.whoosh({140, 220, 160}, 0.75F, 0.5F, 1) * 0.7F;
         }},
        {"state/door/open", 2, level::quiet,
         [](Foley& f) { return f.thump(140, 60, 0.2F) + f.ring(stuff::plate, 330, 0.2F) * 0.5F; }},
        {"state/room/leaving", 1, level::plain,
         [](Foley& f) {
             return f.whoosh({250, 1300, 350}, 0.7F, 0.4F, 1.2F) + f.tune(harp, "A3 D4", 0.12F, 0.3F) * 0.6F;
         }},
        {"state/spikes/rising", 2, level::quiet,
         [](Foley& f) {
             return f.creak({18, 34}, 1500, 0.3F) + f.ring(stuff::stone, 500, 0.05F) * 0.6F;
         }},
        {"state/spikes/up", 2, level::plain,
         [](Foley& f) {
             return f.whoosh({3500, 6500}, 0.08F, 0.3F, 5) +
                    after(0.02F, f.ring(stuff::steel, 1350, 0.25F) + f.thump(240, 110, 0.08F)) * 0.7F;
         }},
        {"state/shrine/spent", 1, level::firm,
         [](Foley& f) {
             return f.bubbles({500, 1100}, 6, 0.3F) * 0.3F + f.tune(choir, "D4 A4 D5 F#5", 0.06F, 0.7F) +
                    f.tune(celesta, "D5 F#5 A5 D6", 0.13F, 0.6F) * 0.7F;
         }},
        {"hit/fall", 1, level::quiet,
         [](Foley& f) {
             return f.whoosh({700, 1800}, 0.14F, 0.5F);
         }},
        {"plunge", 2, level::firm,
         [](Foley& f) {
             return f.thump(210, 70, 0.16F) * 0.8F + f.whoosh({3200, 1100}, 0.4F, 0.06F, 0.8F) +
                    after(0.1F, f.bubbles({280, 900}, 12, 0.5F)) * 0.55F;
         }},
        {"plunge/lava", 2, level::firm,
         [](Foley& f) {
             return f.thump(130, 48, 0.2F) + f.flame(0.5F) * 0.7F + f.crackle(2600, 0.5F) * 0.4F +
                    after(0.04F, f.whoosh({7500, 5200}, 0.65F, 0.12F, 1.2F)) * 0.6F;
         }},
        {"plunge/pit", 1, level::plain,
         [](Foley& f) {
             return f.whoosh({1900, 900, 380}, 0.7F, 0.12F, 9) +
                    f.clatter(stuff::stone, 900, 4, 0.25F) * 0.3F + after(0.7F, f.thump(95, 50, 0.2F)) * 0.5F;
         }},
        {"smash", 3, level::plain,
         [](Foley& f) {
             return f.ring(stuff::wood, 190, 0.16F) + f.burst(1700, 0.04F) * 0.8F +
                    f.thump(170, 90, 0.1F) * 0.5F;
         }},
        {"smash/pot", 3, level::firm,
         [](Foley& f) {
             return f.ring(stuff::clay, 520, 0.1F) + f.burst(3500, 0.08F) * 0.8F +
                    after(0.02F, f.clatter(stuff::clay, 2100, 12, 0.32F)) * 0.7F;
         }},
        {"smash/crate/broken", 2, level::firm,
         [](Foley& f) {
             return f.crackle(1400, 0.12F) + f.thump(190, 70, 0.18F) * 0.8F +
                    f.clatter(stuff::wood, 430, 10, 0.36F);
         }},
        {"state/crate/sliding", 2, level::quiet,
         [](Foley& f) {
             return fluttered(f.whoosh({620, 330}, 0.35F, 0.1F), 38);
         }},
        {"offer", 1, level::plain,
         [](Foley& f) {
             return f.tune(harp, "A4 D5 E5 A5", 0.09F, 0.4F) +
                    fluttered(f.whoosh({2200, 4500}, 0.3F, 0.4F, 1), 11) * 0.25F;
         }},
        {"browse", 3, level::quiet,
         [](Foley& f) {
             return f.whoosh({2200, 4800}, 0.07F, 0.3F, 1) + f.tune(harp, "E5", 0, 0.05F) * 0.7F;
         }},
        {"enchant", 1, level::firm,
         [](Foley& f) {
             return f.thump(200, 73, 0.3F) * 0.6F + f.tune(celesta, "D5 A5 D6 E6 A6", 0.055F, 0.7F) +
                    f.tune(choir, "D4 A4 E5", 0, 0.55F) * 0.6F +
                    f.whoosh({2500, 8000}, 0.6F, 0.4F, 3) * 0.15F;
         }},
    };
}

std::vector<Effect> menu_effects() {
    return {
        {"cue/menu_move", 3, level::quiet,
         [](Foley& f) { return f.ring(stuff::wood, 880, 0.07F) + f.tune(harp, "A5", 0, 0.03F) * 0.5F; }},
        {"cue/menu_confirm", 2, level::plain,
         [](Foley& f) {
             return f.tune(harp, "D5 A5", 0.06F, 0.15F) + f.ring(stuff::steel, 2349, 0.25F) * 0.15F;
         }},
        {"cue/menu_back", 2, level::quiet,
         [](Foley& f) { return f.tune(harp, "A4 D4", 0.06F, 0.08F) + f.burst(1500, 0.04F) * 0.3F; }},
        {"cue/menu_refuse", 2, level::plain,
         [](Foley& f) {
             return f.ring(stuff::wood, 196, 0.1F) + after(0.09F, f.ring(stuff::wood, 185, 0.14F)) +
                    f.tune(lute, "D#3 D3", 0.09F, 0.05F) * 0.7F;
         }},
        {"cue/pause", 2, level::quiet,
         [](Foley& f) {
             return f.tune(celesta, "A5 E5 A4", 0.05F, 0.1F) + f.whoosh({2400, 500}, 0.22F, 0.1F) * 0.3F;
         }},
        {"cue/resume", 2, level::quiet,
         [](Foley& f) {
             return f.tune(celesta, "A4 E5 A5", 0.05F, 0.1F) + f.whoosh({500, 2400}, 0.22F, 0.7F) * 0.3F;
         }},
    };
}

}  // namespace forge

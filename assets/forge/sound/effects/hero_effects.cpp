#include "assets/forge/sound/effects/effects.hpp"

namespace forge {

std::vector<Effect> hero_effects() {
    return {
        {"step", 3, level::faint,
         [](Foley& f) {
             return f.thump(170, 90, 0.06F) * 0.6F + f.burst(1100, 0.06F) +
                    after(0.03F, f.burst(3200, 0.07F)) * 0.3F;
         }},
        {"dash", 3, level::plain,
         [](Foley& f) {
             return f.whoosh({700, 2600, 1100, 500}, 0.24F, 0.15F, 1.2F) + f.thump(210, 80, 0.1F) * 0.5F +
                    fluttered(f.burst(900, 0.25F), 45) * 0.4F;
         }},
        // The first swing falls, the second rises, and the third is slower and has weight.
        {"swing/first", 3, level::plain,
         [](Foley& f) {
             return f.whoosh({4200, 1800, 600}, 0.18F, 0.3F, 4) + f.ring(stuff::steel, 2350, 0.2F) * 0.1F;
         }},
        {"swing/second", 3, level::plain,
         [](Foley& f) {
             return f.whoosh({600, 1700, 4400}, 0.17F, 0.5F, 4) + f.ring(stuff::steel, 2790, 0.2F) * 0.1F;
         }},
        {"swing/third", 3, level::firm,
         [](Foley& f) {
             return f.whoosh({450, 2100, 900, 300}, 0.32F, 0.35F, 2.5F) +
                    f.whoosh({140, 330, 110}, 0.32F, 0.4F) * 0.8F +
                    after(0.08F, f.ring(stuff::steel, 1570, 0.35F)) * 0.16F;
         }},
        {"lance", 2, level::tell,
         [](Foley& f) {
             return f.shimmer({2600, 900, 590, 560}, 0.42F, 0.03F, 1.5F, 2) + f.burst(5000, 0.12F) * 0.8F +
                    f.thump(300, 70, 0.22F) * 0.8F + f.ring(stuff::glass, 1760, 0.6F) * 0.35F;
         }},
        {"lance/ricochet", 2, level::plain,
         [](Foley& f) {
             return f.shimmer({1400, 3100, 2300}, 0.22F, 0.1F, 1.5F, 0.8F) + f.burst(5000, 0.05F);
         }},
        {"impact", 2, level::plain,
         [](Foley& f) {
             return f.burst(2400, 0.1F) + f.clatter(stuff::stone, 1700, 5, 0.16F) * 0.6F +
                    f.crackle(6000, 0.25F) * 0.35F;
         }},
        {"impact/body", 2, level::plain,
         [](Foley& f) {
             return f.whoosh({5200, 2600}, 0.25F, 0.05F, 1) + f.crackle(3500, 0.2F) * 0.5F;
         }},
        {"denied", 2, level::plain,
         [](Foley& f) {
             return f.shimmer({233, 208}, 0.09F, 0.1F, 1.41F) +
                    after(0.09F, f.shimmer({185, 147}, 0.15F, 0.1F, 1.41F)) + f.crackle(3000, 0.1F) * 0.2F;
         }},
        {"hurt", 3, level::huge,
         [](Foley& f) {
             return f.thump(240, 55, 0.25F) + f.burst(1500, 0.1F) * 0.9F +
                    after(0.015F, f.cry({{230, 190, 130}, vowel::ah, vowel::oo}, 0.24F)) * 0.8F;
         }},
        {"death/hero", 1, level::huge,
         [](Foley& f) {
             return f.boom(48, 1) +
                    f.cry({{240, 200, 150, 85}, vowel::ah, vowel::oh, 1, 0.35F, 0.1F}, 0.8F) * 0.7F +
                    after(0.45F, f.ring(stuff::steel, 1100, 0.6F) + f.clatter(stuff::steel, 1500, 5, 0.4F)) *
                        0.3F;
         }},
        {"heal", 2, level::quiet,
         [](Foley& f) {
             return f.tune(celesta, "A5 D6 E6", 0.045F, 0.1F) + f.whoosh({2500, 6000}, 0.3F, 0.4F) * 0.12F;
         }},
        // What the enchantments add.
        {"shoot/hero", 2, level::plain,
         [](Foley& f) {
             return f.shimmer({587, 1175, 880}, 0.35F, 0.2F) * 0.6F +
                    f.whoosh({900, 3400, 1500}, 0.35F, 0.25F, 4);
         }},
        {"strike/quake", 2, level::tell,
         [](Foley& f) {
             return f.boom(44, 0.7F) + after(0.05F, f.clatter(stuff::stone, 520, 10, 0.4F)) * 0.35F;
         }},
        {"strike/fire", 2, level::firm,
         [](Foley& f) { return f.flame(0.55F) + f.thump(130, 50, 0.2F) * 0.6F; }},
        {"arc", 3, level::firm,
         [](Foley& f) {
             return f.crackle(4200, 0.22F) +
                    fluttered(f.shimmer({1500, 300}, 0.2F, 0.05F, 0.37F, 7), 70) * 0.7F +
                    f.burst(3000, 0.04F);
         }},
        {"hex", 2, level::plain,
         [](Foley& f) {
             return f.shimmer({440, 660, 620}, 0.3F, 0.2F, 1.41F) + f.burst(4000, 0.1F) * 0.3F;
         }},
        {"hex/frost", 2, level::plain,
         [](Foley& f) {
             return f.clatter(stuff::glass, 3600, 9, 0.22F) + f.whoosh({7000, 3500}, 0.35F, 0.1F, 3) * 0.5F +
                    f.ring(stuff::glass, 2349, 0.45F) * 0.5F;
         }},
        {"hex/dread", 2, level::plain,
         [](Foley& f) {
             return fluttered(f.cry({{330, 466, 220}, vowel::oo, vowel::oh, 1.2F, 0.4F}, 0.5F), 11) +
                    f.shimmer({110, 78}, 0.5F, 0.2F, 1.41F, 3) * 0.5F;
         }},
        {"hex/thrall", 2, level::plain,
         [](Foley& f) {
             return f.tune(celesta, "D5 G#5 A5", 0.07F, 0.1F) +
                    f.shimmer({220, 440, 440}, 0.45F, 0.5F) * 0.5F;
         }},
        {"hex/riposte", 2, level::tell,
         [](Foley& f) {
             return f.ring(stuff::steel, 1760, 0.7F) + f.ring(stuff::steel, 2637, 0.5F) * 0.6F +
                    f.burst(5000, 0.04F) + f.thump(330, 110, 0.12F) * 0.6F;
         }},
        {"hex/aegis", 2, level::tell,
         [](Foley& f) {
             return f.ring(stuff::glass, 587, 0.7F) + f.thump(280, 140, 0.15F) * 0.7F +
                    after(0.04F, f.clatter(stuff::glass, 2800, 7, 0.25F)) * 0.4F;
         }},
    };
}

std::vector<Effect> combat_effects() {
    return {
        {"hit", 3, level::firm,
         [](Foley& f) { return f.thump(220, 75, 0.15F) + f.burst(1200, 0.09F) * 0.9F; }},
        {"hit/sword", 3, level::firm,
         [](Foley& f) {
             return f.burst(4200, 0.035F) + f.thump(270, 85, 0.15F) * 0.8F +
                    f.whoosh({2600, 800}, 0.13F, 0.05F, 1) * 0.8F + f.ring(stuff::steel, 1900, 0.16F) * 0.2F;
         }},
        {"hit/sword/heavy", 3, level::huge,
         [](Foley& f) {
             return f.burst(3600, 0.06F) + f.boom(62, 0.36F) + f.whoosh({2400, 450}, 0.24F, 0.05F, 1) * 0.8F +
                    f.ring(stuff::steel, 1150, 0.35F) * 0.3F;
         }},
        {"hit/lance", 2, level::firm,
         [](Foley& f) {
             return f.thump(380, 90, 0.18F) + f.ring(stuff::glass, 1175, 0.25F) * 0.5F +
                    f.burst(2500, 0.08F) * 0.8F;
         }},
        {"hit/missile", 2, level::firm,
         [](Foley& f) {
             return f.ring(stuff::wood, 330, 0.12F) + f.thump(240, 100, 0.12F) * 0.8F + f.burst(3000, 0.03F);
         }},
        {"hit/wave", 2, level::plain,
         [](Foley& f) {
             return f.whoosh({4200, 1200}, 0.15F, 0.05F) + f.thump(300, 120, 0.12F) * 0.6F;
         }},
        {"hit/fire", 2, level::quiet,
         [](Foley& f) {
             return f.whoosh({4500, 2800}, 0.2F, 0.1F, 1) + f.crackle(1800, 0.18F) * 0.8F;
         }},
        {"hit/lightning", 2, level::plain,
         [](Foley& f) {
             return f.shimmer({900, 180}, 0.12F, 0.05F, 0.51F, 8) + f.burst(5000, 0.05F);
         }},
        {"hit/trap", 2, level::firm,
         [](Foley& f) {
             return f.whoosh({3200, 700}, 0.12F, 0.05F) + f.thump(200, 80, 0.15F) * 0.8F +
                    f.bubbles({420, 260}, 3, 0.1F) * 0.4F;
         }},
        {"hit/crash", 2, level::firm,
         [](Foley& f) { return f.thump(160, 55, 0.22F) + f.clatter(stuff::bone, 620, 4, 0.06F) * 0.8F; }},
        {"block", 3, level::firm,
         [](Foley& f) {
             return f.ring(stuff::plate, 610, 0.3F) + f.ring(stuff::wood, 240, 0.1F) * 0.7F +
                    f.burst(4500, 0.03F);
         }},
        {"guard_break", 2, level::huge,
         [](Foley& f) {
             return f.ring(stuff::plate, 390, 0.6F) + f.boom(75, 0.3F) * 0.8F +
                    f.clatter(stuff::wood, 850, 8, 0.25F) * 0.7F +
                    f.shimmer({1500, 600}, 0.3F, 0.05F, 1.41F) * 0.3F;
         }},
        {"crash", 2, level::firm,
         [](Foley& f) {
             return f.boom(70, 0.3F) + after(0.03F, f.clatter(stuff::stone, 1000, 6, 0.22F)) * 0.35F;
         }},
        {"deflect", 2, level::tell,
         [](Foley& f) {
             return f.ring(stuff::steel, 2100, 0.4F) + f.shimmer({2200, 3900}, 0.2F, 0.1F, 1, 0.4F) * 0.4F +
                    f.burst(6000, 0.03F);
         }},
        {"shoot", 2, level::firm,
         [](Foley& f) {
             return f.twang(147, 0.3F) + f.ring(stuff::wood, 480, 0.05F) * 0.6F +
                    f.whoosh({4200, 2000}, 0.22F, 0.15F, 6) * 0.6F;
         }},
        {"shatter", 3, level::quiet,
         [](Foley& f) { return f.burst(2800, 0.04F) + f.clatter(stuff::wood, 1300, 4, 0.12F); }},
    };
}

}  // namespace forge

#include "assets/forge/sound/effects/effects.hpp"

#include <fmt/format.h>

#include "assets/forge/sound/dsp/studio.hpp"
#include "engine/formats/safe_file.hpp"

namespace forge {
namespace {

Signal finished_take(const Effect& effect, int take) {
    Foley foley{effect.name, take};
    const Signal dry = effect.make(foley);
    Signal sound = without_tail(without_rumble(dry + reverberation(dry, 0.75F, 0.6F).left * 0.2F), 33);
    // Limiting takes a little loudness away, so go round again.
    for (int round = 0; round < 2; ++round) {
        sound = softly_limited(sound * from_decibels(effect.loudness - loudest_moment(sound)), 0.8F);
    }
    return sound;
}

}  // namespace

void bake_effects(const std::filesystem::path& assets) {
    std::string index = "# Every take of every effect. The part before the first dot is its name.\n";
    for (const auto family : {hero_effects, sever_effects, combat_effects, monster_effects, warden_effects,
                              boss_effects, vault_monster_effects, dungeon_effects, menu_effects,
                              puzzle_monster_effects, device_effects, editor_effects}) {
        for (const Effect& effect : family()) {
            for (int take = 0; take < effect.takes; ++take) {
                const std::string file = fmt::format("{}.{}.wav", effect.name, take + 1);
                const Signal sound = finished_take(effect, take);
                save_wav(assets / "sounds" / file, sound);
                index += file + '\n';
                fmt::print("  {:32} {:5.2f} s {:6.1f} LUFS, peak {:5.1f} dB\n", file,
                           static_cast<float>(sound.size()) / rate, loudest_moment(sound),
                           20 * std::log10(sound.peak()));
            }
        }
    }
    formats::write_safely(assets / "sounds/index.txt", index);
}

}  // namespace forge

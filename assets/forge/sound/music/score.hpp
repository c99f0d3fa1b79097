#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "assets/forge/sound/music/instruments.hpp"

namespace forge {

/// What one instrument plays in one section. notation.hpp tells how lines are written.
struct Part {
    Instrument instrument;
    float level;  ///< Its loudness in decibels, beside a melody at 0.
    float pan;
    std::string_view line;
    int octave = 0;
};

struct Section {
    std::string_view harmony;
    std::vector<Part> parts;
};

struct Score {
    std::string_view name;
    int key;  ///< Everything is written in D, and moved by this many semitones.
    int quavers_a_bar;
    float quavers_a_minute;
    float hall_seconds;
    float loudness;  ///< In LUFS.
    bool loops;
    std::vector<Section> sections;
};

[[nodiscard]] std::vector<Score> all_scores();

/// Plays the score into sounds/music/NAME.ogg.
void bake_music(const Score& score, const std::filesystem::path& assets);

}  // namespace forge

#include "assets/forge/sound/music/notation.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <sstream>
#include <stdexcept>

#include <fmt/format.h>

namespace forge {
namespace {

/// The pitch of a note's name, or of a voice of the chord.
int pitch_in(const Chord& chord, std::string_view word) {
    if (std::isdigit(word.front()) == 0) return pitch_named(word);
    const auto octaves = std::ranges::count(word, '\'') - std::ranges::count(word, ',');
    return chord.voices.at(static_cast<std::size_t>(word.front() - '1')) + 12 * static_cast<int>(octaves);
}

const Chord& chord_at(const Harmony& harmony, float time) {
    return *std::prev(std::ranges::upper_bound(harmony.chords, time, {}, &Chord::start));
}

std::vector<Stroke> held_voices(std::string_view voices, const Harmony& harmony) {
    std::vector<Stroke> strokes;
    for (const std::string& voice : split(voices, '+')) {
        for (const Chord& chord : harmony.chords) {
            const int pitch = pitch_in(chord, voice);
            const bool tied = chord.start > 0 && strokes.back().pitch == pitch;
            if (!tied) strokes.push_back({chord.start, 0, pitch});
            strokes.back().length += chord.length;
        }
    }
    return strokes;
}

}  // namespace

std::vector<std::string> split(std::string_view text, char divider) {
    std::vector<std::string> parts;
    std::istringstream stream{std::string{text}};
    for (std::string part; std::getline(stream, part, divider);) {
        if (!part.empty()) parts.push_back(part);
    }
    return parts;
}

int pitch_named(std::string_view name) {
    constexpr std::string_view keyboard = "C.D.EF.G.A.B";
    const std::size_t key = keyboard.find(name.front());
    if (key == std::string_view::npos || std::isdigit(name.back()) == 0) {
        throw std::runtime_error{fmt::format("'{}' is not a note", name)};
    }
    const auto accidental = std::ranges::count(name, '#') - std::ranges::count(name, 'b');
    return 12 * (name.back() - '0' + 1) + static_cast<int>(key) + static_cast<int>(accidental);
}

float hertz_of(int pitch) { return 440 * std::exp2(static_cast<float>(pitch - 69) / 12); }

Harmony read_harmony(std::string_view text, int quavers_a_bar) {
    Harmony harmony{quavers_a_bar};
    for (const std::string& bar : split(text, '|')) {
        const std::vector<std::string> words = split(bar, ' ');
        auto time = static_cast<float>(harmony.bars++ * quavers_a_bar);
        for (const std::string& word : words) {
            Chord chord{time, static_cast<float>(quavers_a_bar) / static_cast<float>(words.size())};
            for (const std::string& name : split(word, '+')) chord.voices.push_back(pitch_named(name));
            time += chord.length;
            harmony.chords.push_back(chord);
        }
    }
    return harmony;
}

std::vector<Stroke> read_line(std::string_view text, const Harmony& harmony) {
    if (text.starts_with('~')) return held_voices(text.substr(1), harmony);
    const std::vector<std::string> bars = split(text, '|');
    std::vector<Stroke> strokes;
    float time = 0;
    float length = 1;
    for (int number = 0; number < harmony.bars; ++number) {
        const std::string& bar = bars[static_cast<std::size_t>(number) % bars.size()];
        for (std::string word : split(bar, ' ')) {
            const bool accented = std::erase(word, '!') > 0;
            const std::vector<std::string> halves = split(word, ':');
            if (halves.size() > 1) length = std::stof(halves[1]);
            for (const std::string& name : split(halves[0], '+')) {
                if (name != "-")
                    strokes.push_back({time, length, pitch_in(chord_at(harmony, time), name), accented});
            }
            time += length;
        }
        if (time != static_cast<float>((number + 1) * harmony.quavers_a_bar)) {
            throw std::runtime_error{
                fmt::format("the bar '{}' is not {} quavers long", bar, harmony.quavers_a_bar)};
        }
    }
    return strokes;
}

}  // namespace forge

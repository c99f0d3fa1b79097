#pragma once

#include <string>
#include <string_view>
#include <vector>

// A line of music is words, in bars that `|` divides. Lengths count quavers.
//
//     F#4:3    a note and its length. With no length, a word is as long as the one before.
//     D3+A3    notes together
//     -        a rest
//     A4!      an accent
//     2  1'    that voice of the present chord, counted from the bass; ' is an octave up and , one down
//     ~2+3     as a whole line: those voices of each chord, held while it lasts
//
// A harmony is chords of notes, bass first. Those in one bar share it evenly.

namespace forge {

/// A note of a line. Pitches are MIDI numbers, and times count quavers.
struct Stroke {
    float start = 0;
    float length = 0;
    int pitch = 0;
    bool accented = false;
};

struct Chord {
    float start = 0;
    float length = 0;
    std::vector<int> voices;
};

struct Harmony {
    int quavers_a_bar = 0;
    int bars = 0;
    std::vector<Chord> chords;
};

/// The parts that are not empty.
[[nodiscard]] std::vector<std::string> split(std::string_view text, char divider);

[[nodiscard]] int pitch_named(std::string_view name);
[[nodiscard]] float hertz_of(int pitch);

[[nodiscard]] Harmony read_harmony(std::string_view text, int quavers_a_bar);

/// Repeats the line until it fills the harmony. Throws if a bar does not add up.
[[nodiscard]] std::vector<Stroke> read_line(std::string_view text, const Harmony& harmony);

}  // namespace forge

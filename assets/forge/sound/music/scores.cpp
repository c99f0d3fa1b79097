#include "assets/forge/sound/music/score.hpp"

// One theme runs through every piece. It leaps a fifth three times, from D, F and G, and sinks back after
// each. Its first half, the call, stops on the dominant; the answer climbs past it and comes home. The
// bridge is its opposite: it starts high, in the major, and falls by step.

// A part to a line reads as a score does.
// clang-format off
namespace forge {
namespace {

constexpr std::string_view call =
    "D4:2 A4:4 G4:1 A4 | Bb4:3 A4:1 F4:4      | F4:2 C5:4 Bb4:1 A4   | G4:6 E4:1 F4 |"
    "G4:2 D5:4 C5:1 Bb4 | A4:3 F4:1 D4:2 F4   | G4:3 A4:1 Bb4:2 G4   | A4:4 E4:3 -:1";
constexpr std::string_view call_chords =
    "D3+A3+D4+F4  | Bb2+Bb3+D4+F4 | F2+A3+C4+F4  | C3+G3+C4+E4 |"
    "G2+Bb3+D4+G4 | F2+A3+D4+A4   | E2+Bb3+D4+G4 | A2+A3+D4+E4 A2+A3+C#4+E4";

constexpr std::string_view answer =
    "D4:2 A4:4 G4:1 A4 | Bb4:3 A4:1 F4:4   | F4:2 C5:4 Bb4:1 A4  | G4:6 E4:1 F4 |"
    "G4:2 D5:4 E5:1 G5 | F5:3 E5:1 D5:2 A4 | Bb4:2 D5 C#5:3 E5:1 | D5:7 -:1";
constexpr std::string_view answer_chords =
    "D3+A3+D4+F4  | Bb2+Bb3+D4+F4 | F2+A3+C4+F4               | C3+G3+C4+E4 |"
    "G2+Bb3+D4+G4 | A2+A3+D4+F4   | G2+Bb3+D4+E4 A2+A3+C#4+E4 | D3+A3+D4+F4";

/// Moves while the theme holds its long notes.
constexpr std::string_view counter_melody =
    "F3:4 E3:2 D3 | D3:4 F3:2 Bb3  | A3:4 G3:2 F3 | E3:2 G3 C4:4 |"
    "Bb3:4 A3:2 G3 | A3:4 F3       | G3:4 E3:2 G3 | F3:2 E3 D3:4";

constexpr std::string_view bridge =
    "F5:3 E5:1 D5:2 F5   | E5:3 D5:1 C5:4 | E5:3 D5:1 C5:2 A4 | D5:6 A4:2 |"
    "Bb4:2 D5 G5:3 F5:1  | E5:2 G5 C5:4   | A5:3 G5:1 F5:2 D5 | E5:4 C#5:2 A4";
constexpr std::string_view bridge_chords =
    "Bb2+Bb3+D4+F4 | C3+G3+C4+E4 | A2+A3+C4+E4  | F2+A3+D4+F4 |"
    "G2+Bb3+D4+G4  | C3+C4+E4+G4 | Bb2+D4+F4+A4 | A2+C#4+E4+A4";

/// Slow and broad: the theme alone, then with everyone, then the bridge as an afterthought.
Score title_score() {
    constexpr std::string_view ripple = "1!:1 2 3 4 2' 4 3 2";
    return {"title", 0, 8, 156, 3.2F, -21, true, {
        {call_chords, {
            {horn, -1, -0.1F, call},
            {harp, -4, -0.45F, ripple},
            {strings, -9, 0.35F, "~2+3+4"},
            {strings, -9, 0.1F, "~1"},
            {bell, -12, 0.5F, "D5:8 | -:8 | -:8 | -:8 | G4:8 | -:8 | -:8 | -:8"},
            {cymbal_roll, -19, 0.3F, "-:8 | -:8 | -:8 | -:8 | -:8 | -:8 | -:8 | -:4 D4"}}},
        {answer_chords, {
            {viol, -2, -0.25F, answer, 1},
            {horn, -4, 0.1F, answer},
            {horn, -6, 0.4F, counter_melody},
            {choir, -7, 0, "~2+3+4"},
            {harp, -6, -0.5F, ripple},
            {strings, -6, 0.1F, "~1+1,"},
            {taiko, -6, 0, "D2!:3 D2:1 A2:4 | D2!:6 A2:1 A2"}}},
        {bridge_chords, {
            {flute, -1, 0.15F, bridge},
            {harp, -4, -0.45F, "1!:1 3 2' 3' 4' 3' 2' 3"},
            {strings, -8, 0.35F, "~2+3+4"},
            {plucked_bass, -7, 0, "1:6 1:2"},
            {celesta, -12, 0.55F, "-:8 | -:4 4':1 3' 2':2"}}}}};
}

/// The theme as a dance in 6/8, for lute and flute, over a drone that turns Dorian.
Score crypt_score() {
    constexpr std::string_view drone_chords =
        "D3+A3+D4+F4 | D3+A3+D4+F4 | D3+B3+D4+G4 | D3+B3+D4+G4 |"
        "D3+A3+D4+F4 | Bb2+Bb3+D4+F4 | C3+G3+C4+E4 | C3+G3+C4+E4";
    constexpr std::string_view lilting_call =
        "D4:2 A4:3 G4:.5 A4 | Bb4:2 A4:1 F4:3 | F4:2 C5:3 Bb4:.5 A4 | G4:4 E4:1 F4 |"
        "G4:2 D5:3 C5:.5 Bb4 | A4:2 F4:1 D4:2 F4:1 | G4:2 A4:1 Bb4:2 G4:1 | A4:3 E4:2 -:1";
    constexpr std::string_view lilting_answer =
        "D4:2 A4:3 G4:.5 A4 | Bb4:1 C5 A4 F4:3 | F4:2 C5:3 Bb4:.5 A4 | G4:1 A4 G4:2 E4:1 F4 |"
        "G4:2 D5:3 E5:.5 G5 | F5:2 E5:1 D5:2 A4:1 | Bb4:2 D5:1 C#5:2 E5:1 | D5:5 -:1";
    constexpr std::string_view lilting_bridge =
        "F5:2 E5:1 D5:2 F5:1 | E5:2 D5:1 C5:3 | E5:2 D5:1 C5:2 A4:1 | D5:5 A4:1 |"
        "Bb4:2 D5:1 G5:2 F5:1 | E5:2 G5:1 C5:3 | A5:2 G5:1 F5:2 D5:1 | E5:3 C#5:2 A4:1";
    const Part picking{lute, -4, -0.4F, "1'!:1 3 4 2'! 4 3"};
    const Part bass{plucked_bass, -4, 0, "1!:3 1:2 1':1 | 1!:5 1:1"};
    const Part drum{frame_drum, -8, 0.2F, "D3!:2 D4:1 A3:2 D4:1 | D3!:2 D4:1 A3 D4:.5 D4 D4:1"};
    const Part seeds{shaker, -18, 0.55F, "D4!:1 D4 D4 D4! D4 D4"};
    return {"crypt", -5, 6, 228, 2.8F, -23, true, {
        {drone_chords, {
            picking, bass, drum,
            {choir, -10, 0.2F, "~2+3+4"},
            {bell, -7, 0.45F, "D5:2 A5:4 | -:6 | -:6 | -:6 | D5:2 A5:4 | F5:6 | G5:6 | -:6"}}},
        {call_chords, {
            picking, bass, drum, seeds,
            {flute, 0, 0.15F, lilting_call, 1},
            {strings, -11, 0.4F, "~2+3+4"}}},
        {answer_chords, {
            picking, bass, drum, seeds,
            {flute, 0, 0.15F, lilting_answer, 1},
            {viol, -5, 0.45F, "F4:3 E4:2 D4:1 | D4:3 F4 | A4:3 G4:2 F4:1 | E4:3 C4 | Bb3:3 G4 | A4:3 F4 | G4:3 E4 | F4:2 E4:1 D4:3"},
            {taiko, -10, 0, "G2:6"}}},
        {bridge_chords, {
            {viol, -1, -0.15F, lilting_bridge},
            {harp, -5, 0.45F, "1'!:1 2' 3' 4' 3' 2'"},
            {choir, -6, 0, "~2+3+4"},
            {strings, -7, 0, "~1"},
            {frame_drum, -12, 0.2F, "D3!:5 D4:1"}}},
        {answer_chords, {
            bass, drum, seeds,
            {lute, -1, -0.25F, lilting_answer, 1},
            {celesta, -7, 0.45F, lilting_answer, 1},
            {spiccato, -7, 0.3F, "-:1 2+4 2+4 - 3+4 3+4"},
            {horn, -8, -0.4F, "~3"}}}}};
}

/// A forge at work: the theme limps in 7/8, counted 2 + 2 + 3, between bars that lean on the flat second.
Score vault_score() {
    constexpr std::string_view hammer_chords =
        "D3+A3+D4+F4 | D3+A3+D4+F4 | D3+Bb3+Eb4+G4 | D3+A3+D4+F4 |"
        "D3+A3+D4+F4 | C3+G3+Eb4+G4 | Eb3+Bb3+Eb4+G4 | A2+A3+C#4+G4";
    constexpr std::string_view limping_call =
        "D4:2 A4:3 G4:1 A4 | Bb4:3 A4:1 F4:3 | F4:2 C5:3 Bb4:1 A4 | G4:4 Eb4:2 F4:1 |"
        "G4:2 D5:3 C5:1 Bb4 | A4:2 F4 D4 F4:1 | G4:2 A4 Bb4 G4:1 | A4:4 E4:2 -:1";
    constexpr std::string_view dark_call_chords =
        "D3+A3+D4+F4 | Bb2+Bb3+D4+F4 | F2+A3+C4+F4 | C3+G3+C4+Eb4 |"
        "G2+Bb3+D4+G4 | F2+A3+D4+A4 | Eb3+Bb3+Eb4+G4 | A2+C#4+E4+A4";
    constexpr std::string_view limping_answer =
        "D4:2 A4:3 G4:1 A4 | Bb4:3 A4:1 F4:3 | F4:2 C5:3 Bb4:1 A4 | G4:4 Eb4:2 F4:1 |"
        "G4:2 D5:3 Eb5:1 G5 | Eb5:2 D5 Bb4 G4:1 | A4:2 E5 C#5:3 | D5:6 -:1";
    constexpr std::string_view dark_answer_chords =
        "D3+A3+D4+F4 | Bb2+Bb3+D4+F4 | F2+A3+C4+F4 | C3+G3+C4+Eb4 |"
        "G2+Bb3+D4+G4 | G2+Bb3+Eb4+G4 | A2+A3+C#4+E4 | D3+A3+D4+F4";
    constexpr std::string_view limping_bridge =
        "F5:3 E5:1 D5:2 F5:1 | E5:3 D5:1 C5:3 | E5:3 D5:1 C5:2 A4:1 | D5:4 A4:3 |"
        "Bb4:2 D5 G5 F5:1 | E5:2 G5 C5:3 | A5:3 G5:1 F5:2 D5:1 | E5:4 C#5:2 A4:1";
    const Part bellows{spiccato, -4, -0.4F, "2!:1 2 3! 2 4! 3 2"};
    const Part bass{plucked_bass, -4, 0, "1!:2 1 1!:1 1' 1"};
    const Part drums{taiko, -5, 0, "A2!:2 A2 E3!:2 A2:1 | A2!:2 A2 E3!:1 E3 E3"};
    const Part hammer{anvil, -13, 0.5F, "-:4 A6!:2 A6:1 | -:2 A6 D6!:3"};
    const Part seeds{shaker, -18, -0.55F, "D4!:1 D4 D4! D4 D4! D4:.5 D4 D4:1"};
    return {"vault", -7, 7, 264, 2.4F, -23, true, {
        {hammer_chords, {
            bellows, bass, drums, hammer,
            {gong, -10, 0.2F, "A2:7 | -:7 | -:7 | -:7 | -:7 | -:7 | -:7 | -:7"},
            {brass, -5, 0.25F, "-:7 | -:4 D3:1 D3 A3 | Bb3:7 | A3:4 -:3 | -:4 D3:1 D3 A3 | G3:7 | Bb3:7 | A3:6 -:1"}}},
        {dark_call_chords, {
            bellows, bass, drums, hammer, seeds,
            {horn, 0, 0.15F, limping_call},
            {viol, -7, 0.4F, limping_call, 1}}},
        {dark_answer_chords, {
            bellows, bass, drums, hammer, seeds,
            {brass, -1, 0.15F, limping_answer},
            {viol, -3, -0.2F, limping_answer, 1},
            {choir, -6, 0.3F, "~2'+3+4"}}},
        {bridge_chords, {
            {choir, -1, 0, limping_bridge},
            {celesta, -6, 0.4F, limping_bridge, 1},
            {lute, -6, -0.45F, "1'!:1 3 2'! 4 3'! 2' 4"},
            {strings, -6, 0, "~1+2"},
            {taiko, -11, 0, "A2:7"},
            {cymbal_roll, -17, 0.3F, "-:7 | -:7 | -:7 | -:7 | -:7 | -:7 | -:7 | D4:7"}}},
        {dark_answer_chords, {
            bass, drums, hammer, seeds,
            {viol, 0, -0.2F, limping_answer, 1},
            {brass, -4, 0.35F, "2+3+4!:1 - 2+3+4 - 2+3+4!:2 -:1"},
            {frame_drum, -9, -0.35F, "-:1 A4 - A4 - A4:.5 A4 A4:1"},
            {bell, -11, 0.4F, "1'':7 | -:7"}}}}};
}

/// Twice the title's pace, driven 3 + 3 + 2, with the theme's leap soured to a tritone in the riff.
Score boss_score() {
    constexpr std::string_view riff_chords =
        "D3+A3+D4+F4 | D3+A3+D4+F4 | D3+G#3+D4+F4 | D3+A3+D4+F4 |"
        "Bb2+Bb3+D4+F4 | Bb2+G#3+D4+F4 | A2+A3+D4+E4 | A2+A3+C#4+E4";
    constexpr std::string_view riff =
        "D3!:1 - D3 A3!:3 G3:1 A3 | F3!:2 -:1 D3:2 -:3 | D3!:1 - D3 G#3!:3 G3:1 G#3 | F3!:2 -:1 D3:2 -:3 |"
        "Bb2!:1 - Bb2 F3!:3 E3:1 F3 | G#3!:3 F3 D3:2 | A3!:2 -:1 A3!:2 -:1 A3!:2 | A3!:1 G3 F3 E3 C#3:2 A2";
    constexpr std::string_view eighth_bar_roll = "-:8 | -:8 | -:8 | -:8 | -:8 | -:8 | -:8 | D4:8";
    const Part drive{spiccato, -4, -0.45F, "3!:1 2:.5 2 2:1 4! 2:.5 2 2:1 3! 4"};
    const Part bass{plucked_bass, -3, 0, "1,!:1 1, 1 1,! 1, 1 1,! 1"};
    const Part drums{taiko, -3, 0, "D2!:2 D2:1 A2!:2 D2:1 A2!:2 | D2!:2 D2:1 A2!:2 D2:1 A2!:.5 A2 A2 A2"};
    const Part rattle{frame_drum, -9, 0.4F, "-:1 A3:.5 A3 D4!:1 - A3:.5 A3 A3:1 D4! A3"};
    const Part seeds{shaker, -16, -0.6F, "D4!:1 D4:.5 D4 D4!:1 D4:.5 D4 D4!:1 D4:.5 D4 D4!:1 D4:.5 D4"};
    const Part opening_gong{gong, -8, 0.2F, "D2:8 | -:8 | -:8 | -:8 | -:8 | -:8 | -:8 | -:8"};
    return {"boss", 0, 8, 304, 2.2F, -22, true, {
        {riff_chords, {
            drive, bass, drums, opening_gong,
            {brass, 0, 0.2F, riff},
            {cymbal_roll, -14, 0.3F, eighth_bar_roll}}},
        {call_chords, {
            drive, bass, drums, rattle, seeds,
            {brass, 1, 0.15F, call},
            {choir, -6, -0.1F, "~2+3+4"}}},
        {answer_chords, {
            drive, bass, drums, rattle, seeds,
            {brass, 0, 0.15F, answer},
            {viol, -1, -0.25F, answer, 1},
            {horn, -3, 0.45F, counter_melody}}},
        {bridge_chords, {
            {choir, 1, 0, bridge},
            {strings, -4, 0.2F, "~1+2+3"},
            {harp, -5, -0.45F, "1'!:.5 2 3 4 2' 3' 4' 3' 2'! 4 3 2 3 4 2' 3'"},
            {bell, -8, 0.45F, "1'':8 | -:8"},
            {taiko, -6, 0, "D2!:8 | -:6 D2:1 D2 | D2!:8 | -:6 D2:1 D2 | D2!:4 D2 | D2!:4 D2 | D2!:2 D2 D2! D2 | A2!:1 A2 A2 A2 A2!:.5 A2 A2 A2 A2! A2! A2! A2!"},
            {cymbal_roll, -13, 0.3F, eighth_bar_roll}}},
        {answer_chords, {
            drive, bass, drums, rattle, seeds, opening_gong,
            {choir, -2, 0, answer},
            {viol, 0, -0.25F, answer, 1},
            {brass, -2, 0.35F, "1+2+4!:2 -:1 1+2+4:2 -:1 1+2+4:1.5 -:.5"}}}}};
}

/// The theme in a mirror: each leap falls where the hero's rises. It is a quick waltz for a musical box, and
/// in the third part the theme and its reflection take turns.
Score shade_score() {
    constexpr std::string_view mirror_chords =
        "D3+A3+D4+F4 | A2+A3+C#4+E4 | Bb2+Bb3+D4+F4 | G2+Bb3+D4+G4 |"
        "D3+A3+D4+F4 | G2+Bb3+D4+G4 | E2+Bb3+D4+G4 | A2+A3+C#4+E4";
    constexpr std::string_view reflection =
        "A5:2 D5:3 E5:.5 D5 | C#5:2 D5:1 E5:3 | F5:2 Bb4:3 C5:.5 D5 | D5:4 G5:1 F5 |"
        "D5:2 A4:3 Bb4:.5 C5 | D5:2 F5:1 G5:2 D5:1 | E5:2 D5:1 Bb4:2 D5:1 | C#5:3 E5:2 -:1";
    constexpr std::string_view theme_in_turn =
        "D4:2 A4:3 G4:.5 A4 | -:6 | F4:2 C5:3 Bb4:.5 A4 | -:6 | G4:2 D5:3 E5:.5 G5 | -:6 | Bb4:2 D5:1 C#5:2 E5:1 | D5:5 -:1";
    constexpr std::string_view reflection_in_turn =
        "-:6 | F5:2 Bb4:3 C5:.5 Bb4 | -:6 | G5:2 C5:3 D5:.5 E5 | -:6 | A5:2 D5:3 E5:.5 F5 | G5:2 E5:1 E5:2 C#5:1 | A4:5 -:1";
    constexpr std::string_view waltzing_bridge =
        "F5:2 E5:1 D5:2 F5:1 | E5:2 D5:1 C5:3 | E5:2 D5:1 C5:2 A4:1 | D5:5 A4:1 |"
        "Bb4:2 D5:1 G5:2 F5:1 | E5:2 G5:1 C5:3 | A5:2 G5:1 F5:2 D5:1 | E5:3 C#5:2 A4:1";
    constexpr std::string_view last_bar_roll = "-:6 | -:6 | -:6 | -:6 | -:6 | -:6 | -:6 | D4:6";
    const Part box{celesta, -6, 0.45F, "2'!:1 3' 4' 2''! 4' 3'"};
    const Part bows{spiccato, -3, -0.45F, "2!:1 2:.5 2 3:1 4! 3 2 | 2!:1 2 4! 4 3! 3"};
    const Part bass{plucked_bass, -3, 0, "1!:2 1:1 1!:2 1':1 | 1!:2 1 1"};
    const Part drums{taiko, -5, 0, "D2!:3 A2:2 A2:1 | D2!:2 A2! A2!:1 A2:.5 A2"};
    const Part rattle{frame_drum, -9, 0.35F, "-:1 A3:.5 A3 D4:1 D4! A3 A3"};
    const Part seeds{shaker, -17, -0.6F, "D4!:1 D4:.5 D4 D4:1 D4! D4:.5 D4 D4:1"};
    return {"shade", 2, 6, 288, 3, -22, true, {
        {mirror_chords, {
            bows, bass, drums,
            {celesta, 0, 0.2F, reflection},
            {bell, -9, -0.3F, "D5:6 | -:6 | -:6 | -:6 | G#4:6 | -:6 | -:6 | -:6"},
            {cymbal_roll, -15, 0.3F, last_bar_roll}}},
        {mirror_chords, {
            box, bows, bass, drums, rattle, seeds,
            {viol, 1, -0.15F, reflection},
            {choir, -6, 0.1F, "~2+3+4"}}},
        {answer_chords, {
            bows, bass, drums, rattle, seeds,
            {horn, 0, -0.5F, theme_in_turn},
            {viol, 0, 0.5F, reflection_in_turn},
            {celesta, -6, 0.5F, reflection_in_turn}}},
        {bridge_chords, {
            box,
            {choir, 0, 0, waltzing_bridge},
            {strings, -5, -0.2F, "~1+2+3"},
            {taiko, -7, 0, "D2!:6 | -:5 D2:1 | D2!:6 | -:5 D2:1 | D2!:3 D2 | D2!:3 D2 | D2!:2 D2 D2 | A2!:1 A2 A2 A2!:.5 A2 A2 A2 A2! A2!"},
            {cymbal_roll, -13, 0.3F, last_bar_roll}}},
        {mirror_chords, {
            box, bows, bass, drums, rattle, seeds,
            {viol, 0, -0.2F, reflection},
            {brass, -2, 0.3F, reflection, -1},
            {choir, -5, 0, "~2+3+4"}}}}};
}

/// To think by. A quaver is one step of a puzzle's pieces, and the harp marks each. The tune passes from hand
/// to hand and then rests, and no chord has a leading note, so that nothing asks to be listened to.
Score puzzle_score() {
    const Part steps{harp, -4, -0.35F, "1!:1 2 3 4 2' 4 3 2 | 1!:1 2 4 3 2' 3 4 2"};
    const Part ground{strings, -12, 0.1F, "~1"};
    const Part haze{strings, -13, 0.35F, "~2+3"};
    return {"puzzle", 0, 8, 120, 3.6F, -25, true, {
        {"D3+A3+D4+F4 | Bb2+F3+D4+F4 | F2+A3+C4+F4 | C3+G3+C4+E4", {
            steps, ground, haze,
            {celesta, -2, 0.3F, "D4:2 A4:4 G4:1 A4 | Bb4:3 A4:1 F4:4 | F4:2 C5:4 Bb4:1 A4 | G4:6 -:2"}}},
        {"G2+G3+Bb3+D4 | F2+A3+D4+F4 | G2+G3+Bb3+F4 | A2+A3+D4+E4", {
            steps, ground, haze,
            {flute, -4, 0.2F, "G4:2 D5:4 C5:1 Bb4 | A4:3 F4:1 D4:3 -:1 | G4:3 A4:1 Bb4:2 G4 | A4:5 -:3"}}},
        {"Bb2+F3+Bb3+D4 | C3+G3+C4+E4 | A2+E3+A3+C4 | F2+F3+A3+D4", {
            ground,
            {harp, -6, -0.35F, "1!:1 3 2 3 4 3 2 3"},
            {choir, -13, 0, "~3+4"},
            {harp, -2, 0.35F, "F5:3 E5:1 D5:2 F5 | E5:3 D5:1 C5:4 | E5:3 D5:1 C5:2 A4 | D5:6 -:2"}}},
        {"G2+G3+Bb3+D4 | Bb2+F3+A3+D4 | C3+G3+D4+E4 | A2+G3+C4+E4", {
            ground, haze,
            {harp, -3, -0.35F, "1!:1 2 3 4 2' 4 3 2 | 1!:1 3 4 2' 3' 2' 4 3"},
            {celesta, -8, 0.5F, "-:2 G4 D5:4 | -:8 | -:2 C5 G5:4 | -:8"}}}}};
}

/// The theme's leap, and then home to the major by way of the flat sixth and seventh.
Score victory_score() {
    constexpr std::string_view fanfare = "D4:1 A4:2 G4:.5 A4 | Bb4:1.5 D5:.5 C5:1.5 E5:.5 | F#5:4 | -:4";
    return {"victory", 0, 4, 168, 3, -19, false, {
        {"D3+A3+D4+F#4 | Bb2+Bb3+D4+F4 C3+G3+C4+E4 | D3+F#3+A3+D4 | D3+F#3+A3+D4", {
            {brass, 0, 0.1F, fanfare},
            {choir, -3, -0.2F, "~2+3+4"},
            {strings, -5, 0.2F, "~1+1,"},
            {harp, -4, -0.45F, "-:4 | -:4 | 1:.5 2 3 4 2' 3' 4' 2'' | 4'':4"},
            {taiko, -4, 0, "D2!:3 A2:.5 A2 | D2:2 D2:1 A2:.5 A2 | D2!:4 | -:4"},
            {cymbal_roll, -13, 0.3F, "-:4 | D4:4 | -:4 | -:4"},
            {bell, -7, 0.45F, "-:4 | -:4 | D5:4 | -:4"}}}}};
}

/// The leap upside down, sinking through the flat second to a bare fifth.
Score defeat_score() {
    return {"defeat", 0, 4, 132, 3.5F, -22, false, {
        {"D3+A3+F3 | G2+Bb3+G3 G2+Bb3+Eb3 | D2+A3+D3", {
            {viol, 0, -0.1F, "A4:1 D4:2 E4:.5 F4 | G4:2 Eb4 | D4:4"},
            {choir, -4, 0.2F, "~2+3"},
            {strings, -5, 0, "~1"},
            {bell, -6, 0.4F, "D4:4 | -:4 | D3:4"},
            {taiko, -8, 0, "-:4 | -:4 | D2:4"}}}}};
}

}  // namespace

std::vector<Score> all_scores() {
    return {title_score(), crypt_score(), vault_score(), shade_score(), boss_score(), puzzle_score(), victory_score(), defeat_score()};
}

}  // namespace forge

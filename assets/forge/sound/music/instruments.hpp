#pragma once

#include "assets/forge/sound/dsp/signal.hpp"

namespace forge {

struct Note {
    float hertz = 0;
    float seconds = 0;  ///< For which it is held. It may ring on.
};

using Instrument = Signal (*)(Note note, Dice& dice);

/// A string as a wave that runs round a loop and dulls each time (Karplus and Strong's model).
[[nodiscard]] Signal plucked_string(float hertz, float ring_seconds, float brightness, Dice& dice);

Signal harp(Note note, Dice& dice);
Signal lute(Note note, Dice& dice);
Signal plucked_bass(Note note, Dice& dice);

Signal celesta(Note note, Dice& dice);
Signal bell(Note note, Dice& dice);

Signal strings(Note note, Dice& dice);
Signal spiccato(Note note, Dice& dice);
Signal viol(Note note, Dice& dice);
Signal choir(Note note, Dice& dice);
Signal flute(Note note, Dice& dice);
Signal horn(Note note, Dice& dice);
Signal brass(Note note, Dice& dice);

Signal taiko(Note note, Dice& dice);
Signal frame_drum(Note note, Dice& dice);
Signal shaker(Note note, Dice& dice);
Signal anvil(Note note, Dice& dice);
Signal gong(Note note, Dice& dice);

/// A roll on a cymbal that swells for as long as it is held.
Signal cymbal_roll(Note note, Dice& dice);

}  // namespace forge

#pragma once

#include "game/headless/bot/blade_use.hpp"
#include "game/headless/bot/sight.hpp"
#include "game/sim/basics/random.hpp"

namespace headless::bot {

/// A bot's sense of when to press Sever. It learns of a tell late, as it does of everything, and then
/// watches it fill and aims at the middle of the opening, a little off each time.
class CutTiming {
public:
    /// Call once a tick. `age` is that of the sight. True if it presses now.
    [[nodiscard]] bool update(BladeUse use, const Sight& sight, int age, const sim::Hero& hero,
                              sim::Random& random);

    /// Whether it is standing in a tell on purpose.
    [[nodiscard]] bool is_waiting() const { return chosen_ && ignores_for_ == 0; }

    /// The sight without the danger that it means to stand in.
    [[nodiscard]] Sight without_its_choice(Sight sight) const;

private:
    sim::ActorId chosen_;
    int error_ = 0;        ///< How late it will press, in ticks.
    int ignores_for_ = 0;  ///< It still sees the tell for a while after it has pressed.
};

}  // namespace headless::bot

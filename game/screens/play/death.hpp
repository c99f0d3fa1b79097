#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/content/catalogue.hpp"
#include "game/screens/play/running_game.hpp"

namespace screens {

/// What killed the hero. It holds names, so it can outlive the room.
struct Death {
    int tick = 0;            ///< On the game's timeline.
    std::string_view cause;  ///< The key of its text. Empty if the cause is unknown.
    std::string move;
    std::string dealer;  ///< The kind that made the attack, or sent its echo.
};

/// None unless he died in the tick that the game has just run.
[[nodiscard]] std::optional<Death> death_in_last_tick(const RunningGame& game);

/// Such as "Slain by the Brute's slam."
[[nodiscard]] std::string explain(const Death& death, const sim::Roster& roster,
                                  const content::Catalogue& catalogue);

/// The seconds before the hero's death, as a small film that loops. The room is run again from its door, a
/// little in each frame. It cannot be run backward, so the pictures are kept as they are first shown.
class LastSeconds {
public:
    static constexpr gfx::Point size{288, 184};
    static constexpr int ticks_before_death = 3 * sim::ticks_per_second;
    static constexpr int ticks_after_death = 45;

    /// The game must outlive it, and keep its timeline.
    LastSeconds(const RunningGame& game, int death_tick);

    /// Works for a few milliseconds toward the film's first tick. True once it is there.
    bool catch_up();

    /// Lets a sixtieth of a second pass. Throws `formats::InputError` if a picture cannot be read.
    void update();

    /// Null until there is one.
    [[nodiscard]] const gfx::Image* picture() const;
    /// Of the picture on show, from the death: negative before it.
    [[nodiscard]] int ticks_from_death() const { return first_tick_ + shown_ + 1 - death_tick_; }

private:
    /// Half the pictures take half the memory.
    static constexpr int ticks_a_picture = 2;

    void film_next_tick();

    const headless::Timeline& timeline_;
    int death_tick_;
    int first_tick_;
    int length_;
    std::unique_ptr<SessionView> view_;  ///< Null once the film is whole.
    gfx::Image canvas_{view::canvas_width, view::canvas_height};
    std::vector<gfx::Image> pictures_;
    int shown_ = -1;  ///< In ticks from the first.
};

}  // namespace screens

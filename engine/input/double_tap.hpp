#pragma once

#include <memory>
#include <optional>
#include <vector>

#include <fsm/listing.hpp>
#include <fsm/report.hpp>

#include "engine/input/direction.hpp"
#include "engine/input/held_keys.hpp"

namespace input {

struct DoubleTapTiming {
    int window_ticks = 0;  ///< The most from a key's first press to its second. 0 turns double taps off.
    int pair_ticks = 0;    ///< The most between the two presses of one diagonal tap.
};

/// What the first tap was.
struct FirstTap {
    Action key = Action::left;
    Action partner = Action::left;  ///< The other key of a diagonal tap.
    int partner_delay = 0;
};

/// Spots a direction, or a diagonal's two keys, pressed twice in a short time.
class DoubleTap {
public:
    DoubleTap();
    ~DoubleTap();

    /// Call at the start of each tick.
    void update(DoubleTapTiming timing);

    /// Takes a fresh press of a direction key that `held` already includes. Gives the direction of the
    /// double tap that it completes.
    [[nodiscard]] std::optional<Direction> press(Action key, const HeldKeys& held);

    /// Forgets a first tap.
    void cancel();

    [[nodiscard]] fsm::View view() const;
    [[nodiscard]] std::vector<fsm::RowReport> explain() const;
    [[nodiscard]] FirstTap first_tap() const;
    [[nodiscard]] static const fsm::Listing& listing();

private:
    struct Detector;
    std::unique_ptr<Detector> detector_;
};

}  // namespace input

#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace fsm {

using Snapshot = std::vector<std::uint8_t>;

/// What came of `restore`. Unless it is `yes`, the machine is as it was.
enum class Restored : std::uint8_t {
    yes,
    other_chart,  ///< The chart has another name, or lacks something that the snapshot holds.
    corrupt,
    in_coroutine,  ///< A coroutine was halfway, and its frame cannot be saved.
};

/// Something in a snapshot that `restore` could not bring back.
struct Loss {
    enum class Kind : std::uint8_t {
        state,      ///< It is gone, or can no longer be active beside the others.
        enter,      ///< This state has become active in its stead, and its enter has not run.
        coroutine,  ///< This state's coroutine starts again from its top at the next update.
        timer,      ///< A timer with no target is gone from this state.
        bar,
        event,  ///< It was deferred, and its type is gone or has another size.
        edit,
    };

    Kind kind = Kind::state;
    std::string name;  ///< Of the state or the event. For an edit, why it no longer fits.

    friend bool operator==(const Loss&, const Loss&) = default;
};

using Losses = std::vector<Loss>;

}  // namespace fsm

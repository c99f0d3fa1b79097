#pragma once

#include <utility>
#include <vector>

#include "engine/platform/events.hpp"
#include "game/screens/input/input_mapper.hpp"

namespace screens {

/// While only the title's files are there, its cursor can move but nothing can be chosen. This keeps the
/// choice until the rest has come.
class EarlyChoice {
public:
    /// False if the event should be handled now. Moving the cursor by a key, or Esc, takes the choice back.
    [[nodiscard]] bool holds_back(const platform::Event& event, const Bindings& bindings);

    [[nodiscard]] bool is_waiting() const { return !events_.empty(); }

    /// The events that make the choice, once.
    [[nodiscard]] std::vector<platform::Event> take() { return std::exchange(events_, {}); }

private:
    InputMapper input_;
    std::vector<platform::Event> events_;
};

}  // namespace screens

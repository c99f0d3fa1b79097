#pragma once

namespace input {

/// A press that waits a little for the moment when it can act.
class BufferedPress {
public:
    /// It counts on this tick and for `ticks` more.
    void keep_for(int ticks) { ticks_left_ = ticks + 1; }

    /// Call at the start of each tick.
    void age() { ticks_left_ -= waiting() ? 1 : 0; }

    void clear() { ticks_left_ = 0; }
    [[nodiscard]] bool waiting() const { return ticks_left_ > 0; }
    [[nodiscard]] int ticks_left() const { return ticks_left_; }

private:
    int ticks_left_ = 0;
};

}  // namespace input

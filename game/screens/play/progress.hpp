#pragma once

#include "game/screens/play/play.hpp"
#include "game/screens/storage/profile.hpp"

namespace screens {

/// The size that the title's Horde starts with. No other size sets a record.
inline constexpr int usual_horde_size = 0;

/// Saves one game's progress to the profile: the run at each door, and the result at the end.
class Progress {
public:
    explicit Progress(Profile& profile) : profile_{profile} {}

    void after_new_tick(const Play& play);

    /// Call it every frame. Otherwise quitting just after a rewind would let the run set records again.
    void save_eligibility(const Play& play);

    [[nodiscard]] int ticks_since_result() const { return ticks_since_result_; }
    [[nodiscard]] bool is_record() const { return is_record_; }

private:
    void save_result(const Play& play);

    Profile& profile_;
    int ticks_since_result_ = 0;
    bool is_record_ = false;
};

}  // namespace screens

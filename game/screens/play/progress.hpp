#pragma once

#include "game/screens/play/play.hpp"
#include "game/screens/storage/profile.hpp"

namespace screens {

/// The size that the title's Horde starts with. No other size sets a record.
inline constexpr int usual_horde_size = 0;

/// Saves one game's progress to the profile: the run as it goes, what he finds, and the result at the end.
class Progress {
public:
    /// If the game continues a saved run, that must be in play already.
    Progress(Profile& profile, const sim::RoomStart& start)
        : profile_{profile},
          rooms_behind_at_first_{start.visited.size()},
          has_a_slot_{profile.runs.in_play().has_value() || profile.runs.all().empty()} {}

    void after_new_tick(const Play& play);

    /// Saves all of it up to this very tick, as when he pauses or leaves.
    void save_now(const Play& play);

    /// Call it every frame. Otherwise quitting just after a rewind would let the run set records again.
    void save_eligibility(const Play& play);

    [[nodiscard]] int ticks_since_result() const { return ticks_since_result_; }
    [[nodiscard]] bool is_record() const { return is_record_; }

private:
    [[nodiscard]] bool saves_run(const Play& play) const;
    void note_discoveries(const sim::World& world);
    void save_result(const Play& play);

    Profile& profile_;
    std::size_t rooms_behind_at_first_;
    bool has_a_slot_;   ///< Otherwise the run is not saved before he passes a door, since it may replace
                        ///< another.
    int saved_at_ = 0;  ///< On the room's clock.
    bool is_hurt_unsaved_ = false;
    Discoveries found_;
    int ticks_since_result_ = 0;
    bool is_record_ = false;
};

}  // namespace screens

#pragma once

#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/formats/findings.hpp"
#include "engine/gfx/sheet.hpp"
#include "game/sim/monsters/roster.hpp"

namespace view {

/// A sheet as one kind of actor wears it: a clip `STATE[/STEP][/DIR]` for everything that its chart can do.
/// A state with no clip shows the sheet's usual attack if it attacks, its usual walk if it walks, and
/// otherwise `idle`. The constructors throw `formats::InputError` if a clip in use lacks a step or a
/// direction.
class Costume {
public:
    /// The hero's.
    Costume(std::shared_ptr<const gfx::Sheet> its_sheet, const fsm::Listing& chart);
    /// A monster's. The roster tells whose sheet it is, and so how its owner walks.
    Costume(std::shared_ptr<const gfx::Sheet> its_sheet, const sim::Species& species,
            const sim::Roster& roster);

    [[nodiscard]] const gfx::Sheet& sheet() const { return *sheet_; }

    /// The states that the sheet has no clip for.
    [[nodiscard]] const std::vector<std::string>& missing() const { return missing_; }

    /// The frame that shows the actor now.
    [[nodiscard]] int frame_of(const sim::Actor& actor) const;
    /// The same for one of its states, whoever is in it. A loop is so many milliseconds ahead.
    [[nodiscard]] int frame_of(std::string_view state, sim::Direction facing, sim::Pose pose,
                               int loop_offset = 0) const;

    /// How far above its feet its head is, at rest.
    [[nodiscard]] int height() const { return height_; }

    /// A frame of it at rest, for its colours.
    [[nodiscard]] int resting_frame() const {
        return clips_.front().facings.at(static_cast<std::size_t>(sim::Direction::s)).front();
    }

private:
    struct StateClips {
        std::string state;
        std::string tag_stem;
        std::array<gfx::Clip, input::direction_count> facings;
    };

    /// `owner` is the kind that the sheet was drawn for, if there is one.
    void choose_usual_clips(const sim::Species* owner);
    void add_state(std::string_view state, int steps, const sim::Look::Clip& wanted);
    void find_clips();

    std::shared_ptr<const gfx::Sheet> sheet_;
    std::string usual_walk_;
    std::string usual_attack_;
    std::vector<StateClips> clips_;
    std::vector<std::string> missing_;
    int height_ = 0;
};

/// The frame of a clip that a pose has reached: stretched over the pose's length, or looped if it has none.
[[nodiscard]] int posed_frame(const gfx::Sheet& sheet, gfx::Clip clip, sim::Pose pose, int loop_offset = 0);

/// Whether the sheet has the tag `NAME` or `NAME/s`.
[[nodiscard]] bool has_plain_clip(const gfx::Sheet& sheet, std::string_view name);
/// The same for `NAME/1/s`.
[[nodiscard]] bool has_steps(const gfx::Sheet& sheet, std::string_view name);
/// Whether it has either.
[[nodiscard]] bool has_clip(const gfx::Sheet& sheet, std::string_view name);

/// Reports each clip that a monster file names and the sheet cannot show. False if there was one.
bool check_named_clips(const gfx::Sheet& sheet, const sim::Look& look, formats::Reporter reporter = {});

}  // namespace view

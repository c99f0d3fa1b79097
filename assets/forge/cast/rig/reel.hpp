#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "assets/forge/cast/rig/facing.hpp"
#include "assets/forge/puppet/model.hpp"

namespace forge {

/// A pose, and how long it is held.
template <typename AnyPose>
struct Key {
    AnyPose pose;
    int ticks;
};

/// Where a puppet's clips go, for one facing.
struct Stage {
    SheetWriter& sheet;
    Facing facing;
};

/// Films one puppet's poses as clips named NAME/FACING.
template <typename AnyPose>
class Reel {
public:
    using Build = void (*)(Model&, const AnyPose&, const Facing&);

    Reel(const Stage& stage, Build build) : stage_(stage), build_(build) {}

    /// Films a clip, which also goes by each of the `other_names`.
    void clip(std::string_view name, const std::vector<Key<AnyPose>>& keys,
              std::initializer_list<std::string_view> other_names = {}) const {
        film(tag(name), keys);
        for (const std::string_view other : other_names) stage_.sheet.alias(tag(other), tag(name));
    }

    /// Films a loop of evenly spaced frames. `pose_at` is given the phase, in degrees.
    template <typename PoseAt>
    void cycle(std::string_view name, int frames, int ticks_each, PoseAt pose_at,
               std::initializer_list<std::string_view> other_names = {}) const {
        std::vector<Key<AnyPose>> keys;
        keys.reserve(frames);
        for (int frame = 0; frame < frames; ++frame) {
            keys.push_back({pose_at(360.0F * frame / frames), ticks_each});
        }
        clip(name, keys, other_names);
    }

    /// Films a clip that is only ever seen from the front, and so has no facing in its name.
    void front_clip(std::string name, const std::vector<Key<AnyPose>>& keys) const {
        if (stage_.facing.name == "s") film(std::move(name), keys);
    }

private:
    void film(std::string name, const std::vector<Key<AnyPose>>& keys) const {
        // A whole number keeps the frames' proportions exact when the game stretches a clip.
        constexpr int milliseconds_per_tick = 17;
        stage_.sheet.begin_clip(std::move(name));
        for (const auto& [pose, ticks] : keys) {
            Model model;
            build_(model, pose, stage_.facing);
            stage_.sheet.add_frame(model.render(), ticks * milliseconds_per_tick);
        }
    }

    [[nodiscard]] std::string tag(std::string_view name) const {
        return std::string(name).append("/").append(stage_.facing.name);
    }

    Stage stage_;
    Build build_;
};

}  // namespace forge

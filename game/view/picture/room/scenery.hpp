#pragma once

#include <map>
#include <memory>
#include <span>
#include <vector>

#include "engine/gfx/lighting.hpp"
#include "game/view/picture/art.hpp"
#include "game/view/picture/room/ground.hpp"

namespace view {

/// A room's scenery: its ground, its props and its lamps. Making one throws `formats::InputError`.
class Scenery {
public:
    Scenery(const Art& art, content::RoomFile room);

    /// For a room in play. One that code made is dressed from the ground map, stretched to fit, and one
    /// that a run has mirrored is flipped with it.
    Scenery(const Art& art, const sim::RoomPlan& plan);

    Scenery(const Scenery&) = delete;  // The ground paints through it.
    Scenery& operator=(const Scenery&) = delete;

    /// What the camera may show.
    [[nodiscard]] gfx::Rect bounds() const { return bounds_; }

    [[nodiscard]] const content::Dressing& dressing() const { return dressing_; }

    /// The files that it was made from.
    [[nodiscard]] std::span<const std::filesystem::path> sources() const { return painter_.map().sources; }

    /// With the shadows of the props.
    void draw_ground(const Frame& frame);
    void draw_prop(const Frame& frame, const content::Prop& prop) const;
    [[nodiscard]] static bool shows(const Frame& frame, const content::Prop& prop);

    /// How many of a plan's walls the ground shows. Any after those are blocks, or a script's.
    [[nodiscard]] std::size_t drawn_walls() const {
        return mapped_plan_.walls.size() - dressing_.blocks.size();
    }
    static void draw_added_wall(const Frame& frame, const physics::Outline& wall);

    void add_lights(const Frame& frame, std::vector<gfx::Light>& lights) const;

private:
    void prepare_props();
    void stretch_to(const sim::RoomPlan& plan);
    void mirror();

    gfx::TilePainter painter_;
    sim::RoomPlan mapped_plan_;
    content::Dressing dressing_;
    gfx::Rect bounds_;
    std::map<std::uint32_t, std::vector<gfx::TilePicture>> prop_pictures_;
    std::unique_ptr<Ground> ground_;
};

/// A light that wavers by `amount`, from 0 to 1, in a way of its own for each `seed`.
[[nodiscard]] float flicker(int now, int seed, float amount);

}  // namespace view

#include "game/view/picture/room/scenery.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <glm/common.hpp>

#include "engine/gfx/blend.hpp"
#include "engine/gfx/tile_object.hpp"
#include "game/content/rules_files.hpp"
#include "game/view/picture/colors.hpp"

namespace view {
namespace {

gfx::Rect pixel_box(physics::Box box) {
    const gfx::Point low = snapped(box.low * pixels_per_metre);
    const gfx::Point size = snapped(box.high * pixels_per_metre) - low;
    return {low.x, low.y, size.x, size.y};
}

gfx::Rect pixel_box(const physics::Outline& outline) {
    physics::Box box{outline.front(), outline.front()};
    for (const sim::Vec corner : outline) box = {glm::min(box.low, corner), glm::max(box.high, corner)};
    return pixel_box(box);
}

gfx::Color background_of(const formats::TiledMap& map) {
    const formats::Rgba stated = map.background.value_or(formats::Rgba{.a = 0});
    return gfx::mix(colors::ink, {stated.b, stated.g, stated.r}, stated.a);
}

Ground::Source ground_of(gfx::TilePainter& painter) {
    return {[&painter](gfx::Rect area, int time) { return painter.paint(area, time); },
            [&painter](gfx::Rect area) { return painter.is_animated(area); }, background_of(painter.map()),
            std::max(painter.animation_step(), 1)};
}

content::RoomFile room_file_for(const Art& art, const sim::RoomPlan& plan) {
    return content::read_backdrop(
        content::room_path(art.assets, plan.id.empty() ? content::ground_map : plan.id), art.assets);
}

/// Where a place along one axis of a stretched room lies in the map, whose floor repeats between its walls.
int place_in_map(int place, int floor_start, int floor_length, int map_start, int map_length) {
    const int along = place - floor_start;
    if (along < 0) return map_start + along;
    return map_start + (along >= floor_length ? map_length + along - floor_length : along % map_length);
}

}  // namespace

Scenery::Scenery(const Art& art, content::RoomFile room)
    : painter_{std::move(room.map), art.load_image, gfx::Blending::glow},
      mapped_plan_{std::move(room.plan)},
      dressing_{std::move(room.dressing)},
      bounds_{pixel_box(mapped_plan_.bounds)} {
    prepare_props();
    ground_ = std::make_unique<Ground>(ground_of(painter_));
}

Scenery::Scenery(const Art& art, const sim::RoomPlan& plan) : Scenery{art, room_file_for(art, plan)} {
    if (plan.id.empty()) stretch_to(plan);
    if (plan.is_mirrored) mirror();
}

void Scenery::prepare_props() {
    for (const content::Prop& prop : dressing_.props) {
        if (!prop_pictures_.contains(prop.tile.bits))
            prop_pictures_[prop.tile.bits] = painter_.tile_frames(prop.tile);
    }
}

void Scenery::mirror() {
    constexpr std::uint32_t flip_x_bit = 0x8000'0000U;
    static_assert(formats::Gid{flip_x_bit}.flips_x());
    const int sum = bounds_.x + bounds_.right();
    const auto flip = [&](Pixels& place) { place.x = static_cast<float>(sum) - place.x; };
    for (content::Lamp& lamp : dressing_.lamps) flip(lamp.at);
    for (content::Hint& hint : dressing_.hints) flip(hint.at);
    for (content::Prop& prop : dressing_.props) {
        flip(prop.feet);
        prop.top_left.x += prop.size.x;
        flip(prop.top_left);
        prop.rotation = -prop.rotation;
        prop.tile.bits ^= flip_x_bit;
    }
    prop_pictures_.clear();
    prepare_props();
    ground_ = std::make_unique<Ground>(mirrored(ground_of(painter_), sum));
}

void Scenery::draw_ground(const Frame& frame) {
    ground_->draw(frame);
    for (const content::Prop& prop : dressing_.props) {
        if (prop.solid_radius <= 0 || !shows(frame, prop)) continue;
        const Pixels radii{prop.solid_radius * 1.25F + 2, prop.solid_radius * 0.75F + 1};
        gfx::fill_ellipse(frame.canvas, frame.at_pixels(prop.feet + Pixels{3, 3}), radii,
                          {colors::shadow, gfx::scaled(90, prop.tint.a)});
    }
}

void Scenery::draw_prop(const Frame& frame, const content::Prop& prop) const {
    const std::vector<gfx::TilePicture>& pictures = prop_pictures_.at(prop.tile.bits);
    int cycle = 0;
    for (const gfx::TilePicture& picture : pictures) cycle += picture.milliseconds;
    // Each fire burns to its own time.
    const gfx::Point feet = snapped(prop.feet);
    const int head_start = wrap(feet.x * 37 + feet.y * 91, std::max(cycle, 1));
    gfx::draw_tile_object(
        frame.canvas, gfx::picture_at(pictures, std::int64_t{milliseconds_of(frame.now)} + head_start),
        prop.top_left - Pixels{frame.corner}, {prop.size, prop.rotation, prop.tint, prop.blend_mode});
}

bool Scenery::shows(const Frame& frame, const content::Prop& prop) {
    return Frame::shows(frame.at_pixels(prop.top_left + prop.size / 2.0F),
                        static_cast<int>(std::max(std::abs(prop.size.x), std::abs(prop.size.y))));
}

void Scenery::draw_added_wall(const Frame& frame, const physics::Outline& wall) {
    constexpr int height = 14;
    constexpr int course = 7;
    gfx::Rect top = pixel_box(wall);
    top = {top.x - frame.corner.x, top.y - frame.corner.y - height, std::max(top.width, 3),
           std::max(top.height, 3)};
    const auto stone = [](std::uint32_t hex) { return gfx::Ink{gfx::rgb(hex), 255, gfx::Finish::scenery}; };
    gfx::fill(frame.canvas, top, stone(0x404666));
    constexpr int slab = 16;
    const gfx::Rect seen = gfx::overlap(top, frame.canvas.bounds());
    for (int row = (seen.y - top.y) / slab; top.y + row * slab < seen.bottom(); ++row) {
        for (int column = (seen.x - top.x) / slab; top.x + column * slab < seen.right(); ++column) {
            const gfx::Rect one =
                gfx::overlap(top, {top.x + column * slab, top.y + row * slab, slab - 1, slab - 1});
            gfx::fill(frame.canvas, one, stone((row + column) % 2 == 0 ? 0x606a88 : 0x596282));
            gfx::fill(frame.canvas, {one.x, one.y, one.width, 1}, stone(0x7886a0));
        }
    }
    for (int row = 0; row < height / course; ++row) {
        const gfx::Rect face{top.x, top.bottom() + row * course, top.width, course};
        gfx::fill(frame.canvas, face, stone(0x33385a));
        gfx::fill(frame.canvas, {face.x, face.y, face.width, 1}, stone(0x23253f));
        for (int x = face.x + (row + 1) * 8; x < face.right(); x += 16)
            gfx::fill(frame.canvas, {x, face.y, 1, course}, stone(0x23253f));
    }
    gfx::frame(frame.canvas, {top.x - 1, top.y - 1, top.width + 2, top.height + height + 2}, stone(0x1a1b33));
}

void Scenery::add_lights(const Frame& frame, std::vector<gfx::Light>& lights) const {
    int seed = 0;
    for (const content::Lamp& lamp : dressing_.lamps) {
        const float waver = flicker(frame.now, ++seed, lamp.flicker);
        lights.push_back({frame.at_pixels(lamp.at), lamp.radius * (0.5F + waver / 2),
                          light_of(lamp.color) * lamp.strength * waver});
    }
}

void Scenery::stretch_to(const sim::RoomPlan& plan) {
    const gfx::Rect map = bounds_;
    const gfx::Rect map_floor = mapped_plan_.walls.empty() ? map : pixel_box(mapped_plan_.walls.front());
    const gfx::Rect floor = pixel_box(plan.bounds);
    bounds_ = {floor.x + map.x - map_floor.x, floor.y + map.y - map_floor.y,
               floor.width + map.width - map_floor.width, floor.height + map.height - map_floor.height};
    mapped_plan_.walls.resize(1);

    ground_ = std::make_unique<Ground>(Ground::Source{
        [=, whole = painter_.paint(map)](gfx::Rect area, int /*milliseconds*/) {
            gfx::Image part{area.width, area.height};
            for (int y = 0; y < area.height; ++y) {
                for (int x = 0; x < area.width; ++x) {
                    const gfx::Point source{
                        place_in_map(area.x + x, floor.x, floor.width, map_floor.x, map_floor.width),
                        place_in_map(area.y + y, floor.y, floor.height, map_floor.y, map_floor.height)};
                    if (map.contains(source)) part.at(x, y) = whole.at(source.x - map.x, source.y - map.y);
                }
            }
            return part;
        },
        [](gfx::Rect /*area*/) { return false; }, background_of(painter_.map())});

    // What hangs on the map's north wall repeats along the room's, and its first solid prop is the pillar.
    const content::Dressing kit = std::exchange(dressing_, {dressing_.ambient});
    const auto add_moved = [&](content::Prop prop, Pixels shift) {
        for (content::Lamp lamp : kit.lamps) {
            if (lamp.at.x != prop.feet.x || lamp.at.y > prop.feet.y || lamp.at.y < prop.top_left.y) continue;
            lamp.at += shift;
            dressing_.lamps.push_back(lamp);
        }
        prop.top_left += shift;
        prop.feet += shift;
        dressing_.props.push_back(prop);
    };
    for (const content::Prop& prop : kit.props) {
        if (prop.solid_radius != 0) continue;
        const int right = static_cast<int>(prop.top_left.x + prop.size.x) - map_floor.x;
        for (int along = 0; along + right <= floor.width; along += map_floor.width)
            add_moved(prop, {floor.x - map_floor.x + along, floor.y - map_floor.y});
    }
    const auto pillar =
        std::ranges::find_if(kit.props, [](const content::Prop& prop) { return prop.solid_radius > 0; });
    for (const physics::Circle place : plan.pillars) {
        if (pillar != kit.props.end()) add_moved(*pillar, place.centre * pixels_per_metre - pillar->feet);
    }
}

float flicker(int now, int seed, float amount) {
    // It changes ten times a second, as the flames do. Changing at every tick would make it shimmer.
    const int beat = (now + seed * 2) / 6 % 6283;
    const auto time = static_cast<float>(beat + seed * 17);
    return 1 + amount * 0.09F * (std::sin(time * 0.9F) + 0.7F * std::sin(time * 2.3F + 1));
}

}  // namespace view

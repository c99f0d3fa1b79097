#include "game/content/room_objects.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/words.hpp"

namespace content {

Placed place_object(const formats::TiledMap& map, const formats::Layer& layer,
                    const formats::MapObject& object, PropertyReader& properties) {
    Placed placed{object, layer, {-object.alignment * object.size, object.size}};
    if (placed.is_tile()) placed.box = picture_box(map, object);
    const glm::vec2 base = glm::vec2{placed.box.size} * glm::vec2{0.5F, placed.is_tile() ? 1.0F : 0.5F};
    const glm::vec2 lift{0, placed.is_tile() ? properties.number("foot", -1024, 1024) : 0};
    placed.feet = object.rotation == 0 ? placed.top_left() + base - lift : placed.turned(base - lift);
    return placed;
}

void add_mark(RoomFile& room, const Placed& placed, const formats::Reporter& reporter) {
    constexpr std::size_t max_marks = 200;
    const formats::MapObject& object = placed.object;
    sim::Mark mark{plain_name(object.name), {placed.at()}, object.shape == formats::Shape::polygon};
    if (!object.points.empty()) mark.points.clear();
    for (const glm::dvec2 point : object.points)
        mark.points.push_back(glm::vec2{place_on_map(object, placed.layer.offset, point)} / pixels_per_metre);
    if (mark.points.size() > max_polygon_corners)
        throw formats::InputError{room.map.file, object.line,
                                  fmt::format("a path may have at most {} corners", max_polygon_corners)};
    if (room.plan.marks.size() == max_marks)
        throw formats::LimitError{room.map.file, object.line,
                                  fmt::format("a room may have at most {} marks", max_marks)};
    if (room.plan.find_mark(mark.name) != nullptr)
        throw formats::InputError{room.map.file, object.line,
                                  fmt::format("another mark is named {}", formats::in_quotes(mark.name))};
    if (mark.name.empty() && mark.points.size() == 1)
        reporter.warn({room.map.file, object.line, "this mark has no name, so no monster can go to it"});
    const physics::Box bounds = room.plan.bounds;
    if (!std::ranges::all_of(mark.points, [&](sim::Vec point) { return bounds.contains(point); }))
        throw formats::InputError{room.map.file, object.line, "this mark goes outside the room"};
    room.plan.marks.push_back(std::move(mark));
}

void add_pen(RoomFile& room, const Placed& placed, PropertyReader& properties) {
    const formats::MapObject& object = placed.object;
    const sim::Vec half = sim::Vec{placed.box.size} / pixels_per_metre / 2.0F;
    if (object.shape != formats::Shape::rectangle || std::min(half.x, half.y) <= 0 || object.rotation != 0)
        throw formats::InputError{room.map.file, object.line,
                                  "a pen must be a rectangle that has some area and is not turned"};
    const sim::Pen pen{properties.whole_number("number", 1, 99),
                       properties.choice<sim::Idea>("teaches"),
                       {placed.at() - half, placed.at() + half}};
    std::vector<sim::Pen>& pens = room.plan.pens;
    const auto place = std::ranges::upper_bound(pens, pen.number, {}, &sim::Pen::number);
    room.pen_lines.insert(room.pen_lines.begin() + (place - pens.begin()), object.line);
    pens.insert(place, pen);
}

void add_picture(RoomFile& room, const Placed& placed, float solid_radius) {
    const formats::Layer& layer = placed.layer;
    const glm::vec2 size{placed.box.size};
    Prop prop{.tile = placed.object.gid,
              .top_left = placed.top_left(),
              .size = size,
              .feet = placed.feet,
              .solid_radius = solid_radius,
              .rotation = static_cast<float>(std::fmod(placed.object.rotation, 360.0)),
              .tint = layer.tint,
              .blend_mode = layer.blend_mode,
              .layer = static_cast<std::size_t>(&layer - room.map.layers.data())};
    if (prop.rotation != 0) prop.top_left = placed.turned(size / 2.0F) - size / 2.0F;
    prop.tint.a =
        static_cast<std::uint8_t>(std::lround(layer.tint.a * layer.opacity * placed.object.opacity));
    room.dressing.props.push_back(prop);
}

void add_lamp(RoomFile& room, const Placed& placed, PropertyReader& properties) {
    const float radius = properties.number("light_radius", 0, 1024);
    if (radius < 1) return;
    const glm::vec2 lift{0, properties.number("light_height", -1024, 1024)};
    // A torch that is turned carries its flame round with it.
    const float degrees = placed.is_tile() ? static_cast<float>(std::fmod(placed.object.rotation, 360.0)) : 0;
    room.dressing.lamps.push_back({placed.feet - sim::rotated(lift, degrees), properties.color("light_color"),
                                   radius, properties.number("light_strength", 0, 4),
                                   properties.number("light_flicker", 0, 1)});
}

}  // namespace content

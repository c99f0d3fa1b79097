#include "game/content/room_file.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/node.hpp"
#include "engine/formats/words.hpp"
#include "game/content/crowding.hpp"
#include "game/content/properties.hpp"
#include "game/content/room_walls.hpp"
#include "game/sim/dungeon/route.hpp"
#include "game/sim/monsters/roster.hpp"

namespace content {
namespace {

/// The first five are in the order of `sim::FixtureKind`.
enum class ObjectClass : std::uint8_t {
    door,
    pot,
    crate,
    spikes,
    shrine,
    hero,
    spawn,
    prop,
    light,
    wall,
    hint
};

constexpr std::size_t max_room_objects = 10'000;
constexpr std::size_t max_wall_corners = 100'000;
constexpr std::size_t max_polygon_corners = 1'000;
constexpr float max_drawn_wall_metres = 50'000;

class RoomReader {
public:
    explicit RoomReader(const std::filesystem::path& file) : room_{formats::read_tiled_map(file)} {
        const PropertyReader properties{room_.map.properties, room_.map.file, 1};
        room_.plan.title = properties.text("name");
        room_.plan.floor = properties.whole_number("floor", 1, 1, sim::floor_count);
        room_.plan.role = properties.choice("role", sim::RoomRole::none);
        room_.dressing.ambient = properties.color("ambient", {0x75, 0x78, 0xa8});
        trace_tiles(room_.map, room_.plan);
        for (const auto* outlines : {&room_.plan.walls, &room_.plan.shores}) {
            for (const physics::Outline& outline : *outlines) count_corners(outline, 1);
        }

        for (const formats::Layer& layer : room_.map.layers) {
            if (const auto* objects = std::get_if<formats::ObjectLayer>(&layer.content)) {
                for (const formats::MapObject& object : objects->objects) read_object(layer, object);
            }
        }
    }

    void check_playable() const {
        const sim::RoomPlan& plan = room_.plan;
        if (!has_hero_) fail(1, "the room has no object of class hero, to say where he starts");
        Crowding crowding;
        for (const Standing& body : standing_) {
            if (const auto fault = crowding.add(body.at, body.wave)) fail(body.line, *fault);
            if (plan.is_solid(body.at))
                fail(body.line, fmt::format("this {} is in a wall, or outside the room", body.what));
            if (!body.flies && plan.is_flooded(body.at))
                fail(body.line, fmt::format("this {} is in water or a pit", body.what));
        }
        const bool has_door =
            std::ranges::count(plan.fixtures, sim::FixtureKind::door, &sim::FixturePlan::kind) > 0;
        if (plan.role == sim::RoomRole::boss && plan.spawns.empty()) fail(1, "a boss's room needs a spawn");
        if (plan.role != sim::RoomRole::none && plan.role != sim::RoomRole::boss && !has_door) {
            fail(1, "a room with a role needs a door, or the run could not go on");
        }
    }

    [[nodiscard]] RoomFile take() { return std::move(room_); }

private:
    /// Something that needs open floor under it.
    struct Standing {
        sim::Vec at;
        std::string_view what;
        int line;
        bool flies = false;
        int wave = 1;
    };

    [[noreturn]] void fail(int line, std::string_view cause) const {
        throw formats::InputError{room_.map.file, line, cause};
    }

    void count_corners(const physics::Outline& outline, int line) {
        corners_ += outline.size();
        if (corners_ > max_wall_corners)
            fail(line, fmt::format("the walls and shores have more than {} corners", max_wall_corners));
    }

    void read_object(const formats::Layer& layer, const formats::MapObject& object) {
        const bool is_tile = object.shape == formats::Shape::tile;
        if (object.class_name.empty() && !is_tile) return;  // A note, or a guide for the eye.
        if (++objects_ > max_room_objects)
            fail(object.line, fmt::format("a room may have at most {} objects", max_room_objects));

        const PropertyReader properties{object.properties, room_.map.file, object.line};
        const auto kind =
            object.class_name.empty()
                ? ObjectClass::prop
                : static_cast<ObjectClass>(properties.index_of(
                      "object class", formats::trimmed(object.class_name), fsm::names<ObjectClass>));
        // A tile stands on the middle of its lower edge; any other shape marks its centre.
        const glm::vec2 top_left{object.top_left() + layer.offset};
        glm::vec2 feet = top_left + glm::vec2{object.size} * glm::vec2{0.5F, is_tile ? 1.0F : 0.5F};
        feet.y -= properties.number("foot", 0, -1024, 1024);
        const sim::Vec at = feet / pixels_per_metre;

        switch (kind) {
            case ObjectClass::hero: read_hero(at, object.line); break;
            case ObjectClass::spawn: read_spawn(properties, object, at); break;
            case ObjectClass::wall: read_wall(object, layer.offset); break;
            case ObjectClass::light: read_lamp(properties, feet, 120); return;
            case ObjectClass::hint:
                room_.dressing.hints.push_back({feet, properties.choice("lesson", Lesson::move)});
                break;
            case ObjectClass::prop:
                if (!is_tile) fail(object.line, "a prop must be a tile object");
                if (!object.visible || !layer.visible) return;
                read_prop(properties, {object.gid, top_left, object.size, feet});
                break;
            default: read_fixture(properties, static_cast<sim::FixtureKind>(kind), at, object.line);
        }
        read_lamp(properties, feet, 0);
    }

    void read_hero(sim::Vec at, int line) {
        if (std::exchange(has_hero_, true)) fail(line, "the room has a second hero");
        room_.plan.hero = at;
        standing_.push_back({at, "hero", line});
    }

    void read_spawn(const PropertyReader& properties, const formats::MapObject& object, sim::Vec at) {
        if (!properties.has("kind")) fail(object.line, "a spawn needs the property kind, such as slime");
        const sim::Species* species =
            sim::roster()[properties.index_of("kind", properties.text("kind"), monster_kinds())];
        sim::Placement placement{at, properties.choice("facing", sim::Direction::s),
                                 properties.flag("ally") ? sim::Side::ally : sim::Side::enemy};
        // Copying an object copies its name, so only the first to have one keeps it.
        const bool is_named = !name_fault(object.name) && object.name != species->name();
        if (is_named && names_.insert(formats::lower_case(object.name)).second) placement.name = object.name;
        room_.plan.spawns.push_back({species, placement, properties.whole_number("wave", 1, 1, 99)});
        standing_.push_back({at, "spawn", object.line, true, room_.plan.spawns.back().wave});
    }

    void read_wall(const formats::MapObject& object, glm::dvec2 layer_offset) {
        if (object.points.size() > max_polygon_corners)
            fail(object.line, fmt::format("a wall may have at most {} corners", max_polygon_corners));
        physics::Outline outline = outline_of(object, layer_offset);
        count_corners(outline, object.line);
        drawn_metres_ += length_within(outline, room_.plan.bounds);
        if (drawn_metres_ > max_drawn_wall_metres)
            fail(object.line, fmt::format("the wall objects may be at most {} metres round in all",
                                          max_drawn_wall_metres));
        // One of its loops would be inside out: a trap that lets bodies in and never out.
        if (crosses_itself(outline)) fail(object.line, "this wall's outline crosses itself");
        if (!turn_solid_side_in(outline))
            fail(object.line, "a wall must be a rectangle, an ellipse or a polygon, and have some area");
        room_.plan.walls.push_back(std::move(outline));
    }

    void read_prop(const PropertyReader& properties, Prop prop) {
        prop.solid_radius = properties.number("solid", 0, 0, 512);
        if (prop.solid_radius > 0)
            room_.plan.pillars.push_back(
                {prop.feet / pixels_per_metre, prop.solid_radius / pixels_per_metre});
        room_.dressing.props.push_back(prop);
    }

    void read_fixture(const PropertyReader& properties, sim::FixtureKind kind, sim::Vec at, int line) {
        room_.plan.fixtures.push_back({kind, at, properties.whole_number("phase", 0, 0, 36'000)});
        if (kind != sim::FixtureKind::door) return standing_.push_back({at, fsm::name_of(kind), line});
        // A door belongs in a wall, which may be the map's own edge.
        const physics::Box bounds = room_.plan.bounds;
        if (!physics::Box{bounds.low - 1.0F, bounds.high + 1.0F}.contains(at))
            fail(line, "this door is outside the room");
    }

    void read_lamp(const PropertyReader& properties, glm::vec2 feet, float usual_radius) {
        const float radius = properties.number("light_radius", usual_radius, 0, 1024);
        if (radius < 1) return;
        room_.dressing.lamps.push_back(
            {feet - glm::vec2{0, properties.number("light_height", 0, -1024, 1024)},
             properties.color("light_color", {}), radius, properties.number("light_strength", 1, 0, 4),
             properties.number("light_flicker", 0, 0, 1)});
    }

    RoomFile room_;
    std::vector<Standing> standing_;
    std::set<std::string> names_;
    std::size_t objects_ = 0;
    std::size_t corners_ = 0;
    float drawn_metres_ = 0;
    bool has_hero_ = false;
};

}  // namespace

RoomFile read_room(const std::filesystem::path& file) {
    RoomReader reader{file};
    reader.check_playable();
    return reader.take();
}

RoomFile read_backdrop(const std::filesystem::path& file) { return RoomReader{file}.take(); }

std::optional<std::string> name_fault(std::string_view name) {
    const std::string lower = formats::lower_case(name);
    if (lower == "hero" || lower == "room" || lower == "events")
        return fmt::format("the name {} is taken", formats::in_quotes(name));
    if (name.empty() || name.find('@') != std::string_view::npos)
        return "a name must not be empty, or hold an at sign";
    return std::nullopt;
}

std::vector<std::string_view> monster_kinds() {
    std::vector<std::string_view> kinds(sim::roster().size());
    std::ranges::transform(sim::roster(), kinds.begin(), &sim::Species::name);
    return kinds;
}

}  // namespace content

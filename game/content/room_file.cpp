#include "game/content/room_file.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/words.hpp"
#include "game/content/crowding.hpp"
#include "game/content/floors_file.hpp"
#include "game/content/monster_files.hpp"
#include "game/content/properties.hpp"
#include "game/content/room_classes.hpp"
#include "game/content/room_objects.hpp"
#include "game/content/room_pens.hpp"
#include "game/content/room_walls.hpp"
#include "game/content/room_warnings.hpp"
#include "game/content/tile_shapes.hpp"
#include "game/sim/dungeon/route.hpp"

namespace content {
namespace {

/// The first seven are in the order of `sim::FixtureKind`.
enum class ObjectClass : std::uint8_t {
    door,
    pot,
    crate,
    spikes,
    shrine,
    vent,
    glass,
    hero,
    spawn,
    fixture,
    mark,
    prop,
    light,
    wall,
    block,
    hint,
    pen
};

constexpr std::size_t max_room_objects = 10'000;
constexpr std::size_t max_wall_corners = 100'000;
constexpr float max_drawn_wall_metres = 50'000;

class RoomReader {
public:
    RoomReader(const std::filesystem::path& file, const Assets& assets, formats::Reporter reporter,
               formats::TilesetCache* tilesets, std::optional<std::vector<std::string>> kinds)
        : reporter_{reporter},
          room_{formats::read_tiled_map(file, assets.read_options(reporter), tilesets)},
          classes_{assets, file},
          kinds_{std::move(kinds)},
          shapes_{room_.map, reporter} {
        room_.map.sources.insert(room_.map.sources.end(), classes_.files().begin(), classes_.files().end());
        room_.plan.bounds = room_bounds(room_.map);
        read_map_properties();
        warn_of_missing_floor(assets);
        for (const formats::Layer& layer : room_.map.layers) {
            const auto* objects = std::get_if<formats::ObjectLayer>(&layer.content);
            if (objects == nullptr) continue;
            for (const formats::MapObject& object : objects->objects)
                reporter_.attempt([&] { read_object(layer, object); });
        }
        gather_walls();
        group_fixtures_by_pen(room_.plan);
        warn_of_unused_settings(room_, reporter_);
    }

    void check_playable() const {
        const sim::RoomPlan& plan = room_.plan;
        // An object that could not be read may be the very one that the room seems to lack.
        const bool is_whole = !room_.map.lacks_objects;
        if (is_whole && !has_hero_) fault(1, "the room has no object of class hero, to say where he starts");
        Crowding crowding;
        for (const Standing& body : standing_) {
            if (const auto cause = crowding.add(body.at, body.wave)) stop(body.line, *cause);
            if (plan.is_solid(body.at)) {
                fault(body.line, fmt::format("this {} is in a wall, or outside the room", body.what));
            } else if (!body.flies && plan.is_flooded(body.at)) {
                fault(body.line, fmt::format("this {} is in water or a pit", body.what));
            }
        }
        for (std::size_t number = 0; number < plan.spawns.size() && is_whole; ++number) {
            const std::string& path = plan.spawns[number].origin.path;
            if (!path.empty() && plan.find_mark(path) == nullptr)
                fault(room_.spawn_lines[number],
                      fmt::format("the map has no mark named {}", formats::in_quotes(path)));
        }
        if (is_whole) check_pens(room_, reporter_);
        if (!is_whole || plan.role == sim::RoomRole::none) return;
        if (plan.role == sim::RoomRole::boss) {
            if (plan.spawns.empty()) warn(1, "this boss's room has no spawn, so it is won at once");
        } else if (std::ranges::count(plan.fixtures, sim::FixtureKind::door, &sim::FixturePlan::kind) == 0) {
            fault(1, "a room with a role needs a door, or the run could not go on");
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

    void warn(int line, std::string_view cause) const { reporter_.warn({room_.map.file, line, cause}); }
    void fault(int line, std::string_view cause) const { reporter_.fault({room_.map.file, line, cause}); }

    /// A fault that ends the reading of this object.
    [[noreturn]] void fail(int line, std::string_view cause) const {
        throw formats::InputError{room_.map.file, line, cause};
    }

    /// A fault that ends all reading.
    [[noreturn]] void stop(int line, std::string_view cause) const {
        throw formats::LimitError{room_.map.file, line, cause};
    }

    void read_map_properties() {
        PropertyReader properties{room_.map.properties, classes_.defaults("room"), room_.map.file, 1,
                                  reporter_};
        room_.plan.title = properties.text("name");
        room_.plan.floor = properties.whole_number("floor", 1, most_floors);
        room_.plan.role = properties.choice<sim::RoomRole>("role");
        room_.plan.may_mirror = properties.flag("mirror");
        room_.dressing.ambient = properties.color("ambient");
        properties.warn_of_unread("map");
    }

    void count_corners(const physics::Outline& outline, int line) {
        corners_ += outline.size();
        if (corners_ > max_wall_corners)
            stop(line, fmt::format("the walls and shores have more than {} corners", max_wall_corners));
    }

    void count_drawn(const physics::Outline& outline, int line) {
        count_corners(outline, line);
        drawn_metres_ += length_within(outline, room_.plan.bounds);
        if (drawn_metres_ > max_drawn_wall_metres) {
            stop(line,
                 fmt::format("the wall objects and collision shapes may be at most {} metres round in all",
                             max_drawn_wall_metres));
        }
    }

    /// The traced walls come first, since the room's own hollow must.
    void gather_walls() {
        sim::RoomPlan& plan = room_.plan;
        std::vector<TileShapes::Occupant> occupants;
        occupants.reserve(standing_.size());
        for (const Standing& body : standing_) occupants.push_back({body.at, body.line});
        shapes_.open_round(std::move(occupants));

        trace_tiles(room_.map, shapes_.filled_cells(), plan);
        for (const auto* outlines : {&plan.walls, &plan.shores}) {
            for (const physics::Outline& outline : *outlines) count_corners(outline, 1);
        }
        plan.walls.insert(plan.walls.end(), drawn_walls_.begin(), drawn_walls_.end());
        for (TileShapes::Solid& solid : shapes_.take_solids()) {
            count_drawn(solid.outline, solid.line);
            add_outline(plan, std::move(solid.outline), solid.ground);
        }
        for (const sim::Vec tile : room_.dressing.blocks) plan.walls.push_back(outline_of_block(tile));
    }

    [[nodiscard]] ObjectClass class_of(const formats::MapObject& object) const {
        const std::string name = plain_name(object.class_name);
        if (object.class_name.empty()) return ObjectClass::prop;
        const auto& known = fsm::names<ObjectClass>;
        if (const auto found = std::ranges::find(known, name); found != known.end())
            return static_cast<ObjectClass>(found - known.begin());
        if (ground_of(name) != Ground::floor)
            fail(object.line,
                 fmt::format("the class {} is for tiles in a tile layer, not for objects", name));
        fail(object.line, formats::unknown_word("object class", object.class_name, known));
    }

    void read_object(const formats::Layer& layer, const formats::MapObject& object) {
        if (object.class_name.empty() && object.shape != formats::Shape::tile) {
            return warn(object.line, object.shape == formats::Shape::text
                                         ? "a text object is not drawn in the game"
                                         : "this object has no class, so it has no effect");
        }
        if (++objects_ > max_room_objects)
            stop(object.line, fmt::format("a room may have at most {} objects", max_room_objects));

        const ObjectClass kind = class_of(object);
        const std::string_view name = fsm::name_of(kind);
        PropertyReader properties{object.properties, classes_.defaults(name), room_.map.file, object.line,
                                  reporter_};
        const Placed placed = place_object(room_.map, layer, object, properties);
        switch (kind) {
            case ObjectClass::hero: read_hero(placed); break;
            case ObjectClass::spawn: read_spawn(placed, properties); break;
            case ObjectClass::fixture: read_file_fixture(placed, properties); break;
            case ObjectClass::mark: add_mark(room_, placed, reporter_); break;
            case ObjectClass::wall: read_wall(placed); break;
            case ObjectClass::block: read_block(placed); break;
            case ObjectClass::vent:
            case ObjectClass::glass:
                read_lair_fixture(placed, properties, static_cast<sim::FixtureKind>(kind));
                break;
            case ObjectClass::pen: add_pen(room_, placed, properties); break;
            case ObjectClass::light: break;
            case ObjectClass::hint:
                room_.dressing.hints.push_back({placed.feet, properties.choice<Lesson>("lesson")});
                break;
            case ObjectClass::prop:
                if (!placed.is_tile()) fail(object.line, "a prop must be a tile object");
                if (!placed.is_shown())
                    return warn(object.line, "this prop is hidden, so it is neither solid nor lit");
                read_prop(placed, properties);
                break;
            default: read_fixture(placed, properties, static_cast<sim::FixtureKind>(kind));
        }
        add_lamp(room_, placed, properties);
        properties.warn_of_unread(name);
        if (kind != ObjectClass::prop && kind != ObjectClass::wall && kind != ObjectClass::mark &&
            reporter_.collects())
            warn_of_unused_looks(room_.map, layer, object, name, reporter_);
    }

    void warn_of_missing_floor(const Assets& assets) const {
        if (!reporter_.collects() || room_.plan.floor <= std::ssize(read_floors(assets.find(floors_file))))
            return;
        warn(1, fmt::format("no run reaches floor {}, since {} has fewer", room_.plan.floor, floors_file));
    }

    void read_hero(const Placed& placed) {
        if (std::exchange(has_hero_, true)) fail(placed.object.line, "the room has a second hero");
        room_.plan.hero = placed.at();
        standing_.push_back({placed.at(), "hero", placed.object.line});
    }

    [[nodiscard]] sim::Spawn spawn_at(const Placed& placed, PropertyReader& properties) const {
        const auto known_kind = [&] {
            return kinds_->at(
                properties.one_of("kind", std::vector<std::string_view>{kinds_->begin(), kinds_->end()}));
        };
        return {.kind = kinds_ ? known_kind() : properties.text("kind"),
                .placement = {placed.at(), properties.choice<sim::Direction>("facing")},
                .origin = {.group = plain_name(properties.text("group"))}};
    }

    void read_spawn(const Placed& placed, PropertyReader& properties) {
        sim::Spawn spawn = spawn_at(placed, properties);
        spawn.placement.side = properties.flag("ally") ? sim::Side::ally : sim::Side::enemy;
        spawn.wave = properties.whole_number("wave", 1, 99);
        spawn.health = properties.whole_number("health", 0, 100'000);
        spawn.looks_on = properties.flag("looks_on");
        spawn.starts_in = plain_name(properties.text("starts_in"));
        spawn.wounds_percent = properties.whole_number("wounds_percent", 0, 99);
        spawn.origin.path = plain_name(properties.text("path"));
        add_spawn(placed, std::move(spawn), "spawn");
    }

    void read_file_fixture(const Placed& placed, PropertyReader& properties) {
        sim::Spawn spawn = spawn_at(placed, properties);
        spawn.placement.side = sim::Side::neutral;
        add_spawn(placed, std::move(spawn), "fixture");
    }

    void add_spawn(const Placed& placed, sim::Spawn spawn, std::string_view what) {
        const formats::MapObject& object = placed.object;
        if (!object.name.empty() && object.name != spawn.kind) {
            // Copying an object copies its name, so only the first to have one keeps it.
            if (!name_fault(object.name) && names_.insert(formats::lower_case(object.name)).second) {
                spawn.placement.name = object.name;
            } else {
                warn(object.line,
                     fmt::format("scripts cannot call this spawn {}: the name is taken, or holds an at sign",
                                 formats::in_quotes(object.name)));
            }
        }
        standing_.push_back({placed.at(), what, object.line, true, spawn.wave});
        room_.plan.spawns.push_back(std::move(spawn));
        room_.spawn_lines.push_back(object.line);
    }

    void read_wall(const Placed& placed) {
        const formats::MapObject& object = placed.object;
        if (object.points.size() > max_polygon_corners)
            fail(object.line, fmt::format("a wall may have at most {} corners", max_polygon_corners));
        const glm::vec2 size{placed.box.size};
        physics::Outline outline =
            outline_through(placed.is_tile() ? std::vector{placed.turned({}), placed.turned({size.x, 0}),
                                                           placed.turned(size), placed.turned({0, size.y})}
                                             : corners_of(object, placed.layer.offset));
        count_drawn(outline, object.line);
        // One of its loops would be inside out: a trap that lets bodies in and never out.
        if (crosses_itself(outline)) fail(object.line, "this wall's outline crosses itself");
        if (!turn_solid_side_in(outline))
            fail(object.line, "a wall must be a rectangle, an ellipse or a polygon, and have some area");
        drawn_walls_.push_back(std::move(outline));

        if (!placed.is_tile()) return;
        if (placed.is_shown()) add_picture(room_, placed, 0);
        const formats::Tile* tile = room_.map.find_tile(object.gid).details;
        if (tile != nullptr && !tile->shapes.empty())
            warn(object.line, "this wall is solid all over, so its tile's collision shapes have no effect");
    }

    void read_block(const Placed& placed) {
        const sim::Vec tile = glm::floor(placed.at()) + 0.5F;
        count_drawn(outline_of_block(tile), placed.object.line);
        if (!room_.plan.bounds.contains(tile)) fail(placed.object.line, "this block is outside the room");
        room_.dressing.blocks.push_back(tile);
    }

    void read_prop(const Placed& placed, PropertyReader& properties) {
        const float radius = properties.number("solid", 0, 512);
        if (radius > 0) room_.plan.pillars.push_back({placed.at(), radius / pixels_per_metre});
        shapes_.add_object(placed.object, placed.layer.offset);
        add_picture(room_, placed, radius);
    }

    void read_fixture(const Placed& placed, PropertyReader& properties, sim::FixtureKind kind) {
        const int line = placed.object.line;
        const int phase = kind == sim::FixtureKind::spikes ? properties.whole_number("phase", 0, 36'000) : 0;
        room_.plan.fixtures.push_back({kind, placed.at(), phase});
        if (kind != sim::FixtureKind::door)
            return standing_.push_back({placed.at(), fsm::name_of(kind), line});
        room_.door_lines.push_back(line);

        // A door belongs in a wall, which may be the map's own edge.
        const physics::Box bounds = room_.plan.bounds;
        if (!physics::Box{bounds.low - 1.0F, bounds.high + 1.0F}.contains(placed.at()))
            fault(line, "this door is outside the room");
    }

    void read_lair_fixture(const Placed& placed, PropertyReader& properties, sim::FixtureKind kind) {
        const bool is_vent = kind == sim::FixtureKind::vent;
        const sim::Vec size = is_vent ? sim::Vec{placed.box.size} / pixels_per_metre : sim::Vec{};
        if (is_vent && (std::min(size.x, size.y) <= 0 || placed.object.rotation != 0))
            fail(placed.object.line, "a vent must be a rectangle that has some area and is not turned");
        const sim::Beat beat{properties.whole_number("boss_phase", 1, 99),
                             properties.whole_number("period", 30, 36'000),
                             properties.whole_number("delay", 0, 36'000), properties.flag("stoked")};
        room_.plan.fixtures.push_back({.kind = kind, .position = placed.at(), .size = size, .beat = beat});
        standing_.push_back({placed.at(), fsm::name_of(kind), placed.object.line, is_vent});
    }

    formats::Reporter reporter_;
    RoomFile room_;
    RoomClasses classes_;
    std::optional<std::vector<std::string>> kinds_;  ///< None if any will do.
    TileShapes shapes_;
    std::vector<physics::Outline> drawn_walls_;
    std::vector<Standing> standing_;
    std::set<std::string> names_;
    std::size_t objects_ = 0;
    std::size_t corners_ = 0;
    float drawn_metres_ = 0;
    bool has_hero_ = false;
};

}  // namespace

RoomFile read_room(const std::filesystem::path& file, const Assets& assets, formats::Reporter reporter,
                   formats::TilesetCache* tilesets) {
    return read_room_with(monster_kinds(assets), file, assets, reporter, tilesets);
}

RoomFile read_room_with(std::vector<std::string> kinds, const std::filesystem::path& file,
                        const Assets& assets, formats::Reporter reporter, formats::TilesetCache* tilesets) {
    RoomReader reader{file, assets, reporter, tilesets, std::move(kinds)};
    reader.check_playable();
    return reader.take();
}

RoomFile read_backdrop(const std::filesystem::path& file, const Assets& assets, formats::Reporter reporter) {
    return RoomReader{file, assets, reporter, nullptr, std::nullopt}.take();
}

physics::Outline outline_of_block(sim::Vec tile) { return physics::solid_box({tile - 0.5F, tile + 0.5F}); }

std::optional<std::string> name_fault(std::string_view name) {
    const std::string lower = formats::lower_case(name);
    if (lower == "hero" || lower == "room" || lower == "events")
        return fmt::format("the name {} is taken", formats::in_quotes(name));
    if (name.empty() || name.find('@') != std::string_view::npos)
        return "a name must not be empty, or hold an at sign";
    return std::nullopt;
}

}  // namespace content

#include "game/content/workshop/map_text.hpp"

#include <algorithm>
#include <array>
#include <sstream>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "engine/formats/text_file.hpp"
#include "engine/formats/words.hpp"
#include "game/content/properties.hpp"
#include "game/content/room_file.hpp"
#include "game/content/rules_files.hpp"
#include "game/sim/dungeon/puzzle_mode.hpp"

namespace content::workshop {
namespace {

/// In all of a map's layers.
std::vector<pugi::xml_node> objects_in(pugi::xml_node layers) {
    std::vector<pugi::xml_node> objects;
    for (std::vector groups{layers}; !groups.empty();) {
        const pugi::xml_node group = groups.back();
        groups.pop_back();
        for (const pugi::xml_node inner : group.children("group")) groups.push_back(inner);
        for (const pugi::xml_node layer : group.children("objectgroup")) {
            for (const pugi::xml_node object : layer.children("object")) objects.push_back(object);
        }
    }
    return objects;
}

namespace fs = std::filesystem;

pugi::xml_document parse_map(std::string_view text, const fs::path& file) {
    pugi::xml_document map;
    if (!map.load_buffer(text.data(), text.size()) || map.child("map").empty())
        throw formats::InputError{file, "the Workshop needs a map in Tiled's TMX format"};
    return map;
}

std::string text_of(const pugi::xml_document& map) {
    std::ostringstream text;
    map.save(text, " ", pugi::format_indent | pugi::format_no_declaration);
    return text.str();
}

std::string ground_in(const fs::path& file) {
    constexpr auto placed = std::to_array<std::string_view>({"hero", "spawn", "fixture", "mark", "block"});
    const pugi::xml_document map = parse_map(formats::read_file(file), file);
    for (const pugi::xml_node object : objects_in(map.document_element())) {
        if (!object.attribute("template").empty())
            throw formats::InputError{file, "the Workshop cannot open a map that uses templates"};
        const std::string name =
            plain_name(object.attribute("type").as_string(object.attribute("class").value()));
        if (std::ranges::count(placed, name) == 0) continue;
        pugi::xml_node layer = object.parent();
        layer.remove_child(object);
        if (layer.child("object").empty()) layer.parent().remove_child(layer);
    }
    // Tiled works these out again.
    for (const char* name : {"nextobjectid", "nextlayerid"}) map.child("map").remove_attribute(name);
    return text_of(map);
}

/// Adds a layer of all that a design places.
class PieceWriter {
public:
    explicit PieceWriter(pugi::xml_node map) : layer_{map.append_child("objectgroup")} {
        layer_.append_attribute("name") = "Actors";
    }

    void write(const Design& design) {
        add("hero", design.hero).append_child("point");
        for (const Piece& piece : design.pieces) add_piece(piece);
        for (const sim::Mark& mark : design.marks) add_mark(mark);
        for (const sim::Vec tile : design.blocks) {
            pugi::xml_node block = add("block", tile - 0.5F);
            for (const char* side : {"width", "height"}) block.append_attribute(side) = pixels_per_metre;
        }
    }

private:
    pugi::xml_node add(const char* type, sim::Vec at, const std::string& name = {}) {
        pugi::xml_node object = layer_.append_child("object");
        if (!name.empty()) object.append_attribute("name") = name.c_str();
        object.append_attribute("type") = type;
        object.append_attribute("x") = at.x * pixels_per_metre;
        object.append_attribute("y") = at.y * pixels_per_metre;
        return object;
    }

    void add_piece(const Piece& piece) {
        pugi::xml_node object =
            add(piece.side == sim::Side::neutral ? "fixture" : "spawn", piece.at, piece.name);
        pugi::xml_node properties = object.append_child("properties");
        const auto give = [&](const char* name, const auto& value, const auto& usual,
                              const char* type = nullptr) {
            if (value == usual) return;
            pugi::xml_node property = properties.append_child("property");
            property.append_attribute("name") = name;
            if (type != nullptr) property.append_attribute("type") = type;
            property.append_attribute("value") = fmt::format("{}", value).c_str();
        };
        give("kind", piece.kind, "");
        give("facing", fsm::name_of(piece.facing), "s");
        give("ally", piece.side == sim::Side::ally, false, "bool");
        give("group", piece.group, "");
        give("path", piece.path, "");
        give("starts_in", piece.starts_in, "");
        give("wounds_percent", piece.wounds_percent, 0, "int");
        give("health", piece.health, 0, "int");
        give("wave", piece.wave, 1, "int");
        give("looks_on", piece.looks_on, false, "bool");
        object.append_child("point");
    }

    void add_mark(const sim::Mark& mark) {
        pugi::xml_node object = add("mark", mark.points.front(), mark.name);
        if (mark.points.size() == 1) return static_cast<void>(object.append_child("point"));
        std::string points;
        for (const sim::Vec point : mark.points) {
            const sim::Vec offset = (point - mark.points.front()) * pixels_per_metre;
            points += fmt::format("{}{},{}", points.empty() ? "" : " ", offset.x, offset.y);
        }
        object.append_child(mark.is_closed ? "polygon" : "polyline").append_attribute("points") =
            points.c_str();
    }

    pugi::xml_node layer_;
};

/// The built-in maps that a link may name, from the top of the assets.
std::vector<fs::path> built_in_grounds(const Assets& assets) {
    const Assets built_in{assets.roots().front()};
    std::vector<fs::path> maps = built_in.list("workshop");
    std::ranges::move(built_in.list("puzzles"), std::back_inserter(maps));
    std::erase_if(maps, [](const fs::path& file) { return file.extension() != ".tmx"; });
    return maps;
}

}  // namespace

void take_map(Design& design, const fs::path& file, const Assets& assets) {
    Ground ground{ground_in(file)};
    RoomFile room = read_backdrop(file, assets);
    sim::RoomPlan& plan = ground.plan = std::move(room.plan);
    if (plan.bounds.size().x > sim::largest_puzzle.x || plan.bounds.size().y > sim::largest_puzzle.y ||
        std::ssize(plan.spawns) > most_placed || !plan.pens.empty())
        throw formats::InputError{
            file, fmt::format("a map in the Workshop may have {} by {} tiles, {} spawns and no pen",
                              sim::largest_puzzle.x, sim::largest_puzzle.y, most_placed)};
    plan.id = room_id(file);
    plan.role = sim::RoomRole::none;
    design.hero = plan.hero;
    design.marks = std::exchange(plan.marks, {});
    design.blocks = std::move(room.dressing.blocks);
    plan.walls.resize(plan.walls.size() - design.blocks.size());
    design.pieces.clear();
    for (const sim::Spawn& spawn : std::exchange(plan.spawns, {})) {
        const sim::Placement& placement = spawn.placement;
        design.pieces.push_back({plain_name(spawn.kind), placement.position, placement.facing, placement.side,
                                 placement.name, spawn.origin.group, spawn.origin.path, spawn.starts_in,
                                 spawn.wounds_percent, spawn.health, spawn.wave, spawn.looks_on});
    }
    design.ground = std::make_shared<const Ground>(std::move(ground));
}

std::string map_text(const Design& design) {
    const pugi::xml_document map = parse_map(design.ground->xml, design.ground->plan.id);
    PieceWriter{map.child("map")}.write(design);
    return text_of(map);
}

std::string short_map_text(const Design& design, const Assets& assets) {
    for (const fs::path& known : built_in_grounds(assets)) {
        if (ground_in(assets.roots().front() / known) != design.ground->xml) continue;
        pugi::xml_document map;
        map.append_child("map").append_attribute("ground") = known.generic_string().c_str();
        PieceWriter{map.child("map")}.write(design);
        return text_of(map);
    }
    return map_text(design);
}

std::string long_map_text(std::string text, const fs::path& name, const Assets& assets) {
    const pugi::xml_document pieces = parse_map(text, name);
    const fs::path known = pieces.child("map").attribute("ground").value();
    if (known.empty()) return text;
    if (std::ranges::count(built_in_grounds(assets), known) == 0)
        throw formats::InputError{
            name, fmt::format("this game has no room {}", formats::in_quotes(known.string()))};
    const pugi::xml_document map = parse_map(ground_in(assets.roots().front() / known), known);
    map.child("map").append_copy(pieces.child("map").child("objectgroup"));
    return text_of(map);
}

}  // namespace content::workshop

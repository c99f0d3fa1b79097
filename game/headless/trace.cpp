#include "game/headless/trace.hpp"

#include <cmath>

#include <fmt/core.h>
#include <fsm/names.hpp>
#include <nlohmann/json.hpp>

#include "game/headless/fields.hpp"

namespace headless {
namespace {

using Json = nlohmann::ordered_json;

Json number_json(double value) {
    return value == std::floor(value) ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

Json actor_json(const sim::Actor& actor) {
    Json json;
    for (const Field& field : actor_fields()) {
        const std::optional<FieldValue> value = field.read(actor);
        if (!value) continue;
        json[std::string{field.name}] =
            field.is_number ? number_json(std::get<double>(*value)) : Json(std::get<std::string>(*value));
    }
    return json;
}

Json event_json(const sim::World& world, const sim::Event& event) {
    using enum sim::EventType;
    const auto name_of = [&](sim::ActorId id) {
        const sim::Actor* actor = world.find(id);
        return actor != nullptr ? Json(actor->name) : Json();
    };
    Json json{{"type", fsm::name_of(event.type)}};
    if (event.type == hit) {
        json.update({{"from", name_of(event.other)},
                     {"to", name_of(event.actor)},
                     {"damage", event.amount},
                     {"source", fsm::name_of(event.source)}});
        return json;
    }
    json["actor"] = name_of(event.actor);
    if (const fsm::Listing* chart = event.transition.chart) {
        json["from"] = chart->path(event.transition.from);
        json["to"] = chart->path(event.transition.to);
        json["row"] = chart->row(event.transition.row).label();
    }
    if (event.type == swing) json["step"] = event.amount;
    if (event.type == tell) json.update({{"target", name_of(event.other)}, {"ticks", event.amount}});
    if (event.type == heal || event.type == wave) json["amount"] = event.amount;
    if (event.type == hex || event.type == enchant)
        json["enchantment"] = fsm::name_of(static_cast<sim::Enchantment>(event.amount));
    if (event.type == impact) {
        json.update({{"x", number_json(rounded(event.at.x))},
                     {"y", number_json(rounded(event.at.y))},
                     {"nx", number_json(rounded(event.direction.x))},
                     {"ny", number_json(rounded(event.direction.y))}});
    }
    return json;
}

}  // namespace

std::string trace_line(const Session& session) {
    const sim::World& world = session.world();
    Json line{{"tick", session.ticks()}, {"hash", fmt::format("{:016x}", world.hash())}};
    for (const char* list : {"actors", "events", "fixtures"}) line[list] = Json::array();
    for (const sim::Actor* actor : world.actors()) {
        line[actor->role == sim::Role::fixture ? "fixtures" : "actors"].push_back(actor_json(*actor));
    }
    for (const sim::Event& event : world.events()) line["events"].push_back(event_json(world, event));
    return line.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace headless

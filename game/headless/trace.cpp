#include "game/headless/trace.hpp"

#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "game/headless/fields.hpp"
#include "game/sim/scene/event.hpp"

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

/// Writes an event's fields into its JSON.
class FieldWriter final : public sim::EventFields {
public:
    FieldWriter(const sim::World& world, Json& json) : world_{world}, json_{json} {}

    void add(std::string_view name, sim::EventField value) override {
        json_[std::string{name}] = std::visit([this](auto typed) { return this->json_of(typed); }, value);
    }

private:
    static Json json_of(int whole) { return whole; }
    static Json json_of(float real) { return number_json(rounded(real)); }
    static Json json_of(bool truth) { return truth; }
    static Json json_of(std::string_view word) { return word.empty() ? Json() : Json(word); }

    [[nodiscard]] Json json_of(sim::ActorId id) const {
        const sim::Actor* actor = world_.find(id);
        return actor != nullptr ? Json(actor->name) : Json();
    }

    const sim::World& world_;
    Json& json_;
};

Json event_json(const sim::World& world, const sim::Event& event) {
    Json json{{"type", event.type()}};
    FieldWriter fields{world, json};
    // A hit has two actors, and names them itself.
    if (!event.is<sim::event::Hit>()) fields.add("actor", event.actor);
    if (const fsm::Transition* transition = event.transition()) {
        const fsm::Listing& chart = *transition->chart;
        json["from"] = chart.path(transition->from);
        json["to"] = chart.path(transition->to);
        json["row"] = chart.row(transition->row).label();
    }
    event.list_fields(fields);
    return json;
}

}  // namespace

std::string trace_line(const Session& session) {
    const sim::World& world = session.world();
    Json line{{"tick", session.ticks()}, {"hash", fmt::format("{:016x}", world.hash())}};
    for (const char* list : {"actors", "events", "fixtures", "echoes"}) line[list] = Json::array();
    for (const sim::Actor* actor : world.actors()) {
        line[actor->role == sim::Role::echo      ? "echoes"
             : actor->role == sim::Role::fixture ? "fixtures"
                                                 : "actors"]
            .push_back(actor_json(*actor));
    }
    for (const sim::Event& event : world.events()) line["events"].push_back(event_json(world, event));
    return line.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace headless

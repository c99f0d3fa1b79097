#include "game/sim/dungeon/fixture_type.hpp"
#include "game/sim/scene/event.hpp"

namespace sim::gate {
namespace {

using Chart = ActorChart<GateState, Fixture>;

bool pen_is_passed(const Fixture& gate) {
    const RoomPlan& plan = gate.room().plan();
    const Pen* pen = plan.pen_at(gate.position);
    return pen == nullptr || pen < plan.pens.data() + gate.encounter().lesson.pens_passed;
}

int sinking_ticks(const Fixture& gate) { return gate.room().tuning().door.opening_ticks; }

/// It fills its cell, so that a row of them has no gap.
void stand(Fixture& gate) {
    gate.radius = 0.5F;
    gate.body = gate.scene().terrain().physics().add_body(
        {{gate.position, gate.radius}, physics::immovable, {layer::wall, physics::every_layer}});
}

void sink(Fixture& gate) {
    gate.body = {};
    gate.pose = {.length = sinking_ticks(gate)};
    gate.emit(event::Crash{{0, 1}});
}

constexpr auto chart = [] {
    using enum GateState;
    auto gate = actor_chart<Chart>("gate");
    gate.state(shut).enter<stand>();
    gate.state(sinking).enter<sink>();
    gate.state(open).final();

    gate.from(shut).to(sinking).when<pen_is_passed>();
    gate.from(sinking).to(open).after<sinking_ticks>();
    return gate;
}();

}  // namespace

const FixtureType type = fixture_type_of<chart>();

}  // namespace sim::gate

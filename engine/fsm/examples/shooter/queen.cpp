#include "queen.hpp"

#include <stdexcept>
#include <vector>

namespace shooter {
namespace {

using Hive = Queen::Hive;

Queen::Chart::Vocabulary queen_words() {
    Queen::Chart::Vocabulary words;
    words.guard("few_gnats", [](const Hive& hive) { return hive.swarm.size() < 200; });
    words.guard("wounded", [](const Hive& hive) { return hive.body.health <= 15; });
    words.action("cruise", [](Hive& hive) { hive.body.cruise(50, 170, tick_length); });
    words.action("sink", [](Hive& hive) { hive.body.cruise(15, 440, tick_length); });
    words.action("lay", [](Hive& hive) { hive.swarm.hatch(4, hive.body.at, hive.world); });
    words.action("point", [](Hive& hive) { hive.swarm.tell(gnat::Rouse{hive.world.hero.at.x}); });
    words.action("sing", [](Hive& hive) { hive.swarm.tell(gnat::Lull{}); });
    return words;
}

const fsm::Description queen_description{
    .name = "queen",
    .states = {{.name = "roam", .update = "cruise"},
               {.name = "brood", .update = "lay"},
               {.name = "rouse", .enter = "point"},
               {.name = "lull", .enter = "sing"}},
    .rows = {{.from = {"roam"}, .to = "brood", .after = 80, .when = "few_gnats and not wounded"},
             {.from = {"roam"}, .to = "rouse", .after = 80},
             {.from = {"brood", "rouse", "lull"}, .to = "roam", .after = 36}},
};

const std::vector<fsm::Edit> charm_edits{
    fsm::SetAction{.state = "roam", .update = "sink"},  // She comes down within reach,
    fsm::SetTarget{.row = 1, .to = "lull"},             // and sings her gnats to sleep
    fsm::MoveRow{.row = 1, .before = 0},                // before she thinks of more.
};

}  // namespace

Queen::Mind Queen::new_mind() {
    static const Chart::Built built = Chart::build(queen_description, queen_words());
    if (!built) throw std::logic_error{built.mistake.message};
    return Mind{built.chart};
}

void Queen::charm() {
    if (mind.edit(charm_edits)) charmed_ticks = 300;
}

void Queen::tick(Swarm& swarm, World& world) {
    if (charmed_ticks > 0 && --charmed_ticks == 0) mind.undo_edits();
    Hive hive{body, swarm, world};
    mind.update(hive);
}

}  // namespace shooter

#include <chrono>
#include <iomanip>
#include <istream>
#include <map>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "game.hpp"

// The chart that is built at run time: the words that C++ offers it, and the reader of its text.
namespace shooter {
namespace {

void add_foe(auto& foes, World& world, Body body, auto first_state) {
    auto& foe = foes.emplace_back();
    foe.body = body;
    Enemy enemy{foe.body, world};
    foe.mind.start(enemy, first_state);
}

Vec above_the_arena(World& world) { return {static_cast<float>(60 + world.roll(440)), -body_radius}; }

Waves::Vocabulary vocabulary() {
    Waves::Vocabulary words;
    words.chance([](Arena& arena, int total) { return arena.world.roll(total); });
    words.guard("cleared", [](const Arena& arena) { return arena.turrets.empty() && arena.drones.empty(); });
    words.guard("has_queen", [](const Arena& arena) { return !arena.queens.empty(); });
    words.guard("crowded",
                [](const Arena& arena) { return arena.turrets.size() + arena.drones.size() >= 5; });
    words.action("add_turret", [](Arena& arena) {
        add_foe(arena.turrets, arena.world, {above_the_arena(arena.world), {}, 9}, turret::State::patrol);
    });
    words.action("add_drone", [](Arena& arena) {
        add_foe(arena.drones, arena.world, {above_the_arena(arena.world), {}, 6}, drone::State::hover);
    });
    // A drone that starts in the middle of its attack, from the side that is further from the hero.
    words.action("add_rammer", [](Arena& arena) {
        const float side = arena.world.hero.at.x < arena_width / 2 ? arena_width : 0;
        add_foe(arena.drones, arena.world, {{side, floor_level}, {}, 6}, drone::State::sweep);
    });
    words.action("add_queen", [](Arena& arena) {
        Queen& queen = arena.queens.emplace_back();
        queen.body = {{arena_width / 2, -body_radius}, {}, 60};
        Queen::Hive hive{queen.body, arena.swarm, arena.world};
        queen.mind.start(hive);
    });
    return words;
}

// These two read the value of one key. They fail the line if they do not know the key.

void read_value(std::istream& line, const std::string& key, fsm::StateDescription& state) {
    if (key == "child") {
        line >> state.children.emplace_back();
    } else if (key == "enter") {
        line >> state.enter;
    } else {
        line.setstate(std::ios::failbit);
    }
}

void read_value(std::istream& line, const std::string& key, fsm::RowDescription& row) {
    const std::map<std::string, std::string*> names{
        {"to", &row.to}, {"when", &row.when}, {"unless", &row.unless}, {"action", &row.action}};
    double seconds = 0;
    if (names.contains(key)) {
        line >> std::quoted(*names.at(key));
    } else if (key == "weight") {
        line >> row.weight.emplace<int>();
    } else if ((key == "after" || key == "every") && line >> seconds && seconds >= 0.01) {
        (key == "after" ? row.after : row.every) = fsm::to_duration(std::chrono::duration<double>{seconds});
    } else {
        line.setstate(std::ios::failbit);
    }
}

/// Gives what is wrong with the rest of the line, if anything.
std::string read_keys(std::istream& line, auto& described) {
    for (std::string key; line >> key;) {
        read_value(line, key, described);
        if (!line) return '"' + key + "\" is no key here, or its value is wrong";
    }
    return {};
}

std::string at_line(int number, const std::string& cause) {
    return "line " + std::to_string(number) + ": " + cause;
}

}  // namespace

Waves::Built read_waves(const std::string& text) {
    fsm::Description description{.name = "waves"};
    std::vector<int> state_lines;
    std::vector<int> row_lines;
    std::istringstream lines{text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text};
    int number = 0;
    for (std::string whole; std::getline(lines, whole);) {
        ++number;
        std::istringstream line{whole.substr(0, whole.find('#'))};
        std::string kind;
        std::string name;
        std::string fault;
        line >> kind >> name;
        if (kind == "state") {
            state_lines.push_back(number);
            fault = read_keys(line, description.states.emplace_back(fsm::StateDescription{.name = name}));
        } else if (kind == "row") {
            row_lines.push_back(number);
            fault = read_keys(line, description.rows.emplace_back(fsm::RowDescription{.from = {name}}));
        } else if (!kind.empty()) {
            fault = "a line starts with state or row";
        }
        if (!fault.empty()) return {nullptr, {at_line(number, fault)}};
    }

    Waves::Built built = Waves::build(std::move(description), vocabulary());
    auto& [message, state, row] = built.mistake;
    if (row != fsm::none || state != fsm::none)
        message = at_line(row != fsm::none ? row_lines[row] : state_lines[state], message);
    return built;
}

}  // namespace shooter

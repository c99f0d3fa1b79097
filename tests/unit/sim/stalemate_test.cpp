#include "game/sim/dungeon/stalemate.hpp"

#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "game/content/monster_files.hpp"
#include "game/sim/monsters/damage.hpp"
#include "game/sim/monsters/files/words.hpp"
#include "game/sim/monsters/senses.hpp"
#include "game/sim/scene/event.hpp"
#include "tests/unit/formats/scratch.hpp"
#include "tests/unit/game_files.hpp"
#include "tests/unit/sim/play.hpp"

// Whatever a monster file says, and whatever is cut, a fight can be finished and a boss shows every phase.

namespace test {
namespace {

const auto& any_of(const auto& choices, sim::Random& chance) {
    return choices[chance.below(static_cast<int>(std::size(choices)))];
}

std::string any_condition(sim::Random& chance) {
    const sim::files::Sense& sense = any_of(sim::files::senses(), chance);
    const int number =
        sense.parameter == sim::files::Parameter::percent ? chance.below(100) : 1 + chance.below(4);
    return fmt::format("{}{}{}", chance.below(3) == 0 ? "not " : "", sense.name,
                       sense.parameter ? fmt::format("({})", number) : "");
}

/// It favours the verbs that hide a monster.
std::string any_state(sim::Random& chance, const std::string& kind) {
    constexpr std::array shelters{"tunnel", "brace", "summon_guards", "entrance", "rewire"};
    if (chance.below(3) == 0)
        return fmt::format("attack = '{}'", any_of(sim::files::attack_verbs(), chance).name);
    const std::string_view verb =
        chance.below(2) == 0 ? any_of(shelters, chance) : any_of(sim::files::movement_verbs(), chance).name;
    const std::string minions = fmt::format(", kinds = '{}'", chance.below(4) == 0 ? kind : "slime");
    return fmt::format("do = '{}'{}", verb, verb.starts_with("summon") ? minions : "");
}

std::string any_monster_file(sim::Random& chance, const std::string& kind) {
    const int states = 1 + chance.below(5);
    std::string rows;
    std::string table;
    for (int state = 0; state < states; ++state) {
        table += fmt::format("s{} = {{ {} }}\n", state, any_state(chance, kind));
        const auto add_row = [&](int to, const std::string& keys) {
            rows += fmt::format("{{ from = 's{}', to = 's{}', reenter = true, {} }},\n", state, to, keys);
        };
        constexpr std::array triggers{"", "on = 'struck', ", "on = 'interrupted', ", "after = 40, ",
                                      "weight = 2, "};
        for (int more = chance.below(3); more > 0; --more) {
            const int to = chance.below(states);
            const std::string trigger = any_of(triggers, chance);
            add_row(to, fmt::format("{}when = '{}'", trigger, any_condition(chance)));
        }
        add_row((state + 1) % states, "on = 'done'");
    }
    const bool is_boss = chance.below(3) == 0;
    return fmt::format("boss = {}\nflies = {}\nrows = [\n{}]\n[states]\n{}", is_boss, chance.below(5) == 0,
                       rows, table);
}

/// The game's rules, with those of the files that `check` accepts.
sim::Rules rules_with_files(const std::map<std::string, std::string>& files) {
    const Scratch scratch;
    for (const auto& [kind, text] : files) scratch.write("monsters/" + kind + ".toml", text);
    const content::Assets assets{TELLBLADE_SOURCE_DIR "/assets", scratch / ""};
    content::MonsterChecker checker{assets};
    for (const auto& [kind, text] : files) {
        const std::filesystem::path file = scratch / ("monsters/" + kind + ".toml");
        formats::Findings findings;
        if (checker.check(file, formats::Reporter{findings}).species == nullptr) remove(file);
    }
    return *content::load_rules(assets, {});
}

sim::Blow sword_blow(const sim::Hero& hero, int damage) {
    return {hero.id, hero.side, sim::Source::sword, damage};
}

/// A player with no skill. He needs half a second to land a blow, on a foe that he could walk up to.
class Plodder {
public:
    explicit Plodder(std::uint64_t seed) : chance_{seed} {}

    void play(sim::World& world) {
        sim::Hero& hero = world.hero();
        hero.health = hero.max_health;
        for (sim::Monster* monster : world.room().monsters().all()) {
            if (!monster->alive()) continue;
            if (monster->is_open() && chance_.below(20) == 0) monster->lose_move(50);
            int& ticks = open_ticks_[monster->id.serial];
            ticks = monster->is_untouchable() || sim::is_warded(*monster) ? 0 : ticks + 1;
            if (ticks < 30) continue;
            ticks = 0;
            if (sim::can_walk_up_to(world.terrain(), {hero.position, hero.radius}, monster->position, 1.5F))
                world.combat().deal(monster->id, sword_blow(hero, 4));
        }
    }

private:
    sim::Random chance_;
    std::map<std::uint32_t, int> open_ticks_;
};

/// One monster of that kind, which may be beyond a wall or a river.
bool room_is_cleared(sim::Rules rules, const std::string& kind, std::uint64_t seed,
                     const sim::Numbers& settings) {
    sim::RoomPlan room = sim::square_room(16);
    room.id = "room";
    room.spawns = {{kind, {{6, 0}}}};
    if (seed % 4 < 2)
        (seed % 4 == 0 ? room.walls : room.shores).push_back(physics::solid_box({{1.5F, -9}, {4.5F, 9}}));
    rules.rooms = {room};
    sim::Simulation game{std::make_shared<const sim::Rules>(std::move(rules)),
                         {.mode = sim::Mode::map, .room = "room", .seed = seed, .settings = settings}};
    Plodder player{seed};
    constexpr int five_minutes = 5 * 60 * sim::ticks_per_second;
    while (game.world().now() < five_minutes &&
           !game.world().encounter().is_in(sim::EncounterState::cleared)) {
        player.play(game.world());
        game.tick({});
    }
    EXPECT_EQ(fmt::format("{}", fmt::join(game.world().chart_errors(), "\n")), "");
    return game.world().now() < five_minutes;
}

TEST(Stalemate, NoFileAndNoCutLocksARoom) {
    std::map<std::string, std::string> files;
    sim::Random chance{
        static_cast<std::uint64_t>(1 + GTEST_FLAG_GET(random_seed))};  // Others by --gtest_random_seed.
    for (int number = 0; number < 200; ++number) {
        const std::string kind = fmt::format("m{}", number);
        files[kind] = any_monster_file(chance, kind);
    }
    const sim::Rules rules = rules_with_files(files);

    const sim::Numbers usual{{"hero.health", 100'000}};
    sim::Numbers endless_patience = usual;
    endless_patience.insert({{"stalemate.patience_ticks", 36'000}, {"stalemate.guarded_ticks", 36'000}});
    std::uint64_t played = 0;
    bool would_lock = false;
    for (const auto& [kind, text] : files) {
        if (rules.roster.find(kind) == nullptr) continue;
        SCOPED_TRACE(text);
        EXPECT_TRUE(room_is_cleared(rules, kind, ++played, usual));
        if (played % 4 >= 2 && !would_lock)
            would_lock = !room_is_cleared(rules, kind, played, endless_patience);
    }
    EXPECT_GT(played, 100);
    EXPECT_TRUE(would_lock) << "no file here would lock an open room, so this shows nothing";
}

/// Whether a monster that is after him hurts a hero who stands at 0 0, among those walls.
bool is_hurt_among(const std::vector<physics::Box>& walls, sim::Vec offset, const std::string& kind) {
    sim::RoomPlan room = sim::square_room(20);
    room.id = "room";
    room.hero = offset;
    for (const physics::Box wall : walls)
        room.walls.push_back(physics::solid_box({wall.low + offset, wall.high + offset}));
    sim::Simulation game{rules_with({room}), {.mode = sim::Mode::map, .room = "room"}};
    sim::alert(game.world().spawn({kind, {{0, 7}}}), game.world().hero());
    while (game.world().now() < 3600 && game.world().tally().damage_taken == 0) game.tick({});
    return game.world().tally().damage_taken > 0;
}

TEST(Stalemate, NoNookIsSafe) {
    sim::Random chance{1};
    for (int round = 0; round < 3; ++round) {
        const float half = chance.between(0.36F, 0.39F) * (round == 2 ? 1.7F : 1);
        const sim::Vec offset{chance.between(0, 0.5F), chance.between(0, 0.5F)};
        const std::map<std::string, std::vector<physics::Box>> nooks{
            {"straight", {{{-3, -2}, {-half, 4}}, {{half, -2}, {3, 4}}, {{-half, -2}, {half, -half}}}},
            {"bent",
             {{{-2, -2}, {4, -half}},
              {{-2, -half}, {-half, 4}},
              {{-half, half}, {3 - 2 * half, 4}},
              {{3, -half}, {4, 4}}}},
            {"behind a gap", {{{-11, 3.9F}, {-half, 4}}, {{half, 3.9F}, {11, 4}}}}};
        for (const auto& [shape, walls] : nooks) {
            for (const char* kind : {"slime", "skeleton", "archer", "bat", "brute", "bomber", "burrower",
                                     "mender", "mite", "shade", "warden"})
                EXPECT_TRUE(is_hurt_among(walls, offset, kind))
                    << shape << ", " << half * 2 << " m wide, " << kind;
        }
    }
}

/// States `p0` to `pN`, with those rows between them.
std::string boss_file(const std::vector<std::string>& ends, bool rewires) {
    std::string rows;
    std::string states = "p0 = { do = 'watch' }\n";
    for (std::size_t phase = 1; phase <= ends.size(); ++phase) {
        states += fmt::format("p{} = {{ do = 'watch' }}\n", phase);
        rows += fmt::format("{{ from = 'p{}', to = '{}{}', {} }},\n", phase - 1, rewires ? "r" : "p", phase,
                            ends[phase - 1]);
        if (!rewires) continue;
        states += fmt::format("r{} = {{ do = 'rewire' }}\n", phase);
        rows += fmt::format("{{ from = 'r{0}', to = 'p{0}', on = 'done' }},\n", phase);
    }
    return fmt::format("boss = true\nhealth = 1000\nrows = [\n{}]\n[states]\n{}", rows, states);
}

/// The states that it is seen in, under a blow in every tick.
std::vector<std::string> states_under_fire(sim::Simulation& game, const std::string& kind, int damage) {
    sim::World& world = game.world();
    sim::enchant(world.hero(), *sim::find_enchantment("verdict"));
    const sim::Monster& boss = world.spawn({kind, {{4, 0}}});
    std::vector<std::string> states{std::string{boss.state().state_name()}};
    while (boss.alive() && world.now() < 10'000) {
        for (sim::Monster* monster : world.room().monsters().all())
            world.combat().deal(monster->id, {world.hero().id, sim::Side::ally, sim::Source::lightning,
                                              damage, sim::Force::none});
        game.tick({});
        for (const sim::Event& event : world.events()) {
            if (event.actor != boss.id || !event.is<sim::event::Transition>()) continue;
            states.emplace_back(event.transition()->chart->state(event.transition()->to).name);
        }
    }
    return states;
}

TEST(Phases, OfAnyBossAreAllShown) {
    const std::vector<std::vector<std::string>> kinds_of_ends{
        {"when = 'health_at_most(50)'"},
        {"when = 'health_at_most(90)'", "when = 'health_at_most(12)'", "when = 'health_at_most(3)'"},
        {"unless = 'not health_at_most(60)'", "after = 100, when = 'has_target and health_at_most(30)'"},
    };
    std::map<std::string, std::string> files;
    std::map<std::string, std::size_t> last_phases;
    const auto add = [&](const std::vector<std::string>& ends, bool rewires) {
        const std::string kind = fmt::format("b{}", files.size());
        files[kind] = boss_file(ends, rewires);
        last_phases[kind] = ends.size();
    };
    for (const auto& ends : kinds_of_ends) {
        for (const bool rewires : {false, true}) add(ends, rewires);
    }
    add({"after = 9000"}, true);
    add({"when = 'health_at_most(50) and crashed'"}, true);
    const auto rules = std::make_shared<const sim::Rules>(rules_with_files(files));

    for (const auto& [kind, last_phase] : last_phases) {
        for (const int damage : {7, 300, 100'000}) {
            sim::Simulation game{rules, {}};
            const std::vector<std::string> states = states_under_fire(game, kind, damage);
            for (std::size_t phase = 0; phase <= last_phase; ++phase)
                EXPECT_EQ(std::ranges::count(states, fmt::format("p{}", phase)), 1) << damage << '\n'
                                                                                    << files[kind];
            EXPECT_EQ(states.back(), "dead") << files[kind];
        }
    }
}

TEST(Phases, OfTheGamesBossesAreAllShown) {
    for (const int damage : {3, 40, 300, 100'000}) {
        for (const auto& [kind, wanted] : std::map<std::string, std::vector<std::string>>{
                 {"warden", {"summon", "roar", "roar", "rally", "dead"}},
                 {"shade", {"fade", "fade", "dead"}}}) {
            sim::Simulation game{dungeon_rules(), {.settings = {{"hero.health", 100'000}}}};
            std::vector<std::string> states = states_under_fire(game, kind, damage);
            std::erase_if(states, [&, &marks = wanted](const std::string& state) {
                return std::ranges::count(marks, state) == 0;
            });
            if (states.size() > 1 && states[1] == "summon")
                states.erase(states.begin());  // He may call twice.
            EXPECT_EQ(states, wanted) << damage;
        }
    }
}

}  // namespace
}  // namespace test

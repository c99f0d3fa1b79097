#include <map>

#include <gmock/gmock.h>

#include "game/sim/scene/event.hpp"
#include "game/view/picture/hud/wording.hpp"
#include "tests/unit/cards/trial.hpp"

// What each card says is what happens. Every number comes from the text that the player is shown.

namespace test {
namespace {

using input::Action;
using sim::Source;
using testing::ElementsAre;
using testing::IsEmpty;
namespace event = sim::event;

constexpr int full = Trial::full_health;
constexpr sim::Vec ahead{0, 1.2F};

const content::Catalogue& catalogue(std::string_view language) {
    static const content::Catalogue english{game_assets()};
    static const content::Catalogue korean{game_assets(), "ko"};
    return language == "ko" ? korean : english;
}

bool is_reeling(const sim::Monster& monster) {
    return monster.poise.machine.current() == sim::PoiseState::staggered;
}

void send_slam(Trial& trial) {
    trial.apply(headless::Steal{"brute/slam"});
    trial.cast();
}

/// From the start of its warning to the blow.
int length_of_next_tell(Trial& trial, const sim::Monster& monster) {
    trial.ticks_until([&] { return !monster.warning(); });
    trial.ticks_until([&] { return monster.warning() != nullptr; });
    return trial.ticks_until([&] { return !monster.warning(); });
}

/// `held` is the start of a trial in which he has the card.
using Claim = void (*)(const sim::RoomStart& held, Said& said);

void keen(const sim::RoomStart& held, Said& said) {
    Trial trial{held};
    const sim::Monster& foe = trial.dummy(ahead);
    trial.swing();
    trial.cast();
    send_slam(trial);
    const int raised = 100 + said.number();
    EXPECT_THAT(trial.blows_on(foe), ElementsAre(raised, 100, raised));
}

void crescent(const sim::RoomStart& held, Said& said) {
    Trial trial{held};
    const sim::Monster& foe = trial.dummy({0, 4});
    trial.combo();
    EXPECT_THAT(trial.blows_on(foe), ElementsAre(said.number()));
}

void quake(const sim::RoomStart& held, Said& said) {
    Trial trial{held};
    trial.set("archer.knockback_share", 1);
    const sim::Monster& behind = trial.dummy({0, -2});
    trial.combo();
    EXPECT_THAT(trial.blows_on(behind), ElementsAre(said.number()));
    EXPECT_LT(behind.position.y, -2.5);
}

void storm(const sim::RoomStart& held, Said& said) {
    Trial trial{held};
    for (const float x : {-0.5F, 0.5F}) trial.dummy({x, 1});
    for (const float y : {3.0F, 5.0F, 7.0F, 9.0F}) trial.dummy({0, y});
    trial.swing();
    std::vector<int> leaps;
    for (const sim::Monster* foe : trial.world().monsters())
        std::ranges::copy(trial.blows_on(*foe, Source::lightning), std::back_inserter(leaps));
    const int foes = said.count("another foe");
    EXPECT_EQ(leaps, std::vector<int>(foes, said.number()));
}

/// For a card that heals, and then rests.
template <class Cause, void (Trial::*Provoke)()>
void healer(const sim::RoomStart& held, Said& said) {
    sim::RoomStart start = held;
    start.health = full / 2;
    start.settings["mite.bite.damage"] = 0;
    Trial trial{start};
    const int health = said.number();
    trial.expect_rest<Cause, event::Heal>(said.ticks(), [&] { (trial.*Provoke)(); });
    EXPECT_EQ(trial.hero().health, full / 2 + health * trial.count<event::Heal>());
}

void glass(const sim::RoomStart& held, Said& said) {
    Trial trial{held};
    const sim::Monster& foe = trial.dummy(ahead);
    trial.swing();
    trial.cast();
    send_slam(trial);
    EXPECT_EQ(trial.blows_on(foe), std::vector<int>(3, 100 + said.number()));
    EXPECT_EQ(trial.hero().max_health, full - said.number());
}

void verdict(const sim::RoomStart& held, Said& said) {
    for (const bool is_boss : {false, true}) {
        const int mark = full * said.number() / 100;
        for (const int left : {mark, mark - 1}) {
            Trial trial{held};
            trial.set("archer.boss", is_boss ? 1 : 0);
            const sim::Monster& foe = trial.dummy(ahead);
            trial.hurt(foe, full - left - 100);
            trial.swing();
            EXPECT_EQ(foe.health, left < mark ? 0 : left);
        }
    }
}

void frost(const sim::RoomStart& held, Said& said) {
    const double pace = 1 - said.number() / 100.0;
    const double ticks = said.ticks();
    for (const bool is_boss : {false, true}) {
        Trial trial{held};
        trial.set("brute.boss", is_boss ? 1 : 0);
        trial.set("brute.charge.range", 0);
        const sim::Monster& foe = trial.spawn("brute", {0, 9});
        trial.run(90);
        const auto stride = [&] { return glm::distance(foe.position, foe.last_position); };
        const float usual = stride();
        trial.tap(Action::skill, 3);
        EXPECT_EQ(std::abs(stride() / usual - pace) < 0.01, !is_boss);
        EXPECT_NEAR(3 + trial.ticks_until([&] { return !foe.status.is_chilled(); }), ticks, rounding_ticks);
    }
    Trial trial{held};
    trial.set("frost.ticks", 2000);
    const sim::Monster& foe = trial.spawn("brute", {0, 2});
    const int usual = length_of_next_tell(trial, foe);
    trial.run(40);
    trial.cast();
    EXPECT_NEAR(length_of_next_tell(trial, foe) * pace, usual, 1.5);
}

void dread(const sim::RoomStart& held, Said& said) {
    Trial trial{held};
    trial.set("archer.speed", 0);
    trial.set("brute.boss", 1);
    const sim::Monster& foe = trial.dummy({0, 2.5F});
    trial.lead_up_to_third_swing();
    const sim::Monster& boss = trial.spawn("brute", {0, -3});
    const auto flees = [&] { return foe.poise.machine.current() == sim::PoiseState::fleeing; };
    trial.ticks_until(flees);
    const int began = trial.world().now();
    EXPECT_EQ(boss.poise.machine.current(), sim::PoiseState::normal);
    trial.hurt(boss, full);
    trial.run(30);
    trial.cast();
    trial.ticks_until([&] { return foe.poise.machine.current() == sim::PoiseState::normal; });
    EXPECT_NEAR(trial.world().now() - began, said.ticks(), rounding_ticks);
    trial.cast();
    EXPECT_THAT(trial.blows_on(foe), ElementsAre(100 + said.number(), 100));
}

void thrall(const sim::RoomStart& held, Said& said) {
    Trial trial{held};
    trial.set("brute.boss", 1);
    const sim::Monster& boss = trial.spawn("brute", {0, 8});
    trial.cast();
    EXPECT_EQ(boss.side, sim::Side::enemy);
    trial.hurt(boss, full);

    const sim::Monster& first = trial.dummy({0, 2});
    for (const float y : {4.0F, 6.0F, 8.0F, 10.0F}) trial.dummy({0, y});
    const int began = trial.world().now();
    for (int cast = 0; cast < 5; ++cast) trial.cast();
    EXPECT_EQ(std::ranges::count(trial.world().monsters(), sim::Side::ally, &sim::Monster::side),
              said.count("one foe"));
    trial.ticks_until([&] { return first.side == sim::Side::enemy; });
    EXPECT_NEAR(trial.world().now() - began, said.ticks(), rounding_ticks);
}

void riposte(const sim::RoomStart& held, Said& said) {
    const int raised = 100 + said.number();
    for (const bool is_boss : {false, true}) {
        Trial trial{held};
        trial.set("brute.boss", is_boss ? 1 : 0);
        const sim::Monster& foe = trial.spawn("brute", {0, 1.5F});
        for (const Action key : {Action::attack, Action::skill}) {
            trial.ticks_until([&] { return foe.warning() != nullptr; });
            trial.tap(key, 10);
            EXPECT_EQ(is_reeling(foe), !is_boss || key == Action::attack);
        }
        EXPECT_THAT(trial.blows_on(foe), ElementsAre(raised, raised));
    }
}

void tithe(const sim::RoomStart& held, Said& said) {
    Trial trial{held};
    const sim::Monster& foe = trial.dummy(ahead);
    trial.cast();
    trial.swing();
    const int lance = 100 + said.number();
    EXPECT_THAT(trial.blows_on(foe), ElementsAre(lance, 100 - said.number()));
}

void pyre(const sim::RoomStart& held, Said& said) {
    Trial trial{held};
    for (const float x : {-0.5F, 0.5F}) trial.dummy({x, 1}, 1);
    const sim::Monster& burnt = trial.dummy({0, 3}, 1);
    const sim::Monster& near = trial.dummy({1, 3});
    const sim::Monster& far = trial.dummy({0, 5});
    trial.swing();
    EXPECT_EQ(trial.blows_on(near, Source::fire), std::vector<int>(2, said.number()));
    EXPECT_FALSE(burnt.alive());
    EXPECT_THAT(trial.blows_on(far), IsEmpty());
}

void ember(const sim::RoomStart& held, Said& said) {
    Trial trial{held};
    const sim::Monster& foe = trial.dummy({0, 2.5F});
    trial.tap(Action::dash, 200);
    EXPECT_THAT(trial.blows_on(foe), ElementsAre(said.number()));
}

void ricochet(const sim::RoomStart& held, Said& said) {
    Trial trial{held};
    trial.apply(physics::Box{{-2, -4}, {2, -3}});
    trial.dummy({0, 3});
    trial.cast();
    EXPECT_EQ(trial.count<event::Lance>(), 1 + said.count("once"));
}

void vigor(const sim::RoomStart& held, Said& said) {
    const auto healed = [](sim::RoomStart start) {
        start.mode = sim::Mode::map;
        start.room = "one_slime";
        start.reward = sim::Reward::blade;
        start.health = 1;
        Trial trial{start};
        trial.hurt(*trial.world().monsters().front(), full);
        trial.run(5);
        return trial.hero().health - 1;
    };
    EXPECT_EQ(Trial{held}.hero().max_health, full + said.number());
    EXPECT_EQ(healed(held), healed({}) - said.number());
}

void aegis(const sim::RoomStart& held, Said& said) {
    Trial trial{held};
    std::vector<int> expected(said.count("one blow"));
    std::ranges::fill(expected, 100 - said.number());
    expected.push_back(100);
    for (std::size_t blow = 0; blow < expected.size(); ++blow) {
        trial.hurt(trial.hero(), 100);
        trial.run(120);
    }
    EXPECT_EQ(trial.blows_on(trial.hero()), expected);
}

void wellspring(const sim::RoomStart& held, Said& said) {
    sim::RoomStart start = held;
    start.mana = 0;
    Trial trial{start};
    trial.run(3 * sim::ticks_per_second);
    EXPECT_EQ(trial.hero().mana, 3 * said.number());
}

void bulwark(const sim::RoomStart& held, Said& said) {
    const auto ticks_between_dashes = [](const sim::RoomStart& start) {
        Trial trial{start};
        return trial.ticks_until([&] {
            trial.press(Action::dash);
            return trial.count<event::Dash>() == 2;
        });
    };
    Trial trial{held};
    trial.hurt(trial.hero(), 100);
    EXPECT_THAT(trial.blows_on(trial.hero()), ElementsAre(100 - said.number()));
    EXPECT_NEAR(ticks_between_dashes(held) - ticks_between_dashes({}), said.ticks(), 0.5);
}

void phoenix(const sim::RoomStart& held, Said& said) {
    const int left = said.number();
    for (const int health : {1, left, left * 5}) {
        sim::RoomStart start = held;
        start.health = health;
        Trial trial{start};
        trial.hurt(trial.hero(), full);
        EXPECT_EQ(trial.hero().health, left);
        trial.run(300);
        trial.hurt(trial.hero(), full);
        EXPECT_FALSE(trial.hero().alive());
    }
}

/// A slam of 100, which the first of them is about to make with the hero and the second in it.
std::array<const sim::Monster*, 2> trade_a_slam(Trial& trial) {
    trial.set("brute.slam.damage", 100);
    trial.set("trade.damage_percent", 100);
    const sim::Monster& maker = trial.spawn("skeleton", ahead);
    const sim::Monster& victim = trial.dummy({1.5F, 0});
    trial.apply(headless::Steal{"brute/slam"});
    trial.cut();
    return {&maker, &victim};
}

void reap(const sim::RoomStart& held, Said& said) {
    Trial trial{held};
    const auto [maker, victim] = trade_a_slam(trial);
    trial.run(130);
    EXPECT_THAT(trial.blows_on(*victim), ElementsAre(100 + said.number()));
    EXPECT_THAT(trial.blows_on(*maker), ElementsAre(said.number()));
}

void backlash(const sim::RoomStart& held, Said& said) {
    Trial trial{held};
    const sim::Monster& foe = trial.spawn("brute", {0, 2});
    trial.cut();
    trial.run(80);
    EXPECT_THAT(trial.blows_on(foe), ElementsAre(said.number()));
}

void shock(const sim::RoomStart& held, Said& said) {
    const auto frozen_ticks = [](const sim::RoomStart& start) {
        Trial trial{start};
        trial.set("slime.boss", 1);
        trial.set("slime.speed", 0);
        const sim::Monster& other = trial.dummy({0, -4});
        const sim::Monster& boss = trial.spawn("slime", {-4, 0});
        trade_a_slam(trial);
        EXPECT_FALSE(is_reeling(boss));
        return trial.ticks_until([&] { return !is_reeling(other); });
    };
    EXPECT_NEAR(frozen_ticks(held) - frozen_ticks({}), said.ticks(), rounding_ticks);
}

void chorus(const sim::RoomStart& held, Said& said) {
    const int strength = said.number();
    Trial thrown{held};
    const sim::Monster& foe = thrown.dummy({0, 2.5F});
    send_slam(thrown);
    EXPECT_THAT(thrown.blows_on(foe), testing::UnorderedElementsAre(100, strength));

    Trial traded{held};
    const sim::Monster& maker = *trade_a_slam(traded).front();
    traded.run(100);
    EXPECT_THAT(traded.blows_on(maker), ElementsAre(strength));
}

void suture(const sim::RoomStart& held, Said& said) {
    sim::RoomStart start = held;
    start.health = full / 2;
    Trial trial{start};
    trial.set("archer.notice_range", 0);
    trial.set("bomber.speed", 0);
    trial.set("bomber.lob.rest_ticks", 0);
    trial.spawn("bomber", {0, 4.5F});
    trial.apply(headless::Give{trial.world().monsters().back()->name, "lob", "slime/attack"});
    const sim::Monster& victim = trial.dummy({1, 4.5F});
    const int health = said.number();
    trial.expect_rest<event::Heal>(
        said.ticks(), [] {},
        [&](const sim::Event& seen) { return seen.is<event::Hit>() && seen.actor == victim.id; });
    EXPECT_EQ(trial.hero().health, full / 2 + health * trial.count<event::Heal>());
}

void memory(const sim::RoomStart& held, Said& said) {
    const auto uses = [](const sim::RoomStart& start) {
        Trial trial{start};
        trial.apply(headless::Steal{"brute/slam"});
        for (int cast = 0; cast < 12; ++cast) trial.cast();
        return trial.count<event::Echo>();
    };
    EXPECT_EQ(uses(held), uses({}) + said.number());
    Trial trial{held};
    trade_a_slam(trial);
    trial.run(130);
    EXPECT_THAT(trial.blows_on(trial.hero()), ElementsAre(100 - said.number()));
}

void roots(const sim::RoomStart& held, Said& said) {
    Trial trial{held};
    trial.set("graft.damage_percent", 100);
    trial.set("echo.most_at_once", 100);
    trial.apply(headless::GraftMove{sim::Trigger::kill, "brute/slam"});
    const sim::Monster& foe = trial.dummy({0, 2.5F}, 100'000);
    const int raised = 100 + said.number();
    const double rest = game_rules().numbers.at("graft.rest_ticks") * (100 - said.number()) / 100;
    trial.expect_rest<event::Death, event::Echo>(rest, [&] { trial.keep_killing(); });
    EXPECT_EQ(trial.blows_on(foe).at(0), raised);
}

const std::map<std::string_view, Claim>& claims() {
    static const std::map<std::string_view, Claim> all{{"keen", keen},
                                                       {"crescent", crescent},
                                                       {"quake", quake},
                                                       {"storm", storm},
                                                       {"leech", healer<event::Death, &Trial::keep_killing>},
                                                       {"glass", glass},
                                                       {"verdict", verdict},
                                                       {"frost", frost},
                                                       {"dread", dread},
                                                       {"thrall", thrall},
                                                       {"riposte", riposte},
                                                       {"tithe", tithe},
                                                       {"pyre", pyre},
                                                       {"ember", ember},
                                                       {"ricochet", ricochet},
                                                       {"vigor", vigor},
                                                       {"aegis", aegis},
                                                       {"wellspring", wellspring},
                                                       {"bulwark", bulwark},
                                                       {"phoenix", phoenix},
                                                       {"reap", reap},
                                                       {"backlash", backlash},
                                                       {"shock", shock},
                                                       {"chorus", chorus},
                                                       {"suture", suture},
                                                       {"memory", memory},
                                                       {"roots", roots}};
    return all;
}

/// Gives the English, having checked that the Korean has the same numbers.
Said read_card(const std::function<std::string(const content::Catalogue&)>& text_in) {
    const std::string english = text_in(catalogue("en"));
    const std::string korean = text_in(catalogue("ko"));
    EXPECT_NE(korean, english);
    EXPECT_THAT(numbers_in(korean), testing::UnorderedElementsAreArray(numbers_in(english))) << korean;
    EXPECT_FALSE(std::regex_search(english, std::regex{R"(\b1 (more )?(blows|foes|times|uses)|[{}])"}))
        << english;
    return Said{english};
}

Said read_card(sim::Enchantment card, const sim::RoomStart& held) {
    const Trial trial{held};
    const sim::EnchantmentTuning& tuning = trial.world().tuning().enchantments;
    return read_card([&](const content::Catalogue& language) {
        return view::describe(language, card, held.enchantments[card], tuning) + " " +
               view::describe_price(language, card, held.enchantments[card], tuning);
    });
}

class Enchantment : public testing::TestWithParam<std::string_view> {};

TEST_P(Enchantment, DoesWhatItsCardSays) {
    ASSERT_TRUE(claims().contains(GetParam())) << "a new card needs a test of its text here";
    const sim::Enchantment card = *sim::find_enchantment(GetParam());
    const int most_stacks = sim::Tuning{roster()}.enchantments[card].stacks_up
                                ? static_cast<int>(game_rules().numbers.at("run.most_stacks"))
                                : 1;
    for (int stacks = 1; stacks <= most_stacks; ++stacks) {
        SCOPED_TRACE(stacks);
        sim::RoomStart held;
        held.enchantments[card] = stacks;
        Said said = read_card(card, held);
        claims().at(GetParam())(held, said);
        EXPECT_TRUE(said.is_all_taken()) << "the card gives a number that was not measured";
    }
}

INSTANTIATE_TEST_SUITE_P(Every, Enchantment,
                         testing::ValuesIn(sim::enchantment_names().begin(), sim::enchantment_names().end()),
                         [](const auto& test) { return std::string{test.param}; });

TEST(TunedCard, SaysOneInWords) {
    for (const auto& [name, key] : {std::pair{"memory", "memory.uses"}, {"ricochet", "ricochet.bounces"}}) {
        const sim::Enchantment card = *sim::find_enchantment(name);
        sim::RoomStart held{.settings = {{key, 1}}};
        held.enchantments[card] = 1;
        const Trial trial{held};
        Said said{view::describe(catalogue("en"), card, 1, trial.world().tuning().enchantments)};
        claims().at(name)(held, said);
    }
}

TEST(TunedCard, PyreNamesARestIfItHasOne) {
    const sim::Enchantment card = *sim::find_enchantment("pyre");
    sim::RoomStart held{.settings = {{"pyre.rest_ticks", 90}}};
    held.enchantments[card] = 1;
    Said said = read_card(card, held);
    std::ignore = said.number();
    Trial trial{held};
    trial.expect_rest<event::Death, event::Hex>(said.ticks(), [&] { trial.keep_killing(); });
}

void expect_graft_to_rest(Trial& trial, sim::Trigger trigger, double rest) {
    const auto keep_pressing = [&](Action key) { return [&trial, key] { trial.press(key); }; };
    const auto is_blow_by = [](Source source) {
        return [source](const sim::Event& seen) {
            return seen.is<event::Hit>() && seen.as<event::Hit>()->source == source;
        };
    };
    switch (trigger) {
        case sim::Trigger::finisher:
            trial.set("hero.swing3.damage", 1);
            trial.dummy(ahead, 100'000);
            return trial.expect_rest<event::Echo>(
                rest, keep_pressing(Action::attack), [](const sim::Event& seen) {
                    return seen.is<event::Hit>() && seen.as<event::Hit>()->damage == 1;
                });
        case sim::Trigger::dash:
            return trial.expect_rest<event::Echo>(
                rest, keep_pressing(Action::dash), [](const sim::Event& seen) {
                    return seen.is<event::Transition>() &&
                           seen.transition()->from == static_cast<int>(sim::HeroState::dash);
                });
        case sim::Trigger::lance:
            trial.dummy({0, 3}, 100'000);
            return trial.expect_rest<event::Echo>(rest, keep_pressing(Action::skill),
                                                  is_blow_by(Source::lance));
        case sim::Trigger::sever:
            return trial.expect_rest<event::Sever, event::Echo>(rest, [&] { trial.keep_cutting(); });
        case sim::Trigger::kill:
            return trial.expect_rest<event::Death, event::Echo>(rest, [&] { trial.keep_killing(); });
        case sim::Trigger::hurt:
            return trial.expect_rest<event::Echo>(
                rest,
                [&] {
                    trial.apply(headless::Hurt{"hero", 1});
                },
                is_blow_by(Source::plain));
    }
    ADD_FAILURE() << "a new trigger needs a test of its text here";
}

TEST(Graft, OnEveryTriggerDoesWhatItsCardSays) {
    for (std::size_t number = 0; number < sim::trigger_count; ++number) {
        for (const int stacks_of_roots : {0, 2}) {
            const auto trigger = static_cast<sim::Trigger>(number);
            SCOPED_TRACE(std::string{fsm::name_of(trigger)} + " with Roots " +
                         std::to_string(stacks_of_roots));
            sim::RoomStart held;
            held.enchantments[*sim::find_enchantment("roots")] = stacks_of_roots;
            Trial trial{held};
            Said said = read_card([&](const content::Catalogue& language) {
                return view::describe(language, trigger, trial.hero());
            });
            trial.apply(headless::GraftMove{trigger, "slime/attack"});
            expect_graft_to_rest(trial, trigger, said.ticks());
            EXPECT_TRUE(said.is_all_taken());
        }
    }
}

}  // namespace
}  // namespace test

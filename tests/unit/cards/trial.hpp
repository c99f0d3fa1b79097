#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <regex>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "game/headless/session.hpp"
#include "game/sim/hero/sever.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/scene/event.hpp"
#include "tests/unit/game_files.hpp"

namespace test {

/// The numbers in a card's text, in the order written.
inline std::vector<double> numbers_in(const std::string& text) {
    // Korean writes "third swing" with a digit.
    const std::string plain = std::regex_replace(text, std::regex{"3타째"}, "");
    const std::regex number{R"(\d+(\.\d+)?)"};
    std::vector<double> found;
    for (std::sregex_iterator match{plain.begin(), plain.end(), number}, end; match != end; ++match)
        found.push_back(std::stod(match->str()));
    return found;
}

/// What a card says. A test must take each of its numbers, and so cannot overlook one.
class Said {
public:
    explicit Said(std::string text) : text_{std::move(text)}, numbers_{numbers_in(text_)} {}

    [[nodiscard]] bool has(std::string_view words) const { return text_.find(words) != std::string::npos; }
    [[nodiscard]] int number() { return static_cast<int>(numbers_.at(taken_++)); }
    [[nodiscard]] double ticks() { return numbers_.at(taken_++) * sim::ticks_per_second; }

    /// 1 if the card says so in those words.
    [[nodiscard]] int count(std::string_view words_for_one) { return has(words_for_one) ? 1 : number(); }

    [[nodiscard]] bool is_all_taken() const { return taken_ == numbers_.size(); }

private:
    std::string text_;
    std::vector<double> numbers_;
    std::size_t taken_ = 0;
};

/// A card gives seconds to a tenth, and a count of ticks may begin a tick late.
inline constexpr double rounding_ticks = 4;

/// An arena in which the sword, the Lance and an echo each deal 100, so that a percentage can be read off.
/// The hero faces south.
class Trial {
public:
    static constexpr int full_health = 10'000;

    explicit Trial(sim::RoomStart start = {}) : session_{rules(), with_round_numbers(std::move(start))} {}

    [[nodiscard]] const sim::World& world() const { return session_.world(); }
    [[nodiscard]] const sim::Hero& hero() const { return world().hero(); }
    void apply(const headless::Command& command) { session_.apply(command); }
    void set(const std::string& key, double value) { apply(headless::Set{key, value}); }

    const sim::Monster& spawn(const std::string& kind, sim::Vec place, int health = full_health) {
        apply(sim::Spawn{
            .kind = kind, .placement = {place, input::nearest_direction(-place)}, .health = health});
        return *world().monsters().back();
    }

    /// One that never moves or fights.
    const sim::Monster& dummy(sim::Vec place, int health = full_health) {
        return spawn("archer", place, health);
    }

    void hurt(const sim::Actor& actor, int damage) {
        apply(headless::Hurt{actor.name, damage});
        run(1);
    }

    void press(input::Action key) {
        apply(input::Change{key, input::Edge::press});
        apply(input::Change{key, input::Edge::release});
    }

    void tap(input::Action key, int then_ticks) {
        press(key);
        run(then_ticks);
    }

    void swing() { tap(input::Action::attack, 24); }
    void cast() { tap(input::Action::skill, 30); }

    /// It stops as the third swing begins.
    void lead_up_to_third_swing() {
        swing();
        swing();
        tap(input::Action::attack, 1);
    }

    void combo() {
        lead_up_to_third_swing();
        run(45);
    }

    /// Cuts the first opening that comes.
    void cut() {
        ticks_until([&] { return sim::opening_at(hero()) != nullptr; });
        tap(input::Action::sever, 1);
    }

    void run(int ticks) {
        for (; ticks > 0; --ticks) {
            session_.tick();
            events_.insert(events_.end(), world().events().begin(), world().events().end());
        }
    }

    int ticks_until(const std::function<bool()>& holds) {
        constexpr int most_ticks = 2000;
        int ticks = 0;
        for (; !holds() && ticks < most_ticks; ++ticks) run(1);
        EXPECT_LT(ticks, most_ticks);
        return ticks;
    }

    template <class Type>
    [[nodiscard]] int count() const {
        return static_cast<int>(std::ranges::count_if(events_, &sim::Event::is<Type>));
    }

    /// The damage of each blow that has hurt it.
    [[nodiscard]] std::vector<int> blows_on(const sim::Actor& actor,
                                            std::optional<sim::Source> source = {}) const {
        std::vector<int> damages;
        for (const sim::Event& event : events_) {
            const auto* hit = event.as<sim::event::Hit>();
            if (hit != nullptr && hit->to == actor.id && hit->source == source.value_or(hit->source))
                damages.push_back(hit->damage);
        }
        return damages;
    }

    /// Runs `provoke` before each tick. Each `Cause` must bring an `Effect`, unless the last is too recent.
    template <class Cause, class Effect>
    void expect_rest(double rest_ticks, const std::function<void()>& provoke) {
        expect_rest<Effect>(rest_ticks, provoke, &sim::Event::is<Cause>);
    }

    template <class Effect>
    void expect_rest(double rest_ticks, const std::function<void()>& provoke,
                     const std::function<bool(const sim::Event&)>& is_cause) {
        int last = -full_health;
        int effects = 0;
        for (int tick = 0; tick < 900; ++tick) {
            provoke();
            run(1);
            const bool was_caused = std::ranges::any_of(world().events(), is_cause);
            const bool has_effect = std::ranges::any_of(world().events(), &sim::Event::is<Effect>);
            const bool is_in_doubt = std::abs(tick - last - rest_ticks) <= rounding_ticks;
            EXPECT_TRUE(is_in_doubt || has_effect == (was_caused && tick - last > rest_ticks))
                << "at " << tick;
            if (!has_effect) continue;
            last = tick;
            ++effects;
        }
        EXPECT_GE(effects, 3);
    }

    // For `expect_rest`.
    void keep_killing() { apply(headless::Hurt{dummy({15, 15}, 1).name, 1}); }

    void keep_cutting() {
        const auto can_bite = [](const sim::Monster* mite) { return mite->alive() && !mite->is_hollow(); };
        if (std::ranges::none_of(world().monsters(), can_bite)) {
            for (const sim::Monster* mite : world().monsters())
                apply(headless::Hurt{mite->name, full_health});
            spawn("mite", hero().position + sim::Vec{0, 0.7F});
        }
        if (sim::opening_at(hero()) != nullptr) press(input::Action::sever);
    }

private:
    static std::shared_ptr<const sim::Rules> rules() {
        sim::RoomPlan room = sim::square_room(40);
        room.id = "one_slime";
        room.spawns = {{"slime", {{15, 15}, sim::Direction::s, sim::Side::enemy, "last"}}};
        return rules_with({room});
    }

    static sim::RoomStart with_round_numbers(sim::RoomStart start) {
        start.settings.insert({{"hero.health", full_health},
                               {"hero.swing1.damage", 100},
                               {"hero.swing2.damage", 100},
                               {"hero.swing3.damage", 100},
                               {"hero.lance.damage", 100},
                               {"hero.lance.cost", 0},
                               {"echo.base_damage", 100},
                               {"echo.damage_percent", 0},
                               {"archer.notice_range", 0},
                               {"archer.give_up_range", 0},
                               {"archer.knockback_share", 0},
                               {"brute.knockback_share", 0}});
        return start;
    }

    headless::Session session_;
    std::vector<sim::Event> events_;
};

}  // namespace test

#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <utility>
#include <vector>

// A second workload, on which the core was not tuned: soldiers with 12 nested states, timers and two events.

namespace garrison {

enum class State { duty, patrol, march, look, post, fight, close_in, melee, wind_up, strike, recover, down };

struct Alarm {
    std::int32_t distance = 0;
};

struct Wound {
    std::int32_t depth = 0;
};

struct Soldier {
    std::int32_t place = 0;
    std::int32_t breath = 0;
    std::int32_t distance = 0;
    std::int32_t foe_health = 0;
    std::int32_t blows = 0;
    std::int32_t health = 0;
    std::uint32_t random = 0;
    std::uint32_t trail = 0;  ///< A hash of the enters and exits that it has.

    void mark(std::uint32_t code) { trail = trail * 31 + code; }

    /// Each event comes about four times in a thousand ticks.
    void listen(auto&& send) {
        random = random * 1'664'525 + 1'013'904'223;
        const auto size = static_cast<std::int32_t>((random >> 8) & 63);
        if (random >> 24 == 0) send(Alarm{size});
        if (random >> 24 == 1) send(Wound{size});
    }
};

inline constexpr int march_ticks = 25;
inline constexpr int drink_ticks = 10;
inline constexpr int wind_up_ticks = 6;
inline constexpr int strike_ticks = 2;
inline constexpr int recover_ticks = 12;
inline constexpr int down_ticks = 90;

inline bool is_tired(const Soldier& one) { return one.breath <= 0; }
inline bool is_fresh(const Soldier& one) { return one.breath >= 200; }
inline bool in_reach(const Soldier& one) { return one.distance <= 2; }
inline bool foe_stands(const Soldier& one) { return one.foe_health > 0; }
inline bool is_grave(const Soldier& one, const Wound& wound) { return wound.depth >= one.health; }
inline int look_ticks(const Soldier& one) { return 5 + (one.place & 15); }

inline void step(Soldier& one) { ++one.place, --one.breath; }
inline void drink(Soldier& one) { one.breath += 30; }
inline void aim(Soldier& one, const Alarm& alarm) {
    one.distance = alarm.distance, one.foe_health = 1 + alarm.distance % 5;
}
inline void draw_sword(Soldier& one) { one.mark(1); }
inline void put_away(Soldier& one) { one.mark(2); }
inline void charge(Soldier& one) { one.distance -= 2; }
inline void pant(Soldier& one) { --one.breath; }
inline void hit(Soldier& one) { ++one.blows, --one.foe_health; }
inline void mend(Soldier& one) { one.health = 20 + (one.blows & 31); }

/// The soldiers, whatever drives them.
class Garrison {
public:
    explicit Garrison(std::size_t count) : soldiers(count) {
        std::uint32_t number = 0;
        for (Soldier& one : soldiers) {
            one.random = ++number * 2'654'435'761U;
            one.breath = static_cast<std::int32_t>(one.random % 200);
            mend(one);
        }
    }
    virtual ~Garrison() = default;

    virtual void run(int ticks) = 0;

    [[nodiscard]] std::uint64_t checksum() const {
        std::uint64_t hash = 0;
        for (const Soldier& one : soldiers) {
            for (const int word :
                 {one.place, one.breath, one.distance, one.blows, one.health, static_cast<int>(one.trail)})
                hash = (hash ^ static_cast<std::uint32_t>(word)) * 1'099'511'628'211;
        }
        return hash;
    }

    std::vector<Soldier> soldiers;
};

template <class Machine>
class OneByOne final : public Garrison {
public:
    OneByOne(std::size_t count, const Machine& blank) : Garrison{count}, minds_(count, blank) {
        for (std::size_t index = 0; index < count; ++index) minds_[index].start(soldiers[index]);
    }

    void run(int ticks) override {
        for (int tick = 0; tick < ticks; ++tick) {
            auto mind = minds_.begin();
            for (Soldier& one : soldiers) {
                one.listen([&](auto event) { mind->send(one, event); });
                (mind++)->update(one);
            }
        }
    }

private:
    std::vector<Machine> minds_;
};

template <class Crowd>
class ByState final : public Garrison {
public:
    ByState(std::size_t count, Crowd empty) : Garrison{count}, minds_{std::move(empty)} {
        for (std::size_t index = 0; index < count; ++index) minds_.join(index, soldiers[index]);
    }

    void run(int ticks) override {
        for (int tick = 0; tick < ticks; ++tick) {
            std::size_t index = 0;
            for (Soldier& one : soldiers) {
                one.listen([&](auto event) { minds_[index].send(one, event); });
                ++index;
            }
            minds_.update(soldiers);
        }
    }

private:
    Crowd minds_;
};

std::unique_ptr<Garrison> with_a_switch(std::size_t count);
std::unique_ptr<Garrison> with_machines(std::size_t count);
std::unique_ptr<Garrison> with_a_crowd(std::size_t count);
std::unique_ptr<Garrison> with_runtime_machines(std::size_t count);
std::unique_ptr<Garrison> with_a_runtime_crowd(std::size_t count);

}  // namespace garrison

#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <utility>
#include <vector>

// What every contestant of the state machine benchmark must do. Only the choice of what to run is theirs.

namespace workload {

inline constexpr std::size_t agent_count = 10'000;
inline constexpr int warm_up_ticks = 200;

inline constexpr std::uint64_t checksum_after_300_ticks = 0xbb712157cb4c3c6f;
inline constexpr std::uint64_t checksum_after_1200_ticks = 0x93d738e95ca81998;

enum class State : std::uint8_t { idle, chase, attack, knockback, dead };

/// The player stands at 0 0.
struct Agent {
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int32_t health = 0;
    std::int32_t timer = 0;
    std::int32_t distance_squared = 0;
    std::int32_t hit = 0;
    std::uint32_t random = 0;
    std::uint32_t trail = 0;  ///< A hash of every enter, exit and blow, in order.

    void mark(std::uint32_t code) { trail = trail * 31 + code; }

    void place() {
        x = static_cast<std::int32_t>((random >> 8) & 255) - 128;
        y = static_cast<std::int32_t>((random >> 16) & 255) - 128;
        health = 3;
    }

    void sense() {
        random = random * 1'664'525 + 1'013'904'223;
        hit = (random >> 24) < 2 ? 1 : 0;
        distance_squared = x * x + y * y;
    }
};

inline bool slain(const Agent& agent) { return agent.health <= 0; }
inline bool struck(const Agent& agent) { return agent.hit != 0; }
inline bool notices(const Agent& agent) { return agent.timer >= 20 && agent.distance_squared < 6400; }
inline bool in_reach(const Agent& agent) { return agent.distance_squared <= 100; }
inline bool left_behind(const Agent& agent) { return agent.distance_squared > 10'000; }
inline bool attack_over(const Agent& agent) { return agent.timer >= 24; }
inline bool recovered(const Agent& agent) { return agent.timer >= 10; }
inline bool respawns(const Agent& agent) { return agent.timer >= 40; }

template <State Entered>
inline void enter(Agent& agent) {
    agent.mark(1 + static_cast<std::uint32_t>(Entered));
    agent.timer = 0;
    if (Entered == State::knockback) --agent.health;
}

template <State Left>
inline void leave(Agent& agent) {
    agent.mark(11 + static_cast<std::uint32_t>(Left));
    if (Left == State::dead) agent.place();
}

inline int sign(int value) { return static_cast<int>(value > 0) - static_cast<int>(value < 0); }

template <State Current>
inline void update(Agent& agent) {
    ++agent.timer;
    if constexpr (Current == State::idle || Current == State::chase) {
        constexpr int speed = Current == State::chase ? 2 : 1;
        agent.x -= speed * sign(agent.x);
        agent.y -= speed * sign(agent.y);
    } else if constexpr (Current == State::attack) {
        if (agent.timer == 12) agent.mark(21);
    } else if constexpr (Current == State::knockback) {
        agent.x += agent.x < 0 ? -6 : 6;
        agent.y += agent.y < 0 ? -6 : 6;
    }
}

/// The agents, whatever drives them.
class Crowd {
public:
    Crowd() {
        std::uint32_t number = 0;
        for (Agent& agent : agents) {
            agent.random = ++number * 2'654'435'761U;
            agent.place();
        }
    }
    virtual ~Crowd() = default;

    virtual void run(int ticks) = 0;

    /// FNV-1a, a word at a time.
    [[nodiscard]] std::uint64_t checksum() const {
        std::uint64_t hash = 14'695'981'039'346'656'037U;
        for (const Agent& agent : agents) {
            for (const int word :
                 {agent.x, agent.y, agent.health, agent.timer, static_cast<int>(agent.trail)}) {
                hash = (hash ^ static_cast<std::uint32_t>(word)) * 1'099'511'628'211;
            }
        }
        return hash;
    }

    std::vector<Agent> agents{agent_count};
};

/// A machine has `start(agent)` and `update(agent)`.
template <class Machine>
class CrowdOf final : public Crowd {
public:
    CrowdOf() {
        for (std::size_t index = 0; index < agent_count; ++index) machines[index].start(agents[index]);
    }

    void run(int ticks) override {
        for (int tick = 0; tick < ticks; ++tick) {
            auto machine = machines.begin();
            for (Agent& agent : agents) {
                agent.sense();
                (machine++)->update(agent);
            }
        }
    }

    std::vector<Machine> machines = std::vector<Machine>(agent_count);
};

/// The same with one of the core's crowds, which updates all of them in one call.
template <class Minds>
class ByState final : public Crowd {
public:
    explicit ByState(Minds empty) : minds{std::move(empty)} {
        for (std::size_t index = 0; index < agent_count; ++index) minds.join(index, agents[index]);
    }

    void run(int ticks) override {
        for (int tick = 0; tick < ticks; ++tick) {
            for (Agent& agent : agents) agent.sense();
            minds.update(agents);
        }
    }

    Minds minds;
};

}  // namespace workload

#pragma once

#include <array>
#include <cmath>
#include <cstddef>

#include <fsm/crowd.hpp>

#include "world.hpp"

// Hundreds of gnats share one chart, as a crowd. It counts in ticks, which lets a crowd run its fastest
// loops, so a gnat's velocity is in pixels a tick.
namespace shooter {

struct Gnat {
    Vec at;
    Vec velocity;
    float pull = 0;  ///< Towards the middle of the swarm. Each has its own, so that they spread out.
};

namespace gnat {

enum class State { swarming, angry, diving, asleep };

struct Rouse {
    float x = 0;
};
struct Lull {};

using Chart = fsm::Chart<State, Gnat, fsm::Events<Rouse, Lull>>;

inline bool is_above(const Gnat& gnat, const Rouse& rouse) { return std::abs(gnat.at.x - rouse.x) < 40; }

inline void circle(Gnat& gnat) {
    const Vec off = Vec{arena_width / 2, 290} - gnat.at;
    gnat.velocity = gnat.velocity + Vec{off.x, off.y * 5} * gnat.pull;
    gnat.at = gnat.at + gnat.velocity;
}

inline constexpr auto chart = [] {
    using enum State;
    Chart gnat{"gnat"};
    gnat.state(swarming).update<circle>();
    gnat.state(diving).update([](Gnat& actor) { actor.at.y += 7; });
    gnat.state(asleep).update([](Gnat& actor) { actor.at.y += 2.5F; }).final();
    gnat.from(swarming).to(angry).on<Rouse>().when<is_above>();
    gnat.from(angry).to(diving).after(30);
    gnat.from_any().to(asleep).on<Lull>();
    return gnat;
}();
static_assert(fsm::checked<chart>);

}  // namespace gnat

/// The actors are ours, and the machines are the crowd's. One index finds both.
struct Swarm {
    std::array<Gnat, 300> gnats;
    fsm::Crowd<gnat::chart> minds;

    void hatch(int count, Vec at, World& world) {
        const auto up_to = [&](float most) { return most * static_cast<float>(world.roll(1000)) / 1000; };
        for (std::size_t index = 0; index < gnats.size() && count > 0; ++index) {
            if (minds.has(index)) continue;
            gnats[index] = {at, {up_to(5) - 2.5F, up_to(4) - 2}, 0.0002F + up_to(0.0004F)};
            minds.join(index, gnats[index]);
            --count;
        }
    }

    void tell(auto event) { minds.send(gnats, event); }

    /// Gives how many have left.
    int remove_if(auto is_gone) {
        int count = 0;
        for (std::size_t index = 0; index < gnats.size(); ++index) {
            if (!minds.has(index) || !is_gone(gnats[index], minds[index])) continue;
            minds.leave(index, gnats[index]);
            ++count;
        }
        return count;
    }

    [[nodiscard]] int size() const { return static_cast<int>(minds.count()); }
};

}  // namespace shooter

#pragma once

#include <array>
#include <optional>
#include <vector>

#include "game/sim/monsters/cuts.hpp"
#include "game/view/picture/effects/stop/staging.hpp"

namespace view {

/// Shows what a boss does to charts while the fight goes on: it swaps its guards' attacks, throws off what it
/// was given, grows back what was cut, and draws a new arrow.
class BossEdits {
public:
    /// Call after each tick.
    void follow(const sim::World& world);
    void draw(const Widgets& widgets, const Frame& frame, const sim::World& world);

private:
    struct Swapping {
        struct Guard {
            sim::ActorId id;
            sim::HeldMove gets;
        };

        sim::ActorId boss;
        std::array<Guard, 2> guards;
        int began_at;
        ChartPlace place;
    };

    /// States that get their own attacks back.
    struct Mending {
        struct Mended {
            int state;
            std::optional<sim::Move> shed;  ///< Without one, its attack grows back.
        };

        sim::ActorId boss;
        int began_at;
        std::vector<Mended> states;
        ChartPlace place;
    };

    struct Learning {
        sim::ActorId boss;
        int row;
        int began_at;
        ChartPlace place;
    };

    void note_mended(const sim::World& world, sim::ActorId boss, Mending::Mended mended);
    void draw_swapping(const Stage& stage);
    void draw_mending(const Stage& stage, const sim::Monster& boss);
    void draw_learning(const Stage& stage, const sim::Monster& boss);

    std::optional<Swapping> swapping_;
    std::optional<Mending> mending_;
    std::optional<Learning> learning_;
};

}  // namespace view

#pragma once

#include <optional>

#include "game/sim/monsters/cuts.hpp"
#include "game/view/picture/effects/stop/staging.hpp"

namespace view {

/// What is shown while time stands still for a cut or a trade: the arrow into the state with its condition,
/// the action that leaves for the blade, and the one that goes in. A trade's is over before time runs again.
class Stop {
public:
    /// That of the tick which has just run, if the blade cut or traded in it.
    [[nodiscard]] static std::optional<Stop> begun_in(const sim::World& world);

    [[nodiscard]] sim::ActorId monster() const { return monster_; }
    /// Whether it is long enough to be read. Otherwise it is small, and the room stays as it is.
    [[nodiscard]] bool lingers() const { return lingers_; }
    [[nodiscard]] bool is_over(const sim::World& world) const { return world.now() - began_at_ >= length(); }

    /// `blade` is where the badge of what the hero holds belongs.
    void draw(const Widgets& widgets, const Frame& frame, const sim::World& world, gfx::Point blade);

private:
    /// In ticks from its start.
    struct Timing {
        float leaves;
        float lands;
    };

    /// Chosen in the first frame, so that nothing jumps.
    struct Course {
        gfx::Point blade_from_hero;
        float outward_bend;
        float inward_bend;
    };

    Stop(const sim::World& world, const sim::Monster& monster, int state, sim::Move took, bool lingers);

    [[nodiscard]] int length() const;
    [[nodiscard]] Timing timing() const;
    /// With the attack's state last, as it is before the cut.
    [[nodiscard]] charts::Chart chart_before(const Stage& stage) const;
    [[nodiscard]] charts::State state_after(const content::Catalogue& catalogue) const;
    void light_way_in(charts::Arrow& arrow, float time) const;
    void draw_flights(const Stage& stage, const charts::Arrangement& plan, gfx::Point blade, float time,
                      int opacity);

    sim::ActorId monster_;
    sim::Vec place_;  ///< Where it stood.
    const sim::Species* kind_;
    std::optional<charts::KindChart::Link> way_in_;
    std::optional<charts::KindChart::Link> way_back_;
    sim::Move took_;
    std::optional<sim::HeldMove> gave_;
    int regrow_ticks_ = 0;
    int began_at_;
    int stop_ticks_;
    bool lingers_;

    ChartPlace chart_place_;
    std::optional<bool> is_mirrored_;
    std::optional<Course> course_;
};

}  // namespace view

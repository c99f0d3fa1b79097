#pragma once

#include <string>
#include <vector>

#include "game/sim/world/world.hpp"
#include "game/view/picture/canvas.hpp"
#include "game/view/picture/hud/keeping_clear.hpp"
#include "game/view/picture/hud/voice.hpp"
#include "game/view/picture/hud/widgets.hpp"

namespace view {

/// Health, mana, the combo, the enchantments, the way through the run, the boss's bar and the voice.
class Hud {
public:
    void enter_room(const sim::World& world, const content::Catalogue& catalogue);

    /// Call after each tick.
    void follow(const sim::World& world, const content::Catalogue& catalogue);

    /// Its lower row stands on the line `bottom`. Its captions keep clear of `room_words`.
    void draw(const Widgets& widgets, const Frame& frame, const sim::World& world,
              const std::vector<gfx::LayoutLog::Entry>& room_words, int bottom);

    /// Only what is in the corners.
    void draw_corners(const Widgets& widgets, const SeeThrough& see_through, const sim::World& world,
                      int bottom) const;

    [[nodiscard]] const Voice& voice() const { return voice_; }

private:
    /// The pale part of a bar, which shows what was just lost and then catches up.
    struct Trail {
        float share = 1;
        int held_ticks = 0;

        void follow(float actual);
    };

    void announce(std::string_view words, int now);
    void draw_vitals(const Widgets& widgets, const sim::Hero& hero) const;
    void draw_banner(const Widgets& widgets, const SeeThrough& see_through, int now) const;
    void draw_wound(const Widgets& widgets, const sim::Hero& hero) const;

    Trail health_;
    Trail boss_health_;
    CaptionPlace name_card_;
    Voice voice_;
    int hurt_at_ = -1000;
    std::string banner_;
    int banner_at_ = 0;
};

// In boss_plate.cpp.

/// Its name, its health, and the hero's grafts that it mirrors. The bar is pale up to `trailing_share`.
void draw_boss_bar(const Widgets& widgets, const SeeThrough& see_through, const sim::Monster& boss,
                   float trailing_share, int bottom);

/// The name and title of a boss that is entering. It keeps above `bottom`, and adds itself to the obstacles.
void draw_name_card(const Widgets& widgets, const sim::World& world, CaptionPlace& place,
                    Obstacles& obstacles, int bottom);

}  // namespace view

#pragma once

#include <functional>
#include <optional>
#include <variant>
#include <vector>

#include "game/view/picture/actors/actor_painter.hpp"
#include "game/view/picture/actors/held_badge.hpp"
#include "game/view/picture/effects/cut_scene.hpp"
#include "game/view/picture/hud/hud.hpp"
#include "game/view/picture/room/lair_view.hpp"
#include "game/view/picture/room/preview_view.hpp"
#include "game/view/picture/room/scenery.hpp"

namespace view {

/// The picture of a room in play. It reads the simulation and never writes to it.
class GameView {
public:
    /// Both must outlive it.
    GameView(const Art& art, const Preferences& preferences) : art_{art}, preferences_{preferences} {}

    /// Starts again on this world, as after a rewind or a reload. `follow` does so itself at a door.
    /// Throws `formats::InputError` if the room's files cannot be read, and then changes nothing.
    void show(const sim::World& world);

    /// The same for a room that will have no monster. It reads no monster's sheet.
    void show_empty(const sim::World& world);

    /// As `show`, in the room that it already shows. It is quick.
    void show_again(const sim::World& world);

    /// For a room that is seen whole and at rest, with no eye on the hero.
    struct Stage {
        gfx::Point corner;                             ///< The room's pixel at the top left.
        gfx::Point middle;                             ///< Of the light, on the canvas.
        std::function<void(const Frame&)> draw_floor;  ///< More, under all who stand.
    };
    void set_stage(Stage stage) { stage_ = std::move(stage); }

    /// Call after each tick.
    void follow(const sim::World& world);

    /// `blend` goes from 0, where things stood before the last tick, to 1, where they stand now.
    void draw(gfx::Image& canvas, const sim::World& world, float blend);

    /// The two halves of `draw`.
    Frame draw_room(gfx::Image& canvas, const sim::World& world, float blend);
    void draw_hud(const Frame& frame, const sim::World& world, int bottom = canvas_height);

    /// Keeps the HUD's captions off text that is drawn between the two halves.
    void keep_clear_of(const std::vector<gfx::LayoutLog::Entry>& words);

    /// For under a menu: the HUD with nothing in the middle of the screen, where the menu has its own words.
    void draw_hud_corners(const Frame& frame, const sim::World& world) const;

    /// Null until a world has been shown.
    [[nodiscard]] const Scenery* scenery() const { return scenery_.get(); }

private:
    /// From the bottom up. In `lights`, a feature adds to `lights_` and draws nothing.
    enum class Layer : std::uint8_t {
        ground,
        marks,
        floor,
        trails,
        outlines,
        auras,
        air,
        lights,
        captions,
        top
    };

    /// Something upright. It hides whatever has its feet further north.
    struct Standing {
        int feet;
        int order;  ///< Breaks ties, so that two things side by side never swap.
        std::variant<const sim::Actor*, const content::Prop*, const physics::Outline*> what;
    };

    void start_over(const sim::World& world);
    void gather_standing(const Frame& frame, const sim::World& world);
    void draw_layer(Layer layer, const Frame& frame, const sim::World& world);

    // The features of a room. Each draws its part of every layer.
    void draw_hazards(Layer layer, const Frame& frame, const sim::World& world);
    void draw_effects(Layer layer, const Frame& frame, const sim::World& world);
    void draw_bosses(Layer layer, const Frame& frame, const sim::World& world);
    void draw_vents(Layer layer, const Frame& frame, const sim::World& world);
    void draw_ghosts(Layer layer, const Frame& frame, const sim::World& world);
    void draw_trade(Layer layer, const Frame& frame, const sim::World& world);
    void draw_cuts(Layer layer, const Frame& frame, const sim::World& world);

    void light(const Frame& frame, const sim::World& world);

    const Art& art_;
    const Preferences& preferences_;
    std::unique_ptr<Scenery> scenery_;
    int shown_at_ = -1;  ///< The room's clock when it was last followed or shown.
    Camera camera_;
    std::optional<Stage> stage_;
    Effects effects_{art_, camera_};
    CutScene cuts_;
    Vents vents_;
    PreviewView preview_;
    HeldBadge held_;
    Hud hud_;
    gfx::Lighting lighting_;
    std::vector<gfx::LayoutLog::Entry> room_words_;  ///< In the frame that is being drawn.

    // Kept between frames only for their capacity.
    std::vector<const sim::Actor*> on_screen_;
    std::vector<Standing> standing_;
    std::vector<gfx::Light> lights_;
    gfx::Silhouette hero_shape_;
};

}  // namespace view

#pragma once

#include <memory>

#include "engine/gfx/font.hpp"
#include "engine/platform/unicode_font.hpp"
#include "game/content/assets.hpp"
#include "game/content/catalogue.hpp"
#include "game/view/picture/actors/cast.hpp"
#include "game/view/picture/effects/effect_table.hpp"

namespace sim {
class World;
}

namespace view {

/// Throws `formats::InputError` unless the sheet has every clip that the game asks of the sheet of that name,
/// such as `icons`. The cast's are left to `Costume`.
void require_clips(const gfx::Sheet& sheet, std::string_view name);

/// Every sheet and font, the text, and the table of effects. Whatever finds a fault in their files throws
/// `formats::InputError`.
class Art {
public:
    /// Checks that every clip is there. A monster's are looked for when the first room is prepared.
    Art(const content::Assets& its_assets, content::Catalogue its_catalogue);

    /// With the text in English.
    explicit Art(const content::Assets& its_assets) : Art{its_assets, content::Catalogue{its_assets}} {}

    content::Assets assets;
    content::Catalogue catalogue;
    gfx::ImageLoader load_image;
    gfx::Sheet fixtures;
    gfx::Sheet glass;
    gfx::Sheet interface;
    gfx::Sheet icons;
    gfx::Sheet actions;
    gfx::Sheet portraits;
    std::shared_ptr<platform::UnicodeFont> unicode_font;  ///< Both fonts borrow from it.
    std::shared_ptr<gfx::LayoutLog> layout_log = std::make_shared<gfx::LayoutLog>();
    gfx::Font font;
    gfx::Font large_font;
    effects::Table effects;

    /// It must be the hero, or a monster of a world that was prepared for.
    [[nodiscard]] const Costume& costume(const sim::Actor& actor) const { return cast_.costume(actor); }
    [[nodiscard]] const Costume& costume(const sim::Species& species) const { return cast_.costume(species); }
    [[nodiscard]] const Costume& hero_costume() const { return cast_.hero_costume(); }

    /// Decodes the pictures of the kinds that will be in this room, and frees the others.
    void prepare_for(const sim::World& world) const;

    /// Opens the sheet of every kind in the roster, and finds its clips.
    void dress(const sim::Roster& roster) const { cast_.dress(roster); }
    /// The same for one more kind. False if there was none left.
    [[nodiscard]] bool dress_one(const sim::Roster& roster) const { return cast_.dress_one(roster); }

    /// Decodes every picture once, to find any fault now.
    void verify() const;

private:
    [[nodiscard]] gfx::Sheet open_sheet(std::string_view name) const;

    mutable Cast cast_;  ///< A cache: what a kind wears follows from its files alone.
};

}  // namespace view

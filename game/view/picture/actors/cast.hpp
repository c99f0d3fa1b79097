#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "game/content/assets.hpp"
#include "game/sim/dungeon/room_plan.hpp"
#include "game/view/picture/actors/costume.hpp"

namespace view {

[[nodiscard]] std::filesystem::path sheet_file(const content::Assets& assets, std::string_view name);
/// It loads the overlay's copy of a picture, if there is one.
[[nodiscard]] gfx::ImageLoader image_loader(const content::Assets& assets);

/// Keeps each pixel's brightness and gives it the tint's hue. Multiplying would turn a green slime to mud.
void recolor(gfx::Image& image, gfx::Color tint);

/// What the hero and each kind of monster wear. Their pictures are large, and are decoded only when they are
/// needed. Whatever finds a fault in their files throws `formats::InputError`.
class Cast {
public:
    explicit Cast(const content::Assets& assets);

    /// Finds the sheet and the clips of each kind that it has not seen yet.
    void dress(const sim::Roster& roster);
    /// The same for one such kind. False if there was none left.
    bool dress_one(const sim::Roster& roster);
    /// Decodes the pictures of these kinds, and frees the others.
    void prepare_for(const std::set<std::string_view>& coming) const;
    /// Decodes every picture once, to find any fault now.
    void verify() const;

    /// Its kind must have been dressed. An ally wears the sheet `NAME_ally`, if there is one.
    [[nodiscard]] const Costume& costume(const sim::Actor& actor) const;
    [[nodiscard]] const Costume& costume(const sim::Species& species) const {
        return kinds_.at(&species).own;
    }
    [[nodiscard]] const Costume& hero_costume() const { return hero_; }

private:
    struct Costumes {
        std::shared_ptr<const sim::Species> species;  ///< So that no other takes its address.
        Costume own;
        std::optional<Costume> ally;
    };

    /// A sheet as a kind wears it. Kinds that wear it alike share it.
    struct Outfit {
        std::string name;
        std::optional<std::uint32_t> tint;
        int scale_percent = 100;

        friend auto operator<=>(const Outfit&, const Outfit&) = default;
    };

    [[nodiscard]] std::shared_ptr<const gfx::Sheet> open_sheet(const Outfit& outfit);

    content::Assets assets_;
    std::map<Outfit, std::shared_ptr<const gfx::Sheet>> sheets_;
    Costume hero_;
    std::map<const sim::Species*, Costumes> kinds_;
};

}  // namespace view

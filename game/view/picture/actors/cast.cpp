#include "game/view/picture/actors/cast.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/platform/png.hpp"
#include "game/sim/hero/hero_chart.hpp"
#include "game/sim/monsters/fighter.hpp"

namespace view {
void recolor(gfx::Image& image, gfx::Color tint) {
    constexpr int strength = 225;
    for (gfx::Color& pixel : image.pixels()) pixel = gfx::mix(pixel, gfx::shade_of(tint, pixel), strength);
}

std::filesystem::path sheet_file(const content::Assets& assets, std::string_view name) {
    return assets.find(fmt::format("sprites/{}.json", name));
}

gfx::ImageLoader image_loader(const content::Assets& assets) {
    return
        [assets](const std::filesystem::path& file) { return platform::load_image(assets.redirect(file)); };
}

Cast::Cast(const content::Assets& assets)
    : assets_{assets}, hero_{open_sheet({"hero"}), sim::hero_listing()} {}

void Cast::dress(const sim::Roster& roster) {
    std::erase_if(kinds_, [](const auto& kind) { return kind.second.species.use_count() == 1; });
    while (dress_one(roster)) continue;
}

bool Cast::dress_one(const sim::Roster& roster) {
    for (const auto& species : roster.all()) {
        if (kinds_.contains(species.get())) continue;
        const sim::Look& look = species->look;
        Costumes costumes{species,
                          {open_sheet({look.sprite, look.tint, look.scale_percent}), *species, roster}};
        if (const std::string ally = look.sprite + "_ally"; exists(sheet_file(assets_, ally)))
            costumes.ally.emplace(open_sheet({ally, std::nullopt, look.scale_percent}), *species, roster);
        kinds_.emplace(species.get(), std::move(costumes));
        return true;
    }
    return false;
}

void Cast::prepare_for(const std::set<std::string_view>& coming) const {
    for (const auto& [key, sheet] : sheets_) {
        const auto wears_it_here = [&, &worn = *sheet](const auto& kind) {
            return &kind.second.own.sheet() == &worn && coming.contains(kind.first->name);
        };
        if (sheet.get() == &hero_.sheet() || std::ranges::any_of(kinds_, wears_it_here)) {
            sheet->image();
        } else {
            sheet->release_image();
        }
    }
}

void Cast::verify() const {
    for (const auto& [key, sheet] : sheets_) {
        sheet->image();
        sheet->release_image();
    }
}

const Costume& Cast::costume(const sim::Actor& actor) const {
    if (actor.role == sim::Role::hero) return hero_;
    const Costumes& costumes = kinds_.at(&static_cast<const sim::Fighter&>(actor).species);
    const bool is_ally = actor.side == sim::Side::ally && actor.role != sim::Role::echo;
    return is_ally && costumes.ally ? *costumes.ally : costumes.own;
}

std::shared_ptr<const gfx::Sheet> Cast::open_sheet(const Outfit& outfit) {
    if (const auto open = sheets_.find(outfit); open != sheets_.end()) return open->second;
    const auto load = [load_plain = image_loader(assets_),
                       tint = outfit.tint](const std::filesystem::path& file) {
        gfx::Image image = load_plain(file);
        if (tint) recolor(image, gfx::rgb(*tint));
        return image;
    };
    const auto sheet = std::make_shared<const gfx::Sheet>(sheet_file(assets_, outfit.name), load,
                                                          assets_.read_options(), outfit.scale_percent);
    return sheets_.emplace(outfit, sheet).first->second;
}

}  // namespace view

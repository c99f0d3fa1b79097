#include "game/view/picture/art.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "engine/platform/png.hpp"
#include "game/sim/hero/hero_chart.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/monsters/roster.hpp"
#include "game/sim/world.hpp"

namespace view {
namespace {

void require_clips(const gfx::Sheet& sheet, std::string_view tags) {
    while (!tags.empty()) {
        const std::size_t end = std::min(tags.find(' '), tags.size());
        std::ignore = sheet.clip(tags.substr(0, end));
        tags.remove_prefix(std::min(end + 1, tags.size()));
    }
    sheet.image();
}

}  // namespace

Art::Art(const content::Assets& its_assets)
    : assets{its_assets},
      load_image{[its_assets](const std::filesystem::path& file) {
          return platform::load_image(its_assets.redirect(file));
      }},
      fixtures{open_sheet("fixtures")},
      interface(open_sheet("interface")),
      icons{open_sheet("icons")},
      portraits{open_sheet("portraits")},
      font{open_sheet("font")},
      large_font{open_sheet("font_large")} {
    require_clips(
        fixtures,
        "door/1/locked door/1/opening door/1/open door/2/locked door/2/opening door/2/open pot/1 pot/2 pot/3 "
        "pot/broken crate crate/broken spikes/down spikes/rising spikes/up shrine/ready shrine/spent");
    require_clips(interface,
                  "panel panel_plain card card_chosen plate bar key portrait_ring cursor divider logo");
    require_clips(portraits, "hero hero_hurt");
    require_clips(
        icons,
        "attack dash skill reward_blade reward_hex reward_spirit reward_heal reward_boss map_room map_done "
        "map_here map_shrine map_boss mark_ally mark_fear mark_stun mark_frost mark_alert");
    for (const std::string_view enchantment : fsm::names<sim::Enchantment>) require_clips(icons, enchantment);

    cast_.emplace("hero", Wardrobe{{open_sheet("hero"), sim::hero_listing(), nullptr}});
    const fsm::Listing* conditions = &fsm::listing<sim::condition::chart>;
    for (const sim::Species* species : sim::roster()) {
        Wardrobe wardrobe{{open_sheet(species->name()), *species->chart, conditions}};
        const std::string ally = fmt::format("{}_ally", species->name());
        if (std::filesystem::exists(assets.find(fmt::format("sprites/{}.json", ally)))) {
            wardrobe.ally.emplace(open_sheet(ally), *species->chart, conditions);
        }
        cast_.emplace(species->name(), std::move(wardrobe));
    }
}

const Costume& Art::costume(const sim::Actor& actor) const {
    const Wardrobe& wardrobe = cast_.at(actor.kind());
    return actor.side == sim::Side::ally && wardrobe.ally ? *wardrobe.ally : wardrobe.own;
}

void Art::prepare_for(const sim::World& world) const {
    for (const auto& entry : cast_) {
        const auto brings_it = [&](const sim::Spawn& spawn) { return spawn.species->name() == entry.first; };
        if (entry.first == "hero" || std::ranges::any_of(world.plan().spawns, brings_it)) {
            entry.second.own.sheet().image();
        } else {
            entry.second.own.sheet().release_image();
        }
    }
}

void Art::verify() const {
    for (const auto& [kind, wardrobe] : cast_) {
        wardrobe.own.sheet().image();
        wardrobe.own.sheet().release_image();
        if (wardrobe.ally) wardrobe.ally->sheet().image();
    }
}

gfx::Sheet Art::open_sheet(std::string_view name) const {
    return {assets.find(fmt::format("sprites/{}.json", name)), load_image};
}

}  // namespace view

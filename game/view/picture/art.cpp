#include "game/view/picture/art.hpp"

#include <iterator>
#include <set>
#include <sstream>
#include <vector>

#include <fmt/format.h>

#include "engine/platform/folders.hpp"
#include "game/content/monster_files.hpp"
#include "game/sim/dungeon/fixtures.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/monsters/roster.hpp"
#include "game/sim/world/world.hpp"
#include "game/view/picture/actors/ghosts.hpp"

namespace view {
namespace {

/// Parted by spaces.
std::string tags_wanted_of(std::string_view name) {
    if (name == "fixtures") {
        return "door/1/locked door/1/opening door/1/open door/2/locked door/2/opening door/2/open "
               "pot/1 pot/2 pot/3 pot/broken crate crate/broken "
               "spikes/down spikes/rising spikes/up shrine/ready shrine/spent";
    }
    if (name == "glass") return "dull/0 dull/1 dull/2 awake/0 awake/1 awake/2 broken";
    if (name == "interface")
        return "panel panel_plain card card_chosen plate bar key portrait_ring cursor divider logo";
    if (name == "portraits") return "hero hero_hurt";
    if (name == "actions")
        return "ring/plain ring/threat ring/heros ring/given ring/lost still dead rewire sign/any sign/lock "
               "sign/true sign/false";
    if (name != "icons") return {};
    return fmt::format(
        "attack dash skill sever reward_blade reward_hex reward_spirit reward_heal reward_boss reward_elite "
        "reward_guardian trigger_finisher trigger_dash trigger_lance trigger_sever trigger_kill trigger_hurt "
        "map_room map_done map_here map_shrine map_boss mark_ally mark_fear mark_stun mark_frost mark_alert "
        "mark_hollow mark_elite {}",
        fmt::join(sim::enchantment_names(), " "));
}

/// An install has it among the assets, and a build beside the program.
std::filesystem::path unicode_font_folder(const content::Assets& assets) {
    constexpr std::string_view name = "unicode-font";
    std::error_code error;
    return exists(assets.find(name), error) ? assets.find(name) : platform::program_folder() / name;
}

enum class LetterSize : std::uint8_t { usual, large };

gfx::Font::Fallback letters_from(std::shared_ptr<platform::UnicodeFont> font, LetterSize size) {
    return [font = std::move(font), size](char32_t code) -> std::optional<gfx::Letter> {
        const std::optional<gfx::Letter> letter = font->letter(code);
        if (!letter) return std::nullopt;
        return gfx::tightened(size == LetterSize::large ? gfx::enlarged(*letter) : *letter);
    };
}

}  // namespace

void require_clips(const gfx::Sheet& sheet, std::string_view name) {
    std::istringstream words{tags_wanted_of(name)};
    sheet.require(
        std::vector(std::istream_iterator<std::string>{words}, std::istream_iterator<std::string>{}));
}

Art::Art(const content::Assets& its_assets, content::Catalogue its_catalogue)
    : assets{its_assets},
      catalogue{std::move(its_catalogue)},
      load_image{image_loader(its_assets)},
      fixtures{open_sheet("fixtures")},
      glass{open_sheet("glass")},
      interface(open_sheet("interface")),
      icons{open_sheet("icons")},
      actions{open_sheet("actions")},
      portraits{open_sheet("portraits")},
      unicode_font{std::make_shared<platform::UnicodeFont>(unicode_font_folder(its_assets))},
      font{open_sheet("font"), letters_from(unicode_font, LetterSize::usual), layout_log},
      large_font{open_sheet("font_large"), letters_from(unicode_font, LetterSize::large), layout_log},
      effects{its_assets},
      cast_{its_assets} {
    for (const gfx::Sheet* sheet : {&fixtures, &glass, &interface, &icons, &actions, &portraits}) {
        require_clips(*sheet, sheet->file().stem().string());
        sheet->image();
    }
}

void Art::prepare_for(const sim::World& world) const {
    for (const sim::Floor& floor : world.rules().floors) {
        for (const std::string_view state : fsm::names<sim::DoorState>)
            std::ignore = fixtures.clip(fmt::format("door/{}/{}", floor.doors, state));
    }
    std::set<std::string_view> coming = kinds_of_ghosts(world);
    for (const sim::Spawn& spawn : world.plan().spawns) coming.insert(spawn.kind);
    for (const sim::Monster* monster : world.monsters()) coming.insert(monster->kind());
    for (const sim::Wave& wave : world.encounter().drawn_waves) {
        for (const sim::Recruit& recruit : wave) coming.insert(recruit.member.kind);
    }
    for (const std::string_view kind : world.mode().kinds_to_come(world.encounter().room()))
        coming.insert(kind);
    dress(world.rules().roster);
    cast_.prepare_for(coming);
}

void Art::verify() const {
    dress(content::load_monsters(assets).roster);
    cast_.verify();
}

gfx::Sheet Art::open_sheet(std::string_view name) const {
    return {sheet_file(assets, name), load_image, assets.read_options()};
}

}  // namespace view

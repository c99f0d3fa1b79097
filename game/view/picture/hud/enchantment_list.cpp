#include "game/view/picture/hud/enchantment_list.hpp"

#include <algorithm>

#include "game/view/picture/hud/wording.hpp"

namespace view {
namespace {

constexpr int icon_width = 26;
constexpr int least_height = 22;

}  // namespace

std::vector<sim::Enchantment> enchantments_owned_by(const sim::Hero& hero) {
    std::vector<sim::Enchantment> owned;
    for (const sim::Enchantment enchantment : sim::all_enchantments()) {
        if (sim::stacks_of(hero, enchantment) > 0) owned.push_back(enchantment);
    }
    return owned;
}

EnchantmentList::EnchantmentList(const Widgets& widgets, const sim::World& world, gfx::Point room)
    : widgets_{widgets} {
    const content::Catalogue& catalogue = widgets.catalogue;
    for (const sim::Enchantment enchantment : enchantments_owned_by(world.hero())) {
        const int stacks = sim::stacks_of(world.hero(), enchantment);
        const std::string price = describe_price(catalogue, enchantment, stacks, world.tuning().enchantments);
        items_.push_back({enchantment, stacks, catalogue.name("enchantment", enchantment.name()),
                          describe(catalogue, enchantment, stacks, world.tuning().enchantments) +
                              (price.empty() ? "" : " " + price)});
    }
    // From what says most. The last is kept if nothing fits.
    for (const bool with_effects : {true, false}) {
        for (const gfx::Font* font : {&widgets.font, &widgets.art.font}) {
            for (int columns = with_effects ? 1 : 3; columns <= (with_effects ? 2 : 5); ++columns) {
                if (try_layout(*font, columns, with_effects, room)) return;
            }
        }
    }
    cell_.y = std::min(cell_.y, room.y / rows());
}

bool EnchantmentList::try_layout(const gfx::Font& font, int columns, bool with_effects, gfx::Point room) {
    font_ = &font;
    columns_ = columns;
    with_effects_ = with_effects;
    cell_ = {room.x / columns, least_height};
    bool names_fit = true;
    for (const Item& item : items_) {
        cell_.y =
            std::max(cell_.y, static_cast<int>(lines_of(item).size()) * font.line_height(item.name) + 3);
        names_fit = names_fit && font.width(item.name) <= cell_.x - icon_width;
    }
    return names_fit && height() <= room.y;
}

std::vector<std::string_view> EnchantmentList::lines_of(const Item& item) const {
    std::vector<std::string_view> lines;
    if (with_effects_) lines = font_->wrap(item.effect, cell_.x - icon_width - 4);
    lines.insert(lines.begin(), item.name);
    return lines;
}

void EnchantmentList::draw(gfx::Point corner) const {
    for (int number = 0; const Item& item : items_) {
        const gfx::Point at =
            corner + gfx::Point{number % columns_, number / columns_} * cell_ + gfx::Point{0, cell_.y / 2};
        widgets_.enchantment(item.enchantment, item.stacks, at + gfx::Point{11, 0});
        const std::vector<std::string_view> lines = lines_of(item);
        const int pitch = font_->line_height(item.name);
        int y = at.y - static_cast<int>(lines.size()) * pitch / 2;
        for (const std::string_view& line : lines) {
            font_->draw(widgets_.canvas, fitted(*font_, line, cell_.x - icon_width), {at.x + icon_width, y},
                        {&line == lines.data() ? colors::text : colors::muted});
            y += pitch;
        }
        ++number;
    }
}

}  // namespace view

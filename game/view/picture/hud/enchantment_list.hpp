#pragma once

#include <string>
#include <vector>

#include "game/sim/world/world.hpp"
#include "game/view/picture/hud/widgets.hpp"

namespace view {

[[nodiscard]] std::vector<sim::Enchantment> enchantments_owned_by(const sim::Hero& hero);

/// The hero's enchantments in columns, each with its stacks and its name. If there is room, also what it
/// does.
class EnchantmentList {
public:
    /// The widgets and the world must outlive it.
    EnchantmentList(const Widgets& widgets, const sim::World& world, gfx::Point room);

    [[nodiscard]] int height() const { return rows() * cell_.y; }
    void draw(gfx::Point corner) const;

private:
    struct Item {
        sim::Enchantment enchantment;
        int stacks;
        std::string name;
        std::string effect;
    };

    [[nodiscard]] int rows() const { return (static_cast<int>(items_.size()) + columns_ - 1) / columns_; }
    /// Takes that layout, and says whether it fits.
    bool try_layout(const gfx::Font& font, int columns, bool with_effects, gfx::Point room);
    [[nodiscard]] std::vector<std::string_view> lines_of(const Item& item) const;

    const Widgets& widgets_;
    std::vector<Item> items_;
    const gfx::Font* font_ = nullptr;
    int columns_ = 1;
    bool with_effects_ = false;
    gfx::Point cell_{};
};

}  // namespace view

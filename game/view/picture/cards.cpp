#include "game/view/picture/cards.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "game/sim/dungeon/encounter.hpp"
#include "game/sim/hero/hero.hpp"
#include "game/view/picture/canvas.hpp"
#include "game/view/picture/wording.hpp"

namespace view {
namespace {

void draw_card(const Widgets& widgets, const sim::World& world, sim::Enchantment enchantment, gfx::Rect card,
               bool chosen) {
    const int middle = card.x + card.width / 2;
    const int stacks = world.hero().enchantments[enchantment] + 1;
    const sim::Reward family = sim::family_of(enchantment);
    const colors::Ramp& ramp = family == sim::Reward::blade ? colors::blood
                               : family == sim::Reward::hex ? colors::violet
                                                            : colors::arcane;

    widgets.panel(chosen ? "card_chosen" : "card", card);
    const gfx::Point emblem{middle, card.y + 46};
    for (const float radius : {36.0F, 31.0F, 25.0F})
        gfx::fill_ellipse(widgets.canvas, emblem, Pixels{radius}, {ramp[3], chosen ? 60 : 26});
    gfx::ring(widgets.canvas, emblem, Pixels{36}, 1, {ramp[chosen ? 1 : 3], 200});
    widgets.icon(fsm::name_of(enchantment), emblem, {.scale = 2});
    widgets.heading(capitalised(fsm::name_of(enchantment)), {middle, card.y + 88},
                    chosen ? colors::gold : colors::text);
    widgets.paragraph(describe(enchantment, stacks, world.tuning().enchantments), {middle, card.y + 109},
                      card.width - 20, chosen ? colors::text : colors::muted);
    widgets.text(stacks == 1 ? "New" : fmt::format("Level {}", stacks),
                 {middle, card.bottom() - widgets.font.line_height() - 8}, ramp[1]);
    if (chosen) widgets.ornament("cursor", {card.x - 7, card.y + 88}, world.now());
}

}  // namespace

void draw_cards(const Widgets& widgets, const sim::World& world) {
    const sim::Encounter& encounter = world.encounter();
    if (!encounter.is_in(sim::EncounterState::choosing)) return;
    const int age = encounter.state().ticks;
    const gfx::Point size = widgets.preferences.large_text ? gfx::Point{188, 218} : gfx::Point{150, 182};
    constexpr int gap = 16;
    const int count = static_cast<int>(encounter.cards.size());
    const int top = (canvas_height - size.y) / 2 + 4;

    widgets.veil(std::min(age * 14, 175));
    widgets.heading("Choose an enchantment", {canvas_width / 2, top - 36});
    for (int card = 0; card < count; ++card) {
        const int to_come =
            std::max(0, 14 + card * 4 - age);  // They are dealt one after another, from below.
        const bool chosen = card == encounter.chosen_card;
        const int left = (canvas_width - count * (size.x + gap) + gap) / 2 + card * (size.x + gap);
        draw_card(widgets, world, encounter.cards[card],
                  {left, top + to_come * to_come - (chosen ? 6 : 0), size.x, size.y}, chosen);
    }
    if (age < world.tuning().dungeon.run.deaf_ticks) return;
    const Preferences& keys = widgets.preferences;
    widgets.prompt({keys.key_for(input::Action::left), keys.key_for(input::Action::right)}, "Choose",
                   {canvas_width / 2 - 70, top + size.y + 12});
    widgets.prompt({keys.key_for(input::Action::attack)}, "Take", {canvas_width / 2 + 70, top + size.y + 12});
}

}  // namespace view

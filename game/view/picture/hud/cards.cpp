#include "game/view/picture/hud/cards.hpp"

#include <algorithm>

#include "game/sim/dungeon/encounter.hpp"
#include "game/sim/hero/graft_figures.hpp"
#include "game/sim/hero/hero.hpp"
#include "game/sim/hero/sever.hpp"
#include "game/sim/scene/sever_tuning.hpp"
#include "game/view/picture/canvas.hpp"
#include "game/view/picture/charts/painter.hpp"
#include "game/view/picture/hud/action_badge.hpp"
#include "game/view/picture/hud/attack_plan.hpp"
#include "game/view/picture/hud/build.hpp"
#include "game/view/picture/hud/wording.hpp"

namespace view {
namespace {

/// Gives the centre of its emblem.
gfx::Point draw_blank_card(const Widgets& widgets, gfx::Rect card, const colors::Ramp& ramp, bool chosen) {
    widgets.panel(chosen ? "card_chosen" : "card", card);
    const gfx::Point emblem{card.x + card.width / 2, card.y + 46};
    for (const float radius : {36.0F, 31.0F, 25.0F})
        gfx::fill_ellipse(widgets.canvas, emblem, Pixels{radius}, {ramp[3], chosen ? 60 : 26});
    gfx::ring(widgets.canvas, emblem, Pixels{36}, 1, {ramp[chosen ? 1 : 3], 200});
    return emblem;
}

/// The trigger, an arrow and the attack, on the card's top edge.
void draw_graft_crest(const Widgets& widgets, sim::GraftCard offer, gfx::Point middle) {
    constexpr int aside = 27;
    gfx::rounded_box(widgets.canvas, {middle.x - aside, middle.y - 6, aside * 2, 13}, {colors::ink},
                     colors::golden[3]);
    charts::paint_stroke(widgets.canvas,
                         charts::curve(Pixels{middle} - Pixels{12, 0}, Pixels{middle} + Pixels{11, 0}, 0),
                         {colors::gold});
    draw_trigger_badge(widgets, offer.trigger, middle - gfx::Point{aside, 0});
    draw_badge(widgets, offer.move, middle + gfx::Point{aside, 0}, {BadgeRing::heros});
}

/// What taking it does to the grafts that he has.
std::string effect_of(const content::Catalogue& catalogue, const sim::World& world, sim::GraftCard offer) {
    const sim::Blade& blade = world.hero().blade;
    const std::optional<sim::Graft>& held = blade[offer.trigger];
    if (!held)
        return catalogue.text("cards.new_graft", {{"number", blade.graft_count() + 1},
                                                  {"most", world.tuning().combat.graft.most}});
    if (held->move != offer.move)
        return catalogue.text("cards.replaces", {{"move", graft_name(catalogue, *held)}});
    const int stacks = sim::after_grafting(blade, offer.trigger, offer.move).stacks;
    return catalogue.text(stacks > held->stacks ? "cards.strengthens" : "cards.strongest",
                          {{"level", stacks}});
}

void draw_card(const Widgets& widgets, const sim::World& world, sim::GraftCard offer, gfx::Rect card,
               bool chosen) {
    const content::Catalogue& catalogue = widgets.catalogue;
    const sim::Hero& hero = world.hero();
    const int middle = card.x + card.width / 2;
    const int width = card.width - 16;
    widgets.panel(chosen ? "card_chosen" : "card", card);
    draw_attack_plan(widgets, world.tuning().monsters.attack(offer.move),
                     {card.x + 10, card.y + 15, card.width - 20, 68}, chosen);
    draw_graft_crest(widgets, offer, {middle, card.y - 2});
    widgets.heading(fitted(widgets.art.large_font, move_label(catalogue, offer.move), width + 4),
                    {middle, card.y + 88}, chosen ? colors::gold : colors::text);

    const std::optional<sim::Graft>& held = hero.blade[offer.trigger];
    const int damage =
        sim::figures_of(hero, offer.trigger, sim::after_grafting(hero.blade, offer.trigger, offer.move))
            .damage;
    const int before = held ? sim::figures_of(hero, offer.trigger, *held).damage : damage;
    widgets.text(catalogue.text(before == damage ? "cards.damage" : "cards.damage_change",
                                {{"damage", damage}, {"before", before}}),
                 {middle, card.y + 107}, chosen ? colors::white : colors::text);
    const int line = widgets.font.line_height() + 1;
    widgets.paragraph(describe(catalogue, offer.trigger, hero), {middle, card.y + 108 + line}, width,
                      chosen ? colors::text : colors::muted);

    const std::vector<std::string> foot =
        fitted_lines(widgets.font, effect_of(catalogue, world, offer), width, 2);
    int y = card.bottom() - static_cast<int>(foot.size()) * line - 7;
    for (const std::string& words : foot) {
        widgets.text(words, {middle, y},
                     held && held->move != offer.move ? colors::danger : colors::golden[1]);
        y += line;
    }
}

/// A plate on the card's top edge. A rare card also has sparks that go round its emblem.
void draw_rarity(const Widgets& widgets, sim::Rarity rarity, gfx::Rect card, int now) {
    const bool is_rare = rarity == sim::Rarity::rare;
    const std::string word = widgets.catalogue.text(is_rare ? "cards.rare" : "cards.priced");
    const int middle = card.x + card.width / 2;
    const int width = widgets.font.width(word) + 16;
    widgets.panel("plate", {middle - width / 2, card.y - 7, width, widgets.font.line_height() + 6});
    widgets.text(word, {middle, card.y - 4}, is_rare ? colors::gold : colors::danger);
    constexpr int sparks = 8;
    for (int spark = 0; spark < sparks && is_rare; ++spark) {
        const auto degrees = static_cast<float>((now / 2 + spark * 360 / sparks) % 360);
        const gfx::Point at = gfx::Point{middle, card.y + 46} + snapped(sim::rotated({36, 0}, degrees));
        const int reach = 1 + (now / 8 + spark) % 3;
        gfx::fill(widgets.canvas, {at.x - reach, at.y, reach * 2 + 1, 1}, {colors::golden[0]});
        gfx::fill(widgets.canvas, {at.x, at.y - reach, 1, reach * 2 + 1}, {colors::golden[0]});
    }
}

void draw_card(const Widgets& widgets, const sim::World& world, sim::Enchantment enchantment, gfx::Rect card,
               bool chosen) {
    const content::Catalogue& catalogue = widgets.catalogue;
    const int middle = card.x + card.width / 2;
    const int stacks = sim::stacks_of(world.hero(), enchantment) + 1;
    const sim::Family family = enchantment.family();
    const colors::Ramp& ramp = family == sim::Family::blade ? colors::blood
                               : family == sim::Family::hex ? colors::violet
                                                            : colors::arcane;

    widgets.icon(enchantment.name(), draw_blank_card(widgets, card, ramp, chosen), {.scale = 2});
    widgets.heading(catalogue.name("enchantment", enchantment.name()), {middle, card.y + 88},
                    chosen ? colors::gold : colors::text);
    const int below =
        widgets.paragraph(describe(catalogue, enchantment, stacks, world.tuning().enchantments),
                          {middle, card.y + 109}, card.width - 20, chosen ? colors::text : colors::muted);
    if (enchantment.rarity() == sim::Rarity::priced) {
        widgets.paragraph(describe_price(catalogue, enchantment, stacks, world.tuning().enchantments),
                          {middle, below}, card.width - 20, colors::danger);
    }
    if (enchantment.rarity() != sim::Rarity::common)
        draw_rarity(widgets, enchantment.rarity(), card, world.now());
    widgets.text(catalogue.text("cards.level", {{"level", stacks}}),
                 {middle, card.bottom() - widgets.font.line_height() - 8}, ramp[1]);
}

/// Where it comes to rest.
gfx::Rect place_of_card(const Preferences& preferences, int card, int count) {
    const gfx::Point size = preferences.large_text ? gfx::Point{192, 238} : gfx::Point{156, 192};
    constexpr int gap = 16;
    return {(canvas_width - count * (size.x + gap) + gap) / 2 + card * (size.x + gap),
            (canvas_height - size.y) / 2 + 4, size.x, size.y};
}

}  // namespace

void draw_cards(const Widgets& widgets, const sim::World& world) {
    const sim::Encounter& encounter = world.encounter();
    if (!encounter.is_in(sim::EncounterState::choosing)) return;
    const content::Catalogue& catalogue = widgets.catalogue;
    const int age = encounter.state().ticks;
    const int count = static_cast<int>(encounter.cards.size());
    const gfx::Rect row = place_of_card(widgets.preferences, 0, count);

    widgets.veil(std::min(age * 14, 175));
    const int seconds_left = (world.tuning().dungeon.horde.card_ticks - age - 1) / sim::ticks_per_second + 1;
    widgets.heading(world.mode().has_rounds()
                        ? catalogue.text("cards.heading_timed", {{"seconds", seconds_left}})
                        : catalogue.text("cards.heading"),
                    {canvas_width / 2, row.y - 46});
    for (int card = 0; card < count; ++card) {
        const int to_come = std::max(0, 14 + card * 4 - age);  // They slide up one after another.
        const bool chosen = card == encounter.chosen_card;
        gfx::Rect place = place_of_card(widgets.preferences, card, count);
        place.y += to_come * to_come - (chosen ? 6 : 0);
        std::visit([&](auto offer) { draw_card(widgets, world, offer, place, chosen); },
                   encounter.cards[card]);
        if (chosen) widgets.ornament("cursor", {place.x - 7, place.y + 88}, world.now());
    }
    if (!cards_are_dealt(world)) return;
    const Preferences& keys = widgets.preferences;
    widgets.prompt({keys.key_for(input::Action::left), keys.key_for(input::Action::right)},
                   catalogue.text("menu.choose"), {canvas_width / 2 - 70, row.bottom() + 12});
    // Either key takes a card, unless it is still being pressed from the fight.
    const input::Action take =
        encounter.would_take_card(input::Action::interact) ? input::Action::interact : input::Action::attack;
    widgets.prompt({keys.key_for(take)}, catalogue.text("cards.take"),
                   {canvas_width / 2 + 70, row.bottom() + 12});
}

std::optional<int> card_at(const Preferences& preferences, const sim::World& world, gfx::Point point) {
    const sim::Encounter& encounter = world.encounter();
    const int count =
        encounter.is_in(sim::EncounterState::choosing) ? static_cast<int>(encounter.cards.size()) : 0;
    for (int card = 0; card < count; ++card) {
        if (place_of_card(preferences, card, count).contains(point)) return card;
    }
    return std::nullopt;
}

bool cards_are_dealt(const sim::World& world) {
    return world.encounter().is_in(sim::EncounterState::choosing) &&
           world.encounter().state().ticks >= world.tuning().dungeon.run.card_delay_ticks;
}

}  // namespace view

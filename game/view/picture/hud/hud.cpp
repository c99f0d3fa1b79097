#include "game/view/picture/hud/hud.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "game/sim/hero/sever.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/scene/event.hpp"
#include "game/view/picture/effects/boss_scene.hpp"
#include "game/view/picture/hud/action_badge.hpp"
#include "game/view/picture/hud/build.hpp"
#include "game/view/picture/hud/mode_hud.hpp"
#include "game/view/picture/hud/wording.hpp"
#include "game/view/picture/room/lessons.hpp"

namespace view {
namespace {

constexpr int edge = 6;
constexpr int slot_side = 28;
constexpr int banner_ticks = 110;

float health_share(const sim::Actor& actor) { return share_of(actor.health, actor.max_health); }

bool is_low(const sim::Hero& hero) { return hero.health * 4 <= hero.max_health; }

const sim::Monster* find_boss(const sim::World& world) {
    if (world.mode().has_swarm()) return nullptr;
    const auto found = std::ranges::find_if(world.monsters(), [](const sim::Monster* monster) {
        return monster->basics.boss && monster->alive();
    });
    return found == world.monsters().end() ? nullptr : *found;
}

gfx::Rect health_bar(const Widgets& widgets, const sim::Hero& hero) {
    return {38, edge + 2, std::clamp(hero.max_health, 100, 200) + 12, widgets.font.line_height() + 4};
}

/// Round the portrait, both bars and the combo.
gfx::Rect vitals_bounds(const Widgets& widgets, const sim::Hero& hero) {
    const gfx::Rect health = health_bar(widgets, hero);
    return {0, 0, health.right(), health.bottom() + 21};
}

void draw_diamond(gfx::Image& canvas, gfx::Point centre, int radius, gfx::Color color) {
    for (int row = -radius; row <= radius; ++row) {
        const int half = radius - std::abs(row);
        gfx::fill(canvas, {centre.x - half, centre.y + row, half * 2 + 1, 1}, {color});
    }
}

/// The swings made so far are lit, so the next is the first dark one.
void draw_combo(const Widgets& widgets, const sim::Hero& hero, gfx::Point first) {
    const int made = hero.is_in(sim::HeroState::attack) ? hero.last_swing : hero.next_swing() - 1;
    for (int swing = 0; swing < static_cast<int>(hero.tuning.swings.size()); ++swing) {
        const gfx::Point centre = first + gfx::Point{swing * 11, 0};
        draw_diamond(widgets.canvas, centre, 5, colors::ink);
        draw_diamond(widgets.canvas, centre, 3, swing < made ? colors::gold : colors::dim);
        draw_diamond(widgets.canvas, centre, swing < made ? 1 : 2,
                     swing < made ? colors::white : colors::ink);
    }
}

bool is_ready(const sim::Hero& hero, input::Action action) {
    const int now = hero.scene().now();
    switch (action) {
        case input::Action::skill: return hero.mana >= hero.tuning.lance.cost;
        case input::Action::dash: return now >= hero.dash_ready_at && !hero.is_in(sim::HeroState::dash);
        case input::Action::sever: return now >= hero.sever_ready_at;
        default: return true;
    }
}

/// In the Lance's slot. If it has several uses, each has a mark.
void draw_stolen_move(const Widgets& widgets, const sim::Blade& blade, gfx::Rect slot) {
    const gfx::Point middle{slot.x + slot.width / 2, slot.y + slot.height / 2 - 2};
    draw_badge(widgets, *blade.stolen, middle, {BadgeRing::heros});
    for (int use = 0; use < blade.uses && blade.uses > 1; ++use) {
        const gfx::Point centre{middle.x + use * 8 - (blade.uses - 1) * 4, slot.y - 7};
        draw_diamond(widgets.canvas, centre, 4, colors::ink);
        draw_diamond(widgets.canvas, centre, 2, colors::golden[1]);
    }
}

/// In a row beside the actions, each with its trigger below it. One that rests is dark, and fills up again.
void draw_grafts(const Widgets& widgets, const SeeThrough& see_through, const sim::Hero& hero,
                 gfx::Point foot) {
    constexpr int radius = badge_radius(BadgeSize::small);
    constexpr int width = radius * 2 + 4;
    for (std::size_t number = 0; number < sim::trigger_count; ++number) {
        const auto trigger = static_cast<sim::Trigger>(number);
        const std::optional<sim::Graft>& graft = hero.blade[trigger];
        if (!graft) continue;
        const gfx::Rect bounds{foot.x, foot.y - width * 2 + 6, width, width * 2 - 6};
        const gfx::Point centre{bounds.x + width / 2, bounds.y + radius};
        const int left = std::max(0, graft->ready_at - hero.scene().now());
        widgets.art.layout_log->note(gfx::LayoutLog::Part::picture, bounds);
        see_through.draw(bounds, [&] {
            const gfx::Point below = centre + gfx::Point{0, radius * 2};
            gfx::fill_ellipse(widgets.canvas, below, Pixels{11.5F}, {colors::ink, 190});
            draw_trigger_icon(widgets, trigger, below,
                              {.wash = gfx::with_alpha(colors::ink, left > 0 ? 150 : 0)});
            draw_badge(widgets, graft->move, centre, {BadgeRing::heros, BadgeSize::small});
            const int dark = std::min(radius * 2, radius * 2 * left / sim::graft_rest_ticks(hero, trigger));
            for (int row = 0; row < dark; ++row) {
                const auto half = static_cast<int>(std::sqrt(static_cast<float>(row * (radius * 2 - row))));
                gfx::fill(widgets.canvas, {centre.x - half, bounds.y + row, half * 2, 1}, {colors::ink, 190});
            }
        });
        foot.x += width;
    }
}

void draw_actions(const Widgets& widgets, const SeeThrough& see_through, const sim::Hero& hero, int bottom) {
    using input::Action;
    const int cap_height = widgets.font.line_height() + 3;
    int x = edge;
    for (const Action action : {Action::attack, Action::dash, Action::sever, Action::skill}) {
        const std::string& key = widgets.preferences.key_for(action);
        const int width = std::max(slot_side, widgets.key_cap_width(key));
        const gfx::Rect slot{x + (width - slot_side) / 2, bottom - slot_side - cap_height, slot_side,
                             slot_side};
        const bool holds_a_move = action == Action::skill && hero.blade.stolen;
        const gfx::Rect bounds{x, slot.y, width, bottom - slot.y};
        see_through.draw(holds_a_move ? bounds.grown(12) : bounds, [&] {
            if (holds_a_move) {
                draw_stolen_move(widgets, hero.blade, slot);
            } else {
                widgets.panel("plate", slot);
                widgets.icon(fsm::name_of(action), {slot.x + slot_side / 2, slot.y + slot_side / 2},
                             {.wash = gfx::with_alpha(colors::ink, is_ready(hero, action) ? 0 : 180)});
            }
            widgets.key_cap(key, {x + (width - widgets.key_cap_width(key)) / 2, slot.bottom() - 3});
        });
        x += width + 3;
    }
    draw_grafts(widgets, see_through, hero, {x + 6, bottom - 1});
}

void draw_enchantments(const Widgets& widgets, const SeeThrough& see_through, const sim::Hero& hero,
                       int bottom) {
    constexpr int per_row = 7;
    int shown = 0;
    for (const sim::Enchantment enchantment : sim::all_enchantments()) {
        const int stacks = sim::stacks_of(hero, enchantment);
        if (stacks == 0) continue;
        const gfx::Point centre{canvas_width - edge - 12 - shown % per_row * 25,
                                bottom - edge - 12 - shown / per_row * 25};
        const gfx::Rect bounds{centre.x - 13, centre.y - 13, 28, 28};
        widgets.art.layout_log->note(gfx::LayoutLog::Part::picture, bounds);
        see_through.draw(bounds, [&] {
            gfx::fill_ellipse(widgets.canvas, centre, Pixels{12.5F}, {colors::ink, 190});
            widgets.enchantment(enchantment, stacks, centre);
        });
        ++shown;
    }
}

}  // namespace

void Hud::Trail::follow(float actual) {
    constexpr int hold_ticks = 30;
    constexpr float drain = 0.008F;
    held_ticks = share > actual ? held_ticks + 1 : 0;
    share = std::max(actual, share - (held_ticks > hold_ticks ? drain : 0));
}

void Hud::enter_room(const sim::World& world, const content::Catalogue& catalogue) {
    *this = {};
    health_.share = health_share(world.hero());
    if (world.now() <= 1 && hud_of(world).announces_room && master_in(world) == nullptr)
        announce(catalogue.name("room", world.plan().title), world.now());
}

void Hud::follow(const sim::World& world, const content::Catalogue& catalogue) {
    health_.follow(health_share(world.hero()));
    if (const sim::Monster* boss = find_boss(world)) boss_health_.follow(health_share(*boss));
    voice_.follow(world, catalogue);
    const sim::Monster* master = master_in(world);
    if (master != nullptr && is_breaking_open(*master))
        announce(catalogue.text("hud.boss_falls", {{"name", monster_name(catalogue, master->kind())}}),
                 world.now());
    for (const sim::Event& event : world.events()) {
        if (event.is<sim::event::Hit>() && event.actor == world.hero().id) hurt_at_ = world.now();
        if (event.is<sim::event::Cleared>() && master == nullptr)
            announce(catalogue.text(world.plan().role == sim::RoomRole::boss ? "hud.boss_defeated"
                                                                             : hud_of(world).cleared_key),
                     world.now());
        if (const auto* wave = event.as<sim::event::Wave>();
            wave != nullptr && wave->number == world.encounter().last_wave)
            announce(catalogue.text("hud.last_wave"), world.now());
        if (const auto* gained = event.as<sim::event::Enchant>())
            announce(catalogue.name("enchantment", gained->enchantment), world.now());
    }
}

void Hud::draw(const Widgets& widgets, const Frame& frame, const sim::World& world,
               const std::vector<gfx::LayoutLog::Entry>& room_words, int bottom) {
    const SeeThrough see_through{frame, widgets.art, world};
    const auto draw_fixed_parts = [&] {
        draw_corners(widgets, see_through, world, bottom);
        if (const sim::Monster* boss = find_boss(world))
            draw_boss_bar(widgets, see_through, *boss, boss_health_.share, bottom - edge);
        hud_of(world).draw_guides(widgets, frame, world, bottom);
        if (world.encounter().holds_hero()) return;
        // They share one place, and what a pen asks of him cannot wait.
        const bool has_banner = !banner_.empty() && world.now() - banner_at_ < banner_ticks;
        const sim::LessonState lesson = world.encounter().lesson.state();
        if (has_banner && (lesson == sim::LessonState::walking || lesson == sim::LessonState::over))
            return draw_banner(widgets, see_through, world.now());
        draw_pen_words(widgets, frame, world, see_through);
    };
    if (!voice_.is_speaking(world) && entrance_progress(world) >= 1) return draw_fixed_parts();

    Obstacles obstacles{frame, widgets.art, world};
    obstacles.add_words(room_words);
    obstacles.add_words(widgets.art.layout_log->record(draw_fixed_parts));
    const int above_boss_bar = bottom - edge - widgets.font.line_height() * 2 - 16;
    draw_name_card(widgets, world, name_card_, obstacles, above_boss_bar);
    voice_.draw(widgets, see_through, world, obstacles, above_boss_bar);
}

void Hud::draw_corners(const Widgets& widgets, const SeeThrough& see_through, const sim::World& world,
                       int bottom) const {
    draw_wound(widgets, world.hero());
    widgets.art.layout_log->note(gfx::LayoutLog::Part::picture, vitals_bounds(widgets, world.hero()));
    see_through.draw(vitals_bounds(widgets, world.hero()), [&] { draw_vitals(widgets, world.hero()); });
    draw_actions(widgets, see_through, world.hero(), bottom);
    draw_enchantments(widgets, see_through, world.hero(), bottom);
    draw_status(widgets, see_through, world, {canvas_width - edge, edge});
}

void Hud::announce(std::string_view words, int now) {
    banner_ = words;
    banner_at_ = now;
}

void Hud::draw_vitals(const Widgets& widgets, const sim::Hero& hero) const {
    const int now = hero.scene().now();
    const gfx::Rect health = health_bar(widgets, hero);
    widgets.bar(health, health_share(hero), health_.share, colors::blood);
    widgets.text(fmt::format("{}/{}", hero.health, hero.max_health), {health.x + 10, health.y + 2},
                 colors::white, gfx::Align::left);

    const gfx::Rect mana{health.x, health.bottom() - 1, 92, 9};
    const float mana_share = share_of(hero.mana, hero.tuning.mana);
    widgets.bar(mana, mana_share, 0, colors::arcane);
    const int casts = std::min(hero.tuning.mana / std::max(hero.tuning.lance.cost, 1), 12);
    for (int cast = 1; cast < casts; ++cast) {
        gfx::fill(widgets.canvas,
                  {mana.x + 2 + (mana.width - 4) * cast * hero.tuning.lance.cost / hero.tuning.mana,
                   mana.y + 2, 1, mana.height - 4},
                  {colors::ink});
    }
    draw_combo(widgets, hero, {mana.x + 13, mana.bottom() + 6});

    const gfx::Point face{edge + 18, edge + 18};
    const gfx::Sheet& portraits = widgets.art.portraits;
    const bool in_pain = now - hurt_at_ < 30 || is_low(hero);
    widgets.ornament("portrait_ring", face - gfx::Point{0, 19});
    portraits.draw(
        widgets.canvas,
        portraits.looped_frame(portraits.clip(in_pain ? "hero_hurt" : "hero"), milliseconds_of(now)), face);
}

void Hud::draw_banner(const Widgets& widgets, const SeeThrough& see_through, int now) const {
    const int age = now - banner_at_;
    const int opacity = std::min({255, age * 20, (banner_ticks - age) * 12});
    const int top = 50 - std::max(0, 8 - age);
    const gfx::Font& font = widgets.art.large_font;
    const int width = std::min(font.width(banner_) + 80, canvas_width);
    const int height = (width < canvas_width ? 1 : 3) * (font.line_height(banner_) + 1) + 7;
    see_through.draw({(canvas_width - width) / 2, top - 4, width, height},
                     [&] { widgets.banner(banner_, top, opacity); });
}

/// The screen's edge reddens at a blow, and stays a little red when he is near death.
void Hud::draw_wound(const Widgets& widgets, const sim::Hero& hero) const {
    constexpr int fade_ticks = 20;
    constexpr int depth = 22;
    const int blow = std::max(0, fade_ticks - (hero.scene().now() - hurt_at_)) * 150 / fade_ticks;
    const int strength = std::max(static_cast<int>(static_cast<float>(blow) * widgets.preferences.flashes),
                                  is_low(hero) ? 70 : 0);
    for (int inset = 0; inset < depth && strength > 0; ++inset) {
        gfx::frame(widgets.canvas, {inset, inset, canvas_width - inset * 2, canvas_height - inset * 2},
                   {colors::blood[2], strength * (depth - inset) * (depth - inset) / (depth * depth)});
    }
}

}  // namespace view

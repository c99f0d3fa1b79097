#include <algorithm>

#include <fmt/format.h>

#include "game/sim/monsters/damage.hpp"
#include "game/sim/monsters/grafted.hpp"
#include "game/view/picture/effects/boss_scene.hpp"
#include "game/view/picture/hud/hud.hpp"
#include "game/view/picture/hud/wording.hpp"

namespace view {
namespace {

std::string boss_name(const content::Catalogue& catalogue, const sim::Monster& boss) {
    return catalogue.text("hud.boss", {{"name", monster_name(catalogue, boss.kind())}});
}

/// A red mark for each, struck out once it is cut.
void draw_mirrored_grafts(const Widgets& widgets, const sim::Monster& boss, gfx::Point first) {
    for (std::size_t place = 0; place < sim::trigger_count && boss.mirror; ++place) {
        if (!boss.monsters().heros_blade().grafts.at(place)) continue;
        const bool is_cut = !boss.mirror->copy_on(boss, static_cast<sim::Trigger>(place));
        gfx::fill_ellipse(widgets.canvas, first, Pixels{4.5F}, {colors::ink});
        gfx::fill_ellipse(widgets.canvas, first, Pixels{3.2F}, {is_cut ? colors::dim : colors::blood[1]});
        if (is_cut)
            gfx::line(widgets.canvas, first + gfx::Point{-4, 4}, first + gfx::Point{4, -4},
                      {colors::golden[1]});
        first.x -= 11;
    }
}

}  // namespace

void draw_boss_bar(const Widgets& widgets, const SeeThrough& see_through, const sim::Monster& boss,
                   float trailing_share, int bottom) {
    const gfx::Rect bar{canvas_width / 2 - 125, bottom - 12, 250, 11};
    const int name_top = bar.y - widgets.font.line_height() - 1;
    // It fills as the boss enters.
    const bool is_entering = boss.has_tag(sim::Tag::entrance);
    const auto elapsed = static_cast<float>(boss.pose.elapsed);
    const float shown =
        is_entering ? std::min(1.0F, share_of(1.3F * elapsed, std::max(1, boss.pose.length))) : 1;
    const float share = share_of(boss.health, boss.max_health);
    see_through.draw({bar.x, name_top - 1, bar.width, bar.bottom() - name_top + 1}, [&] {
        widgets.bar(bar, share * shown, trailing_share * shown,
                    sim::is_warded(boss) && !is_entering ? colors::steel : colors::violet);
        if (!is_entering)  // Its name card shows the name then, and the hero comes in here.
            widgets.text(boss_name(widgets.catalogue, boss), {canvas_width / 2, name_top}, colors::gold);
        draw_mirrored_grafts(widgets, boss, {bar.right() - 8, bar.y - 6});
    });
}

void draw_name_card(const Widgets& widgets, const sim::World& world, CaptionPlace& place,
                    Obstacles& obstacles, int bottom) {
    constexpr float shown_from = 0.3F;
    constexpr int middle = canvas_width / 2;
    const float progress = entrance_progress(world);
    if (progress >= 1) return;
    const sim::Monster& boss = *master_in(world);
    const gfx::Font& large = widgets.art.large_font;
    const std::string name = fitted(large, boss_name(widgets.catalogue, boss), middle - 20);
    const std::string key = fmt::format("voice.{}.title", boss.kind());
    const std::string title = widgets.catalogue.has(key)
                                  ? fitted(widgets.font, widgets.catalogue.text(key), canvas_width - 40)
                                  : "";

    // Its place is taken from the start, so that the boss's line need not move for it.
    const gfx::Point size{std::max(large.width(name) * 2, widgets.font.width(title)) + 8,
                          large.line_height() * 2 + widgets.font.line_height() + 14};
    Obstacles all_but_boss = obstacles;
    all_but_boss.boss = {};  // The boss moves down the screen as the camera turns to it.
    const gfx::Rect card = place.find(size, 0, bottom, all_but_boss);
    obstacles.words.push_back(card);
    if (progress <= shown_from || card.empty()) return;

    const int opacity =
        static_cast<int>(255 * std::min({1.0F, (progress - shown_from) * 10, (1 - progress) * 12}));
    const int rule_y = card.y + large.line_height() * 2 + 7;
    const int half = static_cast<int>(static_cast<float>(large.width(name) + 60) *
                                      std::min(1.0F, (progress - shown_from) * 6));
    for (int x = -half; x < half; ++x) {
        const int strength = std::min(50, half - std::abs(x)) * opacity / 50;
        gfx::fill(widgets.canvas, {middle + x, card.y, 1, card.height}, {colors::ink, strength * 3 / 5});
        gfx::plot(widgets.canvas, {middle + x, rule_y}, {colors::gold, strength});
    }
    widgets.heading(name, {middle, card.y + 3}, colors::gold, 2, opacity);
    widgets.text(title, {middle, rule_y + 4}, colors::text, gfx::Align::centre, opacity);
}

}  // namespace view

#include "game/screens/ending_screen.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "game/view/picture/charts/painter.hpp"
#include "game/view/picture/hud/wording.hpp"

namespace screens {
namespace {

enum class EndingScene : std::uint8_t { throne, vault, shade, morning };

constexpr int ending_middle = view::canvas_width / 2;
constexpr int ending_words_top = 300;

/// From 0 to 1 between those ticks, and gently at both ends.
float eased(int ticks, int from, int to) {
    return glm::smoothstep(static_cast<float>(from), static_cast<float>(to), static_cast<float>(ticks));
}

int part_of(int whole, float share) { return static_cast<int>(static_cast<float>(whole) * share); }

void centre_the_hero(sim::RoomPlan& room) { room.hero.x = (room.bounds.low.x + room.bounds.high.x) / 2; }

void draw_motes(gfx::Image& canvas, int ticks) {
    constexpr int motes = 70;
    sim::Random random{1};
    for (int mote = 0; mote < motes; ++mote) {
        const int pace = 2 + random.below(5);
        const int rise = (random.below(ending_words_top) + ticks * pace / 8) % ending_words_top;
        const int sway = part_of(6, std::sin(static_cast<float>(ticks + mote * 37) / 40));
        const int side = pace > 4 ? 2 : 1;
        gfx::fill(canvas, {random.below(view::canvas_width) + sway, ending_words_top - rise, side, side},
                  {colors::golden[1 + mote % 2], 230 - 200 * rise / ending_words_top});
    }
}

/// Slanting beams from the upper right.
void draw_morning(gfx::Image& canvas, int ticks, float strength) {
    gfx::fill(canvas, canvas.bounds(), {gfx::rgb(0xffb070), part_of(34, strength)});
    for (int beam = 0; beam < 4; ++beam) {
        const float shimmer = 0.8F + 0.2F * std::sin(static_cast<float>(ticks + beam * 70) / 45);
        for (int y = 0; y < ending_words_top; ++y) {
            const int opacity = part_of(44 - 36 * y / ending_words_top, strength * shimmer);
            const int width = 22 + beam % 2 * 26 + y / 9;
            for (const int inset : {0, width / 4})
                gfx::fill(canvas, {270 + beam * 92 - y / 2 + inset, y, width - inset * 2, 1},
                          {colors::golden[1], opacity});
        }
    }
}

/// His own chart: one box, and an arrow that leaves it for a state that nobody has drawn.
void draw_open_chart(const view::Widgets& widgets, gfx::Point box, int ticks) {
    const int opacity = part_of(255, eased(ticks, 20, 60));
    const gfx::Rect own =
        view::charts::paint_name_plate(widgets, widgets.catalogue.text("build.root"), box,
                                       {colors::gold, colors::white, colors::ink, false, opacity});
    const view::Pixels from{own.right() + 1, box.y};
    if (const float drawn = eased(ticks, 70, 150); drawn > 0.15F)
        view::charts::paint_stroke(
            widgets.canvas,
            view::charts::first_part_of(view::charts::curve(from, from + view::Pixels{44, 0}, -6), drawn),
            {colors::gold});
    view::charts::paint_name_plate(widgets, "…", {own.right() + 58, box.y},
                                   {.is_dashed = true, .opacity = part_of(255, eased(ticks, 150, 190))});
}

}  // namespace

void EndingScreen::open() {
    ticks_ = 0;
    services_.notices.attempt([this] {
        auto gate = std::make_unique<Backdrop>(services_, centre_the_hero);
        gate->picture.show(gate->simulation.world());
        gate_ = std::move(gate);
    });
}

void EndingScreen::update() {
    if (!gate_) return;
    if (++ticks_ == scene_ticks) services_.sound.play(view::music::title);
    gate_->update();
}

void EndingScreen::draw(const view::Widgets& widgets) {
    if (!gate_) return;
    const int number = std::min(ticks_ / scene_ticks, scene_count - 1);
    const auto scene = static_cast<EndingScene>(number);
    const int ticks = ticks_ - number * scene_ticks;
    if (scene == EndingScene::throne) widgets.veil(part_of(150, eased(ticks, 0, 200)));
    if (scene == EndingScene::vault) draw_freed_kinds(widgets, ticks);
    if (scene >= EndingScene::shade) draw_gate(widgets, ticks_ - 2 * scene_ticks);
    draw_motes(widgets.canvas, ticks_);

    // The last two scenes are one picture.
    constexpr int fade = 30;
    const float arriving = eased(ticks, 0, fade);
    const float leaving = 1 - eased(ticks, scene_ticks - fade, scene_ticks);
    const bool fades_in = scene == EndingScene::vault || scene == EndingScene::shade;
    widgets.veil(255 - part_of(255, (fades_in ? arriving : 1) * (scene == EndingScene::shade ? 1 : leaving)));

    const float bars = eased(ticks_, 0, fade);
    const int foot = part_of(view::canvas_height - ending_words_top, bars);
    gfx::fill(widgets.canvas, {0, 0, view::canvas_width, part_of(24, bars)}, {colors::ink});
    gfx::fill(widgets.canvas, {0, view::canvas_height - foot, view::canvas_width, foot}, {colors::ink});

    const content::Catalogue& catalogue = services_.art.catalogue;
    constexpr std::array<std::string_view, scene_count> keys{"ending.throne", "ending.vault", "ending.shade",
                                                             "ending.morning"};
    const auto lines = view::fitted_lines(widgets.art.large_font, catalogue.text(keys.at(number)), 590, 3);
    int y = (ending_words_top + view::canvas_height - static_cast<int>(lines.size()) * 18) / 2;
    for (int begins = 20; const std::string& line : lines) {
        widgets.heading(line, {ending_middle, y}, colors::text, 1,
                        part_of(255, eased(ticks, begins, begins + fade) * leaving));
        y += 18;
        begins += 70;
    }
    widgets.text(catalogue.text("ending.skip"), {view::canvas_width - 8, 5}, colors::dim, gfx::Align::right,
                 part_of(255, bars));
}

/// Each stands chained to a box with its name. One by one the wires break, and they rise in gold.
void EndingScreen::draw_freed_kinds(const view::Widgets& widgets, int ticks) const {
    const sim::World& world = gate_->simulation.world();
    constexpr std::size_t most_kinds = 10;
    std::vector<const sim::Species*> kinds;
    for (const auto& species : world.rules().roster.all()) {
        if (!world.tuning().monsters.of(species->name).boss && !species->is_fixture() &&
            kinds.size() < most_kinds)
            kinds.push_back(species.get());
    }
    widgets.veil(255);
    for (int ring = 8; ring > 0; --ring)
        gfx::fill_ellipse(widgets.canvas, {ending_middle, 20},
                          view::Pixels{52, 34} * static_cast<float>(ring),
                          {colors::violet[3], part_of(22, 0.4F + 0.6F * eased(ticks, 40, 240))});

    const int count = static_cast<int>(kinds.size());
    constexpr gfx::Point hub{ending_middle, 286};
    constexpr int rail = 270;
    for (int number = 0; number < count; ++number) {
        const int freed_at = 60 + number * 7 % count * 14;
        const float freed = eased(ticks, freed_at, freed_at + 20);
        const gfx::Point box{ending_middle + (number * 2 + 1 - count) * 30, 250};
        const int held = part_of(255, 1 - freed);
        gfx::line(widgets.canvas, {hub.x, rail}, {box.x, rail}, {colors::blood[2], held});
        gfx::line(widgets.canvas, {box.x, rail}, box - gfx::Point{0, 24}, {colors::blood[2], held});
        view::charts::paint_name_plate(
            widgets,
            view::fitted(widgets.art.font, view::monster_name(widgets.catalogue, kinds[number]->name), 48),
            box, {.opacity = std::max(held, 50)});

        const view::Costume& costume = widgets.art.costume(*kinds[number]);
        const gfx::Point feet =
            box - gfx::Point{0, 22 + part_of(70 + number % 3 * 26, eased(ticks, freed_at, freed_at + 190))};
        for (int ring = 1; ring <= 3; ++ring)
            gfx::fill_ellipse(widgets.canvas, feet - gfx::Point{0, costume.height() / 2},
                              view::Pixels{static_cast<float>(12 + ring * 7)},
                              {colors::gold, part_of(16, freed)});
        costume.sheet().draw(widgets.canvas, costume.resting_frame(), feet,
                             {.wash = gfx::mix(colors::steel[3], colors::gold, part_of(255, freed)),
                              .wash_keeps_shading = true});
    }
}

void EndingScreen::draw_gate(const view::Widgets& widgets, int ticks) {
    const sim::World& world = gate_->simulation.world();
    const gfx::Point feet = gate_->picture.draw_room(widgets.canvas, world, 1).feet(world.hero());

    // His twin is the kind that mirrors him. It comes to his side, and then into him.
    const auto kinds = world.rules().roster.all();
    const auto twin = std::ranges::find_if(
        kinds, [&](const auto& species) { return world.tuning().monsters.of(species->name).mirrors_grafts; });
    if (twin != kinds.end()) {
        const view::Costume& costume = widgets.art.costume(**twin);
        const float joined = eased(ticks, 170, 260);
        costume.sheet().draw(widgets.canvas, costume.resting_frame(),
                             feet + gfx::Point{part_of(46, 1 - joined), 0},
                             {.opacity = part_of(255, eased(ticks, 30, 80) * (1 - eased(ticks, 220, 265)))});
        const float spread = eased(ticks, 250, 320);
        if (spread > 0)
            gfx::ring(widgets.canvas, feet, view::Pixels{90, 45} * spread + 4.0F, 2,
                      {colors::gold, part_of(255, 1 - spread)});
    }
    draw_morning(widgets.canvas, ticks, eased(ticks, 250, scene_ticks + 120));
    draw_open_chart(widgets, feet - gfx::Point{0, widgets.art.hero_costume().height() + 16},
                    ticks - scene_ticks);
}

}  // namespace screens

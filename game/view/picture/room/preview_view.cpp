#include "game/view/picture/room/preview_view.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <glm/common.hpp>

#include "game/view/picture/actors/ghosts.hpp"
#include "game/view/picture/actors/monster_signs.hpp"
#include "game/view/picture/hud/action_badge.hpp"
#include "game/view/picture/hud/keeping_clear.hpp"
#include "game/view/picture/hud/wording.hpp"
#include "game/view/picture/room/floor_marks.hpp"
#include "game/view/picture/room/lessons.hpp"

namespace view {
namespace {

constexpr gfx::Color preview_color = colors::ghost[1];

gfx::Point middle_of_rect(gfx::Rect rect) { return {rect.x + rect.width / 2, rect.y + rect.height / 2}; }

/// Its dashes march toward its head.
void draw_dashed_way(const Frame& frame, gfx::Point from, gfx::Point to) {
    constexpr int period = 10;
    const float length = glm::distance(Pixels{from}, Pixels{to});
    const Pixels way = sim::unit_or(Pixels{to - from}, {1, 0});
    const auto at = [&](float along) { return from + snapped(way * std::clamp(along, 0.0F, length)); };
    for (const bool is_core : {false, true}) {
        const gfx::Ink ink = is_core ? unlit(preview_color) : unlit(colors::ink);
        const int width = is_core ? 2 : 4;
        for (int dash = frame.now / 3 % period; static_cast<float>(dash) < length - 8; dash += period)
            gfx::line(frame.canvas, at(static_cast<float>(dash)), at(static_cast<float>(dash) + 4), ink,
                      width);
        for (const float degrees : {-140.0F, 140.0F})
            gfx::line(frame.canvas, to, to + snapped(sim::rotated(way, degrees) * 8.0F), ink, width);
    }
}

/// Where the maker would stand when the attack is over.
sim::Vec end_of_makers_way(const sim::TradePreview& preview) {
    using enum sim::AttackVerb;
    if (preview.falls_in_at) return *preview.falls_in_at;
    const sim::Area& area = preview.areas.front();
    switch (preview.attack.verb) {
        case charge:
        case trample:
        case dash: return area.origin + area.aim * std::max(0.0F, area.reach - area.spread / 2);
        case leap:
        case emerge:
        case combo: return area.origin;
        default: return preview.from;
    }
}

/// With room for arms and a shadow.
gfx::Rect bracketed_figure(const Frame& frame, const Art& art, const sim::Actor& actor) {
    const gfx::Rect body = figure_of(frame, art, actor);
    return {body.x - 4, body.y - 2, body.width + 8, body.height + 7};
}

void pick_out(const Frame& frame, const Art& art, const sim::Monster& monster, gfx::Color color) {
    const Costume& costume = art.costume(monster);
    draw_halo(frame.canvas, costume.sheet(), costume.frame_of(monster), frame.feet(monster), {color});
}

/// The four corners of a gunsight.
void draw_brackets(gfx::Image& canvas, gfx::Rect round, gfx::Color color) {
    const int arm = std::min(7, round.width / 3);
    for (const int rim : {1, 0}) {
        const gfx::Ink ink{rim > 0 ? colors::ink : color};
        for (const bool is_right : {false, true}) {
            for (const bool is_low : {false, true}) {
                const auto corner = [&](int width, int height) {
                    return gfx::Rect{is_right ? round.right() - width : round.x,
                                     is_low ? round.bottom() - height : round.y, width, height};
                };
                gfx::fill(canvas, corner(arm, 2).grown(rim), ink);
                gfx::fill(canvas, corner(2, arm).grown(rim), ink);
            }
        }
    }
}

constexpr int skull_width = 9;

void draw_small_skull(gfx::Image& canvas, gfx::Point corner, gfx::Color bone, gfx::Color hollow) {
    for (const gfx::Rect part : {gfx::Rect{1, 0, 7, 7}, gfx::Rect{0, 1, 9, 5}, gfx::Rect{2, 7, 5, 2}})
        gfx::fill(canvas, {corner.x + part.x, corner.y + part.y, part.width, part.height}, {bone});
    for (const gfx::Rect part : {gfx::Rect{1, 3, 3, 2}, gfx::Rect{5, 3, 3, 2}, gfx::Rect{4, 5, 1, 1},
                                 gfx::Rect{3, 8, 1, 1}, gfx::Rect{5, 8, 1, 1}})
        gfx::fill(canvas, {corner.x + part.x, corner.y + part.y, part.width, part.height}, {hollow});
}

/// What would happen to one body.
struct Fate {
    std::string words;
    gfx::Color pen = preview_color;
    gfx::Color paper = colors::ink;
    bool dies = false;

    /// It is dark on light, and so stands out from the rest with no colour.
    [[nodiscard]] static Fate death(std::string words) {
        return {std::move(words), colors::ink, preview_color, true};
    }

    [[nodiscard]] gfx::Point size(const gfx::Font& font) const {
        return {font.width(words) + 6 + (dies ? skull_width + 2 : 0),
                std::max(font.ink_bounds(words).height, skull_width) + 4};
    }

    void draw(const Widgets& widgets, gfx::Rect plate) const {
        gfx::rounded_box(widgets.canvas, plate, {paper}, pen);
        if (dies)
            draw_small_skull(widgets.canvas, {plate.x + 3, plate.y + (plate.height - skull_width) / 2}, pen,
                             paper);
        const gfx::Rect ink = widgets.font.ink_bounds(words);
        widgets.font.draw(widgets.canvas, words,
                          {plate.right() - 3, plate.y + (plate.height - ink.height) / 2 - ink.y},
                          {pen, gfx::Align::right});
    }
};

Fate fate_of_healed(const content::Catalogue& catalogue, const sim::TradePreview& preview) {
    const bool is_hero = preview.healed->role == sim::Role::hero;
    const bool is_spent = preview.healed->times_mended() >= preview.attack.mends;
    const int healing = is_hero ? preview.attack.hero_healing : preview.attack.healing;
    return {fmt::format("{} +{}", catalogue.text(is_hero ? "preview.heals_you" : "preview.heals"),
                        is_spent ? 0 : healing),
            colors::green};
}

struct Marked {
    std::uint32_t key;  ///< For `SignPlaces`.
    gfx::Rect figure;
    Fate fate;
};

/// Marks everyone whom the attack would touch, and gives the plates that go beside them. A swarm shares one.
std::vector<Marked> mark_fates(const Widgets& widgets, const Frame& frame, const sim::TradePreview& preview) {
    constexpr std::size_t most_fates = 6;
    constexpr std::uint32_t key_of_the_blow = ~0U;
    const Art& art = widgets.art;
    const sim::Monster& maker = *preview.maker;
    std::vector<Marked> marked;
    const auto mark = [&](const sim::Actor& actor, gfx::Color color, Fate fate) {
        const gfx::Rect figure = bracketed_figure(frame, art, actor);
        draw_brackets(frame.canvas, figure, color);
        if (marked.size() < most_fates) marked.push_back({actor.id.serial, figure, std::move(fate)});
    };
    if (preview.hurts_hero)
        mark(maker.scene().hero(), colors::danger,
             {std::string{widgets.catalogue.text("preview.hits_you")}, colors::white, colors::blood[2]});
    if (const sim::Actor& hero = maker.scene().hero(); !preview.hurts_hero && preview.healed != &hero)
        marked.push_back({hero.id.serial,
                          bracketed_figure(frame, art, hero),
                          {std::string{widgets.catalogue.text("preview.misses_you")}, colors::white}});
    if (preview.healed != nullptr)
        mark(*preview.healed, colors::green, fate_of_healed(widgets.catalogue, preview));
    if (preview.falls_in_at) {
        gfx::Rect figure = bracketed_figure(frame, art, maker);
        const gfx::Point moved = frame.at(*preview.falls_in_at) - frame.feet(maker);
        figure.x += moved.x;
        figure.y += moved.y;
        marked.push_back(
            {~maker.id.serial, figure, Fate::death(std::string{widgets.catalogue.text("preview.falls_in")})});
    }
    int swarm_deaths = 0;
    for (const auto& [victim, damage] : preview.victims) {
        pick_out(frame, art, *victim, preview_color);
        if (victim->basics.swarms && damage >= victim->health) {
            ++swarm_deaths;
            continue;
        }
        const std::string loss = fmt::format("-{}", damage);
        mark(*victim, preview_color, damage >= victim->health ? Fate::death(loss) : Fate{loss});
    }

    const sim::Area& blow = preview.areas.front();
    const gfx::Point middle =
        frame.at(blow.origin + blow.aim * (blow.shape == sim::Area::Shape::circle ? 0 : blow.reach * 0.6F));
    const gfx::Rect in_the_blow = gfx::Rect{middle.x, middle.y, 0, 0}.grown(4);
    if (swarm_deaths > 0)
        marked.push_back({key_of_the_blow, in_the_blow, Fate::death(fmt::format("x{}", swarm_deaths))});
    if (preview.victims.empty() && preview.healed == nullptr && !preview.falls_in_at)
        marked.push_back({key_of_the_blow,
                          in_the_blow,
                          {std::string{widgets.catalogue.text("preview.hits_nobody")}, colors::text}});

    return marked;
}

/// The sign over the maker: its own action, struck out, then an arrow, and the hero's with its name.
class TradeSign {
public:
    TradeSign(const Widgets& widgets, const sim::TradePreview& preview)
        : widgets_{widgets},
          going_{*preview.maker->current_move()},
          coming_{preview.attack.move},
          name_{fitted(widgets.font, state_label(widgets.catalogue, *coming_.species, coming_.state), 110)} {}

    [[nodiscard]] gfx::Point size() const {
        return {badge_width * 2 + arrow_width + widgets_.font.width(name_) + 10, badge_width + 4};
    }

    void draw(gfx::Rect plate, gfx::Point maker) const {
        gfx::Image& canvas = widgets_.canvas;
        draw_tail(plate, maker);
        gfx::rounded_box(canvas, plate, {colors::ink, 235}, colors::white);
        const gfx::Point going{plate.x + 2 + badge_width / 2, middle_of_rect(plate).y};
        const gfx::Point coming = going + gfx::Point{badge_width + arrow_width, 0};
        draw_badge(widgets_, going_, going, {BadgeRing::threat, BadgeSize::small, 190});
        gfx::line(canvas, going + gfx::Point{-8, 8}, going + gfx::Point{8, -8}, {colors::white});
        const gfx::Point tip = coming - gfx::Point{badge_width / 2 + 2, 0};
        gfx::fill(canvas, {tip.x - 8, tip.y - 1, 5, 3}, {preview_color});
        for (int back = 0; back < 4; ++back)
            gfx::fill(canvas, {tip.x - back, tip.y - back, 1, back * 2 + 1}, {preview_color});
        draw_badge(widgets_, coming_, coming, {BadgeRing::given, BadgeSize::small});
        const gfx::Rect ink = widgets_.font.ink_bounds(name_);
        widgets_.font.draw(canvas, name_, coming + gfx::Point{badge_width / 2 + 3, -ink.y - ink.height / 2},
                           {preview_color});
    }

private:
    static constexpr int badge_width = badge_radius(BadgeSize::small) * 2;
    static constexpr int arrow_width = 12;

    /// As a speech bubble has, and as white as the line round the maker.
    void draw_tail(gfx::Rect plate, gfx::Point maker) const {
        const Pixels root{
            glm::clamp(maker, plate.corner() + 5, gfx::Point{plate.right(), plate.bottom()} - 5)};
        const Pixels across = sim::sideways(sim::unit_or(Pixels{maker} - root, {0, 1}));
        for (const bool is_core : {false, true}) {
            for (int strand = -8; strand <= 8; ++strand) {
                gfx::line(widgets_.canvas, snapped(root + across * (static_cast<float>(strand) / 2)), maker,
                          {is_core ? colors::white : colors::ink}, is_core ? 1 : 3);
            }
        }
    }

    const Widgets& widgets_;
    sim::Move going_;
    sim::Move coming_;
    std::string name_;
};

/// Bodies, what floats over them, the key that cuts, and the corners of the HUD.
void note_obstacles(SignPlaces& places, const Frame& frame, const Art& art, const sim::World& world,
                    gfx::Point held) {
    places.clear_obstacles();
    const gfx::Rect hero = figure_of(frame, art, world.hero());
    places.avoid(hero.grown(3), 20);
    places.avoid({middle_of_rect(hero).x - 9, hero.y - 24, 18, 20}, 10);
    places.avoid(badge_bounds(held, BadgeSize::small), 8);
    places.avoid({0, 0, 152, 46}, 6);
    places.avoid({canvas_width - 168, 0, 168, 36}, 6);
    places.avoid({0, canvas_height - 46, 220, 46}, 12);
    places.avoid({canvas_width - 168, canvas_height - 52, 168, 52}, 3);
    for (const sim::Monster* monster : world.monsters()) {
        if (!monster->alive() || monster->basics.swarms) continue;
        places.avoid(figure_of(frame, art, *monster), 6);
        places.avoid(area_of_signs(frame, art, *monster), 2);
    }
}

/// Roughly, as squares along its middle.
void avoid_area(SignPlaces& places, const Frame& frame, const sim::Area& area) {
    constexpr int most_squares = 16;
    const bool is_round = area.shape == sim::Area::Shape::circle;
    const float side = is_round                               ? area.reach * 1.8F
                       : area.shape == sim::Area::Shape::lane ? std::max(area.spread, 0.5F)
                                                              : area.reach;
    const int squares = std::clamp(static_cast<int>(area.reach / std::max(side, 0.1F)), 1, most_squares);
    const int half = static_cast<int>(side * pixels_per_metre / 2);
    for (int square = 0; square < squares; ++square) {
        const float along = is_round ? 0 : area.reach * share_of(square * 2 + 1, squares * 2);
        const gfx::Point middle = frame.at(area.origin + area.aim * along);
        places.avoid({middle.x - half, middle.y - half, half * 2, half * 2}, 2);
    }
}

/// He often stands in the attack that he has just given, with a full blade again. He must read that attack
/// first, so the next trade waits until there is just time to choose.
bool is_too_soon(const sim::TradePreview& preview) {
    constexpr int reading_ticks = 10;
    const sim::Monster& maker = *preview.maker;
    return maker.makes_a_given_attack() &&
           maker.warning_left() > maker.scene().tuning().opening_ticks() + reading_ticks;
}

}  // namespace

void PreviewView::prepare(const sim::World& world) {
    if (std::exchange(asked_at_, world.now()) == world.now()) return;
    preview_ = world.stop_left() == 0 ? sim::preview_trade(world.hero()) : std::nullopt;
    if (preview_ && is_too_soon(*preview_)) preview_.reset();
    if (!preview_) places_ = {};
}

void PreviewView::draw_floor(const Frame& frame, const Art& art) const {
    if (!preview_) return;
    for (const sim::Area& area : preview_->areas) draw_preview_stripes(frame, area);

    const sim::Monster& maker = *preview_->maker;
    const sim::Area& blow = preview_->areas.front();
    const sim::Vec end = end_of_makers_way(*preview_);
    const auto draw_way = [&](sim::Vec from, sim::Vec to, float short_by) {
        constexpr float shortest = 0.7F;
        if (glm::distance(from, to) - short_by < shortest) return;
        draw_dashed_way(frame, frame.at(from), frame.at(to - glm::normalize(to - from) * short_by));
    };
    draw_way(maker.position, preview_->from, maker.radius);
    draw_way(preview_->from, end, maker.radius);
    // What it throws or calls up has an arrow too, or nothing would tie that place to it.
    if (end == preview_->from) {
        const sim::Area& far = preview_->areas.size() > 1 ? preview_->areas[1] : blow;
        if (far.shape == sim::Area::Shape::circle) draw_way(end, far.origin, far.reach);
        if (far.shape == sim::Area::Shape::lane) draw_way(end, far.origin + far.aim * far.reach, 0.15F);
    }
    if (glm::distance(end, maker.position) < 1) return;
    const Costume& costume = art.costume(maker);
    const sim::Direction facing = input::nearest_direction(sim::unit_or(end - maker.position, maker.aim));
    Ghost{costume.sheet(), costume.frame_of(maker.shown_state(), facing, {.length = 1000}), frame.at(end),
          Whose::given, 200}
        .draw(frame.canvas);
}

void PreviewView::draw_signs(const Widgets& widgets, const Frame& frame, const sim::World& world,
                             gfx::Point held) {
    if (!preview_) return;
    const Art& art = widgets.art;
    const sim::Monster& maker = *preview_->maker;
    note_obstacles(places_, frame, art, world, held);
    places_.avoid(area_of_offered_keys(widgets, frame, world), 20);
    for (const sim::Area& area : preview_->areas)
        draw_preview_rim(frame, area, figure_of(frame, art, world.hero()));
    for (const sim::Area& area : preview_->areas) avoid_area(places_, frame, area);
    if (const sim::Vec step = preview_->from - maker.position; step != sim::Vec{})
        avoid_area(places_, frame,
                   {sim::Area::Shape::lane, maker.position, glm::normalize(step), glm::length(step), 1});
    pick_out(frame, art, maker, colors::white);

    // The small plates choose first, since only their place says whose they are.
    const std::vector<Marked> marked = mark_fates(widgets, frame, *preview_);
    for (const Marked& one : marked) places_.avoid(one.figure, 2);
    for (const auto& [key, figure, fate] : marked)
        fate.draw(widgets, places_.place(key, fate.size(widgets.font), figure, SignPlaces::Side::below));

    const TradeSign sign{widgets, *preview_};
    const gfx::Rect body = figure_of(frame, art, maker);
    const int top = area_of_signs(frame, art, maker).y;
    const gfx::Rect plate = places_.place(
        maker.id.serial, sign.size(),
        gfx::Rect{body.x, top + 5, body.width, body.bottom() - top - 5}.grown(8), SignPlaces::Side::above);
    sign.draw(plate,
              glm::clamp(middle_of_rect(plate), body.corner(), gfx::Point{body.right(), body.bottom()}));
    art.layout_log->note(gfx::LayoutLog::Part::picture, plate);
}

}  // namespace view

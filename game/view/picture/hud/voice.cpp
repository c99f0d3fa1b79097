#include "game/view/picture/hud/voice.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "game/sim/dungeon/encounter.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/scene/event.hpp"
#include "game/view/picture/effects/boss_scene.hpp"
#include "game/view/picture/hud/mode_hud.hpp"

namespace view {
namespace {

constexpr int longest_line_ticks = 360;

bool begins_a_floor(const sim::World& world) {
    const sim::RoomStart& start = world.start();
    if (!hud_of(world).tells_of_floors || world.now() != 1) return false;
    const sim::RoomPlan* last =
        start.visited.empty() ? nullptr : world.rules().find_room(start.visited.back());
    return start.visited.empty() || (last != nullptr && last->floor < world.plan().floor);
}

std::string line_of(const sim::Monster& boss, const sim::Event& event, const content::Catalogue& catalogue) {
    const auto key = [&](std::string_view moment) { return fmt::format("voice.{}.{}", boss.kind(), moment); };
    if (event.is<sim::event::Entrance>()) return key("entrance");
    if (event.is<sim::event::Foresight>()) return key("foresight");
    if (event.is<sim::event::Death>()) return key("death");
    const auto* phase = event.as<sim::event::Phase>();
    if (phase == nullptr) return {};
    const std::string own = key(fmt::format("phase{}", phase->number));
    return catalogue.has(own) ? own : key("again");
}

}  // namespace

std::string line_called_for(const sim::World& world, const content::Catalogue& catalogue) {
    for (const sim::Event& event : world.events()) {
        const sim::Actor* actor = world.find(event.actor);
        if (actor == nullptr || actor->role != sim::Role::monster) continue;
        const auto& monster = static_cast<const sim::Monster&>(*actor);
        if (!monster.basics.boss) continue;
        if (std::string key = line_of(monster, event, catalogue); catalogue.has(key)) return key;
    }
    const std::string key = begins_a_floor(world) ? fmt::format("voice.floor.{}", world.plan().floor) : "";
    return catalogue.has(key) ? key : "";
}

void Voice::follow(const sim::World& world, const content::Catalogue& catalogue) {
    const std::string key = line_called_for(world, catalogue);
    // The same event may come again while its line is showing.
    if (key.empty() || (line_ == catalogue.text(key) && world.now() - began_at_ < longest_line_ticks)) return;
    line_ = catalogue.text(key);
    began_at_ = world.now();
    place_ = {};
    is_spoken_ = !begins_a_floor(world);
}

int Voice::length() const { return std::min(90 + static_cast<int>(line_.size()) * 3, longest_line_ticks); }

bool Voice::is_speaking(const sim::World& world) const {
    return !line_.empty() && world.now() - began_at_ < length() && world.hero().alive() &&
           world.encounter().cards.empty();
}

void Voice::draw(const Widgets& widgets, const SeeThrough& see_through, const sim::World& world,
                 const Obstacles& obstacles, int bottom) {
    if (!is_speaking(world)) return;
    const int age = world.now() - began_at_;
    const sim::Monster* boss = master_in(world);
    const bool hides_no_danger = boss != nullptr && (boss->has_tag(sim::Tag::entrance) || !boss->alive());
    const int opacity = std::min({255, age * 16, (length() - age) * 10});
    const auto rows = fitted_lines(widgets.font, line_, widgets.preferences.large_text ? 480 : 400, 2);
    const int row_height = widgets.font.line_height(line_) + 1;
    const auto width_of = [&](const std::string& row) { return widgets.font.width(row) + 12; };
    const gfx::Point size{width_of(std::ranges::max(rows, {}, width_of)),
                          static_cast<int>(rows.size()) * row_height};
    // The hero comes in where the line usually is.
    area_ = place_.find(size, entrance_progress(world) < 1 ? canvas_height / 2 : bottom - size.y - 1, bottom,
                        obstacles);
    if (area_.empty()) return;
    int top = area_.y + 1;
    for (const std::string& row : rows) {
        const int width = width_of(row);
        const gfx::Rect strip{(canvas_width - width) / 2, top - 1, width, row_height};
        const auto paint = [&] {
            gfx::fill(widgets.canvas, strip, {colors::ink, opacity * 2 / 5});
            widgets.text(row, {canvas_width / 2, top}, is_spoken_ ? colors::violet[0] : colors::text,
                         gfx::Align::centre, opacity);
        };
        hides_no_danger ? paint() : see_through.draw(strip, paint);
        top += row_height;
    }
}

}  // namespace view

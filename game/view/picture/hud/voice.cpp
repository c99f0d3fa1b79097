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
    if (event.is<sim::event::Shed>()) return key("shed");
    if (const auto* learn = event.as<sim::event::Learn>()) return key(fmt::format("learn.{}", learn->habit));
    if (const auto* swap = event.as<sim::event::Swap>())
        return key(swap->other.state == fsm::none ? "trade" : "swap");
    // Between phases it has more to say than that.
    if (event.is<sim::event::Regrow>()) return boss.has_tag(sim::Tag::rewire) ? "" : key("regrow");
    const auto* phase = event.as<sim::event::Phase>();
    if (phase == nullptr) return {};
    const std::string own = key(fmt::format("phase{}", phase->number));
    return catalogue.has(own) ? own : key("again");
}

/// What it does again and again, it remarks on once. That breaks into another line only while time stands
/// still.
bool is_a_remark(std::string_view key) {
    return key.ends_with(".regrow") || key.ends_with(".swap") || key.ends_with(".trade");
}

}  // namespace

std::vector<std::string> lines_called_for(const sim::World& world, const content::Catalogue& catalogue) {
    std::vector<std::string> keys;
    std::vector<std::string> of_phases;  // These can wait, since the others go with something to be seen.
    for (const sim::Event& event : world.events()) {
        const sim::Actor* actor = world.find(event.actor);
        if (actor == nullptr || actor->role != sim::Role::monster) continue;
        const auto& monster = static_cast<const sim::Monster&>(*actor);
        if (!monster.basics.boss) continue;
        std::string key = line_of(monster, event, catalogue);
        if (catalogue.has(key) && std::ranges::count(keys, key) == 0)
            (event.is<sim::event::Phase>() ? of_phases : keys).push_back(std::move(key));
    }
    keys.insert(keys.end(), of_phases.begin(), of_phases.end());
    if (keys.empty() && begins_a_floor(world)) {
        if (std::string key = fmt::format("voice.floor.{}", world.plan().floor); catalogue.has(key))
            keys.push_back(std::move(key));
    }
    return keys;
}

void Voice::follow(const sim::World& world, const content::Catalogue& catalogue) {
    std::vector<std::string> keys = lines_called_for(world, catalogue);
    std::erase_if(keys, [&](const std::string& key) {
        // The same event may come again while its line is showing.
        if (!is_a_remark(key))
            return line_ == catalogue.text(key) && world.now() - began_at_ < longest_line_ticks;
        return std::ranges::count(remarks_made_, key) > 0 || (is_speaking(world) && world.stop_left() == 0);
    });
    if (!keys.empty()) {
        waiting_ = std::move(keys);
        say_next(world, catalogue);
    } else if (!waiting_.empty() && world.now() - began_at_ >= length()) {
        say_next(world, catalogue);
    }
}

void Voice::say_next(const sim::World& world, const content::Catalogue& catalogue) {
    if (is_a_remark(waiting_.front())) remarks_made_.push_back(waiting_.front());
    line_ = catalogue.text(waiting_.front());
    waiting_.erase(waiting_.begin());
    began_at_ = world.now();
    place_ = {};
    is_spoken_ = !begins_a_floor(world);
}

int Voice::length() const {
    const int least = waiting_.empty() ? 90 : 30;
    return std::min(least + static_cast<int>(line_.size()) * 3, longest_line_ticks);
}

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

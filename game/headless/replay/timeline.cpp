#include "game/headless/replay/timeline.hpp"

#include <algorithm>

#include "game/sim/scene/event.hpp"

namespace headless {

Timeline::Timeline(std::shared_ptr<const sim::Rules> rules, const sim::RoomStart& start)
    : rules_{std::move(rules)}, rooms_{{0, start}} {
    constexpr std::size_t seconds = 3600;
    constexpr std::size_t keys_a_second = 20;
    entries_.reserve(seconds * keys_a_second);
    hashes_.reserve(seconds);
    hits_taken_.reserve(seconds);
}

void Timeline::add(const Command& command) {
    if (const auto* change = std::get_if<input::Change>(&command)) {
        entries_.push_back({.tick = length_, .change = *change});
    } else {
        entries_.push_back({.tick = length_, .other = static_cast<int>(others_.size())});
        others_.push_back(command);
    }
}

void Timeline::add_tick(const Session& session) {
    const sim::World& world = session.world();
    if (world.now() == 1 && length_ > 0) rooms_.push_back({length_, world.start()});
    ++length_;
    const auto hits_hero = [&](const sim::Event& event) {
        return event.is<sim::event::Hit>() && event.actor == world.hero().id;
    };
    if (std::ranges::any_of(world.events(), hits_hero)) hits_taken_.push_back(length_);
    if (length_ % sim::ticks_per_second == 0) add_hash(session);
}

bool Timeline::add_hash(const Session& session) {
    if (length_ == 0 || (!hashes_.empty() && hashes_.back().tick == length_)) return false;
    hashes_.push_back({length_, session.world().hash()});
    return true;
}

void Timeline::truncate(int tick) {
    length_ = tick;
    std::erase_if(entries_, [&](const Entry& entry) {
        return entry.tick > tick || (entry.tick == tick && entry.is_key());
    });
    std::erase_if(rooms_, [&](const Room& room) { return room.tick > 0 && room.tick >= tick; });
    std::erase_if(hashes_, [&](const Hash& hash) { return hash.tick > tick; });
    std::erase_if(hits_taken_, [&](int hit) { return hit > tick; });
}

Command Timeline::command(const Entry& entry) const {
    return entry.is_key() ? Command{entry.change} : others_.at(entry.other);
}

std::span<const Timeline::Entry> Timeline::entries_at(int tick) const {
    const auto found = std::ranges::equal_range(entries_, tick, {}, &Entry::tick);
    return {found.begin(), found.end()};
}

const Timeline::Room& Timeline::room_at(int tick) const {
    return *(std::ranges::lower_bound(rooms_, std::max(tick, 1), {}, &Room::tick) - 1);
}

void Timeline::run_next_tick(Session& session) const {
    const int room_tick = session.ticks() - session.world().now();
    for (const Entry& entry : entries_at(session.ticks())) {
        if (entry.follows_start(room_tick)) session.apply(command(entry));
    }
    session.tick();
}

}  // namespace headless

#include "game/headless/replay/timeline_text.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "game/content/mods/link.hpp"
#include "game/content/mods/room_ids.hpp"
#include "game/headless/expectation.hpp"
#include "game/headless/script_writer.hpp"
#include "game/sim/hero/hero.hpp"
#include "game/sim/monsters/monster.hpp"

namespace headless {
namespace {

std::string played_text(const Timeline& timeline, const Timeline::Room& from, int end,
                        std::span<const Timeline::Hash> hashes) {
    std::string text;
    int written = from.tick;
    const auto wait_until = [&](int tick) {
        if (tick > written) append_wait(text, tick - std::exchange(written, tick));
    };
    for (int tick = from.tick; tick < end;) {
        for (const Timeline::Entry& entry : timeline.entries_at(tick)) {
            if (!entry.follows_start(from.tick)) continue;
            wait_until(tick);
            text += command_text(timeline.command(entry));
        }
        ++tick;
        if (hashes.empty() || hashes.front().tick != tick) continue;
        wait_until(tick);
        append_checkpoint(text, hashes.front().value);
        hashes = hashes.subspan(1);
    }
    wait_until(end);
    return text;
}

std::string expectations_of(const sim::Actor& actor) {
    constexpr double centimetre = 0.01;
    constexpr auto wanted = std::to_array<std::string_view>(
        {"state", "condition", "x", "y", "facing", "hp", "mana", "wave", "kills"});
    constexpr auto of_creatures = std::to_array<std::string_view>({"x", "y", "facing", "hp"});
    std::string text = "\n";
    for (const Field& field : actor_fields()) {
        if (std::ranges::count(wanted, field.name) == 0) continue;
        if (actor.role == sim::Role::fixture && std::ranges::count(of_creatures, field.name) > 0) continue;
        const std::optional<FieldValue> value = field.read(actor);
        if (!value) continue;
        const bool is_place = field.name == "x" || field.name == "y";
        const Expectation expectation{actor.name, std::string{field.name}, Comparison::equal, *value,
                                      is_place ? centimetre : 0};
        text += fmt::format("expect {}\n", to_text(expectation));
    }
    return text;
}

std::vector<const sim::Actor*> actors_to_expect(const sim::World& world, sim::ActorId chosen) {
    constexpr std::size_t most_monsters = 8;
    std::vector<const sim::Actor*> actors{world.monsters().begin(), world.monsters().end()};
    std::ranges::stable_sort(actors, {}, [&](const sim::Actor* actor) {
        return std::pair{!actor->alive(), glm::distance(actor->position, world.hero().position)};
    });
    actors.resize(std::min(actors.size(), most_monsters));
    actors.insert(actors.begin(), {&world.hero(), &world.encounter()});
    if (const sim::Actor* actor = world.find(chosen);
        actor != nullptr && std::ranges::count(actors, actor) == 0)
        actors.push_back(actor);
    return actors;
}

/// All that follows the start.
std::string moment_after_start(const Timeline& timeline, const Session& session, sim::ActorId chosen) {
    const Timeline::Room& room = timeline.room_at(session.ticks());
    std::string text = '\n' + played_text(timeline, room, session.ticks(), {});
    text += "\n# The moment. Keep the lines that say what matters about it.";
    constexpr std::size_t longest_name = 3'000;  // Even in code, it fits a line of a script.
    for (const sim::Actor* actor : actors_to_expect(session.world(), chosen)) {
        if (actor->name.size() <= longest_name) text += expectations_of(*actor);
    }
    return text;
}

}  // namespace

std::string recording_text(const Timeline& timeline, const content::Assets& assets) {
    const Timeline::Room& first = timeline.rooms().front();
    return start_text(first.start, assets) + fingerprint_text(*timeline.rules()) +
           played_text(timeline, first, timeline.length(), timeline.hashes());
}

std::string room_so_far_text(const Timeline& timeline, const Session& session) {
    const int now = session.ticks();
    return fingerprint_text(*timeline.rules()) + played_text(timeline, timeline.room_at(now), now, {}) +
           checkpoint_text(session.world().hash());
}

std::string moment_text(const Timeline& timeline, const Session& session, sim::ActorId chosen,
                        const content::Assets& assets) {
    return start_text(timeline.room_at(session.ticks()).start, assets) +
           moment_after_start(timeline, session, chosen);
}

std::string moment_text(const Timeline& timeline, const Session& session, sim::ActorId chosen,
                        const content::Assets& others, const CarriedRoom& room) {
    std::vector<content::NeededMod> mods = content::needed_mods(others);
    std::erase_if(
        mods, [&](const content::NeededMod& mod) { return content::name_the_same_mod(mod.name, room.mod); });
    mods.push_back({std::string{room.mod}, content::link_text(room.files)});
    sim::RoomStart start = timeline.room_at(session.ticks()).start;
    start.room = content::id_of({std::string{room.mod}, std::string{room.path}});
    return start_text(start, {}, mods) + moment_after_start(timeline, session, chosen);
}

}  // namespace headless

#include "game/headless/script_writer.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/format.h>
#include <fsm/names.hpp>

#include "game/content/mods/room_ids.hpp"
#include "game/headless/script.hpp"
#include "game/headless/script_line.hpp"
#include "game/headless/script_mods.hpp"
#include "game/sim/dungeon/game_mode.hpp"

namespace headless {
namespace {

std::string room_text(const sim::RoomStart& start, const std::filesystem::path& folder) {
    const ModeLine& line = *std::ranges::find(mode_lines, start.mode, &ModeLine::mode);
    if (line.keyword != "room" && line.keyword != "puzzle")
        return fmt::format("{} {}\n", line.keyword, start.horde_size);
    if (!line.name.empty()) return fmt::format("room {}\n", line.name);
    std::filesystem::path file{start.room};
    if (!folder.empty() && !content::place_in_mod(start.room) &&
        (line.keyword == "room" || file.has_extension()))
        file = std::filesystem::proximate(file, folder);
    std::string text = fmt::format("{} {}\n", line.keyword, as_word(file.generic_string()));
    for (const sim::WrittenEdit& edit : start.edits) text += fmt::format("edit {}\n", edit.text);
    return text;
}

std::string carried_text(const sim::RoomStart& start) {
    std::string text;
    const auto carry = [&](std::string_view what, const auto& value) {
        text += fmt::format("carry {} {}\n", what, value);
    };
    if (sim::game_mode(start.mode).maps().whole_run && !start.room.empty())
        carry("room", as_word(start.room));
    for (const std::string& room : start.visited) carry("visited", as_word(room));
    if (start.reward != sim::Reward::none) carry("reward", fsm::name_of(start.reward));
    if (start.random) carry("random", fmt::format("{:016x}", *start.random));
    if (start.health) carry("health", *start.health);
    if (start.mana) carry("mana", *start.mana);
    for (const sim::Enchantment enchantment : sim::all_enchantments()) {
        const int stacks = start.enchantments[enchantment];
        if (stacks > 0) carry("enchantment", fmt::format("{} {}", enchantment.name(), stacks));
        if (start.enchantments.spent.at(enchantment.place)) carry("spent", enchantment.name());
    }
    for (const input::Action action : start.held.keys()) carry("held", fsm::name_of(action));
    if (start.tally.ticks > 0) carry("ticks", start.tally.ticks);
    if (start.tally.kills > 0) carry("kills", start.tally.kills);
    if (start.tally.damage_taken > 0) carry("damage_taken", start.tally.damage_taken);
    if (start.tally.severs > 0) carry("severs", start.tally.severs);
    if (start.tally.trades > 0) carry("trades", start.tally.trades);

    const sim::CarriedBlade& blade = start.blade;
    if (!blade.stolen.move.empty())
        carry("stolen", fmt::format("{} {}", blade.stolen.move, blade.stolen.count));
    for (std::size_t trigger = 0; trigger < sim::trigger_count; ++trigger) {
        const auto& [move, stacks] = blade.grafts.at(trigger);
        if (!move.empty())
            carry("graft", fmt::format("{} {} {}", fsm::names<sim::Trigger>.at(trigger), move, stacks));
    }
    for (const std::string& move : blade.ever_cut) carry("cut", move);
    for (const std::string& move : blade.ever_traded) carry("traded", move);
    return text;
}

template <class Value>
std::string text_by(void (*append)(std::string&, Value), Value value) {
    std::string text;
    append(text, value);
    return text;
}

struct CommandSpeller {
    std::string operator()(input::Change change) const { return text_by(append_change, change); }
    std::string operator()(const Set& set) const { return fmt::format("set {} {}\n", set.key, set.value); }
    std::string operator()(physics::Box wall) const {
        return fmt::format("wall {} {} {} {}\n", wall.low.x, wall.low.y, wall.high.x, wall.high.y);
    }
    std::string operator()(const Hurt& hurt) const {
        return fmt::format("hurt {} {}\n", as_word(hurt.name), hurt.damage);
    }
    std::string operator()(sim::Enchantment enchantment) const {
        return fmt::format("enchant {}\n", enchantment.name());
    }

    std::string operator()(const Steal& steal) const {
        return fmt::format("steal {}\n", steal.move.empty() ? "none" : steal.move);
    }
    std::string operator()(const Give& give) const {
        return fmt::format("give {} {} {}\n", as_word(give.name), as_word(give.state), give.move);
    }
    std::string operator()(const GraftMove& graft) const {
        return fmt::format("graft {} {}\n", fsm::name_of(graft.trigger), graft.move);
    }

    std::string operator()(const sim::Spawn& spawn) const {
        const sim::Placement& placement = spawn.placement;
        return fmt::format("spawn {} {} {}{} facing {}{}{}\n", spawn.kind, placement.position.x,
                           placement.position.y,
                           placement.name.empty() ? "" : " as " + as_word(placement.name),
                           fsm::name_of(placement.facing), placement.side == sim::Side::ally ? " ally" : "",
                           spawn.graft.empty() ? "" : " elite " + spawn.graft);
    }
};

}  // namespace

std::string start_text(const sim::RoomStart& start, const std::filesystem::path& folder,
                       std::span<const content::NeededMod> mods) {
    std::string text = fmt::format("tellblade {}\n", script_version);
    for (const content::NeededMod& mod : mods) text += mod_text(mod);
    text += fmt::format("{}seed {}\n", room_text(start, folder), start.seed);
    for (const auto& [key, value] : start.settings) text += command_text(Set{key, value});
    return text + carried_text(start);
}

std::string start_text(sim::RoomStart start, const content::Assets& assets,
                       const std::filesystem::path& folder) {
    start.room = content::portable_id(assets, start.room);
    return start_text(start, folder, content::needed_mods(assets, start.room));
}

std::string command_text(const Command& command) { return std::visit(CommandSpeller{}, command); }

std::string wait_text(int ticks) { return text_by(append_wait, ticks); }

std::string checkpoint_text(std::uint64_t hash) { return text_by(append_checkpoint, hash); }

std::string fingerprint_text(const sim::Rules& rules) {
    return fmt::format("rules {:016x}\n", rules.fingerprint());
}

void append_change(std::string& text, input::Change change) {
    fmt::format_to(std::back_inserter(text), "{} {}\n", fsm::name_of(change.edge),
                   fsm::name_of(change.action));
}

void append_wait(std::string& text, int ticks) {
    fmt::format_to(std::back_inserter(text), "wait {}\n", ticks);
}

void append_checkpoint(std::string& text, std::uint64_t hash) {
    fmt::format_to(std::back_inserter(text), "checkpoint {:016x}\n", hash);
}

}  // namespace headless

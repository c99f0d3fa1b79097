#include "game/screens/play/play.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "engine/formats/input_error.hpp"
#include "game/content/room_file.hpp"
#include "game/content/rules_files.hpp"
#include "game/headless/replay/timeline_text.hpp"
#include "game/headless/script_writer.hpp"
#include "game/headless/trace.hpp"
#include "game/sim/dungeon/encounter.hpp"
#include "game/sim/hero/hero.hpp"

namespace screens {
namespace {

/// The hash leaves out what only names things.
bool is_same_room(const sim::RoomPlan& first, const sim::RoomPlan& second) {
    const auto outline = [](const sim::RoomPlan& room) {
        sim::Hasher hasher;
        hasher.add(room, room.title, room.bounds.low, room.bounds.high);
        for (const sim::Spawn& spawn : room.spawns) hasher.add(spawn.placement.name);
        return hasher.result();
    };
    return outline(first) == outline(second);
}

bool are_same_rules(const sim::Rules& first, const sim::Rules& second) {
    return first.numbers == second.numbers && std::ranges::equal(first.rooms, second.rooms, is_same_room) &&
           std::ranges::equal(first.rooms, second.rooms, {}, &sim::RoomPlan::id, &sim::RoomPlan::id);
}

/// False unless the script was played under this game's rules, and each of its checkpoints holds.
bool play_again(const headless::Script& script, RunningGame& game) {
    if (script.fingerprint != game.timeline().rules()->fingerprint()) return false;
    for (const headless::Statement& statement : script.statements) {
        if (const auto* command = std::get_if<headless::Command>(&statement.meaning)) game.add(*command);
        const auto* wait = std::get_if<headless::Wait>(&statement.meaning);
        for (int left = wait != nullptr ? wait->ticks : 0; left > 0; --left) {
            game.step();
            game.view().picture.follow(game.world());
        }
        const auto* checkpoint = std::get_if<headless::Checkpoint>(&statement.meaning);
        if (checkpoint != nullptr && checkpoint->hash != game.world().hash()) return false;
    }
    return true;
}

}  // namespace

Play::Play(Services services, const sim::RoomStart& start, Eligibility eligibility,
           const headless::Script* script, std::shared_ptr<const sim::Rules> rules)
    : services_{std::move(services)},
      script_{script},
      game_{std::make_unique<RunningGame>(services_.art, services_.preferences, start, std::move(rules))},
      recorder_{services_.user_folder, services_.recording_names, services_.notices},
      eligibility_{eligibility},
      held_{start.held} {
    waiting_.reserve(input::Input::capacity);
    set_overrides(start.settings);
    script != nullptr ? watch_script() : recorder_.begin(game_->timeline());
}

bool Play::resume(const SavedRun& saved) {
    try {
        const headless::Script script = headless::parse_script(
            headless::start_text(saved.start) + saved.played, run_file_name(1), world().rules().roster);
        auto game = std::make_unique<RunningGame>(art(), services_.preferences, script.start,
                                                  game_->timeline().rules());
        if (!play_again(script, *game)) return false;
        game_ = std::move(game);
    } catch (const formats::InputError&) {
        return false;
    } catch (const headless::BadCommand&) {
        return false;
    }
    recorder_.rewrite(game_->timeline());
    // An option that was in force then may be off now.
    for (const auto& [key, value] : world().rules().numbers) {
        if (world().tuning().find(key)->value() != value) ever_overridden_.insert(key);
    }
    held_ = world().hero().controls.held;
    match_keys({});
    return true;
}

void Play::press(input::Change change) {
    if (held_.apply(change)) waiting_.push_back(change);
}

void Play::match_keys(const input::HeldKeys& held) {
    for (const input::HeldKeys before = held_; const input::Action action : before.keys()) {
        if (!held.has(action)) press({action, input::Edge::release});
    }
    for (const input::Action action : held.keys()) {
        if (input::is_direction(action)) press({action, input::Edge::tilt});
    }
}

void Play::set_overrides(const sim::Numbers& overrides) {
    if (script_ != nullptr) return;
    overrides_ = overrides;
    for (const auto& entry : overrides) ever_overridden_.insert(entry.first);
    overrides_are_due_ = true;
}

void Play::log_script_faults() {
    if (!is_watching()) return;
    for (const headless::Fault& fault : game_->scan()->faults().subspan(faults_reported_))
        log_fault(fault.message);
    faults_reported_ = game_->scan()->faults().size();
}

void Play::reload_rules() {
    const sim::RoomStart& first = game_->timeline().rooms().front().start;
    if (are_same_rules(*content::load_rules(art().assets, first), world().rules())) return reload_picture();
    if (!is_watching()) return restart_under_new_rules(world().start());

    game_ = make_game(script_->start);
    watch_script();
}

void Play::step() {
    const bool is_new = game_->is_live();
    if (is_new && !prepare_next_room()) return;
    try {
        if (is_new) {
            apply_overrides();
            apply_keys();
            recorder_.write_next_tick(game_->timeline());
        }
        if (!game_->step()) return;
        const auto hashes = game_->timeline().hashes();
        if (is_new && !hashes.empty() && hashes.back().tick == game_->now())
            recorder_.write_checkpoint(game_->timeline());
        if (is_new) write_trace();
        game_->view().picture.follow(world());
    } catch (const formats::InputError& error) {
        services_.notices.warn(error.what());
    }
    eligibility_.difficulty =
        std::min(eligibility_.difficulty, static_cast<sim::Difficulty>(world().tuning().combat.difficulty));
    services_.after_tick(*this, is_new);
}

void Play::take_over() {
    if (game_->is_live()) return;
    game_->truncate();
    recorder_.rewrite(game_->timeline());
    overrides_are_due_ = true;
    waiting_.clear();
    match_keys(std::exchange(held_, world().hero().controls.held));
}

void Play::save_moment(sim::ActorId chosen) {
    recorder_.save_moment(headless::moment_text(game_->timeline(), game_->session(), chosen));
}

std::unique_ptr<RunningGame> Play::make_game(const sim::RoomStart& start) const {
    return std::make_unique<RunningGame>(services_.art, services_.preferences, start);
}

void Play::watch_script() {
    game_->read_from(*script_);
    faults_reported_ = 0;
    rules_have_changed_ =
        script_->fingerprint && script_->fingerprint != game_->timeline().rules()->fingerprint();
    if (rules_have_changed_)
        log_fault(fmt::format("{}: the rules have changed since this was recorded", script_->file.string()));
}

void Play::restart_under_new_rules(sim::RoomStart start) {
    if (script_ == nullptr) start.settings = overrides_;
    start.held = held_;
    std::unique_ptr<RunningGame> game = make_game(start);
    eligibility_.sets_records = false;
    write_checkpoint();
    game_ = std::move(game);
    recorder_.begin(game_->timeline());
    waiting_.clear();
}

bool Play::prepare_next_room() {
    // A run's walls were all read at its start, but each room's picture is read at its door.
    const sim::Exit* exit = world().encounter().exit_passed();
    if (exit == nullptr) ticks_in_doorway_ = 0;
    if (exit == nullptr) return true;
    constexpr int ticks_between_tries = 30;
    if (ticks_in_doorway_++ % ticks_between_tries != 0) return false;
    try {
        const sim::RoomPlan on_disk =
            content::read_room(content::room_path(art().assets, exit->room), art().assets).plan;
        if (!is_same_room(on_disk, *world().rules().find_room(exit->room)))
            restart_under_new_rules(game_->start_of_next_room());
        return true;
    } catch (const formats::InputError& error) {
        services_.notices.warn(art().catalogue.text("notice.broken_room", {{"fault", error.what()}}));
        return false;
    }
}

void Play::write_trace() {
    if (!services_.trace) return;
    try {
        services_.trace->write(headless::trace_line(game_->session()));
        services_.trace->flush();  // So that it can be followed as the game is played.
    } catch (const formats::InputError& error) {
        services_.trace.reset();
        services_.notices.warn(art().catalogue.text("notice.no_trace", {{"fault", error.what()}}));
    }
}

void Play::apply_overrides() {
    if (!std::exchange(overrides_are_due_, false) || script_ != nullptr) return;
    // A script's `set` before its first tick belongs to its start, so the same must hold here.
    if (sim::RoomStart start = world().start(); game_->now() == 0) {
        if (std::exchange(start.settings, overrides_) == overrides_) return;
        game_ = make_game(start);
        return recorder_.rewrite(game_->timeline());
    }
    for (const std::string& key : ever_overridden_) {
        const double value = (overrides_.contains(key) ? overrides_ : world().rules().numbers).at(key);
        const auto sets_it = [&](const headless::Timeline::Entry& entry) {
            return !entry.is_key() && std::get<headless::Set>(game_->timeline().command(entry)).key == key;
        };
        // Truncating keeps a `set` of the current tick, which the world has not seen yet.
        if (world().tuning().find(key)->value() != value ||
            std::ranges::any_of(game_->timeline().entries_at(game_->now()), sets_it)) {
            game_->add(headless::Set{key, value});
        }
    }
}

void Play::apply_keys() {
    if (waiting_.empty()) {
        for (const input::Change change : card_pointer_.next_keys(world(), held_)) press(change);
    }
    const auto count = std::min<std::ptrdiff_t>(std::ssize(waiting_), input::Input::capacity);
    for (const input::Change change : std::span{waiting_}.first(count)) game_->add(change);
    waiting_.erase(waiting_.begin(), waiting_.begin() + count);
}

void Play::write_checkpoint() {
    if (game_->add_hash()) recorder_.write_checkpoint(game_->timeline());
}

}  // namespace screens

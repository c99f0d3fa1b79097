#include "game/screens/play/play.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "engine/formats/input_error.hpp"
#include "game/content/room_file.hpp"
#include "game/content/rules_files.hpp"
#include "game/headless/replay/timeline_text.hpp"
#include "game/headless/trace.hpp"
#include "game/sim/dungeon/rules_met.hpp"

namespace screens {
namespace {

/// A room's hash leaves out its names and bounds, so they are added here.
bool is_same_room(const sim::RoomPlan& first, const sim::RoomPlan& second) {
    const auto outline = [](const sim::RoomPlan& room) {
        sim::Hasher hasher;
        hasher.add(room, room.title, room.bounds.low, room.bounds.high);
        for (const sim::Spawn& spawn : room.spawns) hasher.add(spawn.placement.name);
        return hasher.result();
    };
    return outline(first) == outline(second);
}

/// As far as play from that start can tell.
bool are_same_rules(const sim::Rules& first, const sim::Rules& second, const sim::RoomStart& start) {
    return sim::fingerprint_of_rules_met(first, start) == sim::fingerprint_of_rules_met(second, start) &&
           std::ranges::equal(first.rooms, second.rooms, is_same_room) &&
           std::ranges::equal(first.rooms, second.rooms, {}, &sim::RoomPlan::id, &sim::RoomPlan::id);
}

}  // namespace

Play::Play(const Services& services, Outputs& outputs, AfterTick after_tick,
           std::unique_ptr<RunningGame> game, Eligibility eligibility, const headless::Script* script)
    : services_{services},
      trace_{outputs.trace},
      after_tick_{std::move(after_tick)},
      script_{script},
      game_{std::move(game)},
      recorder_{services, outputs.recording_names},
      eligibility_{eligibility},
      held_{world().hero().controls.held} {
    waiting_.reserve(input::Input::capacity);
    if (script != nullptr) {
        watch_script();
        return;
    }
    recorder_.begin(game_->timeline());
    match_keys({});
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
    const std::shared_ptr<const sim::Rules> rules = content::load_rules(art().assets, first);
    if (is_watching()) {
        game_ = std::make_unique<RunningGame>(services_, script_->start, rules);
        watch_script();
    } else if (are_same_rules(*rules, world().rules(), first) && game_->change_rules(rules)) {
        recorder_.rewrite(game_->timeline());  // It names the rules by their fingerprint.
    } else {
        restart_under_new_rules(world().start());
    }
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
        for (const std::string& error : world().chart_errors())
            services_.notices.warn_once(art().catalogue.text("notice.chart_error", {{"fault", error}}));
    } catch (const formats::InputError& error) {
        services_.notices.warn(error);
    }
    eligibility_.difficulty =
        std::min(eligibility_.difficulty, static_cast<sim::Difficulty>(world().tuning().combat.difficulty));
    after_tick_(*this, is_new);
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
    recorder_.save_moment(
        headless::moment_text(game_->timeline(), game_->session(), chosen, services_.art.assets));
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
    auto game = std::make_unique<RunningGame>(services_, start, content::load_rules(art().assets, start));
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
        services_.notices.warn(services_.notices.about("notice.broken_room", error));
        return false;
    }
}

void Play::write_trace() {
    if (!trace_) return;
    try {
        trace_->write(headless::trace_line(game_->session()));
        trace_->flush();  // So that it can be followed as the game is played.
    } catch (const formats::InputError& error) {
        trace_.reset();
        services_.notices.warn(services_.notices.about("notice.no_trace", error));
    }
}

void Play::apply_overrides() {
    if (!std::exchange(overrides_are_due_, false) || script_ != nullptr) return;
    // A script's `set` before its first tick belongs to its start, so the same must hold here.
    if (sim::RoomStart start = world().start(); game_->now() == 0) {
        if (std::exchange(start.settings, overrides_) == overrides_) return;
        game_ = std::make_unique<RunningGame>(services_, start, game_->timeline().rules());
        return recorder_.rewrite(game_->timeline());
    }
    for (const std::string_view key : tuning_keys_of_options()) {
        const double value =
            (overrides_.contains(key) ? overrides_ : world().rules().numbers).find(key)->second;
        const auto sets_it = [&](const headless::Timeline::Entry& entry) {
            return !entry.is_key() && std::get<headless::Set>(game_->timeline().command(entry)).key == key;
        };
        // Truncating keeps a `set` of the current tick, which the world has not seen yet.
        if (world().tuning().find(key)->value() != value ||
            std::ranges::any_of(game_->timeline().entries_at(game_->now()), sets_it)) {
            game_->add(headless::Set{std::string{key}, value});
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

#include "game/screens/play.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "engine/formats/input_error.hpp"
#include "game/headless/replay/tape_text.hpp"
#include "game/headless/trace.hpp"
#include "game/sim/hero/hero.hpp"

namespace screens {

Play::Play(Surroundings surroundings, const sim::RoomStart& start, const headless::Script* script)
    : around_{std::move(surroundings)},
      script_{script},
      recorder_{around_.launch.user_folder, around_.launch.record, around_.notices},
      held_{start.held} {
    waiting_.reserve(input::Input::capacity);
    set_overrides(start.settings);
    begin(start, script != nullptr);
    inspector.start();
}

void Play::press(input::Change change) {
    if (change.edge != input::Edge::release) inspector.note_press();
    queue(change);
}

void Play::match_keys(const input::HeldKeys& held) {
    for (const input::HeldKeys before = held_; const input::Action action : before.keys()) {
        if (!held.has(action)) queue({action, input::Edge::release});
    }
    for (const input::Action action : held.keys()) {
        if (input::is_direction(action)) queue({action, input::Edge::tilt});
    }
}

void Play::set_overrides(const sim::Numbers& overrides) {
    if (script_ != nullptr) return;
    overrides_ = overrides;
    for (const auto& entry : overrides) ever_overridden_.insert(entry.first);
    overrides_are_due_ = true;
}

void Play::update() {
    if (!deck_->is_seeking()) deck_->scan_ahead();
    inspector.update();
    if (!is_watching()) return;
    for (const headless::Fault& fault : deck_->scan()->faults().subspan(faults_reported_))
        fmt::print(stderr, "{}\n", fault.message);
    faults_reported_ = deck_->scan()->faults().size();
}

void Play::draw(gfx::Image& canvas, float blend, bool with_hud) {
    const view::Frame frame =
        deck_->picture().draw_room(canvas, world(), blend < 1 ? inspector.blend(blend) : 1);
    if (with_hud) inspector.draw(frame);
}

void Play::reload_rules() {
    if (is_watching()) {
        const int tick = deck_->destination();
        begin(script_->start, true);
        return inspector.go_to(tick);
    }
    sim::RoomStart start = world().start();
    if (script_ == nullptr) start.settings = overrides_;
    start.held = held_;
    begin(start, false);
    waiting_.clear();
    standing.sets_records = false;
}

void Play::refresh_view() {
    deck_->picture().show(world());
    inspector.forget_art();
}

void Play::step() {
    const bool is_new = deck_->is_live();
    try {
        if (is_new) {
            give_overrides();
            give_keys();
            recorder_.write_next_tick(deck_->tape());
        }
        if (!deck_->step()) return;
        const auto hashes = deck_->tape().hashes();
        if (is_new && !hashes.empty() && hashes.back().tick == deck_->now())
            recorder_.write_checkpoint(deck_->tape());
        if (is_new && around_.trace != nullptr) {
            around_.trace->write(headless::trace_line(deck_->session()));
            around_.trace->flush();  // So that it can be followed as the game is played.
        }
        deck_->follow();
    } catch (const formats::InputError& error) {
        around_.notices.warn(error.what());
    }
    standing.difficulty =
        std::min(standing.difficulty, static_cast<sim::Difficulty>(world().tuning().combat.difficulty));
    around_.after_tick(is_new);
}

void Play::seek(int tick) {
    seal();  // If the window closes while the picture is in the past, the end's hash is not to be had.
    deck_->seek(tick);
}

void Play::work_on_seek() {
    try {
        deck_->work_on_seek();
    } catch (const formats::InputError& error) {
        around_.notices.warn(error.what());
        deck_->cancel_seek();
    }
    if (!deck_->is_live()) standing.sets_records = false;
}

void Play::take_over() {
    if (deck_->is_live()) return;
    deck_->cut();
    recorder_.restart(deck_->tape());
    overrides_are_due_ = true;
    waiting_.clear();
    match_keys(std::exchange(held_, world().hero().controls.held));
}

void Play::save_moment(sim::ActorId chosen) {
    recorder_.save_moment(headless::moment_text(deck_->tape(), deck_->session(), chosen));
}

void Play::begin(const sim::RoomStart& start, bool watching) {
    deck_ = std::make_unique<Deck>(around_.art, around_.preferences, start);
    if (!watching) return recorder_.restart(deck_->tape());

    deck_->read_from(*script_);
    faults_reported_ = 0;
    rules_have_changed_ =
        script_->fingerprint && script_->fingerprint != deck_->tape().rules()->fingerprint();
    if (rules_have_changed_)
        fmt::print(stderr, "{}: the rules have changed since this was recorded\n", script_->file.string());
}

void Play::queue(input::Change change) {
    if (held_.apply(change)) waiting_.push_back(change);
}

void Play::give_overrides() {
    if (!std::exchange(overrides_are_due_, false) || script_ != nullptr) return;
    // A script's `set` before its first tick belongs to its start, so the same must hold here.
    if (sim::RoomStart start = world().start(); deck_->now() == 0) {
        if (std::exchange(start.settings, overrides_) != overrides_) begin(start, false);
        return;
    }
    for (const std::string& key : ever_overridden_) {
        const double value = (overrides_.contains(key) ? overrides_ : world().rules().numbers).at(key);
        const auto sets_it = [&](const headless::Tape::Cue& cue) {
            return !cue.is_key() && std::get<headless::Set>(deck_->tape().command(cue)).key == key;
        };
        // A cut keeps what was set in its very moment, which the world has yet to see.
        if (world().tuning().find(key)->value() != value ||
            std::ranges::any_of(deck_->tape().cues_at(deck_->now()), sets_it)) {
            deck_->add(headless::Set{key, value});
        }
    }
}

void Play::give_keys() {
    const auto count = std::min<std::ptrdiff_t>(std::ssize(waiting_), input::Input::capacity);
    for (const input::Change change : std::span{waiting_}.first(count)) deck_->add(change);
    waiting_.erase(waiting_.begin(), waiting_.begin() + count);
}

void Play::seal() {
    if (deck_->seal()) recorder_.write_checkpoint(deck_->tape());
}

}  // namespace screens

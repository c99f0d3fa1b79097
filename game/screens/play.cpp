#include "game/screens/play.hpp"

#include <algorithm>

#include "game/content/rules_files.hpp"
#include "game/headless/trace.hpp"

namespace screens {

Play::Play(const view::Art& art, const view::Preferences& preferences, const sim::RoomStart& start,
           headless::OutputFile* trace)
    : art_{art}, trace_{trace}, view_{art, preferences}, overrides_{start.settings}, held_{start.held} {
    begin(start);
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
    for (const auto& [key, value] : overrides_) {
        if (!overrides.contains(key)) session_->apply(headless::Set{key, world().rules().numbers.at(key)});
    }
    for (const auto& [key, value] : overrides) {
        if (world().tuning().find(key)->value() != value) session_->apply(headless::Set{key, value});
    }
    overrides_ = overrides;
}

void Play::tick() {
    for (; !waiting_.empty() && !session_->input_is_full(); waiting_.pop_front())
        session_->apply(waiting_.front());
    session_->tick();
    standing.difficulty =
        std::min(standing.difficulty, static_cast<sim::Difficulty>(world().tuning().combat.difficulty));
    if (trace_ != nullptr) {
        trace_->write(headless::trace_line(*session_));
        trace_->flush();  // So that it can be followed as the game is played.
    }
    view_.follow(world());
}

void Play::draw(gfx::Image& canvas, float blend, bool with_hud) {
    const view::Frame frame = view_.draw_room(canvas, world(), blend);
    if (with_hud) view_.draw_hud(frame, world());
}

void Play::reload_rules() {
    sim::RoomStart start = world().start();
    start.settings = overrides_;
    start.held = held_;
    begin(start);
    waiting_.clear();
    standing.sets_records = false;
}

void Play::begin(const sim::RoomStart& start) {
    auto session = std::make_unique<headless::Session>(content::load_rules(art_.assets, start), start);
    view_.show(session->world());
    session_ = std::move(session);
}

}  // namespace screens

#include "game/screens/insight/inspector.hpp"

#include <algorithm>
#include <chrono>

#include "game/sim/hero/hero.hpp"
#include "game/sim/scene/event.hpp"

namespace screens {

Inspector::Inspector(Play& play, Notices& notices) : play_{play}, notices_{notices} {
    mode_.start(*this);
    time_.start(*this);
    if (play_.is_watching()) time_.update(*this);
}

void Inspector::update() {
    // A script runs ahead of the picture for a short time in each frame, to fill in the timeline.
    const auto until = std::chrono::steady_clock::now() + std::chrono::milliseconds{5};
    while (!is_seeking() && play_.game().is_scanning() && std::chrono::steady_clock::now() < until)
        play_.game().scan_one_tick();
    time_.update(*this);
    play_.log_script_faults();
}

void Inspector::after_reload(int tick) {
    panels_.forget();
    seeker_.restart(play_.game());
    if (play_.is_watching() && destination() != tick) go_to(tick);
}

bool Inspector::handle(platform::KeyEvent event, const Bindings& bindings) {
    if (!event.down) return false;
    pointer_.reset();
    if (event.key == Key::escape && time_.send(*this, Cancel{})) return true;

    std::optional<Control> control = reserved_control(event.key);
    if (!control && play_.is_watching()) control = watching_control(event.key);
    if (!control && is_active()) control = timeline_control(event.key, bindings);
    // In a live game, Enter is Interact. Keys with Alt belong to the desktop.
    if (!control || event.with_alt || (control == Control::take_over && play_.game().is_live())) return false;
    if (!event.repeat || repeats(*control)) execute(*control);
    return true;
}

void Inspector::handle(platform::MouseEvent event) {
    pointer_ = event.at;
    if (event.action != platform::MouseAction::click || !is_active()) return;
    if (const std::optional<int> tick = time_bar().tick_at(event.at)) return go_to(*tick);
    if (const auto found = pointed(); found && found->actor) choose(found->actor);
}

void Inspector::execute(Control control) {
    using enum Control;
    if (control == save_moment) return play_.save_moment(chosen().id);
    if (control == toggle_insight) {
        mode_.send(*this, Toggle{});
        return;
    }
    const bool needs_insight = control == previous_actor || control == next_actor ||
                               control == toggle_break || control == toggle_panels || !play_.is_watching();
    if (needs_insight && !is_open()) {
        mode_.send(*this, Toggle{});
        if (control == toggle_panels) return;
    }
    switch (control) {
        case previous_actor: choose(view::insight::next_actor(play_.world(), chosen().id, -1)); break;
        case next_actor: choose(view::insight::next_actor(play_.world(), chosen().id, 1)); break;
        case toggle_break: breaks_ = !breaks_; break;
        case toggle_panels: mode_.send(*this, TogglePanels{}); break;
        case slower: speed_ = std::max(speed() / 2, 1); break;
        case faster:
            speed_ = std::min(speed() * 2, play_.game().is_live() ? full_speed : full_speed * 8);
            break;
        case take_over: play_from_here(); break;
        default: move_in_time(control);
    }
}

void Inspector::move_in_time(Control control) {
    using enum Control;
    constexpr int second = sim::ticks_per_second;
    const int from = destination();
    switch (control) {
        case pause:
            // At the end of a script there is nothing to resume, so it goes back to the start.
            if (!time_.send(*this, Pause{}) && !time_.send(*this, Resume{}) && time() == Time::paused)
                go_to(0);
            break;
        case step_forward:
            time_.send(*this, Pause{});
            if (!time_.send(*this, Step{})) go_to(from + 1);
            break;
        case step_back:
            time_.send(*this, Pause{});
            go_to(from - 1);
            break;
        case second_back: go_to(from - second); break;
        case second_forward: go_to(from + second); break;
        case five_seconds_back: go_to(from - 5 * second); break;
        case five_seconds_forward: go_to(from + 5 * second); break;
        case to_start: go_to(0); break;
        case to_end: go_to(play_.game().length()); break;
        default: {
            int before = 0;
            int after = play_.game().length();
            for (const view::insight::Mark& mark : marks()) {
                if (mark.tick < from) before = std::max(before, mark.tick);
                if (mark.tick > from) after = std::min(after, mark.tick);
            }
            time_.send(*this, Pause{});
            go_to(control == previous_mark ? before : after);
        }
    }
}

void Inspector::go_to(int tick) {
    if (time() == Time::live) time_.send(*this, Pause{});
    time_.send(*this, Seek{tick});
}

void Inspector::note_key(input::Change change) {
    if (is_active() && change.edge != input::Edge::release && !play_.is_watching() && !play_.game().is_live())
        time_.send(*this, TakeOver{});
}

bool Inspector::is_still() const { return time() == Time::paused && !play_.game().is_scanning(); }

const sim::Actor& Inspector::chosen() const {
    const sim::World& world = play_.world();
    const sim::Actor* actor = chosen_in_room_ == world.start().visited.size() ? world.find(chosen_) : nullptr;
    return actor != nullptr ? *actor : world.hero();
}

float Inspector::blend(float window_blend) const {
    if (time() != Time::live && time() != Time::playback) return 1;
    return std::min(
        1.0F,
        (static_cast<float>(pending_eighths_) + window_blend * static_cast<float>(speed())) / full_speed);
}

void Inspector::run_at_speed() {
    for (pending_eighths_ += speed(); pending_eighths_ >= full_speed; pending_eighths_ -= full_speed) {
        const bool was_undecided = play_.result() == sim::Result::undecided;
        if (time() == Time::live || !play_.game().at_end()) play_.step();
        const bool has_ended =
            time() == Time::live && was_undecided && play_.result() != sim::Result::undecided;
        if (!is_open() || !(has_ended || (breaks_ && chosen_has_changed()))) continue;
        time_.send(*this, Pause{});
        pending_eighths_ = 0;
        return;
    }
}

void Inspector::start_seek(int tick) {
    play_.write_checkpoint();  // The last tick's hash cannot be computed once the game has gone back.
    seeker_.seek(play_.game(), tick);
}

void Inspector::work_on_seek() {
    if (!notices_.attempt([this] { seeker_.work(play_.game()); })) seeker_.cancel();
    if (!play_.game().is_live()) play_.forbid_records();
}

void Inspector::choose_an_actor() {
    const bool is_still_alive = chosen().id == chosen_ && chosen().alive();
    if (!is_still_alive) choose(view::insight::most_pressing(play_.world()));
}

void Inspector::play_from_here() {
    time_.send(*this, Cancel{});
    time_.send(*this, TakeOver{});
    time_.send(*this, Resume{});
    speed_ = full_speed;
    pending_eighths_ = 0;
}

void Inspector::choose(sim::ActorId actor) {
    chosen_ = actor;
    chosen_in_room_ = play_.world().start().visited.size();
}

bool Inspector::chosen_has_changed() const {
    return std::ranges::any_of(play_.world().events(), [id = chosen().id](const sim::Event& event) {
        return event.transition() != nullptr && event.actor == id;
    });
}

int Inspector::speed() const { return play_.game().is_live() ? std::min(speed_, full_speed) : speed_; }

}  // namespace screens

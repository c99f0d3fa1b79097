#include "game/screens/insight/seeker.hpp"

#include <algorithm>
#include <chrono>

namespace screens {
namespace {

/// The picture follows only the last second or two of a seek, since no spark or camera move lasts longer.
/// It begins on a whole second, so that stepping back shows the same sparks from tick to tick.
int picture_begins(int target) { return (target / sim::ticks_per_second - 1) * sim::ticks_per_second; }

}  // namespace

void Seeker::seek(const RunningGame& game, int tick) {
    if (!seek_) seek_ = Job{};
    seek_->wanted = std::clamp(tick, 0, game.length());
}

void Seeker::restart(const RunningGame& game) {
    if (seek_) seek_ = Job{.wanted = std::min(seek_->wanted, game.length())};
}

void Seeker::work(RunningGame& game) {
    const auto until = std::chrono::steady_clock::now() + std::chrono::milliseconds{20};
    while (seek_ && std::chrono::steady_clock::now() < until) {
        if (seek_->target < 0) {
            choose_target(game);
            continue;
        }
        SessionView& view = seek_->view ? *seek_->view : game.view();
        if (view.session.ticks() < seek_->target) {
            game.advance(view);
            if (!seek_->view || view.session.ticks() >= picture_begins(seek_->target))
                view.picture.follow(view.session.world());
            continue;
        }
        if (view.picture.scenery() == nullptr) view.picture.show(view.session.world());
        if (seek_->view) game.show(std::move(seek_->view));
        seek_->target = -1;
        if (seek_->wanted == game.now()) seek_.reset();
    }
}

float Seeker::progress(const RunningGame& game) const {
    if (seek_->target < 0) return view::share_of(game.timeline().length(), std::max(seek_->wanted, 1));
    const int reached = seek_->view ? seek_->view->session.ticks() : game.now();
    return view::share_of(reached - seek_->from, std::max(seek_->target - seek_->from, 1));
}

void Seeker::choose_target(RunningGame& game) {
    const headless::Timeline& timeline = game.timeline();
    if (game.is_scanning() && timeline.length() < seek_->wanted) return game.scan_one_tick();
    seek_->target = seek_->wanted = std::min(seek_->wanted, timeline.length());
    const headless::Timeline::Room& room = timeline.room_at(seek_->target);
    const bool runs_forward = seek_->target >= game.now() && &room == &timeline.room_at(game.now());
    if (!runs_forward) seek_->view = game.make_view(room);
    seek_->from = runs_forward ? game.now() : room.tick;
}

}  // namespace screens

#include "game/screens/play/running_game.hpp"

namespace screens {

RunningGame::RunningGame(const Services& services, const sim::RoomStart& start,
                         std::shared_ptr<const sim::Rules> rules)
    : services_{services}, timeline_{std::move(rules), start}, view_{make_view(timeline_.rooms().front())} {
    view_->picture.show(world());
}

bool RunningGame::step() {
    if (is_scanning() && now() == timeline_.length()) scan_one_tick();
    if (scan_ && at_end()) return false;
    const bool is_new = is_live();
    advance(*view_);
    if (is_new) timeline_.add_tick(session());
    return true;
}

void RunningGame::truncate() {
    // The script's commands for this tick, such as its spawns, must still happen.
    if (is_scanning() && now() == timeline_.length()) scan_one_tick();
    scan_.reset();
    timeline_.truncate(now());
}

bool RunningGame::change_rules(std::shared_ptr<const sim::Rules> rules) {
    auto again = make_view(timeline_.room_at(now()), rules);
    again->picture.show(again->session.world());
    try {
        while (again->session.ticks() < now()) {
            advance(*again);
            again->picture.follow(again->session.world());
        }
    } catch (const headless::BadCommand&) {
        return false;
    }
    if (again->session.world().hash() != world().hash()) return false;
    timeline_.set_rules(std::move(rules));
    show(std::move(again));
    return true;
}

sim::RoomStart RunningGame::start_of_next_room() const {
    const headless::Timeline::Room& room = timeline_.room_at(now());
    headless::Session ahead{timeline_.rules(), room.start, room.tick};
    while (ahead.ticks() <= now()) timeline_.run_next_tick(ahead);
    return ahead.world().start();
}

std::unique_ptr<SessionView> RunningGame::make_view(const headless::Timeline::Room& room,
                                                    std::shared_ptr<const sim::Rules> rules) const {
    if (!rules) rules = timeline_.rules();
    return std::make_unique<SessionView>(std::move(rules), room, services_);
}

void RunningGame::advance(SessionView& other) const {
    timeline_.run_next_tick(other.session);
    other.history.follow(other.session.world());
}

}  // namespace screens

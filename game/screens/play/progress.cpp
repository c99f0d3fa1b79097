#include "game/screens/play/progress.hpp"

#include "game/sim/monsters/monster.hpp"

namespace screens {

void Progress::after_new_tick() {
    if (play.script() == nullptr) note_discoveries(play.world());
    if (play.result() == sim::Result::undecided) {
        ticks_since_result_ = 0;
        play.world().now() == 1 ? save_now() : keep_up();
    } else if (ticks_since_result_++ == 0) {
        outcome_ = {play.world().tally(), play.eligibility(), save_result()};
        profile.discover(found_);
    }
}

void Progress::save_now() {
    profile.discover(found_);
    // While Insight shows the past, saving would replace a later tick with an earlier one.
    if (play.result() == sim::Result::undecided && play.game().is_live()) save();
}

Story Progress::story(const std::string& cause) const {
    if (play.result() != sim::Result::won) return {catalogue().text("summary.lost"), cause};
    return {catalogue().text("summary.room_won"), catalogue().text("summary.room_won.story")};
}

NewGame Progress::again(std::uint64_t /*fresh_seed*/) const {
    const sim::RoomStart& last = play.world().start();
    return {{last.mode, last.room, last.horde_size, last.seed}};
}

void Progress::note_discoveries(const sim::World& world) {
    const auto note = [](Discoveries::Names& names, std::string_view name) {
        if (!names.contains(name)) names.emplace(name);
    };
    for (const sim::Move move : world.hero().blade.ever_cut) {
        note(found_.cut, move.name());
        note(found_.met, move.species->name);
    }
    const sim::Encounter& encounter = world.encounter();
    if (world.mode().is_lesson(world.plan()) &&
        (encounter.is_in(sim::EncounterState::cleared) || encounter.exit_taken))
        found_.has_had_lesson = true;

    constexpr int ticks_between_looks = 15;  // Looking at a whole horde is slow.
    if (world.now() % ticks_between_looks != 1 && world.hero().alive()) return;
    for (const sim::Monster* monster : world.monsters()) {
        if (monster->scene().is_on_screen(monster->position) && !monster->species.is_fixture() &&
            !monster->has_tag(sim::Tag::asleep))
            note(found_.met, monster->kind());
    }
}

}  // namespace screens

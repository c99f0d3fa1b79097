#include "game/screens/play_screen.hpp"

#include <algorithm>
#include <random>

#include "engine/formats/input_error.hpp"
#include "game/content/rules_files.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/scene/event.hpp"
#include "game/view/picture/hud/cards.hpp"
#include "game/view/sound/rumble.hpp"

namespace screens {

PlayScreen::CurrentGame::CurrentGame(PlayScreen& screen, std::unique_ptr<RunningGame> game,
                                     Eligibility eligibility, const headless::Script* script)
    : play{screen.services_,
           screen.outputs_,
           [&screen](const Play& ticked, bool is_new) { screen.after_tick(ticked, is_new); },
           std::move(game),
           eligibility,
           script},
      progress{progress_for(screen.services_, play)},
      inspector{play, screen.services_.notices} {}

PlayScreen::PlayScreen(const Services& services)
    : services_{services},
      reloader_{services.art, services.notices},
      outputs_{RecordingNames{services.launch.record}} {
    if (!services.launch.trace.empty()) outputs_.trace.emplace(services.launch.trace);
}

void PlayScreen::start_from_launch() {
    const Launch& launch = services_.launch;
    if (launch.replay) {
        replay_in_use_.emplace(launch.replay->file, formats::FileLock::Kind::in_use);
        load_and_begin({launch.replay->start}, &*launch.replay);
    } else if (launch.straight_into) {
        load_and_begin({*launch.straight_into});
    }
}

void PlayScreen::start(const GameMaker& make, const headless::Script* script) {
    if (!services_.notices.attempt([&] { load_and_begin(make(next_seed()), script); })) return;
    services_.profile.runs.release();
    services_.navigation.go_to(Screen::playing);
}

std::optional<RunChanges> PlayScreen::continue_run(int slot, RunChanges accepted) {
    const std::optional<SavedRun> saved = services_.profile.runs.claim(slot);
    if (!saved) return std::nullopt;
    const view::Art& art = services_.art;
    std::optional<RunChanges> to_ask_about;
    try {
        const auto rules = content::load_rules(art.assets, saved->start);
        services_.sound.load();
        ResumedRun resumed = resume(*saved, rules, services_);
        if (resumed.changes == accepted || resumed.changes == RunChanges{}) {
            begin(std::move(resumed.game), saved->eligibility, nullptr);
            if (resumed.changes.ends_records) play().forbid_records();
            services_.sound.accompany(play().world());
            return std::nullopt;
        }
        to_ask_about = resumed.changes;
        tell_of_mods_that_are_off(*saved, services_);
    } catch (const formats::InputError& error) {
        if (!tell_of_mods_that_are_off(*saved, services_)) {
            const std::string missing = missing_for(saved->start, art.assets);
            missing.empty()
                ? services_.notices.warn(error)
                : services_.notices.warn(art.catalogue.text("notice.needs_mod", {{"name", missing}}));
        }
    }
    services_.profile.runs.release();
    return to_ask_about;
}

void PlayScreen::start_again() {
    const headless::Script* script = play().script();
    start([&](std::uint64_t seed) { return script ? NewGame{script->start} : progress().again(seed); },
          script);
}

void PlayScreen::close() {
    if (has_game() && !progress().is_saved()) progress().save_now();
    current_.reset();
    services_.profile.runs.release();
    services_.notices.set_file_fault({});
}

void PlayScreen::apply_settings() {
    if (has_game()) play().set_overrides(services_.settings.overrides());
}

bool PlayScreen::reload_edited_files() {
    if (!has_game() || (play().result() != sim::Result::undecided && !play().is_watching())) return false;
    const int tick = inspector().destination();
    if (!reloader_.look(play())) return false;
    inspector().after_reload(tick);
    progress().save_now();  // The room may have begun again, and the game may be paused.
    return true;
}

void PlayScreen::update() {
    progress().before_update(inspector().is_seeking());
    inspector().is_active() ? inspector().update() : play().step();
    progress().after_update();

    // The film is prepared while the hero falls.
    std::unique_ptr<LastSeconds>& film = current_->last_seconds;
    const std::optional<Death> fall = death();
    if (!fall || inspector().is_active()) return film.reset();
    if (!film) film = std::make_unique<LastSeconds>(play().game(), fall->tick);
    film->catch_up();
}

void PlayScreen::update_last_seconds() {
    std::unique_ptr<LastSeconds>& film = current_->last_seconds;
    if (film && !services_.notices.attempt([&] { film->update(); })) film.reset();
}

void PlayScreen::stop() {
    play().match_keys({});
    progress().save_now();
}

bool PlayScreen::owes_ending() const {
    return has_ended() && play().result() == sim::Result::won && progress().has_ending() &&
           !current_->has_had_ending;
}

void PlayScreen::draw(gfx::Image& canvas, float blend, Screen screen) {
    view::GameView& picture = play().game().view().picture;
    if (inspector().is_active() && blend < 1) blend = inspector().blend(blend);
    const view::Frame frame = picture.draw_room(canvas, play().world(), blend);
    hero_on_screen_ = frame.feet(play().world().hero());
    if (screen == Screen::paused || screen == Screen::returning || screen == Screen::countdown)
        picture.draw_hud_corners(frame, play().world());
    if (screen == Screen::playing)
        inspector().is_active() ? inspector().draw(frame) : picture.draw_hud(frame, play().world());
}

void PlayScreen::point(platform::MouseEvent event) {
    const std::optional<int> card = view::card_at(services_.preferences, play().world(), event.at);
    if (!card || !play().game().is_live()) return inspector().handle(event);
    if (event.action == platform::MouseAction::click) play().card_pointer().take(*card, play().world());
    if (event.action == platform::MouseAction::move) play().card_pointer().point_at(*card);
}

bool PlayScreen::has_ended() const {
    constexpr int ticks_to_see_him_fall = 80;
    if (inspector().is_active() || play().result() == sim::Result::undecided) return false;
    return progress().ticks_since_result() >
           (play().result() == sim::Result::died ? ticks_to_see_him_fall : 0);
}

bool PlayScreen::is_in_a_fight() const {
    const sim::World& world = play().world();
    return world.hero().alive() && !inspector().is_still() &&
           std::ranges::any_of(world.monsters(), [](const sim::Monster* monster) {
               return monster->alive() && monster->side == sim::Side::enemy;
           });
}

void PlayScreen::load_and_begin(NewGame game, const headless::Script* script) {
    auto& [start, rules] = game;
    if (script == nullptr) {
        start.settings = services_.settings.overrides();
        start.held = {};
    }
    if (!rules) rules = content::load_rules(services_.art.assets, start);
    services_.sound.load();
    const bool sets_records = script == nullptr && are_built_in(*rules, start, services_.art.assets);
    begin(std::make_unique<RunningGame>(services_, start, std::move(rules)), {.sets_records = sets_records},
          script);
}

void PlayScreen::begin(std::unique_ptr<RunningGame> game, Eligibility eligibility,
                       const headless::Script* script) {
    current_ = std::make_unique<CurrentGame>(*this, std::move(game), eligibility, script);
    apply_settings();
}

void PlayScreen::after_tick(const Play& ticked, bool is_new) {
    services_.sound.hear(ticked.world());
    services_.sound.accompany(ticked.world());
    if (!is_new) return;
    if (services_.settings.speed_percent < 100 || !inspector().is_at_full_speed()) play().note_slowed();
    rumble_ = std::max(rumble_, view::rumble_for(ticked.world()));
    if (std::optional<Death> fall = death_in_last_tick(ticked.game())) current_->death = std::move(fall);
    progress().after_new_tick();
}

std::uint64_t PlayScreen::next_seed() const {
    constexpr unsigned easy_to_copy = 1'000'000;
    return services_.launch.seed ? *services_.launch.seed : std::random_device{}() % easy_to_copy;
}

}  // namespace screens

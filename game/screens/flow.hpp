#pragma once

#include <vector>

#include <fsm/fsm.hpp>

#include "game/screens/ending_screen.hpp"
#include "game/screens/menu_screens.hpp"
#include "game/screens/menus/pages.hpp"
#include "game/screens/puzzles/puzzle_screens.hpp"
#include "game/screens/workshop/workshop_screens.hpp"
#include "game/sim/world/charts.hpp"

// Which screen follows which, as a chart.

namespace screens {

/// What the chart acts on.
struct Screens {
    TitleScreen& title;
    PlayScreen& play;
    BestiaryScreen& bestiary;
    PuzzleScreens& puzzles;
    WorkshopScreens& workshop;
    EndingScreen& ending;
    MenuScreens& menus;
    const InputMapper& input;
    view::Soundscape& sound;
};

/// Esc, Start, or a controller's east button in a menu.
struct Back {};

/// The player may no longer be there: focus is lost, or a controller is unplugged.
struct Away {};

/// Any key that was not being pressed in the fight.
struct Skip {};
struct KeyChosen {
    Key key;
};

namespace flow {

inline void load(Screens& screens) { screens.play.start_from_launch(); }

inline void show_title(Screens& screens) {
    screens.play.close();
    screens.title.open();
    screens.menus.restore_cursor(screens.title.first_choice());
    screens.sound.play(view::music::title);
    screens.sound.duck_music(false);
}

inline void animate_backdrop(Screens& screens) { screens.title.update(); }

inline void enter_play(Screens& screens) {
    screens.title.close();
    screens.menus.restore_cursor(0);  // A question may have kept the title's.
    screens.play.play().match_keys(screens.input.held());
    screens.sound.duck_music(false);
}

inline void advance(Screens& screens) { screens.play.update(); }

inline void stop_play(Screens& screens) { screens.play.stop(); }

inline void enter_pause(Screens& screens) {
    screens.title.close();
    screens.menus.restore_cursor(0);
    screens.sound.duck_music(true);
    screens.sound.play(view::MenuSound::pause);
}

inline void resume(Screens& screens) { screens.sound.play(view::MenuSound::resume); }

inline void open_ending(Screens& screens) {
    screens.play.note_ending();
    screens.ending.open();
}

inline void animate_ending(Screens& screens) { screens.ending.update(); }
inline void close_ending(Screens& screens) { screens.ending.close(); }
inline void replay_death(Screens& screens) { screens.play.update_last_seconds(); }

inline void open_bestiary(Screens& screens) {
    screens.menus.reset_cursor();
    screens.bestiary.open(screens.title.rules());
}

inline void animate_bestiary(Screens& screens) {
    screens.title.update();
    screens.bestiary.update();
}

inline void close_bestiary(Screens& screens) { screens.bestiary.close(); }

inline void open_puzzles(Screens& screens) { screens.puzzles.open(screens.title.rules()); }
inline void animate_puzzles(Screens& screens) { screens.puzzles.update(); }
inline void close_puzzles(Screens& screens) { screens.puzzles.close(); }
inline void leave_puzzle(Screens& screens) { screens.puzzles.leave_room(); }

inline void open_workshop(Screens& screens) { screens.workshop.open(*screens.title.rules()); }
inline void animate_workshop(Screens& screens) { screens.workshop.update(); }
inline void close_workshop(Screens& screens) { screens.workshop.close(); }
inline void stop_fighting(Screens& screens) { screens.workshop.stop_fighting(); }

inline void reset_cursor(Screens& screens) { screens.menus.reset_cursor(); }

inline void keep_cursor(Screens& screens) { screens.menus.keep_cursor(); }
inline void ask(Screens& screens) { screens.menus.reset_cursor(screens.title.question().first_choice()); }

inline void open_mods(Screens& screens) { screens.menus.open_mods(); }

inline void bind_key(Screens& screens, const KeyChosen& chosen) { screens.menus.bind_key(chosen.key); }

inline bool has_a_workshop(const Screens& screens) { return screens.workshop.is_open(); }
inline bool in_a_game(const Screens& screens) { return screens.play.has_game(); }
inline bool is_in_a_fight(const Screens& screens) { return screens.play.is_in_a_fight(); }

inline bool has_won_the_run(const Screens& screens) { return screens.play.owes_ending(); }
inline bool story_is_told(const Screens& screens) { return screens.ending.is_over(); }
inline bool has_ended(const Screens& screens) { return screens.play.has_ended(); }

inline constexpr auto chart = [] {
    using enum Screen;
    fsm::Chart<Screen, Screens, fsm::Events<Back, Away, Skip, KeyChosen>> screens{"screens"};
    screens.state(loading).enter<load>();
    screens.state(title).enter<show_title>().update<animate_backdrop>();
    screens.state(question).enter<ask>().update<animate_backdrop>();
    screens.state(playing).enter<enter_play>().update<advance>().exit<stop_play>();
    screens.state(stopped).children(paused, returning).enter<enter_pause>();
    screens.state(ending).enter<open_ending>().update<animate_ending>().exit<close_ending>();
    screens.state(game_over).enter<reset_cursor>().update<replay_death>();
    screens.state(bestiary).enter<open_bestiary>().update<animate_bestiary>().exit<close_bestiary>();
    screens.state(puzzles)
        .children(chapters, puzzle)
        .enter<open_puzzles>()
        .update<animate_puzzles>()
        .exit<close_puzzles>();
    screens.state(chapters).update<animate_backdrop>();
    screens.state(puzzle).exit<leave_puzzle>();
    screens.state(workshop)
        .children(gallery, bench)
        .enter<open_workshop>()
        .update<animate_workshop>()
        .exit<close_workshop>();
    screens.state(gallery).update<animate_backdrop>();
    screens.state(settings).children(options, keys, awaiting_key, mods);
    screens.state(options).enter<reset_cursor>().update<animate_backdrop>();
    screens.state(keys).update<animate_backdrop>();
    screens.state(awaiting_key).update<animate_backdrop>();
    screens.state(mods).enter<open_mods>().update<animate_backdrop>();
    screens.state(quit).final();

    screens.from_any().to(quit).on_request();
    screens.from(loading).to(playing).when<in_a_game>();
    screens.from(loading).to(title);
    screens.from(title, question, game_over).to(playing).on_request();
    screens.from(title, question).to(returning).on_request();
    screens.from(title, question).to(paused).on_request();
    screens.from(title).to(question).on_request().action<keep_cursor>();
    screens.from(title).to(bestiary).on_request().action<keep_cursor>();
    screens.from(title).to(puzzles).on_request().action<keep_cursor>();
    screens.from(chapters).to(puzzle).on_request();
    screens.from(title).to(workshop).on_request().action<keep_cursor>();
    screens.from(gallery).to(bench).on_request();
    screens.from(workshop).to(title).unless<has_a_workshop>();
    screens.from(title, stopped).to(settings).on_request().action<keep_cursor>();
    screens.from(stopped, game_over).to(title).on_request();

    screens.from(playing).to(paused).on<Back>();
    screens.from(playing, countdown).to(returning).on<Away>().when<is_in_a_fight>();
    screens.from(playing, countdown).to(paused).on<Away>();
    screens.from(playing).to(ending).when<has_won_the_run>();
    screens.from(playing).to(game_over).when<has_ended>();
    screens.from(ending).to(game_over).when<story_is_told>();
    screens.from(ending).to(game_over).on<Skip>();
    screens.from(returning).to(countdown).on<Back>().when<is_in_a_fight>().action<resume>();
    screens.from(paused, returning).to(playing).on<Back>().action<resume>();
    screens.from(countdown).to(playing).after(countdown_ticks);
    screens.from(countdown).to(returning).on<Back>();
    screens.from(game_over, bestiary, chapters, gallery, question).to(title).on<Back>();
    screens.from(puzzle).to(chapters).on<Back>();
    screens.from(bench).to(gallery).on<Back>();
    screens.from(bench).on<Away>().action<stop_fighting>();

    screens.from(options).to(keys).on_request().action<reset_cursor>();
    screens.from(options).to(mods).on_request().unless<in_a_game>();
    screens.from(options).to_history(stopped).on<Back>().when<in_a_game>();
    screens.from(options).to(title).on<Back>();
    screens.from(keys).to(awaiting_key).on_request();
    screens.from(keys, mods).to(options).on<Back>();
    screens.from(awaiting_key).to(keys).on<KeyChosen>().action<bind_key>();
    screens.from(awaiting_key).to(keys).on<Back>();
    screens.from(awaiting_key).to(keys).on<Away>();
    return screens;
}();

static_assert(fsm::check(fsm::listing<chart>).clean());

}  // namespace flow

using Flow = fsm::Machine<flow::chart>;

/// The simulation's charts, and then the screens', Insight's, the puzzles' and the Workshop's.
[[nodiscard]] inline std::vector<const fsm::Listing*> every_chart(const sim::Roster& roster) {
    std::vector<const fsm::Listing*> charts = sim::all_charts(roster);
    charts.insert(charts.end(), {&fsm::listing<flow::chart>, &fsm::listing<time_control::chart>,
                                 &fsm::listing<insight_mode::chart>, &fsm::listing<puzzle_mode::chart>,
                                 &fsm::listing<puzzle_remark::chart>, &fsm::listing<bench_mode::chart>});
    return charts;
}

}  // namespace screens

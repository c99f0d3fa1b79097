#include "game/screens/title_screen.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "engine/formats/input_error.hpp"
#include "engine/platform/host.hpp"
#include "game/content/rules_files.hpp"
#include "game/view/picture/hud/action_badge.hpp"
#include "game/view/picture/hud/wording.hpp"

namespace screens {

namespace {

constexpr int plates_foot = 306;

/// In the middle of a fight, the player first needs to see the room. Cards would hide it anyway.
Screen screen_to_continue_on(const sim::World& world) {
    if (world.now() == 0) return Screen::playing;
    return world.encounter().is_in(sim::EncounterState::choosing) ? Screen::paused : Screen::returning;
}

sim::Simulation title_room(const content::Assets& assets, void (*change)(sim::RoomPlan& room)) {
    const sim::RoomStart start{.mode = sim::Mode::map, .room = "title.tmx"};
    const auto rules = std::make_shared<sim::Rules>(*content::load_rules(assets, start));
    if (change != nullptr) change(rules->rooms.back());
    return {rules, start};
}

std::vector<std::string> lines_of_old_records(const content::Catalogue& catalogue, OldRelease release,
                                              const Best& best) {
    const auto [heading, wins, deepest, horde] =
        release == OldRelease::v0_1
            ? std::array{"title.old_records", "title.old_records.wins", "title.old_records.deepest",
                         "title.old_records.horde"}
            : std::array{"title.records_before_trades", "title.records_before_trades.wins",
                         "title.records_before_trades.deepest", "title.records_before_trades.horde"};
    std::vector lines{catalogue.text(heading)};
    if (best.wins > 0 && best.fastest_win_ticks == 0) {
        lines.push_back(catalogue.text("title.new_run.untimed_wins", {{"wins", best.wins}}));
    } else if (best.wins > 0) {
        lines.push_back(
            catalogue.text(wins, {{"wins", best.wins}, {"time", view::clock_time(best.fastest_win_ticks)}}));
    } else if (best.deepest_room > 0) {
        lines.push_back(catalogue.text(deepest, {{"room", best.deepest_room}}));
    }
    if (best.longest_horde_ticks > 0)
        lines.push_back(catalogue.text(
            horde, {{"time", view::clock_time(best.longest_horde_ticks)}, {"kills", best.most_horde_kills}}));
    return lines;
}

}  // namespace

Backdrop::Backdrop(const Services& services, void (*change)(sim::RoomPlan& room))
    : simulation{title_room(services.art.assets, change)}, picture{services.art, services.preferences} {}

void Backdrop::update() {
    simulation.tick({});
    picture.follow(simulation.world());
}

void TitleScreen::open() {
    if (!is_open()) {
        backdrop_ = std::make_unique<Backdrop>(services_);
        const bool needs_no_sheet = is_loading_ && world().plan().spawns.empty();  // A mod may add monsters.
        needs_no_sheet ? backdrop_->picture.show_empty(world()) : backdrop_->picture.show(world());
        fades_in_ = !is_loading_;
        run_rules_.reset();
        lesson_ = Lesson::if_needed;
        shown_run_ = 0;
    }
    services_.profile.refresh();
}

void TitleScreen::close() {
    backdrop_.reset();
    is_loading_ = false;  // A game reads all that is left before it starts.
}

bool TitleScreen::load_one_sheet() {
    is_loading_ = is_loading_ && services_.art.dress_one(rules()->roster);
    return !is_loading_;
}

void TitleScreen::update() {
    if (is_open()) backdrop_->update();
}

void TitleScreen::draw_backdrop(gfx::Image& canvas) {
    if (is_open()) backdrop_->picture.draw_room(canvas, world(), 1);
}

Menu TitleScreen::menu() {
    const auto horde = [this] { play_.start([](std::uint64_t seed) { return new_horde(seed); }); };
    Menu items{new_run_item(),
               {catalogue_.text("title.puzzles"), services_.navigation.link_to(Screen::puzzles),
                catalogue_.text("title.puzzles.help")},
               {catalogue_.text("title.workshop"), services_.navigation.link_to(Screen::workshop),
                catalogue_.text("title.workshop.help")},
               {catalogue_.text("title.horde"), horde, about_hordes()},
               {catalogue_.text("title.bestiary"), services_.navigation.link_to(Screen::bestiary),
                catalogue_.text("title.bestiary.help")},
               {catalogue_.text("menu.options"), services_.navigation.link_to(Screen::settings),
                catalogue_.text("menu.options.help")}};
    if (platform::host::traits().can_quit)
        items.push_back({catalogue_.text("menu.quit"), services_.navigation.link_to(Screen::quit)});
    if (offered_run() != nullptr) items.insert(items.begin(), continue_item());
    return items;
}

int TitleScreen::first_choice() const {
    // A seed on the command line asks for a new run, which is below Continue.
    return services_.launch.seed && offered_run() != nullptr ? 1 : 0;
}

void TitleScreen::draw(const view::Widgets& widgets, ShownMenu menu) const {
    constexpr int middle = view::canvas_width / 2;
    // The picture darkens toward its top and its foot, where the words are.
    for (int row = 0; row < view::canvas_height; ++row) {
        const int shade = std::max({0, (96 - row) * 2, (row - 205) * 3 / 2});
        gfx::fill(widgets.canvas, {0, row, view::canvas_width, 1}, {colors::ink, std::min(shade, 205)});
    }
    widgets.ornament("logo", {middle, 10}, world().now());
    const int foot = view::canvas_height - widgets.font.line_height() - 7;
    draw_choices(widgets, menu, {middle, foot - 6 - menu.size() * 18}, world().now());
    widgets.text(menu.current().help, {middle, foot}, colors::muted);
    draw_first_move(widgets);
    draw_old_records(widgets);

    if (!fades_in_) return;
    constexpr int fade_in_ticks = 5;
    widgets.veil(255 * std::max(0, fade_in_ticks - world().now()) / fade_in_ticks);
}

const SavedRuns::Entry* TitleScreen::offered_run() const {
    const std::span runs = services_.profile.runs.all();
    return runs.empty() ? nullptr : &runs[std::min(shown_run_, runs.size() - 1)];
}

void TitleScreen::continue_run(int slot, RunChanges accepted) {
    const std::optional<RunChanges> changes = play_.continue_run(slot, accepted);
    if (play_.has_game()) return services_.navigation.go_to(screen_to_continue_on(play_.play().world()));
    if (!changes) return services_.navigation.go_back();

    std::string words = catalogue_.text(changes->has_other_rules ? "changed.mod" : "changed.rules");
    if (changes->restarts_room) words += '\n' + catalogue_.text("changed.room");
    if (changes->ends_records) words += '\n' + catalogue_.text("changed.records");
    question_ = {catalogue_.text("changed.heading"), words, catalogue_.text("changed.continue"),
                 [this, slot, changes] { continue_run(slot, *changes); }};
    question_.advises_against = changes->has_other_rules;  // Only a mod's rules can be put back.
    services_.navigation.go_to(Screen::question);
}

bool TitleScreen::ask_to_switch_on(const SavedRun& run) {
    const std::vector<content::NeededMod> missing = content::missing_mods(services_.art.assets, run.mods);
    if (missing.empty() || !services_.mods.can_supply(missing)) return false;
    const auto switch_on = [this, missing] {
        services_.notices.attempt([&] { services_.mods.supply(missing); });
        services_.navigation.go_back();
    };
    question_ = {catalogue_.text("mods.heading"),
                 catalogue_.text("mods.needed", {{"name", names_of(missing)}}),
                 catalogue_.text("mods.needed.answer"), switch_on, false};
    services_.navigation.go_to(Screen::question);
    return true;
}

void TitleScreen::ask_to_give_up(const SavedRuns::Entry& saved) {
    const int room = room_number_of(saved.run.start);
    const auto give_up = [this, saved, room] {
        const Eligibility eligibility = saved.run.eligibility;
        if (services_.profile.runs.give_up(saved) && eligibility.sets_records)
            services_.profile.add([=](Records& records) {
                return records.at(eligibility.difficulty).add_run(false, {}, room);
            });
        services_.navigation.go_back();
    };
    question_ = {catalogue_.text("give_up.heading"),
                 catalogue_.text("give_up.words", {{"room", room},
                                                   {"rooms", rooms_in_run()},
                                                   {"time", view::clock_time(saved.run.ticks_played())}}),
                 catalogue_.text("give_up.answer"), give_up};
    services_.navigation.go_to(Screen::question);
}

MenuItem TitleScreen::continue_item() {
    const SavedRuns::Entry& saved = *offered_run();
    const sim::RoomStart& start = saved.run.start;
    const std::size_t count = services_.profile.runs.all().size();
    const std::size_t shown = &saved - services_.profile.runs.all().data();
    const content::TextArguments about{{"room", room_number_of(start)},
                                       {"rooms", rooms_in_run()},
                                       {"time", view::clock_time(saved.run.ticks_played())},
                                       {"seed", start.seed},
                                       {"run", shown + 1},
                                       {"runs", count}};
    MenuItem item{.label = catalogue_.text("title.continue"),
                  .choose =
                      [this, &saved] {
                          if (!ask_to_switch_on(saved.run)) continue_run(saved.slot, {});
                      },
                  .help = catalogue_.text("title.continue.help", about),
                  .erase = [this, &saved] { ask_to_give_up(saved); }};
    if (count == 1) return item;
    item.label = catalogue_.text("title.continue_many", about);
    item.help = catalogue_.text("title.continue_many.help", about);
    item.adjust = [this, shown, count](int step) {
        shown_run_ = (shown + count + step) % count;
        return true;
    };
    return item;
}

MenuItem TitleScreen::new_run_item() {
    const auto choose = [this] {
        play_.start([this](std::uint64_t seed) { return new_run(services_, seed, lesson_); });
    };
    const Discoveries& found = services_.profile.discoveries();
    MenuItem item{catalogue_.text("title.new_run"), choose, about_runs()};
    if (!found.has_had_lesson && !found.has_had_old_lesson) return item;

    const bool gives_lesson = lesson_ == Lesson::if_needed ? !found.has_had_lesson : lesson_ == Lesson::again;
    if (gives_lesson) item.label = catalogue_.text("title.new_run.lesson");
    if (gives_lesson && !found.has_had_lesson) item.help = catalogue_.text("title.new_run.new_lesson");
    item.adjust = [this, gives_lesson](int /*step*/) {
        lesson_ = gives_lesson ? Lesson::skipped : Lesson::again;
        return true;
    };
    return item;
}

int TitleScreen::room_number_of(const sim::RoomStart& start) {
    // The first frames do not wait for the run's maps. Counting the visited rooms is wrong only for a run
    // that an earlier release saved.
    if (is_loading_) return sim::depth_of(start, *rules(), world().tuning().dungeon) + 1;
    try {
        if (!run_rules_) run_rules_ = content::load_rules(services_.art.assets, {.mode = sim::Mode::dungeon});
    } catch (const formats::InputError&) {
        run_rules_ = rules();  // Count the visited rooms. Continue will report the fault.
    }
    return sim::depth_of(start, *run_rules_, world().tuning().dungeon) + 1;
}

void TitleScreen::draw_first_move(const view::Widgets& widgets) const {
    const std::optional<sim::Move> move =
        first_move_of(services_.profile.discoveries(), world().rules().roster);
    if (!move) return;
    constexpr int portrait = 40;
    const std::string heading = catalogue_.text("title.first_move");
    const std::string name = view::fitted(widgets.font, view::move_label(catalogue_, *move), 150);
    const int width = std::max(widgets.font.width(heading), widgets.font.width(name)) + portrait + 20;
    const gfx::Rect plate{view::canvas_width - width - 6, plates_foot - portrait - 8, width, portrait + 8};
    widgets.panel("plate", plate);
    view::draw_badge(widgets, *move, gfx::Point{plate.x, plate.y} + 4 + portrait / 2,
                     {view::BadgeRing::heros});
    const gfx::Point words{plate.x + portrait + 11, plate.y + plate.height / 2};
    widgets.text(heading, words - gfx::Point{0, widgets.font.line_height()}, colors::muted, gfx::Align::left);
    widgets.text(name, words + gfx::Point{0, 1}, colors::gold, gfx::Align::left);
}

void TitleScreen::draw_old_records(const view::Widgets& widgets) const {
    int foot = plates_foot;
    for (const OldRelease release : {OldRelease::v0_1, OldRelease::v0_2}) {
        const Best& best = services_.profile.records().old_at(release, services_.settings.difficulty);
        if (best == Best{}) continue;
        const std::vector<std::string> lines = lines_of_old_records(catalogue_, release, best);
        int width = 0;
        for (const std::string& line : lines) width = std::max(width, widgets.font.width(line) + 14);
        const int line_height = widgets.font.line_height(lines.front()) + 1;
        const int height = static_cast<int>(lines.size()) * line_height + 9;
        const gfx::Rect plate{6, foot - height, width, height};
        widgets.panel("plate", plate);
        for (int y = plate.y + 5; const std::string& line : lines) {
            widgets.text(line, {plate.x + 7, y}, &line == lines.data() ? colors::muted : colors::text,
                         gfx::Align::left);
            y += line_height;
        }
        foot = plate.y - 3;
    }
}

std::string TitleScreen::about_runs() const {
    const Best& best = services_.profile.records().at(services_.settings.difficulty);
    if (offered_run() != nullptr) return catalogue_.text("title.new_run.keeps");
    if (best.wins > 0 && best.fastest_win_ticks == 0)
        return catalogue_.text("title.new_run.untimed_wins", {{"wins", best.wins}});
    if (best.wins > 0)
        return catalogue_.text("title.new_run.wins",
                               {{"wins", best.wins}, {"time", view::clock_time(best.fastest_win_ticks)}});
    if (best.deepest_room == 0) return catalogue_.text("title.new_run.first");
    return catalogue_.text("title.new_run.deepest", {{"room", best.deepest_room}, {"rooms", rooms_in_run()}});
}

std::string TitleScreen::about_hordes() const {
    const Best& best = services_.profile.records().at(services_.settings.difficulty);
    if (best.longest_horde_ticks == 0) return catalogue_.text("title.horde.first");
    return catalogue_.text("title.horde.best", {{"time", view::clock_time(best.longest_horde_ticks)},
                                                {"kills", best.most_horde_kills}});
}

int TitleScreen::rooms_in_run() const { return sim::rooms_in_run(world().rules(), world().tuning().dungeon); }

}  // namespace screens

#include <cstdlib>

#include <fmt/format.h>

#include "engine/formats/text_file.hpp"
#include "game/content/monster_files.hpp"
#include "game/headless/script_writer.hpp"
#include "game/sim/dungeon/encounter.hpp"
#include "game/sim/hero/hero.hpp"
#include "tests/unit/formats/scratch.hpp"
#include "tests/unit/life/game_window.hpp"

// A player's life, as random steps in two windows that share his folder. The test keeps its own account of
// what he has been promised, and holds the files to it after every step.
// TELLBLADE_LIVES=200 build/life_tests lives many more.

namespace screens {
namespace {

using testing::HasSubstr;

enum class Mod : std::uint8_t { none, never_met, tougher_hero };

struct Moment {
    int ticks = 0;
    std::uint64_t hash = 0;
    int damage_taken = 0;
};

/// A run as the player knows it.
struct KnownRun {
    Moment moment;
    bool has_tougher_hero = false;
    bool sets_records = true;
    bool at_full_speed = true;
};

struct Seat {
    GameWindow window;
    Mod mod = Mod::none;
    std::optional<KnownRun> run;
    std::vector<Moment> moments;  ///< Of that run, since it was begun or continued.
    bool has_rewound = false;
};

class Life : public testing::TestWithParam<int> {
protected:
    Life() {
        setenv("SDL_AUDIODRIVER", "dummy", 1);
        // A short run with short fights, so that a life holds wins too. An overlay's would set no record.
        create_directories(scratch_ / "built_in");
        for (const auto& entry : std::filesystem::directory_iterator{TELLBLADE_TEST_ASSETS}) {
            const std::filesystem::path own = scratch_ / "built_in" / entry.path().filename();
            own.filename() == "tuning" ? copy(entry, own) : create_symlink(entry, own);
        }
        scratch_.write("built_in/tuning/zz_short.toml",
                       "run.rooms_per_floor = 1\nrun.shrine_room = 1\nwaves.most = 1\n"
                       "shade.health = 60\nwarden.health = 90\n");
        scratch_.write("never_met/monsters/toad.toml", "like = 'brute'\nhealth = 7\n");
        scratch_.write("tougher_hero/tuning/mine.toml", "hero.health = 160\n");
        scratch_.write("home/bestiary.toml", to_text(Discoveries{.has_had_lesson = true}));
    }

    void take_a_step() {
        if (random_.below(6) == 0) seat_ = &seats_.at(seat_ == seats_.data() ? 1 : 0);
        if (!window().is_open()) return launch(static_cast<Mod>(std::max(0, random_.below(5) - 2)));
        if (window().shows(Screen::title)) return step_on_the_title();
        if (window().shows(Screen::playing)) return step_in_play();
        if (window().shows(Screen::game_over)) return step_in_the_summary();
        step_in_the_pause();
    }

    void check_the_files() {
        for (const auto& [file, text] : files_in(scratch_ / "home")) {
            const std::filesystem::path name = (file.extension() == ".bak" ? file.stem() : file).filename();
            ASSERT_THAT(file.filename().string(), testing::Not(HasSubstr("damaged")));
            if (name == settings_file_name) std::ignore = parse_settings(text, file);
            if (name == discoveries_file_name) std::ignore = parse_discoveries(text, file);
            if (name == records_file_name) check_records(parse_records(text, file));
            if (name.extension() == ".tick") std::ignore = headless::parse_script(text, file, roster_);
            if (run_slot_of(name)) std::ignore = parse_saved_run(text, file);
        }
        const std::vector<SavedRun> runs = saved_runs();
        const auto in_play =
            std::ranges::count_if(seats_, [](const Seat& seat) { return seat.run.has_value(); });
        ASSERT_EQ(runs.size(), left_.size() + in_play);
        for (const KnownRun& known : left_)
            ASSERT_TRUE(
                std::ranges::any_of(runs, [&](const SavedRun& run) { return is_at(run, known.moment); }));
        if (!exists(scratch_ / "home/records.toml")) check_records({});
    }

    /// Every run that he has left comes back, and goes on through a door.
    void come_back_to_every_run() {
        for (Seat& seat : seats_) {
            seat_ = &seat;
            if (window().is_open()) quit();
        }
        while (!left_.empty() && !HasFailure()) {
            launch(left_.front().has_tougher_hero ? Mod::tougher_hero : Mod::none);
            const auto runs = window()->profile().runs.all();
            continue_run(
                std::ranges::find_if(
                    runs, [&](const auto& entry) { return is_at(entry.run, left_.front().moment); }) -
                runs.begin());
            ASSERT_TRUE(seat_->run);
            resume();
            play_to_a_door();
            const bool goes_on = seat_->run.has_value();
            quit();
            check_the_files();
            if (!goes_on) continue;
            launch(Mod::none);
            give_up(0);
            quit();
        }
    }

    std::string story;

private:
    GameWindow& window() { return seat_->window; }
    const sim::World& world() { return window()->world(); }
    Moment moment() { return {world().tally().ticks, world().hash(), world().tally().damage_taken}; }
    bool is_stopped() { return window().shows(Screen::paused) || window().shows(Screen::returning); }
    void note(std::string_view step) { story += fmt::format("{}:{} ", seat_ - seats_.data(), step); }

    [[nodiscard]] std::vector<SavedRun> saved_runs() const {
        std::vector<SavedRun> runs;
        for (const auto& entry : std::filesystem::directory_iterator{scratch_ / "home"}) {
            if (!run_slot_of(entry)) continue;
            if (const auto run = parse_saved_run(formats::read_file(entry), entry)) runs.push_back(*run);
        }
        return runs;
    }

    static bool is_at(const SavedRun& run, Moment moment) {
        return run.played.ends_with(headless::checkpoint_text(moment.hash));
    }

    void launch(Mod mod) {
        note(fmt::format("launch({})", fsm::name_of(mod)));
        seat_->mod = mod;
        const auto overlay = mod == Mod::none ? std::nullopt : std::optional{scratch_ / fsm::name_of(mod)};
        window().launch(content::Assets{scratch_ / "built_in", overlay}, scratch_ / "home",
                        random_.below(1'000'000));
        EXPECT_EQ(window()->notices().text(), "");
    }

    void step_on_the_title() {
        // A look at the options makes the title read the files again.
        window().choose("menu.options");
        window().type(Key::escape);
        const int runs = static_cast<int>(window()->profile().runs.all().size());
        const int choice = random_.below(12);
        if (choice == 0) return quit();
        if (choice == 1) return change_an_option();
        if (choice == 2) return begin("title.horde");
        if (runs == 0 || choice == 3 || (left_.empty() && choice > 6)) return begin("title.new_run");
        choice == 4 ? give_up(random_.below(runs)) : continue_run(random_.below(runs));
    }

    void step_in_play() {
        switch (random_.below(13)) {
            case 0: return quit();
            case 1:
            case 2: return kill();
            case 3: return stand_still();
            case 4: return random_.below(2) == 0 ? rewind() : look_away();
            case 5:
            case 6: note("pause"); return window().type(Key::escape);
            case 7: note("play"); return play(1 + random_.below(400));
            case 8:
                note("cards");
                return play(4000, [&] { return world().encounter().is_in(sim::EncounterState::choosing); });
            case 9: note("to_the_end"); return play(seat_->run ? 10'000 : 600);
            default: return play_to_a_door();
        }
    }

    void step_in_the_pause() {
        switch (random_.below(8)) {
            case 0: return leave_by("menu.quit");
            case 1: return leave_by("menu.to_title");
            case 2: return kill();
            case 3: return change_an_option();
            default: return resume();
        }
    }

    void step_in_the_summary() {
        constexpr int until_any_key_works = 300;
        for (int tick = 0; tick < until_any_key_works; ++tick) window().tick();
        if (random_.below(2) == 0) return begin("summary.try_again");
        note("title");
        window().choose("menu.to_title");
    }

    void begin(std::string_view item) {
        note(item);
        window().choose(item);
        ASSERT_TRUE(window().shows(Screen::playing));
        const bool is_modded = seat_->mod == Mod::tougher_hero;
        if (world().start().mode == sim::Mode::dungeon)
            take_up({.has_tougher_hero = is_modded, .sets_records = !is_modded});
        play(1 + random_.below(30));
    }

    void take_up(const KnownRun& run) {
        seat_->run = run;
        seat_->moments = {moment()};
        seat_->has_rewound = false;
    }

    /// Shows that run on Continue, and gives what he knows of it. The end if another window plays it.
    std::vector<KnownRun>::iterator offer(std::ptrdiff_t index) {
        const auto runs = window()->profile().runs.all();
        const std::string label = fmt::format("Continue {}/{}", index + 1, runs.size());
        while (window().point_at("title.continue").label != label && runs.size() > 1)
            window().type(Key::right);
        return std::ranges::find_if(
            left_, [&](const KnownRun& known) { return is_at(runs[index].run, known.moment); });
    }

    void continue_run(std::ptrdiff_t index) {
        note("continue");
        const auto known = offer(index);
        const Files before = files_in(scratch_ / "home");
        window().type(Key::enter);
        if (known == left_.end()) {
            ASSERT_THAT(window()->notices().text(), HasSubstr("another window"));
            return;
        }

        KnownRun run = *known;
        const bool is_modded = seat_->mod == Mod::tougher_hero;
        ASSERT_EQ(window().shows(Screen::question), is_modded != run.has_tougher_hero);
        bool restarts_room = false;
        if (window().shows(Screen::question)) {
            ASSERT_TRUE(files_in(scratch_ / "home") == before) << "he has not answered yet";
            const std::string words = window()->title().question().words;
            ASSERT_EQ(words.find("no record") != std::string::npos, run.sets_records);
            if (random_.below(2) == 0) return window().type(Key::enter);
            note("anyway");
            restarts_room = words.find("begins again") != std::string::npos;
            window().choose("changed.continue");
            run = {.has_tougher_hero = is_modded, .sets_records = false, .at_full_speed = run.at_full_speed};
        }
        ASSERT_TRUE(restarts_room ? window().shows(Screen::playing) : is_stopped());
        ASSERT_TRUE(restarts_room || moment().hash == known->moment.hash);
        const bool has_new_rules = run.has_tougher_hero != known->has_tougher_hero;
        left_.erase(known);
        take_up(run);
        if (!has_new_rules) return;
        // The save takes the new rules once he has played under them.
        resume();
        play(1);
        if (seat_->run) window().type(Key::escape);
    }

    void give_up(std::ptrdiff_t index) {
        note("give_up");
        const auto known = offer(index);
        window().type(Key::backspace);
        window().choose("give_up.answer");
        if (known != left_.end()) left_.erase(known);
    }

    void change_an_option() {
        constexpr std::array options{"option.difficulty", "option.speed_percent", "option.double_tap_ticks",
                                     "option.hold_to_attack", "option.music_percent"};
        const char* option = options.at(random_.below(options.size()));
        note(option);
        window().choose("menu.options");
        window().point_at(option);
        window().type(random_.below(3) == 0 ? Key::left : Key::right);
        window().type(Key::escape);
    }

    void resume() {
        if (window().shows(Screen::playing)) return;
        note("resume");
        const Moment before = moment();
        window().choose("pause.resume");
        while (window().shows(Screen::countdown)) window().tick();
        ASSERT_TRUE(window().shows(Screen::playing));
        ASSERT_EQ(moment().hash, before.hash);
    }

    void look_away() {
        note("look_away");
        window()->handle(platform::WindowEvent::focus_lost);
        ASSERT_TRUE(is_stopped());
    }

    void rewind() {
        if (!seat_->run || window()->play_screen().play().game().now() < 5) return;
        note("rewind");
        for (int steps = 0; steps < 3; ++steps) {
            window().type(function_key(6));
            while (window()->play_screen().inspector().is_seeking()) window().tick();
        }
        window().type(insight_key);
        seat_->run->sets_records = false;
        seat_->has_rewound = true;
        play(1);
    }

    void play_to_a_door() {
        note("door");
        const std::size_t rooms_behind = world().start().visited.size();
        play(4000, [&] { return world().start().visited.size() > rooms_behind; });
        if (window().shows(Screen::playing)) play(1 + random_.below(90));
    }

    void stand_still() {
        note("stand_still");
        play(2000, {}, false);
    }

    void play(int most_ticks, const std::function<bool()>& is_done = {}, bool presses_keys = true) {
        headless::Bot bot{headless::BotStyle::duelist, static_cast<std::uint64_t>(random_.below(1000))};
        const auto result = [&] { return window()->play_screen().play().result(); };
        for (; most_ticks > 0 && result() == sim::Result::undecided && !(is_done && is_done());
             --most_ticks) {
            if (presses_keys) window().press_keys_of(bot);
            window().tick();
            if (!seat_->run) continue;
            seat_->moments.push_back(moment());
            if (window()->settings().speed_percent < 100) seat_->run->at_full_speed = false;
        }
        window().let_go();
        if (seat_->run) {
            const Eligibility eligibility = window()->play_screen().play().eligibility();
            ASSERT_EQ(eligibility.sets_records, seat_->run->sets_records);
            ASSERT_EQ(eligibility.at_full_speed, seat_->run->at_full_speed);
        }
        if (result() == sim::Result::undecided) return;

        note(fsm::name_of(result()));
        if (seat_->run && seat_->run->sets_records && result() == sim::Result::won) ++wins_;
        seat_->run.reset();
        while (!window().shows(Screen::game_over)) window().tick();
    }

    void leave_by(std::string_view item) {
        note(item);
        const std::string promise = window().point_at(item).help;
        ASSERT_EQ(promise == window()->art().catalogue.text("pause.saved"), seat_->run.has_value())
            << promise;
        const int stand = promise.find("It counts") != std::string::npos ? moment().ticks : 0;
        if (stand > 1) longest_stand_ = std::max(longest_stand_, stand);
        if (seat_->run) leave_at(moment());
        window().type(Key::enter);
        if (window().shows(Screen::quit)) window().quit();
    }

    void quit() {
        note("quit");
        if (seat_->run) leave_at(moment());
        window().quit();
    }

    /// It may lose a second of play, but no blow.
    void kill() {
        note("kill");
        if (seat_->run) {
            const Moment last = moment();
            const bool is_paused = !window().shows(Screen::playing);
            const std::vector<SavedRun> runs = saved_runs();
            const auto kept =
                std::find_if(seat_->moments.rbegin(), seat_->moments.rend(), [&](Moment moment) {
                    return std::ranges::any_of(runs, [&](const SavedRun& run) { return is_at(run, moment); });
                });
            ASSERT_NE(kept, seat_->moments.rend());
            ASSERT_LE(std::abs(last.ticks - kept->ticks), is_paused ? 0 : sim::ticks_per_second);
            ASSERT_TRUE(seat_->has_rewound || kept->damage_taken == last.damage_taken);
            leave_at(*kept);
        }
        window().kill(scratch_ / "home");
    }

    void leave_at(Moment moment) {
        seat_->run->moment = moment;
        left_.push_back(*std::exchange(seat_->run, std::nullopt));
    }

    void check_records(const Records& records) const {
        int wins = 0;
        int longest_stand = 0;
        for (const Best& best : records.by_difficulty) {
            wins += best.wins;
            longest_stand = std::max(longest_stand, best.longest_horde_ticks);
        }
        EXPECT_EQ(wins, wins_);
        EXPECT_GE(longest_stand, longest_stand_);
    }

    Scratch scratch_;
    sim::Random random_{static_cast<std::uint64_t>(GetParam())};
    sim::Roster roster_ = content::load_monsters(content::Assets{TELLBLADE_TEST_ASSETS}).roster;
    std::array<Seat, 2> seats_;
    Seat* seat_ = seats_.data();
    std::vector<KnownRun> left_;
    int wins_ = 0;
    int longest_stand_ = 0;
};

TEST_P(Life, LosesNothingAndBreaksNoPromise) {
    constexpr int steps = 60;
    try {
        for (int step = 0; step < steps && !HasFailure(); ++step) {
            take_a_step();
            check_the_files();
        }
        come_back_to_every_run();
    } catch (const std::exception& error) {
        ADD_FAILURE() << error.what();
    }
    EXPECT_FALSE(HasFailure()) << "after " << story;
    RecordProperty("story", story);
}

int number_of_lives() {
    const char* asked_for = std::getenv("TELLBLADE_LIVES");
    return asked_for != nullptr ? std::stoi(asked_for) : 6;
}

INSTANTIATE_TEST_SUITE_P(Seeds, Life, testing::Range(0, number_of_lives()));

}  // namespace
}  // namespace screens

#include "game/screens/application.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/formats/input_error.hpp"
#include "game/content/mods/link.hpp"

namespace screens {
namespace {

/// The summary slides in for this long, and takes no key or click meanwhile. The ending waits as long.
constexpr int summary_opening_ticks = 24;

constexpr int pointer_showing_ticks = 90;

/// When a key that was mashed in the fight may choose in a menu that opened by itself. In milliseconds.
constexpr input::StreakTiming menu_streak_timing{
    .least_rest = 1500, .rest_without_rhythm = 4000, .longest_gap = 8000, .percent_of_gap = 200};

}  // namespace

Application::Application(const content::Assets& assets, Launch launch)
    : launch_{std::move(launch)},
      art_{assets,
           launch_.english ? *launch_.english : content::Catalogue{content::Assets{assets.roots().front()}}},
      profile_{launch_.user_folder, notices_,
               [this](const Settings& stored) { language_.choose(stored.language); }},
      sound_{[this](const std::filesystem::path& file) { return art_.assets.find(file); }} {
    apply_settings();
    flow_.start(screens_);
    flow_.update(screens_);  // Out of `loading`, so that the first key already counts.
    check_tuning_keys(world().rules().numbers);
    if (!launch_.puzzle.empty() && flow_.switch_to(screens_, Screen::puzzles)) puzzles_.enter(launch_.puzzle);
}

bool Application::load_the_rest() {
    if (sound_.is_loaded()) return title_.load_one_sheet();
    sound_.load();
    return false;
}

void Application::handle(const platform::Event& event) {
    const Settings before = settings_;
    const Screen screen_before = screen();
    std::visit([this](const auto& particular) { on(particular); }, event);
    if (settings_ != before) apply_settings();
    if (!std::holds_alternative<platform::MouseEvent>(event)) refresh_prompts();
    if (screen() == screen_before) return;
    menus_.forget_layout();
    screen_came_by_itself_ = std::holds_alternative<platform::WindowEvent>(event);
    if (!screen_came_by_itself_) fight_keys_.clear();
}

void Application::tick() {
    const Screen screen_before = screen();
    for (auto& [source, key] : fight_keys_)
        key.streak.pass(static_cast<int>(std::lround(1000 / tick_rate())));
    pointer_ticks_ = std::max(0, pointer_ticks_ - 1);
    notices_.update();
    flow_.update(screens_);
    if (screen() != screen_before && screen() != Screen::playing) screen_came_by_itself_ = true;
}

void Application::draw(gfx::Image& canvas, float blend) {
    const view::Widgets widgets{canvas, art_, preferences_};
    const bool is_playing = screen() == Screen::playing;
    try {
        if (play_.has_game()) play_.draw(canvas, is_playing ? blend : 1, screen());
        if (screen() != Screen::puzzle && screen() != Screen::bench) title_.draw_backdrop(canvas);
        if (screen() == Screen::paused || screen() == Screen::question || flow_.is_in(Screen::settings))
            widgets.veil(150);
        ending_.draw(widgets);
        if (flow_.is_in(Screen::puzzles))
            puzzles_.draw(widgets, {input_, settings_.bindings, art_.catalogue}, blend);
        if (workshop_.is_open()) workshop_.draw(widgets, {input_, settings_.bindings, art_.catalogue}, blend);
        menus_.draw(widgets, screen(), flow_.ticks(), confirm_label());
    } catch (const formats::InputError& error) {
        // A creature's picture is decoded when it is first seen, and may have been broken since the start.
        notices_.set_file_fault(error);
    }
    notices_.draw(widgets);
}

bool Application::look_for_edits() {
    const bool text_changed = language_.reload_edited_files();
    if (text_changed) refresh_prompts();
    return play_.reload_edited_files() || text_changed;
}

void Application::show_mods(int line) {
    flow_.switch_to(screens_, Screen::settings);
    flow_.switch_to(screens_, Screen::mods);
    menus_.reset_cursor(line);
}

void Application::play_guest(const formats::Files& files) {
    if (screen() == Screen::title) flow_.switch_to(screens_, Screen::workshop);
    if (workshop_.is_open()) workshop_.play_guest([&] { return files; });
}

double Application::tick_rate() const {
    return sim::ticks_per_second *
           (screen() == Screen::playing || workshop_.is_fighting() ? settings_.speed_percent / 100.0 : 1);
}

bool Application::is_still() const {
    const bool shows_a_film =
        screen() == Screen::ending || (screen() == Screen::game_over && play_.last_seconds() != nullptr);
    const auto waits = [this](const auto& key) { return key.second.chooses && is_mashed(key.first); };
    const bool moving = title_.is_open() || screen() == Screen::countdown || shows_a_film || is_in_action() ||
                        menu_is_opening() || std::ranges::any_of(fight_keys_, waits);
    return hidden_ || (!moving && !notices_.any_fading());
}

bool Application::wants_pointer() const {
    if (pointer_ticks_ > 0) return true;
    if (input_.pad_was_last() || screen() == Screen::countdown) return false;
    return screen() != Screen::playing || play_.inspector().is_active() ||
           world().encounter().is_in(sim::EncounterState::choosing);
}

bool Application::is_in_action() const {
    return workshop_.is_fighting() || (screen() == Screen::playing && !play_.inspector().is_still());
}

float Application::take_rumble() {
    const float strength = play_.take_rumble();
    return settings_.rumble && input_.pad_was_last() ? strength : 0;
}

void Application::on(platform::KeyEvent event) {
    const bool fresh_press = event.down && !event.repeat;
    if (event.down && event.with_alt && (event.key == Key::enter || event.key == Key::keypad_enter)) {
        if (fresh_press) settings_.fullscreen = !settings_.fullscreen;
    } else if (screen() == Screen::awaiting_key && event.down && event.key != Key::escape) {
        if (fresh_press) flow_.send(screens_, KeyChosen{event.key});
    } else if (fresh_press && event.with_control && event.key == Key::v &&
               (screen() == Screen::title || (workshop_.is_open() && !workshop_.is_fighting()))) {
        platform::host::ask_for_clipboard();
    } else if (workshop_.is_typing() && event.down) {
        workshop_.press(event);
    } else if (is_in_an_editor()) {
        const MappedInput mapped = input_.read(event, settings_.bindings);
        press_in_editor(editor_key_of(event, mapped, input_, settings_.bindings), mapped);
    } else if (!offer_to_insight(event)) {
        MappedInput mapped = input_.read(event, settings_.bindings);
        // A direction that is still held from the fight must not move the cursor.
        if (event.repeat && screen_came_by_itself_) mapped.menu.reset();
        dispatch_unless_mashed(mapped, source_of(event.key), fresh_press && !event.with_alt);
    }
}

void Application::on(platform::StickEvent event) {
    const MappedInput mapped = input_.read(event);
    is_in_an_editor() ? press_in_editor(editor_key_of(platform::PadEvent{}, mapped), mapped)
                      : dispatch(mapped);
}

void Application::press_in_editor(std::optional<EditorKey> key, const MappedInput& mapped) {
    if (workshop_.is_open()) return workshop_.press(key, mapped);
    if (key) puzzles_.press(*key);
}

void Application::on(const platform::PasteEvent& event) {
    if (workshop_.is_typing()) return workshop_.type({event.text});
    if (screen() == Screen::title && content::is_link(event.text))
        flow_.switch_to(screens_, Screen::workshop);
    if (workshop_.is_open()) return workshop_.open_link(event.text);
    notices_.tell(
        art_.catalogue.text(content::is_link(event.text) ? "workshop.link_on_title" : "workshop.no_link"));
}

void Application::on(platform::PadEvent event) {
    const MappedInput mapped = input_.read(event);
    if (is_in_an_editor()) return press_in_editor(editor_key_of(event, mapped), mapped);
    dispatch_unless_mashed(mapped, source_of(event.button), event.down);
}

void Application::on(platform::MouseEvent event) {
    pointer_ticks_ = pointer_showing_ticks;
    if (workshop_.is_open()) return workshop_.point(event);
    if (event.action == platform::MouseAction::release) return;
    if (screen() == Screen::playing) return play_.point(event);
    if (flow_.is_in(Screen::puzzles)) return puzzles_.point(event);
    const bool is_click = event.action == platform::MouseAction::click;
    if (is_click && skip_ending()) return;
    if (event.action == platform::MouseAction::back || (is_click && screen() == Screen::awaiting_key))
        return press_in_menu(MenuKey::back);
    if (!menu_is_opening()) menus_.point(screen(), event);
}

void Application::on(platform::WindowEvent event) {
    using enum platform::WindowEvent;
    if (event == quit) flow_.switch_to(screens_, Screen::quit);
    // A browser leaves fullscreen on Esc, and the game never sees that key.
    const bool was_escape = event == left_fullscreen && settings_.fullscreen;
    if (event == entered_fullscreen || event == left_fullscreen)
        settings_.fullscreen = event == entered_fullscreen;
    if (event == focus_lost || event == hidden || event == pad_unplugged || was_escape) {
        input_.forget();
        flow_.send(screens_, Away{});
    }
    if (event == hidden || event == shown) {
        hidden_ = event == hidden;
        sound_.suspend(hidden_);
    }
}

bool Application::offer_to_insight(platform::KeyEvent event) {
    if (screen() == Screen::game_over && event.key == insight_key && event.down && !event.repeat &&
        !event.with_alt) {
        // From the summary, back to the end of the game, to see what went wrong.
        flow_.switch_to(screens_, Screen::playing);
        play_.inspector().execute(Control::pause);
        return true;
    }
    return screen() == Screen::playing && play_.inspector().handle(event, settings_.bindings);
}

bool Application::is_mashed(int source) const {
    const auto found = fight_keys_.find(source);
    return screen_came_by_itself_ && found != fight_keys_.end() &&
           !found->second.streak.is_over(menu_streak_timing);
}

void Application::dispatch_unless_mashed(const MappedInput& mapped, int source, bool is_fresh_press) {
    const bool chooses = mapped.menu == MenuKey::confirm || mapped.menu == MenuKey::back;
    const bool was_mashed = is_mashed(source);
    if (is_fresh_press && screen() == Screen::playing) {
        fight_keys_[source].streak.press(menu_streak_timing);
        fight_keys_[source].chooses = chooses;
    }
    if (fight_keys_.contains(source)) fight_keys_[source].streak.hold();
    if (is_fresh_press && !was_mashed && skip_ending()) return;
    if (!was_mashed || !chooses) dispatch(mapped);
}

void Application::dispatch(const MappedInput& mapped) {
    if (screen() != Screen::playing) {
        if (mapped.menu) press_in_menu(*mapped.menu);
        return;
    }
    for (const input::Change change : mapped.changes) {
        play_.inspector().note_key(change);
        play_.play().press(change);
    }
    if (mapped.menu == MenuKey::pause) flow_.send(screens_, Back{});
}

void Application::press_in_menu(MenuKey key) {
    if (menu_is_opening()) return;
    menus_.clear_message();
    if (key != MenuKey::back && key != MenuKey::pause) return menus_.press(screen(), key);
    if (flow_.send(screens_, Back{})) sound_.play(view::MenuSound::menu_back);
}

bool Application::menu_is_opening() const {
    return (screen() == Screen::game_over || screen() == Screen::ending) &&
           flow_.ticks() < summary_opening_ticks;
}

std::string Application::confirm_label() const {
    using enum platform::PadButton;
    if (input_.pad_was_last()) return input_.label(is_mashed(source_of(south)) ? north : south);
    const Key interact = settings_.bindings.of(input::Action::interact).front();
    return key_label(is_mashed(source_of(Key::enter)) ? interact : Key::enter, art_.catalogue);
}

void Application::apply_settings() {
    language_.choose(settings_.language);
    profile_.save(settings_);
    play_.apply_settings();
    sound_.set_volumes(view::share_of(settings_.music_percent, 100),
                       view::share_of(settings_.effects_percent, 100));
    preferences_.shake = view::share_of(settings_.shake_percent, 100);
    preferences_.flashes = view::share_of(settings_.flashes_percent, 100);
    preferences_.large_text = settings_.large_text;
    preferences_.double_tap = settings_.double_tap_ticks != 0;
    refresh_prompts();
}

void Application::refresh_prompts() {
    preferences_.key_names = input_.labels(settings_.bindings, art_.catalogue);
    platform::host::show_legend(input_.legend(settings_.bindings, art_.catalogue));
}

}  // namespace screens
